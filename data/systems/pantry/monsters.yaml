# Monsters for the pantry system. A pound is worth attack + dr + advantages, before nature and part.
monsters:
  - name: Manticore
    nature: magical
    biomes: [desert, mountain, ruins]
    rarity: rare
    attack: 2
    dr: 1
    advantages: 5
    sm: 1
    parts:
      - name: teeth
        properties: [strength, fear]
        appearance: A string of yellow teeth, some of them disagreeably like your own.
        description: Three rows to a jaw, and the back row never used. Grind them out of doors, since the noise carries and other manticores know it.
        drawing: {form: tooth, colour: ivory}
      - name: heart
        inner: true
        properties: [vigour, beast]
        appearance: A dark lump of muscle as big as a loaf.
        description: It beats about once an hour for a week. Cooks who have been warned of this drop it anyway.
        drawing: {form: heart, colour: crimson}
      - name: quills
        toxin: true
        properties: [poison, speed]
        appearance: A bundle of banded spines, corked at the tips.
        description: Most of them will be found in whoever fought it. Draw them out the way they went in, and keep the ones that still weep.
        drawing: {form: horn, like: narwhal, colour: rust, marks: [thorny]}

  - name: Basilisk
    nature: magical
    biomes: [desert, cave]
    rarity: rare
    attack: 1
    dr: 3
    advantages: 5
    sm: -1
    parts:
      - name: scales
        properties: [stone, ward]
        appearance: A stack of dull green plates, which clink like crockery.
        description: Lifted from behind, with a sack over the front end. Death is said to end the danger, but nobody can be found who has checked.
        drawing: {form: scale, colour: olive}
      - name: eyes
        inner: true
        toxin: true
        properties: [stone, sight]
        appearance: Two hard marbles, each in its own thick stocking.
        description: Packed facing each other. The inside of the jar grows a crust of flint and has to be chipped out monthly.
        drawing: {form: eye, like: eyeball, colour: yellow, marks: [shiny]}

  - name: Troll
    nature: magical
    biomes: [mountain, swamp, cave]
    rarity: uncommon
    attack: 3
    dr: 1
    advantages: 6
    sm: 1
    parts:
      - name: knuckles
        properties: [growth, strength]
        appearance: A bag of knobbed bones, with bristles coming in.
        description: Count them every night. If there are more than you packed, boil the lot; if they have joined up, leave.
        drawing: {form: bone, colour: grey, marks: [hairy]}
      - name: liver
        inner: true
        properties: [healing, antidote]
        appearance: A slab of greenish offal, with no mark of the knife on it.
        description: It has survived everything that a troll eats. A slice taken at supper has closed over by breakfast, though the weight never comes back.
        drawing: {form: heart, colour: olive, marks: [slimy]}

  - name: Wyvern
    nature: magical
    biomes: [mountain, volcano, coast]
    rarity: rare
    attack: 3
    dr: 4
    advantages: 4
    sm: 2
    parts:
      - name: wing leather
        properties: [air, storm]
        appearance: A roll of thin, veined hide, tied to a brick.
        description: Tugs at its string in any wind, and in a dead calm before thunder. Do not hang it out to dry with the washing.
        drawing: {form: scale, colour: teal}
      - name: sting
        toxin: true
        properties: [poison, acid]
        appearance: A hooked black thorn, the length of a forearm.
        description: Good for one more blow after its owner has died. Let it have a turnip first.
        drawing: {form: claw, colour: purple, marks: [shiny]}

  - name: Griffin
    nature: magical
    biomes: [mountain, meadow]
    rarity: rare
    attack: 2
    dr: 2
    advantages: 4
    sm: 1
    parts:
      - name: pinions
        properties: [air, speed]
        appearance: A sheaf of tawny feathers, each as long as a sword.
        description: Dropped, they take most of a minute to land. Horses can smell them through a saddlebag and will have views.
        drawing: {form: feather, colour: gold}
      - name: gizzard stones
        inner: true
        properties: [metal, luck]
        appearance: A few smooth, heavy lumps with a yellow glint.
        description: Buckles, bits and stirrup irons, worn round by years of digestion. On the newer ones you can still read the saddler's mark.
        drawing: {form: pebble, colour: amber, marks: [shiny]}

  - name: Fire Drake
    nature: magical
    biomes: [volcano, desert]
    rarity: legendary
    attack: 4
    dr: 5
    advantages: 6
    sm: 2
    parts:
      - name: scales
        properties: [heat, ward]
        appearance: A heap of red shingles, sooty along one edge.
        description: They come off like roof tiles, working up from the tail. One in the bed will air it; two will need explaining to the innkeeper.
        drawing: {form: scale, colour: red, marks: [shiny]}
      - name: crop
        inner: true
        toxin: true
        properties: [heat, storm]
        appearance: A leathery bladder, kept in a bucket of wet sand.
        description: Tie off both ends before you cut, and put out your pipe. The surgeons who write about this all had it from an assistant.
        drawing: {form: pouch, colour: orange, marks: [burning]}

  - name: Cinder Hound
    nature: magical
    biomes: [volcano, ruins]
    rarity: uncommon
    attack: 1
    dr: 2
    advantages: 4
    sm: 0
    parts:
      - name: fangs
        properties: [heat, fear]
        appearance: A handful of black points, which mark the fingers.
        description: Struck together they will light a fire in the rain. It burns with a low growl, and nobody sleeps well beside it.
        drawing: {form: tooth, colour: black, marks: [smoking]}
      - name: heart
        inner: true
        properties: [light, vigour]
        appearance: A cracked clinker, red in the seams.
        description: Brightens when someone whistles. Bank it in ashes overnight, and try not to grow fond of it.
        drawing: {form: orb, like: coal, colour: rust, marks: [glowing]}

  - name: Ghoul
    nature: magical
    biomes: [crypt, ruins]
    rarity: common
    attack: 1
    dr: 0
    advantages: 4
    sm: 0
    parts:
      - name: nails
        toxin: true
        properties: [sleep, decay]
        appearance: A twist of paper full of long, earthy parings.
        description: A scratch numbs the arm to the shoulder. Barbers buy them quietly for pulling teeth, and wash them if there is time.
        drawing: {form: pouch, colour: grey}
      - name: stomach
        inner: true
        properties: [antidote, acid]
        appearance: A puckered grey bag, turned inside out and well rinsed.
        description: Nothing has ever disagreed with it. Look through the folds for rings before you weigh it.
        drawing: {form: pouch, colour: violet, marks: [slimy]}

  - name: Barrow King
    nature: magical
    biomes: [crypt, tundra]
    rarity: rare
    attack: 2
    dr: 4
    advantages: 7
    sm: 0
    parts:
      - name: finger bones
        properties: [spirit, cold]
        appearance: Some small brown bones, stained green in bands.
        description: Left loose in a box, they are found next morning all pointing towards home. Useful, if that is where you want to go.
        drawing: {form: bone, colour: ivory, marks: [frosted]}
      - name: marrow
        inner: true
        properties: [memory, darkness]
        appearance: A length of shin, plugged with wax at each end.
        description: Dry as snuff. A pinch brings back the names of eleven kings and a strong opinion about a boundary.
        drawing: {form: bone, colour: black, marks: [smoking]}

  - name: Bone Porter
    nature: construct
    biomes: [crypt, ruins]
    rarity: common
    attack: 1
    dr: 2
    advantages: 5
    sm: 0
    parts:
      - name: ribs
        magical: true
        properties: [binding, spirit]
        appearance: A set of curved slats, drilled and numbered.
        description: No two came from the same person. Whatever glue the maker used has outlasted his tomb, his language and his gods.
        drawing: {form: bone, colour: white}
      - name: spine wire
        inner: true
        magical: true
        properties: [metal, strength]
        appearance: A coil of green wire, threaded with bony beads.
        description: Still trying to carry something upstairs. Keep it coiled, or it will inch off with the nearest parcel.
        drawing: {form: orb, like: knot, colour: copper, marks: [shiny]}

  - name: Clockwork Sentry
    nature: construct
    biomes: [ruins, desert]
    rarity: uncommon
    attack: 2
    dr: 6
    advantages: 4
    sm: 0
    parts:
      - name: plates
        properties: [metal, ward]
        appearance: A stack of curved brass leaves, with the rivets drawn.
        description: Polished on the inside, where nobody would ever look. File them into the pot, and expect to wear out the file.
        drawing: {form: scale, colour: copper, marks: [shiny]}
      - name: lens
        inner: true
        magical: true
        properties: [sight, light]
        appearance: A ball of thick glass in a toothed collar.
        description: It narrows when anyone comes in without knocking. Crushed, each grain goes on doing so.
        drawing: {form: eye, colour: sky, marks: [glowing]}

  - name: Bog Hydra
    nature: magical
    biomes: [swamp, river]
    rarity: legendary
    attack: 3
    dr: 3
    advantages: 7
    sm: 3
    parts:
      - name: teeth
        properties: [growth, change]
        appearance: A jar of hooked teeth, several of them sprouting.
        description: There is no shortage, least of all if the fight was badly managed. Do not spill them on dug ground.
        drawing: {form: tooth, colour: jade}
      - name: gall
        inner: true
        toxin: true
        properties: [poison, acid]
        appearance: A taut green sac in its third wrapping.
        description: However many heads there were, they shared the one gall bladder. Nothing grows afterwards where it was set down.
        drawing: {form: pouch, colour: green, marks: [smoking]}

  - name: Kelpie
    nature: magical
    biomes: [river, swamp, coast]
    rarity: uncommon
    attack: 2
    dr: 1
    advantages: 5
    sm: 1
    parts:
      - name: hooves
        properties: [water, binding]
        appearance: Four dark cups of horn, dripping steadily.
        description: They were on backwards. Handle them with tongs, since whatever touches a kelpie tends to stay touching it.
        drawing: {form: horn, colour: black, marks: [slimy]}
      - name: heart
        inner: true
        properties: [charm, illusion]
        appearance: A cold glossy thing, which you would rather like to stroke.
        description: Looks like a fine red apple to children. Keep it on a high shelf, well away from the pond.
        drawing: {form: heart, colour: teal, marks: [shiny]}

  - name: Weir Pike
    nature: animal
    biomes: [river, swamp]
    rarity: common
    attack: 1
    dr: 1
    advantages: 2
    sm: 0
    parts:
      - name: scales
        properties: [water, speed]
        appearance: A bag of barred scales, broad as thumbnails.
        description: Millers scrape them off the sluice after a fight. Count the rings to learn how many ducks the parish has been short.
        drawing: {form: scale, colour: silver, marks: [striped]}
      - name: roe
        inner: true
        properties: [growth, healing]
        appearance: A crock of orange beads in their own jelly.
        description: Given to invalids along the river, who generally get up rather than face a second helping.
        drawing: {form: jar, colour: orange, marks: [slimy]}

  - name: Siren
    nature: magical
    biomes: [coast]
    rarity: rare
    attack: 1
    dr: 0
    advantages: 6
    sm: 0
    parts:
      - name: down
        properties: [charm, air]
        appearance: A pillowcase of soft, salt-smelling fluff.
        description: Whoever sleeps on it wakes at the window with one leg over the sill. Store it on the ground floor.
        drawing: {form: feather, colour: white, marks: [woolly]}
      - name: wishbone
        inner: true
        properties: [sound, luck]
        appearance: A slender forked bone, bound with rag.
        description: Hums one note when the tide turns. The rag is there to stop you waiting all day for the next.
        drawing: {form: bone, colour: pink, marks: [shiny]}

  - name: Wreck Crab
    nature: animal
    biomes: [coast, cave]
    rarity: common
    attack: 2
    dr: 5
    advantages: 3
    sm: 1
    parts:
      - name: pincer
        properties: [strength, binding]
        appearance: A barnacled claw, shut on a piece of oar.
        description: It does not open again, so sell it with whatever it is holding. The sinew inside boils down to a shipwright's glue.
        drawing: {form: claw, colour: red, marks: [spotted]}
      - name: gills
        inner: true
        properties: [water, antidote]
        appearance: A bunch of soft grey fingers, smelling of low tide.
        description: They have strained the bilge of forty wrecks and kept their owner in health. Rinse them twice.
        drawing: {form: feather, colour: grey, marks: [slimy]}

  - name: Rime Bear
    nature: mundane
    biomes: [tundra, mountain]
    rarity: uncommon
    attack: 3
    dr: 2
    advantages: 3
    sm: 1
    parts:
      - name: claws
        properties: [cold, strength]
        appearance: Five pale hooks on a loop of gut.
        description: One in the churn keeps milk sweet through August. Carry them outside your coat.
        drawing: {form: claw, colour: white, marks: [frosted]}
      - name: suet
        inner: true
        properties: [heat, healing]
        appearance: A block of hard white fat in birch bark.
        description: All the warmth that the bear kept from everyone else. It has saved more toes than any saint in the north.
        drawing: {form: pebble, like: chalk, colour: ivory}

  - name: Lantern Elk
    nature: magical
    biomes: [tundra, forest]
    rarity: uncommon
    attack: 2
    dr: 1
    advantages: 3
    sm: 1
    parts:
      - name: antler
        properties: [light, healing]
        appearance: A sawn tine in a bag of thick black felt.
        description: Shines green through the long night, and the herd walks behind it. Take the one, and leave them something to follow.
        drawing: {form: horn, colour: jade, marks: [glowing]}
      - name: eyes
        inner: true
        properties: [sight, spirit]
        appearance: A pair of dark globes packed in moss.
        description: They still show a line of figures crossing the snow. Hunters say that it is one longer each year.
        drawing: {form: eye, like: eyeball, colour: blue, marks: [shiny]}

  - name: Hedge Boar
    nature: animal
    biomes: [forest, meadow]
    rarity: common
    attack: 2
    dr: 2
    advantages: 2
    sm: 0
    parts:
      - name: tusks
        properties: [vigour, beast]
        appearance: Two curved yellow blades, sharp on the inner edge.
        description: Each is honed on its neighbour with every mouthful. Check the boar is dead, wait a little, and check again.
        drawing: {form: horn, colour: ivory}
      - name: heart
        inner: true
        properties: [strength, vigour]
        appearance: A dense red muscle, with an old spearhead in it.
        description: Needs four hours' simmering and resents every one. Save any ironwork, as the family may want it back.
        drawing: {form: heart, colour: red}

  - name: Cockatrice
    nature: magical
    biomes: [meadow, forest]
    rarity: uncommon
    attack: 1
    dr: 1
    advantages: 4
    sm: -1
    parts:
      - name: spurs
        toxin: true
        properties: [stone, poison]
        appearance: A pair of horny spikes stuck in a cork.
        description: The cork will be pumice by the week's end. Farmers who find a very lifelike statue of a fox know to send for you.
        drawing: {form: claw, colour: yellow, marks: [striped]}
      - name: unlaid egg
        inner: true
        properties: [change, luck]
        appearance: A round, leathery egg with no proper shell.
        description: Found in the cock bird, which is the root of the whole trouble. Keep it away from toads and warm pockets.
        drawing: {form: egg, colour: tan, marks: [spotted]}

  - name: Loom Spider
    nature: mundane
    biomes: [forest, jungle, cave]
    rarity: common
    attack: 1
    dr: 1
    advantages: 4
    sm: 0
    parts:
      - name: fangs
        toxin: true
        properties: [sleep, poison]
        appearance: Two glossy hooks, each with a bead at the tip.
        description: She likes her meat quiet and fresh, and the dose is nicely judged for a sheep. Scale it by weight for anyone else.
        drawing: {form: tooth, colour: black, marks: [hairy]}
      - name: silk gland
        inner: true
        properties: [binding, healing]
        appearance: A pearly bulb, which trails one endless thread.
        description: Will close a wound or a mouth. Grease your fingers first, and on no account scratch your nose.
        drawing: {form: egg, colour: silver, marks: [slimy]}

  - name: Dapple Cat
    nature: magical
    biomes: [jungle, forest]
    rarity: rare
    attack: 2
    dr: 1
    advantages: 6
    sm: 0
    parts:
      - name: pelt
        properties: [illusion, darkness]
        appearance: A folded skin, rather hard to keep your eye on.
        description: Tie a red string to it before you put it down. Several are thought to be lying about the guildhall.
        drawing: {form: scale, colour: amber, marks: [spotted]}
      - name: eyes
        inner: true
        properties: [sight, darkness]
        appearance: Two green sparks, at the bottom of a jar of oil.
        description: The only part of the animal that most people ever see. The slits widen at dusk, and at the sound of a mouse.
        drawing: {form: eye, colour: green, marks: [glowing]}

  - name: Temple Python
    nature: animal
    biomes: [jungle, ruins]
    rarity: uncommon
    attack: 2
    dr: 2
    advantages: 4
    sm: 2
    parts:
      - name: skin
        properties: [change, binding]
        appearance: Some yards of patterned parchment, wound on a stick.
        description: Slit it along the belly and walk backwards. There is always a newer skin beneath, and the priests want that one.
        drawing: {form: scale, colour: olive, marks: [striped]}
      - name: gall
        inner: true
        properties: [acid, sleep]
        appearance: A dark, pear-shaped bag tied at the neck.
        description: Disposes of a goat in a fortnight, horns and bell included, while the owner dozes. It lends both talents to the pot.
        drawing: {form: pouch, colour: green, marks: [slimy]}

  - name: Belfry Bat
    nature: animal
    biomes: [cave, crypt, jungle]
    rarity: common
    attack: 1
    dr: 0
    advantages: 3
    sm: -1
    parts:
      - name: wings
        properties: [darkness, air]
        appearance: A bundle of thin leather and struts, like a broken fan.
        description: Big enough to roof a hen coop. They fold themselves at sunrise, with whatever was lying on them inside.
        drawing: {form: bat, colour: brown, marks: [hairy]}
      - name: ear bones
        inner: true
        properties: [sound, fear]
        appearance: A pillbox of tiny curled bones in wool.
        description: Rattle a moment before any loud noise. It takes a steady hand, and a good many bats, to make up the weight.
        drawing: {form: pillbox, colour: ivory}
