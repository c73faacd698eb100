// The party's inventory. `scale` is how roomy it is set; 1 is usual.
#import "sheets.typ": *

#let bag-colour = accent("supply")

#let purse(coin) = block(width: 100%, above: 1.4em, title-text(1.13em, say("sheet-coin")) + h(0.8em) + coin + " " + write-on)

// One thing: its drawing, what is known of it, and a box to tick for each that is used.
#let held(it, order, scale) = {
  let boxes = if it.boxes > 0 { [ ] + text(size: 0.88em, range(it.boxes).map(_ => tick()).chunks(6).map(some => box(some.join(h(0.3em)))).join[ ]) }
  let (shown, more) = particulars(it)
  let status = if it.identified and it.status != "" { [ ] + text(size: 0.88em, caps(it.status, fill: accent("loot"))) }
  let remarks = if it.brief != () { brief(it) } + if it.note != "" { text(size: 0.88em, par(caps(say("sheet-note"), fill: accent("loot")) + " " + it.note)) }
  let line = entry-parts(status: status, detail: it.amount + boxes + more, price: it.worth, remarks: remarks)
  region((it.index,), block(width: 100%, spacing: 0pt, break-short-words(entry(shown, line, scale, order: order, on-sheet: true))))
}

#let inventory(groups, scale) = {
  let long(it) = break-anywhere or item-letters(it) + it.note.len() > 900
  for it in groups {
    let rows = it.items.chunks(groups-across).enumerate().map(((order, row)) => row.map(it => grid.cell(breakable: row.any(long), held(it, order, scale))))
    let things = block(above: 0pt, grid(columns: (1fr,) * groups-across, column-gutter: 7mm, ..rows.flatten()))
    block(width: 100%, above: 1.4em * scale, below: 0pt, group(group-head(it.title), things, bag-colour, scale, on-sheet: true))
  }
  rarity-key(groups.map(it => it.items).flatten())
}

// Lines for what is picked up during the game, in whatever room the last page has left.
#let spare-lines(gap: 9mm) = block(width: 100%, height: 1fr, above: 0pt, layout(room => {
  let rows = calc.floor(room.height / gap) - 1
  if rows >= 2 {
    grid(
      columns: (1fr, 1fr), column-gutter: 7mm, rows: gap, align: bottom,
      grid.cell(colspan: 2, caps(say("sheet-picked-up"), fill: bag-colour)), ..(line(length: 100%, stroke: dots),) * (2 * rows),
    )
  }
}))
