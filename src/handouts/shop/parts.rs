//! A shop's shelves and wants, as the GM changes them.

use super::{Shelf, Shop, Want};
use crate::handouts::party::taking;
use crate::handouts::{Adding, Context, Edit, Edited, Form, Part, add_thing, edit_thing, optional};
use crate::model::text::count;
use crate::model::{Currency, Money, Thing};
use crate::problem::Result;

request! {
    struct ShopForm {
        name: String,
        /// The words under its sign
        motto: Option<String>,
        keeper: String,
        #[field(prose())]
        looks: Option<String>,
        #[field(prose())]
        manner: Option<String>,
        /// What only you may read
        #[field(prose())]
        secret: Option<String>,
        /// For a thing that is not on the wanted list
        #[field(title("Pays, as a percentage"), range(0..=1000))]
        pays: u32,
        /// The most that the keeper can pay out
        purse: Option<Money>,
    }
}

request! {
    struct ShelfForm {
        title: Option<String>,
        /// What only you may read
        #[field(prose())]
        note: Option<String>,
    }
}

fn shop_form(shop: &Shop) -> ShopForm {
    ShopForm {
        name: shop.name.clone(),
        motto: optional(&shop.motto),
        keeper: shop.keeper.clone(),
        looks: optional(&shop.looks),
        manner: optional(&shop.manner),
        secret: optional(&shop.secret),
        pays: shop.pays,
        purse: shop.purse,
    }
}

fn shelf_form(shelf: &Shelf) -> ShelfForm {
    ShelfForm { title: optional(&shelf.title), note: optional(&shelf.note) }
}

pub(super) fn parts<'a>(shop: &'a Shop, money: &Currency) -> Part<'a> {
    let adding = Some(Adding { label: "Add a thing", list: Some("things") });
    let item = |thing: &'a Thing| {
        let part = Part::of_thing(thing, "item", money);
        let truth = shop.look_alike(thing).map(|twin| format!(", really {}", twin.really.name));
        Part { detail: part.detail.clone() + &truth.unwrap_or_default(), actions: taking(), ..part }
    };
    let shelf = |(shelf, number): (&'a Shelf, usize)| Part {
        title: shelf.title.clone(),
        noun: "shelf",
        detail: count(shelf.items.len() as u32, "thing"),
        mark: number.to_string(),
        can_reroll: true,
        can_remove: shop.shelves.len() > 1,
        form: Form::of(&shelf_form(shelf)),
        adding,
        parts: shelf.items.iter().map(&item).collect(),
        ..Part::default()
    };
    let wanted = Part {
        title: "Wanted".to_owned(),
        noun: "list",
        mark: (shop.shelves.len() + 1).to_string(),
        can_reroll: !shop.wants.is_empty(),
        adding,
        parts: shop.wants.iter().map(|want| Part::of_thing(&want.item, "item", money)).collect(),
        ..Part::default()
    };
    Part {
        title: shop.name.clone(),
        noun: "shop",
        detail: shop.keeper.clone(),
        form: Form::of(&shop_form(shop)),
        parts: shop.shelves.iter().zip(1..).map(shelf).chain([wanted]).collect(),
        ..Part::default()
    }
}

pub(super) fn edit(shop: &mut Shop, at: &[usize], edit: Edit, context: &Context<'_>) -> Result<Edited> {
    let (money, wanted) = (context.world.rules.currency(), shop.shelves.len());
    match (at, edit) {
        ([], Edit::Set(changes)) => {
            let ShopForm { name, motto, keeper, looks, manner, secret, pays, purse } =
                Form::revised(&shop_form(shop), &changes)?;
            let [motto, looks, manner, secret] = [motto, looks, manner, secret].map(Option::unwrap_or_default);
            *shop = Shop { name, motto, keeper, looks, manner, secret, pays, purse, ..std::mem::take(shop) };
        }
        (&[list], Edit::Add(Some(item))) if list == wanted => shop.wants.push(Want { item: *item, why: String::new() }),
        (&[list, at], Edit::Set(changes)) if list == wanted => edit_thing(&mut shop.wants[at].item, &changes, money)?,
        (&[list, at], Edit::Remove) if list == wanted => drop(shop.wants.remove(at)),
        (&[shelf], Edit::Set(changes)) => {
            let shelf = &mut shop.shelves[shelf];
            let ShelfForm { title, note } = Form::revised(&shelf_form(shelf), &changes)?;
            (shelf.title, shelf.note) = (title.unwrap_or_default(), note.unwrap_or_default());
        }
        (&[shelf], Edit::Remove) => drop(shop.shelves.remove(shelf)),
        (&[shelf], Edit::Add(Some(thing))) => add_thing(&mut shop.shelves[shelf].items, *thing),
        (&[shelf, item], Edit::Set(changes)) => {
            let thing = &mut shop.shelves[shelf].items[item];
            let name = thing.name.clone();
            edit_thing(thing, &changes, money)?;
            let twins = shop.look_alikes.iter_mut().filter(|twin| twin.sold_as == name);
            twins.for_each(|twin| twin.sold_as.clone_from(&thing.name));
        }
        (&[shelf, item], Edit::Remove) => drop(shop.shelves[shelf].items.remove(item)),
        (_, edit) => return Err(edit.refused(at)),
    }
    Ok(Edited::default())
}
