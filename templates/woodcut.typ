// The marks of a photocopied zine: heavy rules, and words reversed out of bars.
#import "primitives.typ": *

#let jewel(size, colour) = lozenge(size, fill: colour)

// The further room at the foot of a bar, in ems. Arabic reaches far below its line, and white is lost outside the bar.
#let bar-depth = if language.rtl { 0.25 } else { 0 }

// Heavy words in white on a bar, which is as wide as they are unless it is given a width.
#let reversed-bar(body, fill: ink, width: auto, size: 0.85em) = box(
  width: width, fill: fill, inset: (x: size * 0.45, top: size * 0.3, bottom: size * (0.3 + bar-depth)), baseline: size * (0.3 + bar-depth),
  text(fill: white, title-text(size, body)),
)

// Rarity, as so many of four squares filled. Very rare fills half of the last.
#let pips(rank, colour, size: 5pt) = if rank > 0 {
  let corners(i) = ((0, 0), (0, 1), (1, 1), (1, 0)).map(((x, y)) => ((i * 1.2 + x * 0.82) * size, (0.12 + y * 0.82) * size))
  let whole = calc.floor(rank)
  box(width: size * 4.45, height: size, mirrored(box(width: 100%, height: 100%, {
    trace(range(whole).map(i => outline-of(..corners(i))).join() + if whole < rank { outline-of(..corners(whole).slice(0, 3)) }, fill: colour)
    trace(range(4).map(i => outline-of(..corners(i))).join(), stroke: 0.6pt + colour)
  })))
}

// The rule under a heading.
#let flourish(colour) = block(width: 100%, height: 3pt, spacing: 0pt, fill: colour)

#let frame-shapes(colour, inset) = {
  page-border(inset + 0.1mm, stroke: 1.7pt + colour)
  page-border(inset + 0.85mm, stroke: 0.35pt + colour)
  page-corners(inset + 0.55mm, square(size: 1.7mm, fill: colour))
}

#let aside-style(colour) = (fill: wash, stroke: (paint: colour, thickness: 1pt, dash: (4pt, 2.5pt)), inset: (x: 0.7em, y: 0.65em))
#let table-rules(colour) = (_, y) => (bottom: if y > 0 { hairline })
#let column-head(words, colour) = table.cell(fill: colour, pad(bottom: bar-depth * 1em, text(fill: white, weight: "bold", caps(words, fill: white))))
