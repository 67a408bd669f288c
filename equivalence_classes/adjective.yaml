format: 1
language: english
description: Words that together describe a noun, before it or after the copula.
examples: [ad hoc]
extends: [frozen, prenominal, polar]
pattern: "[.A @words]"
likelihood: [{add: -3.5}]
corpus-pattern: '(ADJ|ADV|NOUN|X) ~"-"? (ADJ|X) ~NOUN'

words:
  carrier: "She was {never} {rest}."

probes:
  attributive:
    unless: [{bound-possessor: present}, {possessor: present}, {reflexive: present}]
    frame: "She {never} found {a} {rest} plan."
  wrong-article:
    frame: "She {never} found {wrong-a} {rest} plan."
    expect: no
    control: She found an enormous plan.
  affirmative:
    when: {polarity: negative}
    frame: "She was {rest}."
    expect: no
    control: She was happy.
