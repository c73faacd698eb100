//! A recipe from a potion's properties. No seed has a part in it, so it is the same every evening.

use std::collections::{HashMap, HashSet};

use super::Written;
use super::formula::Formula;
use crate::model::text::normalise;
use crate::model::{Ingredient, Money, Need, Potion, PropertyId, Rarity, digest};

/// The most properties that a derived recipe asks for, and how much of the first.
const MOST_PROPERTIES: usize = 3;
const CHIEF_AMOUNT: u32 = 2;
/// Nothing rarer is asked for, since a party may never see it.
const RAREST_ASKED: Rarity = Rarity::Rare;
/// The most units of a base that a recipe takes. What is still wanting goes on its cost.
const MOST_BASE: u32 = 12;
/// How often a recipe is made to ask for more, to differ from the others.
const VARIATIONS: usize = 6;
/// How many of the things that would serve are weighed as a card's example.
const EXAMPLES_WEIGHED: usize = 32;

/// What can be gathered in a world, by property.
pub(super) struct Availability<'w> {
    /// For each property and least rarity, the lowest price and all that have it.
    cheapest: HashMap<(&'w PropertyId, Rarity), (Money, Vec<&'w Ingredient>)>,
    /// The needs of the recipes so far.
    pub taken: HashSet<Vec<Need>>,
}

impl<'w> Availability<'w> {
    pub fn new(rules: &'w Written<'_>) -> Self {
        let mut cheapest: HashMap<_, (Money, Vec<&Ingredient>)> = HashMap::new();
        for entry in rules.land.growing() {
            let (stated, price) = (entry.stated(), rules.ingredient_price(entry.stated()).unwrap_or_default());
            let floors = Rarity::ALL.iter().filter(|floor| **floor <= stated.rarity.unwrap_or(Rarity::Common));
            for key in floors.flat_map(|&floor| stated.properties.iter().map(move |property| (property, floor))) {
                let (least, entries) = cheapest.entry(key).or_insert((price, Vec::new()));
                if price < *least {
                    (*least, *entries) = (price, Vec::new());
                }
                entries.extend((price == *least).then_some(entry));
            }
        }
        Self { cheapest, taken: HashSet::new() }
    }

    /// The commonest of the cheapest things that meet a need, and one that is not `shown` already if there is any.
    pub fn example(&self, need: &Need, potion: &str, shown: &[String]) -> Option<&'w Ingredient> {
        let property = need.property.as_ref()?;
        let (_, entries) = self.cheapest.get(&(property, need.least_rarity()))?;
        let start = digest(&["example", &normalise(potion), property.as_str()]) as u32 as usize % entries.len();
        let fit = |entry: &&Ingredient| {
            (shown.contains(&normalise(&entry.name)), entry.rarity, entry.properties.first() != Some(property))
        };
        entries[start..].iter().chain(&entries[..start]).take(EXAMPLES_WEIGHED).copied().min_by_key(fit)
    }

    /// The highest rarity, up to `wanted`, of something with this property. Where all are rarer, any will do.
    fn reach(&self, property: &PropertyId, wanted: Rarity) -> Option<Rarity> {
        let is_found = |floor: &Rarity| {
            let Some((_, entries)) = self.cheapest.get(&(property, *floor)) else { return false };
            *floor == Rarity::Common || entries.iter().any(|entry| entry.stated().rarity == Some(*floor))
        };
        Rarity::ALL.iter().rev().copied().filter(|floor| *floor <= wanted).find(is_found)
    }
}

impl<'a> Written<'a> {
    /// None if nothing in the world has any of the potion's properties, or one that is related.
    pub(super) fn derived_formula(&self, potion: &'a Potion, available: &mut Availability<'_>) -> Option<Formula<'a>> {
        let mut needs = self.property_needs(potion, available);
        let mut formula = None;
        for variation in 0..if needs.is_empty() { 0 } else { VARIATIONS } {
            let tried = formula.insert(self.balanced(potion, needs.clone(), available));
            if available.taken.insert(tried.signature()) {
                break;
            }
            let varied = needs.len() - 1 - variation % needs.len();
            needs[varied].amount = Some(needs[varied].amount() + 1);
        }
        formula
    }

    /// The first property at the potion's own rarity, or as near as the world allows, and the others at any.
    fn property_needs(&self, potion: &Potion, available: &Availability<'_>) -> Vec<Need> {
        let mut needs: Vec<Need> = Vec::new();
        for wanted in &potion.properties {
            let (rarity, amount) = match needs.len() {
                0 => (potion.rarity.unwrap_or(Rarity::Common).min(RAREST_ASKED), CHIEF_AMOUNT),
                MOST_PROPERTIES => break,
                _ => (Rarity::Common, 1),
            };
            let kin = self.packs.properties.get(wanted.as_str()).into_iter().flat_map(|property| &property.related);
            let mut unasked = [wanted]
                .into_iter()
                .chain(kin)
                .filter(|id| needs.iter().all(|need| need.property.as_ref() != Some(id)));
            let need = unasked.find_map(|id| {
                let rarity = Some(available.reach(id, rarity)?).filter(|rarity| *rarity > Rarity::Common);
                Some(Need { property: Some(id.clone()), rarity, amount: Some(amount), name: None })
            });
            needs.extend(need);
        }
        needs
    }

    /// The recipe with enough of its rarity's base to make up the makings' share of the price, and with a cost at
    /// which buying the cheapest makings and selling the brew gains nothing.
    fn balanced(&self, potion: &'a Potion, needs: Vec<Need>, available: &Availability<'_>) -> Formula<'a> {
        let worth = |formula: &Formula<'_>| -> Money {
            let each = formula
                .makings
                .iter()
                .filter_map(|making| Some(making.example.as_ref()?.price() * making.need.amount().into()));
            each.sum()
        };
        let mut formula = self.formula(potion, needs.clone(), available);
        let price = self.potion_price(potion).unwrap_or_default() * formula.doses.into();
        let wanting = price * self.rules.brewing.makings.map_or(0.0, |share| share.0) - worth(&formula);
        let base =
            self.system.figure(potion.rarity, |grade| grade.base.as_deref()).and_then(|name| self.gear_named(name));
        if let Some((base, each)) = base.and_then(|base| Some((base, self.potion_price(base)?))) {
            let amount = ((wanting.get() / each.get()).ceil() as u32).clamp(1, MOST_BASE);
            let base = Need { name: Some(base.name.clone()), amount: Some(amount), ..Need::default() };
            formula = self.formula(potion, [needs, vec![base]].concat(), available);
        }
        let gain = price * self.rules.resale.map_or(0.0, |share| share.0) - worth(&formula);
        if gain > formula.terms.cost.unwrap_or_default() && potion.recipe.as_ref().is_none_or(|own| own.cost.is_none())
        {
            formula.terms.cost = Some(gain);
        }
        formula
    }
}
