// A zine as a photocopy: two columns, heavy headings in reversed bars and big woodcuts. Only the bars are solid black.
#import "zine-page.typ": *

#let area-of(columns) = text-area(if columns != none { columns } else if narrow { 1 } else { 2 })
#let justified = false
#let text-scale = if narrow { 1 } else { 0.94 }
// The share of a column that a chapter needs to start in it.
#let chapter-room = 0.35

#let reversed(body, width: auto, inset: (x: 0.35em, y: 0.3em)) = box(width: width, fill: ink, inset: inset, text(fill: white, body))

#let page-ground() = none

#let page-foot(title, number) = {
  let cells = (reversed(title-text(1.15em, number), inset: (x: 0.55em, y: 0.4em)), line(length: 100%, stroke: 1.4pt + ink), title-text(0.9em, upper[#running-name(title)]))
  grid(columns: (auto, 1fr, auto), column-gutter: 0.6em, align: horizon, ..if calc.odd(here().page()) { cells.rev() } else { cells })
}

// The greatest size up to `most` at which the longest word of a heading fits this width.
#let heavy-size(body, width, most) = calc.min(most, width / 0.64 / calc.min(longest-word(words-of(body)), 22))

// A landscape as wide as the page.
#let panorama(name, caption, area) = across(area, at: auto, block(breakable: false, spacing: 0.8em, {
  picture(name, height: area.full / 3.4)
  if area.columns > 1 and caption != none { block(above: 0.4em, width: 100%, align(center, title-text(0.85em, caption))) }
}))

#let chapter-head(body, chapter, area) = {
  set par(leading: 0.3em)
  if area.plain { return block(width: 100%, fill: ink, inset: 0.35em, text(fill: white, title-text(1.2em, body))) }
  let size = heavy-size(body, area.width - 5mm, body-size * 2.2)
  if chapter.number != none {
    block(below: 0.45em, grid(columns: (auto, 1fr), column-gutter: 0.4em, align: bottom, title-text(3.6em, str(chapter.number)), stack(
      spacing: 2.2pt, ..(0.4pt, 0.8pt, 1.3pt, 1.9pt).map(weight => line(length: 100%, stroke: weight + ink)),
    )))
  }
  block(width: 100%, above: 0pt, fill: ink, inset: (x: 2.2mm, top: 2.4mm, bottom: 3mm), text(fill: white, title-text(size, par(leading: 0.3em, body))))
  if chapter.landscape != none { block(above: 0.8em, picture(chapter.landscape, height: area.width / 3.4)) }
}

#let section-head(body, area) = if area.plain { block(width: 100%, fill: ink, outset: (y: 0.3em), inset: (x: 0.3em), text(fill: white, title-text(1.05em, body))) } else {
  block(width: 100%, stroke: (top: 2.4pt + ink), inset: (top: 0.6em), title-text(heavy-size(body, area.width, body-size * 1.25), par(leading: 0.35em, body)))
}

#let opening(body, chapter, area) = body

#let label-strip(caption) = if caption != "" {
  block(width: 100%, above: 0.5em, below: 0pt, align(end, rotate(-2deg * forward, reflow: true, box(stroke: 1pt + ink, inset: (x: 0.45em, y: 0.35em), title-text(0.8em, caption)))))
}

// In a column a drawing goes to the head or the foot, so that it leaves no gap, and shrinks if wide tables leave it little room.
// Where the text is `ending` it stays in place, since it could be left alone on another page.
#let drawn-figure(name, caption, paragraphs, area, turn) = {
  let figure(most) = picture(name, height: calc.min(area.width * 0.8, text-height * 0.27, most)) + label-strip(caption)
  if area.columns == 1 or area.ending or lengthy(caption) { whole(figure(text-height)) } else {
    place(auto, float: true, clearance: 1.2em, block(width: 100%, layout(room => figure(calc.max(room.height - 16mm, 2mm)))))
  }
  paragraphs
}

// What goes in a gap: something that the page mentions, or else its chapter's tailpiece.
#let gap-filling(room, subject, ornaments) = block(width: room.width, height: room.height, inset: (top: 4mm), align(center + horizon, {
  if subject != none and room.height > 36mm {
    block(width: calc.min(room.width, 80mm), picture(subject.drawing, height: calc.min(room.height - 13mm, room.width * 1.1, 80mm)) + label-strip(subject.name))
  } else if ornaments != none { picture(ornaments.tailpiece, width: calc.min(room.width * 0.9, 64mm), height: calc.min(room.height - 6mm, 32mm)) }
}))

#let panel-drawing(name, width, height) = picture(name, width: width, height: height)

#let dressed-table(it, area, set-table) = set-table(it)
#let own-chart = none

#let entry-number(it, size: 1em) = if it.number != none {
  box(baseline: 0.22em * (size / 1em), reversed(title-text(size, it.roll), inset: (x: 0.3 * size, y: 0.22 * size))) + h(0.45em)
}

#let entry-details(it) = par(emph(it.subtitle) + " " + h(1fr) + entry-price(it))

#let small-entry(it, area) = if area.width > 90mm or it.long { entry-row(it, calc.min(area.width * 0.2, 24mm), lead: entry-number(it), stroke: 0.6pt + ink) } else {
  block(width: 100%, spacing: 0pt, inset: (y: 0.6em), stroke: (top: 0.6pt + ink), breakable: false, entry-text(it, size: 0.95em, stacked: true, block(below: 0.5em, grid(
    columns: (1fr, 15mm), column-gutter: 0.6em, align: horizon, par(entry-number(it) + title-text(1.08em, it.name)) + par(emph(it.subtitle) + if it.subtitle != "" { linebreak() } + entry-price(it)),
    picture(it.picture, height: 13mm),
  ))))
}

#let large-entry(it, area) = block(width: 100%, spacing: 0.7em, inset: 0.7em, stroke: 2pt + ink, breakable: false, {
  let figure = picture(it.picture, height: calc.min(area.width * 0.66, text-height * 0.24))
  let words = entry-text(it, size: 0.95em, stacked: true, par(leading: 0.3em, entry-number(it, size: 1.3em) + title-text(1.3em, it.name)) + entry-details(it))
  if area.width < 90mm { figure + v(0.7em) + words } else { grid(columns: (42%, 1fr), column-gutter: 1em, align: horizon, figure, words) }
})

#let entry-group(group, area) = {
  if group.opens {
    needs(text-height * 0.28, above: 1.5em)
    if group.landscape != none { panorama(group.landscape, group.title, area) }
    let die = if group.die != none { title-text(1.5em, die-name(group)) }
    block(width: 100%, sticky: true, above: 0pt, below: 0pt, fill: ink, inset: (x: 2mm, y: 2.2mm), {
      set text(fill: white)
      show heading: it => title-text(heavy-size(it.body, area.width - 16mm, body-size * 1.5), par(leading: 0.3em, it.body))
      grid(columns: (1fr, auto), column-gutter: 0.5em, align: horizon, if group.title != "" { heading(level: 2, group.title) } else { title-text(1.5em, say("zine-roll", die: "")) }, die)
    })
    let notes = (if group.scene != "" { emph(group.scene) }, die-advice(group), ..facts(group.shared, ink)).filter(it => it != none)
    if notes != () { block(width: 100%, sticky: true, spacing: 0pt, inset: (y: 0.6em), stroke: (bottom: 1.4pt + ink), text(size: 0.92em, notes.join([ #h(0.4em)]))) }
  }
  for it in group.entries {
    if it.large { large-entry(it, area) } else { small-entry(it, area) }
    if area.columns > 1 { v(slack.entry) }
  }
}

// A page of woodcuts in ruled cells.
#let spare-plate(things) = {
  chapter-head(say("zine-also-found"), (number: none, landscape: none), text-area(1))
  block(height: 1fr, above: 0pt, grid(
    columns: (1fr,) * 3, rows: (1fr,) * calc.ceil(things.len() / 3), stroke: 1pt + ink, inset: 2mm,
    ..things.map(it => picture(it.picture, height: 1fr) + block(above: 0.5em, height: 2.2em, align(bottom, par(leading: 0.3em, title-text(0.8em, it.name))))),
  ))
}

#let front-cover(it) = {
  let edge = if pocket { 6.5mm } else { 10mm }
  page(footer: none, columns: 1, margin: edge, background: none, {
    fresh
    let size = cover-size(it.title, 0.115, (page-width - 2 * edge) * 0.88, letter: 0.6)
    if it.picture == none { v(1fr) }
    // Each line of the title is a strip of its own, pasted on askew.
    block(width: 100%, below: size * 0.3, rotate(-3deg * forward, reflow: true, block(width: (page-width - 2 * edge) * 0.95, inset: size * 0.2, {
      set text(top-edge: 0.8em, bottom-edge: -0.22em)
      par(leading: size * 0.16, title-text(size, highlight(fill: ink, extent: size * 0.16, top-edge: 0.86em, bottom-edge: -0.24em, text(fill: white, it.title))))
    })))
    if it.picture == none { v(1fr) } else { picture(it.picture, height: 1fr) }
    if it.subtitle + it.byline != "" {
      block(width: 100%, above: size * 0.4, stroke: (top: size * 0.11 + ink), inset: (top: size * 0.3), {
        set par(leading: 0.4em, spacing: 0.8em)
        if it.subtitle != "" { par(title-text(if narrow { 0.95em } else { 1.55em }, it.subtitle)) }
        if it.byline != "" { par(text(size: if pocket { 1em } else { 1.3em }, it.byline)) }
      })
    }
    for words in it.credit { block(above: 0.6em, text(size: 0.8em, words)) }
  })
}

#let contents-line(number, name, page, sections) = block(width: 100%, stroke: (bottom: 0.6pt + ink), inset: (bottom: 0.5em), outset: (bottom: 0.1em), grid(
  columns: (1fr, auto), column-gutter: 1em, align: horizon, {
    title-text(1.2em, name)
    if sections != none { block(above: 0.5em, text(size: 0.9em, sections)) }
  }, title-text(1.7em, page),
))

#let contents-figure(room, drawing, ornaments) = if drawing != none { pad(y: 3mm, picture(drawing, height: room.height - 6mm)) }
#let contents-spacing = 0.6em

#let back-head(body) = block(width: 100%, fill: ink, inset: 2.4mm, text(fill: white, title-text(1.7em, body)))
