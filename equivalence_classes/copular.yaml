format: 1
language: english
description: A predicate that goes with the copula.
examples: [be over the moon, be wet behind the ears, be a piece of cake, be one's own boss]
extends: verbal-with-noun
pattern: >-
  [.VP [.hd:V (COPULA)]
    { [.pp:PP @prepositional-phrase] | [.ap:AP @adjective-phrase]
    | ~[.obj:NP [.det:DET] @nominal] | ~~[.obj:NP @fixed-noun-phrase] | ~[.prt:PRT] }
    [.pp2:PP @further-phrase]?]
types: [semi-fixed, syntactically-flexible]
rare-types: [institutionalised]
implied: something
parts:
  noun: {first-of: [obj, pp.obj, pp2.obj], headed-by: N}
without: {probes: [passive, fronting, wh-question, progressive, other-verb]}
likelihood: [{add: 5}]
corpus-pattern: 'be ADP ~DET? ~ADJ? NOUN ~(!NOUN|$)'

probes:
  attributive:
    once: yes
    when: {obj: absent}
    frame: "She {never} met the {rest} student."
    replace: {hd: []}
    expect: no
    control: She met the happy student.
