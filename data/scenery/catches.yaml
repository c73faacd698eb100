# What makes a cache awkward to take. Each suits any container and hiding place.
# Under `--site`, only the lines that name the site, or say `any_site`, are used with its own.
catches:
  - name: A thread runs from it to a bell somewhere out of sight. The thread is slack, and now and then it twitches.
    any_site: true
  - An adder is asleep on top of it. She is sluggish now, and will be less so with every minute near a lantern.
  - name: A note on it reads "Take half, I shall know". The ink is still wet.
    any_site: true
  - name: It rests on a trigger, and is all that holds it down. Something of the same weight might do.
    any_site: true
  - Wasps have built over one side. Smoke would shift them, and tell everyone downwind where you are.
  - name: It bears the seal of a temple, which pays a tenth of the value to those who return things and visits those who do not.
    any_site: true
  - name: Everything inside is sweating and fizzing. It will settle if left open for an hour, or may survive a very gentle walk.
    any_site: true
  - name: It is dusted with a purple dye that lasts a month on skin. The locals all know what purple hands mean.
    any_site: true
  - name: A will is tied to it, leaving the contents to an orphan in the next town. It gives the address.
    any_site: true
  - It is chained to the wrist of a skeleton. The other hand holds the key, very tightly.
  - name: Lifting it starts a tune, loud and with eleven verses. It stops whenever it is put back.
    any_site: true
  - Another party has chalked a claim beside it, with today's date and the words "gone for barrow".
  - It draws breath to scream whenever it is touched. It could be opened under water, if the contents will stand a wetting.
  - name: The labels have come off and lie in a heap at the bottom. They can be matched by an hour's patience, or by tasting.
    any_site: true
  - name: It gets a pound heavier with every hundred paces from this spot. The contents do not, but they are loose and fragile.
    any_site: true
  - name: A small, polite ghost asks you to leave one thing, any one, so that it will still have something to guard.
    any_site: true
  - name: It is smeared with birdlime. Working it free takes a quarter of an hour; whoever grabs it will be holding it until tomorrow.
    any_site: true
  - A wire leads from it to a wedge, and the wedge holds up a good deal of rubble. One person could take the weight, briefly.
  - name: It reeks of aniseed, and so will whoever carries it. Every hound for miles has been trained on the smell.
    any_site: true
  - Beside it lie a slate and chalk. Six people have written what they took and what they left; the seventh line is a smear.
  - A mouse is raising a family inside, on a diet of the contents. Evict them now, or wait and see what they can do.
  - It is wrapped in a plague flag. That may be only a way of keeping people off.
  - A fuse leads into it, burnt down to an inch and still smoking. There is time to pinch it out or to get clear.
  - It is the ransom for somebody, and the note says that it will be collected tonight.
  - One item is missing, and a trail of drips leads off. The person who drank it can be heard, trying to be quiet.
  - A glass thread ties it to a bulb of green vapour. One person could hold the bulb still, but could not then leave.
  - name: It asks for the password. It is lonely, and can be led into giving hints, but it has a carrying voice.
    any_site: true
  - Fresh bread and a cup of milk have been set before it. Somebody thinks it is a god, and is due back with supper.
  - name: An eye is painted on it, and has just blinked. It can be covered, but it has already seen whoever went first.
    any_site: true
  - "It is plainly bait: the net is in full view. The net is silk, and worth nearly as much."
  - name: A pawn ticket is pinned to it. The sum is small, and the broker is known for never having lost a pledge.
    any_site: true

  - name: A sapling has been bent double and pegged to it. Free it carelessly and the cache will come down some way off.
    biomes: [forest]
  - name: Toadstools grow round it in a perfect ring. Whoever reaches in hears dance music and an invitation.
    biomes: [forest, meadow]
  - name: A gander has adopted it. He can be fought or bribed, but he cannot be kept quiet.
    biomes: [meadow]
  - name: Marsh gas bubbles up all round it. You can work with a flame or in safety, and it is very dark.
    biomes: [swamp]
  - name: Leeches stand on end all round it. They would follow the first warm body to go by, and leave the way clear for the second.
    biomes: [swamp, jungle]
  - name: It is tied to a sluice pin. Draw that, and the place begins to fill; the knot would take ten minutes.
    biomes: [river]
  - name: The sea is coming in. There is time to snatch the top thing and stay dry, or take the lot and swim.
    biomes: [coast]
  - name: Soldier ants are marching over it. The column will have passed by dusk, or would turn aside for all your rations.
    biomes: [jungle]
  - name: Sand trickles in wherever it is touched, faster each time. There may be three good handfuls before the rest is buried.
    biomes: [desert]
  - name: By custom, whoever takes from it leaves a day's water. The next traveller will be counting on that.
    biomes: [desert]
  - name: A shelf of snow hangs over the spot, and the thing is wedged. A hammer would take one blow, a knife all afternoon.
    biomes: [mountain]
  - name: It is frozen in. A fire would be quick and might cook the contents; body heat will take all night.
    biomes: [tundra, mountain]
  - name: A white bear has left half a seal against it. Move the meal and carry the smell, or wait until she has been back to finish.
    biomes: [tundra]
  - name: It is too hot to hold. Water would cool it at once, and crack whatever inside is glass.
    biomes: [volcano]
  - name: Bad air lies round it, as the dead moths show. One breath will get you there and back, if nothing snags.
    biomes: [volcano, cave]
  - name: Ten thousand bats are asleep within earshot. It can be eased out in the dark, or seen clearly for about a second.
    biomes: [cave]
  - name: An inscription grants it to whoever will stay and say the office for the dead. That takes until midnight.
    biomes: [crypt]
  - name: A curse on thieves is written across it, very thoroughly. It says nothing about borrowers or buyers.
    biomes: [crypt, ruins]
  - name: A bronze sentry, rusted to the waist, demands a receipt in the name of a king nine centuries dead.
    biomes: [ruins]

  # Wrecks, for the nebula system.
  - name: It is frozen to a sprung plank, and is all that keeps the air in on this side. Have a patch ready, or a deep breath.
    systems: [nebula]
    sites: [wreck]
  - name: A lanyard runs from it to a loaded gun, which bears on your own ship. Move the ship, or trust somebody's steady hand.
    systems: [nebula]
    sites: [wreck]
  - name: The ship's parrot is sitting on it. It knows the captain's last orders, and wants passage before it will move.
    systems: [nebula]
    sites: [wreck]
  - name: It carries the Admiralty's broad arrow. Declared, it earns a small reward; undeclared, a large rope.
    systems: [nebula]
    sites: [wreck]
  - name: Two vials inside have cracked, and their vapours are creeping towards each other. Open it now or throw it far.
    systems: [nebula]
    sites: [wreck]
  - name: The dead purser is holding out the ledger and a pen. Whoever signs for it is on the ship's books.
    systems: [nebula]
    sites: [wreck]
  - name: Taking it upsets the trim, and the wreck begins a slow roll towards the nearest sun. Putting it back stops that.
    systems: [nebula]
    sites: [wreck]
  - name: Star barnacles have cemented it down. They let go for music, which carries a long way out here.
    systems: [nebula]
    sites: [wreck]
  - name: A salvor's flag is stuck in it, with a day left to run on the claim. There is a sail on the horizon.
    systems: [nebula]
    sites: [wreck]
  - name: It holds the crew's last letters home as well, with a note that the rest is to pay for the postage.
    systems: [nebula]
    sites: [wreck]
