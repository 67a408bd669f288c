format: 1
language: english
description: Two words of one category joined by a conjunction, in an order that does not change.
examples: [salt and pepper]
extends: prenominal
pattern: >-
  [.X [.first:N (1)+] [.conj:CONJ] [.second:N (2)+]
    | [.first:A (1)+] [.conj:CONJ] [.second:A (2)+]
    | [.first:V (1)+] [.conj:CONJ] [.second:V (2)+]
    | [.first:ADV (1)+] [.conj:CONJ] [.second:ADV (2)+]
    | ~~[.first:ADV (PRT)] [.conj:CONJ] [.second:ADV (PRT)]
    | ~~~~~~~~~~[.first:N (W)+] [.conj:CONJ] [.second:N (W)+]]
types: [institutionalised, fixed, semi-fixed]
likelihood: [{add: 1}, {when: {first: ADV}, add: -5}]
corpus-pattern: 'NOUN CCONJ NOUN | ADJ CCONJ ADJ | VERB CCONJ VERB | ADV CCONJ ADV'

words:
  start:
    - {when: {first: N}, value: She likes the}
    - {when: {first: A}, value: She was}
    - {when: {first: V}, value: She will}
    - She slept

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
