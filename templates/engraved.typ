// The marks of an old herbal: leaves, vines and double rules.
#import "primitives.typ": *

#let jewel(size, colour) = lozenge(size, fill: colour)

// The outline of a leaf that grows from a point.
#let leaf-outline(from, bearing, length, breadth: 0.42) = {
  let belly = towards(from, bearing, length * 0.38)
  let side(turn) = towards(belly, bearing + turn, length * breadth)
  (curve.move(from), curve.quad(side(90deg), towards(from, bearing, length)), curve.quad(side(-90deg), from))
}

// A flower of so many petals.
#let petals(at, radius, count: 6) = range(count).map(i => leaf-outline(at, i * 360deg / count, radius, breadth: 0.5)).join()

// A stem that winds from a point along a bearing, and a leaf for each of its bends.
#let vine(from, bearing, length, leaf) = {
  let bends = calc.max(1, calc.round(length / leaf / 1.25))
  let along(step) = towards(from, bearing, length * step / bends)
  let side(step) = if calc.even(step) { 1 } else { -1 }
  let steps = range(int(bends))
  (
    stem: (curve.move(from), ..steps.map(i => curve.quad(towards(along(i + 0.5), bearing + side(i) * 90deg, leaf * 0.26), along(i + 1)))),
    leaves: steps.map(i => leaf-outline(along(i + 0.08), bearing - side(i) * 22deg, leaf)).join(),
  )
}

// Vines that grow from each corner of the page, this far inside it, and meet at the middles of its sides.
#let garland(inset, leaf, colour) = {
  let (near, right, low) = (inset, page-width - inset, page-height - inset)
  let (across, down) = (page-width / 2 - inset, page-height / 2 - inset)
  let shoots = (
    ((near, near), 90deg, across), ((near, near), 180deg, down), ((right, near), 270deg, across), ((right, near), 180deg, down),
    ((near, low), 90deg, across), ((near, low), 0deg, down), ((right, low), 270deg, across), ((right, low), 0deg, down),
  ).map(((corner, bearing, length)) => vine(towards(corner, bearing, leaf * 0.5), bearing, length - leaf * 0.9, leaf))
  trace(shoots.map(it => it.stem).join(), stroke: leaf * 0.045 + colour)
  trace(shoots.map(it => it.leaves).join(), fill: colour)
}

// The outlines of the flowers at which a garland's vines start and end.
#let garland-flowers(inset, leaf) = {
  let (xs, ys) = (page-width, page-height).map(side => (inset, side / 2, side - inset))
  let spots = xs.map(x => ys.map(y => (x, y))).join()
  (spots.slice(0, 4) + spots.slice(5)).map(at => petals(at, leaf * 0.45, count: 5)).join()
}

// Three leaves on a stalk, which point to the right or, with a `way` of -1, to the left.
#let sprig(size, colour, way: 1) = box(width: size * 2, height: size, {
  let at(share) = (size * (1 + way * (share * 2 - 1)), size / 2)
  trace(straight(at(0), at(0.55)), stroke: 0.4pt + colour)
  trace(fill: colour, ((0.5, 90deg, 1), (0.22, 55deg, 0.85), (0.22, 125deg, 0.85)).map(((share, bearing, length)) => leaf-outline(at(share), way * bearing, size * length)).join())
})

// Rarity, as so many of four leaves filled. Very rare fills the heart of the last.
#let pips(rank, colour, size: 5pt) = if rank > 0 {
  let leaf(i, length: 1.4) = leaf-outline(towards((i * size * 1.15, size), 45deg, size * (0.7 - length / 2)), 45deg, size * length)
  let whole = calc.floor(rank)
  box(width: size * 4.45, height: size, baseline: 0.4pt, {
    trace(range(whole).map(leaf).join() + if whole < rank { leaf(whole, length: 0.8) }, fill: colour)
    trace(range(4).map(leaf).join(), stroke: 0.35pt + colour)
  })
}

// The rule under a heading.
#let flourish(colour) = block(width: 100%, height: 3pt, spacing: 0pt, {
  place(line(length: 100%, stroke: 1.1pt + colour))
  place(dy: 2.5pt, line(length: 100%, stroke: 0.35pt + colour))
})

#let frame-shapes(colour, inset) = {
  page-border(inset, stroke: 0.9pt + colour)
  page-border(inset + 0.7mm, stroke: 0.3pt + colour)
  page-corners(inset + 0.7mm, lozenge(1.3mm, fill: colour))
}

#let aside-style(colour) = (fill: wash, stroke: by-side(start: 1.4pt + colour), inset: by-side(start: 0.8em, end: 0.6em, y: 0.65em))
#let table-rules(colour) = (_, y) => (bottom: if y == 0 { 0.7pt + colour } else { hairline })
#let column-head(words, colour) = caps(words, fill: colour)
