# What befalls foragers.
troubles:
  - The patch has been grazed down to one mouthful, and whatever was saving it for later is on its way back.
  - The best patch has a little fence round it, made of finger bones, and a gate that has been left open.
  - Another gatherer has been following you and picking what you miss. Her basket is fuller than yours.
  - The bag has had a hole in it for an hour. Something has been walking behind, eating, and has nearly caught up.
  - One of today's finds is a lookalike. The real one has a smooth stalk, or else it is the false one that has.
  - A warden wants to see your licence. His own expired before you were born, and so, on a closer look, did he.
  - Sap gets into a cut. Until tomorrow that hand is numb, and inclined to pick things up without asking.
  - You straighten your back at last and recognise nothing. Your footprints arrive from two directions.
  - Two of the samples have been quarrelling in the bag, and it is starting to smoke.
  - A snare takes someone by the ankle. It was set for something much larger, and a gong is ringing.
  - Whoever tasted it to make sure has lost all nouns until supper.
  - A small animal has taken the good knife, and waits just out of reach to see what else you have.
  - The thing you have been tugging at is attached to something, which tugs back.
  - A dying stranger needs exactly what you have just spent all day finding. He is not a nice man.
  - Everything here has been picked within the hour, with shears, by someone who left very deep footprints.
  - A puff of spores sets everyone sneezing. Somebody out of sight says, "Bless you."
  - You have knelt in something that the local wildlife takes for a proposal of marriage.
  - A child appears, watches for a while and says that Mother will not like it. Then the child is not there.
  - The ground gives way, and drops one of you ten feet into somebody's pantry.
  - An apothecary's agent offers double for the day's haul. The coins will be beetles by morning.
  - One sample has hatched, and has taken the first face it saw for its mother.
  - You come on a basket like yours, half full, and a pair of boots with roots growing out of the tops. The patch is excellent.
  - A rival has been through, salting the ground and leaving clever copies in wax. You notice after the sixth.
  - The field guide has two pages stuck together. You have been following the top of one entry and the foot of the next.
  - Your gloves have quietly dissolved at the fingertips. Think back over what you have handled since, and who has had lunch.
  - Three pilgrims arrive to venerate the very thing that is sticking out of your bag.
  - A lost goat attaches itself to the party. It wears a bell, and eats the rarest thing first.
  - A rash comes up on the picker's arm, in the form of a short message and a date.
  - You sat down for a moment, and it is six hours later. Someone has tucked you in.
  - Smugglers take you for the people they were to meet, and hand over a parcel. The right people are close behind.
  - A seed has sprouted in someone's ear. It does not hurt, and it gives advice.
  - The last thing you pulled up was a boundary mark. Both neighbours are on their way.
  - A blight has got into the bag. Throw out a third now, or risk the lot by morning.
  - An old man tells you that you are doing it wrong. He is right, and will keep it up, loudly, all day.
  - The harvest has leaked into the rations. Go hungry, or find out at supper what it does.
  - Something has laid eggs in your hat, and is now looking for its nest.
  - A voice under a stone begs you to lift it. A voice under the next stone begs you not to.
  - The lamp oil and the preserving spirit were in matching bottles. The samples are greasy, and someone is about to strike a light.
  - You pick one too many, and all the rest draw into the ground with a sigh. They will come up again for an apology and a gift.
  - A wanted notice has blown against your leg. It describes a poisoner, and lists what is in your basket.

  - name: A sow and nine striped piglets want the same patch. You are standing between her and the ninth.
    biomes: [forest]
  - name: The blazes you cut on the way in have healed, and there are fresh ones on other trees.
    biomes: [forest]
  - name: The king's foresters have found a dead stag, and you, with a knife and red hands from berrying.
    biomes: [forest]
  - name: The bull was lying down, which is why nobody saw him. The gate is two hundred yards off.
    biomes: [meadow]
  - name: A swarm settles on the tallest of you. The beekeeper, running up, claims it and whatever it is on.
    biomes: [meadow]
    seasons: [spring, summer]
  - name: A line of mowers is coming on through the long grass, in step, with nobody holding the scythes.
    biomes: [meadow]
    seasons: [summer, autumn]
  - name: The tussock you stacked the gear on has swum off.
    biomes: [swamp]
  - name: One of you is in to the thighs and sinking. From below, a hand helpfully takes hold of a boot and pushes up.
    biomes: [swamp]
  - name: Your lantern has been joined by five others, which are trying to persuade it to leave with them.
    biomes: [swamp]
  - name: The miller opens his sluice without a word, and your shingle bank becomes an island, then a smaller one.
    biomes: [river]
  - name: The clump you are wading to is a swan's nest. He is between you and the bank, and your arms are full.
    biomes: [river]
  - name: A cradle floats by, just out of reach. It is either crying or doing a good imitation.
    biomes: [river]
  - name: The tide has come in behind you. The only way up the cliff is a rope that somebody is already hauling in.
    biomes: [coast]
  - name: The rock pool closes. It has a hinge, and someone's arm.
    biomes: [coast]
  - name: Villagers with lanterns and hooks think you have come for their wreck. It is not due until tonight.
    biomes: [coast]
  - name: Monkeys have been watching how it is done. They strip the patch ahead of you and open negotiations.
    biomes: [jungle]
  - name: The vine that someone has been holding aside for the others has a pulse.
    biomes: [jungle]
  - name: The path you cut this morning has closed, and the machete you left in a stump is thirty feet up.
    biomes: [jungle]
  - name: The waterskin has been lying against a thorn since dawn. A line of small flowers marks the way you came.
    biomes: [desert]
  - name: You are sharing the only shade for miles with a lion, who has so far been too hot to mention it.
    biomes: [desert]
  - name: The dune has moved off a street of houses. It will be back by evening, and the doors are open.
    biomes: [desert]
  - name: The ledge was easy to climb down to. It has a fine view, room for one, and a previous botanist.
    biomes: [mountain]
  - name: An eagle takes the collecting bag for a lamb. The nest is in plain sight, four hundred feet up.
    biomes: [mountain]
  - name: A dislodged pebble gathers friends all the way down the scree, towards a thread of chimney smoke.
    biomes: [mountain]
  - name: Ten thousand reindeer are crossing between you and the camp. They will be two days about it, and wolves bring up the rear.
    biomes: [tundra]
  - name: The midges find you. Nobody can speak without swallowing some, and the pony has bolted for the sea.
    biomes: [tundra]
    seasons: [summer]
  - name: That fine level field is a lake, as it now announces with a long, descending note.
    biomes: [tundra]
    seasons: [autumn, winter, spring]
  - name: Your boot soles have begun to smoke, and the crust ahead sounds like a drum.
    biomes: [volcano]
  - name: The spring where you left the packs is a geyser. They come down over a wide area.
    biomes: [volcano]
  - name: A procession is climbing to the crater with garlands and an empty chair. They are delighted to see you.
    biomes: [volcano]
  - name: The string you tied at the entrance comes to an end in your hand. Someone has wound it into a neat ball.
    biomes: [cave]
  - name: The drip has become a trickle, and there are twigs stuck to the roof.
    biomes: [cave]
  - name: Your echo has started to arrive a little before you speak, and it sounds frightened.
    biomes: [cave]
  - name: The mushrooms were growing on someone who was fond of them, and who sits up to say so.
    biomes: [crypt]
  - name: A funeral is coming down the only stair. You can explain yourselves, or find a vacant shelf.
    biomes: [crypt]
  - name: Grave robbers take you for the risen dead. They have come prepared for that.
    biomes: [crypt]
  - name: The ivy was all that held the arch up. There is time to save the bag or the person holding it.
    biomes: [ruins]
  - name: The gardener is still at his post, in bronze, and has classed you as a weed.
    biomes: [ruins]
  - name: You scrape an inscription clean and someone reads it out. Far below, a great many feet come to attention.
    biomes: [ruins]
  - name: A scholar has laid out the whole site in numbered string, and you have just walked through eleven years of it.
    biomes: [ruins, crypt]

  # Nebulae, for the nebula system.
  - name: The net comes up with a star-whale's calf in it. The stars to port are going out, in the shape of its mother.
    systems: [nebula]
  - name: A leaking jar has got at the helmsman, who is very happy and steering for something only he can see.
    systems: [nebula]
  - name: The gathering boat's line goes slack. It has been untied, from the far end, with a seaman's care.
    systems: [nebula]
  - name: A revenue cutter slides out of the cloud. This gas became dutiable on Tuesday, and that includes what you have breathed.
    systems: [nebula]
  - name: Blue fire settles on every spar, and the hold is full of things that must not meet a spark.
    systems: [nebula]
  - name: The vapour has eaten the caulking. The ship is whistling, on a slowly falling note.
    systems: [nebula]
  - name: You pass your own ship going the other way, with fewer people on it. They are waving you back.
    systems: [nebula]
  - name: Someone lit a pipe. Nobody is hurt, but the cloud is burning outward in a ring that can be seen for a week's sail.
    systems: [nebula]
  - name: A light gas has filled the foresail lockers, and the ship is standing slowly on her stern.
    systems: [nebula]
  - name: Void moths have found the canvas. They would leave it for a brighter lamp, if someone rowed one out.
    systems: [nebula]
  - name: The pump has sucked up something that knocks on the inside of the jar, in the naval code.
    systems: [nebula]
  - name: A castaway hails you from a hatch cover. He knows a richer cloud, and will not say what became of the last crew he told.
    systems: [nebula]
