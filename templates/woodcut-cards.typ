// A card as a clipping from a zine: no frame, the name reversed out of a bar, and the largest drawing that fits.
#import "card-parts.typ": *

// How far the bars reach past the text.
#let overhang = side - edge

#let card-frame(colour) = none

#let foot-line(price, code, colour) = block(
  width: 100%, stroke: (top: 2.2pt + colour), outset: (x: overhang), inset: (top: foot-inset + 1pt),
  text(size: small, title-text(1em, price) + h(1fr) + strong(code)),
)

#let head(label, rank, colour) = {
  v(-overhang * 0.6)
  par(text(size: small, weight: "bold", label-text(label, colour) + h(1fr) + pips(rank, colour, size: small * 0.66)))
}

#let title(name, subtitle, size, colour: ink) = {
  // The heavy face, at about 0.6 em a letter, is wider than the one that the size was worked out for. A short name grows.
  let one-line = (page-width - 2 * side) / (0.6 * calc.max(name.clusters().len(), 1))
  let size = calc.max(7pt, size * 0.88pt, calc.min(size * 1.25pt, one-line))
  block(width: 100%, above: title-gap * 0.6, below: 0pt, fill: colour, outset: (x: overhang), inset: (top: size * 0.36, bottom: size * (0.36 + bar-depth)), {
    par(leading: size * 0.3, linebreaks: "optimized", text(fill: white, tracking: if language.rtl { 0pt } else { -0.015em }, title-text(size, name)))
  })
  if subtitle != "" { block(above: 0.5em, below: 0pt, emph(subtitle)) }
}

#let specimen(name, height, colour) = picture(name, height: height)

#let pills(properties, colour) = if properties != () {
  par(spacing: 0.75em, text(fill: colour, title-text(small, properties.map(upper).join("\u{a0}/ "))))
}

// The label of a row, and how much wider it is than plain small capitals.
#let label-widening = 1.12
#let fact-label(label, colour) = text(weight: "bold", label-text(label, colour))

#let (back-ground, back-pen) = (if theme.tints { wash }, ink)

// A sun, cut in wood.
#let emblem(plain) = {
  trace(fill: back-pen, range(48).map(i => {
    let (from, to) = if calc.even(i) { (0.7, 1.14) } else { (0.78, 1) }
    let at(turn, share) = towards(page-middle, i * 7.5deg + turn, reach * share)
    outline-of(at(0deg, from), at(2.4deg, from + 0.08), at(0deg, to), at(-2.4deg, from + 0.08))
  }).join())
  emblem-ring(0.62, stroke: reach * 0.07 + back-pen)
  if plain {
    emblem-rays(8, 0.2, 0.52, fill: back-pen)
    emblem-ring(0.09, fill: white)
  } else {
    emblem-ring(0.54, fill: back-pen)
    squared-circle(0.47, white)
  }
}

#let back-code(code) = rotate(-3deg, reversed-bar(code, size: small * 1.4))
