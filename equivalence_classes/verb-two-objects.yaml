format: 1
language: english
description: A verb with two objects, at least one of them fixed.
examples: [give someone the cold shoulder, call it a day]
extends: verbal-with-noun
pattern: >-
  [.VP [.hd:V]
    { [.obj:NP @slot | [.hd:REFL] | [.hd:PRON]] [.obj2:NP @fixed-noun-phrase]
    | [.obj:NP @fixed-noun-phrase] [.obj2:NP @slot]
    | ~~[.obj:NP @fixed-noun-phrase] [.obj2:NP [.det:DET] @nominal] }]
parts:
  noun: {first-of: [obj2, obj], headed-by: N}
  second-noun: {first-of: obj, headed-by: N}
usual-types: [syntactically-flexible, semi-fixed]
likelihood:
  - {add: 1}
  - {when: {obj2.det: present}, add: 1}
corpus-pattern: >-
  v:VERB ... ~[dep=iobj head=@v] ... [tag=NOUN dep=obj head=@v] // VERB ~(PRON|PROPN) ~DET ~ADJ?
  NOUN

probes:
  fronting:
    when: {obj2: N}
    frame: "{obj2}, she will {never} {hd:base} {rest}."
    expect: {extraction: yes}
    control: The table, she will give Sandy.
  other-second-noun:
    when: {obj: N, obj2: N}
    frame: "{clause}"
    replace: {obj.hd: [furniture, luggage]}
    expect: no
    control: She will give the student the table.
