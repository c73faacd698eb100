// Colours, type, pictures and marks, from which each look is built.
#import "setup.typ": *

#let ink = rgb(theme.ink)
#let faint = rgb(theme.faint)
#let rule = rgb(theme.rule)
#let wash = rgb(theme.wash)
#let accent(name) = rgb(theme.accents.at(name, default: theme.ink))
#let (page-width, page-height, bleed) = (sheet.width * 1mm, sheet.height * 1mm, sheet.bleed * 1mm)
#let hairline = (if theme.tints { 0.45pt } else { 0.3pt }) + rule

// Set when something had no room at the first try. Nothing is then kept together, so that nothing is lost.
#let break-anywhere = sheet.at("break_anywhere", default: false)

// A word of ordinary letters and a likely length, with any marks around it.
#let real-word = regex("^\\P{L}{0,2}\\p{L}[\\p{Ll}-]{3,70}\\P{L}{0,3}$")

// A long word. A real one is hyphenated. Any other moves whole to the next line, and is broken only if no line can hold
// it, at spaces too thin to see, so that it copies from the PDF as it was typed.
#let fitted-word(word) = if not break-anywhere and word.text.contains(real-word) { text(hyphenate: true, word) } else {
  let letters = word.text.clusters()
  let broken(length) = letters.chunks(length).map(array.join).join(h(0.001pt))
  if letters.len() > 160 { return broken(5) }
  box(layout(line => {
    let whole = measure(word)
    if whole.width <= line.width { return word }
    // Hyphens will do if they give the word as many lines as it needs.
    let hyphenated = text(hyphenate: true, word)
    let lines = (measure(hyphenated, width: line.width).height + par.leading.to-absolute()) / (whole.height + par.leading.to-absolute())
    let is-enough = word.text.contains(real-word) and line.width > 4 * text.size and lines > whole.width / line.width
    if is-enough { hyphenated } else { broken(1) }
  }))
}

// Other scripts join their letters or have breaks of their own, so they are broken only as a last resort.
#let long-word = regex(if break-anywhere { "\\S{12,}" } else { "[!-~¡-ҁ‐-–‘-”]{21,}" })

#let break-words(body) = {
  show long-word: fitted-word
  body
}

// The same for short words too, in a narrow place where something had no room.
#let break-short-words(body) = if break-anywhere {
  show regex("\\S{4,}"): fitted-word
  body
} else { body }

// Marks a block as a part of the handout, or as one piece of that part, and changes nothing of how it looks.
// philtre reports where on the page it lies. `address` is an array of indices, or none for no mark.
#let region(address, block) = if address == none { block } else [#block#label("region-" + address.map(str).join("-"))]

// A table whose rows are regions: each reaches across the whole table.
#let region-rows(table) = [#block(width: 100%, table)<region-rows>]

// Tells philtre that the page's text must stay this far from its edges.
#let safe-area(inset) = place(center + horizon)[#block(width: page-width - 2 * inset, height: page-height - 2 * inset)<safe-area>]

// A label: small capitals, or the theme's own label font where it has one.
// Scripts that run from right to left have no capitals, and their letters must not be spaced apart.
#let caps(body, fill: faint, least: 0pt) = if language.rtl {
  text(fill: fill, body)
} else if theme.label_font == theme.body_font {
  text(fill: fill, tracking: 0.035em, features: ("smcp", "c2sc"), body)
} else {
  text(font: theme.label_font, fill: fill, size: if least == 0pt { 0.8em } else { least }, tracking: -0.03em, body)
}

#let title-text(size, body) = text(font: theme.title_font, size: size, weight: if theme.ornament == "woodcut" { "black" } else { "semibold" }, body)

// A picture that fills a box. A drawing is left as a labelled blank, which philtre fills.
#let picture(name, width: 100%, height: 100%, role: "p-") = if pictures != none {
  block(width: width, height: height, spacing: 0pt, image(bytes(pictures.at(name)), width: 100%, height: 100%, fit: "contain"))
} else if name.contains(".") {
  block(width: width, height: height, spacing: 0pt, image(name, width: 100%, height: 100%, fit: "contain"))
} else [#block(width: width, height: height, spacing: 0pt, breakable: false)#label(role + name)]

#let lozenge(size, ..style) = polygon((0pt, size / 2), (size / 2, 0pt), (size, size / 2), (size / 2, size), ..style)

#let star(size, fill) = {
  let (m, w) = (size / 2, size * 0.11)
  polygon(fill: fill, (m, 0pt), (m + w, m - w), (size, m), (m + w, m + w), (m, size), (m - w, m + w), (0pt, m), (m - w, m - w))
}

// Shapes that cover the page, which a PDF stores once however often they are printed.
#let artwork(shapes) = [#block(width: page-width, height: page-height, shapes)<artwork>]

#let tick(done: false) = box(width: 0.75em, height: 0.75em, baseline: 0.08em, stroke: 0.5pt + ink, inset: 0.14em, if done { square(size: 0.47em, fill: ink) })

#let dots = (paint: faint, thickness: 0.5pt, dash: (0pt, 2pt), cap: "round")

// How much text there is, and whether that is too much to be kept on one page.
#let letters(it) = if type(it) == str { it.len() } else if it.has("children") {
  it.children.map(letters).sum(default: 0)
} else if it.has("body") { letters(it.body) } else if it.has("text") { it.text.len() } else { 30 }
#let lengthy(..parts) = break-anywhere or parts.pos().map(letters).sum(default: 0) > 600

// Insets or strokes by the side on which a line starts or ends.
#let by-side(start: auto, end: auto, ..others) = {
  let (first, last) = if language.rtl { ("right", "left") } else { ("left", "right") }
  others.named() + if start != auto { ((first): start) } + if end != auto { ((last): end) }
}

// Shapes that are drawn for a page that reads from left to right.
#let mirrored(shapes) = if language.rtl { scale(x: -100%, shapes) } else { shapes }

// Shapes whose points are measured from the top left corner of the block that they are in.
#let trace(parts, ..style) = if parts not in (none, ()) { place(left + top, curve(..style, ..parts)) }
#let straight(from, to) = (curve.move(from), curve.line(to))
#let outline-of(..points) = (curve.move(points.at(0)), ..points.pos().slice(1).map(curve.line), curve.close(mode: "straight"))

// The point this far from another, at a bearing that runs clockwise from straight up.
#let towards((x, y), bearing, far) = (x + far * calc.sin(bearing), y - far * calc.cos(bearing))

// A rectangle this far inside the page.
#let page-border(inset, ..style) = place(center + horizon, rect(width: page-width - 2 * inset, height: page-height - 2 * inset, ..style))

// A mark on each corner of that rectangle.
#let page-corners(inset, mark) = for x in (-1, 1) {
  for y in (-1, 1) { place(center + horizon, dx: x * (page-width / 2 - inset), dy: y * (page-height / 2 - inset), mark) }
}
