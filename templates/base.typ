// What every handout shares: the theme's look, asides and tables.
#import "primitives.typ": *
#import theme.ornament + ".typ": *

// A frame this far inside the page.
#let frame(colour, inset) = safe-area(inset + 1mm) + artwork(frame-shapes(colour, inset))

#let divider(colour: accent("zine")) = block(width: 100%, above: 1.1em, below: 1.1em, align(center, grid(
  columns: (14%, auto, 14%), column-gutter: 0.5em, align: horizon,
  line(length: 100%, stroke: 0.4pt + colour), jewel(0.5em, colour), line(length: 100%, stroke: 0.4pt + colour),
)))

// A link to a heading, if there is one of that name.
#let jump(target, body) = context {
  let found = query(target)
  if found == () { body } else { link(found.first().location(), body) }
}

// A passage set apart.
#let aside(body, colour: accent("zine")) = block(width: 100%, above: 1em, below: 1em, ..aside-style(colour), body)

// A passage set apart inside another.
#let inner-aside(body) = block(width: 100%, stroke: by-side(start: 0.6pt + faint), inset: by-side(start: 0.6em, y: 0.2em), body)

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
  let side = (left: start, center: center, right: end)
  let band(it, ems) = table(
    columns: column-widths(it.columns, ems).map(width => width * 1fr),
    align: (x, y) => side.at(it.columns.at(x).align) + if y == 0 { bottom } else { top },
    inset: (x: 0.35em, y: pad),
    stroke: table-rules(colour),
    table.header(repeat: not break-anywhere or it.header.map(letters).sum() < 100, ..it.header.map(cell => column-head(cell, colour))),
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
