# Verbs whose object is always a reflexive pronoun.
format: 1
entries:
  - expression: absent oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: stay away
    examples: [The chairman absented himself.]

  - expression: acquaint/familiarise/familiarize oneself with something
    type: semi-fixed
    class: verb-reflexive
    meaning: learn about
    examples: [They acquainted themselves with the rules.]

  - expression: apply oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: work with concentration
    examples: [You must apply yourself.]

  - expression: assert oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: act with confidence and force
    examples: [She learned to assert herself.]

  - expression: avail oneself of something
    type: semi-fixed
    class: verb-reflexive
    meaning: make use of
    examples: [She availed herself of the offer.]

  - expression: behave oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: act properly
    examples: [The children behaved themselves.]

  - expression: brace oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: prepare for a shock
    examples: [The passengers braced themselves.]

  - expression: compose oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: become calm
    examples: [He composed himself before the interview.]

  - expression: distance oneself from something
    type: semi-fixed
    class: verb-reflexive
    meaning: deny a connection with
    examples: [The party distanced itself from his remarks.]

  - expression: enjoy oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: have a good time
    examples: [We enjoyed ourselves at the party.]

  - expression: excuse oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: politely ask to leave
    examples: [She excused herself after dinner.]

  - expression: exert oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: make an effort
    examples: [The waiter did not exert himself.]

  - expression: give oneself up
    type: semi-fixed
    class: verb-reflexive
    meaning: surrender
    examples: [The robber gave himself up.]

  - expression: help oneself to something
    type: semi-fixed
    class: verb-reflexive
    meaning: take without asking
    examples: [He helped himself to the cake.]

  - expression: ingratiate oneself with someone
    type: semi-fixed
    class: verb-reflexive
    meaning: work to gain the favour of
    examples: [She ingratiated herself with the boss.]

  - expression: kick oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: regret one's own mistake
    examples: [I could kick myself.]

  - expression: kid oneself
    type: semi-fixed
    class: verb-reflexive
    meaning: believe what one knows is false
    examples: [You are kidding yourself.]

  - expression: lend oneself to something
    type: semi-fixed
    class: verb-reflexive
    meaning: be suitable for
    examples: [The story lends itself to film.]

  - expression: make oneself at home
    type: semi-fixed
    class: verb-reflexive
    meaning: relax as in one's own house
    examples: [Make yourself at home.]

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

  - expression: resign oneself to something
    type: semi-fixed
    class: verb-reflexive
    meaning: accept unwillingly
    examples: [He resigned himself to a long wait.]

  - expression: shoot oneself in the foot
    type: semi-fixed
    class: verb-reflexive
    meaning: harm one's own cause
    examples: [The union shot itself in the foot.]

  - expression: spread oneself (too) thin
    type: semi-fixed
    class: verb-reflexive
    meaning: try to do too many things
    examples: [She spreads herself too thin.]
