# Elixirs as methods of the Alchemy skill, for 3d6 games.
booklets:
  guild: {full: booklet.md, pocket: pocket.md}

rules:
  guild:
    money: "$#"
    cache_budget: 500
    methods: {most: 5, standard: [1], easy: [0.5, 1, 2, 3], further: 1}
    expertise:
      least: 1
      secrecy: {guildmaster: 1, grandmaster: 3}
      scarce: 2
      weeks: [1, 2, 4, 6]
      per_penalty: 1
    week_cost: 10
    week_price: 90
    laboratory: 1000
    gathering: {time: half a day, skill: 12, margin: 2}
    prices: {common: 2, uncommon: 5, rare: 15, very rare: 30, legendary: 50}

    mishaps:
      - {roll: 3-5, when: now, reversible: true, text: "All within 100 yards get the effect or its reverse, at even odds."}
      - {roll: 6, when: later, reversible: true, text: "All within 100 yards of the user get the effect or its reverse, at even odds."}
      - {roll: 7-8, when: now, reversible: true, text: "All within 10 feet get the effect or its reverse, at even odds."}
      - {roll: 9-10, when: later, text: "The user rolls on your game's table of spell mishaps."}
      - {roll: 11-12, when: now, text: "Blast, fumes or fire wreck the laboratory. The alchemist gets out."}
      - {roll: 13, when: later, text: "Blast, fumes or fire. There is time to run, but it may follow."}
      - {roll: 14-15, when: now, damage: 3d6, text: "The laboratory is wrecked, and the alchemist takes 3d."}
      - {roll: 16-17, when: later, damage: 3d6, text: "The user takes 3d, and bystanders 1d less for each hex away."}
      - {roll: 18, when: now, damage: 6d6, text: "The laboratory is wrecked, and the alchemist takes 6d."}

    formulae:
      point_price: 75
      papers:
        - A roll of scraped vellum.
        - A leaf cut from a ledger.
        - A strip of waxed linen.
        - A sheet folded very small.
        - A scorched half-page.
        - A scroll in a tin tube.
        - A page ringed with cup stains.
        - A roll tied with a bootlace.
        - A sheet with its seal cut off.
        - A laundry list, used on both sides.
        - A parchment patched with silk.
        - A long, narrow paper.
        - A flyleaf from a prayer book.
        - A scroll that smells of vinegar.
        - Three pages, pinned together.
        - A sheet of blue sugar paper.
        - A roll nibbled at one end.
        - A letter with no address.
        - A page stiff with candle grease.
        - A scroll on a chicken bone.
        - A square of oiled silk.
        - A playbill, reversed.
        - A sheet that has been wet.
        - A roll sewn shut.
      hands:
        - The writing is small, upright and all in signs.
        - Two hands have written on it, and the second disagrees.
        - It is covered in figures, most of them crossed out.
        - The lines run backwards, for reading in a mirror.
        - Little suns and moons stand in for half the words.
        - The ink has eaten through wherever the pen paused.
        - A clerk has copied it beautifully, without understanding a word.
        - The script begins well and ends in a hurry.
        - There is a diagram, which may be a furnace or a duck.
        - Every seventh word is underlined in red.
        - Somebody has pricked the measurements in with a pin.
        - It is written in brown ink, at a steep slant.
        - The columns are ruled in silverpoint and very neatly ignored.
      remarks:
        - The margin says "not in copper", twice.
        - One step is given as "the usual", and costs a day to work out.
        - It bears a library's mark, and the library keeps a list.
        - The last owner's guild number is on the back, struck through.
        - A note at the foot recommends opening a window.
        - The times are given in hymns, sung at a walking pace.
        - It is dedicated to a patron whose name has been scraped away.
        - A list of five apprentices is attached. Two are ticked.
        - The weights are those of a city that has since burned down.
        - An examiner has written "adequate" across one corner.
        - The author breaks off midway to abuse a rival, then resumes.
        - It ends with the address of a glassblower who gives credit.

    supplies:
      Assayed Salts:
        value: 10
        unit: packet
        rarity: common
        appearance: A paper packet with a lead tag. It crunches.
        description: Weighed, sealed and taxed at the guildhall. They are the same salts that the tanner uses, at four times the price, but these come with someone to complain to.
        drawing: {form: pouch, colour: white}
      Hall Menstruum:
        value: 30
        unit: bottle
        rarity: common
        appearance: A square bottle of clear liquid. A number is scratched on the base.
        description: The guild's own solvent, in which most elixirs spend their first week. The bottle remains the property of the hall, and there is a penny back on it.
        drawing: {form: bottle, colour: sky}
      Journeyman's Case:
        value: 120
        unit: case
        rarity: uncommon
        appearance: A brass-cornered case. The initials on the lid have been changed twice.
        description: Two dozen reagents in fitted slots, as issued to those sent out to make their name. The slot for the brandy is always the empty one.
        drawing: {form: kit, colour: crimson}
