# Owners. Saints, kings and kindly folk mean help; devils and villains mean harm.
words:
  - name: Saint Odile's
    role: owner
    kinds: &wild [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic]
    properties: [healing, ward]
    rarity: uncommon
    lore: Saint Odile gave it to the soldier who had come to arrest her.
  - name: king's
    role: owner
    kinds: *wild
    properties: [ward, healing]
    rarity: uncommon
    lore: By law it all belongs to the Crown, which is why nobody has ever seen any.
  - name: queen's
    role: owner
    kinds: *wild
    properties: antidote
    rarity: uncommon
    lore: A queen took it daily through four husbands and eleven cooks.
  - name: Saint Bride's
    role: owner
    kinds: *wild
    properties: healing
    rarity: uncommon
    lore: Saint Bride kept it in her apron, which was never found empty.
  - name: Saint Osk's
    role: owner
    kinds: *wild
    properties: antidote
    rarity: uncommon
    lore: Saint Osk drank the bishop's wine, took this, and asked for more.
  - name: Saint Wenna's
    role: owner
    kinds: *wild
    properties: ward
    rarity: uncommon
    lore: It was found in the one house that the fire went round.
  - name: Saint Ivo's
    role: owner
    kinds: *wild
    properties: healing
    rarity: uncommon
    lore: Saint Ivo set bones with it, including, at the end, his own.
  - name: Saint Maud's
    role: owner
    kinds: *wild
    properties: [antidote, ward]
    rarity: uncommon
    lore: Saint Maud nursed a whole town with it and never caught so much as a cold.
  - name: Saint Elmo's
    role: owner
    kinds: [mystic, gas]
    properties: ward
    rarity: uncommon
    lore: Crews who sight it take off their hats, and mostly get home.
  - name: Saint Corvin's
    role: owner
    kinds: *wild
    properties: ward
    rarity: uncommon
    lore: Saint Corvin slept in a bear's den with it, and the bear slept outside.
  - name: Saint Perpet's
    role: owner
    kinds: *wild
    properties: healing
    rarity: uncommon
    lore: Saint Perpet was martyred three times, and blamed this for the delay.
  - name: goodwife's
    role: owner
    kinds: &living [plant, tree, mushroom, lichen, insect, fish, vermin]
    properties: healing
    lore: It hangs from the rafters of any house with a careless husband.
  - name: prince's
    role: owner
    kinds: *wild
    properties: ward
    rarity: uncommon
    lore: It is sewn into the cradle of any child with uncles.
  - name: abbot's
    role: owner
    kinds: *wild
    properties: healing
    lore: The abbey kept the secret for three centuries, and the profit for four.
  - name: lady's
    role: owner
    kinds: *wild
    properties: ward
    lore: It is left on the sill for the Lady, and the house is let alone.
  - name: midwife's
    role: owner
    kinds: *wild
    properties: healing
    lore: It travels at the top of the bag, where a hand can find it in the dark.
  - name: shepherd's
    role: owner
    kinds: &land-life [plant, tree, mushroom, lichen, insect, vermin]
    properties: ward
    shuns: dark
    lore: Shepherds hang it on the fold, and count the same number in the morning.
  - name: pilgrim's
    role: owner
    kinds: *wild
    properties: healing
    lore: Pilgrims credit the shrine, but they all pass this on the way.
  - name: hermit's
    role: owner
    kinds: *wild
    properties: antidote
    lore: A hermit who ate whatever he found lived to ninety on the strength of it.
  - name: friar's
    role: owner
    kinds: *wild
    properties: antidote
    lore: Friars take it after a feast, and before the next.
  - name: granny's
    role: owner
    kinds: *living
    properties: healing
    lore: Every village has one old woman who knows it, and she is not telling.
  - name: nurse's
    role: owner
    kinds: *wild
    properties: antidote
    lore: It is kept on a high shelf, for children who have reached the lower ones.
  - name: knight's
    role: owner
    kinds: *wild
    properties: ward
    lore: It is worn under the breastplate, and the armourer takes the credit.
  - name: bishop's
    role: owner
    kinds: *wild
    properties: ward
    lore: A bishop blessed it by mistake, and it has been trying to live up to it.
  - name: beggar's
    role: owner
    kinds: *living
    properties: healing
    lore: It is the physic of those who cannot pay, and rather better than the other kind.
  - name: ferryman's
    role: owner
    kinds: [plant, tree, mushroom, lichen, insect, fish, vermin, mineral]
    properties: ward
    traits: wet
    lore: Ferrymen who carry it never learn to swim, and never need to.
  - name: maiden's
    role: owner
    kinds: *wild
    properties: antidote
    lore: A girl once cured her whole village with it, and was made to marry a duke.
  - name: devil's
    role: owner
    kinds: &wild-and-air [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic, gas]
    properties: poison
    rarity: uncommon
    hazard: it raises blisters
    lore: The Devil is said to have made it on a day when he was being watched less closely.
  - name: fiend's
    role: owner
    kinds: *wild-and-air
    properties: acid
    rarity: uncommon
    hazard: it burns the skin
    lore: It eats its way out of any bag, and seems to enjoy the work.
  - name: witch's
    role: owner
    kinds: *wild
    properties: poison
    lore: To be found with it is evidence. To know what it is, more so.
  - name: warlock's
    role: owner
    kinds: *wild
    properties: fear
    rarity: uncommon
    lore: Those who buy it pay in old coin and do not wait for change.
  - name: hangman's
    role: owner
    kinds: *wild
    properties: fear
    lore: The hangman has it as a perquisite, along with the boots.
  - name: poisoner's
    role: owner
    kinds: *wild
    properties: poison
    hazard: it poisons through a cut
    lore: Apothecaries must write down who buys it. They all give the same name.
  - name: tyrant's
    role: owner
    kinds: *wild
    properties: fear
    rarity: uncommon
    lore: A tyrant had it set before his guests, and never needed to mention it.
  - name: traitor's
    role: owner
    kinds: *wild
    properties: poison
    lore: It does you good for three days, so that you recommend it.
  - name: assassin's
    role: owner
    kinds: *wild
    properties: poison
    rarity: uncommon
    hazard: it poisons through the skin
    lore: It leaves no trace but a run of convenient inheritances.
  - name: miser's
    role: owner
    kinds: *wild
    properties: decay
    lore: Whatever is stored with it is found, in the end, not worth having kept.
  - name: robber's
    role: owner
    kinds: *wild
    properties: sleep
    lore: Housebreakers leave it by the kennel an hour ahead.
  - name: ghoul's
    role: owner
    kinds: *wild
    properties: decay
    lore: Where it is plentiful, families pay extra for a heavier slab.
  - name: usurer's
    role: owner
    kinds: *wild
    properties: acid
    lore: It takes only a little at first, and then a little of what is left.
  - name: wrecker's
    role: owner
    kinds: [fish, mineral, mystic, gas]
    properties: illusion
    lore: It has been mistaken for a harbour light by people no longer able to complain.
  - name: demon's
    role: owner
    kinds: *wild-and-air
    properties: fear
    rarity: rare
    hazard: it brings nightmares
    lore: It was left behind in a chalk circle, along with the scholar's shoes.
  - name: widow's
    role: owner
    kinds: *wild-and-air
    properties: memory
    lore: Widows keep it in the drawer with the letters.
  - name: scholar's
    role: owner
    kinds: *wild
    properties: memory
    lore: Its price trebles in the week before examinations.
  - name: thief's
    role: owner
    kinds: *wild
    properties: darkness
    lore: Anyone who has some will tell you that he found it.
  - name: lover's
    role: owner
    kinds: *wild
    properties: charm
    lore: It is bought after dark, and always for a friend.
  - name: gambler's
    role: owner
    kinds: *wild-and-air
    properties: luck
    lore: Everyone who swears by it would like to borrow a little money.
  - name: smith's
    role: owner
    kinds: *wild
    properties: metal
    lore: Smiths drop it in the quenching trough and send the apprentice out first.
  - name: hunter's
    role: owner
    kinds: *wild
    properties: beast
    lore: Hunters who use it too often start turning round before they lie down.
  - name: tinker's
    role: owner
    kinds: *wild
    properties: binding
    lore: A pot mended with it holds until the tinker is two parishes off, and then for ever.
  - name: watchman's
    role: owner
    kinds: *wild
    properties: sight
    lore: The night watch is issued with it, and sells it to the other side.
  - name: piper's
    role: owner
    kinds: *wild
    properties: sound
    lore: A piper who used it was heard in three counties and asked to leave two.
  - name: sexton's
    role: owner
    kinds: *wild
    properties: spirit
    lore: Sextons keep it by them, for when a customer has a question.
  - name: drover's
    role: owner
    kinds: *land-life
    properties: vigour
    lore: It has got many a herd to market a day before the drover's legs knew.
  - name: mason's
    role: owner
    kinds: *wild
    properties: stone
    lore: Masons put it under the first stone, in place of the traditional apprentice.
  - name: courier's
    role: owner
    kinds: *wild
    properties: speed
    lore: The post is forbidden to use it, on account of the horses.
  - name: mummer's
    role: owner
    kinds: *wild
    properties: change
    lore: Players use it to double their parts, and some never get back.
  - name: gardener's
    role: owner
    kinds: *land-life
    properties: growth
    lore: Gardeners leave it to their heirs, by name, in the will.
  - name: admiral's
    role: owner
    kinds: gas
    properties: ward
    rarity: uncommon
    lore: It is reserved for the flagship, which may be why admirals grow old.
  - name: surgeon's
    role: owner
    kinds: gas
    properties: healing
    lore: A flask hangs over the table in every well-found sickbay.
  - name: chaplain's
    role: owner
    kinds: gas
    properties: antidote
    lore: The chaplain goes below with it when the water turns.
  - name: bosun's
    role: owner
    kinds: gas
    properties: sound
    lore: One gulp, and an order carries to the topmasts through any gale.
  - name: pilot's
    role: owner
    kinds: gas
    properties: sight
    lore: Pilots take a sniff before the shoals, and steer with their eyes shut.
  - name: stowaway's
    role: owner
    kinds: gas
    properties: illusion
    lore: Every ship carries some, though it is on no manifest.
  - name: mutineer's
    role: owner
    kinds: gas
    properties: poison
    hazard: a leak can kill
    lore: It is piped under the door of the great cabin, in the middle watch.
  - name: corsair's
    role: owner
    kinds: gas
    properties: fear
    lore: Raiders trail it from the yards, and are seldom obliged to fire.
  - name: castaway's
    role: owner
    kinds: gas
    properties: vigour
    lore: A man once lived forty days on it, and talked of nothing else for forty years.
  - name: purser's
    role: owner
    kinds: gas
    properties: decay
    lore: Stores kept near it dwindle by an eighth, or so the books explain.
