format: 1
language: english
description: A noun that carries the meaning, selects its verb, and otherwise varies freely.
examples: [make a mistake, give/do a demo]
extends: verb-object
neighbours:
  verb-two-objects: {number: either, determiner: free}
types: [syntactically-flexible, semi-fixed, institutionalised]
usual-types: [syntactically-flexible]
likelihood:
  - {add: -2}
  - {when: {hd: sort=light, obj.det: definiteness=indefinite, obj.post: absent}, add: 2.5}
  - {when: {obj.mod: present}, add: -1}
corpus-pattern: >-
  1:VERB ... 2:[tag=NOUN dep=obj head=@1] | 2:[tag=NOUN dep=nsubj:pass head=@1] ... 1:VERB //
  VERB ~DET ~ADJ? NOUN

parameters:
  number: {default: either}
  determiner: {default: free}

probes:
  how-many:
    when: {determiner: free, number: [either, plural], countability: [count, either], obj.det: DET}
    frame: "{obj} will she {never} {hd:base}?"
    replace: {obj.det: how many}
    inflect: {obj.hd: plural}
    expect: {extraction: yes}
    control: How many tables will she see?
