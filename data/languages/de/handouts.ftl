# Model-translated. The English file of this name says what each message is for.

## Any thing


gm-only = Nur SL
beware = Vorsicht
saves-modifier = RW { $modifier }

## Loot


loot-count =
    { $count ->
        [one] ein Versteck
       *[other] { $spelled } Verstecke
    }
things-worth = { $things } im Wert von { $worth }
loot-summary = { $caches }.
loot-summary-brews = { $caches }, mit den Zutaten für { $brews }.
loot-summary-players = Was wir fanden, und was wir daraus machten.
loot-coin = { $worth } in Münzen.
loot-site = { $site }

## What a cache can brew


doses =
    { $count ->
        [one] eine Dosis
       *[other] { $spelled } Dosen
    }
brews =
    { $count ->
        [one] ein Gebräu
       *[other] { $spelled } Gebräue
    }
at-least = mindestens { $amount }
amount-of = { $amount } { $name }
brew-from = { $brew } aus { $makings }
in-cache = { $name } (Versteck { $room })
brews-potion =
    { $count ->
        [one] ein Trank
       *[other] { $spelled } Tränke
    }
brews-booster =
    { $count ->
        [one] eine Stärkung
       *[other] { $spelled } Stärkungen
    }
brews-medicine =
    { $count ->
        [one] eine Arznei
       *[other] { $spelled } Arzneien
    }
brews-hazard =
    { $count ->
        [one] ein Gefahrstoff
       *[other] { $spelled } Gefahrstoffe
    }
brews-mutagen =
    { $count ->
        [one] ein Mutagen
       *[other] { $spelled } Mutagene
    }
brews-seed =
    { $count ->
        [one] eine Saat
       *[other] { $spelled } Saaten
    }
brews-disruptor =
    { $count ->
        [one] ein Störmittel
       *[other] { $spelled } Störmittel
    }

## A journey


journey-days =
    { $count ->
        [one] ein Tag
       *[other] { $spelled } Tage
    }
journey-summary = { $days } auf Sammelgang, fertig ausgewürfelt.
journey-summary-worth = { $days } auf Sammelgang, fertig ausgewürfelt, und eine Ausbeute im Wert von { $worth }.
check-against = { $roll } gegen { $target }

## Random tables


table-chance = Chance
table-onward = Würfle auf „{ $table }“.
table-onward-times = Würfle { $times }-mal auf „{ $table }“.
table-secret = Für die SL:

## A shop


shop-kind = Laden
shop-kind-village = Dorfladen
shop-kind-town = Kleinstadtladen
shop-kind-city = Großstadtladen
shop-keeper-knows = Im Laden weiß man davon.
shop-keeper-cheated = Auch der Laden wurde betrogen.
shop-goods = Einwandfreie Ware
shop-other-goods = Andere einwandfreie Ware
shop-pays-half = { $goods } wird zum halben Preis angekauft.
shop-pays = { $goods } wird für { $percent } ihres Preises angekauft.

## The party's bag


bag-title = Der Beutel der Gruppe
bag-count =
    { $count ->
        [one] ein Ding
       *[other] { $spelled } Dinge
    }
bag-summary-empty = Nichts darin als Krümel.
bag-summary-players = Was wir bei uns tragen, soweit wir wissen.
bag-summary-known = { $things }; alles ist bestimmt.
bag-summary-unknown =
    { $count ->
        [one] { $things }; eines ist noch zu bestimmen.
       *[other] { $things }; { $spelled } sind noch zu bestimmen.
    }
bag-potions = Tränke
bag-ingredients = Zutaten
bag-supplies = Bedarf und Habe
bag-unknown = Noch nicht bestimmt
bag-taken-for = gehalten für { $name }

## A zine's page for writing in


record-title = Braubuch
