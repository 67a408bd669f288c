format: 1
language: english
description: A proverb or catchphrase, which is a whole sentence and does not vary.
examples: [a rolling stone gathers no moss]
extends: interjection
pattern: "[.S [.word:W]+]"
likelihood:
  - {add: -1}
  - {when: {4: present}, add: 2.5}
  - {when: {6: present}, add: 1}
corpus-pattern: '^ (!PUNCT){3,8} ~PUNCT $'

words:
  carrier: "{rest}."

probes:
  arguments: {once: yes, frame: "{rest}!", mrs: filled}
  conjunct: {once: yes, frame: "{rest} and she slept.", mrs: [filled, distinct]}
  inverted:
    once: yes
    frame: "Where {rest}?"
    expect: no
    control: Where did she sleep?
  outer-modifier:
    once: yes
    frame: "{rest} near Sandy."
    expect: no
    control: She slept near Sandy.
