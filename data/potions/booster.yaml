# Boosters help whoever takes them. Vegetable and mineral.
potions:
  - name: Hearthless Draught
    category: booster
    rarity: common
    properties: [cold, ward]
    value: 25
    appearance: A rose-red cordial. The flask wears a fur of white crystals in any weather.
    effect: For 6 turns no cold can harm you and you give off no warmth. Snow lies unmelted on your skin, your breath does not smoke, and whatever hunts by body heat takes you for furniture.
    drawing: {form: flask, colour: rose, marks: [frosted]}

  - name: Steeplejack
    category: booster
    rarity: common
    properties: [binding]
    value: 30
    appearance: A jar of amber grease, with somebody else's fingerprints still in it.
    effect: Rubbed on palms and soles, it holds you to any wall or ceiling for 3 turns, at half speed. You cannot be disarmed, and you need a full round to let go of anything, including a hand you have shaken.
    drawing: {form: jar, colour: amber, marks: [slimy], variant: 2}

  - name: Eavesdrops
    category: booster
    rarity: common
    properties: [sound]
    value: 35
    appearance: A thimbleful of yellow oil, with two quills tied to the neck of the vial.
    effect: Put one drop in your ear and one on any object. For 6 turns you hear what the object hears, however far off it is carried. If someone drops it, save or be deaf for a turn.
    drawing: {form: vial, colour: yellow}

  - name: Porter's Breakfast
    category: booster
    rarity: common
    properties: [strength]
    value: 25
    appearance: A squat brown bottle. What is in it has lumps, and smells of onions.
    effect: "If you can get your arms round it and it weighs less than a cow, you can run upstairs with it: a statue, a full bath, an objecting knight. Lasts 6 turns. It adds nothing to your blows, and the floor still feels every pound."
    drawing: {form: bottle, colour: brown}

  - name: Second Cousin
    category: booster
    rarity: uncommon
    properties: [charm, illusion]
    value: 60
    appearance: A sweet golden sherry, in a bottle with a ribbon that has been used before.
    effect: Anyone you meet in the next 3 turns must save or feel sure that they know you, and be too ashamed to ask from where. They bluff along, supplying the details, until obliged to introduce you.
    drawing: {form: bottle, colour: gold}

  - name: Bailiff's Squint
    category: booster
    rarity: uncommon
    properties: [sight, metal]
    value: 50
    appearance: A coppery wash, sold with a little cup that has lost its foot.
    effect: "For 2 turns you see metal, and only metal, through a foot of anything else: coins in a hem, the wards of a lock, the blade waiting in a wall. Your friends are a few buckles. A wolf is nothing at all."
    drawing: {form: vial, colour: copper, marks: [shiny]}

  - name: Yesterday's Tea
    category: booster
    rarity: rare
    properties: [memory, sight]
    value: 100
    appearance: A bag of damp leaves. By the look of them they have been stewed once already.
    effect: "Name an hour in the past week and drink. For 1 turn you see your surroundings as they were then, without sound, and may walk about and follow people. Have someone lead you: the present has different holes in it."
    drawing: {form: pouch, colour: olive}

  - name: Hare on Credit
    category: booster
    rarity: uncommon
    properties: [speed]
    value: 70
    appearance: One orange pill, which rattles in its box when nobody is touching it.
    effect: Act twice in each of the next 3 rounds. The time is borrowed, and you must repay it by standing quite still for 3 rounds. If you have not chosen a moment by nightfall, the GM chooses.
    drawing: {form: pillbox, like: pill, colour: orange}

  - name: The Long Breath
    category: booster
    rarity: common
    properties: [air]
    value: 30
    appearance: A flask of blue froth, its cork wired down and bulging a little.
    effect: One lungful lasts you 6 turns, in water, smoke or a locked trunk, and can be shared mouth to mouth. Speak, and the rest leaves in a gust that slams doors and snuffs every flame within 30 feet.
    drawing: {form: flask, colour: sky}

  - name: Mule's Mind
    category: booster
    rarity: common
    properties: [stone, ward]
    value: 20
    appearance: A gritty grey porridge. The spoon stands up in it and is hard to get back.
    effect: Plant both feet, and for 6 turns no flood, ram or giant can shift you, though blows still hurt. You may anchor a rope, bar a door or stop a cart. You also save at +4 against charm, fear and good advice.
    drawing: {form: jar, colour: grey}

  - name: Night Shift
    category: booster
    rarity: uncommon
    properties: [sleep, strength]
    value: 45
    appearance: A thick indigo syrup, with a skin on it like that on boiled milk.
    effect: You sleep soundly for 8 hours while your body stays up, tirelessly obeying one order of ten words or fewer. It will row, dig, march or scream at intruders. It shows no fear and no judgement. Damage wakes you.
    drawing: {form: bottle, colour: indigo}

  - name: Beginner's Cordial
    category: booster
    rarity: rare
    properties: [luck]
    value: 120
    appearance: A bright green liqueur, in a flask blown lopsided that has never yet fallen over.
    effect: Name a craft that you have never tried. For 3 turns you are a master of it, be it locks, law, midwifery or the harp. The knack leaves at once if you try to explain how you did it, and never returns for the same craft.
    drawing: {form: flask, colour: green, marks: [shiny]}
