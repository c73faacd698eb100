# What a player sees. Each opens with a short noun phrase, and gives away neither name nor use.
patterns:
  - name: appearance
    weight: 3
    lines:
      - "{phrase}, {look} and {look}."
      - "{phrase}, {look}. {handling}"
      - "{phrase}, {look}, with {scent}."
  - name: fuller appearances
    fills: appearance
    weight: 2
    lines:
      - "{phrase}, {look}. It smells of {smell}."
      - "{phrase}, {look} and {look}. {handling}"
      - "{phrase}, {look}, {look} and smelling of {smell}."
      - "{phrase}, {look}. It is {look}."
  - name: appearances by smell alone
    fills: appearance
    lines: "{phrase}, with {scent}. {handling}"
  - name: scent
    lines: ["a whiff of {smell}", "a faint smell of {smell}", "a smell of {smell} about it"]

  - name: handling a plant
    fills: handling
    kinds: [plant, tree]
    lines:
      - Bruised, it smells of {smell}.
      - The cut end smells of {smell}.
      - It leaves a smell of {smell} on the hands.
      - The sap has a tang of {smell}.
  - name: handling a growth
    fills: handling
    kinds: [mushroom, lichen]
    lines:
      - Broken, it smells of {smell}.
      - Its wrapping smells of {smell}.
      - Close to, there is a hint of {smell}.
      - A pinch of it smells of {smell}.
  - name: handling a creature
    fills: handling
    kinds: [insect, vermin]
    lines:
      - Alarmed, it smells of {smell}.
      - Its box soon smells of {smell}.
      - It leaves a trace of {smell} behind it.
  - name: handling a fish
    fills: handling
    kinds: fish
    lines:
      - It smells, oddly, of {smell}.
      - The gills smell of {smell}.
      - Its pail smells of {smell}.
  - name: handling something hard
    fills: handling
    kinds: [mineral, monster]
    lines:
      - Scratched, it smells of {smell}.
      - Warmed in the hand, it smells of {smell}.
      - Wetting it brings out a smell of {smell}.
  - name: handling a wonder
    fills: handling
    kinds: mystic
    lines:
      - The air near it smells of {smell}.
      - It puts you in mind of {smell}.
      - A smell of {smell} comes and goes.
  - name: handling a gas
    fills: handling
    kinds: gas
    lines:
      - The cork smells of {smell}.
      - A hint of {smell} gets past the seal.
      - Its straw packing smells of {smell}.

  # A smell follows from the strongest property, so that players can learn to guess.
  - {name: smell of healing, fills: smell, property: healing, lines: [clean linen, warm bread, comfrey]}
  - {name: smell of antidote, fills: smell, property: antidote, lines: [charcoal, bitter peel, soap]}
  - {name: smell of ward, fills: smell, property: ward, lines: [beeswax, old incense, oiled leather]}
  - {name: smell of poison, fills: smell, property: poison, lines: [almonds, mice, raw parsnip]}
  - {name: smell of sleep, fills: smell, property: sleep, lines: [warm milk, hops, lavender]}
  - {name: smell of vigour, fills: smell, property: vigour, lines: [ginger, mustard, orange peel]}
  - {name: smell of strength, fills: smell, property: strength, lines: [beef tea, harness, liniment]}
  - {name: smell of speed, fills: smell, property: speed, lines: [hot axle grease, lemons, horse]}
  - {name: smell of sight, fills: smell, property: sight, lines: [carrots, cold tea, camphor]}
  - {name: smell of sound, fills: smell, property: sound, lines: [rosin, bell metal, old organ pipes]}
  - {name: smell of memory, fills: smell, property: memory, lines: [old books, rosemary, a schoolroom]}
  - {name: smell of charm, fills: smell, property: charm, lines: [apricots, roses, mulled wine]}
  - {name: smell of fear, fills: smell, property: fear, lines: [cold sweat, a snuffed wick, wet ashes]}
  - {name: smell of illusion, fills: smell, property: illusion, lines: [greasepaint, face powder, spun sugar]}
  - {name: smell of luck, fills: smell, property: luck, lines: [old pennies, new hay, nutmeg]}
  - {name: smell of spirit, fills: smell, property: spirit, lines: [myrrh, turned earth, a shut room]}
  - {name: smell of beast, fills: smell, property: beast, lines: [wet dog, musk, stables]}
  - {name: smell of change, fills: smell, property: change, lines: [yeast, wet clay, new paint]}
  - {name: smell of growth, fills: smell, property: growth, lines: [cut grass, pea pods, warm compost]}
  - {name: smell of decay, fills: smell, property: decay, lines: [old cheese, windfalls, damp plaster]}
  - {name: smell of acid, fills: smell, property: acid, lines: [vinegar, green apples, pickles]}
  - {name: smell of binding, fills: smell, property: binding, lines: [hot glue, tar, birdlime]}
  - {name: smell of heat, fills: smell, property: heat, lines: [a struck match, scorched linen, pepper]}
  - {name: smell of cold, fills: smell, property: cold, lines: [snow, peppermint, a stone larder]}
  - {name: smell of water, fills: smell, property: water, lines: [rain, cucumber, wet rope]}
  - {name: smell of air, fills: smell, property: air, lines: [washing on a line, feathers, high places]}
  - {name: smell of storm, fills: smell, property: storm, lines: [thunder, struck flint, gunpowder]}
  - {name: smell of stone, fills: smell, property: stone, lines: [wet slate, lime, a quarry]}
  - {name: smell of metal, fills: smell, property: metal, lines: [a smithy, old keys, brass polish]}
  - {name: smell of light, fills: smell, property: light, lines: [lamp oil, tallow, warm straw]}
  - {name: smell of darkness, fills: smell, property: darkness, lines: [soot, liquorice, cellars]}
