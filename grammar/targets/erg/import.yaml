# How `phraseme import` reads the ERG. docs/exchange.md describes the format.
format: 1
selects: (?s)^=v_.*COMPKEY
spelling: [STEM, ORTH]
glued: "(?<=\\w-) | (?=-|')"
onset: {path: SYNSEM.PHON.ONSET, values: {con: consonant, voc: vowel}}
choices:
  predicate: SYNSEM.LKEYS.KEYREL.PRED
  constant: SYNSEM.LKEYS.KEYREL.CARG
  key: SYNSEM.LKEYS.--COMPKEY
  second-key: SYNSEM.LKEYS.--OCOMPKEY
unless-chosen: {any: [predicate, constant], set: {predicate: inherited}}
selected-word: _([a-z+]+)_[pa](?:_sel)?_rel

entries:
  - {if: .*idm_le, skip: it comes in with its idiom rule}
  - {if: v_.*, several-words: yes, skip: a verb spelt in several tokens is one word}
  - {if: n_-_pr.*, skip: a pronoun spelt in several tokens is one word}

  - {if: v_p(_3only)?_le, class: verb-particle, expression: "{words} {key}"}
  - {if: v_p-np_le, class: verb-particle, expression: "{words} something {key}"}
  - if: v_np-p_le
    class: verb-particle
    expression: "{words} something {key}"
    parameters: {order: split}
  - if: v_p-pp\*?(_e)?_le
    class: verb-particle-preposition
    expression: "{words} {key} {second-key} something"
  - {if: v_p-np-pp_to_le, class: verb-particle-preposition, expression: "{words} something {key} to something"}
  - {if: v_pp\*?(_e|_arg|_seq|_seq-e|_e-nfin)?_le, class: prepositional-verb, expression: "{words} {key} something"}
  - if: v_np\*?-pp\*?(_e|_nmod|_prop|_seq-as|_e-ntr|_e-imp)?_le
    class: verb-object-pp
    expression: "{words} something {second-key} something"
  - {if: v_p-cp.*, class: verb-clause, expression: "{words} {key} that"}
  - {if: v_p-vp_s.*, class: verb-clause, expression: "{words} {key} to"}
  - {if: v_pp\*?-cp.*, class: verb-clause, expression: "{words} {key} someone that"}
  - {if: v_pp-vp.*, class: verb-clause, expression: "{words} {key} someone to"}
  - {if: v_pp\*?-pp.*, class: prepositional-verb, expression: "{words} {key} someone"}

  - {if: aj_-_i-att.*, class: adjective, parameters: {use: attributive}, onset: yes}
  - {if: aj_-_i-prd.*, class: adjective, parameters: {use: predicative}, onset: yes}
  - {if: aj_.*, class: adjective, onset: yes}
  - {if: av_-_dc-grt.*, class: interjection}
  - {if: av_.*-po_le, class: adverb, parameters: {position: final}}
  - {if: av_-_(s-cp|dc).*-pr_le, class: adverb, parameters: {position: initial}}
  - {if: av_.*|n_-_ad.*|x_-_.*, class: adverb}
  - {if: pp_.*, class: adverb}
  - {if: p_(cp|prd|vp)_.*|c_.*|cm_.*, class: conjunction}
  - {if: p_.*, class: preposition}
  - {if: d_.*, class: determiner}
  - {if: n_(-|np)_pn.*, class: name, onset: yes}
  - {if: n_.*_m(-.*)?_le, class: compound-noun, parameters: {countability: mass}, onset: yes}
  - {if: n_.*_mc.*, class: compound-noun, parameters: {countability: either}, onset: yes}
  - {if: n_.*, class: compound-noun, onset: yes}

# An idiom rule's name spells its words.
rule-ending: (_[a-z]+)?_idm$|[_+]?[0-9]+$
rules:
  - {if: detless_pp_idiom_mtr, last-word: n_.*-brno.*, class: bare-pp}
  - if: detless_pp_idiom_mtr
    last-word: n_.*-brn_le
    class: bare-pp
    parameters: {modifier: obligatory, modifier-kind: noun}
  - if: detless_pp_idiom_mtr
    last-word: n_.*-brn\*_le
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
  - if: detless_pp_idiom_mtr
    last-word: n_.*-brj_le
    class: bare-pp
    parameters: {modifier: obligatory, modifier-kind: adjective}
  - if: detless_pp_idiom_mtr
    last-word: n_.*-brj\*_le
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
  - {if: detless_pp_idiom_mtr, last-word: n_.*-brnj_le, class: bare-pp, parameters: {modifier: obligatory}}
  - {if: detless_pp_idiom_mtr, class: bare-pp, parameters: {modifier: optional}}
  - {if: v_nbar_idiom_mtr, class: verb-object, type: semi-fixed, parameters: {modifier: optional}}
  - {if: v_nbar(-pl)?_pp_idiom_mtr, class: verb-object-pp, expression: "{words} something"}
  - {if: v_np_pp_idiom_mtr, class: verb-object-pp, expression: "{first} something {rest}"}
  - {if: v_light_adj_idiom_mtr, class: verb-clause, expression: "{words} that"}
