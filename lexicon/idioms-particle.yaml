# Verbal idioms with a particle and a fixed object.
format: 1
entries:
  - expression: let off steam
    type: semi-fixed
    class: verb-particle-object
    meaning: release strong feelings
    examples: [The children need to let off steam.]

  - expression: make up one's mind
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {number: either, modifier: none, extraction: no, order: either}
    meaning: decide
    examples: [She made up her mind.]

  - expression: pull out all the stops
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: either}
    meaning: make every effort
    examples: [The hotel pulled out all the stops.]

  - expression: throw in the towel
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: admit defeat
    examples: [The champion threw in the towel.]
