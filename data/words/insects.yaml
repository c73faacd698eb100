# Insects, some named for what they do.
words:
  - name: -fly
    role: type
    kinds: insect
    properties: speed
    form: fly
    colours: [black, blue, jade]
    products: [wings, eggs, wax, galls]
    phrase: a quick {colour} insect
    looks: forever washing its hands
    lore: It sees the hand coming, so aim for where it will be.
  - name: ant
    role: type
    kinds: insect
    properties: strength
    form: ant
    colours: [red, black, rust]
    products: [eggs, stingers, husks]
    hazard: the whole nest bites
    phrase: a narrow-waisted {colour} insect
    looks: carrying something twice its size
    lore: Take one and the rest will come to ask about it.
  - name: beetle
    role: type
    kinds: insect
    properties: ward
    form: beetle
    colours: [black, jade, copper]
    products: [ground husks, wing cases, antennae]
    phrase: a {colour} insect in a domed shell
    looks: rowing the air when turned over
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
    looks: shaped like a shield
    lore: It has one answer to every question, and you will smell of it.
  - name: moth
    role: type
    kinds: insect
    properties: darkness
    form: moth
    colours: [grey, ivory, brown]
    products: [wing dust, antennae, cocoons]
    phrase: a pair of soft {colour} wings
    looks: led by two feathered feelers
    lore: It has no mouth, and one week in which to get everything done.
  - name: cricket
    role: type
    kinds: insect
    properties: sound
    form: cricket
    colours: [brown, black]
    products: [hind legs, wings, husks]
    phrase: a long-legged {colour} insect
    looks: trailing whiplike feelers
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
    looks: dusty about the knees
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
    looks: pinched to a thread at the waist
    lore: It makes excellent paper and takes everything personally.
  - name: hopper
    role: type
    kinds: insect
    properties: speed
    joins: hyphen
    form: cricket
    colours: [green, tan]
    products: [hind legs, husks]
    phrase: a wedge-headed {colour} insect
    looks: folded up ready to spring
    lore: Throw your hat over it, then look under the hat with low hopes.
  - name: borer
    role: type
    kinds: insect
    properties: stone
    joins: hyphen
    form: beetle
    colours: [brown, black, copper]
    products: [ground husks, jaws]
    phrase: a blunt {colour} beetle
    looks: snouted like a gimlet
    lore: It is heard before it is seen, as a slow ticking in something solid.
  - name: miner
    role: type
    kinds: insect
    properties: metal
    joins: hyphen
    form: grub
    colours: [ivory, tan]
    products: [husks, castings]
    phrase: a flat {colour} larva
    looks: nearly all jaw in front
    lore: Its tunnels look like handwriting, and some claim to read them.
  - name: skater
    role: type
    kinds: insect
    properties: water
    traits: wet
    joins: hyphen
    form: fly
    colours: [black, grey]
    products: [legs, wax]
    phrase: a spidery {colour} insect
    looks: poised on the tips of its feet
    lore: It has spent its life on water and never once been wet.
  - name: -grub
    role: type
    kinds: insect
    properties: growth
    form: grub
    colours: [ivory, white]
    products: [fat, husks]
    phrase: a plump {colour} larva
    looks: curled like a comma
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
    looks: paying out a thread
    lore: It eats its web each night and files the same plans each morning.
  - name: weevil
    role: type
    kinds: insect
    properties: decay
    form: beetle
    colours: [brown, grey]
    products: [ground husks, eggs]
    phrase: a tiny {colour} beetle
    looks: mostly nose
    lore: Alarmed, it drops dead, and stays so until you leave.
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
    looks: toothed along the forelegs
    lore: It steers by the stars, backwards, pushing dung.
  - name: mantis
    role: type
    kinds: insect
    properties: sight
    shuns: cold
    form: cricket
    colours: [green, tan]
    products: [forelegs, egg cases]
    phrase: a gaunt {colour} insect
    looks: holding its arms as if in prayer
    lore: It turns its head to watch you go.
  - name: darter
    role: type
    kinds: insect
    properties: air
    traits: wet
    shuns: dark
    seasons: [spring, summer, autumn]
    joins: hyphen
    form: dragonfly
    colours: [red, blue, teal]
    products: [wings, shed husks]
    phrase: a {colour} needle on four wings
    looks: almost all eye in front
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
    looks: droning on one low note
    lore: It gives one warning, by flying into your forehead.
  - name: midge
    role: type
    kinds: insect
    properties: acid
    shuns: dry
    form: fly
    colours: [grey, black]
    products: [wings, eggs]
    hazard: they bite in thousands
    phrase: a speck of {colour} on wings
    looks: one of a great many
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
    looks: roofed with glassy wings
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
    looks: ringed from end to end
    lore: Nobody has kept one long enough to see what it turns into.
  - name: locust
    role: type
    kinds: insect
    properties: decay
    shuns: [cold, dark]
    form: cricket
    colours: [tan, yellow]
    products: [wings, hind legs]
    phrase: a big-jawed {colour} insect
    looks: chewing steadily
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
    looks: swollen at the rear
    lore: It will wait ten years on a stalk for you in particular.
