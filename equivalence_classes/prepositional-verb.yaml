format: 1
language: english
description: A verb that selects the preposition before its open object.
examples: [refer to something, come across something]
extends: [prepositional, verbal]
neighbours: {verb-object-pp: {}}
pattern: "[.VP [.hd:V] [.pp:PP @open-prepositional-phrase]]"
types: [syntactically-flexible, semi-fixed, institutionalised]
implied: something
likelihood: [{add: 2.5}]
corpus-pattern: >-
  v:VERB ~ADV? [tag=ADP dep=case head=@n] ... ~n:[dep=obl head=@v] // VERB ~ADV? ADP
  ~(DET|ADJ|NOUN|PROPN|PRON)

probes:
  split:
    frame: "She will {never} {hd:base} {pp.obj} {pp.hd}."
    expect: no
    control: She will see the report.
