# Words that are understood in a name but never drawn, so that each seed keeps giving the same names.
words:
  - name: water-
    role: place
    rolled: false
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic]
    properties: water
    traits: wet
    looks: [dripping however long it is left, trailing a string of bubbles]
    lore:
      - It {lives} knee-deep, and is gathered with the sleeves rolled.
      - Keep it in a jar, topped up. Once dry it is good for nothing.
