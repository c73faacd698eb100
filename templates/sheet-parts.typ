// What sheets say of a thing, in any look.
#import "base.typ": *

#let properties(it) = if it.properties != () { caps(it.properties.join(", "), fill: accent(it.accent)) }
#let code(it) = text(size: 0.82em, fill: faint, it.code)
#let unit-price(it) = it.cost + if it.per != "" { text(size: 0.82em, " / " + it.per) }
// Words that keep to the far end of the line, or of the next if they have no room on this one.
// The empty box is where the line can break, since the joiner allows no break after a space.
#let at-line-end(words, leader: none) = " " + box() + box(width: 1fr, inset: (x: 0.2em), leader) + sym.wj + box(words)
#let dot-leader = line(length: 100%, stroke: dots)
#let write-on = box(width: 1fr, dot-leader)

#let kicker-line(kicker) = kicker.filter(word => word != "").join(" · ", default: "")

// A name with what follows it. That of a thing unknown runs on into its description.
#let named(it, style: strong) = style(it.name) + if it.subtitle != "" { emph(if it.identified { ", " } else { " " } + it.subtitle) }

// The marks that the rules go by, such as a class or a rune. Each is a word in an outline, so none needs colour.
// They move to the next line together.
#let tags(it) = if it.tags != () {
  let radius = if theme.ornament == "engraved" { 0.2em } else { 0pt }
  let outline = (stroke: 0.4pt + accent(it.accent), radius: radius, inset: (x: 0.28em), outset: (top: 0.04em, bottom: 0.22em))
  let tag(word) = box(..outline, caps(word, fill: ink))
  "\u{2002}" + text(size: 0.88em, if it.tags.len() == 1 { tag(it.tags.first()) } else { box(it.tags.map(tag).join(h(0.35em))) })
}

// What a potion does, for the GM.
#let brief(it) = {
  set text(size: 0.88em)
  set par(leading: 0.4em, spacing: 0.5em)
  for fact in it.brief { par(if fact.label != "" { caps(fact.label, fill: accent(it.accent)) + h(0.3em) + " " } + fact.value) }
}

// The letters of a cache's line that can run long.
#let item-letters(it) = {
  (it.name, if it.identified { "" } else { it.subtitle }, ..it.tags, ..it.brief.map(fact => fact.value)).map(letters).sum()
}

// The width of a column that holds this price, which takes a share of the line if it is long.
#let price-column(price) = if price.len() > 20 { 25% } else { auto }

// A find's description, with its hazard.
#let find-text(it) = it.text + if it.hazard != "" { " " + emph(it.hazard) }
#let is-long-row(row) = lengthy(if row.find == none { row.trouble } else { row.find.description + row.find.hazard + row.find.subtitle })

// A row's exact chance, and under it the percentage if that differs.
#let chance-of(row, gap: linebreak()) = text(size: 0.88em, row.chance) + if row.chance != row.percent { gap + text(size: 0.82em, fill: faint, row.percent) }

// What one search of a journey brings, beside a drawing of this size.
#let search(it, size) = {
  let rolled = if it.check != "" { linebreak() + text(size: 0.82em, fill: faint, say("sheet-rolled", check: it.check)) }
  if it.find != none {
    grid(columns: (auto, 1fr), column-gutter: 0.6em, align: horizon, picture(it.find.picture, width: size, height: size * 0.92), {
      strong(it.find.name) + linebreak() + it.find.amount + " " + h(0.2em) + code(it.find) + text(size: 0.92em, tags(it.find))
      if it.find.hazard != "" { linebreak() + text(size: 0.88em, emph(it.find.hazard)) }
      rolled
    })
  } else if it.trouble != "" {
    text(size: 0.95em, caps(say("sheet-trouble"), fill: accent("loot")) + " " + it.trouble)
  } else {
    emph(say("sheet-nothing-found")) + rolled
  }
}

// A day's first search, and its others.
#let searches(day, size) = {
  let (first, all) = (calc.min(1, day.searches.len()), day.searches.map(it => search(it, size)))
  (all.slice(0, first), all.slice(first)).map(some => some.join(parbreak()) + [])
}

#let is-long-day(day) = lengthy(day.weather, ..day.searches.map(it => it.trouble))
#let journey-heads(colour) = ("sheet-day", "sheet-weather", "sheet-first-search", "sheet-second-search").map(key => caps(say(key), fill: colour))

// How tall a landscape is at a scale. Those of a tight sheet stand beside the title and not over it.
#let landscape-height(scale) = if scale < 0.8 { 22mm } else if scale < 1 { 30mm } else { calc.min(42mm * scale, 52mm) }

#let in-stock(it) = box(text(size: 0.8em, fill: faint, say("sheet-in-stock", number: it.quantity)))

// Wares in rows of up to `most`, each a `figure(it, height)` over its name and price. `ground` runs under each row of
// figures, and `marked(place, block)` makes a ware a region.
#let wares-in-rows(items, marked, colour, scale, most, figure, ground: none) = {
  let across = calc.ceil(items.len() / calc.ceil(items.len() / most))
  for row in items.enumerate().chunks(across) {
    let (width, height) = (100% / calc.min(most, calc.max(across, 4)), 15mm * scale * scale)
    let ware((place, it)) = marked(place, block(width: 100%, inset: (x: 0.3em), {
      set par(leading: 0.36em, spacing: 0.45em)
      figure(it, height)
      block(above: 3.2pt + 0.7em, par(strong(it.name)))
      if it.subtitle != "" { par(text(size: 0.84em, emph(it.subtitle))) }
      par(if it.cost != "" { text(fill: colour, weight: "semibold", unit-price(it)) + " " + h(0.2em) } + in-stock(it))
    }))
    let long = lengthy(..row.map(((_, it)) => it.name + it.subtitle + it.price))
    block(width: 100%, above: 0.8em, below: 0pt, breakable: long, break-short-words({
      place(top, dy: height + 1pt, ground)
      align(center, grid(columns: (width,) * row.len(), ..row.map(ware)))
    }))
  }
}
