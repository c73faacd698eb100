//! The figures of the `pantry` system, and the monsters that it harvests.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Area, BiomeId, Currency, Kind, Look, Money, Named, PropertyId, Rarity, Relevance, is_default};

/// The largest multiplier or weight among the figures.
const MOST: f64 = 1000.0;

/// The size modifier furthest from 0.
pub const SIZE_LIMIT: i16 = 10;

/// Potions brewed from the dollar value of what is foraged and butchered.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PantryRules {
    pub money: Currency,
    pub brewing: Brewing,
    pub relevance: Multipliers,
    pub foraging: Foraging,
    pub harvesting: Harvesting,
    /// A successful forage or harvest counts as at least this margin.
    pub least_margin: u16,
    pub keeping: Keeping,
    pub carrying: Carrying,
    pub skills: Skills,
    pub loot: Loot,
}

/// What goes into the pot, and what it does to the roll.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Brewing {
    pub minutes: u16,
    /// The materials for a dose, as a percentage of its list price.
    pub materials_percent: u16,
    /// How many different ingredients must count toward a brew.
    pub fewest_ingredients: u16,
    /// The modifier for a backpack kit.
    pub kit: i16,
    /// The most that a pot can be worth with no penalty.
    pub easy_value: Money,
    /// The modifier for each doubling of `easy_value`, or part of one.
    pub per_doubling: i16,
}

/// What each degree of relevance multiplies an ingredient's value by.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Multipliers {
    pub unrelated: f64,
    pub related: f64,
    pub close: f64,
    pub ideal: f64,
}

impl Multipliers {
    pub fn of(&self, relevance: Relevance) -> f64 {
        match relevance {
            Relevance::Unrelated => self.unrelated,
            Relevance::Related => self.related,
            Relevance::Close => self.close,
            Relevance::Ideal => self.ideal,
        }
    }
}

/// Gathering by the ounce.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Foraging {
    pub minutes: u16,
    /// The price of an ounce, before area and hazard.
    pub price: Money,
    pub areas: Areas,
    /// What a hazardous harvest multiplies the price by.
    pub hazardous: f64,
    /// The modifier for seeking one thing.
    pub seeking: i16,
    /// The forager on a journey for which no skill is given.
    pub usual_skill: i16,
}

/// What each sort of area multiplies the price of forage by.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Areas {
    pub mundane: f64,
    pub ordinary: f64,
    pub dangerous: f64,
    pub magical: f64,
}

impl Areas {
    pub fn of(&self, area: Area) -> f64 {
        match area {
            Area::Mundane => self.mundane,
            Area::Ordinary => self.ordinary,
            Area::Dangerous => self.dangerous,
            Area::Magical => self.magical,
        }
    }
}

/// Butchering by the pound.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Harvesting {
    pub minutes: u16,
    /// What each step of size modifier multiplies the yield by.
    pub per_size: f64,
    /// What the price is multiplied by for an animal, a construct or a mundane monster.
    pub mundane: f64,
    /// What the price is multiplied by for an inner part.
    pub inner: f64,
}

/// Spoilage and drying.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Keeping {
    /// The pounds that an untended lot of monster parts loses in an hour.
    pub parts_loss: f64,
    /// The ounces that an untended lot of forage loses in an hour.
    pub forage_loss: f64,
    /// The kinds that neither spoil nor need drying.
    pub imperishable: Vec<Kind>,
    /// An ingredient whose product has one of these words is found already dried.
    pub dried_products: Vec<String>,
    pub drying_days: u16,
    /// What drying multiplies a lot's weight by.
    pub dried_weight: f64,
    /// What drying multiplies a lot's value by.
    pub dried_value: f64,
}

/// How much can be taken along.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Carrying {
    /// The load of a lone alchemist.
    pub pounds: f64,
    /// How many such loads a mule carries.
    pub mule: u16,
    /// The least that a full load is usually worth.
    pub worth_from: Money,
    /// The most that a full load is usually worth.
    pub worth_to: Money,
}

/// The skill for each task, as it is printed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Skills {
    pub brew: String,
    /// Identifies, gathers and brews plants, and nothing else.
    pub herbal: String,
    /// Buys off the penalty for a kit.
    pub training: String,
    pub know_forage: String,
    pub take_forage: String,
    pub know_mundane_part: String,
    pub know_magical_part: String,
    pub take_outer_part: String,
    pub take_inner_part: String,
    pub take_mundane_toxin: String,
    pub take_magical_toxin: String,
    /// Keeps a pantry fresh for a day.
    pub keep: String,
}

/// The size of a cache.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Loot {
    /// What a cache is worth when no budget is given.
    pub budget: Money,
    /// The most of one foraged thing.
    pub ounces: u16,
    /// The most of one monster part.
    pub pounds: u16,
    /// The most of one potion, found or suggested as a brew.
    pub doses: u16,
}

impl PantryRules {
    pub fn faults(&self) -> Vec<String> {
        let Self { brewing, relevance, foraging, harvesting, keeping, carrying, loot, .. } = self;
        let mut figures = vec![
            ("foraging.hazardous".to_owned(), foraging.hazardous),
            ("harvesting.mundane".to_owned(), harvesting.mundane),
            ("harvesting.inner".to_owned(), harvesting.inner),
            ("keeping.parts_loss".to_owned(), keeping.parts_loss),
            ("keeping.forage_loss".to_owned(), keeping.forage_loss),
            ("keeping.dried_weight".to_owned(), keeping.dried_weight),
            ("keeping.dried_value".to_owned(), keeping.dried_value),
            ("carrying.pounds".to_owned(), carrying.pounds),
        ];
        figures.extend(Relevance::ALL.iter().map(|&degree| (format!("relevance.{degree}"), relevance.of(degree))));
        figures.extend(Area::ALL.iter().map(|&area| (format!("foraging.areas.{area}"), foraging.areas.of(area))));
        let positive = [
            ("brewing.materials_percent", f64::from(brewing.materials_percent)),
            ("brewing.fewest_ingredients", brewing.fewest_ingredients.into()),
            ("brewing.easy_value", brewing.easy_value.get()),
            ("loot.budget", loot.budget.get()),
            ("loot.ounces", loot.ounces.into()),
            ("loot.pounds", loot.pounds.into()),
            ("loot.doses", loot.doses.into()),
        ];
        let wild = figures.iter().filter(|(_, figure)| !(0.0..=MOST).contains(figure));
        let empty = positive.iter().filter(|(_, figure)| *figure <= 0.0);
        let sized = (1.0..=10.0).contains(&harvesting.per_size);
        wild.map(|(key, _)| format!("{key} must be from 0 to {MOST}"))
            .chain(empty.map(|(key, _)| format!("{key} must be more than 0")))
            .chain((!sized).then(|| "harvesting.per_size must be from 1 to 10".to_owned()))
            .collect()
    }
}

/// What a potion's card says in this system. Its `value` and `properties` do the brewing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PantryRecipe {
    /// Label it a poison.
    #[serde(skip_serializing_if = "is_default")]
    pub poison: bool,
    /// How a dose is used, such as `drunk warm`.
    #[serde(skip_serializing_if = "is_default")]
    pub taken: Option<String>,
    /// What a critical failure makes it do, such as `the drinker loses 1d HP`.
    #[serde(skip_serializing_if = "is_default")]
    pub reversed: Option<String>,
    /// Keep it out of this system, as is done for the built-in potions that are not priced in dollars.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left_out: bool,
}

impl PantryRecipe {
    pub fn faults(&self) -> Vec<String> {
        let texts = [("taken", &self.taken), ("reversed", &self.reversed)];
        let blank = texts.into_iter().filter(|(_, text)| text.as_ref().is_some_and(|text| text.trim().is_empty()));
        blank.map(|(key, _)| format!("its pantry `{key}` is blank; write it or leave it out")).collect()
    }
}

keywords! {
    /// What sort of creature a monster is. Only a magical one fetches the full price.
    #[derive(Default)]
    Nature {
        #[default]
        Magical = "magical",
        Mundane = "mundane",
        Animal = "animal",
        Construct = "construct",
    }
}

/// Something to harvest. Its parts are priced from `attack`, `dr` and `advantages`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Monster {
    pub name: String,
    /// Magical if left out.
    #[serde(default)]
    pub nature: Nature,
    /// Where it lives; anywhere if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub biomes: Vec<BiomeId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rarity: Option<Rarity>,
    /// How many dice its best attack rolls.
    #[serde(default)]
    pub attack: u16,
    /// Its damage resistance.
    #[serde(default)]
    pub dr: u16,
    /// How many advantages it has.
    #[serde(default)]
    pub advantages: u16,
    /// Its size modifier.
    #[serde(default)]
    pub sm: i16,
    /// What is worth taking.
    #[serde(default, skip_serializing_if = "is_default")]
    pub parts: Vec<Part>,
}

/// A piece of a monster. Only `name` is required.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Part {
    /// The part alone, such as `heart`. Its card puts the monster's name first.
    pub name: String,
    /// It has to be cut out, and is worth more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inner: bool,
    /// It is a toxin, and takes a skill of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub toxin: bool,
    /// Whether the skills for magical parts apply; as the monster's `nature` if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub magical: Option<bool>,
    /// What it is good for, the strongest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub properties: Vec<PropertyId>,
    /// All that a player sees before it is identified.
    #[serde(default, skip_serializing_if = "is_default")]
    pub appearance: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawing: Look,
}

impl Named for Monster {
    const WHAT: &'static str = "monster";

    fn name(&self) -> &str {
        &self.name
    }

    fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        if !(-SIZE_LIMIT..=SIZE_LIMIT).contains(&self.sm) {
            faults.push(format!("its `sm` must be from -{SIZE_LIMIT} to {SIZE_LIMIT}"));
        }
        if self.parts.iter().any(|part| part.name.trim().is_empty()) {
            faults.push("one of its parts has no name".to_owned());
        }
        faults
    }
}
