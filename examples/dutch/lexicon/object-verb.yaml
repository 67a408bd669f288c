format: 1
entries:
  - expression: de plaat poetsen
    class: object-verb
    meaning: run off

  - expression: de benen nemen
    class: object-verb
    components: de been[het][pl] nemen
    meaning: take to one's heels

  - expression: de plank mis slaan
    class: object-verb
    meaning: get it wrong

  - expression: de boot af houden
    class: object-verb
    meaning: avoid committing oneself

  - expression: een blauwtje lopen
    class: object-verb
    components: een blauw[het][dim] lopen
    meaning: be turned down in love

  - expression: de geest geven
    class: object-verb
    meaning: stop working, or die

  - expression: de bloemetjes buiten zetten
    class: object-verb
    parameters: {particle: apart}
    meaning: go out and celebrate

  - expression: de kar trekken
    class: object-verb
    meaning: carry the main load

  - expression: het hoogste woord voeren
    class: object-verb
    components: het hoogste woord[het] voeren
    meaning: dominate the talk

  - expression: het ijs breken
    class: object-verb
    components: het ijs[het] breken
    meaning: ease a first meeting

  - expression: de knoop door hakken
    class: object-verb
    parameters: {number: either}
    meaning: finally decide

  - expression: de kroon spannen
    class: object-verb
    meaning: surpass the rest

  - expression: een bok schieten
    class: object-verb
    meaning: blunder

  - expression: bot vangen
    class: object-verb
    components: bot[het] vangen
    meaning: get nothing for one's request

  - expression: geen oog dicht doen
    class: object-verb
    components: geen oog[het] dicht doen
    meaning: not sleep at all

  - expression: de balans op maken
    class: object-verb
    meaning: take stock

  - expression: een wit voetje halen
    class: object-verb
    meaning: curry favour

  - expression: het onderspit delven
    class: object-verb
    components: het onderspit[het] delven
    meaning: lose a contest

  - expression: onraad ruiken
    class: object-verb
    components: onraad[het] ruiken
    meaning: sense danger

  - expression: lont ruiken
    class: object-verb
    meaning: become suspicious

  - expression: een uiltje knappen
    class: object-verb
    meaning: take a nap

  - expression: het loodje leggen
    class: object-verb
    components: het lood[het][dim] leggen
    meaning: lose out, or die

  - expression: de aftocht blazen
    class: object-verb
    meaning: retreat

  - expression: de show stelen
    class: object-verb
    meaning: draw all the attention

  - expression: de noodklok luiden
    class: object-verb
    meaning: raise the alarm

  - expression: de scepter zwaaien
    class: object-verb
    meaning: be in charge

  - expression: de dans ontspringen
    class: object-verb
    parameters: {auxiliary: zijn}
    meaning: escape narrowly

  - expression: de toon zetten
    class: object-verb
    meaning: set the standard

  - expression: het roer om gooien
    class: object-verb
    components: het roer[het] om gooien
    meaning: change course sharply

  - expression: het voortouw nemen
    class: object-verb
    components: het voortouw[het] nemen
    meaning: take the lead

  - expression: een flater slaan
    class: object-verb
    meaning: make an embarrassing mistake

  - expression: een gek figuur slaan
    class: object-verb
    components: een gek figuur[het] slaan
    parameters: {degree: any}
    meaning: look foolish

  - expression: een hoge borst op zetten
    class: object-verb
    meaning: act proudly

  - expression: een hand uit steken
    class: object-verb
    parameters: {polarity: negative}
    meaning: do anything to help

  - expression: een vlieg kwaad doen
    class: object-verb
    parameters: {polarity: negative, particle: apart}
    meaning: harm anyone at all

  - expression: een tandje bij zetten
    class: object-verb
    meaning: try harder

  - expression: de kop op steken
    class: object-verb
    meaning: crop up

  - expression: een hoge toon aan slaan
    class: object-verb
    parameters: {degree: any}
    meaning: speak arrogantly
