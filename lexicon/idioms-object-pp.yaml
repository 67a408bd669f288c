# Verbal idioms with an object and a prepositional phrase, one or both of them fixed.
format: 1
entries:
  - expression: add insult to injury
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, preposition: fixed}
    meaning: make a bad situation worse
    examples: [The fine added insult to injury.]

  - expression: bear/keep something in mind
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, preposition: fixed}
    meaning: remember as relevant
    examples: [Bear the cost in mind.]

  - expression: get wind of something
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: hear a rumour of
    examples: [The press got wind of the plan.]

  - expression: hit the nail on the head
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: say exactly the right thing
    examples: [You hit the nail on the head.]

  - expression: keep tabs on someone
    type: syntactically-flexible
    class: verb-object-pp
    meaning: watch closely
    examples: [The police kept tabs on him.]

  - expression: let the cat out of the bag
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no, preposition: fixed}
    meaning: reveal a secret by accident
    examples: [My sister let the cat out of the bag.]

  - expression: sweep something under the rug/carpet
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, preposition: fixed}
    meaning: hide instead of solving
    examples: [They swept the problem under the rug.]

  - expression: take advantage of something
    type: syntactically-flexible
    class: verb-object-pp
    meaning: use for one's own benefit
    examples: [We took advantage of the sunshine.]

  - expression: take something into account
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, preposition: fixed}
    meaning: consider when deciding
    examples: [The judge took his age into account.]

  - expression: turn a blind eye to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: pretend not to notice
    examples: [The guards turned a blind eye to the theft.]
