// A zine as an instrument-maker's handbook: numbered sections, a margin for figures, and a diagram wherever there is data.
#import "diagrams.typ": *

#let area-of(columns) = if columns == 2 or narrow { text-area(if columns == none { 1 } else { columns }) } else { text-area(1, side: text-width * 0.21) }
#let justified = false
#let text-scale = if narrow { 1 } else { 0.96 }
// The share of a page that a chapter needs to start on it.
#let chapter-room = 0.34

// Something in the side margin, level with what it is placed in.
#let hung(area, body) = place(top + start, dx: -area.side * forward, block(width: area.side - 4mm, body))

// A scale down the outer edge, on which a pointer shows how far through the zine the page is.
#let page-ground() = if not narrow {
  let (out, pages) = (if on-right() { 1 } else { -1 }, calc.max(counter(page).final().first(), 2))
  let x = page-width / 2 + out * (page-width / 2 - 6mm)
  let marks(count, length) = segment((x - out * length / 2, margin.top), (x - out * length / 2, margin.top + text-height + 0.35pt), (
    paint: colour, thickness: length, dash: (0.35pt, text-height / count - 0.35pt),
  ))
  let y = margin.top + text-height * calc.min(1, (here().page() - 1) / (pages - 1))
  segment((x, margin.top), (x, margin.top + text-height), 0.5pt + colour)
  marks(100, 1mm) + marks(10, 2.2mm)
  place(top + left, polygon(fill: colour, (x, y), (x - out * 3.2mm, y - 1.5mm), (x - out * 3.2mm, y + 1.5mm)))
}

#let page-foot(title, number) = {
  let cells = (box(stroke: 0.5pt + colour, radius: 1em, inset: (x: 0.7em, y: 0.4em), figures(number, size: 0.9em)), line(length: 100%, stroke: fine), caps[#running-name(title)])
  let foot = grid(columns: (auto, 1fr, auto), column-gutter: 0.7em, align: horizon, ..if calc.odd(here().page()) { cells.rev() } else { cells })
  // The foot reaches under the side margin, if the page has one.
  layout(room => pad(..sides(room.width - text-width, 0pt), foot))
}

#let chapter-head(body, chapter, area) = {
  if area.plain { return block(below: 0.6em, title-text(1.35em, body)) + flourish(colour) }
  let size = if area.side > 0pt { area.side - 5mm } else { 13mm }
  let title = block(below: 0.8em, par(leading: 0.4em, title-text(if area.width < 80mm { 1.45em } else { 2em }, body))) + flourish(colour)
  counter("section").update(0)
  pad(..sides(-area.side, 0pt), {
    if chapter.number == none { title } else {
      grid(columns: (calc.max(area.side, size + 3mm), 1fr), align: horizon, counting-dial(chapter.number, chapter.of, size), title)
    }
    if chapter.landscape != none { block(above: 0.9em, picture(chapter.landscape, height: (area.width + area.side) / 3.4)) }
  })
}

#let section-head(body, area) = block(width: 100%, {
  if area.side > 0pt and area.at("chapter", default: none) != none {
    hung(area, grid(columns: (1fr, auto), column-gutter: 0.4em, align: horizon, line(length: 100%, stroke: fine), numbered("section", number => {
      figures(str(area.chapter) + "." + str(number), size: 1.1em)
    })))
  }
  title-text(1.2em, text(fill: colour, body))
  if area.plain { box(width: 1fr, inset: sides(0.5em, 0pt), baseline: -0.25em, line(length: 100%, stroke: (paint: colour, thickness: 3pt, dash: (0.4pt, 1.2mm)))) }
})

#let opening(body, chapter, area) = body

#let lens-caption(caption) = if caption != "" {
  set par(leading: 0.35em)
  block(above: 0.55em, width: 100%, align(center, text(size: 0.8em, numbered("figure", number => caps(say("zine-figure", number: number), fill: colour)) + linebreak() + emph(caption))))
}

// A drawing, in the side margin if there are paragraphs for it to stand by.
#let drawn-figure(name, caption, paragraphs, area, turn) = if paragraphs == none or area.side == 0pt or longest-word(caption) > 12 or break-anywhere {
  whole(height: text-height * 0.28, align(center, lens(name, calc.min(text-height * 0.22, area.width))) + lens-caption(caption))
  paragraphs
} else {
  needs(area.side + 3 * body-size, above: 1.05em)
  flanked(area, lens(name, area.side - 4mm) + lens-caption(caption), paragraphs)
}

// What goes in a gap: something that the page mentions, on squared paper, or else a compass set to its chapter's place in the zine.
#let gap-filling(room, subject, chapter) = block(width: room.width, height: room.height, inset: (top: 5mm), align(center + horizon, {
  if subject != none and room.height > 40mm {
    let (across, down) = (calc.floor(room.width / 4mm), calc.min(calc.floor((room.height - 6mm) / 4mm), 20))
    let (wide, high) = (across * 4mm, down * 4mm)
    block(width: wide, height: high, stroke: fine, {
      for at in range(1, across) { segment((at * 4mm, 0pt), (at * 4mm, high), 0.25pt + rule) }
      for at in range(1, down) { segment((0pt, at * 4mm), (wide, at * 4mm), 0.25pt + rule) }
      place(center + horizon, lens(subject.drawing, calc.min(high - 4mm, wide * 0.55)))
      place(bottom + start, block(width: wide * 0.22, align(start, box(fill: white, stroke: fine, inset: 0.45em, text(size: 0.85em, emph(subject.name))))))
    })
  } else if chapter != none {
    let size = calc.min(room.height - 8mm, 30mm)
    let arm = line(length: 100%, stroke: (paint: colour, thickness: 2.4pt, dash: (0.35pt, 2mm)))
    grid(columns: (1fr, size, 1fr), column-gutter: 3mm, inset: (x, _) => if x != 1 { (x: room.width * 0.04) } else { 0pt }, arm, compass(size, (chapter.number - 0.5) / chapter.of), arm)
  }
}))

#let panel-drawing(name, width, height) = lens(name, calc.min(width, height))

// A table of rolls gets a diagram of its odds, and one of amounts a scale for each.
#let dressed-table(it, area, set-table) = {
  if area.plain or it.rows.len() not in range(3, 31) { return set-table(it) }
  let (roll, shares) = (rolled-rows(it), it.columns.map(column => column.share).sum())
  let spare = it.width - shares * 0.38 * body-size
  let measured = if roll == none and spare > 20mm { measured-column(it) }
  if measured != none {
    let (index, cells) = measured
    let (scale, width) = (scale-of(cells.map(cell => cell.value)), calc.min(spare, 46mm) - 3mm)
    let ems = (width + 3mm) / (0.9 * body-size * text-scale)
    let with(row, cell) = (..row.slice(0, index + 1), cell, ..row.slice(index + 1))
    it.columns = with(it.columns, (share: 1, least: ems, align: "center"))
    it.header = with(it.header, "")
    it.rows = it.rows.zip(cells).map(((row, cell)) => with(row, reading(scale, cell.value, width)))
  }
  set-table(it) + if roll != none { roll-diagram(roll, it.width) }
}

#let own-chart(it, width) = if width > 100mm and it.bars.len() in range(3, 13) and longest-word((..it.outcomes, ..it.bars.map(bar => bar.label)).join(" ")) < 13 { graph(it, width) }

#let entry-number(it) = if it.number != none { figures(it.roll.split("–").map(face => if face.len() < 2 { "0" } + face).join("–"), size: if it.roll.len() > 3 { 0.8em } else { 1.1em }) + h(0.6em) }

#let small-entry(it, area) = if area.side == 0pt or it.long { entry-row(it, if area.width < 100mm { 14mm } else { 18mm }, lead: entry-number(it)) } else {
  pad(..sides(-area.side, 0pt), block(width: 100%, inset: (y: 0.5em), stroke: (bottom: hairline), breakable: false, grid(
    columns: (area.side - 19mm, 19mm, 1fr), align: (horizon, horizon, horizon), entry-number(it), lens(it.picture, 16.5mm), entry-text(it, size: 0.93em, entry-line(it, none)),
  )))
}

// An entry as a data sheet, with a line for each of its facts.
#let large-entry(it, area) = pad(..sides(-area.side, 0pt), y: 0.5em, block(width: 100%, inset: 0.8em, fill: wash, stroke: 0.6pt + colour, radius: 1.2mm, breakable: false, {
  let full = area.width + area.side
  let figure = align(center, lens(it.picture, calc.min(full * if full < 90mm { 0.6 } else { 0.32 }, 50mm)))
  let words = entry-text((..it, facts: ()), size: 0.96em, {
    par(entry-number(it) + title-text(1.35em, it.name))
    par(emph(it.subtitle) + " " + h(1fr) + entry-price(it))
  }) + if it.facts != () {
    set text(size: 0.86em)
    set par(leading: 0.42em)
    block(above: 0.6em, grid(columns: (auto, 1fr), inset: (y: 0.35em, ..sides(0pt, 0.8em)), stroke: (top: hairline), ..it.facts.map(fact => (caps(fact.label, fill: colour), fact.value)).flatten()))
  }
  if full < 90mm { figure + words } else { grid(columns: (auto, 1fr), column-gutter: 1.1em, align: horizon, figure, words) }
}))

#let entry-group(group, area) = {
  let full = area.width + area.side
  if group.opens {
    let charted = group.die != none and group.count > 5 and full / group.count > 4.6mm and group.entries.all(it => it.value > 0 and it.cost.len() < 14) and group.entries.map(it => it.value).dedup().len() > 1
    needs(text-height * 0.2 + if charted { 36mm } else { 0mm } + if group.landscape != none { full / 3.4 } else { 0mm }, above: 1.6em)
    if group.title != "" { heading(level: 2, group.title) }
    block(width: 100%, sticky: true, above: 0.7em, below: 0pt, pad(..sides(-area.side, 0pt), block(width: 100%, inset: (bottom: 0.5em), stroke: (bottom: 0.6pt + colour), {
      set text(size: 0.9em)
      set block(spacing: 0.7em)
      if group.landscape != none { picture(group.landscape, height: full / 3.4) }
      if group.scene != "" { block(emph(group.scene)) }
      if charted { block(constellation(group.entries, full)) }
      let die = if group.die != none { caps(say("zine-roll", die: die-name(group)), fill: colour) }
      block(run-in(die, (die-advice(group), ..facts(group.shared, colour), if charted { text(fill: faint, emph(say("zine-star-key"))) })))
    })))
  }
  set block(spacing: 0pt)
  for it in group.entries { if it.large { large-entry(it, area) } else { small-entry(it, area) } }
}

// A page of drawings, each under a lens.
#let spare-plate(things) = {
  chapter-head(say("zine-also-found"), (number: none, landscape: none), text-area(1))
  block(height: 1fr, above: 1em, grid(columns: (1fr,) * 3, rows: (1fr,) * calc.ceil(things.len() / 3), gutter: 2mm, ..things.map(it => align(center, {
    block(height: 1fr, width: 100%, layout(room => lens(it.picture, calc.min(room.width, room.height))))
    block(above: 0.5em, height: 2.2em, par(leading: 0.35em, text(size: 0.85em, strong(it.name) + linebreak() + properties(it))))
  }))))
}

// The circles and bearings of a star chart, to fill a box.
#let graticule(room) = block(width: room.width, height: room.height, clip: true, fill: wash, {
  let size = calc.min(room.width, room.height) * 0.98
  let far = calc.max(room.width, room.height)
  for step in range(1, 13) { ring(size * step / 14, stroke: 0.3pt + rule) }
  place(center + horizon, block(width: size, height: size, {
    for step in range(24) { segment(polar(size, 0pt, 0), polar(size, far, step / 24), 0.3pt + rule) }
    ring(size / 2, stroke: 0.9pt + colour) + ring(size * 0.465, stroke: fine, fill: white)
    graduation(size / 2, 180, size * 0.016) + graduation(size / 2, 36, size * 0.035, weight: 0.6pt)
  }))
})

#let front-cover(it) = {
  let edge = if pocket { 6mm } else { 9mm }
  let (ground, light) = if theme.tints { (ink, white) } else { (white, ink) }
  page(footer: none, columns: 1, margin: edge, background: none, {
    fresh
    let size = cover-size(it.title, 0.078, (page-width - 2 * edge) * 0.86)
    block(width: 100%, height: 1fr, spacing: 0pt, stroke: 0.9pt + ink, inset: 0.45pt, layout(room => {
      place(graticule(room))
      let size = calc.min(room.width, room.height) * if it.round { 0.88 } else { 0.76 }
      if it.picture != none { block(width: room.width, height: room.height, align(center + horizon, picture(it.picture, width: size, height: size * if it.round { 1 } else { 1.12 }))) }
    }))
    block(width: 100%, spacing: 0pt, fill: ground, stroke: 0.9pt + ink, inset: (x: page-width * 0.05, y: page-width * if pocket { 0.04 } else { 0.06 }), {
      set text(fill: light)
      block(below: size * 0.5, par(leading: size * 0.32, title-text(size, it.title)))
      flourish(light)
      if it.subtitle != "" { block(above: size * 0.45, text(size: if narrow { 1em } else { 1.3em }, emph(it.subtitle))) }
      if it.byline != "" { block(above: 1em, text(size: 1.1em, caps(it.byline, fill: light))) }
    })
    for words in it.credit { block(above: 0.6em, text(size: 0.8em, fill: faint, words)) }
  })
}

#let contents-line(number, name, page, sections) = grid(columns: (2.2em, 1fr), figures(str(number), size: 1em), {
  name + box(inset: (x: 0.3em), width: 1fr, line(length: 100%, stroke: dots)) + sym.wj + figures(page, size: 0.85em)
  if sections != none { block(above: 0.45em, text(size: 0.85em, fill: faint, sections)) }
})

#let contents-figure(room, drawing, ornaments) = if room.height > 48mm {
  block(width: room.width, height: room.height, align(center + horizon, page-dial(calc.min(room.width * 0.8, room.height - 6mm), drawing)))
}
#let contents-spacing = 0.9em

#let back-head(body) = block(below: 0.7em, title-text(1.7em, body)) + flourish(colour)
