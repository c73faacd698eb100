// The back of a card. Nothing on it runs near an edge, so a printer's drift does not show.
#import "cards.typ": *

#let (coded-emblem, plain-emblem) = (false, true).map(plain => artwork(emblem(plain)))

// With no code, it is the same either way up.
#let back(code) = page(fill: back-ground, margin: 0pt, background: if code == "" { plain-emblem } else { coded-emblem }, if code != "" {
  centred(dy: calc.min(reach * 1.22 + 3mm, page-height / 2 - 6mm), text(dir: ltr, back-code(code)))
})
