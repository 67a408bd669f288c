# Expressions that modify a verb or a sentence as one adverb does.
format: 1
entries:
  - expression: a (little) bit
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: slightly, or for a short time
    examples: [The pain eased a bit.]

  - expression: a lot
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: much or often
    examples: [She travels a lot.]

  - expression: above all
    type: fixed
    class: adverb
    meaning: most importantly
    examples: ["Above all, we need water."]

  - expression: across the board
    type: fixed
    class: adverb
    meaning: affecting everyone or everything
    examples: [Wages rose across the board.]

  - expression: after all
    type: fixed
    class: adverb
    meaning: despite what was expected
    examples: [He came after all.]

  - expression: against the grain
    type: fixed
    class: adverb
    meaning: contrary to what is natural or usual
    examples: [Lying goes against the grain.]

  - expression: all along
    type: fixed
    class: adverb
    meaning: from the beginning
    examples: [She knew the truth all along.]

  - expression: all in all
    type: fixed
    class: adverb
    meaning: on balance
    examples: ["All in all, the trip went well."]

  - expression: all of a sudden
    type: fixed
    class: adverb
    meaning: suddenly
    examples: [All of a sudden the lights failed.]

  - expression: all (other) things being equal
    type: fixed
    class: adverb
    meaning: if nothing else differs
    examples: ["All things being equal, I prefer trains."]

  - expression: all over the place
    type: fixed
    class: adverb
    meaning: everywhere
    examples: [His toys lay all over the place.]

  - expression: all the same
    type: fixed
    class: adverb
    meaning: nevertheless
    examples: ["All the same, I trust her."]

  - expression: all the time
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: constantly
    examples: [The baby cries all the time.]

  - expression: and all that jazz
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: and similar things
    examples: [She likes yoga and all that jazz.]

  - expression: and then some
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: and even more
    examples: [He earned his wages and then some.]

  - expression: any more/longer
    type: fixed
    class: adverb
    parameters: {position: final, polarity: negative}
    meaning: now, as before
    examples: [She does not live here any more.]

  - expression: as a (general) rule
    type: fixed
    class: adverb
    meaning: usually
    examples: ["As a rule, I walk to work."]

  - expression: as a matter of fact
    type: fixed
    class: adverb
    meaning: actually
    examples: ["As a matter of fact, I agree."]

  - expression: as a result
    type: fixed
    class: adverb
    meaning: therefore
    examples: ["As a result, prices fell."]

  - expression: as (good/bad) luck would have it
    type: fixed
    class: adverb
    meaning: by chance
    examples: ["As luck would have it, the shop was open."]

  - expression: as the crow flies
    type: fixed
    class: adverb
    meaning: in a straight line
    examples: [The town is close as the crow flies.]

  - expression: as usual
    type: fixed
    class: adverb
    meaning: as happens most times
    examples: ["As usual, the train was late."]

  - expression: as well
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: also
    examples: [My sister came as well.]

  - expression: at a canter
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: easily
    examples: [The champions won at a canter.]

  - expression: at a snail's pace
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: very slowly
    examples: [The queue moved at a snail's pace.]

  - expression: at a stretch
    type: fixed
    class: adverb
    meaning: without a break
    examples: [She works ten hours at a stretch.]

  - expression: at all
    type: fixed
    class: adverb
    parameters: {position: final, polarity: negative}
    meaning: to any degree
    examples: [I did not sleep at all.]

  - expression: at all costs
    type: fixed
    class: adverb
    meaning: whatever is needed
    examples: [We must win at all costs.]

  - expression: at any rate
    type: fixed
    class: adverb
    meaning: whatever the case
    examples: ["At any rate, nobody died."]

  - expression: at best
    type: fixed
    class: adverb
    meaning: on the most hopeful view
    examples: ["At best, we will finish tomorrow."]

  - expression: at first
    type: fixed
    class: adverb
    meaning: in the beginning
    examples: [At first I hated the job.]

  - expression: at last
    type: fixed
    class: adverb
    meaning: after a long wait
    examples: [At last the bus came.]

  - expression: at least
    type: fixed
    class: adverb
    meaning: not less, or if nothing else
    examples: [At least the food was good.]

  - expression: at once
    type: fixed
    class: adverb
    meaning: immediately, or all together
    examples: [She answered at once.]

  - expression: at one's leisure
    type: semi-fixed
    class: adverb
    parameters: {position: final}
    meaning: when one has time
    examples: [You can read it at your leisure.]

  - expression: at random
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: without a pattern
    examples: [She chose a card at random.]

  - expression: at the coalface
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: where the real work is done
    examples: [Nurses work at the coalface.]

  - expression: at the drop of a hat
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: at once and with little cause
    examples: [She cries at the drop of a hat.]

  - expression: at the end of the day
    type: fixed
    class: adverb
    meaning: when everything is considered
    examples: ["At the end of the day, you must decide."]

  - expression: at the last minute
    type: fixed
    class: adverb
    meaning: at the latest possible time
    examples: [They cancelled at the last minute.]

  - expression: at times
    type: fixed
    class: adverb
    meaning: sometimes
    examples: [At times he seems tired.]

  - expression: at/in a pinch
    type: fixed
    class: adverb
    meaning: if really necessary
    examples: ["At a pinch, the car holds six people."]

  - expression: back and forth
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: in one direction and then the other
    examples: [The lion walked back and forth.]

  - expression: bag and baggage
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with all belongings
    examples: ["The lodger left, bag and baggage."]

  - expression: bang to rights
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with clear proof of guilt
    examples: [The police caught him bang to rights.]

  - expression: bar none
    type: fixed
    class: adverb
    meaning: with no exception
    examples: ["This is the best cafe, bar none."]

  - expression: before you can say {Jack Robinson/knife}
    type: fixed
    class: adverb
    meaning: very quickly
    examples: [The cake will vanish before you can say Jack Robinson.]

  - expression: behind someone's back/backs
    type: semi-fixed
    class: adverb
    meaning: without that person's knowledge
    examples: [They sold the car behind my back.]

  - expression: behind the scenes
    type: fixed
    class: adverb
    meaning: out of public view
    examples: [Her assistant works behind the scenes.]

  - expression: below the belt
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: unfairly
    examples: [That critic often hits below the belt.]

  - expression: by a long chalk/shot
    type: fixed
    class: adverb
    meaning: by a wide margin
    examples: [She won by a long shot.]

  - expression: by all means
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: certainly
    examples: ["By all means, bring a friend."]

  - expression: by and large
    type: fixed
    class: adverb
    meaning: on the whole
    examples: ["By and large, the plan worked."]

  - expression: by far
    type: fixed
    class: adverb
    meaning: by a large amount
    examples: [This road is the safest by far.]

  - expression: by hook or by crook
    type: fixed
    class: adverb
    meaning: by any means
    examples: ["By hook or by crook, she will win."]

  - expression: by no means
    type: fixed
    class: adverb
    parameters: {position: medial}
    meaning: not at all
    examples: [The result is by no means certain.]

  - expression: by no/any stretch of the imagination
    type: fixed
    class: adverb
    meaning: however one looks at it
    examples: [He is not rich by any stretch of the imagination.]

  - expression: by the by/bye
    type: fixed
    class: adverb
    meaning: incidentally
    examples: ["By the by, your parcel came."]

  - expression: by the same token
    type: fixed
    class: adverb
    meaning: for the same reason
    examples: ["By the same token, we should pay less."]

  - expression: by the seat of one's pants
    type: semi-fixed
    class: adverb
    parameters: {position: final}
    meaning: by instinct, without a plan
    examples: [We were flying by the seat of our pants.]

  - expression: by the skin of one's teeth
    type: semi-fixed
    class: adverb
    parameters: {position: final}
    meaning: only just
    examples: [He escaped by the skin of his teeth.]

  - expression: by the way
    type: fixed
    class: adverb
    meaning: used to bring in a new topic
    examples: ["By the way, your mother called."]

  - expression: by/in leaps and bounds
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: very quickly
    examples: [Her French improved by leaps and bounds.]

  - expression: by/through the back door
    type: fixed
    class: adverb
    meaning: by an indirect or secret way
    examples: [They raised taxes by the back door.]

  - expression: cap in hand
    type: fixed
    class: adverb
    meaning: humbly asking for something
    examples: [He went to the bank cap in hand.]

  - expression: close/closer to home
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: in a way that touches one personally
    examples: [The joke struck close to home.]

  - expression: come hell or high water
    type: fixed
    class: adverb
    meaning: whatever the obstacles
    examples: ["Come hell or high water, we will finish."]

  - expression: (come) rain or shine
    type: fixed
    class: adverb
    meaning: whatever happens
    examples: ["He swims every day, rain or shine."]

  - expression: come to think of/about it
    type: fixed
    class: adverb
    meaning: now that I consider it
    examples: ["Come to think of it, he never paid."]

  - expression: day in, day out
    type: fixed
    class: adverb
    meaning: every day without change
    examples: ["She cooks day in, day out."]

  - expression: down the road/line
    type: fixed
    class: adverb
    meaning: in the future
    examples: [This may cause problems down the road.]

  - expression: down to the wire
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: until the last moment
    examples: [The election went down to the wire.]

  - expression: early on
    type: fixed
    class: adverb
    meaning: near the beginning
    examples: [We noticed the problem early on.]

  - expression: every which way
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: in all directions
    examples: [The chickens ran every which way.]

  - expression: eyeball to eyeball
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: in close confrontation
    examples: [The generals stood eyeball to eyeball.]

  - expression: face to face
    type: fixed
    class: adverb
    meaning: in each other's presence
    examples: [The leaders met face to face.]

  - expression: fair and square
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: honestly
    examples: [They beat us fair and square.]

  - expression: far and away
    type: fixed
    class: adverb
    meaning: by a large margin
    examples: [She is far and away the best player.]

  - expression: first of all
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: before anything else
    examples: ["First of all, we need a plan."]

  - expression: first off/up
    type: fixed
    class: adverb
    meaning: to begin
    examples: ["First off, we need a map."]

  - expression: for a song
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: very cheaply
    examples: [We bought the piano for a song.]

  - expression: for example/instance
    type: fixed
    class: adverb
    meaning: as one case
    examples: ["For example, whales are mammals."]

  - expression: for free
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: without payment
    examples: [Children travel for free.]

  - expression: for good
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: permanently
    examples: [She left the country for good.]

  - expression: for good measure
    type: fixed
    class: adverb
    meaning: as an extra
    examples: [She added a lemon for good measure.]

  - expression: for keeps
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: permanently
    examples: [You can have it for keeps.]

  - expression: for my money
    type: fixed
    class: adverb
    meaning: in my judgement
    examples: ["For my money, this is her best film."]

  - expression: for someone's sake
    type: semi-fixed
    class: adverb
    meaning: in order to help that person
    examples: [They stayed for our sake.]

  - expression: for sure
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with certainty
    examples: [Nobody knows for sure.]

  - expression: for the most part
    type: fixed
    class: adverb
    meaning: mostly
    examples: ["For the most part, the staff are kind."]

  - expression: for the (sheer) hell of it
    type: fixed
    class: adverb
    meaning: just for fun
    examples: [We climbed the tower for the hell of it.]

  - expression: for the time being
    type: fixed
    class: adverb
    meaning: for now, until things change
    examples: [We live here for the time being.]

  - expression: from A to Z
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: completely
    examples: [She knows the subject from A to Z.]

  - expression: (from) hand to mouth
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with only enough for the day
    examples: [Many artists live from hand to mouth.]

  - expression: from rags to riches
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: from poverty to wealth
    examples: [He rose from rags to riches.]

  - expression: from scratch
    type: fixed
    class: adverb
    meaning: starting with nothing ready-made
    examples: [She built the boat from scratch.]

  - expression: from stem to stern
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: from end to end
    examples: [They searched the ship from stem to stern.]

  - expression: from (the) cradle to (the) grave
    type: fixed
    class: adverb
    meaning: throughout life
    examples: [The state protects us from the cradle to the grave.]

  - expression: from the word go
    type: fixed
    class: adverb
    meaning: from the very start
    examples: [They hated it from the word go.]

  - expression: from time to time
    type: fixed
    class: adverb
    meaning: occasionally
    examples: [From time to time she visits us.]

  - expression: full tilt
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: at top speed
    examples: [The boy ran full tilt.]

  - expression: hammer and tongs
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with great vigour
    examples: [They argued hammer and tongs.]

  - expression: hand in hand
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: holding hands, or closely linked
    examples: [Poverty and illness go hand in hand.]

  - expression: hands down
    type: fixed
    class: adverb
    meaning: easily and beyond doubt
    examples: [Our team won hands down.]

  - expression: head over heels
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: tumbling, or utterly in love
    examples: [He fell head over heels.]

  - expression: heart and soul
    type: fixed
    class: adverb
    meaning: with complete devotion
    examples: [She supports the cause heart and soul.]

  - expression: hell for leather
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: at top speed
    examples: [They rode hell for leather.]

  - expression: hook, line and sinker
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: completely and credulously
    examples: ["He believed the story hook, line and sinker."]

  - expression: in a hurry
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: quickly, for lack of time
    examples: [They left in a hurry.]

  - expression: in a nutshell
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: very briefly
    examples: ["In a nutshell, we lost."]

  - expression: in addition
    type: fixed
    class: adverb
    meaning: also
    examples: ["In addition, we offer free parking."]

  - expression: in any case
    type: fixed
    class: adverb
    meaning: whatever happens
    examples: ["In any case, I will call."]

  - expression: in fact
    type: fixed
    class: adverb
    meaning: in truth
    examples: ["In fact, he never left."]

  - expression: in general
    type: fixed
    class: adverb
    meaning: in most cases
    examples: ["In general, cats dislike water."]

  - expression: in my book
    type: fixed
    class: adverb
    meaning: in my opinion
    examples: ["In my book, that is theft."]

  - expression: in no time
    type: fixed
    class: adverb
    meaning: very quickly
    examples: [They fixed the tap in no time.]

  - expression: in no uncertain terms
    type: fixed
    class: adverb
    meaning: very plainly
    examples: [She refused in no uncertain terms.]

  - expression: in one ear and out the other
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: heard and at once forgotten
    examples: [My advice goes in one ear and out the other.]

  - expression: in other words
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: put differently
    examples: ["In other words, you forgot."]

  - expression: in particular
    type: fixed
    class: adverb
    meaning: especially
    examples: [I like this song in particular.]

  - expression: in private
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with no others present
    examples: [We spoke in private.]

  - expression: in public
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: where others can see
    examples: [She never sings in public.]

  - expression: in short
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: to sum up
    examples: ["In short, we need more money."]

  - expression: in someone's opinion
    type: semi-fixed
    class: adverb
    meaning: as that person thinks
    examples: ["In my opinion, the price is fair."]

  - expression: in spades
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: to a great degree
    examples: [She has talent in spades.]

  - expression: in the altogether/buff
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: naked
    examples: [They swam in the altogether.]

  - expression: in the blink of an eye
    type: fixed
    class: adverb
    meaning: in an instant
    examples: [The bird vanished in the blink of an eye.]

  - expression: in the end
    type: fixed
    class: adverb
    meaning: finally
    examples: ["In the end, they agreed."]

  - expression: in the final/last analysis
    type: fixed
    class: adverb
    meaning: when the essentials are considered
    examples: ["In the final analysis, the voters decide."]

  - expression: in the first place
    type: fixed
    class: adverb
    meaning: at the start
    examples: ["Why did you come in the first place?"]

  - expression: in the flesh
    type: fixed
    class: adverb
    meaning: in person
    examples: [I saw the singer in the flesh.]

  - expression: in the lap of luxury
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: in great comfort
    examples: [They live in the lap of luxury.]

  - expression: in the long/longer run
    type: fixed
    class: adverb
    meaning: over a long period
    examples: [Good shoes save money in the long run.]

  - expression: in the long/longer term
    type: fixed
    class: adverb
    meaning: over a long future period
    examples: ["In the long term, prices will rise."]

  - expression: in the meantime
    type: fixed
    class: adverb
    meaning: until then
    examples: ["In the meantime, we can rest."]

  - expression: in the nick of time
    type: fixed
    class: adverb
    meaning: just before it is too late
    examples: [The ambulance arrived in the nick of time.]

  - expression: in the raw
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: in the natural, harsh state
    examples: [The film shows life in the raw.]

  - expression: in the same breath
    type: fixed
    class: adverb
    meaning: at once, though it conflicts
    examples: ["In the same breath, he denied it."]

  - expression: in the short run/term
    type: fixed
    class: adverb
    meaning: over the near future
    examples: ["In the short run, we will lose money."]

  - expression: in the sticks
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: far out in the country
    examples: [My cousins live in the sticks.]

  - expression: in this day and age
    type: fixed
    class: adverb
    meaning: in modern times
    examples: ["In this day and age, everyone needs a phone."]

  - expression: in two shakes
    type: fixed
    class: adverb
    meaning: very soon
    examples: [I will return in two shakes.]

  - expression: in vain
    type: fixed
    class: adverb
    meaning: without success
    examples: [We searched in vain.]

  - expression: in/within living memory
    type: fixed
    class: adverb
    meaning: in the time that people can remember
    examples: [It was the worst flood in living memory.]

  - expression: inside out
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with the inner side outward, or thoroughly
    examples: [She knows the city inside out.]

  - expression: into thin air
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: leaving no trace
    examples: [The money vanished into thin air.]

  - expression: just about
    type: fixed
    class: adverb
    parameters: {position: medial}
    meaning: very nearly
    examples: [We have just about finished.]

  - expression: kicking and screaming
    type: fixed
    class: adverb
    meaning: very unwillingly
    examples: [He left the party kicking and screaming.]

  - expression: kind/sort of
    type: fixed
    class: adverb
    parameters: {position: medial}
    meaning: to some degree
    examples: [I kind of like it.]

  - expression: left and right
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: everywhere and freely
    examples: [He spends money left and right.]

  - expression: like a bat out of hell
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: extremely fast
    examples: [He drove like a bat out of hell.]

  - expression: like a bear with a sore head
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: very irritably
    examples: [My father behaved like a bear with a sore head.]

  - expression: like clockwork
    type: fixed
    class: adverb
    meaning: regularly and without trouble
    examples: [The ceremony went like clockwork.]

  - expression: like the clappers
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: very fast
    examples: [The dog ran like the clappers.]

  - expression: little by little
    type: fixed
    class: adverb
    meaning: gradually
    examples: ["Little by little, her health improved."]

  - expression: man and boy
    type: fixed
    class: adverb
    meaning: from childhood on
    examples: ["He worked here, man and boy."]

  - expression: many moons ago
    type: fixed
    class: adverb
    meaning: long ago
    examples: [We met many moons ago.]

  - expression: more or less
    type: fixed
    class: adverb
    meaning: almost
    examples: [We have more or less finished.]

  - expression: next door
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: in the neighbouring building
    examples: [My cousin lives next door.]

  - expression: night and day
    type: fixed
    class: adverb
    meaning: all the time
    examples: [The mill runs night and day.]

  - expression: nine times out of ten
    type: fixed
    class: adverb
    meaning: almost always
    examples: ["Nine times out of ten, she wins."]

  - expression: nineteen to the dozen
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: rapidly and without pause
    examples: [The girls were talking nineteen to the dozen.]

  - expression: no doubt
    type: fixed
    class: adverb
    meaning: very probably
    examples: [No doubt she will complain.]

  - expression: no longer
    type: fixed
    class: adverb
    parameters: {position: medial}
    meaning: not now, though once
    examples: [He no longer smokes.]

  - expression: no questions asked
    type: fixed
    class: adverb
    meaning: without demanding an explanation
    examples: ["We will refund you, no questions asked."]

  - expression: not to put too fine a point on it
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: to speak bluntly
    examples: ["Not to put too fine a point on it, you failed."]

  - expression: now and then/again
    type: fixed
    class: adverb
    meaning: occasionally
    examples: [Now and then we go fishing.]

  - expression: of course
    type: fixed
    class: adverb
    meaning: as is to be expected
    examples: [Of course she knows the answer.]

  - expression: off the beaten track/path
    type: fixed
    class: adverb
    meaning: far from where people usually go
    examples: [They live off the beaten track.]

  - expression: off the record
    type: fixed
    class: adverb
    meaning: not for publication
    examples: [The minister spoke off the record.]

  - expression: off the top of one's head
    type: semi-fixed
    class: adverb
    meaning: from memory, without checking
    examples: [I cannot answer off the top of my head.]

  - expression: on a full stomach
    type: fixed
    class: adverb
    meaning: just after eating
    examples: [Do not swim on a full stomach.]

  - expression: on a shoestring
    type: fixed
    class: adverb
    meaning: with very little money
    examples: [They made the film on a shoestring.]

  - expression: on a silver platter
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with no effort by the receiver
    examples: [She got the job on a silver platter.]

  - expression: on a whim
    type: fixed
    class: adverb
    meaning: from a sudden wish
    examples: [He bought the boat on a whim.]

  - expression: on an empty stomach
    type: fixed
    class: adverb
    meaning: without having eaten
    examples: [I cannot work on an empty stomach.]

  - expression: "{on and off/off and on}"
    type: fixed
    class: adverb
    meaning: with breaks
    examples: [It rained on and off.]

  - expression: on one's own
    type: semi-fixed
    class: adverb
    parameters: {position: final}
    meaning: alone or unaided
    examples: [She lives on her own.]

  - expression: on the button/nose
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: exactly
    examples: [Her guess landed on the button.]

  - expression: on the contrary
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: the opposite is true
    examples: ["On the contrary, I loved it."]

  - expression: on the dot
    type: fixed
    class: adverb
    meaning: exactly on time
    examples: [The bus left on the dot.]

  - expression: on the face of it
    type: fixed
    class: adverb
    meaning: judging by appearances
    examples: ["On the face of it, the plan is good."]

  - expression: on the hoof
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: while doing other things, unprepared
    examples: [The minister makes policy on the hoof.]

  - expression: on the hop
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: unprepared
    examples: [The news caught us on the hop.]

  - expression: on the nod
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: without discussion
    examples: [The motion passed on the nod.]

  - expression: on the other hand
    type: fixed
    class: adverb
    meaning: from the opposite point of view
    examples: ["On the other hand, trains are cheaper."]

  - expression: on the rebound
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: just after a failed romance
    examples: [She married him on the rebound.]

  - expression: on the side
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: besides one's main job or dish
    examples: [She sells honey on the side.]

  - expression: on the spot
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: there and then
    examples: [They hired her on the spot.]

  - expression: on the spur of the moment
    type: fixed
    class: adverb
    meaning: without planning
    examples: [We left on the spur of the moment.]

  - expression: on the stump
    type: fixed
    class: adverb
    meaning: while campaigning
    examples: [The senator shines on the stump.]

  - expression: on the trot/bounce
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: one after another
    examples: [We won three games on the trot.]

  - expression: on the whole
    type: fixed
    class: adverb
    meaning: generally
    examples: ["On the whole, the reviews were good."]

  - expression: on/at the double
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: at once and fast
    examples: [The soldiers came on the double.]

  - expression: once again/more
    type: fixed
    class: adverb
    meaning: one more time
    examples: ["Once again, the lift broke."]

  - expression: once and for all
    type: fixed
    class: adverb
    meaning: finally and completely
    examples: [We settled the matter once and for all.]

  - expression: once in a blue moon
    type: fixed
    class: adverb
    meaning: very rarely
    examples: [We meet once in a blue moon.]

  - expression: once in a while
    type: fixed
    class: adverb
    meaning: occasionally
    examples: [Once in a while we eat fish.]

  - expression: once upon a time
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: long ago, as stories begin
    examples: ["Once upon a time, a king lived here."]

  - expression: one by one
    type: fixed
    class: adverb
    meaning: singly, in order
    examples: [The guests left one by one.]

  - expression: out of the blue
    type: fixed
    class: adverb
    meaning: unexpectedly
    examples: [She called out of the blue.]

  - expression: out of the box
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: at once, without any setting up
    examples: [The printer works out of the box.]

  - expression: out of thin air
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: from nothing
    examples: [The figures appeared out of thin air.]

  - expression: over and over (again)
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: repeatedly
    examples: [He played the song over and over.]

  - expression: over the counter
    type: fixed
    class: adverb
    meaning: without a prescription
    examples: [They sell this drug over the counter.]

  - expression: over the phone
    type: fixed
    class: adverb
    meaning: by telephone
    examples: [We ordered over the phone.]

  - expression: pure and simple
    type: fixed
    class: adverb
    meaning: and nothing else
    examples: ["It was greed, pure and simple."]

  - expression: right away
    type: fixed
    class: adverb
    meaning: immediately
    examples: [The doctor came right away.]

  - expression: round/around the clock
    type: fixed
    class: adverb
    meaning: all day and all night
    examples: [The doctors worked around the clock.]

  - expression: side by side
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: next to each other
    examples: [The friends sat side by side.]

  - expression: so far
    type: fixed
    class: adverb
    meaning: until now
    examples: ["So far, nobody has complained."]

  - expression: sooner or later
    type: fixed
    class: adverb
    meaning: at some time, inevitably
    examples: ["Sooner or later, he will learn."]

  - expression: step by step
    type: fixed
    class: adverb
    meaning: one stage at a time
    examples: [She explained the method step by step.]

  - expression: (straight) from the horse's mouth
    type: fixed
    class: adverb
    meaning: from the person who really knows
    examples: [I heard it from the horse's mouth.]

  - expression: straight from the shoulder
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: frankly
    examples: [She spoke straight from the shoulder.]

  - expression: sure enough
    type: fixed
    class: adverb
    parameters: {position: initial}
    meaning: as was expected
    examples: ["Sure enough, the key was there."]

  - expression: thick and fast
    type: fixed
    class: adverb
    meaning: rapidly and in numbers
    examples: [The complaints came thick and fast.]

  - expression: through thick and thin
    type: fixed
    class: adverb
    meaning: in good times and bad
    examples: [She supported him through thick and thin.]

  - expression: to a nicety
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: precisely
    examples: [She judged the distance to a nicety.]

  - expression: to a T/tee
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: perfectly
    examples: [The job suits her to a T.]

  - expression: to a turn
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: for exactly the right time
    examples: [He roasted the duck to a turn.]

  - expression: to and fro
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: one way and then the other
    examples: [The children ran to and fro.]

  - expression: to be honest
    type: fixed
    class: adverb
    meaning: speaking frankly
    examples: ["To be honest, I forgot."]

  - expression: to beat the band
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: very vigorously
    examples: [The baby was crying to beat the band.]

  - expression: to boot
    type: fixed
    class: adverb
    meaning: in addition
    examples: [He is rich and handsome to boot.]

  - expression: to date
    type: fixed
    class: adverb
    meaning: up to the present
    examples: ["To date, we have sold forty copies."]

  - expression: to say the least
    type: fixed
    class: adverb
    meaning: to put it mildly
    examples: ["The result was odd, to say the least."]

  - expression: to someone's face
    type: semi-fixed
    class: adverb
    parameters: {position: final}
    meaning: directly and openly
    examples: [He said it to my face.]

  - expression: to someone's surprise
    type: semi-fixed
    class: adverb
    meaning: as that person did not expect
    examples: ["To my surprise, he agreed."]

  - expression: to the bone
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: thoroughly, to the limit
    examples: [The wind chilled us to the bone.]

  - expression: to the letter
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: exactly as written
    examples: [She followed the instructions to the letter.]

  - expression: to the max
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: as much as possible
    examples: [We enjoyed the trip to the max.]

  - expression: to/for all intents and purposes
    type: fixed
    class: adverb
    meaning: in every way that matters
    examples: ["To all intents and purposes, the war ended."]

  - expression: true to form
    type: fixed
    class: adverb
    meaning: as one would expect of them
    examples: ["True to form, he arrived late."]

  - expression: under one's breath
    type: semi-fixed
    class: adverb
    meaning: too quietly for others to hear
    examples: [He swore under his breath.]

  - expression: under the influence
    type: fixed
    class: adverb
    meaning: while drunk
    examples: [He was driving under the influence.]

  - expression: under the sun
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: anywhere at all
    examples: [We discussed everything under the sun.]

  - expression: under the table
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: secretly and illegally
    examples: [They paid him under the table.]

  - expression: under the wire
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: just in time
    examples: [Our application arrived under the wire.]

  - expression: up front
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: in advance
    examples: [We paid up front.]

  - expression: (up) to the hilt
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: completely
    examples: [We support her to the hilt.]

  - expression: upside down
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with the top at the bottom
    examples: [He hung the picture upside down.]

  - expression: vice versa
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: the other way round
    examples: [The rule also works vice versa.]

  - expression: warts and all
    type: fixed
    class: adverb
    meaning: with the faults included
    examples: ["I love this city, warts and all."]

  - expression: when all is/was said and done
    type: fixed
    class: adverb
    meaning: in the end
    examples: ["When all is said and done, we won."]

  - expression: with a vengeance
    type: fixed
    class: adverb
    meaning: with great force
    examples: [The rain returned with a vengeance.]

  - expression: with a will
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with energy
    examples: [The crew worked with a will.]

  - expression: with bated breath
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: in anxious suspense
    examples: [We waited with bated breath.]

  - expression: with flying colours/colors
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: with great success
    examples: [She passed with flying colours.]

  - expression: with knobs on
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: and to a greater degree
    examples: [They returned the insult with knobs on.]

  - expression: (with) no holds barred
    type: fixed
    class: adverb
    meaning: without any restraint
    examples: ["They argued, no holds barred."]

  - expression: (with) no strings attached
    type: fixed
    class: adverb
    meaning: without conditions
    examples: [She lent the money with no strings attached.]

  - expression: with open arms
    type: fixed
    class: adverb
    parameters: {position: final}
    meaning: very warmly
    examples: [They welcomed us with open arms.]

  - expression: without a doubt
    type: fixed
    class: adverb
    meaning: certainly
    examples: ["Without a doubt, he is guilty."]
