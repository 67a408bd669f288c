format: 1
language: english
description: Words that together describe a noun, before it or after the copula.
examples: [ad hoc, bitterly cold]
extends: [frozen, prenominal, polar]
pattern: "[.A @words]"
likelihood:
  - {add: -3.5}
  - {when: {1: habit=adjective, 2: habit=preposition}, add: 3}
corpus-pattern: '(ADJ|ADV|NOUN|X) ~"-"? (ADJ|X) ~NOUN'

parameters:
  use:
    description: Whether it stands after the copula (predicative), before a noun, or in both places.
    values: [either, predicative, attributive]
    widest: either
    default:
      - when: [{bound-possessor: present}, {possessor: present}, {reflexive: present}]
        value: predicative

words:
  carrier:
    - {when: {use: attributive}, value: "She {never} found the {rest} plan."}
    - "She was {never} {rest}."

probes:
  predicative:
    frame: "She was {never} {rest}."
    expect: {use: [either, predicative]}
    control: She was happy.
  attributive:
    frame: "She {never} found {a} {rest} plan."
    expect: {use: [either, attributive]}
    control: She found an enormous plan.
  wrong-article:
    frame: "She {never} found {wrong-a} {rest} plan."
    expect: no
    control: She found an enormous plan.
  affirmative:
    when: {polarity: negative}
    frame: "She was {rest}."
    expect: no
    control: She was happy.
  other-pronoun:
    when: [{bound-possessor: present}, {reflexive: present}]
    frame: "She was {never} {rest}."
    replace: {bound-possessor: his, reflexive: himself}
    expect: no
    control: He will see his table himself.
  apart:
    once: yes
    when: {type: institutionalised, 3: absent}
    frame: "She was {1:written} happy and she was {rest}."
    replace: {1: very}
    expect: no
    control: She was happy and she was very big.
