# Verbal idioms whose remaining words are frozen and have no simple structure.
format: 1
entries:
  - expression: beg to differ
    type: semi-fixed
    class: verb-phrase
    meaning: politely disagree
    examples: [I beg to differ.]

  - expression: bite off more than {I/you/he/she/we/they} can/could chew
    type: semi-fixed
    class: verb-phrase
    meaning: attempt too much
    examples: [He bit off more than he could chew.]

  - expression: call in sick
    type: semi-fixed
    class: verb-phrase
    meaning: report that one is too ill to work
    examples: [Two drivers called in sick.]

  - expression: come up smelling of roses
    type: semi-fixed
    class: verb-phrase
    meaning: emerge with one's name unharmed
    examples: [The mayor came up smelling of roses.]

  - expression: get cracking
    type: semi-fixed
    class: verb-phrase
    meaning: start working quickly
    examples: [We must get cracking.]

  - expression: get stuck in
    type: semi-fixed
    class: verb-phrase
    meaning: start with energy
    examples: [The volunteers soon got stuck in.]

  - expression: give someone what for
    type: semi-fixed
    class: verb-phrase
    meaning: scold or punish hard
    examples: [My mother gave him what for.]

  - expression: go above and beyond
    type: semi-fixed
    class: verb-phrase
    meaning: do more than duty requires
    examples: [The staff went above and beyond.]

  - expression: go begging
    type: semi-fixed
    class: verb-phrase
    meaning: be unwanted or unused
    examples: [Several good seats went begging.]

  - expression: have one's work cut out
    type: semi-fixed
    class: verb-phrase
    meaning: face a hard task
    examples: [The new coach has her work cut out.]

  - expression: have to do with something
    type: semi-fixed
    class: verb-phrase
    meaning: concern or be connected with
    examples: [The delay has to do with money.]

  - expression: laugh all the way to the bank
    type: semi-fixed
    class: verb-phrase
    meaning: profit easily despite scorn
    examples: [The owners are laughing all the way to the bank.]

  - expression: leave much to be desired
    type: semi-fixed
    class: verb-phrase
    meaning: be unsatisfactory
    examples: [The service leaves much to be desired.]

  - expression: leave well (enough) alone
    type: semi-fixed
    class: verb-phrase
    meaning: not interfere with what works
    examples: [You should leave well alone.]

  - expression: let go of something
    type: semi-fixed
    class: verb-phrase
    meaning: release
    examples: [She let go of the rope.]

  - expression: let oneself go
    type: semi-fixed
    class: verb-phrase
    meaning: stop restraining or caring for oneself
    examples: [He let himself go.]

  - expression: let someone know
    type: semi-fixed
    class: verb-phrase
    meaning: inform
    examples: [The garage will let you know.]

  - expression: make do
    type: semi-fixed
    class: verb-phrase
    meaning: manage with what there is
    examples: [We must make do.]

  - expression: make ends meet
    type: semi-fixed
    class: verb-phrase
    meaning: earn just enough to live
    examples: [Many families cannot make ends meet.]

  - expression: make someone's blood boil
    type: semi-fixed
    class: verb-phrase
    meaning: make furious
    examples: [Such cruelty makes my blood boil.]

  - expression: play hard to get
    type: semi-fixed
    class: verb-phrase
    meaning: pretend not to be interested
    examples: [The buyer is playing hard to get.]

  - expression: rob Peter to pay Paul
    type: semi-fixed
    class: verb-phrase
    meaning: meet one debt by creating another
    examples: [We are robbing Peter to pay Paul.]

  - expression: tell it like it is
    type: semi-fixed
    class: verb-phrase
    meaning: speak without softening the facts
    examples: [Our doctor tells it like it is.]

  - expression: use a sledgehammer to crack a nut
    type: semi-fixed
    class: verb-phrase
    meaning: use far more force than is needed
    examples: [The council used a sledgehammer to crack a nut.]
