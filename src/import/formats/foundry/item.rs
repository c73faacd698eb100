//! A Foundry item, of the game systems dnd5e and pf2e or as much of another as is like them.

use super::inline::{Context, Inline};
use crate::import::formats::flatten::{at, is_map, is_nothing, items_at, text_at};
use crate::import::heading::Key;
use crate::import::html;
use crate::import::list::List;
use crate::import::notes::Notes;
use crate::import::text::{among, clean, label_of};
use crate::load::yaml::Node;
use crate::model::Coin;
use crate::model::text::commas;
use crate::problem::Problem;

/// The keys of `system` that are read by name. Any other plain value is kept off the card.
const READ: &str = "description rarity price cost weight attunement type category level quantity identified identifier";
/// Sorts of consumable that are potions, though their names may not say so.
const BREWED: &str = "potion poison elixir oil mutagen drug";

/// An item's values, which stand under `data` before version 10.
pub fn system(document: &Node) -> Option<&Node> {
    let is_item = document.get("name").is_some() && document.get("type").is_some();
    document.get("system").or(document.get("data")).filter(|system| is_item && is_map(system))
}

/// The first of these paths that leads to something, with or without a last key `value`.
fn first<'a>(system: &'a Node, paths: &[&[&str]]) -> &'a str {
    let texts =
        paths.iter().filter_map(|path| at(system, path)).map(|own| own.get("value").unwrap_or(own).text().trim());
    texts.into_iter().find(|text| !is_nothing(text)).unwrap_or_default()
}

pub fn add(item: &Node, list: &mut List, notes: &mut Notes) -> Result<(), Problem> {
    let Some(system) = system(item) else { return Ok(()) };
    let place = &item.get("name").unwrap_or(item).place;
    let context = context(item, system);
    let mut text = |paths: &[&[&str]]| {
        Inline { context: &context, keeps_dice: false, notes, place }.words(&clean(first(system, paths)))
    };
    let (description, secret) = (text(&[&["description"]]), text(&[&["description", "gm"]]));
    let appearance = text(&[&["unidentified", "description"], &["description", "unidentified"]]);
    let kind = kind(item, system);
    let traits = || items_at(system, &["traits", "value"]).iter().map(Node::text);
    let sort = match () {
        () if among(BREWED, &kind) || traits().any(|own| matches!(own, "potion" | "elixir")) => "potion",
        () if traits().any(|own| own == "consumable") => "item",
        () => "",
    };
    let attunement = match first(system, &[&["attunement"]]) {
        "1" | "2" => "required",
        word => word,
    };
    let cells = [
        ("Name", Key::Name, text_at(item, &["name"]).to_owned()),
        ("Sort", Key::Sort, sort.to_owned()),
        ("Type", Key::Kind, kind),
        ("Rarity", Key::Rarity, first(system, &[&["rarity"], &["traits", "rarity"]]).to_owned()),
        ("Price", Key::Value, price(item, system)),
        ("Description", Key::Description, description),
        ("Unidentified", Key::Appearance, html::read(&appearance).plain()),
        ("GM notes", Key::Secret, secret),
        ("Level", Key::Field, first(system, &[&["level"]]).to_owned()),
        ("Traits", Key::Field, commas(traits())),
        ("Attunement", Key::Field, attunement.to_owned()),
        ("Damage", Key::Field, at(system, &["damage", "base"]).map(damage).unwrap_or_default()),
        ("Armor class", Key::Field, first(system, &[&["armor"]]).to_owned()),
        (if system.get("traits").is_some() { "Bulk" } else { "Weight" }, Key::Field, weight(system)),
    ];
    list.open(place);
    cells.iter().try_for_each(|(label, key, text)| list.set(label, *key, text, place))?;
    let others = system.entries().iter().filter(|(key, value)| !among(READ, key.text()) && !is_nothing(value.text()));
    others.into_iter().try_for_each(|(key, value)| list.set(&label_of(key.text()), Key::Unprinted, value.text(), place))
}

/// The closest word for what it is.
fn kind(item: &Node, system: &Node) -> String {
    let (general, own) = (text_at(item, &["type"]), first(system, &[&["type"], &["consumableType"], &["category"]]));
    match (general, own) {
        ("equipment", "light" | "medium" | "heavy") => format!("{own} armor"),
        (_, "wondrous") => "wondrous item".to_owned(),
        (_, "ammo") => "ammunition".to_owned(),
        ("misc" | "item", _) => String::new(),
        ("weapon" | "tool" | "armor", _) | (_, "" | "other") => general.to_owned(),
        _ => label_of(own).to_lowercase(),
    }
}

/// An amount and its coin in dnd5e, an amount of each coin in pf2e, and a bare number elsewhere.
fn price(item: &Node, system: &Node) -> String {
    // Where dnd5e names no coin, it means gold.
    let coin = match text_at(system, &["price", "denomination"]) {
        "" if text_at(item, &["_stats", "systemId"]) == "dnd5e" => Coin::Gold.word(),
        coin => coin,
    };
    let of_coin = |coin: &Coin| {
        let amount = text_at(system, &["price", "value", coin.word()]);
        (!is_nothing(amount)).then(|| format!("{amount} {coin}"))
    };
    match first(system, &[&["price"], &["cost"]]) {
        "" => Coin::ALL.iter().rev().filter_map(of_coin).collect::<Vec<String>>().join(" "),
        amount => format!("{amount} {coin}"),
    }
}

fn weight(system: &Node) -> String {
    match first(system, &[&["weight"], &["bulk"]]) {
        "" => String::new(),
        amount => format!("{amount} {}", text_at(system, &["weight", "units"])),
    }
}

/// "2d4 + 2 healing", from dnd5e's parts of it.
fn damage(part: &Node) -> String {
    let [count, sides, bonus] = ["number", "denomination", "bonus"].map(|key| first(part, &[&[key]]));
    let dice = Some(format!("{count}d{sides}")).filter(|_| !sides.is_empty());
    let formula = match text_at(part, &["custom", "enabled"]) {
        "true" => text_at(part, &["custom", "formula"]).to_owned(),
        _ => dice.into_iter().chain((!bonus.is_empty()).then(|| bonus.to_owned())).collect::<Vec<_>>().join(" + "),
    };
    // A term such as `@mod` stands for a figure of the wielder's.
    let formula = formula.split('+').filter(|term| !term.contains('@')).collect::<Vec<&str>>().join("+");
    let formula = formula.trim();
    let types =
        items_at(part, &["types"]).iter().map(Node::text).filter(|own| *own != "healing" && !formula.is_empty());
    format!("{formula} {}", commas(types)).trim().to_owned()
}

/// What the item's activities say, for the rolls in its text that give no figures of their own.
fn context(item: &Node, system: &Node) -> Context {
    let activities = || system.get("activities").map_or(&[][..], Node::entries).iter().map(|(_, activity)| activity);
    let save = activities().find_map(|activity| activity.get("save"));
    Context {
        name: text_at(item, &["name"]).to_owned(),
        damage: activities()
            .find_map(|own| items_at(own, &["damage", "parts"]).first())
            .map(damage)
            .unwrap_or_default(),
        healing: activities().find_map(|activity| activity.get("healing")).map(damage).unwrap_or_default(),
        ability: save.and_then(|save| items_at(save, &["ability"]).first()).map_or("", Node::text).to_owned(),
        dc: save.map_or("", |save| text_at(save, &["dc", "formula"])).to_owned(),
    }
}
