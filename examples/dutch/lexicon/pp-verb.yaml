format: 1
entries:
  - expression: door de mand vallen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: be found out

  - expression: op eieren lopen
    class: pp-verb
    components: op ei[het][pl] lopen
    meaning: act with great care

  - expression: in de put zitten
    class: pp-verb
    meaning: be dejected

  - expression: aan het kortste eind trekken
    class: pp-verb
    components: aan het kortste eind[het] trekken
    meaning: come off worst

  - expression: aan het langste eind trekken
    class: pp-verb
    components: aan het langste eind[het] trekken
    meaning: come off best

  - expression: op grote voet leven
    class: pp-verb
    parameters: {degree: any}
    meaning: live lavishly

  - expression: aan de touwtjes trekken
    class: pp-verb
    components: aan de touw[het][dim][pl] trekken
    meaning: hold the real power

  - expression: in het stof bijten
    class: pp-verb
    components: in het stof[het] bijten
    meaning: be defeated

  - expression: in het duister tasten
    class: pp-verb
    components: in het duister[het] tasten
    meaning: have no clue

  - expression: tegen de lamp lopen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: get caught

  - expression: uit de kast komen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: come out

  - expression: in de prijzen vallen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: win something

  - expression: uit de verf komen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: show to advantage

  - expression: door de knieën gaan
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: give in

  - expression: in de bres springen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: come to the rescue

  - expression: uit de band springen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: let oneself go

  - expression: uit de boot vallen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: be left out

  - expression: uit de toon vallen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: be out of place

  - expression: op de fles gaan
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: go bankrupt

  - expression: in de roos schieten
    class: pp-verb
    meaning: get it exactly right

  - expression: uit de hand lopen
    class: pp-verb
    parameters: {auxiliary: zijn}
    meaning: get out of control

  - expression: in het water vallen
    class: pp-verb
    components: in het water[het] vallen
    parameters: {auxiliary: zijn}
    meaning: come to nothing

  - expression: in het oog springen
    class: pp-verb
    components: in het oog[het] springen
    parameters: {auxiliary: zijn}
    meaning: be striking

  - expression: door het ijs zakken
    class: pp-verb
    components: door het ijs[het] zakken
    parameters: {auxiliary: zijn}
    meaning: fail badly

  - expression: op goede voet staan
    class: pp-verb
    parameters: {degree: any}
    meaning: be on good terms

  - expression: met vuur spelen
    class: pp-verb
    components: met vuur[het] spelen
    meaning: take a foolish risk

  - expression: door het stof gaan
    class: pp-verb
    components: door het stof[het] gaan
    parameters: {auxiliary: zijn}
    meaning: apologise humbly

  - expression: op rozen zitten
    class: pp-verb
    meaning: be very well placed
