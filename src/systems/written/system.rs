//! A written system as the packs hold it, and what can be wrong with its figures.

use std::collections::BTreeSet;

use super::figures::{Grade, WrittenRules};
use crate::model::text::normalise;
use crate::model::{Catalog, Cost, Currency, Dice, Money, Potion, Rarity, Span, System, Worth};

/// A system's figures and entries, once every pack is laid over them.
#[derive(Debug, Clone, Default)]
pub struct WrittenSystem {
    pub rules: WrittenRules,
    pub currency: Currency,
    pub potions: Catalog<Potion>,
    pub gear: Catalog<Potion>,
}

impl WrittenSystem {
    pub fn new(rules: WrittenRules, potions: Catalog<Potion>, gear: Catalog<Potion>) -> Self {
        let gives = |name: &str, worth: Worth| match rules.change.is_empty() {
            true => worth.get() <= Worth::ONE.get(),
            false => rules.change.iter().any(|listed| normalise(listed) == normalise(name)),
        };
        Self { currency: Currency::of(rules.coins.clone(), gives), rules, potions, gear }
    }

    /// A rarity's figure: its own, else that of the nearest rarity below it that has one, else of the nearest above.
    pub fn figure<'s, T>(&'s self, rarity: Option<Rarity>, pick: impl Fn(&'s Grade) -> Option<T>) -> Option<T> {
        let (lower, higher) = Rarity::ALL.split_at(rarity.unwrap_or(Rarity::Common) as usize + 1);
        lower.iter().rev().chain(higher).find_map(|rarity| pick(self.rules.rarities.get(rarity)?))
    }

    pub fn money(&self, cost: Option<&Cost>) -> Option<Money> {
        cost?.in_currency(&self.currency)
    }

    /// One of its own potions, by the words of its name in any order: `Potion of Healing (greater)` will do.
    pub fn potion_named(&self, name: &str) -> Option<&Potion> {
        let words = |name: &str| -> BTreeSet<String> {
            normalise(name).split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
        };
        self.potions.get(name).or_else(|| {
            let wanted = words(name);
            self.potions.iter().find(|potion| words(&potion.name) == wanted)
        })
    }

    pub fn derives_recipes(&self) -> bool {
        self.rules.brewing.derive_recipes.unwrap_or(true)
    }

    /// Figures that the rules cannot work with, each with the key that it is under.
    pub fn faults(&self) -> Vec<(&'static str, String)> {
        let rules = &self.rules;
        let mut faults = self.money_faults();
        let mut require = |key: &'static str, holds: bool, fault: &str| {
            faults.extend((!holds).then(|| (key, fault.to_owned())));
        };
        let checked = rules.check.is_some();
        require("harvesting", checked || rules.harvesting.is_none(), "`harvesting` needs a `check`");
        require("identifying", checked || rules.identifying.is_empty(), "`identifying` needs a `check`");
        let steps = [
            ("check", "`mishap_by`", rules.check.as_ref().and_then(|check| check.mishap_by)),
            ("foraging", "`another_every`", rules.foraging.as_ref().and_then(|foraging| foraging.another_every)),
            ("harvesting", "`exposed_by`", rules.harvesting.as_ref().and_then(|harvesting| harvesting.exposed_by)),
        ];
        steps.iter().for_each(|(key, name, step)| require(key, *step != Some(0), &format!("{name} is at least 1")));
        require("brewing", rules.brewing.day.is_none_or(|day| day.get() > 0.0), "a `day` has some hours in it");
        require(
            "brewing",
            rules.brewing.gear.is_none() || rules.brewing.day.is_some(),
            "crafting `gear` needs a `day`",
        );
        let a_day = rules.brewing.gear.as_ref().and_then(|gear| self.money(Some(&gear.a_day)));
        require("brewing", a_day != Some(Money::ZERO), "`a_day` is more than nothing");
        let rising = rules.loot.levels.is_sorted_by(|lower, higher| lower.up_to < higher.up_to);
        require("loot", rising, "each `up_to` of the levels is higher than the one before");
        for system in rules.borrows.iter().filter(|system| !System::CODED.contains(system)) {
            require("borrows", false, &format!("`{system}` cannot be borrowed from, though it can be extended"));
        }
        let uncounted = |dice: Dice| dice.spread().err();
        faults.extend(rules.check.iter().filter_map(|check| uncounted(check.dice)).map(|fault| ("check", fault)));
        if let Some(mixing) = &rules.mixing {
            let gaps = Span::faults(mixing.rows.iter().map(|row| row.roll), mixing.dice);
            faults.extend(uncounted(mixing.dice).into_iter().chain(gaps).map(|fault| ("mixing", fault)));
        }
        faults
    }

    fn money_faults(&self) -> Vec<(&'static str, String)> {
        let rules = &self.rules;
        let mut faults = Vec::new();
        let units = rules.coins.values().filter(|worth| **worth == Worth::ONE).count();
        if !rules.coins.is_empty() && units == 0 {
            faults.push(("coins", "no coin is worth 1, so a bare price would be in none of them".to_owned()));
        }
        for name in rules.coins.keys().filter(|name| name.contains(|letter: char| letter.is_ascii_digit())) {
            faults.push(("coins", format!("the coin `{name}` has a digit in its name")));
        }
        for name in
            rules.change.iter().filter(|name| !rules.coins.keys().any(|coin| normalise(coin) == normalise(name)))
        {
            faults.push(("change", format!("`{name}` is not among the `coins`")));
        }
        let by_rarity = rules.rarities.values().flat_map(|grade| {
            let book = grade.book.as_ref().and_then(|book| book.cost.as_ref());
            [grade.ingredient_price.as_ref(), grade.potion_price.as_ref(), grade.cost.as_ref(), book]
        });
        let caches = rules.loot.cache.iter().chain(rules.loot.levels.iter().map(|tier| &tier.cache));
        let costs = (by_rarity.flatten().map(|cost| ("rarities", cost)))
            .chain(caches.map(|cost| ("loot", cost)))
            .chain(rules.brewing.gear.iter().map(|gear| ("brewing", &gear.a_day)));
        let unread = costs.filter(|(_, cost)| self.money(Some(cost)).is_none());
        faults.extend(unread.map(|(key, cost)| (key, format!("`{cost}` names a coin that is not among the `coins`"))));
        faults
    }
}
