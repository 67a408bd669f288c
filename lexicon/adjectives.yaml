# Expressions that describe a noun as one adjective does.
format: 1
entries:
  - expression: ad hoc
    type: fixed
    class: adjective
    meaning: made for one occasion only
    examples: [They formed an ad hoc committee.]

  - expression: brand new
    type: fixed
    class: adjective
    meaning: never used before
    examples: [She bought a brand new car.]

  - expression: down to earth
    type: fixed
    class: adjective
    meaning: practical and unpretentious
    examples: [Our new boss is very down to earth.]

  - expression: few and far between
    type: fixed
    class: adjective
    meaning: rare
    examples: [Good jobs are few and far between.]

  - expression: state of the art
    type: fixed
    class: adjective
    meaning: as advanced as is now possible
    examples: [The new kitchen is state of the art.]

  - expression: up to date
    type: fixed
    class: adjective
    meaning: including the latest changes
    examples: [This map is up to date.]
