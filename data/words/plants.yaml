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
    looks: forked like a pair of legs
    lore: It goes down an arm's length, and snaps if you hurry it.
  - name: -wort
    role: type
    kinds: plant
    properties: healing
    form: herb
    colours: [green, olive, yellow]
    products: [dried leaves, pressed oil, flowering tops]
    phrase: a low {colour} herb
    looks: set with leaves in neat pairs
    lore: Held to the light, each leaf is full of pinholes.
  - name: -weed
    role: type
    kinds: plant
    properties: growth
    form: herb
    colours: [green, olive, purple]
    products: [seeds, green sap, dried tops]
    phrase: a rank {colour} herb
    looks: already running to seed
    lore: Pull one and three come to the funeral.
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
    looks: trailing threadlike roots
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
    looks: borne high on a bare stalk
    lore: It lasts a week in water and an hour in a buttonhole.
  - name: -fern
    role: type
    kinds: plant
    properties: illusion
    shuns: dry
    form: fern
    colours: [green, jade, olive]
    products: [dried fronds, pressed oil, spores]
    phrase: a spray of {colour} fronds
    looks: curled tight at the tips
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
    looks: set round a fat button
    lore: It shuts at dusk, and a little before bad news.
  - name: nettle
    role: type
    kinds: plant
    properties: vigour
    shuns: [dark, dry]
    form: herb
    colours: [green, purple]
    products: [young tops, seeds]
    hazard: the leaves sting
    phrase: a tall herb with {colour} leaves
    looks: toothed like a saw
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
    looks: all hanging to one side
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
    looks: ringed with spines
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
    looks: close to bursting
    lore: The birds know to the day when it ripens, and get up earlier.
  - name: -vine
    role: type
    kinds: plant
    properties: binding
    form: vine
    colours: [green, jade, purple]
    products: [tendrils, sap]
    phrase: a coil of {colour} stem
    looks: hung with tendrils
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
    looks: plumed at the top
    lore: A stand of it repeats, softly, whatever was last said nearby.
  - name: -grass
    role: type
    kinds: plant
    properties: speed
    shuns: dark
    joins: always
    form: reed
    colours: [green, tan, gold]
    products: [seeds, cut blades]
    phrase: a tuft of narrow {colour} blades
    looks: bent all one way
    lore: It springs back so fast that it keeps no footprints.
  - name: lily
    role: type
    kinds: plant
    properties: spirit
    shuns: dark
    seasons: [spring, summer]
    form: bulb
    colours: [white, orange, pink]
    products: [bulb, petals, pollen]
    phrase: a {colour} trumpet of a flower
    looks: rising from a scaly bulb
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
    looks: creased as if slept in
    lore: Score the pod at dusk and come back at dawn with a spoon.
  - name: ivy
    role: type
    kinds: plant
    properties: binding
    form: vine
    colours: [green, jade]
    products: [leaves, gum, berries]
    phrase: a trail of pointed {colour} leaves
    looks: fringed with clinging roots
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
    looks: studded with needles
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
    looks: crimped along both edges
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
    looks: blistered with little floats
    lore: The bladders go off underfoot like knuckles.
  - name: garlic
    role: type
    kinds: plant
    properties: ward
    shuns: dark
    form: bulb
    colours: [white, ivory, violet]
    products: [cloves, pressed oil]
    phrase: a {colour} bulb in a papery coat
    looks: splitting into cloves
    lore: One clove keeps off most things, including company.
  - name: -briar
    role: type
    kinds: plant
    properties: binding
    shuns: dark
    form: berry
    colours: [red, rose]
    marks: thorny
    products: [hips, thorns]
    hazard: the thorns hook inwards
    phrase: an arching {colour} cane
    looks: armed with hooks
    lore: It lets you in readily. The thorns all point the other way.
  - name: -mint
    role: type
    kinds: plant
    properties: cold
    shuns: [dark, dry]
    form: herb
    colours: [green, jade]
    products: [leaves, pressed oil]
    phrase: a square-stemmed {colour} herb
    looks: crinkled in the leaf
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
    looks: gnarled at the base
    lore: It is said to thrive wherever the wife is in charge.
  - name: clover
    role: type
    kinds: plant
    properties: luck
    shuns: [dark, dry]
    seasons: [spring, summer, autumn]
    form: herb
    colours: [green, pink, white]
    products: [leaves, flower heads]
    phrase: a mat of {colour} trefoils
    looks: marked with pale crescents
    lore: Count the leaves by all means, but the bees do not.
  - name: sorrel
    role: type
    kinds: plant
    properties: acid
    shuns: dark
    form: herb
    colours: [green, red]
    products: [leaves, juice]
    phrase: a clump of {colour} leaves
    looks: cut like arrowheads
    lore: One leaf will pucker a mouth or polish a kettle.
  - name: yarrow
    role: type
    kinds: plant
    properties: healing
    shuns: dark
    seasons: [summer, autumn]
    form: daisy
    colours: [white, pink]
    products: [flowering tops, leaves]
    phrase: a flat head of tiny {colour} flowers
    looks: carried over feathery leaves
    lore: It stops a nosebleed, or starts one, whichever you lacked.
  - name: orchid
    role: type
    kinds: plant
    properties: charm
    shuns: [dark, dry]
    rarity: uncommon
    form: flower
    colours: [violet, pink, white]
    products: [pods, tubers, petals]
    phrase: a lipped {colour} flower
    looks: shaped much like an insect
    lore: It takes seven years to flower, and sulks if watched.
  - name: lotus
    role: type
    kinds: plant
    properties: memory
    traits: wet
    shuns: [dark, cold]
    rarity: uncommon
    form: flower
    colours: [pink, white, blue]
    products: [seeds, petals]
    phrase: a broad {colour} bowl of petals
    looks: open on a long stalk
    lore: The seeds will wake after a thousand years in a drawer.
  - name: mallow
    role: type
    kinds: plant
    properties: healing
    shuns: dark
    form: flower
    colours: [pink, violet]
    products: [root, petals]
    phrase: a {colour} flower with five notched petals
    looks: veined in a darker shade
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
    looks: oozing milk where broken
    lore: The milk takes off warts, and then carries on.
  - name: -shade
    role: type
    kinds: plant
    properties: poison
    joins: always
    form: berry
    colours: [black, purple]
    products: [berries, leaves]
    phrase: a sprig of {colour} fruit in starry collars
    looks: drooping on weak stems
    lore: The berries are sweet, which is the whole trouble.
  - name: -bane
    role: type
    kinds: plant
    properties: poison
    shuns: dark
    joins: always
    form: bell
    colours: [indigo, yellow, violet]
    products: [root, seeds, sap]
    hazard: the sap numbs the hands
    phrase: a spike of hooded {colour} flowers
    looks: stiff as a poker
    lore: Cattle graze round it in a tidy circle.
  - name: -balm
    role: type
    kinds: plant
    properties: healing
    shuns: dark
    form: herb
    colours: [green, gold]
    products: [leaves, pressed oil]
    phrase: a soft {colour} herb
    looks: scalloped along each leaf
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
    looks: three-sided in the stem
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
    looks: packed as tight as a cushion
    lore: It follows the sun all day and is facing east again by morning.
  - name: burdock
    role: type
    kinds: plant
    properties: binding
    shuns: dark
    form: thistle
    colours: [purple, brown]
    products: [burrs, root]
    phrase: a cluster of {colour} burrs
    looks: hooked all over
    lore: You do not so much gather it as get home and find you have.
  - name: heather
    role: type
    kinds: plant
    properties: luck
    shuns: [dark, hot]
    form: bell
    colours: [purple, pink, white]
    products: [flowering tops, pressed oil]
    phrase: a wiry sprig of {colour} flowers
    looks: crowded like beads on a pin
    lore: It makes a bed, a broom, a roof and a bad beer.
  - name: gentian
    role: type
    kinds: plant
    properties: antidote
    shuns: [dark, hot]
    form: bell
    colours: [blue, indigo]
    products: [bitter root, petals]
    phrase: an upright {colour} trumpet
    looks: pleated like a furled flag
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
    looks: heavy with juice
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
    looks: deeply ribbed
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
    looks: creased into something like a face
    lore: No two have the same expression, and none is pleased.
  - name: creeper
    role: type
    kinds: plant
    properties: speed
    form: vine
    colours: [green, purple, red]
    products: [runners, sap]
    phrase: a length of {colour} runner
    looks: rooting at every joint
    lore: Mark the tip with a peg, and by noon it has passed the peg.
  - name: crocus
    role: type
    kinds: plant
    properties: vigour
    shuns: dark
    seasons: [spring, autumn]
    rarity: uncommon
    form: bulb
    colours: [violet, gold, white]
    products: [threads, corms]
    phrase: a slim {colour} goblet of a flower
    looks: holding three long threads
    lore: Three threads to a flower, and a day's stooping to the thimble.
