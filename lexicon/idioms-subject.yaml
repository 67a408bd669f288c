# Idioms with a fixed subject.
format: 1
entries:
  - expression: a little bird tells someone
    type: semi-fixed
    class: subject-verb
    meaning: an unnamed source informs
    examples: [A little bird told me.]

  - expression: alarm bells ring
    type: semi-fixed
    class: subject-verb
    meaning: people sense danger
    examples: [Alarm bells rang in London.]

  - expression: all bets are off
    type: semi-fixed
    class: subject-verb
    meaning: nothing can now be predicted
    examples: [Now all bets are off.]

  - expression: all hell breaks loose
    type: semi-fixed
    class: subject-verb
    meaning: chaos begins
    examples: [Suddenly all hell broke loose.]

  - expression: heads roll
    type: semi-fixed
    class: subject-verb
    meaning: people are dismissed for a failure
    examples: [Heads will roll.]

  - expression: money talks
    type: semi-fixed
    class: subject-verb
    meaning: wealth brings influence
    examples: [In this city money talks.]

  - expression: push comes to shove
    type: semi-fixed
    class: subject-verb
    meaning: the moment for action arrives
    examples: [I will help if push comes to shove.]

  - expression: someone's blood boils
    type: semi-fixed
    class: subject-verb
    meaning: that person is furious
    examples: [His blood boiled.]

  - expression: someone's days are numbered
    type: semi-fixed
    class: subject-verb
    components: someone's days are[V] numbered[A]
    meaning: that person will not last long
    examples: [His days are numbered.]

  - expression: someone's ears burn
    type: semi-fixed
    class: subject-verb
    meaning: that person senses being talked about
    examples: [My ears are burning.]

  - expression: someone's face falls
    type: semi-fixed
    class: subject-verb
    meaning: that person looks disappointed
    examples: [The boy's face fell.]

  - expression: someone's heart sinks
    type: semi-fixed
    class: subject-verb
    meaning: that person feels sudden dismay
    examples: [My heart sank.]

  - expression: someone's jaw drops
    type: semi-fixed
    class: subject-verb
    meaning: that person is amazed
    examples: [Her jaw dropped.]

  - expression: sparks fly
    type: semi-fixed
    class: subject-verb
    meaning: there is a heated argument
    examples: [Sparks flew at the meeting.]

  - expression: the ball is in someone's court
    type: semi-fixed
    class: subject-verb
    meaning: it is that person's turn to act
    examples: [The ball is in your court.]

  - expression: the boot/shoe is on the other foot
    type: semi-fixed
    class: subject-verb
    meaning: the positions are reversed
    examples: [Now the boot is on the other foot.]

  - expression: the bubble bursts
    type: semi-fixed
    class: subject-verb
    meaning: a boom suddenly ends
    examples: [Then the bubble burst.]

  - expression: the buck stops here
    type: semi-fixed
    class: subject-verb
    meaning: responsibility is accepted here
    examples: [In this office the buck stops here.]

  - expression: the chips are down
    type: semi-fixed
    class: subject-verb
    meaning: the situation is critical
    examples: [She stays calm when the chips are down.]

  - expression: the coast is clear
    type: semi-fixed
    class: subject-verb
    meaning: nobody is there to see or hinder
    examples: [The coast was clear.]

  - expression: the dust settles
    type: semi-fixed
    class: subject-verb
    meaning: things become calm again
    examples: [We waited until the dust settled.]

  - expression: the heavens open
    type: semi-fixed
    class: subject-verb
    meaning: it starts to rain hard
    examples: [Suddenly the heavens opened.]

  - expression: the jury is out
    type: semi-fixed
    class: subject-verb
    meaning: the matter is not yet decided
    examples: [The jury is still out.]

  - expression: the penny drops
    type: semi-fixed
    class: subject-verb
    meaning: someone finally understands
    examples: [Then the penny dropped.]

  - expression: the plot thickens
    type: semi-fixed
    class: subject-verb
    meaning: the matter grows more puzzling
    examples: [Now the plot thickens.]

  - expression: the shit hits the fan
    type: semi-fixed
    class: subject-verb
    meaning: serious trouble begins (vulgar)
    examples: [Then the shit hit the fan.]

  - expression: the tide turns
    type: semi-fixed
    class: subject-verb
    meaning: the trend reverses
    examples: [The tide is turning.]

  - expression: the wheels come off
    type: semi-fixed
    class: subject-verb
    meaning: things go badly wrong
    examples: [In the second half the wheels came off.]

  - expression: the writing is on the wall
    type: semi-fixed
    class: subject-verb
    meaning: failure can be foreseen
    examples: [The writing was on the wall.]

  - expression: time flies
    type: semi-fixed
    class: subject-verb
    meaning: time passes quickly
    examples: [Time flies.]

  - expression: tongues wag
    type: semi-fixed
    class: subject-verb
    meaning: people gossip
    examples: [Tongues are wagging in the village.]
