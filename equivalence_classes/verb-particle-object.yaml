format: 1
language: english
description: A verb with a particle and a fixed object.
examples: [make up one's mind, put one's foot down, let off steam]
extends: [ordered, verbal-with-noun]
pattern: >-
  [.VP [.hd:V]
    { [.prt:PRT] [.obj:NP @fixed-noun-phrase] | [.obj:NP @fixed-noun-phrase] [.prt:PRT] }
    [.pp:PP @further-phrase]?]
implied: something
without: {probes: [pronoun-first, pronoun-last]}
usual-types: [syntactically-flexible, semi-fixed]
likelihood:
  - {add: 1.5}
  - {when: [{2: sort=particle}, {-1: PRT}], add: 1}
  - {when: {2: PRT, obj.det: POSS}, add: 0.25}
corpus-pattern: >-
  v:VERB [dep=compound:prt head=@v] ... [tag=NOUN dep=obj head=@v] // VERB RP ~(DET|PRON)? ~ADJ?
  NOUN

parameters:
  order:
    description: Whether the object stands before the particle (split), after it (joined), or both.
    default:
      - {when: {obj: PRON}, value: split}
      - {when: {type: [syntactically-flexible, institutionalised]}, value: either}
      - {when: {2: PRT}, value: joined}
      - {when: {obj: present}, value: split}

words:
  complements:
    - {when: {order: joined}, value: "{prt} {obj} {rest}"}
    - {when: {order: split}, value: "{obj} {prt} {rest}"}
    - "{rest}"

probes:
  split:
    frame: "She will {never} {hd:base} {obj} {prt} {rest}."
    expect: {order: [either, split]}
    control: She will put the report near the table.
  joined:
    frame: "She will {never} {hd:base} {prt} {obj} {rest}."
    expect: {order: [either, joined]}
    control: She will see the report.
