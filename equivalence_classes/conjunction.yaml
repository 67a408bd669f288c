format: 1
language: english
description: Words that together introduce a subordinate clause, or join two phrases.
examples: [as soon as, so as to, as well as]
extends: frozen
pattern: "[.CONJ [.word:W]+]"
likelihood:
  - {add: -5}
  - {when: [{-1: sort=subordinator}, {1: sort=comparison, -1: sort=comparison}], add: 6.5}
corpus-pattern: '(ADV|ADP|SCONJ) (ADV|ADJ|NOUN)? SCONJ'

parameters:
  takes:
    description: What follows it. A conjunction that takes a phrase joins two of a kind.
    values: [clause, infinitive, phrase]
    default:
      - {when: [{1: sort=coordinating}, {1: sort=comparison, 2: sort=coordinating}], value: phrase}
      - {when: {-1: sort=infinitival, 3: present}, value: infinitive}
      - clause

words:
  what-follows: [{when: {takes: infinitive}, value: sleep}, Sandy arrived]
  carrier:
    - {when: {takes: phrase}, value: "She saw Kim {rest} Sandy."}
    - "She left {rest} {what-follows}."

probes:
  initial:
    unless: {takes: phrase}
    frame: "{rest} {what-follows}, she left."
  between-phrases:
    frame: "She gave Kim {rest} Sandy the report."
    expect: {takes: phrase}
    control: She gave Kim and Sandy the report.
  agreement:
    when: {takes: phrase}
    frame: "Kim {rest} Sandy are sleeping."
    expect: {1: sums=yes}
    control: Kim and Sandy are sleeping.
