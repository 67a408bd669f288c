format: 1
language: english
description: Words that together take a noun phrase, as a preposition does.
examples: [in front of]
extends: frozen
pattern: "[.P [.word:W]+ [.obj:NP @slot]?]"
likelihood:
  - {add: -4}
  - {when: [{-1: habit=preposition}, {-2: habit=preposition, obj: slot}], add: 1.5}
  - {when: [{1: habit=preposition, -1: habit=preposition}, {1: habit=preposition, obj: slot}], add: 3}
corpus-pattern: 'ADP DET? NOUN ADP | (ADJ|ADV|SCONJ) ADP ~(DET|NOUN|PROPN|PRON)'

words:
  object: [{when: {obj: absent}, value: the door}]
  carrier: "She slept {rest} {object}."

probes:
  predicative: {frame: "She was {rest} {object}."}
  inner-modifier:
    when: {2: word}
    frame: "{carrier}"
    before: {2: very}
    expect: no
    control: She slept near the very big door.
  other-word:
    frame: "{carrier}"
    replace: {1: [near, behind]}
    expect: no
    control: She slept near the door.
