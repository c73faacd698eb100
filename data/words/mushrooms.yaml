# Mushrooms, and the ominous names of the deadly ones.
words:
  - name: -cap
    role: type
    kinds: mushroom
    properties: change
    form: cap
    colours: [red, brown, tan]
    products: [dried spores, dried caps, gills]
    phrase: a domed {colour} toadstool
    looks: ringed about the stem
    lore: It was not there last night, and will not be there on Friday.
  - name: bolete
    role: type
    kinds: mushroom
    properties: strength
    form: bolete
    colours: [brown, tan, rust]
    products: [dried slices, pores]
    phrase: a stout {colour} mushroom
    looks: spongy underneath
    lore: The flesh turns blue where cut, and slowly thinks better of it.
  - name: puffball
    role: type
    kinds: mushroom
    properties: air
    seasons: [summer, autumn]
    form: puffball
    colours: [white, ivory, tan]
    products: [spores, dried rind]
    hazard: the spores choke
    phrase: a stemless {colour} globe
    looks: puckered at the crown
    lore: One kick sows an acre.
  - name: polypore
    role: type
    kinds: mushroom
    properties: heat
    form: bracket
    colours: [brown, tan, rust]
    products: [tinder, shavings]
    phrase: a hard {colour} shelf
    looks: pricked underneath with tiny holes
    lore: A slice will carry a live spark all day in a pocket.
  - name: amanita
    role: type
    kinds: mushroom
    properties: illusion
    form: cap
    colours: [red, white, orange]
    marks: spotted
    products: [dried caps, peeled skin]
    hazard: licked fingers bring visions
    phrase: a tall {colour} toadstool
    looks: skirted halfway up the stem
    lore: It hatches from a sort of egg, and the flies drop all round it.
  - name: bonnet
    role: type
    kinds: mushroom
    properties: sleep
    form: bonnet
    colours: [grey, violet, ivory]
    products: [dried caps, spores]
    phrase: a troop of tiny {colour} bells
    looks: nodding on threadlike stems
    lore: It takes four hundred to make an ounce.
  - name: -cup
    role: type
    kinds: mushroom
    properties: water
    form: cup
    colours: [red, orange, tan]
    products: [dried cups, spores]
    phrase: a shallow {colour} dish of a fungus
    looks: brimming with a drop of liquid
    lore: Breathe on it and, a moment later, it breathes back.
  - name: brittlegill
    role: type
    kinds: mushroom
    properties: speed
    seasons: [summer, autumn]
    form: cap
    colours: [rose, purple, yellow]
    products: [crumbled gills, dried caps]
    phrase: a flat-topped {colour} mushroom
    looks: already chipped at the rim
    lore: It snaps like chalk, so carry it in your hat.
  - name: fungus
    role: type
    kinds: mushroom
    properties: decay
    form: bracket
    colours: [amber, grey, orange]
    products: [spores, dried flesh]
    phrase: a lumpish {colour} growth
    looks: folded over on itself
    lore: What you see is the least of it. The rest runs on for yards.
  - name: chanterelle
    role: type
    kinds: mushroom
    properties: charm
    seasons: [summer, autumn]
    form: funnel
    colours: [gold, orange]
    products: [dried caps, pressed oil]
    phrase: a wavy {colour} funnel
    looks: ridged down the outside
    lore: People who know a patch take the secret to the grave.
  - name: pholiota
    role: type
    kinds: mushroom
    properties: binding
    seasons: [autumn, winter]
    form: cap
    colours: [rust, gold]
    products: [dried caps, slime]
    phrase: a tuft of {colour} toadstools
    looks: shaggy with upturned scales
    lore: They come up forty to a clump, all joined at the foot.
  - name: morel
    role: type
    kinds: mushroom
    properties: memory
    seasons: spring
    rarity: uncommon
    form: morel
    colours: [tan, brown]
    products: [dried caps, spores]
    phrase: a hollow {colour} cone
    looks: pitted like honeycomb
    lore: You see none for an hour, then one, then that you are standing on them.
  - name: inkcap
    role: type
    kinds: mushroom
    properties: darkness
    form: bonnet
    colours: [grey, white]
    products: [ink, young caps]
    phrase: a narrow {colour} bell
    looks: melting at the rim
    lore: It dissolves overnight into something you can write with.
  - name: stinkhorn
    role: type
    kinds: mushroom
    properties: fear
    form: morel
    colours: [ivory, olive]
    products: [spore slime, unhatched eggs]
    hazard: the stench clings for days
    phrase: a {colour} spike with a wet tip
    looks: attended by flies
    lore: Nobody has ever needed directions to it.
  - name: truffle
    role: type
    kinds: mushroom
    properties: charm
    rarity: rare
    form: puffball
    colours: [black, brown]
    products: [shavings, pressed oil]
    phrase: a {colour} lump like a dog's nose
    looks: marbled inside
    lore: The difficulty is less in finding it than in persuading the pig.
  - name: milkcap
    role: type
    kinds: mushroom
    properties: healing
    form: funnel
    colours: [tan, orange]
    products: [milk, dried caps]
    phrase: a dimpled {colour} mushroom
    looks: beaded with milk along the gills
    lore: Nick it anywhere and it bleeds enough to fill a thimble.
  - name: waxcap
    role: type
    kinds: mushroom
    properties: ward
    form: bonnet
    colours: [red, yellow, green]
    products: [dried caps, wax]
    phrase: a pointed {colour} toadstool
    looks: translucent at the edges
    lore: It comes only where the ground has lain a century unturned.
  - name: earthstar
    role: type
    kinds: mushroom
    properties: luck
    rarity: uncommon
    form: puffball
    colours: [tan, grey]
    products: [spores, dried rays]
    phrase: a {colour} ball on a split collar
    looks: standing on its own points
    lore: In damp air it opens out and lifts itself clear of the ground.
  - name: bracket
    role: type
    kinds: mushroom
    properties: stone
    form: bracket
    colours: [brown, grey]
    products: [shavings, spores]
    phrase: a tier of {colour} ledges
    looks: ringed with each year's growth
    lore: An old one will bear a man's weight, once.
  - name: trumpet
    role: type
    kinds: mushroom
    properties: sound
    form: funnel
    colours: [black, grey]
    products: [dried horns, spores]
    phrase: a deep {colour} funnel
    looks: hollow right to the foot
    lore: Put it to your ear and you hear something chewing, far down.
  - name: widowmaker
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    form: cap
    colours: [olive, ivory]
    products: dried caps
    hazard: deadly even to taste
    phrase: a wholesome-looking {colour} mushroom
    looks: plump in the stem
    lore: All who have tried it praised the flavour. They had three days to do so.
  - name: pallbearer
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    form: bonnet
    colours: [black, grey]
    products: dried caps
    hazard: deadly even to taste
    phrase: a row of {colour} toadstools
    looks: bowed at the same angle
    lore: It comes up in sixes, and one is enough to kill.
  - name: undertaker
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    form: bolete
    colours: [black, brown]
    products: dried slices
    hazard: deadly even to taste
    phrase: a sober {colour} mushroom
    looks: tall in the crown
    lore: It kills quietly, in about the time it takes to settle one's affairs.
  - name: bridegroom
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    form: cap
    colours: [white, ivory]
    products: dried gills
    hazard: deadly even to taste
    phrase: a spotless {colour} toadstool
    looks: collared in a neat frill
    lore: Whoever takes it is parted from it only by death, and promptly.
  - name: angel
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    form: cap
    colours: white
    products: dried caps
    hazard: deadly even to taste
    phrase: a slender {colour} toadstool
    looks: hung with a torn veil
    lore: The sickness passes on the second day. The patient, on the fourth.
  - name: knell
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    form: bonnet
    colours: [grey, tan]
    products: spores
    hazard: deadly even to taste
    phrase: a {colour} bell on a thin stem
    looks: swinging at the least breath
    lore: First a ringing in the ears, then one in the steeple.
  - name: shroud
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    form: bracket
    colours: [white, grey]
    products: dried flesh
    hazard: deadly even to taste
    phrase: a thin {colour} sheet of fungus
    looks: draped in long folds
    lore: It is fatal, and afterwards it grows to fit.
  - name: lodger
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    form: puffball
    colours: [grey, ivory]
    products: spores
    hazard: deadly even to taste
    phrase: a small {colour} ball
    looks: split by a thin slit
    lore: Breathed in, it stays a month and leaves the house empty.
  - name: heir's delight
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: rare
    never: [colour, omen, place]
    form: funnel
    colours: gold
    products: dried caps
    hazard: deadly even to taste
    phrase: a handsome {colour} funnel
    looks: fluted like a pie dish
    lore: It kills without a mark, and is very good with eggs.
  - name: last supper
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: rare
    never: [colour, omen, place]
    form: bolete
    colours: brown
    products: dried slices
    hazard: deadly even to taste
    phrase: a fat {colour} mushroom
    looks: rounded like a new loaf
    lore: One will serve a table of twelve, who will need nothing further.
  - name: sexton's friend
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: rare
    never: [colour, omen, place]
    form: cup
    colours: black
    products: spores
    hazard: deadly even to taste
    phrase: a sunken {colour} dish of a fungus
    looks: squared off at the corners
    lore: In a good year for it, the gravedigger buys a new coat.
  - name: early night
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: rare
    never: [colour, omen, place]
    form: bonnet
    colours: indigo
    products: dried caps
    hazard: deadly even to taste
    phrase: a drooping {colour} toadstool
    looks: peaked like a candle snuffer
    lore: The eater yawns, makes excuses, and is buried on the Thursday.
  - name: cook's farewell
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: rare
    never: [colour, omen, place]
    form: morel
    colours: rust
    products: dried caps
    hazard: deadly even to taste
    phrase: a wrinkled {colour} cone
    looks: lobed like a brain
    lore: It is safe once boiled. The steam is what kills.
  - name: short sermon
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: rare
    never: [colour, omen, place]
    form: cap
    colours: violet
    products: dried gills
    hazard: deadly even to taste
    phrase: a prim {colour} toadstool
    looks: banded about the neck
    lore: Death follows in ten minutes, and everyone is home for dinner.
