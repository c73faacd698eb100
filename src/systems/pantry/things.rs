//! The cards of forage, monster parts and potions.

use super::Pantry;
use super::arithmetic::{OUNCE, OUNCES_IN_A_POUND, POUND, ounces_in_unit, weight};
use super::figures::{Monster, Part};
use crate::model::text::{capital, signed};
use crate::model::{Area, Biome, Class, Ingredient, Kind, Potion, Relevance, Sort, Thing};
use crate::systems::{Ruleset, best_use, found};

impl<'a> Pantry<'a> {
    pub(super) fn forage_card(&self, entry: &Ingredient, biome: Option<&Biome>) -> Thing {
        let mut thing = self.marked(entry.into());
        if thing.unit.is_empty() {
            thing.unit = OUNCE.to_owned();
        }
        let home = biome.or_else(|| self.packs.biomes.get(entry.biomes.first()?.as_str()));
        let ounce = self.rules.forage_price(area_of(home), entry.hazard.is_some());
        let state = if thing.dried { self.rules.dried_rate() } else { 1.0 };
        thing.value = entry.value.or(Some(ounce * (state * ounces_in_unit(&thing))));
        let skills = &self.rules.skills;
        let gather = match entry.kind.map(Kind::class) {
            Some(Class::Vegetable) => format!("{} or {}", skills.herbal, skills.take_forage),
            Some(_) => format!("{}, then {}", skills.know_forage, skills.take_forage),
            None => String::new(),
        };
        self.with_use(thing.fact("Found", found(entry, self.packs)).fact("Gather", gather))
    }

    pub(super) fn part_card(&self, monster: &Monster, part: &Part) -> Thing {
        let words: Vec<String> = part.name.split_whitespace().map(capital).collect();
        let thing = Thing {
            name: format!("{} {}", monster.name, words.join(" ")),
            sort: Sort::Supply,
            kind: Some(Kind::Monster),
            label: format!("monster · {}", sort_of(part)),
            rarity: monster.rarity,
            properties: part.properties.clone(),
            value: Some(self.rules.part_price(monster, part)),
            unit: POUND.to_owned(),
            appearance: part.appearance.clone(),
            description: part.description.clone(),
            drawing: part.drawing.clone(),
            ..Thing::default()
        };
        let (know, take) = self.rules.part_skills(monster, part);
        let harvest = format!("{take}; {} a point", self.yield_of(monster));
        self.with_use(self.marked(thing).fact("Identify", know).fact("Harvest", harvest))
    }

    pub(super) fn potion_card(&self, entry: &Potion) -> Thing {
        let mut thing = self.marked(entry.into());
        let recipe = entry.systems.pantry.clone().unwrap_or_default();
        if recipe.poison {
            thing.label = "poison".to_owned();
        }
        thing.subtitle = recipe.taken;
        let materials = self.rules.materials(entry).map(|cost| match self.rules.penalty(cost) {
            0 => format!("{} a dose", self.money(cost)),
            penalty => format!("{} a dose, brewed at {}", self.money(cost), signed(penalty)),
        });
        thing.fact("Materials", materials.unwrap_or_default()).fact("Reversed", recipe.reversed.unwrap_or_default())
    }

    /// Adds the potion that a thing serves best.
    fn with_use(&self, thing: Thing) -> Thing {
        let potions = || self.potions.iter().copied();
        let next_best = || potions().min_by_key(|potion| std::cmp::Reverse(self.relevance_to(&thing, potion)));
        let Some(potion) = best_use(&thing.properties, potions()).or_else(next_best) else { return thing };
        match self.relevance_to(&thing, potion) {
            Relevance::Ideal => thing.fact("Ideal for", &potion.name),
            Relevance::Unrelated => thing,
            lesser => thing.fact("Suits", format!("{} ({lesser})", potion.name)),
        }
    }

    /// The monsters of a biome, or all of them.
    pub(super) fn monsters(&self, biome: Option<&Biome>) -> impl Iterator<Item = &'a Monster> + use<'a> {
        let here = biome.map(Biome::id);
        let lives = move |monster: &&Monster| {
            monster.biomes.is_empty() || here.as_ref().is_none_or(|id| monster.biomes.contains(id))
        };
        self.packs.monsters.iter().filter(lives)
    }

    /// The weight that one point of margin takes from a monster.
    pub(super) fn yield_of(&self, monster: &Monster) -> String {
        weight(self.rules.pounds_a_point(monster) * OUNCES_IN_A_POUND)
    }
}

pub fn area_of(biome: Option<&Biome>) -> Area {
    biome.and_then(|biome| biome.area).unwrap_or(Area::Ordinary)
}

/// "outer part", "inner toxin".
pub fn sort_of(part: &Part) -> String {
    format!("{} {}", if part.inner { "inner" } else { "outer" }, if part.toxin { "toxin" } else { "part" })
}

/// A part known only by where it lies.
pub fn plain_part(inner: bool, toxin: bool) -> Part {
    let part = Part { inner, toxin, ..Part::default() };
    Part { name: format!("{}s", sort_of(&part)), ..part }
}
