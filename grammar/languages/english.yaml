# What the compiler knows of English. docs/classes.md describes the format.
format: 1

# Words of an expression that stand for something the sentence supplies.
slots:
  someone: {kind: slot, also: [somebody, sb], features: {animacy: person}, filler: Sandy}
  something: {kind: slot, also: [sth], features: {animacy: thing}, filler: the report}
  someone's:
    kind: possessor
    also: [somebody's, sb's]
    features: {animacy: person}
    filler: Sandy's
  something's: {kind: possessor, also: [sth's], features: {animacy: thing}, filler: its}
  one's: {kind: bound-possessor, filler: her}
  oneself: {kind: reflexive, filler: herself}

closed:
  DET: [a, an, the, this, that, these, those, no, some, any, every, each, all, both, either,
        neither, another, my, your, his, her, its, our, their, all the, such a, such an, half a,
        half the, a few, a little, a lot of]
  P: [aboard, about, above, across, after, against, along, alongside, amid, among, amongst, around,
      as, at, before, behind, below, beneath, beside, between, beyond, by, despite, down, during,
      for, from, in, inside, into, like, near, of, off, on, onto, out, outside, over, past, per,
      round, since, than, through, throughout, till, to, toward, towards, under, underneath, until,
      unto, up, upon, via, with, within, without, worth,
      ahead of, all over, away from, because of,
      close to, from under, from behind, in front of, instead of, next to, off of, on to, on top of, out of]
  PRT: [aback, aboard, about, above, abroad, across, adrift, aground, ahead, along, aloud, apart,
        around, ashore, aside, astray, asunder, away, awry, back, backward, backwards, before,
        behind, below, by, down, downhill, forth, forward, forwards, home, in, inside, off, on,
        out, outside, over, overboard, past, round, through, to, together, under, underground, up,
        upstairs, without, north, south, east, west]
  PRON: [it, me, you, him, us, them, this, that, all, nothing, everything, anything, it all]
  CONJ: [and, or, nor, but, "&"]
  COMP: [that, whether, if, to]
  NUM: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty, forty,
        fifty, hundred, thousand, million]
  # Small classes that patterns single out.
  OF: [of]
  AS: [as]
  PREDET: [all, both, half]
  COPULA: [be]
  RELATIVISER: [to, that, who, which, where]

# The closed classes whose words a use of an expression may lack, or replace.
dispensable: [DET, COMP, COPULA, AS]

# Categories known by their spelling: a regular expression, and what makes the lemma.
shapes:
  GEN: {"(?<=.)'s$": "", "(?<=s)'$": ""}
  NUM: {'^(\d[\d.,/]*)$': '\1'}

# Features known by their spelling. A value has a list of words or a regular expression, and the
# first that fits wins.
features:
  onset:
    vowel: >-
      (?x) ^[AEFHILMNORSX][A-Z]{0,2}(?![^\W\d]) | ^(8|11\b|18\b) | (?i:^(
      hour|honest|honou?r|heir|x-|un(in|im|id|an[^i])
      | (?!eu|ewe|once\b|one\b|oneself|u[bcfgkrstv][aeiou]|uni|unani|ukr|u\b|u[A-Z]+\b(?-i:(?<=[A-Z])))
      [aeiouàáâäåæèéêëìíîïòóôöøœùúûü]))
    consonant: ""
  definiteness:
    indefinite: [a, an]
    definite: [the]
  mark:
    exclamation: "!$"
  case:
    capitalised: ^[A-Z]
  # For `suggest`: pronouns that may fill a slot, and words that leave an n-gram a fragment.
  stands-for:
    slot: [me, him, us, them]
    possessor: [my, your, his, her, its, our, their]
    reflexive: [myself, yourself, himself, herself, itself, ourselves, yourselves, themselves]
  cannot-begin:
    yes: [and, or, but, i, we, you, he, she, it, they, me, him, us, them, who, which, what, that,
      will, would, can, could, should, must, may, might, please]
  cannot-end:
    yes: [a, an, the, my, your, his, her, its, our, their, this, these, those, and, or, but, i, we,
      you, he, she, they, am, is, are, was, were, has, have, had, will, would,
      can, could, should, must, very]
  # Numbers and dates, but for those with a life of their own: "one", "first", "second", "may".
  counting:
    yes: >-
      (?x) ^( (two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand|million
      |(thir|four|fif|six|seven|eigh|nine)teen)(th)? | third|fifth|eighth|ninth|twelfth
      |(twen|thir|for|fif|six|seven|eigh|nine)t(y|ieth) | (mon|tues|wednes|thurs|fri|satur|sun)day
      |january|february|april|june|july|august|(septem|octo|novem|decem)ber | o'clock )$
  # Kinds of word that a class's probes or likelihood single out.
  sort:
    copula: [be, is, are, was, were]
    infinitival: [to]
    relational: [of]
    particle: [up, out, away, back, down]
    comparison: [as]
    coordinating: [well, rather, let, much, never, along, and, or, but]
    quantifier: [all]
    light: [make, take, give, do, have, pay]
    subordinator: [that, if, though, when, while, unless, once]
    quantity: [many, few, lot, number, couple, deal, bit, plenty, lots]
  takes:
    clause: [belief, chance, claim, doubt, fact, feeling, hope, idea, impression, suggestion, thought]
    recipient: [give]
    # With "out": "find out that it rained".
    finding: [figure, find, point, out]
  sums:
    yes: [and]
  auxiliary:
    yes: [have, do]
  # What a word of several categories usually is.
  habit:
    verb: [ask, be, bear, beat, bend, bite, blow, break, bring, build, burn, bury, buy, call, carry,
      cast, catch, change, come, cook, cross, cut, dig, do, draw, drink, drive, drop, eat, fall,
      feel, fight, find, fly, follow, get, give, go, grow, hang, have, hear, hit, hold, jump, keep,
      kick, kill, knock, know, lay, lead, learn, leave, lend, let, lie, lift, live, look, lose,
      make, meet, miss, move, pass, pay, pick, play, pull, push, put, raise, reach, read, ride,
      ring, rise, rub, run, save, say, see, sell, send, serve, set, shake, shoot, show, sing, sit,
      sleep, speak, spill, spit, stand, start, steal, stick, strike, sweep, take, talk, tear, tell,
      think, throw, touch, try, turn, twist, wait, walk, wash, waste, wear, win, wipe]
    preposition: [about, above, across, after, against, along, around, as, at, before, behind,
      below, between, beyond, by, down, for, from, in, into, like, of, off, on, onto, out, over,
      through, to, under, up, upon, with, within, without]
    adjective: [alive, bad, black, blind, blue, busy, clean, clear, close, cold, crazy, dead, dirty,
      dry, easy, fair, false, fast, flat, free, full, good, hard, heavy, high, hot, loose, low, mad,
      open, quiet, ready, red, right, rough, safe, short, shut, sick, small, soft, straight, strong,
      sure, thin, tight, true, warm, wet, white, wide, wild, wrong]

# Tags in `components`.
tags:
  sg: {number: singular}
  singular: {number: singular}
  pl: {number: plural}
  plural: {number: plural}
  count: {countability: count}
  mass: {countability: mass}

# What `@name` stands for in a class's pattern. Each `~` makes a reading less likely.
phrases:
  slot: "[.hd:SLOT]"
  noun-phrase: "@slot | [.hd:REFL] | @fixed-noun-phrase"
  fixed-noun-phrase: >-
    ~[.hd:PRON]
    | { [.det:DET] | [.det:POSS (PREDET)? (POSS)] }? @nominal
      { ~[.tail:W (RELATIVISER) (V)] | ~~~[.tail:W (RELATIVISER) (1)+] }?
  nominal: >-
    { [.mod:A] | ~[.mod:N] | [.mod:NUM] | [.mod:GEN] }* { [.hd:N] | ~~~[.hd:N (NUM)] }
    { [.post:PP [.hd:P (OF)] [.obj:NP @fixed-noun-phrase | ~@slot]]
    | ~~[.post:PP @prepositional-phrase] }*
    { [.conj:CONJ] [.conjunct:NP @fixed-noun-phrase] }?
  further-phrase: "@open-prepositional-phrase | ~@fixed-prepositional-phrase"
  prepositional-phrase: "[.hd:P] [.obj:NP @noun-phrase]"
  open-prepositional-phrase: "[.hd:P] [.obj:NP @slot]"
  fixed-prepositional-phrase: "[.hd:P] [.obj:NP [.hd:REFL] | @fixed-noun-phrase]"
  adjective-phrase: >-
    { [.mod:ADV] | ~[.mod:A] | ~[.mod:N] }* [.hd:A] { [.conj:CONJ] [.conjunct:AP @adjective-phrase] }?
  words: "{ [.word:W] | [.word:POSS] | [.word:REFL] }+"

# How a word changes with the next, when a probe puts a new word after it.
sandhi:
  - {word: a, before: {onset: vowel}, becomes: an}
  - {word: an, before: {onset: consonant}, becomes: a}

universal-tags:
  {N: NOUN, V: VERB, A: ADJ, ADV: ADV, DET: DET, P: ADP, PRT: ADP, PRON: PRON, CONJ: CCONJ,
   COMP: SCONJ, NUM: NUM}

# The table has a row for each lemma: the lemma, its label, and its other forms in the order below.
inflections:
  package: lemminflect
  table: resources/infl_lu.csv.gz
  categories:
    N:
      label: noun
      forms: {singular: {number: singular}, plural: {number: plural}, mass: {number: singular}}
      aliases: {sg: singular, pl: plural, NNS: plural}
      prefer: inflected
      # The table gives a noun's mass use as a plural, and often leaves the real plural out.
      bare: {plural: mass}
      invariant: >-
        (?x) ^..?$ | [^s]s$ | ^[A-Z] | (craft|fish|fowl|folk|ese)$ | ^(
        brethren|cattle|clergy|data|deer|dice|haddock|haiku|hake|hertz|kin|literati|moose|more
        |plaice|police|samurai|sheep|vermin|yen|yuan|bison|carp|cod|elk|grouse|offspring|personnel
        |reindeer|salmon|shrimp|squid|swine|trout|tuna
        |accused|bereaved|deaf|disabled|elderly|faithful|fallen|poor|sick|wealthy|young)$
      rules:
        plural:
          '^(\w+)(-(at|in|of)-\w+|(?<=er)-(by|on|up))$': '\1s\2'
          '(s|x|z|ch|sh)$': '\1es'
          '([^aeiou])y$': '\1ies'
          '$': s
      guesses:
        plural:
          '^(police|cattle)$': '\1'
          '([^aeiou])ies$': '\1y'
          '(ss|x|ch|sh)es$': '\1'
          "(?<=\\w[^sui'])(?<!ic)s$": ""
      uninflected: [asbestos, bathos, billiards, chaos, cola, corps, cosmos, crossroads, diabetes,
                    dive, ethos, gallows, gas, christmas, herpes, kudos, lens, measles, molasses,
                    mumps, news, opera, pathos, phonetics, physics, rabies, series, species, stamina,
                    yes]
      irregular:
        person: {plural: [people, persons]}
        fish: {plural: [fish, fishes]}
        aircraft: {plural: aircraft}
        spacecraft: {plural: spacecraft}
        bison: {plural: bison}
        cod: {plural: cod}
        offspring: {plural: offspring}
        personnel: {plural: personnel}
        reindeer: {plural: reindeer}
        salmon: {plural: salmon}
        shellfish: {plural: shellfish}
        swine: {plural: swine}
        trout: {plural: trout}
        carp: {plural: [carp, carps]}
        craft: {plural: [craft, crafts]}
        elk: {plural: [elk, elks]}
        goldfish: {plural: [goldfish, goldfishes]}
        grouse: {plural: [grouse, grouses]}
        shrimp: {plural: [shrimp, shrimps]}
        squid: {plural: [squid, squids]}
        tuna: {plural: [tuna, tunas]}
        penny: {plural: [pennies, pence]}
        "no": {plural: [noes]}
        own: {plural: own}
        best: {plural: best}
        worst: {plural: worst}
    V:
      label: verb
      forms:
        base: {}
        past: {tense: past}
        past-participle: {}
        present-participle: {}
        third-singular: {tense: present}
      aliases:
        {participle: past-participle, psp: past-participle, pp: past-participle,
         ing: present-participle, gerund: present-participle, prp: present-participle,
         3sg: third-singular, present: third-singular, third-person: third-singular,
         VBD: past, VBN: past-participle, VBG: present-participle, VBZ: third-singular}
      # The table leaves the participle out where it is the past, and lists only one of two.
      borrow:
        past-participle: {from: past, also: ed$}
      rules:
        past: &regular-past
          'e$': ed
          '([^aeiou])y$': '\1ied'
          '^([^aeiou]*[aeiou])([bdgklmnprt])$': '\1\2\2ed'
          '$': ed
        past-participle: *regular-past
        present-participle:
          'ie$': ying
          '([^aeo])e$': '\1ing'
          '^([^aeiou]*[aeiou])([bdgklmnprt])$': '\1\2\2ing'
          '$': ing
        third-singular: {'(s|x|z|ch|sh|[^aeiou]o)$': '\1es', '([^aeiou])y$': '\1ies', '$': s}
      irregular:
        be:
          base: [be, are, am]
          past: [was, were]
          past-participle: been
          present-participle: being
          third-singular: is
        bear: {past-participle: [borne, born]}
        bend: {past: bent}
        bid: {past: [bid, bade]}
        crow: {past: crowed}
        fly: {past: flew}
        grind: {past: ground}
        hang: {past-participle: [hung, hanged]}
        lie: {past-participle: [lain, lied]}
        light: {past-participle: [lit, lighted]}
        pay: {past: paid, past-participle: paid}
        quit: {past: [quit, quitted], past-participle: [quit, quitted]}
        run: {past-participle: run}
        show: {past-participle: [shown, showed]}
        spit: {past: [spat, spit], past-participle: [spat, spit]}
        stay: {past: stayed, past-participle: stayed}
        wake: {past-participle: [woken, waked]}
        weave: {past: [wove, weaved], past-participle: [woven, weaved]}
        wind: {past-participle: [wound, winded]}
    A:
      label: adj
      forms: {base: {}, comparative: {degree: comparative}, superlative: {degree: superlative}}
    ADV:
      label: adv
      forms: {base: {}, comparative: {degree: comparative}, superlative: {degree: superlative}}
