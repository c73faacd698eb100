# yaml-language-server: $schema=../schema/pack.json
# A pack of your own. Only `name` is required; `philtre check` finds mistakes.
# Its entries join the world, so a seed rolls as it did before `philtre init` only once they are gone.
version: 1

ingredients:
  - name: Ferryman's Cress
    kind: plant                 # plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral, mystic, gas
    biomes: [river, swamp]      # philtre list biomes
    rarity: uncommon            # common, uncommon, rare, legendary
    properties: [water, spirit] # philtre list properties
    product: leaves
    seasons: [spring, summer]
    appearance: A coin-leaved water weed, cold on the tongue.
    description: Grows only on the far bank, whichever side you start from.
    fields: {Harvest: from a boat}
    drawing: {form: herb, colour: jade}
    # image: art/cress.png      # your own picture, in the place of the drawing

  - name: Rimecap Bolete
    infer: true                 # let the words of the name supply the rest

potions:
  - name: Second Wind
    # category: booster         # would add it to a chart of the field system; it turns up as loot either way
    properties: [air, vigour]
    value: 40
    appearance: An empty bottle, straining at its cork.
    effect: One deep breath, good for ten minutes under water, in smoke, or in a dragon's company.

tables:
  - name: River Litter
    rows:
      - name: corks, tied in a string
        quantity: 2d4
        weight: 3
      - name: a boot with an eel in it
        weight: 2
      - a sealed bottle, addressed to one of the party
