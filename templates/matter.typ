// The generated matter of a zine: entries, plates, charts, worked examples, loot and forage.
#import "zine.typ": *
#import "shop.typ": *

#let (plain-table, plain-aside) = (ruled-table, aside)

#let aside(body) = whole(plain-aside(body), share: 0.3, spacing: 1.1em)

// A table of up to about half a page stays on one. One whose words are too wide for the page is set smaller,
// then split into bands of columns, and only at last has its words broken.
#let ruled-table(it) = {
  let (size, pad) = if pocket { (0.87, 0.36) } else { (0.9, if it.rows.len() > 18 { 0.27 } else if it.rows.len() > 11 { 0.32 } else { 0.4 }) }
  let shares = it.columns.map(column => column.share)
  let fit = text-width / (shares.sum(default: 1) * 0.41 * size * body-size)
  if fit < 0.72 and shares.len() > 3 { return bands(it, shares, shares.sum() * fit / 0.9).map(ruled-table).join() }
  let size = size * calc.clamp(fit, 0.72, 1)
  let title = if pocket and it.title != "" { text(size: 1.3em, fill: colour, it.title) } else { it.title }
  let body = plain-table(it + (title: title), pad: pad * 1em, size: size * 1em)
  // Measuring a table costs as much as setting it, and this many rows never fit half a page.
  if it.rows.len() > 40 { return whole(body, height: text-height) }
  if fit < 0.72 or narrow or (it.header, it.rows).flatten().any(cell => type(cell) != str) { return whole(body) }
  let em = body-size * size
  let widths = shares.map(share => calc.max(1, (share / shares.sum() * text-width / em - 0.7) / 0.44))
  let lines(row) = calc.max(1, ..row.zip(widths).map(((cell, width)) => calc.ceil(cell.len() / width)))
  let height = em * ((it.header, ..it.rows).map(row => lines(row) * 1.08 - 0.42 + 2 * pad).sum() + 2 + it.note.len() / 50)
  whole(body, height: height, spacing: 1.3em)
}

#let facts(list, tint) = list.map(fact => box(caps(fact.label, fill: tint)) + sym.space.nobreak + if fact.value.len() < 22 { box(fact.value) } else { fact.value })
// Phrases on one line. A dot separates the first from the rest, since it may be all capitals, like their labels.
#let run-in(first, rest) = (first, rest.filter(phrase => phrase != none).join(h(0.9em, weak: true))).filter(it => it != none).join(text(fill: faint, "\u{a0} ·  ")) + []

#let entry(it, shared) = {
  let tint = accent(it.accent)
  let size = if pocket { 10mm } else if narrow { 14mm } else { 18mm }
  let words = (it.name, it.subtitle, it.description, ..it.facts.map(fact => fact.value))
  let long = break-anywhere or words.map(letters).sum() > if narrow { 400 } else { 700 } or it.facts.len() > 8 or it.description.contains("\n")
  block(width: 100%, spacing: 0pt, stroke: (bottom: hairline), inset: (y: 0.55em), breakable: long, grid(
    columns: (size, 1fr), column-gutter: 0.9em, picture(it.picture, height: size * 0.88), {
      set par(leading: 0.42em, spacing: 0.55em)
      set text(size: 0.9em)
      let about = if it.subtitle != "" { h(0.2em) + emph(" " + it.subtitle) }
      par(index-mark(it.name) + title-text(1.14em, it.name) + about + " " + h(1fr) + box(it.price + h(0.5em) + pips(it.rank, tint, size: 0.48em)))
      it.text
      par(text(size: 0.94em, run-in(properties(it) + tags(it), facts(it.facts.filter(fact => fact not in shared), tint))))
    },
  ))
}

// A long list that falls into runs of one sort gets a heading for each, which says once what they all share.
#let entries(things) = {
  let runs = ()
  for it in things {
    if runs != () and runs.last().last().label == it.label { runs.last().push(it) } else { runs.push((it,)) }
  }
  if runs.len() < 2 or runs.any(run => run.len() < 6) { v(0.7em, weak: true) + things.map(it => entry(it, ())).join() } else {
    for run in runs {
      let first = run.first()
      let shared = first.facts.filter(fact => run.all(it => fact in it.facts))
      let name = first.label.split(" · ").first().clusters()
      heading(level: 2, upper(name.at(0, default: "")) + name.slice(calc.min(1, name.len())).join(default: ""))
      block(width: 100%, sticky: true, below: 0pt, above: 0pt, inset: (bottom: 0.5em), stroke: (bottom: 0.7pt + colour), text(size: 0.9em, run-in(none, facts(shared, accent(first.accent)))))
      run.map(it => entry(it, shared)).join()
    }
  }
  v(1.3em, weak: true)
}

#let plate(things) = {
  pagebreak(weak: true)
  heading(level: 1)[Also to be found]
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
  let stipple = tiling(size: (2.2pt, 2.2pt), place(dx: 0.6pt, dy: 0.6pt, circle(radius: 0.52pt, fill: ink)))
  let (strong, middle, weak) = if theme.tints { (colour, colour.lighten(35%), colour.lighten(68%)) } else { (ink, hatch(2pt, 0.8pt, ink), stipple) }
  let worst = hatch(2.6pt, 0.45pt, ink)
  (if count <= 2 { (middle, white) } else if count == 3 { (strong, weak, white) } else if count == 4 { (strong, weak, white, worst) } else { (strong, middle, weak, white, worst) }) * count
}

// Odds as stacked bars, with each figure beside its bar.
#let chart(it) = whole(height: body-size * (8 + 1.2 * it.bars.len()), share: 0.8, spacing: 1.4em, {
  set text(size: 0.86em)
  table-head(it.title, it.note, colour)
  let fills = shades(it.outcomes.len())
  let swatch(index) = box(width: 1.3em, height: 0.7em, fill: fills.at(index), stroke: 0.4pt + ink)
  let named(index, name, gap) = swatch(index) + gap + text(size: 0.92em, caps(name, fill: ink))
  let key(index, name) = if narrow { swatch(index) } else { named(index, name, linebreak()) }
  if narrow { block(sticky: true, above: 0.7em, below: 0.7em, it.outcomes.enumerate().map(((index, name)) => box(named(index, name, [~]))).join([ #h(0.5em)])) }
  let bar(chances) = box(width: 100%, height: 0.95em, stack(dir: ltr, ..chances.enumerate().filter(((_, chance)) => chance > 0).map(((index, chance)) => {
    rect(width: chance * 100%, height: 100%, fill: fills.at(index), stroke: 0.4pt + ink)
  })))
  let cells(row) = (strong(row.label), bar(row.chances), ..range(it.outcomes.len()).map(index => text(size: 0.92em, row.percents.at(index, default: ""))))
  set par(leading: 0.3em)
  grid(
    columns: (auto, 1fr) + (if narrow { 3.2em } else if it.outcomes.len() < 3 { 7em } else { 4.3em },) * it.outcomes.len(), inset: (x: 0.25em, y: 0.22em),
    align: (x, y) => if y == 0 { top } else { horizon } + if x == 0 { right } else { center },
    grid.cell(align: bottom + right, caps(it.axis, fill: colour)), [], ..it.outcomes.enumerate().map(((index, name)) => key(index, name)),
    ..it.bars.map(cells).flatten(),
  )
})

// A long working is set in two columns, where there is room for them.
#let example(it) = {
  let steps(rows) = grid(columns: (auto, 1fr), column-gutter: 0.8em, row-gutter: 0.5em, ..rows.map(row => (caps(row.first()), row.last())).flatten())
  let halves = not narrow and it.rows.len() > 5
  let heights = it.rows.map(row => calc.ceil(letters(row.last()) / 26))
  let half = range(heights.len()).find(count => 2 * heights.slice(0, count).sum(default: 0) >= heights.sum())
  whole(share: 0.6, plain-aside({
    set text(size: 0.9em)
    set par(leading: 0.42em, spacing: 0.8em)
    block(sticky: true, caps("worked example", fill: colour) + h(0.6em) + title-text(1.1em, it.title))
    if halves { grid(columns: (1fr, 1fr), column-gutter: 1.2em, steps(it.rows.slice(0, half)), steps(it.rows.slice(half))) } else { steps(it.rows) }
    block(width: 100%, stroke: (top: hairline), inset: (top: 0.6em), emph(it.note))
  }))
}

// A forage table with all that is said of a find in one column, since a zine's page has no room for five.
#let zine-forage(it) = {
  let tint = accent("forage")
  let size = if pocket { 8mm } else { 13mm }
  let cells(row) = {
    let find = row.find
    let roll = text(size: 1.15em, strong(row.roll)) + linebreak() + text(size: 0.9em, fill: faint, row.chance)
    let rest = if find == none { (jewel(1em, tint), strong[Trouble] + linebreak() + row.trouble) } else {
      (picture(find.picture, width: size, height: size * 0.88), {
        par(index-mark(find.name, passing: true) + strong(find.name) + if find.subtitle != "" { emph(", " + find.subtitle) } + tags(find))
        find.text + if find.hazard != "" { " " + emph(find.hazard) }
        par(text(size: 0.94em, run-in(properties(find), (if find.price != "" { box(find.price) }, box(code(find))))))
      })
    }
    let words = if find == none { row.trouble } else { find.name + find.subtitle + find.description + find.hazard }
    (roll, ..rest).map(cell => table.cell(breakable: break-anywhere or words.len() > 350 or words.contains("\n"), cell))
  }
  set text(size: 0.9em)
  set par(leading: 0.42em, spacing: 0.5em)
  v(1.6em, weak: true)
  masthead(("forage table", it.season), it.title, it.rule, tint, size: body-size * 1.4)
  table(
    columns: (auto, auto, 1fr), align: (center + horizon, center + horizon, horizon), inset: (x: 0.35em, y: 0.5em), stroke: (_, y) => (bottom: hairline),
    table.header(..(it.die, "", "you find").map(word => caps(word, fill: tint))),
    ..it.rows.map(cells).flatten(),
  )
  reminders(it.notes, tint, columns: if narrow { 1 } else { 2 })
  v(1.4em, weak: true)
}

#let zine-loot(it) = {
  set text(size: if pocket { 0.88em } else { 0.94em })
  set par(leading: 0.42em)
  if it.caches.len() > 1 {
    v(1.6em, weak: true)
    masthead(("loot", it.region), it.title, it.summary, accent("loot"), size: body-size * 1.4)
  }
  for hoard in it.caches { whole(cache(hoard, if pocket { 0.8 } else { 0.9 }), spacing: 1.5em) }
}

#let zine-shop(it) = {
  set text(size: if pocket { 0.88em } else { 0.94em })
  set par(leading: 0.42em, justify: false)
  let scale = if pocket { 0.75 } else { 0.88 }
  needs(text-height * 0.3, above: 1.6em)
  if it.for_players {
    sign(it.name, it.keeper, it.motto, size: body-size * 1.8)
    price-list(it.shelves, scale, most: if narrow { 3 } else { 4 }, regions: false)
    wanted-notice(it.wants, it.terms, scale, most: if narrow { 1 } else { 2 })
  } else {
    masthead((it.size + " shop", it.region), it.name, it.motto, shop-colour, size: body-size * 1.4)
    keeper(it.keeper, it.looks, it.manner, it.secret, columns: 1)
    for (index, stocked) in it.shelves.enumerate() { whole(shelf(stocked, index + 1, scale), spacing: 1.5em) }
    whole(wanted(it.wants, it.terms, it.purse, it.shelves.len() + 1, scale), spacing: 1.5em)
  }
  v(1.4em, weak: true)
}

#let prose(body) = {
  // Typst copies a paragraph's glyphs twice for each pass over the pages, but shares those of a block.
  show par: it => if letters(it.body) > 200 { block(width: 100%, it) } else { it }
  for it in body.at("children", default: (body,)) + (parbreak(),) {
    // No chapter starts at the very foot of a page.
    if it.func() == heading and it.level == 1 and not pocket { needs(text-height * 0.24, above: 2.3em) }
    it
  }
}

// One part of a zine, by its kind. `last` is whether it ends its page.
#let part(it, last: false) = if it.kind == "prose" { prose(it.body) } else if it.kind == "page_break" { new-page() } else if it.kind == "notes" { notes() } else {
  let setters = (
    table: ruled-table, chart: chart, entries: entries, forage: zine-forage, loot: zine-loot, shop: zine-shop,
    record: record, plate: plate, drawing: if pocket and last { panel-foot } else { spot }, example: example,
    bleed: bleed-picture, index: zine-index, columns: count => none,
  )
  setters.at(it.kind)(it.body)
}

// A break with nothing after it would only make a blank page.
#let run(parts) = for (index, it) in parts.enumerate() {
  let next = parts.at(index + 1, default: none)
  if next != none or it.kind != "page_break" { part(it, last: next == none or next.kind == "page_break") }
}

// The pages that make up a whole sheet: those to write on, and then the plate.
#let spare-pages(parts) = for it in parts.sorted(key: it => int(it.kind == "plate")) {
  pagebreak(weak: true)
  if it.kind == "record" { record(it.body, listed: false) } else { part(it) }
}

// The pictures of a zine's entries.
#let pictured(parts) = parts.filter(it => it.kind == "entries").map(it => it.body.map(thing => thing.picture)).flatten()
