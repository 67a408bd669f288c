# Expressions that describe a noun as one adjective does.
format: 1
entries:
  - expression: a dime a dozen
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: common and cheap
    examples: [Such ideas are a dime a dozen.]

  - expression: ad hoc
    type: fixed
    class: adjective
    meaning: made for one occasion only
    examples: [They formed an ad hoc committee.]

  - expression: alive and kicking
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: still active
    examples: [The tradition is alive and kicking.]

  - expression: all dressed up and nowhere to go
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: ready for something that does not happen
    examples: [We were all dressed up and nowhere to go.]

  - expression: all in a day's work
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: a normal part of the job
    examples: [Such rescues are all in a day's work.]

  - expression: all over bar the shouting
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: as good as decided
    examples: [The match is all over bar the shouting.]

  - expression: all right
    type: fixed
    class: adjective
    parameters: {use: predicative, onset: vowel}
    meaning: satisfactory or unharmed
    examples: [The children are all right.]

  - expression: all there
    type: fixed
    class: adjective
    parameters: {use: predicative, polarity: negative}
    meaning: in full possession of one's wits
    examples: [The old man is not all there.]

  - expression: at daggers drawn
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: bitterly hostile
    examples: [The two families are at daggers drawn.]

  - expression: avant garde
    type: fixed
    class: adjective
    meaning: boldly experimental
    examples: [Their music is very avant garde.]

  - expression: betwixt and between
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: neither one thing nor the other
    examples: [Teenagers are betwixt and between.]

  - expression: black and blue
    type: fixed
    class: adjective
    meaning: badly bruised
    examples: [His arm was black and blue.]

  - expression: bona fide
    type: fixed
    class: adjective
    meaning: genuine
    examples: [She is a bona fide expert.]

  - expression: born and bred
    type: fixed
    class: adjective
    meaning: native by birth and upbringing
    examples: [She is a born and bred Londoner.]

  - expression: brand new
    type: fixed
    class: adjective
    meaning: never used before
    examples: [She bought a brand new car.]

  - expression: crystal clear
    type: fixed
    class: adjective
    meaning: perfectly clear
    examples: [Her instructions were crystal clear.]

  - expression: cut and dried
    type: fixed
    class: adjective
    meaning: settled and clear
    examples: [The case is cut and dried.]

  - expression: cut from the same cloth
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: very alike
    examples: [The brothers are cut from the same cloth.]

  - expression: de facto
    type: fixed
    class: adjective
    parameters: {use: attributive}
    meaning: existing in fact though not by law
    examples: [He is the de facto leader.]

  - expression: dead and buried
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: completely finished
    examples: [The proposal is dead and buried.]

  - expression: dog eat dog
    type: fixed
    class: adjective
    meaning: ruthlessly competitive
    examples: [This business is dog eat dog.]

  - expression: dog tired
    type: fixed
    class: adjective
    meaning: exhausted
    examples: [The walkers were dog tired.]

  - expression: down and dirty
    type: fixed
    class: adjective
    meaning: rough and unscrupulous
    examples: [The campaign was down and dirty.]

  - expression: down and out
    type: fixed
    class: adjective
    meaning: without home or money
    examples: [The poet was down and out.]

  - expression: down at heel
    type: fixed
    class: adjective
    meaning: shabby
    examples: [The hotel was down at heel.]

  - expression: down to earth
    type: fixed
    class: adjective
    meaning: practical and unpretentious
    examples: [Our new boss is very down to earth.]

  - expression: dyed in the wool
    type: fixed
    class: adjective
    meaning: fixed in belief
    examples: [He is a dyed in the wool socialist.]

  - expression: easier said than done
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: harder than it sounds
    examples: [Finding a cheap flat is easier said than done.]

  - expression: environmentally friendly
    type: fixed
    class: adjective
    meaning: not harmful to nature
    examples: [This soap is environmentally friendly.]

  - expression: fast and furious
    type: fixed
    class: adjective
    meaning: rapid and full of action
    examples: [The game was fast and furious.]

  - expression: fast/sound asleep
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: deeply asleep
    examples: [The guard was fast asleep.]

  - expression: fed up
    type: fixed
    class: adjective
    meaning: bored and annoyed
    examples: [The passengers are fed up.]

  - expression: few and far between
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: rare
    examples: [Good jobs are few and far between.]

  - expression: first class
    type: fixed
    class: adjective
    meaning: of the best quality
    examples: [The food was first class.]

  - expression: fit to be tied
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: furious
    examples: [The owner was fit to be tied.]

  - expression: free and easy
    type: fixed
    class: adjective
    meaning: relaxed and informal
    examples: [The atmosphere was free and easy.]

  - expression: gone with the wind
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: vanished for good
    examples: [Our savings are gone with the wind.]

  - expression: hard of hearing
    type: fixed
    class: adjective
    meaning: partly deaf
    examples: [My grandfather is hard of hearing.]

  - expression: heart to heart
    type: fixed
    class: adjective
    meaning: frank and intimate
    examples: [We had a heart to heart talk.]

  - expression: high end
    type: fixed
    class: adjective
    meaning: expensive and of the best kind
    examples: [They sell high end furniture.]

  - expression: hit and/or miss
    type: fixed
    class: adjective
    meaning: unreliable in quality
    examples: [The service is hit and miss.]

  - expression: home and dry
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: sure of success
    examples: [Our team is home and dry.]

  - expression: hot and bothered
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: flustered
    examples: [The cook was hot and bothered.]

  - expression: hot and heavy
    type: fixed
    class: adjective
    meaning: passionate
    examples: [Their romance was hot and heavy.]

  - expression: laid back
    type: fixed
    class: adjective
    meaning: relaxed
    examples: [Our teacher is very laid back.]

  - expression: larger than life
    type: fixed
    class: adjective
    meaning: strikingly vivid in character
    examples: [The old actor was larger than life.]

  - expression: last minute
    type: fixed
    class: adjective
    meaning: done at the latest possible time
    examples: [We made a last minute change.]

  - expression: make or break
    type: fixed
    class: adjective
    meaning: deciding success or failure
    examples: [We face a make or break season.]

  - expression: much of a muchness
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: very alike
    examples: [The candidates are much of a muchness.]

  - expression: neck and neck
    type: fixed
    class: adjective
    meaning: level in a contest
    examples: [The two horses are neck and neck.]

  - expression: neither fish nor fowl
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: of no clear kind
    examples: [The film is neither fish nor fowl.]

  - expression: neither here nor there
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: irrelevant
    examples: [His age is neither here nor there.]

  - expression: not to be sneezed at
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: worth having
    examples: [The prize is not to be sneezed at.]

  - expression: nothing to write home about
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: unremarkable
    examples: [The food was nothing to write home about.]

  - expression: now or never
    type: fixed
    class: adjective
    meaning: possible only at this moment
    examples: [It is now or never.]

  - expression: off and running
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: well started
    examples: [The campaign is off and running.]

  - expression: off the wall
    type: fixed
    class: adjective
    meaning: bizarre
    examples: [His ideas are off the wall.]

  - expression: old fashioned
    type: fixed
    class: adjective
    meaning: of an earlier style
    examples: [His clothes are old fashioned.]

  - expression: old hat
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: outdated
    examples: [That theory is old hat.]

  - expression: one and the same
    type: fixed
    class: adjective
    meaning: identical
    examples: [The author and the hero are one and the same.]

  - expression: out and about
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: active outside the home
    examples: [My grandmother is out and about.]

  - expression: out cold
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: unconscious
    examples: [The boxer was out cold.]

  - expression: out of the ordinary
    type: fixed
    class: adjective
    meaning: unusual
    examples: [The request was out of the ordinary.]

  - expression: over the top
    type: fixed
    class: adjective
    meaning: excessive
    examples: [Her reaction was over the top.]

  - expression: packed like sardines
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: crowded tightly
    examples: [The passengers were packed like sardines.]

  - expression: piping hot
    type: fixed
    class: adjective
    meaning: very hot
    examples: [The soup was piping hot.]

  - expression: pissed off
    type: fixed
    class: adjective
    meaning: annoyed (vulgar)
    examples: [The driver was pissed off.]

  - expression: politically correct
    type: fixed
    class: adjective
    meaning: careful not to offend any group
    examples: [The joke was not politically correct.]

  - expression: rough and ready
    type: fixed
    class: adjective
    meaning: crude but serviceable
    examples: [The method is rough and ready.]

  - expression: run of the mill
    type: fixed
    class: adjective
    meaning: ordinary
    examples: [The plot is run of the mill.]

  - expression: saved by the bell
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: rescued at the last moment
    examples: [The nervous pupil was saved by the bell.]

  - expression: second hand
    type: fixed
    class: adjective
    meaning: owned by someone before
    examples: [I bought a second hand bike.]

  - expression: shipshape and Bristol fashion
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: in perfect order
    examples: [The cabin was shipshape and Bristol fashion.]

  - expression: sick and tired
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: thoroughly fed up
    examples: [The tenants are sick and tired.]

  - expression: sick to death
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: utterly fed up
    examples: [We are sick to death.]

  - expression: six feet under
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: dead and buried
    examples: [The old tyrant is six feet under.]

  - expression: slow but sure
    type: fixed
    class: adjective
    meaning: gradual and certain
    examples: [Her progress is slow but sure.]

  - expression: spick and span
    type: fixed
    class: adjective
    meaning: very clean and neat
    examples: [The kitchen was spick and span.]

  - expression: spot on
    type: fixed
    class: adjective
    meaning: exactly right
    examples: [Your guess was spot on.]

  - expression: squeaky clean
    type: fixed
    class: adjective
    meaning: spotless, or beyond reproach
    examples: [His record is squeaky clean.]

  - expression: state of the art
    type: fixed
    class: adjective
    meaning: as advanced as is now possible
    examples: [The new kitchen is state of the art.]

  - expression: streets ahead
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: far better
    examples: [Their design is streets ahead.]

  - expression: tit for tat
    type: fixed
    class: adjective
    meaning: done in retaliation
    examples: [The expulsions were tit for tat.]

  - expression: to die for
    type: fixed
    class: adjective
    meaning: extremely desirable
    examples: [The cake was to die for.]

  - expression: tongue in cheek
    type: fixed
    class: adjective
    meaning: not meant seriously
    examples: [Her remark was tongue in cheek.]

  - expression: top notch
    type: fixed
    class: adjective
    meaning: excellent
    examples: [The service was top notch.]

  - expression: touch and go
    type: fixed
    class: adjective
    meaning: very uncertain
    examples: [The operation was touch and go.]

  - expression: tried and true/tested
    type: fixed
    class: adjective
    meaning: proven by long use
    examples: [This recipe is tried and true.]

  - expression: true blue
    type: fixed
    class: adjective
    meaning: loyal, often to conservatism
    examples: [Her family is true blue.]

  - expression: two/ten a penny
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: very common
    examples: [Such stories are ten a penny.]

  - expression: unheard of
    type: fixed
    class: adjective
    meaning: without precedent
    examples: [Such prices are unheard of.]

  - expression: up and running
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: in operation
    examples: [The new system is up and running.]

  - expression: up to date
    type: fixed
    class: adjective
    meaning: including the latest changes
    examples: [This map is up to date.]

  - expression: up to scratch/par/snuff
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: good enough
    examples: [His work is not up to scratch.]

  - expression: well known
    type: fixed
    class: adjective
    meaning: familiar to many
    examples: [The story is well known.]

  - expression: well off
    type: fixed
    class: adjective
    meaning: rich
    examples: [Her parents are well off.]

  - expression: wide awake
    type: fixed
    class: adjective
    meaning: fully awake
    examples: [The baby is wide awake.]

  - expression: worn out
    type: fixed
    class: adjective
    meaning: exhausted, or useless from wear
    examples: [My boots are worn out.]

  - expression: worth every penny
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: fully worth its price
    examples: [The meal was worth every penny.]

  - expression: worth it
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: repaying the cost or effort
    examples: [The climb was worth it.]

  - expression: writ large
    type: fixed
    class: adjective
    parameters: {use: predicative}
    meaning: in an obvious or exaggerated form
    examples: [His greed was writ large.]
