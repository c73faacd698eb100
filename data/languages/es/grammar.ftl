# Model-translated. The English file of this name says what each message is for.

## Numbers and punctuation


decimal-mark = { "," }
thousands-mark = { "." }
percent-sign = { "\u00A0%" }
die-letter = d
quote-open = «
quote-close = »
inner-quote-open = “
inner-quote-close = ”
noun-case = lower
list-and = { $items } y { $last }
labelled = { $label }: { $value }

## Counting


spelled =
    { $count ->
        [0] cero
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { $number }
    }
plural-form =
    { $count ->
        [one] 1
       *[other] 2
    }
plurals-common =
    ampolla/ampollas, baya/bayas, bolsa/bolsas, botella/botellas, caja/cajas, diente/dientes, escama/escamas,
    frasco/frascos, gota/gotas, hoja/hojas, huevo/huevos, libra/libras, manojo/manojos, medida/medidas,
    muestra/muestras, onza/onzas, pieza/piezas, pizca/pizcas, pluma/plumas, puñado/puñados, rama/ramas,
    ramita/ramitas, saco/sacos, semilla/semillas, tallo/tallos, tarro/tarros, trozo/trozos, cristal/cristales,
    flor/flores, porción/porciones, raíz/raíces, unidad/unidades, vial/viales
