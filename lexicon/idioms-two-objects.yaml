# Verbal idioms with two objects.
format: 1
entries:
  - expression: give someone the cold shoulder
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: ignore on purpose
    examples: [She gave me the cold shoulder.]

  - expression: give something a miss
    type: semi-fixed
    class: verb-two-objects
    meaning: choose not to do or attend
    examples: [We gave the party a miss.]

  - expression: show someone the door
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {modifier: none, extraction: no}
    meaning: tell to leave
    examples: [The owner showed him the door.]

  - expression: teach someone a lesson
    type: syntactically-flexible
    class: verb-two-objects
    parameters: {extraction: no}
    meaning: punish so as to warn
    examples: [The defeat taught us a lesson.]
