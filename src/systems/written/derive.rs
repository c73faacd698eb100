//! A recipe from a potion's properties. No seed has a part in it, so it is the same every evening.

use indexmap::IndexMap;

use super::availability::Availability;
use super::formula::{Formula, has_needs};
use super::{Written, cached};
use crate::model::text::normalise;
use crate::model::{Money, Need, Potion, Rarity};

/// The most properties that a derived recipe asks for, and how much of the first.
const MOST_PROPERTIES: usize = 3;
const CHIEF_AMOUNT: u32 = 2;
/// Nothing rarer is asked for, since a party may never see it.
const RAREST_ASKED: Rarity = Rarity::Rare;
/// The most units of a base that a recipe takes. What is still wanting goes on its cost.
const MOST_BASE: u32 = 12;
/// How often a recipe is made to ask for more, to differ from the others.
const VARIATIONS: usize = 6;

impl<'a> Written<'a> {
    /// The written recipes, and those that are derived around them, in the order of the potions.
    pub(super) fn formulae(&self) -> &IndexMap<String, Formula<'a>> {
        cached(&self.formulae, || {
            let products: Vec<&'a Potion> = self.catalogue().values().copied().chain(self.gear()).collect();
            let is_derived = |potion: &Potion| {
                self.system.derives_recipes()
                    && !has_needs(potion)
                    && !self.is_gear(potion)
                    && !potion.properties.is_empty()
            };
            if !products.iter().any(|potion| has_needs(potion) || is_derived(potion)) {
                return IndexMap::new();
            }
            let mut available = Availability::new(self);
            let written: Vec<_> = products.iter().map(|potion| self.written_formula(potion, &available)).collect();
            available.taken.extend(written.iter().flatten().map(Formula::signature));
            let formula = |(potion, written): (&'a Potion, Option<Formula<'a>>)| {
                let formula = if is_derived(potion) { self.derived_formula(potion, &mut available) } else { written };
                Some((normalise(&potion.name), formula?))
            };
            products.into_iter().zip(written).filter_map(formula).collect()
        })
    }

    fn written_formula(&self, potion: &'a Potion, available: &Availability<'_>) -> Option<Formula<'a>> {
        let needs = potion.recipe.as_ref().map(|recipe| recipe.needs.clone()).filter(|needs| !needs.is_empty())?;
        Some(self.formula(potion, needs, available))
    }

    /// None if nothing in the world has any of the potion's properties, or one that is related.
    fn derived_formula(&self, potion: &'a Potion, available: &mut Availability<'_>) -> Option<Formula<'a>> {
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
