# Prepositional phrases whose noun has no determiner.
format: 1
entries:
  - expression: above board
    type: fixed
    class: bare-pp
    meaning: honest and open
    examples: [The deal was above board.]

  - expression: above par
    type: fixed
    class: bare-pp
    meaning: better than usual
    examples: [The service was above par.]

  - expression: at church
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: attending a service
    examples: [The family is at church.]

  - expression: at college/university
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: studying after leaving school
    examples: [Their son is at college.]

  - expression: at ease
    type: fixed
    class: bare-pp
    meaning: relaxed
    examples: [The guests were at ease.]

  - expression: at face value
    type: fixed
    class: bare-pp
    meaning: as it appears, without question
    examples: [I took his words at face value.]

  - expression: at fault
    type: fixed
    class: bare-pp
    meaning: to blame
    examples: [The driver was at fault.]

  - expression: at full tilt
    type: fixed
    class: bare-pp
    meaning: as fast as possible
    examples: [He ran at full tilt.]

  - expression: at gunpoint
    type: fixed
    class: bare-pp
    meaning: under threat of being shot
    examples: [They robbed him at gunpoint.]

  - expression: at hand
    type: fixed
    class: bare-pp
    meaning: near in place or time
    examples: [Help is at hand.]

  - expression: at heart
    type: fixed
    class: bare-pp
    meaning: in one's real nature
    examples: [He is a farmer at heart.]

  - expression: at home
    type: fixed
    class: bare-pp
    meaning: in one's own house
    examples: [My parents are at home.]

  - expression: at large
    type: fixed
    class: bare-pp
    meaning: not yet caught
    examples: [The thief is still at large.]

  - expression: at length
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: for a long time, in detail
    examples: [She spoke at great length.]

  - expression: at level
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: obligatory, modifier-kind: noun}
    meaning: at the height or rank named
    examples: [The shelf is at eye level.]

  - expression: at loggerheads
    type: fixed
    class: bare-pp
    meaning: in strong disagreement
    examples: [The two departments are at loggerheads.]

  - expression: at night
    type: fixed
    class: bare-pp
    meaning: during the dark hours
    examples: [Owls hunt at night.]

  - expression: at odds
    type: fixed
    class: bare-pp
    meaning: in disagreement
    examples: [The two reports are at odds.]

  - expression: at peace
    type: fixed
    class: bare-pp
    meaning: calm, or not fighting
    examples: [The country is at peace.]

  - expression: at rest
    type: fixed
    class: bare-pp
    meaning: not moving
    examples: [The machine is at rest.]

  - expression: at risk
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: in danger
    examples: [Many jobs are at risk.]

  - expression: at school
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: attending lessons
    examples: [My daughter is at school.]

  - expression: at sea
    type: fixed
    class: bare-pp
    meaning: on a voyage, or confused
    examples: [The sailors were at sea.]

  - expression: at short notice
    type: fixed
    class: bare-pp
    meaning: with little warning
    examples: [She came at short notice.]

  - expression: at speed
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: fast
    examples: [The car passed at high speed.]

  - expression: at stake
    type: fixed
    class: bare-pp
    meaning: to be won or lost
    examples: [Our future is at stake.]

  - expression: at war
    type: fixed
    class: bare-pp
    meaning: fighting
    examples: [The two nations were at war.]

  - expression: at will
    type: fixed
    class: bare-pp
    meaning: whenever one wishes
    examples: [The goats wander at will.]

  - expression: at work
    type: fixed
    class: bare-pp
    meaning: at one's job, or in operation
    examples: [She is still at work.]

  - expression: behind bars
    type: fixed
    class: bare-pp
    meaning: in prison
    examples: [The killer is behind bars.]

  - expression: behind schedule
    type: fixed
    class: bare-pp
    meaning: later than planned
    examples: [The builders are behind schedule.]

  - expression: below par
    type: fixed
    class: bare-pp
    meaning: worse than usual
    examples: [His work is below par.]

  - expression: beyond repair
    type: fixed
    class: bare-pp
    meaning: too damaged to mend
    examples: [The engine is beyond repair.]

  - expression: by accident
    type: fixed
    class: bare-pp
    meaning: not on purpose
    examples: [We met by accident.]

  - expression: by air/sea/land
    type: fixed
    class: bare-pp
    meaning: using that route of travel
    examples: [The goods came by sea.]

  - expression: by car/bus/train
    type: syntactically-flexible
    class: bare-pp
    parameters: {modifier: none}
    meaning: using that means of transport
    examples: [We travelled by train.]

  - expression: by chance
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: without planning
    examples: [I found it by chance.]

  - expression: by default
    type: fixed
    class: bare-pp
    meaning: for lack of another choice
    examples: [Our team won by default.]

  - expression: by definition
    type: fixed
    class: bare-pp
    meaning: by the very meaning of the word
    examples: [A secret is private by definition.]

  - expression: by design
    type: fixed
    class: bare-pp
    meaning: intentionally
    examples: [The room is small by design.]

  - expression: by email/phone/post/mail
    type: syntactically-flexible
    class: bare-pp
    parameters: {modifier: none}
    meaning: using that channel of communication
    examples: [They replied by email.]

  - expression: by force
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: using violence
    examples: [They entered by force.]

  - expression: by hand
    type: fixed
    class: bare-pp
    meaning: without machines
    examples: [She washes her shirts by hand.]

  - expression: by heart
    type: fixed
    class: bare-pp
    meaning: from memory
    examples: [He recited the poem by heart.]

  - expression: by law
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: as the law requires
    examples: [Seat belts are required by law.]

  - expression: by mistake
    type: fixed
    class: bare-pp
    meaning: without meaning to
    examples: [I took your coat by mistake.]

  - expression: by name
    type: fixed
    class: bare-pp
    meaning: using what someone is called
    examples: [She greeted us by name.]

  - expression: by nature
    type: fixed
    class: bare-pp
    meaning: as an inborn trait
    examples: [He is cautious by nature.]

  - expression: by plane/boat/bike/taxi
    type: syntactically-flexible
    class: bare-pp
    parameters: {modifier: none}
    meaning: travelling in or on that vehicle
    examples: [We went by taxi.]

  - expression: for fun
    type: fixed
    class: bare-pp
    meaning: for pleasure only
    examples: [I paint for fun.]

  - expression: for life
    type: fixed
    class: bare-pp
    meaning: until death
    examples: [He was banned for life.]

  - expression: for rent
    type: fixed
    class: bare-pp
    meaning: available to hire or lease
    examples: [The flat is for rent.]

  - expression: for sale
    type: fixed
    class: bare-pp
    meaning: available to buy
    examples: [The house is for sale.]

  - expression: from memory
    type: fixed
    class: bare-pp
    meaning: without looking at notes
    examples: [She played the piece from memory.]

  - expression: in advance
    type: fixed
    class: bare-pp
    meaning: beforehand
    examples: [We paid in advance.]

  - expression: in bed
    type: fixed
    class: bare-pp
    meaning: lying down to sleep or rest
    examples: [The children are in bed.]

  - expression: in bloom
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: flowering
    examples: [The roses are in full bloom.]

  - expression: in bulk
    type: fixed
    class: bare-pp
    meaning: in large amounts
    examples: [We buy rice in bulk.]

  - expression: in business
    type: fixed
    class: bare-pp
    meaning: trading, or ready to start
    examples: [The shop is still in business.]

  - expression: in cahoots
    type: fixed
    class: bare-pp
    meaning: secretly working together
    examples: [The two dealers were in cahoots.]

  - expression: in cash
    type: fixed
    class: bare-pp
    meaning: with notes and coins
    examples: [He paid in cash.]

  - expression: in charge
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: having authority
    examples: ["Who is in charge?"]

  - expression: in class
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: attending a lesson
    examples: [The students are in class.]

  - expression: in cold blood
    type: fixed
    class: bare-pp
    meaning: deliberately and without pity
    examples: [They shot him in cold blood.]

  - expression: in common
    type: fixed
    class: bare-pp
    meaning: shared
    examples: [We have many things in common.]

  - expression: in control
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: able to direct events
    examples: [The pilot is in full control.]

  - expression: in court
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: before a judge
    examples: [She appeared in court.]

  - expression: in custody
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional}
    meaning: held by the police
    examples: [The suspect is in police custody.]

  - expression: in danger
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: likely to be harmed
    examples: [The climbers are in danger.]

  - expression: in debt
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: owing money
    examples: [Many students are in debt.]

  - expression: in demand
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: wanted by many
    examples: [Good nurses are in great demand.]

  - expression: in depth
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: thoroughly
    examples: [We studied the case in depth.]

  - expression: in detail
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: with all the particulars
    examples: [He described the room in detail.]

  - expression: in doubt
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: uncertain
    examples: [The result is in doubt.]

  - expression: in fashion
    type: fixed
    class: bare-pp
    meaning: popular at present
    examples: [Long skirts are in fashion.]

  - expression: in force
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: legally valid
    examples: [The ban is still in force.]

  - expression: in good faith
    type: fixed
    class: bare-pp
    meaning: with honest intent
    examples: [We acted in good faith.]

  - expression: in hand
    type: fixed
    class: bare-pp
    meaning: under control
    examples: [The situation is in hand.]

  - expression: in high dudgeon
    type: fixed
    class: bare-pp
    meaning: angry and offended
    examples: [She left in high dudgeon.]

  - expression: in hospital
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: being treated as a patient
    examples: [My uncle is in hospital.]

  - expression: in jail
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional}
    meaning: locked up
    examples: [The thief is in jail.]

  - expression: in limbo
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: waiting with no decision
    examples: [The project is in limbo.]

  - expression: in line
    type: fixed
    class: bare-pp
    meaning: in a queue, or under control
    examples: [We waited in line.]

  - expression: in love
    type: fixed
    class: bare-pp
    meaning: feeling romantic love
    examples: [They are in love.]

  - expression: in motion
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: moving
    examples: [The train was in motion.]

  - expression: in office
    type: fixed
    class: bare-pp
    meaning: holding a public post
    examples: [The president is still in office.]

  - expression: in order
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: properly arranged
    examples: [Your papers are in order.]

  - expression: in pain
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: suffering physically
    examples: [The horse was in pain.]

  - expression: in person
    type: fixed
    class: bare-pp
    meaning: by being there oneself
    examples: [She apologised in person.]

  - expression: in place
    type: fixed
    class: bare-pp
    meaning: in position and ready
    examples: [The new rules are in place.]

  - expression: in power
    type: fixed
    class: bare-pp
    meaning: governing
    examples: [The party is in power.]

  - expression: in practice
    type: fixed
    class: bare-pp
    meaning: in real use
    examples: [The method works in practice.]

  - expression: in print
    type: fixed
    class: bare-pp
    meaning: published and available
    examples: [The book is still in print.]

  - expression: in prison
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: locked up as a punishment
    examples: [Her uncle is in prison.]

  - expression: in progress
    type: fixed
    class: bare-pp
    meaning: happening now
    examples: [A meeting is in progress.]

  - expression: in question
    type: fixed
    class: bare-pp
    meaning: being discussed or doubted
    examples: [His honesty is in question.]

  - expression: in season
    type: fixed
    class: bare-pp
    meaning: ripe and available now
    examples: [Strawberries are in season.]

  - expression: in secret
    type: fixed
    class: bare-pp
    meaning: without others knowing
    examples: [They married in secret.]

  - expression: in session
    type: fixed
    class: bare-pp
    meaning: formally meeting
    examples: [The court is in session.]

  - expression: in shape
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: fit, or in the condition named
    examples: [The runners are in good shape.]

  - expression: in sight
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: able to be seen
    examples: [The end is in sight.]

  - expression: in stitches
    type: fixed
    class: bare-pp
    meaning: laughing helplessly
    examples: [The audience was in stitches.]

  - expression: in stock
    type: fixed
    class: bare-pp
    meaning: available in the shop
    examples: [Your size is in stock.]

  - expression: in style
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: in a grand or fashionable way
    examples: [We travelled in style.]

  - expression: in tandem
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: together
    examples: [The two systems work in tandem.]

  - expression: in time
    type: fixed
    class: bare-pp
    meaning: not too late
    examples: [We arrived in time.]

  - expression: in town
    type: fixed
    class: bare-pp
    meaning: present in this place
    examples: [The circus is in town.]

  - expression: in trouble
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: in difficulty
    examples: [The firm is in serious trouble.]

  - expression: in tune
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: at the right pitch
    examples: [The piano is in tune.]

  - expression: in turn
    type: fixed
    class: bare-pp
    meaning: one after another
    examples: [Each child spoke in turn.]

  - expression: in use
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: being used
    examples: [The old well is still in use.]

  - expression: off balance
    type: fixed
    class: bare-pp
    meaning: unsteady
    examples: [The skater was off balance.]

  - expression: off duty
    type: fixed
    class: bare-pp
    meaning: not at work
    examples: [The officer was off duty.]

  - expression: off guard
    type: fixed
    class: bare-pp
    meaning: unprepared
    examples: [The sentry was off guard.]

  - expression: off limits
    type: fixed
    class: bare-pp
    meaning: forbidden
    examples: [The kitchen is off limits.]

  - expression: on air
    type: fixed
    class: bare-pp
    meaning: broadcasting
    examples: [The presenter is on air.]

  - expression: on average
    type: fixed
    class: bare-pp
    meaning: as a typical figure
    examples: [Women live longer on average.]

  - expression: on bail
    type: fixed
    class: bare-pp
    meaning: free until trial
    examples: [The suspect is on bail.]

  - expression: on board
    type: fixed
    class: bare-pp
    meaning: on a ship or plane, or in a team
    examples: [All the passengers are on board.]

  - expression: on business
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: for reasons of work
    examples: [She travels on business.]

  - expression: on call
    type: fixed
    class: bare-pp
    meaning: ready to be summoned
    examples: [The doctor is on call.]

  - expression: on campus
    type: fixed
    class: bare-pp
    meaning: in a university's grounds
    examples: [Most students live on campus.]

  - expression: on course
    type: fixed
    class: bare-pp
    meaning: heading the right way
    examples: [The ship is on course.]

  - expression: on credit
    type: fixed
    class: bare-pp
    meaning: with payment later
    examples: [We bought the sofa on credit.]

  - expression: on demand
    type: fixed
    class: bare-pp
    meaning: whenever asked for
    examples: [The baby feeds on demand.]

  - expression: on display
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: being shown
    examples: [The jewels are on public display.]

  - expression: on duty
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: at work on a shift
    examples: [Two nurses are on duty.]

  - expression: on edge
    type: fixed
    class: bare-pp
    meaning: nervous
    examples: [Everyone was on edge.]

  - expression: on fire
    type: fixed
    class: bare-pp
    meaning: burning
    examples: [The barn is on fire.]

  - expression: on foot
    type: fixed
    class: bare-pp
    meaning: walking
    examples: [They crossed the mountains on foot.]

  - expression: on hand
    type: fixed
    class: bare-pp
    meaning: present and available
    examples: [A doctor is on hand.]

  - expression: on hold
    type: fixed
    class: bare-pp
    meaning: waiting or postponed
    examples: [The project is on hold.]

  - expression: on holiday
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: away from work for pleasure
    examples: [Our neighbours are on holiday.]

  - expression: on horseback
    type: fixed
    class: bare-pp
    meaning: riding a horse
    examples: [They arrived on horseback.]

  - expression: on ice
    type: fixed
    class: bare-pp
    meaning: postponed
    examples: [The merger is on ice.]

  - expression: on leave
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional}
    meaning: absent with permission
    examples: [The captain is on leave.]

  - expression: on loan
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: borrowed or lent
    examples: [The painting is on loan.]

  - expression: on paper
    type: fixed
    class: bare-pp
    meaning: in theory, or in writing
    examples: [The plan works on paper.]

  - expression: on patrol
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: going round to keep watch
    examples: [The soldiers are on patrol.]

  - expression: on purpose
    type: fixed
    class: bare-pp
    meaning: deliberately
    examples: [He broke the cup on purpose.]

  - expression: on record
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: officially noted
    examples: [Her objection is on record.]

  - expression: on sale
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: offered to buyers, or reduced
    examples: [The tickets are on sale.]

  - expression: on schedule
    type: fixed
    class: bare-pp
    meaning: at the planned time
    examples: [The work is on schedule.]

  - expression: on stage
    type: fixed
    class: bare-pp
    meaning: performing before an audience
    examples: [The band is on stage.]

  - expression: on strike
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: refusing to work in protest
    examples: [The drivers are on strike.]

  - expression: on target
    type: fixed
    class: bare-pp
    meaning: likely to reach the goal
    examples: [Our sales are on target.]

  - expression: on television
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: broadcast for viewing
    examples: [The match is on television.]

  - expression: on tenterhooks
    type: fixed
    class: bare-pp
    meaning: anxiously waiting
    examples: [We were on tenterhooks.]

  - expression: on time
    type: fixed
    class: bare-pp
    meaning: punctual
    examples: [The train arrived on time.]

  - expression: on tour
    type: fixed
    class: bare-pp
    meaning: travelling to perform
    examples: [The orchestra is on tour.]

  - expression: on track
    type: fixed
    class: bare-pp
    meaning: progressing as planned
    examples: [The project is on track.]

  - expression: on trial
    type: fixed
    class: bare-pp
    meaning: being judged in court
    examples: [The banker is on trial.]

  - expression: on vacation
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: away from work for a rest
    examples: [The doctor is on vacation.]

  - expression: out of action
    type: fixed
    class: bare-pp
    meaning: unable to work
    examples: [The crane is out of action.]

  - expression: out of bounds
    type: fixed
    class: bare-pp
    meaning: beyond the permitted area
    examples: [The roof is out of bounds.]

  - expression: out of breath
    type: fixed
    class: bare-pp
    meaning: gasping
    examples: [The runner was out of breath.]

  - expression: out of character
    type: fixed
    class: bare-pp
    meaning: unlike the person's usual ways
    examples: [His rudeness was out of character.]

  - expression: out of control
    type: fixed
    class: bare-pp
    meaning: impossible to manage
    examples: [The fire is out of control.]

  - expression: out of date
    type: fixed
    class: bare-pp
    meaning: no longer current
    examples: [This guide is out of date.]

  - expression: out of kilter/whack
    type: fixed
    class: bare-pp
    meaning: not in balance
    examples: [The budget is out of kilter.]

  - expression: out of line
    type: fixed
    class: bare-pp
    meaning: behaving unacceptably
    examples: [Your remark was out of line.]

  - expression: out of luck
    type: fixed
    class: bare-pp
    meaning: unlucky this time
    examples: [You are out of luck.]

  - expression: out of order
    type: fixed
    class: bare-pp
    meaning: not working
    examples: [The lift is out of order.]

  - expression: out of place
    type: fixed
    class: bare-pp
    meaning: not fitting the setting
    examples: [The statue is out of place.]

  - expression: out of print
    type: fixed
    class: bare-pp
    meaning: no longer published
    examples: [The novel is out of print.]

  - expression: out of reach
    type: fixed
    class: bare-pp
    meaning: too far or too dear
    examples: [The top shelf is out of reach.]

  - expression: out of sight
    type: fixed
    class: bare-pp
    meaning: not able to be seen
    examples: [The boat was out of sight.]

  - expression: out of sorts
    type: fixed
    class: bare-pp
    meaning: a little unwell or cross
    examples: [The baby is out of sorts.]

  - expression: out of stock
    type: fixed
    class: bare-pp
    meaning: sold out
    examples: [That model is out of stock.]

  - expression: out of touch
    type: fixed
    class: bare-pp
    meaning: no longer informed
    examples: [Our leaders are out of touch.]

  - expression: out of town
    type: fixed
    class: bare-pp
    meaning: away from where one lives
    examples: [My boss is out of town.]

  - expression: out of work
    type: fixed
    class: bare-pp
    meaning: unemployed
    examples: [Her husband is out of work.]

  - expression: under arrest
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: noun}
    meaning: held by the police
    examples: [You are under arrest.]

  - expression: under attack
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: being attacked
    examples: [The city is under attack.]

  - expression: under construction
    type: fixed
    class: bare-pp
    meaning: being built
    examples: [The bridge is under construction.]

  - expression: under control
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional}
    meaning: being managed successfully
    examples: [The fire is under control.]

  - expression: under fire
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional}
    meaning: being shot at or criticised
    examples: [The minister is under fire.]

  - expression: under investigation
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional}
    meaning: being officially examined
    examples: [The company is under investigation.]

  - expression: under lock and key
    type: fixed
    class: bare-pp
    meaning: securely locked away
    examples: [The files are under lock and key.]

  - expression: under pressure
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional}
    meaning: being pushed to act
    examples: [The minister is under pressure.]

  - expression: under review
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: being reconsidered
    examples: [The policy is under review.]

  - expression: under suspicion
    type: fixed
    class: bare-pp
    meaning: thought to be guilty
    examples: [The gardener is under suspicion.]

  - expression: under threat
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: in danger of harm
    examples: [The forest is under threat.]

  - expression: under warranty
    type: fixed
    class: bare-pp
    meaning: covered by the maker's guarantee
    examples: [The car is still under warranty.]

  - expression: under way
    type: fixed
    class: bare-pp
    meaning: in progress
    examples: [The search is under way.]

  - expression: within reach
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: near enough to get
    examples: [Victory is within reach.]

  - expression: without fail
    type: fixed
    class: bare-pp
    meaning: always, with no exception
    examples: [She calls on Sundays without fail.]

  - expression: without warning
    type: semi-fixed
    class: bare-pp
    parameters: {modifier: optional, modifier-kind: adjective}
    meaning: unexpectedly
    examples: [The roof collapsed without warning.]
