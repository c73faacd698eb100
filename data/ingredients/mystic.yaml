# Things that are hardly substances, and need a good cork.
ingredients:
  - name: Misgiving
    kind: mystic
    biomes: [swamp, forest, meadow, cave]
    rarity: common
    properties: [illusion, light]
    product: bottled flame
    appearance: A greenish bobbing glimmer, always a little to the left of the path.
    description: Rises wherever a traveller stopped and wondered about the other turning. It cannot be chased, but walk off decisively and it will follow you into the jar.
    drawing: {form: wisp, colour: green, marks: [glowing]}

  - name: Thirteenth Stair
    kind: mystic
    biomes: [ruins, crypt]
    rarity: rare
    properties: [fear, air]
    product: slivers
    appearance: A grey flaw in nothing, at about the height of the shin.
    description: The step that people tread on in the dark, at the top of a flight of twelve. In old houses it wears solid with use, and can be lifted with a fish slice.
    drawing: {form: wisp, like: breath, colour: grey, marks: [smoking]}

  - name: Well Moon
    kind: mystic
    biomes: [river, cave, coast]
    rarity: rare
    properties: [light, change, water]
    product: skimmings
    appearance: A wobbling silver disc, wet on both sides.
    description: A reflection that lay too long in still water and was left behind when the sky moved on. Keeps its own phases, and raises a small tide in the soup.
    drawing: {form: orb, like: pearl, colour: silver, marks: [glowing]}

  - name: May Morning
    kind: mystic
    biomes: [meadow, forest, river]
    rarity: common
    properties: [charm, vigour]
    product: drops
    seasons: [spring, summer]
    appearance: A few bright beads, smelling of cut grass and clean linen.
    description: Must be gathered before sunrise by someone who has not been to bed. It takes ten years off the face and, unfortunately, off the judgement.
    drawing: {form: dew, like: dew, colour: sky, marks: [shiny]}

  - name: Statue's Sweat
    kind: mystic
    biomes: [ruins, crypt, jungle]
    rarity: common
    properties: [fear, spirit]
    product: drops
    appearance: A trickle of cloudy beads, salt to the taste.
    description: Breaks out on idols when a prayer comes in that they cannot answer. Collectors kneel down with a sponge and ask for something difficult.
    drawing: {form: dew, colour: ivory, marks: [slimy]}

  - name: Frozen Remark
    kind: mystic
    biomes: [tundra, mountain]
    rarity: common
    properties: [sound, cold]
    product: whole words
    appearance: A lopsided white bubble, lying beside two sets of footprints.
    description: In a hard enough frost, speech drops where it is spoken and keeps until thawed. Most of what is picked up concerns the weather.
    drawing: {form: orb, like: bubble, colour: white, marks: [frosted]}

  - name: Far Water
    kind: mystic
    biomes: [desert, coast]
    rarity: uncommon
    properties: [illusion, water]
    product: shimmer
    appearance: A quivering blue film, which looks distant even in the hand.
    description: The wet part of a mirage, got by two people walking at it from opposite sides. Quenches nothing, but a pint will cover an acre.
    drawing: {form: dew, colour: blue, marks: [shiny]}

  - name: Mountain's Temper
    kind: mystic
    biomes: [volcano]
    rarity: uncommon
    properties: [heat, fear]
    product: live sparks
    hazard: it starts quarrels among the pickers
    appearance: A spiky red mote, which swells when it is stared at.
    description: Drifts up from the vents in the weeks before an eruption. Keep each in its own bottle, and agree with it from time to time.
    drawing: {form: star, colour: red, marks: [burning]}

  - name: First Dark
    kind: mystic
    biomes: [cave]
    rarity: legendary
    properties: [darkness, memory, fear]
    product: dippings
    hazard: one glimmer spoils the whole pool
    appearance: A perfectly black ball, like a hole that has come loose.
    description: Left over from before there was anything to see, in pockets that no lamp has ever reached. It remembers the old arrangement and expects it back.
    drawing: {form: orb, like: pearl, colour: black, marks: [smoking]}

  - name: Spent Wish
    kind: mystic
    biomes: [desert, mountain, meadow]
    rarity: rare
    properties: [luck, light]
    product: embers
    seasons: [summer, autumn]
    appearance: A five-pointed cinder, still winking, at the end of a furrow.
    description: What is left of a shooting star once everyone has had a go at it. On a cloudy night one may come down with nothing used at all.
    drawing: {form: star, colour: gold, marks: [glowing]}
