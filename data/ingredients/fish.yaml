# Fish of fresh water and salt.
ingredients:
  - name: Wishing Dace
    kind: fish
    biomes: [river, coast]
    rarity: uncommon
    properties: [luck, metal]
    product: scales
    seasons: [spring, summer, autumn]
    appearance: A small round-scaled swimmer. Each scale has a worn profile on it.
    description: Lives under bridges on the coins that people throw, and digests the wishes with them. Whoever eats it gets a little of what a stranger wanted.
    drawing: {form: fish, colour: gold, marks: [shiny]}

  - name: Old Magistrate
    kind: fish
    biomes: [river, tundra, swamp]
    rarity: rare
    properties: [fear, strength]
    product: jawbone
    seasons: [autumn, winter]
    hazard: it takes the hand with the bait
    appearance: A huge mottled pike, with a lipful of other people's hooks.
    description: There is one to each lake, and the ducks know its hours. Even dried and on a wall, the jaw makes people recall things they had meant to own up to.
    drawing: {form: pike, colour: olive, marks: [spotted, bony]}

  - name: Fishwife's Argument
    kind: fish
    biomes: [coast, jungle, swamp]
    rarity: common
    properties: [storm, vigour]
    product: oil
    hazard: it shocks through a wet line
    appearance: A thin striped eel. The water round it smells of pennies.
    description: Every quay keeps one in a bucket, for reviving the drowned and for customers who prod the stock. It needs an hour's rest between jolts.
    drawing: {form: eel, colour: yellow, marks: [striped, slimy]}

  - name: Well-Bottom Whiskers
    kind: fish
    biomes: [cave]
    rarity: common
    properties: [darkness, sight]
    product: barbels
    appearance: An eyeless white catfish, so clear that you can count its dinner.
    description: Has never seen anything and misses nothing. With a barbel under the tongue you can taste the shape of a room, corners sourest.
    drawing: {form: catfish, colour: white, marks: [blind, slimy]}
