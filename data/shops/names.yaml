# What shops and their keepers are called. A slot stands for the same words throughout one shop.
shop_lines:
  - name: shop names
    fills: name
    lines:
      - The {quality} {emblem}
      - The {emblem} and {tool}
      - "{family} & {partner}"
      - The {quality} {emblem}
      - The {emblem} and {tool}
      - "{family}'s {wares}"
      - The {quality} {emblem}
      - The {emblem} and {tool}
      - "{family} & {partner}"
      - The {quality} {emblem}
      - The {emblem}'s {tool}
      - "{family}'s {wares}"
      - The {quality} {emblem}
      - The {emblem} and {tool}
      - The Sign of the {quality} {emblem}
      - The {quality} {tool}
      - The {emblem} and {tool}
      - "{family} & {partner}"
      - The {quality} {emblem}
      - "{given}'s {wares}"
      - The {quality} {tool}
      - The {emblem}'s {tool}
      - "{family}'s {wares}"
      - The {quality} {emblem}
      - The {emblem} and {tool}
      - The {quality} {tool}
      - "{family} & {partner}"
      - The Sign of the {emblem} and {tool}
      - The {quality} {emblem}
      - The {emblem} and {tool}
      - "{family}'s Kill or Cure"
      - "{family}'s Second Opinion"
      - "{family}, Late of the Palace"
      - The Original {family}'s
      - The Other {family}'s
      - "{family}'s Last Resort"

  - name: village shop names
    fills: name
    sizes: [village]
    lines:
      - "{given}'s Back Kitchen"
      - "{family}'s, Also Eggs"
      - The Shed Behind {family}'s
      - Knock Loudly for {given}
      - "{family}'s Physic and Bait"
      - Old {family}'s Lean-To

  - name: city shop names
    fills: name
    sizes: [city]
    lines:
      - "{family}'s Hall of Physic"
      - The House of {family}
      - "{family}'s Universal Dispensary"
      - "{family}, {family} & {family}"
      - "{family}'s, by Appointment"
      - The {family} Institute

  - name: qualities
    fills: quality
    lines: [
      Sober, Penitent, Grateful, Pickled, Drowsy, Honest, Bilious, Gilded, Learned, Weeping, Patient, Second,
      Scalded, Cordial, Anxious, Bottled, Convalescent, Dancing, Doubtful, Upright, Reformed, Sneezing, Modest,
      Green, Widowed, Punctual, Blushing, Contented, Crooked, Wakeful, Obliging, Startled, Immortal, Thrifty,
      Bandaged, Whistling, Smoking, Pious, Borrowed, Merciful, Lopsided, Discreet,
    ]

  - name: emblems
    fills: emblem
    lines: [
      Leech, Toad, Pelican, Crocodile, Mandrake, Adder, Salamander, Heron, Newt, Unicorn, Hedgehog, Stork, Bishop,
      Magpie, Eel, Badger, Phoenix, Snail, Owl, Hare, Goat, Basilisk, Dormouse, Wasp, Raven, Tortoise, Mermaid,
      Ferret, Moth, Gander, Pike, Hermit, Sexton, Midwife, Cockatrice, Mole, Bittern, Lamprey, Weasel, Dowager,
      Griffin, Jackdaw, Nettle, Poppy, Thistle, Radish, Pilgrim, Bear, Cricket, Otter, Peacock,
    ]

  - name: tools
    fills: tool
    lines: [
      Pestle, Thimble, Lantern, Ladle, Funnel, Spoon, Bellows, Kettle, Cork, Sieve, Scales, Lancet, Retort, Candle,
      Mortar, Poultice, Flask, Bucket, Hourglass, Tongs, Crutch, Pillbox, Nightcap, Gallipot, Trivet, Stopper,
      Crucible, Basin, Alembic, Dropper, Cauldron, Spectacles, Skillet,
    ]

  - name: partners
    fills: partner
    lines: [
      Daughter, Nephew, Widow, Survivors, Mother, Familiar, Creditors, Sons-in-Law, Aunt, Successors, Sisters,
      Lodger, Late Husband, Twin, Cat, Silent Partner, Foundling, Nieces, Heirs, Apprentice,
    ]

  - name: wares
    fills: wares
    lines: [
      Remedies, Simples, Drops and Draughts, Reliable Physic, Roots and Reasons, Cordials, Powders, Infallibles,
      Bitters, Mild Cures, Dry Goods and Damp, Restoratives, Necessaries, Small Mercies, Tinctures, Comforts,
      Preparations, Family Poisons, Salves and Sundries, Stillroom,
    ]

  - name: keepers
    fills: keeper
    lines:
      - "{given} {family}"

  - name: given names
    fills: given
    lines: [
      Agnes, Ambrose, Anwen, Barnaby, Bathsheba, Bertil, Casimir, Clemency, Cosmo, Dagny, Dorcas, Ebenezer, Edda,
      Emeric, Eudora, Farid, Fenella, Gideon, Griselda, Hamish, Hepzibah, Idris, Ilse, Isidore, Jemima, Jory,
      Keziah, Kwame, Lazlo, Lettice, Lucan, Mabyn, Marguerite, Matthias, Mirela, Nahum, Nasrin, Obadiah, Odile,
      Osric, Perpetua, Phineas, Quilla, Rafiq, Rosamund, Rufus, Sabine, Silas, Sunniva, Tabitha, Tancred,
      Temperance, Tobit, Ulric, Ursula, Vesna, Wendel, Wilhelmina, Yevgenia, Yusuf, Zenobia, Zoltan, Amara, Bram,
      Cressida, Dunstan, Ifeoma, Joachim, Leocadia, Ninian, Oona, Ptolemy,
    ]

  - name: family names
    fills: family
    lines: [
      Addlewick, Allbones, Applegarth, Baskerwell, Bezoar, Blennow, Brack, Cattermole, Chalcott, Crake, Culver,
      Dimmock, Drabble, Dunnage, Eckersall, Fettle, Fothergill, Gallimore, Garrity, Gaunt, Goodbody, Grice, Hallam,
      Haverstock, Hobday, Inchbald, Izzard, Jellicoe, Kettleby, Larwood, Lovage, Maddern, Marrable, Mossop, Mudge,
      Nettleship, Nokes, Oddie, Okonjo, Orrery, Pargeter, Pellow, Pinchbeck, Quarrie, Quill, Rackstraw, Rudge,
      Sallow, Scrimshaw, Sowerby, Spurrell, Tansy, Thrupp, Tolliver, Twelvetrees, Umber, Underhay, Varga, Verjuice,
      Voysey, Wagstaff, Whitlow, Wormald, Yarrow, Yelland, Zabel, Azimi, Belisle, Corvino, Dastur, Eskildsen,
      Furnival, Hargreave, Lindqvist, Mortlake,
    ]

  - name: mottoes
    fills: motto
    lines:
      - No complaint has ever been received in person.
      - If it stings, it is working.
      - We have buried all our competitors.
      - Ask for it by name, or point to where it hurts.
      - Fresh daily, or as good as.
      - The bottle is not included.
      - Cheaper than a funeral.
      - All our leeches are known to us personally.
      - Tasting is at the taster's risk.
      - Established before the plague, and after it.
      - You will not need to come twice.
      - Breakages must be paid for, and run from.
      - Nothing here is as bad as it smells.
      - Credit is given to the dead only.
      - Shake well. Stand back.
      - As supplied to the late king.
      - We do not ask what it is for.
      - Please do not feed the stock.
      - Weighed before your eyes.
      - What we cannot cure we can generally replace.
      - Kindly describe it; do not show us.
      - Night bell for the bleeding only.
      - Every remedy tried on a member of the family.
      - Your health is our living.
      - Children and familiars must be carried.
      - The first dose is the worst.
      - Antidotes at the same counter.
      - Recommended by several survivors.
      - It is meant to be that colour.
      - No miracles on market days.
      - Returned goods must be dead.
      - Two spoonfuls never did twice the good.
      - Patronised by the gentry, after dark.
      - Do not lean on anything.
      - We were right about the well.
      - Prompt payment aids recovery.
      - Wipe your feet going out.
      - Older than the doctor, and wrong less often.
      - Read the label while you can.
      - There is a jar for everything.
      - Eyebrows grow back.
      - Come in before it spreads.
