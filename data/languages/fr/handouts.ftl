# Model-translated. The English file of this name says what each message is for.

## Any thing


gm-only = MJ seul
beware = Prudence
saves-modifier = JS { $modifier }

## Loot


loot-count =
    { $count ->
        [one] { $number } cache
       *[other] { $spelled } caches
    }
things-worth = { $things } d’une valeur de { $worth }
loot-summary = { $caches }.
loot-summary-brews = { $caches }, avec de quoi faire { $brews }.
loot-summary-players = Ce que nous avons trouvé, et ce que nous en avons fait.
loot-coin = { $worth } en pièces.
loot-site = { $site }

## What a cache can brew


doses =
    { $count ->
        [one] une dose
       *[other] { $spelled } doses
    }
brews =
    { $count ->
        [one] une préparation
       *[other] { $spelled } préparations
    }
at-least = au moins { $amount }
amount-of = { $name } ({ $amount })
brew-from = { $brew } avec { $makings }
in-cache = { $name } (cache { $room })
brews-potion =
    { $count ->
        [one] une potion
       *[other] { $spelled } potions
    }
brews-booster =
    { $count ->
        [one] un fortifiant
       *[other] { $spelled } fortifiants
    }
brews-medicine =
    { $count ->
        [one] un remède
       *[other] { $spelled } remèdes
    }
brews-hazard =
    { $count ->
        [one] une nuisance
       *[other] { $spelled } nuisances
    }
brews-mutagen =
    { $count ->
        [one] un mutagène
       *[other] { $spelled } mutagènes
    }
brews-seed =
    { $count ->
        [one] une semence
       *[other] { $spelled } semences
    }
brews-disruptor =
    { $count ->
        [one] un perturbateur
       *[other] { $spelled } perturbateurs
    }

## A journey


journey-days =
    { $count ->
        [one] { $number } jour
       *[other] { $spelled } jours
    }
journey-summary = { $days } de cueillette, dés déjà lancés.
journey-summary-worth = { $days } de cueillette, dés déjà lancés, et une besace d’une valeur de { $worth }.
check-against = { $roll } contre { $target }

## Random tables


table-chance = Chance
table-onward = Lancez sur « { $table } ».
table-onward-times = Lancez { $times } fois sur « { $table } ».
table-secret = Pour le MJ :

## A shop


shop-kind = boutique
shop-kind-village = boutique de village
shop-kind-town = boutique de bourg
shop-kind-city = boutique de cité
shop-keeper-knows = L’apothicaire le sait.
shop-keeper-cheated = L’apothicaire s’est fait avoir aussi.
shop-goods = Toute marchandise saine
shop-other-goods = Toute autre marchandise saine
shop-pays-half = { $goods } est rachetée à moitié prix.
shop-pays = { $goods } est rachetée à { $percent } de son prix.

## The party's bag


bag-title = La besace du groupe
bag-count =
    { $count ->
        [one] une chose
       *[other] { $spelled } choses
    }
bag-summary-empty = Rien dedans que des miettes.
bag-summary-players = Ce que nous portons, pour autant que nous sachions.
bag-summary-known = { $things }, et plus rien à identifier.
bag-summary-unknown =
    { $count ->
        [one] { $things }, dont une à identifier.
       *[other] { $things }, dont { $spelled } à identifier.
    }
bag-potions = Potions
bag-ingredients = Ingrédients
bag-supplies = Fournitures et effets
bag-unknown = Pas encore identifié
bag-taken-for = pris pour { $name }

## A zine's page for writing in


record-title = Registre des préparations
