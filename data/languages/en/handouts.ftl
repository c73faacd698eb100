## Any thing


gm-only = GM only
beware = Beware
# A mark in the `field` system.
saves-modifier = saves { $modifier }

## Loot


loot-count =
    { $count ->
        [one] one cache
       *[other] { $spelled } caches
    }
# $things is a count of caches, or of things in the bag.
things-worth = { $things } worth { $worth }
loot-summary = { $caches }.
loot-summary-brews = { $caches }, with the makings of { $brews }.
loot-summary-players = What we found, and what we made of it.
loot-coin = { $worth } in coin.
# The title of a dungeon whose kind of site has no titles.
loot-site = The { $site }

## What a cache can brew


doses =
    { $count ->
        [one] one dose
       *[other] { $spelled } doses
    }
brews =
    { $count ->
        [one] one brew
       *[other] { $spelled } brews
    }
at-least = at least { $amount }
amount-of = { $amount } of { $name }
brew-from = { $brew } from { $makings }
in-cache = { $name } (cache { $room })
brews-potion =
    { $count ->
        [one] a potion
       *[other] { $spelled } potions
    }
brews-booster =
    { $count ->
        [one] a booster
       *[other] { $spelled } boosters
    }
brews-medicine =
    { $count ->
        [one] a medicine
       *[other] { $spelled } medicines
    }
brews-hazard =
    { $count ->
        [one] a hazard
       *[other] { $spelled } hazards
    }
brews-mutagen =
    { $count ->
        [one] a mutagen
       *[other] { $spelled } mutagens
    }
brews-seed =
    { $count ->
        [one] a seed
       *[other] { $spelled } seeds
    }
brews-disruptor =
    { $count ->
        [one] a disruptor
       *[other] { $spelled } disruptors
    }

## A journey


journey-days =
    { $count ->
        [one] one day
       *[other] { $spelled } days
    }
journey-summary = { $days } of foraging, already rolled.
journey-summary-worth = { $days } of foraging, already rolled, and a bag worth { $worth }.
# "9 against INT 12".
check-against = { $roll } against { $target }

## Random tables


table-chance = Chance
table-onward = Roll on “{ $table }”.
table-onward-times = Roll { $times } times on “{ $table }”.
# What leads a secret, between square brackets.
table-secret = For the GM:

## A shop


shop-kind = shop
shop-kind-village = village shop
shop-kind-town = town shop
shop-kind-city = city shop
shop-keeper-knows = The keeper knows.
shop-keeper-cheated = The keeper was cheated too.
shop-goods = Sound goods
shop-other-goods = Other sound goods
shop-pays-half = { $goods } are bought at half price.
shop-pays = { $goods } are bought at { $percent } of their price.

## The party's bag


bag-title = The Party’s Bag
bag-count =
    { $count ->
        [one] one thing
       *[other] { $spelled } things
    }
bag-summary-empty = Nothing in it but crumbs.
bag-summary-players = What we carry, so far as we know.
bag-summary-known = { $things }, with nothing left to identify.
bag-summary-unknown = { $things }, with { $spelled } to identify.
bag-potions = Potions
bag-ingredients = Ingredients
bag-supplies = Supplies and belongings
bag-unknown = Not yet identified
bag-taken-for = taken for { $name }

## A zine's page for writing in


record-title = Record of brews
