// A publisher's controls in a zine: pictures in the text and to the edge of the paper, page references and the index.
#import "base.typ": *

#let given-image(name, alt: "", ..size) = image(if pictures == none { name } else { bytes(pictures.at(name)) }, alt: if alt != "" { alt }, ..size)

// The shares of the page's height that a picture may take: as it comes, when it is given a size, and beside text.
#let tallest = (unsized: 0.43, sized: 0.72, beside: 0.55)

// A length, or a share of another, as a length.
#let resolved(size, whole) = if type(size) == ratio { whole * size } else { size.to-absolute() }

// The width at which a picture is set in so much room. It keeps its shape, and is never wider than the room.
#let picture-width(name, room, width: auto, height: auto, most: tallest.sized) = {
  let own = measure(given-image(name))
  let shape = own.width / own.height
  let asked = if width != auto { (resolved(width, room),) } + if height != auto { (resolved(height, page-height) * shape,) }
  calc.min(room, page-height * most * shape, ..if asked == none { (own.width,) } else { asked })
}

#let captioned(name, width, alt, caption) = {
  set par(justify: false, first-line-indent: 0pt)
  block(spacing: 0pt, given-image(name, alt: alt, width: width))
  if caption != "" { block(above: 0.6em, below: 0pt, text(size: 0.88em, emph(caption))) }
}

// What a link to a picture finds.
#let target-mark(target) = if target != none { place[#metadata(none)#target] }

// The GM's own picture, on lines of its own.
#let illustration(name, alt: "", caption: "", width: auto, height: auto, side: center, target: none) = {
  let most = if width == auto and height == auto { tallest.unsized } else { tallest.sized }
  block(width: 100%, breakable: lengthy(caption), spacing: 1.1em, target-mark(target) + layout(room => {
    block(width: 100%, align(side, captioned(name, picture-width(name, room.width, width: width, height: height, most: most), alt, caption)))
  }))
}

// Content as its words, the spaces between them, and whatever cannot be divided.
#let pieces-of(it) = if it.has("children") and it.func() == [].func() {
  it.children.map(pieces-of).flatten()
} else if it.func() == text and it.fields().keys() == ("text",) {
  it.text.split(" ").map(word => if word != "" { text(word) }).intersperse([ ]).filter(piece => piece != none)
} else if it.func() in (emph, strong) {
  pieces-of(it.body).map(piece => if piece == [ ] { piece } else { it.func()(piece) })
} else { (it,) }

// Text that runs beside a figure of this width, and at full width below it. Where the room left beside it is too
// narrow to read, the figure goes above.
#let beside(figure, width, side, body, gap: 1em) = layout(room => {
  let (width, em) = (resolved(width, room.width), text.size)
  let narrow = room.width - width - gap.to-absolute()
  let figure = block(width: width, spacing: 0pt, figure)
  let tall = measure(figure).height
  if narrow < 8 * em or break-anywhere or tall > page-height * tallest.sized {
    return block(width: 100%, below: 1.1em, align(center, figure)) + body
  }
  let pieces = pieces-of(body)
  let cuts = range(pieces.len()).filter(at => pieces.at(at) in ([ ], parbreak())) + (pieces.len(),)
  let head(cut) = pieces.slice(0, cut).join() + []
  let height(cut) = measure(block(width: narrow, head(cut))).height
  // The last line beside the figure may end up to one line below it.
  let (fitting, over) = (0, cuts.len())
  while fitting < over {
    let middle = calc.quo(fitting + over, 2)
    if height(cuts.at(middle)) <= tall + 1.15 * em { fitting = middle + 1 } else { over = middle }
  }
  let cut = if fitting == 0 { 0 } else { cuts.at(fitting - 1) }
  // A list is not divided: it stays beside the figure unless it is much the longer.
  if fitting < cuts.len() and height(cut) < tall - 2 * em and height(cuts.at(fitting)) < calc.min(tall + 10 * em, page-height * tallest.sized) {
    cut = cuts.at(fitting)
  }
  let last = pieces.slice(0, cut).enumerate().rev().find(((_, piece)) => piece not in ([ ], parbreak()))
  if last != none and last.last().func() == heading { cut = last.first() }
  let divided = pieces.at(cut, default: none) == [ ]
  let cells = (figure, block(width: 100%, head(cut) + if divided and par.justify { linebreak(justify: true) }))
  let first = side == start or (side != end and (side == left) == (text.dir != rtl))
  let order(pair) = if first { pair } else { pair.rev() }
  block(breakable: false, above: 0pt, below: if divided { par.leading } else { par.spacing }, grid(
    columns: order((width, narrow)), column-gutter: gap, ..order(cells),
  ))
  pieces.slice(cut).join()
})

// The GM's own picture at one side, with these paragraphs beside it.
#let side-illustration(name, alt: "", caption: "", width: auto, height: auto, side: left, target: none, body) = layout(room => {
  let width = if width == auto and height == auto { 40% } else { width }
  let width = picture-width(name, room.width, width: width, height: height, most: tallest.beside)
  beside(target-mark(target) + align(center, captioned(name, width, alt, caption)), width, side, body)
})

// How far a picture reaches past the trim. It is never less than a print shop's usual bleed, so that the screen, the
// home printer and the shop all show the same part of it.
#let overhang = calc.max(bleed, 3mm)

// A picture that covers this much of the page from its head, and what is cut from the page, placed from its corner.
#let to-the-edge(it, height: page-height + overhang) = place(top + left, dx: -overhang, dy: -overhang, {
  given-image(it.picture, alt: it.alt, width: page-width + 2 * overhang, height: height + overhang, fit: "cover")
})

// Words over a picture, on a ground of their own.
#let label-panel(body, width: auto, inset: 1em) = {
  let colour = accent("zine")
  let (outer, inner) = if theme.ornament == "woodcut" { (2pt + ink, none) } else { (0.8pt + colour, 0.3pt + colour) }
  let radius = if theme.ornament == "instrument" { 2mm } else { 0mm }
  block(width: width, fill: if theme.tints { wash } else { white }, stroke: outer, radius: radius, inset: 0.9mm, {
    block(width: if width == auto { auto } else { 100% }, stroke: inner, radius: radius * 0.6, inset: inset, body)
  })
}

// A page that is all picture. philtre looks for the label to tell it from a page that text spilled onto.
#let picture-page(it, body) = page(columns: 1, margin: 0pt, header: none, footer: none, background: none, foreground: none, {
  to-the-edge(it)
  place[#box(width: 1pt, height: 1pt)<fresh-page>]
  block(width: 100%, inset: page-width * 0.1, height: if not break-anywhere { 100% } else { auto }, body)
})

// A picture to the edge of the bleed: a whole page, or a band across the head of one.
#let bleed-picture(it) = {
  let mark = target-mark(if it.target != "" { label(it.target) })
  if it.band {
    place(top, float: true, scope: "parent", clearance: 1.4em, block(width: 100%, context {
      let own = measure(given-image(it.picture))
      let natural = (page-width + 2 * overhang) * (own.height / own.width) - overhang
      let height = if it.height == none { natural } else { page-height * it.height.share + it.height.mm * 1mm }
      let height = page-height * calc.clamp(height / page-height, 0.15, 0.6)
      let head = if type(page.margin) == dictionary { page.margin.top } else { page.margin }
      block(width: 100%, height: height - head, spacing: 0pt, place(top + left, context {
        let (x, y) = here().position()
        // Where something else has taken the head of the page, it goes from side to side below that.
        let (rise, tall) = if y < head + 1pt { (-y, height) } else { (overhang, height - head - overhang) }
        place(top + left, dx: -x, dy: rise, mark + to-the-edge(it, height: tall))
      }))
      if it.caption != "" { block(width: 100%, above: 0.7em, align(end, text(size: 0.88em, emph(it.caption)))) }
    }))
  } else {
    picture-page(it, mark + if it.caption != "" {
      align(bottom + center, label-panel(inset: (x: 0.9em, y: 0.5em), text(size: 0.92em, emph(it.caption))))
    })
  }
}

// A cover that is all picture, with its words on a label. `credit` is the small print of a zine with no other place for it.
#let bleed-cover(it, credit: ()) = picture-page(it, {
  set par(justify: false, first-line-indent: 0pt)
  set text(hyphenate: false)
  let longest = calc.clamp(calc.max(0, ..it.title.split().map(word => word.clusters().len())), 1, 30)
  let size = page-width * calc.min(0.1 * calc.clamp(calc.pow(14 / calc.max(it.title.len(), 1), 0.4), 0.4, 1), 1 / longest)
  let lines = (
    if it.title != "" { par(leading: size * 0.3, title-text(size, it.title)) },
    if it.subtitle != "" { text(size: 1.15em, emph(it.subtitle)) },
    if it.byline != "" { caps(it.byline, fill: ink) },
  ).filter(line => line != none)
  if it.words != "none" and lines != () {
    let height = (top: top, middle: horizon, bottom: bottom).at(it.words)
    align(center + height, label-panel(inset: (x: size * 0.6, y: size * 0.45), lines.map(block.with(spacing: size * 0.36)).join()))
  }
  if credit != () {
    align(center + bottom, label-panel(inset: 0.4em, text(size: 0.8em, credit.join(linebreak()))))
  }
})

// A back cover that is all picture, with any words on a panel.
#let bleed-back-cover(it, body) = picture-page(it, {
  set heading(outlined: false)
  show heading: it => block(width: 100%, below: 0.9em, sticky: true, align(center, title-text(1.3em, it.body)))
  target-mark(if it.target != "" { label(it.target) })
  let body = body + if it.caption != "" { parbreak() + emph(it.caption) }
  if body != none { label-panel(width: 100%, inset: 1.3em, body) }
})

// Puts a name in the index, at this page. The mark that is not `passing` is where the thing is described.
#let index-mark(name, passing: false) = [#metadata((name: name, passing: passing))<index-mark>]

// A name as a link spells it: its letters and figures, in lowercase.
#let link-key(name) = lower(name).replace(regex("[^\\p{Alphabetic}\\p{N}]"), "")

// The number of the page that holds a heading or a picture with this label, or else the entry with this key.
// It follows the words of the link, if there are any.
#let page-reference(target, key, body) = context {
  let found = query(target)
  if found == () {
    found = query(<index-mark>).filter(mark => link-key(mark.value.name) == key).sorted(key: mark => int(mark.value.passing))
  }
  if found == () { return if body == [] [?] else { body } }
  let place = found.first().location()
  link(place, if body == [] { str(place.page()) } else [#body (#say("publishing-page", number: str(place.page())))])
}

// Marks, one for each page and in order, as numbers and runs of numbers.
#let page-numbers(marks) = {
  let runs = ()
  for mark in marks {
    let follows = runs != () and mark.passing and runs.last().last().passing and runs.last().last().page + 1 == mark.page
    if follows { runs.last().push(mark) } else { runs.push((mark,)) }
  }
  runs.map(run => {
    let (first, last) = (run.first(), run.last())
    link(first.place, if run.len() > 1 { box[#first.page–#last.page] } else if first.passing { str(first.page) } else { strong(str(first.page)) })
  }).join(", ")
}

// Content as plain words, without its footnotes.
#let bare-words(it) = if it.has("text") { it.text } else if it.has("children") {
  it.children.map(bare-words).join(default: "")
} else if it.has("body") and it.func() != footnote { bare-words(it.body) } else if it == [ ] { " " } else { "" }

// Each marked name with its pages, or if there is none each section's heading. They are in the order of the alphabet,
// where accents and letter case make no difference.
#let index-lines() = {
  let terms = (:)
  let marks = query(<index-mark>).map(mark => (..mark.value, place: mark.location()))
  if marks == () {
    let sections = query(heading).filter(it => it.level > 1 and it.outlined)
    marks = sections.map(it => (name: bare-words(it.body).trim(), passing: true, place: it.location())).filter(it => it.name != "")
  }
  for (name, passing, place) in marks {
    let (key, page) = (lower(name).replace("’", "'"), place.page())
    let term = terms.at(key, default: (name: name, marks: (:)))
    if not passing { term.name = name }
    if not passing or str(page) not in term.marks { term.marks.insert(str(page), (page: page, place: place, passing: passing)) }
    terms.insert(key, term)
  }
  let plain(name) = lower(name).normalize(form: "nfd").replace(regex("[^\\p{L}\\p{N} ]"), "").replace("ß", "ss")
  terms.values().map(term => (..term, key: plain(term.name))).sorted(key: term => term.key)
}

// The index, in columns of even length if it fits a page.
#let zine-index(_) = {
  heading(level: 1, say("publishing-index"))
  layout(room => {
    set text(size: 0.9em, hyphenate: false)
    set par(justify: false, first-line-indent: 0pt, leading: 0.42em)
    let terms = index-lines()
    let initial(term) = upper(term.key.clusters().at(0, default: ""))
    let lines = terms.enumerate().map(((at, term)) => {
      let opens = at == 0 or initial(terms.at(at - 1)) != initial(term)
      let letters = term.name.clusters()
      let name = upper(letters.first()) + letters.slice(1).join(default: "")
      block(above: if opens { 1.15em } else { 0.5em }, below: 0pt, breakable: lengthy(name), grid(
        columns: (1.4em, 1fr), if opens { text(fill: accent("zine"), strong(initial(term))) },
        par(hanging-indent: 0.9em, name + h(0.6em, weak: true) + " " + page-numbers(term.marks.values().sorted(key: mark => mark.page))),
      ))
    })
    let count = calc.clamp(calc.floor(room.width / (12.5 * text.size)), 1, 3)
    let each = calc.max(1, calc.ceil(lines.len() / count))
    if count == 1 { lines.join() } else if each * 1.45 * text.size < page-height * 0.7 {
      grid(columns: (1fr,) * count, column-gutter: 1.2em, ..lines.chunks(each).map(array.join))
    } else { columns(count, gutter: 1.2em, lines.join()) }
  })
}
