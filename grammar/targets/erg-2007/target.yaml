format: 1
description: The English Resource Grammar of July 2007.
extends: ../erg
tokeniser: static/tokeniser.rpp

roots:
  strict: root_strict root_informal mwe_root_interjection mwe_root_saying
  informal: root_strict root_frag root_informal mwe_root_saying

costs:
  "^(appos|npadv|np_name_cmpnd|np_n_cmpnd|vpellipsis|fillhead_non_wh|subconj_|vocnp|n_[nj]mod_np|n_nomod_np|to_subord)|_ig[0-9]?$": 0.003
  "^(frag_|runon_|nocop_|bare_np_sg|paren_float)|_robust$|_rbst$": 0.006

variables:
  # The ERG has no binding theory, ignores case, leaves the optional
  # arguments of nouns unfilled, and reads two noun phrases in a row as one. An adjective that
  # a verb selects is a particle to it, and takes no degree word.
  waived_probes: [other-reflexive, lower-case, other-place, arguments, right-arguments, conjunct, with-clause,
                  adverb-before-object, degree]
  release: "2007"
  # Files that ACE cannot do without, and that the release lacks.
  preprocessor: tokeniser.rpp
  quickcheck: quickcheck.txt
  vpm: semi-mwe.vpm
  orth: STEM
  head_key: KEYS.KEY
  head_alt_key: KEYS.ALTKEY
  head_third_key: KEYS.ALT2KEY
  # How the release says that a sign has no gap, and that it adds no information structure.
  no_gap: SLASH 0-dlist
  no_icons: ""
  list_appends: ""
  neutral_onset: con
  conjuncts: [L-INDEX, R-INDEX]
  # The release's rule for a discourse adverb on its own leaves a handle unbound.
  unsound_classes: [interjection]
  # What joins a colour, which is only a noun, to the noun that it describes.
  colour_link: unspec_mod_rel
  interjection_rule: '"FRRD"'
  common_noun: noun_noninfl_word
  reduced_relative: n_adj_redrel_phrase
  passive_rule: basic_passive_verb_lr
  infinitive_conjunction: p_vp_inf_le
  pronoun_type: PRONTYPE
  # The host's verb types that have a prepositional passive, and whether selected phrases coordinate.
  passive_types: []
  coordinates: ""
  # Whether an adverb can stand between a verb and its phrase.
  inner_adverbs: ""
  # Whether a plural noun can be the first half of a compound.
  plural_modifiers: ""
  # Where an entry still shows its first token when chart dependencies are checked.
  stem_path: STEM FIRST
  plural_rule: plur_noun_orule
  spelling_rules:
    third-singular: [third_sg_fin_verb_orule]
    past: [past_verb_orule]
    past-participle: [psp_verb_orule, passive_orule]
    present-participle: [prp_verb_orule]
  pet_top: english.tdl
