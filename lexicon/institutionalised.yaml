# Regular phrases that usage prefers to their paraphrases.
# A frequency is a count in 1.2 million words; docs/english-lexicon.md names the texts.
format: 1
entries:
  - expression: alarm clock
    type: institutionalised
    class: compound-noun
    meaning: a clock that wakes a sleeper
    anti-collocations: [warning clock]
    examples: [My alarm clock broke.]

  - expression: ask a question
    type: institutionalised
    class: verb-object
    meaning: seek an answer
    anti-collocations: [say a question]
    frequency: 39
    examples: [She asked a good question.]

  - expression: bacon and eggs
    type: institutionalised
    class: binomial
    meaning: a cooked breakfast of these two foods
    anti-collocations: [eggs and bacon]
    frequency: 2
    examples: [He cooked bacon and eggs.]

  - expression: bank account
    type: institutionalised
    class: compound-noun
    meaning: money kept for a customer by a bank
    anti-collocations: [bank record]
    frequency: 3
    examples: [I opened a bank account.]

  - expression: big mistake
    type: institutionalised
    class: adjective-noun
    meaning: an error with bad results
    anti-collocations: [large mistake]
    frequency: 2
    examples: [That was a big mistake.]

  - expression: big surprise
    type: institutionalised
    class: adjective-noun
    meaning: something very unexpected
    anti-collocations: [large surprise]
    examples: [The result was a big surprise.]

  - expression: birthday party
    type: institutionalised
    class: compound-noun
    meaning: a celebration of someone's birthday
    anti-collocations: [birthday feast]
    frequency: 3
    examples: [She enjoyed the birthday party.]

  - expression: bitter disappointment
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: painful failure of hope
    anti-collocations: [sour disappointment]
    examples: [The defeat was a bitter disappointment.]

  - expression: black and white
    type: institutionalised
    class: binomial
    components: black[A] and white[A]
    meaning: without other colours
    anti-collocations: [white and black]
    frequency: 15
    examples: [The old photographs are black and white.]

  - expression: black coffee
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: coffee without milk
    anti-collocations: [brown coffee]
    frequency: 1
    examples: [He drinks black coffee.]

  - expression: blond hair
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass}
    meaning: hair of a pale gold colour
    anti-collocations: [yellow hair]
    examples: [The baby has blond hair.]

  - expression: bread and butter
    type: institutionalised
    class: binomial
    meaning: bread spread with butter
    anti-collocations: [butter and bread]
    frequency: 3
    examples: [The children ate bread and butter.]

  - expression: break a record
    type: institutionalised
    class: verb-object
    meaning: do better than anyone before
    anti-collocations: [crack a record]
    frequency: 1
    examples: [She broke the record.]

  - expression: break the law
    type: institutionalised
    class: verb-object
    meaning: do something illegal
    anti-collocations: [crack the law]
    frequency: 4
    examples: [He broke the law.]

  - expression: bride and groom
    type: institutionalised
    class: binomial
    meaning: the two people being married
    anti-collocations: [groom and bride]
    frequency: 2
    examples: [The bride and groom danced.]

  - expression: bright future
    type: institutionalised
    class: adjective-noun
    meaning: good prospects
    anti-collocations: [shiny future]
    frequency: 3
    examples: [She has a bright future.]

  - expression: brush one's teeth
    type: institutionalised
    class: verb-object
    parameters: {number: plural, determiner: fixed}
    meaning: clean one's teeth
    anti-collocations: [wash one's teeth]
    examples: [She brushed her teeth.]

  - expression: bus stop
    type: institutionalised
    class: compound-noun
    meaning: a place where passengers wait for a bus
    anti-collocations: [bus halt]
    frequency: 4
    examples: [We met at the bus stop.]

  - expression: buy and sell
    type: institutionalised
    class: binomial
    components: buy[V] and sell[V]
    meaning: trade
    anti-collocations: [sell and buy]
    frequency: 2
    examples: [They buy and sell.]

  - expression: catch a bus/train
    type: institutionalised
    class: verb-object
    meaning: get on public transport in time
    anti-collocations: [seize a bus]
    frequency: 2
    examples: [I caught the last train.]

  - expression: cause and effect
    type: institutionalised
    class: binomial
    meaning: an event and what it produces
    anti-collocations: [effect and cause]
    examples: [He confuses cause and effect.]

  - expression: climate change
    type: institutionalised
    class: compound-noun
    parameters: {countability: mass}
    meaning: a lasting shift in the world's weather
    anti-collocations: [climate alteration]
    frequency: 8
    examples: [Climate change threatens the coast.]

  - expression: close friend
    type: institutionalised
    class: adjective-noun
    meaning: a friend whom one knows very well
    anti-collocations: [near friend]
    frequency: 8
    examples: [She invited a few close friends.]

  - expression: come and go
    type: institutionalised
    class: binomial
    meaning: appear and disappear
    anti-collocations: [go and come]
    frequency: 9
    examples: [Fashions come and go.]

  - expression: commit a crime
    type: institutionalised
    class: verb-object
    meaning: break the law
    anti-collocations: [perform a crime]
    frequency: 7
    examples: [He committed a serious crime.]

  - expression: common sense
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass, use: attributive}
    meaning: ordinary good judgement
    anti-collocations: [usual sense]
    frequency: 18
    examples: [Use your common sense.]

  - expression: credit card
    type: institutionalised
    class: compound-noun
    meaning: a card for buying now and paying later
    anti-collocations: [loan card]
    frequency: 19
    examples: [I lost my credit card.]

  - expression: customer service
    type: institutionalised
    class: compound-noun
    parameters: {countability: mass}
    meaning: help given to those who buy
    anti-collocations: [buyer service]
    frequency: 20
    examples: [Their customer service is excellent.]

  - expression: deep breath
    type: institutionalised
    class: adjective-noun
    meaning: a breath that fills the lungs
    anti-collocations: [profound breath]
    frequency: 6
    examples: [One deep breath calmed her.]

  - expression: deep sleep
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: sleep from which one is hard to wake
    anti-collocations: [low sleep]
    frequency: 1
    examples: [Deep sleep restores the body.]

  - expression: draw a conclusion
    type: institutionalised
    class: verb-object
    meaning: decide from the evidence
    anti-collocations: [pull a conclusion]
    frequency: 5
    examples: [The jury drew its own conclusions.]

  - expression: earn a living
    type: institutionalised
    class: verb-object
    parameters: {number: singular}
    meaning: get the money one needs by work
    anti-collocations: [win a living]
    frequency: 2
    examples: [He earns a modest living.]

  - expression: fast car
    type: institutionalised
    class: adjective-noun
    meaning: a car that can go at high speed
    anti-collocations: [rapid car]
    frequency: 1
    examples: [She loves fast cars.]

  - expression: fast food
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either, use: attributive}
    meaning: cheap meals that are served at once
    anti-collocations: [quick food]
    frequency: 3
    examples: [The students eat fast food.]

  - expression: fish and chips
    type: institutionalised
    class: binomial
    meaning: fried fish with fried potatoes
    anti-collocations: [chips and fish]
    frequency: 2
    examples: [We ordered fish and chips.]

  - expression: food and drink
    type: institutionalised
    class: binomial
    meaning: things to eat and to drink
    anti-collocations: [drink and food]
    frequency: 7
    examples: [The guests brought food and drink.]

  - expression: free time
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass, use: attributive}
    meaning: hours without work
    anti-collocations: [vacant time]
    frequency: 4
    examples: [I have no free time.]

  - expression: fresh air
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass}
    meaning: clean air out of doors
    anti-collocations: [new air]
    frequency: 8
    examples: [The children need fresh air.]

  - expression: front door
    type: institutionalised
    class: compound-noun
    meaning: the main entrance of a house
    anti-collocations: [head door]
    frequency: 22
    examples: [She locked the front door.]

  - expression: good luck
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass, use: attributive}
    meaning: favourable chance
    anti-collocations: [nice luck]
    frequency: 13
    examples: [The coin brought good luck.]

  - expression: grocery store
    type: institutionalised
    class: compound-noun
    meaning: a shop that sells food
    anti-collocations: [grocery market]
    frequency: 2
    examples: [The grocery store opens early.]

  - expression: hard work
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass}
    meaning: great effort
    anti-collocations: [stiff work]
    frequency: 27
    examples: [Hard work brings results.]

  - expression: health and safety
    type: institutionalised
    class: binomial
    meaning: protection from harm at work
    anti-collocations: [safety and health]
    frequency: 9
    examples: [The rules protect health and safety.]

  - expression: heart attack
    type: institutionalised
    class: compound-noun
    meaning: a sudden failure of the heart's blood supply
    anti-collocations: [heart assault]
    frequency: 8
    examples: [He survived a heart attack.]

  - expression: heavy loss
    type: institutionalised
    class: adjective-noun
    meaning: a large amount lost
    anti-collocations: [weighty loss]
    examples: [The bank suffered heavy losses.]

  - expression: heavy rain
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: rain that falls in large amounts
    anti-collocations: [weighty rain, strong rain]
    frequency: 4
    examples: [Heavy rain flooded the road.]

  - expression: heavy smoker
    type: institutionalised
    class: adjective-noun
    parameters: {use: attributive}
    meaning: a person who smokes a lot
    anti-collocations: [strong smoker]
    frequency: 1
    examples: [My father was a heavy smoker.]

  - expression: heavy snow
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: snow that falls in large amounts
    anti-collocations: [strong snow]
    examples: [Heavy snow closed the airport.]

  - expression: heavy traffic
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass}
    meaning: a great many vehicles on the road
    anti-collocations: [strong traffic]
    frequency: 1
    examples: [Heavy traffic delayed the bus.]

  - expression: high hope
    type: institutionalised
    class: adjective-noun
    parameters: {use: attributive}
    meaning: a confident expectation
    anti-collocations: [tall hope]
    frequency: 4
    examples: [We had high hopes.]

  - expression: high price
    type: institutionalised
    class: adjective-noun
    meaning: a large sum asked
    anti-collocations: [tall price]
    frequency: 9
    examples: [High prices worry the farmers.]

  - expression: high quality
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: a very good standard
    anti-collocations: [tall quality]
    frequency: 16
    examples: [Customers expect high quality.]

  - expression: high risk
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: a great chance of harm
    anti-collocations: [tall risk]
    frequency: 5
    examples: [The operation carries a high risk.]

  - expression: high temperature
    type: institutionalised
    class: adjective-noun
    meaning: great heat, or a fever
    anti-collocations: [tall temperature]
    examples: [The child has a high temperature.]

  - expression: husband and wife
    type: institutionalised
    class: binomial
    meaning: a married couple
    anti-collocations: [wife and husband]
    frequency: 3
    examples: [They are husband and wife.]

  - expression: interest rate
    type: institutionalised
    class: compound-noun
    meaning: the price of borrowing money
    anti-collocations: [interest speed]
    frequency: 40
    examples: [Interest rates fell again.]

  - expression: job interview
    type: institutionalised
    class: compound-noun
    meaning: a meeting to assess an applicant
    anti-collocations: [work interview]
    frequency: 1
    examples: [The job interview went well.]

  - expression: kindle excitement
    type: institutionalised
    class: verb-object
    parameters: {number: singular, countability: mass}
    meaning: make people excited
    anti-collocations: [ignite excitement]
    examples: [The news kindled excitement.]

  - expression: knife and fork
    type: institutionalised
    class: binomial
    meaning: the usual pair of eating tools
    anti-collocations: [fork and knife]
    frequency: 1
    examples: [Use your knife and fork.]

  - expression: ladies and gentlemen
    type: institutionalised
    class: binomial
    meaning: the women and men present
    anti-collocations: [gentlemen and ladies]
    frequency: 5
    examples: [The ladies and gentlemen applauded.]

  - expression: large amount
    type: institutionalised
    class: adjective-noun
    meaning: a great quantity
    anti-collocations: [big amount]
    frequency: 5
    examples: [They spent a large amount.]

  - expression: law and order
    type: institutionalised
    class: binomial
    meaning: obedience to the law in a society
    anti-collocations: [order and law]
    frequency: 6
    examples: [The army restored law and order.]

  - expression: light meal
    type: institutionalised
    class: adjective-noun
    meaning: a small amount of food
    anti-collocations: [weak meal]
    examples: [We ate a light meal.]

  - expression: light rain
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: gentle rain
    anti-collocations: [weak rain]
    frequency: 1
    examples: [Light rain fell in the morning.]

  - expression: lodge/file a complaint
    type: institutionalised
    class: verb-object
    meaning: complain formally
    anti-collocations: [house a complaint]
    frequency: 2
    examples: [The tenant lodged a complaint.]

  - expression: loud noise
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: a sound of great volume
    anti-collocations: [strong noise]
    examples: [A loud noise woke us.]

  - expression: low income
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: small earnings
    anti-collocations: [short income]
    frequency: 7
    examples: [Many families have low incomes.]

  - expression: main course
    type: institutionalised
    class: adjective-noun
    parameters: {use: attributive}
    meaning: the largest dish of a meal
    anti-collocations: [chief course]
    frequency: 1
    examples: [The main course was excellent.]

  - expression: meet a deadline
    type: institutionalised
    class: verb-object
    meaning: finish by the time set
    anti-collocations: [reach a deadline]
    examples: [We met the deadline.]

  - expression: name and address
    type: institutionalised
    class: binomial
    meaning: who someone is and where they live
    anti-collocations: [address and name]
    frequency: 5
    examples: [Write your name and address.]

  - expression: narrow escape
    type: institutionalised
    class: adjective-noun
    meaning: an avoidance of harm by very little
    anti-collocations: [thin escape]
    examples: [We had a narrow escape.]

  - expression: natural disaster
    type: institutionalised
    class: adjective-noun
    parameters: {use: attributive}
    meaning: a flood, earthquake or similar event
    anti-collocations: [natural calamity]
    frequency: 5
    examples: [Natural disasters destroy many homes.]

  - expression: neat and tidy
    type: institutionalised
    class: binomial
    meaning: in good order
    anti-collocations: [tidy and neat]
    examples: [Her room is neat and tidy.]

  - expression: parking lot
    type: institutionalised
    class: compound-noun
    meaning: an area for leaving cars
    anti-collocations: [parking plot]
    frequency: 3
    examples: [The parking lot was full.]

  - expression: phone call
    type: institutionalised
    class: compound-noun
    meaning: a conversation by telephone
    anti-collocations: [phone shout]
    frequency: 19
    examples: [I received a phone call.]

  - expression: police officer
    type: institutionalised
    class: compound-noun
    meaning: a member of the police
    anti-collocations: [police worker]
    frequency: 16
    examples: [A police officer stopped us.]

  - expression: pose a threat
    type: institutionalised
    class: verb-object
    meaning: be a danger
    anti-collocations: [place a threat]
    frequency: 11
    examples: [The virus poses a serious threat.]

  - expression: post office
    type: institutionalised
    class: compound-noun
    meaning: a place that handles mail
    anti-collocations: [letter office]
    frequency: 19
    examples: [The post office closes at noon.]

  - expression: powerful computer
    type: institutionalised
    class: adjective-noun
    meaning: a computer that can do a lot quickly
    anti-collocations: [strong computer]
    examples: [We need a powerful computer.]

  - expression: powerful engine
    type: institutionalised
    class: adjective-noun
    meaning: a motor with great force
    anti-collocations: [strong engine]
    examples: [The boat has a powerful engine.]

  - expression: public opinion
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass, use: attributive}
    meaning: what most people think
    anti-collocations: [communal opinion]
    frequency: 11
    examples: [Public opinion has changed.]

  - expression: quick glance
    type: institutionalised
    class: adjective-noun
    parameters: {use: attributive}
    meaning: a brief look
    anti-collocations: [fast glance]
    frequency: 2
    examples: [A quick glance was enough.]

  - expression: quick shower
    type: institutionalised
    class: adjective-noun
    meaning: a wash that takes little time
    anti-collocations: [fast shower]
    examples: [I need a quick shower.]

  - expression: raise a question
    type: institutionalised
    class: verb-object
    meaning: bring up a doubt
    anti-collocations: [lift a question]
    frequency: 7
    examples: [The report raises many questions.]

  - expression: raise money
    type: institutionalised
    class: verb-object
    parameters: {number: singular, countability: mass}
    meaning: collect funds
    anti-collocations: [lift money]
    frequency: 15
    examples: [The school raised money.]

  - expression: rancid butter
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass}
    meaning: butter that has gone bad
    anti-collocations: [rotten butter]
    examples: [Rancid butter ruined the cake.]

  - expression: rapid growth
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass}
    meaning: a fast increase
    anti-collocations: [speedy growth]
    frequency: 1
    examples: [Rapid growth changed the town.]

  - expression: reach an agreement
    type: institutionalised
    class: verb-object
    meaning: come to agree
    anti-collocations: [touch an agreement]
    frequency: 10
    examples: [The two sides reached an agreement.]

  - expression: read and write
    type: institutionalised
    class: binomial
    meaning: be literate
    anti-collocations: [write and read]
    frequency: 1
    examples: [The children can read and write.]

  - expression: red wine
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either, use: attributive}
    meaning: wine of a dark colour
    anti-collocations: [purple wine]
    examples: [Red wine stains carpets.]

  - expression: research and development
    type: institutionalised
    class: binomial
    meaning: work toward new products
    anti-collocations: [development and research]
    frequency: 6
    examples: [The firm funds research and development.]

  - expression: rich and famous
    type: institutionalised
    class: binomial
    meaning: wealthy and well known
    anti-collocations: [famous and rich]
    frequency: 3
    examples: [Her cousins are rich and famous.]

  - expression: room temperature
    type: institutionalised
    class: compound-noun
    parameters: {countability: mass}
    meaning: the usual warmth indoors
    anti-collocations: [chamber temperature]
    frequency: 3
    examples: [The wine reached room temperature.]

  - expression: rotten egg
    type: institutionalised
    class: adjective-noun
    meaning: an egg that has gone bad
    anti-collocations: [rancid egg]
    examples: [I found a rotten egg.]

  - expression: run a business
    type: institutionalised
    class: verb-object
    meaning: manage a firm
    anti-collocations: [drive a business]
    frequency: 6
    examples: [They run a small business.]

  - expression: safe and sound
    type: institutionalised
    class: binomial
    components: safe[A] and sound[A]
    meaning: unharmed
    anti-collocations: [sound and safe]
    examples: [The children are safe and sound.]

  - expression: salt and pepper
    type: institutionalised
    class: binomial
    meaning: the two usual seasonings
    anti-collocations: [pepper and salt]
    examples: [The soup needs salt and pepper.]

  - expression: seat belt
    type: institutionalised
    class: compound-noun
    meaning: a strap that holds a passenger
    anti-collocations: [chair belt]
    frequency: 1
    examples: [Fasten your seat belt.]

  - expression: serious illness
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: a dangerous disease
    anti-collocations: [heavy illness]
    frequency: 3
    examples: [He survived a serious illness.]

  - expression: serious injury
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: bad bodily harm
    anti-collocations: [earnest injury]
    frequency: 3
    examples: [The rider escaped serious injury.]

  - expression: sharp increase
    type: institutionalised
    class: adjective-noun
    meaning: a sudden large rise
    anti-collocations: [pointed increase]
    examples: [We noticed a sharp increase.]

  - expression: sharp pain
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: a sudden piercing hurt
    anti-collocations: [pointed pain]
    examples: [She felt a sharp pain.]

  - expression: short and sweet
    type: institutionalised
    class: binomial
    components: short[A] and sweet[A]
    meaning: pleasantly brief
    anti-collocations: [sweet and short]
    frequency: 6
    examples: [The speech was short and sweet.]

  - expression: solve a problem
    type: institutionalised
    class: verb-object
    meaning: find an answer to a difficulty
    anti-collocations: [untie a problem]
    frequency: 30
    examples: [We solved the problem.]

  - expression: sour milk
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass}
    meaning: milk that has gone bad
    anti-collocations: [rotten milk]
    examples: [The sour milk spoiled my tea.]

  - expression: speed limit
    type: institutionalised
    class: compound-noun
    meaning: the highest speed allowed
    anti-collocations: [speed boundary]
    frequency: 1
    examples: [He ignored the speed limit.]

  - expression: stale bread
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass}
    meaning: bread that has gone dry
    anti-collocations: [rancid bread]
    examples: [The ducks eat stale bread.]

  - expression: strong accent
    type: institutionalised
    class: adjective-noun
    meaning: a very noticeable way of pronouncing
    anti-collocations: [powerful accent]
    examples: [The driver had a strong accent.]

  - expression: strong coffee
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: coffee with a lot of flavour
    anti-collocations: [powerful coffee]
    examples: [I need strong coffee.]

  - expression: strong evidence
    type: institutionalised
    class: adjective-noun
    parameters: {countability: mass}
    meaning: facts that are hard to dispute
    anti-collocations: [sturdy evidence]
    frequency: 1
    examples: [The police have strong evidence.]

  - expression: strong tea
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: tea with a lot of flavour
    anti-collocations: [powerful tea]
    examples: [My aunt drinks strong tea.]

  - expression: strong wind
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: wind that blows with force
    anti-collocations: [hard wind]
    frequency: 1
    examples: [Strong winds damaged the roof.]

  - expression: supply and demand
    type: institutionalised
    class: binomial
    meaning: what is offered and what is wanted
    anti-collocations: [demand and supply]
    frequency: 3
    examples: [Prices reflect supply and demand.]

  - expression: sweet and sour
    type: institutionalised
    class: binomial
    meaning: tasting of sugar and vinegar
    anti-collocations: [sour and sweet]
    examples: [The sauce is sweet and sour.]

  - expression: tap water
    type: institutionalised
    class: compound-noun
    parameters: {countability: mass}
    meaning: water from the mains
    anti-collocations: [pipe water]
    frequency: 3
    examples: [We drink tap water.]

  - expression: telephone booth/box
    type: institutionalised
    class: compound-noun
    meaning: a shelter with a public telephone
    anti-collocations: [telephone cabinet, telephone closet]
    frequency: 1
    examples: [He waited in a telephone booth.]

  - expression: tell a lie
    type: institutionalised
    class: verb-object
    meaning: say what one knows is false
    anti-collocations: [say a lie]
    frequency: 5
    examples: [The boy told a lie.]

  - expression: tell a story
    type: institutionalised
    class: verb-object
    meaning: narrate
    anti-collocations: [say a story]
    frequency: 19
    examples: [My grandmother told a story.]

  - expression: terms and conditions
    type: institutionalised
    class: binomial
    meaning: the rules of a contract
    anti-collocations: [conditions and terms]
    frequency: 3
    examples: [Read the terms and conditions.]

  - expression: thick fog
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: fog that is hard to see through
    anti-collocations: [fat fog]
    frequency: 16
    examples: [Thick fog covered the valley.]

  - expression: thunder and lightning
    type: institutionalised
    class: binomial
    meaning: the noise and flashes of a storm
    anti-collocations: [lightning and thunder]
    examples: [The dog fears thunder and lightning.]

  - expression: traffic jam
    type: institutionalised
    class: compound-noun
    meaning: a line of vehicles that cannot move
    anti-collocations: [vehicle jam]
    frequency: 4
    examples: [A traffic jam blocked the bridge.]

  - expression: traffic light
    type: institutionalised
    class: compound-noun
    meaning: a signal that controls vehicles at a junction
    anti-collocations: [traffic director, intersection regulator]
    frequency: 6
    examples: [The traffic lights changed.]

  - expression: train station
    type: institutionalised
    class: compound-noun
    meaning: a place where trains stop
    anti-collocations: [train port]
    frequency: 9
    examples: [We walked to the train station.]

  - expression: vast majority
    type: institutionalised
    class: adjective-noun
    parameters: {use: attributive}
    meaning: nearly all
    anti-collocations: [enormous majority]
    frequency: 16
    examples: [The vast majority agreed.]

  - expression: warm welcome
    type: institutionalised
    class: adjective-noun
    meaning: a friendly reception
    anti-collocations: [hot welcome]
    examples: [We received a warm welcome.]

  - expression: weak tea
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either}
    meaning: tea with little flavour
    anti-collocations: [feeble tea]
    frequency: 1
    examples: [He prefers weak tea.]

  - expression: weather forecast
    type: institutionalised
    class: compound-noun
    meaning: a statement of the weather to come
    anti-collocations: [weather prophecy]
    frequency: 3
    examples: [The weather forecast was wrong.]

  - expression: white wine
    type: institutionalised
    class: adjective-noun
    parameters: {countability: either, use: attributive}
    meaning: wine of a pale colour
    anti-collocations: [yellow wine]
    frequency: 3
    examples: [She ordered white wine.]

  - expression: wide range
    type: institutionalised
    class: adjective-noun
    meaning: many different kinds
    anti-collocations: [thick range]
    frequency: 14
    examples: [The shop sells a wide range.]
