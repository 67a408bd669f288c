format: 1
language: english
abstract: yes
description: A verbal expression with a fixed noun. The noun parameters are about the first one.
extends: [modifiable, verbal]

parts:
  # A fixed noun that the parameters are not about, and which therefore stays as written.
  second-noun: {first-of: [pp.obj, obj2], headed-by: N}

parameters:
  determiner:
    description: Whether the noun keeps the determiner that is written, or its lack of one.
    values: [fixed, free]
    widest: free
    frees: noun.det
    default:
      - {when: {type: institutionalised}, value: free}
      - {when: {noun: present}, value: fixed}

conflicts:
  - when: {number: plural, determiner: fixed, noun.det: definiteness=indefinite}
    message: the noun cannot be plural after the indefinite article
    fix: "write the expression in the plural, or add 'determiner: free'"

always:
  - when:
      - {determiner: free, noun.det: definiteness=indefinite, number: plural}
      - {determiner: free, noun.det: definiteness=indefinite, countability: mass}
    replace: {noun.det: the}

probes:
  number:
    - when: {noun: number=singular, determiner: free, countability: [count, either]}
      unless: [{noun.det: POSS}, {noun.mod: [NUM, GEN]}, {noun.conj: present}]
      frame: "{clause}"
      replace: {noun.det: the}
      inflect: {noun.hd: plural}
      expect: {number: [plural, either]}
      control: She will see the tables.
    - when: {noun: number=singular, noun.det: definiteness=indefinite, number: singular}
      frame: "{clause}"
      replace: {noun.det: []}
      inflect: {noun.hd: plural}
      expect: no
      control: She will see tables.
    - when:
        - {noun: number=singular, number: singular}
        - {noun: number=singular, noun.det: [POSS, definiteness=definite], countability: count}
      frame: "{clause}"
      inflect: {noun.hd: plural}
      expect: {number: [plural, either]}
      control: She will see the tables.
    - when:
        - {noun: number=plural, number: plural}
        - {noun: number=plural, noun.det: [POSS, definiteness=definite]}
      frame: "{clause}"
      inflect: {noun.hd: singular}
      expect: {number: [singular, either]}
      control: She will see the table.
  determiner:
    - when: {noun.det: POSS, determiner: fixed}
      frame: "{clause}"
      replace: {noun.det: the}
      expect: no
      control: She will see the table.
    - when: {noun.det: DET, noun: number=plural}
      frame: "{clause}"
      replace: {noun.det: [these, those]}
      expect: {determiner: free}
      control: She will see these tables.
    - when: {noun.det: DET}
      frame: "{clause}"
      replace: {noun.det: [this, that]}
      expect: {determiner: free}
      control: She will see this table.
    - when: {noun: present, noun.det: absent}
      frame: "{clause}"
      before: {noun: the}
      expect: {determiner: free}
      control: She will see the table.
  wrong-article:
    when: {noun.det: definiteness=indefinite}
    unless: [{number: plural}, {countability: mass}, {modifier: obligatory}]
    frame: "{clause}"
    replace: {noun.det: [an, a]}
    expect: no
    control: She will see a table.
  no-determiner:
    - when: {noun.det: present, determiner: fixed}
      frame: "{clause}"
      replace: {noun.det: []}
      expect: no
      control: She will see tables.
    - when: {noun.det: present, noun: number=plural}
      frame: "{clause}"
      replace: {noun.det: []}
    - when: {noun.det: present}
      unless: {type: institutionalised}
      frame: "{clause}"
      unlike: {noun.hd: plural}
      replace: {noun.det: []}
      expect: {countability: [mass, either]}
      control: She will see furniture.
  other-second-noun:
    when: {obj: N, second-noun: present}
    frame: "{clause}"
    replace: {second-noun.hd: [furniture, luggage]}
    expect: no
    control: She will put the table near the furniture.
