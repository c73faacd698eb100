# Mosses and lichens.
words:
  - name: -moss
    role: type
    kinds: lichen
    properties: healing
    shuns: dry
    form: moss
    colours: [green, olive, jade]
    products: [dried tufts, spore heads]
    phrase: a deep {colour} cushion
    looks: [bristling with tiny stalks, springy under the thumb]
    lore: It holds twenty times its weight in water, or in blood.
  - name: lichen
    role: type
    kinds: lichen
    properties: stone
    form: lichen
    colours: [grey, yellow, orange]
    products: [scrapings, dye]
    phrase: a flat {colour} rosette
    looks: [lobed like a coastline, dotted with tiny saucers]
    lore: It spreads a hair's breadth a year, and has never been known to stop.
  - name: -beard
    role: type
    kinds: lichen
    properties: air
    form: beard
    colours: [grey, olive, silver]
    products: [dried strands, dye]
    phrase: a hank of {colour} threads
    looks: [tangled past combing, stretchy at the core]
    lore: It lives on air alone, and is particular about the air.
  - name: -crust
    role: type
    kinds: lichen
    properties: ward
    joins: always
    form: lichen
    colours: [orange, grey, black]
    products: [scrapings, dye]
    phrase: a thin {colour} scab of growth
    looks: [crazed like old glaze, still on its chip of rock]
    lore: You will need a chisel, and will bring home mostly rock.
  - name: crottle
    role: type
    kinds: lichen
    properties: change
    form: lichen
    colours: [grey, brown]
    products: [dye, scrapings]
    phrase: a leafy {colour} patch
    looks: [curling at the edges, netted with fine ridges]
    lore: It dyes wool a colour quite unlike its own.
  - name: clubmoss
    role: type
    kinds: lichen
    properties: storm
    form: moss
    colours: [green, yellow]
    products: [spore dust, dried shoots]
    phrase: a creeping {colour} cord
    looks: [branched like antlers, tipped with pale candles]
    lore: A pinch of its dust, blown through a candle, makes stage lightning.
  - name: liverwort
    role: type
    kinds: lichen
    properties: antidote
    shuns: dry
    form: lichen
    colours: [green, jade]
    products: [fresh lobes, juice]
    phrase: a fleshy {colour} ribbon
    looks: [set with tiny parasols, forking as it goes]
    lore: It looks like a liver, and for once the likeness means something.
  - name: -mould
    role: type
    kinds: lichen
    properties: decay
    form: moss
    colours: [grey, blue, white]
    products: [spores, scrapings]
    phrase: a soft {colour} bloom
    looks: [spreading in rings, raised on hair-fine stalks]
    lore: Keep it well away from the cheese, the books and the other samples.
  - name: -lace
    role: type
    kinds: lichen
    properties: illusion
    form: beard
    colours: [ivory, silver]
    products: [dried strands, dye]
    phrase: a net of fine {colour} strands
    looks: [full of regular holes, limp as a wet cuff]
    lore: No two patches have the same pattern, and milliners copy them all.
  - name: manna
    role: type
    kinds: lichen
    properties: vigour
    shuns: dark
    form: lichen
    colours: [tan, ivory]
    products: [dried crumbs, flour]
    phrase: a crumbly {colour} nugget
    looks: [loose from any rock, wrinkled like a walnut]
    lore: It blows about in heaps, and bakes into something a little better than hunger.
