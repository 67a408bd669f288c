format: 1
language: english
description: An adjective with a fixed comparison. The first 'as' is optional in a sentence.
examples: [cool as a cucumber]
extends: prenominal
pattern: "[.AP [.as1:P (AS)]? [.hd:A] [.as:P (AS)] [.obj:NP @fixed-noun-phrase]]"
types: [semi-fixed, fixed]
rare-types: [syntactically-flexible, institutionalised]
likelihood: [{add: 3}]
corpus-pattern: 'ADJ as ~DET? ~ADJ? NOUN'

parameters:
  onset:
    default: [{of: hd, feature: onset}]

probes:
  plain: {frame: "She was {rest}.", replace: {as1: []}}
  both-as: {frame: "She was as {rest}.", replace: {as1: []}}
  other-adjective:
    frame: "She was {rest}."
    replace: {hd: [happy, angry]}
    expect: no
    control: She was happy.
  other-noun:
    frame: "She was {rest}."
    replace: {obj.hd: [table, window]}
    expect: no
    control: She was near a table.
  inner-modifier:
    frame: "She was {rest}."
    before: {obj.hd: enormous}
    expect: no
    control: She was near an enormous table.
  degree:
    once: yes
    frame: "She was very {rest}."
    replace: {as1: []}
    expect: no
    control: She was very happy.
  as-attributive:
    once: yes
    frame: "She met the as {rest} student."
    replace: {as1: []}
    expect: no
    control: She met the happy student.
  wrong-article:
    once: yes
    frame: "She met {wrong-a} {rest} student."
    replace: {as1: []}
    expect: no
    control: She met an enormous student.
  extra-object:
    once: yes
    frame: "She was {rest} them."
    expect: no
    control: She was near them.
  conjunct: {once: yes, frame: "She was happy and {rest}.", mrs: [filled, distinct]}
