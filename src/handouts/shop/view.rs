//! A shop's sheet, and its price list.

use serde::Serialize;

use super::{LookAlike, Shelf, Shop};
use crate::model::text::sentence;
use crate::view::{ThingView, Viewer};

#[derive(Debug, Clone, Serialize)]
pub struct ShopView {
    pub name: String,
    pub motto: String,
    pub size: &'static str,
    pub region: String,
    pub keeper: String,
    pub looks: String,
    pub manner: String,
    pub secret: String,
    /// What is paid for things that are not wanted, as a sentence.
    pub terms: String,
    /// The most that the keeper can pay out.
    pub purse: String,
    pub for_players: bool,
    pub shelves: Vec<ShelfView>,
    pub wants: Vec<WantView>,
}

#[derive(Debug, Clone, Serialize)]
pub struct ShelfView {
    pub title: String,
    pub note: String,
    /// Whether it is under the counter.
    pub hidden: bool,
    pub items: Vec<WareView>,
}

/// One line of a shelf.
#[derive(Debug, Clone, Serialize)]
pub struct WareView {
    #[serde(flatten)]
    pub thing: ThingView,
    pub look_alike: Option<LookAlikeView>,
}

#[derive(Debug, Clone, Serialize)]
pub struct LookAlikeView {
    pub really: ThingView,
    /// How it can be told, and whether the keeper knows.
    pub tell: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct WantView {
    #[serde(flatten)]
    pub thing: ThingView,
    pub why: String,
}

impl Viewer {
    pub fn shop(&mut self, shop: &Shop) -> ShopView {
        let wants = shop.wants.iter().map(|want| WantView { thing: self.thing(&want.item), why: sentence(&want.why) });
        ShopView {
            wants: wants.collect(),
            shelves: shop.shelves.iter().map(|shelf| self.shelf(shelf, shop)).collect(),
            name: shop.name.clone(),
            motto: shop.motto.clone(),
            size: shop.size.map_or("", |size| size.word()),
            region: shop.region.clone(),
            keeper: shop.keeper.clone(),
            looks: sentence(&shop.looks),
            manner: sentence(&shop.manner),
            secret: sentence(&shop.secret),
            terms: terms(shop),
            purse: shop.purse.map(|purse| self.money.show(purse)).unwrap_or_default(),
            for_players: self.for_players,
        }
    }

    fn shelf(&mut self, shelf: &Shelf, shop: &Shop) -> ShelfView {
        let items = shelf.items.iter().map(|item| WareView {
            thing: self.thing(item),
            look_alike: shop.look_alike(item).map(|twin| self.look_alike(twin)),
        });
        let items = items.collect();
        ShelfView { title: shelf.title.clone(), note: sentence(&shelf.note), hidden: shelf.is_hidden(), items }
    }

    fn look_alike(&mut self, twin: &LookAlike) -> LookAlikeView {
        let knowledge = if twin.keeper_knows { "The keeper knows." } else { "The keeper was cheated too." };
        let tell = crate::plain::joined([&sentence(&twin.tell), knowledge], " ");
        LookAlikeView { really: self.thing(&twin.really), tell }
    }
}

fn terms(shop: &Shop) -> String {
    let goods = if shop.wants.is_empty() { "Sound goods" } else { "Other sound goods" };
    match shop.pays {
        0 => String::new(),
        50 => format!("{goods} are bought at half price."),
        percent => format!("{goods} are bought at {percent}% of their price."),
    }
}
