# Small creatures that nobody keeps as pets.
ingredients:
  - name: Purser's Rat
    kind: vermin
    biomes: [coast, ruins, crypt, meadow]
    rarity: common
    properties: [luck, beast]
    product: whiskers
    appearance: A sleek brown rodent, sitting with its face to the exit.
    description: Leaves a ship three days before it sinks and a firm a week before it fails. Underwriters pay boys to watch the ropes.
    drawing: {form: rat, colour: brown, marks: [hairy]}

  - name: Vesper Flitter
    kind: vermin
    biomes: [cave, crypt, mountain]
    rarity: uncommon
    properties: [air, darkness]
    product: wing leather
    appearance: A small sooty bat, which weighs rather less than nothing.
    description: Roosts on the ceiling because it would otherwise fall upwards. Dead ones collect in the highest part of the vault, so bring a long rake.
    drawing: {form: bat, colour: black, marks: [hairy]}

  - name: Prodigal Eft
    kind: vermin
    biomes: [swamp, river, cave]
    rarity: uncommon
    properties: [healing, growth]
    product: shed tails
    appearance: An orange spotted newt, with five legs and no two the same age.
    description: Grows back whatever it loses, and a few things it only feared losing. Measure the dose with care and count your fingers for a week.
    drawing: {form: newt, colour: orange, marks: [spotted, slimy]}

  - name: Frost-Sitter
    kind: vermin
    biomes: [tundra, mountain]
    rarity: common
    properties: [cold, sleep]
    product: skin glaze
    seasons: [autumn, winter, spring]
    appearance: A pale blue toad, hard as a doorknob.
    description: Freezes solid in autumn halfway through a croak, and finishes it in May. One in the churn keeps milk sweet all summer, and does not seem to mind.
    drawing: {form: toad, colour: sky, marks: [frosted]}

  - name: Seven-Step Adder
    kind: vermin
    biomes: [desert, jungle, volcano]
    rarity: uncommon
    properties: [poison, speed]
    product: venom
    seasons: [spring, summer, autumn]
    hazard: it strikes from under the sand
    appearance: A short horned snake, the colour of old brick.
    description: Named for how far the bitten get. It counts steps and not time, and one man lived to be eighty by sending out for a chair.
    drawing: {form: snake, colour: rust, marks: [striped, horned]}

  - name: Mason's Despair
    kind: vermin
    biomes: [ruins, coast, cave]
    rarity: common
    properties: [acid, stone]
    product: slime
    appearance: A gritty green snail, at the end of a neat groove.
    description: Grazes on limestone and likes it best carved. It has eaten the names off most of the old kings, and its shell often shows a letter or two.
    drawing: {form: snail, colour: green, marks: [slimy]}
