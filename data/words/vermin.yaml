# Vermin, which are never pets.
words:
  - name: rat
    role: type
    kinds: vermin
    properties: decay
    form: rat
    colours: [brown, grey, black]
    products: [tails, whiskers, teeth]
    hazard: the bite festers
    phrase: a lean {colour} rodent
    looks: [dragging a bald tail, notched in one ear]
    lore:
      - By the time you see one, it has been through your pack twice.
      - It has been offered every poison in the shop, and has favourites.
  - name: bat
    role: type
    kinds: vermin
    properties: sound
    form: bat
    colours: [brown, black, grey]
    products: [wings, ears, droppings]
    phrase: a {colour} mouse on leather wings
    looks: [wrapped in its own wings, hooked at the thumbs]
    lore:
      - It knows the shape of your face without having looked.
      - Pick it like fruit, by day, in thick gloves.
  - name: newt
    role: type
    kinds: vermin
    properties: change
    shuns: dry
    form: newt
    colours: [olive, orange, black]
    products: [eyes, tails, eggs]
    phrase: a damp {colour} lizard of a thing
    looks: [crested down the back, bright on the belly]
    lore:
      - Whatever you take from it grows back, so the trade is thought fair.
      - It is mostly wanted for the eyes, and seems to know it.
  - name: toad
    role: type
    kinds: vermin
    properties: poison
    never: stone
    form: toad
    colours: [olive, brown]
    products: [sweat, eggs, feet]
    hazard: the skin weeps poison
    phrase: a squat {colour} croaker
    looks: [gulping slowly, copper in the eye]
    lore:
      - It can sit forty years under one stone and not feel the time wasted.
      - It swallows its own cast skin, and wastes nothing else either.
  - name: frog
    role: type
    kinds: vermin
    properties: water
    shuns: dry
    seasons: [spring, summer, autumn]
    form: toad
    colours: [green, yellow]
    products: [spawn, feet, skin]
    phrase: a leggy {colour} jumper
    looks: [webbed between the toes, pulsing at the throat]
    lore:
      - It drinks through its skin and swallows with its eyes.
      - It stops singing when you are one step too far away to grab.
  - name: adder
    role: type
    kinds: vermin
    properties: poison
    seasons: [spring, summer, autumn]
    form: snake
    colours: [grey, brown, olive]
    marks: striped
    products: [venom, shed skin, fangs]
    hazard: the bite is venomous
    phrase: a short {colour} snake
    looks: [zigzagged down the spine, slit in the pupil]
    lore:
      - It would much rather leave, if you would only lift your foot.
      - It basks on the very stone that you had chosen for lunch.
  - name: -snake
    role: type
    kinds: vermin
    properties: change
    seasons: [spring, summer, autumn]
    form: snake
    colours: [green, black, tan]
    products: [shed skin, eggs]
    phrase: a long {colour} coil
    looks: [tasting the air, thin as a whip]
    lore:
      - Twice a year it walks out of its own skin, and leaves it to you.
      - Cornered, it plays dead, and rolls back over if corrected.
  - name: snail
    role: type
    kinds: vermin
    properties: ward
    form: snail
    colours: [tan, amber]
    products: [shells, slime, eggs]
    phrase: a whorled {colour} shell
    looks: [occupied by something shy, sealed with a papery lid]
    lore:
      - One in ten thousand coils to the left, and fetches its weight in gold.
      - Take it a mile off, and it is home in a year.
  - name: shrew
    role: type
    kinds: vermin
    properties: vigour
    form: rat
    colours: [grey, brown]
    products: [tails, whiskers]
    hazard: it bites
    phrase: a thimbleful of {colour} fur
    looks: [quivering at the nose, red at the tips of the teeth]
    lore:
      - It must eat every hour, and is as pleasant as that suggests.
      - It dies of fright if you shout, and bites if you do not.
  - name: vole
    role: type
    kinds: vermin
    properties: growth
    shuns: hot
    form: rat
    colours: [brown, rust]
    products: [feet, tails]
    phrase: a blunt-nosed {colour} rodent
    looks: [short in the tail, small in the ear]
    lore:
      - It is a grandmother at ten weeks.
      - Everything eats it, and it makes no difference.
  - name: lizard
    role: type
    kinds: vermin
    properties: speed
    shuns: cold
    seasons: [spring, summer, autumn]
    form: newt
    colours: [green, tan, jade]
    products: [tails, eggs, shed skin]
    phrase: a quick {colour} reptile
    looks: [splayed on long toes, blinking sideways]
    lore:
      - Grab it and you have the tail, which is all you needed.
      - It is slow until the sun reaches it, so get up first.
  - name: gecko
    role: type
    kinds: vermin
    properties: binding
    traits: hot
    form: newt
    colours: [tan, pink]
    products: [feet, tails, eggs]
    phrase: a soft {colour} lizard
    looks: [padded at the toes, lidless in the eye]
    lore:
      - It sleeps on the ceiling and cleans its eyes with its tongue.
      - It says its own name at night until someone throws a boot.
  - name: mole
    role: type
    kinds: vermin
    properties: stone
    shuns: rocky
    form: rat
    colours: [black, grey]
    products: [forefeet, pelt]
    phrase: a fat tube of {colour} fur
    looks: [shovel-handed, pink at the snout]
    lore:
      - Its fur lies either way, so it can reverse out of anything.
      - It keeps a larder of live worms, each with a bite taken out.
  - name: viper
    role: type
    kinds: vermin
    properties: fear
    shuns: cold
    rarity: uncommon
    form: snake
    colours: [jade, rust]
    products: [venom, fangs, shed skin]
    hazard: the bite can kill
    phrase: a thick {colour} snake
    looks: [wedge-shaped in the head, folded in tight loops]
    lore:
      - It finds you by your warmth, so it is no use keeping still.
      - Pin it with a forked stick, and then think what you will do next.
