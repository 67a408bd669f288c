format: 1
description: The small grammar of Dutch in this project.
language: ../../languages/dutch.yaml
host: ../../dutch/config.tdl
roots: {strict: root, informal: root}
classes: {idiom: idiom.j2}
shared: [words]

variables:
  # Ordinary words for probes and suites, beside those that the idioms bring.
  nouns: {tafel: common, stoel: common, boek: neuter, huis: neuter}
  adjectives: [groot]
  transitive: {zien: hebben}
  intransitive: {slapen: hebben, komen: zijn}
  verb_forms: [infinitive, first, third, past, past-plural, participle]
