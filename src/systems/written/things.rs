//! Ingredients, potions and gear under a written system.

use super::Written;
use crate::model::text::normalise;
use crate::model::{Cost, Ingredient, Money, Potion, Price, Sort, Thing};
use crate::systems::{Ruleset, found};

/// What ingredients are counted in where a system does not say.
pub(super) const USUAL_UNIT: &str = "measure";

impl Written<'_> {
    pub(super) fn unit(&self) -> &str {
        self.rules.unit.as_deref().unwrap_or(USUAL_UNIT)
    }

    /// An entry's own price, or else its rarity's.
    fn price(&self, value: Option<Money>, written: Option<&Price>, usual: Option<&Cost>) -> Option<Money> {
        value.or_else(|| self.system.currency.value_of(written?)).or_else(|| self.system.money(usual))
    }

    pub(super) fn ingredient_price(&self, entry: &Ingredient) -> Option<Money> {
        let usual = self.system.figure(entry.rarity, |grade| grade.ingredient_price.as_ref());
        self.price(entry.value, entry.price.as_ref(), usual)
    }

    /// The price of a dose. What another system's potion is worth there counts for nothing here.
    pub(super) fn potion_price(&self, entry: &Potion) -> Option<Money> {
        if self.is_gear(entry) {
            return self.price(entry.value, entry.price.as_ref(), None);
        }
        let is_foreign = self.packs.potions.get(&entry.name) == Some(entry) && !self.packs.is_added(entry);
        let usual = self.system.figure(entry.rarity, |grade| grade.potion_price.as_ref());
        self.price(entry.value.filter(|_| !is_foreign), entry.price.as_ref(), usual)
    }

    pub(super) fn is_gear(&self, entry: &Potion) -> bool {
        self.gear_named(&entry.name).is_some_and(|gear| std::ptr::eq(gear, entry))
    }

    pub(super) fn ingredient_thing(&self, entry: &Ingredient) -> Thing {
        let unit = entry.unit.clone().unwrap_or_else(|| self.unit().to_owned());
        let thing = Thing { value: self.ingredient_price(entry), unit, ..entry.into() };
        self.marked(thing.fact("Found", found(entry, self.packs)))
    }

    /// A potion or a piece of gear. The sheets repeat the rows of the system's own, which hold their figures.
    pub(super) fn ware(&self, entry: &Potion) -> Thing {
        let sort = if self.is_gear(entry) { Sort::Supply } else { Sort::Potion };
        let label = entry.label.as_deref().unwrap_or(if sort == Sort::Supply { "gear" } else { "potion" });
        let is_own = sort == Sort::Supply || self.system.potions.get(&entry.name) == Some(entry);
        let brief = entry.fields.keys().filter(|_| is_own).cloned().collect();
        self.marked(Thing { sort, label: label.to_owned(), value: self.potion_price(entry), brief, ..entry.into() })
    }

    /// One of the world's ingredients, drawn as the world draws it.
    pub(super) fn grown(&self, entry: &Ingredient) -> Thing {
        Thing { kind: entry.kind, drawing: entry.drawing.clone(), ..self.ingredient_thing(entry.stated()) }
    }

    /// The potion or the gear of this name.
    pub(super) fn product(&self, name: &str) -> Option<&Potion> {
        let listed = |name: &str| self.catalogue().get(&normalise(name)).copied();
        listed(name).or_else(|| self.gear_named(name)).or_else(|| listed(&self.system.potion_named(name)?.name))
    }
}
