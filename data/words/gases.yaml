# Gases, of marsh and mine or of the nebulae.
words:
  - name: vapour
    role: type
    kinds: gas
    properties: change
    form: cloud
    colours: [violet, teal, rose]
    products: [first distilling, condensed drops]
    phrase: a flask of curling {colour} mist
    looks: [never twice the same shape, winding round itself]
    lore:
      - It takes the form of the last thing it was kept in.
      - It must be decanted by someone with no strong opinions.
  - name: aether
    role: type
    kinds: gas
    properties: air
    form: globe
    colours: [sky, silver, violet]
    products: [a sealed globe, the top fraction]
    phrase: a globe of thin {colour} haze
    looks: [tugging upwards at its cord, clear at the centre]
    lore:
      - A full hold weighs less than an empty one, to the grief of the excise.
      - It is what the stars swim in, and is thinner the further out you go.
  - name: -damp
    role: type
    kinds: gas
    properties: sleep
    joins: always
    form: tube
    colours: [grey, olive, black]
    products: [a sealed tube, the heavy fraction]
    hazard: it smothers without warning
    phrase: a tube of sluggish {colour} gas
    looks: [lying in the lower half, level as a pond]
    lore:
      - It can be poured from jug to jug, and puts out the lamp on the way.
      - It creeps along the lower deck, and the cat moves up a deck ahead of it.
  - name: fume
    role: type
    kinds: gas
    properties: acid
    form: tube
    colours: [yellow, rust, green]
    products: [a sealed tube, scrapings from the flask]
    hazard: it scours the lungs
    phrase: a tube of harsh {colour} smoke
    looks: [etching the glass from within, sealed with lead]
    lore:
      - It takes the gilt off a figurehead in a single watch.
      - Its gatherers are known by their voices, and paid by the cough.
  - name: miasma
    role: type
    kinds: gas
    properties: decay
    form: cloud
    colours: [olive, green, purple]
    products: [a waxed bladder, the dregs]
    hazard: it brings on fever
    phrase: a flask of clotted {colour} fog
    looks: [leaving a tidemark on the glass, hanging in strings]
    lore:
      - Rope that has passed through it is not to be trusted again.
      - Ships that have crossed it fly a yellow flag and are thrown their letters.
  - name: haze
    role: type
    kinds: gas
    properties: illusion
    form: cloud
    colours: [amber, rose, gold]
    products: [a sealed flask, skimmings]
    phrase: a flask of soft {colour} shimmer
    looks: [hard to bring into focus, thickest at the edges]
    lore:
      - Lookouts report harbours in it, with their own mothers on the quay.
      - Charts mark it with a dotted line, and no two in the same place.
  - name: -mist
    role: type
    kinds: gas
    properties: water
    form: cloud
    colours: [white, sky, silver]
    products: [condensed drops, a sealed flask]
    phrase: a flask of fine {colour} droplets
    looks: [running down the glass, parting when tapped]
    lore:
      - Hang out a spare sail, and wring it into a bucket.
      - It beads on the rigging all night, and the cook is up early with a sponge.
  - name: -smoke
    role: type
    kinds: gas
    properties: darkness
    form: cloud
    colours: [black, grey, indigo]
    products: [soot, a waxed bladder]
    phrase: a flask of rolling {colour} cloud
    looks: [folding over on itself, pressing against the cork]
    lore:
      - Nobody has ever found the fire.
      - Smugglers lie up in it with the lamps out, and now and then collide.
  - name: -wind
    role: type
    kinds: gas
    properties: speed
    joins: always
    never: colour
    form: tube
    colours: [sky, teal, white]
    products: [a knotted bag, a sealed tube]
    phrase: a tube of racing {colour} streaks
    looks: [rattling in its rack, wired shut at both ends]
    lore:
      - It goes on blowing in the bottle, always on the same bearing.
      - It is sold by the knot, and should be untied one at a time.
  - name: -drift
    role: type
    kinds: gas
    properties: memory
    form: globe
    colours: [violet, silver, pink]
    products: [skimmings, a sealed globe]
    phrase: a globe of slow {colour} veils
    looks: [settling in layers, combed into long strands]
    lore:
      - Each layer is a year, and a good nose can name them.
      - It has been a thousand years on its way, and was not going anywhere.
  - name: brume
    role: type
    kinds: gas
    properties: cold
    form: cloud
    colours: [grey, sky, white]
    products: [hoar scrapings, a sealed flask]
    hazard: it freezes the taps
    phrase: a flask of still {colour} fog
    looks: [feathering the glass with ice, sunk into a low bank]
    lore:
      - A ship comes out of it with every rope as thick as a wrist.
      - It is sawn out in blocks, and sublimes if anyone speaks warmly.
  - name: phlogiston
    role: type
    kinds: gas
    properties: heat
    rarity: uncommon
    never: [black, gloom, void, nadir, night]
    form: globe
    colours: [orange, red, gold]
    marks: glowing
    products: [a sealed globe, the first running]
    hazard: one spark fires it
    phrase: a globe of restless {colour} flame
    looks: [licking at the stopper, cradled in wet felt]
    lore:
      - It is what leaves a thing when it burns, caught leaving.
      - It is towed astern in a boat of its own, on a very long rope.
  - name: corposant
    role: type
    kinds: gas
    properties: storm
    rarity: uncommon
    never: [black, gloom, void, nadir, night]
    form: tube
    colours: [violet, sky]
    marks: glowing
    products: [a charged jar, a sealed tube]
    hazard: it leaps to metal
    phrase: a tube of crackling {colour} light
    looks: [reaching for the nearest finger, forking along the glass]
    lore:
      - It roosts on the mastheads, and a boy is sent up with a jar.
      - One light aloft is an omen, two a blessing, and three a cargo.
  - name: aurora
    role: type
    kinds: gas
    properties: light
    rarity: uncommon
    form: globe
    colours: [jade, rose, teal]
    marks: glowing
    products: [a cut length, a sealed globe]
    phrase: a globe of {colour} curtains of light
    looks: [swaying to no wind, brightest along the hem]
    lore:
      - It is trawled with silk nets, and fades if the crew whistle.
      - It hangs in folds a hundred leagues long, and is cut from the hem.
  - name: effluvium
    role: type
    kinds: gas
    properties: metal
    form: tube
    colours: [copper, grey, rust]
    products: [a sealed tube, bright sediment]
    phrase: a tube of glittering {colour} murk
    looks: [combed into lines, ticking against the glass]
    lore:
      - No compass can be trusted within a league of it.
      - It plates the inside of the flask, which is then worth more than the gas.
  - name: zephyr
    role: type
    kinds: gas
    properties: charm
    form: globe
    colours: [pink, sky, gold]
    products: [a silk bag, a sealed globe]
    phrase: a globe of mild {colour} air
    looks: [turning in a lazy spiral, carrying one small petal]
    lore:
      - Crews that sail through it forgive each other, and regret it later.
      - It comes aboard by itself if a port is left open and someone sings.
  - name: reek
    role: type
    kinds: gas
    properties: fear
    form: cloud
    colours: [olive, brown, yellow]
    products: [a waxed bladder, the dregs]
    hazard: the stench clings for days
    phrase: a flask of greasy {colour} smog
    looks: [stoppered twice over, bubbling at the wax]
    lore:
      - The rats leave the ship a day before you sight it.
      - It is stowed at the end of the bowsprit, and still the crew complain.
  - name: quintessence
    role: type
    kinds: gas
    properties: spirit
    rarity: rare
    form: globe
    colours: [white, gold, violet]
    products: [the fifth distilling, one bubble]
    phrase: a globe with a faint {colour} gleam
    looks: [very nearly empty, cased in padded brass]
    lore:
      - Distil anything five times and this is what declines to leave.
      - The flask weighs the same full or empty, so trust your dealer.
