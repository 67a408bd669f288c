format: 1
language: english
description: A verb and fixed words that together take an open clause.
examples: [make sure that, bear in mind that, see fit to]
extends: verbal-with-noun
pattern: >-
  [.VP [.hd:V] { [.obj:NP @slot] | ~[.obj:NP [.hd:REFL] | @fixed-noun-phrase] }?
    { [.ap:AP @adjective-phrase] | [.prt:PRT] | [.pp:PP @prepositional-phrase] }? [.comp:COMP]]
types: [semi-fixed, syntactically-flexible]
without: {probes: [passive, fronting, wh-question]}
likelihood:
  - {add: 4}
  - {when: {comp: sort=infinitival}, add: -2.25}
corpus-pattern: 'VERB (ADJ|~DET? NOUN|ADP NOUN) (that|whether)'

words:
  complements:
    - {when: {comp: sort=infinitival}, value: "{rest} arrive"}
    - "{rest} Sandy arrived"

probes:
  no-clause:
    unless: {comp: sort=infinitival}
    frame: "She will {never} {hd:base} {rest}."
    expect: no
    control: She will say that Sandy left.
  no-marker:
    when: {comp: sort=infinitival}
    frame: "She will {never} {hd:base} {rest} arrive."
    replace: {comp: []}
    expect: no
    control: She will try to arrive.
