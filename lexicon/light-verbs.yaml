# Nouns that carry the meaning and select their verb.
format: 1
entries:
  - expression: cut/strike a deal
    type: syntactically-flexible
    class: light-verb
    meaning: reach an agreement
    examples: [The two sides struck a deal.]

  - expression: do a job
    type: syntactically-flexible
    class: light-verb
    meaning: perform a task
    examples: [The painters did a good job.]

  - expression: do an exercise
    type: syntactically-flexible
    class: light-verb
    meaning: train the body or a skill
    examples: [She does her exercises daily.]

  - expression: do an experiment
    type: syntactically-flexible
    class: light-verb
    meaning: test something scientifically
    examples: [The class did an experiment.]

  - expression: do business
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: trade
    examples: [They do business in China.]

  - expression: do damage
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: harm something
    examples: [The storm did serious damage.]

  - expression: do harm
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: hurt someone or something
    examples: [One biscuit will do no harm.]

  - expression: do homework
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: study at home for school
    examples: [The boys did their homework.]

  - expression: do research
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: study a subject closely
    examples: [She does research at the university.]

  - expression: do the dishes
    type: syntactically-flexible
    class: light-verb
    parameters: {number: plural, determiner: fixed}
    meaning: wash plates and pans
    examples: ["Who did the dishes?"]

  - expression: do the laundry
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: wash clothes
    examples: [I did the laundry.]

  - expression: do work
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: work
    examples: [She does excellent work.]

  - expression: give a description
    type: syntactically-flexible
    class: light-verb
    meaning: describe something
    examples: [The witness gave a clear description.]

  - expression: give a lecture
    type: syntactically-flexible
    class: light-verb
    meaning: lecture
    examples: [The professor gave a lecture.]

  - expression: give a performance
    type: syntactically-flexible
    class: light-verb
    meaning: perform
    examples: [The choir gave a fine performance.]

  - expression: give a presentation
    type: syntactically-flexible
    class: light-verb
    meaning: present a topic to a group
    examples: [I gave a short presentation.]

  - expression: give a sigh
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: sigh
    examples: [He gave a deep sigh.]

  - expression: give a smile
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: smile
    examples: [She gave a shy smile.]

  - expression: give a speech
    type: syntactically-flexible
    class: light-verb
    meaning: speak formally to an audience
    examples: [The mayor gave a speech.]

  - expression: give a talk
    type: syntactically-flexible
    class: light-verb
    meaning: speak to an audience
    examples: [The author gave a talk.]

  - expression: give a warning
    type: syntactically-flexible
    class: light-verb
    meaning: warn
    examples: [The referee gave a warning.]

  - expression: give advice
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: advise
    examples: [My aunt gives good advice.]

  - expression: give an answer
    type: syntactically-flexible
    class: light-verb
    meaning: answer
    examples: [He gave the wrong answer.]

  - expression: give an example
    type: syntactically-flexible
    class: light-verb
    meaning: illustrate a point
    examples: ["Can you give an example?"]

  - expression: give an explanation
    type: syntactically-flexible
    class: light-verb
    meaning: explain
    examples: [She gave no explanation.]

  - expression: give an instruction
    type: syntactically-flexible
    class: light-verb
    meaning: tell someone what to do
    examples: [The pilot gave clear instructions.]

  - expression: give an interview
    type: syntactically-flexible
    class: light-verb
    meaning: answer a reporter's questions
    examples: [The actor rarely gives interviews.]

  - expression: give an opinion
    type: syntactically-flexible
    class: light-verb
    meaning: say what one thinks
    examples: [The doctor gave her opinion.]

  - expression: give an order
    type: syntactically-flexible
    class: light-verb
    meaning: command
    examples: ["Who gave the order?"]

  - expression: give evidence
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: testify
    examples: [Three doctors gave evidence.]

  - expression: give permission
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: allow something
    examples: [Her parents gave permission.]

  - expression: give/do a demo
    type: syntactically-flexible
    class: light-verb
    meaning: demonstrate something
    examples: [The engineer gave a short demo.]

  - expression: have a chat
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: talk informally
    examples: [We had a nice chat.]

  - expression: have a conversation
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: talk together
    examples: [They had a long conversation.]

  - expression: have a discussion
    type: syntactically-flexible
    class: light-verb
    meaning: discuss something
    examples: [We had a useful discussion.]

  - expression: have a doubt
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: be unsure
    examples: [I have some doubts.]

  - expression: have a dream
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: dream
    examples: [She had a strange dream.]

  - expression: have a drink
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: drink something
    examples: [We had a drink.]

  - expression: have a fight
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: fight or quarrel
    examples: [The boys had a fight.]

  - expression: have a laugh
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: be amused together
    examples: [We had a good laugh.]

  - expression: have a problem
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: meet a difficulty
    examples: [We have a serious problem.]

  - expression: have a swim
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: swim
    examples: [We had a quick swim.]

  - expression: have an accident
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: be involved in a mishap
    examples: [My brother had an accident.]

  - expression: have an argument
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: quarrel
    examples: [We had a silly argument.]

  - expression: have an effect
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: affect something
    examples: [The drug had no effect.]

  - expression: have an experience
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: undergo something
    examples: [I had a bad experience.]

  - expression: have an impact
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: affect something strongly
    examples: [The law had a huge impact.]

  - expression: have fun
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass, passive: no}
    meaning: enjoy oneself
    examples: [The children had fun.]

  - expression: have surgery
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass, passive: no}
    meaning: be operated on
    examples: [She had surgery in May.]

  - expression: hold a meeting
    type: syntactically-flexible
    class: light-verb
    meaning: meet formally
    examples: [The club held a meeting.]

  - expression: keep a promise
    type: syntactically-flexible
    class: light-verb
    meaning: do as one said
    examples: [He kept his promise.]

  - expression: keep a secret
    type: syntactically-flexible
    class: light-verb
    meaning: not tell what one knows
    examples: ["Can you keep a secret?"]

  - expression: make a call
    type: syntactically-flexible
    class: light-verb
    meaning: telephone someone
    examples: [I must make a call.]

  - expression: make a change
    type: syntactically-flexible
    class: light-verb
    meaning: alter something
    examples: [The editor made some changes.]

  - expression: make a choice
    type: syntactically-flexible
    class: light-verb
    meaning: choose
    examples: [You made a good choice.]

  - expression: make a claim
    type: syntactically-flexible
    class: light-verb
    meaning: assert or demand something
    examples: [The advert makes bold claims.]

  - expression: make a comment
    type: syntactically-flexible
    class: light-verb
    meaning: say what one thinks
    examples: [He made a rude comment.]

  - expression: make a comparison
    type: syntactically-flexible
    class: light-verb
    meaning: compare things
    examples: [The author makes an unfair comparison.]

  - expression: make a complaint
    type: syntactically-flexible
    class: light-verb
    meaning: complain
    examples: [Two guests made complaints.]

  - expression: make a contribution
    type: syntactically-flexible
    class: light-verb
    meaning: contribute
    examples: [She made a large contribution.]

  - expression: make a decision
    type: syntactically-flexible
    class: light-verb
    meaning: decide
    examples: [The decision was made yesterday.]

  - expression: make a difference
    type: syntactically-flexible
    class: light-verb
    meaning: have an effect
    examples: [Your help made a difference.]

  - expression: make a discovery
    type: syntactically-flexible
    class: light-verb
    meaning: discover something
    examples: [The divers made a strange discovery.]

  - expression: make a fuss
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular}
    meaning: complain or worry too much
    examples: [Do not make a fuss.]

  - expression: make a joke
    type: syntactically-flexible
    class: light-verb
    meaning: say something funny
    examples: [The judge made a joke.]

  - expression: make a living
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, passive: no}
    meaning: earn enough to live on
    examples: [She makes a good living.]

  - expression: make a mess
    type: syntactically-flexible
    class: light-verb
    meaning: leave things dirty or confused
    examples: [The puppy made a mess.]

  - expression: make a mistake
    type: syntactically-flexible
    class: light-verb
    meaning: err
    examples: [Everyone makes mistakes.]

  - expression: make a noise
    type: syntactically-flexible
    class: light-verb
    parameters: {countability: either}
    meaning: produce sound
    examples: [The engine is making a strange noise.]

  - expression: make a payment
    type: syntactically-flexible
    class: light-verb
    meaning: pay
    examples: [He made the final payment.]

  - expression: make a plan
    type: syntactically-flexible
    class: light-verb
    meaning: decide what to do
    examples: [They are making plans.]

  - expression: make a point
    type: syntactically-flexible
    class: light-verb
    meaning: state an argument
    examples: [You made a good point.]

  - expression: make a prediction
    type: syntactically-flexible
    class: light-verb
    meaning: predict
    examples: [Nobody dared to make a prediction.]

  - expression: make a profit
    type: syntactically-flexible
    class: light-verb
    meaning: gain money in business
    examples: [The shop made a small profit.]

  - expression: make a promise
    type: syntactically-flexible
    class: light-verb
    meaning: promise
    examples: [She made a promise.]

  - expression: make a proposal
    type: syntactically-flexible
    class: light-verb
    meaning: propose something
    examples: [The committee made three proposals.]

  - expression: make a purchase
    type: syntactically-flexible
    class: light-verb
    meaning: buy something
    examples: [He made a large purchase.]

  - expression: make a recommendation
    type: syntactically-flexible
    class: light-verb
    meaning: recommend something
    examples: [The report makes ten recommendations.]

  - expression: make a remark
    type: syntactically-flexible
    class: light-verb
    meaning: say something briefly
    examples: [She made a kind remark.]

  - expression: make a repair
    type: syntactically-flexible
    class: light-verb
    meaning: mend something
    examples: [The plumber made the repairs.]

  - expression: make a request
    type: syntactically-flexible
    class: light-verb
    meaning: ask for something
    examples: [He made an odd request.]

  - expression: make a reservation
    type: syntactically-flexible
    class: light-verb
    meaning: book a table, seat or room
    examples: [I made a reservation.]

  - expression: make a sacrifice
    type: syntactically-flexible
    class: light-verb
    meaning: give up something valued
    examples: [Her parents made many sacrifices.]

  - expression: make a statement
    type: syntactically-flexible
    class: light-verb
    meaning: state something formally
    examples: [The police made a statement.]

  - expression: make a suggestion
    type: syntactically-flexible
    class: light-verb
    meaning: suggest something
    examples: ["Can I make a suggestion?"]

  - expression: make a wish
    type: syntactically-flexible
    class: light-verb
    meaning: wish for something
    examples: [The girl made a wish.]

  - expression: make an announcement
    type: syntactically-flexible
    class: light-verb
    meaning: announce something
    examples: [The captain made an announcement.]

  - expression: make an apology
    type: syntactically-flexible
    class: light-verb
    meaning: apologise
    examples: [The paper made a public apology.]

  - expression: make an appointment
    type: syntactically-flexible
    class: light-verb
    meaning: arrange a time to meet
    examples: [I made an appointment for Monday.]

  - expression: make an arrangement
    type: syntactically-flexible
    class: light-verb
    meaning: arrange something
    examples: [We made the arrangements yesterday.]

  - expression: make an assumption
    type: syntactically-flexible
    class: light-verb
    meaning: assume something
    examples: [You are making a big assumption.]

  - expression: make an attempt
    type: syntactically-flexible
    class: light-verb
    meaning: try
    examples: [She made a second attempt.]

  - expression: make an effort
    type: syntactically-flexible
    class: light-verb
    meaning: try hard
    examples: [He made a real effort.]

  - expression: make an error
    type: syntactically-flexible
    class: light-verb
    meaning: err
    examples: [The bank made an error.]

  - expression: make an exception
    type: syntactically-flexible
    class: light-verb
    meaning: treat one case differently
    examples: [We cannot make an exception.]

  - expression: make an excuse
    type: syntactically-flexible
    class: light-verb
    meaning: give a reason to avoid blame
    examples: [He always makes excuses.]

  - expression: make an impression
    type: syntactically-flexible
    class: light-verb
    meaning: affect what people think of one
    examples: [He made a good impression.]

  - expression: make an improvement
    type: syntactically-flexible
    class: light-verb
    meaning: improve something
    examples: [The owners made many improvements.]

  - expression: make an investment
    type: syntactically-flexible
    class: light-verb
    meaning: invest
    examples: [They made a wise investment.]

  - expression: make an offer
    type: syntactically-flexible
    class: light-verb
    meaning: offer a price or terms
    examples: [We made an offer.]

  - expression: make contact
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: get in touch
    examples: [The pilot made contact.]

  - expression: make progress
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: advance
    examples: [The students are making good progress.]

  - expression: make/take a guess
    type: syntactically-flexible
    class: light-verb
    meaning: guess
    examples: [She made a lucky guess.]

  - expression: make/take a trip
    type: syntactically-flexible
    class: light-verb
    meaning: travel somewhere and back
    examples: [We took a short trip.]

  - expression: pay a compliment
    type: syntactically-flexible
    class: light-verb
    meaning: praise someone
    examples: [He rarely pays compliments.]

  - expression: pay attention
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: attend
    examples: [The class paid close attention.]

  - expression: place an order
    type: syntactically-flexible
    class: light-verb
    meaning: order goods
    examples: [We placed a large order.]

  - expression: play a role/part
    type: syntactically-flexible
    class: light-verb
    meaning: be involved
    examples: [Luck played a big role.]

  - expression: set an example
    type: syntactically-flexible
    class: light-verb
    meaning: behave as others should
    examples: [Parents must set a good example.]

  - expression: take a break
    type: syntactically-flexible
    class: light-verb
    meaning: stop work for a while
    examples: [The workers took a break.]

  - expression: take a breath
    type: syntactically-flexible
    class: light-verb
    meaning: breathe in
    examples: [Take a deep breath.]

  - expression: take a chance
    type: syntactically-flexible
    class: light-verb
    meaning: risk something
    examples: [We took a chance.]

  - expression: take a note
    type: syntactically-flexible
    class: light-verb
    meaning: write something to remember it
    examples: [The students took notes.]

  - expression: take a photograph/photo/picture
    type: syntactically-flexible
    class: light-verb
    meaning: photograph something
    examples: ["Who took this picture?"]

  - expression: take a precaution
    type: syntactically-flexible
    class: light-verb
    meaning: guard against a danger
    examples: [We took every precaution.]

  - expression: take a risk
    type: syntactically-flexible
    class: light-verb
    meaning: do something that may end badly
    examples: [Young drivers take risks.]

  - expression: take a seat
    type: syntactically-flexible
    class: light-verb
    meaning: sit down
    examples: [Please take a seat.]

  - expression: take a sip
    type: syntactically-flexible
    class: light-verb
    meaning: drink a little
    examples: [She took a sip.]

  - expression: take a stand
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular}
    meaning: declare a firm position
    examples: [The church took a stand.]

  - expression: take a step
    type: syntactically-flexible
    class: light-verb
    meaning: move a foot, or act toward a goal
    examples: [The baby took two steps.]

  - expression: take a test/exam
    type: syntactically-flexible
    class: light-verb
    meaning: be examined
    examples: [He took the test twice.]

  - expression: take a vote
    type: syntactically-flexible
    class: light-verb
    meaning: decide by voting
    examples: [The members took a vote.]

  - expression: take a walk
    type: syntactically-flexible
    class: light-verb
    meaning: walk for pleasure
    examples: [We took a long walk.]

  - expression: take action
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: act
    examples: [The council took swift action.]

  - expression: take an approach
    type: syntactically-flexible
    class: light-verb
    meaning: deal with a matter in some way
    examples: [We took a different approach.]

  - expression: take an oath
    type: syntactically-flexible
    class: light-verb
    meaning: swear formally
    examples: [The witness took an oath.]

  - expression: take control
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: start to direct
    examples: [The army took control.]

  - expression: take offence/offense
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: feel insulted
    examples: [She took offence.]

  - expression: take responsibility
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: accept a duty or blame
    examples: [The director took full responsibility.]

  - expression: take revenge
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular, countability: mass}
    meaning: hurt someone in return
    examples: [The prince took revenge.]

  - expression: take/have a bath
    type: syntactically-flexible
    class: light-verb
    meaning: wash in a tub
    examples: [She took a hot bath.]

  - expression: take/have a bite
    type: syntactically-flexible
    class: light-verb
    meaning: bite off a piece
    examples: [He took a big bite.]

  - expression: take/have a look
    type: syntactically-flexible
    class: light-verb
    parameters: {number: singular}
    meaning: look
    examples: [Take a closer look.]

  - expression: take/have a nap
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: sleep briefly by day
    examples: [The baby took a nap.]

  - expression: take/have a rest
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: rest
    examples: [You should take a rest.]

  - expression: take/have a shower
    type: syntactically-flexible
    class: light-verb
    parameters: {passive: no}
    meaning: wash under running water
    examples: [I took a quick shower.]

  - expression: throw a party
    type: syntactically-flexible
    class: light-verb
    meaning: host a celebration
    examples: [My sister threw a party.]
