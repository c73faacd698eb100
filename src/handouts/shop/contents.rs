//! What a shop holds.

use serde::{Deserialize, Serialize};

use crate::handouts::{at_node, too_many};
use crate::load::yaml::Node;
use crate::model::text::normalise;
use crate::model::{Money, Settlement, Thing, is_default, limits};
use crate::problem::Problem;

/// An apothecary.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shop {
    pub name: String,
    /// The words under its sign.
    pub motto: String,
    #[serde(skip_serializing_if = "is_default")]
    pub size: Option<Settlement>,
    /// The biome's title.
    pub region: String,
    pub keeper: String,
    #[serde(skip_serializing_if = "is_default")]
    pub looks: String,
    #[serde(skip_serializing_if = "is_default")]
    pub manner: String,
    #[serde(skip_serializing_if = "is_default")]
    pub secret: String,
    /// The percentage of its price that the keeper pays for a thing that is not wanted.
    pub pays: u32,
    /// The most that the keeper can pay out.
    #[serde(skip_serializing_if = "is_default")]
    pub purse: Option<Money>,
    pub shelves: Vec<Shelf>,
    #[serde(skip_serializing_if = "is_default")]
    pub look_alikes: Vec<LookAlike>,
    #[serde(skip_serializing_if = "is_default")]
    pub wants: Vec<Want>,
}

keywords! {
    /// What a shelf is stocked with. Its title comes from the slot of the same word.
    #[derive(Default)]
    Goods {
        Plants = "plants",
        /// Local ingredients that are not plants.
        #[default]
        Curiosities = "curiosities",
        Imports = "imports",
        Potions = "potions",
        Supplies = "supplies",
        /// What is not on show, and so is not on the players' copy.
        UnderTheCounter = "under the counter",
    }
}

/// Some things for sale, each with the price of one and how many there are.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shelf {
    pub title: String,
    pub holds: Goods,
    /// What only the GM is told of it.
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    pub items: Vec<Thing>,
}

impl Shelf {
    pub fn is_hidden(&self) -> bool {
        self.holds == Goods::UnderTheCounter
    }
}

/// What one line of the stock really is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LookAlike {
    /// The name on the shelf.
    pub sold_as: String,
    /// How it can be told from the real thing.
    #[serde(default)]
    pub tell: String,
    #[serde(default)]
    pub keeper_knows: bool,
    pub really: Thing,
}

/// What the keeper will buy.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Want {
    /// The thing, with how many are wanted and what is paid for one.
    pub item: Thing,
    #[serde(default)]
    pub why: String,
}

impl Shop {
    /// All that is for sale, under the counter too.
    pub fn stock(&self) -> impl Iterator<Item = &Thing> {
        self.shelves.iter().flat_map(|shelf| &shelf.items)
    }

    /// All but what is under the counter.
    pub fn on_show(&self) -> impl Iterator<Item = &Thing> {
        self.shelves.iter().filter(|shelf| !shelf.is_hidden()).flat_map(|shelf| &shelf.items)
    }

    /// What is sold in the place of this thing, if it is not genuine.
    pub fn look_alike(&self, thing: &Thing) -> Option<&LookAlike> {
        self.look_alikes.iter().find(|twin| normalise(&twin.sold_as) == normalise(&thing.name))
    }

    /// Takes out the look-alikes of what is no longer for sale, and returns them.
    pub(super) fn drop_stray_look_alikes(&mut self) -> Vec<LookAlike> {
        let names: Vec<String> = self.stock().map(|thing| normalise(&thing.name)).collect();
        self.look_alikes.extract_if(.., |twin| !names.contains(&normalise(&twin.sold_as))).collect()
    }

    /// Whatever is past a limit.
    pub(super) fn limit_faults(&self, node: Option<&Node>) -> Vec<Problem> {
        let lines = self.stock().count() + self.wants.len() + self.look_alikes.len();
        let crowded = || at_node(Problem::past_limit("the shop has too many things", limits::SHOP_LINES), node);
        let crowded = (lines > limits::SHOP_LINES as usize).then(crowded);
        too_many(node, "shelves", self.shelves.len(), limits::SHELVES).into_iter().chain(crowded).collect()
    }
}
