# Our own potions for fifth edition, and the bases that recipes are brewed in.
systems:
  - name: 5e
    potions:
      - name: Innkeeper's Memory
        rarity: common
        properties: [memory, charm]
        appearance: A bottle of brown liquid, with a frothy head.
        effect: You know the name of anyone who shakes your hand, and what they usually drink. It is the name that their mother uses, whatever they have told you.
        fields: {Lasts: 1 hour}

      - name: Lodger's Tread
        rarity: common
        properties: [sound, darkness]
        appearance: A jar of soft grey wax, with fluff in it.
        effect: Rubbed on your soles, it stops any floor from creaking, crunching or splashing under you, and gives advantage on Stealth checks to go unheard. The saved noise arrives all at once when it ends.
        fields: {Lasts: 10 minutes}

      - name: Gull's Breakfast
        rarity: common
        properties: [decay, antidote]
        appearance: A bottle of murky olive liquid.
        effect: Anything that was ever alive is a wholesome meal to you, boots and rope included, and you have advantage on saves against what you swallow. You eye other people's plates.
        fields: {Lasts: 8 hours}

      - name: Bedtime Candle
        rarity: common
        properties: [light, sleep]
        appearance: A vial of glowing amber liquid.
        effect: One forefinger sheds bright light for 10 feet and dim light for 10 more. It wakes no sleeper, and goes out while you keep it in your mouth.
        fields: {Lasts: 8 hours}

      - name: Cork Leg
        rarity: common
        properties: [water, air]
        appearance: A flask of fizzing tan liquid.
        effect: You cannot sink, even in plate, and can hold up 200 pounds more. If you drink it under water, you rise 60 feet a round, whatever is in the way.
        fields: {Lasts: 1 hour}

      - name: Watchman's Elbow
        rarity: common
        properties: [sleep, sight]
        appearance: A bottle of black liquid with white streaks.
        effect: You sleep on your feet with your eyes open, and notice things as if awake. It counts as rest. To any question you answer "All's well", so someone should check.
        fields: {Lasts: 8 hours}

      - name: Second-Best Coat
        rarity: common
        properties: [illusion, charm]
        appearance: A jar of glimmering blue starch.
        effect: Brushed on your clothes, it makes them look like the livery of whoever owns the floor that you stand on. A DC 13 Investigation check notices that the buttons are painted on.
        fields: {Lasts: 1 hour}

      - name: Hob's Mitten
        rarity: common
        properties: [heat, ward]
        appearance: A jar of thick white grease, faintly smoking.
        effect: Your hands take no harm from fire or hot metal, as far as the wrist. You can carry a live coal, or throw one 20 feet for 1d4 fire damage. Your sleeves have no such arrangement.
        fields: {Lasts: 10 minutes}

      - name: Pawnbroker's Tongue
        rarity: common
        properties: [metal, sight]
        appearance: A vial of metallic copper liquid.
        effect: Lick an object, and you know what it is made of, what it would fetch, and whether its last owner parted with it willingly. Any poison on it works as usual.
        fields: {Lasts: 10 minutes}

      - name: Stitch in Time
        rarity: common
        properties: [binding, healing]
        appearance: A vial of pink liquid with red streaks.
        effect: The next time that you drop to 0 hit points, you are stable at once, and are found to have been sewn up rather neatly. Then it is spent.
        fields: {Lasts: 24 hours}

      - name: Goose at the Gate
        rarity: common
        properties: [fear, beast]
        appearance: A flask of white liquid with an orange bead.
        effect: Pour it across a doorway. The first creature to cross without saying your word is honked at, audibly for 300 feet, and makes a DC 11 Wisdom save or is frightened until its next turn ends.
        fields: {Lasts: 8 hours}

      - name: Small Mercy
        rarity: common
        properties: [luck]
        appearance: A vial of clear liquid with gold flecks.
        effect: The next 1 that you roll on a d20 is rolled again. Somewhere a stranger drops a slice of bread, butter side down.
        fields: {Lasts: 8 hours}

      - name: Dairymaid's Ice
        rarity: common
        properties: [cold, water]
        appearance: A frosted bottle of milky liquid.
        effect: Poured out, it freezes a 10-foot square of water thick enough to bear a cow, or keeps one body from decay, if the party is a long way from a temple.
        fields: {Lasts: "10 minutes on water, or 7 days"}

      - name: Crumbs for the Way
        rarity: common
        properties: [growth, memory]
        appearance: A pouch of coarse green powder.
        effect: Shake it into your boots, and a daisy comes up in every footprint, even on stone. You cannot get lost going back. Nor can anyone who is coming after you.
        fields: {Lasts: "8 hours, and the daisies a week"}

      - name: Understudy
        rarity: uncommon
        properties: [illusion, change]
        appearance: A flask of liquid in pink and grey layers.
        effect: A copy of you steps out and carries on with whatever you were doing, while you are invisible until your next turn ends. It has AC 10, 1 hit point and three remarks, and has waited years for this.
        fields: {Lasts: 10 minutes}

      - name: Creditor's Nose
        rarity: uncommon
        properties: [sight, binding]
        appearance: A vial of sticky rust-coloured liquid.
        effect: Drink it while holding a coin. You know the direction of whoever last spent that coin, and whether they are getting nearer, so long as they are within 10 miles.
        fields: {Lasts: 8 hours}

      - name: One More Thing
        rarity: uncommon
        properties: [spirit, sound]
        appearance: A bottle of black liquid under white fog.
        effect: Poured between the teeth of a corpse, it buys one more thing said. The dead choose what, and it is whatever they most wish they had mentioned. About half the time it concerns the cat.

      - name: Mason's Apology
        rarity: uncommon
        properties: [stone, acid]
        appearance: A jar of fizzing grey paste.
        effect: Up to a 5-foot cube of mundane stone goes as soft as cheese, and can be dug through in a minute with a spoon. It sets again in whatever shape it was left, around whatever was left in it.
        fields: {Lasts: 10 minutes}

      - name: Thunder in the Pantry
        rarity: uncommon
        properties: [storm, sound]
        appearance: A flask of boiling indigo liquid.
        effect: You are holding in a sneeze. Let it go as an action, or when next you speak. Each creature in a 15-foot cone makes a DC 13 Constitution save or takes 3d8 thunder damage and is pushed 10 feet.
        fields: {Lasts: "1 hour, or one sneeze"}

      - name: Borrowed Trouble
        rarity: uncommon
        properties: [antidote, poison]
        appearance: A bottle of liquid in green and white layers.
        effect: Two willing creatures drink half each. One disease, poison or curse passes from the first to the second, with whatever time it had left to run. Sin-eaters buy it by the crate.

      - name: Yesterday's Door
        rarity: rare
        properties: [memory, change]
        appearance: A jar of glimmering brown varnish.
        effect: Painted on a door, a bridge or a stair, it puts the thing back as it was on any day that you name, open, whole or not yet built. Up to a 20-foot cube is affected.
        fields: {Lasts: 10 minutes}

      - name: Landlord's Notice
        rarity: rare
        properties: [ward, spirit, fear]
        appearance: A flask of white liquid with a black sliver in it.
        effect: Whatever possesses or charms the drinker makes a DC 17 Charisma save or is put out into the nearest empty space, with its belongings. Nothing can move in again while it lasts.
        fields: {Lasts: 24 hours}

      - name: Executor's Delay
        rarity: very rare
        properties: [binding, spirit, luck]
        appearance: A bottle of sticky black ink with gold flecks.
        effect: Damage that you take is written down, and does nothing. When it ends you take the whole sum at once, less any healing that you have had meanwhile. There is no appeal.
        fields: {Lasts: 1 minute}

      - name: The Morning Before
        rarity: legendary
        properties: [luck, memory, light]
        appearance: A glowing flask of rose and gold layers.
        effect: Drink it on waking. At any moment before you next sleep, that of your death included, you may wake again instead, with the flask empty in your hand. Only you remember the day, and it will not go quite the same.

    gear:
      - name: Proof Spirit
        label: base
        value: 2
        unit: gill
        appearance: A plain bottle of clear liquid.
        effect: What common potions are brewed in. Buy a little more than the recipe says, if the party knows where you keep it.
        recipe: &alchemist {tool: alchemist's supplies}

      - name: Sweet Vitriol
        label: base
        rarity: uncommon
        value: 10
        unit: gill
        appearance: A flask of fuming teal liquid.
        effect: What uncommon potions are brewed in. It is called sweet by comparison with the other kind.
        recipe: *alchemist

      - name: Potable Gold
        label: base
        rarity: rare
        value: 100
        unit: dram
        appearance: A vial of metallic gold liquid.
        effect: What rare potions are brewed in. Taken neat, it has no effect but to make the drinker worth following.
        recipe: *alchemist

      - name: Fifth Essence
        label: base
        rarity: very rare
        value: 1000
        unit: dram
        appearance: A vial of glowing violet mist.
        effect: What very rare potions are brewed in. It is what remains when the other four elements have been asked to leave.
        recipe: *alchemist

      - name: Philosopher's Crumb
        label: base
        rarity: legendary
        value: 5000
        unit: grain
        appearance: A pinch of glowing red powder.
        effect: What legendary potions are brewed with. Nobody has the Stone, but somebody once dropped it.
        recipe: *alchemist
