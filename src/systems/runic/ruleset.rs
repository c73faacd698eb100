//! What the handouts ask of the `runic` system.

use super::Runic;
use super::figures::RunicRules;
use super::recipe::{named, rank_row};
use super::roll::{D100, Grade};
use crate::model::text::{capital, commas, count, list};
use crate::model::{Biome, Chart, Grid, Ingredient, Lot, Money, Potion, SeededRng, Sort, System, Thing};
use crate::systems::value_brewing::{self, Fit, ValueBrewing};
use crate::systems::{Brewable, Gathering, Profile, Requirement, Ruleset, Search, Ware, found};

/// The label of the row that names an alchemical's runes.
const RUNES: &str = "Runes";

impl ValueBrewing for Runic<'_> {
    fn dose_cost(&self, potion: &Potion) -> Money {
        potion.systems.runic.as_ref().map_or(Money::ZERO, |recipe| self.rules.dose_cost(recipe))
    }

    fn batch_size(&self) -> u32 {
        self.rules.doses.span().to.unsigned_abs()
    }

    fn fit(&self, thing: &Thing, potion: &Potion) -> Option<Fit> {
        let recipe = potion.systems.runic.as_ref()?;
        let mut bearers =
            recipe.all_runes().filter_map(|rune| self.rules.runes.get(rune)).flat_map(|lore| &lore.properties);
        if matches!(thing.sort, Sort::Potion | Sort::Item) || self.is_rare(thing) {
            None
        } else if bearers.any(|id| thing.properties.contains(id)) {
            Some(Fit::Particular)
        } else {
            self.suits_any_recipe(thing).then_some(Fit::General)
        }
    }

    fn requirement<'p>(&self, potion: &'p Potion) -> Option<&'p Requirement> {
        potion.systems.runic.as_ref()?.needs.as_ref()
    }
}

impl Ruleset for Runic<'_> {
    fn profile(&self) -> Profile<'_> {
        Profile {
            system: System::Runic,
            summary: "RuneQuest and other d100 games",
            currency: &self.rules.money,
            cache_budget: self.rules.cache_budget,
            record_columns: &["Alchemical", "Rank", "Lasts", "Doses", "Stock left"],
            blanks: &["Name", "Runes", "Worth", "Effect"],
        }
    }

    fn mark(&self, thing: &mut Thing) {
        if thing.sort == Sort::Potion {
            thing.brief = vec![RUNES.to_owned()];
            return;
        }
        let role = match thing.sort {
            Sort::Item => None,
            _ if self.is_rare(thing) => Some("rare"),
            _ => self.suits_any_recipe(thing).then_some("any recipe"),
        };
        thing.tags = named(&self.runes_of(thing)).chain(role.map(str::to_owned)).collect();
    }

    fn ingredient(&self, entry: &Ingredient, _biome: Option<&Biome>) -> Thing {
        let thing = value_brewing::measured(entry, &self.rules.prices);
        let runes = self.runes_of(&thing);
        let plural = runes.len() > 1;
        let rare = if self.is_rare(&thing) { self.rare_uses() } else { String::new() };
        self.marked(thing)
            .fact("Found", found(entry, self.packs))
            .fact(if plural { "Runes" } else { "Rune" }, commas(named(&runes)))
            .fact("Rare", rare)
    }

    fn potion(&self, entry: &Potion) -> Thing {
        let thing = self.marked(entry.into());
        let Some(recipe) = &entry.systems.runic else { return thing };
        let brewing = format!("{}%; {} a dose", self.rules.skill_for(recipe), self.money(self.dose_cost(entry)));
        let (ranks, change) = rank_row(recipe);
        Thing {
            label: "alchemical".to_owned(),
            subtitle: Some(format!("rank {}; lasts {}", recipe.rank, self.rules.duration(recipe))),
            value: Some(self.rules.price(entry, recipe)),
            ..thing
        }
        .fact(RUNES, self.rules.rune_words(recipe))
        .fact("To brew", brewing)
        .fact(ranks, change)
        .fact("Needs", recipe.needs.as_ref().map(Requirement::words).unwrap_or_default())
    }

    fn potions(&self) -> Vec<&Potion> {
        self.alchemicals().map(|(potion, _)| potion).collect()
    }

    fn supplies(&self, _biome: Option<&Biome>) -> Vec<Thing> {
        let supply = |(name, ware): (&String, &Ware)| {
            if ware.rarity < Some(self.rules.rare.rarity) {
                let ranks = count(ware.value.buys(self.rules.rank_cost), "rank");
                return ware.thing(name, "kit stock").fact("Stock", format!("{ranks} of any recipe"));
            }
            let users = self.alchemicals().filter(|(_, recipe)| recipe.needs.iter().any(|need| need.name == *name));
            ware.thing(name, "rare ingredient")
                .fact("Needed for", commas(users.map(|(potion, _)| &potion.name)))
                .fact("Rare", self.rare_uses())
        };
        self.rules.supplies.iter().map(supply).map(|thing| self.marked(thing)).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        value_brewing::handful(thing)
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.one_dose(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.batches(lots, barred)
    }

    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        self.stock_without(stock, potions)
    }

    fn gathering(&self, _biome: &Biome) -> Gathering {
        let RunicRules { gathering, rare, .. } = self.rules;
        let rule = format!(
            "{} and an Alchemy roll. A success finds {}, a special {} and a critical {}.",
            capital(&gathering.time),
            count(gathering.success, "measure"),
            gathering.special,
            gathering.critical,
        );
        let stock = format!(
            "An ordinary find counts at its price towards recipes of its runes; {} suit all. A dose uses {} a rank.",
            list(named(&self.rules.first_runes), "and"),
            self.money(self.rules.rank_cost)
        );
        let rare = format!(
            "Each adds {}% and one rank to a brew, or cancels the losses of a failure. Choose before rolling.",
            rare.bonus
        );
        let room = format!(
            "A kit holds {} of stock, and a laboratory {}.",
            self.money(self.rules.kit_stock),
            self.money(self.rules.lab_stock)
        );
        Gathering::new(rule, [("Stock", stock), ("Rare finds", rare), ("Room", room)])
    }

    fn search(&self, _: &Biome, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let skill = skill.unwrap_or(self.rules.gathering.skill.into());
        let roll = D100.roll(rng);
        Search { skill: format!("Alchemy {skill}%"), roll, quantity: self.haul(self.rules.roll.grade(skill, roll)) }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.rule_tables()
    }

    fn chart(&self) -> Chart {
        let bar = |skill: u32| {
            let odds = self.rules.roll.odds(skill as i32);
            (format!("{skill}%"), odds.into_iter().map(|(_, chance)| chance).collect())
        };
        Chart {
            title: "The odds of a brew".to_owned(),
            note: format!("By skill, counting {}% for each rare ingredient.", self.rules.rare.bonus),
            axis: "skill".to_owned(),
            outcomes: Grade::ALL.iter().map(Grade::to_string).collect(),
            bars: (40..=120).step_by(10).map(bar).collect(),
        }
    }
}
