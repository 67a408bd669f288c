# Verbal idioms with a fixed prepositional phrase.
format: 1
entries:
  - expression: bark up the wrong tree
    type: semi-fixed
    class: verb-pp
    meaning: follow a mistaken line
    examples: [The police are barking up the wrong tree.]

  - expression: beat about/around the bush
    type: semi-fixed
    class: verb-pp
    meaning: avoid coming to the point
    examples: [Do not beat around the bush.]

  - expression: bounce off the walls
    type: semi-fixed
    class: verb-pp
    meaning: be wildly excited
    examples: [The children were bouncing off the walls.]

  - expression: breathe down someone's neck
    type: semi-fixed
    class: verb-pp
    parameters: {number: either}
    meaning: watch too closely
    examples: [My boss is breathing down my neck.]

  - expression: burst into tears
    type: semi-fixed
    class: verb-pp
    meaning: suddenly start crying
    examples: [The child burst into tears.]

  - expression: champ/chomp at the bit
    type: semi-fixed
    class: verb-pp
    meaning: be impatient to start
    examples: [The players are champing at the bit.]

  - expression: clutch/grasp at straws
    type: semi-fixed
    class: verb-pp
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: try anything in desperation
    examples: [The defence is clutching at straws.]

  - expression: come down the pike
    type: semi-fixed
    class: verb-pp
    meaning: appear or happen
    examples: [More changes are coming down the pike.]

  - expression: come into force/effect
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: begin to apply
    examples: [The rule came into force in May.]

  - expression: come into play
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: begin to have an effect
    examples: [Other factors come into play.]

  - expression: come of age
    type: semi-fixed
    class: verb-pp
    meaning: reach maturity
    examples: [The prince came of age.]

  - expression: come out in the wash
    type: semi-fixed
    class: verb-pp
    meaning: become known or settled in the end
    examples: [Everything will come out in the wash.]

  - expression: come out of one's shell
    type: semi-fixed
    class: verb-pp
    parameters: {number: either}
    meaning: become less shy
    examples: [The girl came out of her shell.]

  - expression: come out of the closet
    type: semi-fixed
    class: verb-pp
    meaning: make one's sexuality known
    examples: [The actor came out of the closet.]

  - expression: come out of the woodwork
    type: semi-fixed
    class: verb-pp
    meaning: appear unexpectedly in numbers
    examples: [Distant cousins came out of the woodwork.]

  - expression: come to a head
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: reach a crisis
    examples: [The dispute came to a head.]

  - expression: come to a pretty pass
    type: semi-fixed
    class: verb-pp
    meaning: reach a bad state
    examples: [Things have come to a pretty pass.]

  - expression: come to an end
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: finish
    examples: [The war came to an end.]

  - expression: come to grief
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: end in failure or accident
    examples: [The expedition came to grief.]

  - expression: come to life
    type: semi-fixed
    class: verb-pp
    meaning: become lively
    examples: [The town comes to life in summer.]

  - expression: come to light
    type: semi-fixed
    class: verb-pp
    meaning: become known
    examples: [New facts came to light.]

  - expression: come to one's senses
    type: semi-fixed
    class: verb-pp
    meaning: start to be reasonable again
    examples: [He finally came to his senses.]

  - expression: come to terms with something
    type: semi-fixed
    class: verb-pp
    meaning: learn to accept
    examples: [She came to terms with her illness.]

  - expression: come/get to grips with something
    type: semi-fixed
    class: verb-pp
    meaning: begin to understand and handle
    examples: [We must get to grips with the problem.]

  - expression: come/go with the territory
    type: semi-fixed
    class: verb-pp
    meaning: be a normal part of a role
    examples: [Criticism comes with the territory.]

  - expression: cut to the chase
    type: semi-fixed
    class: verb-pp
    meaning: come to the main point
    examples: [Please cut to the chase.]

  - expression: drink like a fish
    type: semi-fixed
    class: verb-pp
    meaning: drink a lot of alcohol
    examples: [The captain drinks like a fish.]

  - expression: drop like flies
    type: semi-fixed
    class: verb-pp
    meaning: fall ill or die in great numbers
    examples: [The runners were dropping like flies.]

  - expression: eat like a horse
    type: semi-fixed
    class: verb-pp
    meaning: eat a great deal
    examples: [My son eats like a horse.]

  - expression: err on the side of caution
    type: semi-fixed
    class: verb-pp
    meaning: take the safer course
    examples: [Doctors err on the side of caution.]

  - expression: fall between two stools
    type: semi-fixed
    class: verb-pp
    meaning: fail to be either of two things
    examples: [The book falls between two stools.]

  - expression: fall by the wayside
    type: semi-fixed
    class: verb-pp
    meaning: fail to continue
    examples: [Many small shops fell by the wayside.]

  - expression: fall from grace
    type: semi-fixed
    class: verb-pp
    meaning: lose favour
    examples: [The bishop fell from grace.]

  - expression: fall in love
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: start to love
    examples: [They fell in love at school.]

  - expression: fall in/into line
    type: semi-fixed
    class: verb-pp
    meaning: start to conform
    examples: [The other members fell into line.]

  - expression: fall into place
    type: semi-fixed
    class: verb-pp
    meaning: begin to make sense or go well
    examples: [Everything fell into place.]

  - expression: fall off the back of a lorry/truck
    type: semi-fixed
    class: verb-pp
    meaning: be stolen
    examples: [These radios fell off the back of a lorry.]

  - expression: fall on deaf ears
    type: semi-fixed
    class: verb-pp
    meaning: be ignored
    examples: [Our warnings fell on deaf ears.]

  - expression: fall on hard times
    type: semi-fixed
    class: verb-pp
    meaning: become poor
    examples: [The family fell on hard times.]

  - expression: fall through the cracks
    type: semi-fixed
    class: verb-pp
    meaning: be overlooked by a system
    examples: [Some patients fall through the cracks.]

  - expression: fish in troubled waters
    type: semi-fixed
    class: verb-pp
    meaning: seek gain from others' confusion
    examples: [Foreign powers are fishing in troubled waters.]

  - expression: fit like a glove
    type: semi-fixed
    class: verb-pp
    meaning: fit perfectly
    examples: [The jacket fits like a glove.]

  - expression: fly in the face of something
    type: semi-fixed
    class: verb-pp
    parameters: {preposition: fixed}
    meaning: openly contradict
    examples: [This claim flies in the face of the evidence.]

  - expression: fly off the handle
    type: semi-fixed
    class: verb-pp
    meaning: lose one's temper suddenly
    examples: [My boss often flies off the handle.]

  - expression: foam/froth at the mouth
    type: semi-fixed
    class: verb-pp
    meaning: be wildly angry
    examples: [The editor was foaming at the mouth.]

  - expression: follow in someone's footsteps
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: do as that person did before
    examples: [She followed in her mother's footsteps.]

  - expression: get away with murder
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: escape blame for anything
    examples: [The youngest child gets away with murder.]

  - expression: get down to brass tacks
    type: semi-fixed
    class: verb-pp
    meaning: start on the essential details
    examples: [The lawyers got down to brass tacks.]

  - expression: get in on the ground floor
    type: semi-fixed
    class: verb-pp
    meaning: join at the very start
    examples: [Early buyers got in on the ground floor.]

  - expression: get in touch
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: make contact
    examples: [Please get in touch.]

  - expression: get into hot water
    type: semi-fixed
    class: verb-pp
    meaning: get into trouble
    examples: [The reporter got into hot water.]

  - expression: get off the ground
    type: semi-fixed
    class: verb-pp
    meaning: start successfully
    examples: [The scheme never got off the ground.]

  - expression: get on someone's nerves
    type: semi-fixed
    class: verb-pp
    meaning: irritate
    examples: [That song gets on my nerves.]

  - expression: get out of hand
    type: semi-fixed
    class: verb-pp
    meaning: become uncontrollable
    examples: [The party got out of hand.]

  - expression: get to the bottom of something
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional, preposition: fixed}
    meaning: find the real cause of
    examples: [We will get to the bottom of this mystery.]

  - expression: get under someone's skin
    type: semi-fixed
    class: verb-pp
    meaning: annoy or obsess
    examples: [His remarks got under my skin.]

  - expression: get up someone's nose
    type: semi-fixed
    class: verb-pp
    parameters: {number: either}
    meaning: annoy
    examples: [His manner gets up my nose.]

  - expression: go back to square one
    type: semi-fixed
    class: verb-pp
    meaning: have to begin again
    examples: [The designers went back to square one.]

  - expression: go back to the drawing board
    type: semi-fixed
    class: verb-pp
    meaning: start planning again
    examples: [The architects went back to the drawing board.]

  - expression: go by the board
    type: semi-fixed
    class: verb-pp
    meaning: be given up
    examples: [Old customs went by the board.]

  - expression: go down like a lead balloon
    type: semi-fixed
    class: verb-pp
    meaning: be very badly received
    examples: [His joke went down like a lead balloon.]

  - expression: go down the drain/pan/tubes
    type: semi-fixed
    class: verb-pp
    meaning: be wasted or ruined
    examples: [All our work went down the drain.]

  - expression: go down the wrong way
    type: semi-fixed
    class: verb-pp
    meaning: enter the windpipe when swallowed
    examples: [The water went down the wrong way.]

  - expression: go for broke
    type: semi-fixed
    class: verb-pp
    meaning: risk everything
    examples: [The losing team went for broke.]

  - expression: go for the jugular
    type: semi-fixed
    class: verb-pp
    parameters: {determiner: free}
    meaning: attack the weakest point fiercely
    examples: [The lawyer went for the jugular.]

  - expression: go from strength to strength
    type: semi-fixed
    class: verb-pp
    meaning: become ever more successful
    examples: [The club went from strength to strength.]

  - expression: go off the rails
    type: semi-fixed
    class: verb-pp
    meaning: start to behave badly
    examples: [Their son went off the rails.]

  - expression: go out of business
    type: semi-fixed
    class: verb-pp
    meaning: stop trading
    examples: [The bakery went out of business.]

  - expression: go out of the window
    type: semi-fixed
    class: verb-pp
    meaning: stop being observed
    examples: [Our budget went out of the window.]

  - expression: go out on a limb
    type: semi-fixed
    class: verb-pp
    meaning: take an unsupported position
    examples: [The analyst went out on a limb.]

  - expression: go over someone's head
    type: semi-fixed
    class: verb-pp
    parameters: {number: either}
    meaning: be too hard to understand
    examples: [The lecture went over my head.]

  - expression: go round/around in circles
    type: semi-fixed
    class: verb-pp
    parameters: {number: either, determiner: free}
    meaning: make no progress
    examples: [The discussion went round in circles.]

  - expression: go through the mill
    type: semi-fixed
    class: verb-pp
    meaning: have a hard time
    examples: [That family has gone through the mill.]

  - expression: go through the motions
    type: semi-fixed
    class: verb-pp
    parameters: {determiner: free, modifier: optional}
    meaning: act without real interest
    examples: [The players just went through the motions.]

  - expression: go through the roof
    type: semi-fixed
    class: verb-pp
    meaning: rise very high
    examples: [Rents went through the roof.]

  - expression: go to bed
    type: semi-fixed
    class: verb-pp
    meaning: retire for the night
    examples: [The children went to bed.]

  - expression: go to ground
    type: semi-fixed
    class: verb-pp
    meaning: hide from pursuers
    examples: [The suspect went to ground.]

  - expression: go to pieces
    type: semi-fixed
    class: verb-pp
    meaning: lose control of one's feelings
    examples: [After the funeral he went to pieces.]

  - expression: go to pot
    type: semi-fixed
    class: verb-pp
    meaning: decay through neglect
    examples: [The garden went to pot.]

  - expression: go to sleep
    type: semi-fixed
    class: verb-pp
    meaning: fall asleep
    examples: [The baby went to sleep.]

  - expression: go to someone's head
    type: semi-fixed
    class: verb-pp
    parameters: {number: either}
    meaning: make vain or drunk
    examples: [Success went to his head.]

  - expression: go to the dogs
    type: semi-fixed
    class: verb-pp
    meaning: become much worse
    examples: [This town is going to the dogs.]

  - expression: go to the wall
    type: semi-fixed
    class: verb-pp
    meaning: be ruined in business
    examples: [Several builders went to the wall.]

  - expression: go to town
    type: semi-fixed
    class: verb-pp
    meaning: do something lavishly
    examples: [The decorators really went to town.]

  - expression: go up in smoke
    type: semi-fixed
    class: verb-pp
    meaning: be destroyed or come to nothing
    examples: [Our plans went up in smoke.]

  - expression: go with the flow
    type: semi-fixed
    class: verb-pp
    meaning: accept what others do
    examples: [I just go with the flow.]

  - expression: go without saying
    type: semi-fixed
    class: verb-pp
    meaning: be too obvious to mention
    examples: [My support goes without saying.]

  - expression: go/come under the hammer
    type: semi-fixed
    class: verb-pp
    meaning: be sold at auction
    examples: [The painting went under the hammer.]

  - expression: go/run to seed
    type: semi-fixed
    class: verb-pp
    meaning: decline through neglect
    examples: [The old hotel went to seed.]

  - expression: grin like a Cheshire cat
    type: semi-fixed
    class: verb-pp
    meaning: smile very broadly
    examples: [The winner grinned like a Cheshire cat.]

  - expression: grind to a halt
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: slowly stop altogether
    examples: [Traffic ground to a halt.]

  - expression: hang by a thread
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: be in great danger
    examples: [His life hung by a thread.]

  - expression: hang in the balance
    type: semi-fixed
    class: verb-pp
    meaning: be undecided
    examples: [The election hangs in the balance.]

  - expression: head/run for the hills
    type: semi-fixed
    class: verb-pp
    meaning: get away quickly
    examples: [Nervous investors headed for the hills.]

  - expression: hope against hope
    type: semi-fixed
    class: verb-pp
    meaning: keep hoping with little reason
    examples: [The families hoped against hope.]

  - expression: jockey for position
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: compete for advantage
    examples: [The candidates are jockeying for position.]

  - expression: jump down someone's throat
    type: semi-fixed
    class: verb-pp
    meaning: answer with sudden anger
    examples: [She jumped down my throat.]

  - expression: jump on the bandwagon
    type: semi-fixed
    class: verb-pp
    parameters: {determiner: free, modifier: optional}
    meaning: join something because it is popular
    examples: [Many firms jumped on the bandwagon.]

  - expression: jump through hoops
    type: semi-fixed
    class: verb-pp
    parameters: {determiner: free, modifier: optional}
    meaning: meet many tiresome demands
    examples: [Applicants must jump through hoops.]

  - expression: jump/leap to conclusions
    type: semi-fixed
    class: verb-pp
    parameters: {number: either, determiner: free, modifier: optional}
    meaning: judge before knowing the facts
    examples: [Do not jump to conclusions.]

  - expression: keep up with the Joneses
    type: semi-fixed
    class: verb-pp
    meaning: compete with one's neighbours in possessions
    examples: [They try to keep up with the Joneses.]

  - expression: keep/stay in touch
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: remain in contact
    examples: [We kept in touch for years.]

  - expression: kick against the pricks
    type: semi-fixed
    class: verb-pp
    meaning: resist to one's own harm
    examples: [He is always kicking against the pricks.]

  - expression: land on one's feet
    type: semi-fixed
    class: verb-pp
    meaning: come well out of trouble
    examples: [She always lands on her feet.]

  - expression: laugh like a drain
    type: semi-fixed
    class: verb-pp
    parameters: {number: either, determiner: free}
    meaning: laugh loudly
    examples: [My aunt laughed like a drain.]

  - expression: live in sin
    type: semi-fixed
    class: verb-pp
    meaning: live as a couple unmarried
    examples: [They lived in sin for years.]

  - expression: look on the bright side
    type: semi-fixed
    class: verb-pp
    meaning: be hopeful despite trouble
    examples: [Try to look on the bright side.]

  - expression: paper over the cracks
    type: syntactically-flexible
    class: verb-pp
    parameters: {determiner: free, extraction: no}
    meaning: hide faults instead of mending them
    examples: [The deal only papers over the cracks.]

  - expression: pay through the nose
    type: semi-fixed
    class: verb-pp
    meaning: pay far too much
    examples: [Tourists pay through the nose.]

  - expression: play by the rules
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: act fairly
    examples: [Our rivals do not play by the rules.]

  - expression: play for keeps
    type: semi-fixed
    class: verb-pp
    meaning: compete in full earnest
    examples: [These people play for keeps.]

  - expression: play for time
    type: semi-fixed
    class: verb-pp
    meaning: delay to gain an advantage
    examples: [The kidnappers are playing for time.]

  - expression: play into someone's hands
    type: semi-fixed
    class: verb-pp
    meaning: give an opponent an advantage
    examples: [Your anger plays into their hands.]

  - expression: play to the gallery
    type: semi-fixed
    class: verb-pp
    meaning: seek popular applause
    examples: [The senator was playing to the gallery.]

  - expression: play with fire
    type: semi-fixed
    class: verb-pp
    meaning: take a dangerous risk
    examples: [You are playing with fire.]

  - expression: preach to the choir/converted
    type: semi-fixed
    class: verb-pp
    meaning: argue to those who already agree
    examples: [You are preaching to the choir.]

  - expression: rake over old coals
    type: semi-fixed
    class: verb-pp
    meaning: revive past quarrels
    examples: [We should not rake over old coals.]

  - expression: reach for the stars
    type: semi-fixed
    class: verb-pp
    meaning: aim very high
    examples: [Her teachers told her to reach for the stars.]

  - expression: read between the lines
    type: semi-fixed
    class: verb-pp
    meaning: find a meaning that is not stated
    examples: [You must read between the lines.]

  - expression: rest on one's laurels
    type: semi-fixed
    class: verb-pp
    meaning: rely on past success
    examples: [We cannot rest on our laurels.]

  - expression: ride for a fall
    type: semi-fixed
    class: verb-pp
    meaning: act so as to invite failure
    examples: [That proud man is riding for a fall.]

  - expression: ring off the hook
    type: semi-fixed
    class: verb-pp
    meaning: ring constantly
    examples: [The phone was ringing off the hook.]

  - expression: rise through the ranks
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: be promoted step by step
    examples: [She rose through the ranks.]

  - expression: rise to the occasion/challenge
    type: semi-fixed
    class: verb-pp
    parameters: {determiner: free, modifier: optional}
    meaning: cope well with a special demand
    examples: [The young goalkeeper rose to the occasion.]

  - expression: roll with the punches
    type: semi-fixed
    class: verb-pp
    meaning: adapt to setbacks
    examples: [Farmers learn to roll with the punches.]

  - expression: run in the family
    type: semi-fixed
    class: verb-pp
    meaning: be common among relatives
    examples: [Red hair runs in the family.]

  - expression: run into the sand
    type: semi-fixed
    class: verb-pp
    parameters: {number: either}
    meaning: come to nothing
    examples: [The talks ran into the sand.]

  - expression: run out of steam/gas
    type: semi-fixed
    class: verb-pp
    meaning: lose energy
    examples: [The campaign ran out of steam.]

  - expression: sell like hot cakes
    type: semi-fixed
    class: verb-pp
    meaning: sell very fast
    examples: [The tickets sold like hot cakes.]

  - expression: shoot from the hip
    type: semi-fixed
    class: verb-pp
    meaning: speak without reflection
    examples: [The mayor often shoots from the hip.]

  - expression: shuffle off this mortal coil
    type: semi-fixed
    class: verb-pp
    meaning: die
    examples: [The old poet shuffled off this mortal coil.]

  - expression: sign on the dotted line
    type: semi-fixed
    class: verb-pp
    meaning: agree formally
    examples: [The buyers signed on the dotted line.]

  - expression: sit on the fence
    type: semi-fixed
    class: verb-pp
    meaning: avoid taking a side
    examples: [The senator is sitting on the fence.]

  - expression: skate on thin ice
    type: semi-fixed
    class: verb-pp
    meaning: act in a risky way
    examples: [The manager is skating on thin ice.]

  - expression: sleep like a log
    type: semi-fixed
    class: verb-pp
    meaning: sleep very deeply
    examples: [I slept like a log.]

  - expression: smell of the lamp
    type: semi-fixed
    class: verb-pp
    meaning: show signs of laborious study
    examples: [His essays smell of the lamp.]

  - expression: smoke like a chimney
    type: semi-fixed
    class: verb-pp
    parameters: {number: either, determiner: free}
    meaning: smoke heavily
    examples: [My uncle smokes like a chimney.]

  - expression: spread like wildfire
    type: semi-fixed
    class: verb-pp
    meaning: spread very fast
    examples: [The rumour spread like wildfire.]

  - expression: spring/come/leap to mind
    type: semi-fixed
    class: verb-pp
    parameters: {determiner: free}
    meaning: be thought of at once
    examples: [Two names spring to mind.]

  - expression: stand on ceremony
    type: semi-fixed
    class: verb-pp
    meaning: insist on formality
    examples: [We do not stand on ceremony.]

  - expression: stand on one's own two feet
    type: semi-fixed
    class: verb-pp
    meaning: be independent
    examples: [You must stand on your own two feet.]

  - expression: stand to reason
    type: semi-fixed
    class: verb-pp
    meaning: be logical
    examples: [That stands to reason.]

  - expression: start/get off on the right foot
    type: semi-fixed
    class: verb-pp
    meaning: begin well
    examples: [The new teacher started off on the right foot.]

  - expression: start/get off on the wrong foot
    type: semi-fixed
    class: verb-pp
    meaning: begin badly
    examples: [We got off on the wrong foot.]

  - expression: step on it
    type: semi-fixed
    class: verb-pp
    meaning: drive faster, or hurry
    examples: [Step on it!]

  - expression: step up to the plate
    type: semi-fixed
    class: verb-pp
    meaning: accept a responsibility
    examples: [The older students stepped up to the plate.]

  - expression: stick in someone's craw/throat
    type: semi-fixed
    class: verb-pp
    meaning: be hard to accept
    examples: [The decision stuck in my craw.]

  - expression: stick to one's guns
    type: semi-fixed
    class: verb-pp
    meaning: hold to one's position
    examples: [The minister stuck to her guns.]

  - expression: stick/stand out like a sore thumb
    type: semi-fixed
    class: verb-pp
    meaning: be very conspicuous
    examples: [The tower sticks out like a sore thumb.]

  - expression: stop at nothing
    type: semi-fixed
    class: verb-pp
    meaning: be ready to do anything
    examples: [The gang will stop at nothing.]

  - expression: strain at the leash
    type: semi-fixed
    class: verb-pp
    meaning: be eager to be free to act
    examples: [The young officers were straining at the leash.]

  - expression: swear like a trooper
    type: semi-fixed
    class: verb-pp
    meaning: swear a great deal
    examples: [My grandmother swears like a trooper.]

  - expression: sweat like a pig
    type: semi-fixed
    class: verb-pp
    meaning: sweat heavily
    examples: [I was sweating like a pig.]

  - expression: swim against the tide
    type: semi-fixed
    class: verb-pp
    parameters: {modifier: optional}
    meaning: oppose the general trend
    examples: [She always swims against the tide.]

  - expression: swim with the tide
    type: semi-fixed
    class: verb-pp
    meaning: follow the general trend
    examples: [Most politicians swim with the tide.]

  - expression: take to one's heels
    type: semi-fixed
    class: verb-pp
    meaning: run away
    examples: [The boys took to their heels.]

  - expression: take to the hills
    type: semi-fixed
    class: verb-pp
    meaning: flee
    examples: [The rebels took to the hills.]

  - expression: talk/speak out of turn
    type: semi-fixed
    class: verb-pp
    meaning: say what one should not
    examples: [I spoke out of turn.]

  - expression: think on one's feet
    type: semi-fixed
    class: verb-pp
    meaning: react quickly with good ideas
    examples: [A waiter must think on his feet.]

  - expression: think outside the box
    type: semi-fixed
    class: verb-pp
    meaning: think in a fresh way
    examples: [Good engineers think outside the box.]

  - expression: tilt at windmills
    type: semi-fixed
    class: verb-pp
    meaning: fight imaginary enemies
    examples: [The senator is tilting at windmills.]

  - expression: tread/step on someone's toes
    type: semi-fixed
    class: verb-pp
    meaning: offend by intruding
    examples: [I do not want to tread on your toes.]

  - expression: turn up like a bad penny
    type: semi-fixed
    class: verb-pp
    meaning: keep reappearing unwanted
    examples: [My cousin turned up like a bad penny.]

  - expression: vote with one's feet
    type: semi-fixed
    class: verb-pp
    meaning: show an opinion by leaving
    examples: [The customers voted with their feet.]

  - expression: wait in the wings
    type: semi-fixed
    class: verb-pp
    meaning: be ready to take over
    examples: [Her deputy is waiting in the wings.]

  - expression: walk on eggshells
    type: semi-fixed
    class: verb-pp
    meaning: take great care not to offend
    examples: [The staff walk on eggshells.]

  - expression: whistle in the dark
    type: semi-fixed
    class: verb-pp
    meaning: pretend to be confident
    examples: [The optimists are whistling in the dark.]

  - expression: wither/die on the vine
    type: semi-fixed
    class: verb-pp
    meaning: fail for lack of support
    examples: [The reform withered on the vine.]

  - expression: work like a charm
    type: semi-fixed
    class: verb-pp
    meaning: work perfectly
    examples: [The trick worked like a charm.]

  - expression: work to rule
    type: semi-fixed
    class: verb-pp
    meaning: protest by doing only what rules require
    examples: [The drivers voted to work to rule.]
