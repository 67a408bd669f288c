format: 1
language: english
description: A verb and then frozen words of any structure, for idioms that no other class fits.
examples: [bite off more than one can chew, rub someone up the wrong way]
extends: verbal
pattern: "[.VP [.hd:V] [.obj:NP @slot]? [.tail:X @words] [.pp:PP @open-prepositional-phrase]?]"
types: [semi-fixed]
likelihood: [{add: -3.5}, {when: {5: present}, add: 1.5}]
corpus-pattern: 'VERB (!PUNCT){3,6} ~PUNCT'

probes:
  other-word:
    frame: "{clause}"
    replace: {tail.word: [table, window]}
    expect: no
    control: She will see the table.
  inner-modifier:
    frame: "{clause}"
    before: {tail: quickly}
    expect: no
    control: She will sleep quickly near the table.
