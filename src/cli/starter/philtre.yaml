# yaml-language-server: $schema=schema/campaign.json
# A campaign's settings. Any philtre command that is run in this folder uses them, and a flag overrules them.
version: 1

# The word that named what lives in each biome. roster.yaml holds the result.
world: hearth
# field, pantry, runic, nebula or guild
system: field
# a4 or letter
paper: a4
# herbal, ink, astral, or your own: `philtre copy herbal` starts one
theme: herbal
# The language of philtre's own labels: en, de, fr or es.
lang: en
# How far your printer misses with the backs of cards. `philtre cards --calibrate` measures it.
offset: 0mm,0mm

# Your packs. A later entry replaces an earlier one of the same name.
data:
  - roster.yaml
  - packs
# With false, nothing is built in but the rules and the themes. Take roster.yaml out of `data` too for a blank world.
builtin: true

# What `philtre build` makes. `make` is a command, and the other keys are its flags.
handouts:
  - make: kit
    biome: crypt
    rooms: 6
    seed: first-night
    output: output/first-night
  - make: cards
    from: packs/sample.yaml
    output: output/my-cards.pdf
