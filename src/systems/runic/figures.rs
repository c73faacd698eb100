//! The figures of the `runic` system.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Currency, Dice, Money, PropertyId, Rarity, is_default};
use crate::systems::{Requirement, Ware, failed};

keywords! {
    /// One of the powers that an alchemist learns to work with.
    Rune {
        Stasis = "stasis", Movement = "movement", Air = "air", Beast = "beast", Chaos = "chaos",
        Communication = "communication", Darkness = "darkness", Death = "death", Disorder = "disorder",
        Earth = "earth", Fire = "fire", Harmony = "harmony", Illusion = "illusion", Life = "life", Luck = "luck",
        Magic = "magic", Man = "man", Mastery = "mastery", Plant = "plant", Spirit = "spirit", Truth = "truth",
        Water = "water",
    }
}

keywords! {
    /// How well an alchemist knows what they are trying to identify.
    Familiarity {
        /// They have met it before, or know its rune.
        Familiar = "familiar",
        /// They have heard of it.
        Unfamiliar = "unfamiliar",
        /// It is rare, or wholly new to them.
        Unknown = "unknown",
    }
}

/// Alchemy by runes and ranks, for d100 games.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RunicRules {
    pub money: Currency,
    /// What one cache holds when no `--budget` is given.
    pub cache_budget: Money,
    /// The skill that gives one rune and one rank.
    pub skill_per_rank: u16,
    /// The runes that are learned first, and that every brew needs.
    pub first_runes: Vec<Rune>,
    pub runes: IndexMap<Rune, RuneLore>,
    /// The stock that one dose uses for each rank.
    pub rank_cost: Money,
    /// The price of each rank of an alchemical that has no `value`.
    pub rank_price: Money,
    /// The most stock that a travelling kit holds.
    pub kit_stock: Money,
    /// The most stock that a laboratory holds.
    pub lab_stock: Money,
    /// How long an effect lasts with no ranks spent on duration, with one, and so on.
    pub durations: Vec<Duration>,
    /// The doses that a success makes. A special success can make the most that these dice show.
    pub doses: Dice,
    /// The hours that each rank takes.
    pub hours: Dice,
    /// The ranks that a critical success can add.
    pub critical_ranks: Dice,
    pub roll: PercentileRoll,
    pub fumble: Fumble,
    pub rare: RareIngredients,
    /// The modifier to a roll to identify.
    pub identify: IndexMap<Familiarity, i16>,
    pub first_attempt: FirstAttempt,
    pub gathering: RunicGathering,
    /// The price of one measure of an ingredient that has no `value`.
    pub prices: IndexMap<Rarity, Money>,
    /// Loot by name: kit stock, and the rare ingredients that recipes need.
    pub supplies: IndexMap<String, Ware>,
}

/// What a rune does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RuneLore {
    /// Its effects, in a few words.
    pub governs: String,
    /// An ingredient with any of these properties bears the rune.
    #[serde(default)]
    pub properties: Vec<PropertyId>,
    /// What it adds to the die of a fumble.
    #[serde(default)]
    pub accident: i8,
}

/// One step of duration.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Duration {
    /// Such as `6 minutes`.
    pub name: String,
    /// Only a brew with a rare ingredient spent on skill lasts so long.
    #[serde(default)]
    pub rare: bool,
}

/// Roll d100 at or under skill. Each share is rounded to the nearest whole number.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PercentileRoll {
    /// Skill divided by this, or less, is a critical success.
    pub critical_divisor: u8,
    /// Skill divided by this, or less, is a special success.
    pub special_divisor: u8,
    /// The failing rolls divided by this are the fumbles, counted down from 100, which always is one.
    pub fumble_divisor: u8,
    /// This roll or less succeeds at any skill.
    pub always_succeeds: u8,
    /// This roll or more fails at any skill.
    pub always_fails: u8,
}

/// What a fumble breaks.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Fumble {
    /// The points of damage.
    pub dice: Dice,
    /// What each point destroys.
    pub damage: Money,
    /// What the alchemist takes to spare one point.
    pub wound: Dice,
}

/// What makes an ingredient rare, and what it then does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RareIngredients {
    /// The least rarity that counts.
    pub rarity: Rarity,
    /// What each adds to the skill. Each also raises the rank limit by one.
    pub bonus: u8,
    /// How many can add their bonus to one brew.
    pub most: u8,
}

/// The optional rule for failing a recipe at the first attempt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FirstAttempt {
    /// Roll at or under POW times this to get the effect after all.
    pub pow_times: u8,
    /// The side effects, one to each face of a die.
    pub side_effects: Vec<String>,
}

/// A search for ingredients.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RunicGathering {
    /// How long it takes, such as `an hour`.
    pub time: String,
    /// The skill of an ordinary searcher.
    pub skill: u16,
    /// The measures that a success finds.
    pub success: u8,
    /// The measures that a special success finds.
    pub special: u8,
    /// The measures that a critical success finds.
    pub critical: u8,
}

impl RunicRules {
    pub fn faults(&self) -> Vec<String> {
        let PercentileRoll { critical_divisor, special_divisor, fumble_divisor, always_succeeds, always_fails } =
            self.roll;
        let dice = [self.doses, self.hours, self.critical_ranks, self.fumble.dice, self.fumble.wound];
        failed([
            (self.skill_per_rank > 0, "skill_per_rank must be at least 1"),
            (self.rank_cost > Money::ZERO, "rank_cost must be more than 0"),
            (!self.durations.is_empty(), "durations needs at least one entry"),
            (!self.first_attempt.side_effects.is_empty(), "side_effects needs at least one entry"),
            (special_divisor > 0 && fumble_divisor > 0, "each divisor of the roll must be at least 1"),
            (critical_divisor >= special_divisor, "critical_divisor must be at least special_divisor"),
            (always_succeeds < always_fails, "always_succeeds must be less than always_fails"),
            (always_fails <= 100, "always_fails must be 100 or less"),
            (dice.iter().all(|dice| dice.span().from > 0), "no dice may be able to total less than 1"),
            (self.fumble.dice.span().to <= 100, "a fumble's dice may total 100 at most"),
        ])
    }
}

/// An alchemical's figures.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RunicRecipe {
    /// Its strength, without ranks of duration.
    pub rank: u8,
    /// The runes that it needs, besides the first runes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub runes: Vec<Rune>,
    /// Further runes, of which it needs any one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub any_of: Vec<Rune>,
    /// The ranks of duration that it is sold with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extend: u8,
    /// A duration of its own, such as `one round`, which cannot be extended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lasts: Option<String>,
    /// What one rank more or fewer does, such as `1d6`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub per_rank: Option<String>,
    /// It can be brewed at a lower rank than this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scales: bool,
    /// Each rank of duration doubles its price.
    #[serde(default, skip_serializing_if = "is_default")]
    pub doubles: bool,
    /// A rare ingredient without which it cannot be made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Option<Requirement>,
}

impl RunicRecipe {
    /// Its ranks of strength and of duration together.
    pub fn ranks(&self) -> u32 {
        u32::from(self.rank) + u32::from(self.extend)
    }

    /// Every rune that it names, whether needed or one of a choice.
    pub fn all_runes(&self) -> impl Iterator<Item = &Rune> {
        self.runes.iter().chain(&self.any_of)
    }

    pub fn faults(&self) -> Vec<String> {
        failed([
            (self.rank > 0, "a runic rank is at least 1"),
            (self.lasts.is_none() || self.extend == 0, "a runic recipe has `lasts` or `extend`, not both"),
        ])
    }
}
