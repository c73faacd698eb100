# The gases that the recipes name. Any gas with one's first property can stand in for it.
ingredients:
  - name: Forge Breath
    kind: gas
    biomes: [volcano, desert, jungle]
    rarity: common
    properties: [heat]
    product: first draw
    hazard: it scorches the hands
    appearance: A dull red shimmer, with sparks adrift in it.
    description: A flask of it keeps a bed warm for a month. Two flasks, touching, have accounted for a good many beds.
    drawing: {form: globe, colour: red, marks: [burning]}
  - name: Sourdamp
    kind: gas
    biomes: [volcano, swamp, cave, jungle]
    rarity: common
    properties: [acid, decay]
    product: settled fumes
    hazard: it eats corks and buttons
    appearance: A yellow fume, which lies low and frosts the glass.
    description: Sets the teeth on edge at forty paces. Those who gather it are known by their wooden buckles.
    drawing: {form: tube, colour: yellow, marks: [smoking]}
  - name: Mastfire
    kind: gas
    biomes: [mountain, desert, coast, volcano, meadow, ruins]
    rarity: uncommon
    properties: [storm, light]
    product: bottled sparks
    hazard: it jumps to metal
    appearance: A violet flicker, which follows a finger along the glass.
    description: Collects on spars, spears and the tallest person present. Comb it off with something made of horn.
    drawing: {form: globe, colour: violet, marks: [glowing]}
  - name: Sootwind
    kind: gas
    biomes: [cave, crypt, volcano, ruins]
    rarity: common
    properties: [darkness, stone]
    product: sifted smoke
    appearance: A black smoke, with no fire to account for it.
    description: So heavy that it can be poured from a jug. A lamp lowered into it goes on burning, to no purpose.
    drawing: {form: cloud, colour: black, marks: [smoking]}
  - name: Poppy Haze
    kind: gas
    biomes: [meadow, forest, river, crypt]
    rarity: common
    properties: [sleep]
    product: evening skimmings
    hazard: one breath brings on a nap
    appearance: A rosy blur, which settles slowly, like a cat.
    description: Gathered in pairs, one to hold the flask and one to hold the pin. Smells of warm linen.
    drawing: {form: cloud, colour: rose}
  - name: Carrion Air
    kind: gas
    biomes: [swamp, crypt, jungle, coast, cave]
    rarity: common
    properties: [decay, fear]
    product: ripe bubbles
    appearance: A brown murk that leaves a tidemark.
    description: Nobody has ever needed a second description. Double the cork, and stow it with somebody else's luggage.
    drawing: {form: tube, colour: brown, marks: [slimy], variant: 351}
  - name: Saint Orrin's Breath
    kind: gas
    biomes: [meadow, forest, mountain, river, coast]
    rarity: uncommon
    properties: [healing, ward]
    product: morning draw
    appearance: A faint gold mist, smelling of new bread.
    description: Old scars itch as it goes by. The saint is said to have been a surgeon's mate, and to have sighed a great deal.
    drawing: {form: globe, colour: gold, marks: [glowing]}
  - name: Scouring Blue
    kind: gas
    biomes: [river, coast, tundra]
    rarity: common
    properties: [antidote]
    product: clear fraction
    appearance: A sharp blue vapour in which no dust floats.
    description: Sweetens a foul cask overnight. It takes the strength out of rum just as thoroughly, and is kept under guard for its own safety.
    drawing: {form: tube, colour: blue, marks: [shiny]}
  - name: Rimefume
    kind: gas
    biomes: [tundra, mountain, cave, crypt]
    rarity: common
    properties: [cold]
    product: thawed flakes
    hazard: bare skin sticks to the flask
    appearance: A white vapour that snows inside its flask.
    description: Falls as flakes and must be shovelled up quickly, before it remembers that it is a gas.
    drawing: {form: globe, colour: sky, marks: [frosted]}
  - name: Quickwind
    kind: gas
    biomes: [meadow, mountain, desert, jungle]
    rarity: common
    properties: [vigour, speed]
    product: caught gusts
    appearance: An orange streak, which runs round and round the glass.
    description: The flask will walk off a shelf by morning. Whoever sleeps near a leaking one gets up early and tidies.
    drawing: {form: cloud, colour: orange, marks: [striped]}
  - name: Fleece Mist
    kind: gas
    biomes: [river, coast, tundra, swamp, forest]
    rarity: common
    properties: [water, air]
    product: carded wisps
    appearance: A thick grey fog, which holds the print of a hand.
    description: Comes away in hanks and packs very small. Wrung out, it yields a cup of water that tastes faintly of sheep.
    drawing: {form: cloud, colour: white, marks: [woolly]}
  - name: Green Qualm
    kind: gas
    biomes: [swamp, jungle, forest]
    rarity: uncommon
    properties: [poison]
    product: heavy fraction
    hazard: it turns the stomach
    appearance: A green vapour that heaves gently, though nothing stirs it.
    description: Looking at it for long is unwise, and breathing it settles the question. Thought to be what seasickness is made of.
    drawing: {form: tube, colour: green, marks: [slimy], variant: 361}
  - name: Glass Ether
    kind: gas
    biomes: [desert, ruins, tundra]
    rarity: rare
    properties: [illusion]
    product: double draw
    appearance: An empty flask, through which things stand a little to the left.
    description: Found by noticing that part of the view is missing. More empty flasks are sold under its name than under their own.
    drawing: {form: globe, colour: silver, marks: [shiny]}
  - name: Turncoat Vapour
    kind: gas
    biomes: [jungle, ruins, swamp]
    rarity: rare
    properties: [change]
    product: mother liquor
    hazard: fingernails grow back as something else
    appearance: A mottled smoke, never the same colour twice.
    description: Takes on the look of whatever is shelved beside it. Label the flask, and then keep an eye on the label.
    drawing: {form: tube, colour: purple, marks: [spotted]}
  - name: Widow's Pause
    kind: gas
    biomes: [crypt, ruins, river]
    rarity: uncommon
    properties: [memory, spirit]
    product: still air
    hazard: the gatherer forgets the errand
    appearance: A lavender stillness, like the air of a shut room.
    description: Hangs wherever someone has stopped in a doorway and wondered what they came for. Write your business on your cuff.
    drawing: {form: cloud, colour: violet}
  - name: Noonglow
    kind: gas
    biomes: [desert, meadow, ruins, coast]
    rarity: common
    properties: [light]
    product: midday draw
    appearance: A yellow brightness that casts no shadow.
    description: Bright enough to read by for a week, after which it turns to a sort of afternoon. Keep it in a stocking.
    drawing: {form: globe, colour: yellow, marks: [glowing]}
  - name: Kennel Musk
    kind: gas
    biomes: [forest, jungle, tundra]
    rarity: uncommon
    properties: [beast, strength]
    product: warm fug
    appearance: A tawny fug, which bristles when the glass is tapped.
    description: Trails behind very large animals, sometimes by years. Dogs will either follow you home or leave it.
    drawing: {form: cloud, colour: tan, marks: [hairy]}
  - name: Cradle Fire
    kind: gas
    biomes: [volcano, mountain]
    rarity: legendary
    properties: [light, heat, change]
    product: a single curl
    hazard: it blinds the unshaded eye
    appearance: A white knot of flame, turning slowly about itself.
    description: What a star is before it has made up its mind. One flask was left unopened for sixty years, and now has a small planet.
    drawing: {form: globe, colour: ivory, marks: [glowing, burning]}
