# The entries of the sample zine. `pack:` in the front matter of fen.md names this file.
biomes:
  - {name: gallows fen, title: Gallows Fen, traits: [wet, grassy, haunted]}
  - {name: old sedge, title: Old Sedge, traits: [wet, built, haunted]}

ingredients:
  - name: Beadle Reed
    biomes: gallows fen
    rarity: common
    price: 1 gp
    description: Stands very straight and hisses at children. The pith stays dry in any weather.
    drawing: {form: reed, colour: olive}
  - name: Blotting Moss
    biomes: gallows fen
    rarity: common
    price: 2 gp
    description: A handful drinks a bucket. Do not carry it in the same pocket as your hand.
    drawing: {form: moss, colour: jade}
  - name: Lodger Eel
    biomes: gallows fen
    rarity: common
    price: 3 gp
    description: Found in boots, kettles and anything else left out overnight. Gives no notice.
    drawing: {form: eel, colour: olive}
  - name: Widow's Umbrella
    biomes: gallows fen
    rarity: uncommon
    price: 6 gp
    description: A black toadstool that opens an hour before rain, or bad news.
    drawing: {form: bonnet, colour: black}
  - name: Backwater Beetle
    biomes: gallows fen
    rarity: uncommon
    price: 8 gp
    description: Swims tail first, and arrives slightly before it set out.
    drawing: {form: beetle, colour: teal, marks: [shiny]}
  - name: Alderman Toad
    biomes: gallows fen
    rarity: rare
    price: 15 gp
    description: Sleeps eleven months of the year, in a chain of yellow warts. Only the yawn is taken.
    drawing: {form: toad, colour: brown, marks: [spotted]}
  - name: Hangman's Parsley
    biomes: old sedge
    rarity: uncommon
    price: 9 gp
    description: Grows in the shadow of the gallows, and has waited a long time for something to happen. Chewed, it loosens any knot in the room.
    fields: {Where: under the heron}
    drawing: {form: herb, like: parsley, colour: green}
  - name: Sexton Snail
    biomes: old sedge
    rarity: uncommon
    price: 12 gp
    description: Digs a small neat grave each evening, gets in, and is surprised each morning. Whatever it has crawled over lies still.
    fields: {Where: in the peat cuttings}
    drawing: {form: snail, colour: grey}
  - name: Bell Bronze
    biomes: old sedge
    rarity: rare
    price: 30 gp
    description: A green flake from the lip of the drowned bell. Held to the ear, it is still finishing the alarm.
    fields: {Where: up the steeple}
    drawing: {form: handbell, colour: jade}
  - name: Corpse Candle
    biomes: old sedge
    rarity: rare
    price: 40 gp
    description: The flame from a drowned man's lantern. It burns under water and leans towards home. It must be asked for, and he will want it back.
    fields: {Where: among the lights}
    drawing: {form: wisp, colour: sky, marks: [glowing]}

potions:
  - name: Dry Humour
    price: 10 gp
    effect: Rubbed on the feet, it cures them of being wet and keeps them so for a day. The wearer finds nothing more than mildly amusing.
    fields: {Brewed from: Beadle Reed and Blotting Moss}
    drawing: {form: jar, colour: tan}
  - name: Eel's Leave
    price: 25 gp
    effect: The drinker need not breathe for a quarter of an hour, and can get through any gap that admits the head. It ends without warning.
    fields: {Brewed from: Lodger Eel and Widow's Umbrella}
    drawing: {form: vial, colour: olive, liquid: streaked}
  - name: Second Thoughts
    price: 35 gp
    effect: Poured on rust, rot or a signature, it persuades the thing to go back to how it was. One dose undoes about a cartwheel's worth.
    fields: {Brewed from: Backwater Beetle and Hangman's Parsley}
    drawing: {form: flask, colour: teal, liquid: layered}
  - name: Long Lie-In
    price: 60 gp
    effect: A spoonful puts the living to sleep until noon. The whole bottle, in a pond, does the same for the dead until further notice.
    fields: {Brewed from: "Alderman Toad, Sexton Snail and Bell Bronze"}
    drawing: {form: bottle, colour: indigo, liquid: cloudy}

items:
  - name: Tabitha's Spectacles
    price: 5 gp
    description: One lens is for gauges and the other for people. The second is much the cleaner.
    drawing: {form: spectacles, colour: copper}

troubles:
  - {name: "What you took for a tussock takes you for one too, and sits down. Wet feet.", biomes: gallows fen}
containers:
  - {name: a dinner pail with nine days' notes from the inn in it, biomes: gallows fen}
  - {name: a box marked SPARE VALVES (NOT VALVES), biomes: gallows fen}
hiding_places:
  - {name: "hung from the beam, and within reach on every fourth beat", biomes: gallows fen}
  - {name: behind the first volume of the manual, biomes: gallows fen}

tables:
  - name: Heard at the Eel and Compasses
    rows:
      - She has run off with a lock-keeper. (She has never liked one.)
      - The lights are only marsh gas. (They wish you good evening.)
      - There is a bell under the fen, and the dead still come when it rings. (True.)
      - Mother Dabchick can make iron forget that it rusted. (True.)
      - My grandfather lost a spade in a gate, down behind the pump house. (True, and it is still there.)
      - The pike is a judgement. (It is a pike.)
  - name: After Dark
    rows:
      - A light draws level with the punt, asks whether this is the way to the sea, and thanks you whatever you say.
      - Every flask is dry, and there is a very old penny beside each.
      - The pump misses a beat. The whole fen, frogs included, waits for the next.
      - A peat cutter, walking in his sleep, is cutting a neat straight trench towards the sea bank.
      - A drowned child wants to know whether it has stopped raining yet, and if she may go out.
      - Something long goes under the punt, in the direction of the village, with an air of purpose.
