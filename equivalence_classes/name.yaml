format: 1
language: english
description: A proper name of several words.
examples: [San Francisco, the United Nations]
extends: [frozen, prenominal]
pattern: "[.NP [.word:W]+]"
likelihood: [{add: -5}, {when: {1: case=capitalised, -1: case=capitalised}, add: 8}]
corpus-pattern: 'PROPN{2,4}'

parameters:
  number:
    description: The number that a verb agrees with.
    values: [singular, plural, either]
    widest: either

words:
  carrier: "She likes {rest}."

probes:
  singular:
    frame: "{rest} is big."
    expect: {number: [singular, either]}
    control: Sandy is big.
  plural:
    frame: "{rest} are big."
    expect: {number: [plural, either]}
    control: They are big.
  as-modifier:
    unless: {1: definiteness=definite}
    frame: "She met {a} {rest} student."
  wrong-article:
    frame: "She met {wrong-a} {rest} student."
    expect: no
    control: She met an enormous student.
  indefinite:
    when: {1: definiteness=definite}
    frame: "The student likes {rest}."
    replace: {1: this}
    expect: no
    control: The student likes this table.
  # Only where the last word is an ordinary one too, since it would otherwise be unknown.
  lower-case:
    frame: "She likes {rest}."
    inflect: {-1: lower-case}
    expect: no
    control: She likes the table.
  as-adverb:
    once: yes
    frame: "She arrived {rest}."
    expect: no
    control: She arrived Tuesday.
