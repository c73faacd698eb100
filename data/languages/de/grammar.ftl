# Model-translated. The English file of this name says what each message is for.

## Numbers and punctuation


decimal-mark = { "," }
thousands-mark = { "." }
percent-sign = { "\u00A0%" }
die-letter = W
quote-open = „
quote-close = “
inner-quote-open = ‚
inner-quote-close = ‘
noun-case = capital
list-and = { $items } und { $last }
labelled = { $label }: { $value }

## Counting


spelled =
    { $count ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $number }
    }
plural-form =
    { $count ->
        [one] 1
       *[other] 2
    }
plurals-common =
    Ampulle/Ampullen, Beere/Beeren, Blüte/Blüten, Dosis/Dosen, Dose/Dosen, Einheit/Einheiten, Ei/Eier, Feder/Federn,
    Flasche/Flaschen, Glas/Gläser, Kapsel/Kapseln, Knolle/Knollen, Kristall/Kristalle, Krug/Krüge, Kugel/Kugeln,
    Phiole/Phiolen, Pille/Pillen, Portion/Portionen, Prise/Prisen, Probe/Proben, Rolle/Rollen, Scheibe/Scheiben,
    Schuppe/Schuppen, Stange/Stangen, Topf/Töpfe, Unze/Unzen, Wurzel/Wurzeln, Zahn/Zähne, Zweig/Zweige
