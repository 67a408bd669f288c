# Where the words of an English expression may stand in a sentence, for `identify` and for the
# spaCy patterns. docs/identify.md describes the format.
format: 1

clitics: ["n't", "'s", "'re", "'ve", "'m", "'ll", "'d"]

equivalents:
  a: [an]
  an: [a]
  not: ["n't"]
  "n't": [not]
  "'s": ["'"]
  is: ["'s"]
  be: [am, are, "'m", "'re"]
  have: ["'ve"]
  and: ["&"]

# Categories whose words a use may lack.
omissible: [DET]
# Classes whose head a use may lack: `puts you in the clear`.
omissible-heads: [copular]

# The tags that a word may have in untagged text, where the language file would mislead.
tags:
  PRON: [i, you, he, she, it, we, they, me, him, her, us, them, my, your, his, its, our, their,
         mine, yours, hers, ours, theirs, myself, yourself, himself, herself, itself, oneself,
         ourselves, yourselves, themselves, this, that, these, those, who, whom, whose, what, which,
         whatever, whoever, someone, somebody, something, anyone, anybody, anything, everyone,
         everybody, everything, nobody, nothing, none, all, some, any, both, there]
  DET: [this, that, these, those, what, which, whatever, all, some, any, both, such]
  AUX: [be, am, is, are, was, were, been, being, have, has, had, having, do, does, did, will, would,
        shall, should, can, could, may, might, must, ca, wo, "'s", "'re", "'ve", "'m", "'ll", "'d"]
  VERB: [have, has, had, having, do, does, did, like]
  PART: [not, "n't", nt, to, "'s", "'"]
  ADP: [to, like, past, round, as, since, until]
  SCONJ: [that, if, whether, because, although, though, while, unless, as, since, until]
  ADV: [when, where, why, how, there, here, then, now, so, too, very, also, just, never, ever, still,
        even, well, only, again, away, back, home, once, more, most]
  ADJ: [past, round, more, most, many, few, several, other, own, only]
  NOUN: [back, home, past, round, one]
  NUM: [one]
  PUNCT: ["'"]
unknown-tags: [NOUN, ADJ]

agreement:
  i: [my, myself]
  we: [our, ourselves]
  he: [his, himself]
  she: [her, herself]
  they: [their, themselves, themself]

# In a tree, a word with one of these relations is joined to the rest through its head.
linking-relations: [case, mark, xcomp, conj, cop]

# Rules whose choices spaCy gets as separate patterns, since one wide gap would match too much.
kept-apart: [licensing, slot-fronted, relative, be-chain]

word-classes:
  anything: {}
  boundary: {tags: [EDGE, PUNCT, CCONJ, SCONJ]}
  hyphen: {tags: [PUNCT, SYM], words: ["-"], own: yes}
  dash: {tags: [PUNCT, SYM], words: ["-"]}
  quote: {tags: [PUNCT], words: ['"', "'", “, ”]}
  comma: {tags: [PUNCT], words: [","]}
  capitalised: {capitalised: yes}

  noun: {tags: [NOUN, PROPN, NUM]}
  common-noun: {tags: [NOUN, PROPN]}
  adjective: {tags: [ADJ]}
  ordinal-or-number: {tags: [NUM]}
  premodifier: {tags: [ADJ, NOUN, PROPN, NUM]}
  participial: {tags: [VERB], fine-tags: [VBN, VBG, past-participle, present-participle]}
  determiner:
    tags: [DET, PRON, ADJ, NUM]
    words: [a, an, the, this, that, these, those, no, some, any, every, each, all, both, either,
            neither, another, such, my, your, his, her, its, our, their, many, much, more, few,
            several, enough, one, two, three, four, five, ten]
  possessive: {tags: [PRON, DET], words: [my, your, his, her, its, our, their, whose]}
  bound-possessive: {tags: [PRON, DET], words: [my, your, his, her, its, our, their], bound: yes}
  genitive: {tags: [PART], words: ["'s", "'"]}
  of: {tags: [ADP], words: [of]}
  to: {tags: [PART, ADP], words: [to]}
  coordinator: {tags: [CCONJ]}
  pronoun: {tags: [PRON], except: [my, your, its, our, their]}
  object-pronoun:
    tags: [PRON]
    except: [i, he, she, we, they, my, your, its, our, their, who, which, what, there]
  weak-pronoun: {words: [it, me, you, him, us, them]}
  reflexive:
    tags: [PRON]
    words: [myself, yourself, himself, herself, itself, oneself, ourselves, yourselves, themselves,
            themself]
    own: yes
    bound: yes
  question-word: {tags: [PRON, DET, ADV], words: [what, which, who, whom, whose, whatever, how]}
  relativiser: {tags: [PRON, SCONJ, DET], words: [that, which, who, whom]}

  # What an object can start with, and what a clause or gerund in its place can.
  object-start:
    tags: [DET, PRON, NOUN, PROPN, NUM]
    except: [i, he, she, we, they, there, back, home, today, tomorrow, yesterday, tonight, last,
             next, early, late, first, right]
  complement-start: {tags: [DET, PRON, NOUN, PROPN, NUM, ADJ, SYM, X], except: [i, he, she, we, they]}
  clause-start: {tags: [SCONJ, ADV], words: [that, whether, how, why, where, when, here, very]}
  gerund: {tags: [VERB, AUX], fine-tags: [VBG, present-participle]}
  untagged-gerund: {fine-tags: [present-participle], tagged: no}

  adverb: {tags: [ADV, PART], except: [to, "'s", "'", back, home, away, when, where, why, how]}
  intensifier: {tags: [ADV], words: [very, too, so, quite, rather, really, pretty]}
  right: {tags: [ADV, ADJ], words: [right, straight]}
  auxiliary: {tags: [AUX]}
  before-verb: {tags: [AUX, ADV, PART], except: [to]}
  passive-auxiliary:
    tags: [AUX, VERB]
    words: [be, am, is, are, was, were, been, being, "'s", "'re", "'m", get, gets, got, gotten,
            getting]
  copula: {tags: [AUX, VERB], words: [be, is, are, was, were, been, being, "'s", "'re"]}
  raising:
    tags: [VERB, ADJ, AUX]
    words: [seem, seems, seemed, appear, appears, appeared, continue, continues, continued, began,
            need, needs, needed, ought, going, likely, said, expected, thought, about, bound]
  verb: {tags: [VERB, AUX], sure: yes}
  licenser:
    words: [not, "n't", no, never, nobody, none, nothing, neither, nor, without, hardly, barely,
            scarcely, rarely, seldom, few, if, whether, unless, cannot, nowhere, only, who, why,
            refuse, refuses, refused, doubt, doubts, doubted, fail, fails, failed, unable, before]

  # Evidence that a spelling is not the word that the expression needs.
  non-verb: {tags: [NOUN, PROPN, ADJ, ADV, ADP, DET, PRON, SCONJ, INTJ], tagged: yes}
  tagged-auxiliary: {tags: [AUX], tagged: yes, words: [do, does, did, have, has, had, "'ve"]}
  non-noun: {tags: [VERB, AUX], fine-tags: [VB, VBD, VBP, VBZ, MD, third-singular], tagged: yes}
  non-preposition: {tags: [PART, VERB, NOUN, ADJ], tagged: yes}
  before-noun:
    words: [a, an, the, my, your, his, its, our, their, every, of, at, with, from, by, for, in, on]
    tagged: no
  plain-adjective: {tags: [ADJ], sure: yes, tagged: no, except: [many, few, several, other]}
  plain-noun:
    tags: [NOUN]
    sure: yes
    parsed: no
    except: [today, tomorrow, yesterday, tonight]
  usual-preposition: {words: [in, on, over, by, about, through, around, across, along, to, under]}

  # What only a tagged or parsed corpus shows.
  tagged-particle: {fine-tags: [RP]}
  tagged-participle: {tags: [VERB], fine-tags: [VBN], tagged: yes}
  in-tree: {parsed: yes}
  marker: {relations: [case, mark]}
  particle-in-tree: {relations: ["compound:prt"]}
  prenominal: {relations: [compound, amod]}
  subject: {relations: [nsubj]}
  has-object: {governs: [obj, ccomp]}
  has-passive: {governs: ["aux:pass", "nsubj:pass"]}
  has-relative: {governs: ["acl:relcl"]}

rules:
  expression:
    - polarity (verbal | non-verbal)
    - "{class=copular} {polarity=negative} $hd:inflected adverb? licenser adverb? complements filled"
  as-written: $*
  polarity:
    - "{!polarity}"
    - <polarity=none>
    - "{polarity=negative} licensing anything{0,12}"
  licensing: licenser | &<boundary auxiliary

  word:
    - "[=word] [=capitalised] &capitalised =written"
    - "[=word] [!=capitalised] =written"
    - "[=slot] [=last]"
    - "[=slot] [!=last] noun-phrase"
    - "[=possessor] possessor"
    - "[=bound-possessor] (bound-possessive | pronoun genitive | ordinal-or-number genitive)"
    - "[=reflexive] reflexive"
  joint: (hyphen | quote)?
  inflected: =any
  V: =any
  verb-word: "!non-verb !tagged-auxiliary ((&verb | !<before-noun !<plain-adjective) =any | =present-participle)"
  participle: "!non-verb =past-participle"
  PRT: "!marker $*"

  # Phrases that the sentence supplies.
  possessor: possessive | (determiner? premodifier{0,2} noun | pronoun) genitive
  nominal:
    - determiner{0,2} (intensifier? premodifier (genitive | dash)?){0,3} noun
    - determiner (adverb dash?)? participial premodifier? noun
    - determiner premodifier? untagged-gerund
  noun-phrase:
    - object-pronoun determiner?
    - nominal ((of | coordinator) (nominal | object-pronoun))?
    - determiner of (nominal | object-pronoun)
    - in-tree{1,10}
  subject-phrase: pronoun | nominal
  verb-prefix: before-verb{0,3} (raising to before-verb{0,2})?
  complement: quote? (complement-start | clause-start | gerund | intensifier)

  # The expression's own phrases. The parameters are about the part that the class calls `noun`.
  PP: $hd:preposition $obj
  preposition: "[=P] !non-preposition !particle-in-tree $* | [!=P] $*"
  NP:
    - "[=slot] [=last]"
    - "[=slot] [!=last] noun-phrase"
    - "[!=slot] [!=noun] $*"
    - "[=noun] own-determiner own-nominal"
  own-determiner:
    - "[det=possessor|bound-possessor] $det"
    - "[!det=possessor|bound-possessor] {!determiner=free} ($det | [!det] !<determiner)"
    - "[!det=possessor|bound-possessor] <determiner=free> (determiner{0,2} | possessor)"
  own-nominal: modifiers $mod? joint $hd:noun-word (after-noun | [!post] [!conj] [!tail] noun-ends)
  after-noun: ([post] | [conj] | [tail]) $post? $conj? $conjunct? $tail?
  noun-ends: "!<prenominal !plain-noun"
  noun-word:
    - "!non-noun <number=singular|either> =singular"
    - "!non-noun <number=plural|either> =plural"
    - "{!number} word"
  modifiers:
    - "{!modifier}"
    - <modifier=none|optional>
    - <modifier=obligatory|optional> (modifier (comma | coordinator | dash)?){0,2} modifier
  modifier:
    - ({!modifier-kind} | <modifier-kind=adjective|either>) intensifier? (adjective | participial)
    - ({!modifier-kind} | <modifier-kind=noun|either>) common-noun

  # ---- Expressions with a verb ----
  verbal:
    - "[hd=V] [subj] $subj verb-prefix $hd:verb-word (&<copula adverb{1,2})? complements filled"
    - "[hd=V] [!subj] (active | passive | fronted-noun | fronted-slot)"
  active:
    - "{!class=copular} !has-passive intransitive $hd:verb-word complements filled"
    - "{class=copular} $hd:inflected subject-phrase? adverb{0,2} complements filled"
    - "{class=copular} {!size=1|2|3} complements filled"
  intransitive: "[obj] | [comp] | [!obj] [!prt] | [!obj] !has-object"
  complements:
    - "[!obj] particle others particle-ends"
    - "[obj] split-order quote? $obj $obj2? particle others split-ends"
    - "[obj=slot] [!=ends-P-SLOT] [!comp] joined-order particle others !weak-pronoun complement"
    - "[obj=slot] [prt] [pp] joined-order particle !weak-pronoun noun-phrase others"
    - "[obj=word] [prt] {order} joined-order particle $obj others"
  split-order:
    - "{!order} | [obj=reflexive] | [obj=word] [!prt] | [!prt] [!ap] [pp.obj=slot]"
    - <order=split|either>
  joined-order: "{order} <order=joined|either> | {!order} [prt] [pp]"
  particle: "[!prt] | right? $prt"
  others: adjectival $tail? prepositional $pp2? $comp?
  adjectival: "[!ap] | adverb{0,2} $ap"
  prepositional:
    - "[!pp]"
    - $pp
    - "[pp.obj=word] adverb{1,2} $pp"
    - "[pp.obj=slot] ({!preposition} | <preposition=mobile>) adverb{1,2} $pp"
    - "[pp.obj=slot] [obj=word] in-tree{1,6} $pp"
  particle-ends: "[!prt] | [pp] | [pp2] | [comp] | &<in-tree | !object-start"
  split-ends:
    - "[pp] | [comp] | [!prt] [!ap]"
    - "[prt] (&<in-tree | &<tagged-particle | !<usual-preposition | !complement-start)"
    - "[ap] !<prenominal !plain-noun"

  # A last slot after a preposition is filled in place, or the preposition is left stranded.
  filled: "[=ends-P-SLOT] complement | [!=ends-P-SLOT]"
  stranded: "[=ends-P-SLOT] (!object-start | !<marker &<in-tree)"

  passive:
    - "[obj=word] <passive=yes> $obj be-chain $hd:participle $obj2? particle others filled"
    - "[obj=word] <passive=yes> $obj reduced-passive $obj2? particle others filled"
    - "[obj=slot] <passive=yes> slot-passive $obj2? particle others split-ends filled"
    - "[!obj=slot] second-passive slot-passive complements stranded"
  second-passive: "{!prepositional-passive} <passive=yes> | <prepositional-passive=yes>"
  be-chain:
    - (comma? relativiser)? (to | verb-prefix) passive-auxiliary adverb{0,2}
    - in-tree{1,12} &has-passive
  reduced-passive: adverb? $hd:participle !object-start
  slot-passive:
    - passive-auxiliary adverb{0,2} $hd:participle
    - "&<boundary passive-auxiliary subject-phrase adverb? $hd:participle"
    - common-noun &tagged-participle $hd:participle
    - "&has-passive $hd:participle"

  fronted-noun:
    - "[obj=word] <extraction=yes> $obj:questioned inverted without-object"
    - "[obj=word] <extraction=yes> $obj relative without-object"
    - "[obj=word] <extraction=yes> &<boundary $obj comma inverted without-object"
    - "[obj=word] <extraction=yes> $obj &<has-relative in-tree{1,10} without-object"
    - "[obj2=word] <extraction=yes> $obj2 (relative | comma inverted) $hd:verb-word $obj"
    - "[obj2=word] <extraction=yes> $obj2:questioned inverted $hd:verb-word $obj"
  questioned: "[=noun] <determiner=free> question-word determiner? own-nominal"
  inverted: auxiliary? subject-phrase verb-prefix (verb to)?
  relative: (comma? relativiser subject-phrase | pronoun) verb-prefix | to
  without-object: "!has-object $hd:verb-word $obj2? particle others (filled | stranded) object-gone"
  object-gone: "[obj2] | [=ends-P-SLOT] | &<in-tree | !determiner !object-pronoun !plain-noun"

  fronted-slot:
    - "[obj=slot] slot-extraction slot-fronted $hd:verb-word $obj2? particle others filled object-gone"
    - slot-extraction slot-fronted $hd:verb-word complements stranded
    - >-
      [pp.obj=slot] ({!preposition} [noun] | <preposition=mobile>) $pp.hd question-word nominal?
      inverted $hd:verb-word $obj? particle adjectival
  slot-extraction: "[noun] | [!noun] <extraction=yes>"
  slot-fronted:
    - question-word nominal? inverted
    - (common-noun | object-pronoun) relative
    - adjective to

  # ---- The rest ----
  non-verbal:
    - "{class=compound-noun} compound"
    - "{class=team-name} ($det)? $mod? joint $hd"
    - "{class=adjective-noun} $mod:gradable joint inner-adjective $hd:noun-word"
    - "{class=adjective-noun} <use=either> $hd:noun-word predicative $mod:gradable"
    - "{class=bare-pp} $hd:preposition joint $obj:bare filled"
    - "{class=binomial} $first:conjunct joint $conj joint $second:conjunct"
    - "{class=simile} ($as1)? $hd joint $as joint $obj"
    - "{class=adverb} adverb-position"
    - "{class=adjective} adjective-use"
    - >-
      [!hd=V] {!class=compound-noun|team-name|adjective-noun|bare-pp|binomial|simile}
      {!class=adverb|adjective} $*
  compound: compound-determiner (!<intensifier | !adjective) $mod? joint $hd:compound-head joint $post?
  compound-determiner: "[!det] | {determiner=free} | {!determiner=free} $det | <determiner=free>"
  compound-head:
    - "[=capitalised] &capitalised noun-word | [!=capitalised] noun-word"
    - "{type=fixed} word"
  predicative: before-verb{0,2} copula adverb{0,2}
  gradable: "{type=institutionalised} =any | word"
  inner-adjective: "{!type=institutionalised} | {type=institutionalised} adjective{0,2}"
  bare: "[=noun] $det? own-nominal | [!=noun] $*"
  conjunct: "{!type=fixed} [=V] =any | $*"
  adverb-position:
    - ({!position} | <position=initial|any>) &<boundary adverb-words
    - ({!position} | <position=medial|any>) !<boundary adverb-words !boundary
    - ({!position} | <position=final|any>) !<boundary adverb-words !verb
    - <position=final|any> &<comma adverb-words &boundary
  adjective-use:
    - ({!use} | <use=predicative|either>) $* noun-ends
    - ({!use} | <use=attributive|either>) $* (&premodifier | &<prenominal | &dash)
  adverb-words: $* !<prenominal
