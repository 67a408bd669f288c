format: 1
language: english
abstract: yes
description: The pronouns that a verbal expression can hold, and what each agrees with.
roles: [subj, obj, pp, noun, det, determiner]

words:
  predicate: "will {never} {hd:base} {complements}"

probes:
  own-pronoun:
    - when: {bound-possessor: present, subj: absent}
      frame: "They {predicate}."
      replace: {bound-possessor: their, reflexive: themselves}
    - when: {reflexive: present, subj: absent}
      frame: "They {predicate}."
      replace: {reflexive: themselves}
  other-pronoun:
    - when: &bound [{bound-possessor: present, subj: absent}, {reflexive: present, subj: absent}]
      unless: &free {noun.det: bound-possessor, determiner: free}
      frame: "She {predicate}."
      replace: {bound-possessor: his, reflexive: himself}
      expect: no
      control: &control He will see his table himself.
    - when: {possessor: present}
      frame: "{clause}"
      replace: {possessor: my}
  # A bound pronoun differs from the subject in one respect.
  bound-speaker:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "She {predicate}.", replace: {bound-possessor: my, reflexive: myself}}
  bound-speakers:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "They {predicate}.", replace: {bound-possessor: our, reflexive: ourselves}}
  bound-hearer:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "She {predicate}.", replace: {bound-possessor: your, reflexive: yourself}}
  bound-hearers:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "They {predicate}.", replace: {bound-possessor: your, reflexive: yourselves}}
  bound-plural:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "She {predicate}.", replace: {bound-possessor: their, reflexive: themselves}}
  bound-feminine:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "He {predicate}.", replace: {bound-possessor: her, reflexive: herself}}
  bound-neuter:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "She {predicate}.", replace: {bound-possessor: its, reflexive: itself}}
  bound-impersonal:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "She {predicate}.", replace: {bound-possessor: one's, reflexive: oneself}}
  bound-his-number:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "They {predicate}.", replace: {bound-possessor: his, reflexive: himself}}
  bound-her-number:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "They {predicate}.", replace: {bound-possessor: her, reflexive: herself}}
  bound-its-number:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "They {predicate}.", replace: {bound-possessor: its, reflexive: itself}}
  bound-ones-number:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "They {predicate}.", replace: {bound-possessor: one's, reflexive: oneself}}
  bound-kind:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "She {predicate}.", replace: {bound-possessor: herself, reflexive: her}}
  bound-noun:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "She {predicate}.", replace: {bound-possessor: the student's, reflexive: the student}}
  bound-nearby:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "She {predicate} with her student.", replace: {bound-possessor: his, reflexive: himself}}
  bound-companion:
    {once: yes, when: *bound, unless: *free, expect: no, control: *control,
     frame: "She {predicate} with her.", replace: {bound-possessor: his, reflexive: himself}}
  # A pronoun that stands for a free possessor means what it does as a subject.
  owner-speaker:
    {once: yes, mrs: alike, frame: "I said that somebody {predicate}.", replace: {possessor: my},
     when: &owned {possessor: present, subj: absent, bound-possessor: absent, reflexive: absent}}
  owner-speakers:
    {once: yes, mrs: alike, frame: "We said that somebody {predicate}.", replace: {possessor: our},
     when: *owned}
  owner-hearer:
    {once: yes, mrs: alike, frame: "You said that somebody {predicate}.", replace: {possessor: your},
     when: *owned}
  owner-masculine:
    {once: yes, mrs: alike, frame: "He said that somebody {predicate}.", replace: {possessor: his},
     when: *owned}
  owner-feminine:
    {once: yes, mrs: alike, frame: "She said that somebody {predicate}.", replace: {possessor: her},
     when: *owned}
  owner-neuter:
    {once: yes, mrs: alike, frame: "It said that somebody {predicate}.", replace: {possessor: its},
     when: *owned}
  owner-plural:
    {once: yes, mrs: alike, frame: "They said that somebody {predicate}.", replace: {possessor: their},
     when: *owned}
  owner-as-subject:
    once: yes
    when: *owned
    frame: "My would {never} {hd:base} {complements}."
    expect: no
    control: Mine will fall.
  other-reflexive:
    - once: yes
      when: {obj: slot, subj: absent}
      frame: "She {predicate}."
      replace: {obj: himself}
      expect: no
      control: He will see himself.
    - once: yes
      when: {pp.obj: slot, subj: absent}
      unless: {type: institutionalised}
      frame: "She {predicate}."
      replace: {pp.obj: himself}
      expect: no
      control: He will rely on himself.
  other-object:
    once: yes
    when: {obj: PRON}
    frame: "{clause}"
    replace: {obj: the report}
    expect: no
    control: She will see the report.
