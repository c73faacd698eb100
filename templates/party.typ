// The party's inventory. `scale` is how roomy it is set; 1 is usual.
#import "sheets.typ": *

#let bag-colour = accent("supply")
#let write-on = box(width: 1fr, line(length: 100%, stroke: dots))

#let purse(coin) = block(width: 100%, above: 1.4em, title-text(1.13em, "Coin") + h(0.8em) + coin + " " + write-on)

// One thing: its drawing, what is known of it, and a box to tick for each that is used.
#let held(it, scale) = {
  let boxes = if it.boxes > 0 { [ ] + text(size: 0.8em, box(range(it.boxes).map(_ => tick()).join(h(0.3em)))) }
  let words = if it.identified {
    let status = if it.status != "" { [ ] + text(size: 0.88em, caps(it.status, fill: accent("loot"))) }
    par(strong(it.name) + if it.subtitle != "" { emph(", " + it.subtitle) } + status)
    let virtues = if it.accent != "potion" and it.properties != () { [ #h(0.3em)] + text(size: 0.94em, properties(it)) }
    par(text(size: 0.9em, it.amount + boxes + virtues + tags(it)))
  } else {
    par(strong(it.name) + " " + emph(it.subtitle))
    par(text(size: 0.9em, it.amount + boxes + " " + write-on))
  }
  let remarks = if it.brief != () { brief(it) } + if it.note != "" { text(size: 0.88em, par(caps("note", fill: accent("loot")) + " " + it.note)) }
  let side = 10mm * calc.min(scale, 1.15)
  region((it.index,), block(width: 100%, inset: (y: 0.45em), break-short-words(grid(
    columns: (side, 1fr, if it.worth.len() > 20 { 25% } else { auto }), column-gutter: 0.5em, row-gutter: 0.5em, align: (horizon, horizon, horizon + right),
    picture(it.picture, width: side, height: side * 0.9), { set par(spacing: 0.5em); words }, if it.worth != "" { it.worth + linebreak() } + code(it),
    ..if remarks != none { (grid.cell(colspan: 3, align: left, remarks),) },
  ))))
}

#let inventory(groups, scale) = for group in groups {
  let long(it) = break-anywhere or item-letters(it) + it.note.len() > 900
  block(width: 100%, sticky: true, above: 1.4em * scale, below: 0pt, stroke: (bottom: 0.7pt + bag-colour), inset: (bottom: 0.45em), title-text(1.13em, group.title))
  block(above: 0pt, grid(
    columns: (1fr, 1fr), column-gutter: 8mm, stroke: (bottom: hairline),
    ..group.items.chunks(2).map(row => row.map(it => grid.cell(breakable: row.any(long), held(it, scale)))).flatten(),
  ))
}

// Lines for what is picked up during the game, in whatever room the last page has left.
#let spare-lines(gap: 9mm) = block(width: 100%, height: 1fr, above: 0pt, layout(room => {
  let rows = calc.floor(room.height / gap) - 1
  if rows >= 2 {
    grid(
      columns: (1fr, 1fr), column-gutter: 8mm, rows: gap, align: bottom,
      grid.cell(colspan: 2, caps("picked up since", fill: bag-colour)), ..(line(length: 100%, stroke: dots),) * (2 * rows),
    )
  }
}))
