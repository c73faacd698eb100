//! The items and tables of a 5etools file.

mod entries;

use super::flatten::{is_nothing, items_at, text_at};
use crate::import::heading::{Heading, Key};
use crate::import::html;
use crate::import::list::List;
use crate::import::notes::{Notes, quote};
use crate::import::options::Target;
use crate::import::text::{escape_html, look_up};
use crate::load::yaml::{Node, Value};
use crate::model::Coin;
use crate::model::text::{commas, number};
use crate::problem::Problem;

const ITEM_LISTS: [&str; 4] = ["item", "baseitem", "itemGroup", "magicvariant"];
const TABLE_LIST: &str = "table";

/// The codes of `type`, in words.
const TYPES: &str = "A:ammunition,AF:ammunition,AT:artisan's tools,EXP:explosive,FD:food,G:gear,GS:gaming set,\
    HA:heavy armor,MA:medium armor,LA:light armor,S:shield,M:melee weapon,R:ranged weapon,INS:instrument,MNT:mount,\
    OTH:,GV:,P:potion,RD:rod,RG:ring,SC:scroll,SCF:spellcasting focus,T:tool,TAH:tack and harness,TG:trade good,\
    VEH:vehicle,SHP:vehicle,AIR:vehicle,WD:wand,$:treasure,$A:art object,$C:coins,$G:gemstone";
/// The codes of `dmgType`, in words.
const DAMAGE_TYPES: &str = "B:bludgeoning,P:piercing,S:slashing,A:acid,C:cold,F:fire,O:force,L:lightning,N:necrotic,\
    I:poison,Y:psychic,R:radiant,T:thunder";
/// The codes of `property`, in words.
const PROPERTIES: &str = "A:ammunition,F:finesse,H:heavy,L:light,LD:loading,R:reach,RLD:reload,S:special,T:thrown,\
    V:versatile,2H:two-handed";

/// The words for a code, which may have `|SOURCE` after it. A code of the author's own stays as it is.
fn decoded<'a>(codes: &'a str, code: &'a str) -> &'a str {
    let code = code.split('|').next().unwrap_or_default();
    look_up(codes, code).unwrap_or(code)
}

pub fn is_file(documents: &[Node]) -> bool {
    let [document] = documents else { return false };
    // The keys are matched to the letter, since a GM's own list may well have an `Item` with a `Source`.
    let listed = |list: &'static str| {
        document.entries().iter().filter(move |(key, _)| key.text() == list).flat_map(|(_, value)| value.items())
    };
    let is_ours =
        |own: &Node| has_keys(own, &["name", "source"]) && own.get("description").or(own.get("desc")).is_none();
    !items_at(document, &["_meta", "sources"]).is_empty()
        || ITEM_LISTS.into_iter().flat_map(listed).any(is_ours)
        || listed(TABLE_LIST).any(|table| has_keys(table, &["colLabels"]))
        || document.items().iter().any(is_bare_item)
}

fn has_keys(node: &Node, keys: &[&str]) -> bool {
    keys.iter().all(|wanted| node.entries().iter().any(|(key, _)| key.text() == *wanted))
}

/// Whether it is an item outside any list, as in a file for each.
fn is_bare_item(node: &Node) -> bool {
    has_keys(node, &["name", "source", "rarity", "entries"])
}

pub fn lists(documents: &[Node], notes: &mut Notes) -> Result<Vec<List>, Problem> {
    let mut items = List { usual: Some(Target::Items), decimal: Some('.'), ..List::default() };
    let (mut tables, mut others) = (Vec::new(), Vec::new());
    let own_types = documents.first().map_or(&[][..], |document| items_at(document, &["itemType"]));
    let bare = documents.iter().filter(|document| document.items().iter().any(is_bare_item));
    bare.flat_map(Node::items).try_for_each(|own| item(own, own_types, &mut items, notes))?;
    for (key, value) in documents.iter().filter(|document| !is_bare_item(document)).flat_map(Node::entries) {
        match key.text() {
            TABLE_LIST => tables.extend(value.items().iter().map(table).collect::<Result<Vec<List>, _>>()?),
            list if ITEM_LISTS.contains(&list) => {
                value.items().iter().try_for_each(|own| item(own, own_types, &mut items, notes))?
            }
            _ if matches!(value.value, Value::List(_)) => others.push((key, value.items().len())),
            _ => {}
        }
    }
    if let Some((first, _)) = others.first() {
        let listed = commas(others.iter().map(|(key, count)| format!("{} ({count})", quote(key.text()))));
        notes.say(&first.place, format!("these lists are passed over: {listed}"), "only items and tables are read");
    }
    let (rolled, plain): (Vec<List>, Vec<List>) = tables.into_iter().partition(|table| table.is_table);
    for table in plain.iter().filter(|table| !table.records.is_empty()) {
        let message = format!("the table {} has no dice, and is passed over", quote(&table.title));
        notes.say(&table.records[0].place, message, "only tables to roll on are read");
    }
    Ok(std::iter::once(items).chain(rolled).collect())
}

fn item(item: &Node, own_types: &[Node], list: &mut List, notes: &mut Notes) -> Result<(), Problem> {
    // A variant, such as any sword that flames, keeps its values under `inherits`.
    let value = |key: &str| item.get(key).or_else(|| item.get("inherits")?.get(key));
    let text = |key: &str| value(key).map(|own| own.text().trim()).filter(|own| !is_nothing(own)).unwrap_or_default();
    let is = |key: &str| !text(key).is_empty();
    if let Some(copy) = item.get("_copy") {
        let message = format!("{} takes its text from another item, which is not followed", quote(text("name")));
        notes.say(&copy.place, message, "add the text in the pack");
    }
    let kind = decoded(TYPES, text("type"));
    let own_type = own_types.iter().find(|own| text_at(own, &["abbreviation"]) == kind);
    let kind = own_type.map_or(kind, |own| text_at(own, &["name"]));
    let flagged = [("wondrous", "wondrous item"), ("staff", "staff"), ("poison", "poison")];
    let kind = flagged.iter().find(|(flag, _)| is(flag)).map_or(kind, |(_, kind)| kind);
    let attunement = match text("reqAttune") {
        "true" => "required".to_owned(),
        other => entries::plain(other),
    };
    let damage = format!("{} {}", text("dmg1"), decoded(DAMAGE_TYPES, text("dmgType")));
    let properties = commas(items_at(item, &["property"]).iter().map(|code| decoded(PROPERTIES, code.text())));
    let prose = ["entries", "additionalEntries"].iter().filter_map(|key| value(key)).flat_map(Node::items);
    let prose = filled_in(&prose.map(entries::html).collect::<String>(), text);
    let rarity = Some(text("rarity")).filter(|rarity| *rarity != "none" && !rarity.starts_with("unknown"));
    let cells = [
        ("Name", Key::Name, text("name").to_owned()),
        ("Type", Key::Kind, kind.to_owned()),
        ("Sort", Key::Sort, if is("poison") { "potion" } else { "" }.to_owned()),
        ("Rarity", Key::Rarity, rarity.unwrap_or_default().to_owned()),
        (
            "Value",
            Key::Value,
            text("value").parse().ok().filter(|own: &f64| own.is_finite()).map(coins).unwrap_or_default(),
        ),
        ("Entries", Key::Description, prose),
        ("Attunement", Key::Field, attunement),
        ("Damage", Key::Field, damage),
        ("Range", Key::Field, text("range").to_owned()),
        ("Properties", Key::Field, properties),
        ("Armor class", Key::Field, text("ac").to_owned()),
        ("Weight", Key::Field, if is("weight") { format!("{} lb", text("weight")) } else { String::new() }),
        ("Source", Key::Unprinted, text("source").to_owned()),
        ("Page", Key::Unprinted, text("page").to_owned()),
    ];
    list.open(&item.get("name").unwrap_or(item).place);
    cells.iter().try_for_each(|(label, key, text)| list.set(label, *key, text, &item.place))
}

/// A variant's text with each `{=bonusWeapon}` as that value. What only the plain item could say is "item".
fn filled_in<'a>(prose: &str, value: impl Fn(&str) -> &'a str) -> String {
    /// The most bytes of such a value, which is a bonus or a word.
    const LONGEST: usize = 40;
    let mut parts = prose.split("{=");
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (blank, rest) = part.split_once('}').unwrap_or(("", part));
        let (key, style) = blank.split_once('/').unwrap_or((blank, ""));
        let own = Some(value(key)).filter(|own| own.len() <= LONGEST).unwrap_or_default();
        let words = match (key, style.contains('a')) {
            ("baseName", true) => "an",
            ("baseName", false) => "item",
            _ => own,
        };
        filled.extend([&escape_html(words), rest]);
    }
    filled
}

/// A value in copper, in the greatest coin that it is a whole number of, as 5etools shows it.
fn coins(coppers: f64) -> String {
    let whole = [Coin::Gold, Coin::Silver].into_iter().find(|coin| coppers % coin.coppers() == 0.0);
    let coin = whole.unwrap_or(Coin::Copper);
    format!("{} {coin}", number(coppers / coin.coppers()))
}

fn table(table: &Node) -> Result<List, Problem> {
    let title = ["name", "caption"].map(|key| text_at(table, &[key])).into_iter().find(|title| !title.is_empty());
    let mut list = List::titled(&entries::plain(title.unwrap_or_default()));
    let about = ["intro", "footnotes", "outro"].iter().flat_map(|key| items_at(table, &[key])).map(entries::html);
    list.about = html::read(&about.collect::<String>()).plain();
    let labels: Vec<String> = items_at(table, &["colLabels"]).iter().map(|own| entries::plain(own.text())).collect();
    list.is_table = labels.first().is_some_and(|label| Key::of(label) == Some(Key::Roll));
    for row in items_at(table, &["rows"]) {
        list.open(&row.place);
        for (column, cell) in entries::cells(row).iter().enumerate() {
            let heading = labels.get(column).map_or(Heading::numbered(column, Key::Field), |label| Heading::new(label));
            list.put(heading, &html::read(&entries::cell(cell)).plain(), &cell.place)?;
        }
    }
    Ok(list)
}
