# Verbal idioms with a fixed object.
format: 1
entries:
  - expression: bite the bullet
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: accept something unpleasant and act
    examples: [We must bite the bullet.]

  - expression: bite the dust
    type: semi-fixed
    class: verb-object
    meaning: die or fail
    examples: [Another bank bit the dust.]

  - expression: blow one's top
    type: semi-fixed
    class: verb-object
    meaning: become very angry
    examples: [My father blew his top.]

  - expression: break someone's heart
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: make very sad
    examples: [The news broke my heart.]

  - expression: break the ice
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: ease the awkwardness of a first meeting
    examples: [A joke broke the ice.]

  - expression: bury the hatchet
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: end a quarrel
    examples: [The brothers finally buried the hatchet.]

  - expression: call the shots
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: make the decisions
    examples: [Her mother calls the shots.]

  - expression: change one's mind
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: reach a different opinion
    examples: [She changed her mind.]

  - expression: cut corners
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, extraction: no}
    meaning: save effort by working less well
    examples: [The builders cut corners.]

  - expression: face the music
    type: semi-fixed
    class: verb-object
    meaning: accept the results of one's acts
    examples: [Tomorrow he must face the music.]

  - expression: follow suit
    type: semi-fixed
    class: verb-object
    meaning: do as another has done
    examples: [The other banks followed suit.]

  - expression: foot the bill
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: pay the cost
    examples: [The company footed the bill.]

  - expression: hit the road
    type: semi-fixed
    class: verb-object
    meaning: start a journey
    examples: [We hit the road at dawn.]

  - expression: kick the bucket
    type: semi-fixed
    class: verb-object
    meaning: die
    examples: [The old farmer kicked the bucket.]

  - expression: lift a finger
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: make the least effort to help
    examples: [He did not lift a finger.]

  - expression: pull someone's leg
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: tease with a false story
    examples: [You are pulling my leg.]

  - expression: pull strings
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free}
    meaning: use private influence
    examples: [Her uncle pulled strings.]

  - expression: rock the boat
    type: semi-fixed
    class: verb-object
    meaning: disturb a settled situation
    examples: [Do not rock the boat.]

  - expression: shoot the breeze
    type: semi-fixed
    class: verb-object
    meaning: chat idly
    examples: [We were shooting the breeze.]

  - expression: spill the beans
    type: syntactically-flexible
    class: verb-object
    meaning: reveal a secret
    examples: ["Who spilled the beans?"]
