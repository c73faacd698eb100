# Model-translated. The English file of this name says what each message is for.


## What a thing is


word-ingredient = Zutat
word-potion = Trank
word-supply = Bedarf
word-item = Gegenstand
word-unidentified = unbestimmt
word-an-unknown-find = Ein unbekannter Fund
word-vegetable = pflanzlich
word-animal = tierisch
word-mineral = Mineral
word-mystic = mystisch
word-plant = Pflanze
word-tree = Baum
word-mushroom = Pilz
word-lichen = Flechte
word-insect = Insekt
word-fish = Fisch
word-vermin = Getier
word-monster = Ungeheuer
word-gas = Gas
word-crystal = Kristall
word-ore = Erz
word-geode = Geode
word-salt = Salz
word-pebble = Kiesel
word-wisp = Irrlicht
word-orb = Kugel
word-dew = Tau
word-star = Stern
word-booster = Stärkung
word-medicine = Arznei
word-hazard = Gefahrstoff
word-mutagen = Mutagen
word-seed = Saat
word-disruptor = Störmittel
word-alchemical = Alchemikum
word-base = Grundstoff
word-elixir = Elixier
word-essence = Essenz
word-formula = Formel
word-gear = Ausrüstung
word-kit-stock = Laborvorrat
word-rare-ingredient = seltene Zutat
word-reagent = Reagenz
word-recipe = Rezept
word-recipe-notes = Rezeptnotizen
word-ship-s-stores = Schiffsvorrat
word-tool = Werkzeug
word-inner-part = inneres Teil
word-outer-part = äußeres Teil
word-inner-toxin = inneres Gift
word-outer-toxin = äußeres Gift
word-simple-working = einfaches Werk
word-complex-working = schwieriges Werk

## Rarities, and other marks


word-common = häufig
word-uncommon = ungewöhnlich
word-rare = selten
word-very-rare = sehr selten
word-legendary = legendär
word-extraordinary = außergewöhnlich
word-dried = getrocknet
word-keeps = haltbar
word-any-elixir = jedes Elixier
word-any-recipe = jedes Rezept

## When and where it is found


word-spring = Frühling
word-summer = Sommer
word-autumn = Herbst
word-winter = Winter
word-not-spring = nicht im Frühling
word-not-summer = nicht im Sommer
word-not-autumn = nicht im Herbst
word-not-winter = nicht im Winter
word-cave = Höhle
word-coast = Küste
word-crypt = Gruft
word-desert = Wüste
word-forest = Wald
word-jungle = Dschungel
word-meadow = Wiese
word-mountain = Gebirge
word-river = Fluss
word-ruins = Ruinen
word-swamp = Sumpf
word-tundra = Tundra
word-volcano = Vulkan
word-wilds = Wildnis

## The built-in properties


word-acid = Säure
word-air = Luft
word-antidote = Gegengift
word-beast = Tier
word-binding = Bindung
word-change = Wandel
word-charm = Bezauberung
word-cold = Kälte
word-darkness = Dunkelheit
word-decay = Verfall
word-fear = Furcht
word-growth = Wachstum
word-healing = Heilung
word-heat = Hitze
word-illusion = Illusion
word-light = Licht
word-luck = Glück
word-memory = Erinnerung
word-metal = Metall
word-poison = Gift
word-sight = Sicht
word-sleep = Schlaf
word-sound = Klang
word-speed = Tempo
word-spirit = Geist
word-stone = Stein
word-storm = Sturm
word-strength = Stärke
word-vigour = Ausdauer
word-ward = Schutz
word-water = Wasser

## The rows of cards, the lines of players' cards, and the columns of a record


word-begun = Begonnen
word-brewed-of = Gebraut aus
word-carried-by = Getragen von
word-check = Probe
word-class = Klasse
word-concoction = Gebräu
word-contact = Kontakt
word-cost = Kosten
word-dc = SG
word-doses = Dosen
word-drunk = Getrunken
word-due = Fertig am
word-effect = Wirkung
word-expert = Meister
word-expertise = Fachwissen
word-failure = Misserfolg
word-flasks = Flaschen
word-found = Fundort
word-gases = Gase
word-gather = Sammeln
word-goes-into = Gehört in
word-good-for = Gut für
word-harvest = Ernte
word-harvests = Erntet
word-ideal-for = Ideal für
word-identifies = Bestimmt
word-identify = Bestimmen
word-ingested = Einnahme
word-inhaled = Einatmen
word-injury = Verletzung
word-lasts = Dauer
word-level = Stufe
word-looks = Aussehen
word-makings = Zutaten
word-materials = Material
word-method = Methode
word-name = Name
word-needed-for = Nötig für
word-needs = Braucht
word-on-a-1 = Bei einer 1
word-on-a-20 = Bei einer 20
word-on-a-weapon = Auf einer Waffe
word-permanent = Dauerhaft
word-price = Preis
word-rank = Rang
word-replaces = Ersetzt
word-research = Forschung
word-result = Ergebnis
word-reversed = Umgekehrt
word-rune = Rune
word-runes = Runen
word-samples = Proben
word-saves = Rettungswürfe
word-side-effect = Nebenwirkung
word-source = Herkunft
word-standing = Ansehen
word-stock = Vorrat
word-stock-left = Restvorrat
word-success = Erfolg
word-suits = Passt zu
word-tended-or-dried = Gepflegt oder getrocknet
word-this-copy = Diese Abschrift
word-thrown = Geworfen
word-time = Zeit
word-to-brew = Brauen
word-trade = Handel
word-type = Art
word-unit = Einheit
word-used-in = Verwendet in
word-value = Wert
word-vials = Phiolen
word-weight = Gewicht
word-worth = Wert

## What stands in where the packs have no words of their own


word-a-cache = ein Versteck
word-the-apothecary = Die Apotheke
word-the-keeper = Der Inhaber
word-plants = Pflanzen
word-curiosities = Kuriositäten
word-imports = Aus der Ferne
word-potions = Tränke
word-supplies = Bedarf
word-under-the-counter = Unter dem Ladentisch
word-village = Dorf
word-town = Kleinstadt
word-city = Großstadt

## Units, as one and as several


unit-bottle = Flasche/Flaschen
unit-box = Schachtel/Schachteln
unit-bundle = Bündel
unit-case = Kasten/Kästen
unit-copy = Abschrift/Abschriften
unit-dose = Dosis/Dosen
unit-dram = Quäntchen
unit-feather = Feder/Federn
unit-flask = Flasche/Flaschen
unit-gill = Schoppen
unit-grain = Gran
unit-horn = Horn/Hörner
unit-jar = Glas/Gläser
unit-kit = Besteck/Bestecke
unit-lb = Pfund
unit-mask = Maske/Masken
unit-measure = Portion/Portionen
unit-net = Netz/Netze
unit-oz = Unze/Unzen
unit-packet = Päckchen
unit-pair = Paar
unit-pill = Pille/Pillen
unit-pint = Pinte/Pinten
unit-pot = Tiegel
unit-pouch = Beutel
unit-roll = Rolle/Rollen
unit-sample = Probe/Proben
unit-set = Satz
unit-shell = Schale/Schalen
unit-syringe = Spritze/Spritzen
unit-tin = Büchse/Büchsen
unit-vial = Phiole/Phiolen
