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
      - {when: {type: institutionalised}, unless: {noun.det: POSS}, value: free}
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
  other-possessor:
    when: {noun.det: stands-for=possessor, determiner: fixed}
    frame: "{clause}"
    replace: {noun.det: [our, my, your]}
    expect: no
    control: She will see our table.
  owner-apart:
    once: yes
    when: {noun.det: POSS, determiner: fixed, subj: absent}
    frame: "Sandy's student {predicate}."
    replace: {noun.det: the enormous}
    expect: no
    control: Sandy's student will see the enormous table.
  passive-relative:
    once: yes
    when: {obj: N, obj.det: definiteness=definite, obj.post: absent, obj2: absent, passive: yes}
    unless: [{type: institutionalised}, {bound-possessor: present}, {subj: present}, {comp: present},
             {hd: sort=copula}]
    frame: "Sandy described {obj} that will {never} be {hd:past-participle} {rest}."
    expect: {extraction: yes}
    control: Sandy described the table that will be seen.
  # Every word is there, but the noun belongs to another verb.
  apart:
    - when: {obj: N, subj: absent}
      frame: "She {predicate} and Sandy will describe {obj:written}."
      replace: {obj: the report}
      expect: no
      control: &apart She will buy the report and Sandy will describe the table.
    - once: yes
      when: {pp.obj: N, subj: absent}
      frame: "She {predicate} and Sandy will describe {pp.obj:written}."
      replace: {pp.obj: the report}
      expect: no
      control: *apart
  apart-in-conjuncts:
    once: yes
    when: {obj: N, subj: absent, determiner: free}
    frame: "She {predicate} and Sandy will describe the window and {obj:written}."
    replace: {obj: the report and the lamp}
    expect: no
    control: *apart
  phrase-apart:
    once: yes
    when: {pp: present, subj: absent}
    unless: {hd: sort=copula}
    frame: "She will {never} {hd:base} {rest} and she will arrive {pp}."
    expect: no
    control: She will leave and she will arrive near the table.
  inside-object:
    once: yes
    when: {obj: N, subj: absent, determiner: free}
    frame: "She {predicate} and she will describe this kind."
    before: {obj: the picture of}
    expect: no
    control: She will see the picture of the table.
