# Model-translated. The English file of this name says what each message is for.


## What a thing is


word-ingredient = ingrédient
word-potion = potion
word-supply = fourniture
word-item = objet
word-unidentified = non identifié
word-an-unknown-find = Une trouvaille inconnue
word-vegetable = végétal
word-animal = animal
word-mineral = minéral
word-mystic = mystique
word-plant = plante
word-tree = arbre
word-mushroom = champignon
word-lichen = lichen
word-insect = insecte
word-fish = poisson
word-vermin = vermine
word-monster = monstre
word-gas = gaz
word-crystal = cristal
word-ore = minerai
word-geode = géode
word-salt = sel
word-pebble = galet
word-wisp = feu follet
word-orb = orbe
word-dew = rosée
word-star = étoile
word-booster = fortifiant
word-medicine = remède
word-hazard = nuisance
word-mutagen = mutagène
word-seed = semence
word-disruptor = perturbateur
word-alchemical = préparation
word-base = base
word-elixir = élixir
word-essence = essence
word-formula = formule
word-gear = matériel
word-kit-stock = réserve
word-rare-ingredient = ingrédient rare
word-reagent = réactif
word-recipe = recette
word-recipe-notes = notes de recette
word-ship-s-stores = provisions de bord
word-tool = outil
word-inner-part = partie interne
word-outer-part = partie externe
word-inner-toxin = toxine interne
word-outer-toxin = toxine externe
word-simple-working = œuvre simple
word-complex-working = œuvre complexe

## Rarities, and other marks


word-common = commun
word-uncommon = peu commun
word-rare = rare
word-very-rare = très rare
word-legendary = légendaire
word-extraordinary = extraordinaire
word-dried = séché
word-keeps = se conserve
word-any-elixir = tout élixir
word-any-recipe = toute recette

## When and where it is found


word-spring = printemps
word-summer = été
word-autumn = automne
word-winter = hiver
word-not-spring = sauf au printemps
word-not-summer = sauf en été
word-not-autumn = sauf en automne
word-not-winter = sauf en hiver
word-cave = grotte
word-coast = côte
word-crypt = crypte
word-desert = désert
word-forest = forêt
word-jungle = jungle
word-meadow = prairie
word-mountain = montagne
word-river = rivière
word-ruins = ruines
word-swamp = marais
word-tundra = toundra
word-volcano = volcan
word-wilds = terres sauvages

## The built-in properties


word-acid = acide
word-air = air
word-antidote = antidote
word-beast = bête
word-binding = entrave
word-change = changement
word-charm = charme
word-cold = froid
word-darkness = ténèbres
word-decay = putréfaction
word-fear = peur
word-growth = croissance
word-healing = soin
word-heat = chaleur
word-illusion = illusion
word-light = lumière
word-luck = chance
word-memory = mémoire
word-metal = métal
word-poison = poison
word-sight = vue
word-sleep = sommeil
word-sound = son
word-speed = vitesse
word-spirit = esprit
word-stone = pierre
word-storm = tempête
word-strength = force
word-vigour = vigueur
word-ward = protection
word-water = eau

## The rows of cards, the lines of players' cards, and the columns of a record


word-begun = Début
word-brewed-of = À base de
word-carried-by = Porté par
word-check = Test
word-class = Classe
word-concoction = Mixture
word-contact = Contact
word-cost = Coût
word-dc = DD
word-doses = Doses
word-drunk = Bu
word-due = Échéance
word-effect = Effet
word-expert = Expert
word-expertise = Expertise
word-failure = Échec
word-flasks = Flacons
word-found = Habitat
word-gases = Gaz
word-gather = Cueillette
word-goes-into = Entre dans
word-good-for = Bon pour
word-harvest = Récolte
word-harvests = Prélève
word-ideal-for = Idéal pour
word-identifies = Identifie
word-identify = Identifier
word-ingested = Ingestion
word-inhaled = Inhalation
word-injury = Blessure
word-lasts = Durée
word-level = Niveau
word-looks = Aspect
word-makings = Ingrédients
word-materials = Matériaux
word-method = Méthode
word-name = Nom
word-needed-for = Requis pour
word-needs = Requiert
word-on-a-1 = Sur un 1
word-on-a-20 = Sur un 20
word-on-a-weapon = Sur une arme
word-permanent = Permanent
word-price = Prix
word-rank = Rang
word-replaces = Remplace
word-research = Recherche
word-result = Résultat
word-reversed = Inversé
word-rune = Rune
word-runes = Runes
word-samples = Échantillons
word-saves = Sauvegardes
word-side-effect = Effet secondaire
word-source = Origine
word-standing = Statut
word-stock = Réserve
word-stock-left = Réserve restante
word-success = Réussite
word-suits = Convient à
word-tended-or-dried = Entretenu ou séché
word-this-copy = Cette copie
word-thrown = Lancé
word-time = Temps
word-to-brew = Préparation
word-trade = Commerce
word-type = Type
word-unit = Unité
word-used-in = Utilisé dans
word-value = Valeur
word-vials = Fioles
word-weight = Poids
word-worth = Valeur

## What stands in where the packs have no words of their own


word-a-cache = une cache
word-the-apothecary = L’Apothicairerie
word-the-keeper = L’apothicaire
word-plants = Plantes
word-curiosities = Curiosités
word-imports = Venu de loin
word-potions = Potions
word-supplies = Fournitures
word-under-the-counter = Sous le comptoir
word-village = village
word-town = bourg
word-city = cité

## Units, as one and as several


unit-bottle = bouteille/bouteilles
unit-box = boîte/boîtes
unit-bundle = liasse/liasses
unit-case = coffret/coffrets
unit-copy = copie/copies
unit-dose = dose/doses
unit-dram = drachme/drachmes
unit-feather = plume/plumes
unit-flask = flacon/flacons
unit-gill = roquille/roquilles
unit-grain = grain/grains
unit-horn = corne/cornes
unit-jar = bocal/bocaux
unit-kit = trousse/trousses
unit-lb = lb
unit-mask = masque/masques
unit-measure = mesure/mesures
unit-net = filet/filets
unit-oz = oz
unit-packet = sachet/sachets
unit-pair = paire/paires
unit-pill = pilule/pilules
unit-pint = pinte/pintes
unit-pot = pot/pots
unit-pouch = bourse/bourses
unit-roll = rouleau/rouleaux
unit-sample = échantillon/échantillons
unit-set = jeu/jeux
unit-shell = coque/coques
unit-syringe = seringue/seringues
unit-tin = boîte/boîtes
unit-vial = fiole/fioles
