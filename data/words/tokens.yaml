# Things that stand for a property.
words:
  - name: blood-
    role: token
    kinds: &wild [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic]
    properties: healing
    never: colour
    colours: crimson
    looks: beaded with dark drops
    lore: It stains a bandage before the wound does, and the wound takes the hint.
  - name: dream-
    role: token
    kinds: &wild-and-air [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic, gas]
    properties: sleep
    colours: violet
    looks: soft at the edges
    lore: Sleep beside it and you get somebody else's dreams, already started.
  - name: iron-
    role: token
    kinds: *wild-and-air
    properties: metal
    colours: grey
    looks: heavier than it looks
    lore: It draws a compass needle, and rusts if left out.
  - name: rust-
    role: token
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, gas]
    properties: decay
    never: colour
    colours: rust
    looks: flaking like an old hinge
    lore: Keep it away from your buckles, your knife and your friend in the mail shirt.
  - name: honey-
    role: token
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: charm
    never: colour
    colours: amber
    looks: sticky to the touch
    lore: People who have handled it find that strangers tell them things.
  - name: moon-
    role: token
    kinds: *wild-and-air
    properties: change
    rarity: uncommon
    never: [light, colour]
    colours: silver
    marks: glowing
    looks: pale on one side only
    lore: It swells and shrinks with the month, so buy at the new and sell at the full.
  - name: star-
    role: token
    kinds: *wild-and-air
    properties: light
    rarity: uncommon
    never: [earthstar, fish, light]
    marks: glowing
    looks: pricked with points of light
    lore: The specks on it match the night sky, though not this year's.
  - name: thunder-
    role: token
    kinds: *wild-and-air
    properties: storm
    colours: indigo
    hazard: it gives a shock
    looks: humming faintly
    lore: Drop it and count. The bang comes a few seconds later.
  - name: penny-
    role: token
    kinds: [plant, mushroom, lichen, insect, fish]
    properties: luck
    colours: copper
    marks: spotted
    looks: marked with small round spots
    lore: Whoever finds it generally finds a coin the same day.
  - name: lantern
    role: token
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mystic, gas]
    properties: light
    colours: amber
    marks: glowing
    looks: lit from within
    lore: Three in a jar are enough to read bad news by.
  - name: candle-
    role: token
    kinds: [plant, tree, mushroom, insect, fish]
    properties: light
    never: light
    colours: ivory
    marks: glowing
    looks: tipped with a small glow
    lore: It brightens at dusk and gutters when a door is opened.
  - name: night-
    role: token
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mystic, gas]
    properties: darkness
    never: [light, colour]
    colours: indigo
    looks: darker than its own shadow
    lore: By day you may search the very spot and find nothing.
  - name: dawn-
    role: token
    kinds: *wild-and-air
    properties: vigour
    shuns: dark
    colours: pink
    looks: flushed along one edge
    lore: It must be taken before the sun is clear of the horizon.
  - name: dusk-
    role: token
    kinds: *wild-and-air
    properties: sleep
    shuns: dark
    colours: violet
    looks: fading away at the edges
    lore: It shows for the few minutes when a dog cannot be told from a wolf.
  - name: mirror
    role: token
    kinds: *wild-and-air
    properties: illusion
    colours: silver
    marks: shiny
    looks: bright enough to show a face
    lore: Your reflection in it is a little slow, and looks better rested.
  - name: needle-
    role: token
    kinds: [plant, tree, insect, fish, mineral]
    properties: metal
    never: [carp, cod, tench, belly, hardhead, grub, bee]
    marks: thorny
    looks: drawn to a fine point
    lore: Tailors use it when steel is dear, and lose less thread.
  - name: shield-
    role: token
    kinds: [plant, mushroom, lichen, insect, fish]
    properties: ward
    looks: bossed in the centre
    lore: After a hailstorm it is the one thing left unmarked.
  - name: milk-
    role: token
    kinds: [plant, tree, mushroom, lichen, fish, mineral]
    properties: growth
    never: [milkcap, cap, colour]
    colours: white
    looks: weeping a white drop
    lore: Runts that are given it end by bullying the litter.
  - name: vinegar
    role: token
    kinds: &living [plant, tree, mushroom, lichen, insect, fish, vermin]
    properties: acid
    looks: sour on the air
    lore: It leaves a clean ring wherever it is set down.
  - name: pepper-
    role: token
    kinds: [plant, tree, mushroom, lichen, insect]
    properties: heat
    marks: spotted
    hazard: it brings on sneezing
    looks: freckled all over
    lore: One sniff clears the head, and a second clears the room.
  - name: pitch-
    role: token
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: binding
    never: colour
    colours: black
    hazard: it sticks fast to skin
    looks: tacky as warm tar
    lore: Pick it up with the hand that you need least.
  - name: tinder-
    role: token
    kinds: &land-life [plant, tree, mushroom, lichen, insect, vermin]
    properties: heat
    shuns: wet
    hazard: it catches at a spark
    looks: dry enough to rustle
    lore: A hard look has been known to set it off.
  - name: feather-
    role: token
    kinds: [plant, mushroom, lichen, insect, fish]
    properties: air
    looks: fringed with fine barbs
    lore: Let go of it and there is time to change your mind.
  - name: drum-
    role: token
    kinds: [mushroom, insect, fish, vermin]
    properties: sound
    looks: stretched tight as a skin
    lore: It throbs before marching feet can be heard.
  - name: fiddle-
    role: token
    kinds: [plant, tree, insect, fish]
    properties: sound
    looks: scrolled at one end
    lore: In a breeze it plays the first three notes of something.
  - name: riddle
    role: token
    kinds: *wild-and-air
    properties: memory
    rarity: uncommon
    looks: marked with something like writing
    lore: Look at it long enough and you recall what you came in for.
  - name: ink-
    role: token
    kinds: [plant, tree, lichen, insect, fish, mineral]
    properties: memory
    never: [inkcap, cap, colour]
    colours: indigo
    looks: blotted like a copybook
    lore: Words written with it come back to mind a year later, to the day.
  - name: mask-
    role: token
    kinds: [mushroom, insect, fish, vermin]
    properties: illusion
    looks: marked with a false face
    lore: What you take for the front is the back.
  - name: dice-
    role: token
    kinds: [mushroom, insect, fish, mineral]
    properties: luck
    marks: spotted
    looks: dotted with pips
    lore: No two people count the same number of spots on it.
  - name: wish-
    role: token
    kinds: [plant, tree, mushroom, mineral, mystic]
    properties: luck
    rarity: uncommon
    looks: forked like a breastbone
    lore: It is always found by someone who was looking for something else.
  - name: dread-
    role: token
    kinds: *wild-and-air
    properties: fear
    colours: black
    looks: oddly menacing
    lore: Nothing has ever happened to those who gather it. They still run.
  - name: soul-
    role: token
    kinds: [mushroom, insect, mineral, mystic, gas]
    properties: spirit
    rarity: rare
    marks: glowing
    looks: misting as if breathed on
    lore: It weighs a little more after a death in the house.
  - name: heart-
    role: token
    kinds: [plant, tree, mushroom, mineral]
    properties: charm
    colours: rose
    looks: pulsing very slightly
    lore: It beats faster when a certain person comes in, which can be awkward.
  - name: anvil
    role: token
    kinds: [mushroom, insect, fish, mineral]
    properties: strength
    colours: grey
    looks: flat on top
    lore: Smiths test a new hammer on it.
  - name: arrow-
    role: token
    kinds: [plant, tree, insect, fish]
    properties: speed
    looks: tapered to a point
    lore: Thrown, it arrives somewhat before you let go.
  - name: spindle
    role: token
    kinds: [plant, tree, mushroom, insect, fish]
    properties: binding
    looks: wound with fine thread
    lore: Find the loose end and it unwinds for a furlong.
  - name: quick-
    role: token
    kinds: [plant, tree, lichen, mineral, mystic]
    properties: speed
    looks: never quite still
    lore: Put a lid on the basket, and a stone on the lid.
  - name: wax-
    role: token
    kinds: [plant, tree, lichen, insect]
    properties: ward
    never: [waxcap, cap]
    looks: sealed in a dull bloom
    lore: Neither rain nor rot can find a way in.
  - name: gall-
    role: token
    kinds: [plant, tree, mushroom, insect, mineral]
    properties: antidote
    looks: swollen with small knobs
    lore: It is so bitter that other poisons leave.
  - name: plague
    role: token
    kinds: [plant, tree, mushroom, lichen, insect, vermin, gas]
    properties: decay
    rarity: uncommon
    marks: spotted
    hazard: it carries sickness
    looks: blotched with dark rings
    lore: It was plentiful the year the bells never stopped.
  - name: harvest
    role: token
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: growth
    shuns: dark
    seasons: autumn
    looks: plump to bursting
    lore: A good year for it is a good year for twins.
  - name: midsummer
    role: token
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: charm
    shuns: dark
    seasons: summer
    looks: warm as a wall at evening
    lore: It is gathered on the shortest night, by couples who bring back very little.
  - name: winter-
    role: token
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mystic]
    properties: cold
    shuns: [dark, hot]
    seasons: winter
    looks: cold enough to ache
    lore: It is at its best when everything else has given up.
  - name: cannon
    role: token
    kinds: gas
    properties: storm
    hazard: it bursts if jolted
    looks: rolling in smoke rings
    lore: It hangs about old battles, still going off from time to time.
  - name: anchor
    role: token
    kinds: gas
    properties: stone
    looks: sunk to the very bottom
    lore: One flask will hold a sloop against a fair wind.
  - name: spyglass
    role: token
    kinds: gas
    properties: sight
    looks: bulging like a lens
    lore: Ships on the far side of it look close enough to hail.
  - name: grog-
    role: token
    kinds: gas
    properties: vigour
    colours: amber
    looks: sloshing like a liquid
    lore: It is issued at noon, one sniff to a hand.
  - name: bone-
    role: token
    kinds: [plant, tree, mushroom, lichen]
    properties: healing
    colours: ivory
    marks: bony
    looks: knuckled at the joints
    lore: Broken and bound up, it knits overnight.
  - name: key-
    role: token
    kinds: [plant, tree, mushroom, insect]
    properties: metal
    looks: notched along one edge
    lore: Locksmiths stamp on it wherever they find it.
  - name: clock-
    role: token
    kinds: [plant, mushroom, insect]
    properties: speed
    looks: ticking very softly
    lore: It gains about ten minutes a day on everything around it.
