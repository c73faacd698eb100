# The pantry system: potions brewed from the dollar value of what is foraged and butchered.
rules:
  pantry:
    money: "$#"
    brewing:
      minutes: 60
      materials_percent: 25
      fewest_ingredients: 2
      kit: -2
      easy_value: 25
      per_doubling: -1
    relevance: {unrelated: 0, related: 1, close: 2, ideal: 4}
    foraging:
      minutes: 30
      price: 1
      areas: {mundane: 0.5, ordinary: 1, dangerous: 2, magical: 2}
      hazardous: 2
      seeking: -5
      usual_skill: 13
    harvesting: {minutes: 30, per_size: 2, mundane: 0.5, inner: 2}
    least_margin: 1
    keeping:
      parts_loss: 1
      forage_loss: 1
      imperishable: [mineral]
      # An ingredient whose product has one of these words is found already dried.
      dried_products: [dried, cured]
      drying_days: 1
      dried_weight: 0.5
      dried_value: 0.25
    carrying: {pounds: 10, mule: 5, worth_from: 100, worth_to: 200}
    skills:
      brew: Alchemy
      herbal: Herb Lore
      training: Field Alchemy Training
      know_forage: Naturalist
      take_forage: Survival
      know_mundane_part: Naturalist or Physiology
      know_magical_part: Thaumatology
      take_outer_part: Survival
      take_inner_part: Surgery
      take_mundane_toxin: Poisons
      take_magical_toxin: Hazardous Materials
      keep: Housekeeping or Alchemy
    loot: {budget: 150, ounces: 12, pounds: 4, doses: 3}

booklets:
  pantry: {full: booklet.md, pocket: pocket.md}
