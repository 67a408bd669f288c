# Verbal idioms with a particle and a fixed object.
format: 1
entries:
  - expression: batten down the hatches
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: either}
    meaning: prepare for trouble
    examples: [Businesses are battening down the hatches.]

  - expression: bite/snap someone's head off
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: answer with needless anger
    examples: [She nearly bit my head off.]

  - expression: bring home the bacon
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: earn the family's living
    examples: [His wife brings home the bacon.]

  - expression: bring the house down
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: win huge applause
    examples: [Her last song brought the house down.]

  - expression: bring up the rear
    type: semi-fixed
    class: verb-particle-object
    meaning: come last
    examples: [The cooks brought up the rear.]

  - expression: call off the dogs
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: either}
    meaning: stop an attack or pursuit
    examples: [The editor called off the dogs.]

  - expression: chuck it down
    type: semi-fixed
    class: verb-particle-object
    meaning: rain heavily
    examples: [It is chucking it down.]

  - expression: clean up one's act
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: start to behave properly
    examples: [The industry cleaned up its act.]

  - expression: come up roses
    type: semi-fixed
    class: verb-particle-object
    meaning: turn out very well
    examples: [Everything is coming up roses.]

  - expression: come/turn up trumps
    type: semi-fixed
    class: verb-particle-object
    meaning: do well when needed
    examples: [My sister came up trumps.]

  - expression: cry one's eyes out
    type: semi-fixed
    class: verb-particle-object
    meaning: weep bitterly
    examples: [The girl cried her eyes out.]

  - expression: dig in one's heels
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: refuse stubbornly
    examples: [The farmers dug in their heels.]

  - expression: dig up dirt
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {determiner: free, modifier: none, countability: mass, extraction: no, order: joined}
    meaning: find damaging facts
    examples: [Reporters tried to dig up dirt.]

  - expression: eat one's heart out
    type: semi-fixed
    class: verb-particle-object
    parameters: {number: either}
    meaning: suffer from envy or longing
    examples: [He is eating his heart out.]

  - expression: get one's act together
    type: semi-fixed
    class: verb-particle-object
    parameters: {modifier: optional}
    meaning: become organised
    examples: [The council must get its act together.]

  - expression: get one's skates on
    type: semi-fixed
    class: verb-particle-object
    meaning: hurry
    examples: [Get your skates on!]

  - expression: get/put someone's back up
    type: semi-fixed
    class: verb-particle-object
    parameters: {number: either}
    meaning: annoy
    examples: [His tone got my back up.]

  - expression: give up the ghost
    type: semi-fixed
    class: verb-particle-object
    meaning: die or stop working
    examples: [Our old fridge gave up the ghost.]

  - expression: go down a storm/treat
    type: semi-fixed
    class: verb-particle-object
    meaning: be very well received
    examples: [The play went down a storm.]

  - expression: go downhill
    type: syntactically-flexible
    class: verb-particle
    meaning: get steadily worse
    examples: [The service has gone downhill.]

  - expression: go overboard
    type: syntactically-flexible
    class: verb-particle
    meaning: do too much
    examples: [We went overboard with the decorations.]

  - expression: go west
    type: syntactically-flexible
    class: verb-particle
    meaning: be lost or ruined
    examples: [Another chance went west.]

  - expression: go/head south
    type: syntactically-flexible
    class: verb-particle
    meaning: decline or fail
    examples: [The negotiations went south.]

  - expression: hit it off
    type: semi-fixed
    class: verb-particle-object
    meaning: like each other at once
    examples: [We hit it off immediately.]

  - expression: hit/strike home
    type: syntactically-flexible
    class: verb-particle
    meaning: have the intended painful effect
    examples: [Her words hit home.]

  - expression: keep one's chin/pecker up
    type: semi-fixed
    class: verb-particle-object
    meaning: stay cheerful in trouble
    examples: [Keep your chin up.]

  - expression: keep one's head down
    type: semi-fixed
    class: verb-particle-object
    parameters: {number: either}
    meaning: avoid notice
    examples: [The clerk kept his head down.]

  - expression: keep up appearances
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: joined}
    meaning: pretend that all is well
    examples: [They kept up appearances for years.]

  - expression: kick over the traces
    type: semi-fixed
    class: verb-particle-object
    meaning: throw off control
    examples: [The young prince kicked over the traces.]

  - expression: kick up a fuss/stink
    type: semi-fixed
    class: verb-particle-object
    parameters: {determiner: free, modifier: optional}
    meaning: complain loudly
    examples: [The passengers kicked up a fuss.]

  - expression: kick up one's heels
    type: semi-fixed
    class: verb-particle-object
    meaning: have lively fun
    examples: [The dancers kicked up their heels.]

  - expression: knock someone's block off
    type: semi-fixed
    class: verb-particle-object
    meaning: hit hard
    examples: [I will knock your block off.]

  - expression: knock/blow someone's socks off
    type: semi-fixed
    class: verb-particle-object
    meaning: impress greatly
    examples: [Her voice knocked my socks off.]

  - expression: laugh one's head off
    type: semi-fixed
    class: verb-particle-object
    parameters: {number: either}
    meaning: laugh uncontrollably
    examples: [We laughed our heads off.]

  - expression: lay down the law
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: joined}
    meaning: give orders firmly
    examples: [Their father laid down the law.]

  - expression: let one's guard down
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: stop being careful
    examples: [He never lets his guard down.]

  - expression: let one's hair down
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: relax and enjoy oneself
    examples: [The teachers let their hair down.]

  - expression: let/blow off steam
    type: semi-fixed
    class: verb-particle-object
    parameters: {determiner: free, countability: mass}
    meaning: release strong feelings
    examples: [The children need to let off steam.]

  - expression: live it up
    type: semi-fixed
    class: verb-particle-object
    meaning: enjoy oneself expensively
    examples: [They are living it up in Spain.]

  - expression: make up one's mind
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {number: either, modifier: none, extraction: no, order: either}
    meaning: decide
    examples: [She made up her mind.]

  - expression: pick up the pieces
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: joined}
    meaning: restore order after a disaster
    examples: [His family had to pick up the pieces.]

  - expression: pick up the tab/bill
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {extraction: no, order: either}
    meaning: pay for everyone
    examples: [The company picked up the tab.]

  - expression: pick/take up the slack
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: either}
    meaning: do the work that others leave
    examples: [Volunteers picked up the slack.]

  - expression: prick up one's ears
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: begin to listen closely
    examples: [The journalist pricked up her ears.]

  - expression: prop up the bar
    type: semi-fixed
    class: verb-particle-object
    meaning: spend long hours drinking in a pub
    examples: [Two old men were propping up the bar.]

  - expression: pull one's socks up
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: make an effort to improve
    examples: [You must pull your socks up.]

  - expression: pull out all the stops
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {extraction: no, order: either}
    meaning: make every effort
    examples: [The hotel pulled out all the stops.]

  - expression: pull up stakes
    type: semi-fixed
    class: verb-particle-object
    meaning: move away
    examples: [The family pulled up stakes.]

  - expression: push the boat out
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: spend freely on a celebration
    examples: [We pushed the boat out for her birthday.]

  - expression: push up (the) daisies
    type: semi-fixed
    class: verb-particle-object
    meaning: be dead and buried
    examples: [The old pirate is pushing up daisies.]

  - expression: put down roots
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {determiner: free, extraction: no, order: joined}
    meaning: settle in a place
    examples: [We put down roots in Canada.]

  - expression: put in a good word for someone
    type: semi-fixed
    class: verb-particle-object
    meaning: recommend
    examples: [She put in a good word for me.]

  - expression: put on airs
    type: semi-fixed
    class: verb-particle-object
    meaning: act as if superior
    examples: [She never puts on airs.]

  - expression: put on the ritz
    type: semi-fixed
    class: verb-particle-object
    meaning: make a show of luxury
    examples: [The hotel put on the ritz.]

  - expression: put on weight
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {determiner: free, countability: mass, order: either}
    meaning: grow heavier
    examples: [I put on weight in winter.]

  - expression: put one's best foot forward
    type: semi-fixed
    class: verb-particle-object
    meaning: try to make a good impression
    examples: [She put her best foot forward.]

  - expression: put one's feet up
    type: semi-fixed
    class: verb-particle-object
    meaning: rest
    examples: [I want to put my feet up.]

  - expression: put one's foot down
    type: semi-fixed
    class: verb-particle-object
    meaning: insist firmly
    examples: [My mother put her foot down.]

  - expression: put the boot in
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: split}
    meaning: attack someone who is already down
    examples: [The critics put the boot in.]

  - expression: put two and two together
    type: semi-fixed
    class: verb-particle-object
    meaning: infer from the facts
    examples: [The detective put two and two together.]

  - expression: put up a fight
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {determiner: free, order: joined}
    meaning: resist
    examples: [The villagers put up a fight.]

  - expression: put/stick one's oar in
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: give an unwanted opinion
    examples: [My uncle put his oar in.]

  - expression: roll out the red carpet
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: either}
    meaning: give a grand welcome
    examples: [The city rolled out the red carpet.]

  - expression: roll up one's sleeves
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: prepare to work hard
    examples: [We rolled up our sleeves.]

  - expression: rub it in
    type: semi-fixed
    class: verb-particle-object
    meaning: dwell on another's failure
    examples: [Do not rub it in.]

  - expression: set up shop
    type: semi-fixed
    class: verb-particle-object
    meaning: start a business
    examples: [Two dentists set up shop here.]

  - expression: shut up shop
    type: semi-fixed
    class: verb-particle-object
    meaning: stop doing business
    examples: [The old tailor shut up shop.]

  - expression: stick one's neck out
    type: semi-fixed
    class: verb-particle-object
    parameters: {number: either, order: either}
    meaning: take a risk by speaking or acting
    examples: [I stuck my neck out for you.]

  - expression: suck it up
    type: semi-fixed
    class: verb-particle-object
    meaning: endure without complaint
    examples: [You must suck it up.]

  - expression: take someone's breath away
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: astonish with beauty
    examples: [The view took my breath away.]

  - expression: take up arms
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: joined}
    meaning: start to fight
    examples: [The peasants took up arms.]

  - expression: take/pick up the gauntlet
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: joined}
    meaning: accept a challenge
    examples: [Her rival took up the gauntlet.]

  - expression: tear one's hair out
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: be frantic with worry
    examples: [The organisers are tearing their hair out.]

  - expression: throw down the gauntlet
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: either}
    meaning: issue a challenge
    examples: [The young boxer threw down the gauntlet.]

  - expression: throw in the towel
    type: semi-fixed
    class: verb-particle-object
    parameters: {order: either}
    meaning: admit defeat
    examples: [The champion threw in the towel.]

  - expression: throw one's weight around/about
    type: semi-fixed
    class: verb-particle-object
    parameters: {modifier: optional}
    meaning: use one's power rudely
    examples: [The new chief throws his weight around.]

  - expression: tie up loose ends
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {determiner: free, modifier: none, extraction: no, order: either}
    meaning: settle the last details
    examples: [We stayed to tie up loose ends.]

  - expression: turn back the clock
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: either}
    meaning: return to an earlier state
    examples: [We cannot turn back the clock.]

  - expression: turn over a new leaf
    type: semi-fixed
    class: verb-particle-object
    meaning: begin to behave better
    examples: [The thief turned over a new leaf.]

  - expression: turn up one's nose at something
    type: semi-fixed
    class: verb-particle-object
    parameters: {number: either, order: either}
    meaning: reject with disdain
    examples: [The cat turned up its nose at the fish.]

  - expression: turn up the heat
    type: syntactically-flexible
    class: verb-particle-object
    parameters: {modifier: none, extraction: no, order: either}
    meaning: increase the pressure
    examples: [The police turned up the heat.]

  - expression: whoop it up
    type: semi-fixed
    class: verb-particle-object
    meaning: celebrate noisily
    examples: [The fans were whooping it up.]
