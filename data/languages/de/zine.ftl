# The labels of a zine.

zine-contents = Inhalt
zine-notes = Notizen
zine-chapter = Kapitel { $number }
zine-figure = Abb. { $number }
zine-plate = Tafel { $number }
zine-also-found = Außerdem zu finden
zine-die = W{ $sides }
zine-roll = Würfle { $die }
zine-roll-again = Über { $highest }: neu würfeln.
zine-star-key = Höhere Sterne sind teurer, größere seltener.
zine-worked-example = Beispiel
zine-forage-table = Sammeltabelle
zine-you-find = Fund
zine-trouble = Ärger
zine-loot = Beute
