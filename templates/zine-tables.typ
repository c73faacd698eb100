// A zine's tables, charts and worked examples, each set in a column or across the page by the room that it needs.
#import "zine.typ": *

#let (plain-table, plain-aside) = (ruled-table, aside)

// The ems that a character of a table takes: at the least, and with ease.
#let (tight-letter, easy-letter) = (0.41, 0.45)

// A table at its `width`. One whose words are too wide for that is set smaller, then split into bands of columns,
// and only at last has its words broken.
#let fitted-table(it) = {
  let (size, pad) = if pocket { (0.87, 0.36) } else { (0.9, if it.rows.len() > 18 { 0.27 } else if it.rows.len() > 11 { 0.32 } else { 0.4 }) }
  let shares = it.columns.map(column => column.share)
  let fit = it.measure / (shares.sum(default: 1) * tight-letter * size * text-size)
  if fit < 0.72 and shares.len() > 3 { return bands(it, shares, shares.sum() * fit / 0.9).map(fitted-table).join() }
  let title = if pocket and it.title != "" { text(size: 1.3em, fill: colour, it.title) } else { it.title }
  plain-table(it + (title: title), pad: pad * 1em, size: size * calc.clamp(fit, 0.72, 1) * 1em)
}

// About how high a table is, or auto if it must be measured, which costs as much as setting it.
#let table-height(it) = if it.rows.len() > 40 { text-height } else if narrow or (it.header, it.rows).flatten().any(cell => type(cell) != str) { auto } else {
  let (em, shares) = (text-size * 0.9, it.columns.map(column => column.share))
  if shares.sum() * tight-letter * em * 0.72 > it.width { return auto }
  let widths = shares.map(share => calc.max(1, (share / shares.sum() * it.width / em - 0.7) / 0.44))
  let lines(row) = calc.max(1, ..row.zip(widths).map(((cell, width)) => calc.ceil(cell.len() / width)))
  em * ((it.header, ..it.rows).map(row => lines(row) * 1.08 + 0.35).sum() + 2 + it.note.len() / 50)
}

// A table over two columns, in as many parts as keep each to a page. One that cannot be so divided gets pages of its own.
#let spanning-table(it, area) = if break-anywhere or it.rows.len() > 150 { full-pages(fitted-table(it)) } else {
  context {
    let height(table) = measure(table, width: area.full).height
    let count = calc.max(1, calc.ceil(height(fitted-table(it)) / (text-height * 0.9)))
    let chunks = if count == 1 or it.rows == () { (it.rows,) } else { it.rows.chunks(calc.ceil(it.rows.len() / count)) }
    let parts = chunks.enumerate().map(((index, rows)) => fitted-table((..it, rows: rows, ..if index > 0 { (title: "", note: "") })))
    if count == 1 or parts.all(part => height(part) < text-height) { parts.map(across.with(area)).join() } else { full-pages(fitted-table(it)) }
  }
}

#let hanging-title(it) = {
  set par(leading: 0.4em, spacing: 0.7em)
  pad(top: 0.35em, par(title-text(0.92em, it.title)) + par(text(size: 0.8em, emph(it.note))))
}

// A table of up to about half a page stays on one.
#let zine-table(it, area) = {
  let em = text-size * 0.9
  let wanted = it.columns.map(column => column.share).sum(default: 0) * easy-letter * em
  let least = it.columns.map(column => column.at("least", default: 0)).sum(default: 0) * em
  // Its shares were reckoned for the whole page, but a few columns of prose can wrap into less.
  let fits = wanted <= area.width * 1.15 or area.columns > 1 and (least * 1.5 <= area.width or least * 1.1 <= area.width and wanted <= area.width * 1.7)
  let it = (..it, width: if fits { area.width } else { area.full }, measure: area.full)
  if area.columns > 1 and not fits { return spanning-table(it, area) }
  let hangs = fits and area.side > 0pt and longest-word(it.title + " " + it.note) < 13 and it.note.len() < 70 and not break-anywhere
  let body = dressed-table(if hangs { (..it, title: "", note: "") } else { it }, area, fitted-table)
  whole(height: table-height(it), share: if area.columns > 1 { 0.33 } else { 0.55 }, spacing: 1.3em, if hangs { flanked(area, hanging-title(it), body) } else if fits { body } else { across(area, body) })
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
#let bar-chart(it) = {
  let fills = shades(it.outcomes.len())
  let swatch(index) = box(width: 1.3em, height: 0.7em, fill: fills.at(index), stroke: 0.4pt + ink)
  let named(index, name, gap) = swatch(index) + gap + text(size: 0.92em, caps(name, fill: ink))
  let key(index, name) = if narrow { swatch(index) } else { named(index, name, linebreak()) }
  if narrow { block(sticky: true, above: 0.7em, below: 0.7em, it.outcomes.enumerate().map(((index, name)) => box(named(index, name, [~]))).join([ #h(0.5em)])) }
  let bar(chances) = box(width: 100%, height: 0.95em, stack(dir: if language.rtl { rtl } else { ltr }, ..chances.enumerate().filter(((_, chance)) => chance > 0).map(((index, chance)) => {
    rect(width: chance * 100%, height: 100%, fill: fills.at(index), stroke: 0.4pt + ink)
  })))
  let cells(row) = (strong(row.label), bar(row.chances), ..range(it.outcomes.len()).map(index => text(size: 0.92em, row.percents.at(index, default: ""))))
  set par(leading: 0.3em)
  grid(
    columns: (auto, 1fr) + (if narrow { 3.2em } else if it.outcomes.len() < 3 { 7em } else { 4.3em },) * it.outcomes.len(), inset: (x: 0.25em, y: 0.22em),
    align: (x, y) => if y == 0 { top } else { horizon } + if x == 0 { end } else { center },
    grid.cell(align: bottom + end, caps(it.axis, fill: colour)), [], ..it.outcomes.enumerate().map(((index, name)) => key(index, name)),
    ..it.bars.map(cells).flatten(),
  )
}

#let chart(it, area) = {
  let own = if own-chart != none and not area.plain { own-chart(it, area.full) }
  let body = across(area, {
    set text(size: 0.86em)
    table-head(it.title, it.note, colour)
    if own != none { own } else { bar-chart(it) }
  })
  if area.columns > 1 { body } else { whole(height: body-size * (8 + 1.2 * it.bars.len()), share: 0.8, spacing: 1.4em, body) }
}

// A long working is set in two columns, where there is room for them.
#let example(it, area) = {
  let steps(rows) = grid(columns: (auto, 1fr), column-gutter: 0.8em, row-gutter: 0.5em, ..rows.map(row => (caps(row.first()), row.last())).flatten())
  let halves = area.width + area.side > 100mm and it.rows.len() > 5
  let heights = it.rows.map(row => calc.ceil(letters(row.last()) / 26))
  let half = range(heights.len()).find(count => 2 * heights.slice(0, count).sum(default: 0) >= heights.sum())
  whole(share: 0.6, pad(..sides(-area.side, 0pt), plain-aside({
    set text(size: 0.9em)
    set par(leading: 0.42em, spacing: 0.8em)
    block(sticky: true, caps(say("zine-worked-example"), fill: colour) + h(0.6em) + title-text(1.1em, it.title))
    if halves { grid(columns: (1fr, 1fr), column-gutter: 1.2em, steps(it.rows.slice(0, half)), steps(it.rows.slice(half))) } else { steps(it.rows) }
    block(width: 100%, stroke: (top: hairline), inset: (top: 0.6em), emph(it.note))
  })))
}
