# What each property is good for. A new property needs a pattern like these.
patterns:
  - name: uses of healing
    fills: use
    property: healing
    lines:
      - "{salve} closes a cut while you are still looking for the needle."
      - Bonesetters give {dose} and take the credit.
      - "{dose} has a sickbed empty by morning, in the good sense."
      - Army surgeons will trade a horse for {keepsake}.
      - "{salve} takes the heat out of a wound and leaves no scar."
  - name: uses of antidote
    fills: use
    property: antidote
    lines:
      - "{dose} turns most venoms, if it gets there first."
      - Royal tasters keep {keepsake} up one sleeve.
      - "{salve} draws a snakebite out through the same two holes."
      - "{dose} breaks a fever in the time it takes to say grace."
      - "{dose} undoes a bad oyster or a worse relative."
  - name: uses of ward
    fills: use
    property: ward
    lines:
      - "{keepsake} over the door sends trouble next door."
      - "{salve} makes a shirt turn a knife, once."
      - Soldiers carry {keepsake}, and old soldiers carry two.
      - Curses slide off anyone who has had {dose}.
      - Arrows tend to go round whoever wears {keepsake}.
  - name: uses of poison
    fills: use
    property: poison
    lines:
      - "{dose} stops the heart between one beat and the next."
      - "{salve} on an arrow makes good aim unnecessary."
      - Ratcatchers buy it, and so do people with no rats.
      - "{dose} brings cramps, then cold feet, then the lawyer."
      - Wash the mortar twice afterwards, then throw it away.
  - name: uses of sleep
    fills: use
    property: sleep
    lines:
      - "{dose} is good for ten hours without turning over."
      - Tooth-drawers give {dose} and work in peace.
      - "{keepsake} under the pillow quiets a child or a conscience."
      - "{salve} numbs a limb so well that you must look to find it."
      - "{dose} will put a sentry out on his feet."
  - name: uses of vigour
    fills: use
    property: vigour
    lines:
      - "{dose} is worth a night's sleep and a hot breakfast."
      - "{dose} gets a spent horse up one more hill."
      - Harvesters take {dose} and mow until the moon sets.
      - "{keepsake} held under the nose ends any swoon."
      - After {dose}, grandfathers have been known to dance.
  - name: uses of strength
    fills: use
    property: strength
    lines:
      - After {dose}, be careful shaking hands.
      - "{dose} lets one porter do the work of three, and eat for five."
      - Wrestlers are searched for it before a bout.
      - "{salve} on the shoulders will get a cart out of a ditch."
      - "{dose} makes a barred door a matter of opinion."
  - name: uses of speed
    fills: use
    property: speed
    lines:
      - "{dose} makes the rain seem to fall at a stroll."
      - "{salve} on the heels takes a third off any journey."
      - Pickpockets take {dose} before a crowded hanging.
      - After {dose}, you finish other people's sentences and their dinners.
      - Duellists think it unsporting, and all use it.
  - name: uses of sight
    fills: use
    property: sight
    lines:
      - "{salve} on the eyelids shows where a wall was once a door."
      - After {dose}, you can read a letter from across the street.
      - Lookouts take {dose} and count the buttons on the enemy.
      - "{dose} shows things as they are, which few try twice."
      - Assayers keep {keepsake} by them, and are never passed a bad coin.
  - name: uses of sound
    fills: use
    property: sound
    lines:
      - "{dose} lends a voice that carries over a battle."
      - "{salve} silences a hinge, a boot or a bell."
      - After {dose}, you can hear what is said two rooms away.
      - Singers take {dose} for the top note, and glaziers approve.
      - "{keepsake} will hold a spoken message for a week."
  - name: uses of memory
    fills: use
    property: memory
    lines:
      - "{dose} brings back one lost day, in full."
      - Witnesses are given {dose}, or given too much, as the case requires.
      - After {dose}, a page once read is yours for life.
      - The old keep {keepsake} by them, for the names.
      - "{dose} recalls where you put it, whatever it was."
  - name: uses of charm
    fills: use
    property: charm
    lines:
      - "{dose} makes any company seem delightful."
      - Horse dealers wear {keepsake} and are invited to weddings.
      - "{salve} behind the ears is worth a letter of introduction."
      - "{dose} loosens a tongue faster than brandy."
      - Matchmakers buy it by the pound and deny all knowledge.
  - name: uses of fear
    fills: use
    property: fear
    lines:
      - "{keepsake} on the gatepost does the work of two dogs."
      - "{dose} will have a brave man checking under the bed."
      - "{salve} on a shield makes horses refuse the charge."
      - Bailiffs carry {keepsake}, and seldom have to knock twice.
      - After {dose}, every coat on a hook is somebody.
  - name: uses of illusion
    fills: use
    property: illusion
    lines:
      - "{salve} makes a face that nobody can afterwards describe."
      - "{salve} passes a copper for gold until about teatime."
      - Smugglers pack {keepsake} on top, and the excise sees turnips.
      - After {dose}, you see whatever you are told is there.
      - Whoever wears {keepsake} is taken for someone who is meant to be here.
  - name: uses of luck
    fills: use
    property: luck
    lines:
      - Gaming houses turn away anyone found with {keepsake}.
      - "{dose} is good for one narrow escape."
      - "{salve} on the dice does nothing that can be proved."
      - With {keepsake} in your pocket, the bread lands butter up.
      - "{dose} brings a good day, borrowed from next week."
  - name: uses of spirit
    fills: use
    property: spirit
    lines:
      - After {dose}, the room is more crowded than you thought.
      - "{keepsake} left on a grave gets an answer by morning."
      - Mediums take {dose}, the honest ones with reluctance.
      - "{salve} on a skull is good for three questions."
      - Executors use it when the will cannot be found.
  - name: uses of beast
    fills: use
    property: beast
    lines:
      - After {dose}, you can follow a friend across town by nose.
      - Whoever wears {keepsake} is greeted by dogs as an equal.
      - "{dose} makes the talk of animals plain. It is mostly about food."
      - "{salve} raises a fine winter coat, on anything."
  - name: uses of change
    fills: use
    property: change
    lines:
      - "{dose} loosens your shape, so have another in mind."
      - "{salve} turns lead into something, though seldom gold."
      - Fugitives take {dose} and are a different height by morning.
      - Whatever is stored with it comes out as something else.
      - Dyers use it to turn one colour into another, and once a cat.
  - name: uses of growth
    fills: use
    property: growth
    lines:
      - "{salve} brings a seed to flower in an afternoon."
      - Bald men buy it, and should wear gloves to apply it.
      - "{dose} adds an inch, not always where wanted."
      - "{keepsake} buried in a field doubles the crop and the weeds."
      - "{salve} has set a chair leg sprouting."
  - name: uses of decay
    fills: use
    property: decay
    lines:
      - "{salve} does twenty years' harm to a lock in one night."
      - "{keepsake} will turn a whole larder by morning."
      - Sappers paint it on the gate and come back in a week.
      - Forgers use {salve} to age a deed by a century.
      - "{salve} leaves a rope looking sound, and no more than looking."
  - name: uses of acid
    fills: use
    property: acid
    lines:
      - "{salve} goes through a padlock in about an hour."
      - Engravers use it, and can be known by their cuffs.
      - "{salve} lifts ink, rust and fingerprints, in that order."
      - Keep it in glass, and keep an eye on the glass.
      - Prisoners ask for it, for their warts, they say.
  - name: uses of binding
    fills: use
    property: binding
    lines:
      - "{salve} joins any two things, so think first."
      - Boatwrights use {salve} where a nail will not hold.
      - "{salve} on a windowsill has caught several burglars."
      - Climbers rub it on their palms and come down by arrangement.
      - "{dose} stops the jaws for an hour, and has saved marriages."
  - name: uses of heat
    fills: use
    property: heat
    lines:
      - "{dose} keeps a sentry warm until dawn."
      - "{salve} lets a cook lift a pot out of the fire."
      - "{keepsake} will boil a kettle, given time."
      - "{salve} gets wet wood burning."
      - Travellers sleep with {keepsake} at the foot of the blanket.
  - name: uses of cold
    fills: use
    property: cold
    lines:
      - "{keepsake} keeps milk sweet through August."
      - "{salve} is proof against frostbite, like curing like."
      - "{dose} lets you sleep in a snowdrift and wake refreshed."
      - Fishmongers pay well for {keepsake}.
      - "{salve} puts a skin of ice on a bucket."
  - name: uses of water
    fills: use
    property: water
    lines:
      - "{dose} is good for a quarter of an hour under water."
      - Nobody wearing {keepsake} has ever managed to sink.
      - "{dose} does for a day's drinking."
      - "{keepsake} tugs towards the nearest spring."
      - "{salve} keeps boots dry in a ford."
  - name: uses of air
    fills: use
    property: air
    lines:
      - "{dose} takes a stone off your weight until supper."
      - Steeplejacks carry {keepsake}, and fall slowly.
      - "{dose} is as good as a breath where there is none to be had."
      - "{salve} on a sail finds wind in a flat calm."
      - Porters slip {keepsake} into the heavier trunks.
  - name: uses of storm
    fills: use
    property: storm
    lines:
      - "{keepsake} thrown hard will take a door off."
      - "{salve} on a blade makes it spit sparks."
      - "{dose} stands the hair on end for a week."
      - Never store it under the only tall tree.
      - Shaking {keepsake} brings thunder within the hour.
  - name: uses of stone
    fills: use
    property: stone
    lines:
      - "{salve} sets as hard as a doorstep."
      - "{dose} makes the skin like slate, and the wits somewhat similar."
      - Miners carry {keepsake}, and the roof stays up.
      - After {dose}, four men cannot push you over.
      - "{salve} softens rock for as long as it stays wet."
  - name: uses of metal
    fills: use
    property: metal
    lines:
      - "{salve} gives a blade an edge that lasts the campaign."
      - "{keepsake} swings towards buried iron."
      - "{salve} knits a cracked bell or a broken key."
      - Armourers use {salve} and call it a family secret.
      - After {dose}, spoons follow you along the table.
  - name: uses of light
    fills: use
    property: light
    lines:
      - "{keepsake} will light a stair for a month."
      - "{salve} makes a mark that can be read at midnight."
      - After {dose}, you glow too much to be any use as a burglar.
      - Powder mills are lit with it, for want of anything safer.
      - Thrown on a fire, it blinds the room for a count of ten.
  - name: uses of darkness
    fills: use
    property: darkness
    lines:
      - "{salve} on the eyelids makes midnight look like dusk."
      - Breaking {keepsake} puts out every lamp in the room.
      - Poachers use {salve} and are taken for a gap in the hedge.
      - After {dose}, you see well in the dark and badly at lunch.
      - "{salve} makes a cloak that lamplight cannot find."
