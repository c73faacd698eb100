// A sheet as a page of an instrument-maker's handbook: a chart's border, a ruled title block and ledgers, with the
// odds on a wheel and a scale, worth on a gauge and rarity on a dial.
#import "sheet-parts.typ": *

#let groups-across = 1
#let backdrop = artwork(chart-border(7mm, 1.1mm, 10mm, ink))

// With a `size` it heads part of a zine's page, and has no box.
#let masthead(kicker, title, subtitle, colour, size: none, scale: 1, things: ()) = block(width: 100%, below: 0.9em * scale, sticky: not break-anywhere, {
  set par(justify: false)
  let lines(size) = {
    block(spacing: size * 0.36, par(leading: 0.3em, title-text(size, title)))
    if subtitle != "" { block(below: 0pt, emph(subtitle)) }
  }
  let kicker = kicker.filter(word => word != "")
  if size != none {
    block(below: size * 0.4, caps(kicker-line(kicker), fill: colour)) + lines(size) + v(0.7em) + flourish(colour)
  } else {
    let side = 17mm * calc.min(scale, 1.2)
    let rose = box(width: side, height: side, place(reticle(side, colour)) + place(center + horizon, star(side * 0.72, colour)))
    // The title keeps to one line while it can do so in 16 pt. Its letters are about 0.58 em wide.
    let size = calc.min(24pt * calc.min(scale, 1.1), calc.max(16pt, (page-width - 78mm - side) / (0.58 * title.clusters().len() + 0.1)))
    grid(
      columns: (auto, 1fr, 38mm), stroke: 0.5pt + colour, align: horizon, inset: (x: 0.8em, y: 0.62em * scale),
      grid.cell(inset: 0.45em, rose), grid.cell(inset: 0.8em * scale, lines(size)),
      grid.cell(fill: wash, inset: (x: 0.7em, y: 0.3em), kicker.map(word => block(spacing: 0.42em * scale, caps(word, fill: colour))).join(block(spacing: 0pt, line(length: 100%, stroke: hairline)))),
    )
  }
})

// A wheel of a hundred degrees, of which each row of a table has as many as its chance. Narrow sectors have no number.
#let odds-wheel(die, sectors, size, colour) = box(width: size, height: size, {
  let (centre, radius) = ((size / 2, size / 2), size / 2)
  let (inner, outer) = (radius * 0.3, radius * 0.9)
  place(circle(radius: radius, stroke: 0.6pt + colour))
  trace(graduations(centre, radius, 100, radius * 0.08), stroke: 0.3pt + colour)
  let from = 0deg
  for (roll, chance, tint) in sectors {
    let (to, middle) = (from + chance * 360deg, from + chance * 180deg)
    trace(ring-piece(centre, inner, outer, from, to), fill: tint, stroke: 0.35pt + colour)
    if chance * calc.pi * size * 0.62 > 1.5mm and roll.clusters().len() <= 7 {
      let (x, y) = towards((0pt, 0pt), middle, radius * 0.64)
      let turn = middle + if middle < 180deg { -90deg } else { 90deg }
      place(center + horizon, dx: x, dy: y, rotate(turn, text(size: calc.min(7.5pt, size * 0.075), weight: "semibold", dir: ltr, roll)))
    }
    from = to
  }
  if die.len() <= 5 { place(center + horizon, text(fill: colour, title-text(radius * 0.56 / calc.max(die.len(), 3) * 1.45, die))) }
})

#let pale(colour) = if theme.tints { colour.lighten(80%) }

// A chance as a mark on a scale that ends at the greatest, with a tick at each twentieth.
#let odds-scale(chance, most, width, colour) = box(width: width, height: 2.2mm, baseline: 0.3mm, mirrored(box(width: width, height: 2.2mm, {
  let at(chance) = width * chance / calc.max(most, 0.0001)
  let step = if most > 0.04 { 0.05 } else { 0.01 }
  let ticks = range(calc.floor(most / step + 0.001) + 1).map(i => straight((at(i * step), 0mm), (at(i * step), 2.2mm)))
  trace(straight((0mm, 1.1mm), (width, 1.1mm)) + ticks.join(), stroke: 0.3pt + faint)
  trace(straight((0mm, 1.1mm), (at(chance), 1.1mm)), stroke: 0.9mm + colour)
  place(left + horizon, dx: at(chance) - 0.9mm, circle(radius: 0.9mm, fill: white, stroke: 0.7pt + colour))
})))

// Each forage row's chance, from 0 to 1.
#let row-chances(rows) = {
  let all = calc.max(rows.map(row => row.bar).sum(default: 0), 0.0001)
  rows.map(row => row.bar / all)
}

#let forage-head(kicker, title, rule, scene, landscape, die, rows, scale) = {
  let colour = accent("forage")
  let height = landscape-height(scale) * if scale < 1 { 1.1 } else { 0.92 }
  let sectors = rows.zip(row-chances(rows)).map(((row, chance)) => (row.roll, chance, if row.find != none { pale(accent(row.find.accent)) }))
  let scene = text(size: 0.95em, emph(scene))
  masthead(kicker, title, rule, colour, scale: calc.min(scale, 1))
  block(width: 100%, sticky: not break-anywhere, above: 0pt, below: 0.7em * scale, grid(
    columns: (auto, 1fr), column-gutter: 5mm, align: horizon, odds-wheel(die, sectors, calc.min(height, 44mm), colour),
    if landscape == none { scene } else if scale < 1 {
      grid(columns: (height * 3.1, 1fr), column-gutter: 4mm, picture(landscape, height: height), scene)
    } else {
      picture(landscape, height: calc.min(height, 44mm) - 5mm) + block(above: 0.6em, width: 100%, align(center, scene))
    },
  ))
}

// A number in a ring, around which an arc runs as far as `share` of three quarters of a turn.
#let gauge(number, share, size, colour) = box(width: size, height: size, {
  let (centre, radius) = ((size / 2, size / 2), size / 2)
  place(circle(radius: radius, stroke: 0.5pt + colour))
  trace(graduations(centre, radius, 20, size * 0.09, from: -135deg, sweep: 270deg), stroke: 0.3pt + colour)
  trace(ring-piece(centre, radius * 0.6, radius * 0.76, -135deg, share * 270deg - 135deg), fill: colour)
  place(center + horizon, text(fill: colour, title-text(size * (0.42, 0.32, 0.24).at(number.len() - 1), number)))
})

// A cache or a shelf. On a sheet its heading stands in the margin of its ledger.
#let group(head, body, colour, scale, on-sheet: false) = {
  let gauged = head.bar > 0 and head.number.len() <= 3
  let number = if gauged { gauge(head.number, head.bar, if on-sheet { 12mm * calc.min(scale, 1.2) } else { 8mm }, colour) } else {
    text(fill: colour, title-text(1.3em, head.number))
  }
  let figure = text(fill: colour, weight: "semibold", head.figure)
  let words = par(leading: 0.36em, title-text(1.02em, head.title)) + if head.note != "" { par(leading: 0.36em, text(size: 0.92em, emph(head.note))) }
  set par(spacing: 0.5em)
  if on-sheet and not lengthy(head.title * 3, head.note * 3) {
    grid(
      columns: (34mm, 1fr), stroke: (x, _) => (top: 0.7pt + colour, left: if x > 0 { hairline }),
      inset: (x, _) => if x == 0 { by-side(top: 0.5em, end: 0.6em, bottom: 0.2em) } else { by-side(start: 0.6em, top: 0.35em) },
      if head.number != "" { block(below: 0.5em, grid(columns: 2, column-gutter: 0.6em, align: horizon, number, figure)) } + words, body,
    )
  } else {
    block(sticky: not break-anywhere, width: 100%, below: 0.3em, stroke: (bottom: 0.7pt + colour), inset: (bottom: 0.45em), {
      grid(columns: (auto, 1fr, price-column(head.figure)), column-gutter: 0.6em, align: horizon, number, words, figure)
    })
    body
  }
}

// One line of a ledger.
#let ledger-line(it, line, dial, scale, order) = {
  let figure = picture(it.picture, width: 11mm * scale, height: 8mm * calc.pow(scale, 1.5))
  let price = if line.plain-price.len() > 20 { 20% } else if line.price == "" { 0pt } else if line.plain-price == it.price and it.per != "" { 6.6em } else { 3.3em }
  let detail = text(size: 0.9em, line.detail)
  let words = named(it) + line.status + if it.identified and not lengthy(line.detail) { " " + h(1fr) + box(detail) } else { linebreak() + detail }
  grid(
    columns: (line.indent, auto, 1fr, 1.8em, price, 4.2em), align: (x, _) => horizon + if x > 2 { end } else { start },
    inset: (x, _) => if x == 2 { by-side(y: 0.36em, start: 0.35em) } else { 0pt },
    stroke: (x, _) => (top: if order > 0 and x > 1 { hairline }), line.lead, figure, words, dial, line.price, code(it),
  )
  if line.remarks != none { block(above: 0pt, inset: by-side(start: line.indent + 11mm * scale + 0.35em, bottom: 0.4em), line.remarks) }
}

// One thing of a group.
#let entry(it, line, scale, order: 0, on-sheet: false) = {
  let dial = pips(it.rank, accent(it.accent), size: 4.2pt)
  if on-sheet { return ledger-line(it, line, dial, scale, order) }
  grid(
    columns: (line.indent, 10mm * scale + 0.4em, 1fr, price-column(line.plain-price)), align: (horizon, horizon, horizon, horizon + end),
    inset: (x, _) => by-side(y: if x == 2 { 0.42em } else { 0.1em }, end: if x in (1, 2) { 0.4em } else { 0pt }), stroke: (top: if order > 0 { hairline }),
    line.lead, picture(it.picture, height: 9mm * scale), named(it) + line.status + linebreak() + text(size: 0.9em, line.detail),
    dial + h(0.4em) + line.price + linebreak() + code(it),
  )
  if line.remarks != none { block(above: 0pt, inset: by-side(start: line.indent, top: 0.1em, bottom: 0.45em), line.remarks) }
}

// A line that follows a group's things.
#let remark(label, body, colour) = block(
  width: 100%, above: 0.15em, below: 0pt, fill: wash, inset: (x: 0.4em, y: 0.28em), text(size: 0.92em, caps(label, fill: colour) + " " + body),
)

#let panel(colour) = aside-style(colour)

// What the dials on a sheet stand for.
#let rarity-key(things) = {
  let ranks = things.filter(it => it.rank > 0).map(it => (it.rank, it.rarity)).dedup().sorted(key: array.first)
  if ranks != () {
    let key((rank, word)) = box(pips(rank, ink, size: 4.4pt) + h(0.4em) + word)
    block(width: 100%, above: 0.9em, below: 0pt, align(end, text(size: 0.85em, caps(ranks.map(key).join(h(1.4em))))))
  }
}

#let forage-table(die, rows, scale) = {
  let colour = accent("forage")
  let chances = row-chances(rows)
  let cells((index, row)) = {
    let it = row.find
    let marked(body) = region((index,), block(body))
    let chance = odds-scale(chances.at(index), calc.max(..chances), 19mm, colour) + linebreak() + chance-of(row, gap: h(0.5em))
    let rest = if it == none {
      (align(center, jewel(1em, colour)), marked(strong(say("sheet-trouble-title")) + linebreak() + row.trouble), none)
    } else {
      (
        table.cell(inset: (y: 0.15em), marked(picture(it.picture, width: 15mm * scale, height: 13mm * scale))),
        marked(named(it) + [ #h(0.3em)] + text(size: 0.92em, properties(it) + tags(it)) + linebreak() + text(size: 0.95em, find-text(it))),
        block(width: if it.price.len() < 24 { auto } else { 22mm }, box(unit-price(it)) + linebreak() + box(pips(it.rank, accent(it.accent), size: 4.4pt) + h(0.4em) + code(it))),
      )
    }
    (title-text(1.1em, row.roll), rest.at(0), table.cell(breakable: is-long-row(row), rest.at(1)), rest.at(2), chance)
  }
  let priced = rows.any(row => row.find != none and row.find.price != "")
  let heads = (die, "", say("sheet-you-find"), say(if priced { "sheet-price" } else { "sheet-code" }), say("sheet-chance"))
  region-rows(break-short-words(table(
    columns: (auto, auto, 1fr, auto, auto), align: (center + horizon, horizon, horizon, end + horizon, start + horizon),
    inset: (x: 0.5em, y: 0.42em * scale), stroke: (x, y) => table-rules(colour)(if x == 2 { 0 } else { x }, y),
    table.header(..heads.map(word => caps(word, fill: colour))), ..rows.enumerate().map(cells).flatten(),
  )))
  rarity-key(rows.map(row => row.find).filter(it => it != none))
}

// A log, whose days are stations on a course.
#let journey-table(days, size, filled) = {
  let colour = accent("forage")
  let row(day) = {
    let station = if day.number < 1000 { gauge(str(day.number), day.number / days.len(), calc.min(size, 15mm), colour) } else { str(day.number) }
    (station, emph(day.weather), ..searches(day, size)).map(cell => table.cell(breakable: is-long-day(day), cell))
  }
  table(
    rows: if filled { (auto, 1fr) } else { auto }, columns: (auto, 0.5fr, 1fr, 1fr), align: (center + horizon, horizon, horizon, horizon),
    inset: (x: 0.5em, y: 0.45em), stroke: table-rules(colour), fill: (x, _) => if x < 2 { wash },
    table.header(..journey-heads(colour)), ..days.map(row).flatten(),
  )
}

// A ledger with each chance on a scale, beside the wheel of them all.
#let random-table(it, colour, scale) = {
  table-head(it.title, it.note, colour)
  v(0.8em, weak: true)
  let most = calc.max(..it.chances)
  let cells(((roll, result, exact), chance)) = (
    title-text(1.05em, roll), table.cell(breakable: lengthy(result), result), odds-scale(chance, most, 17mm, colour), text(size: 0.88em, exact),
  )
  let (die, result, chance) = it.header.map(word => caps(word, fill: colour))
  let ledger = break-short-words(table(
    columns: (auto, 1fr, auto, auto), align: (center + horizon, horizon, horizon, end + horizon), inset: (x: 0.5em, y: 0.55em * scale),
    stroke: (x, y) => table-rules(colour)(if x == 3 { 0 } else { x }, y),
    table.header(die, result, table.cell(colspan: 2, align: start, chance)), ..it.rows.zip(it.chances).map(cells).flatten(),
  ))
  // Beside a longer ledger, the wheel would leave a margin empty for pages.
  if it.rows.len() > 24 or lengthy(..it.rows.map(row => row.at(1)).sorted(key: str.len).slice(-1)) { ledger } else {
    let sectors = it.rows.zip(it.chances).enumerate().map(((i, (row, chance))) => (row.first(), chance, if calc.even(i) { pale(colour) }))
    grid(columns: (auto, 1fr), column-gutter: 5mm, odds-wheel(it.header.first(), sectors, 36mm, colour), ledger)
  }
}

#let sheet-end() = none

#let shop-border(colour) = artwork(chart-border(9mm, 1.5mm, 10mm, colour))

// The shop's name, as on a maker's plate.
#let shop-sign(name, byline, motto, colour, size) = block(width: 100%, stroke: 0.6pt + colour, inset: size * 0.4, fill: wash, align(center, {
  block(below: size * 0.42, caps(byline, fill: colour))
  block(spacing: size * 0.36, par(leading: 0.3em, title-text(size * 0.9, name)))
  if motto != "" { block(below: 0pt, text(size: 1.1em, emph(motto))) }
}))

#let shelf-title(title, colour) = block(below: 0.45em, text(size: 1.12em, caps(title, fill: colour))) + flourish(colour)

#let price-list-across = 1

// Wares under rings, around which the stock is marked off at a graduation each.
#let shelf-display(items, marked, colour, scale, most) = wares-in-rows(items, marked, colour, scale, most, (it, height) => {
  let size = calc.min(height + 2.5mm, page-width / 7)
  let stock = range(calc.min(it.quantity, 20)).map(i => ring-piece((size / 2, size / 2), size * 0.47, size * 0.51, i * 18deg + 2deg, i * 18deg + 16deg))
  block(width: 100%, height: height, spacing: 0pt, place(center + bottom, dy: 1.8mm, box(width: size, height: size, {
    place(reticle(size, colour))
    trace(stock.join(), fill: colour)
    place(center + horizon, picture(it.picture, width: size * 0.78, height: size * 0.78))
  })))
})
