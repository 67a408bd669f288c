format: 1
language: english
abstract: yes
description: A verbal expression that selects a preposition.
roles: [obj, pp]

parameters:
  preposition:
    description: A mobile preposition fronts and coordinates with its object; a fixed one stays put.
    values: [fixed, mobile]
    widest: mobile
    default: mobile

probes:
  prepositional-passive:
    when: {pp.obj: slot, obj: absent}
    unless: {type: institutionalised}
    frame: "{pp.obj} will {never} be {hd:past-participle} {rest}."
    expect: {passive: yes}
    control: The report will be discussed.
  stranding:
    when: {pp.obj: slot, obj: absent}
    frame: "{pp.obj} will {subject} {never} {hd:base} {rest}?"
    replace: {pp.obj: which report}
    expect: {extraction: yes}
    control: Which report will she rely on?
  pied-piping:
    when: {pp.obj: slot}
    unless: {obj: present, extraction: no}
    frame: "{pp} will {subject} {never} {hd:base} {rest}?"
    replace: {pp.obj: which report}
    expect: {preposition: mobile, extraction: yes}
    control: On which report will she rely?
  coordination:
    when: {pp.obj: slot}
    # "Sandy and all" is a noun phrase.
    unless: [{2: sort=quantifier}, {type: fixed}]
    frame: "{subject} {never} {hd:past} {rest} {pp} and {pp.hd} them."
    expect: {preposition: mobile}
    control: She relied on Sandy and on them.
  no-phrase:
    when: {pp.obj: slot}
    frame: "{clause}"
    replace: {pp: []}
    expect: no
    control: She will leave.
