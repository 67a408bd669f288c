format: 1
lexicon: lexicon
target: dutch
suites: tests
