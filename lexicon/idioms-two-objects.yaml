# Verbal idioms with two objects.
format: 1
entries:
  - expression: call a spade a spade
    type: semi-fixed
    class: verb-two-objects
    meaning: speak plainly
    examples: [My father calls a spade a spade.]

  - expression: call it a day
    type: semi-fixed
    class: verb-two-objects
    meaning: stop working
    examples: [We called it a day.]

  - expression: call it quits
    type: semi-fixed
    class: verb-two-objects
    meaning: agree to stop
    examples: [The couple called it quits.]

  - expression: call someone names
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {determiner: free, extraction: no}
    meaning: insult
    examples: [The other children called him names.]

  - expression: cut someone some slack
    type: semi-fixed
    class: verb-two-objects
    meaning: judge less strictly
    examples: [Cut her some slack.]

  - expression: do someone a favour/favor
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {number: either, determiner: free}
    meaning: help with a kind act
    examples: [She did me a favour.]

  - expression: do someone good
    type: semi-fixed
    class: verb-two-objects
    parameters: {determiner: free, countability: mass}
    meaning: benefit
    examples: [A holiday will do you good.]

  - expression: drop someone a line
    type: semi-fixed
    class: verb-two-objects
    parameters: {modifier: optional}
    meaning: write a short message to
    examples: [Drop me a line.]

  - expression: give someone a bloody nose
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: inflict a sharp defeat on
    examples: [The voters gave the government a bloody nose.]

  - expression: give someone a break
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: be less strict with
    examples: [Give me a break.]

  - expression: give someone a call/ring
    type: semi-fixed
    class: verb-two-objects
    parameters: {modifier: optional}
    meaning: telephone
    examples: [I will give you a call.]

  - expression: give someone a chance
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {number: either, determiner: free}
    meaning: allow an opportunity
    examples: [They gave him a chance.]

  - expression: give someone a hand
    type: semi-fixed
    class: verb-two-objects
    meaning: help
    examples: ["Can you give me a hand?"]

  - expression: give someone a hard time
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: treat harshly or tease
    examples: [The class gave the teacher a hard time.]

  - expression: give someone a lift/ride
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {number: either, determiner: free, extraction: no}
    meaning: take along in one's car
    examples: [She gave me a lift.]

  - expression: give someone a piece of one's mind
    type: semi-fixed
    class: verb-two-objects
    meaning: scold frankly
    examples: [She gave the driver a piece of her mind.]

  - expression: give someone grief
    type: semi-fixed
    class: verb-two-objects
    parameters: {determiner: free, modifier: optional, countability: mass}
    meaning: criticise or trouble
    examples: [My boss gave me grief.]

  - expression: give someone pause
    type: semi-fixed
    class: verb-two-objects
    parameters: {determiner: free, modifier: optional, countability: mass}
    meaning: make hesitate
    examples: [The price gave me pause.]

  - expression: give someone the benefit of the doubt
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: trust despite uncertainty
    examples: [We gave him the benefit of the doubt.]

  - expression: give someone the boot/sack
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: dismiss
    examples: [The owner gave him the boot.]

  - expression: give someone the cold shoulder
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: ignore on purpose
    examples: [She gave me the cold shoulder.]

  - expression: give someone the creeps
    type: semi-fixed
    class: verb-two-objects
    meaning: make uneasy
    examples: [That house gives me the creeps.]

  - expression: give someone the eye
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {extraction: no}
    meaning: look at with desire
    examples: [A stranger was giving her the eye.]

  - expression: give someone the runaround
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: keep evading with excuses
    examples: [The insurers gave us the runaround.]

  - expression: give someone the slip
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: escape from
    examples: [The thief gave the police the slip.]

  - expression: give something a miss
    type: semi-fixed
    class: verb-two-objects
    meaning: choose not to do or attend
    examples: [We gave the party a miss.]

  - expression: give something a try
    type: semi-fixed
    class: verb-two-objects
    parameters: {modifier: optional}
    meaning: test by doing or using
    examples: [We gave the new cafe a try.]

  - expression: give something a whirl/shot/go
    type: semi-fixed
    class: verb-two-objects
    meaning: try
    examples: [I will give the recipe a whirl.]

  - expression: give something a wide berth
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: stay well away from
    examples: [We gave the bull a wide berth.]

  - expression: give something the thumbs up
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: approve
    examples: [The board gave the plan the thumbs up.]

  - expression: have it both ways
    type: semi-fixed
    class: verb-two-objects
    meaning: enjoy two incompatible advantages
    examples: [You cannot have it both ways.]

  - expression: keep someone company
    type: semi-fixed
    class: verb-two-objects
    meaning: stay with so as to prevent loneliness
    examples: [The dog keeps him company.]

  - expression: pay someone a visit
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {number: either, determiner: free, extraction: no}
    meaning: go to see
    examples: [We paid our aunt a visit.]

  - expression: read someone the riot act
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: warn severely
    examples: [The coach read us the riot act.]

  - expression: rub someone the wrong way
    type: semi-fixed
    class: verb-two-objects
    meaning: irritate without meaning to
    examples: [His jokes rub me the wrong way.]

  - expression: show someone the door
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: tell to leave
    examples: [The owner showed him the door.]

  - expression: show someone the ropes
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: explain a job to
    examples: [An older nurse showed me the ropes.]

  - expression: teach someone a lesson
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {extraction: no}
    meaning: punish so as to warn
    examples: [The defeat taught us a lesson.]
