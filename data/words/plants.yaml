# Plants. An ending such as -wort closes up with the word before it.
words:
  - name: -root
    role: type
    kinds: plant
    properties: strength
    form: root
    colours: [brown, tan, ivory]
    products: [dried root, sliced root, root milk]
    phrase: a knotted {colour} tuber
    looks: [forked like a pair of legs, trailing fine hairs]
    lore: It goes down an arm's length, and snaps if you hurry it.
  - name: -wort
    role: type
    kinds: plant
    properties: healing
    seasons: [spring, summer, autumn]
    form: herb
    colours: [green, olive, yellow]
    products: [dried leaves, pressed oil, flowering tops]
    phrase: a low {colour} herb
    looks: [set with leaves in neat pairs, rank at the base]
    lore: Held to the light, each leaf is full of pinholes.
  - name: -weed
    role: type
    kinds: plant
    properties: growth
    form: herb
    colours: [green, olive, purple]
    products: [seeds, green sap, dried tops]
    phrase: a rank {colour} herb
    looks: [already running to seed, coarse in the stem]
    lore: Pull one, and there are three in the hole by the end of the week.
  - name: -cress
    role: type
    kinds: plant
    properties: vigour
    traits: wet
    seasons: [spring, summer, autumn]
    form: herb
    colours: [green, jade]
    products: [fresh leaves, seeds]
    phrase: a tangle of small {colour} leaves
    looks: [trailing threadlike roots, crisp enough to squeak]
    lore: Peppery when young, and unforgivable once it has flowered.
  - name: -flower
    role: type
    kinds: plant
    properties: charm
    shuns: dark
    seasons: [spring, summer]
    joins: always
    form: flower
    colours: [pink, violet, yellow, blue]
    products: [petals, pressed oil, pollen]
    phrase: a single {colour} bloom
    looks: [borne high on a bare stalk, just past its best]
    lore: It lasts a week in water and an hour in a buttonhole.
  - name: -fern
    role: type
    kinds: plant
    properties: illusion
    shuns: dry
    seasons: [spring, summer, autumn]
    form: fern
    colours: [green, jade, olive]
    products: [dried fronds, pressed oil, spores]
    phrase: a spray of {colour} fronds
    looks: [curled tight at the tips, dotted underneath in rows]
    lore: Its seed is said to be invisible, and is sold accordingly.
  - name: daisy
    role: type
    kinds: plant
    properties: sight
    shuns: dark
    seasons: [spring, summer]
    form: daisy
    colours: [white, yellow, pink]
    products: [petals, dried heads]
    phrase: a ring of {colour} petals
    looks: [set round a fat button, gappy on one side]
    lore: It shuts at dusk, and a little before bad news.
  - name: nettle
    role: type
    kinds: plant
    properties: vigour
    shuns: [dark, dry]
    seasons: [spring, summer, autumn]
    form: herb
    colours: [green, purple]
    products: [young tops, seeds]
    hazard: the leaves sting
    phrase: a tall herb with {colour} leaves
    looks: [toothed like a saw, tasselled with tiny flowers]
    lore: Grasp it firmly, say people who are not holding it.
  - name: -bell
    role: type
    kinds: plant
    properties: sound
    shuns: dark
    seasons: [spring, summer]
    form: bell
    colours: [blue, violet, white]
    products: [petals, dried flowers]
    phrase: a stalk of {colour} flowers
    looks: [hanging to one side, thin as tissue]
    lore: Tapped with a fingernail, each flower gives a different note.
  - name: thistle
    role: type
    kinds: plant
    properties: ward
    shuns: dark
    seasons: [summer, autumn]
    form: thistle
    colours: [purple, violet]
    marks: thorny
    products: [down, seeds, milky sap]
    hazard: the spines break off in the skin
    phrase: a stiff {colour} flower head
    looks: [ringed with spines, going to down at the top]
    lore: Donkeys eat it with every sign of enjoyment.
  - name: -berry
    role: type
    kinds: plant
    properties: vigour
    shuns: dark
    seasons: [summer, autumn]
    joins: always
    form: berry
    colours: [red, black, purple]
    products: [berries, juice, seeds]
    phrase: a sprig of {colour} fruit
    looks: [close to bursting, bunched in threes]
    lore: The birds know to the day when it ripens, and get up earlier.
  - name: -vine
    role: type
    kinds: plant
    properties: binding
    form: vine
    colours: [green, jade, purple]
    products: [tendrils, sap]
    phrase: a coil of {colour} stem
    looks: [hung with tendrils, wound about a dead stick]
    lore: It will climb a propped spear in the course of one night.
  - name: -reed
    role: type
    kinds: plant
    properties: sound
    traits: wet
    shuns: dark
    form: reed
    colours: [tan, green]
    products: [pith, cut stems]
    phrase: a sheaf of hollow {colour} stalks
    looks: [plumed at the top, jointed every few inches]
    lore: A stand of it repeats, softly, whatever was last said nearby.
  - name: -grass
    role: type
    kinds: plant
    properties: speed
    shuns: dark
    seasons: [spring, summer, autumn]
    joins: always
    form: reed
    colours: [green, tan, gold]
    products: [seeds, cut blades]
    phrase: a tuft of narrow {colour} blades
    looks: [bent all one way, nodding with seed]
    lore: It springs back so fast that it keeps no footprints.
  - name: lily
    role: type
    kinds: plant
    properties: spirit
    shuns: dark
    seasons: [spring, summer]
    form: flower
    colours: [white, orange, pink]
    products: [bulb, petals, pollen]
    phrase: a {colour} trumpet of a flower
    looks: [rising from a scaly bulb, rolled back at the lips]
    lore: The pollen never washes out, as several husbands have learned.
  - name: poppy
    role: type
    kinds: plant
    properties: sleep
    shuns: dark
    seasons: summer
    form: flower
    colours: [red, orange, violet]
    products: [milk, seeds]
    phrase: a papery {colour} flower
    looks: [creased as if slept in, dark at the centre]
    lore: Score the pod at dusk and come back at dawn with a spoon.
  - name: ivy
    role: type
    kinds: plant
    properties: binding
    form: vine
    colours: [green, jade]
    products: [leaves, gum, berries]
    phrase: a trail of pointed {colour} leaves
    looks: [fringed with clinging roots, pale along the veins]
    lore: It pulls a wall down, then holds it up for a century.
  - name: cactus
    role: type
    kinds: plant
    properties: water
    traits: [dry, hot]
    form: cactus
    colours: [green, jade, olive]
    marks: thorny
    products: [pulp, juice, spines]
    hazard: the needles are barbed
    phrase: a fat, ribbed {colour} stem
    looks: [studded with needles, budding at one shoulder]
    lore: It flowers for one night, and does not say which.
  - name: kelp
    role: type
    kinds: plant
    properties: water
    traits: salt
    form: kelp
    colours: [olive, brown]
    products: [dried fronds, ash]
    phrase: a long {colour} ribbon
    looks: [crimped along both edges, ending in a knotted holdfast]
    lore: Hung by the door, it goes limp a day before rain.
  - name: -wrack
    role: type
    kinds: plant
    properties: storm
    traits: salt
    form: kelp
    colours: [olive, brown, black]
    products: [bladders, jelly]
    phrase: a hank of forked {colour} fronds
    looks: [blistered with little floats, tough as bootlaces]
    lore: The bladders go off underfoot like knuckles.
  - name: garlic
    role: type
    kinds: plant
    properties: ward
    shuns: dark
    seasons: [spring, summer, autumn]
    form: bulb
    colours: [white, ivory, violet]
    products: [cloves, pressed oil]
    phrase: a {colour} bulb in a papery coat
    looks: [splitting into cloves, topped with a limp stalk]
    lore: One clove keeps off most things, including company.
  - name: -briar
    role: type
    kinds: plant
    properties: binding
    shuns: dark
    seasons: [summer, autumn]
    form: berry
    colours: [red, rose]
    marks: thorny
    products: [hips, thorns]
    hazard: the thorns hook inwards
    phrase: an arching cane with {colour} fruit
    looks: [armed with hooks, ragged in the leaf]
    lore: It lets you in readily. The thorns all point the other way.
  - name: -mint
    role: type
    kinds: plant
    properties: cold
    shuns: [dark, dry]
    seasons: [spring, summer, autumn]
    form: herb
    colours: [green, jade]
    products: [leaves, pressed oil]
    phrase: a square-stemmed {colour} herb
    looks: [crinkled in the leaf, flowering in whorls]
    lore: Plant it in a bucket, or resign the garden.
  - name: sage
    role: type
    kinds: plant
    properties: memory
    shuns: dark
    form: herb
    colours: [grey, olive]
    products: [dried leaves, pressed oil]
    phrase: a little {colour} bush
    looks: [gnarled at the base, pebbled on the leaf]
    lore: It grows woody and wise in about seven years, and then dies.
  - name: clover
    role: type
    kinds: plant
    properties: luck
    shuns: [dark, dry]
    seasons: [spring, summer, autumn]
    form: herb
    colours: [green, jade]
    products: [leaves, flower heads]
    phrase: a mat of {colour} trefoils
    looks: [marked with pale crescents, folded up as if for the night]
    lore: Count the leaves by all means, but the bees do not.
  - name: sorrel
    role: type
    kinds: plant
    properties: acid
    shuns: dark
    seasons: [spring, summer, autumn]
    form: herb
    colours: [green, red]
    products: [leaves, juice]
    phrase: a clump of {colour} leaves
    looks: [cut like arrowheads, flushed at the stalk]
    lore: One leaf will pucker a mouth or polish a kettle.
  - name: yarrow
    role: type
    kinds: plant
    properties: healing
    shuns: dark
    seasons: [summer, autumn]
    form: herb
    colours: [white, pink]
    products: [flowering tops, leaves]
    phrase: a flat head of tiny {colour} flowers
    looks: [carried over feathery leaves, stiff in the stem]
    lore: It stops a nosebleed, or starts one, whichever you lacked.
  - name: orchid
    role: type
    kinds: plant
    properties: charm
    shuns: [dark, dry]
    seasons: [spring, summer, autumn]
    rarity: uncommon
    form: flower
    colours: [violet, pink, white]
    products: [pods, tubers, petals]
    phrase: a lipped {colour} flower
    looks: [shaped much like an insect, dangling bare roots]
    lore: It takes seven years to flower, and sulks if watched.
  - name: lotus
    role: type
    kinds: plant
    properties: memory
    traits: wet
    shuns: [dark, cold]
    seasons: [spring, summer, autumn]
    rarity: uncommon
    form: flower
    colours: [pink, white, blue]
    products: [seeds, petals]
    phrase: a broad {colour} bowl of petals
    looks: [open on a long stalk, cupped round a pepperpot seed head]
    lore: The seeds will wake after a thousand years in a drawer.
  - name: mallow
    role: type
    kinds: plant
    properties: healing
    shuns: dark
    seasons: [spring, summer, autumn]
    form: flower
    colours: [pink, violet]
    products: [root, petals]
    phrase: a {colour} flower with five notched petals
    looks: [veined in a darker shade, ringed with seeds like little cheeses]
    lore: The whole plant boils down to a soothing glue.
  - name: spurge
    role: type
    kinds: plant
    properties: acid
    form: herb
    colours: [yellow, olive]
    products: [milk, seeds]
    hazard: the milk blisters
    phrase: a whorl of {colour} leaves
    looks: [oozing milk where broken, "topped with flat, cupped flowers"]
    lore: The milk takes off warts, and then carries on.
  - name: -shade
    role: type
    kinds: plant
    properties: poison
    seasons: [summer, autumn]
    joins: always
    form: berry
    colours: [black, purple]
    products: [berries, leaves]
    phrase: a sprig of collared {colour} fruit
    looks: [drooping on weak stems, sparse in the leaf]
    lore: The berries are sweet, which is the whole trouble.
  - name: -bane
    role: type
    kinds: plant
    properties: poison
    shuns: dark
    seasons: [summer, autumn]
    joins: always
    form: bell
    colours: [indigo, yellow, violet]
    products: [root, seeds, sap]
    hazard: the sap numbs the hands
    phrase: a spike of hooded {colour} flowers
    looks: [stiff as a poker, skirted with deeply cut leaves]
    lore: Cattle graze round it in a tidy circle.
  - name: -balm
    role: type
    kinds: plant
    properties: healing
    shuns: dark
    seasons: [spring, summer, autumn]
    form: herb
    colours: [green, gold]
    products: [leaves, pressed oil]
    phrase: a soft {colour} herb
    looks: [scalloped along each leaf, bushy from the root]
    lore: Beekeepers rub it on a new hive, and the swarm stays.
  - name: sedge
    role: type
    kinds: plant
    properties: metal
    traits: wet
    shuns: dark
    form: reed
    colours: [olive, green]
    products: [cut blades, root]
    hazard: the blades cut
    phrase: a tussock of {colour} blades
    looks: [three-sided in the stem, tipped with dark spikes]
    lore: The edge of a leaf will shave a forearm.
  - name: marigold
    role: type
    kinds: plant
    properties: light
    shuns: dark
    seasons: [summer, autumn]
    form: daisy
    colours: [orange, gold]
    products: [petals, pressed oil]
    phrase: a ruff of {colour} petals
    looks: [packed as tight as a cushion, curled at the seed]
    lore: It follows the sun all day and is facing east again by morning.
  - name: burdock
    role: type
    kinds: plant
    properties: binding
    shuns: dark
    seasons: [summer, autumn]
    form: thistle
    colours: [purple, brown]
    products: [burrs, root]
    phrase: a cluster of {colour} burrs
    looks: [hooked all over, backed by one huge leaf]
    lore: You do not so much gather it as get home and find you have.
  - name: heather
    role: type
    kinds: plant
    properties: luck
    shuns: [dark, hot]
    seasons: [summer, autumn]
    form: bell
    colours: [purple, pink, white]
    products: [flowering tops, pressed oil]
    phrase: a wiry sprig of {colour} flowers
    looks: [crowded like beads on a pin, twiggy at the base]
    lore: It makes a bed, a broom, a roof and a bad beer.
  - name: gentian
    role: type
    kinds: plant
    properties: antidote
    shuns: [dark, hot]
    seasons: [summer, autumn]
    form: flower
    colours: [blue, indigo]
    products: [bitter root, petals]
    phrase: an upright {colour} trumpet
    looks: [pleated like a furled flag, almost without a stalk]
    lore: One drop can be tasted in a barrel of water.
  - name: aloe
    role: type
    kinds: plant
    properties: healing
    traits: hot
    form: cactus
    colours: [jade, green]
    products: [jelly, bitter sap]
    phrase: a rosette of thick {colour} spears
    looks: [heavy with juice, toothed along the edges]
    lore: It lives a year hung from a nail, and does not seem to notice.
  - name: -leaf
    role: type
    kinds: plant
    properties: growth
    joins: always
    form: herb
    colours: [green, jade, olive]
    products: [leaves, buds, pressed oil]
    phrase: a fan of broad {colour} blades
    looks: [deeply ribbed, unrolling from the centre]
    lore: A torn piece will root in a damp pocket.
  - name: mandrake
    role: type
    kinds: plant
    properties: change
    rarity: rare
    form: root
    colours: [tan, ivory]
    products: [dried root, rind]
    hazard: it screams when pulled
    phrase: a {colour} root with limbs
    looks: [creased into something like a face, crowned with a tuft of leaves]
    lore: No two have the same expression, and none is pleased.
  - name: creeper
    role: type
    kinds: plant
    properties: speed
    form: vine
    colours: [green, purple, red]
    products: [runners, sap]
    phrase: a length of {colour} runner
    looks: [rooting at every joint, set with five-fingered leaves]
    lore: Mark the tip with a peg, and by noon it has passed the peg.
  - name: crocus
    role: type
    kinds: plant
    properties: vigour
    shuns: dark
    seasons: [spring, autumn]
    rarity: uncommon
    form: flower
    colours: [violet, gold, white]
    products: [threads, corms]
    phrase: a slim {colour} goblet of a flower
    looks: [holding three long threads, sheathed in a papery collar]
    lore: Three threads to a flower, and a day's stooping to the thimble.
  - name: comfrey
    role: type
    kinds: plant
    properties: healing
    shuns: [dark, dry]
    seasons: [spring, summer, autumn]
    form: bell
    colours: [violet, ivory]
    products: [root, leaves]
    phrase: a coarse herb with {colour} flowers
    looks: [curled over at the top, winged down the stem]
    lore: Chop the root to pieces, and you have that many more plants.
  - name: vetch
    role: type
    kinds: plant
    properties: binding
    shuns: dark
    seasons: [summer, autumn]
    form: vine
    colours: [purple, pink]
    products: [pods, seeds]
    phrase: a scramble of {colour} pea flowers
    looks: [clutching with tendrils, laddered with leaflets]
    lore: On a hot day the pods go off like small crossbows.
  - name: rue
    role: type
    kinds: plant
    properties: antidote
    shuns: dark
    form: herb
    colours: [jade, yellow]
    products: [leaves, pressed oil]
    hazard: the sap blisters in sunlight
    phrase: a neat {colour} shrub
    looks: [cut into small round lobes, topped with four-cornered pods]
    lore: Judges keep a bunch on the bench, against whatever the prisoner has.
  - name: campion
    role: type
    kinds: plant
    properties: speed
    shuns: dark
    seasons: [spring, summer]
    form: flower
    colours: [pink, white, red]
    products: [petals, seeds]
    phrase: a {colour} flower on a swollen pouch
    looks: [cleft in every petal, forked at each joint]
    lore: It opens at evening, all in the space of a minute.
