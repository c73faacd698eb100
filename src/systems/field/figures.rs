//! The figures of the `field` system.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::text::normalise;
use crate::model::{Category, Class, Currency, Look, Money, Rarity};
use crate::systems::{Prices, Ware};

/// The most samples that a choice can cost, which keeps the odds countable.
const MOST_SAMPLES: u32 = 6;

/// Two classes of ingredient, a vial of essence and a pot.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FieldRules {
    pub money: Currency,
    /// What one cache of loot is worth when no budget is given.
    pub cache_budget: Money,
    /// The nominal price of a sample that has no `value`.
    pub sample_prices: Prices,
    /// The price of a concoction that has no `value`.
    pub potion_prices: Prices,
    /// Samples that fill one inventory slot.
    pub samples_per_slot: u32,
    /// Samples of each class that let the brewer choose. Fewer give a roll each.
    pub samples_to_choose: u32,
    /// The INT of a gatherer whose own is not given.
    pub ordinary_int: i32,
    /// An ingredient this rare, or rarer, is an extraordinary source.
    pub extraordinary_rarity: Rarity,
    /// One concoction in this many, found as treasure, has a side effect. 0 means none.
    pub tainted_one_in: u32,
    /// How long each job takes, in words.
    pub times: Times,
    /// Safe days at a still for each vial of essence.
    pub refining_days: u32,
    /// The forms that a brewer can choose from.
    pub forms: Vec<String>,
    /// Puts the optional categories in play everywhere, as `--all-pairs` does for one brew.
    pub all_pairs: bool,
    /// The essences, by metal.
    pub essences: IndexMap<String, Essence>,
    /// What each pair of classes makes.
    pub categories: IndexMap<Category, Pairing>,
    /// Tools that turn up as loot, by name.
    pub supplies: IndexMap<String, Ware>,
}

/// How long each job takes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Times {
    /// One try for a sample.
    pub gathering: String,
    /// One concoction.
    pub brewing: String,
    /// Getting a concoction's essence back.
    pub boiling_down: String,
    /// Studying a concoction.
    pub identifying: String,
    /// How long the side effect of an instant concoction lasts.
    pub side_effect: String,
}

/// A metal, refined to a liquid.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Essence {
    /// Added to every save against the concoction and its side effect.
    pub save_modifier: i32,
    /// The price of a vial.
    pub price: Money,
    #[serde(default)]
    pub rarity: Option<Rarity>,
    /// All that a player sees before it is identified.
    #[serde(default)]
    pub appearance: Option<String>,
    #[serde(default)]
    pub description: Option<String>,
    #[serde(default)]
    pub drawing: Look,
}

/// What two classes make together.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Pairing {
    /// The two classes.
    pub classes: [Class; 2],
    /// What its concoctions do, as a phrase such as `helps the user`.
    pub nature: String,
    /// In play only with `--all-pairs`.
    #[serde(default)]
    pub optional: bool,
    /// What its side effects are like, in a word.
    pub side_effect_sort: String,
    /// One for each face of the die.
    pub side_effects: Vec<SideEffect>,
}

/// What else a concoction does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SideEffect {
    pub name: String,
    #[serde(default)]
    pub effect: String,
}

impl Pairing {
    /// The class that goes with this one, if this is one of the pair.
    fn partner(&self, class: Class) -> Option<Class> {
        let [first, second] = self.classes;
        [(first, second), (second, first)].into_iter().find(|(own, _)| *own == class).map(|(_, other)| other)
    }

    pub fn joins(&self, [first, second]: [Class; 2]) -> bool {
        self.partner(first) == Some(second)
    }

    /// "vegetable + mineral".
    pub fn sum(&self) -> String {
        format!("{} + {}", self.classes[0], self.classes[1])
    }
}

impl FieldRules {
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        if self.samples_per_slot == 0 {
            faults.push("samples_per_slot must be at least 1".to_owned());
        }
        if !(1..=MOST_SAMPLES).contains(&self.samples_to_choose) {
            faults.push(format!("samples_to_choose must be from 1 to {MOST_SAMPLES}"));
        }
        if self.essences.keys().any(|metal| normalise(metal).is_empty()) {
            faults.push("an essence has no name".to_owned());
        }
        for (index, (category, pairing)) in self.categories.iter().enumerate() {
            if pairing.classes[0] == pairing.classes[1] {
                faults.push(format!("{category} needs two different classes"));
            }
            if let Some((twin, _)) = self.categories.iter().take(index).find(|(_, other)| other.joins(pairing.classes))
            {
                faults.push(format!("{twin} and {category} are both made of {}", pairing.sum()));
            }
            if pairing.side_effects.is_empty() {
                faults.push(format!("{category} needs at least one side effect"));
            }
        }
        faults
    }
}
