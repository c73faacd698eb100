# No rules at all: no prices but the GM's own, no notes on any sheet, and no brews but the GM's recipes.
systems:
  - name: plain
    title: A Forager's Companion
    summary: any game, with no rules and no prices but your own
    brewing: {derive_recipes: false}
