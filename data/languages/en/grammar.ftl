## Numbers and punctuation


decimal-mark = { "." }
thousands-mark = { "," }
percent-sign = %
# The letter in 2d6, on the dice of forage tables and random tables.
die-letter = d
# What a GM's straight quotation marks become: the double pair, and then the single.
quote-open = “
quote-close = ”
inner-quote-open = ‘
inner-quote-close = ’
# `capital` if nouns, such as the names of properties, start with one.
noun-case = lower
# The end of a list, whose earlier items are separated by commas.
list-and = { $items } and { $last }
labelled = { $label }: { $value }

## Counting


# A message that has a $count can also use $number, which is the count in figures, and $spelled, which is this.
spelled =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $number }
    }
# Which of the forms in "vial/vials" goes with a count.
plural-form =
    { $count ->
        [one] 1
       *[other] 2
    }
# The GM's own units that have a plural. Any other is left as it was written. Every message whose name starts with
# `plurals` adds to the list.
plurals-common =
    ampoule/ampoules, application/applications, armful/armfuls, arrow/arrows, bag/bags, bale/bales, ball/balls,
    bar/bars, barrel/barrels, basket/baskets, batch/batches, bead/beads, beaker/beakers, bean/beans, berry/berries,
    bit/bits, blade/blades, block/blocks, bloom/blooms, blossom/blossoms, bolt/bolts, bone/bones, book/books,
    bowl/bowls, bract/bracts, branch/branches, brick/bricks, bucket/buckets, bud/buds, bulb/bulbs, bunch/bunches,
    bushel/bushels, cake/cakes, can/cans, candle/candles, canister/canisters, cap/caps, capsule/capsules,
    carafe/carafes, cask/casks, catch/catches, charge/charges, chip/chips, chunk/chunks, claw/claws, clove/cloves,
    clump/clumps, cluster/clusters, clutch/clutches, coil/coils, coin/coins, cone/cones, crate/crates, crock/crocks,
    crystal/crystals, cube/cubes, cup/cups, cupful/cupfuls, cutting/cuttings, dash/dashes, day/days, die/dice,
    draft/drafts, draught/draughts, drop/drops, dropper/droppers, drum/drums, ear/ears, egg/eggs, eye/eyes,
    fang/fangs, fillet/fillets, finger/fingers, fistful/fistfuls, flagon/flagons, flake/flakes, flower/flowers,
    foot/feet, formula/formulae, fragment/fragments, frond/fronds, fruit/fruits, gallon/gallons, gem/gems,
    gland/glands, glass/glasses, glob/globs, gourd/gourds, gram/grams, handful/handfuls, hank/hanks, head/heads,
    heart/hearts, hide/hides, hour/hours, inch/inches, ingot/ingots, item/items, jug/jugs, keg/kegs, kernel/kernels,
    kilo/kilos, knife/knives, knot/knots, leaf/leaves, length/lengths, liter/liters, litre/litres, load/loads,
    loaf/loaves, lock/locks, log/logs, lot/lots, lozenge/lozenges, lump/lumps, mouthful/mouthfuls, mug/mugs,
    mushroom/mushrooms, needle/needles, nugget/nuggets, nut/nuts, ounce/ounces, pack/packs, parcel/parcels,
    part/parts, pearl/pearls, pebble/pebbles, pellet/pellets, pelt/pelts, petal/petals, phial/phials, piece/pieces,
    pinch/pinches, pipette/pipettes, plant/plants, pod/pods, portion/portions, potion/potions, pouch/pouches,
    poultice/poultices, pound/pounds, quart/quarts, quill/quills, ration/rations, root/roots, sachet/sachets,
    sack/sacks, scale/scales, scoop/scoops, scrap/scraps, scroll/scrolls, scruple/scruples, seed/seeds,
    serving/servings, shard/shards, sheaf/sheaves, sheet/sheets, shoot/shoots, shot/shots, sip/sips, skein/skeins,
    skin/skins, slab/slabs, slice/slices, sliver/slivers, specimen/specimens, spool/spools, spoon/spoons,
    spoonful/spoonfuls, spore/spores, sprig/sprigs, stalk/stalks, stem/stems, stick/sticks, stinger/stingers,
    stone/stones, strand/strands, string/strings, strip/strips, swig/swigs, tablet/tablets, tablespoon/tablespoons,
    tail/tails, tear/tears, teaspoon/teaspoons, thimble/thimbles, thimbleful/thimblefuls, thorn/thorns, tooth/teeth,
    tub/tubs, tube/tubes, tuber/tubers, tuft/tufts, twig/twigs, twist/twists, unit/units, use/uses, wedge/wedges,
    wheel/wheels, wing/wings, wisp/wisps, yard/yards
