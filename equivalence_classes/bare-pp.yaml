format: 1
language: english
description: A preposition with a singular count noun that has no determiner, and only there.
examples: [on (summer) vacation, at large, by car/bus, on top of one's game]
extends: [modifiable, polar]
pattern: "[.PP [.hd:P] [.obj:NP @nominal]]"
types: [semi-fixed, fixed, syntactically-flexible]
rare-types: [institutionalised]
parts:
  noun: {first-of: obj}
likelihood: [{add: 2}]
corpus-pattern: 'ADP ~ADJ? [tag=NOUN feat=Number=Sing] ~(!NOUN|$) // ADP ~ADJ? NOUN ~(!NOUN|$)'

words:
  clause: "She {never} slept {rest}."

probes:
  predicative: {frame: "She was {never} {rest}."}
  affirmative:
    when: {polarity: negative}
    frame: "She slept {rest}."
    expect: no
    control: She slept near the table.
  other-preposition:
    frame: "{clause}"
    replace: {hd: [near, behind]}
    expect: no
    control: She slept near the table.
  determiner:
    frame: "{clause}"
    before: {noun: the}
    expect: no
    control: She slept near the table.
  number:
    when: {noun: number=singular}
    frame: "{clause}"
    inflect: {noun.hd: plural}
    expect: {number: [plural, either]}
    control: She slept near tables.
  as-object:
    frame: "She {never} saw {rest}."
    replace: {hd: []}
    expect: no
    control: She saw tables.
  fronting:
    once: yes
    frame: "{obj}, she {never} slept {hd}."
    expect: no
    control: The table, she slept near.
  arguments: {once: yes, frame: "She had {never} slept {rest}.", mrs: filled}
  other-pronoun:
    when: [{bound-possessor: present}, {reflexive: present}]
    frame: "She {never} was {rest}."
    replace: {bound-possessor: his, reflexive: himself}
    expect: no
    control: He will see his table himself.
  relative-clause:
    once: yes
    when: {noun.post: absent}
    frame: "{clause}"
    after: {noun: that Sandy likes}
    expect: no
    control: She slept near the table that Sandy likes.
