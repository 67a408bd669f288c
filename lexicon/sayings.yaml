# Proverbs and other whole sentences.
format: 1
entries:
  - expression: better late than never
    type: fixed
    class: saying
    meaning: a late act beats no act
    examples: [Better late than never.]

  - expression: blood is thicker than water
    type: fixed
    class: saying
    meaning: family ties are the strongest
    examples: [Blood is thicker than water.]

  - expression: it takes two to tango
    type: fixed
    class: saying
    meaning: both sides share the blame
    examples: [It takes two to tango.]

  - expression: let sleeping dogs lie
    type: fixed
    class: saying
    meaning: do not stir up old trouble
    examples: [Let sleeping dogs lie.]
