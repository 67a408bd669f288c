# Greetings, exclamations and conversational formulas.
format: 1
entries:
  - expression: a penny for your thoughts
    type: fixed
    class: interjection
    meaning: tell me what you are thinking
    examples: [A penny for your thoughts!]

  - expression: be my guest
    type: fixed
    class: interjection
    meaning: please go ahead
    examples: [Be my guest!]

  - expression: bless you
    type: fixed
    class: interjection
    meaning: said to someone who sneezes
    examples: [Bless you!]

  - expression: break a leg
    type: fixed
    class: interjection
    meaning: good luck, said to a performer
    examples: [Break a leg!]

  - expression: cross my heart
    type: fixed
    class: interjection
    meaning: I promise that it is true
    examples: [Cross my heart!]

  - expression: down the hatch
    type: fixed
    class: interjection
    meaning: said before drinking
    examples: [Down the hatch!]

  - expression: easy does it
    type: fixed
    class: interjection
    meaning: go gently
    examples: [Easy does it!]

  - expression: excuse me
    type: fixed
    class: interjection
    meaning: a polite call for attention or pardon
    examples: [Excuse me!]

  - expression: fair enough
    type: fixed
    class: interjection
    meaning: that is reasonable
    examples: [Fair enough.]

  - expression: famous last words
    type: fixed
    class: interjection
    meaning: that confidence may prove wrong
    examples: [Famous last words!]

  - expression: for crying out loud
    type: fixed
    class: interjection
    meaning: an expression of exasperation
    examples: [For crying out loud!]

  - expression: God forbid
    type: fixed
    class: interjection
    meaning: may it not happen
    examples: [God forbid!]

  - expression: good afternoon
    type: fixed
    class: interjection
    meaning: a greeting after noon
    examples: [Good afternoon!]

  - expression: good evening
    type: fixed
    class: interjection
    meaning: a greeting late in the day
    examples: [Good evening!]

  - expression: good grief/heavens
    type: fixed
    class: interjection
    meaning: an expression of surprise or dismay
    examples: [Good grief!]

  - expression: good morning
    type: fixed
    class: interjection
    meaning: a greeting before noon
    examples: [Good morning!]

  - expression: good night
    type: fixed
    class: interjection
    meaning: a farewell at night
    examples: [Good night!]

  - expression: good riddance
    type: fixed
    class: interjection
    meaning: I am glad that it has gone
    examples: [Good riddance!]

  - expression: happy birthday
    type: fixed
    class: interjection
    meaning: a greeting on someone's birthday
    examples: [Happy birthday!]

  - expression: hard cheese
    type: fixed
    class: interjection
    meaning: bad luck, said without sympathy
    examples: [Hard cheese!]

  - expression: holy cow
    type: fixed
    class: interjection
    meaning: an expression of astonishment
    examples: [Holy cow!]

  - expression: in your dreams
    type: fixed
    class: interjection
    meaning: that will never happen
    examples: [In your dreams!]

  - expression: join the club
    type: fixed
    class: interjection
    meaning: I have the same trouble
    examples: [Join the club!]

  - expression: lo and behold
    type: fixed
    class: interjection
    meaning: see what a surprise
    examples: [Lo and behold!]

  - expression: long time no see
    type: fixed
    class: interjection
    meaning: we have not met for ages
    examples: [Long time no see!]

  - expression: merry Christmas
    type: fixed
    class: interjection
    meaning: a greeting at Christmas
    examples: [Merry Christmas!]

  - expression: my bad
    type: fixed
    class: interjection
    meaning: it was my fault
    examples: [My bad!]

  - expression: never mind
    type: fixed
    class: interjection
    meaning: it does not matter
    examples: [Never mind.]

  - expression: never you mind
    type: fixed
    class: interjection
    meaning: it is not your business
    examples: [Never you mind!]

  - expression: no problem/worries
    type: fixed
    class: interjection
    meaning: it is no trouble
    examples: [No problem!]

  - expression: no sweat
    type: fixed
    class: interjection
    meaning: it is easily done
    examples: [No sweat!]

  - expression: no way
    type: fixed
    class: interjection
    meaning: certainly not
    examples: [No way!]

  - expression: not on your life
    type: fixed
    class: interjection
    meaning: definitely not
    examples: [Not on your life!]

  - expression: nothing doing
    type: fixed
    class: interjection
    meaning: I refuse
    examples: [Nothing doing!]

  - expression: oh dear
    type: fixed
    class: interjection
    meaning: an expression of mild dismay
    examples: [Oh dear!]

  - expression: perish the thought
    type: fixed
    class: interjection
    meaning: I hope that never happens
    examples: [Perish the thought!]

  - expression: read my lips
    type: fixed
    class: interjection
    meaning: believe what I am saying
    examples: [Read my lips!]

  - expression: rise and shine
    type: fixed
    class: interjection
    meaning: get out of bed
    examples: [Rise and shine!]

  - expression: same difference
    type: fixed
    class: interjection
    meaning: it amounts to the same thing
    examples: [Same difference.]

  - expression: say cheese
    type: fixed
    class: interjection
    meaning: smile for the camera
    examples: [Say cheese!]

  - expression: see you (later)
    type: fixed
    class: interjection
    meaning: an informal goodbye
    examples: [See you later!]

  - expression: speak/talk of the devil
    type: fixed
    class: interjection
    meaning: here is the person just mentioned
    examples: [Speak of the devil!]

  - expression: thank God/goodness
    type: fixed
    class: interjection
    meaning: an expression of relief
    examples: [Thank goodness!]

  - expression: thank you
    type: fixed
    class: interjection
    meaning: an expression of gratitude
    examples: [Thank you!]

  - expression: thanks for nothing
    type: fixed
    class: interjection
    meaning: you have been no help
    examples: [Thanks for nothing!]

  - expression: touch wood
    type: fixed
    class: interjection
    meaning: may my luck continue
    examples: [Touch wood!]

  - expression: watch this space
    type: fixed
    class: interjection
    meaning: more news will follow
    examples: [Watch this space!]

  - expression: way to go
    type: fixed
    class: interjection
    meaning: an expression of approval
    examples: [Way to go!]

  - expression: well done
    type: fixed
    class: interjection
    meaning: praise for a success
    examples: [Well done!]

  - expression: yes and no
    type: fixed
    class: interjection
    meaning: partly
    examples: [Yes and no.]
