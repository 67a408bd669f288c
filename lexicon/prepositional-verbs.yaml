# Verbs that select a preposition, with or without a particle before it.
format: 1
entries:
  - expression: belong to someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: be owned by
    examples: [This bike belongs to my sister.]

  - expression: come across something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: find by chance
    examples: [I came across an old letter.]

  - expression: come up with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: think of
    examples: ["Who came up with this idea?"]

  - expression: consist of something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: be made of
    examples: [The team consists of five players.]

  - expression: deal with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: take action about
    examples: [We will deal with the problem.]

  - expression: depend on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: be decided by, or need
    examples: [The harvest depends on the weather.]

  - expression: get away with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: escape blame for
    examples: [He got away with the lie.]

  - expression: look after someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: take care of
    examples: [She looks after her mother.]

  - expression: look down on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: think inferior
    examples: [They look down on their neighbours.]

  - expression: look for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: try to find
    examples: [I am looking for my keys.]

  - expression: look forward to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: await with pleasure
    examples: [We look forward to the holidays.]

  - expression: put up with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: tolerate
    examples: [She puts up with the noise.]

  - expression: refer to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: mention
    examples: [The speaker referred to your book.]

  - expression: run into someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: meet by chance
    examples: [We ran into an old friend.]

  - expression: take after someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: resemble an older relative
    examples: [He takes after his father.]
