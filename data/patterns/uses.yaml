# What each property is good for. A new property needs a pattern like these.
patterns:
  - name: uses of healing
    fills: use
    kinds: &solid [plant, tree, mushroom, lichen, insect, fish, vermin, monster, mineral, mystic]
    property: healing
    lines:
      - "{dose} will get a stabbed man as far as the surgeon."
      - Farriers use {salve} on the horse, and then on the kick.
      - "{dose} each morning knits a broken leg in a week."
      - Midwives stanch with {salve}, and lose fewer than the doctors do.
      - A burn dressed with {salve} is new skin in three days.
      - "{salve} closes a cut while you are still looking for the needle."
      - Bonesetters give {dose} and take the credit.
      - "{dose} has the patient sitting up by morning and complaining."
      - It stops bleeding so well that army surgeons will trade a horse for it.
      - "{salve} takes the heat out of a wound and leaves no scar."
  - name: uses of antidote
    fills: use
    kinds: *solid
    property: antidote
    lines:
      - "{keepsake} dropped in a doubtful cup makes it safe, if not pleasant."
      - Plague doctors take {dose} at every door.
      - "{dose} sobers a drunk in one minute, and he will not thank you."
      - "{dose} turns most venoms, if it gets there first."
      - Royal tasters keep {keepsake} up a sleeve, and live to retire.
      - "{salve} draws a snakebite out through the same two holes."
      - "{dose} breaks a fever in the time it takes to say grace."
      - "{dose} undoes a bad oyster, or whatever was slipped in beside it."
  - name: uses of ward
    fills: use
    kinds: *solid
    property: ward
    lines:
      - "{salve} on the threshold stops anything that was not invited."
      - Hail falls on either side of whoever carries {keepsake}.
      - Ground and laid in a ring, it keeps a camp unvisited until dawn.
      - "{keepsake} in the cradle ensures that it holds the same child next day."
      - "{dose} before a fight turns the first blow."
      - "{keepsake} over the door sends trouble next door."
      - "{salve} makes a shirt turn a knife, once."
      - Soldiers carry {keepsake}, and old soldiers carry two.
      - Curses slide off anyone who has had {dose}.
      - Arrows tend to go round whoever wears {keepsake}.
  - name: uses of poison
    fills: use
    kinds: *solid
    property: poison
    lines:
      - "{salve} on a glove has settled several boundary disputes."
      - "{dose} passes for a bad chill until the third day."
      - "{dose} down the well is enough for the street."
      - The first sign is a numb tongue, and there is seldom a second.
      - "{salve} on the page has ended more than one great reader."
      - "{dose} stops the heart between one beat and the next."
      - "With {salve} on the arrow, a graze will do."
      - Ratcatchers buy it for bait, and so do people with no rats.
      - "{dose} brings cramps, then cold feet, then the lawyer."
      - What is left in the mortar would kill a dog, so break the mortar.
  - name: uses of sleep
    fills: use
    kinds: *solid
    property: sleep
    lines:
      - "{dose} brings a dreamless night, even to those with cause to dream."
      - Grooms give {dose} before shoeing a bad horse.
      - Burnt in a closed room, it lays out everyone but the one at the door.
      - "{dose} is good for ten hours without turning over."
      - Tooth-drawers give {dose} and work in peace.
      - "{keepsake} under the pillow quiets a child or a conscience."
      - "{salve} numbs a limb so well that you must look to find it."
      - "{dose} will put a sentry out on his feet."
  - name: uses of vigour
    fills: use
    kinds: *solid
    property: vigour
    lines:
      - Rowers are given {dose} when the other ship is gaining.
      - "{dose} keeps you awake two nights, and collects on the third."
      - "{salve} on the chest puts heart into a beaten man."
      - "{dose} is worth a night's sleep and a hot breakfast."
      - "{dose} gets a spent horse up one more hill."
      - Harvesters take {dose} and mow until the moon sets.
      - "{keepsake} held under the nose ends any swoon."
      - After {dose}, grandfathers have been known to dance.
  - name: uses of strength
    fills: use
    kinds: *solid
    property: strength
    lines:
      - After {dose}, you can bend a horseshoe, and will want to.
      - Bell ringers take {dose} for the great tenor.
      - "{salve} on the wrists lets a child draw a longbow."
      - After {dose}, be careful shaking hands.
      - "{dose} lets one porter do the work of three, and eat for five."
      - Wrestlers are searched for it, since one dose will throw an ox.
      - "{salve} on the shoulders will get a cart out of a ditch."
      - "{dose} is enough to put a shoulder through a barred door."
  - name: uses of speed
    fills: use
    kinds: *solid
    property: speed
    lines:
      - With {keepsake} in the saddlebag, a nag will outrun a hunter.
      - Scribes take {dose} and finish the page before the first line dries.
      - "{dose} gives you ten yards' start on anything."
      - "{dose} makes the rain seem to fall at a stroll."
      - "{salve} on the heels takes a third off any journey."
      - Pickpockets take {dose} before a crowded hanging.
      - After {dose}, you can catch a dropped cup and the drink as well.
      - Duellists call it unsporting, and all take it.
  - name: uses of sight
    fills: use
    kinds: *solid
    property: sight
    lines:
      - "{dose} makes a week-old track as plain as a road."
      - With {keepsake} in hand, you can tell which cup the pea is under.
      - "{salve} on a window shows who last looked through it."
      - "{salve} on the eyelids shows where a wall was once a door."
      - After {dose}, you can read a letter from across the street.
      - Lookouts take {dose} and count the buttons on the enemy.
      - "{dose} shows things as they are, which few try twice."
      - Assayers keep {keepsake} by them, and are never passed a bad coin.
  - name: uses of sound
    fills: use
    kinds: *solid
    property: sound
    lines:
      - After {dose}, you can borrow any voice that you have heard.
      - "{salve} on a wall makes it as good as a keyhole."
      - Hung in a room, {keepsake} keeps what is said there from leaving.
      - "{dose} lends a voice that carries over a battle."
      - "{salve} silences a hinge, a boot or a bell."
      - After {dose}, you can hear what is said two rooms away.
      - Singers take {dose} for the top note, and glaziers approve.
      - "{keepsake} will hold a spoken message for a week."
  - name: uses of memory
    fills: use
    kinds: *solid
    property: memory
    lines:
      - "{salve} on an old key tells you which door."
      - Too much, and you remember things that happened to other people.
      - Messengers take {dose}, and carry nothing that can be searched for.
      - "{dose} brings back one lost day, in full."
      - Witnesses are given {dose}, or given too much, as the case requires.
      - After {dose}, a page once read is yours for life.
      - The old keep {keepsake} by them, and never lose a name.
      - "{dose} recalls where you put it, whatever it was."
  - name: uses of charm
    fills: use
    kinds: *solid
    property: charm
    lines:
      - After {dose}, people lend you things.
      - Envoys carry {keepsake}, and are let in ahead of the queue.
      - "{salve} on a letter gets a kind answer."
      - "{dose} makes any company seem delightful."
      - Horse dealers wear {keepsake} and are invited to weddings.
      - "{salve} behind the ears is worth a letter of introduction."
      - "{dose} loosens a tongue faster than brandy."
      - Matchmakers slip it into both cups, and deny it.
  - name: uses of fear
    fills: use
    kinds: *solid
    property: fear
    lines:
      - Scattered on a trail, it turns the hounds for home.
      - "{dose} makes a prisoner recall a great deal."
      - Farmers hang {keepsake} on the scarecrow, and avoid that field themselves.
      - "{keepsake} on the gatepost does the work of two dogs."
      - "{dose} will have a brave man checking under the bed."
      - "{salve} on a shield makes horses refuse the charge."
      - Bailiffs carry {keepsake}, and seldom have to knock twice.
      - After {dose}, every coat on a hook is somebody.
  - name: uses of illusion
    fills: use
    kinds: *solid
    property: illusion
    lines:
      - "{salve} on a door makes it pass for wall."
      - After {dose}, you seem to stand a yard to the left.
      - Burnt in a lamp, it furnishes a bare room until the oil runs out.
      - "{salve} makes a face that nobody can afterwards describe."
      - "{salve} passes a copper for gold until about sunset."
      - Smugglers pack {keepsake} on top, and the excise sees turnips.
      - After {dose}, you see whatever you are told is there.
      - Whoever wears {keepsake} is taken for someone who is meant to be here.
  - name: uses of luck
    fills: use
    kinds: *solid
    property: luck
    lines:
      - "{keepsake} sewn into a net brings it up full."
      - After {dose}, the first key you try is the right one.
      - Youngest sons are sent off with {keepsake}, and you know how they do.
      - Gaming houses turn away anyone found with {keepsake}.
      - "{dose} is good for one narrow escape."
      - "{salve} on the dice does nothing that can be proved."
      - With {keepsake} in your pocket, the bread lands butter up.
      - "{dose} brings a good day, borrowed from next week."
  - name: uses of spirit
    fills: use
    kinds: *solid
    property: spirit
    lines:
      - Burnt at a crossroads, it draws whoever was buried there.
      - Whoever sleeps with {keepsake} is told things by ancestors.
      - "{salve} on a mirror shows who else is in the room."
      - "{keepsake} on the sill lets the dead find the house."
      - "{dose} loosens the soul for an hour, so tie it to something."
      - "{salve} on a blade lets it cut what has no body."
      - After {dose}, the room is more crowded than you thought.
      - "{keepsake} left on a grave gets an answer by morning."
      - Mediums take {dose} before a sitting, the honest ones with dread.
      - "{salve} on a skull is good for three questions."
      - Executors use it to ask the deceased where the will is.
  - name: uses of beast
    fills: use
    kinds: *solid
    property: beast
    lines:
      - "{salve} on the hands will gentle any horse."
      - After {dose}, your ears turn towards a noise.
      - Trappers carry {keepsake}, and the game comes to look at them.
      - "{dose} lends you claws, and a dislike of doors."
      - After {dose}, you can follow a friend across town by nose.
      - Whoever wears {keepsake} is greeted by dogs as an equal.
      - "{dose} makes the talk of animals plain. It is mostly about food."
      - "{salve} raises a fine winter coat, on anything."
  - name: uses of change
    fills: use
    kinds: *solid
    property: change
    lines:
      - "{dose} makes an old man young until the next sneeze."
      - "{salve} leaves wood as workable as dough."
      - "{keepsake} in the cask turns water to wine, or wine to water."
      - "{dose} loosens your shape, so have another in mind."
      - "{salve} turns lead into something, though seldom gold."
      - Fugitives take {dose} and are a different height by morning.
      - Whatever is stored with it comes out as something else.
      - Dyers use it to turn one colour into another, and lock it up at night.
  - name: uses of growth
    fills: use
    kinds: *solid
    property: growth
    lines:
      - Shepherds give {dose} in autumn, and get twins in spring.
      - "{salve} on a cut stump gives a tree by harvest."
      - "{dose} regrows a finger in a month, give or take a joint."
      - "{salve} brings a seed to flower in an afternoon."
      - It raises hair on a bald head, and on the fingers that applied it.
      - "{dose} adds an inch, not always where wanted."
      - "{keepsake} buried in a field doubles the crop and the weeds."
      - "{salve} has set a chair leg sprouting."
  - name: uses of decay
    fills: use
    kinds: *solid
    property: decay
    lines:
      - "{salve} on a hinge saves asking for the key."
      - Dropped in a granary, it ends a siege in a fortnight.
      - Gravediggers use it when the yard is getting full.
      - "{salve} turns a mail shirt to rust between supper and breakfast."
      - A body packed with it is clean bones in three days.
      - "{keepsake} in the thatch brings the roof down by winter."
      - "{salve} does twenty years' harm to a lock in one night."
      - "{keepsake} will turn a whole larder by morning."
      - Sappers paint it on a gate, and a week later lean on it.
      - Forgers use {salve} to age a deed by a century.
      - "{salve} leaves a rope looking sound, and no more than looking."
  - name: uses of acid
    fills: use
    kinds: *solid
    property: acid
    lines:
      - "{salve} opens any seal, and takes the letter too if you are slow."
      - Tanners use it to take the hair off a hide in minutes.
      - "{salve} tells gold from brass by leaving only the gold."
      - "{salve} goes through a padlock in about an hour."
      - Engravers bite their plates with it, and are known by their cuffs.
      - "{salve} lifts ink, rust and fingerprints, in that order."
      - Boiled down, it eats through anything but glass, and clouds that.
      - It thins an iron bar in a week, and is not allowed in gaols.
  - name: uses of binding
    fills: use
    kinds: *solid
    property: binding
    lines:
      - "{salve} in a scabbard ends a duel before it starts."
      - An oath sworn over {keepsake} is very hard to break.
      - A knot touched with {salve} must be cut.
      - "{salve} joins any two things, so think first."
      - Boatwrights use {salve} where a nail will not hold.
      - "{salve} on a windowsill has caught several burglars."
      - With {salve} on each palm, you can climb a plastered wall.
      - "{dose} stops the jaws for an hour and the bowels for a week."
  - name: uses of heat
    fills: use
    kinds: *solid
    property: heat
    lines:
      - "{dose} brings a frozen man round, swearing."
      - "{salve} on a lock has it glowing in a minute."
      - After {dose}, you can walk on coals, briskly.
      - "{salve} on a blade sears the wound as it makes it."
      - Smiths add it to the forge for iron that will not otherwise soften.
      - "{dose} keeps a sentry warm until dawn."
      - "{salve} lets a cook lift a pot out of the fire."
      - "{keepsake} will boil a kettle, given time."
      - "{salve} gets wet wood burning."
      - "{keepsake} at the foot of the blanket is as good as a hot brick."
  - name: uses of cold
    fills: use
    kinds: *solid
    property: cold
    lines:
      - "{dose} slows a poison, and the patient, for a day."
      - "{salve} on a lock freezes it solid until noon."
      - Thrown on a fire, it leaves the flames standing, cold.
      - Nurses lay {keepsake} on a fevered brow.
      - "{salve} makes an iron hinge as brittle as a biscuit."
      - Thrown in a stream, it makes a bridge for one quick person.
      - "{keepsake} keeps milk sweet through a heatwave."
      - "{salve} is proof against frostbite, like curing like."
      - "{dose} lets you sleep in a snowdrift and wake refreshed."
      - With {keepsake} in the barrel, herring travel a month.
      - "{salve} puts a skin of ice on a bucket."
  - name: uses of water
    fills: use
    kinds: *solid
    property: water
    lines:
      - "{salve} on the soles will carry you over a pond, at a run."
      - Crushed, it yields a bucket more than it could have held.
      - Pearl divers take {dose} and stay down an hour.
      - "{keepsake} in a dry well has it full by morning."
      - "{salve} on a hull is worth two men at the pumps."
      - "{dose} is good for a quarter of an hour under water."
      - Nobody wearing {keepsake} has ever managed to sink.
      - "{dose} does for a day's drinking."
      - "{keepsake} tugs towards the nearest spring."
      - "{salve} keeps boots dry in a ford."
  - name: uses of air
    fills: use
    kinds: *solid
    property: air
    lines:
      - After {dose}, you can cross new snow and leave it new.
      - Miners take {dose} when the candle starts to fail.
      - "{salve} on an arrow doubles its flight."
      - "{dose} takes a stone off your weight until supper."
      - Steeplejacks carry {keepsake}, and fall slowly.
      - "{dose} is as good as a breath where there is none to be had."
      - "{salve} on a sail finds wind in a flat calm."
      - Porters slip {keepsake} into the heavier trunks.
  - name: uses of storm
    fills: use
    kinds: *solid
    property: storm
    lines:
      - After {dose}, your handshake will floor a man.
      - Quarrymen tamp it into the rock and retire behind something.
      - Weather witches sell {keepsake} to one captain, and a warning to the rest.
      - "{keepsake} thrown hard will take a door off."
      - "{salve} on a blade makes it spit sparks."
      - "{dose} stands the hair on end for a week."
      - It draws lightning, so let someone else carry it over the hill.
      - Shaking {keepsake} brings thunder within the hour.
  - name: uses of stone
    fills: use
    kinds: *solid
    property: stone
    lines:
      - "{salve} stops a crack in a dam or a tooth."
      - "{keepsake} in a thief's pocket slows him to a walk."
      - "{salve} makes a mud wall proof against a ram."
      - Divers carry {keepsake} in place of a sack of rocks.
      - With {keepsake} in your fist, you can feel where a wall is hollow.
      - "{salve} sets as hard as a doorstep."
      - "{dose} makes the skin like slate for an hour, and the knees as well."
      - Miners carry {keepsake}, and the roof stays up.
      - After {dose}, four men cannot push you over.
      - "{salve} softens rock for as long as it stays wet."
  - name: uses of metal
    fills: use
    kinds: *solid
    property: metal
    lines:
      - "{salve} keeps a sword from rust for a lifetime."
      - Locksmiths use {salve} to make a soft key hard.
      - Stirred into the melt, it makes one ingot do for two.
      - "{salve} gives a blade an edge that lasts a year."
      - "{keepsake} swings towards buried iron."
      - "{salve} knits a cracked bell or a broken key."
      - Armourers harden mail with {salve}, and call it a family secret.
      - After {dose}, spoons follow you along the table.
  - name: uses of light
    fills: use
    kinds: *solid
    property: light
    lines:
      - Pilots hang {keepsake} on the buoy, and need no oil.
      - "{salve} on a shield dazzles whoever faces it."
      - Things that hate the day will not pass {keepsake}.
      - "{keepsake} will light a stair for a month."
      - "{salve} makes a mark that can be read at midnight."
      - After {dose}, you glow too much to be any use as a burglar.
      - Powder mills are lit with it, for want of anything safer.
      - Thrown on a fire, it blinds the room for a count of ten.
  - name: uses of darkness
    fills: use
    kinds: *solid
    property: darkness
    lines:
      - "{salve} on a lantern makes it shed darkness for ten feet."
      - Day sleepers hang {keepsake} in the window, in place of shutters.
      - "{dose} hides you from anything that hunts by eye."
      - Burnt on a fire, it gives heat and no light, which suits outlaws.
      - Whoever carries {keepsake} casts a shadow big enough to hide in.
      - Ink mixed with it can be read only with the lamp out.
      - "{salve} on the eyelids makes midnight look like dusk."
      - Crushing {keepsake} puts out every lamp in the room.
      - Poachers use {salve} and are taken for a gap in the hedge.
      - After {dose}, you see well in the dark and badly at noon.
      - "{salve} makes a cloak that lamplight cannot find."
