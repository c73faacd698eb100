//! What the handouts ask of the `field` system.

use super::{Field, SIDE_EFFECT, strength, with_side_effect};
use crate::model::text::{capital, signed, spelled};
use crate::model::{Biome, Category, Chart, Grid, Ingredient, Lot, Potion, Rarity, SeededRng, Sort, System, Thing};
use crate::systems::{Brewable, D20, Gathering, Profile, Ruleset, Search, found};

impl Ruleset for Field<'_> {
    fn profile(&self) -> Profile<'_> {
        Profile {
            system: System::Field,
            summary: "old-school games (B/X, GLOG)",
            currency: &self.rules.money,
            cache_budget: self.rules.cache_budget,
            record_columns: &["Samples", "Essence", "Concoction", "Side effect", "Carried by"],
            blanks: &["Name", "Class", "Effect", "Side effect"],
        }
    }

    fn mark(&self, thing: &mut Thing) {
        let class = self.class_of(thing).filter(|_| !thing.kind_guessed);
        let category = self.packs.potions.get(&thing.name).and_then(|potion| potion.category);
        let tags = [
            class.map(|class| class.to_string()),
            (thing.sort == Sort::Ingredient && self.is_extraordinary(thing.rarity)).then(|| "extraordinary".to_owned()),
            self.essence_in(thing).map(|(_, essence)| format!("saves {}", signed(essence.save_modifier))),
            category.filter(|_| thing.sort == Sort::Potion).map(|category| category.to_string()),
        ];
        thing.tags = tags.into_iter().flatten().collect();
        thing.brief = Vec::from_iter(thing.facts.contains_key(SIDE_EFFECT).then(|| SIDE_EFFECT.to_owned()));
    }

    fn ingredient(&self, entry: &Ingredient, _: Option<&Biome>) -> Thing {
        let thing = Thing {
            value: entry.value.or(Some(self.rules.sample_prices.of(entry.rarity))),
            unit: entry.unit.clone().unwrap_or_else(|| "sample".to_owned()),
            ..entry.into()
        };
        let source = if self.is_extraordinary(entry.rarity) { "extraordinary" } else { "" };
        self.marked(thing.fact("Found", found(entry, self.packs)).fact("Source", source))
    }

    fn potion(&self, entry: &Potion) -> Thing {
        let Some(category) = entry.category else { return self.marked(entry.into()) };
        let pairing =
            self.rules.categories.get(&category).map(|pairing| {
                pairing.sum() + if pairing.optional && !self.rules.all_pairs { " (optional)" } else { "" }
            });
        let thing = Thing {
            label: format!("{category} · potion"),
            value: entry.value.or(Some(self.rules.potion_prices.of(entry.rarity))),
            ..entry.into()
        };
        self.marked(thing.fact("Brewed of", pairing.unwrap_or_default()))
    }

    fn potions(&self) -> Vec<&Potion> {
        Category::ALL.iter().flat_map(|&category| self.chart_of(category)).collect()
    }

    fn potion_found(&self, entry: &Potion, rng: &mut SeededRng) -> Thing {
        let mut thing = self.potion(entry);
        let Some(pairing) = entry.category.and_then(|category| self.rules.categories.get(&category)) else {
            return thing;
        };
        // Nobody sells a concoction for less than the essence in it.
        let essences: Vec<_> =
            self.rules.essences.iter().filter(|(_, essence)| essence.price <= thing.price()).collect();
        thing.subtitle = rng.pick(&essences).map(|(metal, essence)| strength(metal, essence));
        let tainted = self.rules.tainted_one_in > 0 && rng.die(self.rules.tainted_one_in) == 1;
        match rng.pick(&pairing.side_effects).filter(|_| tainted) {
            Some(side_effect) => self.marked(with_side_effect(thing, side_effect)),
            None => thing,
        }
    }

    fn supplies(&self, _: Option<&Biome>) -> Vec<Thing> {
        let essences = self.rules.essences.iter().map(|(metal, essence)| self.vial(metal, essence));
        essences.chain(self.rules.supplies.iter().map(|(name, ware)| self.marked(ware.thing(name, "gear")))).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        match (thing.sort, thing.rarity.unwrap_or(Rarity::Common)) {
            (Sort::Supply, _) if self.essence_in(thing).is_none() => 1,
            (Sort::Ingredient, Rarity::Common) => 6,
            (Sort::Ingredient, Rarity::Uncommon) | (Sort::Supply, Rarity::Common) => 3,
            (Sort::Ingredient, Rarity::Rare) | (Sort::Supply, Rarity::Uncommon) | (Sort::Potion, Rarity::Common) => 2,
            _ => 1,
        }
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.makings(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.share_out(lots, barred, false)
    }

    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        let dropped = self.classes_to_drop(&stock, potions);
        stock.into_iter().filter(|thing| self.class_of(thing).is_none_or(|class| !dropped.contains(&class))).collect()
    }

    fn gathering(&self, _: &Biome) -> Gathering {
        let rules = self.rules;
        let pairs = self.in_play(false).map(|(category, pairing)| format!("{category}: {}", pairing.sum()));
        let notes = [
            ("Carrying", format!("{} to a slot.", capital(&spelled(rules.samples_per_slot, "sample")))),
            ("Brewing", format!("Two classes, a vial of essence and {} at the boil.", rules.times.brewing)),
            ("Pairs", capital(&pairs.collect::<Vec<_>>().join("; ")) + "."),
            ("Extraordinary", format!("In the pot, a {D20} at or under INT makes the brew permanent.")),
        ];
        let time = capital(&rules.times.gathering);
        Gathering::new(format!("{time} and a {D20} at or under INT for each sample. Try again at will."), notes)
    }

    fn search(&self, _: &Biome, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let (int, roll) = (skill.unwrap_or(self.rules.ordinary_int), D20.roll(rng));
        Search { skill: format!("INT {int}"), roll, quantity: (roll <= int).into() }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.rule_tables()
    }

    fn chart(&self) -> Chart {
        self.odds_chart()
    }
}
