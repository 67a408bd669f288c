# Verbs with a particle, with and without an object.
format: 1
entries:
  - expression: break down
    type: syntactically-flexible
    class: verb-particle
    meaning: stop working
    examples: [Our car broke down yesterday.]

  - expression: bring something up
    type: syntactically-flexible
    class: verb-particle
    meaning: start to talk about
    examples: ["Who brought up the subject?"]

  - expression: call something off
    type: syntactically-flexible
    class: verb-particle
    meaning: cancel
    examples: [The match was called off.]

  - expression: calm down
    type: syntactically-flexible
    class: verb-particle
    meaning: become less upset
    examples: [The baby finally calmed down.]

  - expression: carry something out
    type: syntactically-flexible
    class: verb-particle
    meaning: perform as planned
    examples: [The soldiers carried out the order.]

  - expression: figure something out
    type: syntactically-flexible
    class: verb-particle
    meaning: come to understand
    examples: [We figured out the answer.]

  - expression: get someone down
    type: syntactically-flexible
    class: verb-particle
    parameters: {passive: no, order: split}
    meaning: make sad
    examples: [This weather gets me down.]

  - expression: give up
    type: syntactically-flexible
    class: verb-particle
    meaning: stop trying
    examples: [She never gives up.]

  - expression: grow up
    type: syntactically-flexible
    class: verb-particle
    meaning: become an adult
    examples: [I grew up in a small town.]

  - expression: hand something in
    type: syntactically-flexible
    class: verb-particle
    meaning: give to the person in charge
    examples: [The students handed in their essays.]

  - expression: let someone down
    type: syntactically-flexible
    class: verb-particle
    meaning: disappoint
    examples: [You let me down.]

  - expression: look something up
    type: syntactically-flexible
    class: verb-particle
    meaning: search for in a reference work
    examples: [I looked the word up.]

  - expression: pass away
    type: syntactically-flexible
    class: verb-particle
    meaning: die
    examples: [Her father passed away in June.]

  - expression: pick something up
    type: syntactically-flexible
    class: verb-particle
    meaning: lift or collect
    examples: [She picked up the tickets.]

  - expression: put something off
    type: syntactically-flexible
    class: verb-particle
    meaning: postpone
    examples: [They put off the wedding.]

  - expression: show up
    type: syntactically-flexible
    class: verb-particle
    meaning: arrive where one is expected
    examples: [Nobody showed up.]

  - expression: take off
    type: syntactically-flexible
    class: verb-particle
    meaning: leave the ground
    examples: [The plane took off at noon.]

  - expression: throw something away
    type: syntactically-flexible
    class: verb-particle
    meaning: discard
    examples: [Do not throw the box away.]

  - expression: turn something down
    type: syntactically-flexible
    class: verb-particle
    meaning: refuse
    examples: [He turned the offer down.]

  - expression: wake up
    type: syntactically-flexible
    class: verb-particle
    meaning: stop sleeping
    examples: [The children woke up early.]
