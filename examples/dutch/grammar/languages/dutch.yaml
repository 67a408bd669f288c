format: 1

slots:
  iemand: {kind: slot, filler: Anna}
  iets: {kind: slot, filler: het boek}

closed:
  DET: [de, het, een, geen]
  P: [aan, achter, bij, buiten, door, in, met, naar, naast, om, onder, op, over, tegen, tot, uit,
      van, voor]
  PRT: [aan, af, bij, buiten, dicht, door, in, kwaad, los, mis, neer, om, op, open, over, terug,
        toe, uit, vast, voor, weg]

features:
  gender: {common: ""}
  article: {definite: [de, het], indefinite: [een], negative: [geen]}

# Tags in `components`, as the Equivalence Class Method writes them.
tags:
  de: {gender: common}
  het: {gender: neuter}
  sg: {number: singular}
  pl: {number: plural}
  dim: {diminutive: yes}
  comp: {degree: comparative}
  sup: {degree: superlative}

phrases:
  fixed: "[.det:DET]? [.mod:A]? [.hd:N]"
  noun-phrase: "[.hd:SLOT] | @fixed"
  prepositional-phrase: "[.hd:P] [.obj:NP @noun-phrase]"
  verb: "[.prt:PRT]? [.hd:V]"

inflections:
  table: dutch.csv
  categories:
    N:
      label: noun
      forms:
        singular: {number: singular, diminutive: no}
        plural: {number: plural, diminutive: no}
        diminutive: {number: singular, diminutive: yes}
        diminutive-plural: {number: plural, diminutive: yes}
    A:
      label: adjective
      forms:
        positive: {degree: positive, ending: none}
        positive-e: {degree: positive, ending: e}
        comparative: {degree: comparative, ending: none}
        comparative-e: {degree: comparative, ending: e}
        superlative: {degree: superlative, ending: none}
        superlative-e: {degree: superlative, ending: e}
    V:
      label: verb
      forms: {infinitive: {}, first: {}, third: {}, past: {}, past-plural: {}, participle: {}}
