// Marks for the printer and the scissors.
#import "base.typ": *

#let bare(body) = {
  set document(title: say("calibration-name"), date: none)
  set page(width: page-width, height: page-height, margin: 0pt)
  set text(font: theme.body_font, size: 7pt, fill: black, lang: language.lang, region: language.region, dir: ltr)
  body
}

// Marks lie where they are in any language, and only their words follow its direction.
#let own-way(body) = if language.rtl { in-language(body) } else { body }

#let guides(lines) = for it in lines {
  let stroke = (crop: 0.3pt + black, cut: 0.8pt + black, fold: (paint: black, thickness: 0.35pt, dash: (0.8pt, 2.2pt))).at(it.kind)
  place(line(start: it.from.map(at => at * 1mm), end: it.to.map(at => at * 1mm), stroke: stroke))
}

#let scale-bar(at) = place(dx: at.x * 1mm, dy: at.y * 1mm, rotate(if at.upright { 90deg } else { 0deg }, origin: left + top, box(width: 150mm, height: 0pt, {
  place(line(length: 50mm, stroke: 0.5pt))
  for i in range(6) { place(dx: i * 10mm, dy: -0.8mm, line(angle: 90deg, length: 1.6mm, stroke: 0.4pt)) }
  place(dx: 52mm, dy: -0.8mm, own-way(say("marks-scale")))
})))

// A licence's notice, whose last line lies along the cards.
#let credit(at) = place(dx: at.x * 1mm, dy: at.y * 1mm, rotate(if at.upright { -90deg } else { 0deg }, origin: left + top, box(
  width: at.length * 1mm, height: 0pt, place(bottom, block(width: 100%, par(leading: 0.35em, at.text))),
)))

#let calibration(flip) = {
  let middle(body, dx: 0pt, dy: 0pt) = place(center + horizon, dx: dx, dy: dy, body)
  let words(title, body) = place(center + top, dy: 20mm, box(width: 140mm, own-way(align(start, text(size: 11pt, {
    block(below: 3mm, title-text(22pt, title))
    flourish(black)
    block(above: 4mm, body)
  })))))
  words(say("calibration-front"), enum(..("print-" + flip, "turn", "read").map(step => say("calibration-" + step))))
  middle(line(length: 100mm, stroke: 0.9pt))
  middle(line(length: 100mm, angle: 90deg, stroke: 0.9pt))
  scale-bar((x: 20, y: page-height.mm() - 20, upright: false))
  pagebreak()
  words(say("calibration-back"), say("calibration-example", flag: `--offset 1.5mm,-1mm`, setting: `offset: 1.5mm,-1mm`, file: `philtre.yaml`))
  for half in range(-20, 21) {
    let (at, length) = (half * 0.5mm, if calc.rem(half, 10) == 0 { 7mm } else if calc.even(half) { 4.5mm } else { 2.5mm })
    middle(dx: at, dy: 30mm, line(length: length, angle: 90deg, stroke: 0.25pt))
    middle(dx: 30mm, dy: at, line(length: length, stroke: 0.25pt))
    if calc.rem(half, 10) == 0 {
      middle(dx: at, dy: 36mm, str(calc.quo(half, 2)))
      middle(dx: 37mm, dy: at, str(calc.quo(half, 2)))
    }
  }
  middle(dx: -16mm, dy: 30mm, title-text(14pt)[X])
  middle(dx: 30mm, dy: -16mm, title-text(14pt)[Y])
}
