// Dials, scales and graphs, drawn from a zine's own figures. They read from left to right in any language.
#import "zine-page.typ": *

#let fine = 0.3pt + colour
#let figures(body, size: 0.66em, fill: colour) = text(font: theme.label_font, size: size, fill: fill, body)

// Something with its middle at a point.
#let at-point(x, y, body) = place(top + left, dx: x - 15mm, dy: y - 15mm, box(width: 30mm, height: 30mm, align(center + horizon, body)))
#let segment(from, to, stroke) = place(top + left, line(start: from, end: to, stroke: stroke))
#let polyline(points, ..style) = place(top + left, curve(..style, curve.move(points.first()), ..points.slice(1).map(curve.line)))

// The point at a radius from the middle of a square of this size, a share of a turn clockwise from the top.
#let polar(size, radius, turn) = (size / 2 + radius * calc.sin(turn * 360deg), size / 2 - radius * calc.cos(turn * 360deg))

#let ring(radius, ..style) = place(center + horizon, circle(radius: radius, ..style))

// So many marks of this length around a circle.
#let graduation(radius, count, length, paint: colour, weight: 0.35pt) = ring(radius - length / 2, stroke: (
  paint: paint, thickness: length, dash: (weight, 2 * calc.pi * (radius - length / 2) / count - weight),
))

// The part of a ring between two shares of a turn.
#let sector(size, inner, outer, from, to, ..style) = {
  let steps = calc.max(2, calc.ceil((to - from) * 72))
  let turns = range(steps + 1).map(step => from + (to - from) * step / steps)
  place(top + left, polygon(..style, ..turns.map(turn => polar(size, outer, turn)), ..turns.rev().map(turn => polar(size, inner, turn))))
}

// A drawing inside a graduated rim.
#let lens(name, size) = block(width: size, height: size, spacing: 0pt, breakable: false, {
  ring(size / 2, stroke: 0.5pt + colour, fill: white)
  graduation(size / 2, if size < 30mm { 36 } else { 72 }, size * 0.028)
  graduation(size / 2, 4, size * 0.06, weight: 0.7pt)
  place(center + horizon, picture(name, width: size * 0.74, height: size * 0.78))
})

// A number on a dial with a division for each of so many, its own filled in.
#let counting-dial(number, count, size) = block(width: size, height: size, spacing: 0pt, {
  let (inner, outer) = (size * 0.36, size / 2)
  sector(size, inner, outer, 0, number / count, fill: colour.lighten(78%))
  sector(size, inner, outer, (number - 1) / count, number / count, fill: colour)
  if count <= 40 { for step in range(count) { segment(polar(size, inner, step / count), polar(size, outer, step / count), fine) } }
  ring(outer, stroke: 0.7pt + colour) + ring(inner, stroke: fine)
  place(center + horizon, title-text(size * if number < 100 { 0.42 } else { 0.3 }, text(fill: colour, str(number))))
})

// A compass rose whose needle is turned by a share of a circle.
#let compass(size, turn) = block(width: size, height: size, {
  let point(turn, reach, fill) = for side in (-1, 1) {
    place(top + left, polygon(stroke: fine, fill: if side > 0 { fill } else { white }, polar(size, 0pt, 0), polar(size, size * 0.09, turn + side / 8), polar(size, size * reach, turn)))
  }
  ring(size / 2, stroke: 0.6pt + colour) + graduation(size / 2, 48, size * 0.05) + ring(size * 0.3, stroke: fine)
  for eighth in (1, 3, 5, 7, 2, 4, 6) { point(turn + eighth / 8, if calc.odd(eighth) { 0.27 } else { 0.37 }, colour.lighten(55%)) }
  point(turn, 0.48, colour)
})

// Where each of some values lies on a scale from 0 to 1, which is logarithmic if they are far apart.
#let scale-of(values) = {
  let (low, high) = (calc.min(..values), calc.max(..values))
  let logarithmic = low > 0 and high / low > 25
  let (low, high, warp) = if logarithmic { (low, high, calc.log) } else { (calc.min(low, 0), calc.max(high, 0), value => value) }
  let step = if high > low { calc.pow(10.0, calc.floor(calc.log((high - low) / 2.5))) } else { 1 }
  let marks = if logarithmic {
    range(calc.floor(calc.log(low)), calc.ceil(calc.log(high)) + 1).map(power => range(1, 10).map(digit => digit * calc.pow(10.0, power))).flatten()
  } else { range(calc.ceil(low / step), calc.floor(high / step) + 1).map(count => count * step) }
  let share(value) = if high == low { 0.5 } else { (warp(value) - warp(low)) / (warp(high) - warp(low)) }
  (share: share, zero: if logarithmic { 0 } else { share(0) }, marks: marks.filter(mark => low <= mark and mark <= high).map(share))
}

// A value as a bar along a graduated scale.
#let reading(scale, value, width) = box(width: width, height: 0.62em, {
  let (x, zero) = ((scale.share)(value) * width, scale.zero * width)
  place(top + left, curve(stroke: 0.3pt + faint, curve.move((0pt, 0.62em)), curve.line((width, 0.62em)), ..scale.marks.map(mark => (
    curve.move((mark * width, 0.62em)), curve.line((mark * width, 0.4em)),
  )).flatten()))
  segment((zero, 0.2em), (x, 0.2em), 1.3pt + colour)
  place(top + left, dx: x - 0.24em, dy: -0.04em, circle(radius: 0.24em, fill: white, stroke: 0.7pt + colour))
})

// Compiled once, since a pattern costs far more to make than to use.
#let amount-pattern = regex("^([^0-9+−-]{0,3})([+−-]?)([0-9]{1,9}(?:,[0-9]{3}){0,3}(?:\\.[0-9]{1,2})?)([^0-9]*)$")
#let dice-pattern = regex("^([1-4]?)[dDwW]([1-9][0-9]?|100)$")
#let span-pattern = regex("^([0-9]{1,3})(?:[–-]([0-9]{1,3}))?$")

// The number in a cell such as `+2`, `1,500 gp` or `$30`, and the words around it; none if it has no single number.
#let quantity(cell) = {
  let found = words-of(cell).trim().match(amount-pattern)
  if found != none {
    let (before, sign, digits, after) = found.captures
    (value: float(digits.replace(",", "")) * if sign in ("−", "-") { -1 } else { 1 }, unit: before + after.trim("s", at: end))
  }
}

// The last column of a table that holds different amounts of one thing, as its index and those amounts.
#let measured-column(it) = range(1, it.header.len()).rev().map(index => (index, it.rows.map(row => quantity(row.at(index))))).find(((_, cells)) => {
  none not in cells and cells.map(cell => cell.unit).dedup().len() == 1 and cells.map(cell => cell.value).dedup().len() > 2
})

// The chance of each total of some dice, from the least.
#let chances-of(count, sides) = range(count).fold((1,), (chances, _) => range(chances.len() + sides - 1).map(total => {
  chances.slice(calc.max(0, total - sides + 1), calc.min(total + 1, chances.len())).sum() / sides
}))

// The dice at the head of a table and the totals that each row covers, if the rows cover them all and are not equally likely.
#let rolled-rows(it) = {
  let dice = words-of(it.header.first()).trim().match(dice-pattern)
  let spans = it.rows.map(row => words-of(row.first()).trim().match(span-pattern))
  if dice == none or none in spans { return }
  let (count, sides) = dice.captures.map(digits => if digits == "" { 1 } else { int(digits) })
  let spans = spans.map(span => span.captures.map(digits => if digits == none { span.captures.first() } else if digits == "00" { "100" } else { digits }).map(int))
  let covered = spans.map(((from, to)) => range(from, to + 1)).flatten() == range(count, count * sides + 1)
  if covered and count * sides <= 100 and (count > 1 or spans.len() < sides) { (count: count, sides: sides, spans: spans) }
}

// The chance of each total as a column, in bands for the rows of its table, with each band's share where it has room.
#let roll-diagram(roll, width) = {
  let chances = chances-of(roll.count, roll.sides)
  let (step, tall) = (width / chances.len(), if roll.count > 1 { 15mm } else { 3mm })
  block(width: width, height: tall + 8mm, breakable: false, sticky: true, spacing: 0.7em, for (index, (from, to)) in roll.spans.enumerate() {
    let (first, last) = (from - roll.count, to - roll.count + 1)
    let high(at) = tall * chances.at(at) / calc.max(..chances)
    for at in range(first, last) {
      place(top + left, dx: at * step, dy: tall + 4mm - high(at), rect(width: step, height: high(at), stroke: fine, fill: colour.lighten(if calc.even(index) { 45% } else { 88% })))
    }
    let (middle, room) = ((first + last) / 2 * step, (last - first) * step)
    if room > 6mm {
      let percent = chances.slice(first, last).sum() * 100
      at-point(middle, tall + 2mm - calc.max(..range(first, last).map(high)), figures(if percent < 1 { "<1%" } else { str(calc.round(percent)) + "%" }, size: 0.6em, fill: faint))
    }
    let name = if from == to { str(from) } else { str(from) + "–" + str(to) }
    if room > name.clusters().len() * 1.6mm { at-point(middle, tall + 6.2mm, figures(name)) }
  })
}

// A chart's odds as a line for each outcome, over a table of the same figures.
#let graph(it, width) = {
  let (head, tall, count) = (25mm, text-height * 0.22, it.bars.len())
  let step = (width - head) / count
  let dashes = ("solid", "dashed", "densely-dotted", "dash-dotted", "loosely-dashed")
  let pen(index) = (paint: if calc.even(index) { colour } else { ink }, thickness: 0.8pt, dash: dashes.at(calc.rem(index, 5)))
  let marker(index) = (
    circle(radius: 1.9pt, fill: colour), circle(radius: 1.9pt, fill: white, stroke: 0.7pt + ink), square(size: 3.4pt, fill: colour),
    square(size: 3.4pt, fill: white, stroke: 0.7pt + ink), lozenge(5pt, fill: colour),
  ).at(calc.rem(index, 5))
  set text(dir: ltr)
  block(width: width, height: tall, above: 1.2em, below: 0.5em, {
    place(top + left, dx: head, rect(width: width - head, height: tall, fill: wash, stroke: 0.6pt + colour))
    for tenth in range(11) {
      let y = tall * (1 - tenth / 10)
      segment((head - if calc.even(tenth) { 1.6mm } else { 0.8mm }, y), (width, y), 0.3pt + rule)
      if calc.even(tenth) { at-point(head - 5.5mm, y, figures(str(tenth * 10) + "%", size: 0.74em)) }
    }
    for index in range(count) { segment((head + (index + 0.5) * step, 0pt), (head + (index + 0.5) * step, tall + 1mm), 0.3pt + rule) }
    for outcome in range(it.outcomes.len()) {
      let points = it.bars.enumerate().map(((index, bar)) => (head + (index + 0.5) * step, tall * (1 - bar.chances.at(outcome, default: 0))))
      polyline(points, stroke: pen(outcome))
      for (x, y) in points { at-point(x, y, marker(outcome)) }
    }
  })
  let key(index) = box(width: 6mm, height: 0.6em, segment((0pt, 0.3em), (6mm, 0.3em), pen(index)) + place(center + horizon, marker(index)))
  let row((index, name)) = (grid(columns: (7mm, 1fr), key(index), text(size: 0.9em, name)), ..it.bars.map(bar => text(size: 0.86em, bar.percents.at(index, default: ""))))
  grid(
    columns: (head,) + (step,) * count, align: (x, _) => horizon + if x == 0 { left } else { center }, inset: (y: 0.3em),
    stroke: (_, y) => (bottom: if y == 0 { 0.6pt + colour } else { hairline }),
    caps(it.axis, fill: colour), ..it.bars.map(bar => strong(bar.label)), ..it.outcomes.enumerate().map(row).flatten(),
  )
}

// A group of entries as a constellation: each star is over its number, as high as its price and as bright as it is rare.
#let constellation(entries, width) = {
  let (ground, light) = if theme.tints { (ink, white) } else { (white, ink) }
  let (head, tall, pad) = (calc.max(..entries.map(it => it.cost.clusters().len())) * 1.45mm + 5mm, 31mm, 5mm)
  let (scale, step) = (scale-of(entries.map(it => it.value)), (width - head - 3mm) / entries.len())
  let level(share) = tall - pad - 3mm - share * (tall - 2 * pad - 3mm)
  let points = entries.enumerate().map(((index, it)) => (head + (index + 0.5) * step, level((scale.share)(it.value))))
  let dim = 0.25pt + color.mix((light, 30%), (ground, 70%))
  block(width: width, height: tall, fill: ground, stroke: 0.5pt + ink, radius: 1.2mm, spacing: 0pt, {
    for mark in scale.marks { segment((head, level(mark)), (width - 3mm, level(mark)), dim) }
    // Prices are named from the dearest down, wherever there is room for another.
    let named = -tall
    for (it, (_, y)) in entries.zip(points).sorted(key: ((it, _)) => -it.value) {
      if y - named > 3.2mm {
        named = y
        at-point(head / 2, y, figures(it.cost, fill: light))
      }
    }
    polyline(points, stroke: 0.45pt + color.mix((light, 70%), (ground, 30%)))
    for (it, (x, y)) in entries.zip(points) {
      segment((x, y), (x, tall - 5mm), dim)
      at-point(x, y, circle(radius: 1.5pt + it.rank * 0.8pt, fill: ground))
      at-point(x, y, star(4pt + it.rank * 2.6pt, light))
      at-point(x, tall - 2.8mm, figures(str(it.number), fill: light))
    }
  })
}

// The zine as a circle of its pages, in a sector for each chapter, around a drawing.
#let page-dial(size, drawing) = context {
  let pages = counter(page).final().first()
  let turn(it) = (it.location().page() - 1 + (it.location().position().y - margin.top) / text-height) / pages
  let starts = query(heading.where(level: 1, outlined: true)).map(turn).sorted() + (1,)
  let (inner, outer) = (size * 0.29, size * 0.41)
  block(width: size, height: size, {
    for (index, (from, to)) in starts.windows(2).enumerate() {
      let dark = calc.even(index)
      sector(size, inner, outer, from, to, fill: if dark { colour } else { wash }, stroke: fine)
      if (to - from) * size > 2mm { at-point(..polar(size, size * 0.35, (from + to) / 2), figures(str(index + 1), size: 0.8em, fill: if dark { white } else { colour })) }
    }
    ring(size / 2, stroke: 0.7pt + colour) + ring(outer, stroke: fine) + ring(inner, stroke: fine)
    let every = calc.ceil(pages / (size / 2.2mm))
    for page in range(0, pages, step: every) {
      segment(polar(size, outer, page / pages), polar(size, size / 2, page / pages), fine)
      if page + every <= pages { at-point(..polar(size, size * 0.455, (page + 0.5) / pages), figures(str(page + 1), size: calc.min(6pt, size * 0.045))) }
    }
    if drawing != none { place(center + horizon, picture(drawing, width: size * 0.38, height: size * 0.4)) }
  })
}
