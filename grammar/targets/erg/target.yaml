format: 1
description: What the releases of the English Resource Grammar have in common.
abstract: yes
extends: ../base
language: english
patterns: collocations.mtr
shared: [frames, predicate-types, selected, withdrawn-rules, irregular, predicates, words, verbs]
choices: [type, predicate, constant, key, second-key, rule]
# Text that a tokeniser may split at more than its spaces.
tokenise: '(?i)[^a-z ]|\b(cannot|gonna|gotta|wanna)\b'

# What a node of a derivation costs. Each release adds its marked rules and its fragments.
costs:
  ".": 0.001

types:
  institutionalised: classes/collocation.j2

classes:
  adjective: classes/adjective.j2
  simile: classes/adjective.j2
  adverb: classes/adverb.j2
  conjunction: classes/function-word.j2
  determiner: classes/function-word.j2
  preposition: classes/function-word.j2
  interjection: classes/utterance.j2
  name: classes/name.j2
  team-name: classes/name.j2
  adjective-noun: classes/noun.j2
  compound-noun: classes/noun.j2
  binomial: classes/binomial.j2
  bare-pp: classes/bare-pp.j2
  verbal: classes/verb.j2

variables:
  onsets: {consonant: con, vowel: voc}
  agreement: {singular: 3s, plural: 3p}
  # For each `number` and `countability`, what an index can be, by the ending of the entry for it.
  noun_indices:
    singular: {count: {"": "PNG.PN 3s, DIV -"}, mass: {"": "PNG.PN 3s, DIV +"}, either: {"": PNG.PN 3s}}
    plural: {count: {"": PNG.PN 3p}, mass: {"": PNG.PN 3p}, either: {"": PNG.PN 3p}}
    either: {count: {"": "PNG.PN 3s, DIV -", -pl: PNG.PN 3p}, mass: {"": "PNG.PN 3s, DIV +"}, either: {"": ""}}
  # What fills `one's` and `oneself`, by the agreement of the subject.
  bound_forms:
    - {ending: -1s, png: PN 1s, bound-possessor: my, reflexive: myself}
    - {ending: -1p, png: PN 1p, bound-possessor: our, reflexive: ourselves}
    - {ending: -2s, png: PN 2s, owner: PN 2, bound-possessor: your, reflexive: yourself}
    - {ending: -2p, png: PN 2p, bound-possessor: your, reflexive: yourselves}
    - {ending: -m, png: "PN 3s, GEN masc", bound-possessor: his, reflexive: himself}
    - {ending: -f, png: "PN 3s, GEN fem", bound-possessor: her, reflexive: herself}
    - {ending: -n, png: "PN 3s, GEN neut", bound-possessor: its, reflexive: itself}
    - {ending: -3p, png: PN 3p, bound-possessor: their, reflexive: themselves}
    - {ending: -one, png: "PN 3s, --ONE +", bound-possessor: one's, reflexive: oneself}
  # The agreement of a pronoun that is a fixed subject.
  subject_pronouns: {i: 1s, we: 1p, you: "2", they: 3p}
  # Words that may stand before a particle, and that join two selected prepositional phrases.
  intensifiers: [right, straight]
  conjunctions: {and: _and_c_rel, or: _or_c_rel}
  copula_forms: [be, am, is, are, was, were, been, being, isn't, aren't, wasn't, weren't]
  # The frame's code for the clause after each complementiser.
  clauses: {that: that, whether: whether, if: whether, to: to}
  # What may determine a noun whose possessor can be left out.
  unpossessed: [udef_q_rel, _the_q_rel, _a_q_rel, _this_q_dem_rel, _that_q_dem_rel, _some_q_rel, _any_q_rel, _no_q_rel]
  # Predicates that license a negative polarity item in their first argument.
  negations: [neg_rel, _never_a_1_rel, _hardly_a_1_rel, _scarcely_a_1_rel, _barely_a_1_rel,
              _rarely_a_1_rel, _seldom_a_1_rel]
  modals: [_can_v_modal_rel, _could_v_modal_rel, _would_v_modal_rel]
  condition: _if_x_then_rel
  privative: _without_p_rel
  # The predicates through which a light verb still has its noun: "made a lot of mistakes".
  quantities: [part_of_rel, _lot_n_of_rel, _number_n_of_rel]
  # For each `position`, and each half of `any`: the type of a new adverb, the host's types that
  # stand there too, and those that it takes over if not all.
  adverb_types:
    any: {new: av_-_i-vp_le, same: '^av_-_i-vp_le'}
    any-but-copula: {new: av_-_i-vp_le, same: '^av_-_i-vp_le', kin: '^(av_-_(i-vp|s-(vp|cp))(?!-x_)|pp_-_i(?!-nm))'}
    copula: {new: mwe_av_-_copula_le, same: '^av_-_[is]-vp-x_le', kin: '^av_-_[is]-vp-x_le'}
    inner: {new: av_-_i-vp-x_le, same: '^av_-_i-vp-x_le', kin: '^av_-_[is]-vp(?!-po)'}
    outer: {new: av_-_i-vp-po_le, same: '^(av_-_(i-vp-po|s-cp)|pp_-_i)_le', kin: '^(av_-_([is]-vp-po|s-cp)|pp_-_i(?!-nm))'}
    scopal-inner: {new: av_-_s-vp-x_le, same: '^av_-_s-vp-x_le', kin: '^av_-_s-vp(?!-po)'}
    scopal-outer: {new: av_-_s-cp_le, same: '^av_-_s-cp_le', kin: '^(av_-_s-(vp-po|cp)|pp_-_i(?!-nm))'}
    initial: {new: av_-_s-cp-mc-pr_le, same: '^av_-_s-cp-(mc-|nsp-)?pr_le'}
    medial: {new: mwe_av_-_medial_le, scopal: av_-_s-vp-x_le, same: '^av_-_[is]-vp-x_le'}
    final: {new: av_-_i-vp-po-nmb_le, same: '^av_-_i-vp-po-nmb_le'}
  # For what a conjunction `takes`, the kind of word that macros/words.j2 writes.
  conjunction_types:
    clause: {new: p_cp_s_le, kin: ^p_cp_s, same: '^p_cp_s(-unsp|-notop)?_le', pos: x, roles: "ARG0 e, ARG1 h, ARG2 h"}
    infinitive: {kin: '^p_vp_(inf|bse)', same: ^p_vp, pos: x, roles: "ARG0 e, ARG1 h, ARG2 h"}
    phrase: {new: mwe_c_xp_le, kin: ^c_xp, same: ^c_xp, pos: c, roles: "ARG0 i, ARG1 i, ARG2 i", parent: conj_rel}
  # The parameters that the templates express. An entry that sets any other is refused.
  parameters: [countability, determiner, extraction, head, modifier, modifier-kind, number, onset, order, passive,
               polarity, position, preposition, prepositional-passive, takes, use]
  # The host's verb type for each list of complements, and its types that have the same expressions.
  verb_types:
    prt: {new: v_p_le, kin: '^v_p_le'}
    np-prt: {new: v_p-np_le, split: v_np-p_le, kin: '^v_(p-np|np-p)_le'}
    pp: {new: v_pp_e_le, kin: '^v_(pp\*?(_e|_e-nopsv|_arg|_unacc)?|np\*-pp_e)_le'}
    prt-pp: {new: v_p-pp_e_le, kin: '^v_p-pp\*?(_e)?_le'}
    np-pp: {new: v_np-pp_e_le, kin: '^v_np-pp\*?(_e)?_le'}
  # The host's types for the ordinary words of each category, and the type of a new one.
  ordinary_types:
    N: {pos: n, new: n_-_mc_le, host: '^n_[^_]+_(c|m|mc|bipart)(?!.*(-br|-idm))[_-]'}
    A: {pos: a, new: aj_-_i_le, host: '^aj_[^_]+_i'}
    ADV: {pos: a, new: av_-_i-vp_le, host: '^(av_-_i|pp_-_i)'}
    V: {pos: v, new: v_np*_le, host: '^v_(?!.*idm)(-|np\*?|np\*?-(np\*?|pp\*)|pp\*(-pp\*)?|cp)_'}
    P: {pos: p, new: p_np_i_le, host: '^p_np_i'}
  # The values that an institutionalised phrase can have, since its syntax is regular.
  regular: {passive: [yes], extraction: [yes], modifier: [optional], modifier-kind: [either],
            order: [either], preposition: [mobile], polarity: [none]}
  # The ERG's constraints for each form of a verb.
  verb_forms:
    base: [bse_verb, non_third_sg_fin_verb]
    third-singular: [third_sg_fin_verb]
    past: [past_or_subj_verb]
    past-participle: [psp_verb]
    present-participle: [prp_verb]
