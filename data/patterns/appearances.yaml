# What a player sees. Each opens with a short noun phrase, and gives away neither name nor use.
patterns:
  - name: appearance
    weight: 4
    lines:
      - "{phrase}, {look} and {look}."
      - "{phrase}, {look}. {handling}"
  - name: appearances with a sign
    fills: appearance
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral, mystic]
    weight: 5
    lines:
      - "{phrase}, {look}. {sign}"
      - "{phrase}, {look} and {look}. {sign}"
  - name: fuller appearances
    fills: appearance
    weight: 3
    lines:
      - "{phrase}, {look}, {look} and {look}."
      - "{phrase}, {look}, with {scent}."
  - name: appearances by smell
    fills: appearance
    lines:
      - "{phrase}, {look} and smelling of {smell}."
      - "{phrase}, {look} and {look}. It smells of {smell}."
  - name: scent
    lines: ["a whiff of {smell}", "a faint smell of {smell}", "a strong smell of {smell}"]

  - name: handling a plant
    fills: handling
    kinds: [plant, tree]
    lines:
      - Bruised, it smells of {smell}.
      - The cut end smells of {smell}.
      - It leaves a smell of {smell} on the hands.
      - The sap smells of {smell}.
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
      - Handled, it smells of {smell}.
      - Its box soon smells of {smell}.
      - It leaves a smell of {smell} behind it.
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

  # Smells and signs follow from the strongest property, so that players can learn to guess.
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
  - {name: smell of memory, fills: smell, property: memory, lines: [old books, rosemary, spilt ink]}
  - {name: smell of charm, fills: smell, property: charm, lines: [apricots, roses, mulled wine]}
  - {name: smell of fear, fills: smell, property: fear, lines: [cold sweat, snuffed candles, wet ashes]}
  - {name: smell of illusion, fills: smell, property: illusion, lines: [greasepaint, face powder, spun sugar]}
  - {name: smell of luck, fills: smell, property: luck, lines: [old pennies, new hay, nutmeg]}
  - {name: smell of spirit, fills: smell, property: spirit, lines: [myrrh, turned earth, shut rooms]}
  - {name: smell of beast, fills: smell, property: beast, lines: [wet dog, musk, stables]}
  - {name: smell of change, fills: smell, property: change, lines: [yeast, wet clay, new paint]}
  - {name: smell of growth, fills: smell, property: growth, lines: [cut grass, pea pods, warm compost]}
  - {name: smell of decay, fills: smell, property: decay, lines: [old cheese, windfalls, damp plaster]}
  - {name: smell of acid, fills: smell, property: acid, lines: [vinegar, green apples, pickles]}
  - {name: smell of binding, fills: smell, property: binding, lines: [hot glue, tar, birdlime]}
  - {name: smell of heat, fills: smell, property: heat, lines: [hot cinders, scorched linen, pepper]}
  - {name: smell of cold, fills: smell, property: cold, lines: [snow, peppermint, cold larders]}
  - {name: smell of water, fills: smell, property: water, lines: [rain, cucumber, wet rope]}
  - {name: smell of air, fills: smell, property: air, lines: [washing on a line, feathers, mountain air]}
  - {name: smell of storm, fills: smell, property: storm, lines: [thunder, struck flint, gunpowder]}
  - {name: smell of stone, fills: smell, property: stone, lines: [wet slate, lime, rock dust]}
  - {name: smell of metal, fills: smell, property: metal, lines: [forge smoke, old keys, brass polish]}
  - {name: smell of light, fills: smell, property: light, lines: [lamp oil, tallow, warm straw]}
  - {name: smell of darkness, fills: smell, property: darkness, lines: [soot, liquorice, cellars]}
  - name: signs of healing
    fills: sign
    property: healing
    lines: [It is pleasant to hold., It is just at blood heat., There is not a scratch on it.]
  - name: signs of antidote
    fills: sign
    property: antidote
    lines: [It leaves the fingers very clean., A bitter taste hangs near it., It makes the mouth water.]
  - name: signs of ward
    fills: sign
    property: ward
    lines: [Dust seems to avoid it., It is oddly hard to poke., Flies go round it.]
  - name: signs of poison
    fills: sign
    property: poison
    lines: [A dead fly lies beside it., Nothing has nibbled it., It makes the lips tingle.]
  - name: signs of sleep
    fills: sign
    property: sleep
    lines: [The eye slides off it., Someone nearby yawns., It feels heavy in the hand.]
  - name: signs of vigour
    fills: sign
    property: vigour
    lines: [It makes the nose prickle., It seems about to move., It is hard to sit still near it.]
  - name: signs of strength
    fills: sign
    property: strength
    lines: [It does not give when pressed., It has dented its box., It takes some lifting.]
  - name: signs of speed
    fills: sign
    property: speed
    lines: [It is slightly blurred., It slips through the fingers., It is never quite where you put it.]
  - name: signs of sight
    fills: sign
    property: sight
    lines: [Its outline is very sharp., It makes the eyes water., You notice it from far off.]
  - name: signs of sound
    fills: sign
    property: sound
    lines: [It rings when tapped., It buzzes when anyone speaks., Dogs cock their heads at it.]
  - name: signs of memory
    fills: sign
    property: memory
    lines: [It seems familiar., "You have seen one before, somewhere.", It is hard to forget.]
  - name: signs of charm
    fills: sign
    property: charm
    lines: [Everyone wants to hold it., It is oddly likeable., You would like to keep it.]
  - name: signs of fear
    fills: sign
    property: fear
    lines: [Horses shy at it., It raises the hair on your arms., Nobody wants to carry it.]
  - name: signs of illusion
    fills: sign
    property: illusion
    lines: [It looks larger from a distance., Its shadow does not match., It is hard to say how big it is.]
  - name: signs of luck
    fills: sign
    property: luck
    lines: [It always lands the same way up., It makes the palm itch., It catches the eye.]
  - name: signs of spirit
    fills: sign
    property: spirit
    lines: [Candles lean towards it., A chill hangs just behind it., Cats stare a little above it.]
  - name: signs of beast
    fills: sign
    property: beast
    lines: [Dogs take a great interest., It bristles when touched., Something has been licking it.]
  - name: signs of change
    fills: sign
    property: change
    lines: [It was a different shade yesterday., No two sides agree., It no longer fits its wrapping.]
  - name: signs of growth
    fills: sign
    property: growth
    lines: [It has outgrown its box., It seems larger than it was., Something is sprouting on it.]
  - name: signs of decay
    fills: sign
    property: decay
    lines: [Its wrapping has gone soft., It leaves a brown stain., Small flies attend it.]
  - name: signs of acid
    fills: sign
    property: acid
    lines: [Its label has faded., It sets the teeth on edge., It has bleached its wrapping.]
  - name: signs of binding
    fills: sign
    property: binding
    lines: [Fluff clings to it., It has stuck to its label., It is slow to leave the hand.]
  - name: signs of heat
    fills: sign
    property: heat
    lines: [The air above it wavers., Its wrapping is scorched., The cat wants to sit by it.]
  - name: signs of cold
    fills: sign
    property: cold
    lines: [Breath shows near it., It makes the fingers ache., Dew forms on its box.]
  - name: signs of water
    fills: sign
    property: water
    lines: [It leaves a wet ring., It gurgles when tilted., Its wrapping is soaked.]
  - name: signs of air
    fills: sign
    property: air
    lines: [It stirs when the air is still., It weighs next to nothing., A draught comes off it.]
  - name: signs of storm
    fills: sign
    property: storm
    lines: [Hair lifts towards it., It ticks now and then., It makes the teeth buzz.]
  - name: signs of stone
    fills: sign
    property: stone
    lines: [It lands with a thud., It leaves grit behind., It drags at the pocket.]
  - name: signs of metal
    fills: sign
    property: metal
    lines: [It clinks when set down., Pins roll towards it., It leaves a grey streak.]
  - name: signs of light
    fills: sign
    property: light
    lines: [It is easy to find at dusk., It glints even in shade., It leaves a spot before the eyes.]
  - name: signs of darkness
    fills: sign
    property: darkness
    lines: [It takes no shine., Its shadow is too dark., It is easily mislaid at dusk.]

  # For a GM's own entry with `infer: true`, whose words say nothing of how it looks.
  - {name: any look, fills: look, lines: [plain at first sight, a little battered]}
