# Places. Each is tied to the traits of a biome, so that a new biome finds its own names.
words:
  # Cold
  - name: rime-
    role: place
    properties: cold
    traits: cold
    colours: sky
    marks: frosted
    hazard: it numbs the hand
    looks: furred with hoar frost
    lore: Frost creeps over any pouch that holds it.
  - name: ice-
    role: place
    properties: cold
    traits: cold
    colours: sky
    marks: frosted
    looks: sheathed in clear ice
    lore: Thawed, it spoils within the hour, so pack it in snow.
  - name: snow-
    role: place
    kinds: &land-and-air [plant, tree, mushroom, lichen, insect, vermin, monster, mineral, mystic, gas]
    properties: cold
    traits: cold
    colours: white
    marks: frosted
    looks: capped with snow that does not melt
    lore: Look for a dimple in the drift, and dig there.
  - name: frost-
    role: place
    properties: cold
    traits: cold
    colours: silver
    marks: frosted
    looks: edged with white needles
    lore: It shows itself after the first hard night of the year.
  - name: glass-
    role: place
    kinds: &living [plant, tree, mushroom, lichen, insect, fish, vermin]
    properties: cold
    traits: cold
    colours: sky
    marks: shiny
    looks: clear enough to see into
    lore: In a hard frost it chimes, and in a harder one it shatters.
  - name: glacier
    role: place
    properties: cold
    traits: [cold, high]
    rarity: uncommon
    marks: frosted
    looks: blue in the shadows
    lore: The ice gives up a little each year, some centuries late.
  - name: sleet-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic, gas]
    properties: cold
    traits: cold
    shuns: dry
    colours: grey
    looks: glazed on one side
    lore: It is only ever found in weather that nobody would go out in.
  - name: thaw-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mystic]
    properties: water
    traits: cold
    seasons: spring
    looks: dripping steadily
    lore: It appears in the week the ice goes out, and is gone with the mud.
  # Rock
  - name: rock-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster]
    properties: stone
    traits: rocky
    colours: grey
    looks: gritty to the touch
    lore: It {lives} in cracks too narrow for a knife.
  - name: stone-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster]
    properties: stone
    traits: rocky
    colours: grey
    looks: easily mistaken for a pebble
    lore: Dropped, it lands harder than it should.
  - name: crag-
    role: place
    kinds: &land [plant, tree, mushroom, lichen, insect, vermin, monster, mineral, mystic]
    properties: stone
    traits: [rocky, high]
    hazard: the climb is the danger
    looks: weathered on one side
    lore: It {lives} a yard beyond the last good handhold.
  - name: scree
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: speed
    traits: [rocky, high]
    looks: scuffed all over
    lore: It travels downhill with the slope, a few feet every year.
  - name: cliff-
    role: place
    kinds: *land
    properties: air
    traits: rocky
    shuns: dark
    hazard: it is a long way down
    looks: scoured by the wind
    lore: Gatherers go down for it on a rope, and are paid on return.
  - name: quarry
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: stone
    traits: [rocky, built]
    looks: floured with stone dust
    lore: It turns up wherever a pick has opened fresh rock.
  - name: slate-
    role: place
    kinds: *living
    properties: stone
    traits: rocky
    colours: grey
    looks: flat as if pressed
    lore: Split the right slab and there it lies, with no way in.
  - name: cairn
    role: place
    kinds: *land
    properties: memory
    traits: rocky
    shuns: dark
    looks: squashed on top
    lore: It {lives} under heaped stones. Put them back afterwards.
  # Dark
  - name: cave-
    role: place
    properties: darkness
    traits: [dark, rocky]
    colours: ivory
    looks: blanched for want of sun
    lore: Daylight spoils it, so gather by touch and wrap it well.
  - name: black-
    role: place
    properties: darkness
    traits: dark
    never: colour
    colours: black
    looks: hard to see even by lamplight
    lore: Lanterns burn lower near it.
  - name: blind
    role: place
    kinds: [insect, fish, vermin]
    properties: darkness
    traits: dark
    colours: pink
    marks: blind
    looks: smooth where the eyes should be
    lore: It has never seen anything, and always knows where you are.
  - name: gloom-
    role: place
    properties: darkness
    traits: dark
    colours: indigo
    looks: dimmer than its surroundings
    lore: It {lives} just past the edge of the torchlight, however far you walk.
  - name: pit-
    role: place
    kinds: &earthly [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral, mystic]
    properties: fear
    traits: dark
    hazard: the air down there is bad
    looks: clammy to the touch
    lore: It {lives} at the bottom, and the rope is always a little short.
  - name: cellar
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral, mystic, gas]
    properties: decay
    traits: [dark, built]
    looks: hung with cobweb
    lore: It {lives} behind the barrels that nobody remembers buying.
  - name: deep-
    role: place
    kinds: *earthly
    properties: stone
    traits: [dark, rocky]
    rarity: uncommon
    looks: squat as if from a great weight
    lore: Brought up too quickly, it creaks.
  - name: grotto
    role: place
    kinds: *earthly
    properties: water
    traits: [dark, wet]
    looks: beaded with lime
    lore: It {lives} under a drip that has not missed in a thousand years.
  # Heat
  - name: fire-
    role: place
    properties: heat
    traits: hot
    colours: red
    marks: burning
    hazard: it scorches the hand
    looks: warm to the touch
    lore: Carry it in a crock. It has been through three of my satchels.
  - name: brimstone
    role: place
    kinds: *land-and-air
    properties: heat
    traits: fiery
    colours: yellow
    marks: smoking
    hazard: the fumes burn
    looks: crusted with yellow
    lore: It {lives} in rings round old vents, where boot soles soften.
  - name: sulphur
    role: place
    kinds: *land-and-air
    properties: acid
    traits: fiery
    colours: yellow
    marks: smoking
    hazard: the fumes choke
    looks: dusted with yellow powder
    lore: Every silver coin in the same pack turns black.
  - name: cinder-
    role: place
    kinds: *land-and-air
    properties: heat
    traits: fiery
    colours: black
    marks: smoking
    looks: charred at the edges
    lore: It is the first thing to be found after a burning, and may be the cause.
  - name: ash-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral, mystic]
    properties: decay
    traits: fiery
    colours: grey
    looks: powdered with fine ash
    lore: Blow on the ash, and it is whatever does not blow away.
  - name: lava
    role: place
    kinds: *land
    properties: heat
    traits: fiery
    rarity: uncommon
    colours: orange
    marks: burning
    hazard: the crust may give way
    looks: cracked to show a glow
    lore: It {lives} on flows that are cool enough to cross at a run.
  - name: sun-
    role: place
    kinds: *land-and-air
    properties: light
    traits: sunny
    colours: gold
    marks: glowing
    looks: bright even in shade
    lore: It soaks up the noon and lets it out again until about midnight.
  - name: scald-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, gas]
    properties: heat
    traits: hot
    marks: smoking
    hazard: it scalds
    looks: steaming gently
    lore: It {lives} in the spray of hot springs, and feels the cold in a kettle.
  # Water
  - name: bog-
    role: place
    properties: decay
    traits: [wet, wooded]
    colours: brown
    hazard: the ground gives way
    looks: stained with peat
    lore: It {lives} on the part that looks like firm ground.
  - name: marsh-
    role: place
    properties: water
    traits: wet
    shuns: rocky
    looks: wet however long it is dried
    lore: Follow the heron, and expect to lose a boot.
  - name: fen-
    role: place
    properties: sleep
    traits: [wet, haunted]
    looks: wreathed in a little mist
    lore: Those who gather it come home late and cannot say why.
  - name: mire-
    role: place
    kinds: *earthly
    properties: binding
    traits: wet
    shuns: [rocky, sunny]
    hazard: the mud holds on
    looks: caked in black mud
    lore: It comes out of the mud with a noise like a kiss.
  - name: river-
    role: place
    kinds: *earthly
    properties: water
    traits: [wet, grassy]
    shuns: cold
    looks: worn smooth by the current
    lore: Set down anywhere, it ends up pointing downstream.
  - name: brook-
    role: place
    kinds: *earthly
    properties: sound
    traits: wet
    shuns: [salt, dark]
    looks: cool as a wet pebble
    lore: It {lives} where the water is noisiest.
  - name: pond-
    role: place
    kinds: *living
    properties: water
    traits: wet
    shuns: [salt, rocky]
    looks: flecked with duckweed
    lore: It likes still water, and the stiller the greener the better.
  - name: rain-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic, gas]
    properties: water
    traits: wet
    shuns: dark
    looks: spotted with fresh drops
    lore: It is nowhere to be seen until the first drops fall.
  - name: well-
    role: place
    kinds: [mushroom, lichen, fish, vermin, mineral, mystic]
    properties: luck
    traits: wet
    shuns: salt
    looks: green with damp
    lore: It {lives} among the wished-on pennies, and has picked something up.
  - name: weir
    role: place
    kinds: [plant, lichen, insect, fish]
    properties: binding
    traits: [wet, grassy, sunny]
    looks: combed flat by water
    lore: Millers clear it from the sluices and sell it at the back door.
  - name: mud-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: change
    traits: wet
    shuns: rocky
    colours: brown
    looks: daubed with silt
    lore: Wash it, and you will find there is less than you thought.
  # Salt
  - name: sea-
    role: place
    kinds: *earthly
    properties: water
    traits: salt
    colours: teal
    looks: rimmed with dried salt
    lore: However far inland, it grows damp at high water.
  - name: brine-
    role: place
    properties: ward
    traits: salt
    looks: glittering with salt
    lore: It comes ready pickled, and keeps for ever.
  - name: tide-
    role: place
    properties: change
    traits: salt
    hazard: the tide comes in behind you
    looks: ribbed like wet sand
    lore: There are twenty minutes a day in which to reach it.
  - name: reef-
    role: place
    kinds: [fish, monster, mineral]
    properties: ward
    traits: salt
    colours: pink
    looks: knobbed with coral
    lore: It is best reached from a boat that belongs to somebody else.
  - name: wreck-
    role: place
    properties: luck
    traits: salt
    rarity: uncommon
    looks: spotted with tar
    lore: It {lives} among broken hulls, and is there suspiciously early.
  # Dry
  - name: sand-
    role: place
    kinds: *land
    properties: stone
    traits: [dry, sunny]
    colours: tan
    looks: shedding a trickle of grit
    lore: Shake it out as often as you like. There is always more sand.
  - name: dune-
    role: place
    kinds: *land
    properties: speed
    traits: [dry, sunny]
    colours: tan
    looks: rippled by the wind
    lore: It is never on the same side of the hill two days running.
  - name: drought
    role: place
    kinds: &land-life [plant, tree, mushroom, lichen, insect, vermin]
    properties: vigour
    traits: dry
    looks: dry as a biscuit
    lore: It can lie seven years for dead and revive in a spilled drink.
  - name: mirage
    role: place
    kinds: *land-and-air
    properties: illusion
    traits: [dry, hot]
    rarity: uncommon
    looks: wavering at the edges
    lore: The first three that you see will not be there.
  - name: oasis
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: water
    traits: [dry, sunny]
    rarity: uncommon
    looks: cool in the worst heat
    lore: Where it is found there is water within a spade's depth.
  # Wooded
  - name: grove
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, monster, mystic]
    properties: growth
    traits: wooded
    looks: dappled with leaf shadow
    lore: It {lives} where the trees stand in a ring that nobody planted.
  - name: stump-
    role: place
    kinds: [mushroom, lichen, insect, vermin]
    properties: decay
    traits: wooded
    looks: crumbed with rotten wood
    lore: It moves in the year after the woodcutters leave.
  - name: thicket
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, monster]
    properties: binding
    traits: wooded
    looks: stuck with broken twigs
    lore: It is six feet from the path and an hour's work away.
  - name: glade-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: light
    traits: wooded
    looks: lit as if through leaves
    lore: It {lives} where a great tree fell and let the day in.
  - name: canopy
    role: place
    kinds: [plant, lichen, insect, vermin]
    properties: air
    traits: [wooded, hot]
    hazard: it is a long way down
    looks: bleached on top
    lore: It never touches the ground, so someone has to go up.
  - name: bark-
    role: place
    kinds: [mushroom, lichen, insect, vermin]
    properties: ward
    traits: wooded
    colours: brown
    marks: woody
    looks: furrowed like an old trunk
    lore: You may lean on it for some time before you notice.
  - name: fever-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, gas]
    properties: poison
    traits: [hot, wet]
    hazard: it brings on a fever
    looks: sweating slightly
    lore: It {lives} where the air is thick enough to chew, and carries the taint.
  # Grassy
  - name: meadow-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: vigour
    traits: [grassy, sunny]
    looks: dusted with pollen
    lore: Mowers lift the scythe over it, for luck and for the price.
  - name: hedge-
    role: place
    kinds: *land-life
    properties: ward
    traits: grassy
    shuns: cold
    looks: tangled with wisps of wool
    lore: It keeps to boundaries, and has been cited in court.
  - name: field-
    role: place
    kinds: *land-life
    properties: growth
    traits: grassy
    shuns: cold
    looks: flecked with chaff
    lore: It follows the plough at a distance of about a year.
  - name: moor-
    role: place
    kinds: *land
    properties: fear
    traits: grassy
    shuns: hot
    looks: flattened by the wind
    lore: It {lives} where the path gives out and the curlew starts.
  - name: hay-
    role: place
    kinds: [mushroom, insect, vermin]
    properties: sleep
    traits: [grassy, sunny]
    colours: gold
    looks: stuck with bits of straw
    lore: Whoever naps in the rick beside it misses supper, and breakfast.
  - name: wayside
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: speed
    traits: grassy
    looks: grey with road dust
    lore: Carters tuck it in a boot, and say the miles come shorter.
  # High
  - name: cloud-
    role: place
    kinds: *land-and-air
    properties: air
    traits: high
    colours: white
    looks: almost without weight
    lore: Put a stone in the basket, or the basket will leave.
  - name: sky-
    role: place
    kinds: *land-and-air
    properties: air
    traits: high
    colours: sky
    looks: paler on the upper side
    lore: It {lives} so high that gatherers rest between one step and the next.
  - name: summit
    role: place
    kinds: *land
    properties: vigour
    traits: high
    rarity: uncommon
    looks: stunted by the wind
    lore: There is just room at the top for it and one of your feet.
  - name: storm-
    role: place
    properties: storm
    traits: high
    colours: indigo
    hazard: it gives a shock
    looks: prickling with sparks
    lore: It {lives} where lightning has struck, and is waiting for it to return.
  - name: gale-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic, gas]
    properties: air
    shuns: [dark, wooded]
    looks: swept all to one side
    lore: Indoors, it goes on leaning.
  # Haunted
  - name: tomb-
    role: place
    kinds: *land
    properties: spirit
    traits: [haunted, built]
    colours: grey
    looks: grey with old dust
    lore: It {lives} on the inner side of the lid.
  - name: grave-
    role: place
    kinds: *land-and-air
    properties: spirit
    traits: haunted
    looks: clotted with cold earth
    lore: It does best over those who had something left to say.
  - name: barrow
    role: place
    kinds: *land
    properties: memory
    traits: haunted
    rarity: uncommon
    hazard: its owner may object
    looks: tarnished like old bronze
    lore: Leave a coin in its place. The owner counts.
  - name: gallows
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: fear
    traits: haunted
    shuns: dark
    looks: twisted like a rope
    lore: It {lives} under the drop, and has had plenty to feed on.
  - name: coffin
    role: place
    kinds: [mushroom, lichen, insect, vermin]
    properties: decay
    traits: [haunted, dark]
    looks: specked with rotten velvet
    lore: It arrives with the deceased, though nobody sees it go in.
  - name: crypt-
    role: place
    kinds: *land-and-air
    properties: spirit
    traits: [haunted, dark]
    looks: cold as a flagstone
    lore: It {lives} on the stair that goes one flight lower than the plans.
  - name: charnel
    role: place
    kinds: *land-and-air
    properties: decay
    traits: haunted
    colours: ivory
    looks: chalky with bone dust
    lore: It {lives} among stacked bones, and favours the clergy.
  - name: ghost-
    role: place
    properties: spirit
    traits: haunted
    rarity: uncommon
    colours: white
    marks: glowing
    looks: faintly transparent
    lore: It casts no shadow, and cats watch it closely.
  # Built
  - name: wall-
    role: place
    kinds: [plant, mushroom, lichen, insect, vermin]
    properties: binding
    traits: built
    looks: crumbed with old mortar
    lore: In many a ruin it is all that holds the stones together.
  - name: chapel
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral, mystic]
    properties: ward
    traits: built
    looks: spotted with candle wax
    lore: It {lives} on the side that faces the altar.
  - name: tower
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: sight
    traits: built
    shuns: dark
    hazard: the stair is rotten
    looks: streaked by roosting birds
    lore: It {lives} above the last sound stair.
  - name: hearth-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral, mystic]
    properties: heat
    traits: built
    looks: smudged with soot
    lore: It marks where a fire was kept, long after the house has gone.
  - name: vault
    role: place
    kinds: [mushroom, lichen, insect, vermin, mineral, mystic]
    properties: metal
    traits: [built, dark]
    looks: stained with verdigris
    lore: It {lives} near hoarded coin, and thieves have learned to ask after it.
  - name: midden
    role: place
    kinds: [plant, mushroom, insect, vermin]
    properties: growth
    traits: built
    looks: indecently well grown
    lore: It thrives on whatever the household threw out.
  # Among the stars
  - name: comet
    role: place
    kinds: gas
    properties: speed
    rarity: uncommon
    colours: sky
    looks: drawn out into a tail
    lore: It is netted in a comet's wake, by captains with no dependants.
  - name: eclipse
    role: place
    kinds: [mystic, gas]
    properties: darkness
    rarity: uncommon
    colours: black
    looks: dark with a bright rim
    lore: It can be drawn only while one world stands in another's light.
  - name: zenith
    role: place
    kinds: gas
    properties: sight
    looks: clearest at the very top
    lore: It lies straight overhead, wherever the ship may be.
  - name: doldrum
    role: place
    kinds: gas
    properties: sleep
    looks: perfectly motionless
    lore: Whole fleets lie in it with slack sails, meaning to leave tomorrow.
  - name: void-
    role: place
    kinds: gas
    properties: cold
    colours: indigo
    hazard: it draws the breath out
    looks: darker than an empty flask
    lore: It is found between the stars, a thimbleful to the league.
  - name: meridian
    role: place
    kinds: gas
    properties: binding
    looks: divided by one fine line
    lore: It lies exactly along the line on the chart, which worries navigators.
  - name: bilge-
    role: place
    kinds: gas
    properties: decay
    colours: olive
    looks: scummed on top
    lore: It collects under the lowest deck, and the newest hand collects it.
  - name: lodestar
    role: place
    kinds: gas
    properties: luck
    rarity: uncommon
    looks: crowding to one side
    lore: It leans towards home port, though not always yours.
