// The generated matter of a zine: entries, plates, charts, worked examples, loot and forage.
#import "zine.typ": *

#let entries(things) = for it in things {
  let tint = accent(it.accent)
  let size = if pocket { 11mm } else { 19mm }
  block(width: 100%, spacing: 0pt, stroke: (bottom: hairline), inset: (y: 0.55em), breakable: lengthy(it.description, ..it.facts.map(fact => fact.value)), grid(
    columns: (size, 1fr), column-gutter: 0.9em, picture(it.picture, height: size * 0.9), {
      set par(leading: 0.42em, spacing: 0.5em)
      set text(size: 0.9em)
      let about = if it.subtitle != "" { emph(" " + it.subtitle) }
      par(title-text(1.14em, it.name) + about + h(1fr) + " " + box(it.price + h(0.5em) + pips(it.rank, tint, size: 0.48em)))
      it.text
      let facts = it.facts.map(fact => caps(fact.label, fill: tint) + " " + fact.value)
      par(text(size: 0.94em, ((if it.properties != () { properties(it) },) + facts).filter(part => part != none).join(text(fill: faint, "  ·  ")) + []))
    },
  ))
}

#let plate(things) = {
  pagebreak(weak: true)
  block(below: 0.6em, title-text(1.3em)[Also to be found])
  flourish(colour)
  block(height: 1fr, above: 1em, grid(
    columns: (1fr,) * 3, rows: (1fr,) * calc.ceil(things.len() / 3), column-gutter: 4mm, row-gutter: 4mm,
    ..things.map(it => align(center, {
      set par(leading: 0.35em)
      picture(it.picture, height: 1fr)
      block(above: 0.6em, height: 3.1em, text(size: 0.85em, strong(it.name) + linebreak() + properties(it)))
    })),
  ))
  pagebreak(weak: true)
}

// Fills that tell outcomes apart without colour, from the best to the worst.
#let shades(count) = {
  let hatch(gap, weight, paint) = tiling(size: (gap, gap), {
    for shift in (-1, 0, 1) { place(line(start: (shift * gap, gap), end: (shift * gap + gap, 0pt), stroke: weight + paint)) }
  })
  let stipple = tiling(size: (2.2pt, 2.2pt), place(dx: 0.6pt, dy: 0.6pt, circle(radius: 0.38pt, fill: ink)))
  let (strong, middle, weak) = if theme.tints { (colour, colour.lighten(35%), colour.lighten(68%)) } else { (ink, hatch(2pt, 0.8pt, ink), stipple) }
  let worst = hatch(2.6pt, 0.45pt, ink)
  (if count <= 2 { (weak, white) } else if count == 3 { (strong, weak, white) } else if count == 4 { (strong, weak, white, worst) } else { (strong, middle, weak, white, worst) }) * count
}

// Odds as stacked bars, with each figure beside its bar.
#let chart(it) = block(breakable: it.bars.len() > 24, above: 1.3em, below: 1.3em, {
  set text(size: 0.86em)
  table-head(it.title, it.note, colour)
  let fills = shades(it.outcomes.len())
  let key(index, name) = box(width: 1.3em, height: 0.7em, fill: fills.at(index), stroke: 0.4pt + ink) + linebreak() + text(size: 0.92em, caps(name, fill: ink))
  let bar(chances) = box(width: 100%, height: 0.95em, stack(dir: ltr, ..chances.enumerate().filter(((_, chance)) => chance > 0).map(((index, chance)) => {
    rect(width: chance * 100%, height: 100%, fill: fills.at(index), stroke: 0.4pt + ink)
  })))
  let cells(row) = (strong(row.label), bar(row.chances), ..range(it.outcomes.len()).map(index => text(size: 0.92em, row.percents.at(index, default: ""))))
  set par(leading: 0.3em)
  grid(
    columns: (auto, 1fr) + (if pocket { 3.2em } else { 4.3em },) * it.outcomes.len(), inset: (x: 0.25em, y: 0.22em),
    align: (x, y) => if y == 0 { top } else { horizon } + if x == 0 { right } else { center },
    grid.cell(align: bottom + right, caps(it.axis, fill: colour)), [], ..it.outcomes.enumerate().map(((index, name)) => key(index, name)),
    ..it.bars.map(cells).flatten(),
  )
})

#let example(it) = block(breakable: it.rows.len() > 8 or lengthy(it.note, ..it.rows.flatten()), aside({
  set text(size: 0.92em)
  set par(leading: 0.42em, spacing: 0.7em)
  block(sticky: true, caps("at the bench", fill: colour) + h(0.5em) + title-text(1.08em, it.title))
  grid(columns: (24%, 1fr), column-gutter: 0.6em, row-gutter: 0.5em, ..it.rows.map(row => (caps(row.first()), row.last())).flatten())
  par(emph(it.note))
}))

#let zine-forage(it) = {
  set text(size: 0.88em)
  set par(leading: 0.42em)
  v(1.4em, weak: true)
  masthead(("forage table", it.season), it.title, it.rule, accent("forage"), size: body-size * 1.4)
  forage-table(it.die, it.rows, if pocket { 0.4 } else { 0.7 }, bars: 0pt)
  reminders(it.notes, accent("forage"), columns: if pocket { 1 } else { 2 })
}

#let zine-loot(it) = {
  set text(size: 0.94em)
  set par(leading: 0.42em)
  v(1.4em, weak: true)
  if it.caches.len() > 1 { masthead(("loot", it.region), it.title, it.summary, accent("loot"), size: body-size * 1.4) }
  block(below: 1.4em, caches(it.caches, if pocket { 0.7 } else { 0.9 }, columns: 1))
}

// One part of a zine, by its kind.
#let part(it) = if it.kind == "prose" { it.body + parbreak() } else if it.kind == "page_break" { new-page() } else if it.kind == "notes" { notes() } else {
  let setters = (
    table: ruled-table.with(pad: if pocket { 0.28em } else { 0.42em }, size: if pocket { 0.93em } else { 0.9em }),
    chart: chart, entries: things => entries(things) + v(1.1em, weak: true), forage: zine-forage, loot: zine-loot,
    record: record, plate: plate, drawing: spot, example: example,
  )
  setters.at(it.kind)(it.body)
}
