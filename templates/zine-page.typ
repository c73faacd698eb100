// What the three looks of a zine share: the measures of its page, and the means to keep blocks together on it.
#import "sheets.typ": *
#import "publishing.typ": *

#let pocket = page-width < 90mm
#let narrow = page-width < 120mm
#let colour = accent("zine")
#let margin = if pocket { (inside: 6mm, outside: 6mm, top: 6.5mm, bottom: 8.5mm) } else if page-width < 135mm { (inside: 12mm, outside: 9mm, top: 11mm, bottom: 15mm) } else if theme.ornament == "woodcut" {
  (inside: page-width * 0.12 - 6mm, outside: page-width * 0.12 - 8mm, top: 11mm, bottom: 16mm)
} else { (inside: page-width * 0.2 - 14mm, outside: page-width * 0.2 - 17mm, top: 14mm, bottom: 17mm) }
#let body-size = if pocket { 8.6pt } else if narrow { 8.8pt } else if page-width < 180mm { 9.7pt } else { 11pt }
#let text-height = page-height - margin.top - margin.bottom
#let text-width = page-width - margin.inside - margin.outside
#let gutter = 5mm

// The sides of an inset, a stroke or a margin, by where a line of text starts and ends.
#let sides(start, end) = if language.rtl { (right: start, left: end) } else { (left: start, right: end) }
#let forward = if language.rtl { -1 } else { 1 }

// Whether the page being set lies to the right of the spine.
#let on-right() = calc.odd(here().page()) != language.rtl

// Where text is set: in so many columns of this `width`, beside a margin of `side` in which things may hang.
// A `plain` area has no room to spare for ornament.
#let text-area(columns, side: 0pt, full: text-width, plain: pocket) = (
  columns: columns, side: side, full: full, plain: plain, width: (full - side - gutter * (columns - 1)) / columns,
)

// The settings of a page with this area.
#let page-of(area) = (columns: area.columns, margin: if area.side == 0pt { margin } else {
  let even = (margin.inside + margin.outside) / 2
  (top: margin.top, bottom: margin.bottom, ..sides(even + area.side, even))
})

// Something as wide as the page's text. Over two columns it goes to the foot of a page, or where `at` says.
#let across(area, body, at: bottom) = if area.columns > 1 {
  place(at, float: true, scope: "parent", clearance: 1.3em, block(width: 100%, align(start, body)))
} else if area.side > 0pt { pad(..sides(-area.side, 0pt), body) } else { body }

// Two things side by side, of which the first is in the side margin.
#let flanked(area, first, second) = across(area, grid(columns: (area.side - 4mm, 1fr), column-gutter: 4mm, first, second))

// Pages of one column and no side margin.
#let full-pages(body) = page(..page-of(text-area(1)), body)

// philtre looks for this label to tell the pages that were asked for from those that text spilled onto.
#let fresh = place[#box(width: 1pt, height: 1pt)<fresh-page>]
#let new-page() = pagebreak(weak: true) + fresh

// One of these goes before a block and one inside it. If they land on different pages, the block has left a gap.
#let seam(side) = place[#metadata(side)<seam>]

// Sends what follows to the next page or column unless this much of the present one is left.
#let reserve(height, above: 0pt, body: none) = block(height: height, breakable: false, sticky: true, above: above, below: 0pt, body) + v(-height) + v(0pt, weak: true)
#let needs(height, above: 1.3em) = seam("before") + reserve(height, above: above, body: seam("inside"))

// Keeps a block on one page if it is no taller than this share of one, and otherwise keeps its first few lines together.
// A guess at its height saves measuring it.
#let whole(body, height: auto, share: 0.55, spacing: 1.2em) = {
  let set-at(height) = if height <= text-height * share and not break-anywhere { block(width: 100%, breakable: false, seam("inside") + body) } else { reserve(body-size * 8) + body }
  seam("before")
  block(width: 100%, spacing: spacing, if height == auto { layout(room => set-at(measure(body, width: room.width).height)) } else { set-at(height) })
}

// The words of some content, without their styles.
#let words-of(it) = if type(it) == str { it } else if it.has("text") { it.text } else if it.has("children") {
  it.children.map(words-of).join(default: "")
} else if it.func() in (emph, strong, link) { words-of(it.body) } else { " " }

#let longest-word(words) = calc.max(1, ..words.split().map(word => word.clusters().len()))

// A heading's words, without its footnotes.
#let bare(heading) = heading.body.at("children", default: (heading.body,)).filter(it => it.func() != footnote).join() + []

// The name at the foot of a page: the chapter's on odd pages and the zine's on even ones, if it is short enough.
#let running-name(title) = {
  let chapter = if calc.odd(here().page()) { query(heading.where(level: 1).before(here())).at(-1, default: none) }
  (if chapter != none { bare(chapter) }, title).find(name => name != none and letters(name) < text-width / 2.6mm)
}

// Words that are too many for one line but enough for two, broken near the middle.
#let balanced(words, most) = {
  let spaces = words.matches(" ").map(space => space.start).sorted(key: at => calc.abs(2 * at - words.len()))
  if words.len() <= most or words.len() > 1.8 * most or spaces == () { words } else {
    words.slice(0, spaces.first() + 1) + linebreak() + words.slice(spaces.first() + 1)
  }
}

// The size of a cover's title: this share of the page's width for one of usual length, and less if its longest word,
// with letters so many ems wide, would not fit in `room`.
#let cover-size(title, share, room, letter: 0.62) = calc.min(
  page-width * share * calc.clamp(calc.pow(24 / calc.max(title.len(), 1), 0.4), 0.45, 1.15), room / letter / calc.min(longest-word(title), 30),
)

#let cover-credit(credit, fill: faint) = for words in credit { block(above: 0.6em, text(size: 0.8em, fill: fill, balanced(words, 40))) }

// The next number of a figure, a plate or a section, as `shown` sets it.
#let numbered(series, shown) = counter(series).step() + context shown(counter(series).get().first())

// Claims on the room that a column has left. Entries share it out among themselves, unless the text ends there;
// and a filling, which asks for 1fr, takes it from both.
#let slack = (entry: 0.000001fr, end: 0.001fr)

// Whatever room a page has left, given to `filling` if there is at least so much.
#let leftover(least, filling) = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => if room.height >= least { filling(room) }))

// The die that picks an entry from a group, and what to do with its spare faces.
#let die-name(group) = say("zine-die", sides: group.die)
#let die-advice(group) = if group.die != none and group.die > group.count * group.faces { say("zine-roll-again", highest: group.count * group.faces) }

#let facts(list, tint) = list.map(fact => box(caps(fact.label, fill: tint)) + sym.space.nobreak + if fact.value.len() < 22 { box(fact.value) } else { fact.value })
// Phrases on one line. A dot separates the first from the rest, since it may be all capitals, like their labels.
#let run-in(first, rest) = (first, rest.filter(phrase => phrase != none).join(h(0.9em, weak: true))).filter(it => it != none).join(text(fill: faint, "\u{a0} ·  ")) + []

// The parts of an entry that every look sets alike.
#let entry-price(it, size: 0.48em) = box(it.price + if it.rank > 0 { h(0.5em) + pips(it.rank, accent(it.accent), size: size) })
// In a narrow column its facts are `stacked`, a line for each.
#let entry-text(it, head, size: 0.9em, stacked: false) = {
  set par(leading: 0.42em, spacing: 0.55em, justify: false)
  set text(size: size)
  place(index-mark(it.name))
  head
  it.text
  let (marks, facts) = (properties(it) + tags(it), facts(it.facts, accent(it.accent)))
  par(text(size: 0.94em, if stacked { (marks, ..facts).filter(line => line != none).join(linebreak()) + [] } else { run-in(marks, facts) }))
}
#let entry-line(it, lead) = par({
  lead + title-text(1.14em, it.name) + if it.subtitle != "" { h(0.2em) + emph(" " + it.subtitle) } + " " + h(1fr) + entry-price(it)
})

// A picture and its text side by side, as any look sets an entry where room is short.
#let entry-row(it, size, lead: none, flipped: false, stroke: hairline) = block(width: 100%, spacing: 0pt, stroke: (bottom: stroke), inset: (y: 0.55em), breakable: it.long, {
  let order(pair) = if flipped { pair.rev() } else { pair }
  grid(columns: order((size, 1fr)), column-gutter: 0.9em, ..order((picture(it.picture, height: size * 0.88), entry-text(it, entry-line(it, lead)))))
})
