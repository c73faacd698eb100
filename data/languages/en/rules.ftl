# What the systems that packs write, such as `plain` and `5e`, put on recipe cards and forage sheets.

## A recipe's card


recipe-name = Recipe: { $name }
recipe-makes = Makes { $doses }.
recipe-makes-worth = Makes { $doses }, worth { $worth }.
recipe-any = any { $property }
recipe-at-least = { $rarity } { $property }
recipe-such-as = { $amount }, such as { $name }
recipe-with-tool = { $target }, with { $tool }
# All that a player sees of a recipe that nobody has read yet.
recipe-looks-1 = A stained page, closely written on both sides.
recipe-looks-2 = A roll of paper, scorched along one edge.
recipe-looks-3 = A torn leaf, with sums down the margin.
recipe-looks-4 = A limp parchment, ringed by the foot of a pot.
recipe-looks-5 = A folded sheet, in two hands that disagree.
recipe-looks-6 = A greasy scroll, with one line underscored three times.

## Checks and times


check-difficulty = difficulty { $difficulty }
check-skill = skill
check-dice = a { $dice }
minutes =
    { $count ->
        [one] { $number } minute
       *[other] { $number } minutes
    }
hours =
    { $count ->
        [one] { $number } hour
       *[other] { $number } hours
    }
days =
    { $count ->
        [one] { $number } day
       *[other] { $number } days
    }

## A forage sheet


# $asked is the time and the check. $unit is a bare word.
gathering-rule = { $asked }: one { $unit }.
gathering-rule-more = { $asked }: one { $unit }, and another for each { $every } to spare.
gathering-identifying = Identifying
gathering-recipes = Recipes
gathering-recipes-note = One that asks for a property takes anything here that has it, of that rarity or rarer.
gathering-selling = Selling
gathering-selling-note = A buyer gives { $percent } of the price.
