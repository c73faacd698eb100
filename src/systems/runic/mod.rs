//! The `runic` system: runes, ranks and a d100.

mod actions;
mod brew;
pub mod figures;
mod plan;
mod recipe;
mod request;
mod resolve;
mod roll;
mod ruleset;
mod tables;
#[cfg(test)]
mod tests;

pub use request::{EXAMPLES, Request};

use crate::model::{Lot, Money, Packs, Potion, Sort, Thing};
use figures::{Rune, RunicRecipe, RunicRules};
use roll::Grade;

/// The `runic` rules, with the figures of some packs.
pub struct Runic<'a> {
    packs: &'a Packs,
    rules: &'a RunicRules,
}

impl<'a> Runic<'a> {
    pub fn new(packs: &'a Packs) -> Self {
        Self { packs, rules: &packs.rules.runic }
    }

    fn alchemicals(&self) -> impl Iterator<Item = (&'a Potion, &'a RunicRecipe)> + use<'a> {
        self.packs.potions.iter().filter_map(|potion| Some((potion, potion.systems.runic.as_ref()?)))
    }

    fn money(&self, amount: Money) -> String {
        self.rules.money.show(amount)
    }

    fn is_rare(&self, thing: &Thing) -> bool {
        thing.sort != Sort::Potion && thing.rarity >= Some(self.rules.rare.rarity)
    }

    /// The whole units of rare ingredients among `lots`.
    fn rare_units(&self, lots: &[Lot]) -> u32 {
        lots.iter().filter(|lot| self.is_rare(&lot.thing)).map(|lot| lot.quantity.floor()).sum::<f64>() as u32
    }

    /// The runes that an ingredient's properties give it.
    fn runes_of(&self, thing: &Thing) -> Vec<Rune> {
        let runes = self.rules.runes.iter();
        let borne = runes.filter(|(_, lore)| lore.properties.iter().any(|id| thing.properties.contains(id)));
        borne.map(|(&rune, _)| rune).collect()
    }

    /// Whether a thing is plain stock, or bears one of the runes that every brew needs.
    fn suits_any_recipe(&self, thing: &Thing) -> bool {
        thing.properties.is_empty() || self.runes_of(thing).iter().any(|rune| self.rules.first_runes.contains(rune))
    }

    fn rare_uses(&self) -> String {
        format!("+{}% once, or a safeguard", self.rules.rare.bonus)
    }

    /// The measures that a search finds.
    fn haul(&self, grade: Grade) -> u32 {
        let gathering = &self.rules.gathering;
        u32::from(match grade {
            Grade::Critical => gathering.critical,
            Grade::Special => gathering.special,
            Grade::Success => gathering.success,
            Grade::Failure | Grade::Fumble => 0,
        })
    }
}
