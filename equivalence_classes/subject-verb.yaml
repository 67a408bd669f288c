format: 1
language: english
description: A verb with a fixed subject.
examples: [the penny drops, someone's heart sinks]
extends: verbal-with-noun
pattern: >-
  [.S [.subj:NP @fixed-noun-phrase] [.hd:V] { [.obj:NP @slot] | ~~[.obj:NP @fixed-noun-phrase] }?
    { [.prt:PRT] | [.ap:AP @adjective-phrase] }? [.pp:PP @further-phrase]?]
types: [semi-fixed, syntactically-flexible]
rare-types: [institutionalised]
leading: {}
parts:
  noun: {first-of: subj, headed-by: N}
without: {probes: [fronting, wh-question, passive]}
likelihood:
  - {add: -2}
  - {when: {subj.det: present, hd: [tense=present, tense=past]}, add: 4.5}
  - {when: {subj.det: present, -1: V}, add: 1}
corpus-pattern: '1:[tag=NOUN dep=nsubj head=@2] ... 2:VERB // NOUN VERB ~PUNCT'

words:
  subject: "{subj}"

probes:
  present:
    when: {subj.conj: absent}
    frame: "{subj} {never} {hd:third-singular} {rest}."
    expect: {subj: [number=singular, PRON]}
    control: The table falls.
  past:
    unless: {hd: sort=copula}
    frame: "{subj} {never} {hd:past} {rest}."
  other-subject:
    frame: "{clause}"
    replace: {subj: she}
    expect: no
    control: She will fall.
  agreement:
    once: yes
    when: {subj: number=singular, subj.conj: absent, number: singular}
    frame: "{subj} have {never} {hd:past-participle} {rest}."
    expect: no
    control: The tables have fallen.
  controlled:
    once: yes
    when: {hd: sort=copula}
    frame: "Sandy will describe {subj} and she will {never} feel {rest}."
    replace: {hd: []}
    expect: no
    control: She will feel happy.
