# Idioms with the verb "be".
format: 1
entries:
  - expression: be a far cry from something
    type: semi-fixed
    class: copular
    meaning: be very unlike
    examples: [This flat is a far cry from our farm.]

  - expression: be a pain in the neck
    type: semi-fixed
    class: copular
    meaning: be a nuisance
    examples: [These forms are a pain in the neck.]

  - expression: be a piece of cake
    type: semi-fixed
    class: copular
    meaning: be very easy
    examples: [The exam was a piece of cake.]

  - expression: be a pretty sight
    type: semi-fixed
    class: copular
    parameters: {polarity: negative}
    meaning: be pleasant to see
    examples: [The kitchen was not a pretty sight.]

  - expression: be ahead of the curve
    type: semi-fixed
    class: copular
    meaning: be quicker than others to adapt
    examples: [This firm is ahead of the curve.]

  - expression: be all ears
    type: semi-fixed
    class: copular
    meaning: be listening eagerly
    examples: [I am all ears.]

  - expression: be (all) grist to/for the mill
    type: semi-fixed
    class: copular
    meaning: be useful material
    examples: [Every scandal is grist to the mill.]

  - expression: be all over the place/shop/map
    type: semi-fixed
    class: copular
    meaning: be disorganised
    examples: [Your essay is all over the place.]

  - expression: be (all) plain/smooth sailing
    type: semi-fixed
    class: copular
    meaning: go without difficulty
    examples: [The rest was plain sailing.]

  - expression: be all the rage
    type: semi-fixed
    class: copular
    meaning: be very fashionable
    examples: [Short coats are all the rage.]

  - expression: be (all) water under the bridge
    type: semi-fixed
    class: copular
    meaning: be past and no longer important
    examples: [Our quarrel is water under the bridge.]

  - expression: be all wet
    type: semi-fixed
    class: copular
    meaning: be quite mistaken
    examples: [Your theory is all wet.]

  - expression: be anyone's/anybody's guess
    type: semi-fixed
    class: copular
    meaning: be impossible to know
    examples: [The result is anyone's guess.]

  - expression: be armed to the teeth
    type: semi-fixed
    class: copular
    meaning: carry many weapons
    examples: [The guards were armed to the teeth.]

  - expression: be around/round the corner
    type: semi-fixed
    class: copular
    meaning: be about to happen
    examples: [Spring is around the corner.]

  - expression: be asleep at the wheel
    type: semi-fixed
    class: copular
    meaning: be failing to pay attention to one's duty
    examples: [The auditors were asleep at the wheel.]

  - expression: be at a loose end
    type: semi-fixed
    class: copular
    meaning: have nothing to do
    examples: [I was at a loose end.]

  - expression: be at a loss for words
    type: semi-fixed
    class: copular
    meaning: not know what to say
    examples: [I was at a loss for words.]

  - expression: be at a/the crossroads
    type: semi-fixed
    class: copular
    parameters: {modifier: optional}
    meaning: face an important choice
    examples: [Her career is at a crossroads.]

  - expression: be at cross purposes
    type: semi-fixed
    class: copular
    meaning: misunderstand each other's aims
    examples: [The buyer and the seller were at cross purposes.]

  - expression: be at death's door
    type: semi-fixed
    class: copular
    meaning: be close to dying
    examples: [The king was at death's door.]

  - expression: be at one's wits' end
    type: semi-fixed
    class: copular
    meaning: be too worried to know what to do
    examples: [Her parents are at their wits' end.]

  - expression: be at sixes and sevens
    type: semi-fixed
    class: copular
    meaning: be in confusion
    examples: [The office is at sixes and sevens.]

  - expression: be away with the fairies
    type: semi-fixed
    class: copular
    meaning: be lost in dreams
    examples: [That child is away with the fairies.]

  - expression: be back to/at square one
    type: semi-fixed
    class: copular
    meaning: have to begin again
    examples: [We are back to square one.]

  - expression: be behind the curve
    type: semi-fixed
    class: copular
    meaning: be slower than others to adapt
    examples: [Our schools are behind the curve.]

  - expression: be behind the eight ball
    type: semi-fixed
    class: copular
    meaning: be at a disadvantage
    examples: [Late starters are behind the eight ball.]

  - expression: be beside oneself
    type: semi-fixed
    class: copular
    meaning: be overcome by emotion
    examples: [The mother was beside herself.]

  - expression: be between a rock and a hard place
    type: semi-fixed
    class: copular
    meaning: face two equally bad choices
    examples: [We are between a rock and a hard place.]

  - expression: be between the devil and the deep blue sea
    type: semi-fixed
    class: copular
    meaning: be caught between two dangers
    examples: [The crew was between the devil and the deep blue sea.]

  - expression: be beyond the pale
    type: semi-fixed
    class: copular
    meaning: be quite unacceptable
    examples: [His conduct was beyond the pale.]

  - expression: be broad in the beam
    type: semi-fixed
    class: copular
    meaning: have wide hips
    examples: [The landlord was broad in the beam.]

  - expression: be cricket
    type: semi-fixed
    class: copular
    parameters: {polarity: negative}
    meaning: be fair behaviour
    examples: [That trick is not cricket.]

  - expression: be dead in the water
    type: semi-fixed
    class: copular
    meaning: have no hope of progress
    examples: [The deal is dead in the water.]

  - expression: be dead meat
    type: semi-fixed
    class: copular
    meaning: be in very serious trouble
    examples: [We are dead meat.]

  - expression: be dead to the world
    type: semi-fixed
    class: copular
    meaning: be deeply asleep
    examples: [The baby is dead to the world.]

  - expression: be down in the mouth/dumps
    type: semi-fixed
    class: copular
    meaning: be unhappy
    examples: [Your brother is down in the mouth.]

  - expression: be dressed to the nines
    type: semi-fixed
    class: copular
    meaning: wear one's finest clothes
    examples: [The guests were dressed to the nines.]

  - expression: be easy on the eye
    type: semi-fixed
    class: copular
    parameters: {number: either}
    meaning: be pleasant to look at
    examples: [The new design is easy on the eye.]

  - expression: be economical with the truth
    type: semi-fixed
    class: copular
    meaning: mislead by leaving things out
    examples: [The minister was economical with the truth.]

  - expression: be full of beans
    type: semi-fixed
    class: copular
    meaning: be lively
    examples: [The children are full of beans.]

  - expression: be full of the joys of spring
    type: semi-fixed
    class: copular
    meaning: be very cheerful
    examples: [The postman was full of the joys of spring.]

  - expression: be green with envy
    type: semi-fixed
    class: copular
    meaning: be very envious
    examples: [Her cousins were green with envy.]

  - expression: be home to something
    type: semi-fixed
    class: copular
    meaning: be where something lives or is based
    examples: [The island is home to rare birds.]

  - expression: be hot under the collar
    type: semi-fixed
    class: copular
    meaning: be angry
    examples: [The customer was hot under the collar.]

  - expression: be in a fog
    type: semi-fixed
    class: copular
    meaning: be confused
    examples: [I was in a fog.]

  - expression: be in a rut
    type: semi-fixed
    class: copular
    meaning: be stuck in a dull routine
    examples: [My career is in a rut.]

  - expression: be in apple-pie order
    type: semi-fixed
    class: copular
    meaning: be perfectly tidy
    examples: [Her desk is in apple-pie order.]

  - expression: be in bed with someone
    type: semi-fixed
    class: copular
    meaning: be improperly allied with
    examples: [The mayor is in bed with the builders.]

  - expression: be in for a treat
    type: semi-fixed
    class: copular
    meaning: be about to enjoy something
    examples: [You are in for a treat.]

  - expression: be in full swing
    type: semi-fixed
    class: copular
    meaning: be at the height of activity
    examples: [The party was in full swing.]

  - expression: be in good hands
    type: semi-fixed
    class: copular
    meaning: be well looked after
    examples: [Your dog is in good hands.]

  - expression: be in hot water
    type: semi-fixed
    class: copular
    parameters: {modifier: optional}
    meaning: be in trouble
    examples: [The minister is in hot water.]

  - expression: be in one's element
    type: semi-fixed
    class: copular
    meaning: be doing what suits one best
    examples: [On stage she is in her element.]

  - expression: be in the bag
    type: semi-fixed
    class: copular
    meaning: be certain to be won
    examples: [The contract is in the bag.]

  - expression: be in the ballpark
    type: semi-fixed
    class: copular
    meaning: be roughly right
    examples: [Your estimate is in the ballpark.]

  - expression: be in the black
    type: semi-fixed
    class: copular
    meaning: have money in credit
    examples: [The club is in the black.]

  - expression: be in the can
    type: semi-fixed
    class: copular
    meaning: be filmed or finished
    examples: [The last scene is in the can.]

  - expression: be in the clear
    type: semi-fixed
    class: copular
    meaning: be free of suspicion or danger
    examples: [The accountant is in the clear.]

  - expression: be in the club
    type: semi-fixed
    class: copular
    meaning: be pregnant
    examples: [Her sister is in the club.]

  - expression: be in the dock
    type: semi-fixed
    class: copular
    meaning: be on trial or accused
    examples: [The whole industry is in the dock.]

  - expression: be in the doghouse
    type: semi-fixed
    class: copular
    meaning: be in disgrace
    examples: [My husband is in the doghouse.]

  - expression: be in the driver's/driving seat
    type: semi-fixed
    class: copular
    meaning: be in control
    examples: [The buyers are in the driver's seat.]

  - expression: be in the family way
    type: semi-fixed
    class: copular
    meaning: be pregnant
    examples: [His wife is in the family way.]

  - expression: be in the fast lane
    type: semi-fixed
    class: copular
    meaning: lead a hectic, ambitious life
    examples: [Young bankers are in the fast lane.]

  - expression: be in the loop
    type: semi-fixed
    class: copular
    meaning: be kept informed
    examples: [The director was not in the loop.]

  - expression: be in the offing
    type: semi-fixed
    class: copular
    meaning: be likely to happen soon
    examples: [An election is in the offing.]

  - expression: be in the pink
    type: semi-fixed
    class: copular
    meaning: be in very good health
    examples: [Your grandmother is in the pink.]

  - expression: be in the pipeline/works
    type: semi-fixed
    class: copular
    parameters: {modifier: optional}
    meaning: be in preparation
    examples: [A new law is in the pipeline.]

  - expression: be in the red
    type: semi-fixed
    class: copular
    meaning: owe money
    examples: [My account is in the red.]

  - expression: be in the running
    type: semi-fixed
    class: copular
    meaning: have a chance of winning
    examples: [Five cities are in the running.]

  - expression: be in the saddle
    type: semi-fixed
    class: copular
    meaning: be in control
    examples: [The old guard is in the saddle.]

  - expression: be in the same boat
    type: semi-fixed
    class: copular
    meaning: share a difficulty
    examples: [We are in the same boat.]

  - expression: be in the soup
    type: semi-fixed
    class: copular
    meaning: be in trouble
    examples: [Now we are in the soup.]

  - expression: be in the swim
    type: semi-fixed
    class: copular
    meaning: be involved in current affairs
    examples: [She likes to be in the swim.]

  - expression: be in two minds
    type: semi-fixed
    class: copular
    meaning: be undecided
    examples: [I am in two minds.]

  - expression: be joined at the hip
    type: semi-fixed
    class: copular
    meaning: be always together
    examples: [The twins are joined at the hip.]

  - expression: be like peas in a pod
    type: semi-fixed
    class: copular
    meaning: be very alike
    examples: [The twins are like peas in a pod.]

  - expression: be long in the tooth
    type: semi-fixed
    class: copular
    meaning: be rather old
    examples: [Our goalkeeper is long in the tooth.]

  - expression: be music to someone's ears
    type: semi-fixed
    class: copular
    meaning: be very welcome news
    examples: [Your offer is music to my ears.]

  - expression: be {near/close to} the knuckle
    type: semi-fixed
    class: copular
    meaning: be almost indecent
    examples: [His jokes were near the knuckle.]

  - expression: be no great shakes
    type: semi-fixed
    class: copular
    meaning: be not very good
    examples: [The food was no great shakes.]

  - expression: be no laughing matter
    type: semi-fixed
    class: copular
    meaning: be serious
    examples: [Back pain is no laughing matter.]

  - expression: be no spring chicken
    type: semi-fixed
    class: copular
    meaning: be no longer young
    examples: [Our captain is no spring chicken.]

  - expression: be no stranger to something
    type: semi-fixed
    class: copular
    components: be no stranger[N] to something
    meaning: have much experience of
    examples: [She is no stranger to hard work.]

  - expression: be off one's rocker
    type: semi-fixed
    class: copular
    meaning: be mad
    examples: [You are off your rocker.]

  - expression: be off the hook
    type: semi-fixed
    class: copular
    meaning: be free of blame or duty
    examples: [The driver is off the hook.]

  - expression: be off the mark
    type: semi-fixed
    class: copular
    meaning: be inaccurate
    examples: [Your guess was off the mark.]

  - expression: be on cloud nine
    type: semi-fixed
    class: copular
    meaning: be extremely happy
    examples: [The bride was on cloud nine.]

  - expression: be on one's high horse
    type: semi-fixed
    class: copular
    meaning: act as if morally superior
    examples: [He is on his high horse again.]

  - expression: be on one's last legs
    type: semi-fixed
    class: copular
    meaning: be near collapse
    examples: [This car is on its last legs.]

  - expression: be on one's soapbox
    type: semi-fixed
    class: copular
    meaning: be preaching one's opinions
    examples: [My father is on his soapbox again.]

  - expression: be on one's toes
    type: semi-fixed
    class: copular
    meaning: be alert
    examples: [The guards were on their toes.]

  - expression: be on one's way
    type: semi-fixed
    class: copular
    parameters: {number: either}
    meaning: be travelling to a place
    examples: [The doctor is on her way.]

  - expression: be on someone's mind
    type: semi-fixed
    class: copular
    parameters: {number: either}
    meaning: occupy that person's thoughts
    examples: [The exam is on my mind.]

  - expression: be on the back burner
    type: semi-fixed
    class: copular
    meaning: have low priority
    examples: [The merger is on the back burner.]

  - expression: be on the ball
    type: semi-fixed
    class: copular
    meaning: be alert and capable
    examples: [Our lawyer is on the ball.]

  - expression: be on the blink
    type: semi-fixed
    class: copular
    meaning: be working badly
    examples: [The television is on the blink.]

  - expression: be on the fiddle
    type: semi-fixed
    class: copular
    meaning: be cheating for money
    examples: [The cashier was on the fiddle.]

  - expression: be on the game
    type: semi-fixed
    class: copular
    meaning: work as a prostitute
    examples: [She was on the game for years.]

  - expression: be on the horns of a dilemma
    type: semi-fixed
    class: copular
    meaning: face two bad choices
    examples: [The judge was on the horns of a dilemma.]

  - expression: be on the house
    type: semi-fixed
    class: copular
    meaning: be paid for by the owner
    examples: [The drinks are on the house.]

  - expression: be on the lam
    type: semi-fixed
    class: copular
    meaning: be in flight from the police
    examples: [The robbers are on the lam.]

  - expression: be on the level/square
    type: semi-fixed
    class: copular
    meaning: be honest
    examples: [The offer is on the level.]

  - expression: be on the make
    type: semi-fixed
    class: copular
    meaning: be seeking gain by any means
    examples: [That young banker is on the make.]

  - expression: be on the mend
    type: semi-fixed
    class: copular
    meaning: be recovering
    examples: [The patient is on the mend.]

  - expression: be on the money
    type: semi-fixed
    class: copular
    meaning: be exactly right
    examples: [Her forecast was on the money.]

  - expression: be on the pull
    type: semi-fixed
    class: copular
    meaning: be looking for a sexual partner
    examples: [The lads were on the pull.]

  - expression: be on the right track
    type: semi-fixed
    class: copular
    meaning: be working toward the right result
    examples: [The researchers are on the right track.]

  - expression: be on the rocks
    type: semi-fixed
    class: copular
    meaning: be close to failure
    examples: [Their marriage is on the rocks.]

  - expression: be on the ropes
    type: semi-fixed
    class: copular
    meaning: be close to defeat
    examples: [The government is on the ropes.]

  - expression: be on the run
    type: semi-fixed
    class: copular
    meaning: be fleeing from capture
    examples: [The prisoner is on the run.]

  - expression: be on the same page
    type: semi-fixed
    class: copular
    meaning: share an understanding
    examples: [We are on the same page.]

  - expression: be on the same wavelength
    type: semi-fixed
    class: copular
    meaning: think alike
    examples: [We are on the same wavelength.]

  - expression: be on the skids
    type: semi-fixed
    class: copular
    meaning: be failing
    examples: [The business is on the skids.]

  - expression: be on the wagon
    type: semi-fixed
    class: copular
    meaning: be abstaining from alcohol
    examples: [My uncle is on the wagon.]

  - expression: be on the warpath
    type: semi-fixed
    class: copular
    meaning: be angry and seeking a fight
    examples: [The boss is on the warpath.]

  - expression: be on thin ice
    type: semi-fixed
    class: copular
    meaning: be in a risky position
    examples: [You are on thin ice.]

  - expression: be on top of the world
    type: semi-fixed
    class: copular
    meaning: be very happy
    examples: [The winner was on top of the world.]

  - expression: be on/in the cards
    type: semi-fixed
    class: copular
    meaning: be likely
    examples: [A strike is on the cards.]

  - expression: be out of one's depth
    type: semi-fixed
    class: copular
    meaning: face more than one can handle
    examples: [The new minister is out of his depth.]

  - expression: be out of one's mind
    type: semi-fixed
    class: copular
    parameters: {number: either}
    meaning: be mad
    examples: [You are out of your mind.]

  - expression: be out of the picture
    type: semi-fixed
    class: copular
    meaning: be no longer involved
    examples: [Her first husband is out of the picture.]

  - expression: be out of the question
    type: semi-fixed
    class: copular
    meaning: be impossible or not allowed
    examples: [A holiday is out of the question.]

  - expression: be out of the running
    type: semi-fixed
    class: copular
    meaning: have no chance of winning
    examples: [Our team is out of the running.]

  - expression: be out of the woods
    type: semi-fixed
    class: copular
    parameters: {number: either}
    meaning: be past the danger
    examples: [The patient is not out of the woods.]

  - expression: be out of this world
    type: semi-fixed
    class: copular
    meaning: be wonderfully good
    examples: [The dessert was out of this world.]

  - expression: be out on a limb
    type: semi-fixed
    class: copular
    meaning: be alone in a risky position
    examples: [The senator is out on a limb.]

  - expression: be out to lunch
    type: semi-fixed
    class: copular
    meaning: be unaware or a little mad
    examples: [The regulators were out to lunch.]

  - expression: be over the hill
    type: semi-fixed
    class: copular
    meaning: be past one's best
    examples: [That boxer is over the hill.]

  - expression: be over the moon
    type: semi-fixed
    class: copular
    meaning: be delighted
    examples: [The parents were over the moon.]

  - expression: be par for the course
    type: semi-fixed
    class: copular
    meaning: be what one should expect
    examples: [Delays are par for the course.]

  - expression: be part of the furniture
    type: semi-fixed
    class: copular
    meaning: be so familiar as to go unnoticed
    examples: [The old porter is part of the furniture.]

  - expression: be rocket science
    type: semi-fixed
    class: copular
    parameters: {polarity: negative}
    meaning: be hard to understand
    examples: [Cooking is not rocket science.]

  - expression: be rough around the edges
    type: semi-fixed
    class: copular
    meaning: be unpolished
    examples: [The play is rough around the edges.]

  - expression: be round/around the bend
    type: semi-fixed
    class: copular
    meaning: be mad
    examples: [That driver is round the bend.]

  - expression: be someone's cup of tea
    type: semi-fixed
    class: copular
    parameters: {polarity: negative}
    meaning: be to that person's taste
    examples: [Jazz is not my cup of tea.]

  - expression: be the apple of someone's eye
    type: semi-fixed
    class: copular
    meaning: be that person's favourite
    examples: [The girl is the apple of his eye.]

  - expression: be the bee's knees
    type: semi-fixed
    class: copular
    meaning: be excellent
    examples: [This bike is the bee's knees.]

  - expression: be too big for one's boots
    type: semi-fixed
    class: copular
    meaning: be conceited
    examples: [That boy is too big for his boots.]

  - expression: be under the microscope
    type: semi-fixed
    class: copular
    parameters: {determiner: free, modifier: optional}
    meaning: be closely examined
    examples: [Police methods are under the microscope.]

  - expression: be under the weather
    type: semi-fixed
    class: copular
    meaning: feel slightly ill
    examples: [I am under the weather today.]

  - expression: be up a gum tree
    type: semi-fixed
    class: copular
    meaning: be stuck in difficulty
    examples: [Without a map we were up a gum tree.]

  - expression: be up against it
    type: semi-fixed
    class: copular
    meaning: be in great difficulty
    examples: [Small farmers are up against it.]

  - expression: be up for grabs
    type: semi-fixed
    class: copular
    meaning: be available to anyone
    examples: [Three prizes are up for grabs.]

  - expression: be up in arms
    type: semi-fixed
    class: copular
    meaning: be protesting angrily
    examples: [The residents are up in arms.]

  - expression: be up in the air
    type: semi-fixed
    class: copular
    meaning: be undecided
    examples: [Our plans are up in the air.]

  - expression: be up someone's street/alley
    type: semi-fixed
    class: copular
    meaning: suit that person's tastes
    examples: [This job is up your street.]

  - expression: be up the spout
    type: semi-fixed
    class: copular
    meaning: be ruined
    examples: [Our holiday is up the spout.]

  - expression: be up the/shit creek
    type: semi-fixed
    class: copular
    meaning: be in serious trouble
    examples: [Without money we are up the creek.]

  - expression: be up to no good
    type: semi-fixed
    class: copular
    meaning: be doing mischief
    examples: [Those boys are up to no good.]

  - expression: be up to something
    type: syntactically-flexible
    class: copular
    parameters: {modifier: none, passive: no}
    meaning: be doing secretly
    examples: [The children are up to something.]

  - expression: be up to speed
    type: semi-fixed
    class: copular
    meaning: have the latest knowledge
    examples: [The new staff are up to speed.]

  - expression: be up with the lark
    type: semi-fixed
    class: copular
    meaning: rise very early
    examples: [The farmer is up with the lark.]

  - expression: be weak at the knees
    type: semi-fixed
    class: copular
    meaning: be faint with emotion
    examples: [The groom was weak at the knees.]

  - expression: be wet behind the ears
    type: semi-fixed
    class: copular
    meaning: lack experience
    examples: [The new clerk is wet behind the ears.]

  - expression: be wide of the mark
    type: semi-fixed
    class: copular
    meaning: be far from correct
    examples: [The forecast was wide of the mark.]

  - expression: be worth one's salt
    type: semi-fixed
    class: copular
    meaning: be good at one's job
    examples: [That teacher is worth her salt.]

  - expression: be worth the candle
    type: semi-fixed
    class: copular
    parameters: {polarity: negative}
    meaning: repay the effort
    examples: [The game is not worth the candle.]
