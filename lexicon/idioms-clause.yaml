# Verbal idioms that take a clause or an infinitive.
format: 1
entries:
  - expression: get the impression that
    type: semi-fixed
    class: verb-clause
    parameters: {modifier: optional}
    meaning: come to feel that
    examples: [I got the impression that she was bored.]

  - expression: have the nerve to
    type: semi-fixed
    class: verb-clause
    meaning: be bold or rude enough to
    examples: [He had the nerve to complain.]

  - expression: make sure that
    type: semi-fixed
    class: verb-clause
    meaning: act so that something is certain
    examples: [Make sure that the door is locked.]
