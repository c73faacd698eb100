// A zine's pages, covers and contents, in the look that the theme's ornament names.
#import "zine-page.typ": *
#import theme.ornament + "-zine.typ": *

// The size of the text, which a look with narrow columns makes smaller.
#let text-size = body-size * text-scale
#let no-chapter = (number: none, headpiece: none, initial: none, tailpiece: none, landscape: none)

// Marks the place where the text mentions something that can be drawn, or starts a chapter with these ornaments.
#let subject-mark(subject) = place[#metadata(subject)<subject>]
#let chapter-mark(ornaments) = place[#metadata(ornaments)<ornaments>]

// The look's filling for a room on this page, from what the page last mentions or else from its chapter.
#let page-filling(room) = {
  let number = here().page()
  let subject = query(<subject>).rev().find(it => it.location().page() == number)
  let chapter = query(<ornaments>).filter(it => it.location().page() <= number).at(-1, default: none)
  gap-filling(room, if subject != none { subject.value }, if chapter != none { chapter.value })
}

// Fills the gap that a block leaves when it moves to the next page of one column.
#let gap-filler() = if page.columns == 1 {
  let number = here().page()
  let next = query(selector(<seam>).after(here())).windows(2).find(((_, it)) => it.location().page() > number)
  let left = next != none and next.last().value == "inside" and next.first().location().page() == number
  let room = if left { page-height - margin.bottom - next.first().location().position().y } else { 0mm }
  if room > 22mm and query(footnote).all(it => it.location().page() != number) {
    let shift = if area-of(1).side == 0pt { (margin.inside - margin.outside) / 2 * if on-right() { 1 } else { -1 } } else { 0pt }
    place(center + bottom, dx: shift, dy: -margin.bottom, page-filling((width: text-width, height: room)))
  }
}

// Ruled lines, or a ruled table, down to the foot of the page.
#let ruled(columns, side: 0pt) = block(height: 1fr, width: 100%, above: 0.5em, layout(room => {
  let rows = calc.max(1, calc.floor(room.height / if pocket { 6mm } else { 8.5mm }) - 1)
  pad(..sides(-side, 0pt), grid(
    columns: if columns == () { 1fr } else { columns.enumerate().map(((x, word)) => calc.clamp(word.len() + 2, if x == 0 { 15 } else { 8 }, 15) * 1fr) },
    rows: (auto,) + (1fr,) * rows, inset: if columns == () { 0pt } else { 0.35em }, align: bottom,
    stroke: (x, y) => (bottom: if y == 0 { 0.7pt + colour } else { hairline }, ..sides(if x > 0 and y > 0 { hairline }, none)),
    ..columns.map(word => text(size: if narrow { 0.66em } else { 0.88em }, caps(word, fill: colour))), ..([],) * rows * calc.max(1, columns.len()),
  ))
}))

// Fills what the text leaves of its last page. A column that it never reaches is ruled for notes.
#let last-filling(area) = if not area.plain {
  leftover(22mm, room => pad(..sides(-area.side, 0pt), page-filling((width: room.width + area.side, height: room.height))))
  if area.columns > 1 {
    place[#metadata(none)<text-end>]
    context {
      let end = query(selector(<text-end>).before(here())).last().location().position().x
      if calc.abs(end - page-width / 2) > area.width / 2 and (end < page-width / 2) != language.rtl {
        colbreak() + leftover(40mm, room => block(height: room.height, section-head(say("zine-notes"), area) + ruled(())))
      }
    }
  }
}

// A drawing in whatever room a page has left, if that is enough.
#let tailpiece(name, height: 1fr) = if name != none and not name.contains(".") and pictures == none { picture(name, height: height, role: "s-") } else { v(1fr) }

#let set-heading(it, area, chapter: no-chapter) = if it.level == 1 {
  block(width: 100%, above: if pocket { 1.2em } else { 2.3em }, below: if pocket { 0.7em } else { 1.1em }, sticky: true, {
    if chapter.tailpiece != none { chapter-mark(chapter) }
    chapter-head(it.body, chapter, area)
  })
} else {
  let styled = if it.level == 2 { section-head(it.body, area) } else if it.level == 3 { title-text(1.04em, it.body) } else { emph(it.body) }
  block(width: 100%, above: if pocket { 1.3em } else { 1.5em }, below: 0.7em, sticky: true, styled)
}

// `columns` is 1 or 2, or none for the look's own. With `filled`, gaps get something drawn in them.
// `spares` is for templates copied from Release 1, where it was the drawings for gaps.
#let zine(title: "", author: "", columns: none, filled: false, spares: (), body) = {
  let (area, filled) = (area-of(columns), (filled or spares != ()) and not pocket)
  show: break-words
  set document(title: if title != "" { title }, author: if author != "" { author } else { () }, date: none)
  set page(
    width: page-width, height: page-height, bleed: bleed, binding: if language.rtl { right } else { left }, ..page-of(area),
    footer: context {
      set text(size: 0.85em)
      set par(justify: false)
      let number = counter(page).display()
      if pocket { align(center, text(fill: colour, weight: "semibold", number)) } else { page-foot(title, number) }
    },
    footer-descent: if pocket { 1.2mm } else if narrow { 4mm } else { 5mm },
    background: if not pocket { context page-ground() + if filled { gap-filler() } },
  )
  set std.columns(gutter: gutter)
  set text(font: theme.body_font, fill: ink, size: text-size, hyphenate: false)
  show: in-language
  set par(leading: if pocket { 0.5em } else { 0.55em }, spacing: if pocket { 0.9em } else { 1.05em }, linebreaks: "optimized")
  let bullet(mark) = box(height: 0.66em, align(horizon, mark))
  set list(marker: (bullet(jewel(0.36em, colour)), bullet(line(length: 0.4em, stroke: 0.6pt + colour))), indent: 0.2em, spacing: 0.7em)
  set enum(numbering: n => text(fill: colour, weight: "semibold")[#n.], spacing: 0.7em)
  set table(fill: (_, y) => if theme.tints and y > 0 and calc.even(y) { wash })
  set footnote.entry(separator: line(length: 25%, stroke: hairline))
  show link: it => if type(it.dest) == str { underline(stroke: 0.4pt + colour, offset: 1.5pt, it) } else { it }
  show raw: set text(size: 1.02em)
  show raw.where(block: true): it => block(width: 100%, fill: wash, stroke: hairline, inset: 0.7em, it)
  show heading: set text(size: text-size, weight: "regular")
  show heading: set par(justify: false)
  show heading: it => set-heading(it, (..area, side: 0pt))
  body
}

// The cover shows the `composition` of the zine's things if there is one, and otherwise the first of its `pictures`.
#let cover(title: "", subtitle: "", byline: "", pictures: (), composition: none, ornaments: none, credit: ()) = front-cover((
  title: title, subtitle: subtitle, byline: byline, credit: credit, ornaments: ornaments,
  picture: if composition != none { composition.drawing } else { pictures.at(0, default: none) }, round: composition != none and composition.round,
))

#let colophon(paragraphs) = if paragraphs != () {
  block(above: 1.6em, width: 100%, stroke: (top: hairline), inset: (top: 0.8em), text(size: 0.84em, fill: faint, paragraphs.map(par).join()))
}

// The chapters, each with its sections run in below it.
#let contents(credit, drawing, ornaments: none) = full-pages({
  let chapter = no-chapter + if ornaments != none { ornaments }
  block(width: 100%, below: 1.3em, chapter-head(say("zine-contents"), chapter, text-area(1)))
  show outline.entry: it => {
    let later = query(selector(heading.where(level: 1)).or(heading.where(level: 2)).after(it.element.location(), inclusive: false)).filter(it => it.outlined)
    let sections = later.slice(0, later.position(it => it.level == 1))
    let entry(it) = link(it.location(), emph(bare(it)) + [~#it.location().page()])
    let linked = link.with(it.element.location())
    let number = query(selector(heading.where(level: 1, outlined: true)).before(it.element.location())).len()
    block(above: contents-spacing, below: 0pt, contents-line(number, linked(bare(it.element)), it.page(), sections.map(entry).join([~ · ])))
  }
  outline(title: none, depth: 1)
  leftover(26mm, room => contents-figure(room, if drawing != none and not drawing.contains(".") { drawing }, ornaments))
  colophon(credit)
})

#let back-margin = if pocket { margin } else if narrow { (x: 13mm, y: 14mm) } else { (x: 17mm, y: 18mm) }
#let back-area = text-area(1, full: if pocket { text-width } else { page-width - 2 * back-margin.x }, plain: true)

#let back-cover(title, drawing, body) = page(columns: 1, margin: back-margin, footer: none, background: if not pocket { frame(colour, 9mm) }, {
  set heading(outlined: false)
  fresh + body + tailpiece(drawing)
  if not pocket and title.len() < 50 { place(bottom + center, dy: 1.1em, caps(title, fill: colour)) }
})

// A heading on the back cover is its title.
#let back-heading(it) = if pocket or it.level > 2 { set-heading(it, back-area) } else {
  block(width: 100%, above: 1.5em, below: 1.2em, sticky: true, back-head(it.body))
}

#let spot(name) = block(spacing: 1.1em, width: 100%, picture(name, height: text-height * 0.18))

// A drawing that ends a panel takes the room that is left, so that it never spills.
#let panel-foot(name) = leftover(13mm, room => {
  let size = calc.min(room.height - 4mm, 34mm)
  place(center + top, dy: (room.height - size + 3mm) / 2, panel-drawing(name, room.width * 0.7, size))
})

#let notes() = full-pages(block(width: 100%, below: 0.6em, section-head(say("zine-notes"), text-area(1))) + ruled(()))

#let record-page(it, listed: true) = full-pages({
  show heading: it => set-heading(it, text-area(1))
  heading(level: 2, outlined: listed, it.title) + ruled(it.header)
})

// A record sheet takes the rest of a page of one column, or the next if less than a third is left.
#let record(it, area) = if area.columns > 1 { last-filling(area) + record-page(it) } else {
  needs(text-height / 3)
  heading(level: 2, it.title)
  ruled(it.header, side: area.side)
  pagebreak(weak: true)
}
