format: 1
language: english
description: A plural, definite name that can modify a noun. Put the place in brackets.
examples: [the (Oakland) Raiders]
extends: prenominal
pattern: "[.NP [.det:DET]? ~[.mod:W]* [.hd:N (W)]]"
types: [semi-fixed, fixed]
rare-types: [syntactically-flexible, institutionalised]
parts:
  nominal: {first-of: [mod, hd]}
likelihood: [{add: -6}, {when: {det: present, nominal: case=capitalised, hd: number=plural}, add: 12}]
corpus-pattern: '~DET PROPN{1,2} ([tag=PROPN feat=Number=Plur]|[tag=PROPN word=/.*s/])'

parameters:
  onset:
    default: [{of: nominal, feature: onset}]

words:
  the: [{when: {det: absent}, value: the}]

probes:
  plain: {frame: "{the} {rest} are winning."}
  singular:
    frame: "{the} {rest} is winning."
    expect: no
    control: The student is winning.
  indefinite:
    frame: "The student saw {a} {rest}."
    replace: {det: []}
    expect: no
    control: She saw a student.
  other-determiner:
    frame: "The student saw these {rest}."
    replace: {det: []}
    expect: no
    control: The student saw these players.
  as-modifier:
    frame: "She met {a} {rest} player."
    replace: {det: []}
  one-modifier:
    once: yes
    frame: "She met this {hd} player."
    when: {mod: absent}
    mrs: distinct
  wrong-article:
    frame: "She met {wrong-a} {rest} player."
    replace: {det: []}
    expect: no
    control: She met an enormous player.
  lower-case:
    frame: "{the} {rest} are winning."
    inflect: {hd: lower-case}
    expect: no
    control: The students are winning.
  other-place:
    once: yes
    frame: "The Zanzibar {hd} are winning."
    expect: no
    control: The students are winning.
