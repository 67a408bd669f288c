# Stock comparisons with an adjective.
format: 1
entries:
  - expression: blind as a bat
    type: semi-fixed
    class: simile
    meaning: unable to see well
    examples: [My uncle is blind as a bat.]

  - expression: busy as a bee
    type: semi-fixed
    class: simile
    meaning: very busy
    examples: [The cook was as busy as a bee.]

  - expression: clean as a whistle
    type: semi-fixed
    class: simile
    meaning: perfectly clean
    examples: [The engine is clean as a whistle.]

  - expression: clear as mud
    type: semi-fixed
    class: simile
    meaning: not clear at all
    examples: [His explanation was as clear as mud.]

  - expression: cool as a cucumber
    type: semi-fixed
    class: simile
    meaning: very calm
    examples: [The pilot was as cool as a cucumber.]

  - expression: dead as a dodo/doornail
    type: semi-fixed
    class: simile
    meaning: quite dead or obsolete
    examples: [The scheme is as dead as a dodo.]

  - expression: deaf as a post
    type: semi-fixed
    class: simile
    meaning: very deaf
    examples: [Our old dog is deaf as a post.]

  - expression: drunk as a lord
    type: semi-fixed
    class: simile
    meaning: very drunk
    examples: [The squire was drunk as a lord.]

  - expression: dry as a bone
    type: semi-fixed
    class: simile
    meaning: completely dry
    examples: [The soil is dry as a bone.]

  - expression: dry as dust
    type: semi-fixed
    class: simile
    meaning: very dull
    examples: [The lecture was dry as dust.]

  - expression: easy as pie
    type: semi-fixed
    class: simile
    meaning: very easy
    examples: [The test was easy as pie.]

  - expression: fit as a fiddle
    type: semi-fixed
    class: simile
    meaning: in very good health
    examples: [My grandfather is fit as a fiddle.]

  - expression: flat as a pancake
    type: semi-fixed
    class: simile
    meaning: completely flat
    examples: [The land is flat as a pancake.]

  - expression: free as a bird
    type: semi-fixed
    class: simile
    meaning: entirely free
    examples: [Now I am free as a bird.]

  - expression: good as gold
    type: semi-fixed
    class: simile
    meaning: very well behaved
    examples: [The children were as good as gold.]

  - expression: good as new
    type: semi-fixed
    class: simile
    meaning: in perfect condition again
    examples: [The bike is as good as new.]

  - expression: hard as nails
    type: semi-fixed
    class: simile
    meaning: without pity or weakness
    examples: [Their coach is hard as nails.]

  - expression: high as a kite
    type: semi-fixed
    class: simile
    meaning: very excited or drugged
    examples: [The singer was high as a kite.]

  - expression: keen as mustard
    type: semi-fixed
    class: simile
    meaning: very eager
    examples: [The recruits are keen as mustard.]

  - expression: light as a feather
    type: semi-fixed
    class: simile
    meaning: very light
    examples: [This bag is light as a feather.]

  - expression: nice/sweet as pie
    type: semi-fixed
    class: simile
    meaning: very pleasant
    examples: [The inspector was nice as pie.]

  - expression: old as the hills
    type: semi-fixed
    class: simile
    meaning: very old
    examples: [That joke is as old as the hills.]

  - expression: plain as a pikestaff
    type: semi-fixed
    class: simile
    meaning: very obvious
    examples: [The answer is as plain as a pikestaff.]

  - expression: pleased as punch/Punch
    type: semi-fixed
    class: simile
    meaning: delighted
    examples: [The winner was pleased as Punch.]

  - expression: poor as a church mouse
    type: semi-fixed
    class: simile
    meaning: very poor
    examples: [The painter was as poor as a church mouse.]

  - expression: quick as a flash
    type: semi-fixed
    class: simile
    meaning: very quick
    examples: [Her reply was quick as a flash.]

  - expression: quiet as a mouse
    type: semi-fixed
    class: simile
    meaning: very quiet
    examples: [The girl was quiet as a mouse.]

  - expression: right as rain
    type: semi-fixed
    class: simile
    meaning: quite well again
    examples: [Tomorrow you will be right as rain.]

  - expression: safe as houses
    type: semi-fixed
    class: simile
    meaning: completely safe
    examples: [Your money is as safe as houses.]

  - expression: sick as a dog
    type: semi-fixed
    class: simile
    meaning: very ill
    examples: [I was sick as a dog.]

  - expression: sick as a parrot
    type: semi-fixed
    class: simile
    meaning: very disappointed
    examples: [The manager was sick as a parrot.]

  - expression: silent as the grave
    type: semi-fixed
    class: simile
    meaning: utterly silent
    examples: [The house was silent as the grave.]

  - expression: snug as a bug in a rug
    type: semi-fixed
    class: simile
    meaning: very cosy
    examples: [The baby is snug as a bug in a rug.]

  - expression: strong as an ox
    type: semi-fixed
    class: simile
    meaning: very strong
    examples: [The smith was strong as an ox.]

  - expression: stubborn as a mule
    type: semi-fixed
    class: simile
    meaning: very obstinate
    examples: [Your father is as stubborn as a mule.]

  - expression: thin as a rake
    type: semi-fixed
    class: simile
    meaning: very thin
    examples: [Her brother is thin as a rake.]

  - expression: tough as old boots
    type: semi-fixed
    class: simile
    meaning: very tough
    examples: [This steak is as tough as old boots.]

  - expression: white as a sheet
    type: semi-fixed
    class: simile
    meaning: pale from shock
    examples: [The driver was white as a sheet.]
