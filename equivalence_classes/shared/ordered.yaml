format: 1
language: english
abstract: yes
description: A verbal expression whose open object can stand before or after its other complement.
roles: [obj, prt, ap, pp]

parameters:
  order:
    description: Whether an open object stands before the particle, adjective or fixed phrase
      (split), after it (joined), or in either place.
    values: [either, split, joined]
    widest: either

conflicts:
  - when: {order: [split, joined], obj: absent}
    message: "'order' is set, but the expression has no object to place"
    fix: add 'something' to the expression, or remove 'order'

words:
  complements:
    - {when: {obj: slot, order: joined}, value: "{rest} {obj}"}
    - {when: {obj: slot}, value: "{obj} {rest}"}
    - "{rest}"

probes:
  split:
    when: &movable
      - {obj: slot, pp: absent}
      - {obj: slot, pp.obj: N, prt: absent, ap: absent}
    frame: "{subject} will {never} {hd:base} {obj} {rest}."
    replace: {obj: the report}
    expect: {order: [either, split]}
    control: She will put the report near the table.
  joined:
    when: *movable
    unless: {type: institutionalised}
    frame: "{subject} will {never} {hd:base} {rest} {obj}."
    replace: {obj: the report}
    expect: {order: [either, joined]}
    control: She will see the report.
  pronoun-first:
    when: *movable
    unless: {order: joined}
    frame: "{subject} will {never} {hd:base} {obj} {rest}."
    replace: {obj: them}
  pronoun-last:
    when: *movable
    unless: {order: joined}
    frame: "{subject} will {never} {hd:base} {rest} {obj}."
    replace: {obj: them}
    expect: no
    control: She will see them.
  adverb-before-object:
    once: yes
    when: {obj: slot, pp: absent}
    frame: "{subject} will {never} {hd:base} {rest} near Sandy {obj}."
    replace: {obj: the report}
    expect: no
    control: She will see the report near Sandy.
