# What the herbalist says: a piece of the words' own lore, and a use of the strongest property.
patterns:
  - name: description
    weight: 24
    lines: "{lore} {use}"
  - name: descriptions that open with a use
    fills: description
    weight: 12
    lines: "{use} {lore}"
  - name: descriptions by type
    fills: description
    weight: 12
    lines: "{nature} {use}"
  - name: descriptions by lore alone
    fills: description
    lines: "{lore} {lore}"
  - name: counterfeit
    lines:
      - It passes for {genuine} until it is brewed. {use}
      - Sold as {genuine} at every fair, and nothing of the sort. {use}
      - The image of {genuine}, with none of its virtues. {use}
      - "{use} Anyone who bought it as {genuine} is in for a surprise."
      - Every apprentice brings it home once, thinking it {genuine}. {use}
      - Honest dealers keep it on a different shelf from {genuine}. {use}
      - Pedlars call it {genuine}, and move on the same day. {use}
      - "{use} True {genuine} does no such thing."

  - {name: plants grow, fills: lives, kinds: [plant, tree, mushroom, lichen], lines: grows}
  - {name: creatures live, fills: lives, kinds: [insect, fish, vermin], lines: lives}
  - {name: parts turn up, fills: lives, kinds: monster, lines: turns up}
  - {name: minerals form, fills: lives, kinds: mineral, lines: forms}
  - {name: airs gather, fills: lives, kinds: [mystic, gas], lines: gathers}

  # How it is taken (dose), put on (salve) and carried (keepsake). Each is singular, whatever the product.
  - name: doses of what was alive
    fills: dose
    kinds: &alive [plant, tree, mushroom, lichen, insect, fish, vermin]
    lines: [a spoonful, a dose, a nip of it, a dram]
  - {name: teas, fills: dose, kinds: [plant, tree, lichen], lines: [a cup of the tea, a strong brew]}
  - {name: broths, fills: dose, kinds: [mushroom, fish, vermin], lines: [a sip of the broth, a mouthful]}
  - {name: ground doses, fills: dose, kinds: [insect, mineral, monster], lines: [a pinch, a grain of it, a dose]}
  - {name: doses of wonders, fills: dose, kinds: mystic, lines: [a drop of it, the least taste, one sip]}
  - {name: doses of gas, fills: dose, kinds: gas, lines: [one breath of it, a lungful, a whiff]}
  - name: salves of what was alive
    fills: salve
    kinds: *alive
    lines: [the paste, the salve, the ointment, a smear of it, a dab of it]
  - {name: ground salves, fills: salve, kinds: [mineral, monster], lines: [a dusting of it, the powder, a pinch of it]}
  - {name: salves of wonders, fills: salve, kinds: mystic, lines: [a touch of it, a trace of it]}
  - {name: salves of gas, fills: salve, kinds: gas, lines: a puff of it}
  - {name: sprigs, fills: keepsake, kinds: plant, lines: [a sprig, a pressed leaf, a dried bunch]}
  - {name: twigs, fills: keepsake, kinds: tree, lines: [a twig, a peg of the wood]}
  - {name: dried scraps, fills: keepsake, kinds: [mushroom, lichen], lines: [a dried piece, a scrap of it]}
  - {name: dried creatures, fills: keepsake, kinds: [insect, vermin], lines: [a dried one, a pickled one]}
  - {name: fish bones, fills: keepsake, kinds: fish, lines: [a dried one, one of its bones]}
  - {name: slivers, fills: keepsake, kinds: [mineral, monster], lines: [a piece, a sliver, a chip of it]}
  - {name: phials, fills: keepsake, kinds: [mystic, gas], lines: [a phial of it, a corked sample]}

  # For a GM's own entry with `infer: true`, whose name has no type word.
  - {name: any plant, fills: phrase, kinds: [plant, tree], lines: a leafy sprig}
  - {name: any growth, fills: phrase, kinds: [mushroom, lichen], lines: a soft growth}
  - {name: any creature, fills: phrase, kinds: [insect, fish, vermin], lines: a small creature}
  - {name: any part, fills: phrase, kinds: monster, lines: a piece of some large animal}
  - {name: any mineral, fills: phrase, kinds: mineral, lines: a rough lump}
  - {name: anything bottled, fills: phrase, kinds: [mystic, gas], lines: something stirring in a flask}
  - {name: any plant's product, fills: product, kinds: [plant, tree], lines: [dried leaves, sap, seeds]}
  - {name: any growth's product, fills: product, kinds: [mushroom, lichen], lines: spores}
  - {name: any creature's product, fills: product, kinds: [insect, fish, vermin], lines: eggs}
  - {name: any hard product, fills: product, kinds: [monster, mineral], lines: powder}
  - {name: any bottled product, fills: product, kinds: [mystic, gas], lines: a sealed flask}
  - {name: lore of the unknown, fills: lore, lines: [The old herbals pass over it in silence., Few dealers know it by sight.]}
