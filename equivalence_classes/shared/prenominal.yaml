format: 1
language: english
abstract: yes
description: An expression that can follow the indefinite article.

parameters:
  onset:
    description: The first sound, which chooses between a and an.
    values: [consonant, vowel]
    default: [{of: 1, feature: onset}]

words:
  a: [{when: {onset: vowel}, value: an}, a]
  wrong-a: [{when: {onset: vowel}, value: a}, an]
