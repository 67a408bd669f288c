format: 1
language: english
description: A noun that carries the meaning, selects its verb, and otherwise varies freely.
examples: [make a mistake, give/do a demo, make a claim]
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
  recipient:
    once: yes
    when: {hd: takes=recipient, determiner: free}
    unless: {type: institutionalised}
    frame: "She will {never} {hd:base} Sandy {obj}."
  extra-gap:
    once: yes
    frame: "Which student will she {never} {hd:base} {obj}?"
    expect: no
    control: Which student will she see?
  # The noun keeps the clause that it takes elsewhere, and its other habits with it.
  with-clause:
    when: &clausal {obj: takes=clause, obj.det: DET, obj.mod: absent, obj.post: absent,
                    determiner: free, number: either, countability: count, modifier: optional}
    frame: "She will {never} {hd:base} {obj} that it rained."
  with-clause-wrong-article:
    when: *clausal
    unless: {obj.det: definiteness=definite}
    frame: "She will {never} {hd:base} {obj} that it rained."
    replace: {obj.det: [an, a]}
    expect: no
    control: &control She will mention the fact that it rained.
  with-clause-no-determiner:
    when: *clausal
    unless: {type: institutionalised}
    frame: "She will {never} {hd:base} {obj} that it rained."
    replace: {obj.det: []}
    expect: no
    control: *control
  with-clause-apart:
    when: *clausal
    frame: "She will {never} {hd:base} the report and Sandy will describe {obj} that it rained."
    expect: no
    control: *control
