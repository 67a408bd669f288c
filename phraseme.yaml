# Defaults for the options of every command. Paths are relative to this file.
format: 1
lexicon: lexicon
target: english
out: build/grammar
