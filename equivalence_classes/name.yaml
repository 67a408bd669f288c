format: 1
language: english
description: A proper name of several words.
examples: [San Francisco]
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
