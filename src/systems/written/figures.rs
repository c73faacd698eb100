//! The figures of a system that a pack writes. All but the name may be left out.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Book, Coins, Cost, Dice, Fraction, Hours, Potion, Rarity, Span, System};

/// A game in which a recipe names its makings, takes time and money, and may need one check.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct WrittenRules {
    /// The word for `--system`.
    pub name: String,
    /// The system whose figures, potions and gear this one starts from.
    #[serde(default)]
    pub extends: Option<String>,
    /// What the game is called.
    #[serde(default)]
    pub title: Option<String>,
    /// Which games it is for, in a few words.
    #[serde(default)]
    pub summary: Option<String>,
    /// A notice for its booklet, and for every sheet that holds one of the potions or gear listed beside it.
    #[serde(default)]
    pub credit: Option<String>,
    /// Each coin and its worth. Bare prices are in the coin that is worth 1.
    #[serde(default)]
    pub coins: Coins,
    /// The coins in which amounts are printed; all that are worth 1 or less if left out.
    #[serde(default)]
    pub change: Vec<String>,
    /// What ingredients are counted in.
    #[serde(default)]
    pub unit: Option<String>,
    #[serde(default)]
    pub check: Option<Check>,
    /// Figures for the entries and recipes that give none. A rarity that is left out has those of the nearest.
    #[serde(default)]
    pub rarities: IndexMap<Rarity, Grade>,
    #[serde(default)]
    pub brewing: Brewing,
    /// The share of its price that a thing sells for.
    #[serde(default)]
    pub resale: Option<Share>,
    #[serde(default)]
    pub foraging: Option<Foraging>,
    #[serde(default)]
    pub harvesting: Option<Harvesting>,
    /// The check that identifies each sort of thing.
    #[serde(default)]
    pub identifying: IndexMap<String, Task>,
    #[serde(default)]
    pub mixing: Option<Mixing>,
    #[serde(default)]
    pub loot: Treasure,
    /// Systems with rules of their own, such as `field`, whose potions are found and brewed here too.
    #[serde(default)]
    pub borrows: Vec<System>,
    /// Potions that only this system has.
    #[serde(default, skip_serializing)]
    pub potions: Vec<Potion>,
    /// Its poisons, tools and other wares, written as potions are.
    #[serde(default, skip_serializing)]
    pub gear: Vec<Potion>,
}

/// A part of a whole, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64")]
pub struct Share(pub(super) f64);

impl Share {
    /// To the nearest whole percent: "50%".
    pub(super) fn percent(self) -> String {
        format!("{}%", (self.0 * 100.0).round())
    }
}

impl TryFrom<f64> for Share {
    type Error = &'static str;

    fn try_from(share: f64) -> Result<Self, Self::Error> {
        if (0.0..=1.0).contains(&share) { Ok(Self(share)) } else { Err("a share is from 0 to 1; write 0.5 for half") }
    }
}

keywords! {
    /// Which throws succeed.
    #[derive(Default)]
    Succeeds {
        /// The dice and a bonus meet or beat the difficulty.
        #[default]
        Over = "over",
        /// The dice are at or under a skill less the difficulty.
        Under = "under",
    }
}

/// The roll that decides a brew, a search or a harvest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Check {
    pub dice: Dice,
    #[serde(default)]
    pub succeeds: Succeeds,
    /// The game's word for a difficulty, such as `DC`.
    #[serde(default)]
    pub term: Option<String>,
    /// The bonus or skill of someone trained, for journeys and the booklet's chart.
    #[serde(default)]
    pub ordinary: Option<i16>,
    /// A brew that fails by this much or more is a mishap.
    #[serde(default)]
    pub mishap_by: Option<u16>,
}

/// The figures of one rarity.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Grade {
    pub ingredient_price: Option<Cost>,
    pub potion_price: Option<Cost>,
    /// Of a recipe's check.
    pub difficulty: Option<i16>,
    /// That a recipe takes.
    pub hours: Option<Hours>,
    /// What a recipe costs besides its makings.
    pub cost: Option<Cost>,
    /// The gear that makes up the worth of a derived recipe's makings.
    pub base: Option<String>,
    pub book: Option<Book>,
    /// The least settlement whose shops have such potions.
    pub sold_in: Option<Market>,
}

keywords! {
    /// Where a potion can be bought.
    Market { Village = "village", Town = "town", City = "city", Nowhere = "nowhere" }
}

/// What holds for every brew.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Brewing {
    /// Whether a potion with no written recipe gets one from its properties; yes if left out.
    pub derive_recipes: Option<bool>,
    /// What the makings of a derived recipe are worth, against the potion.
    pub makings: Option<Share>,
    /// What a recipe is worth, against one dose; half if left out.
    pub recipe_price: Option<Share>,
    /// What a brewer works with.
    pub tool: Option<String>,
    /// What a brewer of potions must have learnt.
    pub training: Option<String>,
    /// The hours of work in a day.
    pub day: Option<Hours>,
    /// The share of the time that the work takes with a helper.
    pub helper: Option<Share>,
    /// What can go wrong in a mishap.
    pub mishaps: Vec<String>,
    /// The chance that what the book's cost buys is on sale, in each sort of place.
    pub materials: IndexMap<String, Fraction>,
    /// The days until the materials can be sought again.
    pub restock_days: Option<u16>,
    pub gear: Option<GearCrafting>,
}

/// How gear is crafted by the book.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GearCrafting {
    /// Its cost against its price, rounded down.
    pub cost: Share,
    /// How much of its price one day's work makes. A part of a day counts whole.
    pub a_day: Cost,
}

/// Searching for ingredients.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Foraging {
    /// What is rolled, such as `Wisdom (Survival)`.
    pub skill: Option<String>,
    /// That one search takes.
    pub hours: Option<Hours>,
    /// In a biome that `terrain` leaves out.
    pub difficulty: i16,
    /// The difficulty in each biome.
    pub terrain: IndexMap<String, i16>,
    /// A success by this much brings another find, and so on.
    pub another_every: Option<u16>,
}

/// A check of a fixed difficulty.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Task {
    pub difficulty: i16,
    /// What is rolled, and with what.
    #[serde(default)]
    pub skill: Option<String>,
}

/// Taking a dose of venom from a creature.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Harvesting {
    pub difficulty: i16,
    /// What is rolled, and with what.
    #[serde(default)]
    pub skill: Option<String>,
    #[serde(default)]
    pub minutes: Option<Dice>,
    /// A harvester who fails by this much or more takes the venom.
    #[serde(default)]
    pub exposed_by: Option<u16>,
}

/// What comes of two potions together.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mixing {
    pub dice: Dice,
    pub rows: Vec<MixingRow>,
}

/// One outcome of mixing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MixingRow {
    pub roll: Span,
    /// The outcome in a word or two.
    pub result: String,
    pub text: String,
}

/// What caches hold.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Treasure {
    /// What one cache is worth, unless `--budget` or `--level` says; twice a common potion if left out.
    pub cache: Option<Cost>,
    /// For `--level`, the lowest first.
    pub levels: Vec<Tier>,
    /// The share of the goods that goes first on the dearest potions that it can pay for.
    pub potions: Option<Share>,
    /// With `--level`, the share of the loot that is coin.
    pub coin: Option<Share>,
}

/// The loot for some levels of play.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Tier {
    /// The last of these levels.
    pub up_to: u32,
    /// What one cache is worth.
    pub cache: Cost,
    #[serde(default)]
    pub rarest: Option<Rarity>,
}
