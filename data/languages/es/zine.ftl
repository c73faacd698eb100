# The labels of a zine.

zine-contents = Contenido
zine-notes = Notas
zine-chapter = Capítulo { $number }
zine-figure = Fig. { $number }
zine-plate = Lámina { $number }
zine-also-found = También se encuentran
zine-die = d{ $sides }
zine-roll = Tira { $die }
zine-roll-again = Con más de { $highest }, tira otra vez.
zine-star-key = Más alto, más caro; más grande, más raro.
zine-worked-example = ejemplo
zine-forage-table = tabla de recolección
zine-you-find = hallazgo
zine-trouble = Percance
zine-loot = botín
