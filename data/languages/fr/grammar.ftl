# Model-translated. The English file of this name says what each message is for.

## Numbers and punctuation


decimal-mark = { "," }
thousands-mark = { "\u00A0" }
percent-sign = { "\u00A0%" }
die-letter = d
quote-open = { "«\u00A0" }
quote-close = { "\u00A0»" }
inner-quote-open = “
inner-quote-close = ”
noun-case = lower
list-and = { $items } et { $last }
labelled = { $label } : { $value }

## Counting


spelled =
    { $count ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { $number }
    }
plural-form =
    { $count ->
        [one] 1
       *[other] 2
    }
plurals-common =
    ampoule/ampoules, baie/baies, botte/bottes, bouquet/bouquets, bouteille/bouteilles, boîte/boîtes, brin/brins,
    dent/dents, dose/doses, écaille/écailles, échantillon/échantillons, feuille/feuilles, fiole/fioles,
    flacon/flacons, fleur/fleurs, goutte/gouttes, graine/graines, livre/livres, mesure/mesures, œuf/œufs,
    once/onces, pièce/pièces, pincée/pincées, plume/plumes, poignée/poignées, portion/portions, pot/pots,
    racine/racines, sac/sacs, sachet/sachets, tige/tiges, unité/unités, bocal/bocaux, cristal/cristaux,
    morceau/morceaux, rameau/rameaux, rouleau/rouleaux
