# Mushrooms, mosses and lichens.
ingredients:
  - name: One Helping
    kind: mushroom
    biomes: [forest, swamp]
    rarity: uncommon
    properties: [poison, illusion]
    product: caps
    seasons: [summer, autumn]
    appearance: A handsome cream toadstool, smelling of butter and toast.
    description: The first plateful is harmless and the best thing you ever ate. The second is fatal, whether it comes that evening or forty years on.
    drawing: {form: cap, colour: ivory, marks: [spotted]}

  - name: Pitman's Loaf
    kind: mushroom
    biomes: [cave]
    rarity: common
    properties: [vigour, strength]
    product: sliced caps
    appearance: A crusty brown bun, on a stalk as thick as a wrist.
    description: A man can work a double shift on one slice. After a year of it he finds daylight rather vulgar, and after ten he need not be buried, only watered.
    drawing: {form: bolete, colour: brown, variant: 141}

  - name: Mourner's Nightcap
    kind: mushroom
    biomes: [crypt, ruins]
    rarity: common
    properties: [sleep, spirit]
    product: dried caps
    appearance: A huddle of grey hoods, all bowed the same way.
    description: Comes up wherever tears have fallen on mortar. Brewed weak, it brings a dream of the departed; brewed strong, they get a word in.
    drawing: {form: bonnet, colour: grey}

  - name: Hearkener
    kind: mushroom
    biomes: [cave, crypt]
    rarity: common
    properties: [sound, sight]
    product: whole funnels
    appearance: A fleshy pink funnel, whorled inside, that turns as you pass.
    description: A bed of them all facing you means nothing. A bed of them all facing the other way is the best warning you will get underground.
    drawing: {form: funnel, colour: pink}

  - name: Shipwright's Shelf
    kind: mushroom
    biomes: [forest, jungle]
    rarity: common
    properties: [decay, acid]
    product: scrapings
    appearance: A banded rusty bracket, hard above and weeping below.
    description: A month for a yard of seasoned oak, and another for the nails. Boatyards in want of work have been caught planting it.
    drawing: {form: bracket, colour: rust, marks: [striped, woody]}

  - name: Huffcap
    kind: mushroom
    biomes: [volcano, meadow]
    rarity: uncommon
    properties: [storm, air]
    product: spores
    seasons: [summer, autumn]
    hazard: it bursts at a raised voice
    appearance: A taut yellow ball, trembling slightly, with a pucker on top.
    description: Goes off with a bang that will lift a ewe over a wall. Pickers work in felt slippers and are the politest people in the district.
    drawing: {form: puffball, colour: yellow, marks: [smoking]}

  - name: Last Orders
    kind: mushroom
    biomes: [crypt, cave]
    rarity: uncommon
    properties: [memory, decay]
    product: gathered liquor
    appearance: A little crimson goblet, brimful though nothing drips on it.
    description: Roots in a skull and fills with what was left there. One sip may be the way to the treasury, but it is more often a tune.
    drawing: {form: cup, colour: crimson, marks: [slimy]}

  - name: Changeling Morel
    kind: mushroom
    biomes: [forest, volcano]
    rarity: rare
    properties: [change, illusion]
    product: whole caps
    seasons: [spring]
    appearance: A pitted tawny cone. The pits seem to make a face.
    description: Left overnight in a basket, it becomes one more of whatever else is in there, correct in all but smell. Bankers keep a pig.
    drawing: {form: morel, colour: tan}

  - name: Soldier's Pillow
    kind: lichen
    biomes: [swamp, tundra, river]
    rarity: common
    properties: [healing, antidote]
    product: dried tufts
    appearance: A deep reddish cushion, cool and damp and very clean.
    description: Holds twenty times its weight in blood and lets no wound go bad. Where it grows in long rows, there was a battle.
    drawing: {form: moss, colour: red, marks: [woolly]}

  - name: Pilgrim's Map
    kind: lichen
    biomes: [mountain, desert, ruins, volcano]
    rarity: uncommon
    properties: [memory, stone]
    product: flakes
    appearance: A blotchy yellow crust, crossed by fine black lines.
    description: A true chart of the country for a league around, but so slow-growing that it is three centuries out of date. Look for the towns that are no longer there.
    drawing: {form: lichen, colour: yellow, marks: [spotted]}

  - name: Hermit's Excuse
    kind: lichen
    biomes: [forest, mountain, coast]
    rarity: uncommon
    properties: [illusion, ward]
    product: strands
    appearance: A hank of grey threads, easier to find by touch than by eye.
    description: Whatever it hangs on seems not to be at home. The best gathering is from the tree that you have just walked into.
    drawing: {form: beard, colour: grey, marks: [bearded]}
