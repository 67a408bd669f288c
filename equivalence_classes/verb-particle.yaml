format: 1
language: english
description: A verb with a particle, and perhaps an open object on either side of it.
examples: [hand something in, calm down]
extends: [ordered, verbal]
neighbours: {verb-particle-object: {}}
pattern: "[.VP [.hd:V] { [.obj:NP @slot]? [.prt:PRT] | [.prt:PRT] [.obj:NP @slot] }]"
likelihood:
  - {add: 3}
  - {when: {obj: slot, -1: slot}, unless: {prt: sort=particle}, add: -1}
corpus-pattern: 'v:VERB ... [dep=compound:prt head=@v] // VERB ~(PRON|DET? ADJ? NOUN)? RP'

probes:
  right:
    unless: &unmodifiable [{order: joined}, {type: [fixed, semi-fixed]}]
    frame: "{clause}"
    before: {prt: right}
  adverb-between:
    unless: {order: joined}
    frame: "{clause}"
    before: {prt: quickly}
    expect: no
    control: She will sleep quickly near the table.
  pied-piping:
    when: {obj: slot}
    frame: "{prt} {obj} will she {never} {hd:base}?"
    replace: {obj: which report}
    expect: no
    control: On which report will she rely?
  no-object:
    when: {obj: slot}
    frame: "{clause}"
    replace: {obj: []}
    expect: no
    control: She will leave.
  extra-object:
    when: {obj: absent}
    frame: "She will {never} {hd:base} the report {prt}."
    expect: no
    control: She will see the report.
  right-arguments:
    once: yes
    unless: *unmodifiable
    frame: "{subject} would {never} {hd:base} {complements}."
    before: {prt: right}
    mrs: filled
  clausal-object:
    once: yes
    when: {hd: takes=finding, prt: takes=finding, obj: animacy=thing}
    frame: "She will {never} {hd:base} {prt} that it rained."
