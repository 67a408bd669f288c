# Nouns of several words whose meaning is not that of their parts.
format: 1
entries:
  - expression: attorney general
    type: semi-fixed
    class: compound-noun
    parameters: {head: attorney}
    meaning: the chief law officer of a state
    examples: [The attorney general resigned.]

  - expression: black sheep
    type: semi-fixed
    class: compound-noun
    meaning: the member of whom a family is ashamed
    examples: [Every family has a black sheep.]

  - expression: hot dog
    type: semi-fixed
    class: compound-noun
    meaning: a sausage in a bread roll
    examples: [The boy ate two hot dogs.]

  - expression: lame duck
    type: semi-fixed
    class: compound-noun
    meaning: an office holder with no power left
    examples: [The president is a lame duck.]

  - expression: part of speech
    type: semi-fixed
    class: compound-noun
    parameters: {head: part}
    meaning: a grammatical class of words
    examples: [The children learned the parts of speech.]

  - expression: point of view
    type: semi-fixed
    class: compound-noun
    parameters: {head: point}
    meaning: a way of seeing a matter
    examples: [I understand your point of view.]

  - expression: red herring
    type: semi-fixed
    class: compound-noun
    meaning: something that draws attention from the real issue
    examples: [The letter was a red herring.]

  - expression: red tape
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: needless official rules
    examples: [Red tape delayed the project.]

  - expression: sour grapes
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: scorn for what one cannot have
    examples: [His complaint was just sour grapes.]

  - expression: the last straw
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular}
    meaning: the small trouble that ends one's patience
    examples: [That remark was the last straw.]
