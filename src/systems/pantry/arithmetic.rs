//! The arithmetic of prices, penalties, yields and weights.

use super::figures::{Monster, Nature, PantryRules, Part};
pub use crate::model::OUNCES_IN_A_POUND;
use crate::model::text::{count, normalise, number};
use crate::model::{Area, Class, Lot, Money, Potion, Sort, Thing};
use crate::systems::Outcome;

pub const OUNCE: &str = "oz";
pub const POUND: &str = "lb";

/// Keeps a sum of floats that should be whole from being rounded the wrong way.
pub const SLACK: f64 = 1e-9;

impl PantryRules {
    /// What the materials for one dose must be worth; none for a potion without a price.
    pub(super) fn materials(&self, potion: &Potion) -> Option<Money> {
        let share = f64::from(self.brewing.materials_percent) / 100.0;
        potion.value.map(|price| price * share).filter(|&cost| cost > Money::ZERO)
    }

    /// The modifier for a pot of this value.
    pub(super) fn penalty(&self, value: Money) -> i32 {
        let bands = std::iter::successors(Some(self.brewing.easy_value.get()), |top| Some(top * 2.0));
        bands.take_while(|&top| top < value.get()).count() as i32 * i32::from(self.brewing.per_doubling)
    }

    /// The price of an ounce of forage.
    pub(super) fn forage_price(&self, area: Area, hazardous: bool) -> Money {
        let hazard = if hazardous { self.foraging.hazardous } else { 1.0 };
        self.foraging.price * (self.foraging.areas.of(area) * hazard)
    }

    /// Whether a thing can spoil while it is fresh.
    pub(super) fn is_perishable(&self, thing: &Thing) -> bool {
        thing.kind.is_none_or(|kind| !self.keeping.imperishable.contains(&kind))
    }

    /// Whether an ingredient's product is one that is found already dried.
    pub(super) fn is_found_dried(&self, thing: &Thing) -> bool {
        let mut words = thing.subtitle.iter().flat_map(|product| product.split(|letter: char| !letter.is_alphabetic()));
        let listed = |word: &str| self.keeping.dried_products.iter().any(|dried| normalise(dried) == normalise(word));
        thing.sort == Sort::Ingredient && self.is_perishable(thing) && words.any(listed)
    }

    /// What an ounce of dried goods is worth, against a fresh one.
    pub(super) fn dried_rate(&self) -> f64 {
        if self.keeping.dried_weight > 0.0 { self.keeping.dried_value / self.keeping.dried_weight } else { 1.0 }
    }

    /// The price of a pound of a monster.
    pub(super) fn part_price(&self, monster: &Monster, part: &Part) -> Money {
        let sum: f64 = [monster.attack, monster.dr, monster.advantages].into_iter().map(f64::from).sum();
        let nature = if monster.nature == Nature::Magical { 1.0 } else { self.harvesting.mundane };
        Money::new(sum * nature * if part.inner { self.harvesting.inner } else { 1.0 })
    }

    /// The pounds that each point of margin takes from a monster.
    pub(super) fn pounds_a_point(&self, monster: &Monster) -> f64 {
        self.harvesting.per_size.powi(monster.sm.into())
    }

    /// The points of margin that count toward a yield.
    pub(super) fn points(&self, outcome: Outcome, margin: i32) -> u32 {
        if outcome.succeeded() { margin.max(self.least_margin.into()).unsigned_abs() } else { 0 }
    }

    /// The skill that knows a part, and the skill that takes it.
    pub(super) fn part_skills(&self, monster: &Monster, part: &Part) -> (&str, &str) {
        let skills = &self.skills;
        let magical = part.magical.unwrap_or(monster.nature == Nature::Magical);
        let take = match (part.toxin, part.inner) {
            (true, _) if magical => &skills.take_magical_toxin,
            (true, _) => &skills.take_mundane_toxin,
            (_, true) => &skills.take_inner_part,
            _ => &skills.take_outer_part,
        };
        (if magical { &skills.know_magical_part } else { &skills.know_mundane_part }, take)
    }

    /// The price of one fresh unit. What has none is priced as plain forage.
    pub(super) fn price(&self, thing: &Thing) -> Money {
        thing.value.unwrap_or_else(|| self.foraging.price * ounces_in_unit(thing))
    }

    /// What a lot is worth as it stands, before relevance.
    pub(super) fn worth(&self, lot: &Lot) -> Money {
        self.price(&lot.thing) * (lot.quantity * if lot.dried { self.keeping.dried_value } else { 1.0 })
    }

    /// What a lot weighs as it stands, in ounces.
    pub(super) fn ounces(&self, lot: &Lot) -> f64 {
        lot.quantity * ounces_in_unit(&lot.thing) * if lot.dried { self.keeping.dried_weight } else { 1.0 }
    }
}

pub fn in_pounds(thing: &Thing) -> bool {
    matches!(normalise(&thing.unit).as_str(), POUND | "lbs" | "pound" | "pounds")
}

/// Any unit but the pound weighs an ounce.
pub fn ounces_in_unit(thing: &Thing) -> f64 {
    if in_pounds(thing) { OUNCES_IN_A_POUND } else { 1.0 }
}

/// Of a thing that no pack knows, only the unit tells: monster parts come in pounds.
pub fn is_part(thing: &Thing) -> bool {
    thing.sort == Sort::Supply || (thing.kind.is_none() && in_pounds(thing))
}

pub fn is_plant(thing: &Thing) -> bool {
    thing.kind.map_or(!is_part(thing), |kind| kind.class() == Class::Vegetable)
}

/// "6 oz", "2 lb", "7 lb 14 oz".
pub fn weight(ounces: f64) -> String {
    let (pounds, rest) = ((ounces / OUNCES_IN_A_POUND).floor(), ounces % OUNCES_IN_A_POUND);
    match (pounds > 0.0, rest > 0.0) {
        (true, true) => format!("{} {}", count(pounds, POUND), count(rest, OUNCE)),
        (true, false) => count(pounds, POUND),
        (false, _) => count(rest, OUNCE),
    }
}

/// "×4".
pub fn times(factor: f64) -> String {
    format!("×{}", number(factor))
}
