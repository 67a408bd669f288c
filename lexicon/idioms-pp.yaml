# Verbal idioms with a fixed prepositional phrase.
format: 1
entries:
  - expression: bark up the wrong tree
    type: semi-fixed
    class: verb-pp
    parameters: {preposition: fixed}
    meaning: follow a mistaken line
    examples: [The police are barking up the wrong tree.]

  - expression: beat about/around the bush
    type: semi-fixed
    class: verb-pp
    parameters: {preposition: fixed}
    meaning: avoid coming to the point
    examples: [Do not beat around the bush.]

  - expression: fall on deaf ears
    type: semi-fixed
    class: verb-pp
    parameters: {preposition: fixed}
    meaning: be ignored
    examples: [Our warnings fell on deaf ears.]

  - expression: fly off the handle
    type: semi-fixed
    class: verb-pp
    parameters: {preposition: fixed}
    meaning: lose one's temper suddenly
    examples: [My boss often flies off the handle.]

  - expression: get down to brass tacks
    type: semi-fixed
    class: verb-pp
    parameters: {preposition: fixed}
    meaning: start on the essential details
    examples: [The lawyers got down to brass tacks.]

  - expression: jump on the bandwagon
    type: semi-fixed
    class: verb-pp
    parameters: {determiner: free, modifier: optional, preposition: fixed}
    meaning: join something because it is popular
    examples: [Many firms jumped on the bandwagon.]

  - expression: read between the lines
    type: semi-fixed
    class: verb-pp
    parameters: {preposition: fixed}
    meaning: find a meaning that is not stated
    examples: [You must read between the lines.]

  - expression: sit on the fence
    type: semi-fixed
    class: verb-pp
    parameters: {preposition: fixed}
    meaning: avoid taking a side
    examples: [The senator is sitting on the fence.]
