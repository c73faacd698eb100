//! The GM's own entries as things: what they wrote, and only what a system of their choice derives from it.

use std::collections::HashSet;

use super::world::World;
use crate::model::text::{normalise, number};
use crate::model::{Biome, Currency, Detail, Facts, Ingredient, Item, Potion, Price, SeededRng, Sort, Thing};
use crate::systems::found;

/// How money is written where no pack says otherwise and no system is chosen.
const DEFAULT_MONEY: &str = "# gp";

impl World<'_> {
    /// An ingredient for a card or a list, as found in `biome` or else in its first home.
    pub fn ingredient_card(&self, entry: &Ingredient, biome: Option<&Biome>) -> Thing {
        if self.system_chosen || entry.written.is_none() {
            return self.ingredient_found(entry, biome);
        }
        let written = without_guesses(entry);
        let label = written.label.clone().or(written.kind.map(|kind| kind.to_string()));
        let thing = Thing { label: label.unwrap_or_else(|| Sort::Ingredient.to_string()), ..Thing::from(&written) };
        let thing = self.as_written(thing).fact("Found", self.found_unless_said(&written));
        with_guesses(thing, entry)
    }

    /// Where and when it is found. An imported row such as `Biome: Swamp, Moor` may have said where already.
    fn found_unless_said(&self, written: &Ingredient) -> String {
        let says_where = |text: &String| {
            written.biomes.iter().all(|id| normalise(text).split([',', ';', '/']).any(|own| own.trim() == id.as_str()))
        };
        match written.fields.values().any(says_where) {
            true => found(&Ingredient { seasons: written.seasons.clone(), ..Ingredient::default() }, self.packs),
            false => found(written, self.packs),
        }
    }

    /// An ingredient for a sheet or a brew, which need the system's figures whether or not the GM chose it.
    pub fn ingredient_found(&self, entry: &Ingredient, biome: Option<&Biome>) -> Thing {
        if entry.written.is_none() {
            return self.rules.ingredient(entry, biome);
        }
        let written = without_guesses(entry);
        let thing = self.with_own_price(self.rules.ingredient(&written, biome), written.value.is_some());
        with_guesses(with_own_label(thing, written.label.as_deref()), entry)
    }

    /// A plain item. No system prices it or says more of it.
    pub fn item(&self, entry: &Item) -> Thing {
        let mut thing = Thing::from(entry);
        thing =
            if self.system_chosen { self.with_own_price(thing, entry.value.is_some()) } else { self.as_written(thing) };
        match (&entry.appearance, &entry.description) {
            (Some(looks), Some(_)) => thing.fact("Looks", looks),
            _ => thing,
        }
    }

    /// A potion's card, before it is given a vessel.
    pub(super) fn potion_card(&self, entry: &Potion) -> Thing {
        if self.system_chosen || self.is_builtin(entry) {
            return self.rules.potion(entry);
        }
        let noun = entry.label.clone().unwrap_or_else(|| Sort::Potion.to_string());
        let label = entry.category.map_or_else(|| noun.clone(), |category| format!("{category} · {noun}"));
        self.as_written(Thing { label, unit: entry.unit.clone().unwrap_or_default(), ..Thing::from(entry) })
    }

    /// A potion as a system has it, with the GM's own price and word for it.
    pub(super) fn with_own_terms(&self, entry: &Potion, thing: Thing) -> Thing {
        match self.is_builtin(entry) {
            true => thing,
            false => with_own_label(self.with_own_price(thing, entry.value.is_some()), entry.label.as_deref()),
        }
    }

    /// The potions that turn up as loot: the system's own, and any other that the GM has added.
    pub fn loot_potions(&self) -> Vec<&Potion> {
        let mut potions = self.rules.potions();
        let brewed: HashSet<&str> = potions.iter().map(|potion| potion.name.as_str()).collect();
        let others = self.packs.potions.iter().filter(|potion| self.packs.is_added(potion));
        let others = others.filter(|potion| !brewed.contains(potion.name.as_str()));
        potions.extend(others.filter(|potion| self.rules.admits(potion)));
        potions
    }

    /// One of each of those, in the strength that the system rolls for it.
    pub fn potions_found(&self, rng: &mut SeededRng) -> Vec<Thing> {
        self.loot_potions().into_iter().map(|entry| self.bottled(entry, self.rules.potion_found(entry, rng))).collect()
    }

    /// Whether the GM wrote the entry of this name, in a pack's lists or in those of the system.
    pub fn is_own(&self, name: &str) -> bool {
        let system = self.packs.systems.get(&self.system());
        let listed = system.and_then(|own| own.potions.listing(name).or(own.gear.listing(name)));
        self.packs.has_own(name) || listed.is_some_and(|listed| !listed.builtin)
    }

    pub(super) fn is_builtin_scenery(&self, line: &Detail) -> bool {
        let packs = self.packs;
        let lists = [&packs.containers, &packs.hiding_places, &packs.catches, &packs.troubles, &packs.weather];
        lists.iter().filter_map(|list| list.listing(&line.name)).any(|listed| listed.builtin)
    }

    fn is_builtin(&self, entry: &Potion) -> bool {
        self.packs.potions.listing(&entry.name).is_some_and(|listed| listed.builtin && listed.entry == *entry)
    }

    /// The card of something that was just rolled for a sheet.
    pub fn card_of(&self, thing: &Thing) -> Thing {
        let own = match thing.sort {
            _ if self.system_chosen => None,
            Sort::Ingredient => (self.packs.ingredients.listing(&thing.name).filter(|listed| !listed.builtin))
                .map(|listed| self.ingredient_card(&self.completed(&listed.entry), None)),
            Sort::Potion => (self.packs.potions.listing(&thing.name).filter(|listed| !listed.builtin))
                .map(|listed| self.potion(&listed.entry)),
            Sort::Supply | Sort::Item => None,
        };
        own.map_or_else(|| thing.clone(), |own| Thing { quantity: thing.quantity, ..own })
    }

    /// A thing with no system behind it: a bare number has no coin, and a unit with no price to follow gets a row.
    pub(super) fn as_written(&self, mut thing: Thing) -> Thing {
        if thing.value.is_none() {
            take_price_row(&mut thing);
        }
        let default = Currency::try_from(DEFAULT_MONEY.to_owned()).expect("the pattern has a place for the amount");
        if *self.rules.currency() == default {
            thing.written_price = thing.written_price.or(thing.value.map(|value| Price::new(number(value.get()))));
        }
        let priced = thing.value.is_some() || thing.written_price.is_some();
        let unit = if priced || thing.sort == Sort::Potion { String::new() } else { thing.unit.clone() };
        thing.fact("Unit", unit)
    }

    /// A system's thing with the GM's price. Loot counts their coins, or failing that the system's own figure.
    fn with_own_price(&self, mut thing: Thing, valued: bool) -> Thing {
        if !valued {
            take_price_row(&mut thing);
            let counted = thing.written_price.as_ref().and_then(|price| self.rules.currency().value_of(price));
            thing.value = counted.or(thing.value);
        }
        thing
    }
}

/// What the GM wrote of a completed entry, with the rows that completing it added.
fn without_guesses(entry: &Ingredient) -> Ingredient {
    Ingredient { fields: entry.fields.clone(), ..entry.stated().clone() }
}

/// The thing drawn, and fit to brew with, as was guessed from its name.
fn with_guesses(thing: Thing, entry: &Ingredient) -> Thing {
    let kind_guessed = entry.stated().kind != entry.kind;
    Thing { kind: entry.kind, kind_guessed, drawing: entry.drawing.clone(), ..thing }
}

/// The thing with the GM's word for what it is: as its heading, unless the system has a better one.
fn with_own_label(thing: Thing, label: Option<&str>) -> Thing {
    match label {
        Some(label) if thing.label == thing.sort.word() => Thing { label: label.to_owned(), ..thing },
        Some(label) if !thing.label.to_lowercase().contains(&label.to_lowercase()) => thing.fact("Type", label),
        _ => thing,
    }
}

/// Makes a row such as `Cost: 5 sp` the price, if there is no other.
fn take_price_row(thing: &mut Thing) {
    let row = |facts: &Facts| {
        facts.iter().enumerate().find_map(|(at, (label, text))| Some((at, Price::from_row(label, text)?)))
    };
    if let Some((at, price)) = row(&thing.facts).filter(|_| thing.written_price.is_none()) {
        thing.facts.shift_remove_index(at);
        thing.written_price = Some(price);
    }
}
