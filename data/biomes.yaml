# Where things live. `sites` are titles for loot sheets, and `nebula` is the same country among the stars.
biomes:
  - name: forest
    title: The Old Wood
    description: Oak over holly over a thousand years of leaves. The paths were made by deer, who had no reason to lead anyone out.
    traits: [wooded]
    area: ordinary
    kinds: {plant: 5, tree: 4, mushroom: 5, lichen: 2, insect: 3, vermin: 2, monster: 1, mineral: 1, mystic: 1}
    sites:
      - The Charcoal Burners' Chapel
      - The Lodge of the Last Verderer
      - The Hollow Under Hanging Oak
      - The Beekeeper's Barrow
      - Nine Axes Rest
      - The Sawmill That Took Root
      - The Outlaws' Counting House
      - Grandmother's Other Cottage
    nebula:
      title: The Tanglewood Veil
      description: Green vapour stands in trunks a hundred miles tall, and the starlight comes down dappled. Ships blaze a trail with buoys and meet them again from the other side.
      wrecks:
        - The Timber Ship Patience
        - The Wreck of the Green Man
        - The Poacher's Pinnace
        - The Hulk That Came into Leaf
        - The Royal Hunt, Overdue
        - The Sloop Babes in the Wood

  - name: meadow
    title: Hay Meadows
    description: Knee-deep, loud with bees and apparently harmless. Ask why the mowers leave one corner standing.
    traits: [grassy, sunny]
    area: mundane
    kinds: {plant: 9, tree: 1, mushroom: 2, insect: 5, vermin: 2, mineral: 1, mystic: 1}
    sites:
      - The Tithe Barn Cellars
      - The Mound Nobody Mows
      - The Windmill with Five Sails
      - The Warrener's Folly
      - What the Plough Struck
      - The Dovecote of Saint Orrin
      - The Fair That Never Packed Up
      - Under the Chalk Horse
    nebula:
      title: The Golden Fallows
      description: A level, sunlit haze, combed into swathes by a steady wind. Apprentices are sent here to learn the nets, and nearly all come back.
      wrecks:
        - The Grain Barge Plenty
        - The Wreck of the Harvest Home
        - The Drover's Ark
        - The Pleasure Yacht Idle Hour
        - The Gleaner, Adrift
        - The Schoolship Second Attempt

  - name: swamp
    title: The Sodden Levels
    description: Too thick to row and too thin to walk. Nothing that has gone into it has rotted, and some of it has not settled.
    traits: [wet, wooded, haunted]
    area: dangerous
    kinds: {plant: 5, tree: 2, mushroom: 2, lichen: 2, insect: 4, fish: 3, vermin: 3, monster: 1, mineral: 1, mystic: 2}
    sites:
      - The Drowned Chantry
      - The Leech Farm
      - The Drainage Commissioners' Tomb
      - The House on Eleven Stilts
      - Eel Abbey
      - The Tower That Was Taller
      - The Peat Cutters' Mistake
      - The Inn Where the Causeway Stops
    nebula:
      title: The Sargasso of Lamps
      description: Every current in the sky leaves its rubbish here, in a brown murk that clings to the oars. The riding lights ahead belong to no ship.
      wrecks:
        - The Fever Hulk Clemency
        - The Dredger Persistence
        - The Wreck of the Short Cut
        - Three Ships Grown Together
        - The Lightship That Lied
        - The Barque Nearly There

  - name: river
    title: Banks and Backwaters
    description: Willow, shingle and slow brown bends. Whatever is lost upstream is offered here in a few days, slightly rounder.
    traits: [wet, grassy, sunny]
    area: mundane
    kinds: {plant: 5, tree: 2, lichen: 1, insect: 3, fish: 7, vermin: 2, mineral: 2, mystic: 1}
    sites:
      - The Toll House Under the Weir
      - The Miller's Second Cellar
      - The Bridge with Lodgers
      - The Dyers' Culvert
      - Lock Thirteen
      - The Ferryman's Savings
      - The Priory of the Left Bank
      - The Weir-Keeper's Oubliette
    nebula:
      title: The Long Race
      description: A ribbon of blue gas, running between two stars faster than a ship can sail. One may gather from the eddies, with a stout anchor and a sharp axe beside it.
      wrecks:
        - The Packet Punctual
        - The Ferry Halfway
        - The Wreck of the Miller's Daughter
        - The Toll Cutter Exact Change
        - The Raft of the Nine Pilots
        - The Wherry Going Backwards

  - name: coast
    title: The Tideline
    description: A strip of country that is lent out twice a day and taken back without notice. Gather with your face to the sea.
    traits: [wet, salt, rocky, sunny]
    area: ordinary
    kinds: {plant: 4, lichen: 2, insect: 1, fish: 7, vermin: 1, monster: 1, mineral: 3, mystic: 1}
    sites:
      - The Wreckers' Chapel of Thanks
      - The Lighthouse That Faces Inland
      - The Salt Queen's Pans
      - The Parish Below High Water
      - The Exciseman's Stair
      - Whalebone Hall
      - The Quarantine Rock
      - The Oyster King's Midden
    nebula:
      title: The Shoals of Morning
      description: Here the deep sky breaks in white combers on a reef of tumbling moonlets. The best vapours lie just inside the surf, among the masts of those who knew it.
      wrecks:
        - The Revenue Cutter Vigilant
        - The Whaler Long Odds
        - The Wreck of the Pilot's Opinion
        - The Smuggler Honest Anne
        - The Forward Half of the Unity
        - The Pearler Held Breath

  - name: jungle
    title: The Steaming Forest
    description: Everything is growing on something else and being eaten by a third party. Do not lean on anything, and look twice at your walking stick.
    traits: [hot, wet, wooded]
    area: dangerous
    kinds: {plant: 6, tree: 3, mushroom: 3, lichen: 1, insect: 6, fish: 2, vermin: 3, monster: 1, mineral: 1, mystic: 1}
    sites:
      - The Temple of the Strangler Fig
      - The Orchid Hunter's Last Camp
      - The Governor's Ice House
      - The Ziggurat of Ants
      - The Mission at Fever Bend
      - The Aviary of the Parrot Kings
      - The Well of Green Steps
      - The Road That Lasted a Week
    nebula:
      title: The Hothouse
      description: Warm, wet cloud in violent colours, so rich that the rigging sprouts. Crews scrape the hull each morning and eat what does not run.
      wrecks:
        - The Botanist's Brig
        - The Spice Galleon Appetite
        - The Wreck of the Gardener's Pride
        - The Menagerie Ship, Doors Open
        - The Surveyor Blank Page
        - The Hulk Under the Orchids

  - name: desert
    title: The Great Dry
    description: Stone, sand and distances that tell lies. What lives here has had to become very concentrated.
    traits: [hot, dry, sunny, rocky]
    area: ordinary
    kinds: {plant: 4, tree: 1, lichen: 1, insect: 4, vermin: 3, monster: 1, mineral: 5, mystic: 2}
    sites:
      - The Cistern of the Seventh Vizier
      - The Inn Beneath the Dune
      - The Embalmers' College
      - The Harbour Without a Sea
      - The Salt Merchant's Pyramid
      - The Stylite's Basement
      - The Library of Baked Clay
      - Last Well But One
    nebula:
      title: The Ochre Calms
      description: Dry dust and three suns, with no wind for weeks together. The gas is thin but very pure, and the cook keeps the key of the water butt.
      wrecks:
        - The Water Carrier Mercy
        - The Caravel Forty Days
        - The Wreck of the Fair Breeze
        - The Pilgrim Ship, Sanded White
        - The Galley with Shipped Oars
        - The Mirage That Proved Solid

  - name: mountain
    title: Above the Trees
    description: Scree, thin air and small fierce flowers. The best specimens grow a yard beyond the last safe foothold, for reasons that are plain from the bones below.
    traits: [cold, high, rocky, sunny]
    area: ordinary
    kinds: {plant: 4, tree: 2, mushroom: 1, lichen: 4, insect: 2, vermin: 1, monster: 2, mineral: 5, mystic: 1}
    sites:
      - The Hospice at False Summit
      - The Silver Mine of Saint Bride
      - The Astronomer's Eyrie
      - The Fort That Slid
      - The Monastery of the Cut Rope
      - The Giant's Cheese Loft
      - The Bell Foundry in the Clouds
      - The Customs Post Under the Snow
    nebula:
      title: The Pillars
      description: Columns of cold violet gas rise until the air fails and the ship's cat faints. The rarest vapours stream from the very tops.
      wrecks:
        - The Observatory Ship Conjecture
        - The Ore Barge Last Straw
        - The Wreck of the Little Higher
        - The Hermit's Longboat
        - The Clipper on the Pinnacle
        - The Balloon Tender Vertigo

  - name: tundra
    title: The White Barrens
    description: Nine months of iron frost and three of midges. The forest here is four inches high and older than most kingdoms.
    traits: [cold, wet, grassy]
    area: ordinary
    kinds: {plant: 4, tree: 1, mushroom: 1, lichen: 5, insect: 1, fish: 3, vermin: 2, monster: 1, mineral: 2, mystic: 2}
    sites:
      - The Mammoth Larder
      - The Barrow That Thawed
      - The Fur Company's Last Post
      - The Hall of the Winter Guests
      - The Exiles' Observatory
      - The Ship Forty Miles Inland
      - The Reindeer Queen's Cairn
      - The Bathhouse at World's End
    nebula:
      title: The Rime Drift
      description: So far from any sun that the gases fall as snow and are gathered with a shovel. Ropes ring when struck, and nobody touches the rail.
      wrecks:
        - The Icebreaker Optimist
        - The Wreck of the Early Spring
        - The Sealer Cold Comfort
        - The Galleon in the Comet
        - The Relief Expedition
        - The Second Relief Expedition

  - name: volcano
    title: The Cinder Slopes
    description: Black glass, yellow steam and the best soil in the world, on short leases. Thick soles are advised, and a clear idea of downhill.
    traits: [hot, dry, fiery, rocky, high]
    area: dangerous
    kinds: {plant: 2, mushroom: 1, lichen: 3, insect: 3, vermin: 2, monster: 2, mineral: 7, mystic: 2}
    sites:
      - The Forge of the Lame Saint
      - The Town Under the Ash
      - The Brimstone Works
      - The Baths of the Rash Emperor
      - The Oracle's Chimney
      - The Glass Knappers' Gallery
      - The Shrine of Regular Offerings
      - The Vintner's Gamble
    nebula:
      title: The Forge of Stars
      description: Suns are made here, noisily, in red cloud shot with sparks. Wet the sails every hour and send the powder away in a boat.
      wrecks:
        - The Fireship Premature
        - The Collier Warm Welcome
        - The Wreck of the Closer Look
        - The Foundry Hulk Old Bellows
        - The Frigate Turned to Glass
        - What Is Left of the Salamander

  - name: cave
    title: Deep Caves
    description: No weather, no seasons and no hurry. Things grow pale and slowly here, and most of them heard you coming an hour ago.
    traits: [dark, rocky, wet]
    area: dangerous
    kinds: {mushroom: 6, lichen: 3, insect: 3, fish: 2, vermin: 3, monster: 1, mineral: 6, mystic: 1}
    sites:
      - The Cheesemakers' Abyss
      - The Gallery of Red Hands
      - The Ferry on the Blind Lake
      - The Coiners' Grotto
      - The Shaft They Bricked Up
      - The Organ Loft of the Bats
      - The Hermitage at Rope's End
      - The Ninth Sump
    nebula:
      title: The Coal Hole
      description: A cloud so black that the lookout cannot see the deck. Ships go in on a line, steer by the echo of their bells, and sometimes get an answer in another key.
      wrecks:
        - The Lamp Tender Glimmer
        - The Wreck of the Dead Reckoning
        - The Miner's Lugger Canary
        - The Ship Found by Touch
        - The Prison Hulk Long Night
        - The Sloop at the End of the Line

  - name: crypt
    title: Vaults and Catacombs
    description: Dry, quiet and well manured. A surprising amount comes up here, and the careful gatherer makes sure that it is only a mushroom.
    traits: [dark, dry, haunted, built]
    area: magical
    kinds: {plant: 1, mushroom: 5, lichen: 3, insect: 4, vermin: 3, monster: 1, mineral: 3, mystic: 4}
    sites:
      - The Ossuary of the Lesser Bishops
      - The Vault of the Nine Dowagers
      - The Embalmer's Back Room
      - The Plague Doctors' Rest
      - The Tomb with the Bolt Inside
      - The Paupers' Palace
      - The Catacomb of Spare Saints
      - The Sepulchre To Let
    nebula:
      title: The Winding Sheet
      description: The grey shroud of a dead star, where the fleets bring their fallen. Coffins go round in slow rings, and it is manners to dip the flag before lowering a net.
      wrecks:
        - The Funeral Barge Late Admiral
        - The Wreck of the Dearly Beloved
        - The Plague Ship All Well
        - The Reliquary Galleon
        - The Bodysnatcher's Yawl
        - The Flagship, Still at Stations

  - name: ruins
    title: Fallen Cities
    description: Nettles in the throne room and a fig tree in the mint. Old gardens have run wild here, and so have old spells.
    traits: [built, haunted, grassy, rocky]
    area: magical
    kinds: {plant: 5, tree: 1, mushroom: 2, lichen: 4, insect: 3, vermin: 3, monster: 1, mineral: 2, mystic: 3}
    sites:
      - The Drowned Apothecary
      - The Physic Garden of the Mad Duke
      - The Mint of the Forgotten King
      - The Theatre of Owls
      - The College of Unwise Questions
      - The Street of the Perfumers
      - The Palace of the Nine-Day Queen
      - The Unfinished Triumph
    nebula:
      title: The Broken Orrery
      description: Brass arcs the size of coastlines, built by nobody knows whom and leaking coloured vapour at every joint. Now and then a wheel moves on by one tooth.
      wrecks:
        - The Antiquary's Schooner
        - The Wreck of the Finders Keepers
        - The Customs House, Unmoored
        - The Embassy to Nobody
        - The Galleon in the Gears
        - The Yacht of the Last Emperor
