format: 1
description: The English grammar that comes with Phraseme.
language: english
host: ../../english/config.tdl
roots:
  strict: root_strict
  informal: root_informal
