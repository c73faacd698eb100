// Loot sheets and forage tables. `scale` is how roomy they are set; 1 is usual.
#import "base.typ": *

#let rows-only = (x: none, top: none, bottom: hairline)

#let handout(title, command, scale, body) = {
  show: break-words
  set document(title: title, date: none)
  set text(font: theme.body_font, fill: ink, size: 9.8pt * calc.pow(scale, 0.33), lang: "en", hyphenate: false)
  set par(leading: 0.46em, spacing: 0.7em)
  // As a string it has no place in the source, so an edit elsewhere does not change the page's styles and spoil Typst's cache.
  let command = if type(command) == content { command.at("text", default: command) } else { command }
  // The foot has room for two lines. A longer command ends the sheet instead.
  let in-foot = letters(command) < if break-anywhere { 100 } else { 240 }
  let small-print = text.with(size: 7.5pt, fill: faint)
  let number = context if counter(page).final().first() > 1 { counter(page).display("1 / 1", both: true) }
  set page(
    width: page-width, height: page-height, margin: (x: 16mm, top: 15mm, bottom: 18mm), background: safe-area(6mm),
    footer: small-print(grid(columns: (1fr, auto), column-gutter: 1em, if in-foot { command }, number)), footer-descent: 4mm,
  )
  body
  if not in-foot { block(above: 2em, small-print(command)) }
}

// The notices that a licence asks for, in small print at the end.
#let credits(notices) = place(bottom, float: true, clearance: 1em, block(width: 100%, {
  set text(size: 7pt, fill: faint)
  set par(leading: 0.35em, spacing: 0.5em)
  notices.map(par).join()
}))

#let masthead(kicker, title, subtitle, colour, size: 26pt) = block(width: 100%, below: 0.9em, sticky: true, {
  set par(justify: false)
  block(below: size * 0.4, caps(kicker.filter(word => word != "").join(" · "), fill: colour))
  block(spacing: size * 0.4, title-text(size, title))
  if subtitle != "" { block(below: 0.7em, text(size: 1.08em, emph(subtitle))) }
  flourish(colour)
})

// A line with a label and a bar beside it.
#let remark(label, body, colour) = block(
  width: 100%, above: 0.75em, below: 0pt, stroke: (left: 1.1pt + colour), inset: (left: 0.55em, y: 0.1em), outset: (bottom: 0.15em),
  text(size: 0.92em, caps(label, fill: colour) + " " + body),
)

#let properties(it) = if it.properties != () { caps(it.properties.join(", "), fill: accent(it.accent)) }
#let code(it) = text(size: 0.82em, fill: faint, it.code)

// The marks that the rules go by, such as a class or a rune. Each is a word in an outline, so none needs colour.
// They move to the next line together.
#let tags(it) = if it.tags != () {
  let outline = (stroke: 0.4pt + accent(it.accent), radius: 0.2em, inset: (x: 0.28em), outset: (top: 0.04em, bottom: 0.22em))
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

// One line of a cache.
#let item(it, scale, first: false) = {
  let words = if it.identified {
    // A potion's properties matter only to its brewer, and its strength takes their place.
    let (first, second) = if it.accent == "potion" or it.properties == () { ("", it.subtitle) } else { (it.subtitle, properties(it)) }
    strong(it.name) + if first != "" { emph(", " + first) } + linebreak()
    text(size: 0.9em, it.amount + if second != "" { [ #h(0.3em)] + if type(second) == str { emph(second) } else { text(size: 0.94em, second) } } + tags(it))
  } else {
    strong(it.name) + " " + emph(it.subtitle) + linebreak() + text(size: 0.9em, it.amount + " " + box(width: 1fr, line(length: 100%, stroke: dots)))
  }
  let (tick-width, picture-width) = (1.25em, 10mm * scale + 0.5em)
  let worth = if it.worth != "" { it.worth + linebreak() } + code(it)
  block(width: 100%, spacing: 0pt, stroke: (top: if first { hairline }, bottom: hairline), breakable: break-anywhere or item-letters(it) > 600, {
    grid(
      columns: (tick-width, picture-width, 1fr, if it.worth.len() > 20 { 25% } else { auto }), align: (horizon, horizon, horizon, horizon + right),
      inset: (x, _) => (y: if x == 2 { 0.5em } else { 0.22em * scale }, right: if x < 3 { 0.5em } else { 0pt }),
      tick(), picture(it.picture, width: 10mm * scale, height: 9mm * scale), words, worth,
    )
    if it.brief != () { block(above: 0pt, inset: (left: tick-width, top: 0.1em, bottom: 0.65em), brief(it)) }
  })
}

// One cache. With an `index`, it and its items are regions.
#let cache(it, scale, index: none) = {
  let colour = accent("loot")
  let address(..inner) = if index != none { (index, ..inner.pos()) }
  let badge = circle(radius: 1.05em, stroke: 0.7pt + colour, inset: 0pt, align(center + horizon, text(fill: colour, size: if it.room < 100 { 1.2em } else { 0.9em }, str(it.room))))
  let badge = if it.room < 1000 { badge } else { text(fill: colour, str(it.room)) }
  region(address(), block(width: 100%, break-short-words({
    block(sticky: true, below: 0.6em * scale, grid(columns: (auto, 1fr, auto), column-gutter: 0.6em, align: horizon, badge, {
      title-text(1.13em, it.container)
      if it.hiding_place != "" { linebreak() + emph(it.hiding_place) }
    }, text(fill: colour, weight: "semibold", it.worth)))
    if it.catch != "" { block(above: 0pt, below: 0.6em * scale, text(size: 0.92em, caps("catch", fill: colour) + " " + it.catch)) }
    for (number, line) in it.items.enumerate() { region(address(number), item(line, scale, first: number == 0)) }
    for extra in it.extras { remark("also", extra, colour) }
    for brew in it.brewable { remark("can brew", brew + ".", colour) }
  })))
}

#let caches(all, scale, columns: 2) = {
  let columns = calc.max(1, calc.min(columns, all.len()))
  let long(it) = {
    let words = (it.container, it.hiding_place, it.catch, ..it.extras, ..it.brewable).map(letters) + it.items.map(item-letters)
    break-anywhere or it.items.len() > 7 or it.extras.len() + it.brewable.len() > 12 or words.sum() > 1200
  }
  // A cache does not print its items' `text`, whose place in the source would keep Typst from reusing the cache after an edit.
  let all = all.map(it => (..it, items: it.items.map(line => (..line, text: none))))
  let (gutter, gap, rows) = (8mm, 1.9em * scale * scale, all.enumerate().chunks(columns))
  for (number, row) in rows.enumerate() {
    let cells = row.map(((index, it)) => cache(it, scale, index: index))
    let spacing = (above: if number > 0 { gap } else { auto }, below: if number + 1 < rows.len() { gap } else { auto })
    // A grid can break its cells side by side, but lays each out three times. A stack does so once.
    if row.any(((_, it)) => long(it)) {
      block(..spacing, grid(columns: (1fr,) * columns, column-gutter: gutter, ..cells))
    } else {
      let width = (100% - gutter * (columns - 1)) / columns
      block(..spacing, width: 100%, breakable: false, stack(dir: ltr, spacing: gutter, ..cells.map(cell => block(width: width, cell))))
    }
  }
}

#let forage-table(die, rows, scale, bars: 14mm) = {
  let colour = accent("forage")
  let cells((index, row)) = {
    let it = row.find
    let marked(body) = region((index,), block(body))
    let chance = {
      if bars > 0pt { box(width: bars * row.bar, height: 0.5em, fill: colour) + h(0.35em) }
      text(size: 0.88em, row.chance)
      if row.chance != row.percent { linebreak() + text(size: 0.82em, fill: faint, row.percent) }
    }
    let rest = if it == none {
      (align(center, jewel(1em, colour)), marked(strong("Trouble") + linebreak() + row.trouble), none)
    } else {
      let hazard = if it.hazard != "" { " " + emph(it.hazard) }
      let product = if it.subtitle != "" { emph(", " + it.subtitle) }
      (
        marked(picture(it.picture, width: 17mm * scale, height: 13.5mm * scale)),
        marked(strong(it.name) + product + [ #h(0.3em)] + text(size: 0.92em, properties(it) + tags(it)) + linebreak() + text(size: 0.95em, it.text + hazard)),
        block(width: if it.price.len() < 24 { auto } else { 22mm }, box(it.cost + if it.per != "" { text(size: 0.82em, " / " + it.per) }) + linebreak() + box(code(it))),
      )
    }
    let long = lengthy(if it == none { row.trouble } else { it.description + it.hazard + it.subtitle })
    (text(size: 1.15em, strong(row.roll)), ..rest, chance).map(cell => table.cell(breakable: long, cell))
  }
  region-rows(break-short-words(table(
    columns: (auto, auto, 1fr, auto, auto), align: (center + horizon, horizon, horizon, right + horizon, left + horizon),
    inset: (x: 0.45em, y: 0.4em * scale), stroke: rows-only,
    table.header(..(die, "", "you find", if rows.any(row => row.find != none and row.find.price != "") { "price" } else { "code" }, "chance").map(word => caps(word, fill: colour))),
    ..rows.enumerate().map(cells).flatten(),
  )))
}

// Reminders of the rules, side by side.
#let reminders(notes, colour, columns: 4) = if notes != () {
  let note(it) = text(size: 0.86em, caps(it.label, fill: colour) + " " + it.value)
  block(above: 1.1em, width: 100%, fill: wash, inset: if theme.tints { 0.7em } else { 0pt }, breakable: lengthy(..notes.map(it => it.value)), {
    set par(justify: false)
    grid(columns: (1fr,) * calc.min(notes.len(), columns), column-gutter: 1.2em, row-gutter: 0.7em, ..notes.map(note))
  })
}

// The check of a search, in a system that has one.
#let rolled(it) = if it.check != "" { linebreak() + text(size: 0.82em, fill: faint, "rolled " + it.check) }

// A journey of about a week fills its page. Any other runs on into the table.
#let fills-page(days) = days.len() in range(4, 9) and not lengthy(..days.map(day => day.weather)) and days.all(day => {
  day.searches.len() <= 2 and day.searches.all(it => it.trouble.len() + if it.find != none { it.find.name.len() + it.find.hazard.len() } else { 0 } < 180)
})

#let journey(days, scale) = {
  let filled = fills-page(days)
  let scale = if filled { 9 / (days.len() + 0.5) } else { scale }
  let colour = accent("forage")
  let search(it) = if it.find != none {
    grid(columns: (auto, 1fr), column-gutter: 0.6em, align: horizon, picture(it.find.picture, width: 13mm * scale, height: 12mm * scale), {
      strong(it.find.name) + linebreak() + it.find.amount + " " + h(0.2em) + code(it.find) + text(size: 0.92em, tags(it.find))
      if it.find.hazard != "" { linebreak() + text(size: 0.88em, emph(it.find.hazard)) }
      rolled(it)
    })
  } else if it.trouble != "" {
    text(size: 0.95em, caps("trouble", fill: accent("loot")) + " " + it.trouble)
  } else {
    emph("Nothing worth carrying.") + rolled(it)
  }
  let row(day) = (
    text(size: 1.5em, strong(str(day.number))), emph(day.weather),
    ..day.searches.slice(0, calc.min(1, day.searches.len())).map(search), ..if day.searches == () { ([],) },
    day.searches.slice(calc.min(1, day.searches.len())).map(search).join(parbreak()),
  )
  block(height: if filled { 1fr } else { auto }, table(
    rows: if filled { (auto, 1fr) } else { auto },
    columns: (auto, 0.5fr, 1fr, 1fr), align: (center + horizon, horizon, horizon, horizon), inset: (x: 0.5em, y: 0.5em), stroke: rows-only,
    table.header(..("day", "weather", "first search", "second search").map(word => caps(word, fill: colour))),
    ..days.map(day => row(day).map(cell => table.cell(breakable: lengthy(..day.searches.map(it => it.trouble)), cell))).flatten(),
  ))
}

#let bag(things) = if things != () {
  table-head("In the bag", "", ink)
  grid(columns: (1fr, 1fr), column-gutter: 8mm, inset: (y: 0.4em), stroke: (bottom: hairline), ..things.map(it => {
    tick() + " " + it.amount + ", " + strong(it.name) + h(1fr) + " " + it.worth
  }))
}
