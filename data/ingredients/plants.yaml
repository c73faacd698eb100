# Flowering plants, ferns and weeds.
ingredients:
  - name: Bog Myrtle
    kind: plant
    biomes: [swamp, tundra]
    rarity: common
    properties: [sleep, ward]
    product: leaves
    seasons: [spring, summer, autumn]
    appearance: A low grey shrub, sticky to the touch.
    description: Smells of resin and cold tea. A sprig in the hat keeps off midges; a sprig in the ale keeps off the whole of the following morning.
    drawing: {form: herb, colour: grey, marks: [woody]}

  - name: Stitchfrond
    kind: plant
    biomes: [forest, jungle]
    rarity: common
    properties: [healing, binding]
    product: young fronds
    appearance: A downy green fern. Its tips curl round a finger.
    description: Laid across a cut, the leaflets cross over and pull tight. Take it off by the third day, or it starts on embroidery.
    drawing: {form: fern, colour: green, marks: [hairy]}

  - name: Liar's Blush
    kind: plant
    biomes: [meadow, ruins]
    rarity: uncommon
    properties: [sight, charm]
    product: petals
    seasons: [summer]
    appearance: A pale five-petalled flower, pinker at some moments than others.
    description: Reddens at any falsehood spoken within a yard. Once common in bridal wreaths, and now very seldom asked for.
    drawing: {form: flower, like: mallow, colour: pink}

  - name: Love's Cheat
    kind: plant
    biomes: [meadow, river]
    rarity: common
    properties: [charm, luck]
    product: flower heads
    seasons: [spring, summer]
    appearance: A plump white daisy, with one petal tucked behind the others.
    description: Pluck it down to "loves me not" and it slips out one more petal. It has never been known to lose, and card players wear it in the buttonhole.
    drawing: {form: daisy, like: daisy, colour: white}

  - name: Shepherd's Curfew
    kind: plant
    biomes: [mountain, meadow]
    rarity: common
    properties: [sound, ward]
    product: dried bells
    seasons: [summer, autumn]
    appearance: A nodding blue flower, stiff as if it were made of tin.
    description: The whole slope chimes a quarter of an hour before dark, or whenever a wolf crosses it. Sheep can tell the two peals apart.
    drawing: {form: bell, colour: blue}

  - name: Ploughbreaker
    kind: plant
    biomes: [meadow, tundra]
    rarity: common
    properties: [strength, stone]
    product: grated root
    appearance: A knuckled brown taproot, with one small leaf on top.
    description: Four men and an ox will get up about a foot of it. Nobody has seen the other end, though miners claim to have gone round it.
    drawing: {form: root, colour: brown, marks: [woody]}

  - name: Stoker's Onion
    kind: plant
    biomes: [volcano, desert]
    rarity: common
    properties: [heat, vigour]
    product: bulbs
    hazard: the juice raises blisters
    appearance: A scorched orange bulb, in many layers of papery ash.
    description: Comes out of the ground already roasted. One in each pocket will see you over a pass in winter; one in the mouth is a mistake.
    drawing: {form: bulb, colour: orange}

  - name: Tattle Rush
    kind: plant
    biomes: [river, swamp]
    rarity: common
    properties: [sound, memory]
    product: cut stems
    seasons: [summer, autumn, winter]
    appearance: A hollow buff reed, slit down one side like a lip.
    description: Never thatch with it. Whatever was said on the bank comes out again in the first high wind, and people go to riverbanks to say the worst things.
    drawing: {form: reed, like: reed, colour: tan}

  - name: Creditor Vine
    kind: plant
    biomes: [jungle, ruins]
    rarity: uncommon
    properties: [binding, growth]
    product: tendrils
    hazard: it follows the picker home
    appearance: A wiry hooked creeper, nearer than it was a moment ago.
    description: Take one yard and it comes for two of something of yours, beginning with the bootlaces. Whole temples have gone in arrears.
    drawing: {form: vine, like: creeper, colour: jade, marks: [thorny]}

  - name: Lightning Teasel
    kind: plant
    biomes: [mountain, coast]
    rarity: uncommon
    properties: [storm, speed]
    product: seed heads
    seasons: [summer, autumn]
    hazard: it sparks to anything iron
    appearance: A spiny violet head. The hair on your arm leans towards it.
    description: Sets seed only when struck, and so grows on every skyline with its arms up. If the flowers are humming, lie down.
    drawing: {form: thistle, colour: violet, marks: [thorny, glowing]}

  - name: Heir's Comfit
    kind: plant
    biomes: [forest, ruins, crypt]
    rarity: uncommon
    properties: [poison, sleep]
    product: berries
    appearance: A spray of black fruit, dusted as if with sugar.
    description: Sweet, painless and slow enough to allow for a change of will. It sprouts from the graves of its patients, which is how most are caught.
    drawing: {form: berry, colour: black, marks: [shiny]}

  - name: Miser's Cistern
    kind: plant
    biomes: [desert]
    rarity: common
    properties: [water, ward]
    product: pulp
    appearance: A ribbed barrel of spines, which sloshes when kicked.
    description: Holds nine gallons, and clenches if it hears a cup. Come at it from downwind, talking loudly of how much you have had to drink.
    drawing: {form: cactus, like: barrel, colour: green, marks: [thorny]}

  - name: Drowned Man's Scarf
    kind: plant
    biomes: [coast]
    rarity: common
    properties: [air, water]
    product: bladders
    appearance: A long olive weed, beaded with blisters and tied in a loose knot.
    description: Each bladder holds one good breath. They say it is somebody's last, and it does sometimes come with half a word in it.
    drawing: {form: kelp, like: wrack, colour: olive, marks: [slimy]}

  - name: Once-a-Reign
    kind: plant
    biomes: [desert, jungle]
    rarity: legendary
    properties: [healing, growth, luck]
    product: nectar
    seasons: [spring]
    appearance: A single golden bloom, on a stalk that looks a century dead.
    description: Opens on the night a monarch dies, and one drop will cure whatever they died of. Gardeners who do well with it are closely watched.
    drawing: {form: flower, colour: gold, marks: [glowing]}
