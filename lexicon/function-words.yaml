# Complex prepositions, conjunctions and determiners.
format: 1
entries:
  - expression: a few
    type: fixed
    class: determiner
    parameters: {number: plural}
    meaning: a small number of
    examples: [She bought a few apples.]

  - expression: a great deal of
    type: fixed
    class: determiner
    parameters: {number: singular, countability: mass}
    meaning: very much
    examples: [We lost a great deal of money.]

  - expression: a great many
    type: fixed
    class: determiner
    parameters: {number: plural}
    meaning: very many
    examples: [A great many people came.]

  - expression: according to
    type: fixed
    class: preposition
    meaning: as stated by
    examples: ["According to the doctor, she is fine."]

  - expression: as long as
    type: fixed
    class: conjunction
    meaning: on condition that
    examples: [You can stay as long as you help.]

  - expression: as soon as
    type: fixed
    class: conjunction
    meaning: immediately after
    examples: [We left as soon as the rain stopped.]

  - expression: because of
    type: fixed
    class: preposition
    meaning: as a result of
    examples: [We stayed inside because of the rain.]

  - expression: each and every
    type: fixed
    class: determiner
    parameters: {number: singular}
    meaning: every, without exception
    examples: [She thanked each and every guest.]

  - expression: even though
    type: fixed
    class: conjunction
    meaning: despite the fact that
    examples: [She smiled even though she was tired.]

  - expression: in front of
    type: fixed
    class: preposition
    meaning: before, facing
    examples: [A truck stopped in front of the house.]

  - expression: in spite of
    type: fixed
    class: preposition
    meaning: despite
    examples: [They played in spite of the weather.]

  - expression: instead of
    type: fixed
    class: preposition
    meaning: in the place of
    examples: [He ordered tea instead of coffee.]

  - expression: on behalf of
    type: fixed
    class: preposition
    meaning: as the representative of
    examples: [She spoke on behalf of the workers.]

  - expression: so that
    type: fixed
    class: conjunction
    meaning: with the aim that
    examples: [He whispered so that the baby could sleep.]
