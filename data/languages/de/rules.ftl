# Model-translated. The English file of this name says what each message is for.


## A recipe's card


recipe-name = Rezept: { $name }
recipe-makes = Ergibt { $doses }.
recipe-makes-worth = Ergibt { $doses } im Wert von { $worth }.
recipe-any = { $property }, beliebig
recipe-at-least = { $property }, { $rarity }
recipe-such-as = { $amount }, etwa { $name }
recipe-with-tool = { $target }, mit { $tool }
recipe-looks-1 = Ein fleckiges Blatt, beidseitig eng beschrieben.
recipe-looks-2 = Eine Papierrolle, an einem Rand versengt.
recipe-looks-3 = Eine ausgerissene Seite, am Rand voller Rechnungen.
recipe-looks-4 = Ein schlaffes Pergament, gezeichnet vom Fuß eines Topfes.
recipe-looks-5 = Ein gefalteter Bogen, in zwei Handschriften, die einander widersprechen.
recipe-looks-6 = Eine fettige Schriftrolle, eine Zeile dreimal unterstrichen.

## Checks and times


check-difficulty = Schwierigkeit { $difficulty }
check-skill = Fertigkeit
check-dice = { $dice }
minutes =
    { $count ->
        [one] { $number } Minute
       *[other] { $number } Minuten
    }
hours =
    { $count ->
        [one] { $number } Stunde
       *[other] { $number } Stunden
    }
days =
    { $count ->
        [one] { $number } Tag
       *[other] { $number } Tage
    }

## A forage sheet


gathering-rule = { $asked }: 1 { $unit }.
gathering-rule-more = { $asked }: 1 { $unit }, und 1 mehr je { $every } Punkte Vorsprung.
gathering-identifying = Bestimmen
gathering-recipes = Rezepte
gathering-recipes-note = Verlangt eines eine Eigenschaft, so taugt alles hier, was sie hat und mindestens so selten ist.
gathering-selling = Verkaufen
gathering-selling-note = Käufer zahlen { $percent } des Preises.
