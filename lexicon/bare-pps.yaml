# Prepositional phrases whose noun has no determiner.
format: 1
entries:
  - expression: at large
    type: fixed
    class: bare-pp
    meaning: not yet caught
    examples: [The thief is still at large.]

  - expression: at level
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: obligatory, modifier-kind: noun}
    meaning: at the height or rank named
    examples: [The shelf is at eye level.]

  - expression: at school
    type: semi-fixed
    class: bare-pp
    meaning: attending lessons
    examples: [My daughter is at school.]

  - expression: by car/bus/train
    type: syntactically-flexible
    class: bare-pp
    parameters: {modifier: none}
    meaning: using that means of transport
    examples: [We travelled by train.]

  - expression: by mistake
    type: semi-fixed
    class: bare-pp
    meaning: without meaning to
    examples: [I took your coat by mistake.]

  - expression: in bed
    type: semi-fixed
    class: bare-pp
    meaning: lying down to sleep or rest
    examples: [The children are in bed.]

  - expression: in prison
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: locked up as a punishment
    examples: [Her uncle is in prison.]

  - expression: on foot
    type: semi-fixed
    class: bare-pp
    meaning: walking
    examples: [They crossed the mountains on foot.]

  - expression: on purpose
    type: semi-fixed
    class: bare-pp
    meaning: deliberately
    examples: [He broke the cup on purpose.]

  - expression: on vacation
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: away from work for a rest
    examples: [The doctor is on vacation.]

  - expression: out of order
    type: semi-fixed
    class: bare-pp
    meaning: not working
    examples: [The lift is out of order.]

  - expression: under pressure
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional}
    meaning: being pushed to act
    examples: [The minister is under pressure.]
