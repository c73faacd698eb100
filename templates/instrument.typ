// The marks of an instrument-maker's handbook: graduated rules, rings and dials.
#import "primitives.typ": *

#let jewel(size, colour) = star(size * 1.3, colour)

// The points of an arc, between two bearings.
#let arc-points(centre, radius, from, to) = {
  let steps = calc.max(1, calc.ceil((to - from) / 6deg))
  range(steps + 1).map(i => towards(centre, from + (to - from) * i / steps, radius))
}

// The outline of a piece of a ring.
#let ring-piece(centre, inner, outer, from, to) = outline-of(..arc-points(centre, outer, from, to), ..arc-points(centre, inner, from, to).rev())

// So many ticks inside a circle, of which each fifth is longer.
#let graduations(centre, radius, count, length, from: 0deg, sweep: 360deg) = range(count + int(sweep < 360deg)).map(i => {
  let bearing = from + sweep * i / count
  straight(towards(centre, bearing, radius), towards(centre, bearing, radius - length * if calc.rem(i, 5) == 0 { 1 } else { 0.55 }))
}).join()

// A graduated ring with cross-hairs, to stand behind a specimen.
#let reticle(size, colour) = box(width: size, height: size, {
  let (centre, radius) = ((size / 2, size / 2), size * 0.47)
  place(center + horizon, circle(radius: radius, stroke: 0.45pt + colour, fill: wash))
  trace(graduations(centre, radius, if size > 20mm { 60 } else { 20 }, calc.min(size * 0.06, 1.7mm)), stroke: 0.3pt + colour)
  trace(range(4).map(i => straight(towards(centre, i * 90deg, size / 2), towards(centre, i * 90deg, size * 0.39))).join(), stroke: 0.6pt + colour)
})

// Rarity, as a dial of four quarters with a needle at the end of those that are filled.
#let pips(rank, colour, size: 5pt) = if rank > 0 {
  let radius = size * 1.35
  let (centre, bearing) = ((radius, radius), rank => rank * 45deg - 90deg)
  let piece(from, to) = ring-piece(centre, radius * 0.58, radius, bearing(from), bearing(to))
  box(width: 2 * radius, height: size, place(bottom, box(width: 2 * radius, height: radius, {
    trace(piece(0, rank), fill: if theme.tints { colour.lighten(25%) } else { colour })
    trace(range(4).map(i => piece(i, i + 1)).join(), stroke: 0.3pt + colour)
    trace(straight(centre, towards(centre, bearing(rank), radius * 1.1)), stroke: (paint: ink, thickness: 0.6pt, cap: "round"))
  })))
}

// The rule under a heading.
#let flourish(colour) = block(width: 100%, height: 3pt, spacing: 0pt, {
  place(line(length: 100%, stroke: 0.7pt + colour))
  place(dy: 1.3pt, line(length: 100%, stroke: (paint: colour, thickness: 2.6pt, dash: (0.45pt, 5.2pt))))
})

#let frame-shapes(colour, inset) = {
  page-border(inset, stroke: 0.8pt + colour, radius: 2mm)
  page-border(inset + 0.4mm, stroke: (paint: colour, thickness: 0.7mm, dash: (0.35pt, 4.2pt)), radius: 1.6mm)
}

// The border of a chart: a band this far inside the page, in lengths that are dark and light by turns.
#let chart-border(inset, band, step, colour) = {
  page-border(inset, stroke: 0.5pt + colour)
  page-border(inset + band, stroke: 0.3pt + colour)
  let run(side, point) = {
    let length = side - 2 * (inset + band)
    let count = 2 * calc.floor(length / step / 2) + 1
    range(1, count, step: 2).map(i => straight(..(i, i + 1).map(i => point(inset + band + length * i / count)))).join()
  }
  let middles(side) = (inset + band / 2, side - inset - band / 2)
  trace(stroke: band + colour, {
    for y in middles(page-height) { run(page-width, x => (x, y)) }
    for x in middles(page-width) { run(page-height, y => (x, y)) }
  })
  page-corners(inset + band / 2, square(size: band, fill: colour))
}

#let aside-style(colour) = (fill: wash, stroke: 0.4pt + colour, inset: (x: 0.7em, y: 0.65em))
// A table mirrors its own strokes when it runs from right to left.
#let table-rules(colour) = (x, y) => (left: if x > 0 { hairline }, top: if y == 0 { 0.7pt + colour }, bottom: if y == 0 { 0.4pt + colour } else { hairline })
#let column-head(words, colour) = caps(words, fill: colour)
