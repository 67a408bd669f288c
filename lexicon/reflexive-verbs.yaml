# Verbs whose object is always a reflexive pronoun.
format: 1
entries:
  - expression: behave oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: act properly
    examples: [The children behaved themselves.]

  - expression: make oneself scarce
    type: semi-fixed
    class: verb-reflexive
    meaning: go away to avoid trouble
    examples: [The boys made themselves scarce.]

  - expression: perjure oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: lie under oath
    examples: [The witness perjured himself.]

  - expression: pride oneself on something
    type: semi-fixed
    class: verb-reflexive
    meaning: be proud of
    examples: [He prides himself on his garden.]

  - expression: prostrate oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: lie face down in submission
    examples: [The monks prostrated themselves.]

  - expression: pull oneself together
    type: semi-fixed
    class: verb-reflexive
    meaning: regain self-control
    examples: [She pulled herself together.]
