//! What the handouts ask of a written system.

use super::Written;
use super::attempt::Attempt;
use crate::model::text::{capital, normalise};
use crate::model::{Biome, Chart, Grid, Ingredient, Lot, Money, Potion, Rarity, SeededRng, Sort, Thing};
use crate::problem::Problem;
use crate::systems::{Brewable, Gathering, Level, Profile, Ruleset, Search};

/// Where a system does not say, a cache is worth so many common potions, or else so many common ingredients.
const CACHE_POTIONS: f64 = 2.0;
const CACHE_INGREDIENTS: f64 = 12.0;

impl Written<'_> {
    fn usual_cache(&self) -> Money {
        let system = self.system;
        let potion = system.money(system.figure(None, |grade| grade.potion_price.as_ref()));
        let ingredient = system.money(system.figure(None, |grade| grade.ingredient_price.as_ref()));
        let guess = potion.map(|price| price * CACHE_POTIONS).or(ingredient.map(|price| price * CACHE_INGREDIENTS));
        system.money(self.rules.loot.cache.as_ref()).or(guess).unwrap_or_default()
    }

    fn is_base(&self, thing: &Thing) -> bool {
        self.rules
            .rarities
            .values()
            .filter_map(|grade| grade.base.as_deref())
            .any(|base| normalise(base) == normalise(&thing.name))
    }

    /// Whether any recipe asks for a property, so that the sheets must show how rare things are.
    fn asks_for_properties(&self) -> bool {
        *self.asks_for_properties.get_or_init(|| {
            let mut needs =
                self.catalogue().values().filter_map(|potion| potion.recipe.as_ref()).flat_map(|recipe| &recipe.needs);
            self.system.derives_recipes() || needs.any(|need| need.property.is_some())
        })
    }
}

impl Ruleset for Written<'_> {
    fn profile(&self) -> Profile<'_> {
        let rules = self.rules;
        Profile {
            system: self.name,
            summary: rules.summary.as_deref().or(rules.title.as_deref()).unwrap_or("house rules"),
            currency: &self.system.currency,
            cache_budget: self.usual_cache(),
            record_columns: &["Potion", "Makings", "Begun", "Result", "Carried by"],
            blanks: &["Name", "Found", "Good for", "Effect"],
        }
    }

    fn mark(&self, thing: &mut Thing) {
        if thing.sort == Sort::Ingredient && self.asks_for_properties() {
            let rarity = thing.rarity.filter(|rarity| *rarity > Rarity::Common);
            thing.tags = Vec::from_iter(rarity.map(|rarity| rarity.to_string()));
        }
    }

    fn ingredient(&self, entry: &Ingredient, _: Option<&Biome>) -> Thing {
        self.ingredient_thing(entry)
    }

    fn potion(&self, entry: &Potion) -> Thing {
        self.ware(entry)
    }

    fn potions(&self) -> Vec<&Potion> {
        self.catalogue().values().copied().collect()
    }

    fn supplies(&self, biome: Option<&Biome>) -> Vec<Thing> {
        let carried = biome.map(|biome| self.carried_in(biome)).unwrap_or_default();
        self.gear().map(|gear| self.ware(gear)).chain(self.recipe_cards().iter().cloned()).chain(carried).collect()
    }

    fn sold_in(&self, thing: &Thing) -> Option<&str> {
        let is_potion = thing.sort == Sort::Potion || thing.teaches.is_some();
        self.system.figure(thing.rarity, |grade| grade.sold_in).filter(|_| is_potion).map(|market| market.word())
    }

    fn resale(&self) -> Option<f64> {
        self.rules.resale.map(|share| share.0)
    }

    fn handful(&self, thing: &Thing) -> u32 {
        match (thing.sort, thing.rarity.unwrap_or(Rarity::Common)) {
            (Sort::Ingredient, Rarity::Common) => 5,
            (Sort::Ingredient, Rarity::Uncommon) => 3,
            (Sort::Supply, _) if self.is_base(thing) => 3,
            (Sort::Ingredient, Rarity::Rare) | (Sort::Potion, Rarity::Common) => 2,
            _ => 1,
        }
    }

    fn level(&self, level: u32) -> Result<Level, Problem> {
        let loot = &self.rules.loot;
        let Some(highest) = loot.levels.last() else { return Err(Level::unknown_to(self.name)) };
        let too_high =
            || Problem::past_limit(&format!("the system `{}` has no level {level}", self.name), highest.up_to);
        let tier = loot.levels.iter().find(|tier| level <= tier.up_to).ok_or_else(too_high)?;
        let cache_budget = self.system.money(Some(&tier.cache)).expect("loading refuses an unknown coin");
        Ok(Level { cache_budget, rarest: tier.rarest, coin: loot.coin.map_or(0.0, |share| share.0) })
    }

    fn prize_share(&self) -> f64 {
        self.rules.loot.potions.map_or(0.0, |share| share.0)
    }

    fn has_recipes(&self) -> bool {
        !self.formulae().is_empty()
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.recipe_with_makings(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.brews(lots, barred)
    }

    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        self.stock_without(stock, potions)
    }

    fn gathering(&self, biome: &Biome) -> Gathering {
        let (rules, language) = (self.rules, self.language());
        let Some(foraging) = &rules.foraging else { return Gathering::new(String::new(), []) };
        let time = foraging.hours.map(|hours| self.duration_in(language, hours.get()));
        let check = rules.check.as_ref().map(|check| {
            let dice = || say!(language, "check-dice", dice = language.dice(check.dice));
            let target = check.target_in(language, foraging.difficulty_in(&biome.name).into());
            say!(language, "check-against", roll = foraging.skill.clone().unwrap_or_else(dice), target = target)
        });
        let more = foraging.another_every.filter(|_| check.is_some());
        let asked = capital(&language.list(&Vec::from_iter(time.into_iter().chain(check))));
        let unit = language.unit(1.0, self.unit());
        let rule = match more {
            _ if asked.is_empty() => asked,
            Some(every) => say!(language, "gathering-rule-more", asked = asked, unit = unit, every = every.to_string()),
            None => say!(language, "gathering-rule", asked = asked, unit = unit),
        };
        let tasks = rules.check.iter().flat_map(|check| {
            rules.identifying.iter().map(move |(sort, task)| {
                let skill = task.skill.as_ref().map(|skill| format!(", {skill}")).unwrap_or_default();
                let target = check.target_in(language, task.difficulty.into());
                language.labelled(&capital(&language.word(sort)), &format!("{target}{skill}."))
            })
        });
        let selling = rules
            .resale
            .map(|share| say!(language, "gathering-selling-note", percent = language.chance(&share.percent())));
        let notes = [
            ("gathering-identifying", Some(tasks.collect::<Vec<String>>().join(" ")).filter(|note| !note.is_empty())),
            ("gathering-recipes", self.asks_for_properties().then(|| language.say("gathering-recipes-note"))),
            ("gathering-selling", selling),
        ];
        let notes = notes.into_iter().filter_map(|(label, note)| Some((language.say(label), note?))).collect();
        Gathering { rule, notes, tables: Vec::new() }
    }

    fn search(&self, biome: &Biome, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let (Some(check), Some(foraging)) = (&self.rules.check, &self.rules.foraging) else {
            return Search { skill: String::new(), roll: 0, quantity: 1 };
        };
        let ordinary = check.against(foraging.difficulty_in(&biome.name));
        let attempt = Attempt { score: skill.unwrap_or(ordinary.score), ..ordinary };
        let total = check.dice.roll(rng);
        let (roll, skill) = match check.succeeds {
            super::figures::Succeeds::Over => {
                (total + attempt.score, check.target_in(self.language(), attempt.difficulty))
            }
            super::figures::Succeeds::Under => (total, (attempt.score - attempt.difficulty).to_string()),
        };
        Search { skill, roll, quantity: foraging.finds(attempt.margin(total)) }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.rule_tables()
    }

    fn chart(&self) -> Chart {
        self.odds_chart()
    }
}
