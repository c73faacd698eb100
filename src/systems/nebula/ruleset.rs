//! What the handouts ask of the `nebula` system.

use super::figures::{NebulaRules, Work};
use super::{Nebula, Need, Recipe};
use crate::model::text::{capital, commas, normalise, signed};
use crate::model::{Biome, Chart, Grid, Ingredient, Kind, Lot, Potion, Rarity, Region, SeededRng, Sort, System, Thing};
use crate::systems::{Brewable, D20, Gathering, Profile, Ruleset, Search, Setting, bonus_words, some_of};

/// The names that fit in one row of a card.
const NAMES_IN_A_ROW: usize = 2;

impl Ruleset for Nebula<'_> {
    fn profile(&self) -> Profile<'_> {
        Profile {
            system: System::Nebula,
            summary: "Space Galleons (d20)",
            currency: &self.rules.money,
            cache_budget: self.rules.cache_budget,
            record_columns: &["Recipe", "Gases", "DC", "Time", "Vials"],
            blanks: &["Name", "Good for", "Flasks", "Effect"],
        }
    }

    fn setting(&self) -> Setting {
        Setting::Space
    }

    fn region<'b>(&self, biome: &'b Biome) -> Region<'b> {
        let Some(sky) = &biome.sky else { return biome.region() };
        Region { title: sky.title.clone(), description: sky.description.as_deref(), sites: &sky.wrecks }
    }

    fn named_makings<'p>(&self, potion: &'p Potion) -> Vec<(&'static str, &'p str)> {
        potion.systems.nebula.iter().flat_map(|recipe| &recipe.gases).map(|gas| ("gas", gas.as_str())).collect()
    }

    fn uses(&self, kind: Option<Kind>) -> bool {
        kind == Some(Kind::Gas)
    }

    fn ingredient(&self, entry: &Ingredient, _: Option<&Biome>) -> Thing {
        let unit = if self.uses(entry.kind) { "flask" } else { "measure" };
        let thing = Thing {
            value: entry.value.or(Some(self.rules.gas_prices.of(entry.rarity))),
            unit: entry.unit.clone().unwrap_or_else(|| unit.to_owned()),
            ..entry.into()
        };
        let homes = entry.biomes.iter().filter_map(|id| self.packs.biomes.get(id.as_str()));
        let nebulae: Vec<String> =
            homes.map(|biome| self.region(biome).title.trim_start_matches("The ").to_owned()).collect();
        let users = self.gases.get(&normalise(&entry.name)).map(|(_, users)| some_of(users, NAMES_IN_A_ROW));
        let others = self.gases.values().map(|(need, _)| need);
        let others: Vec<&str> = others.filter(|need| need.allows(&thing)).map(|need| need.name).collect();
        let (label, purpose) =
            users.map_or_else(|| ("Replaces", some_of(&others, NAMES_IN_A_ROW)), |users| ("Used in", users));
        self.marked(thing).fact("Found", some_of(&nebulae, NAMES_IN_A_ROW)).fact(label, purpose)
    }

    fn potion(&self, entry: &Potion) -> Thing {
        let Some(figures) = &entry.systems.nebula else { return self.marked(entry.into()) };
        Thing {
            label: format!("{} working", figures.work),
            subtitle: Some(commas([format!("DC {}", figures.dc).as_str()].into_iter().chain(self.time(figures)))),
            value: entry.value.or(Some(self.rules.potion_prices.of(entry.rarity))),
            ..self.marked(entry.into())
        }
        .fact("Gases", commas(&figures.gases))
        .fact("On a 20", figures.critical_success.clone().unwrap_or_default())
        .fact("On a 1", figures.critical_failure.clone().unwrap_or_default())
    }

    fn potions(&self) -> Vec<&Potion> {
        self.recipes.iter().map(|recipe| recipe.potion).collect()
    }

    /// Stores, and notes on the recipes whose gases are all found here.
    fn supplies(&self, biome: Option<&Biome>) -> Vec<Thing> {
        let home = biome.map(Biome::id);
        let native = |need: &Need<'_>| {
            let gas = self.packs.ingredients.get(need.name);
            home.as_ref().is_none_or(|home| gas.is_some_and(|gas| gas.biomes.contains(home)))
        };
        let notes = self.recipes.iter().filter(|recipe| recipe.needs.iter().all(native));
        let stores = self.rules.supplies.iter().map(|(name, ware)| ware.thing(name, "ship's stores"));
        stores.chain(notes.map(|recipe| self.notes(recipe))).map(|thing| self.marked(thing)).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        match (thing.sort, thing.rarity.unwrap_or(Rarity::Common)) {
            (Sort::Supply, _) if !self.rules.supplies.contains_key(&thing.name) => 1,
            (Sort::Ingredient, Rarity::Common) => 4,
            (Sort::Ingredient, Rarity::Uncommon) | (Sort::Supply, Rarity::Common) => 3,
            (Sort::Ingredient, Rarity::Rare) | (Sort::Potion, Rarity::Common) => 2,
            _ => 1,
        }
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.makings(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.share_out(lots, barred)
    }

    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        let barred = potions.iter().filter_map(|potion| Recipe::of(potion, self.packs));
        barred.fold(stock, |stock, recipe| self.without_recipe(stock, &recipe, potions))
    }

    fn gathering(&self, _: &Biome) -> Gathering {
        let NebulaRules { gathering, stand_ins, accident, .. } = self.rules;
        let simple = self.skill(Work::Simple);
        let stand_in = format!(
            "A gas with a named gas's first property can take its place, at DC {}; {} to a working at most.",
            signed(stand_ins.dc),
            stand_ins.most
        );
        let notes = [
            Some(("Mixing", "A flask of each gas. In the open it acts at once; in a vial, when released.".to_owned())),
            (stand_ins.most > 0).then_some(("Stand-ins", stand_in)),
            Some((
                "Accidents",
                format!(
                    "After a fall, a crushing or fierce heat, {simple} at DC {} or take {}.",
                    accident.dc, accident.damage
                ),
            )),
        ];
        let rule = format!(
            "{} at the nets, and {simple} at DC {}: one flask, and another for each {} over.",
            capital(&gathering.time),
            gathering.dc,
            gathering.points_per_flask
        );
        Gathering::new(rule, notes.into_iter().flatten())
    }

    fn search(&self, _: &Biome, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let (bonus, roll) = (skill.unwrap_or(self.rules.gathering.ordinary_bonus.into()), D20.roll(rng));
        let skill = format!("{} {}", self.skill(Work::Simple), bonus_words(bonus));
        Search { skill, roll, quantity: self.flasks(roll.saturating_add(bonus)) }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.rule_tables()
    }

    fn chart(&self) -> Chart {
        self.odds_chart()
    }
}
