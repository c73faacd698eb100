// What every handout shares: colours, type, pictures, ornaments and tables.
#import "setup.typ": *

#let ink = rgb(theme.ink)
#let faint = rgb(theme.faint)
#let rule = rgb(theme.rule)
#let wash = rgb(theme.wash)
#let accent(name) = rgb(theme.accents.at(name, default: theme.ink))
#let (page-width, page-height, bleed) = (sheet.width * 1mm, sheet.height * 1mm, sheet.bleed * 1mm)
#let hairline = (if theme.tints { 0.45pt } else { 0.3pt }) + rule

// Set when something had no room at the first try. Nothing is then kept together, so that nothing is lost.
#let break-anywhere = sheet.at("break_anywhere", default: false)

// A word of ordinary letters and a likely length, with any marks around it.
#let real-word = regex("^\\P{L}{0,2}\\p{L}[\\p{Ll}-]{3,70}\\P{L}{0,3}$")

// A long word. A real one is hyphenated. Any other moves whole to the next line, and is broken only if no line can hold
// it, at spaces too thin to see, so that it copies from the PDF as it was typed.
#let fitted-word(word) = if not break-anywhere and word.text.contains(real-word) { text(hyphenate: true, word) } else {
  let letters = word.text.clusters()
  let broken(length) = letters.chunks(length).map(array.join).join(h(0.001pt))
  if letters.len() > 160 { return broken(5) }
  box(layout(line => {
    let whole = measure(word)
    if whole.width <= line.width { return word }
    // Hyphens will do if they give the word as many lines as it needs.
    let hyphenated = text(hyphenate: true, word)
    let lines = (measure(hyphenated, width: line.width).height + par.leading.to-absolute()) / (whole.height + par.leading.to-absolute())
    let is-enough = word.text.contains(real-word) and line.width > 4 * text.size and lines > whole.width / line.width
    if is-enough { hyphenated } else { broken(1) }
  }))
}

// Other scripts join their letters or have breaks of their own, so they are broken only as a last resort.
#let long-word = regex(if break-anywhere { "\\S{12,}" } else { "[!-~¡-ҁ‐-–‘-”]{21,}" })

#let break-words(body) = {
  show long-word: fitted-word
  body
}

// The same for short words too, in a narrow place where something had no room.
#let break-short-words(body) = if break-anywhere {
  show regex("\\S{4,}"): fitted-word
  body
} else { body }

// Marks a block as a part of the handout, or as one piece of that part, and changes nothing of how it looks.
// philtre reports where on the page it lies. `address` is an array of indices, or none for no mark.
#let region(address, block) = if address == none { block } else [#block#label("region-" + address.map(str).join("-"))]

// A table whose rows are regions: each reaches across the whole table.
#let region-rows(table) = [#block(width: 100%, table)<region-rows>]

// Tells philtre that the page's text must stay this far from its edges.
#let safe-area(inset) = place(center + horizon)[#block(width: page-width - 2 * inset, height: page-height - 2 * inset)<safe-area>]

// A label: small capitals, or the theme's own label font where it has one.
#let caps(body, fill: faint, least: 0pt) = if theme.label_font == theme.body_font {
  text(fill: fill, tracking: 0.035em, features: ("smcp", "c2sc"), body)
} else {
  text(font: theme.label_font, fill: fill, size: if least == 0pt { 0.8em } else { least }, tracking: -0.03em, body)
}

#let title-text(size, body) = text(font: theme.title_font, size: size, weight: if theme.ornament == "woodcut" { "black" } else { "semibold" }, body)

// A picture that fills a box. A drawing is left as a labelled blank, which philtre fills.
#let picture(name, width: 100%, height: 100%, role: "p-") = if pictures != none {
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
#let artwork(shapes) = [#block(width: page-width, height: page-height, shapes)<artwork>]

// A frame this far inside the page.
#let frame(colour, inset) = safe-area(inset + 1mm) + artwork({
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

// A passage set apart inside another.
#let inner-aside(body) = block(width: 100%, stroke: (left: 0.6pt + faint), inset: (left: 0.6em, y: 0.2em), body)

// How much text there is, and whether that is too much to be kept on one page.
#let letters(it) = if type(it) == str { it.len() } else if it.has("children") {
  it.children.map(letters).sum(default: 0)
} else if it.has("body") { letters(it.body) } else if it.has("text") { it.text.len() } else { 30 }
#let lengthy(..parts) = break-anywhere or parts.pos().map(letters).sum(default: 0) > 600

#let table-head(title, note, colour) = if title != "" or note != "" {
  block(sticky: true, above: 1.3em, below: 0.4em, width: 100%, {
    set par(justify: false, spacing: 0.5em)
    if title != "" { par(title-text(1.08em, title)) }
    if note != "" { par(emph(note)) }
  })
}

// A table as several, each led by the first column, whose columns of these widths come to about `most` or less.
#let bands(it, widths, most) = {
  let (lead, rest) = (widths.first(), widths.slice(1).sum())
  let even = rest / calc.ceil(rest / calc.max(most - lead, 1))
  let groups = ((),)
  for index in range(1, widths.len()) {
    let held = groups.last().map(index => widths.at(index)).sum(default: 0)
    if held > 0 and (held + widths.at(index) / 2 > even or lead + held + widths.at(index) > most) { groups.push(()) }
    groups.last().push(index)
  }
  groups.enumerate().map(((number, group)) => {
    let pick(row) = (0, ..group).map(index => row.at(index))
    (..it, columns: pick(it.columns), header: pick(it.header), rows: it.rows.map(pick), ..if number > 0 { (title: "", note: "") })
  })
}

#let least-widths(columns) = columns.map(column => column.at("least", default: 0))

// Each column's part of a table so many ems wide. One whose share is too narrow for its words takes room from the others.
#let column-widths(columns, ems) = {
  let (shares, least) = (columns.map(column => column.share), least-widths(columns))
  let spare = shares.zip(least).map(((share, least)) => share / shares.sum() * ems - least)
  if spare.all(room => room >= 0) { return shares }
  if least.sum() >= ems { return least }
  let kept = (ems - least.sum()) / spare.filter(room => room > 0).sum()
  least.zip(spare).map(((least, room)) => least + calc.max(room, 0) * kept)
}

// A table whose header repeats on each page. If its words are too wide for the page, it is set in bands of columns.
#let ruled-table(it, colour: accent("zine"), pad: 0.42em, size: 0.9em) = {
  set text(size: size, hyphenate: false)
  set par(justify: false, leading: 0.42em)
  table-head(it.title, it.note, colour)
  let side = (left: left, center: center, right: right)
  let band(it, ems) = table(
    columns: column-widths(it.columns, ems).map(width => width * 1fr),
    align: (x, y) => side.at(it.columns.at(x).align) + if y == 0 { bottom } else { top },
    inset: (x: 0.35em, y: pad),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + colour } else { hairline }),
    table.header(repeat: not break-anywhere or it.header.map(letters).sum() < 100, ..it.header.map(cell => caps(cell, fill: colour))),
    ..it.rows.map(row => {
      let long = lengthy(..row)
      row.map(cell => table.cell(breakable: long, cell))
    }).flatten(),
  )
  let breakable = it.rows.len() > 4 or it.columns.len() > 4 or lengthy(..it.rows.flatten())
  block(above: if it.title == "" and it.note == "" { 1em } else { 0.4em }, below: 1.3em, breakable: breakable, break-short-words(layout(room => {
    let (ems, least) = (room.width / text.size, least-widths(it.columns))
    let parts = if least.len() > 2 and least.sum() > ems * 1.05 { bands(it, least, ems) } else { (it,) }
    parts.map(part => band(part, ems)).join()
  })))
}
