# Chandlers of gases, for the nebula system.
shop_lines:
  - name: shop names among the stars
    fills: name
    systems: [nebula]
    lines:
      - The {quality} {emblem}
      - The {emblem} and {tool}
      - "{family}'s {wares}"
      - The {quality} {tool}
      - The {emblem} and {tool}
      - "{family} & {partner}"
      - The {quality} {emblem}
      - "{family}'s {wares}"
      - The {emblem}'s {tool}
      - The {quality} {emblem}
      - The {emblem} and {tool}
      - "{family}'s Last Air Before the Dark"
      - The {quality} {tool}
      - "{family} & {partner}"
      - The {quality} {emblem}
      - "{family}'s Bumboat"
      - The {emblem} and {tool}
      - "{given}'s {wares}"
      - The Hulk of the {quality} {emblem}
      - "{family}'s, Third Mooring Down"

  - name: qualities among the stars
    fills: quality
    systems: [nebula]
    lines: [
      Becalmed, Weightless, Retrograde, Waning, Listing, Breathless, Eclipsed, Overdue, Sunward, Drifting,
      Careened, Pressed, Frostbitten, Wandering, Jury-Rigged, Fixed, Falling, Marooned, Paid-Off, Twinkling,
      Homeward, Airtight, Mutinous, Gibbous, Salvaged, Leeward, Occulted, Giddy, Tethered, Ascendant,
    ]

  - name: emblems among the stars
    fills: emblem
    systems: [nebula]
    lines: [
      Comet, Purser, Star-Whale, Albatross, Moon, Bosun, Parrot, Meteor, Admiral, Kraken, Pilot, Dog Star,
      Cabin Boy, Barnacle, Figurehead, Stowaway, Planet, Weevil, Lookout, Sun, Castaway, Gunner, Moth, Commodore,
      Halo, Petrel, Navigator, Great Bear, Powder Monkey, Lodestar, Privateer, Canary, Satellite,
    ]

  - name: tools among the stars
    fills: tool
    systems: [nebula]
    lines: [
      Sextant, Bladder, Stopcock, Bellows, Anchor, Spyglass, Trawl, Binnacle, Flask, Hammock, Capstan, Gauge,
      Lantern, Bung, Astrolabe, Windsock, Siphon, Marlinspike, Valve, Lifeline,
    ]

  - name: partners among the stars
    fills: partner
    systems: [nebula]
    lines: [
      Shipmates, Parrot, Salvors, Widow, Underwriters, All Hands, Stowaway, Daughters, Late Captain, Mate,
      Castaways, Prize Crew,
    ]

  - name: wares among the stars
    fills: wares
    systems: [nebula]
    lines: [
      Airs and Vapours, Bottled Weather, Gas Chandlery, Fumes, Sundry Atmospheres, Fresh Winds, Deep-Sky Stores,
      Exhalations, Slops and Ethers, Bonded Mists, Second Wind, Flask Exchange,
    ]

  - name: keepers among the stars
    fills: keeper
    systems: [nebula]
    lines:
      - "{given} {family}"

  - name: given names among the stars
    fills: given
    systems: [nebula]
    lines: [
      Altair, Andromeda, Bellamy, Calloway, Capella, Carina, Cornelius, Dorado, Electra, Esperanza, Fitzroy,
      Halley, Horatia, Inigo, Ishbel, Jonah, Kit, Lyra, Mungo, Maia, Merope, Nashira, Octavia, Orrin, Peregrine,
      Rigel, Sadira, Septimus, Tycho, Urania, Vega, Vasco, Zaniah, Anson, Columba, Drusilla,
    ]

  - name: family names among the stars
    fills: family
    systems: [nebula]
    lines: [
      Abaft, Backstay, Bilgewater, Bowline, Brightside, Cathead, Clew, Deadeye, Doldrum, Fairlead, Farthing,
      Futtock, Gannet, Halyard, Hawser, Keelson, Lanyard, Leeway, Luff, Mizzen, Nadir, Oakum, Offing, Parallax,
      Pintle, Ratline, Scupper, Sidereal, Spindrift, Strake, Taffrail, Thole, Transom, Tumblehome, Vane, Wake,
      Windlass, Yaw, Zenith,
    ]

  - name: mottoes among the stars
    fills: motto
    systems: [nebula]
    lines:
      - No naked flames. No exceptions. No survivors, last time.
      - Last air for nine million miles.
      - If you can smell it, you have bought it.
      - Flasks refilled while you hold your breath.
      - Kindly tether your children.
      - We sell by volume, and charge for the flask.
      - By appointment to the Admiralty, and to those avoiding it.
      - A hiss is not a greeting.
      - Fresh from the cloud to you.
      - Leave your pipe with the boy outside.
      - All vapours guaranteed until opened.
      - No credit to ships outward bound.
      - What goes up is still your responsibility.
      - Lighter than air, and cheaper.
      - Wrecks supplied at the usual rates.
      - Close the first door before opening the second.
      - Our scales are corrected for the want of gravity.
      - We have moved, and are still moving.
      - Mutineers must pay in advance.
      - Breathe at your own expense.
      - Empties bought, if you are sure.

  - name: looks among the stars
    fills: looks
    systems: [nebula]
    lines:
      - Hangs upside down behind the counter, and thinks that you do.
      - Has a voice made permanently high by the stock.
      - Is tanned on one side, from a long passage on the same tack.
      - Has a brass leg with a pressure gauge in it.
      - Wears an admiral's coat with the holes darned.
      - Is moored to the till by six feet of line.
      - Has frost in the eyebrows that never melts.
      - Is tattooed with a star chart, and has been corrected in places.
      - Wears a diving helmet with the window open.
      - Has a canary on each shoulder, and consults both.
      - Was born aloft, and is seven feet long and thin as a rope.
      - Has a pigtail that points steadily at the nearest sun.
      - Chews an unlit pipe, and has for thirty years.
      - Gives off small sparks when contradicted.
      - Has one eye screwed shut from a lifetime at the spyglass.
      - Wears lead boots, having breathed too much of something.
      - Has a hook, with attachments.
      - Breathes out a thin blue mist on the long words.
      - Is hung all over with corks.
      - Has a squint from looking at two suns.
      - Keeps a small moon, which goes round the hat.

  - name: manners among the stars
    fills: manner
    systems: [nebula]
    lines:
      - Hails customers as if they were half a mile off.
      - Sniffs every flask, and names the cloud, the year and the side of the cloud.
      - Gives all prices in the coin of a port that fell into its sun.
      - Breaks off every few minutes to listen for a leak.
      - Asks after ships by name, and crosses them off a list.
      - Hands things over by letting go of them and waiting.
      - Will not bargain until everyone has had a tot.
      - Enters each sale in the log, with the weather.
      - Rates customers as they come in, from "able" to "ballast".
      - Speaks in short breaths, out of thrift.
      - Tells of the one great cloud that got away, and it grows.
      - Searches everybody for matches, affectionately.
      - Forbids whistling, the word "bang" and the colour green.
      - Keeps ship's time from a ship long lost, and shuts for dinner accordingly.
      - Pretends never to have heard of any port that the party names.
      - Taps each flask with a tuning fork, and looks grave.
      - Lets the parrot do the haggling, and apologises for it.
      - Has never been out of harbour, and uses more sea terms than anyone.
      - Takes a tenth off for news of a new cloud, and a fifth if nobody else has been told.
      - Salutes the stock.
      - Says farewell to every customer as though for the last time, and is often right.

  - name: secrets among the stars
    fills: secret
    systems: [nebula]
    lines:
      - Is the only survivor of a famous wreck, and was in the boat some time before it struck.
      - Marks certain flasks so that a privateer can follow the scent.
      - Has been selling off the harbour's own air, a little at a time. People put the headaches down to the weather.
      - Knows of a cloud that is on no chart, and that it is getting nearer.
      - Keeps a living vapour in the largest flask, and has promised to take it home.
      - Is a deserter, and the captain in question has just made port.
      - Has a star-whale calf in the hold. Its mother has been sighted.
      - Holds the other half of a chart that one of the party has seen.
      - Was replaced some years ago by a gas, which has kept up the business and is better liked.
      - Moves the harbour buoys on dark nights, and buys the salvage.
      - Is an Admiralty agent, and has been forgotten by the Admiralty. The back pay would buy a frigate.
      - Has a lost crew's last breaths in bottles, and is delivering them to the families one by one. One names a murderer.
      - Owes the shop to a pirate, who calls for a favour once a year and is due.
      - Is terrified of the open sky, and has painted over every port.
      - Cut the line that a partner was on. Something has lately been tugging at the other end.
      - Came back from a long voyage eleven years before setting out, and is avoiding somebody.
      - Has the governor's real signature on a blank letter of marque.
      - Knows that the moorings of the whole port are rusted through, and is quietly selling up.
      - Sends a full flask to the same empty bearing every month, and gets it back empty with the money.
      - Is the rightful monarch of a small, cold moon, and would do anything not to go back.
      - Taught the most wanted alchemist in the sky, and still forwards the post.

  - name: shelves of plants among the stars
    fills: plants
    systems: [nebula]
    lines:
      - Grown Under Glass
      - From the Ship's Garden
      - Scraped off the Hull
      - Green Stores
      - Against the Scurvy
      - Raised by Lamplight
      - From the Sunny Side
      - Potted
      - Fresh, by Our Standards
      - The Window Box

  - name: shelves of other ingredients among the stars
    fills: curiosities
    systems: [nebula]
    lines:
      - Trawled This Watch
      - From the Home Cloud
      - On Tap
      - Local Airs
      - Straight from the Net
      - By the Flask
      - Tied Down for Your Safety
      - The Morning's Catch
      - Under Pressure
      - Drawn off the Port Bow
      - The Rack That Hisses
      - Common Vapours
      - Still Swirling
      - Netted Within Sight of the Door
      - The Ceiling Shelf
      - Loose Gas
      - Settled and Strained
      - From Our Own Boats
      - Do Not Shake
      - Harbour Weather

  - name: shelves of imports among the stars
    fills: imports
    systems: [nebula]
    lines:
      - From the Far Clouds
      - Off the Last Packet
      - Out of Bond
      - Prize Cargo
      - From Under Other Suns
      - Nine Years in the Hold
      - Salvage, Lawfully Come By
      - From Beyond the Charts
      - Round the Horn of the Moon
      - Deep-Sky Goods
      - Condemned by the Customs
      - A Captain's Private Venture

  - name: shelves of potions among the stars
    fills: potions
    systems: [nebula]
    lines:
      - Mixed and Stoppered
      - Ready to Throw
      - The Surgeon's Locker
      - For Boarders
      - Pull the Cork and Count Three
      - Made Up This Voyage
      - In the Padded Rack
      - For Use on Deck
      - The Magazine
      - All Hands' Remedies
      - Worked by the Proprietor
      - Keep from the Galley

  - name: shelves of supplies among the stars
    fills: supplies
    systems: [nebula]
    lines:
      - Ship's Stores
      - The Slop Chest
      - Nets, Wax and Wisdom
      - Fitting Out
      - For the Gas Room
      - Dead Men's Effects
      - Chandlery
      - Sold Before the Mast
      - The Bosun's Corner
      - Spares
      - For the Long Passage
      - Dry Stores

  - name: wants among the stars
    fills: want
    systems: [nebula]
    lines:
      - Our trawler is overdue.
      - The last flask was opened to see if it was empty.
      - For a frigate that sails on the next tide of light.
      - The cloud has moved.
      - The lighthouse is running low.
      - For the governor's ball, to fill the decorations.
      - The Admiralty wants it, and must not know that we are out.
      - It leaked, and the cat is still on the ceiling.
      - For a captain who cannot sleep without it.
      - Pirates had the last consignment, and have written to complain.
      - Any quantity, in any sound bottle.
      - To keep the shop up.
      - The surgeon asks, and will not say why.
      - We were sold plain fog.
      - For a homesick passenger.
      - To win a wager with the harbour master.
      - The hospital hulk has a standing order.
      - Ours has gone flat.
      - Wanted for a christening, of a ship.
      - No questions as to whose net.
      - The apprentice breathed it, and we need to know what happens next.
      - For a signal that we hope not to send.
      - The bottom has dropped out of the market, and out of the tank.
      - Required by the terms of a will.
      - A whale got into the store.
      - To top up something that must not run out.
      - The convoy took every drop.
      - For a duel. Both parties have ordered.
      - Promised to a lady with forty guns.
      - The old stock has begun to answer back.

  - name: under the counter among the stars
    fills: under the counter
    systems: [nebula]
    lines:
      - Marked with the Admiralty's broad arrow, under a thin coat of jam.
      - Taken from a wreck that has not been reported yet.
      - Kept outside on a line, and hauled in for those who know the knock.
      - Put by for a captain who is two years overdue. Her ship was sighted this morning.
      - A pirate's share, left for safe keeping. The keeper has heard that he was hanged, from one source.
      - Shown to anyone who has been round the far side and will say what is there.
      - Contraband in every port but one, and this is not the one.
      - "Not for coin alone: there is also a passenger, who needs no food and must not be unwrapped."
      - Found in a lifeboat, with a place laid for it.
      - The harbour master's bribe, which he has sent back as too small.
      - Bought from a mutineer, and listed by name in the court martial.
      - Kept in the parrot's cage. The parrot must be asked.
      - Came aboard by itself, through a closed port.
      - Offered only to ships that are leaving within the hour.
      - Part of a royal cargo, of which the rest is now a ring round a small planet.
      - Shown to those who bring in anything on the wanted list, with a wink.
      - The underwriters have already paid out on it, and would be upset to see it again.
      - The keeper's own, saved for the day when the air gives out.
      - Won from a lighthouse keeper, whose light has been dimmer since.
      - Sealed in a cannonball. The keeper is almost sure which.
      - Addressed to one of the party, in a port where they have never been.

  - name: tells among the stars
    fills: tell
    systems: [nebula]
    lines:
      - The colour is painted on the inside of the flask.
      - It does not tug at its string.
      - The canary takes no notice of it.
      - It settles after shaking, a good deal too soon.
      - The wax on the stopper is still soft.
      - The flask rings flat.
      - It casts a shadow, which the true sort does not.
      - No frost forms on the neck.
      - It smells faintly of the galley.
      - A compass needle ignores it.
      - It swirls against the sun.
      - The bonded seal is on upside down.
      - A whiff of it leaves the voice unchanged.
      - It goes clear at the edges in starlight.
      - There is a little water in the bottom.
      - The gauge has been glued.
      - Beside the real thing it looks like breath on a window.
      - It is stowed next to the lamp, where nobody would keep the real thing.
      - The cloud on the label was trawled out years ago.
      - It hisses on the wrong note.
      - Moths do not gather at it.
      - The flask is of a pattern that would not hold the real thing for a day.
      - It beads on the glass.
      - It is the same from every side.
      - Rubbed with silk, it gives no spark.
      - It weighs exactly what the empty flask does.
      - The parrot says so.
      - It has not faded, though the label has.
      - It lies still when the ship goes about.
      - An old trawlerman laughs on seeing it, and will explain for a drink.
