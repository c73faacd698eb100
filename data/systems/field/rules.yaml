# Alchemy in a camp pot, for old-school games. A category's chart is the potions that name that category.
booklets:
  field: {full: booklet.md, pocket: pocket.md}

rules:
  field:
    money: "# gp"
    cache_budget: 60
    sample_prices: {common: 1, uncommon: 3, rare: 8, very_rare: 20, legendary: 40}
    potion_prices: {common: 25, uncommon: 50, rare: 100, very_rare: 160, legendary: 250}
    samples_per_slot: 3
    samples_to_choose: 3
    ordinary_int: 11
    extraordinary_rarity: legendary
    tainted_one_in: 6
    times: {gathering: one turn, brewing: an hour, boiling_down: an hour, identifying: one turn, side_effect: an hour}
    refining_days: 1
    forms: [potion, lotion, oil, clay, powder]
    all_pairs: false

    essences:
      lead:
        save_modifier: 2
        price: 3
        rarity: common
        appearance: A vial of dull grey syrup, heavier than it looks.
        description: Slow to pour and slower to act. Apprentices are given it because their victims generally recover.
        drawing: {form: vial, colour: black}
      tin:
        save_modifier: 1
        price: 5
        rarity: common
        appearance: A vial of thin, pale liquid that creaks when tilted.
        description: Mild, cheap and forgiving. The right choice for anything that you mean to swallow yourself.
        drawing: {form: vial, colour: grey}
      iron:
        save_modifier: 0
        price: 15
        rarity: common
        appearance: A vial of red-brown liquid, with a crust around the cork.
        description: The measure by which the others are judged. It tastes of nosebleeds and creeps up the north side of the glass.
        drawing: {form: vial, colour: rust}
      copper:
        save_modifier: -1
        price: 30
        rarity: uncommon
        appearance: A vial of ruddy liquid, furred with green at the neck.
        description: Quick in the blood and hard to shake off. You can tell those who use it by their green thumbnails.
        drawing: {form: vial, colour: copper, marks: [shiny]}
      silver:
        save_modifier: -2
        price: 50
        rarity: uncommon
        appearance: A vial of mirror-bright liquid, cold in the hand.
        description: Finds the gap in a strong constitution as a draught finds a keyhole. Keep it out of the sun, which blackens it.
        drawing: {form: vial, colour: silver, marks: [shiny]}
      gold:
        save_modifier: -3
        price: 100
        rarity: rare
        appearance: A vial of heavy yellow liquid, which never wets the glass.
        description: Very little refuses it, in the pot or out. Remember that the side effect will be just as persuasive.
        drawing: {form: vial, colour: gold, marks: [shiny, glowing]}

    categories:
      booster:
        classes: [vegetable, mineral]
        nature: helps the user
        side_effect_sort: cosmetic
        side_effects:
          - {name: Fast dye, effect: Whatever it touches is stained for good.}
          - {name: Slime, effect: "Skin runs with slime. Whoever drinks it coughs the stuff up, loudly."}
          - {name: Open mind, effect: "Passing thoughts appear overhead as small, obvious illusions."}
          - {name: Pelt, effect: Skin that it touches grows hair for a week.}
          - {name: Reek, effect: "It stinks in the pack, and the user stinks for an hour after."}
          - {name: Keepsake, effect: Any change of looks gained while it works is there to stay.}
      medicine:
        classes: [animal, vegetable]
        nature: cures or poisons
        side_effect_sort: mental
        side_effects:
          - {name: Blank, effect: "Save, or forget the 30 minutes before the dose."}
          - {name: Wool, effect: "Save, or test INT at half."}
          - {name: Borrowed nerve, effect: The essence's modifier also applies to saves against fear.}
          - {name: Suspicion, effect: "Save, or see an enemy in every stranger, and act like one."}
          - {name: Tied tongue, effect: "Save, or test CHA at half in company."}
          - {name: Visitors, effect: "Save, or see things: INT, WIS and CHA are tested at half."}
      hazard:
        classes: [mineral, mystic]
        nature: is thrown or placed
        side_effect_sort: functional
        side_effects:
          - {name: Itch, effect: "Save, or spend one round in three scratching, for an hour."}
          - {name: Slack fingers, effect: "Save, or drop whatever is held."}
          - {name: Lag, effect: "Save, or act last for as long as it works."}
          - {name: Skipped beat, effect: Save. A critical failure stops the heart.}
          - {name: Numbness, effect: "Blunt blows do 3 less damage, and touch tells very little."}
          - {name: Short sight, effect: "Save, or see no further than 20 feet while it works."}
      mutagen:
        classes: [animal, mystic]
        nature: changes the body
        side_effect_sort: physical
        side_effects:
          - {name: Tremor, effect: "Save, or test DEX at half for an hour."}
          - {name: Hunger, effect: "Each turn for an hour, eat a ration, or else save or lose half of current HP."}
          - {name: Purge, effect: "Vomit at once, which ends any concoction or poison swallowed."}
          - {name: Stupor, effect: "Save, or sleep for an hour. Only damage wakes the sleeper."}
          - {name: Fumes, effect: "1d6 damage an hour while carried or swallowed. Parasites die of it."}
          - {name: Growing pains, effect: "It is poison. Save, or take 2d4 damage; 4d6 on a critical failure."}
      seed:
        classes: [vegetable, mystic]
        nature: grows into a structure or a creature
        optional: true
        side_effect_sort: unruly
        side_effects:
          - {name: Late riser, effect: "Nothing shows for 1d6 rounds, and then all of it does."}
          - {name: Thirst, effect: "It drains every skin, flask and puddle within 10 feet."}
          - {name: Pollen, effect: "All within 20 feet save, or sneeze too often to hide for an hour."}
          - {name: Briars, effect: "It comes up thorny. Save on touching it, or take 1d4 damage."}
          - {name: Devotion, effect: "It leans after the planter, and points them out to anyone who looks."}
          - {name: Self-sown, effect: "A stunted copy comes up at dawn, wherever the planter slept."}
      disruptor:
        classes: [animal, mineral]
        nature: suspends one law of nature, by fairy-tale logic
        optional: true
        side_effect_sort: uncanny
        side_effects:
          - {name: Small print, effect: It ends the moment that anyone says aloud what it is doing.}
          - {name: Arrears, effect: "When it ends, the law applies twice over for a round."}
          - {name: Forfeit, effect: "Save, or the user's shadow goes its own way until dawn."}
          - {name: Plain speaking, effect: "Save, or be unable to lie while it works."}
          - {name: Cold iron, effect: A touch of iron ends it.}
          - {name: Witnesses, effect: "Every bird and beast in earshot comes to watch, and follows for an hour."}

    supplies:
      Travelling Still:
        value: 120
        unit: case
        rarity: rare
        appearance: A strapped wooden case, full of coiled pipe packed in moss.
        description: Refines metal into essence, given a safe day and a level floor. It goes back into its case in only one order, which the maker did not write down.
        drawing: {form: kit, colour: copper}
      Brewer's Kettle:
        value: 6
        unit: pot
        rarity: common
        appearance: A squat black pot with its lid chained on.
        description: Holds one concoction at the boil. Any pot will do as much, but with this one nobody need wonder about the porridge.
        drawing: {form: jar, colour: black, marks: [smoking]}
