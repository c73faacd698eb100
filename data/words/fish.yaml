# Fish.
words:
  - name: -fish
    role: type
    kinds: fish
    properties: water
    joins: always
    form: fish
    colours: [silver, blue, olive]
    products: [roe, oil, scales, fins]
    phrase: a deep-bodied {colour} swimmer
    looks: [forked in the tail, round in the eye]
    lore: The shoal turns all at once, and no one has found which gives the order.
  - name: pike
    role: type
    kinds: fish
    properties: beast
    shuns: salt
    form: pike
    colours: [olive, green]
    products: [teeth, oil, roe]
    hazard: it bites after it is dead
    phrase: a long {colour} fish
    looks: [underslung in the jaw, finned far back like an arrow]
    lore: Open one and you generally find a smaller one.
  - name: eel
    role: type
    kinds: fish
    properties: storm
    form: eel
    colours: [olive, black, brown]
    products: [skin, oil, jelly]
    phrase: a {colour} rope of a fish
    looks: [tying itself in knots, finned in one long hem]
    lore: It crosses dry land by night, on business of its own.
  - name: goby
    role: type
    kinds: fish
    properties: binding
    form: fish
    colours: [tan, grey]
    products: [fins, roe]
    phrase: a finger-long {colour} fish
    looks: [propped on its front fins, pop-eyed]
    lore: It holds on by a sucker, and comes away with a pop.
  - name: cod
    role: type
    kinds: fish
    properties: vigour
    traits: salt
    form: fish
    colours: [olive, grey]
    products: [liver oil, roe]
    phrase: a heavy {colour} fish
    looks: [wearing one whisker on its chin, lined palely down the side]
    lore: Dried, it keeps ten years and can be used to drive nails.
  - name: smelt
    role: type
    kinds: fish
    properties: light
    seasons: [winter, spring]
    form: fish
    colours: silver
    products: [oil, roe, scales]
    phrase: a slight {colour} fish
    looks: [nearly clear along the belly, large in the mouth]
    lore: It is so oily that, dried and given a wick, it serves as a candle.
  - name: snapper
    role: type
    kinds: fish
    properties: strength
    traits: salt
    form: fish
    colours: [red, rose]
    products: [teeth, scales, fins]
    hazard: it bites
    phrase: a steep-browed {colour} fish
    looks: [showing its dog teeth, spiked along the back]
    lore: It takes the bait, then the hook, then whatever comes to fetch the hook.
  - name: mackerel
    role: type
    kinds: fish
    properties: speed
    traits: salt
    seasons: [spring, summer]
    form: fish
    colours: [blue, teal]
    marks: striped
    products: [oil, fins]
    phrase: a tapering {colour} fish
    looks: [barred along the back, narrow at the tail]
    lore: It has never in its life stopped swimming, and spoils in an hour.
  - name: bigeye
    role: type
    kinds: fish
    properties: sight
    form: fish
    colours: [red, silver]
    products: [eyes, scales]
    phrase: a flat {colour} fish
    looks: [staring from sockets like saucers, turned down at the mouth]
    lore: It sees the net being knotted, so is seldom caught in it.
  - name: longfin
    role: type
    kinds: fish
    properties: air
    form: fish
    colours: [silver, blue]
    products: [fins, scales]
    phrase: a slim {colour} fish
    looks: [trailing sails like wet silk, small in the head]
    lore: Chased, it leaves the water and does not hurry back.
  - name: hardhead
    role: type
    kinds: fish
    properties: stone
    form: catfish
    colours: [grey, brown]
    products: [ear stones, oil]
    phrase: a blunt {colour} fish
    looks: [plated over the skull, tapering quickly to the tail]
    lore: Knocking it on the head only annoys it.
  - name: -jaw
    role: type
    kinds: fish
    properties: metal
    joins: always
    form: pike
    colours: [grey, silver]
    products: [teeth, scales]
    hazard: it bites
    phrase: a lean {colour} fish
    looks: [split by an enormous mouth, hinged like a trap]
    lore: It goes through a wire trace as if it were leek.
  - name: -fin
    role: type
    kinds: fish
    properties: speed
    joins: always
    form: fish
    colours: [silver, teal]
    products: [fins, scales, roe]
    phrase: a darting {colour} fish
    looks: [crested down the back, narrow as a knife]
    lore: You see the flash, and it is already somewhere else.
  - name: -belly
    role: type
    kinds: fish
    properties: growth
    joins: always
    form: catfish
    colours: [yellow, ivory]
    products: [roe, oil]
    phrase: a paunchy {colour} fish
    looks: [sagging in the middle, trailing two barbels]
    lore: It eats whatever sinks, and has returned several wedding rings.
  - name: carp
    role: type
    kinds: fish
    properties: luck
    shuns: salt
    form: fish
    colours: [gold, copper]
    products: [scales, roe]
    phrase: a portly {colour} fish
    looks: [pursing thick lips, mailed in big scales]
    lore: It outlives the angler, and very often his son.
  - name: loach
    role: type
    kinds: fish
    properties: storm
    shuns: salt
    form: catfish
    colours: [tan, olive]
    products: [whiskers, oil]
    phrase: a narrow {colour} fish
    looks: [whiskered about the mouth, flat along the belly]
    lore: Kept in a jar, it thrashes six hours before thunder.
  - name: lamprey
    role: type
    kinds: fish
    properties: decay
    form: eel
    colours: [grey, olive]
    products: [teeth, oil]
    hazard: it fastens on
    phrase: a jawless {colour} tube of a fish
    looks: [ending in a ring of teeth, holed down the neck like a flute]
    lore: Kings have died of eating too many, and thought it fair.
  - name: trout
    role: type
    kinds: fish
    properties: memory
    shuns: hot
    form: fish
    colours: [brown, silver]
    marks: spotted
    products: [roe, scales, oil]
    phrase: a trim {colour} fish
    looks: [freckled along the flank, hooked in the jaw]
    lore: It can be tickled into the hand, by those with a free afternoon.
  - name: tench
    role: type
    kinds: fish
    properties: healing
    shuns: salt
    form: fish
    colours: [olive, gold]
    products: [slime, roe]
    phrase: a thickset {colour} fish
    looks: [small in the eye, rounded in every fin]
    lore: Wounded fish queue to rub against it.
  - name: gudgeon
    role: type
    kinds: fish
    properties: charm
    shuns: salt
    form: catfish
    colours: [tan, silver]
    products: [scales, roe]
    phrase: a small round {colour} fish
    looks: [wearing a hopeful look, barbelled at the lip]
    lore: It will swallow anything, twice.
  - name: herring
    role: type
    kinds: fish
    properties: illusion
    traits: salt
    seasons: [autumn, winter]
    form: fish
    colours: [silver, blue]
    products: [scales, oil, roe]
    phrase: a thin {colour} fish
    looks: [shedding scales like coins, keeled along the belly]
    lore: Drawn across a trail, it ruins any hound for the day.
