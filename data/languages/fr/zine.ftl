# The labels of a zine.

zine-contents = Sommaire
zine-notes = Notes
zine-chapter = Chapitre { $number }
zine-figure = Fig. { $number }
zine-plate = Planche { $number }
zine-also-found = On trouve aussi
zine-die = d{ $sides }
zine-roll = Lancez { $die }
zine-roll-again = Au-delà de { $highest }, relancez.
zine-star-key = Plus haut, plus cher ; plus grand, plus rare.
zine-worked-example = exemple
zine-forage-table = table de cueillette
zine-you-find = trouvaille
zine-trouble = Ennui
zine-loot = butin
