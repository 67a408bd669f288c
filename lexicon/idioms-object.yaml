# Verbal idioms with a fixed object.
format: 1
entries:
  - expression: argue the toss
    type: semi-fixed
    class: verb-object
    meaning: dispute a settled decision
    examples: [He always argues the toss.]

  - expression: bat an eye/eyelid
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: show any surprise
    examples: [She did not bat an eye.]

  - expression: bear fruit
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional, countability: mass}
    meaning: produce results
    examples: [Our efforts are bearing fruit.]

  - expression: bear the brunt
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: suffer the worst part
    examples: [The coast bore the brunt.]

  - expression: beat the clock
    type: semi-fixed
    class: verb-object
    meaning: finish before time runs out
    examples: [The rescuers beat the clock.]

  - expression: beat the rap
    type: semi-fixed
    class: verb-object
    meaning: escape punishment
    examples: [The gangster beat the rap.]

  - expression: bell the cat
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: take a risk on behalf of a group
    examples: ["Who will bell the cat?"]

  - expression: bend someone's ear
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: talk to at tiresome length
    examples: [My neighbour bent my ear.]

  - expression: bend the rules
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: allow a small breach of the rules
    examples: [The referee bent the rules.]

  - expression: bide one's time
    type: semi-fixed
    class: verb-object
    meaning: wait for a good chance
    examples: [The cat was biding its time.]

  - expression: bite one's lip
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: hold back a show of feeling
    examples: [She bit her lip.]

  - expression: bite one's tongue
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: stop oneself from speaking
    examples: [I bit my tongue.]

  - expression: bite the bullet
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: accept something unpleasant and act
    examples: [We must bite the bullet.]

  - expression: bite the dust
    type: semi-fixed
    class: verb-object
    meaning: die or fail
    examples: [Another bank bit the dust.]

  - expression: blaze a trail
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: lead the way in something new
    examples: [These young pilots blazed a trail.]

  - expression: blow a fuse/gasket
    type: semi-fixed
    class: verb-object
    meaning: lose one's temper
    examples: [Her father blew a fuse.]

  - expression: blow it
    type: semi-fixed
    class: verb-object
    meaning: waste a chance
    examples: [I really blew it.]

  - expression: blow one's own trumpet/horn
    type: semi-fixed
    class: verb-object
    meaning: boast
    examples: [She never blows her own trumpet.]

  - expression: blow one's top
    type: semi-fixed
    class: verb-object
    meaning: become very angry
    examples: [My father blew his top.]

  - expression: blow someone's cover
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: reveal that person's secret identity
    examples: [A photograph blew his cover.]

  - expression: blow someone's mind
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: amaze
    examples: [The concert blew my mind.]

  - expression: blow the whistle
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: report wrongdoing
    examples: [A clerk blew the whistle.]

  - expression: break a sweat
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: need any effort
    examples: [The champion did not break a sweat.]

  - expression: break cover
    type: semi-fixed
    class: verb-object
    meaning: come out of hiding
    examples: [The fox broke cover.]

  - expression: break new/fresh ground
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, countability: mass, extraction: no}
    meaning: do what has not been done before
    examples: [Her research broke new ground.]

  - expression: break ranks
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: stop supporting one's group
    examples: [Three ministers broke ranks.]

  - expression: break someone's heart
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, extraction: no}
    meaning: make very sad
    examples: [The news broke my heart.]

  - expression: break the bank
    type: semi-fixed
    class: verb-object
    meaning: cost more than one can afford
    examples: [One dinner will not break the bank.]

  - expression: break the ice
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: ease the awkwardness of a first meeting
    examples: [A joke broke the ice.]

  - expression: break the mould/mold
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: depart from a set pattern
    examples: [Her second film broke the mould.]

  - expression: break the news
    type: syntactically-flexible
    class: verb-object
    meaning: tell of something important
    examples: ["Who will break the news?"]

  - expression: breathe a word
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: tell any of a secret
    examples: [She never breathed a word.]

  - expression: budge an inch
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: yield at all
    examples: [The union would not budge an inch.]

  - expression: burn one's bridges/boats
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: leave oneself no way back
    examples: [Do not burn your bridges.]

  - expression: burn rubber
    type: semi-fixed
    class: verb-object
    meaning: drive off very fast
    examples: [The robbers burned rubber.]

  - expression: burn the midnight oil
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: work late at night
    examples: [The students are burning the midnight oil.]

  - expression: burst someone's bubble
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: end that person's illusion
    examples: [I hate to burst your bubble.]

  - expression: bury the hatchet
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: end a quarrel
    examples: [The brothers finally buried the hatchet.]

  - expression: buy the farm
    type: semi-fixed
    class: verb-object
    meaning: be killed
    examples: [The pilot nearly bought the farm.]

  - expression: buy time
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, countability: mass, extraction: no}
    meaning: delay events to one's advantage
    examples: [The lawyer was buying time.]

  - expression: call someone's bluff
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: make that person prove a threat
    examples: [The union called his bluff.]

  - expression: call the shots
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, extraction: no}
    meaning: make the decisions
    examples: [Her mother calls the shots.]

  - expression: call the tune
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: be in control
    examples: [The banks call the tune.]

  - expression: carry the can
    type: semi-fixed
    class: verb-object
    meaning: take the blame for others
    examples: [The driver carried the can.]

  - expression: cast/throw the first stone
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: be first to condemn
    examples: ["Who will cast the first stone?"]

  - expression: catch a cold
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: fall ill with a cold
    examples: [I caught a cold.]

  - expression: catch fire
    type: semi-fixed
    class: verb-object
    meaning: start to burn, or to excite
    examples: [The curtains caught fire.]

  - expression: catch one's breath
    type: semi-fixed
    class: verb-object
    meaning: rest after effort
    examples: [We stopped to catch our breath.]

  - expression: catch someone's eye
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, extraction: no}
    meaning: attract that person's attention
    examples: [A red dress caught her eye.]

  - expression: catch the sun
    type: semi-fixed
    class: verb-object
    meaning: get a tan or a burn
    examples: [You have caught the sun.]

  - expression: change hands
    type: semi-fixed
    class: verb-object
    meaning: pass to a new owner
    examples: [The farm changed hands twice.]

  - expression: change one's mind
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: reach a different opinion
    examples: [She changed her mind.]

  - expression: change one's tune
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: express a different attitude
    examples: [He soon changed his tune.]

  - expression: chase one's tail
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: be busy to no purpose
    examples: [We are chasing our tails.]

  - expression: chase rainbows
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: pursue what cannot be had
    examples: [He spent years chasing rainbows.]

  - expression: chew the fat
    type: semi-fixed
    class: verb-object
    meaning: chat at leisure
    examples: [The old men were chewing the fat.]

  - expression: circle the wagons
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: unite against criticism
    examples: [The party circled the wagons.]

  - expression: clean house
    type: semi-fixed
    class: verb-object
    meaning: remove unwanted people or practices
    examples: [The new director cleaned house.]

  - expression: clear the air
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: end bad feeling by frank talk
    examples: [Our long talk cleared the air.]

  - expression: clear the decks
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: finish other tasks to be ready
    examples: [We cleared the decks before the move.]

  - expression: clip someone's wings
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: limit that person's freedom
    examples: [The new law clipped their wings.]

  - expression: close ranks
    type: semi-fixed
    class: verb-object
    meaning: unite against attack
    examples: [The doctors closed ranks.]

  - expression: cock a snook
    type: semi-fixed
    class: verb-object
    meaning: show open disrespect
    examples: [The young artists cocked a snook.]

  - expression: come a cropper
    type: semi-fixed
    class: verb-object
    meaning: fall or fail badly
    examples: [The favourite came a cropper.]

  - expression: come full circle
    type: semi-fixed
    class: verb-object
    meaning: return to the starting point
    examples: [Fashion has come full circle.]

  - expression: connect/join the dots
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: see how facts are related
    examples: [Nobody connected the dots.]

  - expression: cook someone's goose
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: ruin that person's chances
    examples: [That lie cooked his goose.]

  - expression: cook the books
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: falsify accounts
    examples: [The treasurer cooked the books.]

  - expression: cool one's heels
    type: semi-fixed
    class: verb-object
    meaning: be kept waiting
    examples: [We cooled our heels in the hall.]

  - expression: cop a plea
    type: semi-fixed
    class: verb-object
    meaning: plead guilty to a lesser charge
    examples: [The burglar copped a plea.]

  - expression: cost an arm and a leg
    type: semi-fixed
    class: verb-object
    meaning: be very expensive
    examples: [The repairs cost an arm and a leg.]

  - expression: cost the earth
    type: semi-fixed
    class: verb-object
    meaning: be very expensive
    examples: [That coat cost the earth.]

  - expression: count one's blessings
    type: semi-fixed
    class: verb-object
    meaning: be grateful for what one has
    examples: [You should count your blessings.]

  - expression: cramp someone's style
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: limit that person's freedom
    examples: [My little brother cramps my style.]

  - expression: cross someone's mind
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: occur to that person
    examples: [The thought never crossed my mind.]

  - expression: cross swords
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: argue
    examples: [The two leaders crossed swords again.]

  - expression: cross the line
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: go beyond what is acceptable
    examples: [That joke crossed the line.]

  - expression: cross the Rubicon
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: take a step that cannot be undone
    examples: [The president has crossed the Rubicon.]

  - expression: cry wolf
    type: semi-fixed
    class: verb-object
    meaning: raise a false alarm
    examples: [The papers cried wolf again.]

  - expression: cry/say uncle
    type: semi-fixed
    class: verb-object
    meaning: admit defeat
    examples: [The smaller firm cried uncle.]

  - expression: curry favour/favor
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: seek approval by flattery
    examples: [He is trying to curry favour.]

  - expression: cut a dash
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: look stylish
    examples: [The groom cut a dash.]

  - expression: cut both ways
    type: semi-fixed
    class: verb-object
    meaning: have effects for and against
    examples: [That argument cuts both ways.]

  - expression: cut corners
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, extraction: no}
    meaning: save effort by working less well
    examples: [The builders cut corners.]

  - expression: cut no ice
    type: semi-fixed
    class: verb-object
    meaning: have no influence
    examples: [Your excuses cut no ice.]

  - expression: cut one's losses
    type: semi-fixed
    class: verb-object
    meaning: withdraw before losing more
    examples: [The owners cut their losses.]

  - expression: cut the crap
    type: semi-fixed
    class: verb-object
    meaning: stop talking nonsense (vulgar)
    examples: [Cut the crap.]

  - expression: cut the Gordian knot
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: solve a tangle by one bold act
    examples: [The judge cut the Gordian knot.]

  - expression: cut the mustard
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: be good enough
    examples: [His work does not cut the mustard.]

  - expression: deliver the goods
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: do what was promised
    examples: [The new coach delivered the goods.]

  - expression: dish the dirt
    type: semi-fixed
    class: verb-object
    meaning: spread damaging gossip
    examples: [Her former driver dished the dirt.]

  - expression: do a runner/bunk
    type: semi-fixed
    class: verb-object
    meaning: leave quickly to avoid paying or trouble
    examples: [The tenant did a runner.]

  - expression: do the honours/honors
    type: semi-fixed
    class: verb-object
    meaning: perform a small social duty
    examples: ["Will you do the honours?"]

  - expression: do the right thing
    type: semi-fixed
    class: verb-object
    meaning: act morally
    examples: [You did the right thing.]

  - expression: do the trick
    type: semi-fixed
    class: verb-object
    meaning: have the wanted effect
    examples: [A little oil will do the trick.]

  - expression: dodge a bullet
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: narrowly avoid harm
    examples: [We dodged a bullet.]

  - expression: drag one's feet/heels
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: delay on purpose
    examples: [The council is dragging its feet.]

  - expression: draw a blank
    type: semi-fixed
    class: verb-object
    parameters: {number: either, modifier: optional}
    meaning: find or recall nothing
    examples: [The detectives drew a blank.]

  - expression: draw stumps
    type: semi-fixed
    class: verb-object
    meaning: end an activity
    examples: [At midnight we drew stumps.]

  - expression: draw the line
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free}
    meaning: set a limit
    examples: [We must draw the line somewhere.]

  - expression: draw the short straw
    type: semi-fixed
    class: verb-object
    meaning: get the worst task
    examples: [I drew the short straw.]

  - expression: drop a brick/clanger
    type: semi-fixed
    class: verb-object
    meaning: say something embarrassing
    examples: [The ambassador dropped a brick.]

  - expression: drop a hint
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: suggest something indirectly
    examples: [She dropped a hint.]

  - expression: drop the ball
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: fail through carelessness
    examples: [Our supplier dropped the ball.]

  - expression: eat humble pie
    type: semi-fixed
    class: verb-object
    meaning: admit humbly that one was wrong
    examples: [The critics had to eat humble pie.]

  - expression: eat one's words
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: admit that one spoke wrongly
    examples: [The critics ate their words.]

  - expression: face the music
    type: semi-fixed
    class: verb-object
    meaning: accept the results of one's acts
    examples: [Tomorrow he must face the music.]

  - expression: fan the flames
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: make strong feelings stronger
    examples: [The newspapers fanned the flames.]

  - expression: feather one's nest
    type: semi-fixed
    class: verb-object
    parameters: {number: either, modifier: optional}
    meaning: use one's post to grow rich
    examples: [The agent feathered his nest.]

  - expression: feel the pinch
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: suffer from lack of money
    examples: [Many families are feeling the pinch.]

  - expression: fight tooth and nail
    type: semi-fixed
    class: verb-object
    meaning: struggle fiercely
    examples: [The villagers fought tooth and nail.]

  - expression: fill someone's shoes
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: replace that person well
    examples: [Nobody can fill her shoes.]

  - expression: find one's feet
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: gain confidence in a new place
    examples: [She quickly found her feet.]

  - expression: fit/fill the bill
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free}
    meaning: be what is needed
    examples: [This small van fits the bill.]

  - expression: flex one's muscles
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: display one's power
    examples: [The army flexed its muscles.]

  - expression: flog/beat a dead horse
    type: semi-fixed
    class: verb-object
    meaning: waste effort on a lost cause
    examples: [You are flogging a dead horse.]

  - expression: flutter the dovecotes
    type: semi-fixed
    class: verb-object
    meaning: alarm a quiet community
    examples: [Her article fluttered the dovecotes.]

  - expression: fly a kite
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free, modifier: none, extraction: no}
    meaning: test opinion with a suggestion
    examples: [The minister was flying a kite.]

  - expression: fly the coop/nest
    type: semi-fixed
    class: verb-object
    meaning: leave home or escape
    examples: [Their children have flown the coop.]

  - expression: fly/show the flag
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, extraction: no}
    meaning: represent one's country or cause
    examples: [Two swimmers will fly the flag.]

  - expression: follow one's nose
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: go by instinct or straight ahead
    examples: [Just follow your nose.]

  - expression: follow suit
    type: semi-fixed
    class: verb-object
    meaning: do as another has done
    examples: [The other banks followed suit.]

  - expression: foot the bill
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free, extraction: no}
    meaning: pay the cost
    examples: [The company footed the bill.]

  - expression: force someone's hand
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: make that person act unwillingly or early
    examples: [The leak forced our hand.]

  - expression: gain ground
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, countability: mass}
    meaning: advance or win support
    examples: [The idea is gaining ground.]

  - expression: gather/collect dust
    type: semi-fixed
    class: verb-object
    meaning: lie unused
    examples: [My guitar is gathering dust.]

  - expression: get a grip
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: regain control
    examples: [You need to get a grip.]

  - expression: get a life
    type: semi-fixed
    class: verb-object
    meaning: find better things to do
    examples: [You need to get a life.]

  - expression: get it
    type: semi-fixed
    class: verb-object
    meaning: understand
    examples: [Now I get it.]

  - expression: get someone's goat
    type: semi-fixed
    class: verb-object
    meaning: irritate
    examples: [His whistling gets my goat.]

  - expression: get the boot/sack
    type: semi-fixed
    class: verb-object
    meaning: be dismissed
    examples: [The lazy waiter got the boot.]

  - expression: get the message
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: understand a hint
    examples: [He finally got the message.]

  - expression: get the nod
    type: semi-fixed
    class: verb-object
    meaning: be chosen or approved
    examples: [The younger player got the nod.]

  - expression: get the picture
    type: semi-fixed
    class: verb-object
    meaning: understand the situation
    examples: [I get the picture.]

  - expression: get/have cold feet
    type: semi-fixed
    class: verb-object
    meaning: lose the courage to go ahead
    examples: [The bride got cold feet.]

  - expression: gild the lily
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: adorn what is already fine
    examples: [More cream would gild the lily.]

  - expression: give a fig/hoot/damn
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: care at all
    examples: [I do not give a damn.]

  - expression: give birth
    type: semi-fixed
    class: verb-object
    meaning: have a baby
    examples: [She gave birth in April.]

  - expression: give way
    type: semi-fixed
    class: verb-object
    meaning: yield or collapse
    examples: [The old bridge gave way.]

  - expression: go halves
    type: semi-fixed
    class: verb-object
    meaning: share the cost equally
    examples: [We can go halves.]

  - expression: go places
    type: semi-fixed
    class: verb-object
    meaning: be heading for success
    examples: [That young lawyer is going places.]

  - expression: go the extra mile
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free}
    meaning: do more than is required
    examples: [Our nurses always go the extra mile.]

  - expression: go the whole hog
    type: semi-fixed
    class: verb-object
    meaning: do something completely
    examples: [We decided to go the whole hog.]

  - expression: grasp the nettle
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free, extraction: no}
    meaning: tackle a hard problem boldly
    examples: [The council must grasp the nettle.]

  - expression: grease someone's palm
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: bribe
    examples: [They greased his palm.]

  - expression: grease/oil the wheels
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: help things go smoothly
    examples: [A small gift greased the wheels.]

  - expression: grit one's teeth
    type: semi-fixed
    class: verb-object
    meaning: resolve to endure
    examples: [We gritted our teeth.]

  - expression: hack it
    type: semi-fixed
    class: verb-object
    meaning: cope
    examples: [The new recruit could not hack it.]

  - expression: hang fire
    type: semi-fixed
    class: verb-object
    meaning: be delayed
    examples: [The deal is hanging fire.]

  - expression: hate someone's guts
    type: semi-fixed
    class: verb-object
    meaning: dislike intensely
    examples: [His neighbours hate his guts.]

  - expression: have a ball/blast
    type: semi-fixed
    class: verb-object
    meaning: enjoy oneself greatly
    examples: [The children had a ball.]

  - expression: have a bash/go
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: make an attempt
    examples: [I will have a bash.]

  - expression: have a clue
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional, polarity: negative}
    meaning: know anything about a matter
    examples: [He does not have a clue.]

  - expression: have a cow
    type: semi-fixed
    class: verb-object
    meaning: become very upset
    examples: [Do not have a cow.]

  - expression: have a field day
    type: semi-fixed
    class: verb-object
    meaning: make the most of a chance to attack
    examples: [The press had a field day.]

  - expression: have a heart of gold
    type: semi-fixed
    class: verb-object
    meaning: be very kind
    examples: [Our cook has a heart of gold.]

  - expression: have a mountain to climb
    type: semi-fixed
    class: verb-object
    components: have a mountain to[tail] climb[tail]
    meaning: face a very hard task
    examples: [The losing side has a mountain to climb.]

  - expression: have a sweet tooth
    type: semi-fixed
    class: verb-object
    meaning: love sugary food
    examples: [My son has a sweet tooth.]

  - expression: have an axe to grind
    type: semi-fixed
    class: verb-object
    components: have an axe to[tail] grind[tail]
    parameters: {determiner: free}
    meaning: have a private motive
    examples: [The witness has an axe to grind.]

  - expression: have kittens
    type: semi-fixed
    class: verb-object
    meaning: be very anxious or angry
    examples: [My mother will have kittens.]

  - expression: have other/bigger fish to fry
    type: semi-fixed
    class: verb-object
    components: have other/bigger[A] fish to[tail] fry[tail]
    meaning: have more important business
    examples: [The police have bigger fish to fry.]

  - expression: have second thoughts
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free}
    meaning: begin to doubt a decision
    examples: [The buyer is having second thoughts.]

  - expression: have someone's number
    type: semi-fixed
    class: verb-object
    meaning: understand that person's tricks
    examples: [The teacher has your number.]

  - expression: have the last laugh
    type: semi-fixed
    class: verb-object
    meaning: succeed after being scorned
    examples: [The inventor had the last laugh.]

  - expression: have/get/gain the upper hand
    type: semi-fixed
    class: verb-object
    meaning: be in the stronger position
    examples: [The rebels have the upper hand.]

  - expression: hear things
    type: semi-fixed
    class: verb-object
    meaning: imagine sounds
    examples: [You are hearing things.]

  - expression: hedge one's bets
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: back several outcomes for safety
    examples: [The voters hedged their bets.]

  - expression: hit a wall
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: be unable to go further
    examples: [The talks hit a wall.]

  - expression: hit rock bottom
    type: semi-fixed
    class: verb-object
    meaning: reach the lowest point
    examples: [Prices hit rock bottom.]

  - expression: hit the books
    type: semi-fixed
    class: verb-object
    meaning: study hard
    examples: [I must hit the books tonight.]

  - expression: hit the bottle
    type: semi-fixed
    class: verb-object
    meaning: start drinking heavily
    examples: [After the divorce he hit the bottle.]

  - expression: hit the ceiling/roof
    type: semi-fixed
    class: verb-object
    meaning: become furious
    examples: [My mother hit the roof.]

  - expression: hit the jackpot
    type: semi-fixed
    class: verb-object
    meaning: have a great success
    examples: [The author hit the jackpot.]

  - expression: hit the mark
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free}
    meaning: be accurate or effective
    examples: [Her joke hit the mark.]

  - expression: hit the road
    type: semi-fixed
    class: verb-object
    meaning: start a journey
    examples: [We hit the road at dawn.]

  - expression: hit the sack/hay
    type: semi-fixed
    class: verb-object
    meaning: go to bed
    examples: [We hit the sack early.]

  - expression: hit the skids
    type: semi-fixed
    class: verb-object
    meaning: begin to fail
    examples: [His career hit the skids.]

  - expression: hit the spot
    type: semi-fixed
    class: verb-object
    meaning: be exactly what was wanted
    examples: [That soup hit the spot.]

  - expression: hit/make the headlines
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: be widely reported
    examples: [The scandal hit the headlines.]

  - expression: hit/strike the right note
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: suit the occasion
    examples: [Her speech hit the right note.]

  - expression: hold all the aces/cards
    type: semi-fixed
    class: verb-object
    meaning: have every advantage
    examples: [The sellers hold all the aces.]

  - expression: hold court
    type: semi-fixed
    class: verb-object
    meaning: be the centre of an admiring group
    examples: [The old actor was holding court.]

  - expression: hold one's breath
    type: semi-fixed
    class: verb-object
    meaning: wait in suspense
    examples: [The whole town held its breath.]

  - expression: hold one's horses
    type: semi-fixed
    class: verb-object
    meaning: wait a moment
    examples: [I told the children to hold their horses.]

  - expression: hold one's own
    type: semi-fixed
    class: verb-object
    meaning: do as well as the others
    examples: [The youngest player held her own.]

  - expression: hold one's tongue
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: stay silent
    examples: [She held her tongue.]

  - expression: hold someone's hand
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: guide through every step
    examples: [The tutor will not hold your hand.]

  - expression: hold the fort
    type: semi-fixed
    class: verb-object
    meaning: take charge while another is away
    examples: [My assistant will hold the fort.]

  - expression: hold the line
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: refuse to yield
    examples: [The government must hold the line.]

  - expression: hold the ring
    type: semi-fixed
    class: verb-object
    meaning: keep order between rivals
    examples: [The chairman held the ring.]

  - expression: hold water
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, countability: mass}
    meaning: survive examination
    examples: [His excuse does not hold water.]

  - expression: hold/control the purse strings
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: decide how money is spent
    examples: [His wife holds the purse strings.]

  - expression: hurt/harm a fly
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: do the slightest harm
    examples: [My dog would not hurt a fly.]

  - expression: join forces
    type: semi-fixed
    class: verb-object
    meaning: work together
    examples: [The two charities joined forces.]

  - expression: jump ship
    type: semi-fixed
    class: verb-object
    meaning: leave an organisation for another
    examples: [Two directors jumped ship.]

  - expression: jump the gun
    type: semi-fixed
    class: verb-object
    meaning: act too early
    examples: [The newspaper jumped the gun.]

  - expression: jump the queue
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: go ahead of those who are waiting
    examples: [Rich patients can jump the queue.]

  - expression: jump the tracks/track
    type: semi-fixed
    class: verb-object
    meaning: go out of control
    examples: [The project jumped the tracks.]

  - expression: keep a low profile
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: avoid attention
    examples: [The singer keeps a low profile.]

  - expression: keep a straight face
    type: semi-fixed
    class: verb-object
    meaning: manage not to laugh
    examples: [I could not keep a straight face.]

  - expression: keep one's cool
    type: semi-fixed
    class: verb-object
    meaning: remain calm
    examples: [The driver kept his cool.]

  - expression: keep one's distance
    type: semi-fixed
    class: verb-object
    meaning: stay away or aloof
    examples: [The neighbours kept their distance.]

  - expression: keep one's head
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: stay calm
    examples: [The pilot kept her head.]

  - expression: keep one's word
    type: semi-fixed
    class: verb-object
    meaning: do as one promised
    examples: [She kept her word.]

  - expression: keep the peace
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: prevent fighting
    examples: [Soldiers were sent to keep the peace.]

  - expression: kick ass
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free}
    meaning: be forceful or excellent (vulgar)
    examples: [That band kicks ass.]

  - expression: kick the bucket
    type: semi-fixed
    class: verb-object
    meaning: die
    examples: [The old farmer kicked the bucket.]

  - expression: kick the habit
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: give up an addiction
    examples: [Many smokers want to kick the habit.]

  - expression: kill the fatted calf
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: celebrate a return lavishly
    examples: [His parents killed the fatted calf.]

  - expression: kill the goose that lays/laid the golden egg/eggs
    type: semi-fixed
    class: verb-object
    meaning: destroy a source of wealth through greed
    examples: [New taxes may kill the goose that lays the golden eggs.]

  - expression: kill time
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, countability: mass}
    meaning: fill time while waiting
    examples: [We played cards to kill time.]

  - expression: kiss ass
    type: semi-fixed
    class: verb-object
    meaning: flatter to gain favour (vulgar)
    examples: [He refuses to kiss ass.]

  - expression: know one's stuff
    type: semi-fixed
    class: verb-object
    meaning: be expert
    examples: [That mechanic knows his stuff.]

  - expression: know the score
    type: semi-fixed
    class: verb-object
    meaning: understand how things really are
    examples: [The older workers know the score.]

  - expression: know/learn the ropes
    type: semi-fixed
    class: verb-object
    meaning: know or find out how a job is done
    examples: [The new cook is learning the ropes.]

  - expression: lay an egg
    type: semi-fixed
    class: verb-object
    meaning: fail in public
    examples: [The new musical laid an egg.]

  - expression: lay odds
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: offer a bet
    examples: [I would lay odds.]

  - expression: lead the way
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: go or act first
    examples: [Small firms are leading the way.]

  - expression: learn one's lesson
    type: semi-fixed
    class: verb-object
    meaning: be made wiser by a mistake
    examples: [I have learned my lesson.]

  - expression: lend a hand
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: help
    examples: [The neighbours lent a hand.]

  - expression: lend an ear
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: listen with sympathy
    examples: [My aunt always lends an ear.]

  - expression: lick one's wounds
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: recover after a defeat
    examples: [The losers are licking their wounds.]

  - expression: lick someone's boots
    type: semi-fixed
    class: verb-object
    meaning: flatter like a servant
    examples: [The courtiers licked his boots.]

  - expression: lift a finger
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: make the least effort to help
    examples: [He did not lift a finger.]

  - expression: line one's pockets
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: enrich oneself dishonestly
    examples: [The mayor lined his pockets.]

  - expression: live a lie
    type: semi-fixed
    class: verb-object
    meaning: hide the truth about oneself
    examples: [She was living a lie.]

  - expression: lock horns
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: come into conflict
    examples: [The two lawyers locked horns.]

  - expression: look the other way
    type: semi-fixed
    class: verb-object
    components: look the other[A] way
    meaning: ignore wrongdoing on purpose
    examples: [The police looked the other way.]

  - expression: look the part
    type: semi-fixed
    class: verb-object
    meaning: have a suitable appearance
    examples: [The new captain looks the part.]

  - expression: lose face
    type: semi-fixed
    class: verb-object
    meaning: lose the respect of others
    examples: [Neither side wants to lose face.]

  - expression: lose ground
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, countability: mass}
    meaning: fall behind
    examples: [The party lost ground in the north.]

  - expression: lose heart
    type: semi-fixed
    class: verb-object
    meaning: become discouraged
    examples: [The team never lost heart.]

  - expression: lose it
    type: semi-fixed
    class: verb-object
    meaning: lose self-control
    examples: [The teacher completely lost it.]

  - expression: lose one's head
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: panic
    examples: [The young driver lost his head.]

  - expression: lose one's marbles
    type: semi-fixed
    class: verb-object
    meaning: go mad
    examples: [The old king lost his marbles.]

  - expression: lose one's mind
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: go mad
    examples: ["Have you lost your mind?"]

  - expression: lose one's nerve
    type: semi-fixed
    class: verb-object
    meaning: become too afraid to act
    examples: [The diver lost her nerve.]

  - expression: lose one's shirt
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: lose all one's money
    examples: [He lost his shirt at the races.]

  - expression: lose one's temper
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: become angry
    examples: [The referee lost his temper.]

  - expression: lose the plot
    type: semi-fixed
    class: verb-object
    meaning: stop acting sensibly
    examples: [The coach has lost the plot.]

  - expression: make a clean break
    type: semi-fixed
    class: verb-object
    meaning: separate completely
    examples: [She wanted to make a clean break.]

  - expression: make a killing
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: earn a lot quickly
    examples: [The early investors made a killing.]

  - expression: make a move
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: act, or start to leave
    examples: [We should make a move.]

  - expression: make a pitch
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: try to win support or a sale
    examples: [Each team made a pitch.]

  - expression: make a splash
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: attract much notice
    examples: [The film made a splash.]

  - expression: make friends
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: form friendships
    examples: [Children make friends easily.]

  - expression: make hay
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: profit while one can
    examples: [The opposition made hay.]

  - expression: make history
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: do something that will be remembered
    examples: [The team made history.]

  - expression: make it
    type: semi-fixed
    class: verb-object
    meaning: succeed, or arrive in time
    examples: [We finally made it.]

  - expression: make money
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, countability: mass}
    meaning: earn or gain money
    examples: [The shop never made money.]

  - expression: make one's mark
    type: semi-fixed
    class: verb-object
    meaning: become known for achievement
    examples: [She made her mark in science.]

  - expression: make sense
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional, countability: mass}
    meaning: be reasonable or clear
    examples: [Your plan makes sense.]

  - expression: make someone's day
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: make that person very happy
    examples: [Your letter made my day.]

  - expression: make the cut
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: be among those selected
    examples: [Only ten players made the cut.]

  - expression: make the grade
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: reach the required standard
    examples: [Few young players make the grade.]

  - expression: make tracks
    type: semi-fixed
    class: verb-object
    meaning: leave
    examples: [We must make tracks.]

  - expression: make waves
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: cause a stir
    examples: [Her first novel made waves.]

  - expression: mark someone's card
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: warn or note as a troublemaker
    examples: [The foreman marked my card.]

  - expression: mark time
    type: semi-fixed
    class: verb-object
    meaning: wait without progress
    examples: [The project is marking time.]

  - expression: mean business
    type: semi-fixed
    class: verb-object
    meaning: be in earnest
    examples: [The new manager means business.]

  - expression: meet one's match
    type: semi-fixed
    class: verb-object
    meaning: face an equal opponent
    examples: [The champion has met her match.]

  - expression: meet one's Waterloo
    type: semi-fixed
    class: verb-object
    meaning: suffer a final defeat
    examples: [The champion met his Waterloo.]

  - expression: mend fences
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free}
    meaning: repair a relationship
    examples: [The two countries are mending fences.]

  - expression: mince words
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, polarity: negative}
    meaning: speak mildly to avoid offence
    examples: [My doctor does not mince words.]

  - expression: mind one's own business
    type: semi-fixed
    class: verb-object
    meaning: not interfere
    examples: [Mind your own business.]

  - expression: miss a trick
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: fail to notice a chance
    examples: [My grandmother never misses a trick.]

  - expression: miss the boat
    type: semi-fixed
    class: verb-object
    meaning: lose a chance by being late
    examples: [Slow investors missed the boat.]

  - expression: miss the mark
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free}
    meaning: be inaccurate or ineffective
    examples: [The campaign missed the mark.]

  - expression: move heaven and earth
    type: semi-fixed
    class: verb-object
    meaning: try everything possible
    examples: [Her parents moved heaven and earth.]

  - expression: move mountains
    type: semi-fixed
    class: verb-object
    meaning: achieve the nearly impossible
    examples: [Her friends moved mountains.]

  - expression: move/shift the goalposts
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: change the rules unfairly
    examples: [The examiners moved the goalposts.]

  - expression: muddy the waters
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, extraction: no}
    meaning: make a matter less clear
    examples: [The new report muddied the waters.]

  - expression: nail it
    type: semi-fixed
    class: verb-object
    meaning: do something perfectly
    examples: [The young singer nailed it.]

  - expression: name names
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: say who is involved
    examples: [The witness refused to name names.]

  - expression: open a can of worms
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: raise many awkward problems
    examples: [The inquiry opened a can of worms.]

  - expression: open someone's eyes
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: make that person see the truth
    examples: [The trip opened my eyes.]

  - expression: open the floodgates
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: let a great many things follow
    examples: [The ruling opened the floodgates.]

  - expression: over-egg the pudding
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: spoil by exaggerating
    examples: [The author over-egged the pudding.]

  - expression: pack a punch
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: have a strong effect
    examples: [This sauce packs a punch.]

  - expression: part company
    type: semi-fixed
    class: verb-object
    meaning: separate or disagree
    examples: [We parted company at the station.]

  - expression: pass muster
    type: semi-fixed
    class: verb-object
    meaning: be found acceptable
    examples: [The essay did not pass muster.]

  - expression: pass the buck
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: shift responsibility to another
    examples: [Officials often pass the buck.]

  - expression: pass the time
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: occupy oneself while waiting
    examples: [We sang to pass the time.]

  - expression: pass the time of day
    type: semi-fixed
    class: verb-object
    meaning: exchange a few friendly words
    examples: [We stopped to pass the time of day.]

  - expression: pave the way
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: make later events possible
    examples: [Her early work paved the way.]

  - expression: pay dividends
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: bring benefits later
    examples: [Daily practice pays dividends.]

  - expression: pay the piper
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: bear the cost
    examples: [Somebody must pay the piper.]

  - expression: pay the price
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free}
    meaning: suffer the consequences
    examples: [Ordinary people paid the price.]

  - expression: pick someone's brain/brains
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: get ideas by questioning
    examples: ["Can I pick your brain?"]

  - expression: play ball
    type: semi-fixed
    class: verb-object
    meaning: cooperate
    examples: [The bank refused to play ball.]

  - expression: play games
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: act insincerely
    examples: [Stop playing games.]

  - expression: play gooseberry
    type: semi-fixed
    class: verb-object
    meaning: be an unwanted third with a couple
    examples: [I hate to play gooseberry.]

  - expression: play hooky/hookey/truant
    type: semi-fixed
    class: verb-object
    meaning: stay away from school without leave
    examples: [The boys played hooky.]

  - expression: play possum
    type: semi-fixed
    class: verb-object
    meaning: pretend to be asleep or unaware
    examples: [The boy was playing possum.]

  - expression: play silly buggers
    type: semi-fixed
    class: verb-object
    meaning: behave foolishly (vulgar)
    examples: [The boys were playing silly buggers.]

  - expression: play the field
    type: semi-fixed
    class: verb-object
    meaning: date several people
    examples: [He is still playing the field.]

  - expression: point the finger
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free, extraction: no}
    meaning: assign blame
    examples: [Nobody wants to point the finger.]

  - expression: pop the question
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: propose marriage
    examples: [He popped the question in Paris.]

  - expression: pound the pavement
    type: semi-fixed
    class: verb-object
    meaning: walk the streets in search of something
    examples: [He pounded the pavement for weeks.]

  - expression: press the flesh
    type: semi-fixed
    class: verb-object
    meaning: shake hands with the public
    examples: [The candidate was pressing the flesh.]

  - expression: press/push/hit the panic button
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: react with alarm
    examples: [The board pressed the panic button.]

  - expression: pull a fast one
    type: semi-fixed
    class: verb-object
    meaning: play a trick
    examples: [The salesman pulled a fast one.]

  - expression: pull (one's) punches
    type: semi-fixed
    class: verb-object
    meaning: soften one's criticism
    examples: [This reviewer does not pull punches.]

  - expression: pull one's weight
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: do one's share
    examples: [Some members do not pull their weight.]

  - expression: pull rank
    type: semi-fixed
    class: verb-object
    meaning: use seniority to get one's way
    examples: [The colonel pulled rank.]

  - expression: pull someone's leg
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: tease with a false story
    examples: [You are pulling my leg.]

  - expression: pull strings
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: use private influence
    examples: [Her uncle pulled strings.]

  - expression: pull the plug
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: end something by withdrawing support
    examples: [The bank pulled the plug.]

  - expression: pull/make a face
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: twist one's features to show dislike
    examples: [The boy pulled a face.]

  - expression: pump iron
    type: semi-fixed
    class: verb-object
    meaning: lift weights
    examples: [He pumps iron at the gym.]

  - expression: push one's luck
    type: semi-fixed
    class: verb-object
    meaning: risk too much after a success
    examples: [Do not push your luck.]

  - expression: push the envelope
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: go beyond the usual limits
    examples: [These designers push the envelope.]

  - expression: push/press someone's buttons
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: provoke on purpose
    examples: [My sister likes to push my buttons.]

  - expression: queer someone's pitch
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: spoil that person's plans
    examples: [A rival offer queered our pitch.]

  - expression: rack one's brain/brains
    type: semi-fixed
    class: verb-object
    meaning: think very hard
    examples: [I racked my brain.]

  - expression: rain cats and dogs
    type: semi-fixed
    class: verb-object
    meaning: rain very hard
    examples: [It is raining cats and dogs.]

  - expression: raise eyebrows
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free}
    meaning: cause surprise or disapproval
    examples: [Her appointment raised eyebrows.]

  - expression: raise hell
    type: semi-fixed
    class: verb-object
    meaning: protest or behave wildly
    examples: [The parents raised hell.]

  - expression: raise the bar
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: set a higher standard
    examples: [Their new phone raised the bar.]

  - expression: raise the roof
    type: semi-fixed
    class: verb-object
    meaning: make a great noise
    examples: [The crowd raised the roof.]

  - expression: rattle someone's cage
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: provoke
    examples: ["Who rattled your cage?"]

  - expression: read someone's mind
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: guess that person's thoughts
    examples: [You read my mind.]

  - expression: recharge one's batteries
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: rest to regain energy
    examples: [I need to recharge my batteries.]

  - expression: reinvent the wheel
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: waste effort on what already exists
    examples: [We need not reinvent the wheel.]

  - expression: return the favour/favor
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: repay a kindness
    examples: [I will return the favour.]

  - expression: rewrite history
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: misrepresent the past
    examples: [The party is rewriting history.]

  - expression: ride shotgun
    type: semi-fixed
    class: verb-object
    meaning: sit beside the driver
    examples: [My daughter likes to ride shotgun.]

  - expression: ride the rails
    type: semi-fixed
    class: verb-object
    meaning: travel on freight trains
    examples: [Many poor men rode the rails.]

  - expression: ring a bell
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: sound familiar
    examples: [That name rings a bell.]

  - expression: rock the boat
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: disturb a settled situation
    examples: [Do not rock the boat.]

  - expression: rough it
    type: semi-fixed
    class: verb-object
    meaning: live without comforts
    examples: [We roughed it in a tent.]

  - expression: ruffle someone's feathers
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: annoy or upset
    examples: [The remark ruffled her feathers.]

  - expression: rule the roost
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: be the one in charge
    examples: [Their grandmother rules the roost.]

  - expression: run a mile
    type: semi-fixed
    class: verb-object
    meaning: avoid something in fright
    examples: [Most men would run a mile.]

  - expression: run its course
    type: semi-fixed
    class: verb-object
    meaning: develop and end naturally
    examples: [The fever must run its course.]

  - expression: run the gamut
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: cover the whole range
    examples: [Their reactions ran the gamut.]

  - expression: run the gauntlet
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: pass through a series of attacks
    examples: [Every new teacher runs the gauntlet.]

  - expression: save face
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: avoid humiliation
    examples: [He resigned to save face.]

  - expression: save someone's skin/neck/bacon
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, extraction: no}
    meaning: rescue from serious trouble
    examples: [Your warning saved my skin.]

  - expression: save the day
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: prevent a disaster at the last moment
    examples: [Her quick action saved the day.]

  - expression: scratch the surface
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: deal with only a small part
    examples: [This book only scratches the surface.]

  - expression: scream blue/bloody murder
    type: semi-fixed
    class: verb-object
    meaning: protest very loudly
    examples: [The child screamed blue murder.]

  - expression: see better days
    type: semi-fixed
    class: verb-object
    meaning: be in better condition in the past
    examples: [This sofa has seen better days.]

  - expression: see red
    type: semi-fixed
    class: verb-object
    meaning: become suddenly angry
    examples: [The driver saw red.]

  - expression: see the light
    type: semi-fixed
    class: verb-object
    meaning: come to understand at last
    examples: [My brother finally saw the light.]

  - expression: see the light of day
    type: semi-fixed
    class: verb-object
    meaning: appear or be published
    examples: [The report never saw the light of day.]

  - expression: seize the day
    type: semi-fixed
    class: verb-object
    meaning: use the present chance
    examples: [You must seize the day.]

  - expression: sell one's soul
    type: semi-fixed
    class: verb-object
    parameters: {number: either, modifier: optional}
    meaning: give up one's principles for gain
    examples: [The poet sold his soul.]

  - expression: set the pace
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: fix the standard others must match
    examples: [Asian firms are setting the pace.]

  - expression: set the stage/scene
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: prepare for what follows
    examples: [The first meeting set the stage.]

  - expression: settle a score
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: take revenge
    examples: [He returned to settle a score.]

  - expression: shake a leg
    type: semi-fixed
    class: verb-object
    meaning: hurry
    examples: [Shake a leg!]

  - expression: shoot the breeze
    type: semi-fixed
    class: verb-object
    meaning: chat idly
    examples: [We were shooting the breeze.]

  - expression: shoot the bull
    type: semi-fixed
    class: verb-object
    meaning: talk idly
    examples: [The soldiers were shooting the bull.]

  - expression: shoot the messenger
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: blame the bearer of bad news
    examples: [Do not shoot the messenger.]

  - expression: show one's hand
    type: semi-fixed
    class: verb-object
    meaning: reveal one's plans
    examples: [The buyer showed his hand.]

  - expression: show one's true colours/colors
    type: semi-fixed
    class: verb-object
    meaning: reveal one's real character
    examples: [The landlord showed his true colours.]

  - expression: sing someone's praises
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: praise warmly
    examples: [The critics sang her praises.]

  - expression: sleep a wink
    type: semi-fixed
    class: verb-object
    parameters: {polarity: negative}
    meaning: sleep at all
    examples: [I did not sleep a wink.]

  - expression: sling one's hook
    type: semi-fixed
    class: verb-object
    meaning: go away
    examples: [She told him to sling his hook.]

  - expression: slip someone's mind
    type: semi-fixed
    class: verb-object
    meaning: be forgotten
    examples: [Your birthday slipped my mind.]

  - expression: smell a rat
    type: semi-fixed
    class: verb-object
    meaning: suspect deceit
    examples: [The guard smelled a rat.]

  - expression: smell blood
    type: semi-fixed
    class: verb-object
    meaning: sense a rival's weakness
    examples: [The reporters smelled blood.]

  - expression: speak one's mind
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: say frankly what one thinks
    examples: [She always speaks her mind.]

  - expression: speak volumes
    type: semi-fixed
    class: verb-object
    meaning: reveal a lot without words
    examples: [His silence spoke volumes.]

  - expression: spend a penny
    type: semi-fixed
    class: verb-object
    meaning: use the toilet
    examples: [I need to spend a penny.]

  - expression: spill the beans
    type: syntactically-flexible
    class: verb-object
    meaning: reveal a secret
    examples: ["Who spilled the beans?"]

  - expression: spin a yarn
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: tell a long, doubtful story
    examples: [The sailor spun a yarn.]

  - expression: spit blood/feathers
    type: semi-fixed
    class: verb-object
    meaning: be furious
    examples: [The manager was spitting blood.]

  - expression: spit the dummy
    type: semi-fixed
    class: verb-object
    meaning: react with childish anger
    examples: [The losing captain spat the dummy.]

  - expression: split hairs
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: argue over tiny differences
    examples: [The lawyers are splitting hairs.]

  - expression: split the difference
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: agree on the middle amount
    examples: [We agreed to split the difference.]

  - expression: spread one's wings
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: try new things independently
    examples: [She is ready to spread her wings.]

  - expression: spread the word
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: tell many people
    examples: [Please spread the word.]

  - expression: square the circle
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: reconcile things that seem incompatible
    examples: [No budget can square the circle.]

  - expression: stake a claim
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: assert a right
    examples: [Both countries staked a claim.]

  - expression: stand a chance
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: have some hope of success
    examples: [We do not stand a chance.]

  - expression: stand the test of time
    type: semi-fixed
    class: verb-object
    meaning: remain good for many years
    examples: [These songs stood the test of time.]

  - expression: stand/hold one's ground
    type: semi-fixed
    class: verb-object
    meaning: refuse to retreat
    examples: [The small boy stood his ground.]

  - expression: stay the course/distance
    type: semi-fixed
    class: verb-object
    meaning: continue to the end
    examples: [Few students stayed the course.]

  - expression: steal someone's thunder
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: take the attention meant for another
    examples: [Her sister stole her thunder.]

  - expression: steal the show
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: get most of the attention
    examples: [The little dog stole the show.]

  - expression: stem the tide
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: stop a growing trend
    examples: [New rules failed to stem the tide.]

  - expression: strain every nerve
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: try as hard as possible
    examples: [The crew strained every nerve.]

  - expression: stretch one's legs
    type: semi-fixed
    class: verb-object
    meaning: walk after sitting long
    examples: [We stopped to stretch our legs.]

  - expression: strike a chord
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: stir sympathy or recognition
    examples: [Her story struck a chord.]

  - expression: swallow one's pride
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: accept humiliation for a purpose
    examples: [He swallowed his pride.]

  - expression: sweat blood
    type: semi-fixed
    class: verb-object
    meaning: work or worry intensely
    examples: [We sweated blood for this house.]

  - expression: sweep the board
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: win every prize
    examples: [Our school swept the board.]

  - expression: swing the lead
    type: semi-fixed
    class: verb-object
    meaning: avoid work by pretending to be ill
    examples: [The sergeant was swinging the lead.]

  - expression: take a back seat
    type: semi-fixed
    class: verb-object
    meaning: accept a less important place
    examples: [Her career took a back seat.]

  - expression: take a bath
    id: loss
    type: semi-fixed
    class: verb-object
    meaning: lose a lot of money
    examples: [The investors took a bath.]

  - expression: take a bow
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: accept applause
    examples: [The whole cast took a bow.]

  - expression: take a dive
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: fall sharply, or lose on purpose
    examples: [Profits took a dive.]

  - expression: take a flyer
    type: semi-fixed
    class: verb-object
    meaning: risk something on a chance
    examples: [The investor took a flyer.]

  - expression: take a hike
    type: semi-fixed
    class: verb-object
    meaning: go away
    examples: [I told him to take a hike.]

  - expression: take a leak
    type: semi-fixed
    class: verb-object
    meaning: urinate (informal)
    examples: [He stopped to take a leak.]

  - expression: take a powder
    type: semi-fixed
    class: verb-object
    meaning: leave in haste
    examples: [The suspect took a powder.]

  - expression: take charge
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: assume control
    examples: [A young nurse took charge.]

  - expression: take cover
    type: semi-fixed
    class: verb-object
    meaning: shelter from danger
    examples: [The soldiers took cover.]

  - expression: take effect
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: start to apply or work
    examples: [The law takes effect in March.]

  - expression: take heart
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: feel encouraged
    examples: [The fans took heart.]

  - expression: take its toll
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: cause gradual harm
    examples: [The long journey took its toll.]

  - expression: take liberties
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: behave too freely
    examples: [The translator took liberties.]

  - expression: take no prisoners
    type: semi-fixed
    class: verb-object
    meaning: be ruthless
    examples: [That lawyer takes no prisoners.]

  - expression: take one's time
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: not hurry
    examples: [The waiter took his time.]

  - expression: take part
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: participate
    examples: [Many schools took part.]

  - expression: take place
    type: semi-fixed
    class: verb-object
    meaning: happen
    examples: [The wedding took place in June.]

  - expression: take root
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: become established
    examples: [The idea slowly took root.]

  - expression: take shape
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: develop a clear form
    examples: [Our plan is taking shape.]

  - expression: take sides
    type: semi-fixed
    class: verb-object
    parameters: {number: either, determiner: free}
    meaning: support one party in a dispute
    examples: [A judge must not take sides.]

  - expression: take stock
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: review one's position
    examples: [After the storm we took stock.]

  - expression: take the bait
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: fall for a trap or provocation
    examples: [The reporter took the bait.]

  - expression: take the biscuit/cake
    type: semi-fixed
    class: verb-object
    meaning: be the worst example yet
    examples: [This excuse takes the biscuit.]

  - expression: take the fall/rap
    type: semi-fixed
    class: verb-object
    meaning: accept blame for another
    examples: [His assistant took the fall.]

  - expression: take the fifth
    type: semi-fixed
    class: verb-object
    meaning: decline to answer for fear of blame
    examples: [The witness took the fifth.]

  - expression: take the floor
    type: semi-fixed
    class: verb-object
    meaning: begin to speak or dance in public
    examples: [The next speaker took the floor.]

  - expression: take the mickey
    type: semi-fixed
    class: verb-object
    meaning: tease
    examples: [The boys were taking the mickey.]

  - expression: take the piss
    type: semi-fixed
    class: verb-object
    meaning: mock (vulgar)
    examples: ["Are you taking the piss?"]

  - expression: take the plunge
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional}
    meaning: commit oneself after hesitating
    examples: [They finally took the plunge.]

  - expression: take the reins/helm
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: assume control
    examples: [His daughter took the reins.]

  - expression: take time
    type: semi-fixed
    class: verb-object
    parameters: {determiner: free, modifier: optional, countability: mass}
    meaning: need a long period
    examples: [Good cheese takes time.]

  - expression: take turns
    type: semi-fixed
    class: verb-object
    meaning: alternate
    examples: [The children took turns.]

  - expression: talk shop
    type: semi-fixed
    class: verb-object
    meaning: discuss work outside work
    examples: [The doctors talked shop at dinner.]

  - expression: talk the talk
    type: semi-fixed
    class: verb-object
    meaning: speak convincingly
    examples: [Any politician can talk the talk.]

  - expression: talk turkey
    type: semi-fixed
    class: verb-object
    meaning: discuss business frankly
    examples: [The buyers are ready to talk turkey.]

  - expression: tan someone's hide
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: beat as a punishment
    examples: [His father tanned his hide.]

  - expression: tell tales
    type: semi-fixed
    class: verb-object
    meaning: report others' faults or spread lies
    examples: [Nobody likes children who tell tales.]

  - expression: tell the truth
    type: syntactically-flexible
    class: verb-object
    meaning: speak honestly
    examples: [The witness told the truth.]

  - expression: tempt fate/providence
    type: semi-fixed
    class: verb-object
    meaning: take a needless risk
    examples: [I do not want to tempt fate.]

  - expression: test the water/waters
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: try something cautiously
    examples: [We tested the waters with a survey.]

  - expression: throw a curve/curveball
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free, modifier: none, extraction: no}
    meaning: do something unexpected and awkward
    examples: [Life sometimes throws a curve.]

  - expression: throw a wobbly
    type: semi-fixed
    class: verb-object
    meaning: have a fit of temper
    examples: [My boss threw a wobbly.]

  - expression: tie someone's hands
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: stop that person from acting
    examples: [The contract ties our hands.]

  - expression: tie the knot
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: get married
    examples: [They tied the knot in May.]

  - expression: tighten one's belt
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, extraction: no}
    meaning: spend less
    examples: [Families are tightening their belts.]

  - expression: tip the scales/balance
    type: syntactically-flexible
    class: verb-object
    parameters: {extraction: no}
    meaning: decide a close matter
    examples: [Her experience tipped the scales.]

  - expression: toe the line
    type: semi-fixed
    class: verb-object
    parameters: {modifier: optional}
    meaning: conform
    examples: [Junior ministers toe the line.]

  - expression: touch base
    type: semi-fixed
    class: verb-object
    meaning: make brief contact
    examples: [We should touch base tomorrow.]

  - expression: touch/hit/strike a nerve
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free, extraction: no}
    meaning: raise a painful subject
    examples: [Your question touched a nerve.]

  - expression: tread the boards
    type: semi-fixed
    class: verb-object
    meaning: act in the theatre
    examples: [She still treads the boards.]

  - expression: tread water
    type: semi-fixed
    class: verb-object
    meaning: make no progress
    examples: [The company is treading water.]

  - expression: trust one's gut
    type: semi-fixed
    class: verb-object
    meaning: rely on instinct
    examples: [You should trust your gut.]

  - expression: try one's luck
    type: semi-fixed
    class: verb-object
    meaning: make an attempt that may fail
    examples: [She tried her luck in London.]

  - expression: try/use/know every trick in the book
    type: semi-fixed
    class: verb-object
    meaning: employ every possible method
    examples: [The lawyer tried every trick in the book.]

  - expression: turn heads
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: attract admiring looks
    examples: [The red car turned heads.]

  - expression: turn someone's head
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: make vain or infatuated
    examples: [Fame turned his head.]

  - expression: turn tail
    type: semi-fixed
    class: verb-object
    meaning: run away
    examples: [The thieves turned tail.]

  - expression: turn the corner
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: begin to recover
    examples: [The economy has turned the corner.]

  - expression: turn the other cheek
    type: syntactically-flexible
    class: verb-object
    components: turn the other[A] cheek
    parameters: {modifier: none, extraction: no}
    meaning: decline to retaliate
    examples: [He always turns the other cheek.]

  - expression: turn the tables
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: reverse who has the advantage
    examples: [A late goal turned the tables.]

  - expression: turn the tide
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: reverse the course of events
    examples: [Fresh troops turned the tide.]

  - expression: turn turtle
    type: semi-fixed
    class: verb-object
    meaning: turn upside down
    examples: [The little boat turned turtle.]

  - expression: twiddle one's thumbs
    type: semi-fixed
    class: verb-object
    meaning: wait with nothing to do
    examples: [The staff were twiddling their thumbs.]

  - expression: twist someone's arm
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: press that person to agree
    examples: [My friends twisted my arm.]

  - expression: twist/turn the knife
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: make a hurt worse on purpose
    examples: [She could not resist twisting the knife.]

  - expression: up sticks
    type: semi-fixed
    class: verb-object
    meaning: move home
    examples: [The family upped sticks.]

  - expression: up/raise the ante
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: increase the demands or risks
    examples: [The strikers upped the ante.]

  - expression: upset the apple cart
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: spoil settled plans
    examples: [A new rival upset the apple cart.]

  - expression: vent one's spleen
    type: syntactically-flexible
    class: verb-object
    parameters: {modifier: none, extraction: no}
    meaning: express one's anger
    examples: [The columnist vented his spleen.]

  - expression: walk the plank
    type: semi-fixed
    class: verb-object
    meaning: be forced to resign
    examples: [The chairman walked the plank.]

  - expression: walk the walk/talk
    type: semi-fixed
    class: verb-object
    meaning: act as one says one will
    examples: [Good leaders walk the walk.]

  - expression: waste time
    type: syntactically-flexible
    class: verb-object
    parameters: {determiner: free, countability: mass}
    meaning: spend time to no purpose
    examples: [We are wasting time.]

  - expression: watch one's back
    type: semi-fixed
    class: verb-object
    parameters: {number: either}
    meaning: guard against betrayal
    examples: [You should watch your back.]

  - expression: watch one's step
    type: semi-fixed
    class: verb-object
    meaning: be careful
    examples: [You should watch your step.]

  - expression: wear the trousers/pants
    type: semi-fixed
    class: verb-object
    meaning: dominate in a couple
    examples: [His wife wears the trousers.]

  - expression: weather the storm
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, determiner: free, extraction: no}
    meaning: survive a hard time
    examples: [Our firm weathered the storm.]

  - expression: whet someone's appetite
    type: syntactically-flexible
    class: verb-object
    parameters: {number: either, modifier: none, extraction: no}
    meaning: make that person want more
    examples: [The first chapter whetted my appetite.]

  - expression: win/carry the day
    type: semi-fixed
    class: verb-object
    meaning: prevail
    examples: [Common sense won the day.]

  - expression: wing it
    type: semi-fixed
    class: verb-object
    meaning: improvise
    examples: [The speaker had to wing it.]

  - expression: work wonders
    type: semi-fixed
    class: verb-object
    meaning: have a very good effect
    examples: [A short holiday can work wonders.]
