# What a cache is kept in. Each is small enough for any hiding place.
# Under `--site`, only the lines that name the site, or say `any_site`, are used with its own.
containers:
  - name: a lead-lined hatbox
    any_site: true
  - name: a doctor's bag with the initials scratched off
    any_site: true
  - a hollowed-out book of sermons
  - name: a riding boot stoppered with wax
    any_site: true
  - name: a fiddle case that clinks
    any_site: true
  - a mourning bonnet tied up by its own strings
  - a stuffed owl with a seam up the back
  - a toy ark with the animals turned out
  - name: a copper kettle with its lid wired on
    any_site: true
  - name: a parcel forwarded so often that it is mostly label
    any_site: true
  - name: a wooden leg with three drawers
    any_site: true
  - name: a helmet tied up like a pudding
    any_site: true
  - a loaf baked hard as a brick
  - a pedlar's tray with a cut strap
  - name: a tea caddy with two locks
    any_site: true
  - a set of bagpipes knotted at every pipe
  - a plaster bust with a bung in the crown
  - a pillowcase stolen from a good inn
  - name: a satchel with an arrow through it
    any_site: true
  - a birdcage wrapped in a shawl
  - name: a casket labelled "Not This One"
    any_site: true
  - a false belly on a harness
  - a clock case with the works taken out
  - a sewing basket bristling with needles
  - name: a knight's gauntlet sewn shut at the cuff
    any_site: true
  - a lidded chamber pot with a ducal crest
  - a ballot box that was never counted
  - a wedding present still in its ribbon
  - a salt cellar in the shape of a besieged castle
  - a drum with one skin laced on in haste
  - name: a dark lantern packed with sawdust
    any_site: true
  - a hollow cheese with a cork in it
  - a puppet with a suspiciously full hump
  - name: a strongbox bearing the marks of four crowbars
    any_site: true
  - a muff with both ends pinned shut

  - name: a birch-bark box stitched with root
    biomes: [forest]
  - name: a poacher's coat rolled round its pockets
    biomes: [forest]
  - name: a length of log that unscrews
    biomes: [forest]
  - name: a straw bee skep with a decoy bee glued on
    biomes: [meadow]
  - name: a scarecrow's head with the mouth stitched twice
    biomes: [meadow]
  - name: a butter crock tied down with gingham
    biomes: [meadow]
  - name: an eel trap caulked with pitch
    biomes: [swamp]
  - name: a leather bag tanned black by peat
    biomes: [swamp]
  - name: a leech jar with a pierced lid
    biomes: [swamp]
  - name: an angler's creel full of damp moss
    biomes: [river]
  - name: a bargee's can painted with roses
    biomes: [river]
  - name: a tarred keg on a yard of chewed rope
    biomes: [river, coast]
  - name: a giant clam tied shut with twine
    biomes: [coast]
  - name: a ditty bag embroidered with four girls' names
    biomes: [coast]
  - name: a gourd painted with a warning face
    biomes: [jungle]
  - name: a joint of bamboo as thick as a thigh
    biomes: [jungle]
  - name: a botanist's tin with tooth marks in it
    biomes: [jungle]
  - name: an ostrich egg in a net
    biomes: [desert]
  - name: a camel's nosebag with silver tassels
    biomes: [desert]
  - name: a waterskin that has been slit and resewn
    biomes: [desert]
  - name: a great cowbell stuffed with fleece
    biomes: [mountain]
  - name: a climber's knapsack with a frayed rope attached
    biomes: [mountain]
  - name: a sealskin mitten made for a very large hand
    biomes: [tundra]
  - name: a hollow tusk carved with a tally of days
    biomes: [tundra]
  - name: a block of tallow with a handle sticking out
    biomes: [tundra, mountain]
  - name: a crucible sealed with its own slag
    biomes: [volcano]
  - name: a lump of pumice sawn in half and hinged
    biomes: [volcano]
  - name: a smith's apron rolled up and riveted
    biomes: [volcano]
  - name: a miner's dinner pail with a candle stuck to the lid
    biomes: [cave]
  - name: a basket turned to stone by dripping water
    biomes: [cave]
  - name: an urn marked "Uncle, Mostly"
    biomes: [crypt]
  - name: a reliquary for a saint's third hand
    biomes: [crypt]
  - name: a mummified cat that rattles
    biomes: [crypt, desert]
  - name: a tax collector's coffer from a vanished realm
    biomes: [ruins]
  - name: a bronze head off a small statue
    biomes: [ruins]

  # Wrecks, for the nebula system.
  - name: a midshipman's tuck box with three padlocks
    systems: [nebula]
    sites: [wreck]
  - name: a sextant case lined with green baize
    systems: [nebula]
    sites: [wreck]
  - name: a powder keg chalked "Raisins"
    systems: [nebula]
    sites: [wreck]
  - name: a diving helmet with the faceplate painted over
    systems: [nebula]
    sites: [wreck]
  - name: a stern lantern wrapped in a hammock
    systems: [nebula]
    sites: [wreck]
  - name: a weighted dispatch bag that nobody threw overboard
    systems: [nebula]
    sites: [wreck]
  - name: a celestial globe that opens at the equator
    systems: [nebula]
    sites: [wreck]
  - name: a surgeon's instrument case without the saw
    systems: [nebula]
    sites: [wreck]
  - name: a ship's biscuit tin that ticks with weevils
    systems: [nebula]
    sites: [wreck]
  - name: a bundle of knotted signal flags
    systems: [nebula]
    sites: [wreck]
  - name: a concertina that will not close
    systems: [nebula]
    sites: [wreck]
  - name: a hollow cannonball with a screw thread
    systems: [nebula]
    sites: [wreck]
  - name: a star-whale's ear bone plugged with oakum
    systems: [nebula]
    sites: [wreck]
  - name: the admiral's second-best hat sewn shut
    systems: [nebula]
    sites: [wreck]
