format: 1
language: english
abstract: yes
description: An expression built round a noun, whose number may be fixed.

parameters:
  number:
    description: The number of the noun.
    values: [singular, plural, either]
    widest: either
    default:
      - {when: {type: institutionalised}, value: either}
      - {of: noun, feature: number}
  countability:
    description: Whether the noun is counted or measured.
    values: [count, mass, either]
    widest: either
    default: [{of: noun, feature: countability}, count]

# A parameter can override the number that is written.
always:
  - {when: {number: plural, noun: number=singular}, inflect: {noun: plural}}
  - {when: {number: singular, noun: number=plural}, inflect: {noun: singular}}

conflicts:
  - when: {countability: mass, number: plural, noun: number=singular}
    message: a mass noun has no plural
    fix: remove 'countability' or 'number'
