format: 1
language: dutch
description: A verb with a fixed prepositional phrase.
examples: [door de mand vallen]
extends: idiom
pattern: "[.VP [.pp:PP [.hd:P] [.obj:NP @fixed]] @verb]"
