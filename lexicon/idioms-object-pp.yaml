# Verbal idioms with an object and a prepositional phrase, one or both of them fixed.
format: 1
entries:
  - expression: add fuel to the fire/flames
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, extraction: no}
    meaning: make a conflict worse
    examples: [His speech added fuel to the fire.]

  - expression: add insult to injury
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: make a bad situation worse
    examples: [The fine added insult to injury.]

  - expression: bear/keep something in mind
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: remember as relevant
    examples: [Bear the cost in mind.]

  - expression: beard the lion in his den
    type: semi-fixed
    class: verb-object-pp
    meaning: confront someone on their own ground
    examples: [She bearded the lion in his den.]

  - expression: beat swords into ploughshares
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: turn from war to peace
    examples: [The two nations beat swords into ploughshares.]

  - expression: beat the (living) daylights out of someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: beat severely
    examples: [The gang beat the daylights out of him.]

  - expression: blow/lift the lid off something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no, preposition: fixed}
    meaning: expose
    examples: [Her book blew the lid off the scandal.]

  - expression: break the back of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no, preposition: fixed}
    meaning: finish the hardest part of
    examples: [We broke the back of the work.]

  - expression: bring someone to book
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: make answer for wrongdoing
    examples: [The police brought the thieves to book.]

  - expression: bring something to light
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: make known
    examples: [The audit brought the fraud to light.]

  - expression: bring something to the table
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, order: split, preposition: fixed}
    meaning: contribute
    examples: [She brings experience to the table.]

  - expression: build castles in the air
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: make impossible plans
    examples: [He is always building castles in the air.]

  - expression: burn the candle at both ends
    type: semi-fixed
    class: verb-object-pp
    meaning: exhaust oneself by doing too much
    examples: [She is burning the candle at both ends.]

  - expression: bury one's head in the sand
    type: semi-fixed
    class: verb-object-pp
    parameters: {number: either}
    meaning: refuse to face facts
    examples: [The government buried its head in the sand.]

  - expression: call something into question
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: raise doubts about
    examples: [The error calls his judgement into question.]

  - expression: carry a torch for someone
    type: semi-fixed
    class: verb-object-pp
    meaning: love without return
    examples: [He still carries a torch for her.]

  - expression: carry/take coals to Newcastle
    type: semi-fixed
    class: verb-object-pp
    meaning: supply what is already plentiful
    examples: [We were carrying coals to Newcastle.]

  - expression: cast doubt on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, countability: mass, prepositional-passive: no}
    meaning: make seem uncertain
    examples: [New evidence cast doubt on her story.]

  - expression: cast pearls before swine
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: offer fine things to those who scorn them
    examples: [The poet was casting pearls before swine.]

  - expression: catch sight of something
    type: semi-fixed
    class: verb-object-pp
    meaning: suddenly see
    examples: [I caught sight of a deer.]

  - expression: do a number on someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional, preposition: fixed}
    meaning: harm badly
    examples: [The storm did a number on our roof.]

  - expression: do justice to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no}
    meaning: show the full worth of
    examples: [The photo does not do justice to her.]

  - expression: draw a bead on something
    type: semi-fixed
    class: verb-object-pp
    meaning: take aim at
    examples: [The hunter drew a bead on the deer.]

  - expression: draw a line in the sand
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no}
    meaning: declare a limit
    examples: [The president drew a line in the sand.]

  - expression: draw attention to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, countability: mass, prepositional-passive: no}
    meaning: make people notice
    examples: [She drew attention to the cost.]

  - expression: drive someone up the wall
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: irritate greatly
    examples: [That noise drives me up the wall.]

  - expression: eat someone out of house and home
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: eat nearly all the food of
    examples: [The boys are eating us out of house and home.]

  - expression: fight fire with fire
    type: semi-fixed
    class: verb-object-pp
    meaning: use an opponent's own methods
    examples: [We must fight fire with fire.]

  - expression: find fault with something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, modifier: none, countability: mass, extraction: no}
    meaning: criticise
    examples: [He finds fault with everything.]

  - expression: get a handle on something
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional}
    meaning: begin to understand
    examples: [I cannot get a handle on this problem.]

  - expression: get a kick out of something
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional, preposition: fixed}
    meaning: enjoy
    examples: [She gets a kick out of dancing.]

  - expression: get a rise out of someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: provoke into reacting
    examples: [He tried to get a rise out of me.]

  - expression: get hold of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, passive: no, prepositional-passive: yes, extraction: no, preposition: fixed}
    meaning: obtain or reach
    examples: [We got hold of two tickets.]

  - expression: get it in the neck
    type: semi-fixed
    class: verb-object-pp
    meaning: be severely blamed
    examples: [The goalkeeper got it in the neck.]

  - expression: get one's hands on something
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional}
    meaning: manage to obtain
    examples: [He got his hands on the money.]

  - expression: get one's head around/round something
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: manage to understand
    examples: [I cannot get my head around these rules.]

  - expression: get something off one's chest
    type: semi-fixed
    class: verb-object-pp
    parameters: {order: split}
    meaning: confess what has been a worry
    examples: [I got the secret off my chest.]

  - expression: get the hang of something
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: learn how to do
    examples: [I soon got the hang of the game.]

  - expression: get the show on the road
    type: semi-fixed
    class: verb-object-pp
    meaning: start an activity
    examples: [We must get the show on the road.]

  - expression: get the wrong end of the stick
    type: semi-fixed
    class: verb-object-pp
    meaning: misunderstand
    examples: [You got the wrong end of the stick.]

  - expression: get wind of something
    type: semi-fixed
    class: verb-object-pp
    meaning: hear a rumour of
    examples: [The press got wind of the plan.]

  - expression: get/sink one's teeth into something
    type: semi-fixed
    class: verb-object-pp
    meaning: work on with energy
    examples: [She got her teeth into the project.]

  - expression: give rise to something
    type: semi-fixed
    class: verb-object-pp
    meaning: cause
    examples: [The delay gave rise to rumours.]

  - expression: have a bee in one's bonnet
    type: semi-fixed
    class: verb-object-pp
    meaning: be obsessed with an idea
    examples: [My aunt has a bee in her bonnet.]

  - expression: have a bun in the oven
    type: semi-fixed
    class: verb-object-pp
    meaning: be pregnant
    examples: [My sister has a bun in the oven.]

  - expression: have a chip on one's shoulder
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional}
    meaning: be resentful and touchy
    examples: [That boy has a chip on his shoulder.]

  - expression: have a soft spot for someone
    type: semi-fixed
    class: verb-object-pp
    meaning: be fond of
    examples: [He has a soft spot for cats.]

  - expression: have a tiger by the tail
    type: semi-fixed
    class: verb-object-pp
    meaning: be tied to something one cannot control
    examples: [The founders had a tiger by the tail.]

  - expression: have a way with something
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional}
    meaning: be skilful in handling
    examples: [She has a way with animals.]

  - expression: have an eye for something
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional}
    meaning: be good at noticing
    examples: [She has an eye for detail.]

  - expression: have no truck with something
    type: semi-fixed
    class: verb-object-pp
    meaning: refuse to deal with
    examples: [She has no truck with gossip.]

  - expression: have one's head in the clouds
    type: semi-fixed
    class: verb-object-pp
    meaning: be a dreamer
    examples: [My brother has his head in the clouds.]

  - expression: have someone on toast
    type: semi-fixed
    class: verb-object-pp
    parameters: {order: split}
    meaning: have at one's mercy
    examples: [The lawyer had him on toast.]

  - expression: have something at one's fingertips
    type: semi-fixed
    class: verb-object-pp
    parameters: {order: split}
    meaning: have ready for use
    examples: [He has the figures at his fingertips.]

  - expression: have something in mind
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, passive: no, order: split, preposition: fixed}
    meaning: be thinking of
    examples: [I have a small gift in mind.]

  - expression: have something in one's sights
    type: semi-fixed
    class: verb-object-pp
    parameters: {order: split}
    meaning: be aiming at
    examples: [The runner has the record in her sights.]

  - expression: have something on one's mind
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {number: either, modifier: none, passive: no, order: split, preposition: fixed}
    meaning: be worried or occupied by
    examples: [She has a problem on her mind.]

  - expression: have something under one's belt
    type: semi-fixed
    class: verb-object-pp
    parameters: {order: split}
    meaning: have already achieved
    examples: [She has three novels under her belt.]

  - expression: have something up one's sleeve
    type: semi-fixed
    class: verb-object-pp
    parameters: {order: split}
    meaning: keep a secret plan ready
    examples: [The coach has a surprise up his sleeve.]

  - expression: have the hots for someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: be sexually attracted to
    examples: [He has the hots for his neighbour.]

  - expression: hit the nail on the head
    type: semi-fixed
    class: verb-object-pp
    meaning: say exactly the right thing
    examples: [You hit the nail on the head.]

  - expression: hit/knock someone for six
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: shock deeply
    examples: [The news hit me for six.]

  - expression: hold a candle to someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed, polarity: negative}
    meaning: be nearly as good as
    examples: [The film cannot hold a candle to the book.]

  - expression: keep a lid on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, prepositional-passive: no, extraction: no}
    meaning: keep under control or secret
    examples: [The bank kept a lid on prices.]

  - expression: keep an eye on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {prepositional-passive: no, extraction: no}
    meaning: watch over
    examples: [Please keep an eye on the baby.]

  - expression: keep one's eye on the ball
    type: semi-fixed
    class: verb-object-pp
    parameters: {number: either}
    meaning: stay attentive to what matters
    examples: [A manager must keep her eye on the ball.]

  - expression: keep one's head above water
    type: semi-fixed
    class: verb-object-pp
    parameters: {number: either}
    meaning: just manage to survive
    examples: [The shop is keeping its head above water.]

  - expression: keep one's nose to the grindstone
    type: semi-fixed
    class: verb-object-pp
    parameters: {number: either}
    meaning: keep working hard
    examples: [She kept her nose to the grindstone.]

  - expression: keep pace with something
    type: semi-fixed
    class: verb-object-pp
    meaning: advance as fast as
    examples: [Wages did not keep pace with prices.]

  - expression: keep someone in the dark
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: leave uninformed
    examples: [They kept us in the dark.]

  - expression: keep someone on his/her/their toes
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: force to stay alert
    examples: [The children keep her on her toes.]

  - expression: keep something at bay
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: prevent from coming near
    examples: [The fire kept the wolves at bay.]

  - expression: keep something in check
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: hold under control
    examples: [The drug keeps the pain in check.]

  - expression: keep something under wraps
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: keep secret
    examples: [They kept the design under wraps.]

  - expression: keep tabs on someone
    type: syntactically-flexible
    class: verb-object-pp
    meaning: watch closely
    examples: [The police kept tabs on him.]

  - expression: keep the wolf from the door
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {number: either, modifier: none, extraction: no}
    meaning: earn just enough to live
    examples: [Her wages keep the wolf from the door.]

  - expression: keep track of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no}
    meaning: stay informed about
    examples: [She keeps track of our expenses.]

  - expression: kill two birds with one stone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: achieve two aims by one act
    examples: [We can kill two birds with one stone.]

  - expression: lay a finger on someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {determiner: free, polarity: negative}
    meaning: touch or harm at all
    examples: [I never laid a finger on him.]

  - expression: lay claim to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {prepositional-passive: no, extraction: no}
    meaning: say that one owns
    examples: [Both nations lay claim to the island.]

  - expression: lead someone up/down the garden path
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: mislead
    examples: [The agent led us up the garden path.]

  - expression: leave someone in the lurch
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: abandon in difficulty
    examples: [The builder left us in the lurch.]

  - expression: let someone off the hook
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: free from blame or duty
    examples: [The judge let him off the hook.]

  - expression: let the cat out of the bag
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no}
    meaning: reveal a secret by accident
    examples: [My sister let the cat out of the bag.]

  - expression: let the genie out of the bottle
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no}
    meaning: release something that cannot be stopped
    examples: [The invention let the genie out of the bottle.]

  - expression: lose sight of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: forget or stop seeing
    examples: [We lost sight of our goal.]

  - expression: lose track of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, modifier: none, countability: mass, passive: no, prepositional-passive: yes, extraction: no}
    meaning: stop being aware of
    examples: [I lost track of the time.]

  - expression: make a fool of someone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {number: either, determiner: free, extraction: no}
    meaning: cause to look silly
    examples: [She made a fool of me.]

  - expression: make a go of something
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: make succeed
    examples: [They made a go of the farm.]

  - expression: make a meal of something
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional, preposition: fixed}
    meaning: spend needless effort on
    examples: [The press made a meal of the story.]

  - expression: make a monkey {of/out of} someone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no, preposition: fixed}
    meaning: make look foolish
    examples: [The boy made a monkey of me.]

  - expression: make a mountain out of a molehill
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {number: either, determiner: free, modifier: none, extraction: no}
    meaning: exaggerate a small problem
    examples: [You are making a mountain out of a molehill.]

  - expression: make a night of it
    type: semi-fixed
    class: verb-object-pp
    meaning: celebrate all evening
    examples: [We made a night of it.]

  - expression: make a pig's ear of something
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: do very badly
    examples: [He made a pig's ear of the job.]

  - expression: make a point of something
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional}
    meaning: take care to do
    examples: [He makes a point of punctuality.]

  - expression: make a virtue of necessity
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: turn an obligation to one's credit
    examples: [The cook made a virtue of necessity.]

  - expression: make fun of someone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, preposition: fixed}
    meaning: mock
    examples: [The boys made fun of his hat.]

  - expression: make head or tail of something
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed, polarity: negative}
    meaning: understand at all
    examples: [I cannot make head or tail of this letter.]

  - expression: make room for something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, modifier: none, countability: mass, prepositional-passive: no, extraction: no}
    meaning: clear space for
    examples: [We made room for the piano.]

  - expression: make short work of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no}
    meaning: finish or defeat quickly
    examples: [The boys made short work of the cake.]

  - expression: make the most of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, passive: no, prepositional-passive: yes, extraction: no}
    meaning: use to the best effect
    examples: [We made the most of the sunshine.]

  - expression: make use of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, countability: mass}
    meaning: use
    examples: [We made use of the library.]

  - expression: make way for something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no}
    meaning: give up a place to
    examples: [The old houses made way for a road.]

  - expression: nip something in the bud
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: stop at an early stage
    examples: [We nipped the rumour in the bud.]

  - expression: pay attention to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, countability: mass}
    meaning: attend to
    examples: [Nobody paid attention to the warning.]

  - expression: pay lip service to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no}
    meaning: support in words only
    examples: [They pay lip service to equality.]

  - expression: pay tribute to someone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, countability: mass, prepositional-passive: no}
    meaning: praise in public
    examples: [The mayor paid tribute to the nurses.]

  - expression: pick holes in something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, modifier: none, prepositional-passive: no, extraction: no}
    meaning: find faults in
    examples: [The lawyer picked holes in my story.]

  - expression: play something by ear
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: handle without a plan
    examples: [We will play it by ear.]

  - expression: poke/stick one's nose in/into something
    type: semi-fixed
    class: verb-object-pp
    parameters: {number: either}
    meaning: interfere in
    examples: [She pokes her nose into our affairs.]

  - expression: pour oil on troubled waters
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: calm a quarrel
    examples: [My mother poured oil on troubled waters.]

  - expression: pour/throw cold water on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no}
    meaning: discourage
    examples: [The boss poured cold water on my idea.]

  - expression: pull a rabbit out of a/the hat
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: produce a surprise solution
    examples: [The chancellor pulled a rabbit out of a hat.]

  - expression: pull the rug from under someone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no, preposition: fixed}
    meaning: suddenly withdraw support from
    examples: [The sponsor pulled the rug from under us.]

  - expression: pull the wool over someone's eyes
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: deceive
    examples: [He pulled the wool over our eyes.]

  - expression: put a damper on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, prepositional-passive: no, extraction: no}
    meaning: make less cheerful
    examples: [The rain put a damper on the party.]

  - expression: put a sock in it
    type: semi-fixed
    class: verb-object-pp
    meaning: stop talking
    examples: [Put a sock in it!]

  - expression: put all one's eggs in one basket
    type: semi-fixed
    class: verb-object-pp
    meaning: risk everything on one thing
    examples: [Do not put all your eggs in one basket.]

  - expression: put an end to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no}
    meaning: stop
    examples: [The rain put an end to the game.]

  - expression: put one's finger on something
    type: semi-fixed
    class: verb-object-pp
    meaning: identify exactly
    examples: [I cannot put my finger on the problem.]

  - expression: put one's foot in it
    type: semi-fixed
    class: verb-object-pp
    meaning: say something tactless
    examples: [I put my foot in it again.]

  - expression: put one's shoulder to the wheel
    type: semi-fixed
    class: verb-object-pp
    parameters: {number: either}
    meaning: start working hard
    examples: [He put his shoulder to the wheel.]

  - expression: put someone at ease
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: make feel relaxed
    examples: [The nurse put me at ease.]

  - expression: put someone in mind of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split, preposition: fixed}
    meaning: remind of
    examples: [The smell put me in mind of home.]

  - expression: put someone on a pedestal
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no, order: split}
    meaning: admire as faultless
    examples: [He puts his wife on a pedestal.]

  - expression: put someone on the spot
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: force to answer at once
    examples: [Her question put me on the spot.]

  - expression: put someone out to pasture
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: force to retire
    examples: [The firm put him out to pasture.]

  - expression: put something into practice
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: apply
    examples: [She put the theory into practice.]

  - expression: put something on the back burner
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: give a low priority to
    examples: [We put the move on the back burner.]

  - expression: put something on the map
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: make famous
    examples: [The festival put our town on the map.]

  - expression: put the cart before the horse
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: do things in the wrong order
    examples: [You are putting the cart before the horse.]

  - expression: put the kibosh on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no}
    meaning: put an end to
    examples: [The storm put the kibosh on our picnic.]

  - expression: put the moves on someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: try to seduce
    examples: [He put the moves on my sister.]

  - expression: put the screws on someone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no, preposition: fixed}
    meaning: pressure with threats
    examples: [The bank put the screws on us.]

  - expression: put the wind up someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: frighten
    examples: [The letter put the wind up him.]

  - expression: put words in/into someone's mouth
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: claim that person said what they did not
    examples: [You are putting words in my mouth.]

  - expression: put/lay one's cards on the table
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: state one's intentions openly
    examples: [She put her cards on the table.]

  - expression: put/set the cat among the pigeons
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: cause a commotion
    examples: [Her article put the cat among the pigeons.]

  - expression: put/throw a spanner/wrench in the works
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: disrupt a plan
    examples: [The strike put a spanner in the works.]

  - expression: ride herd on someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: keep under close control
    examples: [She rides herd on twenty students.]

  - expression: rub salt in/into the wound
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: make a hurt worse
    examples: [The second goal rubbed salt in the wound.]

  - expression: rub shoulders with someone
    type: semi-fixed
    class: verb-object-pp
    meaning: mix socially with
    examples: [She rubs shoulders with film stars.]

  - expression: rub someone up the wrong way
    type: semi-fixed
    class: verb-object-pp
    parameters: {order: split}
    meaning: irritate without meaning to
    examples: [His manner rubs me up the wrong way.]

  - expression: run something up the flagpole
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: propose to test reactions
    examples: [We ran the idea up the flagpole.]

  - expression: see a man about a dog
    type: semi-fixed
    class: verb-object-pp
    meaning: go on an errand one will not name
    examples: [I must see a man about a dog.]

  - expression: see eye to eye
    type: semi-fixed
    class: verb-object-pp
    meaning: agree
    examples: [The partners do not see eye to eye.]

  - expression: send someone to Coventry
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: refuse as a group to speak to
    examples: [The other workers sent him to Coventry.]

  - expression: separate the sheep from the goats
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: tell the good from the bad
    examples: [This exam separates the sheep from the goats.]

  - expression: separate/sort the wheat from the chaff
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: tell the valuable from the worthless
    examples: [Editors separate the wheat from the chaff.]

  - expression: set fire to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: cause to burn
    examples: [Somebody set fire to the barn.]

  - expression: set foot in/on something
    type: semi-fixed
    class: verb-object-pp
    meaning: enter
    examples: [She never set foot in that house again.]

  - expression: set one's heart on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: want very much
    examples: [She set her heart on a puppy.]

  - expression: set one's sights on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: aim to get
    examples: [He set his sights on a medal.]

  - expression: set the wheels in motion
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, modifier: none, extraction: no}
    meaning: start a process
    examples: [One letter set the wheels in motion.]

  - expression: set/lay/clap eyes on someone
    type: semi-fixed
    class: verb-object-pp
    meaning: see
    examples: [I never set eyes on him again.]

  - expression: shed/throw/cast light on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, countability: mass, prepositional-passive: no}
    meaning: help to explain
    examples: [The letters shed light on his childhood.]

  - expression: shut/close the door on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {number: either, determiner: free, modifier: none, prepositional-passive: no, extraction: no}
    meaning: make impossible
    examples: [The vote shut the door on reform.]

  - expression: sing the praises of someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: praise warmly
    examples: [She sings the praises of her doctor.]

  - expression: stab someone in the back
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: betray
    examples: [His own deputy stabbed him in the back.]

  - expression: stand someone in good stead
    type: semi-fixed
    class: verb-object-pp
    parameters: {order: split}
    meaning: be useful to later
    examples: [Her training stood her in good stead.]

  - expression: sweep someone off his/her/their feet
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: charm suddenly and completely
    examples: [The stranger swept her off her feet.]

  - expression: sweep something under the rug/carpet
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: hide instead of solving
    examples: [They swept the problem under the rug.]

  - expression: take a leaf out of someone's book
    type: semi-fixed
    class: verb-object-pp
    meaning: copy that person's good example
    examples: [You should take a leaf out of her book.]

  - expression: take a shine to someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional}
    meaning: start to like
    examples: [The dog took a shine to me.]

  - expression: take account of something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, countability: mass, extraction: no}
    meaning: consider
    examples: [The plan takes account of inflation.]

  - expression: take advantage of something
    type: syntactically-flexible
    class: verb-object-pp
    meaning: use for one's own benefit
    examples: [We took advantage of the sunshine.]

  - expression: take care of someone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, countability: mass, extraction: no}
    meaning: look after
    examples: [She takes care of her father.]

  - expression: take exception to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no}
    meaning: object to
    examples: [He took exception to the remark.]

  - expression: take issue with something
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional}
    meaning: disagree with
    examples: [She took issue with my figures.]

  - expression: take it from me
    type: semi-fixed
    class: verb-object-pp
    meaning: believe what I say
    examples: [You can take it from me.]

  - expression: take part in something
    type: semi-fixed
    class: verb-object-pp
    parameters: {modifier: optional}
    meaning: participate in
    examples: [We took part in the race.]

  - expression: take pride in something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {determiner: free, countability: mass, prepositional-passive: no}
    meaning: be proud of
    examples: [They take pride in their work.]

  - expression: take someone by surprise
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no, order: split}
    meaning: surprise
    examples: [The question took me by surprise.]

  - expression: take someone for a ride
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: cheat
    examples: [The dealer took us for a ride.]

  - expression: take someone to task
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: criticise sharply
    examples: [The judge took the lawyer to task.]

  - expression: take someone to the cleaners
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: strip of money, or beat heavily
    examples: [His partner took him to the cleaners.]

  - expression: take someone under one's wing
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: protect and guide
    examples: [The old cook took me under her wing.]

  - expression: take someone's word for it
    type: semi-fixed
    class: verb-object-pp
    meaning: believe without proof
    examples: [I will take your word for it.]

  - expression: take something as read
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: accept without proof or discussion
    examples: [We took the figures as read.]

  - expression: take something by storm
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: win sudden great success in
    examples: [The band took Europe by storm.]

  - expression: take something for granted
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: assume or fail to value
    examples: [We take clean water for granted.]

  - expression: take something in one's stride
    type: semi-fixed
    class: verb-object-pp
    parameters: {order: split}
    meaning: cope calmly with
    examples: [He took the defeat in his stride.]

  - expression: take something into account
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: consider when deciding
    examples: [The judge took his age into account.]

  - expression: take something on board
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: accept as an idea
    examples: [We took your advice on board.]

  - expression: take something to heart
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: be deeply affected by
    examples: [She took the criticism to heart.]

  - expression: take something with a grain/pinch of salt
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {extraction: no, order: split}
    meaning: not believe entirely
    examples: [I take his stories with a pinch of salt.]

  - expression: take the bull by the horns
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: face a difficulty directly
    examples: [The new mayor took the bull by the horns.]

  - expression: take the edge off something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no, preposition: fixed}
    meaning: make less intense
    examples: [A snack took the edge off my hunger.]

  - expression: take the gilt off the gingerbread
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: spoil the attraction
    examples: [The tax took the gilt off the gingerbread.]

  - expression: take the law into one's own hands
    type: semi-fixed
    class: verb-object-pp
    meaning: punish without legal authority
    examples: [The farmers took the law into their own hands.]

  - expression: take the rough with the smooth
    type: semi-fixed
    class: verb-object-pp
    meaning: accept bad along with good
    examples: [You must take the rough with the smooth.]

  - expression: take the wind out of someone's sails
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: remove that person's confidence
    examples: [Her reply took the wind out of his sails.]

  - expression: take the words out of someone's mouth
    type: semi-fixed
    class: verb-object-pp
    meaning: say just what another meant to say
    examples: [You took the words out of my mouth.]

  - expression: think the world of someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: admire greatly
    examples: [She thinks the world of her grandson.]

  - expression: throw caution to the wind/winds
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: stop being careful
    examples: [We threw caution to the wind.]

  - expression: throw good money after bad
    type: semi-fixed
    class: verb-object-pp
    meaning: waste more on what has already failed
    examples: [The bank is throwing good money after bad.]

  - expression: throw someone to the wolves
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: sacrifice to attackers
    examples: [The party threw him to the wolves.]

  - expression: throw someone under the bus
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: sacrifice to save oneself
    examples: [The boss threw her under the bus.]

  - expression: throw the baby out with the bathwater
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: discard the good with the bad
    examples: [Do not throw the baby out with the bathwater.]

  - expression: throw the book at someone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no, preposition: fixed}
    meaning: punish as hard as possible
    examples: [The judge threw the book at him.]

  - expression: throw/toss one's hat in/into the ring
    type: semi-fixed
    class: verb-object-pp
    meaning: declare oneself a candidate
    examples: [The governor threw her hat in the ring.]

  - expression: thumb one's nose at someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {number: either}
    meaning: show open contempt for
    examples: [He thumbed his nose at the court.]

  - expression: treat someone like dirt
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: treat with contempt
    examples: [The manager treats us like dirt.]

  - expression: try one's hand at something
    type: semi-fixed
    class: verb-object-pp
    meaning: attempt for the first time
    examples: [He tried his hand at painting.]

  - expression: turn a blind eye to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no}
    meaning: pretend not to notice
    examples: [The guards turned a blind eye to the theft.]

  - expression: turn a deaf ear to something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, prepositional-passive: no, extraction: no}
    meaning: refuse to listen to
    examples: [They turned a deaf ear to our complaints.]

  - expression: turn one's back on someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {number: either}
    meaning: reject
    examples: [He turned his back on his family.]

  - expression: turn/stand something on its head
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no}
    meaning: reverse completely
    examples: [She turned the argument on its head.]

  - expression: warm the cockles of someone's heart
    type: semi-fixed
    class: verb-object-pp
    meaning: make deeply pleased
    examples: [The song warmed the cockles of my heart.]

  - expression: wash one's hands of something
    type: semi-fixed
    class: verb-object-pp
    meaning: refuse further responsibility for
    examples: [She washed her hands of the affair.]

  - expression: wear one's heart on one's sleeve
    type: semi-fixed
    class: verb-object-pp
    meaning: show one's feelings openly
    examples: [She wears her heart on her sleeve.]

  - expression: wipe the floor with someone
    type: semi-fixed
    class: verb-object-pp
    parameters: {preposition: fixed}
    meaning: defeat completely
    examples: [Our team wiped the floor with them.]

  - expression: wreak/play havoc with/on something
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {prepositional-passive: no, extraction: no}
    meaning: damage or disorder
    examples: [The storm played havoc with our plans.]

  - expression: write/set something in stone
    type: syntactically-flexible
    class: verb-object-pp
    parameters: {modifier: none, extraction: no, order: split}
    meaning: make unchangeable
    examples: [The dates are not set in stone.]
