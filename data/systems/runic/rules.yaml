# Alchemy by runes and ranks, for d100 games.
booklets:
  runic: {full: booklet.md, pocket: pocket.md}

rules:
  runic:
    money: "# silver"
    cache_budget: 160
    skill_per_rank: 20
    first_runes: [stasis, movement]
    rank_cost: 10
    rank_price: 20
    kit_stock: 500
    lab_stock: 2000
    durations: [6 minutes, 1 hour, 6 hours, {name: 6 days, rare: true}]
    doses: d3
    hours: d6
    critical_ranks: d3
    roll: {critical_divisor: 20, special_divisor: 5, fumble_divisor: 20, always_succeeds: 5, always_fails: 96}
    fumble: {dice: d8, damage: 100, wound: d6}
    rare: {rarity: rare, bonus: 20, most: 3}
    identify: {familiar: 0, unfamiliar: -20, unknown: -40}
    gathering: {time: an hour, skill: 60, success: 1, special: 2, critical: 3}
    prices: {common: 5, uncommon: 15, rare: 80, very rare: 160, legendary: 240}

    runes:
      stasis: {governs: "making solid, protection, repair, keen blades, heavy blows", properties: [binding, ward]}
      movement: {governs: "making fluid, speed, flight, keen blades", properties: [speed]}
      air: {governs: "wind and breath, true missiles", properties: [air, storm]}
      beast: {governs: "calling beasts, bodily might, animal features", properties: [beast, strength]}
      chaos: {governs: "chaotic features, a killing touch", properties: [change]}
      communication: {governs: "speech, glamour", properties: [sound, charm]}
      darkness: {governs: "making the dark, seeing in it", properties: [darkness, cold, fear]}
      death: {governs: "keen blades, poison, a killing touch", properties: [poison], accident: 1}
      disorder: {governs: "acid, disruption", properties: [acid, decay], accident: 1}
      earth: {governs: "soil and stone, heavy blows", properties: [stone]}
      fire: {governs: "flame and light, burning blades", properties: [heat, light], accident: 1}
      harmony: {governs: "healing, cures, peace", properties: [healing, antidote], accident: -1}
      illusion: {governs: "tongues, glamour, phantom missiles", properties: [illusion]}
      life: {governs: "healing, fertility", properties: [vigour], accident: -1}
      luck: {governs: fate and chance, properties: [luck]}
      magic: {governs: countering and dispelling, properties: [ward]}
      man: {governs: "poison, attributes", properties: [sleep, memory]}
      mastery: {governs: "keen blades, skill, morale", properties: [metal]}
      plant: {governs: "growth, blight, clear paths", properties: [growth]}
      spirit: {governs: spirits and their world, properties: [spirit]}
      truth: {governs: "detection, piercing lies and illusion", properties: [sight]}
      water: {governs: "river and sea, speed", properties: [water]}

    first_attempt:
      pow_times: 5
      side_effects:
        - The recipe's rune comes up on the user's forehead like a nettle rash, and stays a week.
        - The user smells of the brew for a day. Dogs follow, and so can anyone with a dog.
        - Too much Stasis. The user's joints set, and they act last for an hour.
        - Too much Movement. For an hour the user cannot keep still enough to aim or hide.
        - Bronze turns green at the user's touch until the next sunrise.
        - A small spirit takes the user for a relative and follows them, offering advice.
        - An hour afterwards the user falls asleep, wherever they are, until shaken.
        - For a day the user says aloud whatever they are counting, reading or planning.

    supplies:
      Kit Salts:
        value: 10
        unit: packet
        rarity: common
        appearance: A twist of grey crystals. The cloth is tied with three knots.
        description: Natron, alum and wood ash, ready mixed. Every recipe starts with some, and every alchemist believes that the last lot was better.
        drawing: {form: pouch, colour: grey}
      Thrice-Run Spirit:
        value: 30
        unit: jar
        rarity: common
        appearance: A clay jar stopped with wax. What is inside moves more quickly than water.
        description: Wine put through the still until it has forgotten the grape. It will carry any rune. Keep it from the lamp and from the porters.
        drawing: {form: jar, colour: ivory}
      Roll of Kit Stock:
        value: 100
        unit: roll
        rarity: uncommon
        appearance: A leather roll with many pockets. Each holds a horn, a reed or a knotted rag.
        description: Resins, ground metals, gall and clean wool, packed by someone who expected to come back for them. The order of the pockets takes an evening to learn.
        drawing: {form: kit, colour: brown}
      Thunderbird Pinion:
        value: 150
        unit: feather
        rarity: rare
        appearance: A barred quill as long as an oar. It has been tied to a stone.
        description: Dropped, it takes a quarter of an hour to reach the floor. A feather from any great magical flier serves as well, and is no easier to ask for.
        drawing: {form: feather, colour: indigo, marks: [striped]}
      Wyrm's Blood:
        value: 120
        unit: pint
        rarity: rare
        appearance: A stone bottle, warm to the hand. The stopper has been replaced more than once.
        description: It does not clot, cool or forgive a leather flask. Other wyrms can smell it from the next valley, and take an interest.
        drawing: {form: bottle, colour: crimson, marks: [smoking]}
