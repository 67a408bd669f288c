# Proverbs and other whole sentences.
format: 1
entries:
  - expression: actions speak louder than words
    type: fixed
    class: saying
    meaning: deeds show more than talk
    examples: [Actions speak louder than words.]

  - expression: an Englishman's home is his castle
    type: fixed
    class: saying
    meaning: people may do as they like at home
    examples: [An Englishman's home is his castle.]

  - expression: any port in a storm
    type: fixed
    class: saying
    meaning: in trouble any help will do
    examples: [Any port in a storm.]

  - expression: anything goes
    type: fixed
    class: saying
    meaning: everything is allowed
    examples: [Anything goes.]

  - expression: been there, done that
    type: fixed
    class: saying
    meaning: I have already had that experience
    examples: ["Been there, done that."]

  - expression: beggars can't be choosers
    type: fixed
    class: saying
    meaning: those in need must take what is offered
    examples: [Beggars can't be choosers.]

  - expression: better late than never
    type: fixed
    class: saying
    meaning: a late act beats no act
    examples: [Better late than never.]

  - expression: better safe than sorry
    type: fixed
    class: saying
    meaning: caution beats regret
    examples: [Better safe than sorry.]

  - expression: better the devil you know
    type: fixed
    class: saying
    meaning: a familiar evil is the safer one
    examples: [Better the devil you know.]

  - expression: birds of a feather (flock together)
    type: fixed
    class: saying
    meaning: similar people seek each other out
    examples: [Birds of a feather flock together.]

  - expression: blood is thicker than water
    type: fixed
    class: saying
    meaning: family ties are the strongest
    examples: [Blood is thicker than water.]

  - expression: Bob's your uncle
    type: fixed
    class: saying
    meaning: and then it is done
    examples: [Bob's your uncle!]

  - expression: charity begins at home
    type: fixed
    class: saying
    meaning: one's family comes first
    examples: [Charity begins at home.]

  - expression: curiosity killed the cat
    type: fixed
    class: saying
    meaning: prying leads to trouble
    examples: [Curiosity killed the cat.]

  - expression: cut your coat according to your cloth
    type: fixed
    class: saying
    meaning: live within your means
    examples: [Cut your coat according to your cloth.]

  - expression: different strokes for different folks
    type: fixed
    class: saying
    meaning: tastes vary
    examples: [Different strokes for different folks.]

  - expression: discretion is the better part of valour/valor
    type: fixed
    class: saying
    meaning: avoiding danger is wise
    examples: [Discretion is the better part of valour.]

  - expression: don't give up the day job
    type: fixed
    class: saying
    meaning: you are not good at this
    examples: [Don't give up the day job.]

  - expression: every cloud has a silver lining
    type: fixed
    class: saying
    meaning: bad events have a good side
    examples: [Every cloud has a silver lining.]

  - expression: every dog has its day
    type: fixed
    class: saying
    meaning: everyone succeeds at some time
    examples: [Every dog has its day.]

  - expression: every man for himself
    type: fixed
    class: saying
    meaning: each must look after their own safety
    examples: [Every man for himself!]

  - expression: everything in the garden is rosy
    type: fixed
    class: saying
    meaning: all is well
    examples: [Everything in the garden is rosy.]

  - expression: first come, first served
    type: fixed
    class: saying
    meaning: people are dealt with in order of arrival
    examples: ["First come, first served."]

  - expression: great minds think alike
    type: fixed
    class: saying
    meaning: we had the same idea
    examples: [Great minds think alike.]

  - expression: horses for courses
    type: fixed
    class: saying
    meaning: different people suit different tasks
    examples: [Horses for courses.]

  - expression: I'll eat my hat
    type: fixed
    class: saying
    meaning: I am sure that it will not happen
    examples: [I'll eat my hat!]

  - expression: in for a penny, in for a pound
    type: fixed
    class: saying
    meaning: having begun, go all the way
    examples: ["In for a penny, in for a pound."]

  - expression: it never rains but it pours
    type: fixed
    class: saying
    meaning: troubles come together
    examples: [It never rains but it pours.]

  - expression: it takes two to tango
    type: fixed
    class: saying
    meaning: both sides share the blame
    examples: [It takes two to tango.]

  - expression: it's all Greek to me
    type: fixed
    class: saying
    meaning: I understand none of it
    examples: [It's all Greek to me.]

  - expression: let bygones be bygones
    type: fixed
    class: saying
    meaning: forget old quarrels
    examples: [Let bygones be bygones.]

  - expression: let sleeping dogs lie
    type: fixed
    class: saying
    meaning: do not stir up old trouble
    examples: [Let sleeping dogs lie.]

  - expression: like father, like son
    type: fixed
    class: saying
    meaning: sons resemble their fathers
    examples: ["Like father, like son."]

  - expression: live and let live
    type: fixed
    class: saying
    meaning: tolerate the ways of others
    examples: [Live and let live.]

  - expression: look before you leap
    type: fixed
    class: saying
    meaning: think before acting
    examples: [Look before you leap.]

  - expression: more haste, less speed
    type: fixed
    class: saying
    meaning: hurrying causes delay
    examples: ["More haste, less speed."]

  - expression: more's the pity
    type: fixed
    class: saying
    meaning: that is unfortunate
    examples: [More's the pity.]

  - expression: mum's the word
    type: fixed
    class: saying
    meaning: keep this secret
    examples: [Mum's the word.]

  - expression: never say die
    type: fixed
    class: saying
    meaning: do not give up
    examples: [Never say die!]

  - expression: never the twain shall meet
    type: fixed
    class: saying
    meaning: the two will always differ
    examples: [Never the twain shall meet.]

  - expression: no rest for the wicked
    type: fixed
    class: saying
    meaning: I must keep working
    examples: [No rest for the wicked.]

  - expression: once bitten, twice shy
    type: fixed
    class: saying
    meaning: a bad experience makes one careful
    examples: ["Once bitten, twice shy."]

  - expression: one good turn deserves another
    type: fixed
    class: saying
    meaning: a kindness should be repaid
    examples: [One good turn deserves another.]

  - expression: (only) time will tell
    type: fixed
    class: saying
    meaning: we shall know later
    examples: [Only time will tell.]

  - expression: out of sight, out of mind
    type: fixed
    class: saying
    meaning: what is absent is forgotten
    examples: ["Out of sight, out of mind."]

  - expression: pigs might/can fly
    type: fixed
    class: saying
    meaning: that is very unlikely
    examples: [Pigs might fly!]

  - expression: practice makes perfect
    type: fixed
    class: saying
    meaning: repetition brings skill
    examples: [Practice makes perfect.]

  - expression: practise/practice what you preach
    type: fixed
    class: saying
    meaning: do as you tell others to do
    examples: [Practise what you preach.]

  - expression: put up or shut up
    type: fixed
    class: saying
    meaning: act or stop talking
    examples: [Put up or shut up!]

  - expression: seeing is believing
    type: fixed
    class: saying
    meaning: only direct evidence convinces
    examples: [Seeing is believing.]

  - expression: silence is golden
    type: fixed
    class: saying
    meaning: it is often best to say nothing
    examples: [Silence is golden.]

  - expression: so far, so good
    type: fixed
    class: saying
    meaning: all is well up to now
    examples: ["So far, so good."]

  - expression: spare the rod and spoil the child
    type: fixed
    class: saying
    meaning: children need discipline
    examples: [Spare the rod and spoil the child.]

  - expression: still waters run deep
    type: fixed
    class: saying
    meaning: quiet people may feel strongly
    examples: [Still waters run deep.]

  - expression: strike while the iron is hot
    type: fixed
    class: saying
    meaning: act while the chance lasts
    examples: [Strike while the iron is hot.]

  - expression: take it or leave it
    type: fixed
    class: saying
    meaning: the offer will not be improved
    examples: [Take it or leave it.]

  - expression: that makes two of us
    type: fixed
    class: saying
    meaning: the same is true of me
    examples: [That makes two of us.]

  - expression: the ayes have it
    type: fixed
    class: saying
    meaning: the vote is won
    examples: [The ayes have it.]

  - expression: the chickens (have) come home to roost
    type: fixed
    class: saying
    meaning: past wrongs bring their results
    examples: [The chickens have come home to roost.]

  - expression: the die is/was cast
    type: fixed
    class: saying
    meaning: the decision cannot be undone
    examples: [The die is cast.]

  - expression: the early bird catches the worm
    type: fixed
    class: saying
    meaning: those who act first succeed
    examples: [The early bird catches the worm.]

  - expression: the grass is always greener
    type: fixed
    class: saying
    meaning: others' lives always look better
    examples: [The grass is always greener.]

  - expression: the more the merrier
    type: fixed
    class: saying
    meaning: extra people are welcome
    examples: [The more the merrier!]

  - expression: the rest is/was history
    type: fixed
    class: saying
    meaning: everyone knows what followed
    examples: [The rest is history.]

  - expression: them's the breaks
    type: fixed
    class: saying
    meaning: that is how luck goes
    examples: [Them's the breaks.]

  - expression: (there are) no two ways about it
    type: fixed
    class: saying
    meaning: it cannot be doubted
    examples: [There are no two ways about it.]

  - expression: there's no fool like an old fool
    type: fixed
    class: saying
    meaning: age makes folly worse
    examples: [There's no fool like an old fool.]

  - expression: (there's) no smoke without fire
    type: fixed
    class: saying
    meaning: rumours have some basis
    examples: [There's no smoke without fire.]

  - expression: there's no such thing as a free lunch
    type: fixed
    class: saying
    meaning: everything has a cost
    examples: [There's no such thing as a free lunch.]

  - expression: (there's) no time like the present
    type: fixed
    class: saying
    meaning: it is best to act now
    examples: [There's no time like the present.]

  - expression: there's nothing to it
    type: fixed
    class: saying
    meaning: it is easy
    examples: [There's nothing to it.]

  - expression: "{there's/there is/there was/there lies} the rub"
    type: fixed
    class: saying
    meaning: that is the difficulty
    examples: [There's the rub.]

  - expression: two heads are better than one
    type: fixed
    class: saying
    meaning: problems are best solved together
    examples: [Two heads are better than one.]

  - expression: wake up and smell the coffee
    type: fixed
    class: saying
    meaning: face the facts
    examples: [Wake up and smell the coffee!]

  - expression: waste not, want not
    type: fixed
    class: saying
    meaning: thrift prevents need
    examples: ["Waste not, want not."]

  - expression: what goes around comes around
    type: fixed
    class: saying
    meaning: people get the treatment they give
    examples: [What goes around comes around.]

  - expression: you can't have your cake and eat it
    type: fixed
    class: saying
    meaning: one must choose between two goods
    examples: [You can't have your cake and eat it.]

  - expression: you could have knocked me down with a feather
    type: fixed
    class: saying
    meaning: I was astonished
    examples: [You could have knocked me down with a feather!]

  - expression: you get what you pay for
    type: fixed
    class: saying
    meaning: cheap things are poor things
    examples: [You get what you pay for.]

  - expression: you live and learn
    type: fixed
    class: saying
    meaning: experience keeps teaching
    examples: [You live and learn.]

  - expression: you pays your money and you takes your choice
    type: fixed
    class: saying
    meaning: one option is as good as another
    examples: [You pays your money and you takes your choice.]

  - expression: you scratch my back and I'll scratch yours
    type: fixed
    class: saying
    meaning: a favour earns a favour
    examples: [You scratch my back and I'll scratch yours.]

  - expression: your guess is as good as mine
    type: fixed
    class: saying
    meaning: I do not know either
    examples: [Your guess is as good as mine.]
