# Verbs that select a preposition, with or without a particle before it.
format: 1
entries:
  - expression: abide by something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: obey
    examples: [We abide by the rules.]

  - expression: account for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: explain, or make up
    examples: [Luck accounts for his success.]

  - expression: add up to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: total or imply
    examples: [These clues add up to a strong case.]

  - expression: adhere to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: keep to
    examples: [The builders adhered to the plan.]

  - expression: agree with someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: share the opinion of
    examples: [I agree with you.]

  - expression: aim at something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: try to achieve or hit
    examples: [The policy aims at full employment.]

  - expression: allow for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: include in one's plans
    examples: [You must allow for delays.]

  - expression: allude to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: mention indirectly
    examples: [She alluded to her past.]

  - expression: amount to something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: total, or be in effect
    examples: [His silence amounts to a confession.]

  - expression: answer for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: be held responsible for
    examples: [He must answer for his crimes.]

  - expression: appeal to someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: attract, or make a plea to
    examples: [The idea appeals to me.]

  - expression: apply for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: request formally
    examples: [She applied for a visa.]

  - expression: approve of something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: think good
    examples: [Her parents approve of the match.]

  - expression: ask for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: request
    examples: [He asked for the bill.]

  - expression: attend to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: deal with
    examples: [A nurse attended to the wound.]

  - expression: back out of something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: withdraw from
    examples: [They backed out of the deal.]

  - expression: bank on something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: rely on happening
    examples: [We are banking on good weather.]

  - expression: bear with someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: be patient with
    examples: [Please bear with me.]

  - expression: believe in something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: trust the existence or worth of
    examples: [She believes in ghosts.]

  - expression: belong to someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: be owned by
    examples: [This bike belongs to my sister.]

  - expression: benefit from something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: gain by
    examples: [Everyone benefits from clean air.]

  - expression: boil/come down to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: be in essence
    examples: [The dispute boils down to money.]

  - expression: border on something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: be almost
    examples: [His confidence borders on arrogance.]

  - expression: break into something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: enter by force
    examples: [Thieves broke into the shop.]

  - expression: break up with someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: end a romance with
    examples: [She broke up with her boyfriend.]

  - expression: brush up on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: refresh one's knowledge of
    examples: [I must brush up on my grammar.]

  - expression: bump into someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: meet by chance
    examples: [I bumped into your mother.]

  - expression: call for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: demand or require
    examples: [This news calls for a party.]

  - expression: call on someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: visit, or ask to act
    examples: [We called on our neighbours.]

  - expression: care about something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: think important
    examples: [She cares about her students.]

  - expression: care for someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: look after, or like
    examples: [He cares for his old father.]

  - expression: carry on with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: continue
    examples: [Please carry on with your work.]

  - expression: cash in on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: profit from
    examples: [Hotels cashed in on the festival.]

  - expression: catch up on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: do what one has missed
    examples: [I caught up on my sleep.]

  - expression: catch up with someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no}
    meaning: reach from behind
    examples: [We caught up with the leaders.]

  - expression: cater for/to someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: meet the needs of
    examples: [The hotel caters for families.]

  - expression: check up on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: make sure of the conduct of
    examples: [His mother checks up on him.]

  - expression: clamp/crack down on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: act firmly against
    examples: [The city cracked down on noise.]

  - expression: close in on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: come near to catching
    examples: [The police are closing in on him.]

  - expression: come across as something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, extraction: no, preposition: fixed}
    meaning: give the impression of being
    examples: [He comes across as a bully.]

  - expression: come across something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: find by chance
    examples: [I came across an old letter.]

  - expression: come by something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: obtain
    examples: ["How did you come by this ring?"]

  - expression: come down with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: fall ill with
    examples: [She came down with a fever.]

  - expression: come in for something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: receive blame
    examples: [The plan came in for criticism.]

  - expression: come up against something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: meet as an obstacle
    examples: [We came up against a problem.]

  - expression: come up with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: think of
    examples: ["Who came up with this idea?"]

  - expression: come with something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: include
    examples: [The room comes with breakfast.]

  - expression: comment on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: give an opinion about
    examples: [Nobody commented on her absence.]

  - expression: comply with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: act as required by
    examples: [The factory complies with the law.]

  - expression: concentrate/focus on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: give full attention to
    examples: [We focused on the main problem.]

  - expression: consist of something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: be made of
    examples: [The team consists of five players.]

  - expression: contribute to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: help to cause or provide
    examples: [Stress contributes to illness.]

  - expression: cope with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: manage despite
    examples: [She copes with the pressure.]

  - expression: count on someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: rely on
    examples: [You can count on me.]

  - expression: cut back/down on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: consume less of
    examples: [He cut down on sugar.]

  - expression: deal in something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: buy and sell
    examples: [He deals in old maps.]

  - expression: deal with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: take action about
    examples: [We will deal with the problem.]

  - expression: decide on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: choose
    examples: [We decided on a date.]

  - expression: delve into something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: investigate deeply
    examples: [The book delves into her childhood.]

  - expression: depend on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: be decided by, or need
    examples: [The harvest depends on the weather.]

  - expression: dispense with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: do without
    examples: [They dispensed with the formalities.]

  - expression: dispose of something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: get rid of
    examples: [We disposed of the waste.]

  - expression: do away with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: abolish
    examples: [They did away with the old tax.]

  - expression: do/go without something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: manage while lacking
    examples: [I cannot do without coffee.]

  - expression: draw on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: use as a resource
    examples: [She draws on her experience.]

  - expression: dream of/about something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: imagine or long for
    examples: [He dreams of a quiet life.]

  - expression: drop in on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: visit without warning
    examples: [We dropped in on my aunt.]

  - expression: drop out of something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no}
    meaning: leave before finishing
    examples: [He dropped out of college.]

  - expression: dwell on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: think or talk too long about
    examples: [Do not dwell on the past.]

  - expression: embark on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: start something large
    examples: [She embarked on a new career.]

  - expression: engage in something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: take part in
    examples: [They engaged in a long debate.]

  - expression: enter into something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: begin formally
    examples: [We entered into an agreement.]

  - expression: face up to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: accept and deal with
    examples: [She faced up to the truth.]

  - expression: fall back on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: use when all else fails
    examples: [We fell back on our savings.]

  - expression: fall for something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: be deceived or charmed by
    examples: [He fell for the trick.]

  - expression: fall out with someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no}
    meaning: quarrel with
    examples: [He fell out with his partner.]

  - expression: feel like something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: want
    examples: [I feel like a sandwich.]

  - expression: fill someone in on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: give the missing facts about
    examples: [She filled me in on the details.]

  - expression: fit in with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no}
    meaning: suit
    examples: [The trip fits in with our plans.]

  - expression: fix/set someone up with someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: arrange a date for
    examples: [They fixed him up with a nurse.]

  - expression: frown on/upon something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: disapprove of
    examples: [The school frowns on jewellery.]

  - expression: gang up on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: unite against
    examples: [The older girls ganged up on her.]

  - expression: get along/on with someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: be friendly with
    examples: [I get along with my neighbours.]

  - expression: get around/round something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: evade
    examples: [They got around the rule.]

  - expression: get around/round to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: finally find time for
    examples: [He never got around to the repairs.]

  - expression: get at something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: reach, or imply
    examples: ["What are you getting at?"]

  - expression: get away with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: escape blame for
    examples: [He got away with the lie.]

  - expression: get back at someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: take revenge on
    examples: [She got back at her rival.]

  - expression: get back to someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: reply later to
    examples: [I will get back to you.]

  - expression: get down to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: start serious work on
    examples: [We got down to business.]

  - expression: get into something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: become involved in
    examples: [She got into politics.]

  - expression: get out of something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: avoid a duty
    examples: [He got out of the meeting.]

  - expression: get over something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: recover from
    examples: [He got over the shock.]

  - expression: get through something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: finish or survive
    examples: [We got through the winter.]

  - expression: get through to someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: reach or make understand
    examples: [I cannot get through to him.]

  - expression: get to someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: upset
    examples: [The heat is getting to me.]

  - expression: give in to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no}
    meaning: yield to
    examples: [They gave in to our demands.]

  - expression: give up on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: lose hope for
    examples: [Her teachers never gave up on her.]

  - expression: gloss over something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: pass lightly by
    examples: [The report glosses over the failures.]

  - expression: go about something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: approach a task
    examples: [They went about their work.]

  - expression: go after someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: pursue
    examples: [The police went after the driver.]

  - expression: go against something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: be contrary to
    examples: [This goes against my principles.]

  - expression: go ahead with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: proceed with
    examples: [We went ahead with the sale.]

  - expression: go along with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: accept or agree to
    examples: [She went along with the plan.]

  - expression: go back on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: break a promise
    examples: [He went back on his word.]

  - expression: go for something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: choose or attempt
    examples: [I went for the fish.]

  - expression: go in for something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: like or take part in
    examples: [We do not go in for sport.]

  - expression: go into something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: examine in detail
    examples: [We cannot go into the details.]

  - expression: go out with someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: date
    examples: [She is going out with a pilot.]

  - expression: go over something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: review
    examples: [She went over her notes.]

  - expression: go through something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: endure or examine
    examples: [They went through a hard time.]

  - expression: go through with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: complete despite doubts
    examples: [He went through with the operation.]

  - expression: go with something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: match or choose
    examples: [That tie goes with your shirt.]

  - expression: grapple with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: struggle to deal with
    examples: [Cities are grappling with crime.]

  - expression: grow on someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: become gradually more pleasing to
    examples: [This song grows on you.]

  - expression: grow out of something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: become too big or old for
    examples: [The boy grew out of his shoes.]

  - expression: hang/hold on to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: keep
    examples: [Hold on to your ticket.]

  - expression: head for something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: move toward
    examples: [We headed for the coast.]

  - expression: hear from someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: get news sent by
    examples: [I heard from my cousin.]

  - expression: hear of something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: learn that something exists
    examples: [I never heard of that town.]

  - expression: hinge on something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: depend entirely on
    examples: [The case hinges on one witness.]

  - expression: hit on/upon something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: think of by chance
    examples: [She hit on a solution.]

  - expression: hold out for something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: wait to get nothing less than
    examples: [The union held out for more money.]

  - expression: home/zero in on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: aim straight at
    examples: [The lawyer homed in on the weak point.]

  - expression: hope for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: wish to get
    examples: [We are hoping for rain.]

  - expression: indulge in something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: allow oneself to enjoy
    examples: [He rarely indulges in gossip.]

  - expression: insist on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: demand firmly
    examples: [She insisted on a receipt.]

  - expression: interfere with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: hinder
    examples: [Noise interferes with my work.]

  - expression: jump at something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: accept eagerly
    examples: [He jumped at the chance.]

  - expression: keep to something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: not depart from
    examples: [Please keep to the path.]

  - expression: keep up with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no}
    meaning: stay level with
    examples: [I cannot keep up with the news.]

  - expression: laugh at someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: mock
    examples: [The others laughed at him.]

  - expression: lead to something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: cause
    examples: [The error led to a fire.]

  - expression: lead up to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: come before and prepare
    examples: [Many small quarrels led up to the war.]

  - expression: lean on someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: rely on, or pressure
    examples: [She leans on her friends.]

  - expression: let someone in on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: share a secret with
    examples: [They let us in on the plan.]

  - expression: listen to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: hear with attention
    examples: [We listened to the radio.]

  - expression: live off something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: get one's support from
    examples: [He lives off his savings.]

  - expression: live on something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: have as one's food or income
    examples: [They live on rice.]

  - expression: live through something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: experience and survive
    examples: [She lived through two wars.]

  - expression: live up to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: be as good as
    examples: [The hotel lived up to its name.]

  - expression: live with something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: accept and endure
    examples: [I can live with that decision.]

  - expression: long for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: want very much
    examples: [They longed for peace.]

  - expression: look after someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: take care of
    examples: [She looks after her mother.]

  - expression: look at something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: direct one's eyes or mind to
    examples: [Look at this picture.]

  - expression: look back on something
    type: syntactically-flexible
    class: verb-particle-preposition
    meaning: remember
    examples: [She looks back on those years fondly.]

  - expression: look down on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: think inferior
    examples: [They look down on their neighbours.]

  - expression: look for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: try to find
    examples: [I am looking for my keys.]

  - expression: look forward to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: await with pleasure
    examples: [We look forward to the holidays.]

  - expression: look into something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: investigate
    examples: [The police are looking into the matter.]

  - expression: look like something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: resemble
    examples: [She looks like her aunt.]

  - expression: look out for someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: watch for or protect
    examples: [We look out for our neighbours.]

  - expression: look through something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: examine quickly
    examples: [I looked through the files.]

  - expression: look to someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: rely on for help
    examples: [They look to us for advice.]

  - expression: look up to someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: admire
    examples: [He looks up to his sister.]

  - expression: make for something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: go toward, or help to produce
    examples: [Good fences make for quiet lives.]

  - expression: make off with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: steal and carry away
    examples: [The thieves made off with the silver.]

  - expression: make up for something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: compensate for
    examples: [The view makes up for the climb.]

  - expression: measure up to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: be good enough for
    examples: [The sequel does not measure up to the original.]

  - expression: mess with someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: provoke or meddle with
    examples: [Do not mess with her.]

  - expression: miss out on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: fail to get
    examples: [We missed out on the fun.]

  - expression: object to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: oppose
    examples: [The residents objected to the road.]

  - expression: occur to someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: come into the mind of
    examples: [A new idea occurred to me.]

  - expression: opt for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: choose
    examples: [We opted for the cheaper room.]

  - expression: own up to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: admit
    examples: [She owned up to the mistake.]

  - expression: part with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: give up unwillingly
    examples: [He will not part with his piano.]

  - expression: pay for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: give money or suffer for
    examples: [She paid for the meal.]

  - expression: pick on someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: treat unfairly again and again
    examples: [The bullies picked on him.]

  - expression: pick up on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: notice
    examples: [The audience picked up on the joke.]

  - expression: point to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: suggest as likely
    examples: [The evidence points to fraud.]

  - expression: pore over something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: study closely
    examples: [She pored over the map.]

  - expression: prey on someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: hunt or exploit
    examples: [These crooks prey on old people.]

  - expression: provide for someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: support with money
    examples: [He provides for his family.]

  - expression: put something down to something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: attribute to
    examples: [He put the error down to stress.]

  - expression: put up with something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: tolerate
    examples: [She puts up with the noise.]

  - expression: reach out to someone
    type: syntactically-flexible
    class: verb-particle-preposition
    meaning: offer contact or help to
    examples: [The church reaches out to young people.]

  - expression: read up on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: study by reading
    examples: [I read up on the subject.]

  - expression: reckon with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: take into account
    examples: [We must reckon with strong opposition.]

  - expression: refer to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: mention
    examples: [The speaker referred to your book.]

  - expression: reflect on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: think carefully about
    examples: [She reflected on her mistakes.]

  - expression: relate to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: concern, or feel sympathy with
    examples: [These papers relate to the sale.]

  - expression: rely on someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: trust or need
    examples: [We rely on volunteers.]

  - expression: resort to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: use for lack of better
    examples: [They resorted to violence.]

  - expression: respond to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: answer or react to
    examples: [Nobody responded to my letter.]

  - expression: result in something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: cause
    examples: [The storm resulted in delays.]

  - expression: revolve around something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: have as the main concern
    examples: [His life revolves around football.]

  - expression: rub off on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: pass to by close contact
    examples: [Her optimism rubbed off on us.]

  - expression: run for something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: be a candidate for
    examples: [She ran for the senate.]

  - expression: run into someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: meet by chance
    examples: [We ran into an old friend.]

  - expression: run out of something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: have no more of
    examples: [We ran out of milk.]

  - expression: run through something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: rehearse or review quickly
    examples: [We ran through the script.]

  - expression: search for something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: try to find
    examples: [They searched for survivors.]

  - expression: see through someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: not be deceived by
    examples: [She saw through his lies.]

  - expression: see to something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: take care of
    examples: [I will see to the tickets.]

  - expression: send for someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: summon
    examples: [We sent for the doctor.]

  - expression: settle for something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: accept as second best
    examples: [He settled for a draw.]

  - expression: shy away from something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no}
    meaning: avoid from fear
    examples: [He shies away from conflict.]

  - expression: side with someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: support in a dispute
    examples: [The judge sided with the tenants.]

  - expression: sign up for something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no}
    meaning: enrol in
    examples: [She signed up for the course.]

  - expression: sit through something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: stay to the end of
    examples: [We sat through three speeches.]

  - expression: sleep on something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: leave undecided until the next day
    examples: [I will sleep on it.]

  - expression: speak for someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: represent the views of
    examples: [She speaks for the whole team.]

  - expression: specialise/specialize in something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: work mainly on
    examples: [The shop specialises in cheese.]

  - expression: stand by someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: stay loyal to
    examples: [His wife stood by him.]

  - expression: stand for something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: represent or tolerate
    examples: [The dove stands for peace.]

  - expression: stand up to someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: resist bravely
    examples: [He stood up to the bully.]

  - expression: stand/fill in for someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: replace for a time
    examples: [I stood in for the manager.]

  - expression: stand/stick up for someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: defend
    examples: [She stood up for her brother.]

  - expression: stay/keep away from something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: avoid
    examples: [Stay away from the river.]

  - expression: stem from something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: be caused by
    examples: [Her fear stems from an accident.]

  - expression: stick to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: not depart from
    examples: [We stuck to the plan.]

  - expression: stick with something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: continue with
    examples: [I will stick with my old phone.]

  - expression: stock up on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no, preposition: fixed}
    meaning: buy a large supply of
    examples: [We stocked up on rice.]

  - expression: stumble across/on/upon something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: find by chance
    examples: [They stumbled on a cave.]

  - expression: subscribe to something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: receive regularly, or agree with
    examples: [She subscribes to two magazines.]

  - expression: succeed in something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: achieve
    examples: [He succeeded in his aim.]

  - expression: suffer from something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: have as an illness or fault
    examples: [She suffers from asthma.]

  - expression: take after someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: resemble an older relative
    examples: [He takes after his father.]

  - expression: take someone up on something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: accept the offer of
    examples: [I will take you up on that offer.]

  - expression: take something out on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: vent on an innocent person
    examples: [She took her anger out on me.]

  - expression: take to someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: start to like
    examples: [The children took to her immediately.]

  - expression: talk about something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: discuss
    examples: [We talked about the future.]

  - expression: talk down to someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: address as if less clever
    examples: [That doctor talks down to patients.]

  - expression: tamper with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: interfere with so as to harm
    examples: [Somebody tampered with the lock.]

  - expression: tap into something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: make use of a source
    examples: [The film taps into old fears.]

  - expression: think about something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: consider
    examples: [I will think about your offer.]

  - expression: think of something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: have an idea or memory of
    examples: [She thought of a better way.]

  - expression: touch on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: mention briefly
    examples: [The lecture touched on religion.]

  - expression: toy with something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: consider idly
    examples: [He toyed with the idea.]

  - expression: turn against someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no}
    meaning: become hostile to
    examples: [The crowd turned against him.]

  - expression: turn into something
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {passive: no, preposition: fixed}
    meaning: become
    examples: [The rain turned into snow.]

  - expression: turn to someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: go to for help
    examples: [She turned to her sister.]

  - expression: vouch for someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: guarantee the honesty of
    examples: [I can vouch for him.]

  - expression: wait for someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: stay until the arrival of
    examples: [We waited for the bus.]

  - expression: wait on someone
    type: syntactically-flexible
    class: prepositional-verb
    parameters: {preposition: fixed}
    meaning: serve
    examples: [A young man waited on us.]

  - expression: walk all over someone
    type: syntactically-flexible
    class: prepositional-verb
    meaning: treat with no consideration
    examples: [His children walk all over him.]

  - expression: walk away from something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {passive: no}
    meaning: abandon
    examples: [She walked away from the deal.]

  - expression: walk out on someone
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: desert
    examples: [He walked out on his family.]

  - expression: watch out for something
    type: syntactically-flexible
    class: verb-particle-preposition
    parameters: {preposition: fixed}
    meaning: be alert to
    examples: [Watch out for snakes.]

  - expression: work on something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: spend effort on
    examples: [She is working on a novel.]

  - expression: worry about something
    type: syntactically-flexible
    class: prepositional-verb
    meaning: be anxious over
    examples: [He worries about money.]
