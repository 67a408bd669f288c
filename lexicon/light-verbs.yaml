# Nouns that carry the meaning and select their verb.
format: 1
entries:
  - expression: do research
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: study a subject closely
    examples: [She does research at the university.]

  - expression: give a speech
    type: syntactically-flexible
    class: light-verb
    meaning: speak formally to an audience
    examples: [The mayor gave a speech.]

  - expression: give/do a demo
    type: syntactically-flexible
    class: light-verb
    meaning: demonstrate something
    examples: [The engineer gave a short demo.]

  - expression: have a chat
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: talk informally
    examples: [We had a nice chat.]

  - expression: make a decision
    type: syntactically-flexible
    class: light-verb
    meaning: decide
    examples: [The decision was made yesterday.]

  - expression: make a mistake
    type: syntactically-flexible
    class: light-verb
    meaning: err
    examples: [Everyone makes mistakes.]

  - expression: make progress
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: advance
    examples: [The students are making good progress.]

  - expression: take a break
    type: syntactically-flexible
    class: light-verb
    meaning: stop work for a while
    examples: [The workers took a break.]

  - expression: take a photograph/photo/picture
    type: syntactically-flexible
    class: light-verb
    meaning: photograph something
    examples: ["Who took this picture?"]

  - expression: take a walk
    type: syntactically-flexible
    class: light-verb
    meaning: walk for pleasure
    examples: [We took a long walk.]
