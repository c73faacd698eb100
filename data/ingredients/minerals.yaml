# Stones, salts and ores.
ingredients:
  - name: Noonspar
    kind: mineral
    biomes: [desert, mountain]
    rarity: uncommon
    properties: [light, sight]
    product: split prisms
    appearance: A clear yellow prism. Things seen through it have very short shadows.
    description: It is always midday inside. Split one in a cellar and you get a minute of high summer, with flies, which is more than most vampires can stand.
    drawing: {form: crystal, colour: yellow, marks: [glowing]}

  - name: Homesick Iron
    kind: mineral
    biomes: [swamp, river, tundra]
    rarity: common
    properties: [metal, memory]
    product: nodules
    appearance: A knobbly rust-red lump, which always rolls off the same side of the table.
    description: Creeps back towards the bog it was dug from, about an inch a day. Makes a faithful compass and a very poor nail.
    drawing: {form: ore, colour: rust}

  - name: Clapstone
    kind: mineral
    biomes: [volcano, desert]
    rarity: uncommon
    properties: [storm, sound]
    product: inner crystals
    hazard: a careless crack deafens
    appearance: A warty round boulder, cracked to show violet teeth.
    description: Each holds one clap from the eruption that made it. Shake gently to judge the size, then open it in somebody else's valley.
    drawing: {form: geode, colour: violet, marks: [shiny], variant: 121}

  - name: Widow's Salt
    kind: mineral
    biomes: [coast, crypt]
    rarity: common
    properties: [ward, spirit]
    product: grains
    appearance: A drift of white cubes, damp however long they are dried.
    description: Scraped from harbour walls and tomb steps, wherever people have stood and waited. The dead will not cross a line of it, out of embarrassment.
    drawing: {form: salt, like: cube, colour: white}

  - name: Duck-and-Drake
    kind: mineral
    biomes: [river, coast, meadow]
    rarity: common
    properties: [water, speed]
    product: flat stones
    appearance: A flat banded pebble, which nestles into the crook of the finger.
    description: Cannot be made to sink. Some thrown by children in the last reign are still going, and are a recognised danger to shipping.
    drawing: {form: pebble, like: agate, colour: grey, marks: [striped]}

  - name: Dawdling Amber
    kind: mineral
    biomes: [forest, jungle]
    rarity: common
    properties: [binding, sleep]
    product: lumps
    appearance: A honey-coloured lump, with a gnat inside.
    description: The gnat is not dead, only delayed. Melt the stuff and whatever was caught carries on exactly where it left off, so examine large pieces first.
    drawing: {form: pebble, colour: amber, marks: [shiny]}

  - name: Sulking Brimstone
    kind: mineral
    biomes: [volcano, cave]
    rarity: common
    properties: [acid, heat]
    product: crust
    hazard: the fumes strip the throat
    appearance: A crumbling yellow crust, smelling of a bad breakfast.
    description: Will not light when asked. It smoulders privately for days, eats through the bottom of the bag, and flares up over something else entirely.
    drawing: {form: salt, colour: yellow, marks: [smoking]}

  - name: Neverthaw
    kind: mineral
    biomes: [tundra, cave, mountain]
    rarity: rare
    properties: [cold, binding]
    product: splinters
    hazard: it takes the skin off a bare hand
    appearance: A blue glassy shard, wearing a collar of fog.
    description: Ice from so far down that it has never heard of water. A splinter will put out a forge, and a fist of it once closed a harbour until June.
    drawing: {form: crystal, colour: sky, marks: [frosted]}

  - name: Coffin Lead
    kind: mineral
    biomes: [crypt, ruins]
    rarity: common
    properties: [poison, darkness]
    product: peelings
    appearance: A soft dull curl, white on one side and scratched on the other.
    description: "After a century of keeping things in, it lets nothing through: no glimmer, no whisper and no spell. The scratches are always on the inside."
    drawing: {form: ore, colour: grey}

  - name: Adderstone
    kind: mineral
    biomes: [meadow, forest, jungle]
    rarity: uncommon
    properties: [antidote, sight]
    product: holed stones
    appearance: A smooth green ring, too thick to wear.
    description: Wine poured through the hole leaves its poison on the rim. Company viewed through it does much the same, and few owners dine out twice.
    drawing: {form: pebble, colour: jade, marks: [spotted]}

  - name: Anvil of Heaven
    kind: mineral
    biomes: [desert, tundra]
    rarity: legendary
    properties: [metal, luck, strength]
    product: filings
    hazard: every blade nearby twists towards it
    appearance: A dimpled black mass, lying in a ring of glass.
    description: It fell with the hammer marks already on it, and on still nights it rings. An edge tipped with the filings will cut anything made below the clouds.
    drawing: {form: ore, colour: black, marks: [shiny, smoking]}
