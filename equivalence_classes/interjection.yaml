format: 1
language: english
description: Words that are an utterance by themselves.
examples: [good morning]
extends: frozen
pattern: "[.INTJ [.word:W]+]"
likelihood:
  - {add: -4}
  - {when: {-1: mark=exclamation}, add: 8}
corpus-pattern: '^ (!PUNCT){2,3} ~PUNCT'

words:
  carrier: "{rest}!"
