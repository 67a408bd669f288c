# Nouns of several words whose meaning is not that of their parts.
format: 1
entries:
  - expression: Achilles heel
    type: semi-fixed
    class: compound-noun
    parameters: {onset: vowel}
    meaning: a fatal weak point
    examples: [Spelling is my Achilles heel.]

  - expression: act of God
    type: semi-fixed
    class: compound-noun
    parameters: {head: act}
    meaning: a natural event that nobody could prevent
    examples: [The flood was an act of God.]

  - expression: attorney general
    type: semi-fixed
    class: compound-noun
    parameters: {head: attorney}
    meaning: the chief law officer of a state
    examples: [The attorney general resigned.]

  - expression: babe in arms
    type: semi-fixed
    class: compound-noun
    parameters: {head: babe}
    meaning: a very young or naive person
    examples: [I was a babe in arms.]

  - expression: banana republic
    type: semi-fixed
    class: compound-noun
    meaning: a small, badly governed state
    examples: [The country became a banana republic.]

  - expression: bang for the buck
    type: semi-fixed
    class: compound-noun
    parameters: {head: bang, number: singular, countability: mass}
    meaning: value for money
    examples: [This car offers more bang for the buck.]

  - expression: basket case
    type: semi-fixed
    class: compound-noun
    meaning: a person or economy unable to cope
    examples: [The economy is a basket case.]

  - expression: big/heavy hitter
    type: semi-fixed
    class: compound-noun
    meaning: an influential person
    examples: [The party needs a big hitter.]

  - expression: black market
    type: semi-fixed
    class: compound-noun
    meaning: illegal trade
    examples: [The black market is growing.]

  - expression: black sheep
    type: semi-fixed
    class: compound-noun
    meaning: the member of whom a family is ashamed
    examples: [Every family has a black sheep.]

  - expression: bleeding heart
    type: semi-fixed
    class: compound-noun
    meaning: a person thought too sympathetic
    examples: [The judge is a bleeding heart.]

  - expression: blessing in disguise
    type: semi-fixed
    class: compound-noun
    parameters: {head: blessing}
    meaning: a misfortune that proves good
    examples: [The delay was a blessing in disguise.]

  - expression: body blow
    type: semi-fixed
    class: compound-noun
    meaning: a severe setback
    examples: [The closure was a body blow.]

  - expression: bone of contention
    type: semi-fixed
    class: compound-noun
    parameters: {head: bone}
    meaning: a subject of dispute
    examples: [The fence is a bone of contention.]

  - expression: bottom drawer
    type: semi-fixed
    class: compound-noun
    meaning: things saved for married life
    examples: [She filled her bottom drawer.]

  - expression: bottom line
    type: semi-fixed
    class: compound-noun
    meaning: the essential point, or final profit
    examples: [The bottom line is simple.]

  - expression: boys in blue
    type: semi-fixed
    class: compound-noun
    parameters: {head: boys, number: plural}
    meaning: the police
    examples: [The boys in blue arrived.]

  - expression: brass neck
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: either}
    meaning: shameless boldness
    examples: [I admire his brass neck.]

  - expression: bright young thing
    type: semi-fixed
    class: compound-noun
    meaning: a fashionable, ambitious young person
    examples: [The bright young things arrived late.]

  - expression: brownie point
    type: semi-fixed
    class: compound-noun
    meaning: credit for pleasing someone
    examples: [He earned some brownie points.]

  - expression: bums on seats
    type: semi-fixed
    class: compound-noun
    parameters: {head: bums, number: plural}
    meaning: paying spectators
    examples: [The theatre needs bums on seats.]

  - expression: bundle of joy
    type: semi-fixed
    class: compound-noun
    parameters: {head: bundle}
    meaning: a baby
    examples: [They showed us their bundle of joy.]

  - expression: bush telegraph
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular}
    meaning: an informal network for news
    examples: [The bush telegraph spread the story.]

  - expression: chest of drawers
    type: semi-fixed
    class: compound-noun
    parameters: {head: chest}
    meaning: a piece of furniture for clothes
    examples: [We bought two chests of drawers.]

  - expression: chicken feed
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: a trivial sum
    examples: [His salary is chicken feed.]

  - expression: child's play
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: something very easy
    examples: [The second test was child's play.]

  - expression: claim to fame
    type: semi-fixed
    class: compound-noun
    parameters: {head: claim}
    meaning: a reason for being known
    examples: [The cheese is our claim to fame.]

  - expression: close call/shave
    type: semi-fixed
    class: compound-noun
    meaning: a narrow escape
    examples: [That was a close call.]

  - expression: cock of the walk
    type: semi-fixed
    class: compound-noun
    parameters: {head: cock}
    meaning: the dominant person
    examples: [The eldest boy was the cock of the walk.]

  - expression: cog in the machine
    type: semi-fixed
    class: compound-noun
    parameters: {head: cog}
    meaning: a minor member of a large body
    examples: [I am just a cog in the machine.]

  - expression: cold comfort
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: poor consolation
    examples: [The apology was cold comfort.]

  - expression: cold turkey
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: abrupt withdrawal from a habit
    examples: [Cold turkey rarely works.]

  - expression: commander in chief
    type: semi-fixed
    class: compound-noun
    parameters: {head: commander}
    meaning: the supreme head of armed forces
    examples: [The commander in chief spoke.]

  - expression: confirmed bachelor
    type: semi-fixed
    class: compound-noun
    meaning: a man who means never to marry
    examples: [My uncle is a confirmed bachelor.]

  - expression: couch potato
    type: semi-fixed
    class: compound-noun
    meaning: a person who sits watching television
    examples: [My brother is a couch potato.]

  - expression: court martial
    type: semi-fixed
    class: compound-noun
    parameters: {head: court}
    meaning: a military trial
    examples: [The captain faced a court martial.]

  - expression: crocodile tears
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: false sorrow
    examples: [She shed crocodile tears.]

  - expression: cuckoo in the nest
    type: semi-fixed
    class: compound-noun
    parameters: {head: cuckoo}
    meaning: an unwelcome intruder in a group
    examples: [The stepson was a cuckoo in the nest.]

  - expression: dark horse
    type: semi-fixed
    class: compound-noun
    meaning: a little-known competitor who may win
    examples: [She is the dark horse.]

  - expression: daylight robbery
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: gross overcharging
    examples: [These prices are daylight robbery.]

  - expression: dead wood
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: useless people or things
    examples: [The new boss removed the dead wood.]

  - expression: devil's advocate
    type: semi-fixed
    class: compound-noun
    meaning: a person who argues a side to test it
    examples: [Every committee needs a devil's advocate.]

  - expression: dining room
    type: semi-fixed
    class: compound-noun
    meaning: a room for meals
    examples: [We ate in the dining room.]

  - expression: dog in the manger
    type: semi-fixed
    class: compound-noun
    parameters: {head: dog}
    meaning: a person who denies others what they cannot use
    examples: [He is a dog in the manger.]

  - expression: donkey work
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: the dull hard part of a job
    examples: [The juniors do the donkey work.]

  - expression: duck soup
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: an easy task
    examples: [The exam was duck soup.]

  - expression: early bird
    type: semi-fixed
    class: compound-noun
    meaning: a person who rises or arrives early
    examples: [My wife is an early bird.]

  - expression: fall from grace
    id: noun
    type: semi-fixed
    class: compound-noun
    parameters: {head: fall}
    meaning: a loss of favour
    examples: [Her fall from grace was sudden.]

  - expression: feeding frenzy
    type: semi-fixed
    class: compound-noun
    meaning: a wild competition for something
    examples: [The scandal caused a feeding frenzy.]

  - expression: fire in the belly
    type: semi-fixed
    class: compound-noun
    parameters: {head: fire, number: singular, countability: either}
    meaning: strong ambition
    examples: [The team lacks fire in the belly.]

  - expression: first among equals
    type: semi-fixed
    class: compound-noun
    parameters: {head: first, number: singular, countability: either}
    meaning: the leader of a group of equal rank
    examples: [The chairman is the first among equals.]

  - expression: food for thought
    type: semi-fixed
    class: compound-noun
    parameters: {head: food, number: singular, countability: mass}
    meaning: something worth considering
    examples: [Her talk provided food for thought.]

  - expression: forbidden fruit
    type: semi-fixed
    class: compound-noun
    parameters: {countability: either}
    meaning: a thing desired because it is not allowed
    examples: [Sweets were forbidden fruit.]

  - expression: forty winks
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: a short sleep
    examples: [I had forty winks.]

  - expression: free/freer rein
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: either}
    meaning: freedom to act
    examples: [The designer had free rein.]

  - expression: front desk
    type: semi-fixed
    class: compound-noun
    meaning: the reception counter
    examples: [Leave your key at the front desk.]

  - expression: gift certificate/card
    type: semi-fixed
    class: compound-noun
    meaning: a voucher given as a present
    examples: [He sent me a gift certificate.]

  - expression: glass ceiling
    type: semi-fixed
    class: compound-noun
    meaning: an unseen barrier to promotion
    examples: [She broke the glass ceiling.]

  - expression: good offices
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: help given through influence
    examples: [We used the good offices of the bishop.]

  - expression: good Samaritan
    type: semi-fixed
    class: compound-noun
    meaning: a stranger who helps
    examples: [A good Samaritan changed our tyre.]

  - expression: greasy spoon
    type: semi-fixed
    class: compound-noun
    meaning: a cheap cafe
    examples: [We ate at a greasy spoon.]

  - expression: green light
    type: semi-fixed
    class: compound-noun
    meaning: permission to proceed
    examples: [The project got the green light.]

  - expression: guinea pig
    type: semi-fixed
    class: compound-noun
    meaning: a small rodent, or the subject of a test
    examples: [The students were guinea pigs.]

  - expression: hair of the dog
    type: semi-fixed
    class: compound-noun
    parameters: {head: hair, number: singular, countability: either}
    meaning: a drink taken to cure a hangover
    examples: [He tried the hair of the dog.]

  - expression: happy camper
    type: semi-fixed
    class: compound-noun
    meaning: a contented person
    examples: [The boss is not a happy camper.]

  - expression: high school
    type: semi-fixed
    class: compound-noun
    parameters: {countability: either}
    meaning: a school for teenagers
    examples: [She teaches at a high school.]

  - expression: Hobson's choice
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: either}
    meaning: a choice with only one option
    examples: [We faced Hobson's choice.]

  - expression: holy of holies
    type: semi-fixed
    class: compound-noun
    parameters: {head: holy, number: singular}
    meaning: the most sacred or private place
    examples: [His study is the holy of holies.]

  - expression: hot air
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: empty talk
    examples: [His promises are hot air.]

  - expression: hot dog
    type: semi-fixed
    class: compound-noun
    meaning: a sausage in a bread roll
    examples: [The boy ate two hot dogs.]

  - expression: hot potato
    type: semi-fixed
    class: compound-noun
    meaning: an issue too awkward to handle
    examples: [Immigration is a hot potato.]

  - expression: ice cream
    type: semi-fixed
    class: compound-noun
    parameters: {countability: either}
    meaning: a frozen sweet food
    examples: [The children want ice cream.]

  - expression: Indian summer
    type: semi-fixed
    class: compound-noun
    meaning: a warm spell in autumn
    examples: [We enjoyed an Indian summer.]

  - expression: jack of all trades
    type: semi-fixed
    class: compound-noun
    parameters: {head: jack}
    meaning: a person who does many kinds of work
    examples: [Our caretaker is a jack of all trades.]

  - expression: jam tomorrow
    type: semi-fixed
    class: compound-noun
    parameters: {head: jam, number: singular, countability: mass}
    meaning: good things promised but never given
    examples: [The government promises jam tomorrow.]

  - expression: kiss of death
    type: semi-fixed
    class: compound-noun
    parameters: {head: kiss, number: singular}
    meaning: something that ensures failure
    examples: [His support was the kiss of death.]

  - expression: kiss of life
    type: semi-fixed
    class: compound-noun
    parameters: {head: kiss, number: singular}
    meaning: mouth-to-mouth resuscitation
    examples: [The swimmer needed the kiss of life.]

  - expression: lame duck
    type: semi-fixed
    class: compound-noun
    meaning: an office holder with no power left
    examples: [The president is a lame duck.]

  - expression: laughing stock
    type: semi-fixed
    class: compound-noun
    meaning: someone whom everyone mocks
    examples: [The team became a laughing stock.]

  - expression: level playing field
    type: semi-fixed
    class: compound-noun
    meaning: fair conditions for all
    examples: [Small firms want a level playing field.]

  - expression: light at the end of the tunnel
    type: semi-fixed
    class: compound-noun
    parameters: {head: light, number: singular, countability: either}
    meaning: a sign that trouble will end
    examples: [We can see the light at the end of the tunnel.]

  - expression: live wire
    type: semi-fixed
    class: compound-noun
    meaning: a very energetic person
    examples: [Their daughter is a live wire.]

  - expression: living room
    type: semi-fixed
    class: compound-noun
    meaning: the main sitting room of a home
    examples: [The piano is in the living room.]

  - expression: locker room
    type: semi-fixed
    class: compound-noun
    meaning: a room where players change
    examples: [The coach entered the locker room.]

  - expression: lone wolf
    type: semi-fixed
    class: compound-noun
    meaning: a person who acts alone
    examples: [The detective is a lone wolf.]

  - expression: loose cannon
    type: semi-fixed
    class: compound-noun
    meaning: an unpredictable person
    examples: [The senator is a loose cannon.]

  - expression: man of God
    type: semi-fixed
    class: compound-noun
    parameters: {head: man}
    meaning: a clergyman
    examples: [The stranger was a man of God.]

  - expression: man of the cloth
    type: semi-fixed
    class: compound-noun
    parameters: {head: man}
    meaning: a priest or minister
    examples: [Her father was a man of the cloth.]

  - expression: man's best friend
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: the dog
    examples: [The dog is man's best friend.]

  - expression: marching orders
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: a dismissal
    examples: [The coach got his marching orders.]

  - expression: marriage of convenience
    type: semi-fixed
    class: compound-noun
    parameters: {head: marriage}
    meaning: a union made for practical gain
    examples: [The coalition is a marriage of convenience.]

  - expression: mind over matter
    type: semi-fixed
    class: compound-noun
    parameters: {head: mind, number: singular, countability: mass}
    meaning: the power of will over the body
    examples: [Endurance is mind over matter.]

  - expression: moment of truth
    type: semi-fixed
    class: compound-noun
    parameters: {head: moment}
    meaning: the time of a decisive test
    examples: [The moment of truth arrived.]

  - expression: money for jam
    type: semi-fixed
    class: compound-noun
    parameters: {head: money, number: singular, countability: mass}
    meaning: money earned with little effort
    examples: [This job is money for jam.]

  - expression: mutton dressed as lamb
    type: semi-fixed
    class: compound-noun
    parameters: {head: mutton, number: singular, countability: mass}
    meaning: an older person dressed too young
    examples: [That outfit is mutton dressed as lamb.]

  - expression: neck of the woods
    type: semi-fixed
    class: compound-noun
    parameters: {head: neck, number: singular}
    meaning: a district
    examples: [I like this neck of the woods.]

  - expression: new/fresh/young blood
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: new members with new ideas
    examples: [The club needs new blood.]

  - expression: night owl
    type: semi-fixed
    class: compound-noun
    meaning: a person who stays up late
    examples: [Most students are night owls.]

  - expression: no man's land
    type: semi-fixed
    class: compound-noun
    components: no[mod] man's land
    parameters: {number: singular, countability: either}
    meaning: ground that neither side holds
    examples: [The soldiers crossed no man's land.]

  - expression: odd one out
    type: semi-fixed
    class: compound-noun
    parameters: {head: one}
    meaning: the member that differs from the rest
    examples: [My brother was the odd one out.]

  - expression: old flame
    type: semi-fixed
    class: compound-noun
    meaning: a former lover
    examples: [He met an old flame.]

  - expression: one-horse race
    type: semi-fixed
    class: compound-noun
    meaning: a contest with an obvious winner
    examples: [The election is a one-horse race.]

  - expression: part of speech
    type: semi-fixed
    class: compound-noun
    parameters: {head: part}
    meaning: a grammatical class of words
    examples: [The children learned the parts of speech.]

  - expression: party animal
    type: semi-fixed
    class: compound-noun
    meaning: a person who loves parties
    examples: [My cousin is a party animal.]

  - expression: pearly whites
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: teeth
    examples: [He flashed his pearly whites.]

  - expression: pecking order
    type: semi-fixed
    class: compound-noun
    meaning: the ranking within a group
    examples: [Every office has a pecking order.]

  - expression: place in the sun
    type: semi-fixed
    class: compound-noun
    parameters: {head: place}
    meaning: a favourable position
    examples: [Every nation wants a place in the sun.]

  - expression: plan B
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: either}
    meaning: a course to follow if the first fails
    examples: [We need a plan B.]

  - expression: point of view
    type: semi-fixed
    class: compound-noun
    parameters: {head: point}
    meaning: a way of seeing a matter
    examples: [I understand your point of view.]

  - expression: power behind the throne
    type: semi-fixed
    class: compound-noun
    parameters: {head: power}
    meaning: the person who really rules
    examples: [His mother was the power behind the throne.]

  - expression: presence of mind
    type: semi-fixed
    class: compound-noun
    parameters: {head: presence, number: singular, countability: mass}
    meaning: calm quick thinking
    examples: [The nurse showed presence of mind.]

  - expression: pretty penny
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular}
    meaning: a large sum
    examples: [The roof cost a pretty penny.]

  - expression: public enemy number one
    type: semi-fixed
    class: compound-noun
    parameters: {head: enemy, number: singular, countability: mass}
    meaning: the most feared or hated person or thing
    examples: [Inflation is public enemy number one.]

  - expression: Pyrrhic victory
    type: semi-fixed
    class: compound-noun
    meaning: a win that costs too much
    examples: [The lawsuit was a Pyrrhic victory.]

  - expression: rare bird
    type: semi-fixed
    class: compound-noun
    meaning: an unusual kind of person
    examples: [An honest dealer is a rare bird.]

  - expression: rat race
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular}
    meaning: the ceaseless struggle for success
    examples: [They left the rat race.]

  - expression: real estate
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: land and buildings
    examples: [He sells real estate.]

  - expression: red herring
    type: semi-fixed
    class: compound-noun
    meaning: something that draws attention from the real issue
    examples: [The letter was a red herring.]

  - expression: red tape
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: needless official rules
    examples: [Red tape delayed the project.]

  - expression: right of way
    type: semi-fixed
    class: compound-noun
    parameters: {head: right, countability: either}
    meaning: the legal right to pass
    examples: [Cyclists have the right of way.]

  - expression: rock bottom
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: the lowest possible level
    examples: [Morale reached rock bottom.]

  - expression: rough edge
    type: semi-fixed
    class: compound-noun
    meaning: small imperfections
    examples: [The show has some rough edges.]

  - expression: rule of thumb
    type: semi-fixed
    class: compound-noun
    parameters: {head: rule}
    meaning: a rough practical guide
    examples: [Cooks use rules of thumb.]

  - expression: rush hour
    type: semi-fixed
    class: compound-noun
    parameters: {countability: either}
    meaning: the time of heaviest traffic
    examples: [We avoided the rush hour.]

  - expression: sad sack
    type: semi-fixed
    class: compound-noun
    meaning: an inept, gloomy person
    examples: [The hero is a sad sack.]

  - expression: scarlet woman
    type: semi-fixed
    class: compound-noun
    meaning: a woman condemned as immoral
    examples: [The village called her a scarlet woman.]

  - expression: seal of approval
    type: semi-fixed
    class: compound-noun
    parameters: {head: seal}
    meaning: official acceptance
    examples: [The plan has her seal of approval.]

  - expression: second childhood
    type: semi-fixed
    class: compound-noun
    meaning: childish behaviour in old age
    examples: [He is enjoying a second childhood.]

  - expression: second nature
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: a habit so deep that it needs no thought
    examples: [Driving soon becomes second nature.]

  - expression: short shrift
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: curt treatment
    examples: [My idea got short shrift.]

  - expression: sign of the times
    type: semi-fixed
    class: compound-noun
    parameters: {head: sign}
    meaning: something typical of the present age
    examples: [The empty shops are a sign of the times.]

  - expression: silver lining
    type: semi-fixed
    class: compound-noun
    meaning: the good side of a misfortune
    examples: [The delay had a silver lining.]

  - expression: siren song
    type: semi-fixed
    class: compound-noun
    meaning: a dangerous attraction
    examples: [He resisted the siren song.]

  - expression: slap in the face
    type: semi-fixed
    class: compound-noun
    parameters: {head: slap}
    meaning: an open insult
    examples: [The offer was a slap in the face.]

  - expression: slap on the wrist
    type: semi-fixed
    class: compound-noun
    parameters: {head: slap}
    meaning: a mild punishment
    examples: [The bank got a slap on the wrist.]

  - expression: sleight of hand
    type: semi-fixed
    class: compound-noun
    parameters: {head: sleight, number: singular, countability: mass}
    meaning: skilful deception
    examples: [The trick needs sleight of hand.]

  - expression: slip of the pen
    type: semi-fixed
    class: compound-noun
    parameters: {head: slip}
    meaning: a small mistake in writing
    examples: [The date was a slip of the pen.]

  - expression: slip of the tongue
    type: semi-fixed
    class: compound-noun
    parameters: {head: slip}
    meaning: a small mistake in speaking
    examples: [That was a slip of the tongue.]

  - expression: slippery slope
    type: semi-fixed
    class: compound-noun
    meaning: a course that leads on to disaster
    examples: [Censorship is a slippery slope.]

  - expression: slow burn
    type: semi-fixed
    class: compound-noun
    meaning: a gradual build-up
    examples: [The novel is a slow burn.]

  - expression: small beer
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: something unimportant
    examples: [Our losses are small beer.]

  - expression: small potatoes
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: something trivial in amount
    examples: [These fees are small potatoes.]

  - expression: small talk
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: polite chat
    examples: [I hate small talk.]

  - expression: small/fine print
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: the easily missed details of a contract
    examples: [Always read the small print.]

  - expression: smart alec/aleck
    type: semi-fixed
    class: compound-noun
    meaning: an irritating know-all
    examples: [Nobody likes a smart alec.]

  - expression: social media
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: websites where users share posts
    examples: [She avoids social media.]

  - expression: sour grapes
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: scorn for what one cannot have
    examples: [His complaint was just sour grapes.]

  - expression: standard of living
    type: semi-fixed
    class: compound-noun
    parameters: {head: standard}
    meaning: the level of material comfort
    examples: [Our standard of living fell.]

  - expression: sticky fingers
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: a habit of stealing
    examples: [The cashier has sticky fingers.]

  - expression: stroke of luck
    type: semi-fixed
    class: compound-noun
    parameters: {head: stroke}
    meaning: a fortunate event
    examples: [We had a stroke of luck.]

  - expression: sweet nothings
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: lovers' affectionate words
    examples: [He whispered sweet nothings.]

  - expression: sweet potato
    type: semi-fixed
    class: compound-noun
    meaning: a tropical root vegetable
    examples: [We baked sweet potatoes.]

  - expression: teething troubles/problems
    type: semi-fixed
    class: compound-noun
    parameters: {number: plural}
    meaning: difficulties at the start
    examples: [The new system had teething troubles.]

  - expression: test drive
    type: semi-fixed
    class: compound-noun
    meaning: a trial trip in a car one may buy
    examples: [The test drive went well.]

  - expression: the elephant in the room
    type: semi-fixed
    class: compound-noun
    parameters: {head: elephant}
    meaning: the obvious problem nobody mentions
    examples: [Debt is the elephant in the room.]

  - expression: the land of Nod/nod
    type: semi-fixed
    class: compound-noun
    parameters: {head: land, number: singular}
    meaning: sleep
    examples: [The baby is in the land of Nod.]

  - expression: the last straw
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular}
    meaning: the small trouble that ends one's patience
    examples: [That remark was the last straw.]

  - expression: the real deal
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular}
    meaning: the genuine thing
    examples: [This pizza is the real deal.]

  - expression: the tip of the iceberg
    type: semi-fixed
    class: compound-noun
    parameters: {head: tip, number: singular}
    meaning: the small visible part of a problem
    examples: [These cases are the tip of the iceberg.]

  - expression: the whole shooting match
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular}
    meaning: everything
    examples: [They sold the whole shooting match.]

  - expression: top banana
    type: semi-fixed
    class: compound-noun
    meaning: the leader
    examples: [She is the top banana.]

  - expression: top dollar
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: the highest price
    examples: [They paid top dollar.]

  - expression: two-way street
    type: semi-fixed
    class: compound-noun
    meaning: a relation that needs both sides
    examples: [Trust is a two-way street.]

  - expression: unknown quantity
    type: semi-fixed
    class: compound-noun
    meaning: someone whose abilities are not known
    examples: [The new player is an unknown quantity.]

  - expression: vale of tears
    type: semi-fixed
    class: compound-noun
    parameters: {head: vale, number: singular}
    meaning: the world as a place of sorrow
    examples: [Life is a vale of tears.]

  - expression: vicious circle/cycle
    type: semi-fixed
    class: compound-noun
    meaning: a chain of troubles that feed each other
    examples: [Debt creates a vicious circle.]

  - expression: walk of life
    type: semi-fixed
    class: compound-noun
    parameters: {head: walk}
    meaning: an occupation or social rank
    examples: [They come from many walks of life.]

  - expression: watering hole
    type: semi-fixed
    class: compound-noun
    meaning: a bar or pub
    examples: [This pub is our watering hole.]

  - expression: wet blanket
    type: semi-fixed
    class: compound-noun
    meaning: a person who spoils others' fun
    examples: [Do not be a wet blanket.]

  - expression: wheels within wheels
    type: semi-fixed
    class: compound-noun
    parameters: {head: wheels, number: plural}
    meaning: hidden, tangled influences
    examples: [There are wheels within wheels.]

  - expression: white elephant
    type: semi-fixed
    class: compound-noun
    meaning: a costly, useless possession
    examples: [The stadium is a white elephant.]

  - expression: white lie
    type: semi-fixed
    class: compound-noun
    meaning: a harmless untruth
    examples: [I told a white lie.]

  - expression: wild goose chase
    type: semi-fixed
    class: compound-noun
    meaning: a hopeless search
    examples: [The trip was a wild goose chase.]

  - expression: word of mouth
    type: semi-fixed
    class: compound-noun
    parameters: {head: word, number: singular, countability: mass}
    meaning: news passed on by talk
    examples: [Word of mouth filled the restaurant.]

  - expression: work of art
    type: semi-fixed
    class: compound-noun
    parameters: {head: work}
    meaning: a thing made with great skill
    examples: [These chairs are works of art.]

  - expression: yesterday's news
    type: semi-fixed
    class: compound-noun
    parameters: {number: singular, countability: mass}
    meaning: something no longer of interest
    examples: [That singer is yesterday's news.]
