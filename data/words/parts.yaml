# The parts of monsters.
words:
  - name: horn
    role: type
    kinds: monster
    properties: strength
    rarity: uncommon
    form: horn
    colours: [ivory, brown, black]
    products: [shavings, powdered tip]
    phrase: a curved {colour} spike
    looks: [ridged from root to tip, sawn off at the base]
    lore:
      - Count the ridges for its age, and the notches for its temper.
      - Blown, it gives a note that the rest of the herd remembers.
  - name: claw
    role: type
    kinds: monster
    properties: beast
    form: claw
    colours: [black, ivory, amber]
    products: [parings, the whole claw]
    hazard: the edge is still keen
    phrase: a {colour} hook as long as a hand
    looks: [worn on the inner edge, bound with cord at the root]
    lore:
      - It still closes a little when meat is carried past.
      - It goes on growing for a year, and needs a post to scratch.
  - name: eye
    role: type
    kinds: monster
    properties: sight
    rarity: uncommon
    form: eye
    colours: [amber, green, red]
    products: [the lens, jelly]
    phrase: a {colour} ball with a slit pupil
    looks: [trailing a stub of nerve, afloat in a jar]
    lore:
      - Store it facing the wall.
      - It follows a candle, and narrows at a lie.
  - name: tooth
    role: type
    kinds: monster
    properties: strength
    form: tooth
    colours: [ivory, yellow]
    products: [filings, the root]
    phrase: a stout {colour} grinder
    looks: [worn flat on top, long in the root]
    lore:
      - It aches before a frost, and so does whoever carries it.
      - Drawing it is a two-horse job, even afterwards.
  - name: fang
    role: type
    kinds: monster
    properties: poison
    form: tooth
    colours: [ivory, white]
    products: [dried venom, filings]
    hazard: a scratch still poisons
    phrase: a hollow {colour} needle of bone
    looks: [grooved down the back, curved like a sail needle]
    lore:
      - There is always one more drop in it than you think.
      - Cork the point before you pocket it.
  - name: feather
    role: type
    kinds: monster
    properties: air
    form: feather
    colours: [grey, gold, rust]
    products: [barbs, the quill]
    phrase: a {colour} plume as long as an arm
    looks: [notched near the tip, stiff as a lath]
    lore:
      - Dropped, it takes a full minute to make up its mind.
      - Cut for a pen, it writes larger than you meant.
  - name: scale
    role: type
    kinds: monster
    properties: ward
    form: scale
    colours: [jade, red, copper]
    products: [filings, one whole plate]
    phrase: a {colour} plate like a roof tile
    looks: [ringed with lines of growth, chipped along the rim]
    lore:
      - It turns a knife, and the knife is never the same.
      - They are shed one at a time, and it is wiser to wait.
  - name: heart
    role: type
    kinds: monster
    properties: vigour
    rarity: rare
    form: heart
    colours: [crimson, purple]
    products: [dried slices, blood]
    phrase: a {colour} knot of muscle
    looks: [tied off with string, marbled with fat]
    lore:
      - It beats about once an hour, usually when you have forgotten it.
      - It is tough eating, whatever the ballads say.
  - name: egg
    role: type
    kinds: monster
    properties: growth
    rarity: rare
    form: egg
    colours: [ivory, sky, olive]
    products: [shell, yolk]
    hazard: the mother is never far
    phrase: a {colour} oval the size of a loaf
    looks: [heavier at one end, packed in straw]
    lore:
      - Keep it cool, and do not answer if it knocks.
      - Hold it to a candle, and put it down if something looks back.
  - name: bone
    role: type
    kinds: monster
    properties: spirit
    form: bone
    colours: [ivory, grey]
    products: [marrow, bone meal]
    phrase: a knuckled {colour} shaft
    looks: [gnawed at one end, thick as a wrist]
    lore:
      - Dogs will not bury it, or stay in the room with it.
      - Boiled for a week, it makes a stock that nobody finishes.
  - name: tusk
    role: type
    kinds: monster
    properties: stone
    form: horn
    colours: [ivory, yellow]
    products: [shavings, powdered tip]
    phrase: a great blunt {colour} curve
    looks: [scored with old fights, capped with tin at the stump]
    lore:
      - It takes two to carry and a week to saw.
      - The dealer will show you the ivory, and not the hole in his last partner.
  - name: hide
    role: type
    kinds: monster
    properties: ward
    form: scale
    colours: [grey, brown, olive]
    products: [scrapings, a cured strip]
    phrase: a stiff {colour} sheet of skin
    looks: [seamed with old scars, rolled up in twine]
    lore:
      - Tanners charge double for it, and for the needles.
      - It still twitches when a fly lands.
