# Rolls are saved with philtre's own words in English. When one is printed, each such word is looked up here: "Side
# effect" as `word-side-effect`, and the unit "vial" as `unit-vial`. A word with no message is printed as it is.

## What a thing is


word-ingredient = ingredient
word-potion = potion
word-supply = supply
word-item = item
word-unidentified = unidentified
word-an-unknown-find = An unknown find
word-vegetable = vegetable
word-animal = animal
word-mineral = mineral
word-mystic = mystic
word-plant = plant
word-tree = tree
word-mushroom = mushroom
word-lichen = lichen
word-insect = insect
word-fish = fish
word-vermin = vermin
word-monster = monster
word-gas = gas
word-crystal = crystal
word-ore = ore
word-geode = geode
word-salt = salt
word-pebble = pebble
word-wisp = wisp
word-orb = orb
word-dew = dew
word-star = star
word-booster = booster
word-medicine = medicine
word-hazard = hazard
word-mutagen = mutagen
word-seed = seed
word-disruptor = disruptor
word-alchemical = alchemical
word-base = base
word-elixir = elixir
word-essence = essence
word-formula = formula
word-gear = gear
word-kit-stock = kit stock
word-rare-ingredient = rare ingredient
word-reagent = reagent
word-recipe = recipe
word-recipe-notes = recipe notes
word-ship-s-stores = ship's stores
word-tool = tool
word-inner-part = inner part
word-outer-part = outer part
word-inner-toxin = inner toxin
word-outer-toxin = outer toxin
word-simple-working = simple working
word-complex-working = complex working

## Rarities, and other marks


word-common = common
word-uncommon = uncommon
word-rare = rare
word-very-rare = very rare
word-legendary = legendary
word-extraordinary = extraordinary
word-dried = dried
word-keeps = keeps
word-any-elixir = any elixir
word-any-recipe = any recipe

## When and where it is found


word-spring = spring
word-summer = summer
word-autumn = autumn
word-winter = winter
word-not-spring = not spring
word-not-summer = not summer
word-not-autumn = not autumn
word-not-winter = not winter
word-cave = cave
word-coast = coast
word-crypt = crypt
word-desert = desert
word-forest = forest
word-jungle = jungle
word-meadow = meadow
word-mountain = mountain
word-river = river
word-ruins = ruins
word-swamp = swamp
word-tundra = tundra
word-volcano = volcano
word-wilds = wilds

## The built-in properties


word-acid = acid
word-air = air
word-antidote = antidote
word-beast = beast
word-binding = binding
word-change = change
word-charm = charm
word-cold = cold
word-darkness = darkness
word-decay = decay
word-fear = fear
word-growth = growth
word-healing = healing
word-heat = heat
word-illusion = illusion
word-light = light
word-luck = luck
word-memory = memory
word-metal = metal
word-poison = poison
word-sight = sight
word-sleep = sleep
word-sound = sound
word-speed = speed
word-spirit = spirit
word-stone = stone
word-storm = storm
word-strength = strength
word-vigour = vigour
word-ward = ward
word-water = water

## The rows of cards, the lines of players' cards, and the columns of a record


word-begun = Begun
word-brewed-of = Brewed of
word-carried-by = Carried by
word-check = Check
word-class = Class
word-concoction = Concoction
word-contact = Contact
word-cost = Cost
word-dc = DC
word-doses = Doses
word-drunk = Drunk
word-due = Due
word-effect = Effect
word-expert = Expert
word-expertise = Expertise
word-failure = Failure
word-flasks = Flasks
word-found = Found
word-gases = Gases
word-gather = Gather
word-goes-into = Goes into
word-good-for = Good for
word-harvest = Harvest
word-harvests = Harvests
word-ideal-for = Ideal for
word-identifies = Identifies
word-identify = Identify
word-ingested = Ingested
word-inhaled = Inhaled
word-injury = Injury
word-lasts = Lasts
word-level = Level
word-looks = Looks
word-makings = Makings
word-materials = Materials
word-method = Method
word-name = Name
word-needed-for = Needed for
word-needs = Needs
word-on-a-1 = On a 1
word-on-a-20 = On a 20
word-on-a-weapon = On a weapon
word-permanent = Permanent
word-price = Price
word-rank = Rank
word-replaces = Replaces
word-research = Research
word-result = Result
word-reversed = Reversed
word-rune = Rune
word-runes = Runes
word-samples = Samples
word-saves = Saves
word-side-effect = Side effect
word-source = Source
word-standing = Standing
word-stock = Stock
word-stock-left = Stock left
word-success = Success
word-suits = Suits
word-tended-or-dried = Tended or dried
word-this-copy = This copy
word-thrown = Thrown
word-time = Time
word-to-brew = To brew
word-trade = Trade
word-type = Type
word-unit = Unit
word-used-in = Used in
word-value = Value
word-vials = Vials
word-weight = Weight
word-worth = Worth

## What stands in where the packs have no words of their own


word-a-cache = a cache
word-the-apothecary = The Apothecary
word-the-keeper = The keeper
word-plants = Plants
word-curiosities = Curiosities
word-imports = Imports
word-potions = Potions
word-supplies = Supplies
word-under-the-counter = Under the counter
word-village = village
word-town = town
word-city = city

## Units, as one and as several


unit-bottle = bottle/bottles
unit-box = box/boxes
unit-bundle = bundle/bundles
unit-case = case/cases
unit-copy = copy/copies
unit-dose = dose/doses
unit-dram = dram/drams
unit-feather = feather/feathers
unit-flask = flask/flasks
unit-gill = gill/gills
unit-grain = grain/grains
unit-horn = horn/horns
unit-jar = jar/jars
unit-kit = kit/kits
unit-lb = lb
unit-mask = mask/masks
unit-measure = measure/measures
unit-net = net/nets
unit-oz = oz
unit-packet = packet/packets
unit-pair = pair/pairs
unit-pill = pill/pills
unit-pint = pint/pints
unit-pot = pot/pots
unit-pouch = pouch/pouches
unit-roll = roll/rolls
unit-sample = sample/samples
unit-set = set/sets
unit-shell = shell/shells
unit-syringe = syringe/syringes
unit-tin = tin/tins
unit-vial = vial/vials
