// A sheet as a page of a photocopied zine: a headline, words reversed out of bars, two columns and large woodcuts.
// Only the bars are solid, to save toner.
#import "sheet-parts.typ": *

#let groups-across = 2
#let backdrop = none
#let perforation = (paint: rule, thickness: 0.6pt, dash: (2pt, 2pt))

// Capitals of up to `most` that fill a line of this width, or two lines if one would make them less than `least`.
#let headline(words, width, most, least) = {
  // The mean width of a heavy capital, in ems.
  let fitting(letters) = width / (0.68 * calc.max(letters, 1))
  let (count, longest) = (words.clusters().len(), calc.max(1, ..words.split().map(word => word.clusters().len())))
  let size = if fitting(count) >= least { fitting(count) } else { calc.min(least * 1.05, fitting(count * 0.62), fitting(calc.min(longest, 24) * 1.2)) }
  let size = calc.min(calc.max(size, 14pt), most)
  par(leading: size * 0.16, justify: false, text(tracking: if language.rtl { 0pt } else { -0.03 * size }, title-text(size, upper(words))))
}

// A strip that has been pasted on askew.
#let pasted(words, colour, size: 0.95em) = if words != "" {
  rotate(-1.2deg, reflow: false, reversed-bar(upper(words), fill: colour, size: size))
}

#let title-lines(kicker, title, subtitle, colour, width, most, least: 21pt) = {
  block(below: 0.75em, pasted(kicker-line(kicker), colour))
  block(spacing: 0.65em, headline(title, width, most, least))
  if subtitle != "" { block(below: 0pt, text(size: 1.05em, strong(subtitle))) }
}

// With a `size` it heads part of a zine's page. The rarest of `things` is drawn large beside the title.
#let masthead(kicker, title, subtitle, colour, size: none, scale: 1, things: ()) = block(width: 100%, below: 1em * scale, sticky: not break-anywhere, {
  set par(justify: false)
  if size != none {
    block(below: 0.6em, reversed-bar(upper(kicker-line(kicker)), fill: colour, size: 0.75em))
    block(spacing: 0.6em, par(leading: 0.3em, title-text(size, title)))
    if subtitle != "" { block(below: 0.7em, emph(subtitle)) }
  } else {
    let hero = if things == () { 0mm } else { calc.min(38mm * calc.pow(scale, 2.2), 46mm) }
    grid(
      columns: (1fr, hero * 1.25), align: bottom, inset: (bottom: 0.6em),
      title-lines(kicker, title, subtitle, colour, page-width - 32mm - hero * 1.25, 46pt * calc.min(scale, 1.15), least: if hero > 32mm { 38pt } else { 21pt }),
      if things != () { picture(things.sorted(key: it => -it.rank).first().picture, height: hero) },
    )
    v(0pt, weak: true)
  }
  flourish(colour)
})

#let forage-head(kicker, title, rule, scene, landscape, die, rows, scale) = block(width: 100%, below: 0.9em * scale, sticky: not break-anywhere, {
  let colour = accent("forage")
  let (height, width) = (landscape-height(scale), page-width - 30mm)
  let kicker = (..kicker, die)
  if landscape != none and scale < 1 {
    grid(columns: (1fr, height * 3.3), column-gutter: 3mm, align: bottom, title-lines(kicker, title, "", colour, width - height * 3.3 - 3mm, 40pt, least: 26pt), picture(landscape, height: height))
  } else {
    if landscape != none { picture(landscape, height: calc.min(height * 1.15, 52mm)) + v(-2.5mm) }
    title-lines(kicker, title, "", colour, width, 48pt)
  }
  block(above: 0.8em, below: 0.7em, strong(rule) + " " + scene)
  flourish(colour)
})

// A bar across a column: a number, a title and a figure.
#let title-bar(number, title, figure, colour) = block(width: 100%, fill: colour, spacing: 0pt, inset: (bottom: bar-depth * 1em), {
  set text(fill: white)
  set par(leading: 0.3em)
  grid(
    columns: (auto, 1fr, price-column(figure)), align: horizon, inset: (x: 0.35em, y: 0.3em),
    grid.cell(stroke: (right: 1.4pt + white), inset: if number == "" { 0pt } else { (x: 0.4em) }, title-text(1.15em, number)),
    title-text(0.95em, title), title-text(0.95em, figure),
  )
})

// A cache or a shelf under its heading.
#let group(head, body, colour, scale, on-sheet: false) = {
  block(sticky: not break-anywhere, width: 100%, below: if head.note == "" { 0.2em } else { 0.45em * scale }, {
    title-bar(head.number, head.title, head.figure, colour)
    if head.note != "" { block(above: 0.45em, emph(head.note)) }
  })
  body
}

// One thing of a group.
#let entry(it, line, scale, order: 0, on-sheet: false) = block(width: 100%, stroke: (top: if order > 0 { perforation }), {
  grid(
    columns: (line.indent, 12.5mm * scale + 0.5em, 1fr, price-column(line.plain-price)), align: (horizon, horizon, horizon, horizon + end),
    inset: (x, _) => by-side(y: if x == 2 { 0.42em } else { 0.12em }, end: if x in (1, 2) { 0.5em } else { 0pt }),
    line.lead, picture(it.picture, height: 10.4mm * scale),
    named(it, style: title-text.with(0.88em)) + line.status + linebreak() + text(size: 0.9em, line.detail),
    if line.price != "" { title-text(0.88em, line.price) + linebreak() } + code(it),
  )
  if line.remarks != none { block(above: 0pt, inset: by-side(start: line.indent, top: 0.1em, bottom: 0.55em), line.remarks) }
})

// A line that follows a group's things.
#let remark(label, body, colour) = block(width: 100%, above: 0.45em, below: 0pt, text(size: 0.92em, {
  box(fill: colour, inset: (x: 0.3em), outset: (top: 0.22em, bottom: (0.22 + bar-depth) * 1em), text(fill: white, title-text(0.76em, upper(label)))) + " " + body
}))

#let panel(colour) = aside-style(colour)
#let rarity-key(things) = none

// Tiles in two columns. A few are read down each column, and more than a page holds are read across.
#let in-two-columns(tiles, gap, long, ..rows) = {
  let half = calc.ceil(tiles.len() / 2)
  let order = if tiles.len() > 30 { range(tiles.len()) } else { range(half).map(i => (i, i + half)).flatten().filter(i => i < tiles.len()) }
  break-short-words(grid(columns: (1fr, 1fr), column-gutter: 7mm, row-gutter: gap, ..rows, ..order.map(i => grid.cell(breakable: long, tiles.at(i)))))
}

#let forage-table(die, rows, scale) = {
  let colour = accent("forage")
  let tile((index, row)) = region((index,), block(width: 100%, {
    let it = row.find
    block(width: 100%, sticky: not break-anywhere, below: 0.45em, stroke: (top: 1.4pt + colour), grid(
      columns: (auto, 1fr, auto), column-gutter: 0.5em, align: horizon, reversed-bar(row.roll, fill: colour, size: 1.2em),
      pad(top: 0.45em, if it == none { title-text(1.02em, upper(say("sheet-trouble-title"))) } else { named(it, style: title-text.with(1.02em)) }),
      pad(top: 0.45em, chance-of(row, gap: " ")),
    ))
    if it == none { row.trouble } else {
      grid(columns: (26mm * calc.pow(scale, 1.3), 1fr), column-gutter: 0.6em, picture(it.picture, height: 22mm * calc.pow(scale, 1.3)), {
        set par(leading: 0.4em, spacing: 0.5em)
        text(size: 0.95em, find-text(it))
        par(text(size: 0.9em, strong(properties(it)) + tags(it) + at-line-end(if it.cost != "" { strong(unit-price(it)) + h(0.5em) } + code(it))))
      })
    }
  }))
  in-two-columns(rows.enumerate().map(tile), 0.9em * scale * scale, rows.any(is-long-row))
}

#let journey-table(days, size, filled) = {
  let colour = accent("forage")
  let tile(day) = {
    block(sticky: not break-anywhere, width: 100%, below: 0.2em, stroke: (top: 1.4pt + colour), grid(
      columns: (auto, 1fr), column-gutter: 0.6em, reversed-bar(upper(say("sheet-day")) + " " + str(day.number), fill: colour, size: 1.2em), pad(top: 0.55em, emph(day.weather)),
    ))
    let found = searches(day, size * if filled { 1.1 } else { 0.95 }).slice(0, calc.clamp(day.searches.len(), 1, 2))
    block(above: 0pt, height: if filled { 1fr } else { auto }, grid(
      columns: 1fr, rows: if filled { 1fr } else { auto }, align: horizon, inset: (y: 0.3em), stroke: (_, y) => (top: if y > 0 { perforation }), ..found,
    ))
  }
  in-two-columns(days.map(tile), 1em, days.any(is-long-day), rows: if filled { 1fr } else { auto })
}

#let random-table(it, colour, scale) = {
  if it.title != "" { block(sticky: not break-anywhere, above: 1.8em * scale, below: 0.6em, title-text(1.5em, upper(it.title))) }
  block(sticky: not break-anywhere, below: 0.8em, title-text(1.1em, it.header.first()) + h(0.6em) + emph(it.note) + h(1fr) + caps(it.header.last()))
  let widest = calc.max(..it.rows.map(row => row.first().clusters().len()))
  let tile((roll, result, chance)) = block(width: 100%, stroke: (top: 1pt + colour), grid(
    columns: ((widest * 0.72em + 1.1em) * scale, 1fr, auto), column-gutter: 0.5em, reversed-bar(roll, fill: colour, size: 1.05em * scale),
    pad(top: 0.6em, text(size: 1.05em, result)), pad(top: 0.6em, text(size: 0.85em, chance)),
  ))
  in-two-columns(it.rows.map(tile), 1.1em * scale * scale, lengthy(..it.rows.map(row => row.at(1)).sorted(key: str.len).slice(-1)))
}

#let sheet-end() = none

#let shop-border(colour) = none

// The shop's name, as on a flyer.
#let shop-sign(name, byline, motto, colour, size) = {
  if size < 20pt { masthead((byline,), name, motto, colour, size: size) } else {
    title-lines((byline,), name, motto, colour, page-width - 40mm, 52pt, least: 36pt)
  }
}

#let shelf-title(title, colour) = block(width: 100%, stroke: (top: 2pt + colour), reversed-bar(upper(title), fill: colour, size: 0.95em))

#let price-list-across = 2

// Wares one under another, each with its price on a tag.
#let shelf-display(items, marked, colour, scale, most) = for (place, it) in items.enumerate() {
  let size = 15mm * scale * scale
  marked(place, block(width: 100%, spacing: 0.25em, breakable: lengthy(it.name, it.subtitle, it.price), break-short-words(grid(
    columns: (size * 1.2, 1fr, price-column(it.price)), column-gutter: 0.6em, align: (horizon, horizon, horizon + end),
    picture(it.picture, height: size), {
      set par(leading: 0.36em)
      title-text(1em, it.name) + linebreak() + text(size: 0.88em, emph(it.subtitle))
    }, {
      if it.cost != "" { block(below: 0.45em, stroke: 1.2pt + colour, inset: 0.35em, title-text(0.9em, unit-price(it))) }
      in-stock(it)
    },
  ))))
}
