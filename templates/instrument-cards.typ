// A card as the plate of an instrument: the specimen under a graduated ring, and its rarity on a dial.
#import "card-parts.typ": *

#let card-frame(colour) = artwork(chart-border(edge, if narrow { 0.6mm } else { 0.75mm }, 4mm + larger, colour))

#let foot-line(price, code, colour) = block(width: 100%, inset: (top: foot-inset + 1.5pt), {
  place(top, dy: -foot-inset - 1.5pt, flourish(colour))
  text(size: small, strong(price) + h(1fr) + label-text(code, ink))
})

#let head(label, rank, colour) = par(text(size: small, label-text(label, colour) + h(1fr) + box(move(dy: small * 0.25, pips(rank, colour, size: small * 0.85)))))

#let title(name, subtitle, size, colour: ink) = block(width: 100%, above: title-gap, below: 0pt, {
  // The face of the titles is a little wider than the one that the size was worked out for.
  par(leading: size * 0.36pt, spacing: 0.58em, linebreaks: "optimized", title-text(calc.max(7, size * 0.9) * 1pt, name))
  if subtitle != "" { par(spacing: 0.58em, emph(subtitle)) }
})

// A drawing stands on a ring, with a level through it from side to side. The GM's own picture stands alone.
#let specimen(name, height, colour) = if name.contains(".") { picture(name, height: height) } else {
  block(width: 100%, height: height, spacing: 0pt, breakable: false, layout(room => block(width: room.width, height: room.height, {
    // Whole millimetres, so that cards share their rings.
    let size = calc.floor(calc.min(room.width, room.height + drawing-gap).mm()) * 1mm
    let roomy = size > 22mm
    if size > 12mm {
      place(horizon, line(length: 100%, stroke: 0.3pt + colour))
      place(horizon, line(length: 100%, stroke: (paint: colour, thickness: 1mm, dash: (0.3pt, 2mm - 0.3pt))))
      centred(reticle(size, colour))
    }
    centred(if roomy { picture(name, width: calc.min(room.width, size * 1.04), height: calc.max(size * 0.8, room.height * 0.8)) } else { picture(name) })
  })))
}

#let pills(properties, colour) = if properties != () {
  let cell(word) = box(stroke: 0.4pt + colour, inset: (x: 0.45em), outset: (top: 0.25em, bottom: 0.35em), label-text(word, colour))
  align(center, par(leading: 0.8em, spacing: 0.85em, text(size: small, properties.map(cell).join(h(0.001pt)))))
}

// The label of a row, and how much wider it is than plain small capitals.
#let label-widening = 1
#let fact-label(label, colour) = label-text(label, colour)

#let (back-ground, back-pen) = (ink, wash)

// A compass rose among stars, each of which has its fellow opposite.
#let emblem(plain) = {
  for i in range(15) {
    let (x, y) = (calc.fract(i * 0.7549) - 0.5, calc.fract(i * 0.5698 + 0.3) / 2)
    let (dx, dy) = (x * (page-width - 12mm), y * (page-height - 12mm))
    for way in (-1, 1) {
      let under-code = not plain and way > 0 and calc.abs(x) < 0.3
      if calc.norm(dx.mm(), dy.mm()) > reach.mm() + 2.5 and not under-code {
        place(center + horizon, dx: way * dx, dy: way * dy, star(1.1mm + calc.rem(i, 3) * 0.6mm, back-pen))
      }
    }
  }
  emblem-ring(1, stroke: 0.6pt + back-pen)
  trace(graduations(page-middle, reach, 80, reach * 0.11), stroke: 0.35pt + back-pen)
  for turn in (30deg, 90deg, 150deg) { centred(rotate(turn, ellipse(width: reach * 1.7, height: reach * 0.7, stroke: 0.3pt + back-pen))) }
  emblem-rays(4, 0.2, 1.14, fill: back-ground, stroke: 0.5pt + back-pen)
  emblem-ring(0.42, fill: back-ground, stroke: 0.6pt + back-pen)
  if plain {
    emblem-rays(4, 0.09, 0.28, turn: 45deg, stroke: 0.4pt + back-pen)
    emblem-rays(4, 0.09, 0.38, fill: back-pen)
  } else { squared-circle(0.36, back-pen) }
}

#let back-code(code) = text(font: theme.label_font, size: small * 1.3, fill: back-pen, weight: "semibold", code)
