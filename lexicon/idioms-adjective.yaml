# Verbal idioms with a fixed adjective.
format: 1
entries:
  - expression: bleed someone dry
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: take all the money of
    examples: [The lawyers bled us dry.]

  - expression: blow hot and cold
    type: semi-fixed
    class: verb-adjective
    meaning: keep changing one's attitude
    examples: [The investors blow hot and cold.]

  - expression: box clever
    type: semi-fixed
    class: verb-adjective
    meaning: act shrewdly
    examples: [The smaller party must box clever.]

  - expression: break even
    type: semi-fixed
    class: verb-adjective
    meaning: make neither profit nor loss
    examples: [The shop finally broke even.]

  - expression: catch someone napping
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: find unprepared
    examples: [The attack caught us napping.]

  - expression: catch someone red-handed
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: find in the act of wrongdoing
    examples: [The police caught him red-handed.]

  - expression: come clean
    type: semi-fixed
    class: verb-adjective
    meaning: confess
    examples: [The thief finally came clean.]

  - expression: come true
    type: semi-fixed
    class: verb-adjective
    meaning: really happen as hoped
    examples: [Her dream came true.]

  - expression: come unstuck
    type: semi-fixed
    class: verb-adjective
    meaning: go wrong
    examples: [Their clever plan came unstuck.]

  - expression: cry foul
    type: semi-fixed
    class: verb-adjective
    meaning: protest at unfairness
    examples: [The losers cried foul.]

  - expression: cut it fine/close
    type: semi-fixed
    class: verb-adjective
    meaning: leave barely enough time
    examples: [You are cutting it fine.]

  - expression: cut loose
    type: semi-fixed
    class: verb-adjective
    meaning: free oneself from restraint
    examples: [After the exams we cut loose.]

  - expression: cut something short
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: end early
    examples: [They cut the meeting short.]

  - expression: do someone proud
    type: semi-fixed
    class: verb-adjective
    parameters: {order: split}
    meaning: treat very well or bring credit to
    examples: [The team did us proud.]

  - expression: drive someone crazy/mad
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: annoy greatly
    examples: [That noise drives me crazy.]

  - expression: eat someone alive
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: overwhelm or criticise fiercely
    examples: [The press will eat him alive.]

  - expression: fall asleep
    type: semi-fixed
    class: verb-adjective
    meaning: begin to sleep
    examples: [The driver fell asleep.]

  - expression: fall flat
    type: semi-fixed
    class: verb-adjective
    meaning: fail to amuse or impress
    examples: [His joke fell flat.]

  - expression: fall foul of something
    type: semi-fixed
    class: verb-adjective
    meaning: get into trouble with
    examples: [The club fell foul of the law.]

  - expression: fall ill
    type: semi-fixed
    class: verb-adjective
    meaning: become ill
    examples: [The queen fell ill.]

  - expression: fall short
    type: semi-fixed
    class: verb-adjective
    meaning: fail to reach a standard
    examples: [Our efforts fell short.]

  - expression: fight shy of something
    type: semi-fixed
    class: verb-adjective
    meaning: try to avoid
    examples: [Banks fight shy of such risks.]

  - expression: get even with someone
    type: semi-fixed
    class: verb-adjective
    meaning: take revenge on
    examples: [She got even with her rival.]

  - expression: get lost
    type: semi-fixed
    class: verb-adjective
    meaning: go away
    examples: [I told him to get lost.]

  - expression: get one's feet wet
    type: semi-fixed
    class: verb-adjective
    meaning: gain first experience
    examples: [The trainees are getting their feet wet.]

  - expression: get one's fingers burned/burnt
    type: semi-fixed
    class: verb-adjective
    meaning: suffer from a rash venture
    examples: [Many investors got their fingers burnt.]

  - expression: get one's hands dirty
    type: semi-fixed
    class: verb-adjective
    meaning: do the hard or shameful work oneself
    examples: [The manager never gets his hands dirty.]

  - expression: get rid of something
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: remove or discard
    examples: [We got rid of the old sofa.]

  - expression: get something straight
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, passive: no, order: split}
    meaning: understand correctly
    examples: [Get the facts straight.]

  - expression: get stuck into something
    type: semi-fixed
    class: verb-adjective
    meaning: start on with energy
    examples: [We got stuck into the work.]

  - expression: go ballistic
    type: semi-fixed
    class: verb-adjective
    meaning: become furious
    examples: [The coach went ballistic.]

  - expression: go bananas/nuts
    type: semi-fixed
    class: verb-adjective
    meaning: become wildly excited or angry
    examples: [The crowd went bananas.]

  - expression: go broke/bust
    type: semi-fixed
    class: verb-adjective
    meaning: run out of money
    examples: [The airline went bust.]

  - expression: go Dutch
    type: semi-fixed
    class: verb-adjective
    meaning: each pay one's own share
    examples: [We always go Dutch.]

  - expression: go easy on someone
    type: semi-fixed
    class: verb-adjective
    meaning: treat gently
    examples: [The judge went easy on him.]

  - expression: go it alone
    type: semi-fixed
    class: verb-adjective
    meaning: act without help
    examples: [She decided to go it alone.]

  - expression: go missing
    type: semi-fixed
    class: verb-adjective
    meaning: disappear
    examples: [Two paintings went missing.]

  - expression: go native
    type: semi-fixed
    class: verb-adjective
    meaning: adopt local ways abroad
    examples: [The ambassador went native.]

  - expression: go public
    type: semi-fixed
    class: verb-adjective
    meaning: make something known, or sell shares
    examples: [The company went public in May.]

  - expression: go spare
    type: semi-fixed
    class: verb-adjective
    meaning: become very angry or worried
    examples: [My mother will go spare.]

  - expression: go straight
    type: semi-fixed
    class: verb-adjective
    meaning: give up crime
    examples: [The burglar promised to go straight.]

  - expression: go viral
    type: semi-fixed
    class: verb-adjective
    meaning: spread fast on the internet
    examples: [The video went viral.]

  - expression: go wrong
    type: semi-fixed
    class: verb-adjective
    meaning: fail or turn out badly
    examples: [Something went wrong.]

  - expression: hang tough
    type: semi-fixed
    class: verb-adjective
    meaning: stay firm
    examples: [The union is hanging tough.]

  - expression: have a screw loose
    type: semi-fixed
    class: verb-adjective
    meaning: be slightly mad
    examples: [That man has a screw loose.]

  - expression: have it easy/easier
    type: semi-fixed
    class: verb-adjective
    meaning: live without difficulties
    examples: [Students today have it easy.]

  - expression: have one's hands full
    type: semi-fixed
    class: verb-adjective
    meaning: be very busy
    examples: [The nurses have their hands full.]

  - expression: hold someone responsible/accountable
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none}
    meaning: blame
    examples: [They held the driver responsible.]

  - expression: hold true
    type: semi-fixed
    class: verb-adjective
    meaning: remain valid
    examples: [The old rule still holds true.]

  - expression: keep mum
    type: semi-fixed
    class: verb-adjective
    meaning: say nothing
    examples: [The staff kept mum.]

  - expression: keep one's eyes peeled/open
    type: semi-fixed
    class: verb-adjective
    meaning: watch carefully
    examples: [Keep your eyes peeled.]

  - expression: keep one's fingers crossed
    type: semi-fixed
    class: verb-adjective
    meaning: hope for good luck
    examples: [We are keeping our fingers crossed.]

  - expression: keep one's mouth shut
    type: semi-fixed
    class: verb-adjective
    parameters: {number: either}
    meaning: say nothing
    examples: [He kept his mouth shut.]

  - expression: keep one's nose clean
    type: semi-fixed
    class: verb-adjective
    parameters: {number: either}
    meaning: stay out of trouble
    examples: [He kept his nose clean.]

  - expression: keep one's options open
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: avoid deciding yet
    examples: [She is keeping her options open.]

  - expression: keep one's powder dry
    type: semi-fixed
    class: verb-adjective
    meaning: stay ready while waiting
    examples: [The investors are keeping their powder dry.]

  - expression: keep someone posted
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: give the latest news to
    examples: [Please keep me posted.]

  - expression: keep/start/get/set the ball rolling
    type: semi-fixed
    class: verb-adjective
    meaning: begin or sustain an activity
    examples: [Her question kept the ball rolling.]

  - expression: lay something bare
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: expose
    examples: [The report laid the problems bare.]

  - expression: leave no stone unturned
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: try every possibility
    examples: [The police left no stone unturned.]

  - expression: leave someone alone
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: not disturb
    examples: [Please leave me alone.]

  - expression: leave someone cold
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: fail to interest or move
    examples: [Opera leaves me cold.]

  - expression: leave someone high and dry
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: leave helpless
    examples: [The airline left us high and dry.]

  - expression: lie low
    type: semi-fixed
    class: verb-adjective
    meaning: stay hidden
    examples: [The robbers are lying low.]

  - expression: loom large
    type: semi-fixed
    class: verb-adjective
    meaning: seem important and worrying
    examples: [The exam loomed large.]

  - expression: make good
    type: semi-fixed
    class: verb-adjective
    meaning: become successful
    examples: [The farmer's son made good.]

  - expression: make it snappy
    type: semi-fixed
    class: verb-adjective
    meaning: hurry
    examples: [Make it snappy!]

  - expression: make light of something
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: treat as unimportant
    examples: [He made light of his injury.]

  - expression: meet someone halfway
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: compromise with
    examples: [The seller met us halfway.]

  - expression: paint the town red
    type: semi-fixed
    class: verb-adjective
    meaning: go out and celebrate wildly
    examples: [The sailors painted the town red.]

  - expression: play dumb
    type: semi-fixed
    class: verb-adjective
    meaning: pretend not to know
    examples: [The boy played dumb.]

  - expression: play fast and loose with something
    type: semi-fixed
    class: verb-adjective
    meaning: treat irresponsibly
    examples: [He plays fast and loose with the facts.]

  - expression: play it cool
    type: semi-fixed
    class: verb-adjective
    meaning: act as if unconcerned
    examples: [She played it cool.]

  - expression: play it safe
    type: semi-fixed
    class: verb-adjective
    meaning: avoid risks
    examples: [We played it safe.]

  - expression: put a foot wrong
    type: semi-fixed
    class: verb-adjective
    meaning: make any mistake
    examples: [The dancer never put a foot wrong.]

  - expression: put paid to something
    type: semi-fixed
    class: verb-adjective
    meaning: put an end to
    examples: [The injury put paid to his career.]

  - expression: ride high
    type: semi-fixed
    class: verb-adjective
    meaning: enjoy success
    examples: [The band is riding high.]

  - expression: ride roughshod over something
    type: syntactically-flexible
    class: verb-adjective
    components: ride roughshod[A] over[P] something
    parameters: {modifier: none, extraction: no}
    meaning: disregard harshly
    examples: [They rode roughshod over our rights.]

  - expression: ring hollow
    type: semi-fixed
    class: verb-adjective
    meaning: sound insincere
    examples: [Their promises ring hollow.]

  - expression: ring true
    type: semi-fixed
    class: verb-adjective
    meaning: sound believable
    examples: [His story rings true.]

  - expression: run amok
    type: semi-fixed
    class: verb-adjective
    meaning: behave wildly
    examples: [The children ran amok.]

  - expression: run deep
    type: semi-fixed
    class: verb-adjective
    meaning: be strongly felt
    examples: [Their distrust runs deep.]

  - expression: run dry
    type: semi-fixed
    class: verb-adjective
    meaning: be used up
    examples: [Our funds ran dry.]

  - expression: run riot
    type: semi-fixed
    class: verb-adjective
    meaning: go out of control
    examples: [The fans ran riot.]

  - expression: run short of something
    type: semi-fixed
    class: verb-adjective
    meaning: have too little of
    examples: [We ran short of milk.]

  - expression: run someone ragged
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: exhaust
    examples: [The twins run me ragged.]

  - expression: sail close to the wind
    type: semi-fixed
    class: verb-adjective
    meaning: come near to breaking the rules
    examples: [That trader sails close to the wind.]

  - expression: send someone packing
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no, order: split}
    meaning: dismiss abruptly
    examples: [She sent the salesman packing.]

  - expression: serve someone right
    type: semi-fixed
    class: verb-adjective
    parameters: {order: split}
    meaning: be a deserved misfortune for
    examples: [The fine served him right.]

  - expression: set someone free
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: release
    examples: [They set the prisoners free.]

  - expression: set the record straight
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: correct a false account
    examples: [She wrote to set the record straight.]

  - expression: sit pretty
    type: semi-fixed
    class: verb-adjective
    meaning: be in a comfortable position
    examples: [The early buyers are sitting pretty.]

  - expression: sit tight
    type: semi-fixed
    class: verb-adjective
    meaning: wait without acting
    examples: [We decided to sit tight.]

  - expression: sleep rough
    type: semi-fixed
    class: verb-adjective
    meaning: sleep outdoors for lack of a home
    examples: [Many young people sleep rough.]

  - expression: stand firm
    type: semi-fixed
    class: verb-adjective
    meaning: refuse to change position
    examples: [The judges stood firm.]

  - expression: steer clear of something
    type: semi-fixed
    class: verb-adjective
    meaning: avoid
    examples: [We steer clear of politics.]

  - expression: stop short of something
    type: semi-fixed
    class: verb-adjective
    meaning: not go as far as
    examples: [She stopped short of an apology.]

  - expression: strike it rich
    type: semi-fixed
    class: verb-adjective
    meaning: suddenly gain wealth
    examples: [A few miners struck it rich.]

  - expression: take it easy
    type: semi-fixed
    class: verb-adjective
    meaning: relax
    examples: [You should take it easy.]

  - expression: take something seriously
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none}
    meaning: treat as important
    examples: [She takes her work seriously.]

  - expression: think twice
    type: semi-fixed
    class: verb-adjective
    meaning: consider carefully first
    examples: [You should think twice.]

  - expression: walk free
    type: semi-fixed
    class: verb-adjective
    meaning: leave court unpunished
    examples: [The accused man walked free.]

  - expression: wear thin
    type: semi-fixed
    class: verb-adjective
    meaning: lose effect or run out
    examples: [My patience is wearing thin.]

  - expression: wipe the slate clean
    type: syntactically-flexible
    class: verb-adjective
    parameters: {modifier: none, extraction: no}
    meaning: forget past faults and start again
    examples: [We agreed to wipe the slate clean.]
