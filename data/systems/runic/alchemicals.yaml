# The twenty alchemicals, in the order of the d20 table. One with no `value` is priced by its ranks.
potions:
  - name: Sponge-Diver's Obol
    rarity: common
    properties: [air, water]
    unit: pill
    appearance: A flat blue pill. It is stamped like a coin, and slightly damp.
    effect: Held under the tongue, it does your breathing for you, in deep water, smoke or a sealed tomb. A fish may use one to go without water. Speak, and you will swallow it.
    drawing: {form: pillbox, like: pill, colour: sky}
    systems: {runic: {rank: 2, any_of: [air, water], per_rank: one more person can share it}}

  - name: Clinging Sun
    rarity: uncommon
    properties: [heat, binding]
    unit: pot
    appearance: A thin clay ball, packed in straw. Something thick slides about inside.
    effect: Thrown, it does 2d6 less armour, and the target rolls POW × 5 or burns while it lasts. Whatever is flammable takes double and always catches. Dispel 3 puts it out, as does smothering and a POW × 5 roll.
    drawing: {form: bomb, like: ball, colour: orange}
    systems: {runic: {rank: 3, runes: [fire], any_of: [air, water], scales: true, per_rank: a die of damage (never none)}}

  - name: Ox-Yoke Draught
    rarity: common
    properties: [strength, beast]
    appearance: A brown, cloudy drink. It smells of a warm barn.
    effect: Gives Strength 2, for lifting gates, holding ropes and settling arguments. Nobody tells your belt or your bowstring, and afterwards you will want to stand in a field and eat.
    drawing: {form: bottle, colour: brown}
    systems: {runic: {rank: 2, extend: 1, any_of: [beast, man], scales: true, per_rank: a point of Strength}}

  - name: Eleventh Finger
    rarity: legendary
    properties: [change, decay]
    value: 200
    appearance: A lead-stoppered vial. No two people agree on the colour.
    effect: The drinker gains a random chaotic feature. When it fades, make a POW check or be tainted for good, in a way that priests can smell. It is as often slipped to a rival as drunk.
    fields: {Trade: outlawed; rarely sold}
    drawing: {form: vial, colour: purple, marks: [slimy]}
    systems: {runic: {rank: 3, runes: [chaos], per_rank: roll another feature and choose}}

  - name: Firebrand Oil
    rarity: common
    properties: [heat, metal]
    appearance: A red oil with a rag tied to the neck. The rag is stiff and brown.
    effect: Any weapon wiped with it acts as under the spell Fireblade, and takes no harm from the flame. It lights a hall, sears a stump and keeps wolves thoughtful. The scabbard enjoys no such protection.
    drawing: {form: flask, colour: red}
    systems: {runic: {rank: 3, runes: [fire], per_rank: one more point to dispel it}}

  - name: Spearman's Whet
    rarity: common
    properties: [metal, speed]
    appearance: A thin grey oil. It lies in the vial with a very flat surface.
    effect: Gives one edge Bladesharp 3. It works as well on a chisel, a plough or a surgeon's knife as on a spear. Apply it with a feather, and expect to need a new feather.
    drawing: {form: vial, colour: silver, marks: [shiny]}
    systems: {runic: {rank: 3, any_of: [mastery, death, stasis, movement], scales: true, per_rank: a point of Bladesharp}}

  - name: Lazar-House Wine
    rarity: uncommon
    properties: [antidote, healing]
    appearance: A sour black drink. A sprig of something has sunk to the bottom.
    effect: The drinker makes a CON × 5 roll against each disease that they carry, and throws off every one that they beat. Some learn in this way how many they had.
    drawing: {form: bottle, colour: black}
    systems: {runic: {rank: 5, runes: [harmony], lasts: an instant, per_rank: another 5% on each roll}}

  - name: Bronzebane
    rarity: uncommon
    properties: [acid, decay]
    value: 100
    appearance: A green liquid in thick glass. The stopper is glass too, and wired down.
    effect: Eats 1d6 a rank from an object's armour points and hit points, and the damage is permanent. Good for hinges, fetters and the names on monuments. It hisses loudly, and the smell reaches the guardroom soon after.
    drawing: {form: flask, colour: jade, marks: [smoking]}
    systems: {runic: {rank: 2, runes: [disorder], lasts: one round, scales: true, per_rank: another die of damage}}

  - name: Cradle Barley
    rarity: common
    properties: [vigour, growth]
    value: 30
    unit: pill
    appearance: A honey-coloured pill. It comes in a box tied with red wool.
    effect: Adds 20% a rank to the chance of conceiving. It is all one to the pill whether it goes to a queen, a prize mare or the last two of something. Successions have turned on a single box.
    drawing: {form: pillbox, like: pill, colour: amber, variant: 201}
    systems: {runic: {rank: 1, runes: [life], lasts: a season, scales: true, per_rank: another 20%}}

  - name: Noon in a Nutshell
    rarity: common
    properties: [light, storm]
    value: 60
    unit: shell
    appearance: A walnut, glued shut with pitch. It weighs too little.
    effect: Cracks with a flash that reaches a yard a rank. All who see it roll CON × 5, or × 3 with dark vision, or act at −20% while it lasts. Whatever hunts by ear or nose is merely told where you are.
    drawing: {form: bomb, like: ball, colour: tan}
    systems: {runic: {rank: 2, runes: [fire], lasts: 1d3 rounds, scales: true, per_rank: a yard of reach}}

  - name: Eyrie Grease
    rarity: rare
    properties: [air, speed]
    value: 300
    appearance: A pale ointment flecked with down. It has collected under the lid.
    effect: Rubbed into the shoulders, it lets you fly at a move of 4 a rank. It gives no notice of wearing off, so the prudent count aloud and keep over water.
    drawing: {form: jar, colour: sky}
    systems: {runic: {rank: 3, runes: [movement, air], scales: true, per_rank: a move of 4, needs: Thunderbird Pinion}}

  - name: Shieldbearer's Mercy
    rarity: common
    properties: [healing]
    appearance: A milky drink in a dented flask. It smells of thyme and sheep.
    effect: Heals 3 points, going to the worst wound first, whatever the patient thinks is worst. It can be poured into the senseless, a horse, or a prisoner who has not finished answering.
    drawing: {form: flask, colour: ivory}
    systems: {runic: {rank: 3, any_of: [harmony, life], lasts: an instant, scales: true, per_rank: a point healed}}

  - name: Lawspeaker's Tea
    rarity: rare
    properties: [sight, memory]
    appearance: A clear, bitter infusion. Not one speck floats in it.
    effect: Adds 20% to perception, and a POW × 5 roll tells you when you hear a lie. It makes no allowance for kindly ones. Take it to a parley or a horse fair, and never to a wedding.
    drawing: {form: bottle, colour: yellow}
    systems: {runic: {rank: 5, extend: 1, runes: [truth], per_rank: another 5% of perception}}

  - name: Barrow Kohl
    rarity: uncommon
    properties: [spirit, sight]
    appearance: A soot-black paste. A little bone stick is tied to the jar.
    effect: Painted round the eyes, it shows you spirits, be they in the well, in the sword or riding on the innkeeper. They can tell when they are being looked at, and most have been waiting to talk.
    drawing: {form: jar, colour: black}
    systems: {runic: {rank: 2, extend: 1, runes: [spirit], per_rank: paints one more pair of eyes}}

  - name: Underhill Thunder
    rarity: rare
    properties: [storm, heat]
    unit: horn
    appearance: A horn of dark grit. The cap screws on, with a thread finer than any smith of yours could cut.
    effect: Makes 4 charges for a firearm, or one blast of 3d6 to everything within 2 yards. Damp ruins it. The dwarves hold that nobody else knows the recipe, and send people to keep that true.
    fields: {Trade: a dwarven secret}
    drawing: {form: powder-horn, colour: grey}
    systems: {runic: {rank: 4, runes: [fire, disorder], lasts: an instant, scales: true, per_rank: "a charge, or a die (never none)"}}

  - name: Cupbearer's Afterthought
    rarity: uncommon
    properties: [antidote, ward]
    appearance: A chalky swallow of liquid. The vial is flat, to lie inside a sleeve.
    effect: Undoes all harm from poison suffered within its duration, whether from cup, fang or bad air. Each rank spent on duration doubles the price, and those who dine at court pay it.
    drawing: {form: vial, colour: white}
    systems: {runic: {rank: 5, any_of: [harmony, man], doubles: true, per_rank: serves one more drinker}}

  - name: Tortoise Unction
    rarity: common
    properties: [ward, stone]
    appearance: An olive-coloured salve. It has cracked into neat six-sided plates.
    effect: Gives Protection 2 to the wearer, and does not show under a shirt. It serves in bathhouses, temples, beehives and other places where armour would be remarked upon.
    drawing: {form: jar, colour: olive}
    systems: {runic: {rank: 2, extend: 1, runes: [stasis], scales: true, per_rank: a point of Protection}}

  - name: Orchard Libation
    rarity: common
    properties: [growth, water]
    appearance: A jar of green sludge. The cork has put out a leaf.
    effect: Poured at the roots, it makes one tree thrive and gain 1d6 SIZ. That will save a village's olives, please a dryad or, given a sapling in the right crack, bring down a wall.
    drawing: {form: jar, colour: green, variant: 3}
    systems: {runic: {rank: 3, runes: [plant], lasts: a season, per_rank: another point of SIZ}}

  - name: Wyrmblood Lacquer
    rarity: legendary
    properties: [poison, beast]
    value: 320
    appearance: A dark red varnish, dried hard. Flies keep a hand's breadth away.
    effect: A blade poison of 4d6 against CON, once it meets the blood. Dry, it keeps for years, which is worth remembering about old arrows. Dragonkind take no harm from it, only offence.
    drawing: {form: jar, colour: crimson, marks: [shiny]}
    systems:
      runic: {rank: 4, any_of: [death, man], lasts: "1 hour, once wet", per_rank: another 1d6, needs: {name: Wyrm's Blood, per_dose: true}}

  - name: Caravan Tongue
    rarity: uncommon
    properties: [sound, charm]
    unit: pill
    appearance: A pink lozenge. It tastes of somebody else's breakfast.
    effect: You speak and understand the next language that you hear, with the accent and manners of whoever spoke it. Choose that person with care. Many an envoy has met a king in the voice of a mule driver.
    drawing: {form: pillbox, like: pill, colour: pink}
    systems: {runic: {rank: 2, extend: 1, any_of: [communication, illusion], per_rank: one more language}}
