# Mystic substances.
words:
  - name: wisp
    role: type
    kinds: mystic
    properties: illusion
    never: [black, gloom, void, nadir, night]
    form: wisp
    colours: [sky, jade, white]
    marks: glowing
    products: [a bottled flame, cold soot]
    hazard: it leads gatherers astray
    phrase: a wickless {colour} flame
    looks: [leaning away from the hand, no taller than a thumb]
    lore:
      - Walk away from it, and it follows you into the jar.
      - It keeps ten paces ahead until you sit down, and then comes to see why.
  - name: -dew
    role: type
    kinds: mystic
    properties: healing
    form: dew
    colours: [silver, sky]
    products: [a few drops, a thimbleful]
    phrase: a bead of {colour} liquid
    looks: [too round to be water, rolling about on a leaf]
    lore:
      - It must be lifted with a feather before anyone has spoken.
      - A morning's work fills a thimble, and a sneeze empties it.
  - name: echo
    role: type
    kinds: mystic
    properties: sound
    never: colour
    form: orb
    colours: [silver, grey]
    products: [a corked murmur, one repeat]
    phrase: a {colour} tremor in a jar
    looks: [ringing faintly against the glass, spreading in slow rings]
    lore:
      - The one who said it has been gone for years.
      - Each time the cork is drawn it has a little less to say.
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
    lore:
      - Catch it in a mirror, then fold the mirror in a cloth.
      - It keeps for a year in a stone bottle, and a week in glass.
  - name: shadow
    role: type
    kinds: mystic
    properties: darkness
    rarity: uncommon
    never: colour
    form: wisp
    colours: [black, indigo]
    products: [a clipping, a folded length]
    phrase: a limp {colour} shape with no thickness
    looks: [frayed along one edge, folded in four]
    lore:
      - It came away from its owner, who may want it back.
      - Unpick it at the heel, and roll it from the head end.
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
    lore:
      - Taste it and you miss somebody you have never met.
      - It was shed over something small, as the strong ones are.
  - name: sigh
    role: type
    kinds: mystic
    properties: sleep
    never: colour
    form: wisp
    colours: [grey, violet]
    products: [a stoppered breath, mist on glass]
    phrase: a {colour} blur in a phial
    looks: [swelling at slow intervals, fogging the stopper]
    lore:
      - Draw the cork by a hair, or you will lose it all at once.
      - It collects in corners where people have waited.
  - name: -spark
    role: type
    kinds: mystic
    properties: storm
    never: [black, gloom, void, nadir, night]
    form: star
    colours: [gold, sky, orange]
    marks: glowing
    products: [a live spark, bright ash]
    hazard: it jumps to metal
    phrase: a {colour} point of light
    looks: [skipping about its jar, leaving a brief scribble on the eye]
    lore:
      - It has been on the point of going out for years.
      - Feed it a hair from time to time, and keep it off the curtains.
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
    lore:
      - Sweep it up with a moth's wing, and do not sneeze.
      - It gets into the bread, and the bread is never the same twice.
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
    lore:
      - No oyster made it. Something else was irritated.
      - There is a grievance at the centre of every one.
  - name: ember
    role: type
    kinds: mystic
    properties: heat
    never: [black, gloom, void, nadir, night]
    form: orb
    colours: [orange, red]
    marks: glowing
    products: [a live coal, warm ash]
    hazard: it flares if breathed on
    phrase: a {colour} coal that burns nothing
    looks: [brightening when spoken to, nested in a snail shell]
    lore:
      - It is all that remains of a fire that somebody swore by.
      - It sulks under ash for years, and wakes if someone tells a story.
  - name: whisper
    role: type
    kinds: mystic
    properties: charm
    never: colour
    form: wisp
    colours: [violet, silver]
    products: [a few words, a stoppered breath]
    phrase: a {colour} thread of vapour
    looks: [curling towards the nearest ear, wound on a bobbin]
    lore:
      - You can nearly make out the words, and one is your name.
      - It grows a little in the keeping, and changes the names.
  - name: halo
    role: type
    kinds: mystic
    properties: ward
    rarity: rare
    never: [black, gloom, void, nadir, night]
    form: orb
    colours: [gold, white]
    marks: glowing
    products: [a thin paring, a whole ring]
    phrase: a thin ring of {colour} light
    looks: [tilted a little to one side, worn thin at the back]
    lore:
      - It slips off more people than you would think.
      - It is generally found hanging on a nail, near somewhere enjoyable.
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
    lore:
      - Something very large was cut here once, and has not healed.
      - Flies that taste it live for years, and grow overbearing.
  - name: mote
    role: type
    kinds: mystic
    properties: spirit
    form: star
    colours: [white, gold]
    products: [a single speck, a pinch]
    phrase: a {colour} speck adrift in a jar
    looks: [keeping level with the eye, circled by a faint ring]
    lore:
      - It is best seen by looking at something else.
      - It is easier to find in another's eye than in your own.
  - name: shiver
    role: type
    kinds: mystic
    properties: fear
    never: [shivering, colour]
    form: wisp
    colours: [sky, grey]
    products: [a corked tremor, cold sweat]
    phrase: a {colour} ripple in a phial
    looks: [running along the glass, never quite at rest]
    lore:
      - It is what passes over you when someone crosses your grave.
      - Catch it between the shoulder blades, with a cold spoon.
  - name: knot
    role: type
    kinds: mystic
    properties: binding
    form: orb
    colours: [gold, grey, crimson]
    products: [a single loop, a cut end]
    phrase: a tangle of {colour} light
    looks: [tied in nothing, tightening as you watch]
    lore:
      - It is a promise that somebody made and nobody kept.
      - Pull either end and someone, somewhere, feels obliged.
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
    lore:
      - It is skimmed from pools where the fair folk have washed.
      - It wears off at midnight, wherever you happen to be standing.
