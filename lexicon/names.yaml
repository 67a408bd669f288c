# Names of places, bodies and teams.
format: 1
entries:
  - expression: Hong Kong
    type: fixed
    class: name
    meaning: a city on the south coast of China
    examples: [The ship sailed from Hong Kong.]

  - expression: New York
    type: fixed
    class: name
    meaning: the largest city of the United States
    examples: [We flew to New York.]

  - expression: New Zealand
    type: fixed
    class: name
    meaning: a country in the south-west Pacific
    examples: [New Zealand has many sheep.]

  - expression: San Francisco
    type: fixed
    class: name
    meaning: a city in California
    examples: [My sister lives in San Francisco.]

  - expression: the (Chicago) Bulls
    type: semi-fixed
    class: team-name
    meaning: the basketball team of Chicago
    examples: [My brother loves the Bulls.]

  - expression: the (New York) Yankees
    type: semi-fixed
    class: team-name
    meaning: a baseball team of New York
    examples: [The Yankees lost again.]

  - expression: the (Oakland) Raiders
    type: semi-fixed
    class: team-name
    meaning: an American football team, long based in Oakland
    examples: [The Oakland Raiders won the game.]
