format: 1
language: english
description: A verb whose object is a reflexive pronoun that agrees with the subject.
examples: [prostrate oneself, pride oneself on something]
extends: verbal
neighbours: {verb-pp: {}}
pattern: >-
  [.VP [.hd:V] [.obj:NP [.hd:REFL]]
    { [.prt:PRT] | [.ap:AP @adjective-phrase] | ~[.prt:PRT]? [.pp:PP @prepositional-phrase] }?]
types: [semi-fixed, syntactically-flexible]
implied: something
likelihood: [{add: 4}]
corpus-pattern: 'VERB [tag=PRON feat=Reflex=Yes]'

probes:
  plain-pronoun:
    frame: "{clause}"
    replace: {obj: her}
    expect: no
    control: She will see her.
