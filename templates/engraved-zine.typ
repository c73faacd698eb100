// A zine as an old herbal: ruled pages, foliage at the head of each chapter, drawn initials, figures in the text and plates.
#import "zine-page.typ": *

#let area-of(columns) = text-area(if columns == none { 1 } else { columns })
#let justified = not narrow
#let text-scale = 1
// The share of a page that a chapter needs to start on it.
#let chapter-room = 0.42

#let page-ground() = if not narrow {
  let shift = (margin.inside - margin.outside) / 2 * if on-right() { 1 } else { -1 }
  let ruling(out, weight) = place(center + top, dx: shift, dy: margin.top - out, rect(width: text-width + 2 * out, height: text-height + 2 * out, stroke: weight + colour))
  ruling(4.4mm, 0.55pt) + ruling(3.7mm, 0.25pt)
}

#let page-foot(title, number) = {
  let name = running-name(title)
  let number = text(fill: colour, number-type: "old-style", size: 1.15em, number)
  pad(top: if narrow { 0mm } else { 1.6mm }, grid(
    columns: (1fr, auto, 1fr), align: bottom, if calc.even(here().page()) { number }, emph(name), align(end, if calc.odd(here().page()) { number }),
  ))
}

#let chapter-head(body, chapter, area) = align(center, {
  set par(justify: false)
  if area.plain { return block(below: 0.6em, title-text(1.4em, body)) + flourish(colour) }
  if chapter.landscape != none { picture(chapter.landscape, height: area.width / 3.4) } else if chapter.headpiece != none {
    picture(chapter.headpiece, height: calc.min(area.width, 125mm) / 7.6)
  }
  if chapter.number != none { block(above: 1em, below: 0pt, caps(say("zine-chapter", number: numbering("I", chapter.number)), fill: colour)) }
  block(above: 0.9em, below: 0pt, title-text(if area.width < 100mm { 1.6em } else { 2em }, body))
})

#let section-head(body, area) = align(center, text(font: theme.title_font, size: 1.25em, fill: colour, emph(body)))

// Compiled once, since a pattern costs far more to make than to use.
#let first-capital = regex("^[\\p{Lu}\\p{Hebrew}]\\p{M}*")

// A chapter's first paragraphs, with their first letter in a square of foliage as tall as four lines.
#let opening(body, chapter, area) = {
  let (first, ..rest) = body.children
  let (style, words) = if first.func() in (emph, strong) { (first.func(), first.body.at("text", default: "")) } else { (it => it, first.at("text", default: "")) }
  let letter = words.match(first-capital)
  if letter == none or area.plain { return body }
  let size = body-size * if area.width < 100mm { 3.15 } else { 4.36 }
  let initial = block(width: size, height: size, {
    place(picture(chapter.initial, width: size, height: size))
    align(center + horizon, text(font: theme.title_font, size: size * 0.56, fill: colour, weight: "semibold", letter.text))
  })
  beside(initial, size, start, style(text(words.slice(letter.end))) + rest.join(), gap: 0.55em)
}

#let figure-caption(caption) = if caption != "" {
  set par(justify: false, leading: 0.35em)
  block(width: 100%, above: 0.5em, below: 0pt, align(center, text(size: 0.82em, {
    numbered("figure", number => caps(say("zine-figure", number: number), fill: colour)) + " " + emph(caption)
  })))
}

// A drawing, set into the paragraphs that follow it if there are enough of them.
#let drawn-figure(name, caption, paragraphs, area, turn) = if paragraphs == none or letters(paragraphs) < 220 or area.width < 90mm {
  whole(height: text-height * 0.25, picture(name, height: text-height * 0.2) + figure-caption(caption))
  paragraphs
} else {
  let height = area.width * calc.clamp(letters(paragraphs) / 2100, 0.17, 0.3)
  let figure = picture(name, height: height) + figure-caption(caption)
  needs(height + 4 * body-size, above: 1.05em)
  beside(figure, calc.max(height * 1.1, 28mm), if calc.even(turn) { end } else { start }, paragraphs)
}

// What goes in a gap: something that the page mentions, or else its chapter's tailpiece.
#let gap-filling(room, subject, ornaments) = block(width: room.width, height: room.height, align(center + horizon, {
  if subject != none and room.height > 38mm {
    picture(subject.drawing, width: room.width * 0.7, height: calc.min(room.height - 14mm, 62mm))
    block(above: 0.6em, text(size: 0.82em, emph(subject.name)))
  } else if ornaments != none { picture(ornaments.tailpiece, width: calc.min(room.width * 0.7, 52mm), height: calc.min(room.height - 7mm, 26mm)) }
}))

#let panel-drawing(name, width, height) = picture(name, width: width, height: height)

#let dressed-table(it, area, set-table) = set-table(it)
#let own-chart = none

// A page of numbered figures, with their key below them.
#let plate-page(things, title, ornaments) = block(width: 100%, height: text-height, breakable: false, {
  set par(justify: false, leading: 0.42em)
  align(center, {
    numbered("plate", number => caps(say("zine-plate", number: numbering("I", number)), fill: colour))
    if title != "" { block(above: 0.7em, title-text(1.4em, title)) }
  })
  // The figures are staggered in rows of these lengths, and alternate rows are taller.
  let rows = ((1,), (1, 1), (1, 2), (1, 2, 1), (2, 1, 2), (2, 1, 3), (2, 3, 2), (3, 2, 3), (3, 2, 2, 2), (3, 2, 3, 2), (3, 2, 3, 3), (3, 3, 3, 3)).at(things.len() - 1)
  let specimen(index) = grid(
    columns: (auto, 1fr), rows: 100%, align: bottom, text(fill: colour, size: 1.1em, emph(str(index + 1))), picture(things.at(index).picture),
  )
  let row((number, count)) = {
    let first = rows.slice(0, number).sum(default: 0)
    pad(x: (22%, 3%, 0%).at(count - 1), grid(columns: (1fr,) * count, rows: 100%, column-gutter: 4mm, ..range(first, first + count).map(specimen)))
  }
  block(height: 1fr, spacing: 1.2em, grid(columns: 1fr, rows: rows.map(count => (1.45fr, 1.2fr, 0.9fr).at(count - 1)), row-gutter: 4mm, ..rows.enumerate().map(row)))
  let key((index, it)) = text(fill: colour)[#(index + 1).~] + emph(it.name) + if it.subtitle != "" { ", " + it.subtitle } + "."
  block(width: 100%, stroke: (top: 0.3pt + colour), inset: (top: 0.7em), align(center, text(size: 0.88em, things.enumerate().map(key).join([ #h(0.5em)]))))
})

#let spare-plate(things) = plate-page(things, say("zine-also-found"), none)

#let entry-number(it) = if it.number != none { text(fill: colour, size: 1.14em, number-type: "old-style", weight: "semibold")[#it.roll.] + h(0.4em) }

#let large-entry(it, area, flipped) = block(width: 100%, spacing: 0pt, inset: (y: 0.8em), stroke: (bottom: hairline), breakable: false, {
  let words = align(center, entry-text(it, size: 1em, {
    par(entry-number(it) + title-text(1.35em, it.name))
    par(text(size: 0.9em, if it.subtitle != "" { emph(it.subtitle) + h(1em) + " " } + entry-price(it)))
  }))
  let figure = picture(it.picture, height: calc.min(area.width * 0.6, text-height * 0.19))
  let order(pair) = if flipped { pair.rev() } else { pair }
  if area.width < 90mm { figure + v(0.8em) + words } else { grid(columns: order((38%, 1fr)), column-gutter: 1.2em, align: horizon, ..order((figure, words))) }
})

// Some of a group's things in a row on a shelf, the tallest in the middle.
#let frieze(things, area) = {
  let heights = (0.09, 0.11, 0.135, 0.11, 0.09).map(share => area.width * share)
  let shown = heights.enumerate().map(((index, height)) => picture(things.at(calc.quo(index * things.len(), heights.len())).picture, height: height))
  pad(x: 10%, top: 0.5em, block(width: 100%, stroke: (bottom: 1.4pt + colour), inset: (x: 4%, bottom: 0.6pt), grid(columns: (1fr,) * heights.len(), align: bottom, ..shown)))
}

// A group of six to twelve ingredients is drawn on a plate of its own, and described apart from it.
#let entry-group(group, area) = {
  let plated = group.gathered and group.count in range(6, 13) and not (narrow or break-anywhere or group.entries.any(it => it.long))
  if group.opens {
    let head = if group.landscape != none { picture(group.landscape, height: area.width / 3.4) } else if group.count > 7 and not plated { frieze(group.entries, area) }
    needs(text-height * if head != none { 0.34 } else { 0.24 }, above: 1.6em)
    if head != none { block(width: 100%, sticky: true, above: 0pt, below: 0pt, head) }
    if group.title != "" { heading(level: 2, group.title) }
    block(width: 100%, sticky: true, above: 0.7em, below: 0pt, inset: (bottom: 0.6em), stroke: (bottom: 0.7pt + colour), align(center, {
      set par(justify: false, spacing: 0.7em)
      set text(size: 0.9em)
      if group.scene != "" { par(emph(group.scene)) }
      par(run-in(if group.die != none { strong(say("zine-roll", die: die-name(group))) }, (die-advice(group), ..facts(group.shared, colour))))
    }))
  }
  if plated {
    let described(it) = entry-text(it, stacked: true, par(entry-number(it) + title-text(1.14em, it.name) + linebreak() + emph(it.subtitle) + " " + h(1fr) + entry-price(it)))
    let abreast = if area.width < 90mm { 1 } else { 2 }
    place(top, float: true, scope: "parent", clearance: 0pt, plate-page(group.entries, group.title, none))
    for row in group.entries.chunks(abreast) {
      block(width: 100%, spacing: 0pt, inset: (y: 0.6em), stroke: (bottom: hairline), breakable: false, grid(columns: (1fr,) * abreast, column-gutter: 1.5em, ..row.map(described)))
    }
  } else {
    for (index, it) in group.entries.enumerate() {
      // The figures change sides after each large one.
      let flipped = calc.odd(calc.quo(index, 3))
      if it.large { large-entry(it, area, flipped) } else { entry-row(it, if area.width < 100mm { 14mm } else { 18mm }, lead: entry-number(it), flipped: flipped) }
    }
  }
}

// A border of foliage, with a knot at each corner.
#let foliate-border(ornaments, inset, band) = {
  let (wide, high) = (page-width - 2 * (inset + band), page-height - 2 * (inset + band))
  let edge(more, ..style) = place(center + horizon, rect(width: wide + 2 * more, height: high + 2 * more, ..style))
  edge(band + 0.9mm, stroke: 1.1pt + colour, fill: if theme.tints { wash })
  edge(band, stroke: 0.35pt + colour)
  edge(0mm, stroke: 0.35pt + colour, fill: white)
  edge(-0.8mm, stroke: 0.8pt + colour)
  let strip(x, y, turn, length) = place(center + horizon, dx: x, dy: y, rotate(turn, picture(ornaments.headpiece, width: length - 2mm, height: band - 1.4mm)))
  for side in (-1, 1) {
    strip(0mm, side * (high + band) / 2, (1 + side) * 90deg, wide)
    for half in (-1, 1) {
      strip(side * (wide + band) / 2, half * high / 4, side * 90deg, high / 2)
      let corner = place.with(center + horizon, dx: side * (wide + band) / 2, dy: half * (high + band) / 2)
      corner(picture(ornaments.initial, width: band, height: band))
      corner(lozenge(band * 0.36, fill: colour))
    }
  }
}

#let front-cover(it) = {
  let (inset, band) = if pocket { (6mm, 6.5mm) } else { (8mm, page-width * 0.1) }
  let (edge, bordered) = (inset + band + page-width * 0.03, it.ornaments != none and it.credit.sum(default: "").len() < 200)
  let edge = if bordered { edge } else { calc.max(10mm, page-width * 0.125) }
  page(footer: none, columns: 1, margin: edge, background: if bordered { foliate-border(it.ornaments, inset, band) } else { frame(colour, if pocket { 6.5mm } else { 9mm }) }, align(center, {
    fresh
    let size = cover-size(it.title, 0.072, page-width - 2 * edge)
    v(if it.picture == none { 2fr } else { page-height * 0.015 })
    block(below: size * 0.55, par(leading: size * 0.34, title-text(size, text(fill: colour, balanced(it.title, (page-width - 2 * edge) * 1.95 / size)))))
    if it.subtitle != "" { block(text(size: if narrow { 0.95em } else { 1.25em }, emph(balanced(it.subtitle, if pocket { 30 } else { 46 })))) }
    if it.picture == none { divider() + v(3fr) } else { v(page-height * 0.02) + picture(it.picture, height: 1fr) + v(page-height * 0.01) }
    if it.byline != "" { block(above: 1em, text(size: if pocket { 1em } else { 1.2em }, caps(it.byline, fill: ink))) }
    cover-credit(it.credit)
  }))
}

#let contents-line(number, name, page, sections) = {
  let leader = box(inset: (x: 0.3em), width: 1fr, line(length: 100%, stroke: dots))
  set text(number-type: "old-style")
  grid(columns: (2.6em, 1fr), column-gutter: 0.8em, align(end, text(size: 1.1em, fill: colour, numbering("I.", number))), {
    text(size: 1.1em, name + leader + sym.wj + page)
    if sections != none { block(above: 0.55em, text(size: 0.88em, fill: faint, sections)) }
  })
}

#let contents-figure(room, drawing, ornaments) = gap-filling(room, none, ornaments)
#let contents-spacing = 1.1em

#let back-head(body) = align(center, title-text(1.7em, text(fill: colour, body))) + divider()
