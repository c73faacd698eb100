# What the herbalist says: a piece of the words' own lore, and a use of the strongest property.
patterns:
  - name: description
    weight: 4
    lines: ["{lore} {use}", "{use} {lore}"]
  - name: descriptions by type
    fills: description
    weight: 2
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
    lines: ["a draught made from the {product}", "a tincture of the {product}", "a dose of the {product}", a spoonful]
  - {name: doses of what is ground, fills: dose, kinds: [mineral, monster], lines: [a pinch in wine, a grain under the tongue, a scraping in milk]}
  - {name: doses of wonders, fills: dose, kinds: mystic, lines: [a trace in water, the least taste, wine that has stood beside it]}
  - {name: doses of gas, fills: dose, kinds: gas, lines: [one breath, a lungful, a sniff at the cork]}
  - name: salves of what was alive
    fills: salve
    kinds: *alive
    lines: ["a paste of the {product}", "an ointment of the {product}", "a wash made from the {product}"]
  - {name: salves of what is ground, fills: salve, kinds: [mineral, monster], lines: [a dusting of it, a paste of the powder, a scraping in oil]}
  - {name: salves of wonders, fills: salve, kinds: mystic, lines: [a touch of it, oil that has stood beside it]}
  - {name: salves of gas, fills: salve, kinds: gas, lines: [a puff of it, grease that has been smoked in it]}
  - {name: keepsakes of what was alive, fills: keepsake, kinds: *alive, lines: ["a pot of the {product}", "a locket of the {product}", "a thimble of the {product}"]}
  - {name: keepsakes of what is hard, fills: keepsake, kinds: [mineral, monster], lines: [a piece, a sliver of it]}
  - {name: keepsakes in glass, fills: keepsake, kinds: [mystic, gas], lines: [a phial of it, a bead of it sealed in glass]}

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
