//! Recipes with every figure filled in, and their cards.

use super::availability::Availability;
use super::{Written, remembered};
use crate::model::text::{capital, count, normalise, spelled};
use crate::model::{Form, Hours, Look, Money, Need, Potion, Rarity, Sort, Thing, digest};
use crate::systems::{Ruleset, found};

/// What a recipe is worth against one dose, where a system does not say.
const RECIPE_PRICE: f64 = 0.5;
/// All that a player sees of a recipe that nobody has read yet.
const APPEARANCES: [&str; 6] = [
    "A stained page, closely written on both sides.",
    "A roll of paper, scorched along one edge.",
    "A torn leaf, with sums down the margin.",
    "A limp parchment, ringed by the foot of a pot.",
    "A folded sheet, in two hands that disagree.",
    "A greasy scroll, with one line underscored three times.",
];

/// A recipe, written or derived.
#[derive(Debug, Clone)]
pub(super) struct Formula<'a> {
    pub potion: &'a Potion,
    pub makings: Vec<Making>,
    pub terms: Terms,
    pub doses: u32,
    pub derived: bool,
}

/// What a brew asks besides its makings.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Terms {
    pub difficulty: Option<i16>,
    pub hours: Option<f64>,
    pub cost: Option<Money>,
}

/// A need, and something of this world that meets it.
#[derive(Debug, Clone)]
pub(super) struct Making {
    pub need: Need,
    pub example: Option<Thing>,
    /// Where and when the example grows.
    pub found: String,
}

impl Making {
    /// "Gullwort", "any air", "rare air".
    pub fn heading(&self) -> String {
        match (&self.need.property, self.need.least_rarity()) {
            (Some(property), Rarity::Common) => format!("any {property}"),
            (Some(property), rarity) => format!("{rarity} {property}"),
            (None, _) => {
                self.example.as_ref().map(|thing| &thing.name).or(self.need.name.as_ref()).cloned().unwrap_or_default()
            }
        }
    }

    /// "2 sprigs (coast)", "1 sprig, such as Windflax (meadow)".
    pub fn words(&self, usual_unit: &str) -> String {
        let example = self.example.as_ref();
        let named = example.filter(|_| self.need.name.is_some());
        let amount = count(self.need.amount(), named.map_or(usual_unit, |thing| &thing.unit));
        let such_as = example.filter(|_| named.is_none()).map(|thing| format!(", such as {}", thing.name));
        let found = if self.found.is_empty() { String::new() } else { format!(" ({})", self.found) };
        format!("{amount}{}{found}", such_as.unwrap_or_default())
    }
}

impl Formula<'_> {
    pub fn needs(&self) -> Vec<&Need> {
        self.makings.iter().map(|making| &making.need).collect()
    }

    /// The same for any two recipes that ask for the same.
    pub fn signature(&self) -> Vec<Need> {
        let mut needs: Vec<Need> = self.makings.iter().map(|making| making.need.normalised()).collect();
        needs.sort();
        needs
    }
}

impl<'a> Written<'a> {
    pub(super) fn formula(&self, potion: &'a Potion, needs: Vec<Need>, available: &Availability<'_>) -> Formula<'a> {
        let mut shown: Vec<String> = needs.iter().filter_map(|need| need.name.as_deref()).map(normalise).collect();
        let making = |need: Need| {
            let ware = need.name.as_deref().and_then(|name| self.product(name));
            let entry = match &need.name {
                Some(name) => ware.is_none().then(|| self.land.ingredient(name)).flatten(),
                None => available.example(&need, &potion.name, &shown).cloned(),
            };
            shown.extend(entry.iter().map(|entry| normalise(&entry.name)));
            let example = ware.map(|ware| self.ware(ware)).or(entry.as_ref().map(|entry| self.grown(entry)));
            Making { need, example, found: entry.map(|entry| found(&entry, self.packs)).unwrap_or_default() }
        };
        let makings = needs.into_iter().map(making).collect();
        let doses = potion.recipe.as_ref().and_then(|recipe| recipe.doses).map_or(1, u32::from);
        Formula { potion, makings, terms: self.terms(potion), doses, derived: !has_needs(potion) }
    }

    /// A recipe's own figures, and its rarity's for the rest.
    pub(super) fn terms(&self, potion: &Potion) -> Terms {
        let (system, own) = (self.system, potion.recipe.clone().unwrap_or_default());
        let usual_cost = || system.money(system.figure(potion.rarity, |grade| grade.cost.as_ref()));
        Terms {
            difficulty: own.difficulty.or(system.figure(potion.rarity, |grade| grade.difficulty)),
            hours: own.hours.or(system.figure(potion.rarity, |grade| grade.hours)).map(Hours::get),
            cost: system.money(own.cost.as_ref()).or_else(usual_cost),
        }
    }

    pub(super) fn tool<'p>(&'p self, potion: &'p Potion) -> Option<&'p str> {
        let own = potion.recipe.as_ref().and_then(|recipe| recipe.tool.as_deref());
        own.or(self.rules.brewing.tool.as_deref().filter(|_| !self.is_gear(potion)))
    }

    /// A card for each recipe.
    pub fn recipe_cards(&self) -> &[Thing] {
        remembered::<Vec<Thing>>(&self.recipe_cards, || {
            self.formulae().values().map(|formula| self.recipe_card(formula)).collect()
        })
    }

    fn recipe_card(&self, formula: &Formula<'_>) -> Thing {
        let Formula { potion, makings, terms, doses, .. } = formula;
        let money = &self.system.currency;
        let price = self.potion_price(potion);
        let worth = price.map(|price| format!(", worth {}", money.show(price * f64::from(*doses))));
        let drawn = |making: &Making| {
            let Thing { name, sort, kind, label, appearance, drawing, image, .. } = making.example.clone()?;
            // Only what has no form of its own is drawn from its words.
            let (label, appearance) = if drawing.form.is_none() { (label, appearance) } else { Default::default() };
            let quantity = Some(making.need.amount());
            Some(Thing { name, quantity, sort, kind, label, appearance, drawing, image, ..Thing::default() })
        };
        let mut card = Thing {
            sort: Sort::Supply,
            label: "recipe".to_owned(),
            rarity: potion.rarity,
            value: price.map(|price| price * self.rules.brewing.recipe_price.map_or(RECIPE_PRICE, |share| share.0)),
            unit: "copy".to_owned(),
            appearance: Some(
                APPEARANCES[digest(&["recipe", &normalise(&potion.name)]) as u32 as usize % APPEARANCES.len()]
                    .to_owned(),
            ),
            description: Some(format!("Makes {}{}.", spelled(*doses, "dose"), worth.unwrap_or_default())),
            drawing: Look::of(Form::Scroll),
            teaches: Some(potion.name.clone()),
            makings: makings.iter().filter_map(drawn).collect(),
            credit: potion.credit.clone(),
            ..Thing::named(&format!("Recipe: {}", potion.name))
        };
        for making in makings {
            card = card.fact(&capital(&making.heading()), making.words(self.unit()));
        }
        let target = terms.difficulty.map(|difficulty| match &self.rules.check {
            Some(check) => check.target(difficulty.into()),
            None => format!("difficulty {difficulty}"),
        });
        card = match (target, self.tool(potion)) {
            (Some(target), Some(tool)) => card.fact("Check", format!("{target}, with {tool}")),
            (Some(target), None) => card.fact("Check", target),
            (None, tool) => card.fact("Tool", tool.unwrap_or_default()),
        };
        card = card.fact("Time", terms.hours.map(|hours| self.duration(hours)).unwrap_or_default());
        card = card.fact("Cost", terms.cost.map(|cost| money.show(cost)).unwrap_or_default());
        self.marked(Thing { brief: card.facts.keys().cloned().collect(), ..card })
    }
}

pub(super) fn has_needs(potion: &Potion) -> bool {
    potion.recipe.as_ref().is_some_and(|recipe| !recipe.needs.is_empty())
}
