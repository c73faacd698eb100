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
    looks: [ringed about the stem, crowded with gills]
    lore: It was not there last night, and will be gone in three days.
  - name: bolete
    role: type
    kinds: mushroom
    properties: strength
    seasons: [summer, autumn]
    form: bolete
    colours: [brown, tan, rust]
    products: [dried slices, pores]
    phrase: a stout {colour} mushroom
    looks: [spongy underneath, swollen at the foot]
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
    looks: [puckered at the crown, soft as a kid glove]
    lore: One kick sows an acre.
  - name: polypore
    role: type
    kinds: mushroom
    properties: heat
    form: bracket
    colours: [brown, tan, rust]
    products: [tinder, shavings]
    phrase: a hard {colour} shelf
    looks: [pricked underneath with tiny holes, curved like a hoof]
    lore: A slice will carry a live spark all day in a pocket.
  - name: amanita
    role: type
    kinds: mushroom
    properties: illusion
    seasons: [summer, autumn]
    form: cap
    colours: [red, white, orange]
    marks: spotted
    products: [dried caps, peeled skin]
    hazard: licked fingers bring visions
    phrase: a tall {colour} toadstool
    looks: [skirted halfway up the stem, rising from a torn sac]
    lore: It hatches from a sort of egg, and the flies drop all round it.
  - name: bonnet
    role: type
    kinds: mushroom
    properties: sleep
    form: bonnet
    colours: [grey, violet, ivory]
    products: [dried caps, spores]
    phrase: a troop of tiny {colour} bells
    looks: [nodding on threadlike stems, pleated round the rim]
    lore: It takes four hundred to make an ounce.
  - name: -cup
    role: type
    kinds: mushroom
    properties: water
    never: [bronze, silver, golden, copper, iron]
    form: cup
    colours: [red, orange, tan]
    products: [dried cups, spores]
    phrase: a shallow {colour} dish of a fungus
    looks: [brimming with a drop of liquid, split at the lip]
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
    looks: [already chipped at the rim, dished in the middle]
    lore: It snaps like chalk, so carry it in your hat.
  - name: fungus
    role: type
    kinds: mushroom
    properties: decay
    form: bracket
    colours: [amber, grey, orange]
    products: [spores, dried flesh]
    phrase: a lumpish {colour} growth
    looks: [folded over on itself, rubbery at the edges]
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
    looks: [ridged down the outside, rolled under at the rim]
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
    looks: [shaggy with upturned scales, curving up from one base]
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
    looks: [pitted like honeycomb, leaning on a pale stalk]
    lore: You see none for an hour, then one, then that you are standing on them.
  - name: inkcap
    role: type
    kinds: mushroom
    properties: darkness
    form: bonnet
    colours: [grey, white]
    products: [ink, young caps]
    phrase: a narrow {colour} bell
    looks: [melting at the rim, furled like a wet cloak]
    lore: It dissolves overnight into something you can write with.
  - name: stinkhorn
    role: type
    kinds: mushroom
    properties: fear
    form: morel
    colours: [ivory, olive]
    products: [spore slime, unhatched eggs]
    hazard: the stench clings for days
    phrase: a spongy {colour} spike
    looks: [attended by flies, bursting from a leathery egg]
    lore: Nobody has ever needed directions to it.
  - name: truffle
    role: type
    kinds: mushroom
    properties: charm
    seasons: [autumn, winter]
    rarity: rare
    form: puffball
    colours: [black, brown]
    products: [shavings, pressed oil]
    phrase: a knobbly {colour} lump
    looks: [marbled inside, crumbed with soil]
    lore: The difficulty is less in finding it than in persuading the pig.
  - name: milkcap
    role: type
    kinds: mushroom
    properties: healing
    seasons: [summer, autumn]
    form: funnel
    colours: [tan, orange]
    products: [milk, dried caps]
    phrase: a dimpled {colour} mushroom
    looks: [beaded with milk along the gills, zoned in faint rings]
    lore: Nick it anywhere and it bleeds enough to fill a thimble.
  - name: waxcap
    role: type
    kinds: mushroom
    properties: ward
    seasons: [autumn, winter]
    form: bonnet
    colours: [red, yellow, green]
    products: [dried caps, wax]
    phrase: a pointed {colour} toadstool
    looks: [translucent at the edges, widely gilled]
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
    looks: [standing on its own points, beaked at the top]
    lore: In damp air it opens out and lifts itself clear of the ground.
  - name: bracket
    role: type
    kinds: mushroom
    properties: stone
    form: bracket
    colours: [brown, grey]
    products: [shavings, spores]
    phrase: a tier of {colour} ledges
    looks: [ringed with each year's growth, pale along the growing edge]
    lore: An old one will bear a man's weight, once.
  - name: trumpet
    role: type
    kinds: mushroom
    properties: sound
    seasons: [autumn, winter]
    form: funnel
    colours: [black, grey]
    products: [dried horns, spores]
    phrase: a deep {colour} funnel
    looks: [hollow right to the foot, frayed at the mouth]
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
    looks: [plump in the stem, neatly gilled]
    lore: All who have tried it praised the flavour. They had three days to do so.
  - name: pallbearer
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    only: [omen, colour, place]
    form: bonnet
    colours: [black, grey]
    products: dried caps
    hazard: deadly even to taste
    phrase: a row of {colour} toadstools
    looks: [bowed at the same angle, matched in height]
    lore: It comes up in sixes, and one is enough to kill.
  - name: undertaker
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    only: [omen, colour, place]
    form: bolete
    colours: [black, brown]
    products: dried slices
    hazard: deadly even to taste
    phrase: a sober {colour} mushroom
    looks: [tall in the crown, buttoned with drops down the stem]
    lore: It kills quietly, in about the time it takes to settle one's affairs.
  - name: bridegroom
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    only: [omen, colour, place]
    form: cap
    colours: [white, ivory]
    products: dried gills
    hazard: deadly even to taste
    phrase: a spotless {colour} toadstool
    looks: [collared in a neat frill, standing very straight]
    lore: Whoever takes it is parted from it only by death, and promptly.
  - name: angel
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    only: [omen, colour, place]
    form: cap
    colours: white
    products: dried caps
    hazard: deadly even to taste
    phrase: a slender {colour} toadstool
    looks: [hung with a torn veil, swollen at the foot]
    lore: The sickness passes on the second day. The patient, on the fourth.
  - name: knell
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    only: [omen, colour, place]
    form: bonnet
    colours: [grey, tan]
    products: spores
    hazard: deadly even to taste
    phrase: a {colour} bell on a thin stem
    looks: [swinging at the least breath, cracked at the lip]
    lore: First a ringing in the ears, then one in the steeple.
  - name: shroud
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    only: [omen, colour, place]
    form: bracket
    colours: [white, grey]
    products: dried flesh
    hazard: deadly even to taste
    phrase: a thin {colour} sheet of fungus
    looks: [draped in long folds, gathered at one end]
    lore: It is fatal, and afterwards it grows to fit.
  - name: lodger
    role: ominous
    kinds: mushroom
    properties: poison
    rarity: uncommon
    only: [omen, colour, place]
    form: puffball
    colours: [grey, ivory]
    products: spores
    hazard: deadly even to taste
    phrase: a small {colour} ball
    looks: [split by a thin slit, sitting snugly in a hollow]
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
    looks: [fluted like a pie dish, firm in the flesh]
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
    looks: [rounded like a new loaf, floury on top]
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
    looks: [squared off at the corners, heaped round with crumbs of earth]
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
    looks: [peaked like a candle snuffer, half closed]
    lore: The eater yawns, makes excuses, and does not come down to breakfast.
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
    looks: [lobed like a brain, squat on its stalk]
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
    looks: [banded about the neck, pursed at the rim]
    lore: Death follows in ten minutes, and everyone is home for dinner.
