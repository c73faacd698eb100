# The shapes of names. Slots that touch make a compound: closed where both words allow it, else two words.
patterns:
  - name: plain names
    fills: name
    kinds: &wild [plant, tree, mushroom, lichen, insect, fish, vermin, mineral, mystic, gas]
    weight: 25
    lines:
      - "{place}{type}"
      - "{organism|token}{type}"
  - name: marked places
    fills: name
    kinds: *wild
    weight: 20
    lines: "{colour|texture|habit} {place}{type}"
  - name: owned and marked names
    fills: name
    kinds: *wild
    weight: 12
    lines:
      - "{owner} {type}"
      - "{texture|habit} {type}"
  - name: owned places
    fills: name
    kinds: *wild
    weight: 6
    lines: "{owner} {place}{type}"
  - name: marked likenesses
    fills: name
    kinds: [plant, tree, mushroom, lichen, insect]
    weight: 6
    lines: "{colour|texture|habit} {organism|token}{type}"
  - name: coloured names
    fills: name
    kinds: *wild
    weight: 3
    lines:
      - "{colour}{type}"
      - "{owner|texture|habit} {colour}{type}"
  - name: misleading names
    fills: name
    kinds: *wild
    weight: 3
    lines: "{fool} {place|organism|token}{type}"
  - name: short misleading names
    fills: name
    kinds: [plant, tree, mushroom, lichen, mineral]
    lines: "{fool} {type}"
  - name: deadly names
    fills: name
    kinds: *wild
    weight: 2
    lines: "{omen}{type}"
  - name: ominous names
    fills: name
    kinds: mushroom
    weight: 3
    lines:
      - "{ominous}"
      - "{omen|colour|place} {ominous}"
  - name: names for deeds
    fills: name
    kinds: [insect, fish, vermin]
    weight: 250
    lines: "{place|organism|token}-{deed} {type}"
  - name: long names for deeds
    fills: name
    kinds: insect
    weight: 40
    lines: "{colour|texture} {place|token}-{deed} {type}"
  - name: parts of monsters
    fills: name
    kinds: monster
    weight: 10
    lines:
      - "{monster} {type}"
      - "{place} {monster} {type}"
      - "{colour|texture|habit} {monster} {type}"
