format: 1
description: The English grammar that comes with Phraseme.
extends: base
language: english
host: ../../english/config.tdl
patterns: collocations.mtr
shared: [selected, ordinary, irregular]
choices: [type, predicate]
# Text that the host's tokeniser may split at more than its spaces.
tokenise: '(?i)[^a-z -]|(?<![a-z])-|ty-|\bcannot\b'

roots:
  strict: root_strict
  informal: root_informal

# What a node of a derivation costs, by a pattern for its name. The cheaper of two readings with
# the same expressions comes first.
costs:
  ".": 0.001
  "-default$": 0.003
  "purpose_c|participle_c|participial|apposition|generic_name|subject_gap_c|question_np_c": 0.003
  "_fragment_c|comma_splice_c|dropped_subject_c|_topic_c|ellipsis_c|final_depictive_c|_address_c": 0.006

types:
  institutionalised: classes/collocation.j2

classes:
  adjective: classes/word.j2
  adverb: classes/word.j2
  conjunction: classes/word.j2
  determiner: classes/word.j2
  interjection: classes/word.j2
  preposition: classes/word.j2
  saying: classes/word.j2
  simile: classes/simile.j2
  name: classes/name.j2
  team-name: classes/team.j2
  adjective-noun: classes/noun.j2
  compound-noun: classes/noun.j2
  binomial: classes/binomial.j2
  bare-pp: classes/bare-pp.j2
  verbal: classes/verb.j2

variables:
  # Light verbs that can have a recipient before the noun: "give the class a talk".
  dative_verbs: [ask, do, give, grant, lend, make, offer, pay, teach, tell]
  # The KEY of an object that can contain a light verb's noun, and the ways from #object to #noun.
  embedding_objects: {part: generic_entity_rel, kind: kind, conjunct: coordination}
  embedding_contexts:
    first: '[ ARG0 #object, ARG1 #noun ]'
    second: '[ ARG0 #object, ARG2 #noun ]'
    middle: '[ PRED "implicit_conj_rel", ARG0 #object, ARG2 #rest ], [ ARG0 #rest, ARG1 #noun ]'
    third: '[ PRED "implicit_conj_rel", ARG0 #object, ARG2 #rest ], [ ARG0 #rest, ARG2 #noun ]'
  # One more, which only those keys keep from taking any noun.
  measuring_context: {measured: '[ PRED "_of_p_rel", ARG1 #object, ARG2 #noun ]'}
  # In a pattern, which sees no keys, the nouns that can be such an object.
  measuring_nouns: [generic_entity_rel, _kind_n_1_rel, _sort_n_1_rel, _series_n_1_rel]
  # Verbs, each with its next fixed word, whose open object can be a clause: "find out that it rained".
  clause_takers: [add on, bear in, call out, check out, cry out, figure out, find out, give away, keep in,
                  leave out, let on, let slip, make clear, make known, make out, make plain, note down,
                  point out, rule out, shout out, sort out, spell out, take for, take into, take on,
                  think through, work out, write down]
  # The predicate that an adjective's inflection adds.
  degrees: {comparative: comp_rel, superlative: superl_rel}
  # The person and number of a pronoun that is a fixed subject.
  subject_pronouns: {i: first-sg, we: first-pl, you: second, they: third-pl}
  # The entries of static/bound-words.tdl, and the forms of the copula, as parts of an expression.
  bound_possessives: my_bound|our_bound|your_bound|his_bound|her_bound|its_bound|their_bound|ones_bound
  bound_reflexives: myself|ourselves|yourself|yourselves|himself|herself|itself|themselves|oneself
  copulas: be|am|is|are|was|were|been|being|'m|'s|'re
  # The premodification that a noun's `modifier` and `modifier-kind` allow.
  premodification:
    none: {adjective: unmodified, noun: unmodified, either: unmodified}
    optional: {adjective: adjective-or-none, noun: noun-or-none, either: ""}
    obligatory: {adjective: by-adjective, noun: by-noun, either: premodified}
  # The host's types for each form of a verb.
  verb_forms:
    base: [base-form, general-present-form]
    third-singular: [third-singular-form]
    past: [past-form]
    past-participle: [past-participle-form]
    present-participle: [present-participle-form]
  # The spellings of a fixed determiner.
  determiners: {a: a|an, an: a|an, "one's": my|our|your|his|her|its|their}

  # Default vocabulary. Names are left to the host's generic entry, and single letters out.
  vocabulary_word: ^[a-z][a-z-]*[a-z]$
  categories:
    N: {ending: n, pos: n, type: count-or-mass-noun, supertype: any-noun, forms: [plural]}
    V: {ending: v, pos: v, type: optionally-transitive-verb, supertype: any-verb,
        forms: [third-singular, past, past-participle, present-participle]}
    A: {ending: a, pos: a, type: adjective-word, supertype: any-adjective,
        forms: [comparative, superlative]}
    ADV: {ending: adv, pos: a, type: adverb-word, supertype: any-adverb, forms: []}
  suffixes: {past: ed, past-participle: ed, comparative: er, superlative: est}
  spelling_rules:
    plural: plural_orule
    third-singular: third_singular_orule
    past: past_orule
    past-participle: past_participle_orule
    present-participle: present_participle_orule
    comparative: comparative_orule
    superlative: superlative_orule

  # What compiles an institutionalised phrase that the grammar cannot build from ordinary words.
  irregular_templates: {verbal: classes/verb.j2, bare-pp: classes/bare-pp.j2, simile: classes/simile.j2,
                        name: classes/name.j2, team-name: classes/team.j2, frozen: classes/word.j2}
  # An institutionalised phrase is not recognised where these rules apply to one of its words.
  excluded_rules:
    passive: {"no": passive_lrule}
    prepositional-passive: {"no": prepositional_passive_lrule}
    extraction: {"no": complement_gap_c|participial_relative_c}
    use: {attributive: head_complement_c}
    modifier: {none: adjective_noun_c|compound_c|numeral_noun_c|noun_pp_c}
  # Parameters that cannot restrict it, and their values.
  unrestricted: {modifier: [optional, none], modifier-kind: [either], polarity: [none],
                 order: [either], preposition: [mobile], onset: []}
