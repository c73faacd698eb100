# Habits: what a thing does.
words:
  - name: weeping
    role: habit
    kinds: [plant, tree, mushroom, lichen, mineral, mystic]
    properties: water
    never: tinder
    marks: slimy
    looks: wet with slow drops
    lore: It is never dry, and neither is anything packed with it.
  - name: singing
    role: habit
    kinds: &wild-and-air [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic, gas]
    properties: sound
    rarity: uncommon
    looks: giving off one thin note
    lore: Several together will find a chord and hold it all night.
  - name: creeping
    role: habit
    kinds: [plant, mushroom, lichen, mystic, gas]
    never: creeper
    looks: a little nearer than it was
    lore: Chalk a ring round it at night, and see for yourself.
  - name: sleeping
    role: habit
    kinds: &wild [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic]
    properties: sleep
    never: dream
    looks: stirring as if in a dream
    lore: Handle it gently. Nobody knows what it is like awake.
  - name: glowing
    role: habit
    kinds: *wild-and-air
    properties: light
    marks: glowing
    looks: shining with a steady light
    lore: It is easy to find and hard to hide.
  - name: burning
    role: habit
    kinds: [plant, tree, mushroom, insect, mineral, mystic, gas]
    properties: heat
    rarity: uncommon
    never: fire
    marks: burning
    hazard: it sets sleeves alight
    looks: edged with small flames
    lore: It has been alight for years and is none the worse.
  - name: smoking
    role: habit
    kinds: [plant, mushroom, monster, mineral]
    properties: heat
    never: smoke
    marks: smoking
    looks: giving off a thin grey plume
    lore: Innkeepers ask that it be left in the yard.
  - name: shivering
    role: habit
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mystic, gas]
    properties: cold
    looks: trembling without pause
    lore: Wrapping it up warmly does no good, but people do.
  - name: wandering
    role: habit
    kinds: [plant, tree, mushroom, insect, fish, mineral, mystic, gas]
    properties: speed
    looks: forever edging sideways
    lore: Maps of where to find it are out of date by the time the ink dries.
  - name: whistling
    role: habit
    kinds: [plant, tree, mushroom, insect, vermin, mineral]
    properties: air
    looks: pierced with small holes
    lore: It answers if you whistle first, a little flat.
  - name: dancing
    role: habit
    kinds: [plant, mushroom, insect, fish, mystic, gas]
    properties: speed
    never: dancer
    looks: jigging on the spot
    lore: It keeps time with any tune, and gets ahead of a hymn.
  - name: laughing
    role: habit
    kinds: [plant, mushroom, vermin, mystic, gas]
    properties: charm
    looks: quaking at intervals
    lore: Gatherers come home aching, and cannot explain the joke.
  - name: mourning
    role: habit
    kinds: [plant, tree, mushroom, insect]
    properties: spirit
    looks: bowed as if in grief
    lore: It droops for three days before a death, and is never wrong.
  - name: bleeding
    role: habit
    kinds: [plant, tree, mushroom, lichen, mineral]
    properties: healing
    never: blood
    marks: slimy
    looks: welling with red drops
    lore: It bleeds so that you need not, or so the label says.
  - name: biting
    role: habit
    kinds: [plant, insect, fish, mystic]
    properties: acid
    hazard: it bites
    looks: edged with tiny teeth
    lore: It goes for the soft place between the fingers.
  - name: stinking
    role: habit
    kinds: [plant, mushroom, lichen, insect, vermin, gas]
    properties: fear
    hazard: the stench clings for days
    looks: damp with something rank
    lore: Carry it on a long pole, downwind, last in the file.
  - name: drowsy
    role: habit
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, gas]
    properties: sleep
    hazard: it makes gatherers drowsy
    looks: sagging to one side
    lore: Gather it standing up, and have someone call you.
  - name: shy
    role: habit
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mystic]
    properties: illusion
    looks: shrinking from the hand
    lore: Look straight at it and there is only background.
  - name: watchful
    role: habit
    kinds: [mushroom, insect, fish, vermin, mystic]
    properties: sight
    looks: turning to follow you
    lore: Nobody has yet come up on it from behind.
  - name: hungry
    role: habit
    kinds: [plant, mushroom, lichen, insect, mystic, gas]
    properties: decay
    looks: gaping slightly
    lore: Do not pack it with the lunch, or with the other specimens.
  - name: lucky
    role: habit
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral]
    properties: luck
    rarity: uncommon
    looks: quite without a blemish
    lore: Whoever finds it has generally just tripped over it.
  - name: fickle
    role: habit
    kinds: [plant, mushroom, insect, mineral, mystic, gas]
    properties: change
    looks: different from each side
    lore: No two herbals describe it alike, and all of them are right.
  - name: leaping
    role: habit
    kinds: [mushroom, insect, fish, vermin, mystic]
    properties: speed
    looks: tensed like a spring
    lore: Open the box in a small room.
  - name: floating
    role: habit
    kinds: [plant, mushroom, mineral, mystic]
    properties: air
    rarity: uncommon
    looks: hovering an inch in the air
    lore: Tie it to something, and not to something light.
  - name: crackling
    role: habit
    kinds: [lichen, insect, mineral, mystic, gas]
    properties: storm
    hazard: it gives a shock
    looks: spitting tiny sparks
    lore: It lifts the hair of everyone in the room.
  - name: clinging
    role: habit
    kinds: [plant, lichen, insect, vermin, mystic, gas]
    properties: binding
    looks: reluctant to be put down
    lore: It must be peeled off the gatherer at the end of the day.
  - name: drunken
    role: habit
    kinds: [plant, mushroom, insect, fish]
    properties: charm
    looks: listing badly
    lore: It ferments as it goes, and is never short of friends.
  - name: silent
    role: habit
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mystic, gas]
    properties: sound
    looks: wrapped in a small hush
    lore: You know you are close when you stop hearing your own feet.
  - name: everlasting
    role: habit
    kinds: [plant, tree, lichen, mystic]
    properties: ward
    rarity: rare
    looks: fresh as if new this morning
    lore: Some from my grandmother's day is still as good as ever.
  - name: ancient
    role: habit
    kinds: [tree, lichen, fish, monster, mineral]
    properties: memory
    rarity: rare
    looks: worn with great age
    lore: It was here before the language, and has not troubled to learn it.
  - name: lesser
    role: habit
    kinds: &living [plant, tree, mushroom, lichen, insect, fish, vermin]
    lore: The greater sort has not been seen for years, and is not missed.
  - name: greater
    role: habit
    kinds: *living
    rarity: uncommon
    lore: It is no bigger than the lesser sort, but twice as strong.
  - name: trembling
    role: habit
    kinds: [plant, tree, mushroom, lichen, vermin]
    properties: fear
    looks: quaking at every footfall
    lore: It knows something, and has known it for some time.
  - name: climbing
    role: habit
    kinds: [plant, lichen]
    properties: strength
    looks: reaching upwards
    lore: Set it at the foot of the stairs, and look for it at the top.
  - name: sighing
    role: habit
    kinds: [plant, tree, mushroom, gas]
    properties: air
    never: sigh
    looks: heaving gently
    lore: It lets out one long breath when taken, and you feel a brute.
  - name: rolling
    role: habit
    kinds: [lichen, mineral]
    properties: speed
    looks: rounded by travel
    lore: It is found at the bottom of slopes, resting.
