format: 1
language: english
description: A noun of several words, with the plural on its head.
examples: [red herring, part of speech, the last straw, all the fixings]
extends: [nominal, prenominal]
pattern: >-
  [.N [.det:DET]? [.mod:W (N) | (A) | (GEN) | ~~(W)]* [.hd:N (N) | ~~(W)] ~~~~~[.post:W]*]
types: [semi-fixed, fixed, institutionalised]
rare-types: [syntactically-flexible]
parts:
  noun: {first-of: hd}
  nominal: {first-of: [mod, hd]}
likelihood:
  - {add: -0.75}
  - {when: {1: habit=preposition}, add: -4}
  - {when: {1: habit=verb}, add: -2}
  - {when: {2: sort=relational}, add: 3}
  - {when: {4: present}, add: -0.5}
corpus-pattern: '(ADJ|NOUN){1,2} NOUN | NOUN ADP NOUN'

parameters:
  head:
    description: The word that takes the plural.
    role: hd
    guess:
      - {when: {det: absent, 2: habit=preposition, 3: present}, of: 1}
      - {when: {3: habit=preposition, 4: present}, of: 2}
  number:
    default:
      - {when: {type: fixed}, of: noun, feature: number}
      - {when: {noun: number=plural}, unless: {type: institutionalised}, value: plural}
      - either
  determiner:
    description: Whether the determiner that is written must be there.
    values: [fixed, free]
    widest: free
    frees: det
    default: [{when: {det: [absent, definiteness=indefinite]}, value: free}, {when: {det: present}, value: fixed}]
  onset:
    default: [{of: nominal, feature: onset}]

conflicts:
  - when: {determiner: fixed, det: absent}
    message: "'determiner' is fixed, but none is written"
    fix: start the expression with its determiner, or remove 'determiner'

words:
  the: [{when: {det: absent}, value: the}]

probes:
  plain: {frame: "She saw {the} {rest}."}
  singular:
    when: {noun: number=singular}
    frame: "{the} {rest} is here."
  plural:
    - when: {determiner: fixed}
      unless:
        - {det: definiteness=indefinite}
        # The words of an institutionalised phrase are the grammar's, and count as it has them.
        - &ordinary-mass {type: institutionalised, countability: mass}
      frame: "{rest} are here."
      inflect: {hd: plural}
      expect: &countable {number: [plural, either], countability: [count, either]}
      control: The tables are here.
    - when: {determiner: free}
      unless: *ordinary-mass
      frame: "{the} {rest} are here."
      inflect: {hd: plural}
      replace: {det: the}
      expect: *countable
      control: The tables are here.
  agreement:
    - when: {noun: number=plural}
      frame: "{the} {rest} is here."
      unless: &ambiguous [{type: institutionalised}, {number: either}]
      expect: no
      control: The table is here.
    - when: {noun: number=singular, number: singular}
      unless: *ambiguous
      frame: "{the} {rest} are here."
      unlike: {hd: plural}
      expect: no
      control: The tables are here.
    - when: {number: either, countability: count, determiner: free}
      unless: {type: institutionalised}
      frame: "{the} {rest} is here."
      inflect: {hd: plural}
      expect: no
      control: The table is here.
  plural-on-last:
    when: {post: present}
    frame: "She saw {the} {rest}."
    inflect: {-1: plural}
    expect: no
    control: She saw the tables.
  article:
    when: {noun: number=singular}
    unless: [{number: plural}, {det: definiteness=indefinite}, *ordinary-mass]
    frame: "The student saw {a} {rest}."
    replace: {det: []}
    expect: {countability: [count, either], determiner: free}
    control: She saw a table.
  no-article:
    when: {noun: number=singular, determiner: free}
    unless: {type: institutionalised}
    frame: "She likes {rest}."
    unlike: {hd: plural}
    replace: {det: []}
    expect: {countability: [mass, either]}
    control: She likes furniture.
  wrong-article:
    when: {noun: number=singular}
    frame: "She saw {wrong-a} {rest}."
    replace: {det: []}
    expect: no
    control: She saw an enormous table.
  outer-modifier:
    when: {determiner: free}
    frame: "She saw {the} {rest}."
    before: {nominal: enormous}
  inner-modifier:
    when: {mod: present}
    unless: {type: institutionalised}
    frame: "She saw {the} {rest}."
    before: {hd: enormous}
    expect: no
    control: She saw the big enormous table.
  other-noun:
    frame: "She saw {the} {rest}."
    replace: {hd: [table, window]}
    expect: no
    control: She saw the kitchen table.
  second-determiner:
    once: yes
    when: {determiner: fixed}
    frame: "She saw the {rest}."
    expect: no
    control: She saw the table.
  # Every word is there, in another relation.
  apart:
    - once: yes
      when: {mod: present, 3: absent}
      frame: "She saw the kitchen {hd} near the {mod}."
      expect: no
      control: She saw the kitchen table near the door.
    - once: yes
      when: {post: present, 1: N, 4: absent}
      frame: "She saw the {hd} and the table {rest}."
      expect: no
      control: She saw the door and the table of furniture.
  other-preposition:
    once: yes
    when: {post: habit=preposition}
    frame: "She saw {the} {rest}."
    replace: {post: [near, behind]}
    expect: no
    control: She saw the table near furniture.
  last-apart:
    once: yes
    when: {post: habit=preposition, -1: word}
    frame: "Sandy described the {-1:written} and she saw {the} {rest}."
    replace: {-1: [furniture, luggage]}
    expect: no
    control: She saw the table near furniture.
