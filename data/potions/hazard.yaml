# Hazards are thrown or placed. Mineral and mystic.
potions:
  - name: Cobbler's Last Word
    category: hazard
    rarity: common
    properties: [binding]
    value: 30
    appearance: A ball of brown wax, soft inside, in paper that will not quite come off.
    effect: Bursts over a 10-foot circle and sets in one round; save or be stuck to whatever you were touching. The bond would hold a horse. It lets go after 6 turns, or at once for strong drink.
    drawing: {form: bomb, like: ball, colour: brown, marks: [slimy]}

  - name: Footman's Downfall
    category: hazard
    rarity: common
    properties: [speed, water]
    value: 20
    appearance: A clear yellow oil, in a flask that had to be netted before it could be picked up.
    effect: Nothing grips in a 20-foot square for 3 turns. Save to cross it, or slide on until something intervenes. Knots fall open there, a child can push a sarcophagus, and whoever has rolled in it cannot be held.
    drawing: {form: flask, colour: yellow, marks: [shiny]}

  - name: Hundred Wet Winters
    category: hazard
    rarity: uncommon
    properties: [decay]
    value: 70
    appearance: A horn of reddish dust. Its brass cap is new and has gone green already.
    effect: One lifeless thing, no bigger than a door, suffers a century of neglect in a round. Iron flakes, rope parts and oak turns to cake; a lighter pinch makes a fresh forgery into an heirloom. Enchanted things get a save.
    drawing: {form: powder-horn, colour: rust}

  - name: Closing Time
    category: hazard
    rarity: common
    properties: [sound, illusion]
    value: 25
    appearance: A bottle of flat beer, or so it looks. It buzzes faintly against the teeth.
    effect: Where it smashes, forty invisible drunks sing, quarrel and break chairs for 2 turns. No lesser noise can be heard within 60 feet, and spellcasters there must save to get a word out. Check for wandering monsters.
    drawing: {form: bottle, colour: amber}

  - name: Sexton's Shortcut
    category: hazard
    rarity: uncommon
    properties: [acid, stone]
    value: 80
    appearance: A fuming green jelly. The jar is wooden, and has a warning notch cut in the lid.
    effect: Makes a 5-foot cube of stone as soft as cheese for 3 turns, after which it sets in whatever shape it has been left. Dig it, mould it or let someone wade in. Creatures of stone take 3d6 damage, save for half.
    drawing: {form: jar, colour: green, marks: [smoking]}

  - name: Smith's Sweetheart
    category: hazard
    rarity: uncommon
    properties: [metal]
    value: 60
    appearance: A furry black ball. On a closer look the fur is filings, all standing on end.
    effect: All iron within 20 feet longs for the spot where this bursts, and goes on longing for 1 turn. Nails draw, bolts slide, keys leave their hooks and arrows bend their course. Save to keep hold of a sword; in mail, save or go too.
    drawing: {form: bomb, like: ball, colour: black, marks: [thorny]}

  - name: The Punctual Guest
    category: hazard
    rarity: uncommon
    properties: [storm, heat]
    value: 90
    appearance: A red clay globe, with a tiny brass knocker where one would expect a handle.
    effect: Knock on it up to sixty times. That many rounds later it explodes for 3d6 damage within 10 feet, save for half, and takes any ordinary door off its hinges. Water does not discourage it. Further knocks are added on.
    drawing: {form: bomb, like: ball, colour: red}

  - name: Pocket February
    category: hazard
    rarity: common
    properties: [cold]
    value: 40
    appearance: A vial of blue slush, kept in a knitted sleeve for the sake of the fingers.
    effect: Lays 30 feet of bearing ice across water, or bursts any lock, pipe or barrel it is poured into. The thaw comes in 6 turns. Thrown, it does 1d6 damage, and anyone wet must save or stand in a suit of ice for 1d4 rounds.
    drawing: {form: vial, colour: sky, marks: [frosted]}

  - name: Cellar Dregs
    category: hazard
    rarity: common
    properties: [darkness]
    value: 35
    appearance: A bottle of something black, which makes the shelf around it hard to dust.
    effect: "Pours out a darkness that behaves like water: it runs downstairs, fills pits and can be carried in a bucket. There is enough to flood a 20-foot room head high. No lamp pierces it, and it dries up in 6 turns."
    drawing: {form: bottle, colour: black, marks: [smoking]}

  - name: Telltale Flour
    category: hazard
    rarity: common
    properties: [light, sight]
    value: 20
    appearance: A bag of fine meal, faintly yellow, that has got into all of its own stitching.
    effect: Coats everything in a 15-foot cloud, seen or unseen, and shines like a candle for a day. It hangs on tripwires, drifts into the cracks of secret doors and leaves bright footprints. Washing spreads it.
    drawing: {form: pouch, colour: yellow, marks: [glowing]}

  - name: Bigger Bear
    category: hazard
    rarity: uncommon
    properties: [fear, beast]
    value: 45
    appearance: A rank brown musk, stoppered twice. The pack mule would rather you carried it.
    effect: For a day, the splashed spot or person smells of whatever each nose most dreads. Beasts check morale to come within 30 feet, and thinking creatures save or find reasons not to. Your own horses are not exempt.
    drawing: {form: flask, colour: brown, marks: [hairy]}

  - name: Drover's Fire
    category: hazard
    rarity: rare
    properties: [heat, charm]
    value: 120
    appearance: A pierced iron ball, warm as a loaf, with a tin whistle tied to it.
    effect: Releases a blaze the size of a sheepdog, which comes, stays and goes where you whistle, burning only what it is set on (1d8 damage a round). It serves for 3 turns. After that it is an ordinary fire, wherever you left it.
    drawing: {form: bomb, colour: orange, marks: [burning]}
