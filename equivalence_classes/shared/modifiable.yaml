format: 1
language: english
abstract: yes
description: An expression whose noun may take a modifier. The class supplies the frame `clause`.
extends: nominal
roles: [noun, det, mod, post, conj, tail, comp, extraction]

parts:
  noun: {first-of: [obj, pp.obj], headed-by: N}
  # Where a new modifier goes.
  nominal: {first-of: [noun.mod, noun.hd]}

parameters:
  modifier:
    description: Whether a modifier can or must stand before the noun.
    values: [none, optional, obligatory]
    widest: optional
    frees: noun.mod
    default:
      - {when: {type: [fixed, semi-fixed]}, value: none}
      - {when: {type: [syntactically-flexible, institutionalised]}, value: optional}
  modifier-kind:
    description: What the modifier can be.
    values: [adjective, noun, either]
    widest: either
    default: either

conflicts:
  - when: {type: fixed, modifier: [optional, obligatory]}
    message: a fixed expression takes no modifier
    fix: make its type semi-fixed, or remove 'modifier'
  - when: {modifier: none, modifier-kind: [adjective, noun]}
    message: "'modifier-kind' is set, but the expression takes no modifier"
    fix: "add 'modifier: optional', or remove 'modifier-kind'"
  - when: {modifier: obligatory, noun: absent}
    message: the expression has no fixed noun to modify
    fix: remove 'modifier'

always:
  - when: {modifier: obligatory, modifier-kind: noun}
    before: {nominal: kitchen}
  - when: {modifier: obligatory, modifier-kind: [adjective, either]}
    before: {nominal: enormous}

probes:
  plain: {frame: "{clause}"}
  other-noun:
    - when: {noun: number=plural}
      frame: "{clause}"
      replace: {noun.hd: [tables, windows]}
      expect: no
      control: She will see the tables.
    - when: {noun: present}
      frame: "{clause}"
      replace: {noun.hd: [table, window]}
      expect: no
      control: She will see the table.
  adjective:
    when: {nominal: [A, N]}
    frame: "{clause}"
    before: {nominal: enormous}
    expect: {modifier: [optional, obligatory], modifier-kind: [adjective, either]}
    control: She will see the enormous table.
  noun-modifier:
    when: {nominal: N}
    frame: "{clause}"
    before: {nominal: kitchen}
    expect: {modifier: [optional, obligatory], modifier-kind: [noun, either]}
    control: She will see the kitchen table.
  unmodified:
    when: {modifier: obligatory, noun.mod: absent}
    frame: "{clause}"
    before: {nominal: []}
    expect: no
    control: She will see the table.
  relative-clause:
    once: yes
    when: {modifier: none, noun: present, noun.post: absent, noun.conj: absent}
    unless: [{extraction: yes}, {comp: present}]
    frame: "{clause}"
    after: {noun: that Sandy likes}
    expect: no
    control: She will see the table that Sandy likes.
