# Weights of the default ranking. benchmarks/discovery_ranking.py fitted them to the training part
# of STREUSLE 4.7.1, which Nathan Schneider and colleagues annotated.
with-tags:
  bias: -4.191
  three-words: -0.173
  more-words: -1.278
  seen-once: -0.822
  count: 0.422
  pmi: 0.072
  dice: 0.174
  ll: 0.05
  permutation-entropy: -0.016
  rarest-word-share: 1.784
  first-word-rarity: -0.025
  last-word-rarity: -0.016
  commonest-word-rarity: 0.172
  non-words: -1.345
  same-word-before: -1.321
  same-word-after: -0.966
  ends: {ADJ ADJ: 0.6, ADJ ADP: 0.9, ADJ ADV: -0.5, ADJ CCONJ: -0.2, ADJ NOUN: 0.2, ADJ NUM: 0.5,
    ADJ PART: -0.6, ADJ PROPN: 1.1, ADJ PUNCT: -0.4, ADJ SCONJ: -0.3, ADJ VERB: -0.4, ADJ X: 0.3,
    ADP ADJ: 1.0, ADP ADP: 2.0, ADP ADV: 0.3, ADP CCONJ: -0.2, ADP NOUN: 1.3, ADP PRON: -0.7,
    ADP PROPN: -0.9, ADP X: 0.3, ADV ADJ: -0.4, ADV ADP: 0.9, ADV ADV: 0.7, ADV AUX: -0.2, ADV CCONJ: -0.3,
    ADV PART: 0.5, ADV PRON: -0.8, ADV PUNCT: -0.4, ADV SCONJ: 1.1, ADV VERB: 0.3, ADV X: 0.3,
    AUX ADJ: -0.7, AUX AUX: -0.6, AUX DET: -0.3, AUX NOUN: 0.5, AUX PRON: -0.3, AUX VERB: -0.3,
    CCONJ ADJ: -0.4, CCONJ ADP: -0.3, CCONJ ADV: 0.6, CCONJ AUX: -0.2, CCONJ NOUN: -0.5, CCONJ PART: -0.2,
    CCONJ PRON: -0.4, CCONJ VERB: -0.5, DET ADJ: -0.2, DET ADP: 0.4, DET ADV: -0.2, DET NOUN: -0.4,
    DET PROPN: 0.6, DET SCONJ: 1.0, DET SYM: 0.6, DET VERB: -0.2, NOUN ADJ: 0.7, NOUN ADV: -0.4,
    NOUN AUX: -0.6, NOUN CCONJ: -0.8, NOUN NOUN: 1.5, NOUN NUM: 0.5, NOUN PART: -0.8, NOUN PRON: -0.7,
    NOUN PUNCT: -0.7, NOUN SCONJ: -0.5, NOUN VERB: 0.2, NUM ADP: -0.3, NUM NUM: 0.2, NUM PROPN: 0.8,
    PART ADP: 0.3, PART ADV: 1.0, PART NOUN: -0.3, PART PRON: -0.2, PART VERB: -0.2, PRON ADJ: -0.5,
    PRON ADV: -0.4, PRON AUX: -1.3, PRON DET: -0.2, PRON NOUN: -1.0, PRON NUM: 0.6, PRON PART: -0.7,
    PRON PRON: -0.4, PRON VERB: -0.7, PROPN ADP: -0.2, PROPN CCONJ: -0.5, PROPN NOUN: 0.2, PROPN NUM: 1.3,
    PROPN PART: 1.5, PROPN PROPN: 1.7, PROPN PUNCT: -0.4, PROPN VERB: -0.4, PUNCT ADP: -0.2,
    PUNCT ADV: -0.3, PUNCT NOUN: -0.3, PUNCT PRON: -0.2, SCONJ ADJ: 0.2, SCONJ ADV: -0.2, SCONJ PART: 0.6,
    SCONJ SCONJ: 0.4, SCONJ VERB: -0.4, SYM SYM: 0.4, VERB ADJ: 0.5, VERB ADP: 2.4, VERB ADV: 0.7,
    VERB AUX: -0.4, VERB DET: -0.8, VERB INTJ: 0.3, VERB NOUN: 0.6, VERB PART: 0.4, VERB PRON: -0.3,
    VERB PROPN: -0.4, VERB PUNCT: -0.3, VERB VERB: 0.2}
  inner: {ADJ: -0.4, ADP: 0.4, ADV: -0.3, AUX: -0.3, CCONJ: 0.6, DET: 0.3, NOUN: -0.7, NUM: -0.8,
    PART: 1.1, PRON: -1.5, PROPN: 0.4, PUNCT: 1.8, SCONJ: -0.3, VERB: -0.9}
  before: {ADJ ADJ: -0.2, ADJ CCONJ: -0.5, ADJ DET: -0.2, ADJ NOUN: -1.1, ADJ NUM: 0.4, ADJ PART: -0.3,
    ADJ PROPN: -0.3, ADJ PUNCT: -0.3, ADJ VERB: 0.4, ADP ADJ: 0.3, ADP ADP: -0.6, ADP ADV: 0.6,
    ADP NUM: -0.7, ADP PRON: -0.5, ADP PROPN: 1.1, ADV ADJ: 0.2, ADV ADP: -0.6, ADV AUX: 0.8,
    ADV DET: 0.4, ADV NUM: -0.4, ADV PART: 0.3, ADV PROPN: 0.3, AUX ADJ: 0.5, AUX ADP: 1.8,
    AUX ADV: -0.6, AUX DET: 0.7, AUX NOUN: 0.5, AUX NUM: -0.2, AUX PART: -0.4, AUX PRON: 0.2,
    AUX VERB: -0.7, CCONJ ADP: 0.7, CCONJ ADV: -0.4, CCONJ AUX: -0.4, CCONJ DET: -0.6, CCONJ NOUN: 0.4,
    CCONJ PRON: -0.9, DET ADP: -0.2, DET ADV: 0.5, DET DET: 0.3, DET NUM: 1.2, DET PROPN: 0.5,
    NOUN ADV: 0.6, NOUN AUX: -0.7, NOUN CCONJ: -0.6, NOUN DET: 0.3, NOUN NOUN: -0.5, NOUN NUM: -0.2,
    NOUN PART: 0.2, NOUN PROPN: 0.4, NOUN PUNCT: -0.7, NOUN SCONJ: -0.3, NUM NOUN: -0.6, PART ADV: 0.2,
    PART AUX: -0.4, PART VERB: 0.4, PRON ADV: -0.6, PRON AUX: -0.9, PRON NUM: 0.7, PRON PRON: -0.2,
    PRON PROPN: 0.7, PROPN AUX: -0.4, PROPN CCONJ: -0.3, PROPN NOUN: -0.4, PROPN PROPN: -1.4,
    PROPN PUNCT: -0.2, PROPN VERB: 0.4, PUNCT ADJ: -0.5, PUNCT ADP: 0.9, PUNCT ADV: 0.3, PUNCT AUX: 0.6,
    PUNCT CCONJ: -0.5, PUNCT PART: 0.4, PUNCT PRON: -0.3, PUNCT PROPN: 0.4, PUNCT SCONJ: 0.7,
    PUNCT VERB: 0.4, SCONJ PRON: -0.8, SCONJ PROPN: 0.4, SCONJ VERB: 0.3, SYM NOUN: 0.3, VERB ADJ: 0.9,
    VERB ADP: -0.7, VERB CCONJ: -0.2, VERB DET: -0.4, VERB NUM: -0.5, VERB PART: -0.8, VERB PRON: -1.2,
    VERB PROPN: 0.7, VERB PUNCT: -0.2, VERB SCONJ: 0.2, VERB VERB: 0.2, other ADP: 1.5, other ADV: 0.8,
    other DET: 0.4, other NOUN: -0.3, other PART: 1.0, other PRON: -0.6, other PROPN: 0.5, other SYM: 0.3,
    other VERB: 0.8}
  after: {ADJ ADJ: -0.3, ADJ ADP: -0.3, ADJ ADV: 1.0, ADJ CCONJ: -0.4, ADJ DET: 0.8, ADJ NOUN: -0.8,
    ADJ NUM: 0.2, ADJ PRON: 0.3, ADJ PROPN: -0.5, ADJ PUNCT: 0.5, ADJ other: -0.2, ADP ADJ: 0.2,
    ADP ADP: 0.6, ADP ADV: 0.4, ADP AUX: 0.3, ADP CCONJ: 1.2, ADP DET: 0.4, ADP NOUN: 0.2, ADP NUM: -0.2,
    ADP PRON: 0.7, ADP PUNCT: 1.4, ADP SCONJ: 0.4, ADP VERB: 0.5, ADV ADJ: -0.5, ADV ADP: 0.3,
    ADV CCONJ: 1.2, ADV DET: 0.3, ADV PART: -0.2, ADV PRON: 0.6, ADV PROPN: 0.3, ADV PUNCT: 0.5,
    ADV VERB: -1.1, AUX ADJ: -0.7, AUX ADV: -0.6, AUX DET: -0.7, AUX PART: -0.5, AUX VERB: -1.2,
    CCONJ ADJ: -0.4, CCONJ ADV: -0.2, CCONJ DET: -0.3, CCONJ NOUN: -0.4, CCONJ PRON: -0.5, CCONJ PROPN: -0.2,
    DET ADJ: -1.1, DET NOUN: -1.7, DET PROPN: -0.3, DET PUNCT: 0.9, NOUN ADP: 0.4, NOUN CCONJ: 0.4,
    NOUN PART: 0.7, NOUN PUNCT: 0.5, NOUN SCONJ: 0.3, NUM ADJ: 0.3, NUM CCONJ: 0.2, NUM DET: 0.3,
    NUM PUNCT: 0.5, NUM VERB: 0.3, PART ADV: -0.3, PART AUX: 0.3, PART NOUN: -0.2, PART PUNCT: 0.4,
    PART VERB: 0.2, PRON ADJ: -0.3, PRON AUX: -1.3, PRON DET: -0.5, PRON NOUN: -1.2, PRON PRON: -0.2,
    PRON PUNCT: 0.9, PRON VERB: -0.9, PROPN AUX: 0.7, PROPN CCONJ: 0.3, PROPN DET: 0.5, PROPN NUM: -0.2,
    PROPN PART: -0.6, PROPN PRON: 0.7, PROPN PROPN: -1.6, PROPN PUNCT: 0.5, PROPN VERB: 0.7,
    PROPN other: 0.8, PUNCT CCONJ: -0.3, PUNCT NOUN: -0.2, PUNCT PRON: -0.4, PUNCT PROPN: -0.2,
    PUNCT other: -1.0, SCONJ DET: -0.4, SCONJ PUNCT: 0.3, SCONJ VERB: 0.9, SYM other: 0.8, VERB ADJ: -0.7,
    VERB ADP: -0.6, VERB ADV: -0.8, VERB AUX: 0.3, VERB DET: -0.8, VERB NOUN: -0.2, VERB NUM: -0.2,
    VERB PART: 0.4, VERB PRON: -1.0, VERB PUNCT: 1.2, VERB SCONJ: 0.3, X NUM: 0.3, X PUNCT: 0.4}
without-tags: {bias: -6.892, three-words: 0.016, more-words: -1.083, seen-once: -0.989, count: 0.288,
  pmi: 0.01, dice: 0.213, ll: 0.037, permutation-entropy: 0.008, rarest-word-share: 2.498, first-word-rarity: 0.359,
  last-word-rarity: 0.15, commonest-word-rarity: 0.127, non-words: -1.586, same-word-before: -1.459,
  same-word-after: -0.782}
