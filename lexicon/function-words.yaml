# Complex prepositions, conjunctions and determiners.
format: 1
entries:
  - expression: a bit of
    type: fixed
    class: determiner
    parameters: {number: singular, countability: mass}
    meaning: a small quantity of
    examples: [We had a bit of trouble.]

  - expression: a bunch of
    type: fixed
    class: determiner
    parameters: {number: plural}
    meaning: several or many
    examples: [A bunch of students arrived.]

  - expression: a couple of
    type: fixed
    class: determiner
    parameters: {number: plural}
    meaning: about two
    examples: [I need a couple of stamps.]

  - expression: a few
    type: fixed
    class: determiner
    parameters: {number: plural}
    meaning: a small number of
    examples: [She bought a few apples.]

  - expression: a great deal of
    type: fixed
    class: determiner
    parameters: {number: singular, countability: mass}
    meaning: very much
    examples: [We lost a great deal of money.]

  - expression: a great many
    type: fixed
    class: determiner
    parameters: {number: plural}
    meaning: very many
    examples: [A great many people came.]

  - expression: a handful of
    type: fixed
    class: determiner
    parameters: {number: plural}
    meaning: very few
    examples: [A handful of fans waited.]

  - expression: a little
    type: fixed
    class: determiner
    parameters: {number: singular, countability: mass}
    meaning: a small amount of
    examples: [Add a little salt.]

  - expression: a lot of
    type: fixed
    class: determiner
    parameters: {countability: either}
    meaning: much or many
    examples: [She has a lot of friends.]

  - expression: a number of
    type: fixed
    class: determiner
    parameters: {number: plural}
    meaning: several
    examples: [A number of people complained.]

  - expression: according to
    type: fixed
    class: preposition
    meaning: as stated by
    examples: ["According to the doctor, she is fine."]

  - expression: ahead of
    type: fixed
    class: preposition
    meaning: before
    examples: [She finished ahead of her rivals.]

  - expression: along with
    type: fixed
    class: preposition
    meaning: together with
    examples: [He came along with his wife.]

  - expression: apart/aside from
    type: fixed
    class: preposition
    meaning: except for, or besides
    examples: ["Apart from the rain, we enjoyed it."]

  - expression: as far as
    type: fixed
    class: conjunction
    meaning: to the extent that
    examples: ["As far as I know, she left."]

  - expression: as for
    type: fixed
    class: preposition
    meaning: turning to the subject of
    examples: ["As for the money, I lost it."]

  - expression: as if/though
    type: fixed
    class: conjunction
    meaning: in the way it would be if
    examples: [He walks as if he owns the place.]

  - expression: as long as
    type: fixed
    class: conjunction
    meaning: on condition that
    examples: [You can stay as long as you help.]

  - expression: as of
    type: fixed
    class: preposition
    meaning: starting from
    examples: [The rule applies as of Monday.]

  - expression: as opposed to
    type: fixed
    class: preposition
    meaning: in contrast with
    examples: [We chose wood as opposed to steel.]

  - expression: as soon as
    type: fixed
    class: conjunction
    meaning: immediately after
    examples: [We left as soon as the rain stopped.]

  - expression: as to
    type: fixed
    class: preposition
    meaning: concerning
    examples: [We disagreed as to the cause.]

  - expression: as well as
    type: fixed
    class: conjunction
    meaning: and also
    examples: [She speaks French as well as German.]

  - expression: at the expense of
    type: fixed
    class: preposition
    meaning: while harming
    examples: [He works at the expense of his health.]

  - expression: because of
    type: fixed
    class: preposition
    meaning: as a result of
    examples: [We stayed inside because of the rain.]

  - expression: by dint of
    type: fixed
    class: preposition
    meaning: by means of
    examples: [She succeeded by dint of hard work.]

  - expression: by means of
    type: fixed
    class: preposition
    meaning: using
    examples: [They escaped by means of a rope.]

  - expression: by the time
    type: fixed
    class: conjunction
    meaning: not later than when
    examples: [The shop had closed by the time we arrived.]

  - expression: by virtue of
    type: fixed
    class: preposition
    meaning: because of a quality or status
    examples: [She votes by virtue of her office.]

  - expression: by way of
    type: fixed
    class: preposition
    meaning: through, or as a kind of
    examples: [We travelled by way of Paris.]

  - expression: contrary to
    type: fixed
    class: preposition
    meaning: against
    examples: ["Contrary to the forecast, it rained."]

  - expression: despite the fact that
    type: fixed
    class: conjunction
    meaning: although
    examples: [He ran despite the fact that he was ill.]

  - expression: due/owing to
    type: fixed
    class: preposition
    meaning: caused by
    examples: [The match ended due to rain.]

  - expression: each and every
    type: fixed
    class: determiner
    parameters: {number: singular}
    meaning: every, without exception
    examples: [She thanked each and every guest.]

  - expression: even if
    type: fixed
    class: conjunction
    meaning: no matter whether
    examples: [We will go even if it rains.]

  - expression: even though
    type: fixed
    class: conjunction
    meaning: despite the fact that
    examples: [She smiled even though she was tired.]

  - expression: every last
    type: fixed
    class: determiner
    parameters: {number: singular}
    meaning: every single
    examples: [They ate every last biscuit.]

  - expression: except for
    type: fixed
    class: preposition
    meaning: not including
    examples: [Everyone came except for my brother.]

  - expression: for the sake of
    type: fixed
    class: preposition
    meaning: for the benefit of
    examples: [They stayed for the sake of the children.]

  - expression: given that
    type: fixed
    class: conjunction
    meaning: considering that
    examples: ["Given that he is young, he did well."]

  - expression: in accordance with
    type: fixed
    class: preposition
    meaning: as required by
    examples: [We acted in accordance with the law.]

  - expression: in addition to
    type: fixed
    class: preposition
    meaning: besides
    examples: [She teaches in addition to her research.]

  - expression: in between
    type: fixed
    class: preposition
    meaning: in the space separating
    examples: [She sat in between her parents.]

  - expression: in case
    type: fixed
    class: conjunction
    meaning: because it may be that
    examples: [Take a coat in case it snows.]

  - expression: in case of
    type: fixed
    class: preposition
    meaning: if there is
    examples: ["In case of fire, use the stairs."]

  - expression: in charge of
    type: fixed
    class: preposition
    meaning: responsible for
    examples: [She is in charge of the kitchen.]

  - expression: in favour/favor of
    type: fixed
    class: preposition
    meaning: supporting
    examples: [They voted in favour of the plan.]

  - expression: in front of
    type: fixed
    class: preposition
    meaning: before, facing
    examples: [A truck stopped in front of the house.]

  - expression: in lieu of
    type: fixed
    class: preposition
    meaning: in place of
    examples: [He took a holiday in lieu of payment.]

  - expression: in line with
    type: fixed
    class: preposition
    meaning: in agreement with
    examples: [Pensions rise in line with prices.]

  - expression: in need of
    type: fixed
    class: preposition
    meaning: requiring
    examples: [The roof is in need of repair.]

  - expression: in order that
    type: fixed
    class: conjunction
    meaning: with the purpose that
    examples: [She saved in order that he could study.]

  - expression: in order to
    type: fixed
    class: conjunction
    meaning: with the purpose to
    examples: [She left early in order to catch the train.]

  - expression: in response to
    type: fixed
    class: preposition
    meaning: as an answer to
    examples: [She wrote in response to my letter.]

  - expression: in return/exchange for
    type: fixed
    class: preposition
    meaning: as payment for
    examples: [He works in return for a room.]

  - expression: in search of
    type: fixed
    class: preposition
    meaning: looking for
    examples: [They left in search of work.]

  - expression: in spite of
    type: fixed
    class: preposition
    meaning: despite
    examples: [They played in spite of the weather.]

  - expression: in terms of
    type: fixed
    class: preposition
    meaning: with respect to
    examples: ["In terms of size, the house is perfect."]

  - expression: in the event that
    type: fixed
    class: conjunction
    meaning: if it should happen that
    examples: [Call me in the event that she wakes.]

  - expression: in the face of
    type: fixed
    class: preposition
    meaning: when confronted by
    examples: [She smiled in the face of danger.]

  - expression: in (the) light of
    type: fixed
    class: preposition
    meaning: taking into account
    examples: ["In light of the news, we stayed."]

  - expression: in the middle/midst of
    type: fixed
    class: preposition
    meaning: at the centre of, or during
    examples: [He left in the middle of the film.]

  - expression: in the wake of
    type: fixed
    class: preposition
    meaning: following
    examples: [Prices rose in the wake of the storm.]

  - expression: in view of
    type: fixed
    class: preposition
    meaning: considering
    examples: ["In view of the cost, we declined."]

  - expression: insofar/inasmuch as
    type: fixed
    class: conjunction
    meaning: to the degree that
    examples: [The plan works insofar as it saves money.]

  - expression: instead of
    type: fixed
    class: preposition
    meaning: in the place of
    examples: [He ordered tea instead of coffee.]

  - expression: let alone
    type: fixed
    class: conjunction
    meaning: and even less
    examples: ["He cannot walk, let alone run."]

  - expression: many a
    type: fixed
    class: determiner
    parameters: {number: singular}
    meaning: many, taken one at a time
    examples: [Many a sailor drowned here.]

  - expression: next to
    type: fixed
    class: preposition
    meaning: beside
    examples: [She sat next to the window.]

  - expression: not to mention
    type: fixed
    class: conjunction
    parameters: {takes: phrase}
    meaning: and, more strikingly, also
    examples: ["They own a house, not to mention a boat."]

  - expression: now that
    type: fixed
    class: conjunction
    meaning: since it has become true that
    examples: [We can relax now that the guests have left.]

  - expression: on account of
    type: fixed
    class: preposition
    meaning: because of
    examples: [He retired on account of his health.]

  - expression: on behalf of
    type: fixed
    class: preposition
    meaning: as the representative of
    examples: [She spoke on behalf of the workers.]

  - expression: on condition that
    type: fixed
    class: conjunction
    meaning: only if it is agreed that
    examples: [I will sing on condition that you play.]

  - expression: on the back of
    type: fixed
    class: preposition
    meaning: as a result of an earlier success
    examples: [Shares rose on the back of good sales.]

  - expression: on the verge/brink of
    type: fixed
    class: preposition
    meaning: very close to
    examples: [The firm is on the verge of collapse.]

  - expression: on top of
    type: fixed
    class: preposition
    meaning: above, or in addition to
    examples: [The cat slept on top of the piano.]

  - expression: other than
    type: fixed
    class: preposition
    meaning: except
    examples: [I know nobody other than you.]

  - expression: plenty of
    type: fixed
    class: determiner
    parameters: {countability: either}
    meaning: more than enough
    examples: [We have plenty of time.]

  - expression: prior to
    type: fixed
    class: preposition
    meaning: before
    examples: [We met prior to the conference.]

  - expression: provided/providing that
    type: fixed
    class: conjunction
    meaning: only if
    examples: [You may come provided that you help.]

  - expression: quite a few
    type: fixed
    class: determiner
    parameters: {number: plural}
    meaning: a fairly large number of
    examples: [Quite a few students failed.]

  - expression: rather than
    type: fixed
    class: conjunction
    meaning: and not
    examples: [We chose tea rather than coffee.]

  - expression: regardless/irrespective of
    type: fixed
    class: preposition
    meaning: without being affected by
    examples: [They play regardless of the weather.]

  - expression: so as to
    type: fixed
    class: conjunction
    meaning: with the aim to
    examples: [He whispered so as to avoid attention.]

  - expression: so that
    type: fixed
    class: conjunction
    meaning: with the aim that
    examples: [He whispered so that the baby could sleep.]

  - expression: thanks to
    type: fixed
    class: preposition
    meaning: with the help of
    examples: ["Thanks to your map, we found it."]

  - expression: to the tune of
    type: fixed
    class: preposition
    meaning: to the large amount of
    examples: [He borrowed to the tune of a million dollars.]

  - expression: when it comes to
    type: fixed
    class: preposition
    meaning: on the subject of
    examples: ["When it comes to money, he is careful."]

  - expression: whether or not
    type: fixed
    class: conjunction
    meaning: in either case
    examples: [We will leave whether or not he comes.]

  - expression: with a view to
    type: fixed
    class: preposition
    meaning: with the aim of
    examples: [They met with a view to a merger.]

  - expression: with regard/respect to
    type: fixed
    class: preposition
    meaning: concerning
    examples: [I am writing with regard to your order.]

  - expression: with the exception of
    type: fixed
    class: preposition
    meaning: leaving out
    examples: [Everyone agreed with the exception of my aunt.]

  - expression: within an ace of
    type: fixed
    class: preposition
    meaning: very near to
    examples: [We came within an ace of victory.]
