format: 1
language: dutch
description: A verb with an open recipient and a fixed object.
examples: [iemand een loer draaien]
extends: idiom
pattern: "[.VP [.recipient:NP [.hd:SLOT]] [.obj:NP @fixed] @verb]"
