# Warnings: an omen means that the thing is deadly, and a fool's word that the name misleads.
words:
  - name: deadly
    role: omen
    kinds: [plant, mushroom, lichen, insect, fish, vermin, gas]
    properties: poison
    rarity: uncommon
    never: bane
    hazard: deadly even to taste
    lore: A piece the size of a lentil has killed a carthorse.
  - name: funeral
    role: omen
    kinds: [plant, mushroom, lichen, insect]
    properties: poison
    rarity: uncommon
    never: [pallbearer, undertaker]
    hazard: deadly even to taste
    lore: Those who try it are the centre of attention by the end of the week.
  - name: destroying
    role: omen
    kinds: mushroom
    properties: poison
    rarity: uncommon
    hazard: deadly even to taste
    lore: There is no pain for a day, and after that no remedy.
  - name: death-
    role: omen
    kinds: [plant, mushroom, lichen, insect, fish, mineral, gas]
    properties: poison
    rarity: uncommon
    hazard: deadly through bare skin
    lore: It kills within the hour, and no herbal gives a remedy.
  - name: smiling
    role: omen
    kinds: mushroom
    properties: poison
    rarity: uncommon
    hazard: deadly even to taste
    lore: The dead are found grinning, which is no comfort to the family.
  - name: patient
    role: omen
    kinds: mushroom
    properties: poison
    rarity: uncommon
    only: [widowmaker, pallbearer, undertaker, bridegroom, angel, lodger]
    hazard: deadly even to taste
    lore: It kills a month later, when you have forgotten and the cook has moved.
  - name: doom-
    role: omen
    kinds: [plant, mushroom, lichen, insect, fish, mineral, gas]
    properties: poison
    rarity: rare
    hazard: deadly through bare skin
    lore: Whoever swallows it has until about sunset.
  - name: corpse-
    role: omen
    kinds: [plant, mushroom, lichen, insect, fish]
    properties: poison
    rarity: uncommon
    hazard: deadly even to taste
    lore: It is generally found next to the last person who tasted it.
  - name: murder-
    role: omen
    kinds: [plant, mushroom, insect, vermin]
    properties: poison
    rarity: uncommon
    hazard: deadly even to taste
    lore: No jury has ever believed that it was taken by accident.
  - name: fool's
    role: fool
  - name: "false"
    role: fool
  - name: mock
    role: fool
    kinds: [plant, tree, mushroom, lichen]
