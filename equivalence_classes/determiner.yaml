format: 1
language: english
description: Words that together determine a noun.
examples: [a great many]
extends: frozen
pattern: "[.DET [.word:W]+]"
likelihood:
  - {add: -5}
  - {when: [{-1: sort=quantity}, {-2: sort=quantity, -1: sort=relational}], add: 6}
corpus-pattern: >-
  DET ADJ? (NOUN ADP|ADJ) ~[tag=NOUN feat=Number=Plur] // DET ADJ? (NOUN ADP|ADJ) ~NOUN

parameters:
  number:
    description: The number of the noun that follows.
    values: [singular, plural, either]
    widest: either
    default: either
  countability:
    description: Whether the noun that follows is counted or measured.
    values: [count, mass, either]
    widest: either

conflicts:
  - when: {countability: mass, number: plural}
    message: a mass noun has no plural
    fix: remove 'countability' or 'number'

words:
  carrier:
    - {when: {countability: mass}, value: "She saw {rest} furniture."}
    - {when: {number: singular}, value: "She saw {rest} student."}
    - "She saw {rest} students."

probes:
  singular:
    unless: {countability: either}
    frame: "{rest} student is sleeping."
    expect: {number: [singular, either], countability: count}
    control: This student is sleeping.
  mass:
    unless: {number: plural}
    frame: "She saw {rest} furniture."
    expect: {countability: [mass, either]}
    control: She saw some furniture.
  plural:
    frame: "{rest} students are sleeping."
    expect: {number: [plural, either], countability: [count, either]}
    control: These students are sleeping.
