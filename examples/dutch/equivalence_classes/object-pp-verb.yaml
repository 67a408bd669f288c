format: 1
language: dutch
description: A verb with an object and a prepositional phrase, of which one may be open.
examples: [de kat uit de boom kijken, iemand om de tuin leiden]
extends: idiom
pattern: "[.VP [.obj:NP @noun-phrase] [.pp:PP @prepositional-phrase] @verb]"
