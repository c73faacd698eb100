# Minerals.
words:
  - name: -spar
    role: type
    kinds: mineral
    properties: light
    form: crystal
    colours: [white, sky, violet]
    products: [a fist-sized cluster, cleaved flakes]
    phrase: a cluster of {colour} blades
    looks: [squared off as if by a mason, doubling whatever lies behind it]
    lore: However you break it, the pieces are the same shape.
  - name: -stone
    role: type
    kinds: mineral
    properties: stone
    joins: always
    form: pebble
    colours: [grey, tan, black]
    products: [grit, a polished piece]
    phrase: a rounded {colour} lump
    looks: [snug in the palm, girdled by one pale line]
    lore: It looks like any other until you lick it.
  - name: -salt
    role: type
    kinds: mineral
    properties: ward
    form: salt
    colours: [white, pink, grey]
    products: [coarse grains, a pressed cake]
    phrase: a heap of {colour} grains
    looks: [cubed like tiny dice, caked into lumps]
    lore: It keeps meat for a year, and a doorway for a night.
  - name: ore
    role: type
    kinds: mineral
    properties: metal
    form: ore
    colours: [rust, grey, black]
    products: [crushed ore, smelted beads]
    phrase: a rough {colour} rock
    looks: [threaded with metal, bright where freshly broken]
    lore: A cartload smelts down to a cupful, which pays for the cart.
  - name: quartz
    role: type
    kinds: mineral
    properties: sight
    form: crystal
    colours: [white, rose, violet]
    products: [a single point, ground crystal]
    phrase: a six-sided {colour} prism
    looks: [clouded at the root, flawed by one small feather]
    lore: Two pieces rubbed together in the dark flash inside.
  - name: geode
    role: type
    kinds: mineral
    properties: illusion
    rarity: uncommon
    form: geode
    colours: [violet, blue, amber]
    products: [inner crystals, one half]
    phrase: a split nodule with a {colour} lining
    looks: [dull as a turnip outside, crowded with tiny points]
    lore: Shake it first. The best ones slosh.
  - name: -glass
    role: type
    kinds: mineral
    properties: sight
    joins: always
    form: crystal
    colours: [black, green, teal]
    products: [shards, ground powder]
    hazard: the edges cut unfelt
    phrase: a clear {colour} shard
    looks: [rippled where it broke, seeded with bubbles]
    lore: Things seen through it are a moment behind.
  - name: flint
    role: type
    kinds: mineral
    properties: heat
    form: pebble
    colours: [grey, black]
    products: [flakes, a whole nodule]
    hazard: the flakes are razors
    phrase: a {colour} nodule in a pale rind
    looks: [scalloped where struck, ringing when tapped]
    lore: There is a knife in every piece, for those who can get it out.
  - name: chalk
    role: type
    kinds: mineral
    properties: binding
    form: pebble
    colours: [white, ivory]
    products: [powder, a cut stick]
    phrase: a soft {colour} block
    looks: [coming off on the fingers, full of tiny shells]
    lore: A line drawn with it is oddly hard to step over.
  - name: agate
    role: type
    kinds: mineral
    properties: luck
    form: pebble
    colours: [rust, blue, amber]
    marks: striped
    products: [a polished slice, chips]
    phrase: a {colour} pebble with an eye
    looks: [ringed like an onion, rough on the outside]
    lore: Every slice shows a landscape, and some have been recognised.
  - name: opal
    role: type
    kinds: mineral
    properties: illusion
    rarity: rare
    form: pebble
    colours: [white, sky]
    products: [chips, a polished bead]
    phrase: a milky {colour} gem
    looks: [swimming with sparks, set in a crumb of rock]
    lore: It is partly water, and dies if kept too dry.
  - name: garnet
    role: type
    kinds: mineral
    properties: vigour
    rarity: uncommon
    never: colour
    form: crystal
    colours: [crimson, rose]
    products: [grit, a rough gem]
    phrase: a many-sided {colour} gem
    looks: [bedded in its rock, dark until held to a flame]
    lore: It comes out of the ground already cut.
  - name: pyrite
    role: type
    kinds: mineral
    properties: storm
    never: colour
    form: salt
    colours: gold
    products: [cubes, crushed ore]
    phrase: a knot of {colour} cubes
    looks: [grown through one another, finely lined on every face]
    lore: It has paid for many a first round and no second.
  - name: mica
    role: type
    kinds: mineral
    properties: light
    form: pebble
    colours: [silver, amber]
    products: [flakes, thin sheets]
    phrase: a {colour} slab in thin leaves
    looks: [clear enough to read through, peeling at the corners]
    lore: It can be split for ever, given the fingernails.
  - name: alum
    role: type
    kinds: mineral
    properties: binding
    form: salt
    colours: [white, violet]
    products: [crystals, powder]
    phrase: a crust of {colour} crystals
    looks: [blunt at the corners, grown along a thread]
    lore: One lick draws the mouth up like a purse.
  - name: vitriol
    role: type
    kinds: mineral
    properties: acid
    form: salt
    colours: [blue, green]
    products: [crystals, oil]
    hazard: it eats through gloves
    phrase: a glassy {colour} crust
    looks: [powdering at the edges, slanted in every crystal]
    lore: Carry it in glass. A leather bag lasts about a mile.
  - name: nitre
    role: type
    kinds: mineral
    properties: storm
    form: crystal
    colours: [white, grey]
    products: [needles, powder]
    hazard: a spark sets it off
    phrase: a fur of {colour} needles
    looks: [cool on the tongue, matted like felt]
    lore: Brush it off the rock and it is back within the month.
  - name: -clay
    role: type
    kinds: mineral
    properties: change
    form: pebble
    colours: [rust, grey, blue]
    products: [a wet lump, dried powder]
    phrase: a soft {colour} lump
    looks: [fine as butter, printed with a thumb]
    lore: Left overnight, it is never quite the shape you left it.
  - name: marble
    role: type
    kinds: mineral
    properties: memory
    form: pebble
    colours: [white, rose, green]
    products: [dust, chips]
    phrase: a {colour} chunk with a sugary break
    looks: [veined like a wrist, squared on one side]
    lore: Sculptors say there is someone in every block.
  - name: lodestone
    role: type
    kinds: mineral
    properties: metal
    rarity: uncommon
    never: colour
    form: ore
    colours: [black, grey]
    products: [filings, a whole stone]
    phrase: a dense {colour} lump
    looks: [whiskered with iron dust, stuck to a bent nail]
    lore: Feed it filings once a month or it loses interest.
  - name: jasper
    role: type
    kinds: mineral
    properties: antidote
    form: pebble
    colours: [red, green, yellow]
    products: [chips, a polished bead]
    phrase: an opaque {colour} pebble
    looks: [mottled like brawn, smooth as soap]
    lore: Physicians grind it, and jewellers wish they would not.
  - name: beryl
    role: type
    kinds: mineral
    properties: sight
    rarity: uncommon
    form: crystal
    colours: [jade, sky, gold]
    products: [a single column, chips]
    phrase: a long {colour} column
    looks: [flat at both ends, grooved down its length]
    lore: The first spectacles were ground from it, and showed rather too much.
  - name: cinnabar
    role: type
    kinds: mineral
    properties: change
    rarity: uncommon
    never: colour
    form: ore
    colours: [red, crimson]
    products: [powder, quicksilver]
    hazard: the dust brings on tremors
    phrase: a heavy {colour} rock
    looks: [sweating bright beads, streaking whatever it touches]
    lore: Roast it and it weeps quicksilver. The miners last three years.
  - name: gypsum
    role: type
    kinds: mineral
    properties: binding
    form: crystal
    colours: [white, ivory, pink]
    products: [plaster, a whole rosette]
    phrase: a rosette of {colour} plates
    looks: [soft enough to mark with a nail, sandy between the leaves]
    lore: Burnt and wetted, it takes the cast of anything.
  - name: shale
    role: type
    kinds: mineral
    properties: memory
    form: pebble
    colours: [grey, black]
    products: [flakes, oil]
    phrase: a flat {colour} slab
    looks: [printed with a small fern, parting into leaves]
    lore: Every layer is a bad winter, and some have creatures in them.
