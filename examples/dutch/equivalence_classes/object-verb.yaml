format: 1
language: dutch
description: A verb with a fixed object.
examples: [de plaat poetsen, de plank mis slaan]
extends: idiom
pattern: "[.VP [.obj:NP @fixed] @verb]"
