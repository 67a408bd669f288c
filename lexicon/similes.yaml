# Stock comparisons with an adjective.
format: 1
entries:
  - expression: cool as a cucumber
    type: semi-fixed
    class: simile
    meaning: very calm
    examples: [The pilot was as cool as a cucumber.]

  - expression: fit as a fiddle
    type: semi-fixed
    class: simile
    meaning: in very good health
    examples: [My grandfather is fit as a fiddle.]

  - expression: hard as nails
    type: semi-fixed
    class: simile
    meaning: without pity or weakness
    examples: [Their coach is hard as nails.]

  - expression: old as the hills
    type: semi-fixed
    class: simile
    meaning: very old
    examples: [That joke is as old as the hills.]
