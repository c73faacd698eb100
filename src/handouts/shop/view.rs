//! A shop's sheet, and its price list.

use serde::Serialize;

use super::{LookAlike, Shelf, Shop};
use crate::language::Language;
use crate::model::text::sentence;
use crate::view::{ThingView, Viewer};

#[derive(Debug, Clone, Serialize)]
pub struct ShopView {
    pub name: String,
    pub motto: String,
    pub size: String,
    /// "village shop".
    pub kind: String,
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
            name: self.language.word(&shop.name),
            motto: shop.motto.clone(),
            size: shop.size.map(|size| self.language.word(size.word())).unwrap_or_default(),
            kind: self.language.say(&shop.size.map_or("shop-kind".to_owned(), |size| format!("shop-kind-{size}"))),
            region: self.language.word(&shop.region),
            keeper: self.language.word(&shop.keeper),
            looks: sentence(&shop.looks),
            manner: sentence(&shop.manner),
            secret: sentence(&shop.secret),
            terms: terms(shop, &self.language),
            purse: shop.purse.map(|purse| self.price(purse)).unwrap_or_default(),
            for_players: self.for_players,
        }
    }

    fn shelf(&mut self, shelf: &Shelf, shop: &Shop) -> ShelfView {
        let items = shelf.items.iter().map(|item| WareView {
            thing: self.thing(item),
            look_alike: shop.look_alike(item).map(|twin| self.look_alike(twin)),
        });
        let items = items.collect();
        ShelfView {
            title: self.language.word(&shelf.title),
            note: sentence(&shelf.note),
            hidden: shelf.is_hidden(),
            items,
        }
    }

    fn look_alike(&mut self, twin: &LookAlike) -> LookAlikeView {
        let knowledge = self.language.say(if twin.keeper_knows { "shop-keeper-knows" } else { "shop-keeper-cheated" });
        let tell = crate::plain::joined([&sentence(&twin.tell), &knowledge], " ");
        LookAlikeView { really: self.thing(&twin.really), tell }
    }
}

fn terms(shop: &Shop, language: &Language) -> String {
    let goods = language.say(if shop.wants.is_empty() { "shop-goods" } else { "shop-other-goods" });
    match shop.pays {
        0 => String::new(),
        50 => say!(language, "shop-pays-half", goods = goods),
        percent => say!(language, "shop-pays", goods = goods, percent = language.chance(&format!("{percent}%"))),
    }
}
