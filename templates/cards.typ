// The parts of a card. A card is one page, and knows nothing of sheets.
#import "base.typ": *

#let narrow = page-width < 55mm
#let (edge, side, foot) = if narrow { (2mm, 4mm, 8mm) } else { (3mm, 5.5mm, 10.7mm) }
#let small = calc.max(7pt, calc.min(page-width, page-height) * 0.043)
#let frames = theme.accents.pairs().map(((name, _)) => (name, frame(accent(name), edge))).to-dict()

#let deck(body) = {
  set document(title: "Cards", date: none)
  set page(width: page-width, height: page-height, bleed: bleed, margin: (x: side, top: side + 0.2mm, bottom: foot))
  set text(font: theme.body_font, fill: ink, lang: "en", hyphenate: false, costs: (widow: 0%, orphan: 0%))
  set par(leading: 0.44em, spacing: 0.66em, linebreaks: "simple")
  set list(indent: 0pt, body-indent: 0.4em)
  set enum(indent: 0pt, body-indent: 0.4em)
  show raw: set text(size: 7pt)
  body
}

#let label-text(body, colour) = caps(body, fill: colour, least: 7pt)

#let foot-gap = if narrow { 1.4mm } else { 2mm }
#let foot-line(start, code, colour) = block(
  width: 100%, stroke: (top: 0.3pt + colour), inset: (top: if narrow { 1mm } else { 1.5mm }), text(size: small, start + h(1fr) + code),
)

// A card's page, with its frame and its foot. Text that runs over goes on to further cards, each marked 2/3.
#let face(accent: "plain", size: 8, parts: 1, name: "", price: "", code: "", body) = {
  let colour = rgb(theme.accents.at(accent, default: theme.ink))
  set text(size: size * 1pt)
  set page(background: frames.at(accent, default: none))
  if parts == 1 {
    // A footer would give each card styles of its own, and Typst could then reuse no work from one card to the next.
    page(place(top, dy: page-height - side - 0.2mm - foot + foot-gap, foot-line(strong(price), code, colour)) + body)
  } else {
    let footer = context {
      let part = counter(page).get().first()
      let start = if part == 1 { price } else if name.len() < page-width.mm() / 3 - 4 { name } else { "" }
      foot-line(if not narrow or part == 1 or start.len() < 14 { strong(start) + h(1fr) } + [#part/#parts], code, colour)
    }
    page(footer: footer, footer-descent: foot-gap, body)
  }
}

#let head(label, rank, colour) = par(text(size: small, label-text(label, colour) + h(1fr) + pips(rank, colour, size: small * 0.62)))

#let title(name, subtitle, size) = block(width: 100%, above: if narrow { 0.6em } else { 0.85em }, below: 0pt, align(center, {
  par(leading: size * 0.36pt, spacing: 0.58em, linebreaks: "optimized", title-text(size * 1pt, name))
  if subtitle != "" { par(spacing: 0.58em, emph(subtitle)) }
}))

// The drawing takes all the room that the text leaves, unless it is given a height.
#let drawing(name, height) = {
  let gap = if narrow { 1.3mm } else { 2.3mm }
  v(gap)
  picture(name, height: if height == none { 1fr } else { height * 1mm })
  v(gap)
}

#let pills(properties, colour) = if properties != () {
  let pill(word) = box(stroke: 0.4pt + colour, radius: 0.6em, inset: (x: 0.45em), outset: (top: 0.16em, bottom: 0.3em), label-text(word, colour))
  align(center, par(leading: 0.8em, spacing: 0.85em, text(size: small, properties.map(pill).join("\u{2002}"))))
}

// Rows of label and value: in two columns if `labels` is their width in ems, else run together.
#let facts(rows, labels, colour) = if rows != () {
  let width = if theme.label_font == theme.body_font or labels == 0 { labels * 1em } else { (calc.max(..rows.map(row => row.label.len())) + 1) * 4.1pt }
  v(0.72em, weak: true)
  for row in rows {
    let label = label-text(row.label, colour)
    par(spacing: 0.48em, hanging-indent: width, if labels > 0 { box(width: width, label) } else { label + "\u{2002}" } + row.value)
  }
}

// Dotted lines for a player to write on.
#let blanks(labels, colour) = for label in labels {
  block(width: 100%, spacing: 0pt, inset: (top: page-height * 0.043), text(size: small, {
    label-text(label, colour)
    box(width: 1fr, inset: (left: 1pt), line(length: 100%, stroke: dots))
  }))
}
