# Textures, which show in the appearance and the drawing.
words:
  - name: woolly
    role: texture
    kinds: &land-life [plant, tree, mushroom, lichen, insect, vermin]
    never: [snake, adder, viper, frog, newt, gecko, lizard]
    marks: woolly
    looks: wrapped in a close fleece
    lore: Wrens line their nests with the fluff, and raise peculiar chicks.
  - name: slimy
    role: texture
    kinds: &living [plant, tree, mushroom, lichen, insect, fish, vermin]
    shuns: dry
    marks: slimy
    looks: coated in a clear ooze
    lore: Pick it up with a stocking. Nothing else gets a grip.
  - name: thorny
    role: texture
    kinds: [plant, tree, lichen, insect, fish, vermin]
    never: [thorn, bat, rat, vole, mole, shrew]
    marks: thorny
    hazard: the thorns draw blood
    looks: beset with hooks
    lore: It takes its price in blood, a drop at a time.
  - name: bearded
    role: texture
    kinds: *living
    never: beard
    marks: bearded
    looks: hung with long wisps
    lore: The longer the beard, the better the price, so check for glue.
  - name: bony
    role: texture
    kinds: [plant, mushroom, insect, fish, vermin]
    never: bone
    marks: bony
    looks: ribbed with something like bone
    lore: It rattles when dry, and is ready when it does.
  - name: hairy
    role: texture
    kinds: *land-life
    never: [snake, adder, viper, frog, newt, gecko, lizard]
    marks: hairy
    looks: covered in coarse bristles
    lore: Shave it first, unless you like a draught you can comb.
  - name: woody
    role: texture
    kinds: [plant, mushroom, lichen, insect]
    never: wood
    marks: woody
    looks: hard as an old peg
    lore: Soak it for three days, then use a rasp.
  - name: fuzzy
    role: texture
    kinds: *land-life
    never: [snake, adder, viper, frog, newt, gecko, lizard]
    marks: hairy
    looks: soft with short down
    lore: Children want to stroke it, and should be watched.
  - name: shiny
    role: texture
    kinds: [mushroom, insect, fish, vermin, monster, mineral]
    marks: shiny
    looks: polished like a boot
    lore: Jackdaws carry it off, so their nests are worth a climb.
  - name: spotted
    role: texture
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral]
    never: [amanita, bee, wasp, hornet, mackerel, trout, adder, agate]
    marks: spotted
    looks: dotted all over
    lore: The more spots, the stronger. Dealers have been known to add a few.
  - name: striped
    role: texture
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral]
    never: [amanita, bee, wasp, hornet, mackerel, trout, adder, agate]
    marks: striped
    looks: lined like a mattress
    lore: It adds a stripe each year, and is no use before the fifth.
  - name: speckled
    role: texture
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral, gas]
    never: [amanita, bee, wasp, hornet, mackerel, trout, adder, agate]
    marks: spotted
    looks: flecked like a thrush's egg
    lore: The virtue is all in the specks, if you have the patience.
  - name: banded
    role: texture
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral, gas]
    never: [amanita, bee, wasp, hornet, mackerel, trout, adder, agate]
    marks: striped
    looks: hooped like a barrel
    lore: Only the dark bands are any good, but it is sold by the whole.
  - name: horned
    role: texture
    kinds: [mushroom, insect, fish, vermin]
    never: [horn, hornet]
    marks: horned
    looks: armed with two small prongs
    lore: The horns are for show, though nobody has told it so.
  - name: spiny
    role: texture
    kinds: [plant, mushroom, insect, fish, vermin]
    marks: thorny
    hazard: the spines work inwards
    looks: stuck like a pincushion
    lore: Use tongs, then use tweezers.
  - name: velvet
    role: texture
    kinds: [plant, mushroom, lichen, insect, vermin]
    never: [snake, adder, viper, frog, newt, gecko, lizard]
    marks: hairy
    looks: napped like a good coat
    lore: It bruises at a touch, and keeps the thief's fingerprints.
  - name: shaggy
    role: texture
    kinds: *land-life
    never: [snake, adder, viper, frog, newt, gecko, lizard]
    marks: woolly
    looks: hung with matted locks
    lore: Comb it out before weighing. Other things live in there.
  - name: warty
    role: texture
    kinds: [plant, mushroom, fish, vermin]
    marks: spotted
    looks: covered in small lumps
    lore: Count the warts. There is one for each dose.
  - name: scaly
    role: texture
    kinds: [plant, mushroom, lichen, insect]
    never: scale
    looks: tiled like a roof
    lore: Stroke it one way only. The other way takes the skin off.
  - name: waxy
    role: texture
    kinds: [plant, mushroom, lichen, insect, mineral]
    never: [wax, waxcap]
    marks: shiny
    looks: dull as a candle end
    lore: It softens in a warm pocket and takes the shape of your keys.
  - name: oily
    role: texture
    kinds: [plant, mushroom, fish, mineral, gas]
    marks: slimy
    looks: filmed with rainbows
    lore: It leaves a clear spot on any paper that wraps it.
  - name: sticky
    role: texture
    kinds: [plant, mushroom, lichen, insect, vermin]
    properties: binding
    marks: slimy
    looks: tacky all over
    lore: Gathering it is easy. The skill lies in putting it down.
  - name: brittle
    role: texture
    kinds: [plant, tree, mushroom, lichen, monster, mineral]
    never: brittlegill
    looks: crazed with fine cracks
    lore: Half of every load arrives as powder, and is sold as such.
  - name: hollow
    role: texture
    kinds: [plant, tree, mushroom, monster, mineral]
    properties: air
    looks: light as a blown shell
    lore: There is nothing inside, and that is the part that works.
  - name: wrinkled
    role: texture
    kinds: [plant, mushroom, lichen, vermin]
    looks: puckered like a washday thumb
    lore: It looks a hundred years old from its first morning.
  - name: hoary
    role: texture
    kinds: [plant, tree, mushroom, lichen, insect, vermin, monster]
    never: [colour, black]
    marks: frosted
    looks: grizzled with age
    lore: Only the old ones are worth taking, and they all look old.
  - name: gilded
    role: texture
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral]
    properties: metal
    rarity: uncommon
    never: [colour, rust, blood, black, iron]
    colours: gold
    marks: shiny
    looks: bright as a picture frame
    lore: The gold is real, but it would take a thousand to make a ring.
  - name: silken
    role: texture
    kinds: [plant, mushroom, lichen, insect]
    marks: shiny
    looks: sleek as a ribbon
    lore: It slides out of any knot, so carry it in a box.
  - name: leathery
    role: texture
    kinds: [plant, mushroom, lichen, fish]
    looks: tough as a boot tongue
    lore: It wears out a pestle, but it keeps for years.
  - name: ragged
    role: texture
    kinds: [plant, mushroom, lichen, insect, fish]
    looks: torn along every edge
    lore: Do not hunt for a whole one. The best are as tattered as the worst.
  - name: crested
    role: texture
    kinds: [mushroom, insect, fish, vermin]
    marks: horned
    looks: topped with a stiff comb
    lore: The crest goes up a moment before trouble.
  - name: armoured
    role: texture
    kinds: [insect, fish, vermin]
    properties: ward
    marks: bony
    looks: cased in jointed plates
    lore: There is one soft spot, and it is sitting on it.
  - name: veined
    role: texture
    kinds: [plant, mushroom, monster, mineral]
    marks: striped
    looks: netted with dark threads
    lore: The veins are fuller in the morning.
  - name: twisted
    role: texture
    kinds: [plant, tree, mushroom, monster]
    looks: wrung like a cloth
    lore: It always turns against the sun, and unwinds in hot water.
  - name: gnarled
    role: texture
    kinds: [plant, tree]
    marks: woody
    looks: knotted like an old hand
    lore: The harder its life has been, the more it is worth.
  - name: mossy
    role: texture
    kinds: [tree, insect, vermin, monster]
    shuns: dry
    never: moss
    marks: woolly
    looks: overgrown on one side
    lore: It has kept still for a very long time.
  - name: petrified
    role: texture
    kinds: monster
    properties: stone
    rarity: uncommon
    looks: turned wholly to stone
    lore: It was old before the hills, and needs a cold chisel.
  - name: charred
    role: texture
    kinds: [tree, monster]
    properties: heat
    marks: smoking
    looks: burnt black at one end
    lore: It has been through one fire and has kept some of it.
  - name: cracked
    role: texture
    kinds: [monster, mineral]
    looks: split by a long flaw
    lore: Whatever was in it has been leaking out for years, so use it soon.
  - name: curdled
    role: texture
    kinds: gas
    looks: clotted like sour milk
    lore: Strain it through a stocking before use.
  - name: heavy
    role: texture
    kinds: gas
    properties: stone
    never: [aether, zephyr, aurora, haze]
    looks: weighing like a cannonball
    lore: It is stowed lowest, and serves for ballast.
  - name: thin
    role: texture
    kinds: gas
    looks: barely there at all
    lore: It takes a week's trawling to fill one flask.
