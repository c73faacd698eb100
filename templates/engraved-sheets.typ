// A sheet as a page of an old herbal: ruled margins, a headpiece over a centred title, drawn initials, and figures
// that stand to left and right of the text by turns.
#import "sheet-parts.typ": *

#let groups-across = 2

// Rules that cross at the corners, as a scribe's do.
#let backdrop = artwork({
  let pen = accent("zine").lighten(if theme.tints { 35% } else { 0% })
  for (inset, weight) in ((7.6mm, 0.6pt), (8.4mm, 0.25pt)) {
    let (near, over) = (inset, inset - 5.2mm)
    trace(stroke: weight + pen, {
      for y in (near, page-height - near) { straight((near - over, y), (page-width - near + over, y)) }
      for x in (near, page-width - near) { straight((x, near - over), (x, page-height - near + over)) }
    })
  }
})

#let between-sprigs(body, colour, size: 0.62em) = {
  let (first, last) = if language.rtl { (1, -1) } else { (-1, 1) }
  sprig(size, colour, way: first) + sym.wj + h(0.6em) + body + h(0.6em) + sym.wj + sprig(size, colour, way: last)
}

// A letter or a number in a square of foliage. Only a sheet has the drawing.
#let initial(letter, size, colour, on-sheet: true) = block(width: size, height: size, stroke: if not on-sheet { 0.5pt + colour }, {
  if on-sheet { place(picture("initial", width: size, height: size)) }
  let share = (0.56, 0.44, 0.32).at(letter.clusters().len() - 1) * if on-sheet { 1 } else { 1.2 }
  place(center + horizon, text(fill: colour, title-text(size * share, letter)))
})

#let title-lines(kicker, title, subtitle, colour, size) = align(center, {
  set par(justify: false)
  block(below: size * 0.34, caps(kicker-line(kicker), fill: colour))
  block(spacing: size * 0.34, par(leading: 0.3em, title-text(size, title)))
  if subtitle != "" { block(below: 0pt, text(size: 1.05em, emph(subtitle))) }
})

// With a `size` it heads part of a zine's page, and has no headpiece.
#let masthead(kicker, title, subtitle, colour, size: none, scale: 1, things: ()) = block(width: 100%, below: 1.2em * scale, sticky: not break-anywhere, {
  if size != none {
    title-lines(kicker, title, subtitle, colour, size) + v(0.7em) + flourish(colour)
  } else if scale < 1 and title.len() < 34 {
    // A tight sheet has a spray on each side of the title.
    let spray = picture("tailpiece", height: 17mm)
    grid(columns: (30mm, 1fr, 30mm), column-gutter: 2mm, align: horizon, spray, title-lines(kicker, title, subtitle, colour, 25pt), spray)
  } else {
    picture("headpiece", height: calc.min(15mm * scale * scale, 19mm))
    v(3mm * scale)
    title-lines(kicker, title, subtitle, colour, 27pt)
  }
})

// A passage that begins with a drawn initial, if its first letter is a capital that can stand alone.
#let with-initial(words, size, colour, more: none) = {
  let first = words.match(regex("^\p{Lu}"))
  if first == none or language.rtl or lengthy(words) { words + more } else {
    grid(columns: 2, column-gutter: 0.45em, align: top + start, initial(first.text, size, colour), words.slice(first.end) + more)
  }
}

#let forage-head(kicker, title, rule, scene, landscape, die, rows, scale) = block(width: 100%, below: 0.8em * scale, sticky: not break-anywhere, {
  let colour = accent("forage")
  let (opening, more) = if scene == "" { (rule, none) } else { (scene, if rule != "" { linebreak() + emph(rule) }) }
  let opening = with-initial(opening, if scale < 1 { 11mm } else { 14mm }, accent("zine"), more: more)
  if landscape != none and scale < 1 {
    grid(columns: (1fr, landscape-height(scale) * 3.3), column-gutter: 5mm, align: horizon, {
      title-lines(kicker, title, "", colour, 23pt) + v(0.9em, weak: true) + opening
    }, picture(landscape, height: landscape-height(scale)))
  } else {
    if landscape == none { picture("headpiece", height: 15mm * scale) } else { picture(landscape, height: landscape-height(scale)) }
    v(3mm * scale)
    title-lines(kicker, title, "", colour, 27pt)
    block(above: 1em, width: 100%, inset: (x: 24mm), align(center, opening))
  }
})

// A cache or a shelf under its heading.
#let group(head, body, colour, scale, on-sheet: false) = {
  let number = if head.number.len() in (1, 2, 3) {
    initial(head.number, if on-sheet { 11mm * calc.min(scale + 0.1, 1.2) } else { 6.5mm }, colour, on-sheet: on-sheet)
  } else { text(fill: colour, head.number) }
  block(sticky: not break-anywhere, width: 100%, below: 0.5em * scale, if head.number == "" and head.note == "" {
    align(center, between-sprigs(text(fill: colour, title-text(1.2em, head.title)), colour))
  } else {
    grid(columns: (auto, 1fr, price-column(head.figure)), column-gutter: 0.6em, align: horizon, number, {
      set par(leading: 0.36em)
      text(fill: colour, title-text(1.13em, head.title))
      if head.note != "" { linebreak() + emph(head.note) }
    }, text(fill: colour, weight: "semibold", head.figure))
  })
  body
}

// One thing of a group. Its figure stands on the other side from the last one's.
#let entry(it, line, scale, order: 0, on-sheet: false) = {
  let figure = picture(it.picture, width: 12mm * scale, height: 10.6mm * scale)
  let words = named(it) + line.status + linebreak() + text(size: 0.9em, line.detail)
  let price = if line.price != "" { line.price + linebreak() } + code(it)
  // The column that the words are in.
  let at = if calc.even(order) { 2 } else { 1 }
  let placed(figure, ..others) = if at == 2 { (figure, ..others.pos()) } else { (..others.pos(), figure) }
  grid(
    columns: (line.indent, ..placed(12mm * scale, 1fr, price-column(line.plain-price))), column-gutter: (0pt, 0.45em),
    align: (horizon, ..placed(horizon, horizon, horizon + end)),
    inset: (x, _) => (y: if x != at { 0.1em } else if it.identified { 0.38em } else { 0.55em }),
    line.lead, ..placed(figure, words, price),
  )
  if line.remarks != none { block(above: 0pt, inset: by-side(start: line.indent, top: 0.15em, bottom: 0.45em), line.remarks) }
}

// A line that follows a group's things.
#let remark(label, body, colour) = block(width: 100%, above: 0.55em, below: 0pt, par(hanging-indent: 1.25em, text(size: 0.92em, {
  box(width: 1.36em, text(fill: colour, if language.rtl { "☜" } else { "☞" })) + caps(label, fill: colour) + " " + body
})))

#let panel(colour) = (fill: wash, stroke: (y: 0.4pt + colour), inset: 0.7em)
#let rarity-key(things) = none

#let forage-table(die, rows, scale) = {
  let colour = accent("forage")
  let (gutter, pitch) = (calc.min(27mm * calc.pow(scale, 1.2), 33mm), 14mm * calc.min(scale, 1.3))
  let cells((index, row)) = {
    let it = row.find
    let words = if it == none { text(fill: accent("loot"), strong(say("sheet-trouble-title"))) + linebreak() + row.trouble } else {
      named(it, style: title-text.with(1.1em)) + [ #h(0.3em)] + text(size: 0.92em, properties(it) + tags(it)) + linebreak()
      text(size: 0.95em, find-text(it)) + at-line-end(if it.cost != "" { unit-price(it) + h(0.6em) } + code(it))
    }
    // A figure is nearly two rows tall, since the next is on the other side.
    let figure = block(width: 100%, height: pitch, if it != none { place(center + horizon, picture(it.picture, width: gutter - 2mm, height: pitch * 1.8)) })
    let roll = text(fill: accent("zine"), title-text(1.3em, row.roll)) + linebreak() + text(fill: faint, chance-of(row))
    let (first, last) = if calc.even(index) { (figure, none) } else { (none, figure) }
    (
      table.cell(inset: 0pt, first), table.cell(stroke: (top: hairline), roll),
      table.cell(stroke: (top: hairline), breakable: is-long-row(row), inset: 0pt, region((index,), block(width: 100%, inset: (y: 0.55em * scale), words))),
      table.cell(inset: 0pt, last),
    )
  }
  region-rows(break-short-words(table(
    stroke: none, columns: (gutter, auto, 1fr, gutter), align: (horizon, center + horizon, horizon, horizon), inset: (x, y) => (y: 0.4em, x: if x == 1 { 0.6em } else { 0pt }),
    table.header(none, caps(die, fill: colour), caps(say("sheet-you-find"), fill: colour), none),
    ..rows.enumerate().map(cells).flatten(),
  )))
}

#let journey-table(days, size, filled) = {
  let colour = accent("forage")
  let row(day) = {
    let number = if day.number < 1000 { initial(str(day.number), calc.min(size, 15mm), accent("zine")) } else { str(day.number) }
    (number, emph(day.weather), ..searches(day, size * 1.1)).map(cell => table.cell(breakable: is-long-day(day), cell))
  }
  table(
    rows: if filled { (auto, 1fr) } else { auto }, columns: (auto, 0.5fr, 1fr, 1fr), align: (center + horizon, horizon, horizon, horizon),
    inset: (x: 0.5em, y: 0.4em), stroke: (x, _) => (bottom: if x > 0 { hairline }),
    table.header(..journey-heads(colour)), ..days.map(row).flatten(),
  )
}

// A list with its numbers in colour, as narrow as a book's page.
#let random-table(it, colour, scale) = block(width: 100%, above: 2em * scale, inset: (x: 12mm * calc.min(scale * scale, 1)), {
  if it.title != "" { block(sticky: not break-anywhere, width: 100%, align(center, between-sprigs(title-text(1.25em, it.title), colour))) }
  if it.note != "" { block(sticky: not break-anywhere, width: 100%, align(center, emph(it.note))) }
  let cells((roll, result, chance)) = (
    text(fill: colour, title-text(1.2em, roll)), table.cell(breakable: lengthy(result), result + at-line-end(text(size: 0.88em, fill: faint, chance), leader: dot-leader)),
  )
  break-short-words(table(
    stroke: none, columns: (auto, 1fr), column-gutter: 1em, inset: (x: 0pt, y: 0.6em * scale * scale), align: (end, start),
    table.header(caps(it.header.at(0), fill: colour), caps(it.header.at(1), fill: colour) + h(1fr) + caps(it.header.at(2), fill: colour)),
    ..it.rows.map(cells).flatten(),
  ))
})

// A spray of foliage, if the last page has room for it.
#let sheet-end() = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => if room.height > 22mm {
  let height = calc.min(room.height - 8mm, 26mm)
  place(top, dy: calc.min((room.height - height) / 2, 14mm), picture("tailpiece", height: height))
}))

#let shop-border(colour) = artwork(garland(10.5mm, 4.6mm, accent("forage")) + trace(garland-flowers(10.5mm, 4.6mm), fill: colour))

// The shop's name, as it hangs over the door.
#let shop-sign(name, byline, motto, colour, size) = align(center, {
  block(below: size * 0.42, caps(byline, fill: colour))
  block(spacing: size * 0.42, par(leading: 0.3em, title-text(size, name)))
  if motto != "" { block(below: 0pt, text(size: 1.15em, emph(motto))) }
})

#let shelf-title(title, colour) = align(center, between-sprigs(text(size: 1.12em, caps(title, fill: colour)), colour))

#let price-list-across = 1

// Wares on a plank.
#let shelf-display(items, marked, colour, scale, most) = {
  let plank = block(width: 100%, height: 3.2pt, stroke: 0.5pt + colour, fill: if theme.tints { colour.lighten(82%) })
  wares-in-rows(items, marked, colour, scale, most, (it, height) => picture(it.picture, height: height), ground: plank)
}
