format: 1
language: english
abstract: yes
description: An expression that may need a negation to license it.

parameters:
  polarity:
    description: Whether the expression needs a licenser such as not, never or nobody.
    values: [none, negative]
    widest: none

words:
  never: [{when: {polarity: negative}, value: never}]
