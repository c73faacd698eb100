//! What a potion is brewed of, in the systems that packs write.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::normalise;
use super::{Cost, PropertyId, Rarity, Sort, Thing, is_default, limits};

/// How a potion is brewed. A figure that is left out is that of the potion's rarity.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Recipe {
    /// Its makings; derived from the potion's properties if left out.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: Vec<Need>,
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: Option<i16>,
    #[serde(skip_serializing_if = "is_default")]
    pub hours: Option<Hours>,
    /// What is paid besides the makings.
    #[serde(skip_serializing_if = "is_default")]
    pub cost: Option<Cost>,
    /// How many doses one brew makes; one if left out.
    #[serde(skip_serializing_if = "is_default")]
    pub doses: Option<u16>,
    /// What the brewer works with.
    #[serde(skip_serializing_if = "is_default")]
    pub tool: Option<String>,
    /// Its figures when it is crafted by the book.
    #[serde(skip_serializing_if = "is_default")]
    pub book: Option<Book>,
}

/// Crafting by the book takes time and money, but no check and no named makings.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Book {
    #[serde(skip_serializing_if = "is_default")]
    pub hours: Option<Hours>,
    #[serde(skip_serializing_if = "is_default")]
    pub cost: Option<Cost>,
}

/// A length of time, in hours.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64")]
pub struct Hours(#[serde(serialize_with = "super::plain_number")] f64);

impl Hours {
    pub fn get(self) -> f64 {
        self.0
    }
}

impl TryFrom<f64> for Hours {
    type Error = String;

    fn try_from(hours: f64) -> Result<Self, String> {
        match (0.0..=limits::HOURS).contains(&hours) {
            true => Ok(Self(hours)),
            false => Err(format!("hours are 0 or more, and the limit is {}", super::text::number(limits::HOURS))),
        }
    }
}

/// One of a recipe's makings: a named thing, or any ingredient with a property.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Need {
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub property: Option<PropertyId>,
    /// With `property`, the least rarity that serves.
    #[serde(skip_serializing_if = "is_default")]
    pub rarity: Option<Rarity>,
    /// How many units; one if left out.
    #[serde(skip_serializing_if = "is_default")]
    pub amount: Option<u32>,
}

impl Need {
    pub fn amount(&self) -> u32 {
        self.amount.unwrap_or(1)
    }

    pub fn least_rarity(&self) -> Rarity {
        self.rarity.unwrap_or(Rarity::Common)
    }

    pub fn is_met_by(&self, thing: &Thing) -> bool {
        match (&self.name, &self.property) {
            (Some(name), _) => normalise(name) == normalise(&thing.name),
            (None, Some(property)) => {
                thing.sort == Sort::Ingredient
                    && thing.properties.contains(property)
                    && thing.rarity.unwrap_or(Rarity::Common) >= self.least_rarity()
            }
            (None, None) => false,
        }
    }

    /// The same need, spelled so that two that ask for the same are equal.
    pub fn normalised(&self) -> Self {
        let (name, property) = (self.name.as_deref().map(normalise), self.property.clone());
        Self { name, property, rarity: Some(self.least_rarity()), amount: Some(self.amount()) }
    }

    fn fault(&self) -> Option<String> {
        Some(match (&self.name, &self.property) {
            (Some(name), Some(property)) => {
                format!("one need asks both for `{name}` and for the property `{property}`, so make two of it")
            }
            (None, None) => "a need has neither a `name` nor a `property`".to_owned(),
            (Some(name), None) if self.rarity.is_some() => format!("`{name}` is named, so its need takes no `rarity`"),
            _ if !(1..=limits::NEED_AMOUNT).contains(&self.amount()) => {
                format!("the `amount` of a need is at least 1, and the limit is {}", limits::NEED_AMOUNT)
            }
            _ => return None,
        })
    }
}

impl Recipe {
    /// What is wrong with it taken alone.
    pub fn faults(&self) -> Vec<String> {
        if self.needs.len() > limits::NEEDS {
            return vec![format!("the recipe has too many needs: the limit is {}", limits::NEEDS)];
        }
        let mut faults: Vec<String> = self.needs.iter().filter_map(Need::fault).collect();
        let asked = |need: &Need| Need { amount: None, ..need.normalised() };
        for (at, need) in self.needs.iter().enumerate() {
            let what = need.name.as_deref().or(need.property.as_ref().map(PropertyId::as_str));
            let again = what.filter(|_| self.needs[..at].iter().any(|earlier| asked(earlier) == asked(need)));
            faults.extend(again.map(|what| format!("the recipe asks for `{what}` twice, where one `amount` would do")));
        }
        faults.extend((self.doses == Some(0)).then(|| "the recipe makes no doses".to_owned()));
        faults
    }
}
