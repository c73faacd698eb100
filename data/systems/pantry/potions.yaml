# The potions and poisons of the pantry system. A dose takes materials worth a share of `value`.
potions:
  - name: Mending Broth
    rarity: common
    properties: [healing, vigour]
    value: 120
    appearance: A cloudy golden liquid, with a skin of fat that has to be shaken in.
    effect: Heals 1d HP in the time it takes to swallow. It does as much for a horse, a hound or a prisoner, and poured on a wound it closes the skin over whatever you have left inside.
    drawing: {form: flask, colour: amber}
    systems: {pantry: {taken: "drunk, hot or cold", reversed: old wounds do 1d injury}}

  - name: Twice-Boiled Broth
    rarity: uncommon
    properties: [healing, vigour]
    value: 300
    appearance: A stiff brown jelly, which keeps the mark of a thumb.
    effect: Heals 2d HP, and wakes a patient who has fainted from wounds. It melts on the tongue, so it can be given to those who are past swallowing. They come round ravenous and inclined to talk.
    drawing: {form: jar, colour: brown, marks: [shiny]}
    systems: {pantry: {taken: spooned into the mouth, reversed: old wounds do 2d injury}}

  - name: Taster's Vinegar
    rarity: common
    properties: [antidote, ward]
    value: 60
    appearance: A thin straw-coloured liquid, with a sprig of something drowned in it.
    effect: Gives a fresh HT roll at +4 against each poison at work in the drinker. Sprinkled instead, a dose will test a whole dinner, for it turns black on anything that was meant to harm.
    drawing: {form: bottle, colour: yellow}
    systems: {pantry: {taken: drunk or sprinkled, reversed: −4 against poison}}

  - name: Carter's Mustard
    rarity: common
    properties: [vigour, heat]
    value: 40
    appearance: A coarse yellow paste under a seal of wax.
    effect: Restores 1d FP and puts off sleep for four hours, whatever is urging it. Held under the nose, it ends stunning at once. Tracking dogs that meet a smear of it are no use until morning.
    drawing: {form: jar, colour: gold, marks: [spotted]}
    systems: {pantry: {taken: licked off a knife, reversed: costs 1d FP and a nap}}

  - name: Ploughman's Dripping
    rarity: uncommon
    properties: [strength, beast]
    value: 140
    appearance: A crock of grey fat, with a dark jelly at the bottom.
    effect: Gives +4 ST for lifting, hauling and holding on, for an hour. It does nothing for your aim or your judgement of what a rope will bear. A mule will take it on bread.
    drawing: {form: jar, colour: tan, marks: [slimy]}
    systems: {pantry: {taken: eaten on bread, reversed: −4 ST for an hour}}

  - name: Jugged Haste
    rarity: uncommon
    properties: [speed, storm]
    value: 180
    appearance: A wine-dark gravy, which trembles when the table is still.
    effect: Gives +2 Basic Move and +1 Dodge for ten minutes, and any chore done in that time takes half as long. The drinker cannot speak slowly enough to be understood.
    drawing: {form: flask, colour: crimson}
    systems: {pantry: {taken: gulped, reversed: half Move for ten minutes}}

  - name: Cellarer's Cordial
    rarity: common
    properties: [sight, darkness]
    value: 80
    appearance: A blue-black syrup that stains the glass.
    effect: For an hour you see in the dark as at dusk, and whatever was handled in the last day shows a faint bloom, like a plum. Torchlight puts you at −2 and out of temper.
    drawing: {form: bottle, colour: indigo}
    systems: {pantry: {taken: a drop in each eye, reversed: an hour of midnight}}

  - name: Hearth Chutney
    rarity: common
    properties: [heat, ward]
    value: 70
    appearance: A lumpy red preserve. The label has browned at the edges.
    effect: The eater is proof against cold weather for a night, with DR 3 against magical frost. Left open, the jar will warm a tent, thaw a lock or keep an egg alive.
    drawing: {form: jar, colour: red, marks: [smoking]}
    systems: {pantry: {taken: eaten or left open, reversed: chills for 1d FP an hour}}

  - name: Icehouse Aspic
    rarity: uncommon
    properties: [cold, binding]
    value: 100
    appearance: A clear quivering jelly, with beads of damp on the lid.
    effect: Whatever is coated in it neither burns nor rots for a day. A dose covers two arms, a haunch of monster or the more important half of a dead friend. Tipped in water, it makes a raft of ice a yard across.
    drawing: {form: jar, colour: sky, marks: [frosted]}
    systems: {pantry: {taken: spread thickly, reversed: rots what it coats}}

  - name: Pearl-Diver's Brine
    rarity: uncommon
    properties: [water, air]
    value: 130
    appearance: A greenish water, with a line of salt where the level has dropped.
    effect: You need not breathe for half an hour, be it under water, in smoke or in a coffin. You cannot speak either, and anyone who listens at your chest will take you for drowned.
    drawing: {form: bottle, colour: teal}
    systems: {pantry: {taken: sniffed up the nose, reversed: no breath can be held}}

  - name: Baker's Levity
    rarity: rare
    properties: [air, growth]
    value: 240
    appearance: A pale froth, with the cork wired down.
    effect: For ten minutes the eater weighs about as much as a loaf, and can fall any distance, cross thin ice or be flown on a string. Kneaded into the cracks of a chest, it does the same for that.
    drawing: {form: flask, colour: ivory, marks: [spotted]}
    systems: {pantry: {taken: eaten or kneaded in, reversed: doubles weight instead}}

  - name: Siege Crust
    rarity: rare
    properties: [stone, ward]
    value: 260
    appearance: A bag of gritty grey flour, heavier than it looks.
    effect: Wetted and slapped on, it sets in a minute and gives DR 3 until it has stopped 20 points. It will also splint a leg, patch a boat or seal a door so that it passes for wall.
    drawing: {form: pouch, colour: grey, variant: 372}
    systems: {pantry: {taken: mixed with water, reversed: takes away 3 DR}}

  - name: Guest-Night Mead
    rarity: uncommon
    properties: [charm, luck]
    value: 160
    appearance: A bright, slow liquor that smells of clover.
    effect: All who share the bottle react to one another at +3 for an hour, and need a Will roll to strike the first blow. It has to be shared. It binds the host as firmly as the guests.
    drawing: {form: bottle, colour: gold, marks: [shiny]}
    systems: {pantry: {taken: shared among up to six, reversed: "−3 reactions, old grudges"}}

  - name: Funeral Biscuit
    rarity: rare
    properties: [spirit, memory]
    value: 220
    unit: box
    appearance: A flat tin holding one hard wafer, pricked with caraway.
    effect: Eat half and leave half with the dead. For ten minutes you can hear them, and they feel obliged to make conversation. They know what they knew in life, and would sooner discuss the will.
    drawing: {form: pillbox, like: pill, colour: black}
    systems: {pantry: {taken: broken in two, reversed: the dead question you}}

  - name: Limpet Treacle
    rarity: common
    properties: [binding, stone]
    value: 30
    appearance: A black syrup. The spoon appears to be part of the jar.
    effect: Sticks anything to anything in five seconds, and holds with ST 18 until boiling water is poured on it. A dose covers a square foot. Thinned with spit on the palms, it gives +3 to Climbing.
    drawing: {form: jar, colour: black, marks: [slimy]}
    systems: {pantry: {taken: spread with a stick, reversed: nothing will grip there}}

  - name: Ratcatcher's Relish
    rarity: common
    properties: [poison, decay]
    value: 20
    appearance: A speckled green paste, which smells appetisingly of bacon.
    effect: A minute after it enters by mouth or wound, roll HT or take 2 injury. Vermin take 2d, and will cross a room, a moat or a line of sentries to get at it.
    drawing: {form: pillbox, colour: olive, marks: [spotted]}
    systems: {pantry: {poison: true, taken: in bait or on a blade, reversed: "heals 2 HP, fattens rats"}}

  - name: Landlady's Posset
    rarity: uncommon
    properties: [sleep, memory]
    value: 90
    appearance: A curdled milky drink, with nutmeg floating on it.
    effect: Roll HT−3 or sleep for four hours, and lose the ten minutes before the cup. Those who drink it willingly sleep through surgery, sea crossings and bad news.
    drawing: {form: flask, colour: white}
    systems: {pantry: {poison: true, taken: in a warm drink, reversed: wide awake all night}}

  - name: Scullion's Despair
    rarity: common
    properties: [acid, metal]
    value: 50
    appearance: A fuming orange liquor with a glass stopper.
    effect: Thrown, it does 1d corrosion. Dripped with patience, a dose gets through a hinge, a shackle or an inscription in ten minutes. It leaves gold alone, which is one way to find out.
    drawing: {form: vial, colour: orange, marks: [smoking]}
    systems: {pantry: {poison: true, taken: thrown or dripped, reversed: a glaze worth +1 DR}}

  - name: Midnight Cheese
    rarity: uncommon
    properties: [fear, illusion]
    value: 110
    appearance: A blue-veined lump, sweating in a square of muslin.
    effect: The eater makes a Fright Check at −4, and for an hour takes every shadow for the thing they most dread, which they name aloud. Toasted, it does the same to a small room at −1.
    drawing: {form: pouch, colour: blue, marks: [striped]}
    systems: {pantry: {poison: true, taken: eaten or toasted, reversed: fearless for an hour}}

  - name: Heir's Marmalade
    rarity: rare
    properties: [poison, sleep]
    value: 320
    appearance: A dark orange preserve, thick cut and beautifully clear.
    effect: Six hours after breakfast, roll HT−4. Failure does 4d injury and success half, and either way the victim lies cold and pulseless until next morning. It has got as many people out of prison as into property.
    drawing: {form: jar, colour: orange, marks: [striped]}
    systems: {pantry: {poison: true, taken: served on toast, reversed: heals 4d HP}}
