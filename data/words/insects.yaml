# Insects, some named for what they do.
words:
  - name: -fly
    role: type
    kinds: insect
    properties: speed
    seasons: [spring, summer, autumn]
    form: fly
    colours: [black, blue, jade]
    products: [wings, eggs, wax, galls]
    phrase: a quick {colour} insect
    looks: [forever washing its hands, huge in the eye]
    lore: It sees the hand coming, so aim for where it will be.
  - name: ant
    role: type
    kinds: insect
    properties: strength
    seasons: [spring, summer, autumn]
    form: ant
    colours: [red, black, rust]
    products: [eggs, stingers, husks]
    hazard: the whole nest bites
    phrase: a narrow-waisted {colour} insect
    looks: [carrying something twice its size, waving elbowed feelers]
    lore: Take one and the rest will come to ask about it.
  - name: beetle
    role: type
    kinds: insect
    properties: ward
    form: beetle
    colours: [black, jade, copper]
    products: [ground husks, wing cases, antennae]
    phrase: a {colour} insect in a domed shell
    looks: [rowing the air when turned over, grooved down the back]
    lore: Tread on it and it waits, then walks on.
  - name: -bug
    role: type
    kinds: insect
    properties: fear
    form: beetle
    colours: [green, rust, brown]
    products: [husks, eggs, musk]
    hazard: it squirts when handled
    phrase: a flat {colour} insect
    looks: [shaped like a shield, folding a beak under its chest]
    lore: It has one answer to every question, and you will smell of it.
  - name: moth
    role: type
    kinds: insect
    properties: darkness
    seasons: [spring, summer, autumn]
    form: moth
    colours: [grey, ivory, brown]
    products: [wing dust, antennae, cocoons]
    phrase: a pair of soft {colour} wings
    looks: [led by two feathered feelers, plump in the body]
    lore: It has no mouth, and one week in which to get everything done.
  - name: cricket
    role: type
    kinds: insect
    properties: sound
    seasons: [summer, autumn]
    form: cricket
    colours: [brown, black]
    products: [hind legs, wings, husks]
    phrase: a long-legged {colour} insect
    looks: [trailing whiplike feelers, sawing one wing on the other]
    lore: It is always a yard to the left of where you hear it.
  - name: bee
    role: type
    kinds: insect
    properties: healing
    shuns: dark
    seasons: [spring, summer, autumn]
    form: bee
    colours: [gold, amber]
    marks: striped
    products: [honey, wax, stingers]
    hazard: it stings
    phrase: a round {colour} insect
    looks: [dusty about the knees, laden on the hind legs]
    lore: Tell it the family news first, and it may part with something.
  - name: wasp
    role: type
    kinds: insect
    properties: poison
    seasons: [summer, autumn]
    form: bee
    colours: [yellow, orange]
    marks: striped
    products: [stingers, galls, nest paper]
    hazard: it stings, and again
    phrase: a slim {colour} insect
    looks: [pinched to a thread at the waist, folding its wings lengthways]
    lore: It chews gateposts into excellent paper, and forgives nothing.
  - name: hopper
    role: type
    kinds: insect
    properties: speed
    seasons: [spring, summer, autumn]
    joins: hyphen
    only: [place, token]
    form: cricket
    colours: [green, tan]
    products: [hind legs, husks]
    phrase: a wedge-headed {colour} insect
    looks: [folded up ready to spring, thick in the thigh]
    lore: Throw your hat over it, then look under the hat with low hopes.
  - name: borer
    role: type
    kinds: insect
    properties: stone
    joins: hyphen
    only: [place, token]
    form: beetle
    colours: [brown, black, copper]
    products: [ground husks, jaws]
    phrase: a blunt {colour} beetle
    looks: [snouted like a gimlet, shaped like a peg]
    lore: It is heard before it is seen, as a slow ticking in something solid.
  - name: miner
    role: type
    kinds: insect
    properties: metal
    joins: hyphen
    only: [place, token]
    form: grub
    colours: [ivory, tan]
    products: [husks, castings]
    phrase: a flat {colour} larva
    looks: [nearly all jaw in front, pinched between the segments]
    lore: Its tunnels look like handwriting, and some claim to read them.
  - name: skater
    role: type
    kinds: insect
    properties: water
    traits: wet
    seasons: [spring, summer, autumn]
    joins: hyphen
    only: [place, token]
    form: fly
    colours: [black, grey]
    products: [legs, wax]
    phrase: a spidery {colour} insect
    looks: [poised on the tips of its feet, rowing with its middle legs]
    lore: It has spent its life on water and never once been wet.
  - name: -grub
    role: type
    kinds: insect
    properties: growth
    form: grub
    colours: [ivory, white]
    products: [fat, husks]
    phrase: a plump {colour} larva
    looks: [curled like a comma, hard only at the head]
    lore: It eats for three years to become something that lives a day.
  - name: spider
    role: type
    kinds: insect
    properties: binding
    form: spider
    colours: [black, brown, grey]
    products: [silk, egg sacs, venom]
    hazard: it bites
    phrase: a {colour} body on eight legs
    looks: [paying out a thread, set with a row of small eyes]
    lore: It eats its web each night and builds the same one each morning.
  - name: weevil
    role: type
    kinds: insect
    properties: decay
    form: beetle
    colours: [brown, grey]
    products: [ground husks, eggs]
    phrase: a tiny {colour} beetle
    looks: [long in the snout, pitted in neat rows]
    lore: Touch it and it plays dead, for longer than you can wait.
  - name: scarab
    role: type
    kinds: insect
    properties: spirit
    shuns: cold
    rarity: uncommon
    form: beetle
    colours: [jade, gold, indigo]
    products: [wing cases, ground husks]
    phrase: a broad {colour} beetle
    looks: [toothed along the forelegs, flat-headed as a shovel]
    lore: It steers by the stars, backwards, pushing dung.
  - name: mantis
    role: type
    kinds: insect
    properties: sight
    shuns: cold
    seasons: [spring, summer, autumn]
    form: cricket
    colours: [green, tan]
    products: [forelegs, egg cases]
    phrase: a gaunt {colour} insect
    looks: [holding its arms as if in prayer, swaying slightly]
    lore: It turns its head to watch you go.
  - name: darter
    role: type
    kinds: insect
    properties: air
    traits: wet
    shuns: dark
    seasons: [spring, summer, autumn]
    joins: hyphen
    only: [place, token]
    form: dragonfly
    colours: [red, blue, teal]
    products: [wings, shed husks]
    phrase: a {colour} needle on four wings
    looks: [almost all eye in front, netted finely on the wing]
    lore: It returns to the same perch every time, which is its undoing.
  - name: hornet
    role: type
    kinds: insect
    properties: fear
    seasons: [summer, autumn]
    rarity: uncommon
    form: bee
    colours: [amber, rust]
    marks: striped
    products: [stingers, nest paper]
    hazard: the sting lames for a day
    phrase: a thumb-sized {colour} insect
    looks: [droning on one low note, broad in the head]
    lore: It gives one warning, by flying into your forehead.
  - name: midge
    role: type
    kinds: insect
    properties: acid
    shuns: dry
    seasons: [spring, summer, autumn]
    form: fly
    colours: [grey, black]
    products: [wings, eggs]
    hazard: they bite in thousands
    phrase: a {colour} speck on wings
    looks: [whining faintly, plumed on the brow]
    lore: They are gathered by standing still and suffering.
  - name: cicada
    role: type
    kinds: insect
    properties: memory
    shuns: cold
    seasons: summer
    form: fly
    colours: [green, brown]
    products: [shed husks, wings]
    phrase: a blunt {colour} insect
    looks: [roofed with glassy wings, wide between the eyes]
    lore: It counts seventeen years underground and is never out by one.
  - name: -worm
    role: type
    kinds: insect
    properties: change
    joins: always
    form: grub
    colours: [ivory, pink, green]
    products: [silk, cocoons, castings]
    phrase: a soft {colour} crawler
    looks: [ringed from end to end, rearing up at one end]
    lore: Nobody has kept one long enough to see what it turns into.
  - name: locust
    role: type
    kinds: insect
    properties: decay
    shuns: [cold, dark]
    seasons: [spring, summer, autumn]
    form: cricket
    colours: [tan, yellow]
    products: [wings, hind legs]
    phrase: a big-jawed {colour} insect
    looks: [chewing steadily, long in the wing]
    lore: Alone it is shy and harmless. It is seldom alone.
  - name: tick
    role: type
    kinds: insect
    properties: sleep
    form: spider
    colours: [brown, grey]
    products: [husks, spittle]
    hazard: it burrows in unfelt
    phrase: a {colour} pip with legs
    looks: [swollen at the rear, reaching out with its forelegs]
    lore: It will wait ten years on a stalk for you in particular.
