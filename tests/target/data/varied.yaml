# Expressions under nouns of measure, with clauses and intensifiers, and of rare types.
format: 1
entries:
  - {expression: give a talk, type: syntactically-flexible, class: light-verb}
  - {expression: make something clear, type: syntactically-flexible, class: verb-adjective}
  - {expression: find out something, type: syntactically-flexible, class: verb-particle}
  - {expression: keep one's cool, type: semi-fixed, class: verb-object}
  - {expression: arouse suspicion, type: institutionalised, class: verb-object}
  - {expression: break the ice, type: syntactically-flexible, class: verb-object}
  - {expression: take something into account, type: syntactically-flexible, class: verb-object-pp}
  - {expression: once in a while, type: fixed, class: adverb}
  - {expression: a couple of, type: fixed, class: determiner, parameters: {number: plural}}
  - {expression: thank you, type: fixed, class: interjection}
  - {expression: lift a finger, type: semi-fixed, class: verb-object, parameters: {polarity: negative}}
  - {expression: the dust settles, type: semi-fixed, class: subject-verb}
  - {expression: good luck, type: fixed, class: interjection}
  - {expression: mother-in-law, type: semi-fixed, class: compound-noun}
  - {expression: safe and sound, type: fixed, class: binomial}
  - {expression: commit a crime, type: institutionalised, class: verb-object, anti-collocations: [do a crime]}
  - {expression: bury the hatchet, type: syntactically-flexible, class: verb-object}
  - {expression: pride oneself on something, type: semi-fixed, class: verb-reflexive}
  - {expression: quite a few, type: fixed, class: determiner, parameters: {number: plural}}
  - {expression: highly unlikely, type: institutionalised, class: adjective, anti-collocations: [strongly unlikely]}
  - {expression: law and order, type: institutionalised, class: binomial}
  - {expression: eat up, type: institutionalised, class: verb-particle}
  - {expression: mind the gap, type: fixed, class: verb-object}
