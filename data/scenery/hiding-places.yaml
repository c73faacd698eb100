# Where a cache is hidden. Each follows a container and a comma.
# Under `--site`, only the lines that name the site, or say `any_site`, are used with its own.
hiding_places:
  - name: under the third stair
    sites: [tower, temple]
  - behind a patch of wall that is cleaner than the rest
  - on a ledge above the way you came in
  - name: on the knees of a skeleton that sits facing the door
    sites: [tomb]
  - name: at the end of a string that runs along the floor
    any_site: true
  - beneath a flagstone that rocks underfoot
  - up a chimney with no fireplace
  - behind a door painted on canvas
  - in a hole dug by someone who is still holding the spade
  - name: under a heap of boots that are all for the left foot
    any_site: true
  - name: hanging overhead in a blackened net
    any_site: true
  - name: ten paces from a chalk cross, owing to an error
    any_site: true
  - name: in the nest of something that collects spoons
    any_site: true
  - behind a shrine to the god of lost property
  - at the bottom of a barrel of bent nails
  - name: inside a much larger chest that looks empty
    any_site: true
  - name: in plain view on a three-legged stool
    any_site: true
  - under a bed that has been made this morning
  - down a privy that was never used as one
  - where a carved finger points, once it is put back on
  - name: in the counterweight basket of a broken hoist
    sites: [mine, tower]
  - name: beneath a campfire that has been laid but never lit
    sites: [camp]
  - name: behind the one block with no mortar round it
    sites: [sewer, tomb]
  - in a pit trap, under the previous visitor
  - wedged above a beam notched with someone's days
  - name: in the lap of an idol that has been turned to the wall
    sites: [temple]
  - at the back of a kennel with a very thick chain
  - under a table laid for thirteen
  - in the belly of a suit of armour built for a fat man
  - behind a notice warning of a floor that is perfectly sound
  - name: under a workbench with one very clean drawer
    sites: [laboratory]
  - inside a cold oven, behind the last batch
  - at the spot that every portrait avoids looking at
  - beneath a rug that has been nailed down at three corners
  - in a crawlway that breathes warm air
  - name: halfway down a shaft, on a hook
    sites: [mine, sewer]
  - name: beneath a pile of sacks arranged to look like a sleeper
    any_site: true
  - name: in the one dry corner, under an umbrella
    any_site: true
  - behind a curtain of cobweb that turns out to be knitted
  - in a locked cage, with the key on the perch
  - under the seat of an abandoned sedan chair
  - inside the back half of a pageant dragon
  - name: buried in a drift of candle ends
    any_site: true
  - behind a target that has been missed a great many times
  - under a fallen bell with a gap just wide enough for an arm

  - name: in a hollow oak that has nearly healed over
    biomes: [forest]
  - name: under the turf of a cold charcoal stack
    biomes: [forest]
  - name: hoisted among the antlers of a gamekeeper's gibbet
    biomes: [forest]
  - name: in the spoil of a badger that wanted it gone
    biomes: [forest, meadow]
  - name: deep in a hayrick three summers old
    biomes: [meadow]
  - name: in the hopper of a mill that has not turned for years
    biomes: [meadow]
  - name: under the middle hive of seven
    biomes: [meadow]
  - name: beneath a sunken punt, in the trapped air
    biomes: [swamp]
  - name: on a heron's nest, in place of eggs
    biomes: [swamp]
  - name: under the only tussock that does not move
    biomes: [swamp]
  - name: in the grip of a brown hand sticking out of the peat
    biomes: [swamp]
  - name: in the topmost bucket of a jammed waterwheel
    biomes: [river]
  - name: on a shelf behind the spill of a weir
    biomes: [river]
  - name: lashed under a landing stage, just above the flood mark
    biomes: [river]
  - name: in a lobster pot on the wrong side of the tideline
    biomes: [coast]
  - name: among the ribs of a whale
    biomes: [coast]
  - name: up a blowhole, between one wave and the next
    biomes: [coast]
  - name: behind a figurehead set up as a saint
    biomes: [coast]
  - name: in the cage of roots where a fig has eaten a pillar
    biomes: [jungle]
  - name: afloat in a pitcher plant the size of a bath
    biomes: [jungle]
  - name: high in a roost of thieving monkeys
    biomes: [jungle]
  - name: in a termite mound fitted with a little door
    biomes: [jungle, desert]
  - name: on the last step of a dry well
    biomes: [desert]
  - name: under the saddle of a camel that knelt here and stayed
    biomes: [desert]
  - name: where the obelisk's shadow ends at noon
    biomes: [desert]
  - name: in a cairn that marks no path
    biomes: [mountain]
  - name: on a ledge trodden only by goats, and one boot
    biomes: [mountain]
  - name: dangling from a piton over a great deal of air
    biomes: [mountain]
  - name: in a meat cellar hacked out of blue ice
    biomes: [tundra]
  - name: under an upturned sledge with the traces bitten through
    biomes: [tundra]
  - name: between the forelegs of a frozen mammoth
    biomes: [tundra]
  - name: in a bubble in the lava, behind a pane of black glass
    biomes: [volcano]
  - name: on the cool side of a steam vent
    biomes: [volcano]
  - name: in the hollow that a crouching man left in the ash
    biomes: [volcano]
  - name: behind a curtain of dripstone that rings when tapped
    biomes: [cave]
  - name: on an islet in a pool too clear to see
    biomes: [cave]
  - name: under a century of bat droppings and one fresh handprint
    biomes: [cave]
  - name: beyond a squeeze that must be taken breathing out
    biomes: [cave]
  - name: in a tomb whose date of death has been left blank
    biomes: [crypt]
  - name: behind a wall of skulls, of which one is wooden
    biomes: [crypt]
  - name: serving as a pillow for a dead abbess
    biomes: [crypt]
  - name: in the niche between a husband and wife who did not speak
    biomes: [crypt]
  - name: beneath the eye of a mosaic sea god
    biomes: [ruins]
  - name: in the flue of a bathhouse floor
    biomes: [ruins]
  - name: inside a plinth on which only the feet remain
    biomes: [ruins]

  # Wrecks, for the nebula system.
  - name: in the mouth of the great mortar
    systems: [nebula]
    sites: [wreck]
  - name: in orbit round the mainmast
    systems: [nebula]
    sites: [wreck]
  - name: inside the figurehead, by a hatch in her back
    systems: [nebula]
    sites: [wreck]
  - name: sewn into a hammock and laid out for burial
    systems: [nebula]
    sites: [wreck]
  - name: under the captain's bath
    systems: [nebula]
    sites: [wreck]
  - name: trailing astern on forty fathoms of log line
    systems: [nebula]
    sites: [wreck]
  - name: in the galley copper, beneath a lid of frozen soup
    systems: [nebula]
    sites: [wreck]
  - name: on the ceiling of the hold, where the cargo has settled
    systems: [nebula]
    sites: [wreck]
  - name: among the ballast, painted to match
    systems: [nebula]
    sites: [wreck]
  - name: in the crow's nest, with the lookout
    systems: [nebula]
    sites: [wreck]
  - name: in a cabin that is not on the ship's plans
    systems: [nebula]
    sites: [wreck]
  - name: behind a shot hole that was patched before the battle
    systems: [nebula]
    sites: [wreck]
  - name: under the thwart of a lifeboat provisioned for one
    systems: [nebula]
    sites: [wreck]
  - name: in a cell that is bolted on the inside
    systems: [nebula]
    sites: [wreck]
