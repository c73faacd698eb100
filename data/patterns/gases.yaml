# What each property is good for in a gas.
patterns:
  - name: uses of healing in a gas
    fills: use
    kinds: gas
    property: healing
    lines:
      - Piped into a bandage, it closes the wound by the next watch.
      - "{dose} knits a rib, if you can bear to breathe in."
      - A tent of it has the burnt sitting up in a day.
  - name: uses of antidote in a gas
    fills: use
    kinds: gas
    property: antidote
    lines:
      - "{dose} clears the blood of anything taken since breakfast."
      - Let loose below, it sweetens the foulest air for a week.
      - Bubbled through bad water, it leaves it merely nasty.
  - name: uses of ward in a gas
    fills: use
    kinds: gas
    property: ward
    lines:
      - Blown over a sail, it turns the first broadside.
      - A ring of it hangs for an hour, and nothing uninvited crosses.
      - "{dose} makes splinters go round you."
  - name: uses of poison in a gas
    fills: use
    kinds: gas
    property: poison
    lines:
      - "{dose} is painless, and so is everything after."
      - One flask clears a hold of rats, and of whoever carried it down.
      - It kills the canary, and then waits for you.
  - name: uses of sleep in a gas
    fills: use
    kinds: gas
    property: sleep
    lines:
      - One flask down a hatch puts the whole watch below.
      - "{dose} is good for an amputation or a long voyage."
      - Leaked under a door, it buys eight quiet hours.
  - name: uses of vigour in a gas
    fills: use
    kinds: gas
    property: vigour
    lines:
      - "{dose} is worth four hours in a hammock."
      - It is passed along the pumps when the water is gaining.
      - Held under the nose, it ends any swoon.
  - name: uses of strength in a gas
    fills: use
    kinds: gas
    property: strength
    lines:
      - After {dose}, one hand can weigh the anchor.
      - Gun crews take {dose}, and run the piece out with a finger.
      - "{dose} will get a fallen spar off a friend."
  - name: uses of speed in a gas
    fills: use
    kinds: gas
    property: speed
    lines:
      - Let out astern, it is worth three knots for an hour.
      - After {dose}, you can reload before the smoke clears.
      - "{dose} gets a boy to the masthead ahead of the order."
  - name: uses of sight in a gas
    fills: use
    kinds: gas
    property: sight
    lines:
      - A spyglass filled with it shows tomorrow's landfall.
      - After {dose}, you can count the gunports at ten leagues.
      - Blown across a room, it settles on whatever is hidden.
  - name: uses of sound in a gas
    fills: use
    kinds: gas
    property: sound
    lines:
      - An order spoken into the flask keeps until it is uncorked.
      - "{dose} lends a voice that carries between ships."
      - A cloud of it swallows all noise, cannon included.
  - name: uses of memory in a gas
    fills: use
    kinds: gas
    property: memory
    lines:
      - After {dose}, a chart once seen is yours for life.
      - Breathed in a wreck, it gives you the crew's last hour.
      - "{dose} brings back last night, so consider first."
  - name: uses of charm in a gas
    fills: use
    kinds: gas
    property: charm
    lines:
      - A little in the cabin, and the customs officer stays to dinner.
      - After {dose}, your orders sound like good ideas.
      - Recruiters uncork it in taverns.
  - name: uses of fear in a gas
    fills: use
    kinds: gas
    property: fear
    lines:
      - Rolled across a deck, it turns boarders round in mid-air.
      - "{dose} makes a prisoner recall a great deal."
      - A leak in the strongroom does the work of two sentries.
  - name: uses of illusion in a gas
    fills: use
    kinds: gas
    property: illusion
    lines:
      - Trailed from the yards, it makes a sloop pass for a frigate.
      - A cloud of it shows whatever the watcher was expecting.
      - After {dose}, you seem to stand a yard to the left.
  - name: uses of luck in a gas
    fills: use
    kinds: gas
    property: luck
    lines:
      - "{dose} is good for one narrow escape."
      - Lost pilots let a little out, and follow it.
      - Breathed on dice, it does nothing that can be proved.
  - name: uses of spirit in a gas
    fills: use
    kinds: gas
    property: spirit
    lines:
      - Let out at a burial, it gives the deceased a last word.
      - After {dose}, you can see the hands who never left the ship.
      - The dead can be smelt in it, and will answer to their names.
  - name: uses of beast in a gas
    fills: use
    kinds: gas
    property: beast
    lines:
      - After {dose}, you can follow a ship by nose.
      - A trail of it brings the great beasts up alongside.
      - "{dose} makes the ship's cat intelligible, and no kinder."
  - name: uses of change in a gas
    fills: use
    kinds: gas
    property: change
    lines:
      - Cargo stored in it arrives as something else.
      - "{dose} loosens your shape, so have another in mind."
      - Timber steamed in it can be tied in a bow.
  - name: uses of growth in a gas
    fills: use
    kinds: gas
    property: growth
    lines:
      - A bean kept in it overnight will feed a mess.
      - Played on a sprung plank, it makes the wood grow shut.
      - "{dose} is good for a foot of beard."
  - name: uses of decay in a gas
    fills: use
    kinds: gas
    property: decay
    lines:
      - A puff in the lock does twenty years' harm in a night.
      - Blown through rigging, it leaves the ropes looking sound.
      - It turns a hold of biscuit to dust between two bells.
  - name: uses of acid in a gas
    fills: use
    kinds: gas
    property: acid
    lines:
      - A jet of it cuts an anchor chain in ten minutes.
      - It cleans a hull of barnacles, and if left, of planks.
      - Breathed on a seal, it lifts the wax and spares the letter.
  - name: uses of binding in a gas
    fills: use
    kinds: gas
    property: binding
    lines:
      - Blown into a leak, it sets as hard as horn.
      - A cloud of it holds a boarder like a fly in jam.
      - With a puff on each sole, you can walk on the underside of the deck.
  - name: uses of heat in a gas
    fills: use
    kinds: gas
    property: heat
    lines:
      - One flask keeps the galley hot for a week without wood.
      - "{dose} keeps a lookout warm through the middle watch."
      - A jet of it will weld a chain or start a war.
  - name: uses of cold in a gas
    fills: use
    kinds: gas
    property: cold
    lines:
      - A flask in the cask keeps beef fresh for a year.
      - A jet of it makes an iron bar as brittle as biscuit.
      - Let loose on a fire, it leaves icicles.
  - name: uses of water in a gas
    fills: use
    kinds: gas
    property: water
    lines:
      - One flask, shaken, rains enough to fill a barrel.
      - "{dose} does for a day's drinking."
      - Let into the magazine, it wets every grain of powder.
  - name: uses of air in a gas
    fills: use
    kinds: gas
    property: air
    lines:
      - "{dose} lasts a quarter of an hour where there is nothing to breathe."
      - Six flasks will lift a cannon, and seven will lose it.
      - Uncorked behind a sail, it ends a calm.
  - name: uses of storm in a gas
    fills: use
    kinds: gas
    property: storm
    lines:
      - A flask thrown hard will take a hatch off.
      - After {dose}, your handshake will floor a man.
      - It draws lightning, so make a present of it to the enemy.
  - name: uses of stone in a gas
    fills: use
    kinds: gas
    property: stone
    lines:
      - Canvas smoked in it will stop a musket ball.
      - "{dose} makes the skin like slate for an hour, and the knees as well."
      - Poured out, it sets into a step that will bear one person.
  - name: uses of metal in a gas
    fills: use
    kinds: gas
    property: metal
    lines:
      - A blade hung in it overnight keeps its edge for a year.
      - It drifts towards the nearest iron, even through a bulkhead.
      - Blown into a cracked gun, it makes it good for ten more shots.
  - name: uses of light in a gas
    fills: use
    kinds: gas
    property: light
    lines:
      - One flask lights a gun deck for a month, with no flame.
      - Smashed, it blinds the room for a count of ten.
      - A trail of it marks the way back for three nights.
  - name: uses of darkness in a gas
    fills: use
    kinds: gas
    property: darkness
    lines:
      - One flask hides a longboat from anything with eyes.
      - After {dose}, you see well in the dark and badly at noon.
      - Uncorked, it puts out every lamp on the deck.
