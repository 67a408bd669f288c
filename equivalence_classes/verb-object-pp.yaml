format: 1
language: english
description: A verb with an object and a prepositional phrase, either of which may be open.
examples: [keep tabs on someone, sweep something under the rug, let the cat out of the bag,
           give it to someone, take someone under one's wing]
extends: [ordered, prepositional, verbal-with-noun]
pattern: >-
  [.VP [.hd:V]
    { [.obj:NP @noun-phrase] ~[.prt:PRT]? [.pp:PP @prepositional-phrase]
    | [.pp:PP @fixed-prepositional-phrase] [.obj:NP @slot] }]
types: [syntactically-flexible, semi-fixed, institutionalised]
implied: something
usual-types: [syntactically-flexible, semi-fixed]
likelihood: [{add: 1.5}]
corpus-pattern: >-
  v:VERB ... [tag=NOUN dep=obj head=@v] [tag=ADP dep=case] | v:VERB ... ~[dep=obj head=@v]
  [tag=ADP head=@n] ... n:[tag=NOUN dep=obl head=@v] // VERB ~DET? ~ADJ? NOUN ADP | VERB
  ~(PRON|DET? NOUN) ADP ~DET? NOUN

parameters:
  prepositional-passive:
    description: Whether the open object of the preposition can be a passive's subject.
    values: [yes, no]
    widest: yes
    default: [{when: {passive: yes}, value: yes}, {when: {passive: no}, value: no}]

probes:
  prepositional-passive:
    when: {pp.obj: slot, obj: N}
    unless: [{bound-possessor: present}, {type: institutionalised}]
    frame: "{pp.obj} will {never} be {hd:past-participle} {rest}."
    expect: {prepositional-passive: yes}
    control: The report will be discussed.
