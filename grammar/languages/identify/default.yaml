# Frames for a language that has none of its own: the words as written, with the head inflected.
# A verb may also stand apart from the rest, before or after it. docs/identify.md has the format.
format: 1

unknown-tags: [NOUN]
linking-relations: [case, mark, xcomp, conj, cop]

word-classes:
  hyphen: {tags: [PUNCT], words: ["-"], own: yes}
  other: {tags: [ADJ, ADP, ADV, AUX, DET, NOUN, NUM, PART, PRON, PROPN, VERB, X]}

rules:
  expression:
    - "[hd=V] $hd:inflected other{0,6} complements"
    - "[hd=V] complements other{0,3} $hd:inflected"
    - "[!hd=V] as-written"
  complements: $*:unless-verb
  unless-verb: "[=V] [!hd] | [!=V] $* | [hd] $*"
  as-written: $*
  inflected: =any
  V: =any
  word:
    - "[=word] =written"
    - "[!=word] other{1,4}"
  joint: hyphen?
