//! The `field` system: two classes of ingredient and a metallic essence, boiled in camp.

mod actions;
mod brew;
pub mod figures;
mod request;
mod resolve;
mod ruleset;
mod stock;
mod tables;
#[cfg(test)]
mod tests;

use indexmap::IndexMap;

pub use request::{EXAMPLES, Request};

use super::{D20, Ruleset, Ware};
use crate::model::text::{capital, normalise, sentence, signed};
use crate::model::{Category, Class, Fraction, Kind, Packs, Potion, Rarity, Sort, Thing};
use figures::{Essence, FieldRules, Pairing, SideEffect};

/// The label of the row that holds a side effect.
const SIDE_EFFECT: &str = "Side effect";

/// The rules, and the charts that the packs' potions fill.
pub struct Field<'a> {
    packs: &'a Packs,
    rules: &'a FieldRules,
    /// Each category's potions by name, in the order of the faces of its die.
    charts: IndexMap<Category, IndexMap<&'a str, &'a Potion>>,
}

impl<'a> Field<'a> {
    pub fn new(packs: &'a Packs) -> Self {
        let chart = |category: Category| {
            let potions = packs.potions.iter().filter(|potion| potion.category == Some(category));
            (category, potions.map(|potion| (potion.name.as_str(), potion)).collect())
        };
        Self { packs, rules: &packs.rules.field, charts: Category::ALL.iter().copied().map(chart).collect() }
    }

    fn chart_of(&self, category: Category) -> Vec<&'a Potion> {
        self.charts.get(&category).into_iter().flat_map(IndexMap::values).copied().collect()
    }

    /// The categories that can be brewed.
    fn in_play(&self, all_pairs: bool) -> impl Iterator<Item = (Category, &'a Pairing)> + use<'a> {
        let all_pairs = all_pairs || self.rules.all_pairs;
        let pairings = self.rules.categories.iter().map(|(&category, pairing)| (category, pairing));
        pairings.filter(move |(_, pairing)| all_pairs || !pairing.optional)
    }

    /// The essence that a name such as `tin` or `Tin Essence` stands for.
    fn essence(&self, name: &str) -> Option<(&'a str, &'a Essence)> {
        let name = normalise(name);
        let wanted = name.strip_suffix(" essence").unwrap_or(&name);
        self.rules
            .essences
            .iter()
            .map(|(metal, essence)| (metal.as_str(), essence))
            .find(|(metal, _)| normalise(metal) == wanted)
    }

    /// The essence that a thing is a vial of. An ingredient that is only named for a metal is none.
    fn essence_in(&self, thing: &Thing) -> Option<(&'a str, &'a Essence)> {
        self.essence(&thing.name).filter(|(metal, _)| normalise(metal) != normalise(&thing.name))
    }

    fn vial(&self, metal: &str, essence: &Essence) -> Thing {
        let Essence { save_modifier, price, rarity, appearance, description, drawing } = essence.clone();
        let ware = Ware { value: price, unit: "vial".to_owned(), rarity, appearance, description, drawing };
        let thing = ware.thing(&format!("{} Essence", capital(metal)), "essence");
        self.marked(thing.fact("Saves", format!("{} against the brew", signed(save_modifier))))
    }

    fn is_extraordinary(&self, rarity: Option<Rarity>) -> bool {
        rarity >= Some(self.rules.extraordinary_rarity)
    }

    /// The class that a thing is a sample of.
    fn class_of(&self, thing: &Thing) -> Option<Class> {
        thing.kind.filter(|_| thing.sort == Sort::Ingredient && self.essence_in(thing).is_none()).map(Kind::class)
    }

    fn slots(&self, samples: u64) -> u64 {
        samples.div_ceil(self.rules.samples_per_slot.max(1).into())
    }

    /// The chance that one given entry of a chart is on offer.
    fn offer_chance(&self, entries: usize, samples: u32) -> Fraction {
        if samples >= self.rules.samples_to_choose {
            return Fraction::ALWAYS;
        }
        let miss = Fraction::new(1, entries as u64).complement();
        (0..samples).fold(Fraction::ALWAYS, |all, _| all * miss).complement()
    }
}

fn int_chance(int: i32) -> Fraction {
    Fraction::new(int.clamp(0, D20.span().to).unsigned_abs().into(), D20.sides().into())
}

/// "tin essence, saves at +1".
fn strength(metal: &str, essence: &Essence) -> String {
    match essence.save_modifier {
        0 => format!("{metal} essence, saves unmodified"),
        modifier => format!("{metal} essence, saves at {}", signed(modifier)),
    }
}

fn wording(side_effect: &SideEffect) -> String {
    sentence(if side_effect.effect.is_empty() { &side_effect.name } else { &side_effect.effect })
}

/// A concoction's card with its side effect.
fn with_side_effect(thing: Thing, side_effect: &SideEffect) -> Thing {
    thing.fact(SIDE_EFFECT, wording(side_effect))
}
