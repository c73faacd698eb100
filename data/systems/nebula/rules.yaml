# Alchemy under sail between the stars, on a d20. Money is in doubloons.
booklets:
  nebula: {full: booklet.md, pocket: pocket.md}

rules:
  nebula:
    money: "# dbl"
    cache_budget: 80
    gas_prices: {common: 4, uncommon: 10, rare: 30, very_rare: 60, legendary: 120}
    potion_prices: {common: 25, uncommon: 50, rare: 120, very_rare: 200, legendary: 300}
    notes_price_per_dc: 4
    skills: {simple: Simple Working, complex: Complex Working, research: Research, invention: Invention}
    simple_time: one round
    explosion: d6
    # A gas can take the place of a named one if it has that one's first property.
    stand_ins: {most: 2, dc: 2}
    gathering: {time: an hour, dc: 10, points_per_flask: 5, ordinary_bonus: 2}
    research: {days: 7, lab_days: 5, mentor: -2, invented: -2, barred: a month}
    invention: {dc: 4, novel_dc: 15}
    accident: {dc: 15, damage: d4}

    supplies:
      Empty Vials:
        value: 1
        unit: pair
        rarity: common
        appearance: Little glass tubes in a sock, with waxed corks.
        description: A work mixed in one of these waits until it is let out. Sniff before filling; the last owner's idea of empty may not be yours.
        drawing: {form: vial, colour: white}
      Stopper Wax:
        value: 2
        unit: tin
        rarity: common
        appearance: A tin of red wax, with a thumbprint in it.
        description: Seals a flask against anything short of a broadside. Also serves for ears, keyholes and the smaller leaks in a boat.
        drawing: {form: pillbox, colour: red}
      Gas Syringe:
        value: 8
        unit: syringe
        rarity: common
        appearance: A glass barrel, with a nozzle at one end and a brass plunger at the other.
        description: Presses a flask of gas out where it is wanted, for a quick mix. Every alchemist has one, and knows of a colleague who used it to ice a cake.
        drawing: {form: tube, colour: gold, marks: [shiny]}
      Combination Kit:
        value: 25
        unit: box
        rarity: uncommon
        appearance: A small box with two chambers, and a stud marked PRESS.
        description: The gases of one common simple recipe, measured by the maker and named on the lid. Anyone can press the stud and get the work, with no skill and no roll.
        drawing: {form: pillbox, colour: teal}
      Trawling Silk:
        value: 12
        unit: net
        rarity: uncommon
        appearance: A long sleeve of oiled silk, sewn to a hoop.
        description: Streamed from the stern, it fills with whatever the ship is sailing through. Wring it into a flask from the far end, facing away.
        drawing: {form: pouch, colour: sky}
      Fume Mask:
        value: 25
        unit: mask
        rarity: uncommon
        appearance: A leather beak, stuffed with charcoal and cloves.
        description: Gives ten minutes of safe breath in a cloud of your own making, and then needs fresh cloves. Nobody can tell what you are saying.
        drawing: {form: mask, like: beak, colour: brown}
      Gimballed Still:
        value: 160
        unit: case
        rarity: rare
        appearance: A chest of brass rings and glass, which stays level however it is held.
        description: Distils, ferments and sublimes in any weather. Bolted down in a cabin of its own, it counts as a laboratory.
        drawing: {form: kit, colour: gold, marks: [shiny]}
