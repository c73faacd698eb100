# The register of elixirs, from an apprentice's first to the grand masters' last.
potions:
  - name: Apprentice's Reprieve
    rarity: common
    properties: [healing, cold]
    value: 80
    appearance: A cool green jelly. There are fingermarks in it.
    effect: Heals 1d of burns, cuts or scalds and leaves no mark, eyebrows included. The first elixir that anyone is taught, for reasons that become plain during the second.
    drawing: {form: jar, colour: green, variant: 6}
    systems: {guild: {weeks: 1}}

  - name: Night Clerk's Cordial
    rarity: common
    properties: [vigour, memory]
    value: 70
    appearance: A thin brown syrup. The smell makes the eyes water.
    effect: Restores 1d FP and puts off all need of sleep until the next noon, when the debt is collected in full. Sentries, midwives and people with a concussion to sit up with all keep a bottle.
    drawing: {form: bottle, colour: brown}
    systems: {guild: {weeks: 1}}

  - name: Assayer's Drops
    rarity: common
    properties: [sight, metal]
    value: 90
    appearance: A colourless liquid with a glass rod. The rod is chained to the vial.
    effect: A drop turns black on anything that is not what it is got up to be, such as plated coin, watered wine, a dyed horse or a borrowed face. There are ten drops, and none says what the thing really is.
    drawing: {form: vial, colour: white}
    systems: {guild: {weeks: 1, penalty: 1}}

  - name: Lamplighters' Tincture
    rarity: common
    properties: [light, heat]
    value: 60
    appearance: A straw-coloured liquid. The bottle wears a knitted cover.
    effect: Whatever is painted with it shines like a candle for a night, under water too. One bottle does a door, a trail of pebbles or a thief's boot soles. Drunk, it does the drinker.
    drawing: {form: bottle, colour: yellow}
    systems: {guild: {weeks: 1}}

  - name: Joiners' Indenture
    rarity: common
    properties: [binding, stone]
    value: 110
    appearance: An amber paste under a layer of water. The lid has been greased.
    effect: Joins two surfaces the size of a hand, in ten seconds, with ST 30. The bond holds for seven years to the day, or until someone thinks of hot vinegar.
    drawing: {form: jar, colour: amber}
    systems: {guild: {weeks: 1, penalty: 1}}

  - name: Porters' Stipend
    rarity: common
    properties: [strength, beast]
    value: 160
    appearance: A dark, frothing drink. It leaves a ring like gravy.
    effect: For an hour, add 4 to ST for lifting, hauling and holding on, though not for hitting. The drinker feels a strong wish to be told where to put things.
    drawing: {form: flask, colour: rust}
    systems: {guild: {weeks: 2, penalty: 1}}

  - name: Elixir of Safe Conduct
    rarity: common
    properties: [antidote, ward]
    value: 180
    appearance: A violet liquid with a ribbon at the neck. It tastes of charcoal.
    effect: For a day, gives +6 to HT against poison, disease and strong drink, with a fresh roll against any already at work. It also defeats medicine, so have the tooth pulled first.
    drawing: {form: vial, colour: violet}
    systems: {guild: {weeks: 2, penalty: 1}}

  - name: Carriers' Dispatch
    rarity: common
    properties: [speed, storm]
    value: 170
    appearance: An orange liquid, always fizzing. The cork is tied down.
    effect: Doubles Move for ten minutes, on two legs or four. Stopping and turning take as much room as they would for a cart. It costs 3 FP afterwards, and generally a pair of shoes.
    drawing: {form: bottle, colour: orange}
    systems: {guild: {weeks: 2, penalty: 1}}

  - name: Stokers' Indemnity
    rarity: common
    properties: [heat, ward]
    value: 150
    appearance: A grey, gritty cream. It smells of wet slate.
    effect: Gives DR 8 against fire and heat for an hour, to one person or to as much of anything else. Clothes, hair ribbons and important papers must be buttered separately.
    drawing: {form: jar, colour: grey}
    systems: {guild: {weeks: 2}}

  - name: Salvors' Licence
    rarity: uncommon
    properties: [water, cold]
    value: 240
    appearance: A briny, blue-green liquid. A single bubble hangs in the middle.
    effect: For an hour the drinker breathes water, feels no cold and walks on the bottom as on a street. Air will not do until the hour is up, so a bucket should be waiting on the quay.
    drawing: {form: flask, colour: teal}
    systems: {guild: {weeks: 3, penalty: 1}}

  - name: Steeplejacks' Surety
    rarity: uncommon
    properties: [air, luck]
    value: 260
    appearance: A pale froth in a padded flask. It seems to be empty until shaken.
    effect: For an hour the drinker weighs as much as a cat, and falls as luckily. Thin ice, rotten stairs and washing lines will all bear them. So will a stiff breeze.
    drawing: {form: flask, colour: sky}
    systems: {guild: {weeks: 3, penalty: 2}}

  - name: Elixir of Adjournment
    rarity: uncommon
    properties: [sleep, binding]
    value: 250
    appearance: A slow blue syrup. It takes a while to notice that the bottle has been tipped.
    effect: Roll HT−4 or sleep for eight hours, in which bleeding, poison, childbirth and curses all wait too. Each resumes on waking exactly where it left off.
    drawing: {form: bottle, colour: indigo}
    systems: {guild: {weeks: 3, penalty: 1}}

  - name: Sappers' Easement
    rarity: uncommon
    properties: [stone, acid]
    value: 340
    appearance: A yellow slurry in a waxed jar. The wax is on the inside.
    effect: Makes a cubic yard of stone as soft as cheese for ten minutes. It sets again in whatever shape it was left, around whatever was left in it. Ask first what the stone is holding up.
    drawing: {form: jar, colour: gold}
    systems: {guild: {weeks: 4, penalty: 2}}

  - name: Tithe-Barn Increase
    rarity: uncommon
    properties: [growth, change]
    value: 320
    appearance: A pouch of speckled meal. The seams are under strain.
    effect: Sprinkled on a dead thing no bigger than a sack, it doubles every measurement until dawn. Use it on a plank, a cork or a lock's own bolt. Bread so treated feeds nobody, as the courts have found.
    drawing: {form: pouch, colour: tan, marks: [spotted]}
    systems: {guild: {weeks: 4, penalty: 1}}

  - name: Advocate's Retainer
    rarity: uncommon
    properties: [charm, sound]
    value: 380
    appearance: A golden gargle. It smells of cloves and good upholstery.
    effect: For an hour the drinker has +3 to reactions from all who hear them, and carries to the back of any crowd. Listeners remember agreeing, and by morning cannot think why.
    drawing: {form: vial, colour: gold, marks: [shiny]}
    systems: {guild: {weeks: 4, penalty: 2, secret: guildmaster}}

  - name: Bailiff's Knock
    rarity: uncommon
    properties: [fear, sound]
    value: 280
    unit: pot
    appearance: A black pot the size of a fist. It has an official stamp.
    effect: Broken against a building, it sounds three slow blows in every room. Each living thing inside makes a Fright Check at −3 or leaves by the farthest door, rats and woodworm included.
    drawing: {form: bomb, like: ball, colour: black}
    systems: {guild: {weeks: 3, penalty: 2, secret: guildmaster}}

  - name: Smugglers' Exemption
    rarity: uncommon
    properties: [illusion, darkness]
    value: 420
    appearance: A dull varnish. You have to look for the bottle twice.
    effect: For a day, anything up to a cartload that is brushed with it seems too tedious to examine. Searchers roll Will−4 to bother. The owners do too, so write down where you left it.
    drawing: {form: bottle, colour: grey}
    systems: {guild: {weeks: 4, penalty: 2, outlawed: true}}

  - name: Heir's Expedient
    rarity: rare
    properties: [poison, sleep]
    value: 480
    appearance: A few drops like barley water. The vial is made to hang on a watch chain.
    effect: Three days after the dose, roll HT−4 or take 4d and lie as if dead of something natural. Half a dose gives the appearance without the damage, and has got several people out of prison.
    drawing: {form: vial, colour: ivory}
    systems: {guild: {weeks: 5, penalty: 3, outlawed: true}}

  - name: Elixir of Probate
    rarity: rare
    properties: [spirit, memory]
    value: 560
    appearance: A smoke-coloured liquid under black wax. A small funnel is attached.
    effect: Poured into a skull, it obtains true answers to three questions on what the deceased owned, owed or hid. On any other subject the dead may say what they like, and do.
    drawing: {form: flask, colour: silver, marks: [smoking]}
    systems: {guild: {weeks: 6, penalty: 3, secret: guildmaster}}

  - name: Elixir of Proxy
    rarity: rare
    properties: [change, illusion]
    value: 640
    appearance: A silvery liquid. The reflection in it is a moment late.
    effect: Stir in a hair, and for six hours the drinker has its owner's face, voice and handwriting, though none of their knowledge. Check the hair. Many households keep a spaniel.
    drawing: {form: flask, colour: silver, marks: [shiny]}
    systems: {guild: {weeks: 6, penalty: 3, secret: guildmaster, outlawed: true}}

  - name: Underwriters' Comfort
    rarity: rare
    properties: [luck, ward]
    value: 700
    appearance: A rosy liquid in very thin glass. It has been dropped several times.
    effect: Within a week, the drinker's first critical failure becomes a plain success. The bad luck is not destroyed, only reassigned, and falls on someone within sight whom the GM chooses.
    drawing: {form: vial, colour: rose}
    systems: {guild: {weeks: 8, penalty: 3, rare: true}}

  - name: Elixir of Foreclosure
    rarity: rare
    properties: [decay, acid]
    value: 780
    appearance: A rust-red dust in a horn. The horn looks far older than its strap.
    effect: One made thing, up to the size of a gate or a barge, suffers a century of neglect in a minute. Iron flakes, rope parts and ink fades. Wine, it must be said, is sometimes improved.
    drawing: {form: powder-horn, colour: rust}
    systems: {guild: {weeks: 10, penalty: 4, secret: grandmaster, outlawed: true}}

  - name: Elixir of Restitution
    rarity: legendary
    properties: [healing, growth]
    value: 950
    appearance: A warm, blood-coloured liquid. The flask has a faint pulse.
    effect: Over a month, regrows one lost limb, eye or tongue. It comes back as it would have been, without scars, brands or calluses. If the original survives anywhere, the owner can feel that too.
    drawing: {form: flask, colour: crimson}
    systems: {guild: {weeks: 20, penalty: 4, secret: guildmaster}}

  - name: Grand Master's Remission
    rarity: legendary
    properties: [vigour, change, memory]
    value: 1200
    appearance: A spoonful of something like sunlight. The vial is cut from one crystal.
    effect: Takes the last year from the drinker's body, with its wounds, illnesses and curses. It takes the memory of that year as well. The grand masters keep very thorough diaries.
    drawing: {form: vial, colour: gold, marks: [glowing]}
    systems: {guild: {weeks: 26, penalty: 6, secret: grandmaster, rare: true}}
