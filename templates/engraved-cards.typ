// A card as a leaf of an old herbal: a border of vines around a centred name and figure.
#import "card-parts.typ": *

// The length of a leaf in the border, and how far inside the card its stem runs.
#let border-leaf = if narrow { 1.8mm } else { 2.1mm + larger }
#let border-inset = edge + border-leaf * 0.23
// The vines are the same on every card, so that a PDF stores them once.
#let card-vines = artwork(garland(border-inset, border-leaf, accent("forage").lighten(if theme.tints { 12% } else { 0% })))
#let card-flowers = garland-flowers(border-inset, border-leaf)
#let card-frame(colour) = card-vines + place(center + horizon, artwork(trace(card-flowers, fill: colour)))

#let foot-line(price, code, colour) = block(
  width: 100%, stroke: (top: 0.3pt + colour), inset: (top: foot-inset), text(size: small, strong(price) + h(1fr) + code),
)

#let head(label, rank, colour) = par(text(size: small, label-text(label, colour) + h(1fr) + pips(rank, colour, size: small * 0.62)))

#let title(name, subtitle, size, colour: ink) = block(width: 100%, above: title-gap, below: 0pt, align(center, {
  par(leading: size * 0.36pt, spacing: 0.58em, linebreaks: "optimized", title-text(size * 1pt, text(fill: colour, name)))
  if subtitle != "" { par(spacing: 0.58em, emph(subtitle)) }
}))

#let specimen(name, height, colour) = picture(name, height: height)

#let pills(properties, colour) = if properties != () {
  align(center, par(spacing: 0.85em, text(size: small * 1.08, label-text("❧\u{a0}" + properties.join("\u{a0}· ") + "\u{a0}☙", colour))))
}

// The label of a row, and how much wider it is than plain small capitals.
#let label-widening = 1
#let fact-label(label, colour) = label-text(label, colour)

#let (back-ground, back-pen) = if theme.tints { (wash, accent("zine")) } else { (none, ink) }

// A rose-engine pattern in a wreath, on a ground of sprigs.
#let emblem(plain) = {
  let green = accent("forage")
  let leaves = range(30).map(i => {
    let at = towards(page-middle, i * 12deg, reach * 0.95)
    leaf-outline(at, i * 12deg + 62deg, reach * 0.22) + leaf-outline(at, i * 12deg + 128deg, reach * 0.19)
  })
  emblem-ring(0.95, stroke: 0.4pt + green)
  trace(leaves.join(), fill: green)
  emblem-ring(0.79, stroke: 0.7pt + back-pen)
  for i in range(9) { centred(rotate(i * 20deg, ellipse(width: reach * 1.5, height: reach * 0.76, stroke: 0.3pt + back-pen))) }
  emblem-ring(0.42, fill: if back-ground == none { white } else { back-ground }, stroke: 0.7pt + back-pen)
  if plain { trace(petals(page-middle, reach * 0.37, count: 8), fill: back-pen) } else { squared-circle(0.36, back-pen) }
  if page-height > reach * 3.7 {
    for bearing in if plain { (0deg, 180deg) } else { (0deg,) } {
      let root = towards(page-middle, bearing, reach * 1.27)
      let shoots = (-1, 1).map(way => vine(towards(root, bearing + way * 90deg, reach * 0.12), bearing + way * 97deg, reach * 0.6, reach * 0.16))
      trace(shoots.map(it => it.stem).join(), stroke: 0.4pt + green)
      trace(shoots.map(it => it.leaves).join() + leaf-outline(towards(root, bearing, reach * 0.12), bearing, reach * 0.26), fill: green)
      trace(petals(root, reach * 0.12), fill: back-pen)
    }
  }
}

#let back-code(code) = text(font: theme.label_font, size: small * 1.3, fill: back-pen, weight: "semibold", code)
