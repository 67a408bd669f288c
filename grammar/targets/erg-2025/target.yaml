format: 1
description: The English Resource Grammar of 2025.
extends: ../erg

roots:
  strict: root_strict root_informal mwe_root_interjection mwe_root_saying
  informal: root_strict root_informal root_frag root_inffrag mwe_root_saying

costs:
  "^(hdn-np_app|np_adv|np-hdn_.*cpd|v_aux-.*ell|flr-hd_nwh|(vp|j)_sbrd|np_voc|hdn_bnp-sg|hd-cmp_2|to_subord|generic_)|_crd-(i[0-9]?|nc)-t": 0.003
  "frg_c$|_runon|_prnth_c$|_numitem_c$|_bridge_c$|rbst|-mal_c$": 0.006

# erg-2007/target.yaml explains these.
variables:
  # Beside the reasons of 2007, an adverb can stand before any object, and a relative clause or a
  # question after any clause.
  waived_probes: [other-reflexive, lower-case, other-place, arguments, right-arguments, conjunct, with-clause,
                  adverb-before-object, degree, adverb-inside, relative-clause, wrong-tag]
  release: "2025"
  orth: ORTH
  head_key: MINORS.MIN
  head_alt_key: MINORS.ALTMIN
  head_third_key: MINORS.NORM
  no_gap: SLASH.LIST < >
  no_icons: ", ICONS <! !>"
  list_appends: yes
  neutral_onset: mwe_onset
  conjuncts: [ARG1, ARG2]
  colour_link: ""
  interjection_rule: frrd
  common_noun: noun_word
  reduced_relative: basic_n_adj_redrel_phrase
  passive_rule: basic_passive_verb_lexrule
  infinitive_conjunction: p_vp_bse_le
  pronoun_type: PT
  passive_types: [v_pp_e_le, v_p-pp_e_le]
  coordinates: yes
  inner_adverbs: yes
  plural_modifiers: yes
  stem_path: SYNSEM LKEYS --STEM
  plural_rule: n_pl
  spelling_rules:
    third-singular: [v_3s-fin_olr]
    past: [v_pst_olr]
    past-participle: [v_psp_olr, v_pas_odlr, v_pas-p_odlr]
    present-participle: [v_prp_olr, v_prp-nf_olr]
  pet_top: pet/english-for-pet.tdl
  semi: yes
