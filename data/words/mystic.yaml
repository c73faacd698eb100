# Mystic substances.
words:
  - name: wisp
    role: type
    kinds: mystic
    properties: illusion
    form: wisp
    colours: [sky, jade, white]
    marks: glowing
    products: [a bottled flame, cold soot]
    hazard: it leads gatherers astray
    phrase: a wickless {colour} flame
    looks: [leaning away from the hand, no taller than a thumb]
    lore: Walk away from it, and it follows you into the jar.
  - name: -dew
    role: type
    kinds: mystic
    properties: healing
    form: dew
    colours: [silver, sky]
    products: [a few drops, a thimbleful]
    phrase: a bead of {colour} liquid
    looks: [too round to be water, rolling about on a leaf]
    lore: It must be lifted with a feather before anyone has spoken.
  - name: echo
    role: type
    kinds: mystic
    properties: sound
    form: orb
    colours: [silver, grey]
    products: [a corked murmur, one repeat]
    phrase: a {colour} tremor in a jar
    looks: [ringing faintly against the glass, spreading in slow rings]
    lore: The one who said it has been gone for years.
  - name: -light
    role: type
    kinds: mystic
    properties: light
    joins: always
    form: star
    colours: [gold, white, sky]
    marks: glowing
    products: [a bottled gleam, a single ray]
    phrase: a {colour} gleam in a jar
    looks: [pooling at the bottom, coming from nothing in particular]
    lore: Catch it in a mirror, then fold the mirror in a cloth.
  - name: shadow
    role: type
    kinds: mystic
    properties: darkness
    rarity: uncommon
    form: wisp
    colours: [black, indigo]
    products: [a clipping, a folded length]
    phrase: a limp {colour} shape with no thickness
    looks: [frayed along one edge, folded in four]
    lore: It came away from its owner, who may want it back.
  - name: tear
    role: type
    kinds: mystic
    properties: memory
    rarity: uncommon
    form: dew
    colours: [sky, silver]
    products: [a single drop, dried salt]
    phrase: a {colour} drop that never dries
    looks: [trembling on its point, kept in a twist of glass]
    lore: Taste it and you miss somebody you have never met.
  - name: sigh
    role: type
    kinds: mystic
    properties: sleep
    form: wisp
    colours: [grey, violet]
    products: [a stoppered breath, mist on glass]
    phrase: a {colour} blur in a phial
    looks: [swelling at slow intervals, fogging the stopper]
    lore: Draw the cork by a hair, or you will lose it all at once.
  - name: -spark
    role: type
    kinds: mystic
    properties: storm
    form: star
    colours: [gold, sky, orange]
    marks: glowing
    products: [a live spark, bright ash]
    hazard: it jumps to metal
    phrase: a {colour} point of light
    looks: [skipping about its jar, leaving a brief scribble on the eye]
    lore: It has been on the point of going out for years.
  - name: -dust
    role: type
    kinds: mystic
    properties: change
    joins: always
    form: star
    colours: [silver, gold, violet]
    products: [a pinch, fine siftings]
    phrase: a drift of {colour} specks
    looks: [slow to settle, heaped in a fold of paper]
    lore: Sweep it up with a moth's wing, and do not sneeze.
  - name: pearl
    role: type
    kinds: mystic
    properties: luck
    rarity: uncommon
    form: orb
    colours: [white, pink, black]
    products: [a whole pearl, powder]
    phrase: a weightless {colour} bead
    looks: [resting just above the palm, turning slowly]
    lore: No oyster made it. Something else was irritated.
  - name: ember
    role: type
    kinds: mystic
    properties: heat
    form: orb
    colours: [orange, red]
    marks: glowing
    products: [a live coal, warm ash]
    hazard: it flares if breathed on
    phrase: a {colour} coal that burns nothing
    looks: [brightening when spoken to, nested in a snail shell]
    lore: It is all that remains of a fire that somebody swore by.
  - name: whisper
    role: type
    kinds: mystic
    properties: charm
    form: wisp
    colours: [violet, silver]
    products: [a few words, a stoppered breath]
    phrase: a {colour} thread of vapour
    looks: [curling towards the nearest ear, wound on a bobbin]
    lore: You can nearly make out the words, and one is your name.
  - name: halo
    role: type
    kinds: mystic
    properties: ward
    rarity: rare
    form: orb
    colours: [gold, white]
    marks: glowing
    products: [a thin paring, a whole ring]
    phrase: a thin ring of {colour} light
    looks: [tilted a little to one side, worn thin at the back]
    lore: It slips off more people than you would think.
  - name: ichor
    role: type
    kinds: mystic
    properties: strength
    rarity: rare
    form: dew
    colours: [gold, crimson]
    products: [a few drops, a dried bead]
    phrase: a slow {colour} syrup
    looks: [climbing the side of its phial, too thick to splash]
    lore: Something very large was cut here once, and has not healed.
  - name: mote
    role: type
    kinds: mystic
    properties: spirit
    form: star
    colours: [white, gold]
    products: [a single speck, a pinch]
    phrase: a {colour} speck adrift in a jar
    looks: [keeping level with the eye, circled by a faint ring]
    lore: It is best seen by looking at something else.
  - name: shiver
    role: type
    kinds: mystic
    properties: fear
    never: shivering
    form: wisp
    colours: [sky, grey]
    products: [a corked tremor, cold sweat]
    phrase: a {colour} ripple in a phial
    looks: [running along the glass, never quite at rest]
    lore: It is what passes over you when someone crosses your grave.
  - name: knot
    role: type
    kinds: mystic
    properties: binding
    form: orb
    colours: [gold, grey, crimson]
    products: [a single loop, a cut end]
    phrase: a tangle of {colour} light
    looks: [tied in nothing, tightening as you watch]
    lore: It is a promise that somebody made and nobody kept.
  - name: glamour
    role: type
    kinds: mystic
    properties: charm
    rarity: uncommon
    form: star
    colours: [rose, gold, violet]
    products: [a thin film, a pinch]
    phrase: a film of {colour} glitter
    looks: [floating in a saucer, prettier from the side]
    lore: It is skimmed from pools where the fair folk have washed.
