# Medicines cure or poison, and several do both. Animal and vegetable.
potions:
  - name: Knitbone Salve
    category: medicine
    rarity: common
    properties: [healing, binding]
    value: 25
    appearance: A chalky paste, smelling of mutton fat, with a thumb-shaped hollow in the middle.
    effect: Heals 1d6+1 HP and sets a fracture in one turn. It joins any two pieces of bone, horn or ivory that are pressed together, living or dead, and does not ask whether they were previously acquainted.
    drawing: {form: jar, colour: ivory}

  - name: Lying in State
    category: medicine
    rarity: uncommon
    properties: [sleep, illusion]
    value: 60
    appearance: A finger of purple spirit, smelling so strongly of lilies that the cork is no help.
    effect: The drinker is dead to every test for up to 24 hours, as named when the cork is drawn (save if unwilling). They need no air and hear everything. Bleeding and venom wait, and the undead take them for a colleague.
    drawing: {form: vial, colour: purple}

  - name: Bread and Leech
    category: medicine
    rarity: common
    properties: [antidote]
    value: 30
    appearance: A moist linen parcel. It leans, very slightly, towards the nearest bare skin.
    effect: Bound on for a turn, this poultice draws one poison or disease out of a body, a dish or a barrel, then shrinks to a black bead. The bead holds the complaint at full strength and dissolves in wine.
    drawing: {form: pouch, colour: tan, marks: [slimy]}

  - name: Marriage Lines
    category: medicine
    rarity: uncommon
    properties: [healing, binding]
    value: 55
    appearance: A rough red wine, in a bottle with a neck at each side and one cork between them.
    effect: Two creatures drink. Until dawn they split all damage and all healing evenly, and each feels the other's pinches at any distance. Neither has to be told what the drink is; one who objects may save.
    drawing: {form: bottle, colour: red}

  - name: Tomorrow's Trouble
    category: medicine
    rarity: uncommon
    properties: [vigour, ward]
    value: 75
    appearance: A glossy crimson lozenge, wrapped in a scrap torn from a ledger.
    effect: For 6 turns your wounds do not open and nothing you swallow disagrees with you. The GM keeps the tally in secret and presents it all at the end. Healing taken in the meantime is set against the bill.
    drawing: {form: pillbox, like: pill, colour: crimson, marks: [shiny]}

  - name: Dowager's Patience
    category: medicine
    rarity: rare
    properties: [poison]
    value: 140
    appearance: A few clear drops, with no smell, in a vial cut to hang from a bracelet.
    effect: "Whisper a word to it before serving. It lies harmless in the drinker for a year, unless they hear that word: then 4d6 damage, save for half. Most who buy it never say the word, and merely mention that they could."
    drawing: {form: vial, colour: white}

  - name: Aunt's Candour
    category: medicine
    rarity: common
    properties: [charm, sound]
    value: 40
    appearance: A sharp yellow vinegar. One sniff draws the mouth up like a purse.
    effect: Save, or speak every thought aloud for 2 turns. Nobody is made to answer questions, but it is hard not to think of the answer. Any spirit, charm or parasite with a say in the drinker's head is heard too, in its own voice.
    drawing: {form: bottle, colour: yellow}

  - name: Ferryman's Lunch
    category: medicine
    rarity: rare
    properties: [spirit, healing]
    value: 150
    appearance: A black broth, always steaming, with a small coin lying at the bottom.
    effect: Poured into someone dead less than a week, it fetches them back for 1 turn, with 1 HP and their own opinions. If they died within the hour and are healed before the turn is out, a save lets them stay.
    drawing: {form: flask, colour: black, marks: [smoking]}

  - name: Barber's Holiday
    category: medicine
    rarity: rare
    properties: [healing, change]
    value: 110
    appearance: A pink and white cream, laid in the jar in neat stripes, with a brush.
    effect: Paint a line on flesh. For 6 turns it parts there without blood or pain, and heals if pressed together in time. Take out an arrowhead, put in a key, or post a hand through a grating; it still obeys its owner.
    drawing: {form: jar, colour: pink, marks: [striped]}

  - name: Malingerer's Mustard
    category: medicine
    rarity: common
    properties: [illusion, poison]
    value: 15
    appearance: A speckled brown relish, hot on the tongue, that would go well with ham.
    effect: Within a turn the eater shows every sign of plague, and feels perfectly well. Guards keep their distance and man-eaters check morale before biting. It lasts a day, and sweats out any real fever on a save.
    drawing: {form: jar, colour: amber, marks: [spotted]}

  - name: Blotting Milk
    category: medicine
    rarity: uncommon
    properties: [memory]
    value: 65
    appearance: A thin white liquid. The label has been written on, and has soaked it all up.
    effect: The drinker loses the last 3 turns (save if unwilling), along with any terror, charm or madness picked up in them. It all settles in the dregs, and whoever drinks those remembers it as their own.
    drawing: {form: flask, colour: white}

  - name: Nanny's Appetite
    category: medicine
    rarity: common
    properties: [beast, antidote]
    value: 20
    appearance: A horn of greenish snuff. The strap has been chewed nearly through.
    effect: "Carrion, toadstools, rope, evidence: for 6 turns the taker can safely eat whatever they can bite, and the first bellyful heals 1d4 HP. Left idle for a turn, they must save or start on the nearest thing, such as the map."
    drawing: {form: powder-horn, colour: olive, marks: [hairy], variant: 1}
