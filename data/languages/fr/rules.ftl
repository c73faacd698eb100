# Model-translated. The English file of this name says what each message is for.


## A recipe's card


recipe-name = Recette : { $name }
recipe-makes = Donne { $doses }.
recipe-makes-worth = Donne { $doses }, d’une valeur de { $worth }.
recipe-any = { $property }, au choix
recipe-at-least = { $property }, { $rarity }
recipe-such-as = { $amount }, par exemple { $name }
recipe-with-tool = { $target }, avec { $tool }
recipe-looks-1 = Une page tachée, écrite serré des deux côtés.
recipe-looks-2 = Un rouleau de papier, roussi sur un bord.
recipe-looks-3 = Un feuillet déchiré, avec des calculs dans la marge.
recipe-looks-4 = Un parchemin ramolli, marqué par le fond d’un pot.
recipe-looks-5 = Une feuille pliée, de deux mains qui se contredisent.
recipe-looks-6 = Un rouleau graisseux, dont une ligne est soulignée trois fois.

## Checks and times


check-difficulty = difficulté { $difficulty }
check-skill = compétence
check-dice = { $dice }
minutes =
    { $count ->
        [one] { $number } minute
       *[other] { $number } minutes
    }
hours =
    { $count ->
        [one] { $number } heure
       *[other] { $number } heures
    }
days =
    { $count ->
        [one] { $number } jour
       *[other] { $number } jours
    }

## A forage sheet


gathering-rule = { $asked } : 1 { $unit }.
gathering-rule-more = { $asked } : 1 { $unit }, et 1 de plus par tranche de { $every } de marge.
gathering-identifying = Identifier
gathering-recipes = Recettes
gathering-recipes-note = Celle qui demande une propriété accepte tout ce qui la possède ici, de cette rareté ou plus rare.
gathering-selling = Vendre
gathering-selling-note = Un acheteur en donne { $percent } du prix.
