# The labels of a zine.

zine-contents = Contents
zine-notes = Notes
zine-chapter = Chapter { $number }
zine-figure = Fig. { $number }
zine-plate = Plate { $number }
zine-also-found = Also to be found
zine-die = d{ $sides }
zine-roll = Roll { $die }
zine-roll-again = Over { $highest }, roll again.
zine-star-key = Higher stars are dearer, and larger ones rarer.
zine-worked-example = worked example
zine-forage-table = forage table
zine-you-find = you find
zine-trouble = Trouble
zine-loot = loot
