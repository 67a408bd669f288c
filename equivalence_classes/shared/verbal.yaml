format: 1
language: english
abstract: yes
description: An expression headed by a verb, which inflects.
extends: [polar, pronominal]
types: [syntactically-flexible, semi-fixed]
rare-types: [fixed, institutionalised]
roles: [subj, obj, obj2, prt, ap, pp, pp2, comp, noun, det, determiner]
likelihood:
  - {when: {hd: habit=verb}, add: 2}
  - {add: -1.5}
  - {when: {1: habit=preposition}, add: -3}
  - {when: {1: case=capitalised}, add: -2}
leading:
  to: {}
  not: {polarity: negative}
  never: {polarity: negative}

parameters:
  passive:
    description: Whether the verb can be passive.
    values: [yes, no]
    widest: yes
    default: &by-type
      - {when: {type: [fixed, semi-fixed]}, value: no}
      - {when: {type: [syntactically-flexible, institutionalised]}, value: yes}
  extraction:
    description: Whether a part can be fronted, questioned or relativised.
    values: [yes, no]
    widest: yes
    default: *by-type

conflicts:
  - when: [{type: fixed, passive: yes}, {type: fixed, extraction: yes}]
    message: a fixed expression is not inflected or reordered
    fix: make its type semi-fixed

words:
  subject: she
  complements: "{rest}"
  # The frame of every probe that only edits the expression.
  clause: "{subject} will {never} {hd:base} {complements}."

probes:
  plain: {frame: "{clause}"}
  present:
    frame: "{subject} {never} {hd:third-singular} {complements}."
    expect: &inflects {type: [semi-fixed, syntactically-flexible, institutionalised]}
    control: She sees the table.
  past:
    frame: "{subject} {never} {hd:past} {complements}."
    expect: *inflects
    control: She saw the table.
  perfect:
    frame: "{subject} had {never} {hd:past-participle} {complements}."
    expect: *inflects
    control: She had seen the table.
  progressive:
    unless: {hd: sort=copula}
    frame: "{subject} will {never} be {hd:present-participle} {complements}."
    expect: *inflects
    control: She will be seeing the table.
  wrong-form:
    frame: "{subject} would {never} {hd:third-singular} {complements}."
    expect: no
    control: She would see the table.
  question: {frame: "Will {subject} {never} {hd:base} {complements}?"}
  raising: {frame: "{subject} {never} seemed to {hd:base} {complements}."}
  negation: {frame: "{subject} will not {hd:base} {complements}."}
  affirmative:
    when: {polarity: negative}
    frame: "{subject} will {hd:base} {complements}."
    expect: no
    control: She will see the table.
  other-verb:
    frame: "{clause}"
    replace: {hd: [discuss, mention]}
    expect: no
    control: She will discuss the table.
  other-particle:
    when: {prt: present}
    frame: "{clause}"
    replace: {prt: [away, up, down]}
    expect: no
    control: She will sleep under the table.
  other-preposition:
    when: {pp: present}
    frame: "{clause}"
    replace: {pp.hd: [near, behind]}
    expect: no
    control: She will sleep near the table.
  other-adjective:
    when: {ap: present}
    frame: "{clause}"
    replace: {ap.hd: [happy, angry]}
    expect: no
    control: She will be happy.
  # A parser may drop a verb unless its fixed words are somewhere in the sentence, which would hide
  # a verb that takes any. So these have the right words too, in the wrong place.
  misplaced:
    - when: {prt: present}
      frame: "{subject} will {never} {hd:base} {complements} and she will arrive {prt:written}."
      replace: {prt: [away, up, down]}
      expect: no
      control: She will leave and she will arrive.
    - when: {ap: present}
      frame: "{subject} will {never} {hd:base} {complements} and she will be {ap:written}."
      replace: {ap.hd: [happy, angry]}
      expect: no
      control: She will leave and she will be happy.
    - when: {pp: present}
      frame: >-
        {subject} will {never} {hd:base} {complements} and she will arrive {pp.hd:written} them.
      replace: {pp.hd: [under, behind]}
      expect: no
      control: She will leave and she will arrive near them.
  crossed:
    - when: {subj: absent, comp: absent}
      unless: {hd: sort=copula}
      frame: "She {never} {hd:past} {partner.rest} and she {never} {partner.hd:past} {rest}."
      expect: no
      control: She saw the table and she left.
    - when: {subj: absent, hd: sort=copula}
      frame: "She will {never} be {partner.rest}."
      expect: no
      control: She will be happy.
    - when: {subj: present}
      frame: >-
        {partner.subj} will {never} {hd:base} {rest}
        and {subj} will {never} {partner.hd:base} {partner.rest}.
      expect: no
      control: The table will fall and the window will break.
  passive:
    when: {obj: [N, slot, PRON]}
    # Nothing is left for a bound or empty pronoun to stand for, so only a ban can be tested.
    unless:
      - {passive: yes, bound-possessor: present}
      - {passive: yes, reflexive: present}
      - {passive: yes, obj: PRON}
    frame: "{obj} will {never} be {hd:past-participle} {rest}."
    expect: {passive: yes}
    control: The table will be seen.
  fronting:
    when: {obj: N}
    frame: "{obj}, {subject} will {never} {hd:base} {rest}."
    expect: {extraction: yes}
    control: The table, she will see.
  wh-question:
    - when: [{obj: slot, extraction: yes}, {obj: slot, noun: absent}]
      unless: {type: institutionalised, extraction: no}
      frame: "{obj} will {subject} {never} {hd:base} {rest}?"
      replace: {obj: which student}
      expect: {extraction: yes}
      mrs: distinct
      control: Which student will she see?
    - when: {pp.obj: slot, obj: present, extraction: yes}
      frame: "{pp.obj} will {subject} {never} {hd:base} {rest}?"
      replace: {pp.obj: which student}
  arguments:
    once: yes
    unless: {type: institutionalised}
    frame: "{subject} would {never} {hd:base} {complements}."
    mrs: filled
  inversion:
    once: yes
    unless: {hd: [sort=copula, auxiliary=yes]}
    frame: "{hd:third-singular} {subject} {never} {complements}?"
    expect: no
    control: Is she happy?
  wrong-tag:
    once: yes
    when: {subj: absent}
    unless: {hd: sort=copula}
    frame: "She {never} {hd:past} {complements}, was she?"
    expect: no
    control: She left, did she?
  adverb-inside:
    once: yes
    when: {2: DET, obj: N, subj: absent}
    unless: {hd: sort=copula}
    frame: "{clause}"
    before: {obj: quickly}
    expect: no
    control: She will quickly see the table.
  second-object:
    once: yes
    when: {pp.obj.det: POSS}
    frame: "{clause}"
    before: {pp.obj: them}
    expect: no
    control: She will sleep near them.
