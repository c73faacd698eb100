# Model-translated. The English file of this name says what each message is for.


## What a thing is


word-ingredient = ingrediente
word-potion = poción
word-supply = suministro
word-item = objeto
word-unidentified = sin identificar
word-an-unknown-find = Un hallazgo desconocido
word-vegetable = vegetal
word-animal = animal
word-mineral = mineral
word-mystic = místico
word-plant = planta
word-tree = árbol
word-mushroom = seta
word-lichen = liquen
word-insect = insecto
word-fish = pez
word-vermin = alimaña
word-monster = monstruo
word-gas = gas
word-crystal = cristal
word-ore = mena
word-geode = geoda
word-salt = sal
word-pebble = guijarro
word-wisp = fuego fatuo
word-orb = orbe
word-dew = rocío
word-star = estrella
word-booster = tónico
word-medicine = remedio
word-hazard = peligro
word-mutagen = mutágeno
word-seed = simiente
word-disruptor = disruptor
word-alchemical = preparado
word-base = base
word-elixir = elixir
word-essence = esencia
word-formula = fórmula
word-gear = equipo
word-kit-stock = reserva
word-rare-ingredient = ingrediente raro
word-reagent = reactivo
word-recipe = receta
word-recipe-notes = notas de receta
word-ship-s-stores = pertrechos
word-tool = herramienta
word-inner-part = parte interna
word-outer-part = parte externa
word-inner-toxin = toxina interna
word-outer-toxin = toxina externa
word-simple-working = obra sencilla
word-complex-working = obra compleja

## Rarities, and other marks


word-common = común
word-uncommon = poco común
word-rare = raro
word-very-rare = muy raro
word-legendary = legendario
word-extraordinary = extraordinario
word-dried = seco
word-keeps = se conserva
word-any-elixir = cualquier elixir
word-any-recipe = cualquier receta

## When and where it is found


word-spring = primavera
word-summer = verano
word-autumn = otoño
word-winter = invierno
word-not-spring = salvo en primavera
word-not-summer = salvo en verano
word-not-autumn = salvo en otoño
word-not-winter = salvo en invierno
word-cave = cueva
word-coast = costa
word-crypt = cripta
word-desert = desierto
word-forest = bosque
word-jungle = selva
word-meadow = pradera
word-mountain = montaña
word-river = río
word-ruins = ruinas
word-swamp = pantano
word-tundra = tundra
word-volcano = volcán
word-wilds = tierras salvajes

## The built-in properties


word-acid = ácido
word-air = aire
word-antidote = antídoto
word-beast = bestia
word-binding = atadura
word-change = cambio
word-charm = encanto
word-cold = frío
word-darkness = oscuridad
word-decay = podredumbre
word-fear = miedo
word-growth = crecimiento
word-healing = curación
word-heat = calor
word-illusion = ilusión
word-light = luz
word-luck = suerte
word-memory = memoria
word-metal = metal
word-poison = veneno
word-sight = vista
word-sleep = sueño
word-sound = sonido
word-speed = rapidez
word-spirit = espíritu
word-stone = piedra
word-storm = tormenta
word-strength = fuerza
word-vigour = vigor
word-ward = protección
word-water = agua

## The rows of cards, the lines of players' cards, and the columns of a record


word-begun = Inicio
word-brewed-of = Hecho de
word-carried-by = Lo lleva
word-check = Prueba
word-class = Clase
word-concoction = Brebaje
word-contact = Contacto
word-cost = Coste
word-dc = CD
word-doses = Dosis
word-drunk = Bebido
word-due = Plazo
word-effect = Efecto
word-expert = Experto
word-expertise = Pericia
word-failure = Fallo
word-flasks = Frascos
word-found = Hábitat
word-gases = Gases
word-gather = Recolección
word-goes-into = Se usa en
word-good-for = Sirve para
word-harvest = Extracción
word-harvests = Extrae
word-ideal-for = Ideal para
word-identifies = Identifica
word-identify = Identificar
word-ingested = Ingestión
word-inhaled = Inhalación
word-injury = Herida
word-lasts = Duración
word-level = Nivel
word-looks = Aspecto
word-makings = Ingredientes
word-materials = Materiales
word-method = Método
word-name = Nombre
word-needed-for = Necesario para
word-needs = Requiere
word-on-a-1 = Con un 1
word-on-a-20 = Con un 20
word-on-a-weapon = En un arma
word-permanent = Permanente
word-price = Precio
word-rank = Rango
word-replaces = Sustituye a
word-research = Investigación
word-result = Resultado
word-reversed = Invertido
word-rune = Runa
word-runes = Runas
word-samples = Muestras
word-saves = Salvaciones
word-side-effect = Efecto secundario
word-source = Origen
word-standing = Categoría
word-stock = Reserva
word-stock-left = Reserva restante
word-success = Éxito
word-suits = Apto para
word-tended-or-dried = Cuidado o secado
word-this-copy = Esta copia
word-thrown = Arrojado
word-time = Tiempo
word-to-brew = Elaboración
word-trade = Comercio
word-type = Tipo
word-unit = Unidad
word-used-in = Se usa en
word-value = Valor
word-vials = Viales
word-weight = Peso
word-worth = Valor

## What stands in where the packs have no words of their own


word-a-cache = un alijo
word-the-apothecary = La Botica
word-the-keeper = El boticario
word-plants = Plantas
word-curiosities = Curiosidades
word-imports = De tierras lejanas
word-potions = Pociones
word-supplies = Suministros
word-under-the-counter = Bajo el mostrador
word-village = aldea
word-town = villa
word-city = ciudad

## Units, as one and as several


unit-bottle = botella/botellas
unit-box = caja/cajas
unit-bundle = legajo/legajos
unit-case = estuche/estuches
unit-copy = copia/copias
unit-dose = dosis
unit-dram = dracma/dracmas
unit-feather = pluma/plumas
unit-flask = frasco/frascos
unit-gill = cuartillo/cuartillos
unit-grain = grano/granos
unit-horn = cuerno/cuernos
unit-jar = tarro/tarros
unit-kit = equipo/equipos
unit-lb = lb
unit-mask = máscara/máscaras
unit-measure = medida/medidas
unit-net = red/redes
unit-oz = oz
unit-packet = paquete/paquetes
unit-pair = par/pares
unit-pill = píldora/píldoras
unit-pint = pinta/pintas
unit-pot = bote/botes
unit-pouch = bolsa/bolsas
unit-roll = rollo/rollos
unit-sample = muestra/muestras
unit-set = juego/juegos
unit-shell = concha/conchas
unit-syringe = jeringa/jeringas
unit-tin = lata/latas
unit-vial = vial/viales
