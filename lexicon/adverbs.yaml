# Expressions that modify a verb or a sentence as one adverb does.
format: 1
entries:
  - expression: all of a sudden
    type: fixed
    class: adverb
    meaning: suddenly
    examples: [All of a sudden the lights failed.]

  - expression: at all
    type: fixed
    class: adverb
    parameters: {position: final, polarity: negative}
    meaning: to any degree
    examples: [I did not sleep at all.]

  - expression: behind someone's back
    type: semi-fixed
    class: adverb
    parameters: {position: final}
    meaning: without that person's knowledge
    examples: [They sold the car behind my back.]

  - expression: by and large
    type: fixed
    class: adverb
    meaning: on the whole
    examples: ["By and large, the plan worked."]

  - expression: by the way
    type: fixed
    class: adverb
    meaning: used to bring in a new topic
    examples: ["By the way, your mother called."]

  - expression: for the time being
    type: fixed
    class: adverb
    meaning: for now, until things change
    examples: [We live here for the time being.]

  - expression: from scratch
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: starting with nothing ready-made
    examples: [She built the boat from scratch.]

  - expression: in short
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: to sum up
    examples: ["In short, we need more money."]

  - expression: in the long run
    type: fixed
    class: adverb
    meaning: over a long period
    examples: [Good shoes save money in the long run.]

  - expression: of course
    type: fixed
    class: adverb
    meaning: as is to be expected
    examples: [Of course she knows the answer.]

  - expression: once in a while
    type: fixed
    class: adverb
    meaning: occasionally
    examples: [Once in a while we eat fish.]

  - expression: to and fro
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: one way and then the other
    examples: [The children ran to and fro.]

  - expression: under one's breath
    type: semi-fixed
    class: adverb
    parameters: {position: final}
    meaning: too quietly for others to hear
    examples: [He swore under his breath.]
