# Other living things, which lend their properties.
words:
  - name: troll-
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: healing
    rarity: uncommon
    colours: olive
    looks: knobbled all over
    lore: Cut it and the cut has closed before you have wiped the knife.
  - name: mistletoe
    role: organism
    kinds: [mushroom, lichen, insect]
    properties: ward
    shuns: dark
    looks: studded with pearly beads
    lore: It must be caught in a cloth, for it is no use once it touches the ground.
  - name: rat-
    role: organism
    kinds: [plant, mushroom, lichen, insect, fish]
    properties: decay
    looks: nibbled at the edges
    lore: Rats cross a street to get at it, and are not seen again.
  - name: wolf-
    role: organism
    kinds: &rooted-or-small [plant, tree, mushroom, lichen, insect, fish]
    properties: beast
    colours: grey
    looks: grizzled along the top
    lore: Dogs lower their heads as it is carried by.
  - name: fox-
    role: organism
    kinds: *rooted-or-small
    properties: illusion
    colours: rust
    looks: tipped with white
    lore: It is never where you marked it the day before.
  - name: hare-
    role: organism
    kinds: *rooted-or-small
    properties: speed
    shuns: dark
    looks: twitching at every sound
    lore: Hares seek it out in spring, which would explain a good deal.
  - name: owl-
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect, fish, mineral]
    properties: sight
    looks: marked with two round eyes
    lore: It turns, very slowly, to face whoever is talking.
  - name: bear-
    role: organism
    kinds: *rooted-or-small
    properties: strength
    colours: brown
    hazard: bears want it too
    looks: thickset for its kind
    lore: Bears look for it first thing on waking, so look behind you.
  - name: ox-
    role: organism
    kinds: [plant, mushroom, insect, fish]
    properties: strength
    looks: broad across the top
    lore: Ploughmen mix it with the feed, and then need a stronger plough.
  - name: cat-
    role: organism
    kinds: [plant, mushroom, lichen, mineral]
    properties: luck
    never: fish
    looks: slit down the middle like a pupil
    lore: Knock it off a shelf and it lands the right way up.
  - name: crow-
    role: organism
    kinds: [plant, tree, mushroom, lichen, mineral]
    properties: memory
    never: colour
    colours: black
    looks: sheened like a wet feather
    lore: Crows know who gathered it, and tell their children.
  - name: serpent
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect, fish, mineral]
    properties: poison
    looks: patterned with small diamonds
    lore: Snakes are said to get their venom from it.
  - name: dragon-
    role: organism
    kinds: [plant, tree, mushroom, lichen, vermin, mineral, gas]
    properties: heat
    rarity: rare
    colours: crimson
    marks: smoking
    looks: plated with tiny scales
    lore: It is found where a dragon has slept, so ask when.
  - name: goblin
    role: organism
    kinds: &wild [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic]
    properties: illusion
    colours: green
    looks: distinctly lopsided
    lore: Count your stock twice. There is always one fewer.
  - name: elf-
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect, fish, mineral, mystic]
    properties: charm
    rarity: uncommon
    looks: finer than seems practical
    lore: It makes everything else in the basket look coarse.
  - name: hag-
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: fear
    looks: wrinkled like a knuckle
    lore: Horses stabled near it are found in a lather by morning.
  - name: imp-
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: heat
    colours: red
    marks: horned
    looks: budding two small horns
    lore: Things near it catch light, but only things you were fond of.
  - name: ogre
    role: organism
    kinds: *rooted-or-small
    properties: strength
    rarity: uncommon
    looks: grossly overgrown
    lore: It is twice the size of its kin, having eaten them.
  - name: wyrm-
    role: organism
    kinds: [plant, tree, mushroom, lichen, mineral]
    properties: acid
    rarity: uncommon
    hazard: it stings like lye
    looks: pitted as if by spittle
    lore: It marks the track of something long, which passed a century ago.
  - name: goat-
    role: organism
    kinds: [plant, mushroom, lichen, insect, fish]
    properties: vigour
    marks: bearded
    looks: tufted underneath
    lore: Goats that find it are later seen on roofs.
  - name: otter
    role: organism
    kinds: [plant, mushroom, lichen, fish]
    properties: water
    traits: wet
    looks: sleek as if oiled
    lore: Water runs off it without leaving a mark.
  - name: swan-
    role: organism
    kinds: [plant, mushroom, lichen, insect, fish]
    properties: air
    shuns: dark
    colours: white
    looks: curved like a long neck
    lore: It looks serene, and has broken a man's arm.
  - name: lark-
    role: organism
    kinds: [plant, tree, mushroom, insect]
    properties: sound
    shuns: dark
    looks: crested with a small tuft
    lore: At first light it gives out one thin, rising note.
  - name: dormouse
    role: organism
    kinds: [plant, tree, mushroom, lichen]
    properties: sleep
    looks: curled in on itself
    lore: It is dormant for eleven months, and drowsy in the twelfth.
  - name: leech-
    role: organism
    kinds: [plant, tree, mushroom, lichen]
    properties: antidote
    shuns: dry
    looks: ringed with small suckers
    lore: Laid on a bite it darkens, swells and drops off.
  - name: stag-
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect]
    properties: vigour
    shuns: dark
    marks: horned
    looks: branched like antlers
    lore: Stags rub against it before the rut, and come away insufferable.
  - name: boar-
    role: organism
    kinds: [plant, tree, mushroom, insect, fish]
    properties: strength
    marks: hairy
    looks: ridged with stiff bristles
    lore: Wild pigs will go through a fence for it, and through you.
  - name: badger
    role: organism
    kinds: [plant, mushroom, lichen, insect]
    properties: stone
    marks: striped
    looks: striped down the front
    lore: It has dug in, and means to stay.
  - name: magpie
    role: organism
    kinds: [plant, mushroom, insect, fish, mineral]
    properties: metal
    looks: patched with glints
    lore: Pins, keys and spoons are found around it in a heap.
  - name: hawk-
    role: organism
    kinds: [plant, mushroom, insect, fish]
    properties: sight
    shuns: dark
    looks: hooked at the tip
    lore: Falconers give it to their birds, and keep a little back.
  - name: cuckoo
    role: organism
    kinds: [plant, mushroom, insect, fish]
    properties: change
    shuns: dark
    looks: oddly like its neighbours
    lore: It starts out as something else, and is reared by that thing's parents.
  - name: lion-
    role: organism
    kinds: [plant, mushroom, insect, fish]
    properties: vigour
    shuns: cold
    colours: gold
    looks: ruffed with a mane
    lore: It has never been seen to give way to anything.
  - name: scorpion
    role: organism
    kinds: [plant, mushroom, insect, fish]
    properties: poison
    shuns: cold
    hazard: the barb is venomous
    looks: curled over into a barb
    lore: The trouble is all at one end. Learn which.
  - name: urchin
    role: organism
    kinds: [plant, mushroom, lichen, insect]
    properties: ward
    marks: thorny
    looks: covered in fine quills
    lore: Nothing has ever eaten it twice.
  - name: oyster
    role: organism
    kinds: [mushroom, lichen, insect, mineral]
    properties: binding
    colours: grey
    looks: layered like a shell
    lore: It grips its place, and must be persuaded with a short knife.
  - name: peacock
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect, fish, mineral]
    properties: charm
    rarity: uncommon
    colours: teal
    marks: spotted
    looks: spotted with bright eyes
    lore: It is at its best when it has an audience.
  - name: phoenix
    role: organism
    kinds: [plant, tree, mushroom, insect, mineral]
    properties: heat
    rarity: legendary
    colours: orange
    marks: burning
    looks: tipped as if with flame
    lore: Burn it, and by morning there is a small new one in the ash.
  - name: unicorn
    role: organism
    kinds: [plant, mushroom, insect, fish, mineral]
    properties: antidote
    rarity: rare
    colours: white
    marks: horned
    looks: twisted into a single spiral
    lore: Foul water clears for a yard around it.
  - name: siren
    role: organism
    kinds: [plant, fish, mineral, mystic, gas]
    properties: sound
    shuns: dry
    rarity: uncommon
    hazard: its note draws you on
    looks: humming just within hearing
    lore: Gatherers work in pairs, one with wax in the ears.
  - name: kraken
    role: organism
    kinds: [fish, gas]
    properties: fear
    rarity: uncommon
    colours: purple
    looks: coiling into arms
    lore: Where it is plentiful, something underneath is breathing out.
  - name: leviathan
    role: organism
    kinds: gas
    properties: strength
    rarity: rare
    looks: heaving in slow swells
    lore: The great beasts spout it, and the boats row in under the spout.
  - name: albatross
    role: organism
    kinds: gas
    properties: luck
    looks: spread in two long wings
    lore: It follows a ship for weeks. Bottling it is thought unwise.
  - name: weasel
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect]
    properties: speed
    looks: thin as a bootlace
    lore: It gets into places, and out of them again.
  - name: raven
    role: organism
    kinds: [plant, tree, mushroom, lichen, insect]
    properties: spirit
    never: colour
    colours: black
    looks: glossy as a wing
    lore: It is found on battlefields, a day before the battle.
  - name: heron
    role: organism
    kinds: [plant, mushroom, insect, fish]
    properties: sight
    traits: wet
    colours: grey
    looks: tipped with a thin plume
    lore: Herons stand over it for hours, and never miss a fish.
