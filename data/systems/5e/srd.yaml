# The potions, poisons and gear of the SRD. Their names and figures are its own, and every sentence is ours.
systems:
  - name: 5e
    credit: >-
      This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
      available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
      International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
      That material has been reworded and added to.

    potions:
      - name: Potion of Healing
        rarity: common
        properties: [healing]
        appearance: &red A vial of glimmering red liquid.
        effect: You regain 2d4 + 2 hit points. It goes down warm, finds the place that hurts without being told, and does nothing whatever for the shirt.
        recipe: {tool: a herbalism kit, hours: 1, book: {hours: 8, cost: 25}}

      - name: Potion of Greater Healing
        rarity: uncommon
        properties: [healing, vigour]
        appearance: A round flask of glimmering red liquid.
        effect: You regain 4d4 + 4 hit points. Cuts draw shut from both ends, and meet in the middle with a small click.

      - name: Potion of Superior Healing
        rarity: rare
        properties: [healing, growth]
        appearance: A tall bottle of glimmering red liquid.
        effect: You regain 8d4 + 8 hit points. Bones find their own way home, and any arrowheads are returned to you.

      - name: Potion of Supreme Healing
        rarity: very rare
        properties: [healing, light, spirit]
        appearance: A flask of glimmering red liquid, glowing like a coal.
        effect: You regain 10d4 + 20 hit points. Anyone who had begun to divide your belongings should put them back.

      - name: Potion of Climbing
        rarity: common
        properties: [binding, stone]
        appearance: A bottle of liquid in brown, silver and grey layers.
        effect: You climb at your walking speed, and have advantage on Strength (Athletics) checks to climb. Every wall looks like a badly kept staircase.
        fields: {Lasts: 1 hour}

      - name: Oil of Slipperiness
        rarity: uncommon
        properties: [water, speed]
        appearance: A jar of sticky black oil.
        effect: Spend 10 minutes working it into someone, and nothing can keep hold of them, as by Freedom of Movement. Or pour it out, and a 10-foot square of floor is under Grease.
        fields: {Lasts: 8 hours}

      - name: Philter of Love
        rarity: uncommon
        properties: [charm]
        appearance: A vial of fizzing rose liquid.
        effect: You are charmed by the next creature that you see within 10 minutes of drinking. Those who give it should think hard about who else uses that corridor.
        fields: {Lasts: 1 hour}

      - name: Potion of Animal Friendship
        rarity: uncommon
        properties: [beast, charm]
        appearance: A bottle of muddy brown liquid.
        effect: You can cast Animal Friendship at level 3 (save DC 13). To a beast you smell like home. Your companions can tell you what that is like.
        fields: {Lasts: 24 hours}

      - name: Potion of Growth
        rarity: uncommon
        properties: [growth, strength]
        appearance: A flask of clear liquid with a red bead, swelling.
        effect: You grow one size larger. You have advantage on Strength checks and saves, and your weapon hits deal 1d4 more damage. Mind the lintel.
        fields: {Lasts: 10 minutes}

      - name: Potion of Poison
        rarity: uncommon
        properties: [poison, illusion]
        appearance: *red
        effect: It passes for a good potion, even to someone who sips it. The drinker takes 4d6 poison damage, and is poisoned unless they make a DC 13 Constitution save.
        fields: {Lasts: 1 hour}

      - name: Potion of Resistance
        rarity: uncommon
        properties: [ward]
        appearance: A squat bottle of cloudy teal liquid.
        effect: "You have resistance to one type of damage, which was settled when it was brewed. Roll a d10: 1 acid, 2 cold, 3 fire, 4 force, 5 lightning, 6 necrotic, 7 poison, 8 psychic, 9 radiant, 10 thunder."
        fields: {Lasts: 1 hour}

      - name: Potion of Water Breathing
        rarity: uncommon
        properties: [water, air]
        appearance: A flask of cloudy green liquid.
        effect: You can breathe under water. The first breath takes some nerve, and the rest taste of whatever is upstream.
        fields: {Lasts: 24 hours}

      - name: Potion of Hill Giant Strength
        rarity: uncommon
        properties: [strength, beast]
        appearance: A bottle of clear liquid with a brown sliver in it.
        effect: Your Strength is 21, unless it was higher. You could carry the mule for a change, and you could eat one.
        fields: {Lasts: 1 hour}

      - name: Potion of Frost Giant Strength
        rarity: rare
        properties: [strength, cold]
        appearance: A bottle of clear liquid with a blue sliver in it.
        effect: Your Strength is 23, unless it was higher. It comes on like a glacier, and doors give way in much the same manner.
        fields: {Lasts: 1 hour}

      - name: Potion of Stone Giant Strength
        rarity: rare
        properties: [strength, stone]
        appearance: A bottle of clear liquid with a grey sliver in it.
        effect: Your Strength is 23, unless it was higher. You catch yourself sorting boulders by how nicely they would throw.
        fields: {Lasts: 1 hour}

      - name: Potion of Fire Giant Strength
        rarity: rare
        properties: [strength, heat]
        appearance: A bottle of clear liquid with an orange sliver in it.
        effect: Your Strength is 25, unless it was higher. Iron bars feel like a suggestion. Let someone else carry the eggs.
        fields: {Lasts: 1 hour}

      - name: Potion of Cloud Giant Strength
        rarity: very rare
        properties: [strength, air]
        appearance: A bottle of clear liquid with a white sliver in it.
        effect: Your Strength is 27, unless it was higher. Nothing seems to weigh anything, other people's opinions included.
        fields: {Lasts: 1 hour}

      - name: Potion of Storm Giant Strength
        rarity: legendary
        properties: [strength, storm]
        appearance: A bottle of clear liquid with a violet sliver in it.
        effect: Your Strength is 29, unless it was higher. When you crack your knuckles, people miles off take in their washing.
        fields: {Lasts: 1 hour}

      - name: Elixir of Health
        rarity: rare
        properties: [antidote, healing]
        appearance: A flask of bright red liquid, quite free of dregs.
        effect: It cures every magical contagion that you have, and you are no longer blinded, deafened, paralyzed or poisoned. You will need something else to talk about.

      - name: Oil of Etherealness
        rarity: rare
        properties: [spirit, air]
        appearance: A vial of cloudy grey oil.
        effect: Spend 10 minutes working it into someone, and they slip out of the world, as by Etherealness. Do not miss a patch.
        fields: {Lasts: 1 hour}

      - name: Potion of Clairvoyance
        rarity: rare
        properties: [sight, sound]
        appearance: A flask of thin yellowish liquid.
        effect: You see or hear a distant place, as by Clairvoyance, with no concentration. Sit down first, since your feet stay where they were.
        fields: {Lasts: 10 minutes}

      - name: Potion of Diminution
        rarity: rare
        properties: [change, decay]
        appearance: A vial of red liquid that shrinks to a bead.
        effect: You shrink by one size. You have disadvantage on Strength checks and saves, and your weapon hits deal 1d4 less damage. A great many windows become doors.
        fields: {Lasts: 1d4 hours}

      - name: Potion of Gaseous Form
        rarity: rare
        properties: [air, change]
        appearance: A stoppered flask of white fog.
        effect: You become a mist, as by Gaseous Form, with no concentration. You can pull yourself together early as a bonus action.
        fields: {Lasts: 1 hour}

      - name: Potion of Heroism
        rarity: rare
        properties: [vigour, luck]
        appearance: A flask of boiling blue liquid.
        effect: You gain 10 temporary hit points, and are under Bless, with no concentration. The plan begins to seem a good one.
        fields: {Lasts: 1 hour}

      - name: Potion of Invisibility
        rarity: rare
        properties: [illusion, darkness]
        appearance: An empty bottle that sloshes.
        effect: You are invisible, until you make an attack roll, deal damage or cast a spell. People will still expect you to get out of their way.
        fields: {Lasts: 1 hour}

      - name: Potion of Invulnerability
        rarity: rare
        properties: [metal, ward]
        appearance: A heavy flask of liquid iron.
        effect: You have resistance to all damage. It is like swallowing an anvil, and for a little while like being one.
        fields: {Lasts: 1 minute}

      - name: Potion of Mind Reading
        rarity: rare
        properties: [memory, sight]
        appearance: A flask of dense purple liquid.
        effect: You hear what others think, as by Detect Thoughts (save DC 13), with no concentration. A surprising amount of it is about dinner.
        fields: {Lasts: 10 minutes}

      - name: Oil of Sharpness
        rarity: very rare
        properties: [metal, acid]
        appearance: A vial of clear oil with silver shards in it.
        effect: Spend 1 minute coating a mundane slashing or piercing melee weapon, or 20 such missiles, and it becomes +3. Count your fingers afterwards.

      - name: Potion of Flying
        rarity: very rare
        properties: [air, speed]
        appearance: A flask of clear liquid, tied down with string.
        effect: You fly at your walking speed, and can hover. If you are still up when it ends, you fall, so have somebody count.
        fields: {Lasts: 1 hour}

      - name: Potion of Longevity
        rarity: very rare
        properties: [growth, memory, change]
        appearance: A dusty bottle of amber liquid.
        effect: You become 1d6 + 6 years younger, to 13 at the least. Time keeps accounts, though. Each dose after your first adds 10% to the chance that you age by that much instead.

      - name: Potion of Speed
        rarity: very rare
        properties: [speed, storm]
        appearance: A vial of yellow liquid with black streaks.
        effect: You are under Haste, with no concentration, and no lethargy follows. Everyone else seems to be explaining something.
        fields: {Lasts: 1 minute}

      - name: Potion of Vitality
        rarity: very rare
        properties: [vigour, antidote]
        appearance: A flask of crimson liquid that throbs.
        effect: All your exhaustion lifts, and you are no longer poisoned. While it lasts, each hit die that you spend heals the most that it can.
        fields: {Lasts: 24 hours}

    gear:
      - name: Assassin's Blood
        label: poison
        value: 150
        appearance: A vial of thin crimson liquid.
        effect: Named for the colour, whatever the seller hints. It hides well in red wine.
        fields: {Ingested: Con DC 10, Failure: "1d12 poison damage, and poisoned for 24 hours", Success: half the damage}
        recipe: &poisoner {tool: a poisoner's kit}

      - name: Burnt Othur Fumes
        label: poison
        value: 500
        appearance: A sealed flask of brown fog.
        effect: One breath of it settles in the chest like a bad tenant, and has to be got out by degrees.
        fields: {Inhaled: Con DC 13, Failure: "3d6 poison damage; then save each turn or take 1d6, until three successes"}
        recipe: *poisoner

      - name: Crawler Mucus
        label: poison
        value: 200
        appearance: A jar of sticky olive slime.
        effect: Scraped from something with too many legs. It is usually spread on a door handle.
        fields: {Contact: Con DC 13, Failure: "poisoned and paralyzed for 1 minute; save again each turn"}
        recipe: *poisoner

      - name: Essence of Ether
        label: poison
        value: 300
        appearance: A waxed bottle of pale blue mist.
        effect: The best night's sleep that the sentry has had in years. Open it at arm's length.
        fields: {Inhaled: Con DC 15, Failure: "poisoned and unconscious for 8 hours; damage or a shaking wakes"}
        recipe: *poisoner

      - name: Malice
        label: poison
        value: 250
        appearance: A pouch of fine black powder.
        effect: Blown from the palm, by someone who has first looked at which way the candle leans.
        fields: {Inhaled: Con DC 15, Failure: poisoned and blinded for 1 hour}
        recipe: *poisoner

      - name: Midnight Tears
        label: poison
        value: 1500
        appearance: A tiny vial of glimmering indigo liquid.
        effect: It does nothing at all until the clock strikes, by which time the cook is two parishes away.
        fields: {Ingested: "Con DC 17, at midnight", Failure: 9d6 poison damage, Success: half the damage}
        recipe: *poisoner

      - name: Oil of Taggit
        label: poison
        value: 400
        appearance: A vial of sticky amber oil.
        effect: A smear inside a glove, and the owner misses the wedding.
        fields: {Contact: Con DC 13, Failure: "poisoned and unconscious for 24 hours; damage wakes"}
        recipe: *poisoner

      - name: Pale Tincture
        label: poison
        value: 250
        appearance: A bottle of cloudy white liquid.
        effect: It looks like a long illness, and is often given by the person who sits up with the patient.
        fields:
          Ingested: Con DC 16
          Failure: 1d6 poison damage, and poisoned; then save daily or take 1d6, until seven successes. Until then its damage cannot be healed
        recipe: *poisoner

      - name: Purple Worm Poison
        label: poison
        value: 2000
        appearance: A thick jar of sticky purple liquid.
        effect: Most of the price is for the people who went to fetch it, and goes to their families.
        fields: {Injury: Con DC 21, Failure: 10d6 poison damage, Success: half the damage}
        recipe: *poisoner

      - name: Serpent Venom
        label: poison
        value: 200
        appearance: A vial of cloudy yellow liquid.
        effect: Milked from a very large snake, which was either dead or extremely good about it.
        fields: {Injury: Con DC 11, Failure: 3d6 poison damage, Success: half the damage}
        recipe: *poisoner

      - name: Spider's Sting
        label: poison
        value: 200
        appearance: A small jar of sticky grey paste.
        effect: Favoured by those who are paid more for the living. A dart's worth will do.
        fields: {Injury: Con DC 13, Failure: "poisoned for 1 hour; by 5 or more, unconscious too"}
        recipe: *poisoner

      - name: Torpor
        label: poison
        value: 600
        appearance: A bottle of syrupy brown liquid.
        effect: The victim feels as if they had dined twice and were wading home. Much used before races.
        fields: {Ingested: Con DC 15, Failure: "poisoned for 4d6 hours, with speed halved"}
        recipe: *poisoner

      - name: Truth Serum
        label: poison
        value: 150
        appearance: A plain vial of clear liquid.
        effect: It prevents lies. It does not prevent silence, error, or a full account of the drinker's childhood.
        fields: {Ingested: Con DC 11, Failure: "poisoned for 1 hour, and cannot knowingly lie meanwhile"}
        recipe: *poisoner

      - name: Wyvern Poison
        label: poison
        value: 1200
        appearance: A vial of green liquid with black streaks.
        effect: It comes from the back end of the animal, which is the end that beginners forget to watch.
        fields: {Injury: Con DC 14, Failure: 7d6 poison damage, Success: half the damage}
        recipe: *poisoner

      - name: Basic Poison
        label: poison
        value: 100
        appearance: A vial of murky green liquid.
        effect: Sold for rats, to people who ask how much a rat of about twelve stone would need.
        fields: {On a weapon: "1d4 more poison damage, for 1 minute or one hit"}
        recipe: *poisoner

      - name: Acid
        value: 25
        unit: vial
        appearance: A vial of fuming yellow liquid.
        effect: The stopper is glass, since corks do not last. Nor do locks, given patience.
        fields: {Thrown: &thrown "20 feet; Dex save against 8 + your Dex modifier + proficiency", Failure: 2d6 acid damage}
        recipe: &alchemist {tool: alchemist's supplies}

      - name: Alchemist's Fire
        value: 50
        unit: flask
        appearance: A flask of sticky orange liquid.
        effect: It catches as soon as it meets the air, and clings like a poor relation. Pack it near the top.
        fields: {Thrown: *thrown, Failure: "1d4 fire damage, and burning"}
        recipe: *alchemist

      - name: Holy Water
        value: 25
        unit: flask
        appearance: A flask of clear liquid, sealed with wax.
        effect: On anyone else it is merely water, which makes it a rude but reliable way to check.
        fields: {Thrown: *thrown, Failure: 2d8 radiant damage to a fiend or undead}

      - name: Antitoxin
        value: 50
        unit: vial
        appearance: A vial of cloudy grey liquid.
        effect: Charcoal, chalk and something bitter. It is taken before dinner, by those who know their host.
        fields: {Drunk: advantage on saves against being poisoned for 1 hour}
        recipe: &herbalist {tool: a herbalism kit}

      - name: Perfume
        value: 5
        unit: vial
        appearance: A cut-glass vial of violet liquid.
        effect: After nine days underground, it is less a luxury than a courtesy.
        recipe: *alchemist

      - name: Oil
        value: 0.1
        unit: flask
        appearance: A flask of thick yellow oil.
        effect: For lamps, hinges, and the top step of a staircase.
        recipe: *alchemist

      - name: Healer's Kit
        value: 5
        unit: kit
        appearance: A white pouch, stuffed with lint and splints.
        effect: Bandages, a needle, and a strap with tooth marks in it.
        recipe: *herbalist

      - name: Vial
        value: 1
        unit: vial
        appearance: An empty vial, with a new cork.
        effect: It is empty. Somebody will still insist on tasting it, in case it is invisibility.

      - name: Alchemist's Supplies
        label: tool
        value: 50
        unit: set
        appearance: A mortar and some scorched glassware.
        effect: Two of everything that breaks, and one of everything that explodes.
        fields: {Identifies: "a substance, DC 15"}

      - name: Herbalism Kit
        label: tool
        value: 5
        unit: kit
        appearance: A green pouch, with shears in the strap.
        effect: Shears, gloves, and a notebook in which several entries stop halfway.
        fields: {Identifies: "a plant, DC 10"}

      - name: Poisoner's Kit
        label: tool
        value: 50
        unit: kit
        appearance: A small black case, with very thick gloves.
        effect: Everything in it is labelled as something else.
        fields: {Harvests: "venom, DC 20"}
