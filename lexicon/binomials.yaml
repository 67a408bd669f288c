# Pairs joined by a conjunction whose meaning is not that of their parts.
format: 1
entries:
  - expression: all and sundry
    type: fixed
    class: binomial
    meaning: everyone
    examples: [He told all and sundry.]

  - expression: apples and oranges
    type: fixed
    class: binomial
    meaning: things too different to compare
    examples: [You are comparing apples and oranges.]

  - expression: beer and skittles
    type: fixed
    class: binomial
    meaning: easy pleasure
    examples: [Life is not beer and skittles.]

  - expression: bells and whistles
    type: fixed
    class: binomial
    meaning: attractive extra features
    examples: [I do not need bells and whistles.]

  - expression: belt and braces
    type: fixed
    class: binomial
    meaning: double precautions
    examples: [Engineers like belt and braces.]

  - expression: bits and bobs/pieces
    type: fixed
    class: binomial
    meaning: various small items
    examples: [She packed her bits and pieces.]

  - expression: blood and guts
    type: fixed
    class: binomial
    meaning: graphic violence
    examples: [The film offers blood and guts.]

  - expression: bow and scrape
    type: semi-fixed
    class: binomial
    components: bow[V] and scrape[V]
    meaning: be excessively respectful
    examples: [The waiters bow and scrape.]

  - expression: bread and circuses
    type: fixed
    class: binomial
    meaning: amusements that keep people quiet
    examples: [The emperor provided bread and circuses.]

  - expression: carrot and stick
    type: fixed
    class: binomial
    meaning: reward combined with threat
    examples: [The government uses carrot and stick.]

  - expression: chapter and verse
    type: fixed
    class: binomial
    meaning: exact references
    examples: [She quoted chapter and verse.]

  - expression: chop and change
    type: semi-fixed
    class: binomial
    components: chop[V] and change[V]
    meaning: keep altering one's plans
    examples: [The managers chop and change.]

  - expression: crash and burn
    type: semi-fixed
    class: binomial
    components: crash[V] and burn[V]
    meaning: fail spectacularly
    examples: [Many new firms crash and burn.]

  - expression: cut and run
    type: semi-fixed
    class: binomial
    components: cut[V] and run[V]
    meaning: leave in haste to avoid trouble
    examples: [The investors may cut and run.]

  - expression: cut and thrust
    type: fixed
    class: binomial
    meaning: lively argument
    examples: [He enjoys the cut and thrust.]

  - expression: doom and gloom
    type: fixed
    class: binomial
    meaning: general pessimism
    examples: [The papers predict doom and gloom.]

  - expression: feast or famine
    type: fixed
    class: binomial
    meaning: either too much or too little
    examples: [This trade is feast or famine.]

  - expression: flesh and blood
    type: fixed
    class: binomial
    meaning: one's own family, or a real human
    examples: [He is my flesh and blood.]

  - expression: fun and games
    type: fixed
    class: binomial
    meaning: light amusement
    examples: [The children expected fun and games.]

  - expression: give and take
    type: fixed
    class: binomial
    meaning: mutual concession
    examples: [Marriage needs give and take.]

  - expression: hum and haw
    type: semi-fixed
    class: binomial
    components: hum[V] and haw[V]
    meaning: hesitate in speaking or deciding
    examples: [The officials hum and haw.]

  - expression: hustle and bustle
    type: fixed
    class: binomial
    components: hustle[N] and bustle[N]
    meaning: busy activity
    examples: [I love the hustle and bustle.]

  - expression: ins and outs
    type: fixed
    class: binomial
    meaning: the detailed facts
    examples: [She knows the ins and outs.]

  - expression: Jekyll and Hyde
    type: fixed
    class: binomial
    meaning: a person with two opposite characters
    examples: [Our boss is Jekyll and Hyde.]

  - expression: kiss and tell
    type: semi-fixed
    class: binomial
    components: kiss[V] and tell[V]
    meaning: reveal a love affair in public
    examples: [Gentlemen do not kiss and tell.]

  - expression: kith and kin
    type: fixed
    class: binomial
    meaning: friends and relatives
    examples: [She invited her kith and kin.]

  - expression: life and limb
    type: fixed
    class: binomial
    meaning: bodily safety
    examples: [The crew risked life and limb.]

  - expression: meat and potatoes
    type: fixed
    class: binomial
    meaning: the basic part
    examples: [Contracts are our meat and potatoes.]

  - expression: nooks and crannies
    type: fixed
    class: binomial
    meaning: small hidden places
    examples: [We searched the nooks and crannies.]

  - expression: nuts and bolts
    type: fixed
    class: binomial
    meaning: the practical details
    examples: [She explained the nuts and bolts.]

  - expression: odds and ends
    type: fixed
    class: binomial
    meaning: small assorted things
    examples: [The drawer holds odds and ends.]

  - expression: oil and water
    type: fixed
    class: binomial
    meaning: things that cannot mix
    examples: [The two partners are oil and water.]

  - expression: peace and quiet
    type: fixed
    class: binomial
    meaning: freedom from disturbance
    examples: [I want peace and quiet.]

  - expression: peaches and cream
    type: fixed
    class: binomial
    meaning: a state with no troubles
    examples: [Life is not peaches and cream.]

  - expression: pros and cons
    type: fixed
    class: binomial
    meaning: advantages and drawbacks
    examples: [We discussed the pros and cons.]

  - expression: rank and file
    type: fixed
    class: binomial
    meaning: the ordinary members
    examples: [The rank and file rejected the deal.]

  - expression: rhyme or reason
    type: fixed
    class: binomial
    meaning: any logic
    examples: [The rules lack rhyme or reason.]

  - expression: sink or swim
    type: semi-fixed
    class: binomial
    components: sink[V] or swim[V]
    meaning: succeed unaided or fail
    examples: [New teachers must sink or swim.]

  - expression: slap and tickle
    type: fixed
    class: binomial
    meaning: playful lovemaking
    examples: [They enjoy slap and tickle.]

  - expression: smoke and mirrors
    type: fixed
    class: binomial
    meaning: deceptive presentation
    examples: [The budget is smoke and mirrors.]

  - expression: song and dance
    type: fixed
    class: binomial
    meaning: needless fuss
    examples: [I hate all this song and dance.]

  - expression: sweetness and light
    type: fixed
    class: binomial
    meaning: pleasant harmony
    examples: [The meeting was sweetness and light.]

  - expression: swings and roundabouts
    type: fixed
    class: binomial
    meaning: gains and losses that balance
    examples: [It is swings and roundabouts.]

  - expression: town and gown
    type: fixed
    class: binomial
    meaning: a town's residents and its university
    examples: [The festival unites town and gown.]

  - expression: trial and error
    type: fixed
    class: binomial
    meaning: trying until something works
    examples: [We learned by trial and error.]

  - expression: ups and downs
    type: fixed
    class: binomial
    meaning: good and bad times
    examples: [Every marriage has ups and downs.]

  - expression: wait and see
    type: semi-fixed
    class: binomial
    components: wait[V] and see[V]
    meaning: be patient until things are clear
    examples: [We must wait and see.]

  - expression: wear and tear
    type: fixed
    class: binomial
    meaning: damage from ordinary use
    examples: [The policy excludes wear and tear.]
