format: 1
language: english
description: Words that together modify a verb phrase or a sentence.
examples: [by and large, all of a sudden]
extends: [frozen, polar]
pattern: "[.ADV @words]"
likelihood:
  - {add: -3}
  - {when: {1: habit=preposition}, add: 2}
corpus-pattern: 'ADV (ADV|ADP|CCONJ){1,2} ADV? | ADP (ADV|ADJ) ~(!(NOUN|PROPN|ADJ|NUM)|$)'

parameters:
  position:
    description: Where the adverb stands in a sentence.
    values: [any, initial, medial, final]
    widest: any

words:
  subject: [{when: {polarity: negative}, value: nobody}, she]
  carrier:
    - {when: {position: initial}, value: "{rest}, she {never} slept."}
    - {when: {position: medial}, value: "{subject} {rest} slept."}
    - "She {never} slept {rest}."

probes:
  initial:
    unless: {polarity: negative}
    frame: "{rest}, she slept."
    expect: {position: [any, initial]}
    control: Often, she slept.
  medial:
    frame: "{subject} had {rest} slept."
    expect: {position: [any, medial]}
    control: She had often slept.
  final:
    frame: "She {never} slept {rest}."
    expect: {position: [any, final]}
    control: She slept often.
  affirmative:
    when: {polarity: negative}
    frame: "She slept {rest}."
    expect: no
    control: She slept often.
  other-pronoun:
    when: [{bound-possessor: present}, {reflexive: present}]
    frame: "She {never} slept {rest}."
    replace: {bound-possessor: his, reflexive: himself}
    expect: no
    control: He will see his table himself.
