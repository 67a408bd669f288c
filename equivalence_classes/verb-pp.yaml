format: 1
language: english
description: A verb with a fixed prepositional phrase.
examples: [fly off the handle, get down to brass tacks, talk to oneself]
extends: [prepositional, verbal-with-noun]
pattern: >-
  [.VP [.hd:V] ~[.prt:PRT]? [.pp:PP @fixed-prepositional-phrase] [.pp:PP @further-phrase]*]
types: [semi-fixed, syntactically-flexible, institutionalised]
implied: something
without: {probes: [prepositional-passive, stranding, pied-piping, coordination, no-phrase]}
likelihood:
  - {add: 2}
  - {when: {pp.hd: sort=relational}, unless: {hd: habit=verb}, add: -2}
corpus-pattern: >-
  v:VERB [tag=ADP head=@n] ... n:[tag=NOUN dep=obl head=@v] // VERB ADP ~DET? ~ADJ? NOUN

probes:
  prepositional-passive:
    when: {pp.obj: N, passive: no}
    frame: "{pp.obj} will {never} be {hd:past-participle} {rest}."
    expect: no
    control: The report will be discussed.
  fronting:
    when: {pp.obj: N, extraction: no}
    frame: "{pp.obj}, she will {never} {hd:base} {rest}."
    expect: no
    control: The report, she will rely on.
