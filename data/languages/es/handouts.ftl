# Model-translated. The English file of this name says what each message is for.

## Any thing


gm-only = Solo DJ
beware = Cuidado
saves-modifier = TS { $modifier }

## Loot


loot-count =
    { $count ->
        [one] un alijo
       *[other] { $spelled } alijos
    }
things-worth = { $things } por valor de { $worth }
loot-summary = { $caches }.
loot-summary-brews = { $caches }, con ingredientes para { $brews }.
loot-summary-players = Lo que encontramos, y lo que hicimos con ello.
loot-coin = { $worth } en monedas.
loot-site = { $site }

## What a cache can brew


doses =
    { $count ->
        [one] una dosis
       *[other] { $spelled } dosis
    }
brews =
    { $count ->
        [one] un brebaje
       *[other] { $spelled } brebajes
    }
at-least = al menos { $amount }
amount-of = { $amount } de { $name }
brew-from = { $brew } con { $makings }
in-cache = { $name } (alijo { $room })
brews-potion =
    { $count ->
        [one] una poción
       *[other] { $spelled } pociones
    }
brews-booster =
    { $count ->
        [one] un tónico
       *[other] { $spelled } tónicos
    }
brews-medicine =
    { $count ->
        [one] un remedio
       *[other] { $spelled } remedios
    }
brews-hazard =
    { $count ->
        [one] un peligro
       *[other] { $spelled } peligros
    }
brews-mutagen =
    { $count ->
        [one] un mutágeno
       *[other] { $spelled } mutágenos
    }
brews-seed =
    { $count ->
        [one] una simiente
       *[other] { $spelled } simientes
    }
brews-disruptor =
    { $count ->
        [one] un disruptor
       *[other] { $spelled } disruptores
    }

## A journey


journey-days =
    { $count ->
        [one] un día
       *[other] { $spelled } días
    }
journey-summary = { $days } de recolección, con las tiradas hechas.
journey-summary-worth = { $days } de recolección, con las tiradas hechas, y un zurrón por valor de { $worth }.
check-against = { $roll } contra { $target }

## Random tables


table-chance = Probabilidad
table-onward = Tira en «{ $table }».
table-onward-times = Tira { $times } veces en «{ $table }».
table-secret = Para el DJ:

## A shop


shop-kind = tienda
shop-kind-village = tienda de aldea
shop-kind-town = tienda de villa
shop-kind-city = tienda de ciudad
shop-keeper-knows = En la tienda lo saben.
shop-keeper-cheated = A la tienda también la engañaron.
shop-goods = El género en buen estado
shop-other-goods = Otro género en buen estado
shop-pays-half = { $goods } se compra a mitad de precio.
shop-pays = { $goods } se compra al { $percent } de su precio.

## The party's bag


bag-title = El zurrón del grupo
bag-count =
    { $count ->
        [one] una cosa
       *[other] { $spelled } cosas
    }
bag-summary-empty = Dentro no hay más que migas.
bag-summary-players = Lo que llevamos, hasta donde sabemos.
bag-summary-known = { $things }, y nada por identificar.
bag-summary-unknown =
    { $count ->
        [one] { $things }, con una por identificar.
       *[other] { $things }, con { $spelled } por identificar.
    }
bag-potions = Pociones
bag-ingredients = Ingredientes
bag-supplies = Suministros y pertenencias
bag-unknown = Aún sin identificar
bag-taken-for = tomado por { $name }

## A zine's page for writing in


record-title = Registro de brebajes
