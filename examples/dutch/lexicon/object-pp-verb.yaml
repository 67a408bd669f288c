format: 1
entries:
  - expression: de kat uit de boom kijken
    class: object-pp-verb
    meaning: wait and see

  - expression: iemand om de tuin leiden
    class: object-pp-verb
    meaning: mislead someone

  - expression: de spijker op de kop slaan
    class: object-pp-verb
    meaning: say exactly the right thing

  - expression: de koe bij de hoorns vatten
    class: object-pp-verb
    meaning: tackle a problem head on

  - expression: water naar de zee dragen
    class: object-pp-verb
    components: water[het] naar de zee dragen
    meaning: do something pointless

  - expression: olie op het vuur gooien
    class: object-pp-verb
    components: olie op het vuur[het] gooien
    meaning: make a quarrel worse

  - expression: het paard achter de wagen spannen
    class: object-pp-verb
    components: het paard[het] achter de wagen spannen
    meaning: go about it backwards

  - expression: de kop in het zand steken
    class: object-pp-verb
    components: de kop in het zand[het] steken
    meaning: ignore a danger

  - expression: de handdoek in de ring gooien
    class: object-pp-verb
    meaning: give up

  - expression: een oogje in het zeil houden
    class: object-pp-verb
    components: een oog[het][dim] in het zeil[het] houden
    parameters: {diminutive: either}
    meaning: keep watch

  - expression: iemand in de maling nemen
    class: object-pp-verb
    meaning: fool someone

  - expression: iemand in het zonnetje zetten
    class: object-pp-verb
    meaning: honour someone

  - expression: iemand naar de kroon steken
    class: object-pp-verb
    meaning: rival someone

  - expression: iets onder het tapijt vegen
    class: object-pp-verb
    components: iets onder het tapijt[het] vegen
    meaning: hush something up

  - expression: iets op de lange baan schuiven
    class: object-pp-verb
    meaning: put something off

  - expression: iets in de doofpot steken
    class: object-pp-verb
    meaning: cover something up

  - expression: iets aan de grote klok hangen
    class: object-pp-verb
    meaning: make something widely known

  - expression: roet in het eten gooien
    class: object-pp-verb
    components: roet[het] in het eten[het] gooien
    meaning: spoil the plan

  - expression: de draak met iemand steken
    class: object-pp-verb
    meaning: make fun of someone

  - expression: de vinger aan de pols houden
    class: object-pp-verb
    meaning: monitor closely

  - expression: iets door de vingers zien
    class: object-pp-verb
    meaning: let something pass

  - expression: iemand op handen dragen
    class: object-pp-verb
    meaning: adore someone

  - expression: iemand op de hak nemen
    class: object-pp-verb
    meaning: satirise someone

  - expression: een blad voor de mond nemen
    class: object-pp-verb
    components: een blad[het] voor de mond nemen
    parameters: {polarity: negative}
    meaning: mince one's words

  - expression: de lier aan de wilgen hangen
    class: object-pp-verb
    meaning: give up one's art

  - expression: iemand in het zadel houden
    class: object-pp-verb
    components: iemand in het zadel[het] houden
    meaning: keep someone in power

  - expression: iets over het hoofd zien
    class: object-pp-verb
    components: iets over het hoofd[het] zien
    meaning: overlook something
