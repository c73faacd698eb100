# Insects, grubs and spiders.
ingredients:
  - name: Undertaker's Clock
    kind: insect
    biomes: [crypt, ruins]
    rarity: uncommon
    properties: [decay, spirit]
    product: wing cases
    appearance: A narrow black beetle, which ticks.
    description: Ticks faster the nearer it is carried to someone about to die. Physicians keep one in a snuffbox and consult it before naming a fee.
    drawing: {form: beetle, colour: black, marks: [shiny]}

  - name: Snuffer
    kind: insect
    biomes: [cave, crypt]
    rarity: common
    properties: [darkness, sleep]
    product: wing dust
    hazard: it puts out every lamp nearby
    appearance: A plush indigo moth, whose edges are hard to make out.
    description: Other moths die of candles, and this is their answer. It drinks the flame in one pull and flies off heavily, a little warm.
    drawing: {form: moth, colour: indigo, marks: [woolly]}

  - name: Gone-Already
    kind: insect
    biomes: [desert, river]
    rarity: common
    properties: [speed]
    product: wings
    seasons: [spring, summer]
    appearance: A slim metallic fly, slightly blurred even when dead.
    description: Hatches, weds and dies of old age in the time it takes to swear at it. Nobody has caught one; you put out a tray.
    drawing: {form: fly, colour: teal, marks: [shiny]}

  - name: Foundry Bee
    kind: insect
    biomes: [volcano]
    rarity: rare
    properties: [heat, metal]
    product: comb
    seasons: [spring, summer]
    hazard: the stings are red-hot
    appearance: A heavy copper-banded insect, which leaves a scorch on the cloth.
    description: Works the ore seams as others work clover, and builds in pure brass. The honey is poured with tongs and mends a cracked blade.
    drawing: {form: bee, colour: copper, marks: [striped, shiny]}

  - name: Tithe Ant
    kind: insect
    biomes: [jungle, desert, meadow]
    rarity: common
    properties: [strength, luck]
    product: eggs
    appearance: A big red worker, walking as though it had a warrant.
    description: The column removes exactly one part in ten of everything edible, and defends the other nine from all comers. Some villages prefer it to the baron.
    drawing: {form: ant, colour: red, marks: [shiny]}

  - name: Wrong-Way Fiddler
    kind: insect
    biomes: [meadow, cave]
    rarity: common
    properties: [sound, illusion]
    product: hind legs
    appearance: A thin green cricket, sawing away in perfect silence.
    description: The song comes out twenty feet from the singer, to the lasting grief of thrushes. Search the one corner where you can hear nothing.
    drawing: {form: cricket, colour: green}

  - name: Devil's Bodkin
    kind: insect
    biomes: [swamp, river]
    rarity: uncommon
    properties: [binding, air]
    product: tail needles
    seasons: [summer]
    hazard: it sews up any open mouth
    appearance: A steel-blue dragonfly, trailing a yard of fine thread.
    description: Tacks lily pads together for a nursery, and cannot abide a gap. Anglers who doze with their mouths open are cut free at the inn, for a penny.
    drawing: {form: dragonfly, colour: blue, marks: [striped, shiny]}

  - name: Undecided Grub
    kind: insect
    biomes: [jungle, forest]
    rarity: uncommon
    properties: [change, growth]
    product: cocoon silk
    seasons: [spring, autumn]
    appearance: A fat pale larva, with one antler and the start of a fin.
    description: Pupates every few weeks and comes out as something else, gives it a fair trial, and goes back. One is recorded as having been a small owl.
    drawing: {form: grub, colour: ivory, marks: [horned]}

  - name: Glassblower
    kind: insect
    biomes: [volcano, desert]
    rarity: rare
    properties: [light, binding]
    product: spun threads
    hazard: the web cuts to the bone
    appearance: A long-legged spider, with a belly like a banked coal.
    description: Eats sand and spins it. A thread carries daylight from one end to the other, round any number of corners, and is priced by the inch.
    drawing: {form: spider, colour: orange, marks: [glowing]}
