// A zine's pages, covers and chapters.
#import "sheets.typ": *
#import "publishing.typ": *

#let pocket = page-width < 90mm
#let narrow = page-width < 120mm
#let colour = accent("zine")
#let margin = if pocket { (x: 6mm, top: 6.5mm, bottom: 8.5mm) } else if page-width < 135mm { (inside: 12mm, outside: 9mm, top: 11mm, bottom: 15mm) } else {
  (inside: page-width * 0.2 - 14mm, outside: page-width * 0.2 - 17mm, top: 14mm, bottom: 17mm)
}
#let body-size = if pocket { 8.6pt } else if narrow { 8.8pt } else if page-width < 180mm { 9.7pt } else { 11pt }
#let text-height = page-height - margin.top - margin.bottom
#let text-width = page-width - if pocket { 2 * margin.x } else { margin.inside + margin.outside }

// philtre looks for this label to tell the pages that were asked for from those that text spilled onto.
#let fresh = place[#box(width: 1pt, height: 1pt)<fresh-page>]
#let new-page() = pagebreak(weak: true) + fresh

// One of these goes before a block and one inside it. If they land on different pages, the block has left a gap.
#let seam(side) = place[#metadata(side)<seam>]

// A drawing in whatever room a page has left, if that is enough.
#let tailpiece(name, height: 1fr) = if name != none and not name.contains(".") and pictures == none { picture(name, height: height, role: "s-") } else { v(1fr) }

#let gap-filler(drawings) = context if query(footnote) == () {
  let number = here().page()
  let next = query(selector(<seam>).after(here())).windows(2).find(((_, it)) => it.location().page() > number)
  let left = next != none and next.last().value == "inside" and next.first().location().page() == number
  let room = if left { page-height - margin.bottom - next.first().location().position().y } else { 0mm }
  if room > 26mm {
    let name = drawings.at(calc.rem(number * 7, drawings.len()))
    place(center + horizon, dy: page-height / 2 - margin.bottom - room / 2 + 2mm, block(width: text-width, tailpiece(name, height: room)))
  }
}

// Sends what follows to the next page unless this much of the present one is left.
#let reserve(height, above: 0pt, body: none) = block(height: height, breakable: false, sticky: true, above: above, below: 0pt, body) + v(-height) + v(0pt, weak: true)
#let needs(height, above: 1.3em) = seam("before") + reserve(height, above: above, body: seam("inside"))

// Keeps a block on one page if it is no taller than this share of one, and otherwise keeps its first few lines together.
// A guess at its height saves measuring it.
#let whole(body, height: auto, share: 0.55, spacing: 1.2em) = {
  let set-at(height) = if height <= text-height * share and not break-anywhere { block(width: 100%, breakable: false, seam("inside") + body) } else { reserve(body-size * 8) + body }
  seam("before")
  block(width: 100%, spacing: spacing, if height == auto { layout(room => set-at(measure(body, width: room.width).height)) } else { set-at(height) })
}

// A heading's words, without its footnotes.
#let bare(heading) = heading.body.at("children", default: (heading.body,)).filter(it => it.func() != footnote).join() + []

#let footer(title) = context {
  let odd = calc.odd(here().page())
  let number = text(fill: colour, weight: "semibold", counter(page).display())
  set text(size: 0.85em)
  if pocket { align(center, number) } else {
    let chapter = if odd { query(heading.where(level: 1).before(here())).at(-1, default: none) }
    let name = caps((if chapter != none { bare(chapter) }, title).find(name => name != none and letters(name) < text-width / 2.2mm))
    if odd { h(1fr) + name + h(1em) + number } else { number + h(1em) + name }
  }
}

#let chapter-head(body) = block(below: 0.6em, title-text(if pocket { 1.4em } else if narrow { 1.6em } else { 1.85em }, body)) + flourish(colour)
#let section-head(body) = title-text(if pocket { 1.25em } else { 1.17em }, text(fill: colour, body))

// `spares` are drawings for the gaps that a block leaves when it moves to the next page.
#let zine(title: "", author: "", spares: (), body) = {
  show: break-words
  set document(title: if title != "" { title }, author: if author != "" { author } else { () }, date: none)
  set page(
    width: page-width, height: page-height, bleed: bleed, margin: margin, footer: footer(title), footer-descent: if pocket { 1.2mm } else { 5mm },
    background: if spares != () and not pocket { gap-filler(spares) },
  )
  set text(font: theme.body_font, fill: ink, size: body-size, lang: "en", region: "gb", hyphenate: false)
  set par(leading: if pocket { 0.5em } else { 0.55em }, spacing: if pocket { 0.9em } else { 1.05em }, linebreaks: "optimized")
  let bullet(mark) = box(height: 0.66em, align(horizon, mark))
  set list(marker: (bullet(jewel(0.36em, colour)), bullet(line(length: 0.4em, stroke: 0.6pt + colour))), indent: 0.2em, spacing: 0.7em)
  set enum(numbering: n => text(fill: colour, weight: "semibold")[#n.], spacing: 0.7em)
  set table(fill: (_, y) => if theme.tints and y > 0 and calc.even(y) { wash })
  set footnote.entry(separator: line(length: 25%, stroke: hairline))
  show link: it => if type(it.dest) == str { underline(stroke: 0.4pt + colour, offset: 1.5pt, it) } else { it }
  show raw: set text(size: 1.02em)
  show raw.where(block: true): it => block(width: 100%, fill: wash, stroke: hairline, inset: 0.7em, it)
  show heading: set text(size: body-size, weight: "regular")
  show heading: it => if it.level == 1 {
    block(width: 100%, above: if pocket { 1.2em } else { 2.3em }, below: if pocket { 0.7em } else { 1.1em }, sticky: true, chapter-head(it.body))
  } else {
    let styled = if it.level == 2 { section-head(it.body) } else if it.level == 3 { title-text(1.04em, it.body) } else { emph(it.body) }
    block(above: if pocket { 1.3em } else { 1.5em }, below: 0.7em, sticky: true, styled)
  }
  body
}

// Words that are too many for one line but enough for two, broken near the middle.
#let balanced(words, most) = {
  let spaces = words.matches(" ").map(space => space.start).sorted(key: at => calc.abs(2 * at - words.len()))
  if words.len() <= most or words.len() > 1.8 * most or spaces == () { words } else {
    words.slice(0, spaces.first() + 1) + linebreak() + words.slice(spaces.first() + 1)
  }
}

#let binding = {
  let inset = if pocket { 6.5mm } else { 9mm }
  if theme.tints { place(center + horizon, rect(width: page-width - 2 * inset - 1.4mm, height: page-height - 2 * inset - 1.4mm, fill: wash)) }
  frame(colour, inset)
}

// A drawing on a graduated dial.
#let medallion(name) = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => {
  let size = calc.min(room.width, room.height)
  let ring(share, ..style) = place(center + horizon, circle(radius: size * share / 2, ..style))
  let step = calc.pi * size * 0.96 / 120
  block(width: room.width, height: room.height, if size > 10mm {
    ring(1, fill: white, stroke: 0.8pt + colour)
    ring(0.96, stroke: (paint: colour, thickness: size * 0.016, dash: (0.4pt, step - 0.4pt)))
    ring(0.92, stroke: 0.3pt + colour)
    place(center + horizon, picture(name, width: size * 0.74, height: size * 0.78))
  })
}))

#let cover(title: "", subtitle: "", byline: "", pictures: (), credit: ()) = page(
  footer: none, margin: if pocket { (x: 10mm, y: 11mm) } else { (x: calc.max(14mm, page-width * 0.125), y: calc.max(15mm, page-height * 0.09)) }, background: binding,
  align(center, {
    fresh
    let longest = calc.clamp(calc.max(0, ..title.split().map(word => word.clusters().len())), 1, 30)
    let size = page-width * calc.min(0.078 * calc.clamp(calc.pow(24 / calc.max(title.len(), 1), 0.4), 0.45, 1.1), 1.1 / longest)
    if pictures == () { v(2fr) } else { v(page-height * 0.025) }
    block(below: size * 0.6, par(leading: size * 0.36, title-text(size, balanced(title, page-width * 1.42 / size))))
    if subtitle != "" { block(text(size: if narrow { 1.05em } else { 1.3em }, emph(balanced(subtitle, if pocket { 34 } else { 50 })))) }
    if pictures == () { divider() + v(3fr) } else {
      v(page-height * 0.02)
      if pictures.first().contains(".") { picture(pictures.first(), height: 1fr) } else { medallion(pictures.first()) }
      v(page-height * 0.02)
    }
    if pictures.len() > 1 and not pocket {
      grid(columns: (1fr,) * (pictures.len() - 1), column-gutter: 5mm, ..pictures.slice(1).map(name => picture(name, height: page-height * 0.1)))
    }
    if byline != "" { block(above: 1.2em, text(size: if pocket { 1em } else { 1.2em }, caps(byline, fill: ink))) }
    for words in credit { block(above: 0.6em, text(size: 0.8em, fill: faint, balanced(words, 40))) }
  }),
)

#let colophon(paragraphs) = if paragraphs != () {
  block(above: 1.6em, width: 100%, stroke: (top: hairline), inset: (top: 0.8em), text(size: 0.84em, fill: faint, paragraphs.map(par).join()))
}

// The chapters, each with its sections run in below it.
#let contents(credit, drawing) = {
  chapter-head[Contents]
  v(0.4em)
  let leader = box(inset: (x: 0.3em), width: 1fr, line(length: 100%, stroke: dots))
  show outline.entry: it => {
    block(above: 1.15em, below: 0pt, link(it.element.location(), text(size: 1.1em, it.indented(none, bare(it.element) + leader + sym.wj + it.page()))))
    let later = query(selector(heading.where(level: 1)).or(heading.where(level: 2)).after(it.element.location(), inclusive: false)).filter(it => it.outlined)
    let sections = later.slice(0, later.position(it => it.level == 1))
    let entry(it) = link(it.location(), emph(bare(it)) + [~#it.location().page()])
    if sections != () { block(above: 0.6em, inset: (x: 1.2em), text(size: 0.88em, fill: faint, sections.map(entry).join([~ · ]))) }
  }
  outline(title: none, depth: 1)
  tailpiece(drawing)
  colophon(credit)
  pagebreak(weak: true)
}

#let back-cover(title, drawing, body) = page(
  footer: none, margin: if pocket { margin } else { (x: if narrow { 13mm } else { 17mm }, y: if narrow { 14mm } else { 18mm }) }, background: if not pocket { frame(colour, 9mm) },
  {
    set heading(outlined: false)
    show heading: it => if pocket or it.level > 2 { it } else {
      block(width: 100%, above: 1.5em, below: 1.2em, sticky: true, align(center, title-text(1.7em, it.body)) + divider())
    }
    fresh + body + tailpiece(drawing)
    if not pocket and title.len() < 50 { place(bottom + center, dy: 1.1em, caps(title, fill: colour)) }
  },
)

#let spot(name) = block(spacing: 1.1em, width: 100%, picture(name, height: text-height * 0.18))

// A drawing that ends a panel takes the room that is left, so that it never spills.
#let panel-foot(name) = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => if room.height > 13mm {
  let size = calc.min(room.height - 4mm, 34mm)
  place(center + top, dy: (room.height - size + 3mm) / 2, picture(name, width: room.width * 0.7, height: size))
}))

// Ruled lines, or a ruled table, down to the foot of the page.
#let ruled(columns) = {
  block(height: 1fr, width: 100%, above: 0.5em, layout(room => {
    let rows = calc.max(1, calc.floor(room.height / if pocket { 6mm } else { 8.5mm }) - 1)
    grid(
      columns: if columns == () { 1fr } else { columns.enumerate().map(((x, word)) => calc.clamp(word.len() + 2, if x == 0 { 15 } else { 8 }, 15) * 1fr) },
      rows: (auto,) + (1fr,) * rows, inset: if columns == () { 0pt } else { 0.35em }, align: bottom,
      stroke: (x, y) => (bottom: if y == 0 { 0.7pt + colour } else { hairline }, left: if x > 0 and y > 0 { hairline }),
      ..columns.map(word => text(size: if narrow { 0.66em } else { 0.88em }, caps(word, fill: colour))), ..([],) * rows * calc.max(1, columns.len()),
    )
  }))
  pagebreak(weak: true)
}

#let notes() = pagebreak(weak: true) + block(below: 0.6em, section-head[Notes]) + ruled(())

// A record sheet takes the rest of this page, or the next if less than a third is left.
#let record(it, listed: true) = {
  needs(text-height / 3)
  heading(level: 2, outlined: listed, it.title)
  ruled(it.header)
}
