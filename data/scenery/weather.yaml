# What a day is like. Every biome has at least seven in each season.
weather:
  # These suit anywhere, so a GM's own biome has weather too.
  - name: colder than yesterday
  - name: still, and every sound carries
  - name: a draught from no clear quarter
  - name: close enough to shorten tempers
  - name: mild, for this place
  - name: a smell of change in the air
  - name: the same as before, but more so
  - name: a lid of grey cloud
    biomes: [forest, meadow, swamp, river, coast, ruins, mountain, tundra, jungle]
  - name: rain that has settled in
    biomes: [forest, meadow, swamp, river, coast, ruins, jungle]
  - name: fog until noon
    biomes: [forest, meadow, swamp, river, coast, ruins, mountain, tundra, volcano]
  - name: a wind that steals hats
    biomes: [forest, meadow, swamp, river, coast, ruins, mountain, tundra, desert, volcano]
  - name: showers with sun between
    biomes: [forest, meadow, swamp, river, coast, ruins, mountain]
    seasons: [spring]
  - name: thaw, and everything dripping
    biomes: [forest, meadow, swamp, river, ruins, mountain, tundra]
    seasons: [spring]
  - name: five minutes of spiteful hail
    biomes: [forest, meadow, river, ruins, mountain, coast]
    seasons: [spring]
  - name: mild, and deafening with birds
    biomes: [forest, meadow, swamp, river, ruins]
    seasons: [spring]
  - name: thunder clearing its throat
    biomes: [forest, meadow, swamp, river, coast, ruins, jungle]
    seasons: [summer]
  - name: hot enough to split pods
    biomes: [forest, meadow, river, coast, ruins, volcano]
    seasons: [summer]
  - name: warm, still and full of midges
    biomes: [forest, meadow, swamp, river, ruins, tundra]
    seasons: [summer]
  - name: suspiciously perfect
    biomes: [forest, meadow, river, coast, ruins, mountain, tundra]
    seasons: [summer]
  - name: dew on every cobweb
    biomes: [forest, meadow, swamp, river, ruins]
    seasons: [autumn]
  - name: a gale full of leaves
    biomes: [forest, meadow, swamp, river, coast, ruins, mountain]
    seasons: [autumn]
  - name: first frost, then gold sun
    biomes: [forest, meadow, swamp, river, ruins, mountain, tundra]
    seasons: [autumn]
  - name: drizzle that gets in sideways
    biomes: [forest, meadow, swamp, river, coast, ruins, tundra]
    seasons: [autumn, winter]
  - name: snow that shows every track
    biomes: [forest, meadow, swamp, river, ruins, mountain, tundra]
    seasons: [winter]
  - name: frost too hard for digging
    biomes: [forest, meadow, swamp, river, coast, ruins, mountain, tundra]
    seasons: [winter]
  - name: sleet down the neck
    biomes: [forest, meadow, swamp, river, coast, ruins, mountain, tundra]
    seasons: [winter, spring]
  - name: a red sun, soon over
    biomes: [forest, meadow, swamp, river, coast, ruins]
    seasons: [winter]
  - name: still below, roaring in the treetops
    biomes: [forest]
  - name: dry overhead, dripping for hours beneath
    biomes: [forest, jungle]
  - name: cloud shadows and skylarks
    biomes: [meadow]
    seasons: [spring, summer]
  - name: yellow with blowing pollen
    biomes: [meadow]
    seasons: [summer]
  - name: waist-high mist with wakes in it
    biomes: [swamp]
  - name: flat calm, smelling of eggs
    biomes: [swamp]
  - name: a brief shower of frogs
    biomes: [swamp, jungle]
    seasons: [spring, summer]
  - name: fine here, flooding from upstream
    biomes: [river]
  - name: the water smoking with cold
    biomes: [river]
    seasons: [autumn, winter]
  - name: sea fret and a distant bell
    biomes: [coast]
  - name: foam blowing far inland
    biomes: [coast]
  - name: glassy, with a long uneasy swell
    biomes: [coast]
  - name: wind fluting in empty windows
    biomes: [ruins]
  - name: sunlight from some earlier century
    biomes: [ruins]
  - name: clear above, cloud filling the valleys
    biomes: [mountain]
  - name: four seasons before lunch
    biomes: [mountain]
  - name: lightning at eye level
    biomes: [mountain]
    seasons: [summer, autumn]
  - name: white above, below and ahead
    biomes: [mountain, tundra]
    seasons: [winter, spring]
  - name: a wind like a skinning knife
    biomes: [tundra]
  - name: sun all day and all night
    biomes: [tundra]
    seasons: [summer]
  - name: green lights rustling overhead
    biomes: [tundra]
    seasons: [autumn, winter]
  - name: three suns and no warmth
    biomes: [tundra]
    seasons: [winter, spring]
  - name: a downpour punctually at three
    biomes: [jungle]
  - name: air like a wet flannel
    biomes: [jungle]
  - name: steam rising off every leaf
    biomes: [jungle]
  - name: green gloom, and no birds calling
    biomes: [jungle]
  - name: rain too loud for talk
    biomes: [jungle]
    seasons: [summer, autumn]
  - name: white heat and wobbling distances
    biomes: [desert]
  - name: a brown wall of dust approaching
    biomes: [desert]
  - name: frost at dawn, furnace by ten
    biomes: [desert]
  - name: rain that dries before it lands
    biomes: [desert, volcano]
  - name: dust devils walking in pairs
    biomes: [desert, volcano]
  - name: dead calm, the dunes humming
    biomes: [desert]
  - name: the first shower in seven years
    biomes: [desert]
    seasons: [spring, winter]
  - name: warm ash falling like snow
    biomes: [volcano]
  - name: drizzle that stings and bleaches
    biomes: [volcano]
  - name: noon as dark as a cupboard
    biomes: [volcano]
  - name: clear, with small tremors
    biomes: [volcano]
  - name: red lightning in the plume
    biomes: [volcano]
  - name: a draught from somewhere lower
    biomes: [cave, crypt]
  - name: air so stale the candles shrink
    biomes: [cave, crypt]
  - name: every wall sweating
    biomes: [cave, crypt]
  - name: quiet enough to hear blinking
    biomes: [cave, crypt]
  - name: cold pooling round the ankles
    biomes: [cave, crypt]
  - name: a steady drip, quickening
    biomes: [cave]
  - name: warm gusts, regular as breathing
    biomes: [cave]
  - name: mist that swallows the lamplight
    biomes: [cave]
  - name: dust sifting down from footsteps above
    biomes: [crypt]
  - name: dry, with a whiff of incense
    biomes: [crypt]
  - name: all flames burning blue
    biomes: [crypt]

  # Nebulae, for the nebula system.
  - name: a fair wind off the sun
    systems: [nebula]
  - name: becalmed in violet haze
    systems: [nebula]
  - name: meteors pattering on the deck
    systems: [nebula]
  - name: comet frost in the rigging
    systems: [nebula]
  - name: sparks on every nail
    systems: [nebula]
  - name: thick, with unfamiliar stars behind
    systems: [nebula]
  - name: a long swell from passing moons
    systems: [nebula]
  - name: two dawns and an eclipse
    systems: [nebula]
  - name: squalls of luminous dust
    systems: [nebula]
  - name: clear for a million miles
    systems: [nebula]
