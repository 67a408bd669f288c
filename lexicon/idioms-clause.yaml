# Verbal idioms that take a clause or an infinitive.
format: 1
entries:
  - expression: bear in mind that
    type: semi-fixed
    class: verb-clause
    meaning: remember that
    examples: [Bear in mind that prices may rise.]

  - expression: do one's best to
    type: semi-fixed
    class: verb-clause
    parameters: {modifier: optional}
    meaning: try as hard as one can to
    examples: [We did our best to help.]

  - expression: find out that
    type: semi-fixed
    class: verb-clause
    meaning: learn that
    examples: [We found out that the shop had closed.]

  - expression: get the impression that
    type: semi-fixed
    class: verb-clause
    parameters: {modifier: optional}
    meaning: come to feel that
    examples: [I got the impression that she was bored.]

  - expression: go out of one's way to
    type: semi-fixed
    class: verb-clause
    meaning: make a special effort to
    examples: [They went out of their way to help.]

  - expression: have a feeling that
    type: semi-fixed
    class: verb-clause
    parameters: {determiner: free, modifier: optional}
    meaning: suspect that
    examples: [I have a feeling that she knows.]

  - expression: have a good mind to
    type: semi-fixed
    class: verb-clause
    meaning: feel inclined to
    examples: [I have a good mind to complain.]

  - expression: have no idea whether
    type: semi-fixed
    class: verb-clause
    meaning: not know at all whether
    examples: [I have no idea whether she called.]

  - expression: have the guts to
    type: semi-fixed
    class: verb-clause
    meaning: be brave enough to
    examples: [She had the guts to speak.]

  - expression: have the heart to
    type: semi-fixed
    class: verb-clause
    parameters: {polarity: negative}
    meaning: be hard enough to
    examples: [I did not have the heart to refuse.]

  - expression: have the nerve to
    type: semi-fixed
    class: verb-clause
    meaning: be bold or rude enough to
    examples: [He had the nerve to complain.]

  - expression: make believe that
    type: semi-fixed
    class: verb-clause
    meaning: pretend that
    examples: [The children made believe that they were pirates.]

  - expression: make it clear that
    type: semi-fixed
    class: verb-clause
    meaning: state firmly that
    examples: [She made it clear that we were late.]

  - expression: make sure that
    type: semi-fixed
    class: verb-clause
    meaning: act so that something is certain
    examples: [Make sure that the door is locked.]

  - expression: point out that
    type: semi-fixed
    class: verb-clause
    meaning: draw attention to the fact that
    examples: [She pointed out that we were late.]

  - expression: run the risk that
    type: semi-fixed
    class: verb-clause
    parameters: {determiner: free, modifier: optional}
    meaning: face the danger that
    examples: [We run the risk that nobody will come.]

  - expression: see fit to
    type: semi-fixed
    class: verb-clause
    meaning: choose or think it right to
    examples: [The judge saw fit to release him.]

  - expression: see to it that
    type: semi-fixed
    class: verb-clause
    meaning: ensure that
    examples: [See to it that he eats.]

  - expression: set out to
    type: semi-fixed
    class: verb-clause
    meaning: begin with the aim to
    examples: [He set out to win.]

  - expression: take pains to
    type: semi-fixed
    class: verb-clause
    parameters: {modifier: optional}
    meaning: try very carefully to
    examples: [They took pains to hide the damage.]

  - expression: take the time to
    type: semi-fixed
    class: verb-clause
    meaning: make the effort to
    examples: [She took the time to listen.]

  - expression: take the trouble to
    type: semi-fixed
    class: verb-clause
    meaning: make a special effort to
    examples: [He took the trouble to write.]

  - expression: take the view that
    type: semi-fixed
    class: verb-clause
    meaning: hold the opinion that
    examples: [The court took the view that he lied.]
