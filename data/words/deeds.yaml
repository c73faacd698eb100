# Deeds: what a small creature does, as in Stone-Cracker Fly.
words:
  - name: cracker
    role: deed
    kinds: [insect, fish]
    properties: strength
    only: [stone, rock, ice, slate, glass, coffin, bark, oyster, iron, cinder]
    never: [hopper, borer, miner, skater, darter]
    looks: heavy in the jaw
    lore: On a still day you can hear it at work from fifty paces.
  - name: eater
    role: deed
    kinds: [insect, fish, vermin]
    properties: acid
    only: [stone, rock, fire, ash, iron, rust, dream, ink, candle, wax, snow, sand, brimstone, ghost, pitch, bark, mud]
    never: [hopper, borer, miner, skater, darter]
    looks: chewing without pause
    lore: It leaves neat round holes in things that you had thought permanent.
  - name: weaver
    role: deed
    kinds: insect
    properties: binding
    only: [frost, glass, mud, sand, cloud, dream, gloom, hay, ash, rain, moon]
    never: [hopper, borer, miner, skater, darter, tick]
    looks: trailing a loose thread
    lore: It builds a purse to live in, of the least promising stuff.
  - name: dancer
    role: deed
    kinds: [insect, fish]
    properties: speed
    only: [fire, rain, snow, storm, moon, dusk, dawn, pond, dune, grave, tide, cinder, sun]
    never: [hopper, borer, miner, skater, darter, grub, worm, tick]
    looks: stepping from side to side
    lore: It performs the same eleven steps, whether or not anyone is looking.
  - name: robber
    role: deed
    kinds: [insect, vermin]
    properties: illusion
    only: [grave, tomb, honey, milk, candle, barrow, penny, vault, chapel, wreck]
    never: [hopper, borer, miner, skater, darter, snake, adder, viper, snail]
    looks: masked across the eyes
    lore: Its nest is full of small things that other people are looking for.
  - name: drinker
    role: deed
    kinds: [insect, vermin]
    properties: water
    only: [blood, ink, rain, brine, milk, vinegar, moon, dream, honey, cloud]
    never: [hopper, borer, miner, skater, darter, snake, adder, viper, snail]
    looks: uncoiling a long tongue
    lore: It doubles its weight at a sitting, and has to walk home.
  - name: digger
    role: deed
    kinds: [insect, vermin]
    properties: stone
    only: [grave, sand, mud, snow, ash, well, pit, barrow, dune]
    never: [hopper, borer, miner, skater, darter, snake, adder, viper, snail, bat, moth, midge, fly]
    looks: spade-footed in front
    lore: Put it down for a moment and you are looking at a hole.
  - name: chaser
    role: deed
    kinds: [insect, fish]
    properties: speed
    only: [storm, cloud, sun, moon, star, thunder, tide, ghost, mirage]
    never: [hopper, borer, miner, skater, darter, grub, worm, tick]
    looks: lean from running
    lore: It has never caught one, and is not discouraged.
