# Bark, resin, galls and twigs.
ingredients:
  - name: Gallows Apple
    kind: tree
    biomes: [ruins, meadow]
    rarity: rare
    properties: [spirit, fear]
    product: windfalls
    seasons: [autumn, winter]
    appearance: A bough of red fruit, each turning slowly on a very long stalk.
    description: Only the level limb bears. Bite one and you find yourself saying a stranger's last words; a whole jug of the cider will give you his accomplices.
    drawing: {form: branch, colour: red, marks: [woody]}

  - name: Lantern Larch
    kind: tree
    biomes: [tundra, mountain]
    rarity: common
    properties: [light, heat]
    product: resin
    seasons: [autumn, winter]
    appearance: A sprig of yellow needles, gummy at every joint.
    description: Drinks in the long days of summer and leaks them all winter from any wound in the bark. The old north road is marked by nothing but axe cuts.
    drawing: {form: conifer, colour: amber, marks: [glowing]}

  - name: Assize Oak
    kind: tree
    biomes: [forest]
    rarity: rare
    properties: [memory, binding]
    product: galls
    seasons: [autumn]
    appearance: A lobed green spray, hung with hard brown marbles.
    description: Courts sat under it for six hundred years. Ink from the galls will not write a promise that the hand does not mean to keep.
    drawing: {form: oak, colour: green, marks: [woody]}

  - name: Washerwoman Willow
    kind: tree
    biomes: [river, swamp]
    rarity: common
    properties: [antidote, water]
    product: inner bark
    appearance: A trailing silvery switch, wrung into a twist and dripping.
    description: Slaps its branches on the stones all day, and the stream runs clean for a mile below. Chewed, the bark does as much for the blood, and as roughly.
    drawing: {form: willow, colour: silver}
