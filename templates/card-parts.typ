// The measures of a card, and what its looks share.
#import "base.typ": *

#let narrow = page-width < 55mm
#let small = calc.max(7pt, calc.min(12pt, calc.min(page-width, page-height) * 0.043))
// How much larger that is than on an index card. The margins grow with it.
#let larger = calc.max(0pt, small - 9.3pt)
// The frame's distance from the edge, and the margins.
#let (edge, side, foot) = if narrow { (2mm, 4mm, 8mm) } else { (3mm, 5.5mm + larger * 2, 10.7mm + larger * 4) }
#let top-margin = side + 0.2mm
// The gaps above the title, around the drawing, and under the rule of the foot.
#let (title-gap, drawing-gap, foot-inset) = if narrow { (0.6em, 1.3mm, 1mm) } else { (0.85em, 2.3mm, 1.5mm) }

#let label-text(body, colour) = caps(body, fill: colour, least: 7pt)

// The radius of the emblem on a back.
#let reach = calc.min(page-width * 0.34, page-height * 0.27)
#let page-middle = (page-width / 2, page-height / 2)
#let centred(body, dy: 0pt) = place(center + horizon, dy: dy, body)
#let emblem-ring(share, ..style) = centred(circle(radius: reach * share, ..style))
#let emblem-rays(count, inner, outer, turn: 0deg, ..style) = trace(..style, outline-of(..range(2 * count).map(i => {
  towards(page-middle, turn + i * 180deg / count, reach * if calc.even(i) { outer } else { inner })
})))

// The alchemists' squared circle.
#let squared-circle(share, colour) = {
  let radius = reach * share
  emblem-ring(share, stroke: 0.4pt + colour)
  trace(outline-of(..range(3).map(i => towards(page-middle, i * 120deg, radius))), stroke: 0.5pt + colour)
  centred(dy: radius * 0.098, square(size: radius * 0.804, stroke: 0.4pt + colour))
  centred(dy: radius * 0.098, circle(radius: radius * 0.402, stroke: 0.4pt + colour))
}
