format: 1
language: english
description: A verb with a fixed object.
examples: [kick the bucket, spill the beans, blow one's top, pull someone's leg]
extends: verbal-with-noun
neighbours: {verb-particle-object: {}, verb-two-objects: {}}
pattern: "[.VP [.hd:V] [.obj:NP @fixed-noun-phrase]]"
types: [semi-fixed, syntactically-flexible, institutionalised]
implied: something
usual-types: [semi-fixed, syntactically-flexible]
likelihood:
  - {add: -0.5}
  - {when: {obj.det: present}, add: 2.5}
corpus-pattern: >-
  1:VERB ... 2:[tag=NOUN dep=obj head=@1] | 2:[tag=NOUN dep=nsubj:pass head=@1] ... 1:VERB //
  VERB ~DET? ~ADJ? NOUN

probes:
  relative:
    when: {obj.det: definiteness=definite, obj.post: absent}
    frame: "Sandy described {obj} that she will {never} {hd:base}."
    expect: {extraction: yes}
    control: Sandy described the table that she will buy.
  raised-passive:
    when: {obj: N, passive: yes, bound-possessor: absent}
    frame: "{obj} {never} seemed to have been {hd:past-participle}."
  conjunct:
    once: yes
    when: {obj: N, determiner: free, modifier: optional, modifier-kind: either}
    frame: "She will {never} {hd:base} {obj} and the report."
