// What every handout shares: colours, type, pictures, ornaments and tables.
#import "setup.typ": *

#let ink = rgb(theme.ink)
#let faint = rgb(theme.faint)
#let rule = rgb(theme.rule)
#let wash = rgb(theme.wash)
#let accent(name) = rgb(theme.accents.at(name, default: theme.ink))
#let (page-width, page-height, bleed) = (sheet.width * 1mm, sheet.height * 1mm, sheet.bleed * 1mm)
#let hairline = (if theme.tints { 0.45pt } else { 0.3pt }) + rule

// A label: small capitals, or the theme's own label font where it has one.
#let caps(body, fill: faint, least: 0pt) = if theme.label_font == theme.body_font {
  text(fill: fill, tracking: 0.035em, features: ("smcp", "c2sc"), body)
} else {
  text(font: theme.label_font, fill: fill, size: if least == 0pt { 0.8em } else { least }, tracking: -0.03em, body)
}

#let title-text(size, body) = text(font: theme.title_font, size: size, weight: if theme.tints { "semibold" } else { "bold" }, body)

// A picture that fills a box. A drawing is left as a labelled blank, which philtre fills.
#let picture(name, width: 100%, height: 100%, role: "picture:") = if pictures != none {
  block(width: width, height: height, spacing: 0pt, image(bytes(pictures.at(name)), width: 100%, height: 100%, fit: "contain"))
} else if name.contains(".") {
  block(width: width, height: height, spacing: 0pt, image(name, width: 100%, height: 100%, fit: "contain"))
} else [#block(width: width, height: height, spacing: 0pt, breakable: false)#label(role + name)]

#let lozenge(size, ..style) = polygon((0pt, size / 2), (size / 2, 0pt), (size, size / 2), (size / 2, size), ..style)

#let star(size, fill) = {
  let (m, w) = (size / 2, size * 0.11)
  polygon(fill: fill, (m, 0pt), (m + w, m - w), (size, m), (m + w, m + w), (m, size), (m - w, m + w), (0pt, m), (m - w, m - w))
}

// The theme's own small mark.
#let jewel(size, colour) = if theme.ornament == "instrument" { star(size * 1.3, colour) } else { lozenge(size, fill: colour) }

// Rarity, as so many of four lozenges filled. Very rare fills half of the last.
#let pips(rank, colour, size: 5pt) = if rank > 0 {
  let run(from, to) = for i in range(from, to) {
    let x = i * size * 1.15
    (curve.move((x, size / 2)), curve.line((x + size / 2, 0pt)), curve.line((x + size, size / 2)), curve.line((x + size / 2, size)), curve.close(mode: "straight"))
  }
  box(width: size * 4.45, height: size, baseline: 0.4pt, {
    let whole = calc.floor(rank)
    place(left + top, curve(fill: colour, stroke: 0.4pt + colour, ..run(0, whole)))
    if whole < 4 { place(left + top, curve(stroke: 0.4pt + colour, ..run(whole, 4))) }
    if whole < rank { place(left + top, dx: whole * size * 1.15, polygon(fill: colour, (0pt, size / 2), (size / 2, 0pt), (size / 2, size))) }
  })
}

// The rule under a heading.
#let flourish(colour) = block(width: 100%, height: 3pt, spacing: 0pt, if theme.ornament == "instrument" {
  place(line(length: 100%, stroke: 0.7pt + colour))
  place(dy: 1.3pt, line(length: 100%, stroke: (paint: colour, thickness: 2.6pt, dash: (0.45pt, 5.2pt))))
} else {
  place(line(length: 100%, stroke: (if theme.ornament == "woodcut" { 2pt } else { 1.1pt }) + colour))
  place(dy: 2.5pt, line(length: 100%, stroke: 0.35pt + colour))
})

// Shapes that cover the page, which a PDF stores once however often they are printed.
#let stamp(shapes) = [#block(width: page-width, height: page-height, shapes)<stamp>]

// A frame this far inside the page.
#let frame(colour, inset) = stamp({
  let edge(more, ..style) = place(center + horizon, rect(width: page-width - 2 * (inset + more), height: page-height - 2 * (inset + more), ..style))
  let corners(more, mark) = for x in (-1, 1) {
    for y in (-1, 1) { place(center + horizon, dx: x * (page-width / 2 - inset - more), dy: y * (page-height / 2 - inset - more), mark) }
  }
  if theme.ornament == "instrument" {
    edge(0mm, stroke: 0.8pt + colour, radius: 2mm)
    edge(0.4mm, stroke: (paint: colour, thickness: 0.7mm, dash: (0.35pt, 4.2pt)), radius: 1.6mm)
  } else if theme.ornament == "woodcut" {
    edge(0.1mm, stroke: 1.7pt + colour)
    edge(0.85mm, stroke: 0.35pt + colour)
    corners(0.55mm, square(size: 1.7mm, fill: colour))
  } else {
    edge(0mm, stroke: 0.9pt + colour)
    edge(0.7mm, stroke: 0.3pt + colour)
    corners(0.7mm, lozenge(1.3mm, fill: colour))
  }
})

#let divider(colour: accent("zine")) = block(width: 100%, above: 1.1em, below: 1.1em, align(center, grid(
  columns: (14%, auto, 14%), column-gutter: 0.5em, align: horizon,
  line(length: 100%, stroke: 0.4pt + colour), jewel(0.5em, colour), line(length: 100%, stroke: 0.4pt + colour),
)))

// A link to a heading, if there is one of that name.
#let jump(target, body) = context {
  let found = query(target)
  if found == () { body } else { link(found.first().location(), body) }
}

#let tick(done: false) = box(width: 0.75em, height: 0.75em, baseline: 0.08em, stroke: 0.5pt + ink, inset: 0.14em, if done { square(size: 0.47em, fill: ink) })

#let dots = (paint: faint, thickness: 0.5pt, dash: (0pt, 2pt), cap: "round")

// A passage set apart.
#let aside(body, colour: accent("zine")) = block(
  width: 100%, fill: wash, stroke: (left: 1.4pt + colour), inset: (left: 0.8em, right: 0.6em, y: 0.65em), above: 1em, below: 1em, body,
)

// How much text there is, and whether that is too much to be kept on one page.
#let letters(it) = if type(it) == str { it.len() } else if it.has("children") {
  it.children.map(letters).sum(default: 0)
} else if it.has("body") { letters(it.body) } else if it.has("text") { it.text.len() } else { 30 }
#let lengthy(..parts) = parts.pos().map(letters).sum(default: 0) > 600

#let table-head(title, note, colour) = if title != "" or note != "" {
  block(sticky: true, above: 1.3em, below: 0.4em, width: 100%, {
    set par(justify: false, spacing: 0.5em)
    if title != "" { par(title-text(1.08em, title)) }
    if note != "" { par(emph(note)) }
  })
}

// A table whose header repeats on each page.
#let ruled-table(it, colour: accent("zine"), pad: 0.42em, size: 0.9em) = {
  set text(size: size, hyphenate: false)
  set par(justify: false, leading: 0.42em)
  table-head(it.title, it.note, colour)
  let side = (left: left, center: center, right: right)
  block(above: if it.title == "" and it.note == "" { 1em } else { 0.4em }, below: 1.3em, breakable: it.rows.len() > 4 or lengthy(..it.rows.flatten()), table(
    columns: it.columns.map(column => column.share * 1fr),
    align: (x, y) => side.at(it.columns.at(x).align) + if y == 0 { bottom } else { top },
    inset: (x: 0.35em, y: pad),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + colour } else { hairline }),
    table.header(..it.header.map(cell => caps(cell, fill: colour))),
    ..it.rows.map(row => {
      let long = lengthy(..row)
      row.map(cell => table.cell(breakable: long, cell))
    }).flatten(),
  ))
}
