format: 1
language: english
abstract: yes
description: A string of words that behaves as one word.
pattern: "[.X @words]"
types: [fixed, semi-fixed]
rare-types: [syntactically-flexible, institutionalised]

# A class supplies a sentence for these probes as `carrier`.
words:
  carrier: "{rest}."

probes:
  plain: {frame: "{carrier}"}
  inner-modifier:
    when: {2: present}
    unless: {type: institutionalised}
    frame: "{carrier}"
    before: {-1: very}
    expect: no
    control: She saw a very big dog.
  other-word:
    frame: "{carrier}"
    replace: {-1: [table, window]}
    expect: no
    control: She saw the table.
