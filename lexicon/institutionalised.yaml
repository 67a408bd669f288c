# Regular phrases that usage prefers to their paraphrases.
format: 1
entries:
  - expression: black and white
    type: institutionalised
    class: binomial
    meaning: without other colours
    anti-collocations: [white and black]
    examples: [The old photographs are black and white.]

  - expression: bread and butter
    type: institutionalised
    class: binomial
    meaning: bread spread with butter
    anti-collocations: [butter and bread]
    examples: [The children ate bread and butter.]

  - expression: bus stop
    type: institutionalised
    class: compound-noun
    meaning: a place where passengers wait for a bus
    anti-collocations: [bus halt]
    examples: [We met at the bus stop.]

  - expression: close friend
    type: institutionalised
    class: adjective-noun
    meaning: a friend whom one knows very well
    anti-collocations: [near friend]
    examples: [She invited a few close friends.]

  - expression: commit a crime
    type: institutionalised
    class: verb-object
    meaning: break the law
    anti-collocations: [perform a crime]
    examples: [He committed a serious crime.]

  - expression: credit card
    type: institutionalised
    class: compound-noun
    meaning: a card for buying now and paying later
    anti-collocations: [loan card]
    examples: [I lost my credit card.]

  - expression: fast food
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: cheap meals that are served at once
    anti-collocations: [quick food]
    examples: [The students eat fast food.]

  - expression: heavy rain
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: rain that falls in large amounts
    anti-collocations: [weighty rain, strong rain]
    examples: [Heavy rain flooded the road.]

  - expression: high price
    type: institutionalised
    class: adjective-noun
    meaning: a large sum asked
    anti-collocations: [tall price]
    examples: [High prices worry the farmers.]

  - expression: husband and wife
    type: institutionalised
    class: binomial
    meaning: a married couple
    anti-collocations: [wife and husband]
    examples: [They are husband and wife.]

  - expression: kindle excitement
    type: institutionalised
    class: verb-object
    parameters: {number: singular, countability: mass}
    meaning: make people excited
    anti-collocations: [ignite excitement]
    examples: [The news kindled excitement.]

  - expression: salt and pepper
    type: institutionalised
    class: binomial
    meaning: the two usual seasonings
    anti-collocations: [pepper and salt]
    examples: [The soup needs salt and pepper.]

  - expression: strong tea
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: tea with a lot of flavour
    anti-collocations: [powerful tea]
    examples: [My aunt drinks strong tea.]

  - expression: traffic light
    type: institutionalised
    class: compound-noun
    meaning: a signal that controls vehicles at a junction
    anti-collocations: [traffic director, intersection regulator]
    examples: [The traffic lights changed.]
