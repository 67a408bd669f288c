format: 1
language: english
description: Two words of one category joined by a conjunction, in an order that does not change.
examples: [salt and pepper, back and forth]
extends: prenominal
pattern: >-
  [.X [.first:N (1)+] [.conj:CONJ] [.second:N (2)+]
    | [.first:A (1)+] [.conj:CONJ] [.second:A (2)+]
    | [.first:V (1)+] [.conj:CONJ] [.second:V (2)+]
    | [.first:ADV (1)+] [.conj:CONJ] [.second:ADV (2)+]
    | ~~[.first:ADV (PRT)] [.conj:CONJ] [.second:ADV (PRT)]
    | ~~~~~~~~~~[.first:N (W)+] [.conj:CONJ] [.second:N (W)+]]
types: [institutionalised, fixed, semi-fixed]
rare-types: [syntactically-flexible]
likelihood: [{add: 1}, {when: {first: ADV}, add: -5}]
corpus-pattern: 'NOUN CCONJ NOUN | ADJ CCONJ ADJ | VERB CCONJ VERB | ADV CCONJ ADV'

words:
  start:
    - {when: {first: N}, value: she likes the}
    - {when: {first: A}, value: she was}
    - {when: {first: V}, value: she will}
    - she slept
  other:
    - {when: {first: N}, value: furniture}
    - {when: {first: A}, value: hungry}
    - {when: {first: V}, value: arrive}
    - quickly

probes:
  plain: {frame: "{start} {rest}."}
  reversed:
    frame: "{start} {second} {conj} {first}."
    expect: no
    control: She likes the tables and windows.
  other-word:
    frame: "{start} {rest}."
    replace: {second: [table, window]}
    expect: no
    control: She likes the tables and windows.
  other-conjunction:
    once: yes
    frame: "{start} {rest}."
    replace: {conj: [or, and]}
    expect: no
    control: She likes the tables or windows.
  apart:
    once: yes
    frame: "{start} {first} {conj} {other} and {start} {other} {conj} {second}."
    expect: no
    control: She likes the tables and windows.
  arguments:
    once: yes
    when: {first: V}
    unless: {type: institutionalised}
    frame: "She would {rest} Sandy."
    mrs: [filled, distinct]
  inversion:
    once: yes
    when: {first: V}
    frame: "{first:third-singular} {conj} {second:third-singular} she Sandy?"
    expect: no
    control: Is she happy?
  wrong-article:
    once: yes
    when: {first: N}
    frame: "She saw {wrong-a} {rest}."
    expect: no
    control: She saw an enormous table.
  agreement:
    when: {first: N, second: number=plural}
    unless: {type: institutionalised}
    frame: "The {rest} is here."
    expect: no
    control: The table is here.
