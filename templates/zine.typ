// A zine's pages, covers and chapters.
#import "sheets.typ": *

#let pocket = page-width < 90mm
#let colour = accent("zine")
#let margin = if pocket { (x: 6mm, top: 6mm, bottom: 8.5mm) } else { (inside: 16mm, outside: 13mm, top: 15mm, bottom: 18mm) }
#let body-size = if pocket { 7.6pt } else if page-width < 120mm { 8.8pt } else if page-width < 180mm { 9.7pt } else { 11pt }
#let text-height = page-height - margin.top - margin.bottom

// philtre looks for this label to tell the pages that were asked for from those that text spilled onto.
#let fresh = place[#box(width: 1pt, height: 1pt)<fresh-page>]
#let new-page() = pagebreak(weak: true) + fresh

#let zine(title: "", author: "", body) = {
  set document(title: if title != "" { title }, author: if author != "" { author } else { () }, date: none)
  let footer = context {
    let number = text(fill: colour, weight: "semibold", counter(page).display())
    let name = if title.len() < 60 and not pocket { caps(title) }
    set text(size: 0.85em)
    if pocket { align(center, number) } else if calc.odd(here().page()) { h(1fr) + name + h(1em) + number } else { number + h(1em) + name }
  }
  set page(width: page-width, height: page-height, bleed: bleed, margin: margin, footer: footer, footer-descent: if pocket { 1mm } else { 5.5mm })
  set text(font: theme.body_font, fill: ink, size: body-size, lang: "en", region: "gb", hyphenate: false)
  set par(leading: if pocket { 0.42em } else { 0.55em }, spacing: if pocket { 0.75em } else { 0.95em }, linebreaks: "optimized")
  set list(marker: box(height: 0.66em, align(horizon, jewel(0.36em, colour))), indent: 0.2em, spacing: if pocket { 0.55em } else { 0.7em })
  set enum(numbering: n => text(fill: colour, weight: "semibold")[#n.], spacing: if pocket { 0.55em } else { 0.7em })
  set footnote.entry(separator: line(length: 25%, stroke: hairline))
  show link: it => if type(it.dest) == str { underline(stroke: 0.4pt + colour, offset: 1.5pt, it) } else { it }
  show raw: set text(size: 1.02em)
  show raw.where(block: true): it => block(width: 100%, fill: wash, stroke: hairline, inset: 0.7em, it)
  show heading: set text(font: theme.title_font, size: body-size, weight: "semibold")
  show heading: it => block(above: 1.3em, below: 0.65em, sticky: true, text(size: if it.level == 2 { 1.17em } else { 1em }, fill: if it.level == 2 { colour } else { ink }, it.body))
  show heading.where(level: 1): it => block(width: 100%, above: if pocket { 1.2em } else { 2.3em }, below: if pocket { 0.7em } else { 1.1em }, sticky: true, breakable: false, {
    block(below: 0.6em, title-text(if pocket { 1.45em } else { 1.85em }, it.body))
    flourish(colour)
  })
  body
}

#let cover(title: "", subtitle: "", byline: "", pictures: (), credit: ()) = page(
  footer: none, margin: if pocket { (x: 10mm, y: 11mm) } else { (x: page-width * 0.125, y: page-height * 0.1) },
  background: frame(colour, if pocket { 6.5mm } else { 9mm }),
  align(center, {
    fresh
    let size = page-width * 0.082 * calc.clamp(calc.pow(24 / calc.max(title.len(), 1), 0.4), 0.45, 1.1)
    if pictures == () { v(2fr) } else { v(page-height * 0.02) }
    block(below: size * 0.6, par(leading: size * 0.36, title-text(size, title)))
    if subtitle != "" { block(text(size: if pocket { 1.05em } else { 1.35em }, emph(subtitle))) }
    divider()
    if pictures == () { v(3fr) } else {
      v(page-height * 0.015)
      picture(pictures.first(), height: 1fr)
      v(page-height * 0.03)
    }
    if pictures.len() > 1 and not pocket {
      grid(columns: (1fr,) * (pictures.len() - 1), column-gutter: 4mm, ..pictures.slice(1).map(name => picture(name, height: page-height * 0.11)))
    }
    if byline != "" { block(above: 1.4em, text(size: 1.2em, caps(byline, fill: ink))) }
    for words in credit { block(above: 0.6em, text(size: 0.8em, fill: faint, words)) }
  }),
)

#let colophon(paragraphs) = if paragraphs != () {
  block(above: 1.6em, width: 100%, stroke: (top: hairline), inset: (top: 0.8em), text(size: 0.84em, fill: faint, paragraphs.map(par).join()))
}

// A drawing in whatever room a page has left, if that is enough.
#let tailpiece(name) = if name != none and not name.contains(".") and pictures == none { picture(name, height: 1fr, role: "spare:") } else { v(1fr) }

#let contents(credit, drawing) = {
  block(below: 0.6em, title-text(1.85em)[Contents])
  flourish(colour)
  v(0.6em)
  set outline.entry(fill: box(inset: (x: 0.3em), width: 100%, line(length: 100%, stroke: dots)))
  show outline.entry: set block(above: 1.05em)
  text(size: 1.1em, outline(title: none, depth: 1))
  tailpiece(drawing)
  colophon(credit)
  pagebreak(weak: true)
}

#let back-cover(drawing, body) = page(
  footer: none, margin: if pocket { margin } else { (x: 16mm, y: 17mm) }, background: if not pocket { frame(colour, 9mm) },
  fresh + body + tailpiece(drawing),
)

// The GM's own picture, no wider than the text and no taller than most of a page.
#let illustration(name, alt: "", caption: "") = {
  let shown(..size) = image(if pictures == none { name } else { bytes(pictures.at(name)) }, alt: if alt != "" { alt }, ..size)
  block(width: 100%, breakable: false, spacing: 1.1em, align(center, {
    layout(room => {
      let own = measure(shown())
      shown(width: calc.min(room.width, own.width, text-height * 0.6 * (own.width / own.height)))
    })
    if caption != "" { block(above: 0.6em, text(size: 0.88em, emph(caption))) }
  }))
}

#let spot(name) = block(spacing: 1.1em, width: 100%, picture(name, height: text-height * 0.2))

// Ruled lines, or a ruled table, down to the foot of the page.
#let ruled(title, columns) = {
  block(below: 0.6em, sticky: true, title-text(1.3em, title))
  block(height: 1fr, width: 100%, layout(room => {
    let rows = calc.max(1, calc.floor(room.height / if pocket { 6mm } else { 8.5mm }) - 1)
    grid(
      columns: range(calc.max(1, columns.len())).map(x => if x == 0 { 1.6fr } else { 1fr }), rows: (auto,) + (1fr,) * rows, inset: 0.35em, align: bottom,
      stroke: (x, y) => (bottom: if y == 0 { 0.7pt + colour } else { hairline }, left: if x > 0 and y > 0 { hairline }),
      ..columns.map(word => text(size: 0.88em, caps(word, fill: colour))), ..([],) * rows * calc.max(1, columns.len()),
    )
  }))
  pagebreak(weak: true)
}

#let notes() = pagebreak(weak: true) + ruled([Notes], ())

// A record sheet takes the rest of this page, or the next if less than two fifths are left.
#let record(it) = {
  block(height: text-height * 0.4, breakable: false, above: 1.4em, below: 0pt)
  v(-text-height * 0.4)
  ruled(it.title, it.header)
}
