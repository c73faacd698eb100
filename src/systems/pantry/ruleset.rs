//! What the handouts ask of the `pantry` system.

use super::{Pantry, arithmetic};
use crate::model::text::signed;
use crate::model::{Biome, Chart, Class, Grid, Ingredient, Kind, Lot, Money, Potion, SeededRng, Sort, System, Thing};
use crate::systems::{Brewable, Gathering, Profile, Ruleset, Search, THREE_D6};

impl Ruleset for Pantry<'_> {
    fn profile(&self) -> Profile<'_> {
        Profile {
            system: System::Pantry,
            summary: "GURPS Dungeon Fantasy",
            currency: &self.rules.money,
            cache_budget: self.rules.loot.budget,
            record_columns: &["Ingredient", "Good for", "Weight", "Value", "Tended or dried"],
            blanks: &["Name", "Good for", "Weight", "Worth"],
        }
    }

    fn prices_by_weight(&self) -> bool {
        true
    }

    fn mark(&self, thing: &mut Thing) {
        thing.dried |= self.rules.is_found_dried(thing);
        let kind = thing.kind.filter(|_| !thing.kind_guessed);
        let tags = [
            (kind.map(Kind::class) == Some(Class::Vegetable), "plant"),
            (kind.is_some_and(|kind| self.rules.keeping.imperishable.contains(&kind)), "keeps"),
            (thing.dried, "dried"),
        ];
        thing.tags = tags.into_iter().filter(|(applies, _)| *applies).map(|(_, tag)| tag.to_owned()).collect();
    }

    fn admits(&self, potion: &Potion) -> bool {
        potion.systems.pantry.as_ref().is_none_or(|recipe| !recipe.left_out)
    }

    fn ingredient(&self, entry: &Ingredient, biome: Option<&Biome>) -> Thing {
        self.forage_card(entry, biome)
    }

    fn potion(&self, entry: &Potion) -> Thing {
        self.potion_card(entry)
    }

    fn potions(&self) -> Vec<&Potion> {
        self.potions.clone()
    }

    fn supplies(&self, biome: Option<&Biome>) -> Vec<Thing> {
        let parts = self.monsters(biome).flat_map(|monster| monster.parts.iter().map(move |part| (monster, part)));
        parts.map(|(monster, part)| self.part_card(monster, part)).filter(|thing| thing.price() > Money::ZERO).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        let loot = &self.rules.loot;
        let most = match thing.sort {
            Sort::Potion => loot.doses,
            _ if arithmetic::in_pounds(thing) => loot.pounds,
            _ => loot.ounces,
        };
        let affordable = loot.budget.get() / thing.price().get();
        (affordable.min(most.into()) as u32).max(1)
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.one_dose(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.batches(lots, barred)
    }

    fn without_makings(&self, mut stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        let serves = |thing: &Thing, potion: &Potion| self.rules.relevance.of(self.relevance_to(thing, potion)) > 0.0;
        stock.retain(|thing| thing.sort == Sort::Potion || !potions.iter().any(|potion| serves(thing, potion)));
        stock
    }

    fn gathering(&self, biome: &Biome) -> Gathering {
        self.forage_sheet(biome)
    }

    fn search(&self, _: &Biome, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let skill = skill.unwrap_or(self.rules.foraging.usual_skill.into());
        let roll = THREE_D6.roll(rng);
        let outcome = self.packs.rules.three_d6.outcome(skill, roll);
        let quantity = self.rules.points(outcome, skill.saturating_sub(roll));
        Search { skill: format!("{} {skill}", self.rules.skills.take_forage), roll, quantity }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.rule_tables()
    }

    fn chart(&self) -> Chart {
        let kit = signed(self.rules.brewing.kit);
        let note = format!("By effective skill: after the kit ({kit}) and the penalty for value.");
        self.packs.rules.three_d6.chart("The odds of a brew", &note, 7..=16)
    }
}
