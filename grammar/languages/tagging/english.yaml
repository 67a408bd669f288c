# How `discover` and `mine` guess the tags and lemmas of plain English text.
# docs/discovery.md describes the format.
format: 1

# Each word is read as one of these. `like` names the states whose steps lead in and out of it.
states:
  noun: {tag: NOUN, fine: NN, features: Number=Sing}
  nouns: {tag: NOUN, fine: NNS, features: Number=Plur}
  name: {tag: PROPN, fine: NNP, features: Number=Sing}
  adjective: {tag: ADJ, fine: JJ}
  adverb: {tag: ADV, fine: RB}
  verb: {tag: VERB, fine: VB}
  verbs: {tag: VERB, fine: VBZ, features: VerbForm=Fin}
  past: {tag: VERB, fine: VBD, features: VerbForm=Fin}
  participle: {tag: VERB, fine: VBN, features: Tense=Past|VerbForm=Part}
  gerund: {tag: VERB, fine: VBG}
  be: {tag: AUX}
  have: {tag: AUX}
  modal: {tag: AUX, fine: MD}
  determiner: {tag: DET, fine: DT}
  possessor: {tag: PRON, fine: PRP$, features: Poss=Yes}
  subject: {tag: PRON, fine: PRP, features: Case=Nom|PronType=Prs}
  object: {tag: PRON, fine: PRP, features: Case=Acc|PronType=Prs}
  reflexive: {tag: PRON, fine: PRP, features: Reflex=Yes, like: [object, object]}
  pronoun: {tag: PRON}
  preposition: {tag: ADP, fine: IN}
  particle: {tag: ADP, fine: RP}
  subordinator: {tag: SCONJ, fine: IN}
  wh-adverb: {tag: ADV, fine: WRB, like: [subordinator, subordinator]}
  conjunction: {tag: CCONJ, fine: CC}
  to: {tag: PART, fine: TO}
  not: {tag: PART, fine: RB}
  genitive: {tag: PART, fine: POS, like: [conjunction, possessor]}
  number: {tag: NUM, fine: CD}
  interjection: {tag: INTJ, fine: UH}
  punctuation: {tag: PUNCT}
  symbol: {tag: SYM, like: [determiner, punctuation]}
  subject-be: {tag: PRON, like: [subject, be]}
  subject-have: {tag: PRON, like: [subject, have]}
  subject-modal: {tag: PRON, like: [subject, modal]}
  noun-genitive: {tag: NOUN, features: Poss=Yes, like: [noun, possessor]}

# Words that the dictionary is not asked about, with the weight of each state.
words:
  the a an every another each no: {determiner: 1}
  this these those some any all both either neither half: {determiner: 3, pronoun: 1}
  that: {subordinator: 5, pronoun: 4, determiner: 2}
  which what whatever whichever: {pronoun: 6, determiner: 1}
  my your our their its whose his thy: {possessor: 1}
  her: {possessor: 2, object: 1}
  i we he she they thou: {subject: 1}
  me us him them thee 'em: {object: 1}
  it you: {subject: 3, object: 1}
  myself yourself himself herself itself oneself ourselves yourselves themselves: {reflexive: 1}
  who whom whoever none yours ours theirs hers: {pronoun: 1}
  someone somebody something anyone anybody anything: {pronoun: 1}
  everyone everybody everything nobody nothing: {pronoun: 1}
  there: {pronoun: 1, adverb: 1}
  one: {number: 3, noun: 1, pronoun: 1}
  two three four five six seven eight nine ten eleven twelve fifteen twenty thirty: {number: 1}
  forty fifty sixty seventy eighty ninety hundred thousand million billion: {number: 1}
  am is are was were be been isn't aren't wasn't weren't ain't 'm 're: {be: 1}
  being: {be: 20, noun: 1}
  "'s": {be: 5, genitive: 6, have: 1}
  have: {have: 1, verb: 1}
  has: {have: 3, verbs: 2}
  had: {have: 2, past: 3, participle: 1}
  having: {have: 1, gerund: 5}
  haven't hasn't hadn't 've: {have: 1}
  do: {modal: 3, verb: 2}
  does: {modal: 4, verbs: 1}
  did: {modal: 2, past: 1}
  can will might must may: {modal: 100, noun: 1}
  could would should shall ought cannot 'll 'd: {modal: 1}
  can't won't don't doesn't didn't couldn't wouldn't shouldn't mustn't needn't: {modal: 1}
  i'm you're we're they're: {subject-be: 1}
  it's he's she's that's there's here's what's who's: {subject-be: 8, subject-have: 1}
  i've you've we've they've: {subject-have: 1}
  i'll you'll he'll she'll it'll we'll they'll let's: {subject-modal: 1}
  i'd you'd he'd she'd we'd they'd: {subject-modal: 2, subject-have: 1}
  not n't: {not: 1}
  to: {to: 3, preposition: 2}
  and or but nor &: {conjunction: 1}
  if because although unless whether while whereas whilst: {subordinator: 1}
  though once: {subordinator: 1, adverb: 2}
  when where why how whenever wherever: {wh-adverb: 1}
  of at from with for into onto upon among amongst amid during toward towards: {preposition: 1}
  against between beyond beside beneath despite except per via within without: {preposition: 1}
  than throughout under unlike versus vs: {preposition: 1}
  after until till since: {preposition: 2, subordinator: 1}
  as before: {preposition: 3, subordinator: 2, adverb: 1}
  about above below inside outside underneath: {preposition: 4, adverb: 1}
  near past: {preposition: 2, adjective: 1}
  like: {preposition: 3, verb: 3, subordinator: 1}
  in on by: {preposition: 30, particle: 1}
  over through across around along behind: {preposition: 4, particle: 1, adverb: 1}
  up out off down: {particle: 6, preposition: 2, adverb: 1}
  away apart aside forth together ahead forward: {particle: 1, adverb: 1}
  back: {particle: 4, adverb: 4, noun: 1, verb: 0.3}
  so very too also just only even still then now here never ever always often: {adverb: 1}
  already again however rather quite perhaps maybe almost soon ago yet instead: {adverb: 1}
  well: {adverb: 8, interjection: 1}
  more most less least much enough: {adjective: 1, adverb: 1}
  many few several other such same own last next first: {adjective: 10, adverb: 1}
  please: {interjection: 20, verb: 1}
  yes yeah oh hello hi hey okay ok wow: {interjection: 1}
  today tomorrow yesterday tonight: {noun: 1}

lemmas:
  be: [am, is, are, was, were, been, being, isn't, aren't, wasn't, weren't, "'m", "'re"]
  have: [has, had, having, haven't, hasn't, hadn't, "'ve"]
  do: [does, did, don't, doesn't, didn't]
  a: [an]
  not: [n't]

# The state for each form of the language's dictionary, with its weight.
forms:
  N: {singular: {noun: 6}, plural: {nouns: 6}}
  V:
    base: {verb: 5}
    third-singular: {verbs: 1.5}
    past: {past: 6}
    past-participle: {participle: 6, adjective: 0.5}
    present-participle: {gerund: 12, adjective: 0.5, noun: 1}
  A: {base: {adjective: 14}, comparative: {adjective: 14}, superlative: {adjective: 14}}
  ADV: {base: {adverb: 5}, comparative: {adverb: 3}, superlative: {adverb: 3}}

# For a word that the dictionary lacks, the first of these that is found in it.
shapes:
  '^[$€£%+=<>/@#|~^]+$': {symbol: 1}
  '^[\W_]+$': {punctuation: 1}
  '^\d+(st|nd|rd|th)$': {adjective: 1}
  '^\d': {number: 1}
  "'s$": {noun-genitive: 1}
  'ly$': {adverb: 1}
  'ing$': {gerund: 2, noun: 1, adjective: 1}
  'ed$': {participle: 2, past: 1, adjective: 2}
  '(ous|ive|able|ible|ful|less|ic|al|ish)$': {adjective: 4, noun: 1}
  '[^sui]s$': {nouns: 8, verbs: 1}
  '-': {adjective: 1, noun: 1}
  '': {noun: 8, adjective: 1, verb: 0.5}

# What a capital letter adds, to a word that the dictionary knows and to one that it lacks.
capitalised:
  known: {name: 8}
  unknown: {name: 100}

# Ten times the natural logarithm of how much likelier the column's state is after the row's.
# The columns are in the order of the rows. benchmarks/tagging.py counted them in UD English-EWT.
steps:
  edge:         -73 -10  -9   8  -4   4  -3  -5 -13 -11  -6 -16 -13   0   3   4  16 -35   8  -6 -45   8  -4 -21 -10   7  23 -11
  noun:         -12  -1   1 -18 -17  -5 -26   4  -3  -5  -4   3  -1  -1 -20 -27  -8 -28   1   9 -10   2   8   3 -26 -11 -19  10
  nouns:        -17 -22 -22 -27 -14   1  -5 -12  -2   0   0   5   4   3 -18 -24  -9 -26   7  10  -7   3  10   3 -24 -21 -13  10
  name:           1  -7  -8  13 -15 -10 -19   8   7 -18 -12   1   8  -3 -23 -37 -25 -34 -10  -2 -34 -11  10  -7 -29   6 -28   8
  adjective:    -27  11  13   1  -1 -13 -33 -25 -33 -18 -17 -27 -31 -30 -25 -25 -15 -34 -24   0 -26   2   2   7 -27  -8 -21   2
  adverb:       -27 -26 -22 -20   9   7   5   8   9  10   5  -3  -9  -3  -6  -9   0 -35  -4   2 -31   7  -2  -3  -9   0 -11   5
  verb:         -35 -12  -5 -10  -2   3 -26 -31 -58 -15  -5 -20 -37 -29  10  12  -3  22   6   4  20   9  -7  14 -24  -5 -13  -5
  verbs:        -36 -12  -8  -9   1   4 -34 -31 -39 -15  -7 -19 -18 -41  11   7  -5  16  10   4  15   9 -12  16  -7   0  -4  -2
  past:         -60 -15 -10  -4  -8   5 -34 -28 -21 -19   0 -18 -26 -22  10  13  -2  21   3   5  20   8  -9  15 -10  -1 -12  -5
  participle:   -25  -3  -1  -8  -4   3 -39 -23 -31 -29  -8 -12 -26 -18   1  -5 -17   2  -9  14  20   5  -2  12 -41  -9  -8   2
  gerund:       -48  -4   3  -7  -2   4 -38 -27 -46 -27 -13 -28 -25 -32   8  12 -14  14  -1   9  20   2  -7  15 -40  -5 -14  -5
  be:           -51 -21 -21 -17  11  14 -28 -47 -44  22  20 -17 -44 -37   6  -4 -11 -30  -6  -4 -40  -3 -26  -5  17  -2 -17 -17
  have:         -50 -57 -46 -28 -39  12 -32 -29 -26  35 -36  19 -27 -39 -33 -19  -9 -34 -21 -31 -22 -29 -44 -36  18 -28 -21 -30
  modal:        -51 -47 -26 -28 -34   6  21 -41 -49 -20 -37  15  12 -40 -23 -21   5 -47  -8 -35 -34 -25 -31 -23  34 -35 -33 -20
  determiner:   -75  14   8   3  14 -10 -29 -44 -30  -5 -10 -35 -33 -38 -19 -22 -33 -49 -20 -19 -48 -49 -40 -40 -40  -2 -47 -21
  possessor:    -45  16  13  -7  10 -18 -35 -13 -48  -9 -11 -28 -27 -50 -40 -36 -36 -45 -32 -31 -33 -40 -22 -36 -41  -3 -32 -19
  subject:      -59 -40 -32 -59 -26   3  14  14  23 -19 -12  19  22  24 -28 -34 -56 -39 -35 -33 -11 -28 -24 -24 -22 -48  -4 -26
  object:       -27 -23 -14 -25 -10   7   4 -13 -16  -6  -1  -9 -15 -10   1 -11 -10 -18  -6   7  22   9   5  12 -19 -11  -3   9
  pronoun:      -44 -32 -21 -10 -11   1   3  27  16 -11 -10  18  16  16 -10 -12   9 -45   2  -4  -4 -18 -13   0 -16 -25  -9  -4
  preposition:  -76   0   1   9   2 -13 -42 -44 -35 -17 -22 -39 -53 -65  16  16 -33  12   3 -15 -48 -21 -23 -46 -45   8 -23 -18
  particle:     -34 -10  -4 -15 -10   2 -43  -8 -21 -32   3 -18 -22 -34   7  13 -16 -19   3  11  -6  10   7   0 -14  -7 -16   4
  subordinator: -52 -20  -7  -1  -5  -6 -36 -15 -34  -9  21  -7 -11  -6   5   7  22  -9  11 -16 -35   3 -25  -5   0  -9  -9 -21
  conjunction:  -47  -2   2   3   4   6   5   4   9   0   4  -4   1   3   3   5  11 -17   5 -10 -39   1 -50  -9   2  -3  -1 -21
  to:           -59 -45 -39 -60 -60 -11  29 -28 -36 -47 -35   9  -1 -33 -63 -45 -57 -44 -47 -46 -32 -39 -32 -35 -29 -48 -31 -27
  not:          -53 -25 -25 -28   0  10  23 -21 -40  11  10   5   1 -43  -5 -11 -11 -19  -8 -13 -25 -11 -37   1 -34 -15 -25 -13
  number:        -9   4  14  -3  -6 -19 -35 -10 -16 -21 -21 -16 -15 -20  -7 -37 -24 -46 -10   0 -34 -13  -1 -21 -42  15 -22   9
  interjection:  -9 -24 -14  -9 -34  -2  19 -23 -31 -32 -30 -23 -21   0 -15 -10   3 -18   0 -20 -16 -15 -10 -31 -25  -7  20  12
  punctuation:   21  -8 -10   0  -7  -4 -13  -8 -10  -6  -2 -15 -11 -11  -7 -13   1 -33   2 -11 -20  -1   5 -19  -9   6   6  -9
