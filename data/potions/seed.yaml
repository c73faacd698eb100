# Seeds grow into a structure or a creature. Vegetable and mystic.
potions:
  - name: Eloper's Staircase
    category: seed
    rarity: common
    properties: [growth]
    value: 20
    appearance: One speckled green bean, in a bag embroidered with two sets of initials.
    effect: Wet it and point. In 3 rounds a vine with convenient rungs has run 60 feet that way and taken hold of whatever it found. It bears three people, or restrains one who fails a save, and wilts at cockcrow.
    drawing: {form: pouch, colour: green, marks: [spotted]}

  - name: Tollkeeper's Grief
    category: seed
    rarity: uncommon
    properties: [growth, binding]
    value: 60
    appearance: A knot of brown withies, pickled in brine and straining against the glass.
    effect: Heeled into the ground, it throws a wicker arch across up to 50 feet in one turn. The span bears a laden cart, or props a failing roof. One loose end sticks out at the near side; pull it and the whole thing unravels.
    drawing: {form: jar, colour: brown, marks: [woody]}

  - name: Squatter's Gourd
    category: seed
    rarity: uncommon
    properties: [growth, ward]
    value: 75
    appearance: A dry orange calabash. Something inside it rattles like very small crockery.
    effect: Swells in a turn to a one-room cottage with a door that bars, or to the shape of any smaller space, which it plugs. The walls take 30 damage to breach and feed six for a week. After that it is time to move.
    drawing: {form: bottle, colour: orange, marks: [woody]}

  - name: Boundary Dispute
    category: seed
    rarity: common
    properties: [ward, growth]
    value: 35
    appearance: A horn of dried haws, each with a spike that finds the quick of the nail.
    effect: Pour out a line, a ring or a maze, 40 feet in all. Next round it is a thorn hedge 10 feet high, which takes a turn and 1d6 HP to force. It stands until burnt, and every night it creeps a foot towards the neighbours.
    drawing: {form: powder-horn, colour: red, marks: [thorny]}

  - name: Marrowfat Ferry
    category: seed
    rarity: common
    properties: [water, growth]
    value: 30
    appearance: A single wrinkled pea, bobbing in a vial and always righting itself.
    effect: Dropped in any liquid, it grows in a turn to a 15-foot pod that seats five and shrugs off even acid. Shut from inside, it holds 3 turns of air and will go over a waterfall or down a mountain. It softens in two days.
    drawing: {form: vial, colour: green}

  - name: Turnip Cob
    category: seed
    rarity: uncommon
    properties: [beast, growth]
    value: 55
    appearance: A whiskery purple knob, with four stubs underneath, packed in a nosebag.
    effect: Bury it for a turn, then pull up a stout horse (2 HD) with leaves for a mane. It has no fear, no scent of meat and no need to breathe, and works for three days. Real horses keep trying to eat it.
    drawing: {form: pouch, colour: violet, marks: [hairy]}

  - name: Postern Acorn
    category: seed
    rarity: rare
    properties: [growth, stone]
    value: 130
    appearance: A polished brown nut, boxed like a jewel. Its cup is held on by a minute brass hinge.
    effect: Pushed into a crack in any wall or floor up to 5 feet thick, it grows in one turn into a stout oak door. The key hangs from a twig on your side. The door is permanent, and each autumn bears more keys.
    drawing: {form: pillbox, like: pill, colour: brown, marks: [woody]}

  - name: Straw Brother
    category: seed
    rarity: uncommon
    properties: [illusion, growth]
    value: 80
    appearance: A twist of golden barley, tied at what might be a neck and a waist.
    effect: Sow it with a hair. In a turn it comes up as that person's double, with 1 HP, their walk, and one sentence of your choosing. It goes where it is sent until sunset, and rustles if embraced.
    drawing: {form: pouch, colour: gold, marks: [hairy]}

  - name: Gossip's Trumpet
    category: seed
    rarity: common
    properties: [sound, memory]
    value: 25
    appearance: A pink corm, sitting in a jar with its pointed end cocked to one side.
    effect: Flowers in a round, anywhere, and lives for a week. It repeats all that it has heard to whoever waters it, doing the voices. Alternatively, tell it one thing to watch for and it will shriek the news for half a mile.
    drawing: {form: jar, colour: pink}

  - name: Parish Pump
    category: seed
    rarity: common
    properties: [water]
    value: 40
    appearance: A jointed blue-green shoot, in a flask that sweats enough to ring the table.
    effect: "Roots in any floor and stands up as a hollow cane, gushing a barrel of sweet water a round. Bend it to aim: the jet carries 20 feet, and a target must save or fall. Nothing turns it off for 3 turns, by which time a cellar is waist deep."
    drawing: {form: flask, colour: teal, marks: [slimy]}

  - name: Gentle Persuasion
    category: seed
    rarity: common
    properties: [strength, growth]
    value: 35
    appearance: A hard white button, smelling of cellars, in a box whose lid has been bent from within.
    effect: A mushroom that grows a foot each turn for 6 turns and stops for nothing. Slip it under a portcullis, a boulder or the corner of a house. The cap then holds its load for a day, and is very good fried.
    drawing: {form: pillbox, like: pill, colour: white}

  - name: Burdock Terrier
    category: seed
    rarity: uncommon
    properties: [beast, binding]
    value: 45
    appearance: A fist-sized ball of hooks, tied up with a small leather collar.
    effect: Thrown, it lands as a dog made of burrs (1 HD) that will trail any scent or fetch from any hole. Whatever it bites must save or wear it, yapping, and act at −2. After a day it goes to seed.
    drawing: {form: bomb, like: ball, colour: olive, marks: [thorny]}
