# Model-translated. The English file of this name says what each message is for.


## A recipe's card


recipe-name = Receta: { $name }
recipe-makes = Rinde { $doses }.
recipe-makes-worth = Rinde { $doses }, por valor de { $worth }.
recipe-any = { $property }, cualquiera
recipe-at-least = { $property }, { $rarity }
recipe-such-as = { $amount }, por ejemplo { $name }
recipe-with-tool = { $target }, con { $tool }
recipe-looks-1 = Una página manchada, de letra apretada por ambas caras.
recipe-looks-2 = Un rollo de papel, chamuscado por un borde.
recipe-looks-3 = Una hoja arrancada, con cuentas en el margen.
recipe-looks-4 = Un pergamino lacio, con el cerco de una olla.
recipe-looks-5 = Un pliego doblado, con dos letras que se contradicen.
recipe-looks-6 = Un rollo grasiento, con una línea subrayada tres veces.

## Checks and times


check-difficulty = dificultad { $difficulty }
check-skill = habilidad
check-dice = { $dice }
minutes =
    { $count ->
        [one] { $number } minuto
       *[other] { $number } minutos
    }
hours =
    { $count ->
        [one] { $number } hora
       *[other] { $number } horas
    }
days =
    { $count ->
        [one] { $number } día
       *[other] { $number } días
    }

## A forage sheet


gathering-rule = { $asked }: 1 { $unit }.
gathering-rule-more = { $asked }: 1 { $unit }, y 1 más por cada { $every } de margen.
gathering-identifying = Identificar
gathering-recipes = Recetas
gathering-recipes-note = La que pide una propiedad admite todo lo que aquí la tenga, de esa rareza o mayor.
gathering-selling = Vender
gathering-selling-note = Un comprador paga el { $percent } del precio.
