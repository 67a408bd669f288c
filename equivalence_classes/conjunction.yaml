format: 1
language: english
description: Words that together introduce a subordinate clause.
examples: [as soon as]
extends: frozen
pattern: "[.CONJ [.word:W]+]"
likelihood:
  - {add: -5}
  - {when: [{-1: sort=subordinator}, {1: sort=comparison, -1: sort=comparison}], add: 6.5}
corpus-pattern: '(ADV|ADP|SCONJ) (ADV|ADJ|NOUN)? SCONJ'

words:
  carrier: "She left {rest} Sandy arrived."

probes:
  initial: {frame: "{rest} Sandy arrived, she left."}
