# Parts of great beasts, shed or left behind.
ingredients:
  - name: Glacier Bull's Horn
    kind: monster
    biomes: [tundra, mountain]
    rarity: rare
    properties: [cold, strength]
    product: shavings
    seasons: [winter, spring]
    appearance: A ridged white spike, as long as an oar and faintly smoking.
    description: Cast at the thaw, and the drift it falls in never melts. Blow it and it snows; people generally try this indoors.
    drawing: {form: horn, colour: white, marks: [frosted]}

  - name: Ghoul's Trowel
    kind: monster
    biomes: [crypt]
    rarity: uncommon
    properties: [decay, stone]
    product: parings
    appearance: A broad grey claw, worn bright along one edge.
    description: Goes through clay, elm and lead, in that order, as it always has. Lay one on the ground and by morning it has buried itself.
    drawing: {form: claw, colour: grey, marks: [bony]}

  - name: Basilisk's Cataract
    kind: monster
    biomes: [desert, ruins]
    rarity: rare
    properties: [stone, sight]
    product: clouded lens
    hazard: a direct look numbs the face
    appearance: A milky yellow eyeball, tied up in a handkerchief.
    description: In old age the beast can only make things rather stiff. Look for a district where the statues are few and everyone has a bad back.
    drawing: {form: eye, like: eyeball, colour: yellow, marks: [blind]}

  - name: Troll's Milk Tooth
    kind: monster
    biomes: [forest, swamp, mountain]
    rarity: uncommon
    properties: [growth, healing]
    product: filings
    appearance: A blunt yellowish molar, as big as a loaf, with string round it.
    description: File it every week. Left alone it grows a gum, then a jaw, and by the end of the year is asking for its mother.
    drawing: {form: tooth, colour: ivory, marks: [bony]}

  - name: Thunderbird's Pinion
    kind: monster
    biomes: [mountain, coast]
    rarity: rare
    properties: [storm, air]
    product: barbs
    seasons: [spring, autumn]
    hazard: it draws lightning in the open
    appearance: A slate-blue quill, taller than a man, that crackles when stroked.
    description: "Wave it and count: the rumble comes one second later for each mile between you and the bird. Stop when the count gets short."
    drawing: {form: feather, colour: indigo, marks: [striped, glowing]}

  - name: Hoard-Worn Scale
    kind: monster
    biomes: [volcano, cave]
    rarity: rare
    properties: [ward, heat, metal]
    product: clippings
    appearance: A dished crimson plate, with coins pressed into the underside.
    description: Centuries of lying on money will work one loose. No fire gets through it, and somewhere there is a dragon with a gap of just this shape.
    drawing: {form: scale, colour: crimson, marks: [shiny]}

  - name: Giant's Hidden Heart
    kind: monster
    biomes: [tundra, coast]
    rarity: legendary
    properties: [vigour, ward, strength]
    product: bottled beats
    hazard: its owner feels every touch
    appearance: A dark red mass, the size of a calf, slowly clenching.
    description: Put away for safety in an egg, in a duck, in a well, and long since too big for all three. The giant cannot die, and has forgotten where he left it.
    drawing: {form: heart, colour: crimson, marks: [glowing]}

  - name: Unlaid Egg
    kind: monster
    biomes: [jungle, swamp]
    rarity: legendary
    properties: [change, beast, luck]
    product: shell
    appearance: A warm green oval, speckled differently each time you look.
    description: Found in no nest and claimed by nothing. It holds the first of some new kind of animal, which has not settled the details and can hear you talking.
    drawing: {form: egg, colour: jade, marks: [spotted, glowing]}

  - name: Werewolf's Shin
    kind: monster
    biomes: [forest, tundra]
    rarity: rare
    properties: [beast, change]
    product: marrow
    appearance: A long yellowed bone, in need of a shave.
    description: A man's for most of the month and a wolf's for three nights, with a noise like knuckles in between. Store it in a box that fits both.
    drawing: {form: bone, colour: ivory, marks: [hairy]}
