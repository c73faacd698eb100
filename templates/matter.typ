// The parts of a zine in order: prose, catalogues, loot and forage, each handed to the look or to its setter.
#import "shop.typ": *
#import "zine-tables.typ": *

// Markdown calls these two. A table is left as data, for `prose` to set where it knows the room.
#let aside(body) = whole(plain-aside(body), share: 0.3, spacing: 1.1em)
#let ruled-table(it) = [#metadata(it)<zine-table>]

// One entry in about this many is set large.
#let large-every = 6

// A catalogue's entries in their groups. Each group says once what all its entries share.
#let catalogue(part, area) = {
  let habitat = if part.habitat != none and part.habitat.landscape != none { part.habitat } else { (title: "", scene: "", landscape: none) }
  for (position, group) in part.groups.enumerate() {
    let things = part.body.slice(group.first, count: group.count)
    let opens = not area.plain and (group.die != none or group.title != "")
    let shared = if opens and group.count > 1 { things.first().facts.filter(fact => things.all(it => fact in it.facts)) } else { () }
    // The dearest of each few is the large one, but never the first of them, which could follow another.
    let large = range(group.count).chunks(large-every).filter(run => run.len() > 4).map(run => run.slice(1).sorted(key: at => (-things.at(at).rank, -group.values.at(at))).first())
    // The hundred faces of a d100 are shared out, or most rolls would miss.
    let faces = if group.die == 100 { calc.quo(100, group.count) } else { 1 }
    let entries = things.enumerate().map(((index, it)) => {
      let words = (it.name, it.subtitle, it.description, ..it.facts.map(fact => fact.value))
      let long = break-anywhere or words.map(letters).sum() > if narrow { 400 } else { 700 } or it.facts.len() > 8 or it.description.contains("\n")
      let number = if opens and group.die != none { index * faces + 1 }
      let roll = if number != none { str(number) + if faces > 1 { "–" + str(number + faces - 1) } }
      (..it, facts: it.facts.filter(fact => fact not in shared), value: group.values.at(index), number: number, roll: roll, long: long, large: index in large and not long)
    })
    if not opens { v(0.7em, weak: true) }
    if area.plain { entries.map(it => entry-row(it, if pocket { 10mm } else { 14mm })).join() } else {
      let place = if position == 0 { habitat } else { (title: "", scene: "", landscape: none) }
      entry-group((..group, ..place, title: if group.title != "" { group.title } else { place.title }, opens: opens, faces: faces, shared: shared, entries: entries), area)
    }
  }
  v(1.3em, weak: true)
}

// A part's landscape, unless its chapter has shown it.
#let vignette(part, area) = if not area.plain and part.habitat != none and part.habitat.landscape != none {
  needs(text-height * 0.36, above: 1.6em)
  block(width: 100%, sticky: true, above: 0pt, below: 0.8em, pad(..sides(-area.side, 0pt), picture(part.habitat.landscape, height: (area.width + area.side) / 3.4)))
} else { v(1.6em, weak: true) }

// A forage table with all that is said of a find in one column, since a zine's page has no room for five.
#let zine-forage(it, area) = {
  let tint = accent("forage")
  let size = if area.width < 70mm { 8mm } else { 13mm }
  let cells(row) = {
    let find = row.find
    let roll = text(size: 1.15em, strong(row.roll)) + linebreak() + text(size: 0.9em, fill: faint, row.chance)
    let rest = if find == none { (jewel(1em, tint), strong(say("zine-trouble")) + linebreak() + row.trouble) } else {
      (picture(find.picture, width: size, height: size * 0.88), {
        place(index-mark(find.name, passing: true))
        par(strong(find.name) + if find.subtitle != "" { emph(", " + find.subtitle) } + tags(find))
        find.text + if find.hazard != "" { " " + emph(find.hazard) }
        par(text(size: 0.94em, run-in(properties(find), (if find.price != "" { box(find.price) }, box(code(find))))))
      })
    }
    let words = if find == none { row.trouble } else { find.name + find.subtitle + find.description + find.hazard }
    (roll, ..rest).map(cell => table.cell(breakable: break-anywhere or words.len() > 350 or words.contains("\n"), cell))
  }
  set text(size: 0.9em)
  set par(leading: 0.42em, spacing: 0.5em)
  masthead((say("zine-forage-table"), it.season), it.title, it.rule, tint, size: body-size * 1.4)
  table(
    columns: (auto, auto, 1fr), align: (center + horizon, center + horizon, horizon), inset: (x: 0.35em, y: 0.5em), stroke: (_, y) => (bottom: hairline),
    table.header(..(it.die, "", say("zine-you-find")).map(word => caps(word, fill: tint))),
    ..it.rows.map(cells).flatten(),
  )
  reminders(it.notes, tint, columns: if area.width < 100mm { 1 } else { 2 })
  v(1.4em, weak: true)
}

#let zine-loot(it, area) = {
  set text(size: if pocket { 0.88em } else { 0.94em })
  set par(leading: 0.42em)
  if it.caches.len() > 1 {
    masthead((say("zine-loot"), it.region), it.title, it.summary, accent("loot"), size: body-size * 1.4)
  }
  for hoard in it.caches { whole(cache(hoard, if pocket { 0.8 } else { 0.9 }), spacing: 1.5em) }
}

#let zine-shop(it, area) = {
  set text(size: if pocket { 0.88em } else { 0.94em })
  set par(leading: 0.42em, justify: false)
  let scale = if pocket { 0.75 } else { 0.88 }
  needs(text-height * 0.3, above: 1.6em)
  if it.for_players {
    sign(it.name, it.keeper, it.motto, size: body-size * 1.8)
    price-list(it.shelves, scale, most: if area.width < 100mm { 3 } else { 4 }, regions: false)
    wanted-notice(it.wants, it.terms, scale, most: if area.width < 100mm { 1 } else { 2 })
  } else {
    masthead((it.kind, it.region), it.name, it.motto, shop-colour, size: body-size * 1.4)
    keeper(it.keeper, it.looks, it.manner, it.secret, columns: 1)
    for (index, stocked) in it.shelves.enumerate() { whole(shelf(stocked, index + 1, scale), spacing: 1.5em) }
    whole(wanted(it.wants, it.terms, it.purse, it.shelves.len() + 1, scale), spacing: 1.5em)
  }
  v(1.4em, weak: true)
}

// The mark of a subject that some words mention, if there is one.
#let mention(words, subjects) = {
  let words = " " + lower(words)
  subjects.filter(it => words.contains(" " + lower(it.name))).rev().map(subject-mark).join()
}

#let sequence = [].func()
#let is-paragraph(elements) = elements.first().func() in (text, emph, strong)

// So many letters of text are enough to run around a figure, or around an initial.
#let (figure-letters, initial-letters) = (520, 260)

// Some prose. `figure` makes a drawing of the paragraphs that it begins with, or of none.
#let prose(part, area, subjects, figure) = {
  // Typst copies a paragraph's glyphs twice for each pass over the pages, but shares those of a block.
  show par: it => if letters(it.body) > 200 { block(width: 100%, it) } else { it }
  // A table inside a quote or a list has only that room.
  show <zine-table>: it => layout(room => zine-table(it.value, text-area(1, full: room.width, plain: true)))
  let blocks = part.body.at("children", default: (part.body,)).split(parbreak()).filter(elements => elements != ())
  let (index, chapters, chapter) = (0, part.chapters, none)
  while index < blocks.len() {
    let (elements, opened) = (blocks.at(index), chapter)
    let (first, taken) = (elements.first(), 1)
    chapter = none
    if index == 0 and figure != none and not is-paragraph(elements) { figure(none) }
    if first.func() == heading and first.level == 1 and not part.back {
      chapter = if chapters == () { no-chapter } else { (..chapters.remove(0), of: area.chapters) }
      area.chapter = chapter.number
      // A table that floats across the columns stays in its own chapter.
      if area.columns > 1 { place.flush() }
      if not pocket { needs(text-height * chapter-room + if chapter.landscape != none { area.width * 0.15 } else { 0pt }, above: 2.3em) }
    }
    if first.func() == heading {
      show heading: it => if part.back { back-heading(it) } else { set-heading(it, area, chapter: if chapter == none { no-chapter } else { chapter }) }
      sequence(elements)
    } else if first.func() == metadata and first.at("label", default: none) == <zine-table> {
      zine-table(first.value, area) + sequence(elements.slice(1))
    } else {
      let figured = index == 0 and figure != none
      let wraps = is-paragraph(elements) and (figured or (opened != none and opened.initial != none))
      while wraps and index + taken < blocks.len() and is-paragraph(blocks.at(index + taken)) and letters(sequence(elements)) < if figured { figure-letters } else { initial-letters } {
        elements += (parbreak(), ..blocks.at(index + taken))
        taken += 1
      }
      set par(justify: justified and area.width > 90mm and not area.plain)
      if not wraps { sequence(elements) } else if figured { figure(sequence(elements)) } else { opening(sequence(elements), opened, area) }
    }
    parbreak()
    if subjects != () and first.func() != heading { mention(words-of(sequence(elements)), subjects) }
    index += taken
  }
  if blocks == () and figure != none { figure(none) }
}

// One part of a zine that is not prose. `last` is whether it ends its page.
#let part(it, area, subjects: (), last: false) = {
  show heading: heading => set-heading(heading, area)
  let wide(body) = pad(..sides(-area.side, 0pt), body)
  if it.kind == "page_break" { new-page() }
  else if it.kind == "notes" { notes() }
  else if it.kind == "plate" { full-pages(spare-plate(it.body)) }
  else if it.kind == "entries" { catalogue(it, area) }
  else if it.kind == "drawing" { if pocket and last { panel-foot(it.body) } else { spot(it.body) } }
  else if it.kind == "forage" { vignette(it, area) + zine-forage(it.body, area) }
  else if it.kind == "loot" { vignette(it, area) + zine-loot(it.body, area) }
  else if it.kind == "bleed" { bleed-picture(it.body) }
  else if it.kind == "index" { if area.columns > 1 { full-pages({ show heading: heading => set-heading(heading, text-area(1)); zine-index(it.body) }) } else { zine-index(it.body) } }
  else { (table: zine-table, chart: chart, example: example, record: record, shop: zine-shop).at(it.kind)(it.body, area) }
  if subjects != () and it.kind in ("table", "example") and area.columns == 1 { mention((it.body.title, it.body.rows).flatten().join(" "), subjects) }
}

// The kinds of part that may end on a page which is full or new.
#let page-kinds = ("page_break", "record", "bleed", "index", "columns")

// The parts in order, in so many `columns` until one of them says otherwise.
// `subjects` are what may be drawn in a gap on a page that mentions them.
#let run(parts, columns: none, subjects: none) = {
  let chapters = parts.map(it => it.chapters.len()).sum(default: 0)
  let captions = lower(parts.map(it => it.caption).join(" ", default: ""))
  let filled = subjects != none
  let subjects = if not filled { () } else { subjects.filter(it => not captions.contains(lower(it.name))) }
  let (chapter, figures, switched, stretch) = (none, 0, false, ())
  let set-stretch(columns, switched, stretch) = if switched and stretch != () { page(..page-of(area-of(columns)), stretch.join()) } else { stretch.join() }
  let figure = none
  for (index, it) in parts.enumerate() {
    let next = parts.at(index + 1, default: (kind: none))
    let area = (..if it.back { back-area } else { area-of(columns) }, chapter: chapter, chapters: chapters)
    if area.columns > 1 and stretch != () and it.kind in page-kinds and parts.at(index - 1).kind not in page-kinds and it.kind != "bleed" { stretch.push(v(slack.end)) }
    if it.kind == "columns" {
      if not it.back and area-of(it.body) != area-of(columns) {
        set-stretch(columns, switched, stretch)
        (columns, switched, stretch) = (it.body, true, ())
      }
    } else if it.kind == "prose" {
      stretch.push(prose(it, area, subjects, figure))
      (figure, chapter) = (none, if it.chapters == () { chapter } else { it.chapters.last().number })
    } else if it.kind == "drawing" and not area.plain {
      let ending = parts.at(index + 2, default: (kind: "page_break")).kind in page-kinds
      figure = paragraphs => drawn-figure(it.body, it.caption, paragraphs, (..area, ending: ending), figures)
      figures += 1
      if next.kind != "prose" {
        stretch.push(figure(none))
        figure = none
      }
    // A break with nothing after it would only make a blank page.
    } else if next.kind != none or it.kind != "page_break" {
      if filled and it.kind == "page_break" and index > 0 and parts.at(index - 1).kind not in page-kinds { stretch.push(last-filling(area)) }
      stretch.push(part(it, area, subjects: subjects, last: next.kind in (none, "page_break")))
    }
  }
  if area-of(columns).columns > 1 and parts != () and parts.last().kind not in page-kinds and not parts.last().back { stretch.push(v(slack.end)) }
  set-stretch(columns, switched, stretch)
}

// Whether the last of some parts leaves a page partly empty.
#let ends-in-text(parts) = {
  let kinds = parts.map(it => it.kind).filter(kind => kind != "page_break")
  kinds != () and kinds.last() not in page-kinds and "columns" not in kinds
}

// The pages that make up a whole sheet: those to write on, and then the plate.
#let spare-pages(parts) = for it in parts.sorted(key: it => int(it.kind == "plate")) {
  if it.kind == "record" { record-page(it.body, listed: false) } else { part(it, text-area(1)) }
}

// The pictures of a zine's entries, which templates copied from Release 1 ask for.
#let pictured(parts) = parts.filter(it => it.kind == "entries").map(it => it.body.map(thing => thing.picture)).flatten()
