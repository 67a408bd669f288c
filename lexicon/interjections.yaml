# Greetings, exclamations and conversational formulas.
format: 1
entries:
  - expression: good morning
    type: fixed
    class: interjection
    meaning: a greeting before noon
    examples: [Good morning!]

  - expression: good riddance
    type: fixed
    class: interjection
    meaning: I am glad that it has gone
    examples: [Good riddance!]

  - expression: never mind
    type: fixed
    class: interjection
    meaning: it does not matter
    examples: [Never mind.]

  - expression: thank you
    type: fixed
    class: interjection
    meaning: an expression of gratitude
    examples: [Thank you!]
