# Places. Each is tied to the traits of a biome, so that a new biome finds its own names.
words:
  # Cold
  - name: rime-
    role: place
    kinds: &earthly [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral, mystic]
    properties: cold
    traits: cold
    colours: sky
    marks: frosted
    hazard: it numbs the hand
    looks: [furred with hoar frost, feathered with frozen fog]
    lore:
      - Frost creeps over any pouch that holds it.
      - It {lives} on the windward side of things, where the fog freezes.
  - name: ice-
    role: place
    kinds: *earthly
    properties: cold
    traits: cold
    colours: sky
    marks: frosted
    looks: [frozen into a clear sheath, hung with frozen drips]
    lore:
      - Thawed, it spoils within the hour, so pack it in snow.
      - It is chipped out of the ice, and must be kept in some.
  - name: snow-
    role: place
    kinds: &land [plant, tree, mushroom, lichen, insect, vermin, monster, mineral, mystic]
    properties: cold
    traits: cold
    never: colour
    colours: white
    marks: frosted
    looks: [capped with flakes that do not melt, packed round with old slush]
    lore:
      - Look for a dimple in the drift, and dig there.
      - It {lives} under the drifts, in a small room of its own melting.
  - name: frost-
    role: place
    kinds: *earthly
    properties: cold
    traits: cold
    colours: silver
    marks: frosted
    looks: [edged with cold needles, patterned like a winter window]
    lore:
      - It shows itself after the first hard night of the year.
      - Breathe on it and your breath falls tinkling to the ground.
  - name: glass-
    role: place
    kinds: &living [plant, tree, mushroom, lichen, insect, fish, vermin]
    properties: cold
    traits: cold
    colours: sky
    marks: shiny
    looks: [clear enough to see into, glazed as if by a potter]
    lore:
      - In a hard frost it chimes, and in a harder one it shatters.
      - It is taken with a warm knife, or not in one piece.
  - name: glacier
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: cold
    traits: [cold, high]
    rarity: uncommon
    marks: frosted
    looks: [blue in the shadows, scored by moving ice]
    lore:
      - The ice gives up a little each year, some centuries late.
      - It {lives} down the crevasses, where the light is blue.
  - name: sleet-
    role: place
    kinds: &land-life [plant, tree, mushroom, lichen, insect, vermin]
    properties: cold
    traits: cold
    shuns: dry
    colours: grey
    looks: [glazed on one side, pocked by hail]
    lore:
      - It is only ever found in weather that nobody would go out in.
      - Wet cold suits it, and the gatherer must put up with the same.
  - name: thaw-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mystic]
    properties: water
    traits: cold
    seasons: spring
    looks: [dripping steadily, streaked with meltwater]
    lore:
      - It appears in the week the ice goes out, and is gone with the mud.
      - It follows the edge of the snow uphill, a few yards a day.
  # Rock
  - name: rock-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster]
    properties: stone
    traits: rocky
    never: stone
    colours: grey
    looks: [gritty to the touch, chipped at one corner]
    lore:
      - It {lives} in cracks too narrow for a knife.
      - Turn over enough boulders and it is under the heaviest.
  - name: stone-
    role: place
    kinds: *living
    properties: stone
    traits: rocky
    never: [lodestone, colour]
    colours: grey
    looks: [hard as gravel in places, rough as a whetstone]
    lore:
      - Dropped, it lands harder than it should.
      - It has lain among stones so long that it has picked up their ways.
  - name: crag-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, monster, mineral]
    properties: stone
    traits: [rocky, high]
    hazard: the climb is the danger
    looks: [weathered on one side, scraped by falling stones]
    lore:
      - It {lives} a yard beyond the last good handhold.
      - Only goats and the very hard up go where it {lives}.
  - name: scree
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: speed
    traits: [rocky, high]
    looks: [scuffed all over, nicked by sharp stones]
    lore:
      - It travels downhill with the slope, a few feet every year.
      - Approach it from the side. From below, you get the hill as well.
  - name: cliff-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: air
    traits: rocky
    shuns: dark
    hazard: it is a long way down
    looks: [scoured by the wind, streaked by nesting birds]
    lore:
      - Gatherers go down for it on a rope, and are paid on return.
      - It {lives} under the overhang, in plain sight from the bottom.
  - name: quarry
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: stone
    traits: [rocky, built]
    looks: [floured with stone dust, scarred by a chisel]
    lore:
      - It turns up wherever a pick has opened fresh rock.
      - Quarrymen put it by for the apothecary, and call it beer money.
  - name: slate-
    role: place
    kinds: *living
    properties: stone
    traits: rocky
    never: colour
    colours: grey
    looks: [flattened as if in a book, flaking at the edges]
    lore:
      - Split the right slab and there it lies, with no way in.
      - Roofers find it now and then, and take the afternoon off.
  - name: cairn
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: memory
    traits: rocky
    shuns: dark
    looks: [flattened on top, flecked with old lichen]
    lore:
      - It {lives} under heaped stones. Put them back afterwards.
      - Each traveller adds a stone, and it remembers every one.
  # Dark
  - name: cave-
    role: place
    kinds: *earthly
    properties: darkness
    traits: [dark, rocky]
    colours: ivory
    looks: [blanched for want of sun, damp from a dripping roof]
    lore:
      - Daylight spoils it, so gather by touch and wrap it well.
      - It {lives} beyond the last place where you can stand upright.
      - Miners find it by the draught, which always blows towards it.
  - name: black-
    role: place
    kinds: *earthly
    properties: darkness
    traits: dark
    never: [colour, berry]
    colours: black
    looks: [hard to see even by lamplight, dull as lampblack]
    lore:
      - Lanterns burn lower near it, which is how it is found.
      - It has never been in daylight, and should not be taken there.
      - Feel for it along the wall, at about the height of your knee.
  - name: blind
    role: place
    kinds: [insect, fish, vermin]
    properties: darkness
    traits: dark
    never: [bigeye, watchful, mantis, darter, fly, fish, toad, gecko, goby, adder, lizard, tench, spider, cicada, owl]
    colours: pink
    marks: blind
    looks: [smooth where the eyes should be, feeling its way]
    lore:
      - It has never seen anything, and always knows where you are.
      - Stand quite still, and it will take you for part of the wall.
  - name: gloom-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic]
    properties: darkness
    traits: dark
    never: colour
    colours: indigo
    looks: [dimmer than its surroundings, blurred at the edges]
    lore:
      - It {lives} just past the edge of the torchlight, however far you walk.
      - Put out the lamp and wait. After a while it is the only thing you see.
      - It thickens wherever a place has gone long unlit.
  - name: pit-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral]
    properties: fear
    traits: dark
    hazard: the air down there is bad
    looks: [clammy to the touch, streaked with old seepage]
    lore:
      - It {lives} at the bottom, and the rope is always a little short.
      - Drop a stone where it {lives}, and you will tire of listening.
      - It is hauled up in a bucket, by people who do not look down.
  - name: cellar
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: decay
    traits: [dark, built]
    looks: [hung with cobweb, soft with old damp]
    lore:
      - It {lives} behind the barrels that nobody remembers buying.
      - It {lives} under the bottom step, and the cat will not go down there.
  - name: deep-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral]
    properties: stone
    traits: [dark, rocky]
    rarity: uncommon
    never: colour
    looks: [squat as if from a great weight, dense as a plumb bob]
    lore:
      - Brought up too quickly, it creaks.
      - It {lives} three days down, counting by candles.
  - name: grotto
    role: place
    kinds: &wild [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic]
    properties: water
    traits: [dark, wet]
    looks: [beaded with lime, ringed with old water lines]
    lore:
      - It {lives} under a drip that has not missed in a thousand years.
      - Look for it round the lip of a pool that has never had a ripple.
  # Heat
  - name: fire-
    role: place
    properties: heat
    traits: hot
    never: phlogiston
    colours: red
    marks: burning
    hazard: it scorches the hand
    looks: [warm to the touch, shimmering with heat]
    lore:
      - Carry it in a crock. It goes through a satchel in an hour.
      - Rain hisses on it, and snow never settles within a yard.
  - name: brimstone
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: heat
    traits: fiery
    never: stone
    colours: yellow
    marks: smoking
    hazard: the fumes burn
    looks: [crusted with bitter grains, sooty underneath]
    lore:
      - It {lives} in rings round old vents, where boot soles soften.
      - Gather it upwind, with a wet cloth over your face.
  - name: sulphur
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral, gas]
    properties: acid
    traits: fiery
    never: colour
    colours: yellow
    marks: smoking
    hazard: the fumes choke
    looks: [dusted with sharp crystals, floury with bitter dust]
    lore:
      - Every silver coin in the same pack turns black.
      - It {lives} where the ground breathes out, and birds fly round.
  - name: cinder-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, monster, mineral, mystic]
    properties: heat
    traits: fiery
    colours: black
    marks: smoking
    looks: [scorched at the edges, crumbling like a burnt log]
    lore:
      - It is the first thing to be found after a burning, and may be the cause.
      - Rake through the clinker while it is still too hot to hold.
  - name: ash-
    role: place
    kinds: &ashore [plant, tree, mushroom, lichen, insect, vermin, mineral, mystic]
    properties: decay
    traits: fiery
    colours: grey
    looks: [powdered like a cold grate, smudging whatever it touches]
    lore:
      - Blow on the ash, and it is whatever does not blow away.
      - It {lives} a hand deep in the ashfall, where it is always warm.
  - name: lava
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: heat
    traits: fiery
    rarity: uncommon
    colours: orange
    marks: burning
    hazard: the crust may give way
    looks: [cracked to show a glow, ropy on the surface]
    lore:
      - It {lives} on flows that are cool enough to cross at a run.
      - Take it with tongs, and do not stand long in one place.
  - name: sun-
    role: place
    kinds: &ashore-and-aloft [plant, tree, mushroom, lichen, insect, vermin, mineral, mystic, gas]
    properties: light
    traits: sunny
    never: [light, flower]
    colours: gold
    marks: glowing
    looks: [bright even in shade, faded on the upper side]
    lore:
      - It soaks up the noon and lets it out again until about midnight.
      - It is found at noon, on whichever side has no shade.
  - name: scald-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin]
    properties: heat
    traits: hot
    marks: smoking
    hazard: it scalds
    looks: [steaming gently, flushed as if boiled]
    lore:
      - It {lives} in the spray of hot springs, and feels the cold in a kettle.
      - It comes ready cooked, and so may the gatherer.
  # Water
  - name: bog-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral]
    properties: decay
    traits: [wet, wooded]
    colours: brown
    hazard: the ground gives way
    looks: [stained with peat, sodden with peat water]
    lore:
      - It {lives} on the part that looks like firm ground.
      - It comes up with the peat, along with the odd ancestor.
  - name: marsh-
    role: place
    kinds: *earthly
    properties: water
    traits: wet
    shuns: rocky
    looks: [wet however long it is dried, tangled in wet rushes]
    lore:
      - Follow the heron, and expect to lose a boot.
      - It {lives} where the land has not decided whether to be water.
  - name: fen-
    role: place
    kinds: *earthly
    properties: sleep
    traits: [wet, haunted]
    looks: [wreathed in a little mist, slick with dew]
    lore:
      - Those who gather it come home late and cannot say why.
      - Lights are seen where it {lives}. Do not take them for the way home.
  - name: mire-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: binding
    traits: wet
    shuns: [rocky, sunny]
    hazard: the mud holds on
    looks: [caked in black mud, trailing strings of ooze]
    lore:
      - It comes out of the mud with a noise like a kiss.
      - Lay a plank to it, and a second plank for when the first has gone.
  - name: river-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral]
    properties: water
    traits: [wet, grassy]
    shuns: cold
    looks: [worn smooth by the current, tangled with waterweed]
    lore:
      - Set down anywhere, it ends up pointing downstream.
      - It {lives} on the inside of bends, and moves when the river does.
  - name: brook-
    role: place
    kinds: *wild
    properties: sound
    traits: wet
    shuns: [salt, dark]
    looks: [cool as a wet pebble, rinsed very clean]
    lore:
      - It {lives} where the water is noisiest.
      - Held to the ear, it is still chattering over stones.
  - name: pond-
    role: place
    kinds: *living
    properties: water
    traits: wet
    shuns: [salt, rocky]
    looks: [flecked with duckweed, ringed with a line of scum]
    lore:
      - It likes still water, and the stiller the greener the better.
      - Children bring it home in jars, not knowing what it fetches.
  - name: rain-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: water
    traits: wet
    shuns: dark
    looks: [spotted with fresh drops, dripping at the tip]
    lore:
      - It is nowhere to be seen until the first drops fall.
      - It darkens an hour before a shower, and is never caught out.
  - name: well-
    role: place
    kinds: [mushroom, lichen, fish, vermin, mineral, mystic]
    properties: luck
    traits: wet
    shuns: salt
    looks: [slick with damp, cold as a bucket chain]
    lore:
      - It {lives} among the wished-on pennies, and has picked something up.
      - It comes up in the bucket about once a year, and is thought a good sign.
  - name: weir
    role: place
    kinds: [plant, lichen, insect, fish]
    properties: binding
    traits: [wet, grassy, sunny]
    looks: [combed flat by water, flecked with foam]
    lore:
      - Millers clear it from the sluices and sell it at the back door.
      - It {lives} just behind the falling water, where it is oddly dry.
  - name: mud-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: change
    traits: wet
    shuns: rocky
    colours: brown
    looks: [daubed with silt, crackled like a dry ditch]
    lore:
      - Wash it, and you will find there is less than you thought.
      - It is found with the toes, at low water.
  # Salt
  - name: sea-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral]
    properties: water
    traits: salt
    colours: teal
    looks: [rimmed with dried salt, stuck with tiny barnacles]
    lore:
      - However far inland, it grows damp at high water.
      - It is thrown up after gales, and the gulls get most of it.
  - name: brine-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: ward
    traits: salt
    looks: [glittering with salt, stiff with dried spray]
    lore:
      - It is so steeped in salt that it keeps for ever.
      - It {lives} in the pools that only the highest tides refill.
  - name: tide-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic]
    properties: change
    traits: salt
    hazard: the tide comes in behind you
    looks: [ribbed like wet sand, ringed with old water lines]
    lore:
      - There are twenty minutes a day in which to reach it.
      - It is one thing at the ebb and rather another at the flood.
  - name: reef-
    role: place
    kinds: [fish, mineral]
    properties: ward
    traits: salt
    colours: pink
    looks: [knobbed with coral, scratched by coral]
    lore:
      - It is best reached from a boat that belongs to somebody else.
      - It {lives} just where the water turns from green to white.
  - name: wreck-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: luck
    traits: salt
    rarity: uncommon
    looks: [spotted with tar, tangled in old rigging]
    lore:
      - It {lives} among broken hulls, and is there suspiciously early.
      - By custom it belongs to the finder, provided that nobody survived.
  # Dry
  - name: sand-
    role: place
    kinds: *land
    properties: stone
    traits: [dry, sunny]
    colours: tan
    looks: [shedding a trickle of grit, scoured matt]
    lore:
      - Shake it out as often as you like. There is always more sand.
      - It lies just under the surface, and shows as a dimple at dawn.
  - name: dune-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, monster, mineral]
    properties: speed
    traits: [dry, sunny]
    colours: tan
    looks: [rippled by the wind, polished on the windward side]
    lore:
      - It is never on the same side of the hill two days running.
      - The sand buries it for years, then hands it back unchanged.
  - name: drought
    role: place
    kinds: *land-life
    properties: vigour
    traits: [dry, sunny]
    never: [weeping, bleeding, cup, milkcap]
    looks: [dry as a biscuit, shrivelled small]
    lore:
      - It can lie seven years for dead and revive in a spilled drink.
      - It {lives} where nothing has been wet in living memory.
  - name: mirage
    role: place
    kinds: *ashore-and-aloft
    properties: illusion
    traits: [dry, hot]
    rarity: uncommon
    looks: [wavering at the edges, seeming further off than it is]
    lore:
      - The first three that you see will not be there.
      - Walk towards it with your eyes shut, or you will never arrive.
  - name: oasis
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: water
    traits: [dry, sunny]
    rarity: uncommon
    looks: [cool in the worst heat, fresh as if just watered]
    lore:
      - Where it is found there is water within a spade's depth.
      - Caravan masters know each place where it {lives}, and lie about them.
  # Wooded
  - name: grove
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, monster, mystic]
    properties: growth
    traits: wooded
    looks: [dappled with leaf shadow, stuck with fallen leaves]
    lore:
      - It {lives} where the trees stand in a ring that nobody planted.
      - Woodcutters leave that part of the wood alone, and say it is poor timber.
  - name: stump-
    role: place
    kinds: [mushroom, lichen, insect, vermin]
    properties: decay
    traits: wooded
    looks: [crumbed with rotten wood, damp with leaf mould]
    lore:
      - It moves in the year after the woodcutters leave.
      - Kick any rotten log, and it is in the half that falls on your foot.
  - name: thicket
    role: place
    kinds: *land-life
    properties: binding
    traits: wooded
    looks: [stuck with broken twigs, scratched by brambles]
    lore:
      - It is six feet from the path and an hour's work away.
      - The usual way to reach it is to send in a child.
  - name: glade-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: light
    traits: wooded
    looks: [lit as if through leaves, freckled with sunlight]
    lore:
      - It {lives} where a great tree fell and let the day in.
      - Deer stand about where it {lives}, doing nothing, for hours.
  - name: canopy
    role: place
    kinds: [plant, lichen, insect, vermin]
    properties: air
    traits: [wooded, hot]
    hazard: it is a long way down
    looks: [bleached on top, trailing a thread of creeper]
    lore:
      - It never touches the ground, so someone has to go up.
      - Most of what is sold was dropped by monkeys.
  - name: bark-
    role: place
    kinds: [mushroom, lichen, insect, vermin]
    properties: ward
    traits: wooded
    colours: brown
    marks: woody
    looks: [furrowed like an old trunk, flaking in strips]
    lore:
      - You may lean on it for some time before you notice.
      - It keeps to the north side of old trunks, and serves for a compass.
  - name: fever-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin]
    properties: poison
    traits: [hot, wet]
    hazard: it brings on a fever
    looks: [sweating slightly, hot in patches]
    lore:
      - It {lives} where the air is thick enough to chew, and carries the taint.
      - Those who gather it are paid by the day, and seldom for many.
  # Grassy
  - name: meadow-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: vigour
    traits: [grassy, sunny]
    looks: [dusted with pollen, tangled with grass seed]
    lore:
      - Mowers lift the scythe over it, for luck and for the price.
      - It is found only in grass that has never been ploughed.
  - name: hedge-
    role: place
    kinds: *land-life
    properties: ward
    traits: grassy
    shuns: cold
    looks: [tangled with wisps of wool, snagged with twigs]
    lore:
      - It keeps to boundaries, and has been cited in court.
      - The older the hedge, the more there is. Allow a century to the ounce.
  - name: field-
    role: place
    kinds: *land-life
    properties: growth
    traits: grassy
    shuns: cold
    looks: [flecked with chaff, splashed with loam]
    lore:
      - It follows the plough at a distance of about a year.
      - Gleaners have a right to it, and farmers a way of forgetting that.
  - name: moor-
    role: place
    kinds: *land
    properties: fear
    traits: grassy
    shuns: hot
    looks: [flattened by the wind, beaded with mist]
    lore:
      - It {lives} where the path gives out and the curlew starts.
      - There is never more than one in sight, and nothing else is either.
  - name: hay-
    role: place
    kinds: [mushroom, insect, vermin]
    properties: sleep
    traits: [grassy, sunny]
    never: wood
    colours: gold
    looks: [stuck with bits of straw, dusty with seed]
    lore:
      - Whoever naps in the rick beside it misses supper, and breakfast.
      - It comes in with the last load, and is found at the bottom of the loft.
  - name: wayside
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral]
    properties: speed
    traits: grassy
    looks: [dull with road dust, splashed by cartwheels]
    lore:
      - Carters tuck it in a boot, and say the miles come shorter.
      - It is commonest at crossroads, where the traffic is best.
  # High
  - name: cloud-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, monster, mineral, mystic]
    properties: air
    traits: high
    colours: white
    looks: [almost without weight, damp with mist]
    lore:
      - Put a stone in the basket, or the basket will leave.
      - It is gathered in cloud, by feel, a long way from the edge if possible.
  - name: sky-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral, mystic]
    properties: air
    traits: high
    never: light
    colours: sky
    looks: [paler on the upper side, bleached by thin air]
    lore:
      - It {lives} so high that gatherers rest between one step and the next.
      - Brought down to the valley, it swells and grows listless.
  - name: summit
    role: place
    kinds: *ashore
    properties: vigour
    traits: high
    rarity: uncommon
    looks: [pinched with cold, burnt by thin sunlight]
    lore:
      - There is just room at the top for it and one of your feet.
      - It {lives} on the true top, which is the one behind the one you climbed.
  - name: storm-
    role: place
    properties: storm
    traits: high
    colours: indigo
    hazard: it gives a shock
    looks: [prickling with sparks, scarred with a forked line]
    lore:
      - It {lives} where lightning has struck, and is waiting for it to return.
      - Gather it between the flash and the bang, and wear no iron.
  - name: gale-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic, gas]
    properties: air
    shuns: [dark, wooded]
    looks: [swept all to one side, frayed by the wind]
    lore:
      - Indoors, it goes on leaning.
      - It is found after a great blow, a long way from where it started.
  # Haunted
  - name: tomb-
    role: place
    kinds: *land
    properties: spirit
    traits: [haunted, built]
    never: stone
    colours: grey
    looks: [thick with old dust, printed with part of an inscription]
    lore:
      - It {lives} on the inner side of the lid.
      - It {lives} in the carved letters of a name, and wears them away.
      - Robbers who know their trade take this and leave the rings.
  - name: grave-
    role: place
    kinds: *ashore
    properties: spirit
    traits: haunted
    never: stone
    looks: [clotted with cold earth, tangled in a thread of shroud]
    lore:
      - It does best over those who had something left to say.
      - It is found at the head end, never at the feet.
      - Sextons sell it over the wall, and ask you not to say whose it was.
  - name: barrow
    role: place
    kinds: *land
    properties: memory
    traits: haunted
    rarity: uncommon
    hazard: its owner may object
    looks: [tarnished like old bronze, caught in a link of old mail]
    lore:
      - Leave a coin in its place. The owner counts.
      - It has lain with a king so long that it expects to be carried.
      - It {lives} in the passage that the sun enters once a year.
  - name: gallows
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mystic]
    properties: fear
    traits: haunted
    shuns: dark
    looks: [twisted like a rope, hanging a little to one side]
    lore:
      - It {lives} under the drop, and has had plenty to feed on.
      - It creaks at night, when there is no wind.
  - name: coffin
    role: place
    kinds: [mushroom, lichen, insect, vermin]
    properties: decay
    traits: [haunted, dark]
    looks: [specked with rotten velvet, smudged with old varnish]
    lore:
      - It arrives with the deceased, though nobody sees it go in.
      - It prefers elm to oak, and does not care for lead at all.
  - name: crypt-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, monster, mineral, mystic]
    properties: spirit
    traits: [haunted, dark]
    looks: [cold as a flagstone, veiled in cobweb]
    lore:
      - It {lives} on the stair that goes one flight lower than the plans.
      - It {lives} in the niches, and moves up when a new tenant comes.
      - Each family vault has its own strain, with the family nose.
  - name: charnel
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, vermin, mineral, mystic]
    properties: decay
    traits: haunted
    colours: ivory
    looks: [chalky with bone dust, lodged in a scrap of jawbone]
    lore:
      - It {lives} among stacked bones, and favours the clergy.
      - Where bones are sorted by size, it is found among the small ones.
  - name: ghost-
    role: place
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic, gas]
    properties: spirit
    traits: haunted
    rarity: uncommon
    never: colour
    colours: white
    marks: glowing
    looks: [faintly transparent, hard to keep hold of]
    lore:
      - It casts no shadow, and cats watch it closely.
      - It {lives} where someone still walks, along the line of the old floor.
  # Built
  - name: wall-
    role: place
    kinds: [plant, mushroom, lichen, insect, vermin]
    properties: binding
    traits: built
    never: flower
    looks: [crumbed with old mortar, squared off by its crevice]
    lore:
      - In many a ruin it is all that holds the stones together.
      - It {lives} between the courses, and follows them like a line of print.
  - name: chapel
    role: place
    kinds: *ashore
    properties: ward
    traits: built
    looks: [spotted with candle wax, flecked with old gilding]
    lore:
      - It {lives} on the side that faces the altar.
      - It keeps the hours of a service that nobody has sung for years.
  - name: tower
    role: place
    kinds: *land-life
    properties: sight
    traits: built
    shuns: dark
    hazard: the stair is rotten
    looks: [streaked by roosting birds, worn by high winds]
    lore:
      - It {lives} above the last sound stair.
      - It {lives} in the arrow slits, facing the way the enemy came.
  - name: hearth-
    role: place
    kinds: *ashore
    properties: heat
    traits: built
    never: [stone, earthstar, heather]
    looks: [smudged with soot, glazed with old smoke]
    lore:
      - It marks where a fire was kept, long after the house has gone.
      - Lift the hearthstone. It is there, beside the child's shoe.
  - name: vault
    role: place
    kinds: [mushroom, lichen, insect, vermin, mineral, mystic]
    properties: metal
    traits: [built, dark]
    looks: [stained with verdigris, flecked with old silver]
    lore:
      - It {lives} near hoarded coin, and thieves have learned to ask after it.
      - No lock has kept it out, and no one knows how it gets in.
  - name: midden
    role: place
    kinds: [plant, mushroom, insect, vermin]
    properties: growth
    traits: built
    looks: [indecently well grown, stuck with eggshell]
    lore:
      - It thrives on whatever the household threw out.
      - Wash it well, and do not tell the customer where it is from.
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
    never: [colour, spark, light, halo, ember, wisp]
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
    never: colour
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
  - name: corona
    role: place
    kinds: gas
    properties: heat
    traits: hot
    colours: gold
    marks: glowing
    hazard: it scorches the rigging
    looks: flaring at the rim
    lore: It is skimmed from the edge of a sun, with the sails kept wet.
  - name: nadir
    role: place
    kinds: gas
    properties: darkness
    traits: dark
    never: colour
    colours: indigo
    looks: sinking out of sight
    lore: It is fetched up from under the keel, on nine miles of hose.
  - name: maelstrom
    role: place
    kinds: gas
    properties: storm
    traits: wet
    hazard: it drags at the ship
    looks: spinning in a tight funnel
    lore: It is dipped from the lip of the whirl, with an axe held over the cable.
  - name: derelict
    role: place
    kinds: gas
    properties: spirit
    traits: haunted
    colours: grey
    looks: stirring with small shapes
    lore: It fills the holds of ships found drifting with the table laid.
  - name: shoal
    role: place
    kinds: gas
    properties: stone
    traits: rocky
    hazard: the rocks stave in boats
    looks: gritty with bright specks
    lore: It lies among the flying rocks, where only a jolly boat can go.
  - name: aphelion
    role: place
    kinds: gas
    properties: cold
    traits: cold
    colours: sky
    marks: frosted
    looks: slow almost to stopping
    lore: It pools at the far end of the long orbits, where the sun is one more star.
  - name: trade-
    role: place
    kinds: gas
    properties: speed
    traits: grassy
    looks: streaming all one way
    lore: It runs in lanes between the worlds, and the galleons queue to ride it.
  - name: orrery
    role: place
    kinds: gas
    properties: binding
    traits: built
    rarity: uncommon
    looks: circling in neat rings
    lore: It keeps such exact orbits that pilots set their glasses by it.
  - name: tropic
    role: place
    kinds: gas
    properties: growth
    traits: wooded
    colours: green
    looks: budding into smaller clouds
    lore: Ships becalmed in it come out with their masts in leaf.
  - name: lodestar
    role: place
    kinds: gas
    properties: luck
    rarity: uncommon
    looks: crowding to one side
    lore: It leans towards home port, though not always yours.
  - name: nova
    role: place
    kinds: gas
    properties: light
    rarity: uncommon
    marks: glowing
    looks: too bright to look at squarely
    lore: It is what remains of a star that lost its temper.
  - name: meteor
    role: place
    kinds: gas
    properties: metal
    traits: rocky
    looks: shot through with hot streaks
    lore: It trails behind falling iron, and is followed at a respectful distance.
  - name: perihelion
    role: place
    kinds: gas
    properties: heat
    traits: sunny
    hazard: it blisters the paint
    looks: shimmering like a road in August
    lore: It is taken at the near end of an orbit, in one pass, with the lids on.
  - name: solstice
    role: place
    kinds: gas
    properties: vigour
    traits: sunny
    looks: standing at the very brim
    lore: It rises for one day in the year, and the whole fleet is there waiting.
  - name: equinox
    role: place
    kinds: gas
    properties: antidote
    looks: evenly light and dark
    lore: It settles exactly level, and apothecaries true their scales by it.
  - name: parallax
    role: place
    kinds: gas
    properties: illusion
    looks: shifting as you move your head
    lore: Two lookouts will give two bearings for it. Steer between them.
  - name: umbra
    role: place
    kinds: gas
    properties: darkness
    traits: dark
    never: colour
    colours: black
    looks: dimming the lamp beside it
    lore: It lies behind planets, in a long cone where nobody has ever been warm.
  - name: zodiac
    role: place
    kinds: gas
    properties: beast
    looks: bunching into animal shapes
    lore: It comes in twelve strains, and the Crab is the one that pinches.
  - name: ecliptic
    role: place
    kinds: gas
    properties: change
    looks: tilted at a fixed slant
    lore: Every planet wades through it once a year, and comes out altered.
  - name: halcyon
    role: place
    kinds: gas
    properties: healing
    rarity: uncommon
    looks: calm however it is shaken
    lore: Hospital ships anchor in it, and their surgeons take up fishing.
  - name: sargasso
    role: place
    kinds: gas
    properties: binding
    traits: wet
    looks: matted into long streamers
    lore: It gathers where the currents give up, along with everything they carried.
  - name: firmament
    role: place
    kinds: gas
    properties: ward
    traits: high
    looks: arched like a ceiling
    lore: It is scraped from the inside of the sky, by the tallest masts.
  - name: apogee
    role: place
    kinds: gas
    properties: air
    traits: high
    looks: pressed against the stopper
    lore: It is found at the top of the climb, in the moment when the soup floats.
  - name: sidereal
    role: place
    kinds: gas
    properties: memory
    looks: turning once a day
    lore: It keeps the time of the stars, and is four minutes early for everything.
  - name: beacon
    role: place
    kinds: gas
    properties: sight
    traits: built
    looks: winking at even intervals
    lore: It gathers round old lighthouses, which it has learned to imitate.
  - name: spindrift
    role: place
    kinds: gas
    properties: water
    traits: wet
    never: drift
    looks: flung about in fine spray
    lore: It blows off the rings of wet planets, and fills the butts in an hour.
  - name: carillon
    role: place
    kinds: gas
    properties: sound
    looks: chiming when the glass is turned
    lore: It is shed where the spheres rub, and is always slightly sharp.
  - name: midwinter
    role: place
    kinds: gas
    properties: cold
    traits: cold
    marks: frosted
    looks: snowing gently on itself
    lore: It lies on the night side of dead moons, in drifts a mile deep.
