format: 1
language: dutch
abstract: yes
description: A verb with fixed complements, written in the order of a subordinate clause.
types: [semi-fixed]
roles: [recipient, obj, pp, prt]

parts:
  # The parameters of a noun are about the first fixed one. Any other stays as it is written.
  noun: {first-of: [obj, pp.obj], headed-by: N}

parameters:
  number:
    description: The number of the noun.
    values: [singular, plural, either]
    widest: either
    default: [{of: noun, feature: number}]
  gender:
    description: The gender of the noun's lemma. A diminutive is neuter whatever this is.
    values: [common, neuter]
    default: [{of: noun, feature: gender}]
  diminutive:
    description: Whether the noun is a diminutive.
    values: [no, yes, either]
    widest: either
    default: [{of: noun, feature: diminutive}]
  degree:
    description: The degree of the noun's adjective.
    values: [positive, comparative, superlative, any]
    widest: any
    default: [{of: noun.mod, feature: degree}, positive]
  auxiliary:
    description: The verb that makes the perfect.
    values: [hebben, zijn]
  particle:
    description: Whether a particle joins a verb at the end of the clause, or stays apart.
    values: [none, separable, apart]
    default: [{when: {prt: present}, value: separable}, none]
  polarity:
    description: Whether it needs a negative word.
    values: [none, negative]

conflicts:
  - when: {prt: absent, particle: [separable, apart]}
    message: there is no particle
    fix: write it as a word of its own, before the verb
  - when: {prt: present, particle: none}
    message: the particle must be separable or apart
    fix: remove 'particle'

words:
  nooit: [{when: {polarity: negative}, value: nooit}, ""]
  heeft: [{when: {auxiliary: zijn}, value: is}, heeft]
  wrong-auxiliary: [{when: {auxiliary: zijn}, value: heeft}, is]
  final: [{when: {particle: separable}, value: "{prt}{hd:third}"}, "{prt} {hd:third}"]
  participle:
    - {when: {particle: separable}, value: "{prt}{hd:participle}"}
    - "{prt} {hd:participle}"
  clause: "Zij {hd:third} {nooit} {rest} {prt}."

probes:
  main-clause: {frame: "{clause}"}
  inversion: {frame: "Gisteren {hd:past} zij {nooit} {rest} {prt}."}
  verb-third:
    frame: "Gisteren zij {hd:past} {nooit} {rest} {prt}."
    expect: no
    control: Gisteren zag zij de tafel.
  agreement:
    frame: "Wij {hd:third} {nooit} {rest} {prt}."
    expect: no
    control: Wij zien de tafel.
  subordinate: {frame: "Ik denk dat zij {nooit} {rest} {final}."}
  subordinate-verb-second:
    frame: "Ik denk dat zij {hd:third} {nooit} {rest} {prt}."
    expect: no
    control: Ik denk dat zij de tafel ziet.
  perfect: {frame: "Zij {heeft} {nooit} {rest} {participle}."}
  subordinate-perfect: {frame: "Ik denk dat zij {nooit} {rest} {heeft} {participle}."}
  other-auxiliary:
    frame: "Zij {wrong-auxiliary} {nooit} {rest} {participle}."
    expect: no
    control: Zij is gekomen.
  affirmative:
    when: {polarity: negative}
    frame: "Zij {hd:third} {rest} {prt}."
    expect: no
    control: Zij ziet de tafel.
  no-particle:
    when: {prt: present}
    frame: "{clause}"
    replace: {prt: []}
    expect: no
    control: Zij ziet de tafel.
  other-noun:
    - when: {noun: number=plural}
      frame: "{clause}"
      replace: {noun.hd: tafels}
      expect: no
      control: Zij ziet de tafels.
    - when: [{noun: gender=neuter}, {noun: diminutive=yes}]
      frame: "{clause}"
      replace: {noun.hd: [boek, huis]}
      expect: no
      control: Zij ziet het boek.
    - frame: "{clause}"
      replace: {noun.hd: [tafel, stoel]}
      expect: no
      control: Zij ziet de tafel.
  other-preposition:
    when: {pp: present}
    frame: "{clause}"
    replace: {pp.hd: [naast, achter]}
    expect: no
    control: Zij slaapt naast de tafel.
  number:
    - when: {noun: number=singular, noun.det: article=definite, noun.mod: absent, diminutive: no}
      frame: "{clause}"
      inflect: {noun: plural}
      replace: {noun.det: de}
      expect: {number: either}
      control: Zij ziet de tafels.
    - when: {noun: number=plural, gender: common, diminutive: no}
      frame: "{clause}"
      inflect: {noun: singular}
      expect: {number: either}
      control: Zij ziet de tafel.
    - when: {noun: number=plural, noun.det: article=definite, diminutive: no}
      frame: "{clause}"
      inflect: {noun: singular}
      replace: {noun.det: het}
      expect: {number: either}
      control: Zij ziet het boek.
  diminutive:
    - when: {noun: diminutive=yes, number: plural}
      frame: "{clause}"
      inflect: {noun: plural}
      expect: {diminutive: either}
      control: Zij ziet de tafels.
    - when: {number: plural}
      frame: "{clause}"
      inflect: {noun: diminutive-plural}
      expect: {diminutive: either}
      control: Zij ziet de tafeltjes.
    - when: {noun: diminutive=yes, noun.det: article=indefinite, noun.mod: absent}
      frame: "{clause}"
      inflect: {noun: singular}
      expect: {diminutive: either}
      control: Zij ziet een tafel.
    - when: {noun: diminutive=no, noun.det: article=definite}
      frame: "{clause}"
      inflect: {noun: diminutive}
      replace: {noun.det: het}
      expect: {diminutive: either}
      control: Zij ziet het tafeltje.
    - when: {noun: diminutive=no, noun.mod: absent}
      frame: "{clause}"
      inflect: {noun: diminutive}
      expect: {diminutive: either}
      control: Zij ziet een tafeltje.
  degree:
    - when: {noun.mod: ending=none}
      frame: "{clause}"
      inflect: {noun.mod: comparative}
      expect: {degree: any}
      control: Zij ziet een groter boek.
    - when: {noun.mod: present}
      frame: "{clause}"
      inflect: {noun.mod: comparative-e}
      expect: {degree: any}
      control: Zij ziet de grotere tafel.
