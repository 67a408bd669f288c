# What English expressions look like, for ranking suspects. docs/mining.md describes the format.
format: 1

# A word may be in several classes. One that is in none is a `word`.
classes:
  particle: [ahead, along, apart, around, aside, away, back, down, forth, forward, off, out, over,
    round, together, up]
  preposition: [about, above, across, after, against, along, among, around, as, at, before, behind,
    below, beneath, beside, between, beyond, by, down, for, from, in, inside, into, near, off, on,
    onto, out, outside, over, past, per, through, under, up, upon, with, within, without]
  link: [of, to]
  conjunction: [and, or, nor, but]
  operator: [all, as, because, bit, else, even, ever, far, few, how, if, instead, least, less,
    little, longer, lot, many, more, most, much, no, not, once, only, other, rather, so, such, than,
    though, well, what, whether, why, yet]
  article: [a, an]
  determiner: [the, this, that, these, those, my, your, his, her, its, our, their]
  subject: [i, we, you, he, she, it, they, there, who, which]
  auxiliary: [am, is, are, was, were, be, been, has, had, does, did, will, would, can, could,
    should, must, may, might]
  number: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy,
    eighty, ninety, hundred, thousand, million]

# Classes of `word` that the language's dictionary knows, by its name for the category.
dictionary:
  verb: V

# Each shape that a phrase has multiplies its score.
shapes:
  verb particle: 3.5
  verb preposition/link: 1.6
  preposition word: 2.2
  preposition word link/preposition: 3
  preposition article/determiner word: 1.7
  preposition/operator link: 2.5
  word preposition/link/conjunction/article/determiner * word: 1.7
  operator preposition/operator/article: 2.5
  preposition/conjunction/article operator: 2.5
  # These are cut out of a longer phrase, or belong to a construction.
  determiner/subject/auxiliary *: 0.5
  "* article/determiner/subject/auxiliary/conjunction": 0.5
  number *: 0.5
  "* number": 0.5
