// Loot sheets, forage tables and other tables. `scale` is how roomy they are set; 1 is usual.
// What a sheet says is decided here, and how it is laid out in the file of the theme's look.
#import "sheet-parts.typ": *
#import theme.ornament + "-sheets.typ": *

// The notices that the licences of a sheet's things ask for, and as much of them as the foot of a page has room for.
#let owed-credits = sheet.at("credits", default: ()).join(" ", default: "")
#let foot-credits = if owed-credits.len() <= 900 { owed-credits } else { owed-credits.clusters().slice(0, calc.min(280, owed-credits.clusters().len())).join() + "…" }
#let credit-text(words) = block(width: 100%, spacing: 0.6em, text(size: 7pt, fill: faint, par(leading: 0.35em, words)))
// A line of 7 pt holds at least one letter to each 1.25 mm.
#let credits-height = if foot-credits == "" { 0pt } else { calc.ceil(foot-credits.len() * 1.25mm / (page-width - 38mm)) * 7.2pt + 3pt }

#let handout(title, command, scale, body) = {
  show: in-language
  show: break-words
  set document(title: title, date: none)
  set text(font: theme.body_font, fill: ink, size: 9.8pt * calc.pow(scale, 0.33), hyphenate: false)
  set par(leading: 0.46em, spacing: 0.7em)
  // As a string it has no place in the source, so an edit elsewhere does not change the page's styles and spoil Typst's cache.
  let command = if type(command) == content { command.at("text", default: command) } else { command }
  // The foot has room for two lines. A longer command ends the sheet instead.
  let in-foot = letters(command) < if break-anywhere { 100 } else { 240 }
  let small-print = text.with(size: 7.5pt, fill: faint)
  let number = context if counter(page).final().first() > 1 { text(dir: ltr, counter(page).display("1 / 1", both: true)) }
  let footer = {
    if foot-credits != "" { credit-text(foot-credits) }
    small-print(grid(columns: (1fr, auto), column-gutter: 1em, if in-foot { text(dir: ltr, command) }, number))
  }
  set page(
    width: page-width, height: page-height, margin: (x: 14mm, top: 13mm, bottom: 17mm + credits-height),
    background: safe-area(6mm) + backdrop, footer: footer, footer-descent: 2.4mm,
  )
  body
  if not in-foot { block(above: 2em, small-print(command)) }
  if foot-credits != owed-credits { credit-text(owed-credits) }
}

// Further notices, in small print at the end.
#let credits(notices) = notices.filter(it => it not in owed-credits).map(credit-text).join()

// What `entry` sets beside a thing's name and drawing. `lead` stands in the first column, which is `indent` wide,
// and `status` follows the name. `plain-price` is the price as a string, by which its column is sized.
#let entry-parts(lead: none, indent: 0pt, status: none, detail: none, price: "", plain-price: auto, remarks: none) = (
  lead: lead, indent: indent, status: status, detail: detail, price: price,
  plain-price: if plain-price == auto { price } else { plain-price }, remarks: remarks,
)

// What `group` sets over its things. `bar` is its worth against the richest group's.
#let group-head(title, number: "", note: "", figure: "", bar: 0) = (title: title, number: number, note: note, figure: figure, bar: bar)

// A thing as its first line names it, and what its second says after its amount.
// A potion's properties matter only to its brewer, and its strength takes their place.
#let particulars(it) = if not it.identified { (it, " " + write-on) } else if it.accent == "potion" or it.properties == () {
  ((..it, subtitle: ""), if it.subtitle != "" { [ #h(0.3em)] + emph(it.subtitle) } + tags(it))
} else { (it, [ #h(0.3em)] + text(size: 0.94em, properties(it)) + tags(it)) }

// One line of a cache.
#let item(it, scale, order: 0, on-sheet: false) = {
  let (shown, more) = particulars(it)
  let line = entry-parts(lead: tick(), indent: 1.25em, detail: it.amount + more, price: it.worth, remarks: if it.brief != () { brief(it) })
  block(width: 100%, spacing: 0pt, breakable: break-anywhere or item-letters(it) > 600, entry(shown, line, scale, order: order, on-sheet: on-sheet))
}

// One cache. With an `index` it is on a sheet, and it and its items are regions.
#let cache(it, scale, index: none) = {
  let (colour, on-sheet) = (accent("loot"), index != none)
  let address(..inner) = if on-sheet { (index, ..inner.pos()) }
  let title = (it.name, it.container).filter(words => words != "").join(": ", default: "")
  let head = group-head(title, number: str(it.room), note: it.hiding_place, figure: it.worth, bar: it.bar)
  region(address(), block(width: 100%, break-short-words(group(head, {
    if it.catch != "" { block(above: 0pt, below: 0pt, inset: (top: 0.2em, bottom: 0.4em * scale), text(size: 0.92em, strong(caps(say("sheet-catch"), fill: colour)) + " " + it.catch)) }
    for (number, line) in it.items.enumerate() { region(address(number), item(line, scale, order: number, on-sheet: on-sheet)) }
    for extra in it.extras { remark(say("sheet-also"), extra, colour) }
    for brew in it.brewable { remark(say("sheet-can-brew"), brew + ".", colour) }
  }, colour, scale, on-sheet: on-sheet))))
}

// The gap between two groups, one over the other.
#let group-gap(scale) = (if groups-across == 1 { 1em } else { 1.9em }) * scale * scale

#let caches(all, scale, columns: groups-across) = {
  let columns = calc.max(1, calc.min(columns, all.len()))
  let long(it) = {
    let words = (it.name, it.container, it.hiding_place, it.catch, ..it.extras, ..it.brewable).map(letters) + it.items.map(item-letters)
    break-anywhere or it.items.len() > 7 or it.extras.len() + it.brewable.len() > 12 or words.sum() > 1200
  }
  // A cache does not print its items' `text`, whose place in the source would keep Typst from reusing the cache after an edit.
  let all = all.map(it => (..it, items: it.items.map(line => (..line, text: none))))
  let (gutter, gap, rows) = (7mm, group-gap(scale), all.enumerate().chunks(columns))
  for (number, row) in rows.enumerate() {
    let cells = row.map(((index, it)) => cache(it, scale, index: index))
    let spacing = (above: if number > 0 { gap } else { auto }, below: if number + 1 < rows.len() { gap } else { auto })
    // A grid can break its cells side by side, but lays each out three times. A stack does so once.
    if row.any(((_, it)) => long(it)) {
      block(..spacing, if columns == 1 { cells.first() } else { grid(columns: (1fr,) * columns, column-gutter: gutter, ..cells) })
    } else {
      let width = (100% - gutter * (columns - 1)) / columns
      let across = stack(dir: if language.rtl { rtl } else { ltr }, spacing: gutter, ..cells.map(cell => block(width: width, cell)))
      block(..spacing, width: 100%, breakable: false, across)
    }
  }
  rarity-key(all.map(it => it.items).flatten())
}

// Reminders of the rules, side by side.
#let reminders(notes, colour, columns: 4) = if notes != () {
  let note(it) = text(size: 0.86em, strong(caps(it.label, fill: colour)) + " " + it.value)
  block(above: 0.9em, width: 100%, ..panel(colour), breakable: lengthy(..notes.map(it => it.value)), {
    set par(justify: false)
    // Columns as wide as their words are many end at about one depth.
    let widths = if notes.len() > columns { (1fr,) * columns } else { notes.map(it => (it.value.len() + 40) * 1fr) }
    grid(columns: widths, column-gutter: 1.2em, row-gutter: 0.7em, ..notes.map(note))
  })
}

// A journey of about a week fills its page. Any other runs on into the table.
#let fills-page(days) = days.len() in range(4, 9) and not lengthy(..days.map(day => day.weather)) and days.all(day => {
  day.searches.len() <= 2 and day.searches.all(it => it.trouble.len() + if it.find != none { it.find.name.len() + it.find.hazard.len() } else { 0 } < 180)
})

#let journey(days, scale) = {
  let filled = fills-page(days)
  let size = 13mm * if filled { 9 / (days.len() + 0.5) } else { scale }
  block(width: 100%, height: if filled { 1fr } else { auto }, journey-table(days, size, filled))
}

#let bag(things) = if things != () {
  table-head(say("sheet-in-the-bag"), "", ink)
  grid(columns: (1fr, 1fr), column-gutter: 7mm, inset: (y: 0.4em), stroke: (bottom: hairline), ..things.map(it => {
    tick() + " " + it.amount + ", " + strong(it.name) + h(1fr) + " " + it.worth
  }))
}

// A table of a sheet of tables: one to roll on, or a system's figures.
#let sheet-table(it, colour, scale) = if it.chances != () and it.chances.len() == it.rows.len() {
  random-table(it, colour, scale)
} else {
  ruled-table(it, colour: colour, pad: 0.55em * scale, size: 1em)
}
