# Names of places, bodies and teams.
format: 1
entries:
  - expression: Buenos Aires
    type: fixed
    class: name
    meaning: the capital of Argentina
    examples: [The flight goes to Buenos Aires.]

  - expression: Costa Rica
    type: fixed
    class: name
    meaning: a country in Central America
    examples: [He works in Costa Rica.]

  - expression: Hong Kong
    type: fixed
    class: name
    meaning: a city on the south coast of China
    examples: [The ship sailed from Hong Kong.]

  - expression: Las Vegas
    type: fixed
    class: name
    meaning: a resort city in Nevada
    examples: [They married in Las Vegas.]

  - expression: Los Angeles
    type: fixed
    class: name
    meaning: the largest city of California
    examples: [She moved to Los Angeles.]

  - expression: New Jersey
    type: fixed
    class: name
    meaning: a state on the east coast of the United States
    examples: [My aunt lives in New Jersey.]

  - expression: New Orleans
    type: fixed
    class: name
    meaning: a city on the lower Mississippi
    examples: [We visited New Orleans.]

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

  - expression: Santa Claus
    type: fixed
    class: name
    meaning: the figure said to bring Christmas presents
    examples: [The children wrote to Santa Claus.]

  - expression: Saudi Arabia
    type: fixed
    class: name
    meaning: the largest country of the Arabian peninsula
    examples: [Saudi Arabia exports oil.]

  - expression: South Africa
    type: fixed
    class: name
    meaning: the country at the southern tip of Africa
    examples: [This wine comes from South Africa.]

  - expression: Sri Lanka
    type: fixed
    class: name
    meaning: an island country south of India
    examples: [Sri Lanka grows tea.]

  - expression: the (Boston) Celtics
    type: semi-fixed
    class: team-name
    meaning: the basketball team of Boston
    examples: [We watched the Celtics.]

  - expression: the (Chicago) Bulls
    type: semi-fixed
    class: team-name
    meaning: the basketball team of Chicago
    examples: [My brother loves the Bulls.]

  - expression: the (Dallas) Cowboys
    type: semi-fixed
    class: team-name
    meaning: the American football team of Dallas
    examples: [She supports the Dallas Cowboys.]

  - expression: the (Green Bay) Packers
    type: semi-fixed
    class: team-name
    meaning: the American football team of Green Bay
    examples: [The Packers scored first.]

  - expression: the (Los Angeles) Lakers
    type: semi-fixed
    class: team-name
    meaning: a basketball team of Los Angeles
    examples: [The Lakers won again.]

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

  - expression: Wall Street
    type: fixed
    class: name
    meaning: the financial district of New York
    examples: [Wall Street welcomed the news.]
