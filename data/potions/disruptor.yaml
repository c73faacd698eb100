# Disruptors suspend one law of nature, by the logic of a fairy tale. Animal and mineral.
potions:
  - name: This Side Down
    category: disruptor
    rarity: uncommon
    properties: [stone, change]
    value: 90
    appearance: An indigo glass ball. The liquid inside lies level, but not always at the bottom.
    effect: Break it on a wall or ceiling, and for 1 turn that is the floor, for everything within 20 feet. Anyone not expecting it must save or fall. Pits empty, moats pour sideways, and the furniture arrives just after you, both times.
    drawing: {form: bomb, like: ball, colour: indigo}

  - name: Stay There
    category: disruptor
    rarity: common
    properties: [binding, air]
    value: 40
    appearance: A silvery varnish. The brush tied to the jar sticks straight out on its string.
    effect: An object painted with this and told firmly to stay will hang just where it is for 6 turns, under any load up to a ton. There is enough for one shield, five spoons or somebody's belt. It comes when called.
    drawing: {form: jar, colour: silver, marks: [shiny]}

  - name: Next Door
    category: disruptor
    rarity: rare
    properties: [speed, change]
    value: 150
    appearance: Two stubs of blue chalk, sharing a box. Wear one down and the other gets shorter.
    effect: Draw two rings, each a foot across and no more than a mile apart. For 6 turns they are the same hole. It will pass an arm, an arrow, a conversation or a millstream, and snips shut when either ring is smudged.
    drawing: {form: pillbox, colour: blue}

  - name: Shadow Starch
    category: disruptor
    rarity: uncommon
    properties: [darkness, binding]
    value: 65
    appearance: A horn of sooty powder, which squeaks between finger and thumb.
    effect: Sprinkled on a shadow, it makes it as stiff as a plank for 6 turns. Peel it up for a bridge, a screen or a ladder, according to what cast it. A creature whose shadow is starched must save or be held by the heels.
    drawing: {form: powder-horn, colour: black}

  - name: Vanity's Handshake
    category: disruptor
    rarity: rare
    properties: [illusion, change]
    value: 120
    appearance: A bead of bright oil, in which your face looks away a moment after you do.
    effect: Wipe it on a mirror or float it on a puddle. For 1 turn you can reach in and move the reflections of things, and the things follow. Whatever you pull out is real, reversed, and gone by morning. Your reflection reaches out just as far.
    drawing: {form: vial, colour: silver, marks: [shiny]}

  - name: Cart Before Horse
    category: disruptor
    rarity: rare
    properties: [luck, speed]
    value: 140
    appearance: A golden ale, bottled with the cork at the bottom and the froth beneath the beer.
    effect: "Have now the result of one task that you could finish in an hour: the lock picked, the ditch dug, the book read. You must do the work itself before the next sunrise, on the same spot, or take 3d6 damage as it unhappens."
    drawing: {form: bottle, colour: gold}

  - name: Carpetbag Wax
    category: disruptor
    rarity: uncommon
    properties: [growth, change]
    value: 85
    appearance: A tub of red polish. A finger goes in a good deal farther than it should.
    effect: Rubbed round the mouth of a bag, boot or teapot, it makes the inside a 10-foot room for a day. The opening is no wider and the outside no heavier. When the time is up, everything leaves at once.
    drawing: {form: jar, colour: red}

  - name: Painter's Licence
    category: disruptor
    rarity: rare
    properties: [sight, change]
    value: 130
    appearance: A vial of linseed oil, with a thumbprint on it hardly bigger than a pinhead.
    effect: Shut one eye and pick up a distant thing, no larger than a cart, between finger and thumb. It stays the size it looked for 3 turns, and is then its old self wherever you have put it. Creatures get a save, and bear a grudge.
    drawing: {form: vial, colour: ivory}

  - name: Millpond Rennet
    category: disruptor
    rarity: common
    properties: [water, binding]
    value: 30
    appearance: A sour blue-green whey, with a loop of cheese wire round the neck of the flask.
    effect: For 6 turns, up to a 20-foot cube of water, smoke or fog forgets how to flow. Cut steps in it, tunnel through it or carry it off in slices. Anything swimming there must save or be set like an egg in aspic.
    drawing: {form: flask, colour: teal}

  - name: Kettle's Evidence
    category: disruptor
    rarity: common
    properties: [sound, spirit]
    value: 45
    appearance: A coppery scouring paste, which mutters when it is stirred.
    effect: "Polish any made thing and it can talk for 1 turn. It knows only what has touched it and cares only for its trade: a lock has views on keys, a stair on feet. Roll for reaction. A flattered one may do a small favour."
    drawing: {form: jar, colour: copper, marks: [shiny]}

  - name: False Measure
    category: disruptor
    rarity: common
    properties: [stone, luck]
    value: 35
    appearance: Two dabs of grey putty, just alike, one of which drags the bag out of shape.
    effect: Stick one dab on each of two things, neither bigger than a horse, and they trade weights for 3 turns. Creatures may save. Think hard before putting the feather in your pocket.
    drawing: {form: pouch, colour: grey, marks: [spotted]}

  - name: Unspilt Milk
    category: disruptor
    rarity: uncommon
    properties: [memory, change]
    value: 95
    appearance: A half-pint of something creamy. Drips climb the outside and go back in.
    effect: Splash it on a lifeless thing, and the last turn runs backwards for that thing alone. The letter unburns, the bridge climbs out of the gorge, the arrow goes home point last. Anyone in the way must save or take 1d6 damage.
    drawing: {form: bottle, colour: white}
