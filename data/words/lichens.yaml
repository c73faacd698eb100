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
    lore:
      - It holds twenty times its weight in water, or in blood.
      - Peel it back like a rug, and apologise to what is underneath.
      - It takes a footprint and keeps it for a week.
  - name: lichen
    role: type
    kinds: lichen
    properties: stone
    form: lichen
    colours: [grey, yellow, orange]
    products: [scrapings, dye]
    phrase: a flat {colour} rosette
    looks: [lobed like a coastline, dotted with tiny saucers]
    lore:
      - It spreads a hair's breadth a year, and has never been known to stop.
      - It is two creatures lodging together, and neither will discuss it.
      - A patch as wide as your hand is older than the parish.
  - name: -beard
    role: type
    kinds: lichen
    properties: air
    form: beard
    colours: [grey, olive, silver]
    products: [dried strands, dye]
    phrase: a hank of {colour} threads
    looks: [tangled past combing, stretchy at the core]
    lore:
      - It lives on air alone, and is particular about the air.
      - It takes ten years to grow an inch, so trim it and do not pull.
      - Birds steal it for bedding faster than it can be picked.
  - name: -crust
    role: type
    kinds: lichen
    properties: ward
    joins: always
    form: lichen
    colours: [orange, grey, black]
    products: [scrapings, dye]
    phrase: a thin {colour} scab
    looks: [crazed like old glaze, still on its chip of rock]
    lore:
      - You will need a chisel, and will bring home mostly rock.
      - It looks like spilt paint, and has outlasted the painter.
      - Wet it the night before and it comes away in one piece.
  - name: crottle
    role: type
    kinds: lichen
    properties: change
    form: lichen
    colours: [grey, brown]
    products: [dye, scrapings]
    phrase: a leafy {colour} patch
    looks: [curling at the edges, netted with fine ridges]
    lore:
      - It dyes wool a colour quite unlike its own.
      - It is scraped off with a spoon, and the spoon is kept for nothing else.
      - Sailors will not wear its dye, which always wants to go home.
  - name: clubmoss
    role: type
    kinds: lichen
    properties: storm
    form: moss
    colours: [green, yellow]
    products: [spore dust, dried shoots]
    phrase: a creeping {colour} cord
    looks: [branched like antlers, tipped with pale candles]
    lore:
      - A pinch of its dust, blown through a candle, makes stage lightning.
      - It was a tree once, and has not got over it.
      - The dust is so fine that a hand dipped in it cannot be wetted.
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
    lore:
      - It looks like a liver, and for once the likeness means something.
      - It lies as flat as it can and hopes to be overlooked.
      - Each drop that strikes it splashes out a dozen young.
  - name: -mould
    role: type
    kinds: lichen
    properties: decay
    form: moss
    colours: [grey, blue, white]
    products: [spores, scrapings]
    phrase: a soft {colour} bloom
    looks: [spreading in rings, raised on hair-fine stalks]
    lore:
      - Keep it well away from the cheese, the books and the other samples.
      - You need not go far for it. Leave out a crust and wait.
      - It is cut with a wet knife, by someone holding their breath.
  - name: -lace
    role: type
    kinds: lichen
    properties: illusion
    form: beard
    colours: [ivory, silver]
    products: [dried strands, dye]
    phrase: a net of fine {colour} strands
    looks: [full of regular holes, limp as a wet cuff]
    lore:
      - No two patches have the same pattern, and milliners copy them all.
      - Dry it flat in a book that you do not mean to finish.
      - It tears if you look impatient.
  - name: manna
    role: type
    kinds: lichen
    properties: vigour
    shuns: dark
    form: lichen
    colours: [tan, ivory]
    products: [dried crumbs, flour]
    phrase: a crumbly {colour} nugget
    looks: [dry as a rusk, wrinkled like a walnut]
    lore:
      - It blows about in heaps, and bakes into something a little better than hunger.
      - It is gone by noon, and will not keep past the second day.
      - Those who have lived on it do not care to see it again.
