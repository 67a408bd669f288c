# Verbs with a particle, with and without an object.
format: 1
entries:
  - expression: act up
    type: syntactically-flexible
    class: verb-particle
    meaning: behave or work badly
    examples: [The printer is acting up.]

  - expression: add up
    type: syntactically-flexible
    class: verb-particle
    meaning: make sense, or grow to a large total
    examples: [His story does not add up.]

  - expression: ask someone out
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: invite on a date
    examples: [He finally asked her out.]

  - expression: back down
    type: syntactically-flexible
    class: verb-particle
    meaning: withdraw a claim or threat
    examples: [The government backed down.]

  - expression: back off
    type: syntactically-flexible
    class: verb-particle
    meaning: retreat or stop pressing
    examples: [The reporters finally backed off.]

  - expression: back out
    type: syntactically-flexible
    class: verb-particle
    meaning: withdraw from an agreement
    examples: [The buyer backed out.]

  - expression: back someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: support
    examples: [My colleagues backed me up.]

  - expression: bail someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: rescue from money trouble
    examples: [The state bailed out the bank.]

  - expression: beat someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: hurt by hitting repeatedly
    examples: [Two men beat him up.]

  - expression: block something out
    type: syntactically-flexible
    class: verb-particle
    meaning: keep from being seen, heard or felt
    examples: [The trees block out the light.]

  - expression: blow over
    type: syntactically-flexible
    class: verb-particle
    meaning: pass without lasting harm
    examples: [The scandal will blow over.]

  - expression: blow someone away
    type: syntactically-flexible
    class: verb-particle
    meaning: impress greatly
    examples: [Her voice blew me away.]

  - expression: blow something out
    type: syntactically-flexible
    class: verb-particle
    meaning: extinguish with breath
    examples: [She blew out the candles.]

  - expression: blow something up
    type: syntactically-flexible
    class: verb-particle
    meaning: destroy by explosion, or inflate
    examples: [The rebels blew up the bridge.]

  - expression: blow up
    type: syntactically-flexible
    class: verb-particle
    meaning: explode
    examples: [The old boiler blew up.]

  - expression: boil over
    type: syntactically-flexible
    class: verb-particle
    meaning: overflow, or burst into anger
    examples: [The milk boiled over.]

  - expression: boss someone around/about
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: keep giving orders to
    examples: [She bosses her brother around.]

  - expression: bottle something up
    type: syntactically-flexible
    class: verb-particle
    meaning: keep a feeling hidden
    examples: [He bottles up his anger.]

  - expression: bounce back
    type: syntactically-flexible
    class: verb-particle
    meaning: recover quickly
    examples: [Sales bounced back in March.]

  - expression: branch out
    type: syntactically-flexible
    class: verb-particle
    meaning: start a new line of activity
    examples: [The bakery is branching out.]

  - expression: break down
    type: syntactically-flexible
    class: verb-particle
    meaning: stop working
    examples: [Our car broke down yesterday.]

  - expression: break in
    type: syntactically-flexible
    class: verb-particle
    meaning: enter by force
    examples: [Thieves broke in last night.]

  - expression: break out
    type: syntactically-flexible
    class: verb-particle
    meaning: begin suddenly, or escape
    examples: [A fire broke out.]

  - expression: break something down
    type: syntactically-flexible
    class: verb-particle
    meaning: divide into parts, or demolish
    examples: [The police broke the door down.]

  - expression: break something off
    type: syntactically-flexible
    class: verb-particle
    meaning: end abruptly
    examples: [They broke off the talks.]

  - expression: break something up
    type: syntactically-flexible
    class: verb-particle
    meaning: stop or disperse
    examples: [A teacher broke up the fight.]

  - expression: break up
    type: syntactically-flexible
    class: verb-particle
    meaning: end a relationship
    examples: [The band broke up.]

  - expression: bring someone round/around
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: persuade or revive
    examples: [We finally brought him round.]

  - expression: bring something about
    type: syntactically-flexible
    class: verb-particle
    meaning: cause
    examples: [The war brought about many changes.]

  - expression: bring something back
    type: syntactically-flexible
    class: verb-particle
    meaning: return, or recall to mind
    examples: [That song brings back memories.]

  - expression: bring something down
    type: syntactically-flexible
    class: verb-particle
    meaning: lower or overthrow
    examples: [The scandal brought down the government.]

  - expression: bring something forward
    type: syntactically-flexible
    class: verb-particle
    meaning: move to an earlier time
    examples: [They brought the meeting forward.]

  - expression: bring something in
    type: syntactically-flexible
    class: verb-particle
    meaning: introduce or earn
    examples: [The council brought in new rules.]

  - expression: bring something on
    type: syntactically-flexible
    class: verb-particle
    meaning: cause something unwelcome
    examples: [Stress brings on her headaches.]

  - expression: bring something out
    type: syntactically-flexible
    class: verb-particle
    meaning: publish, or make noticeable
    examples: [Salt brings out the flavour.]

  - expression: bring something up
    type: syntactically-flexible
    class: verb-particle
    meaning: start to talk about
    examples: ["Who brought up the subject?"]

  - expression: brush something aside/off
    type: syntactically-flexible
    class: verb-particle
    meaning: dismiss as unimportant
    examples: [She brushed aside our objections.]

  - expression: build something up
    type: syntactically-flexible
    class: verb-particle
    meaning: increase gradually
    examples: [He built up the business.]

  - expression: burn down
    type: syntactically-flexible
    class: verb-particle
    meaning: be destroyed by fire
    examples: [The barn burned down.]

  - expression: burn out
    type: syntactically-flexible
    class: verb-particle
    meaning: become exhausted by work
    examples: [Many young doctors burn out.]

  - expression: burn something down
    type: syntactically-flexible
    class: verb-particle
    meaning: destroy by fire
    examples: [Vandals burned down the school.]

  - expression: butt in
    type: syntactically-flexible
    class: verb-particle
    meaning: interrupt
    examples: [Please do not butt in.]

  - expression: buy someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: purchase the share of
    examples: [She bought out her partner.]

  - expression: call back
    type: syntactically-flexible
    class: verb-particle
    meaning: return a telephone call
    examples: [I will call back later.]

  - expression: call someone back
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: telephone in return
    examples: [I will call you back.]

  - expression: call someone in
    type: syntactically-flexible
    class: verb-particle
    meaning: ask to come and help
    examples: [We called in an expert.]

  - expression: call someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: challenge publicly, or summon
    examples: [A reporter called him out.]

  - expression: call someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: telephone, or summon to the army
    examples: [She called me up yesterday.]

  - expression: call something off
    type: syntactically-flexible
    class: verb-particle
    meaning: cancel
    examples: [The match was called off.]

  - expression: calm down
    type: syntactically-flexible
    class: verb-particle
    meaning: become less upset
    examples: [The baby finally calmed down.]

  - expression: calm someone down
    type: syntactically-flexible
    class: verb-particle
    meaning: make less upset
    examples: [The nurse calmed him down.]

  - expression: cancel something out
    type: syntactically-flexible
    class: verb-particle
    meaning: balance and so remove
    examples: [The losses cancelled out the gains.]

  - expression: carry on
    type: syntactically-flexible
    class: verb-particle
    meaning: continue
    examples: [The band carried on.]

  - expression: carry something off
    type: syntactically-flexible
    class: verb-particle
    meaning: manage successfully
    examples: [She carried the role off.]

  - expression: carry something out
    type: syntactically-flexible
    class: verb-particle
    meaning: perform as planned
    examples: [The soldiers carried out the order.]

  - expression: catch on
    type: syntactically-flexible
    class: verb-particle
    meaning: become popular, or understand
    examples: [The fashion never caught on.]

  - expression: catch someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: expose in an error
    examples: [The last question caught me out.]

  - expression: catch up
    type: syntactically-flexible
    class: verb-particle
    meaning: reach those who are ahead
    examples: [The others soon caught up.]

  - expression: cave in
    type: syntactically-flexible
    class: verb-particle
    meaning: collapse or yield
    examples: [The roof caved in.]

  - expression: check in
    type: syntactically-flexible
    class: verb-particle
    meaning: register on arrival
    examples: [We checked in at noon.]

  - expression: check out
    type: syntactically-flexible
    class: verb-particle
    meaning: pay and leave a hotel
    examples: [The guests checked out early.]

  - expression: check something out
    type: syntactically-flexible
    class: verb-particle
    meaning: look at or investigate
    examples: [We checked out the new cafe.]

  - expression: cheer someone on
    type: syntactically-flexible
    class: verb-particle
    meaning: encourage with shouts
    examples: [The crowd cheered the runners on.]

  - expression: cheer someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: make happier
    examples: [Your card cheered me up.]

  - expression: cheer up
    type: syntactically-flexible
    class: verb-particle
    meaning: become happier
    examples: [She soon cheered up.]

  - expression: chicken out
    type: syntactically-flexible
    class: verb-particle
    meaning: withdraw from fear
    examples: [My brother chickened out.]

  - expression: chill out
    type: syntactically-flexible
    class: verb-particle
    meaning: relax
    examples: [You need to chill out.]

  - expression: chip in
    type: syntactically-flexible
    class: verb-particle
    meaning: contribute
    examples: [Everyone chipped in.]

  - expression: chop something up
    type: syntactically-flexible
    class: verb-particle
    meaning: cut into small pieces
    examples: [Chop up the onions.]

  - expression: clam up
    type: syntactically-flexible
    class: verb-particle
    meaning: refuse to speak
    examples: [The witness clammed up.]

  - expression: clean something out
    type: syntactically-flexible
    class: verb-particle
    meaning: empty and clean
    examples: [We cleaned out the garage.]

  - expression: clean something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make clean or orderly
    examples: [Volunteers cleaned up the beach.]

  - expression: clear something up
    type: syntactically-flexible
    class: verb-particle
    meaning: explain or resolve
    examples: [She cleared up the confusion.]

  - expression: clear up
    type: syntactically-flexible
    class: verb-particle
    meaning: become fine or get better
    examples: [The weather cleared up.]

  - expression: close down
    type: syntactically-flexible
    class: verb-particle
    meaning: stop operating for good
    examples: [The factory closed down.]

  - expression: close something down
    type: syntactically-flexible
    class: verb-particle
    meaning: end the operation of
    examples: [The police closed the club down.]

  - expression: come about
    type: syntactically-flexible
    class: verb-particle
    meaning: happen
    examples: ["How did this come about?"]

  - expression: come along
    type: syntactically-flexible
    class: verb-particle
    meaning: arrive, accompany or progress
    examples: [A better job came along.]

  - expression: come apart
    type: syntactically-flexible
    class: verb-particle
    meaning: separate into pieces
    examples: [The old book came apart.]

  - expression: come back
    type: syntactically-flexible
    class: verb-particle
    meaning: return
    examples: [She came back on Monday.]

  - expression: come by
    type: syntactically-flexible
    class: verb-particle
    meaning: make a short visit
    examples: [A friend came by.]

  - expression: come forward
    type: syntactically-flexible
    class: verb-particle
    meaning: offer help or information
    examples: [Two witnesses came forward.]

  - expression: come in
    type: syntactically-flexible
    class: verb-particle
    meaning: enter or arrive
    examples: [Please come in.]

  - expression: come off
    type: syntactically-flexible
    class: verb-particle
    meaning: succeed, or become detached
    examples: [The handle came off.]

  - expression: come on
    type: syntactically-flexible
    class: verb-particle
    meaning: make progress, or start
    examples: [The lights came on.]

  - expression: come out
    type: syntactically-flexible
    class: verb-particle
    meaning: appear or be published
    examples: [Her novel came out in May.]

  - expression: come over
    type: syntactically-flexible
    class: verb-particle
    meaning: visit someone's home
    examples: [My cousins came over.]

  - expression: come round/around
    type: syntactically-flexible
    class: verb-particle
    meaning: regain consciousness or be persuaded
    examples: [The patient came round.]

  - expression: come through
    type: syntactically-flexible
    class: verb-particle
    meaning: do what was needed
    examples: [Our friends came through.]

  - expression: come up
    type: syntactically-flexible
    class: verb-particle
    meaning: arise or be mentioned
    examples: [A problem came up.]

  - expression: cook something up
    type: syntactically-flexible
    class: verb-particle
    meaning: invent dishonestly
    examples: [They cooked up an excuse.]

  - expression: cool down
    type: syntactically-flexible
    class: verb-particle
    meaning: become less hot or angry
    examples: [The engine cooled down.]

  - expression: count someone in
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: include in a plan
    examples: [You can count me in.]

  - expression: cover something up
    type: syntactically-flexible
    class: verb-particle
    meaning: conceal wrongdoing
    examples: [Officials covered up the error.]

  - expression: crack up
    type: syntactically-flexible
    class: verb-particle
    meaning: burst out laughing, or break down
    examples: [The audience cracked up.]

  - expression: crop up
    type: syntactically-flexible
    class: verb-particle
    meaning: appear unexpectedly
    examples: [New problems keep cropping up.]

  - expression: cross something out
    type: syntactically-flexible
    class: verb-particle
    meaning: draw a line through
    examples: [She crossed out his name.]

  - expression: cut back
    type: syntactically-flexible
    class: verb-particle
    meaning: spend or use less
    examples: [We must cut back.]

  - expression: cut something down
    type: syntactically-flexible
    class: verb-particle
    meaning: fell or reduce
    examples: [They cut down the tree.]

  - expression: cut something off
    type: syntactically-flexible
    class: verb-particle
    meaning: disconnect or isolate
    examples: [The company cut off our water.]

  - expression: cut something out
    type: syntactically-flexible
    class: verb-particle
    meaning: remove, or stop doing
    examples: [I have cut out sugar.]

  - expression: die down
    type: syntactically-flexible
    class: verb-particle
    meaning: become weaker
    examples: [The wind died down.]

  - expression: die out
    type: syntactically-flexible
    class: verb-particle
    meaning: cease to exist
    examples: [The custom died out.]

  - expression: dig something up
    type: syntactically-flexible
    class: verb-particle
    meaning: uncover
    examples: [The reporter dug up some old letters.]

  - expression: do something up
    type: syntactically-flexible
    class: verb-particle
    meaning: fasten or renovate
    examples: [They did up the cottage.]

  - expression: doze/nod off
    type: syntactically-flexible
    class: verb-particle
    meaning: fall lightly asleep
    examples: [My grandfather dozed off.]

  - expression: drag on
    type: syntactically-flexible
    class: verb-particle
    meaning: last too long
    examples: [The meeting dragged on.]

  - expression: drag something out
    type: syntactically-flexible
    class: verb-particle
    meaning: prolong needlessly
    examples: [The lawyers dragged out the case.]

  - expression: draw something up
    type: syntactically-flexible
    class: verb-particle
    meaning: prepare in writing
    examples: [We drew up a contract.]

  - expression: dream something up
    type: syntactically-flexible
    class: verb-particle
    meaning: invent
    examples: ["Who dreamed up this scheme?"]

  - expression: dress up
    type: syntactically-flexible
    class: verb-particle
    meaning: put on smart or special clothes
    examples: [The children love to dress up.]

  - expression: drive something up
    type: syntactically-flexible
    class: verb-particle
    meaning: force to rise
    examples: [The drought drove up prices.]

  - expression: drop by/in
    type: syntactically-flexible
    class: verb-particle
    meaning: visit informally
    examples: [A neighbour dropped by.]

  - expression: drop out
    type: syntactically-flexible
    class: verb-particle
    meaning: leave before finishing
    examples: [Many students drop out.]

  - expression: drop someone off
    type: syntactically-flexible
    class: verb-particle
    meaning: take somewhere and leave there
    examples: [I dropped the children off.]

  - expression: drown something out
    type: syntactically-flexible
    class: verb-particle
    meaning: make impossible to hear
    examples: [The music drowned out her voice.]

  - expression: drum something up
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: joined}
    meaning: gain by effort
    examples: [They drummed up some support.]

  - expression: dry out
    type: syntactically-flexible
    class: verb-particle
    meaning: lose all moisture
    examples: [The soil dried out.]

  - expression: dry up
    type: syntactically-flexible
    class: verb-particle
    meaning: cease to flow or be available
    examples: [The money dried up.]

  - expression: eat out
    type: syntactically-flexible
    class: verb-particle
    meaning: have a meal in a restaurant
    examples: [We rarely eat out.]

  - expression: eat something up
    type: syntactically-flexible
    class: verb-particle
    meaning: consume completely
    examples: [The rent eats up my wages.]

  - expression: egg someone on
    type: syntactically-flexible
    class: verb-particle
    meaning: urge to do something unwise
    examples: [His friends egged him on.]

  - expression: eke something out
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: joined}
    meaning: make last, or barely obtain
    examples: [The farmers eke out a living.]

  - expression: end up
    type: syntactically-flexible
    class: verb-particle
    meaning: finally be somewhere
    examples: [We ended up in Paris.]

  - expression: fade away
    type: syntactically-flexible
    class: verb-particle
    meaning: slowly disappear
    examples: [The music faded away.]

  - expression: fall apart
    type: syntactically-flexible
    class: verb-particle
    meaning: break up or fail
    examples: [The deal fell apart.]

  - expression: fall behind
    type: syntactically-flexible
    class: verb-particle
    meaning: fail to keep pace
    examples: [The younger runners fell behind.]

  - expression: fall out
    type: syntactically-flexible
    class: verb-particle
    meaning: quarrel
    examples: [The sisters fell out.]

  - expression: fall over
    type: syntactically-flexible
    class: verb-particle
    meaning: topple
    examples: [The lamp fell over.]

  - expression: fall through
    type: syntactically-flexible
    class: verb-particle
    meaning: fail to be completed
    examples: [The sale fell through.]

  - expression: fend something off
    type: syntactically-flexible
    class: verb-particle
    meaning: defend oneself against
    examples: [She fended off the questions.]

  - expression: fight back
    type: syntactically-flexible
    class: verb-particle
    meaning: resist an attack
    examples: [The workers fought back.]

  - expression: fight something off
    type: syntactically-flexible
    class: verb-particle
    meaning: repel
    examples: [She fought off the infection.]

  - expression: figure something out
    type: syntactically-flexible
    class: verb-particle
    meaning: come to understand
    examples: [We figured out the answer.]

  - expression: fill something in
    type: syntactically-flexible
    class: verb-particle
    meaning: complete with information
    examples: [Please fill in this form.]

  - expression: fill something out
    type: syntactically-flexible
    class: verb-particle
    meaning: complete a form
    examples: [He filled out the application.]

  - expression: fill something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make full
    examples: [We filled up the tank.]

  - expression: fill up
    type: syntactically-flexible
    class: verb-particle
    meaning: become full
    examples: [The hall filled up quickly.]

  - expression: find out
    type: syntactically-flexible
    class: verb-particle
    meaning: learn a fact
    examples: [Her parents soon found out.]

  - expression: find something out
    type: syntactically-flexible
    class: verb-particle
    meaning: discover
    examples: [She found out the truth.]

  - expression: finish something off
    type: syntactically-flexible
    class: verb-particle
    meaning: complete or use the last of
    examples: [The boys finished off the cake.]

  - expression: fit in
    type: syntactically-flexible
    class: verb-particle
    meaning: be accepted by a group
    examples: [The new boy did not fit in.]

  - expression: fix something up
    type: syntactically-flexible
    class: verb-particle
    meaning: repair or arrange
    examples: [They fixed up the old house.]

  - expression: fizzle out
    type: syntactically-flexible
    class: verb-particle
    meaning: end weakly
    examples: [The protest fizzled out.]

  - expression: flare up
    type: syntactically-flexible
    class: verb-particle
    meaning: suddenly become violent or painful
    examples: [The fighting flared up again.]

  - expression: flesh something out
    type: syntactically-flexible
    class: verb-particle
    meaning: add detail to
    examples: [We fleshed out the plan.]

  - expression: fly out
    id: baseball
    type: syntactically-flexible
    class: verb-particle
    meaning: hit a high ball that a fielder catches
    forms: {past: flied, past-participle: flied}
    examples: [The batter flied out again.]
    counterexamples: [The batter flew out again.]

  - expression: follow something up
    type: syntactically-flexible
    class: verb-particle
    meaning: take further action on
    examples: [The police followed up every lead.]

  - expression: freak out
    type: syntactically-flexible
    class: verb-particle
    meaning: lose control from fear or anger
    examples: [My mother freaked out.]

  - expression: get ahead
    type: syntactically-flexible
    class: verb-particle
    meaning: succeed in a career
    examples: [She works hard to get ahead.]

  - expression: get along
    type: syntactically-flexible
    class: verb-particle
    meaning: be on friendly terms
    examples: [The two girls get along.]

  - expression: get around
    type: syntactically-flexible
    class: verb-particle
    meaning: travel from place to place
    examples: [Most people get around by bike.]

  - expression: get away
    type: syntactically-flexible
    class: verb-particle
    meaning: escape
    examples: [The thief got away.]

  - expression: get back
    type: syntactically-flexible
    class: verb-particle
    meaning: return
    examples: [We got back yesterday.]

  - expression: get by
    type: syntactically-flexible
    class: verb-particle
    meaning: just manage
    examples: [They get by on one wage.]

  - expression: get out
    type: syntactically-flexible
    class: verb-particle
    meaning: leave, or become known
    examples: [The secret got out.]

  - expression: get someone down
    type: syntactically-flexible
    class: verb-particle
    parameters: {passive: no, order: split}
    meaning: make sad
    examples: [This weather gets me down.]

  - expression: get something across
    type: syntactically-flexible
    class: verb-particle
    meaning: communicate successfully
    examples: [She got her message across.]

  - expression: get something back
    type: syntactically-flexible
    class: verb-particle
    parameters: {passive: no, order: split}
    meaning: recover
    examples: [I got my money back.]

  - expression: get through
    type: syntactically-flexible
    class: verb-particle
    meaning: succeed in making contact
    examples: [My call did not get through.]

  - expression: get together
    type: syntactically-flexible
    class: verb-particle
    meaning: meet socially
    examples: [We get together on Fridays.]

  - expression: get up
    type: syntactically-flexible
    class: verb-particle
    meaning: rise from bed or a seat
    examples: [I get up early.]

  - expression: give in
    type: syntactically-flexible
    class: verb-particle
    meaning: yield
    examples: [His parents finally gave in.]

  - expression: give something away
    type: syntactically-flexible
    class: verb-particle
    meaning: give for nothing, or reveal
    examples: [He gave away his books.]

  - expression: give something back
    type: syntactically-flexible
    class: verb-particle
    meaning: return to the owner
    examples: [Give the ball back.]

  - expression: give something off
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: joined}
    meaning: emit
    examples: [The fire gave off black smoke.]

  - expression: give something out
    type: syntactically-flexible
    class: verb-particle
    meaning: distribute
    examples: [The teacher gave out the papers.]

  - expression: give something up
    type: syntactically-flexible
    class: verb-particle
    meaning: stop doing or having
    examples: [She gave up her job.]

  - expression: give up
    type: syntactically-flexible
    class: verb-particle
    meaning: stop trying
    examples: [She never gives up.]

  - expression: go ahead
    type: syntactically-flexible
    class: verb-particle
    meaning: proceed
    examples: [The concert will go ahead.]

  - expression: go away
    type: syntactically-flexible
    class: verb-particle
    meaning: leave or cease
    examples: [The pain went away.]

  - expression: go back
    type: syntactically-flexible
    class: verb-particle
    meaning: return
    examples: [She never went back.]

  - expression: go by
    type: syntactically-flexible
    class: verb-particle
    meaning: pass
    examples: [Three years went by.]

  - expression: go down
    type: syntactically-flexible
    class: verb-particle
    meaning: decrease or sink
    examples: [Prices went down.]

  - expression: go off
    type: syntactically-flexible
    class: verb-particle
    meaning: explode, ring or go bad
    examples: [The alarm went off.]

  - expression: go on
    type: syntactically-flexible
    class: verb-particle
    meaning: continue or happen
    examples: [The show must go on.]

  - expression: go out
    type: syntactically-flexible
    class: verb-particle
    meaning: leave home for pleasure, or stop burning
    examples: [We went out on Saturday.]

  - expression: go under
    type: syntactically-flexible
    class: verb-particle
    meaning: sink or go bankrupt
    examples: [The firm went under.]

  - expression: go up
    type: syntactically-flexible
    class: verb-particle
    meaning: increase
    examples: [The rent went up.]

  - expression: grow up
    type: syntactically-flexible
    class: verb-particle
    meaning: become an adult
    examples: [I grew up in a small town.]

  - expression: hammer something out
    type: syntactically-flexible
    class: verb-particle
    meaning: agree after long discussion
    examples: [They hammered out a deal.]

  - expression: hand something down
    type: syntactically-flexible
    class: verb-particle
    meaning: pass to a later generation
    examples: [My aunt handed down this recipe.]

  - expression: hand something in
    type: syntactically-flexible
    class: verb-particle
    meaning: give to the person in charge
    examples: [The students handed in their essays.]

  - expression: hand something out
    type: syntactically-flexible
    class: verb-particle
    meaning: distribute
    examples: [Volunteers handed out blankets.]

  - expression: hand something over
    type: syntactically-flexible
    class: verb-particle
    meaning: surrender to another
    examples: [He handed over the keys.]

  - expression: hang around/about
    type: syntactically-flexible
    class: verb-particle
    meaning: linger idly
    examples: [Some boys were hanging around.]

  - expression: hang on
    type: syntactically-flexible
    class: verb-particle
    meaning: wait, or keep hold
    examples: [Please hang on.]

  - expression: hang out
    type: syntactically-flexible
    class: verb-particle
    meaning: spend free time somewhere
    examples: [We hang out at the beach.]

  - expression: hang something up
    type: syntactically-flexible
    class: verb-particle
    meaning: put on a hook
    examples: [She hung up her coat.]

  - expression: hang up
    type: syntactically-flexible
    class: verb-particle
    meaning: end a telephone call
    examples: [The caller hung up.]

  - expression: have something on
    type: syntactically-flexible
    class: verb-particle
    parameters: {passive: no, order: split}
    meaning: be wearing
    examples: [He had a hat on.]

  - expression: head off
    type: syntactically-flexible
    class: verb-particle
    meaning: set out
    examples: [We headed off at dawn.]

  - expression: hear someone out
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: listen to until the end
    examples: [Please hear me out.]

  - expression: heat something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make warm
    examples: [I heated up the soup.]

  - expression: heat up
    type: syntactically-flexible
    class: verb-particle
    meaning: become hot or intense
    examples: [The campaign is heating up.]

  - expression: help out
    type: syntactically-flexible
    class: verb-particle
    meaning: give help when needed
    examples: [My brother helps out on Sundays.]

  - expression: help someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: assist in a difficulty
    examples: [My parents helped us out.]

  - expression: hold back
    type: syntactically-flexible
    class: verb-particle
    meaning: hesitate to act
    examples: [The buyers held back.]

  - expression: hold off
    type: syntactically-flexible
    class: verb-particle
    meaning: delay acting or arriving
    examples: [The rain held off.]

  - expression: hold on
    type: syntactically-flexible
    class: verb-particle
    meaning: wait, or keep a grip
    examples: [Hold on!]

  - expression: hold out
    type: syntactically-flexible
    class: verb-particle
    meaning: last or keep resisting
    examples: [Our supplies held out.]

  - expression: hold something back
    type: syntactically-flexible
    class: verb-particle
    meaning: restrain or keep secret
    examples: [She held back her tears.]

  - expression: hold something up
    type: syntactically-flexible
    class: verb-particle
    meaning: delay or rob
    examples: [An accident held up the traffic.]

  - expression: hook something up
    type: syntactically-flexible
    class: verb-particle
    meaning: connect
    examples: [He hooked up the speakers.]

  - expression: hunt someone down
    type: syntactically-flexible
    class: verb-particle
    meaning: pursue until caught
    examples: [The sheriff hunted the robbers down.]

  - expression: hurry up
    type: syntactically-flexible
    class: verb-particle
    meaning: act faster
    examples: [We must hurry up.]

  - expression: iron something out
    type: syntactically-flexible
    class: verb-particle
    meaning: resolve
    examples: [We ironed out our differences.]

  - expression: join in
    type: syntactically-flexible
    class: verb-particle
    meaning: take part with others
    examples: [Everybody joined in.]

  - expression: jot something down
    type: syntactically-flexible
    class: verb-particle
    meaning: note quickly
    examples: [She jotted down the address.]

  - expression: keep someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: prevent from entering
    examples: [The fence keeps the deer out.]

  - expression: keep something down
    type: syntactically-flexible
    class: verb-particle
    meaning: prevent from rising
    examples: [We keep our costs down.]

  - expression: keep something up
    type: syntactically-flexible
    class: verb-particle
    meaning: maintain
    examples: [Keep up the good work.]

  - expression: keep up
    type: syntactically-flexible
    class: verb-particle
    meaning: stay level with others
    examples: [I cannot keep up.]

  - expression: kick in
    type: syntactically-flexible
    class: verb-particle
    meaning: begin to take effect
    examples: [The medicine kicked in.]

  - expression: kick off
    type: syntactically-flexible
    class: verb-particle
    meaning: begin
    examples: [The festival kicks off tomorrow.]

  - expression: kick/throw someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: expel
    examples: [The landlord kicked them out.]

  - expression: knock someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: make unconscious, or eliminate
    examples: [The punch knocked him out.]

  - expression: knock something down
    type: syntactically-flexible
    class: verb-particle
    meaning: demolish, or hit to the ground
    examples: [They knocked down the wall.]

  - expression: knock something over
    type: syntactically-flexible
    class: verb-particle
    meaning: cause to fall
    examples: [The cat knocked over a vase.]

  - expression: lash out
    type: syntactically-flexible
    class: verb-particle
    meaning: attack suddenly
    examples: [The frightened man lashed out.]

  - expression: lay someone off
    type: syntactically-flexible
    class: verb-particle
    meaning: dismiss for lack of work
    examples: [The factory laid off fifty workers.]

  - expression: lay something out
    type: syntactically-flexible
    class: verb-particle
    meaning: arrange or explain
    examples: [She laid out her plan.]

  - expression: lead someone on
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: mislead with false hope
    examples: [He was leading her on.]

  - expression: leave something behind
    type: syntactically-flexible
    class: verb-particle
    meaning: not take along
    examples: [I left my umbrella behind.]

  - expression: leave something out
    type: syntactically-flexible
    class: verb-particle
    meaning: omit
    examples: [You left out a word.]

  - expression: let someone down
    type: syntactically-flexible
    class: verb-particle
    meaning: disappoint
    examples: [You let me down.]

  - expression: let someone in
    type: syntactically-flexible
    class: verb-particle
    meaning: allow to enter
    examples: [The guard let us in.]

  - expression: let someone off
    type: syntactically-flexible
    class: verb-particle
    meaning: excuse from punishment
    examples: [The judge let him off.]

  - expression: let something out
    type: syntactically-flexible
    class: verb-particle
    meaning: release
    examples: ["Who let the chickens out?"]

  - expression: let up
    type: syntactically-flexible
    class: verb-particle
    meaning: become less intense
    examples: [The rain never let up.]

  - expression: lie down
    type: syntactically-flexible
    class: verb-particle
    meaning: take a lying position
    examples: [She lay down on the sofa.]

  - expression: light up
    type: syntactically-flexible
    class: verb-particle
    meaning: become bright or animated
    examples: [His face lit up.]

  - expression: line something up
    type: syntactically-flexible
    class: verb-particle
    meaning: arrange in advance
    examples: [She lined up three interviews.]

  - expression: line up
    type: syntactically-flexible
    class: verb-particle
    meaning: form a queue
    examples: [The children lined up.]

  - expression: live something down
    type: syntactically-flexible
    class: verb-particle
    meaning: make people forget a disgrace
    examples: [He will never live this down.]

  - expression: lock someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: keep outside with a lock
    examples: [My sister locked me out.]

  - expression: lock someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: imprison
    examples: [They locked the thief up.]

  - expression: log in/on
    type: syntactically-flexible
    class: verb-particle
    meaning: start a computer session
    examples: [I cannot log in.]

  - expression: log out/off
    type: syntactically-flexible
    class: verb-particle
    meaning: end a computer session
    examples: [She forgot to log out.]

  - expression: look back
    type: syntactically-flexible
    class: verb-particle
    meaning: think about the past
    examples: [He never looked back.]

  - expression: look something over
    type: syntactically-flexible
    class: verb-particle
    meaning: examine quickly
    examples: [A lawyer looked the contract over.]

  - expression: look something up
    type: syntactically-flexible
    class: verb-particle
    meaning: search for in a reference work
    examples: [I looked the word up.]

  - expression: look/watch out
    type: syntactically-flexible
    class: verb-particle
    meaning: beware
    examples: [Watch out!]

  - expression: make something out
    type: syntactically-flexible
    class: verb-particle
    meaning: manage to see or hear
    examples: [I could not make out the words.]

  - expression: make something up
    type: syntactically-flexible
    class: verb-particle
    meaning: invent, or constitute
    examples: [He made up the story.]

  - expression: map something out
    type: syntactically-flexible
    class: verb-particle
    meaning: plan in detail
    examples: [She mapped out her career.]

  - expression: mark something down
    type: syntactically-flexible
    class: verb-particle
    meaning: lower the price of
    examples: [The shop marked the coats down.]

  - expression: mark something up
    type: syntactically-flexible
    class: verb-particle
    meaning: raise the price of
    examples: [Restaurants mark up their wine.]

  - expression: mess around/about
    type: syntactically-flexible
    class: verb-particle
    meaning: behave idly or foolishly
    examples: [The boys were messing around.]

  - expression: mess/screw something up
    type: syntactically-flexible
    class: verb-particle
    meaning: spoil
    examples: [The rain messed up our plans.]

  - expression: mess/screw up
    type: syntactically-flexible
    class: verb-particle
    meaning: make a bad mistake
    examples: [I really messed up.]

  - expression: miss out
    type: syntactically-flexible
    class: verb-particle
    meaning: lose a chance of something good
    examples: [Poor children often miss out.]

  - expression: mix something up
    type: syntactically-flexible
    class: verb-particle
    meaning: confuse
    examples: [I mixed up the dates.]

  - expression: move in
    type: syntactically-flexible
    class: verb-particle
    meaning: start living in a home
    examples: [Our neighbours moved in yesterday.]

  - expression: move on
    type: syntactically-flexible
    class: verb-particle
    meaning: go to something new
    examples: [We need to move on.]

  - expression: move out
    type: syntactically-flexible
    class: verb-particle
    meaning: stop living in a home
    examples: [The tenants moved out.]

  - expression: mull something over
    type: syntactically-flexible
    class: verb-particle
    meaning: consider at length
    examples: [He mulled over the offer.]

  - expression: narrow something down
    type: syntactically-flexible
    class: verb-particle
    meaning: reduce the choices in
    examples: [We narrowed down the list.]

  - expression: open something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make available
    examples: [The railway opened up the region.]

  - expression: open up
    type: syntactically-flexible
    class: verb-particle
    meaning: start to speak freely
    examples: [The shy boy opened up.]

  - expression: opt out
    type: syntactically-flexible
    class: verb-particle
    meaning: choose not to take part
    examples: [Two schools opted out.]

  - expression: own up
    type: syntactically-flexible
    class: verb-particle
    meaning: confess
    examples: [Nobody owned up.]

  - expression: pack something up
    type: syntactically-flexible
    class: verb-particle
    meaning: put in boxes or bags
    examples: [We packed up our things.]

  - expression: pack up
    type: syntactically-flexible
    class: verb-particle
    meaning: gather one's things, or stop working
    examples: [We packed up at dusk.]

  - expression: pan out
    type: syntactically-flexible
    class: verb-particle
    meaning: turn out well
    examples: [The plan did not pan out.]

  - expression: pass away
    type: syntactically-flexible
    class: verb-particle
    meaning: die
    examples: [Her father passed away in June.]

  - expression: pass out
    type: syntactically-flexible
    class: verb-particle
    meaning: faint
    examples: [A soldier passed out.]

  - expression: pass something on
    type: syntactically-flexible
    class: verb-particle
    meaning: give to the next person
    examples: [I will pass on your message.]

  - expression: pass something up
    type: syntactically-flexible
    class: verb-particle
    meaning: not take a chance offered
    examples: [She passed up a good offer.]

  - expression: patch something up
    type: syntactically-flexible
    class: verb-particle
    meaning: mend
    examples: [They patched up their quarrel.]

  - expression: pay off
    type: syntactically-flexible
    class: verb-particle
    meaning: bring a good result
    examples: [Her hard work paid off.]

  - expression: pay something back
    type: syntactically-flexible
    class: verb-particle
    meaning: repay
    examples: [He paid back the loan.]

  - expression: pay something off
    type: syntactically-flexible
    class: verb-particle
    meaning: repay in full
    examples: [We paid off the mortgage.]

  - expression: peter out
    type: syntactically-flexible
    class: verb-particle
    meaning: gradually come to nothing
    examples: [The path petered out.]

  - expression: phase something out
    type: syntactically-flexible
    class: verb-particle
    meaning: withdraw gradually
    examples: [The bank is phasing out cheques.]

  - expression: pick something out
    type: syntactically-flexible
    class: verb-particle
    meaning: choose or recognise
    examples: [She picked out a blue scarf.]

  - expression: pick something up
    type: syntactically-flexible
    class: verb-particle
    meaning: lift or collect
    examples: [She picked up the tickets.]

  - expression: pick up
    type: syntactically-flexible
    class: verb-particle
    meaning: improve or increase
    examples: [Business is picking up.]

  - expression: piece something together
    type: syntactically-flexible
    class: verb-particle
    meaning: reconstruct from parts
    examples: [The police pieced together the story.]

  - expression: pile up
    type: syntactically-flexible
    class: verb-particle
    meaning: accumulate
    examples: [The bills are piling up.]

  - expression: pin something down
    type: syntactically-flexible
    class: verb-particle
    meaning: identify exactly
    examples: [Doctors cannot pin down the cause.]

  - expression: pitch in
    type: syntactically-flexible
    class: verb-particle
    meaning: join in the work
    examples: [All the neighbours pitched in.]

  - expression: play along
    type: syntactically-flexible
    class: verb-particle
    meaning: pretend to agree
    examples: [I decided to play along.]

  - expression: play something down
    type: syntactically-flexible
    class: verb-particle
    meaning: make seem less important
    examples: [The minister played down the risk.]

  - expression: plug something in
    type: syntactically-flexible
    class: verb-particle
    meaning: connect to the electricity
    examples: [He plugged in the kettle.]

  - expression: point something out
    type: syntactically-flexible
    class: verb-particle
    meaning: draw attention to
    examples: [She pointed out two errors.]

  - expression: pop up
    type: syntactically-flexible
    class: verb-particle
    meaning: appear suddenly
    examples: [New cafes are popping up.]

  - expression: press on
    type: syntactically-flexible
    class: verb-particle
    meaning: continue with determination
    examples: [The climbers pressed on.]

  - expression: print something out
    type: syntactically-flexible
    class: verb-particle
    meaning: produce on paper
    examples: [I printed out the tickets.]

  - expression: prop something up
    type: syntactically-flexible
    class: verb-particle
    meaning: keep from falling or failing
    examples: [Loans propped up the regime.]

  - expression: pull out
    type: syntactically-flexible
    class: verb-particle
    meaning: withdraw
    examples: [The sponsor pulled out.]

  - expression: pull over
    type: syntactically-flexible
    class: verb-particle
    meaning: drive to the roadside and stop
    examples: [The driver pulled over.]

  - expression: pull someone over
    type: syntactically-flexible
    class: verb-particle
    meaning: order to stop at the roadside
    examples: [The police pulled us over.]

  - expression: pull something down
    type: syntactically-flexible
    class: verb-particle
    meaning: demolish
    examples: [They pulled down the old cinema.]

  - expression: pull something off
    type: syntactically-flexible
    class: verb-particle
    meaning: achieve against the odds
    examples: [The team pulled off a surprise.]

  - expression: pull through
    type: syntactically-flexible
    class: verb-particle
    meaning: survive an illness or crisis
    examples: [The patient pulled through.]

  - expression: pull up
    type: syntactically-flexible
    class: verb-particle
    meaning: come to a stop
    examples: [A taxi pulled up.]

  - expression: push someone around
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: bully
    examples: [The older boys pushed him around.]

  - expression: put someone down
    type: syntactically-flexible
    class: verb-particle
    meaning: belittle
    examples: [She always puts him down.]

  - expression: put someone through
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: connect by telephone
    examples: [The operator put me through.]

  - expression: put something aside
    type: syntactically-flexible
    class: verb-particle
    meaning: save for later, or disregard
    examples: [She puts some money aside.]

  - expression: put something away
    type: syntactically-flexible
    class: verb-particle
    meaning: return to its place
    examples: [Put your toys away.]

  - expression: put something back
    type: syntactically-flexible
    class: verb-particle
    meaning: return or postpone
    examples: [He put the book back.]

  - expression: put something forward
    type: syntactically-flexible
    class: verb-particle
    meaning: propose
    examples: [They put forward a new plan.]

  - expression: put something in
    type: syntactically-flexible
    class: verb-particle
    meaning: install, or spend effort
    examples: [They put in a new kitchen.]

  - expression: put something off
    type: syntactically-flexible
    class: verb-particle
    meaning: postpone
    examples: [They put off the wedding.]

  - expression: put something on
    type: syntactically-flexible
    class: verb-particle
    meaning: dress in, or stage
    examples: [He put on his coat.]

  - expression: put something out
    type: syntactically-flexible
    class: verb-particle
    meaning: extinguish or issue
    examples: [The crew put out the fire.]

  - expression: put something together
    type: syntactically-flexible
    class: verb-particle
    meaning: assemble
    examples: [We put together a team.]

  - expression: put something up
    type: syntactically-flexible
    class: verb-particle
    meaning: erect or raise
    examples: [They put up a tent.]

  - expression: quiet/quieten down
    type: syntactically-flexible
    class: verb-particle
    meaning: become less noisy
    examples: [The class quieted down.]

  - expression: rack something up
    type: syntactically-flexible
    class: verb-particle
    meaning: accumulate
    examples: [The team racked up ten wins.]

  - expression: ramp something up
    type: syntactically-flexible
    class: verb-particle
    meaning: increase sharply
    examples: [The factory ramped up production.]

  - expression: reach out
    type: syntactically-flexible
    class: verb-particle
    meaning: try to make contact or help
    examples: [An old friend reached out.]

  - expression: read something out
    type: syntactically-flexible
    class: verb-particle
    meaning: read aloud
    examples: [The teacher read out the names.]

  - expression: rent something out
    type: syntactically-flexible
    class: verb-particle
    meaning: let to a tenant
    examples: [We rent out the cottage.]

  - expression: ring something up
    type: syntactically-flexible
    class: verb-particle
    meaning: record a sale
    examples: [The cashier rang up my order.]

  - expression: rip someone off
    type: syntactically-flexible
    class: verb-particle
    meaning: overcharge or cheat
    examples: [That garage ripped us off.]

  - expression: rip something out
    type: syntactically-flexible
    class: verb-particle
    meaning: remove by force
    examples: [We ripped out the old carpet.]

  - expression: roll something out
    type: syntactically-flexible
    class: verb-particle
    meaning: introduce widely
    examples: [The firm rolled out a new service.]

  - expression: root something out
    type: syntactically-flexible
    class: verb-particle
    meaning: find and remove
    examples: [She promised to root out corruption.]

  - expression: round something up
    type: syntactically-flexible
    class: verb-particle
    meaning: gather together
    examples: [The dog rounded up the sheep.]

  - expression: rule something out
    type: syntactically-flexible
    class: verb-particle
    meaning: exclude as a possibility
    examples: [The police ruled out murder.]

  - expression: run away
    type: syntactically-flexible
    class: verb-particle
    meaning: flee
    examples: [The dog ran away.]

  - expression: run out
    type: syntactically-flexible
    class: verb-particle
    meaning: be used up or expire
    examples: [Our time is running out.]

  - expression: run someone over
    type: syntactically-flexible
    class: verb-particle
    meaning: hit with a vehicle
    examples: [A truck ran him over.]

  - expression: run something up
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: joined}
    meaning: accumulate as a debt
    examples: [He ran up huge debts.]

  - expression: save up
    type: syntactically-flexible
    class: verb-particle
    meaning: keep money for a purpose
    examples: [She is saving up.]

  - expression: scale something back/down
    type: syntactically-flexible
    class: verb-particle
    meaning: reduce in size
    examples: [They scaled back the project.]

  - expression: scare someone off/away
    type: syntactically-flexible
    class: verb-particle
    meaning: frighten into leaving
    examples: [The noise scared the birds off.]

  - expression: see someone off
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: say goodbye to at departure
    examples: [We saw her off at the station.]

  - expression: see something through
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: continue to the end
    examples: [She saw the project through.]

  - expression: seek someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: look for and find
    examples: [He sought out his old teacher.]

  - expression: sell out
    type: syntactically-flexible
    class: verb-particle
    meaning: sell all stock, or betray one's principles
    examples: [The concert sold out.]

  - expression: sell something off
    type: syntactically-flexible
    class: verb-particle
    meaning: sell to be rid of
    examples: [The state sold off the mines.]

  - expression: send something back
    type: syntactically-flexible
    class: verb-particle
    meaning: return as unwanted
    examples: [I sent the soup back.]

  - expression: send something out
    type: syntactically-flexible
    class: verb-particle
    meaning: dispatch to many
    examples: [We sent out the invitations.]

  - expression: set in
    type: syntactically-flexible
    class: verb-particle
    meaning: begin and seem likely to last
    examples: [Winter set in early.]

  - expression: set off/out
    type: syntactically-flexible
    class: verb-particle
    meaning: start a journey
    examples: [We set off after breakfast.]

  - expression: set someone apart
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: make distinctive
    examples: [Her courage sets her apart.]

  - expression: set something aside
    type: syntactically-flexible
    class: verb-particle
    meaning: reserve, or annul
    examples: [We set aside an hour.]

  - expression: set something back
    type: syntactically-flexible
    class: verb-particle
    meaning: delay
    examples: [The flood set the work back.]

  - expression: set something off
    type: syntactically-flexible
    class: verb-particle
    meaning: trigger
    examples: [The smoke set off the alarm.]

  - expression: set something out
    type: syntactically-flexible
    class: verb-particle
    meaning: state in order
    examples: [The letter sets out our terms.]

  - expression: set something up
    type: syntactically-flexible
    class: verb-particle
    meaning: establish or arrange
    examples: [They set up a charity.]

  - expression: settle down
    type: syntactically-flexible
    class: verb-particle
    meaning: become calm or start a steady life
    examples: [They settled down in Leeds.]

  - expression: settle in
    type: syntactically-flexible
    class: verb-particle
    meaning: get used to a new place
    examples: [The new pupils settled in quickly.]

  - expression: shake something off
    type: syntactically-flexible
    class: verb-particle
    meaning: get free of
    examples: [I cannot shake off this cold.]

  - expression: shake something up
    type: syntactically-flexible
    class: verb-particle
    meaning: change radically
    examples: [The new chief shook up the department.]

  - expression: shell/fork something out
    type: syntactically-flexible
    class: verb-particle
    meaning: pay unwillingly
    examples: [We shelled out fifty dollars.]

  - expression: shoot something down
    type: syntactically-flexible
    class: verb-particle
    meaning: bring down, or reject
    examples: [The board shot down my idea.]

  - expression: shop around
    type: syntactically-flexible
    class: verb-particle
    meaning: compare offers before buying
    examples: [You should shop around.]

  - expression: show off
    type: syntactically-flexible
    class: verb-particle
    meaning: try to impress
    examples: [He is always showing off.]

  - expression: show someone around/round
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: guide on a tour
    examples: [The owner showed us around.]

  - expression: show something off
    type: syntactically-flexible
    class: verb-particle
    meaning: display proudly
    examples: [She showed off her ring.]

  - expression: show up
    type: syntactically-flexible
    class: verb-particle
    meaning: arrive where one is expected
    examples: [Nobody showed up.]

  - expression: shrug something off
    type: syntactically-flexible
    class: verb-particle
    meaning: treat as unimportant
    examples: [He shrugged off the criticism.]

  - expression: shut down
    type: syntactically-flexible
    class: verb-particle
    meaning: stop operating
    examples: [The mine shut down.]

  - expression: shut something down
    type: syntactically-flexible
    class: verb-particle
    meaning: stop the operation of
    examples: [They shut down the reactor.]

  - expression: shut something off
    type: syntactically-flexible
    class: verb-particle
    meaning: stop the supply of
    examples: [The plumber shut off the water.]

  - expression: shut up
    type: syntactically-flexible
    class: verb-particle
    meaning: stop talking
    examples: [He never shuts up.]

  - expression: sign in
    type: syntactically-flexible
    class: verb-particle
    meaning: register on arrival
    examples: [Visitors must sign in.]

  - expression: sign off
    type: syntactically-flexible
    class: verb-particle
    meaning: end a message or broadcast
    examples: [The presenter signed off.]

  - expression: sign someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: enrol another person
    examples: [My mother signed me up.]

  - expression: sign up
    type: syntactically-flexible
    class: verb-particle
    meaning: enrol
    examples: [Forty people signed up.]

  - expression: single someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: choose for special attention
    examples: [The coach singled her out.]

  - expression: sink in
    type: syntactically-flexible
    class: verb-particle
    meaning: be fully understood
    examples: [The news slowly sank in.]

  - expression: sit back
    type: syntactically-flexible
    class: verb-particle
    meaning: relax and do nothing
    examples: [We cannot just sit back.]

  - expression: sit down
    type: syntactically-flexible
    class: verb-particle
    meaning: take a seat
    examples: [Please sit down.]

  - expression: sit up
    type: syntactically-flexible
    class: verb-particle
    meaning: raise oneself to a sitting position
    examples: [The patient sat up.]

  - expression: size someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: form a judgement of
    examples: [The boxer sized up his opponent.]

  - expression: slack off
    type: syntactically-flexible
    class: verb-particle
    meaning: work less hard
    examples: [The workers slacked off after lunch.]

  - expression: sleep in
    type: syntactically-flexible
    class: verb-particle
    meaning: sleep later than usual
    examples: [I sleep in on Sundays.]

  - expression: slip up
    type: syntactically-flexible
    class: verb-particle
    meaning: make a careless error
    examples: [Somebody slipped up.]

  - expression: slow down
    type: syntactically-flexible
    class: verb-particle
    meaning: go less fast
    examples: [The train slowed down.]

  - expression: slow something down
    type: syntactically-flexible
    class: verb-particle
    meaning: make less fast
    examples: [The snow slowed us down.]

  - expression: snap something up
    type: syntactically-flexible
    class: verb-particle
    meaning: buy eagerly
    examples: [Fans snapped up the tickets.]

  - expression: soak something up
    type: syntactically-flexible
    class: verb-particle
    meaning: absorb
    examples: [We soaked up the sun.]

  - expression: sort something out
    type: syntactically-flexible
    class: verb-particle
    meaning: resolve or organise
    examples: [I will sort out the problem.]

  - expression: speak out
    type: syntactically-flexible
    class: verb-particle
    meaning: protest in public
    examples: [Few doctors spoke out.]

  - expression: speak up
    type: syntactically-flexible
    class: verb-particle
    meaning: talk louder or give one's view
    examples: [Please speak up.]

  - expression: speed something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make faster
    examples: [Computers speed up the process.]

  - expression: speed up
    type: syntactically-flexible
    class: verb-particle
    meaning: go faster
    examples: [The bus sped up.]

  - expression: spell something out
    type: syntactically-flexible
    class: verb-particle
    meaning: explain in plain detail
    examples: [She spelled out the risks.]

  - expression: spice something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make more interesting
    examples: [A few jokes spiced up the talk.]

  - expression: split up
    type: syntactically-flexible
    class: verb-particle
    meaning: separate
    examples: [Her parents split up.]

  - expression: spring up
    type: syntactically-flexible
    class: verb-particle
    meaning: appear quickly
    examples: [New towns sprang up.]

  - expression: squeeze someone in
    type: syntactically-flexible
    class: verb-particle
    meaning: find time or room for
    examples: [The dentist squeezed me in.]

  - expression: stamp something out
    type: syntactically-flexible
    class: verb-particle
    meaning: put an end to
    examples: [They want to stamp out fraud.]

  - expression: stand around
    type: syntactically-flexible
    class: verb-particle
    meaning: stay in a place doing nothing
    examples: [The waiters just stood around.]

  - expression: stand by
    type: syntactically-flexible
    class: verb-particle
    meaning: be ready, or watch without acting
    examples: [An ambulance is standing by.]

  - expression: stand out
    type: syntactically-flexible
    class: verb-particle
    meaning: be easily noticed
    examples: [One candidate stood out.]

  - expression: stand someone up
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: fail to meet as arranged
    examples: [Her date stood her up.]

  - expression: stand up
    type: syntactically-flexible
    class: verb-particle
    meaning: rise to one's feet
    examples: [The whole class stood up.]

  - expression: start out
    type: syntactically-flexible
    class: verb-particle
    meaning: begin a career or task
    examples: [She started out in radio.]

  - expression: start over
    type: syntactically-flexible
    class: verb-particle
    meaning: begin again
    examples: [We had to start over.]

  - expression: start something up
    type: syntactically-flexible
    class: verb-particle
    meaning: set going
    examples: [He started up the engine.]

  - expression: stave something off
    type: syntactically-flexible
    class: verb-particle
    meaning: keep away for a time
    examples: [The loan staved off disaster.]

  - expression: stay up
    type: syntactically-flexible
    class: verb-particle
    meaning: not go to bed
    examples: [The children stayed up late.]

  - expression: step down
    type: syntactically-flexible
    class: verb-particle
    meaning: resign
    examples: [The chairman stepped down.]

  - expression: step in
    type: syntactically-flexible
    class: verb-particle
    meaning: intervene
    examples: [The police stepped in.]

  - expression: step something up
    type: syntactically-flexible
    class: verb-particle
    meaning: intensify
    examples: [The police stepped up their search.]

  - expression: stick around
    type: syntactically-flexible
    class: verb-particle
    meaning: stay in a place
    examples: [I will stick around.]

  - expression: stick together
    type: syntactically-flexible
    class: verb-particle
    meaning: remain loyal to each other
    examples: [Our family sticks together.]

  - expression: stir something up
    type: syntactically-flexible
    class: verb-particle
    meaning: provoke
    examples: [He likes to stir up trouble.]

  - expression: stop by/in
    type: syntactically-flexible
    class: verb-particle
    meaning: make a short visit
    examples: [Your sister stopped by.]

  - expression: storm out
    type: syntactically-flexible
    class: verb-particle
    meaning: leave angrily
    examples: [The director stormed out.]

  - expression: stress someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: make very tense
    examples: [Exams stress me out.]

  - expression: strike something down
    type: syntactically-flexible
    class: verb-particle
    meaning: annul by a court's ruling
    examples: [The court struck down the law.]

  - expression: strike something up
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: joined}
    meaning: begin a talk or friendship
    examples: [We struck up a conversation.]

  - expression: sum something up
    type: syntactically-flexible
    class: verb-particle
    meaning: state briefly
    examples: [One word sums up the trip.]

  - expression: switch/turn something off
    type: syntactically-flexible
    class: verb-particle
    meaning: stop a device
    examples: [She turned off the radio.]

  - expression: switch/turn something on
    type: syntactically-flexible
    class: verb-particle
    meaning: start a device
    examples: [Turn the light on.]

  - expression: take off
    type: syntactically-flexible
    class: verb-particle
    meaning: leave the ground
    examples: [The plane took off at noon.]

  - expression: take over
    type: syntactically-flexible
    class: verb-particle
    meaning: assume control
    examples: [Her deputy took over.]

  - expression: take something apart
    type: syntactically-flexible
    class: verb-particle
    meaning: dismantle
    examples: [He took the clock apart.]

  - expression: take something away
    type: syntactically-flexible
    class: verb-particle
    meaning: remove
    examples: [The waiter took away our plates.]

  - expression: take something back
    type: syntactically-flexible
    class: verb-particle
    meaning: retract or return
    examples: [I take back my remark.]

  - expression: take something down
    type: syntactically-flexible
    class: verb-particle
    meaning: remove, or write
    examples: [She took down my number.]

  - expression: take something in
    type: syntactically-flexible
    class: verb-particle
    meaning: absorb, shelter or deceive
    examples: [I could not take in the news.]

  - expression: take something off
    type: syntactically-flexible
    class: verb-particle
    meaning: remove clothing
    examples: [He took off his shoes.]

  - expression: take something on
    type: syntactically-flexible
    class: verb-particle
    meaning: undertake
    examples: [She took on a new project.]

  - expression: take something out
    type: syntactically-flexible
    class: verb-particle
    meaning: remove, or obtain officially
    examples: [We took out a loan.]

  - expression: take something over
    type: syntactically-flexible
    class: verb-particle
    meaning: gain control of
    examples: [A rival took over the firm.]

  - expression: take something up
    type: syntactically-flexible
    class: verb-particle
    meaning: begin as a pastime, or occupy
    examples: [He took up golf.]

  - expression: talk something over
    type: syntactically-flexible
    class: verb-particle
    meaning: discuss fully
    examples: [We talked the matter over.]

  - expression: team up
    type: syntactically-flexible
    class: verb-particle
    meaning: work together
    examples: [The two firms teamed up.]

  - expression: tear something apart
    type: syntactically-flexible
    class: verb-particle
    meaning: destroy or divide
    examples: [The war tore the country apart.]

  - expression: tear something down
    type: syntactically-flexible
    class: verb-particle
    meaning: demolish
    examples: [They tore down the fence.]

  - expression: tear something up
    type: syntactically-flexible
    class: verb-particle
    meaning: rip into pieces
    examples: [She tore up the letter.]

  - expression: tell someone apart
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: distinguish
    examples: [I cannot tell the twins apart.]

  - expression: tell someone off
    type: syntactically-flexible
    class: verb-particle
    meaning: scold
    examples: [The teacher told us off.]

  - expression: think something over
    type: syntactically-flexible
    class: verb-particle
    meaning: consider before deciding
    examples: [I will think your offer over.]

  - expression: think something through
    type: syntactically-flexible
    class: verb-particle
    meaning: consider every consequence of
    examples: [He did not think the plan through.]

  - expression: think something up
    type: syntactically-flexible
    class: verb-particle
    meaning: invent
    examples: [She thought up a good title.]

  - expression: throw something away
    type: syntactically-flexible
    class: verb-particle
    meaning: discard
    examples: [Do not throw the box away.]

  - expression: throw something in
    type: syntactically-flexible
    class: verb-particle
    meaning: add at no charge
    examples: [The dealer threw in a radio.]

  - expression: throw up
    type: syntactically-flexible
    class: verb-particle
    meaning: vomit
    examples: [The baby threw up.]

  - expression: tide someone over
    type: syntactically-flexible
    class: verb-particle
    parameters: {order: split}
    meaning: support for a short time
    examples: [This money will tide you over.]

  - expression: tidy something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make neat
    examples: [We tidied up the kitchen.]

  - expression: tie someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: bind, or keep busy
    examples: [The robbers tied up the guard.]

  - expression: tip someone off
    type: syntactically-flexible
    class: verb-particle
    meaning: warn secretly
    examples: [A neighbour tipped off the police.]

  - expression: tire someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: exhaust
    examples: [The walk tired the children out.]

  - expression: tone something down
    type: syntactically-flexible
    class: verb-particle
    meaning: make less forceful
    examples: [He toned down his speech.]

  - expression: top something up
    type: syntactically-flexible
    class: verb-particle
    meaning: refill
    examples: [She topped up my glass.]

  - expression: track someone down
    type: syntactically-flexible
    class: verb-particle
    meaning: find after a search
    examples: [We tracked down the owner.]

  - expression: trade something in
    type: syntactically-flexible
    class: verb-particle
    meaning: give as part payment
    examples: [I traded in my old car.]

  - expression: trot something out
    type: syntactically-flexible
    class: verb-particle
    meaning: repeat something stale
    examples: [He trotted out the usual excuses.]

  - expression: try something on
    type: syntactically-flexible
    class: verb-particle
    meaning: put on to test the fit
    examples: [She tried on the dress.]

  - expression: try something out
    type: syntactically-flexible
    class: verb-particle
    meaning: test by use
    examples: [We tried out the new oven.]

  - expression: tuck someone in
    type: syntactically-flexible
    class: verb-particle
    meaning: settle in bed
    examples: [He tucked the children in.]

  - expression: tune in
    type: syntactically-flexible
    class: verb-particle
    meaning: watch or listen to a broadcast
    examples: [Many listeners tuned in.]

  - expression: turn out
    type: syntactically-flexible
    class: verb-particle
    meaning: prove to be, or attend
    examples: [The cake turned out well.]

  - expression: turn someone away
    type: syntactically-flexible
    class: verb-particle
    meaning: refuse entry to
    examples: [The club turned us away.]

  - expression: turn someone in
    type: syntactically-flexible
    class: verb-particle
    meaning: hand to the police
    examples: [His own brother turned him in.]

  - expression: turn something around/round
    type: syntactically-flexible
    class: verb-particle
    meaning: make successful again
    examples: [She turned the company around.]

  - expression: turn something down
    type: syntactically-flexible
    class: verb-particle
    meaning: refuse
    examples: [He turned the offer down.]

  - expression: turn something over
    type: syntactically-flexible
    class: verb-particle
    meaning: flip, or hand on
    examples: [She turned the card over.]

  - expression: turn something up
    type: syntactically-flexible
    class: verb-particle
    meaning: increase, or discover
    examples: [Turn up the volume.]

  - expression: turn up
    type: syntactically-flexible
    class: verb-particle
    meaning: arrive or be found
    examples: [My keys turned up.]

  - expression: use something up
    type: syntactically-flexible
    class: verb-particle
    meaning: consume entirely
    examples: [We used up the flour.]

  - expression: wake someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: rouse from sleep
    examples: [The storm woke me up.]

  - expression: wake up
    type: syntactically-flexible
    class: verb-particle
    meaning: stop sleeping
    examples: [The children woke up early.]

  - expression: walk out
    type: syntactically-flexible
    class: verb-particle
    meaning: leave in protest
    examples: [The workers walked out.]

  - expression: ward something off
    type: syntactically-flexible
    class: verb-particle
    meaning: keep away
    examples: [Garlic wards off colds.]

  - expression: warm something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make warmer
    examples: [She warmed up the milk.]

  - expression: warm up
    type: syntactically-flexible
    class: verb-particle
    meaning: prepare by gentle exercise
    examples: [The players are warming up.]

  - expression: wash something away
    type: syntactically-flexible
    class: verb-particle
    meaning: carry off with water
    examples: [The flood washed away the bridge.]

  - expression: wash up
    type: syntactically-flexible
    class: verb-particle
    meaning: clean the dishes, or oneself
    examples: [I washed up after dinner.]

  - expression: water something down
    type: syntactically-flexible
    class: verb-particle
    meaning: weaken
    examples: [The senate watered down the bill.]

  - expression: wear off
    type: syntactically-flexible
    class: verb-particle
    meaning: gradually lose effect
    examples: [The drug wore off.]

  - expression: wear out
    type: syntactically-flexible
    class: verb-particle
    meaning: become useless through use
    examples: [Cheap shoes wear out quickly.]

  - expression: wear someone down
    type: syntactically-flexible
    class: verb-particle
    meaning: weaken by persistence
    examples: [Their questions wore him down.]

  - expression: wear someone out
    type: syntactically-flexible
    class: verb-particle
    meaning: exhaust
    examples: [The twins wear me out.]

  - expression: weed something out
    type: syntactically-flexible
    class: verb-particle
    meaning: remove as unwanted
    examples: [The test weeds out weak candidates.]

  - expression: weigh in
    type: syntactically-flexible
    class: verb-particle
    meaning: add one's opinion
    examples: [The president weighed in.]

  - expression: weigh something up
    type: syntactically-flexible
    class: verb-particle
    meaning: assess
    examples: [We weighed up the options.]

  - expression: whip something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make or arouse quickly
    examples: [He whipped up an omelette.]

  - expression: win someone over
    type: syntactically-flexible
    class: verb-particle
    meaning: gain the support of
    examples: [She won over the jury.]

  - expression: wind down
    type: syntactically-flexible
    class: verb-particle
    meaning: relax or come gradually to an end
    examples: [The party was winding down.]

  - expression: wind someone up
    type: syntactically-flexible
    class: verb-particle
    meaning: tease or annoy
    examples: [My brother likes to wind me up.]

  - expression: wipe something out
    type: syntactically-flexible
    class: verb-particle
    meaning: destroy completely
    examples: [The disease wiped out the herd.]

  - expression: work out
    type: syntactically-flexible
    class: verb-particle
    meaning: exercise, or end well
    examples: [Everything worked out.]

  - expression: work something out
    type: syntactically-flexible
    class: verb-particle
    meaning: calculate or solve
    examples: [We worked out the cost.]

  - expression: wrap something up
    type: syntactically-flexible
    class: verb-particle
    meaning: finish, or cover in paper
    examples: [They wrapped up the meeting.]

  - expression: write something down
    type: syntactically-flexible
    class: verb-particle
    meaning: record on paper
    examples: [I wrote down her number.]

  - expression: write something off
    type: syntactically-flexible
    class: verb-particle
    meaning: accept as lost
    examples: [The bank wrote off the debt.]

  - expression: write something up
    type: syntactically-flexible
    class: verb-particle
    meaning: make a full written account of
    examples: [She wrote up the results.]
