# Verbal idioms with a fixed adjective.
format: 1
entries:
  - expression: come clean
    type: semi-fixed
    class: verb-adjective
    meaning: confess
    examples: [The thief finally came clean.]

  - expression: cut something short
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: end early
    examples: [They cut the meeting short.]

  - expression: drive someone crazy/mad
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: annoy greatly
    examples: [That noise drives me crazy.]

  - expression: fall short
    type: semi-fixed
    class: verb-adjective
    meaning: fail to reach a standard
    examples: [Our efforts fell short.]

  - expression: get one's hands dirty
    type: semi-fixed
    class: verb-adjective
    meaning: do the hard or shameful work oneself
    examples: [The manager never gets his hands dirty.]
