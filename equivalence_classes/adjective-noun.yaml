format: 1
language: english
description: A noun with the adjective that speakers expect with it.
examples: [strong tea, higher education, mixed feelings]
extends: [nominal, prenominal]
pattern: "[.N [.mod:A]+ [.hd:N]]"
types: [institutionalised, semi-fixed, fixed]
rare-types: [syntactically-flexible]
parts:
  noun: {first-of: hd}
likelihood:
  - {add: -1}
  - {when: {1: habit=adjective}, add: 0.5}
corpus-pattern: 'ADJ NOUN'

parameters:
  use:
    description: Whether the adjective keeps this sense after the copula, or only before the noun.
    values: [either, attributive]
    widest: either
    default: [{unless: {type: institutionalised}, value: attributive}]

conflicts:
  - when: {use: either}
    unless: {type: institutionalised}
    message: only an institutionalised phrase can be taken apart
    fix: remove 'use'

probes:
  plain: {frame: "She likes the {rest}."}
  predicative:
    unless: {3: present}
    frame: "The {hd} will be {mod}."
    expect: {use: either}
    control: The table will be big.
  degree:
    when: {type: institutionalised}
    unless: {mod: degree=comparative}
    frame: "She likes the very {rest}."
  plural:
    when: {noun: number=singular, countability: [count, either]}
    frame: "She likes the {rest}."
    inflect: {hd: plural}
    expect: {number: [plural, either]}
    control: She likes the big tables.
  other-adjective:
    frame: "She likes the {rest}."
    replace: {mod: [enormous, expensive]}
    expect: no
    control: She likes the enormous table.
  other-noun:
    frame: "She likes the {rest}."
    replace: {hd: [table, window]}
    expect: no
    control: She likes the big table.
  apart:
    unless: {3: present}
    frame: "The {mod} student likes the {hd}."
    expect: no
    control: The big student likes the table.
  other-degree:
    when: {mod: [degree=comparative, degree=superlative]}
    frame: "The {mod:written} student likes the very {rest}."
    inflect: {mod: base}
    expect: no
    control: The bigger student likes the very big table.
  predicative-conjunct:
    once: yes
    unless: {3: present}
    frame: "The {hd} will be {mod} and hungry."
    expect: {use: either}
    control: The student will be big and hungry.
