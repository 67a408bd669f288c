format: 1
language: english
description: A verb with a particle and then a selected preposition.
examples: [put up with something]
extends: [prepositional, verbal]
neighbours: {verb-object-pp: {}}
pattern: "[.VP [.hd:V] [.obj:NP @slot]? [.prt:PRT] [.pp:PP @open-prepositional-phrase]]"
implied: something
likelihood: [{add: 2.25}]
corpus-pattern: 'v:VERB [dep=compound:prt|advmod head=@v] [tag=ADP dep=case] // VERB RP ADP'

probes:
  split:
    when: {obj: absent}
    frame: "She will {never} {hd:base} {pp.obj} {prt} {pp.hd}."
    expect: no
    control: She will see the report.
