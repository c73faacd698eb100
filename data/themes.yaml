# A theme sets fonts, colours and ornament for every handout. What it leaves out comes from the theme it extends.
themes:
  - name: herbal
    description: An old herbal, in sepia ink and soft tints.
    body_font: Libertinus Serif
    title_font: Libertinus Serif
    label_font: Libertinus Serif
    ink: "#2a2118"
    faint: "#6b635a"
    rule: "#cfc8bb"
    wash: "#f6f2e8"
    tints: true
    ornament: engraved
    accents:
      vegetable: "#46662f"
      animal: "#8f3b21"
      mineral: "#2f5877"
      mystic: "#54428a"
      potion: "#752b4f"
      supply: "#7a5a17"
      plain: "#2a2118"
      forage: "#46662f"
      loot: "#8f3b21"
      zine: "#8f3b21"

  - name: ink
    description: Pure black on white, for a laser printer or a photocopier.
    title_font: Inter
    ink: "#000000"
    faint: "#000000"
    rule: "#000000"
    wash: "#ffffff"
    tints: false
    ornament: woodcut
    accents:
      vegetable: &black "#000000"
      animal: *black
      mineral: *black
      mystic: *black
      potion: *black
      supply: *black
      plain: *black
      forage: *black
      loot: *black
      zine: *black

  - name: astral
    description: A navigator's instruments and star charts, in midnight blue.
    title_font: New Computer Modern
    label_font: DejaVu Sans Mono
    ink: "#141c38"
    faint: "#566080"
    rule: "#c0c8dc"
    wash: "#eef2fa"
    ornament: instrument
    accents:
      vegetable: "#0f6b5f"
      animal: "#a2451c"
      mineral: "#1c5fa0"
      mystic: "#4c34a0"
      potion: "#9a1f66"
      supply: "#7c5c0a"
      plain: "#141c38"
      forage: "#16608a"
      loot: "#4c34a0"
      zine: "#2c3f94"
