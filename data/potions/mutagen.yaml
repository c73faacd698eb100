# Mutagens change the body. Animal and mystic.
potions:
  - name: Wainscot Gin
    category: mutagen
    rarity: uncommon
    properties: [change]
    value: 70
    appearance: A nip of silvery spirit, under a label written too finely to read.
    effect: You and all you carry shrink to three inches for 3 turns (save if unwilling). Falls cannot hurt you, but cats can. Anything you put down returns to size at once, with enough force to split a lock.
    drawing: {form: vial, colour: silver}

  - name: Michaelmas Shoulders
    category: mutagen
    rarity: rare
    properties: [air, beast]
    value: 110
    appearance: A pot of white dripping, with a few wisps of down stuck round the rim.
    effect: Your arms become the wings of a 14-foot goose for 3 turns. You fly at twice your running speed, given a run-up, and a buffet does 1d6 damage. You can carry only what fits between your knees or your teeth.
    drawing: {form: jar, colour: white, marks: [woolly]}

  - name: Filleting Wine
    category: mutagen
    rarity: uncommon
    properties: [change, water]
    value: 55
    appearance: A slack greenish liquor, which leaves the bottle in one long reluctant piece.
    effect: Your bones go soft for 2 turns. You can pour yourself through any gap that would pass an apple, and take no harm from falls or clubs, but cannot stand or lift a weapon. Be somewhere roomy when it ends.
    drawing: {form: bottle, colour: olive, marks: [slimy]}

  - name: Family Resemblance
    category: mutagen
    rarity: uncommon
    properties: [change, illusion]
    value: 65
    appearance: A pat of buff clay, blood-warm, that keeps the print of every pore.
    effect: For one turn your face and throat can be modelled like putty, and then they set until dawn. Copying a particular person takes a roll under DEX, or a mould made from the original. Do not sleep on your side.
    drawing: {form: jar, colour: tan}

  - name: Wandering Eye
    category: mutagen
    rarity: common
    properties: [sight, change]
    value: 40
    appearance: A glassy blue pill, with a dark spot that is facing you whenever the box is opened.
    effect: One eye comes out painlessly and goes on seeing for 6 turns. Roll it under a door, lower it on a thread or leave it on watch. If it is not back in its socket by then, it sets up on its own and you grow another in a month.
    drawing: {form: pillbox, like: pill, colour: blue, marks: [spotted]}

  - name: Gentleman in Velvet
    category: mutagen
    rarity: common
    properties: [beast, stone]
    value: 45
    appearance: A soft black purse, holding what seems to be a spoonful of garden soil.
    effect: Your hands broaden into spades for 6 turns. You dig through 10 feet of earth a turn and feel every footstep within 60 feet, but can see no farther than your elbow, and worms begin to smell delicious.
    drawing: {form: pouch, colour: black, marks: [hairy]}

  - name: Scrumper's Reach
    category: mutagen
    rarity: common
    properties: [growth, change]
    value: 30
    appearance: A cloudy green cider, in a bottle with an unreasonably long neck.
    effect: Your arms pay out like rope, up to 30 feet, bending wherever you please, for 2 turns. They are no stronger than before. Reeling in takes a round for every 10 feet, and anyone may tread on them meanwhile.
    drawing: {form: bottle, colour: green}

  - name: Adder's Sunday Best
    category: mutagen
    rarity: uncommon
    properties: [change, healing]
    value: 60
    appearance: A jade-green lotion, on which a patterned film keeps forming and sliding off.
    effect: You step out of your skin, leaving behind 1d6 damage and any brand, rash, glue or grip. The cast is a perfect likeness. Stuffed, it passes for you at 10 feet, and for a day it draws whatever was tracking you.
    drawing: {form: flask, colour: jade, marks: [striped]}

  - name: Smuggler's Crop
    category: mutagen
    rarity: common
    properties: [beast]
    value: 35
    appearance: Three grey pellets, like pigeon feed, in a box with a false bottom.
    effect: For a day you have a second stomach, which holds 3 slots of goods and shows no bulge. Things stay dry, flames stay lit and small animals stay annoyed. Fetching anything up takes a round and is not for company.
    drawing: {form: pillbox, colour: grey}

  - name: Parliament of Mice
    category: mutagen
    rarity: rare
    properties: [beast, change]
    value: 130
    appearance: A grey cloudy ale. Shaken, it divides into blobs that huddle away from the hand.
    effect: You become ten mice for each HP you have, broadly of one mind, for 3 turns. Your gear drops. You re-form wherever most of you are, less 1 HP for every ten who were eaten, trapped or unpersuaded.
    drawing: {form: flask, colour: grey, marks: [hairy]}

  - name: Alderman's Wind
    category: mutagen
    rarity: common
    properties: [air, growth]
    value: 25
    appearance: A horn of pink sherbet, which crackles when the stopper is out.
    effect: The taker swells to a 10-foot ball and weighs nothing for 2 turns (save if unwilling). They will plug a corridor, float four people or rise gently on a string. Any piercing wound ends it, 60 feet away in a random direction.
    drawing: {form: powder-horn, colour: pink}

  - name: Churchyard Manners
    category: mutagen
    rarity: uncommon
    properties: [growth, ward]
    value: 50
    appearance: A dark resinous sap, in a vial whose cork has put out a leaf.
    effect: You become a 20-foot yew for as many hours as you name, up to a week, thrusting aside any roof short of stone. You can hear and be climbed. Each day in the sun heals 2d6 HP. Carved initials stay.
    drawing: {form: vial, colour: green, marks: [woody]}
