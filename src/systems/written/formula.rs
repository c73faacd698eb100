//! Recipes with every figure filled in, and their cards.

use super::availability::Availability;
use super::{Written, cached};
use crate::language::{Language, RECIPE_PREFIX};
use crate::model::text::{capital, normalise};
use crate::model::{Form, Hours, Look, Money, Need, Potion, Rarity, Sort, Thing, digest};
use crate::systems::{Ruleset, found};

/// What a recipe is worth against one dose, where a system does not say.
const RECIPE_PRICE: f64 = 0.5;
/// How many messages say what a recipe looks like, before anybody has read it.
const APPEARANCES: u32 = 6;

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
    pub fn heading(&self, language: &Language) -> String {
        match (&self.need.property, self.need.least_rarity()) {
            (Some(property), Rarity::Common) => {
                say!(language, "recipe-any", property = language.property(property.as_str()))
            }
            (Some(property), rarity) => {
                let (rarity, property) = (language.word(rarity.word()), language.property(property.as_str()));
                say!(language, "recipe-at-least", rarity = rarity, property = property)
            }
            (None, _) => {
                self.example.as_ref().map(|thing| &thing.name).or(self.need.name.as_ref()).cloned().unwrap_or_default()
            }
        }
    }

    /// "2 sprigs (coast)", "1 sprig, such as Windflax (meadow)".
    pub fn words(&self, usual_unit: &str, language: &Language) -> String {
        let example = self.example.as_ref();
        let named = example.filter(|_| self.need.name.is_some());
        let mut words = language.amount(self.need.amount(), named.map_or(usual_unit, |thing| &thing.unit));
        if let Some(thing) = example.filter(|_| named.is_none()) {
            words = say!(language, "recipe-such-as", amount = words, name = thing.name.as_str());
        }
        if self.found.is_empty() { words } else { format!("{words} ({})", language.phrase(&self.found)) }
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
                Some(name) => ware.is_none().then(|| self.world.ingredient(name)).flatten(),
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
        cached::<Vec<Thing>>(&self.recipe_cards, || {
            self.formulae().values().map(|formula| self.recipe_card(formula)).collect()
        })
    }

    fn recipe_card(&self, formula: &Formula<'_>) -> Thing {
        let Formula { potion, makings, terms, doses, .. } = formula;
        let language = self.language();
        let show = |amount: Money| language.figures(&self.system.currency.show(amount));
        let (price, made) = (self.potion_price(potion), say!(language, "doses", count = *doses));
        let description = match price {
            Some(price) => say!(language, "recipe-makes-worth", doses = made, worth = show(price * f64::from(*doses))),
            None => say!(language, "recipe-makes", doses = made),
        };
        let looks = digest(&["recipe", &normalise(&potion.name)]) as u32 % APPEARANCES + 1;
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
            appearance: Some(language.say(&format!("recipe-looks-{looks}"))),
            description: Some(description),
            drawing: Look::of(Form::Scroll),
            teaches: Some(potion.name.clone()),
            makings: makings.iter().filter_map(drawn).collect(),
            credit: potion.credit.clone(),
            ..Thing::named(&format!("{RECIPE_PREFIX}{}", potion.name))
        };
        for making in makings {
            card = card.fact(&capital(&making.heading(language)), making.words(self.unit(), language));
        }
        let target = terms.difficulty.map(|difficulty| match &self.rules.check {
            Some(check) => check.target_in(language, difficulty.into()),
            None => say!(language, "check-difficulty", difficulty = difficulty),
        });
        card = match (target, self.tool(potion)) {
            (Some(target), Some(tool)) => {
                card.fact("Check", say!(language, "recipe-with-tool", target = target, tool = tool))
            }
            (Some(target), None) => card.fact("Check", target),
            (None, tool) => card.fact("Tool", tool.unwrap_or_default()),
        };
        card = card.fact("Time", terms.hours.map(|hours| self.duration_in(language, hours)).unwrap_or_default());
        card = card.fact("Cost", terms.cost.map(show).unwrap_or_default());
        self.marked(Thing { brief: card.facts.keys().cloned().collect(), ..card })
    }
}

pub(super) fn has_needs(potion: &Potion) -> bool {
    potion.recipe.as_ref().is_some_and(|recipe| !recipe.needs.is_empty())
}
