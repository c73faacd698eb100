// A shop: the GM's sheet, and the players' price list. `scale` is how roomy they are set; 1 is usual.
#import "sheets.typ": *

#let shop-colour = accent("potion")
#let address(index, ..inner) = if index != none { (index, ..inner.pos()) }

// Who keeps the shop, beside what they would rather nobody knew.
#let keeper(name, looks, manner, secret, columns: 2) = block(
  width: 100%, ..panel(shop-colour), below: 1.3em, breakable: lengthy(looks, manner, secret),
  grid(
    columns: if secret == "" or columns == 1 { 1fr } else { (1fr, 1fr) }, column-gutter: 8mm, row-gutter: 0.8em,
    par(title-text(1.13em, name) + h(0.3em) + " " + looks + " " + manner),
    ..if secret != "" { (par(text(size: 1.13em, sym.zws) + caps(say("sheet-secret"), fill: shop-colour) + h(0.3em) + " " + emph(secret)),) },
  ),
)

// One line of the GM's sheet: a number, a drawing, some words and a price, over any remarks.
#let stock-line(it, number, detail, remarks, scale, order, on-sheet) = {
  let price = if it.cost == "" { "" } else { unit-price(it) }
  let line = entry-parts(lead: text(size: 0.82em, fill: faint, number), indent: 1.9em, detail: detail, price: price, plain-price: it.price, remarks: remarks)
  let long = break-anywhere or item-letters(it) + letters(remarks + []) > 900
  block(width: 100%, spacing: 0pt, breakable: long, entry(it, line, scale * 0.9, order: order, on-sheet: on-sheet))
}

#let truth(it) = block(width: 100%, stroke: by-side(start: 1.1pt + accent("loot")), inset: by-side(start: 0.55em, y: 0.1em), outset: (bottom: 0.15em), text(size: 0.9em, {
  caps(say("sheet-really"), fill: accent("loot")) + " " + strong(it.really.name) + " " + text(size: 0.94em, properties(it.really)) + " " + box(code(it.really))
  linebreak() + it.tell
}))

// One shelf of the GM's sheet. With an `index`, it and its items are regions.
#let shelf(it, number, scale, index: none) = {
  let wares = for (place, ware) in it.items.enumerate() {
    let (shown, more) = particulars(ware)
    let remarks = if ware.brief != () { brief(ware) } + if ware.look_alike != none { truth(ware.look_alike) }
    region(address(index, place), stock-line(shown, str(number) + "." + str(place + 1), ware.amount + more, remarks, scale, place, index != none))
  }
  let head = group-head(it.title, number: str(number), note: it.note)
  region(address(index), block(width: 100%, break-short-words(group(head, wares, shop-colour, scale, on-sheet: index != none))))
}

// What the keeper will buy, on the GM's sheet.
#let wanted(wants, terms, purse, number, scale, index: none) = {
  let lines = for (place, want) in wants.enumerate() {
    let detail = say("sheet-up-to", amount: want.amount) + [. ] + emph(want.why)
    region(address(index, place), stock-line((..want, subtitle: ""), "", detail, none, scale, place, index != none))
  }
  let note = (terms, if purse != "" { say("sheet-purse", amount: purse.replace(" ", "\u{a0}")) }).filter(it => it not in ("", none)).join(" ", default: "")
  let head = group-head(say("sheet-will-buy"), number: str(number), note: note)
  region(address(index), block(width: 100%, break-short-words(group(head, lines, shop-colour, scale, on-sheet: index != none))))
}

// Groups in two columns of about one height. More than a page of them go row by row.
#let balanced-groups(parts, scale) = layout(room => {
  let (gutter, gap) = (7mm, 1.5em.to-absolute() * scale)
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

// The shelves and the wants.
#let stock(shelves, wants, terms, purse, scale) = {
  let parts = shelves.enumerate().map(((index, it)) => shelf(it, index + 1, scale, index: index))
  parts.push(wanted(wants, terms, purse, shelves.len() + 1, scale, index: shelves.len()))
  if groups-across == 1 { parts.map(part => block(width: 100%, spacing: group-gap(scale), part)).join() } else { balanced-groups(parts, scale) }
  rarity-key(shelves.map(it => it.items).flatten() + wants)
}

// The price list's frame.
#let shop-front(body) = {
  set page(
    margin: (x: 19mm, top: 19mm, bottom: 19mm + credits-height), background: safe-area(10mm) + shop-border(shop-colour),
    footer: if foot-credits != "" { credit-text(foot-credits) },
  )
  body
}

#let sign(name, keeper, motto, size: 30pt) = block(width: 100%, below: 0pt, sticky: true, {
  shop-sign(name, say("sheet-proprietor", name: keeper), motto, shop-colour, if name.len() > 32 { size * 0.8 } else { size })
})

// The shelves of a price list. Codes are left off, since they would name the players' cards.
#let price-list(shelves, scale, most: 5, regions: true) = {
  let stocked = shelves.enumerate().filter(((_, it)) => it.items != ())
  let marker(index) = (place, body) => region(address(if regions { index }, place), body)
  let display((index, it)) = {
    block(width: 100%, sticky: true, above: 0pt, below: 0.5em * scale, shelf-title(it.title, shop-colour))
    shelf-display(it.items, marker(index), shop-colour, scale, most)
  }
  let gap = 1.5em * scale * scale
  if regions and price-list-across == 2 and stocked.len() > 1 {
    v(gap, weak: true) + balanced-groups(stocked.map(display), scale)
  } else {
    for it in stocked { block(width: 100%, above: gap, below: 0pt, display(it)) }
  }
}

// What the keeper will buy, as a notice in the window.
#let wanted-notice(wants, terms, scale, most: 3, index: none) = if wants != () or terms != "" {
  set par(leading: 0.38em, spacing: 0.5em)
  let want(it) = grid(columns: (auto, 1fr), column-gutter: 0.5em, align: horizon, picture(it.picture, width: 10mm * scale, height: 10mm * scale), {
    par(strong(it.name))
    par(text(size: 0.88em, if it.cost != "" { text(fill: shop-colour, weight: "semibold", unit-price(it)) + ", " } + say("sheet-up-to", amount: it.quantity)))
    if it.why != "" { par(text(size: 0.84em, emph(it.why))) }
  })
  block(width: 100%, above: 1.6em * scale * scale, ..panel(shop-colour), breakable: break-anywhere or wants.len() > 6, break-short-words({
    block(below: 0.7em, sticky: true, width: 100%, align(center, text(size: 1.12em, caps(say("sheet-we-buy"), fill: shop-colour)) + h(0.8em) + text(size: 0.9em, emph(terms))))
    if wants != () { grid(columns: (1fr,) * calc.min(most, wants.len()), gutter: 0.8em, ..wants.map(want)) }
  }))
}
