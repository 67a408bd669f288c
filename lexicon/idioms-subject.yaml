# Idioms with a fixed subject.
format: 1
entries:
  - expression: all hell breaks loose
    type: semi-fixed
    class: subject-verb
    meaning: chaos begins
    examples: [Suddenly all hell broke loose.]

  - expression: the dust settles
    type: semi-fixed
    class: subject-verb
    meaning: things become calm again
    examples: [We waited until the dust settled.]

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
