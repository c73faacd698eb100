// A shop: the GM's sheet, and the players' price list. `scale` is how roomy they are set; 1 is usual.
#import "sheets.typ": *

#let shop-colour = accent("potion")
#let address(index, ..inner) = if index != none { (index, ..inner.pos()) }
#let unit-price(it) = it.cost + if it.per != "" { text(size: 0.82em, " / " + it.per) }

// Who keeps the shop, beside what they would rather nobody knew.
#let keeper(name, looks, manner, secret, columns: 2) = block(
  width: 100%, fill: wash, stroke: if not theme.tints { hairline }, inset: 0.8em, below: 1.3em, breakable: lengthy(looks, manner, secret),
  grid(
    columns: if secret == "" or columns == 1 { 1fr } else { (1fr, 1fr) }, column-gutter: 8mm, row-gutter: 0.8em,
    par(title-text(1.13em, name) + h(0.3em) + " " + looks + " " + manner),
    ..if secret != "" { (par(text(size: 1.13em, sym.zws) + caps("secret", fill: shop-colour) + h(0.3em) + " " + emph(secret)),) },
  ),
)

// One line of the GM's sheet: a number, a drawing, some words and a price, over any remarks.
#let stock-line(it, number, detail, remarks, scale) = block(
  width: 100%, spacing: 0pt, stroke: (bottom: hairline), breakable: break-anywhere or item-letters(it) + letters(remarks + []) > 900, {
    grid(
      columns: (1.9em, 9mm * scale + 0.5em, 1fr, if it.price.len() > 20 { 25% } else { auto }), align: (horizon, horizon, horizon, horizon + right),
      inset: (x, _) => (y: if x == 2 { 0.42em * calc.min(scale, 1) } else { 0.18em * scale }, right: if x in (1, 2) { 0.5em } else { 0pt }),
      text(size: 0.82em, fill: faint, number), picture(it.picture, width: 9mm * scale, height: 8mm * scale),
      strong(it.name) + if it.subtitle != "" { emph(", " + it.subtitle) } + linebreak() + text(size: 0.9em, detail),
      if it.cost != "" { unit-price(it) + linebreak() } + code(it),
    )
    if remarks != none { block(above: 0pt, inset: (left: 1.9em, top: 0.1em, bottom: 0.6em), remarks) }
  },
)

#let shelf-head(number, title, note) = block(width: 100%, sticky: true, below: 0pt, stroke: (bottom: 0.7pt + shop-colour), inset: (bottom: 0.45em), {
  grid(columns: (1.9em, 1fr), text(size: 1.13em, fill: shop-colour, str(number)), {
    par(title-text(1.13em, title))
    if note != "" { par(text(size: 0.92em, emph(note))) }
  })
})

#let truth(it) = block(width: 100%, stroke: (left: 1.1pt + accent("loot")), inset: (left: 0.55em, y: 0.1em), outset: (bottom: 0.15em), text(size: 0.9em, {
  caps("really", fill: accent("loot")) + " " + strong(it.really.name) + " " + text(size: 0.94em, properties(it.really)) + " " + box(code(it.really))
  linebreak() + it.tell
}))

// One shelf of the GM's sheet. With an `index`, it and its items are regions.
#let shelf(it, number, scale, index: none) = region(address(index), block(width: 100%, break-short-words({
  shelf-head(number, it.title, it.note)
  for (place, ware) in it.items.enumerate() {
    let detail = ware.amount + if ware.accent != "potion" and ware.properties != () { [ #h(0.3em)] + text(size: 0.94em, properties(ware)) } + tags(ware)
    let remarks = if ware.brief != () { brief(ware) } + if ware.look_alike != none { truth(ware.look_alike) }
    region(address(index, place), stock-line(ware, str(number) + "." + str(place + 1), detail, remarks, scale))
  }
})))

// What the keeper will buy, on the GM's sheet.
#let wanted(wants, terms, purse, number, scale, index: none) = region(address(index), block(width: 100%, break-short-words({
  shelf-head(number, "Will buy", (terms, if purse != "" { "The purse holds " + purse.replace(" ", "\u{a0}") + "." }).filter(it => it not in ("", none)).join(" ", default: ""))
  for (place, want) in wants.enumerate() {
    region(address(index, place), stock-line((..want, subtitle: ""), "", "up to " + want.amount + [. ] + emph(want.why), none, scale))
  }
})))

// The shelves and the wants, in two columns of about one height. More than a page of them go row by row.
#let stock(shelves, wants, terms, purse, scale) = layout(room => {
  let parts = shelves.enumerate().map(((index, it)) => shelf(it, index + 1, scale, index: index))
  parts.push(wanted(wants, terms, purse, shelves.len() + 1, scale, index: shelves.len()))
  let (gutter, gap) = (8mm, 1.5em.to-absolute() * scale)
  let heights = parts.map(part => measure(part, width: (room.width - gutter) / 2).height + gap)
  // The first column takes the first shelves, and the last part or two as well if that evens them up.
  let all = range(parts.len())
  let ways = range(1, parts.len() + 1).map(head => range(3).map(tail => {
    let is-first(index) = index < head or index >= parts.len() - tail
    (all.filter(is-first), all.filter(index => not is-first(index)))
  })).join()
  let taller(way) = calc.max(..way.map(column => column.map(index => heights.at(index)).sum(default: 0pt)))
  let best = ways.sorted(key: taller).first()
  let column(parts) = parts.map(part => block(width: 100%, spacing: gap, part)).join()
  let rows = if taller(best) < room.height * 0.86 { (best.map(column => column.map(index => parts.at(index))),) } else { parts.chunks(1).chunks(2) }
  let side-by-side(row) = grid(columns: (1fr, 1fr), column-gutter: gutter, ..row.map(column))
  let fits(number) = rows.len() > 1 and not break-anywhere and calc.max(..heights.chunks(2).at(number)) < room.height * 0.6
  for (number, row) in rows.enumerate() { block(spacing: gap, breakable: not fits(number), side-by-side(row)) }
})

// The price list's frame.
#let shop-front(body) = {
  set page(margin: (x: 19mm, top: 19mm, bottom: 19mm), background: frame(shop-colour, 9mm), footer: none)
  body
}

// The shop's name, as it hangs over the door.
#let sign(name, keeper, motto, size: 30pt) = block(width: 100%, below: 0pt, sticky: true, align(center, {
  block(below: size * 0.42, caps(keeper + ", proprietor", fill: shop-colour))
  block(spacing: size * 0.42, par(leading: 0.3em, title-text(if name.len() > 32 { size * 0.8 } else { size }, name)))
  if motto != "" { block(below: 0pt, text(size: 1.15em, emph(motto))) }
}))

// A title between two rules.
#let banner(title, scale) = block(width: 100%, sticky: true, above: 1.5em * scale * scale, below: 0.5em * scale, if letters(title) > 40 {
  align(center, caps(title, fill: shop-colour))
} else {
  let (stroke, mark) = (line(length: 100%, stroke: 0.4pt + shop-colour), jewel(0.42em, shop-colour))
  grid(columns: (1fr, auto, auto, auto, 1fr), column-gutter: 0.6em, align: horizon, stroke, mark, text(size: 1.12em, caps(title, fill: shop-colour)), mark, stroke)
})

// The board that the goods stand on.
#let plank = block(width: 100%, height: 3.2pt, spacing: 0pt, stroke: 0.5pt + shop-colour, fill: if theme.tints { shop-colour.lighten(82%) })

// Drawings on a plank, each over its name and price. Codes are left off, since they would name the players' cards.
#let display(items, scale, most: 5, index: none) = if items != () {
  let across = calc.ceil(items.len() / calc.ceil(items.len() / most))
  for row in items.enumerate().chunks(across) {
    let (width, height) = (100% / calc.min(most, calc.max(across, 4)), 15mm * scale * scale)
    let ware((place, it)) = region(address(index, place), block(width: 100%, inset: (x: 0.3em), {
      set par(leading: 0.36em, spacing: 0.45em)
      picture(it.picture, height: height)
      block(above: 3.2pt + 0.7em, par(strong(it.name)))
      if it.subtitle != "" { par(text(size: 0.84em, emph(it.subtitle))) }
      par(if it.cost != "" { text(fill: shop-colour, weight: "semibold", unit-price(it)) + " " + h(0.2em) } + box(text(size: 0.8em, fill: faint, str(it.quantity) + " in stock")))
    }))
    let long = lengthy(..row.map(((_, it)) => it.name + it.subtitle + it.price))
    block(width: 100%, above: 0.8em, below: 0pt, breakable: long, break-short-words({
      place(top, dy: height + 1pt, plank)
      align(center, grid(columns: (width,) * row.len(), ..row.map(ware)))
    }))
  }
}

#let price-list(shelves, scale, most: 5, regions: true) = for (index, it) in shelves.enumerate().filter(((_, it)) => it.items != ()) {
  banner(it.title, scale)
  display(it.items, scale, most: most, index: if regions { index })
}

// What the keeper will buy, as a notice in the window.
#let wanted-notice(wants, terms, scale, most: 3, index: none) = if wants != () or terms != "" {
  set par(leading: 0.38em, spacing: 0.5em)
  let want(it) = grid(columns: (auto, 1fr), column-gutter: 0.5em, align: horizon, picture(it.picture, width: 10mm * scale, height: 10mm * scale), {
    par(strong(it.name))
    par(text(size: 0.88em, if it.cost != "" { text(fill: shop-colour, weight: "semibold", unit-price(it)) + ", " } + "up to " + str(it.quantity)))
    if it.why != "" { par(text(size: 0.84em, emph(it.why))) }
  })
  block(width: 100%, above: 1.6em * scale * scale, fill: wash, stroke: hairline, inset: 0.7em, breakable: break-anywhere or wants.len() > 6, break-short-words({
    block(below: 0.7em, sticky: true, width: 100%, align(center, text(size: 1.12em, caps("we buy", fill: shop-colour)) + h(0.8em) + text(size: 0.9em, emph(terms))))
    if wants != () { grid(columns: (1fr,) * calc.min(most, wants.len()), gutter: 0.8em, ..wants.map(want)) }
  }))
}
