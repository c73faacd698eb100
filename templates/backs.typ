// The back of a card. Nothing on it runs near an edge, so a printer's drift does not show.
#import "cards.typ": *

#let (ground, pen) = if theme.ornament == "instrument" { (ink, wash) } else if theme.tints { (wash, accent("zine")) } else { (none, ink) }

#let emblem = {
  let reach = calc.min(page-width * 0.34, page-height * 0.27)
  let middle(body, dx: 0pt, dy: 0pt) = place(center + horizon, dx: dx, dy: dy, body)
  let ring(share, ..style) = middle(circle(radius: reach * share, ..style))
  let at(turn, share) = (reach + reach * share * calc.sin(turn * 360deg), reach - reach * share * calc.cos(turn * 360deg))
  let figure(points, ..style) = middle(box(width: 2 * reach, height: 2 * reach, place(left + top, polygon(..points, ..style))))
  let rays(count, inner, outer, ..style) = figure(range(2 * count).map(i => at(i / 2 / count, if calc.even(i) { outer } else { inner })), ..style)
  let paper = if ground == none { white } else { ground }
  let mark = pen
  if theme.ornament == "instrument" {
    for i in range(26) {
      let (x, y) = (calc.fract(i * 0.7549) - 0.5, calc.fract(i * 0.5698 + 0.3) - 0.5)
      let (dx, dy) = (x * (page-width - 12mm), y * (page-height - 12mm))
      if calc.norm(dx.mm(), dy.mm()) > reach.mm() + 2.5 and (calc.abs(x) > 0.25 or y < 0) { middle(dx: dx, dy: dy, star(1.1mm + calc.rem(i, 3) * 0.6mm, pen)) }
    }
    ring(1, stroke: 0.6pt + pen)
    ring(0.955, stroke: (paint: pen, thickness: reach * 0.09, dash: (0.35pt, reach * 0.955 * calc.pi / 36 - 0.35pt)))
    for turn in (30deg, 90deg, 150deg) { middle(rotate(turn, ellipse(width: reach * 1.7, height: reach * 0.7, stroke: 0.3pt + pen))) }
    rays(4, 0.2, 1.22, fill: paper, stroke: 0.5pt + pen)
    ring(0.42, fill: paper, stroke: 0.6pt + pen)
  } else if theme.ornament == "woodcut" {
    rays(16, 0.66, 1.08, fill: pen)
    ring(0.6, fill: pen, stroke: 1.6pt + paper)
    mark = paper
  } else {
    ring(1, stroke: 0.9pt + pen)
    ring(0.95, stroke: 0.3pt + pen)
    for i in range(9) { middle(rotate(i * 20deg, ellipse(width: reach * 1.8, height: reach * 0.84, stroke: 0.3pt + pen))) }
    ring(0.46, fill: paper, stroke: 0.7pt + pen)
  }
  // The alchemists' squared circle.
  let core = if theme.ornament == "woodcut" { 0.5 } else if theme.ornament == "instrument" { 0.36 } else { 0.4 }
  ring(core, stroke: 0.4pt + mark)
  figure(range(3).map(i => at(i / 3, core)), stroke: 0.5pt + mark)
  middle(dy: reach * core * 0.098, square(size: reach * core * 0.804, stroke: 0.4pt + mark))
  middle(dy: reach * core * 0.098, circle(radius: reach * core * 0.402, stroke: 0.4pt + mark))
  if theme.ornament != "instrument" and page-height > page-width {
    for (step, size) in ((0, 2.6mm), (1, 1.7mm), (2, 1.1mm)) { middle(dy: -reach * (1.24 + step * 0.17), jewel(size * (reach / 21mm), pen)) }
  }
}

#let back(code) = page(fill: ground, margin: 0pt, background: artwork(emblem), {
  let drop = calc.min(page-width * 0.34, page-height * 0.27) * 1.22 + 3mm
  place(center + horizon, dy: calc.min(drop, page-height / 2 - 6mm), text(font: theme.label_font, size: small * 1.3, fill: pen, weight: "semibold", code))
})
