format: 1
language: english
description: A verb with a fixed adjective, and perhaps an object that the adjective describes.
examples: [cut something short, come clean, get one's hands dirty]
extends: [ordered, verbal-with-noun]
pattern: >-
  [.VP [.hd:V]
    { { [.obj:NP @slot] | ~[.obj:NP [.hd:REFL] | @fixed-noun-phrase] }?
      [.ap:AP @adjective-phrase] [.pp:PP @further-phrase]?
    | [.ap:AP @adjective-phrase] [.obj:NP @slot] }]
implied: something
likelihood:
  - {add: -0.75}
  - {when: {obj: present}, add: 2.5}
  - {when: {ap: habit=adjective}, add: 2}
corpus-pattern: 'v:VERB ... [tag=ADJ dep=xcomp head=@v] // VERB ~(PRON|DET? NOUN)? ADJ ~(!NOUN|$)'

probes:
  adjective-first:
    frame: "{ap}, she will {never} {hd:base} {rest}."
    expect: no
    control: The table, she will see.
  two-adjectives:
    frame: "{clause}"
    after: {ap: and hungry}
    expect: no
    control: She will be happy and hungry.
  adverb-between:
    once: yes
    frame: "{clause}"
    before: {ap: quickly}
    expect: no
    control: She will quickly be happy.
  degree:
    once: yes
    when: {ap.mod: absent, ap.conj: absent}
    unless: {order: joined}
    frame: "{clause}"
    before: {ap: very}
    expect: {type: [syntactically-flexible, institutionalised], modifier: [optional, obligatory]}
    control: She will be very happy.
