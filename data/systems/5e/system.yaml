# Fifth edition. The figures are those of the SRD (see srd.yaml), but for those marked as house rules.
systems:
  - name: 5e
    title: Fifth edition
    summary: fifth edition (5E compatible)
    coins: {pp: 10, gp: 1, ep: 0.5, sp: 0.1, cp: 0.01}
    change: [gp, sp, cp]
    unit: measure
    resale: 0.5
    check: {dice: d20, succeeds: over, term: DC, ordinary: 4, mishap_by: 5}

    # `potion_price`, `book` and `sold_in` are the SRD's. The rest are house rules: a recipe takes an eighth of the
    # book's hours and half its cost, and its makings are worth the other half.
    rarities:
      common:
        {ingredient_price: 3, potion_price: 50, book: {cost: 25, hours: 20}, sold_in: town,
         difficulty: 10, hours: 2.5, cost: 12.5, base: Proof Spirit}
      uncommon:
        {ingredient_price: 10, potion_price: 200, book: {cost: 100, hours: 40}, sold_in: city,
         difficulty: 13, hours: 5, cost: 50, base: Sweet Vitriol}
      rare:
        {ingredient_price: 50, potion_price: 2000, book: {cost: 1000, hours: 200}, sold_in: city,
         difficulty: 16, hours: 25, cost: 500, base: Potable Gold}
      very rare:
        {ingredient_price: 200, potion_price: 20000, book: {cost: 10000, hours: 500}, sold_in: nowhere,
         difficulty: 19, hours: 62.5, cost: 5000, base: Fifth Essence}
      legendary:
        {ingredient_price: 500, potion_price: 100000, book: {cost: 50000, hours: 1000}, sold_in: nowhere,
         difficulty: 22, hours: 125, cost: 25000, base: Philosopher's Crumb}

    brewing:
      tool: alchemist's supplies or a herbalism kit
      training: Arcana
      day: 8
      helper: 0.5
      materials: {in a city: 3/4, elsewhere: 1/4}
      restock_days: 7
      gear: {cost: 0.5, a_day: 10}
      # House rules.
      makings: 0.25
      recipe_price: 0.5
      mishaps:
        - The pot spits. You take 1d6 fire damage for each rank of the potion's rarity, and are without eyebrows for a month.
        - Brown fumes fill the room. Everyone in it makes a DC 13 Constitution save or is poisoned for 8 hours.
        - The brew sets like mortar, with your tools in it. Chipping them free takes a day, or a tinker and 5 gp.
        - You are dyed to the elbows in the potion's colour for 2d6 days, and leave prints of it on all you touch.
        - The smell carries for a mile, and is exactly what something out there has been looking for.
        - It looks perfect, and tastes it. Whoever drinks it has the effect for one round, and hiccups until the next long rest.

    harvesting: {skill: Intelligence (Nature) with a poisoner's kit, difficulty: 20, minutes: d6, exposed_by: 5}
    identifying:
      plant: {difficulty: 10, skill: Intelligence with a herbalism kit}
      substance: {difficulty: 15, skill: Intelligence with alchemist's supplies}

    mixing:
      dice: d100
      rows:
        - {roll: 1, result: explosion, text: "Both go off at once, and are lost: 4d10 force damage to everything within 5 feet."}
        - {roll: 2-8, result: poison, text: "They curdle into an ingested poison, and the GM chooses which."}
        - {roll: 9-15, result: both lost, text: "Each undoes the other, and neither works."}
        - {roll: 16-25, result: one lost, text: "One drowns the other, and only one works."}
        - {roll: 26-35, result: both halved, text: "Both work, grudgingly: halve their figures and durations."}
        - {roll: 36-90, result: both work, text: "They get along. Both work as usual."}
        - {roll: 91-99, result: one doubled, text: "Both work, and one is egged on: double its figures and duration."}
        - {roll: 100, result: one permanent, text: "Only one works, and it never wears off."}

    # The difficulties are the SRD's, for its own terrains and for the biomes that are like them. The rest is a house rule.
    foraging:
      skill: Wisdom (Survival) or a herbalism kit
      hours: 1
      another_every: 5
      difficulty: 15
      terrain:
        {coast: 10, forest: 10, jungle: 10, swamp: 10,
         grassland: 15, hill: 15, meadow: 15, river: 15, water: 15,
         arctic: 20, cave: 20, crypt: 20, desert: 20, mountain: 20, ruins: 20, town: 20, tundra: 20, underground: 20, volcano: 20}

    # House rules.
    loot:
      cache: 50
      coin: 0.25
      potions: 0.6
      levels:
        - {up_to: 4, cache: 50, rarest: uncommon}
        - {up_to: 10, cache: 250, rarest: rare}
        - {up_to: 16, cache: 2000, rarest: very rare}
        - {up_to: 20, cache: 10000, rarest: legendary}

booklets:
  5e: {full: booklet.md, pocket: pocket.md}
