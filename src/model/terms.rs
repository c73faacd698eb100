//! The fixed vocabularies, and the names by which entries refer to each other.

use std::fmt;

use schemars::JsonSchema;
use serde::de::Visitor;
use serde::{Deserialize, Deserializer, Serialize};

use super::text::normalise;

keywords! {
    /// What sort of thing an ingredient is.
    Kind {
        Plant = "plant", Tree = "tree", Mushroom = "mushroom", Lichen = "lichen", Insect = "insect",
        Fish = "fish", Vermin = "vermin", Monster = "monster", Mineral = "mineral", Mystic = "mystic", Gas = "gas",
    }
}

impl Kind {
    pub fn class(self) -> Class {
        match self {
            Self::Plant | Self::Tree | Self::Mushroom | Self::Lichen => Class::Vegetable,
            Self::Insect | Self::Fish | Self::Vermin | Self::Monster => Class::Animal,
            Self::Mineral => Class::Mineral,
            Self::Mystic | Self::Gas => Class::Mystic,
        }
    }
}

keywords! {
    /// The four families of ingredient.
    Class { Vegetable = "vegetable", Animal = "animal", Mineral = "mineral", Mystic = "mystic" }
}

keywords! {
    /// How seldom a thing is found.
    Rarity { Common = "common", Uncommon = "uncommon", Rare = "rare", VeryRare = "very rare", Legendary = "legendary" }
}

impl Rarity {
    /// How many of a card's four lozenges are filled.
    pub fn rank(self) -> f64 {
        match self {
            Self::Common => 1.0,
            Self::Uncommon => 2.0,
            Self::Rare => 3.0,
            Self::VeryRare => 3.5,
            Self::Legendary => 4.0,
        }
    }
}

keywords! {
    /// A quarter of the year.
    Season {
        Spring = "spring",
        Summer = "summer",
        #[serde(alias = "fall")]
        #[strum(serialize = "fall")]
        Autumn = "autumn",
        Winter = "winter",
    }
}

keywords! {
    /// What a brew of the `field` system does, by its pair of classes.
    Category {
        Booster = "booster", Medicine = "medicine", Hazard = "hazard",
        Mutagen = "mutagen", Seed = "seed", Disruptor = "disruptor",
    }
}

keywords! {
    /// How well an ingredient suits a potion.
    Relevance { Unrelated = "unrelated", Related = "related", #[serde(alias = "closely_related")] Close = "close", Ideal = "ideal" }
}

keywords! {
    /// Whom a handout is for.
    Audience { Gm = "gm", Player = "player" }
}

keywords! {
    /// The lists whose entries others refer to. A reference gives the loader this word, as the name of its serde type.
    Referent { Biome = "a biome", Property = "a property", Site = "a site", Table = "a table", System = "a system" }
}

/// The name of an entry elsewhere in the packs. Loading folds its letter case and checks that the entry exists.
macro_rules! reference {
    ($(#[$meta:meta])* $name:ident, $referent:ident) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
        pub struct $name(String);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_newtype_struct(Referent::$referent.word(), NameVisitor).map(Self)
            }
        }

        impl $name {
            pub fn new(name: &str) -> Self {
                Self(normalise(name))
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    };
}

reference! {
    /// The name of a biome, such as `swamp`.
    BiomeId, Biome
}
reference! {
    /// The name of a property, such as `healing`.
    PropertyId, Property
}
reference! {
    /// The name of a site, such as `laboratory`.
    SiteId, Site
}
reference! {
    /// The name of a random table.
    TableId, Table
}

pub(super) struct NameVisitor;

impl<'de> Visitor<'de> for NameVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, name: D) -> Result<String, D::Error> {
        String::deserialize(name)
    }
}
