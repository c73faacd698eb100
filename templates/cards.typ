// The parts of a card. A card is one page, and knows nothing of sheets.
#import "card-parts.typ": *
#import theme.ornament + "-cards.typ": *

#let frames = theme.accents.keys().map(name => (name, safe-area(edge + 1mm) + card-frame(accent(name)))).to-dict()

#let deck(body) = {
  show: in-language
  show: break-words
  show: break-short-words
  set document(title: say("sheet-cards"), date: none)
  set page(width: page-width, height: page-height, bleed: bleed, margin: (x: side, top: top-margin, bottom: foot))
  set text(font: theme.body_font, fill: ink, hyphenate: false, costs: (widow: 0%, orphan: 0%))
  set par(leading: 0.44em, spacing: 0.66em, linebreaks: "simple")
  set list(indent: 0pt, body-indent: 0.4em)
  set enum(indent: 0pt, body-indent: 0.4em)
  show raw: set text(size: 7pt)
  body
}

#let foot-gap = if narrow { 1.4mm } else { 2mm + larger }

// The name, on one line, at the top of each further card. It is whole on the first.
#let running-head(name, colour) = context {
  let (letters, room) = (name.clusters(), page-width - 2 * side)
  let set-as(words) = title-text(small * 1.1, words)
  let shown = name
  while letters != () and measure(set-as(shown)).width > room {
    letters = letters.slice(0, calc.min(letters.len() - 1, int(room / small * 3)))
    shown = letters.join(default: "").trim() + "…"
  }
  block(width: room, stroke: (bottom: 0.3pt + colour), inset: (bottom: small * 0.45), align(center, set-as(shown)))
}

// A card's page, with its frame and its foot. Text that runs over goes on to further cards, each marked 2/3.
#let face(accent: "plain", size: 8, parts: 1, name: "", price: "", code: "", body) = {
  let colour = rgb(theme.accents.at(accent, default: theme.ink))
  set text(size: size * 1pt)
  set page(background: frames.at(accent, default: none))
  if parts == 1 {
    // A footer would give each card styles of its own, and Typst could then reuse no work from one card to the next.
    page(place(top, dy: page-height - top-margin - foot + foot-gap, foot-line(price, code, colour)) + body)
  } else {
    let footer = context {
      let part = counter(page).get().first()
      if part > 1 { place(top, dy: top-margin + foot - foot-gap - page-height, running-head(name, colour)) }
      foot-line(if part == 1 { price } + h(1fr) + [#part/#parts], code, colour)
    }
    let head-room = small * 1.9
    page(margin: (top: top-margin + head-room), footer: footer, footer-descent: foot-gap, v(-head-room) + body)
  }
}

// The drawing takes all the room that the text leaves, unless it is given a height.
#let drawing(name, height, colour: ink) = {
  v(drawing-gap)
  specimen(name, if height == none { 1fr } else { height * 1mm }, colour)
  v(drawing-gap)
}

// A recipe's makings side by side, in the drawing's place, each over the number that it takes.
#let makings(all, height) = {
  let across(cells, ..rows) = grid(columns: (1fr,) * all.len(), column-gutter: 1mm, align: center, ..rows, ..cells)
  v(1.3mm)
  block(spacing: 0pt, height: if height == none { 1fr } else { height * 1mm }, across(all.map(it => picture(it.picture)), rows: 100%))
  if all.len() <= 6 { block(above: 0.8mm, below: 0pt, text(size: small, across(all.map(it => strong("× " + str(it.quantity)))))) }
  v(2.4mm)
}

// Rows of label and value: in two columns if `labels` is their width in ems, else run together.
// A long value takes the whole width of the card.
#let facts(rows, labels, colour) = if rows != () {
  let width = if theme.label_font == theme.body_font or labels == 0 { labels * label-widening * 1em } else { (calc.max(..rows.map(row => row.label.clusters().len())) + 1) * 4.1pt }
  v(0.72em, weak: true)
  for row in rows {
    let label = fact-label(row.label, colour)
    let wide = row.value.len() > 200 or row.value.contains(long-word)
    par(spacing: 0.48em, hanging-indent: if wide { 0pt } else { width }, if labels > 0 and not wide { box(width: width, label) } else { label + "\u{2002}" } + row.value)
  }
}

// A table in a card's Markdown, in type no smaller than 7 pt.
#let plain-table = ruled-table
#let ruled-table(it) = context plain-table(it, size: calc.max(7pt, text.size * 0.9))

// Dotted lines for a player to write on.
#let blanks(labels, colour) = for label in labels {
  block(width: 100%, spacing: 0pt, inset: (top: page-height * 0.043), text(size: small, {
    fact-label(label, colour)
    box(width: 1fr, inset: by-side(start: 1pt), line(length: 100%, stroke: dots))
  }))
}
