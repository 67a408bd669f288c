format: 1
description: Macros that suit any grammar, for other targets to extend.
abstract: yes
variables:
  # The `modifier-kind` that lets a word of each category modify a noun.
  modifier_kinds: {A: adjective, N: noun}
