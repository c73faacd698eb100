//! Decks made with rpg-cards.

use super::heading::{Heading, Key, slug};
use super::html;
use super::list::{List, bare};
use super::loose::{flatten, label_of};
use super::notes::Notes;
use crate::load::yaml::{Node, Value};
use crate::model::Colour;
use crate::problem::{Place, Problem};

/// Elements that only arrange a card.
const LAYOUT: [&str; 6] = ["rule", "ruler", "p2e_rule", "p2e_ruler", "fill", "disabled"];
/// How the keys start that only dress a card.
const STYLING: [&str; 9] =
    ["icon", "color", "background", "titlesize", "titlecolor", "cardfont", "header", "verticalalignment", "uuid"];
/// The most boxes that are drawn one by one.
const BOXES: usize = 40;

fn cards_in(documents: &[Node]) -> impl Iterator<Item = &Node> {
    documents.iter().flat_map(|document| document.get("cards").unwrap_or(document).items())
}

pub fn is_deck(documents: &[Node]) -> bool {
    cards_in(documents).any(|card| {
        let has = |keys: &[&str]| keys.iter().any(|key| card.get(key).is_some());
        let own = has(&["contents", "color_front", "icon_front"]) || (has(&["title"]) && has(&["count"]));
        own && !has(&["name"])
    })
}

pub fn cards(documents: &[Node], notes: &mut Notes) -> Result<List, Problem> {
    let mut list = List::default();
    list.headings.insert(Heading::fixed("Title", Key::Name));
    for card in cards_in(documents) {
        list.open(&card.place);
        if let Value::Text(title) = &card.value {
            list.put(Heading::fixed("Title", Key::Name), title, &card.place)?;
        }
        for (key, value) in card.entries() {
            let simple = !matches!(value.value, Value::List(_) | Value::Map(_));
            match (slug(key.text()).as_str(), colour(value.text())) {
                ("title", _) if simple => list.put(Heading::fixed("Title", Key::Name), value.text(), &value.place)?,
                ("count", _) if value.text().trim() == "1" => {}
                ("count", _) if simple => list.put(Heading::fixed("Count", Key::Copies), value.text(), &value.place)?,
                ("contents", _) => contents(&mut list, value)?,
                ("color", _) if card.get("color_front").is_some() => {}
                ("color" | "colorfront", Some(colour)) => {
                    list.put(Heading::fixed("Colour", Key::Colour), &colour.to_string(), &value.place)?;
                }
                (own, _) if STYLING.iter().any(|start| own.starts_with(start)) => {
                    let hint = "philtre draws each card; set `drawing` or `image` in the pack to choose what it shows";
                    notes.say(&key.place, "the deck's icons and styling are left out", hint);
                }
                _ => flatten(&mut list, &label_of(key.text()), value)?,
            }
        }
    }
    Ok(list)
}

/// The tint nearest to a CSS colour. Black and grey are what a card has when nobody chose.
fn colour(css: &str) -> Option<Colour> {
    const KIN: [(&str, &str); 10] = [
        ("maroon", "crimson"),
        ("firebrick", "red"),
        ("navy", "indigo"),
        ("goldenrod", "gold"),
        ("sienna", "rust"),
        ("chocolate", "copper"),
        ("cyan", "teal"),
        ("turquoise", "teal"),
        ("magenta", "purple"),
        ("lime", "green"),
    ];
    let css = Some(bare(css)).filter(|css| css.len() < 30)?;
    if let Some(digits) = css.strip_prefix('#') {
        let doubled: String = digits.chars().flat_map(|digit| [digit, digit]).collect();
        return digits.parse().or(doubled.parse()).ok();
    }
    let mut endings = css.char_indices().map(|(at, _)| &css[at..]);
    let tint = |name: &str| KIN.iter().find(|(own, _)| *own == name).map_or(name, |(_, kin)| kin).parse().ok();
    endings.find_map(tint).filter(|tint: &Colour| !matches!(tint.to_string().as_str(), "black" | "grey"))
}

/// Adds a card's lines: its prose as one description, and the rest under their own labels.
fn contents(list: &mut List, node: &Node) -> Result<(), Problem> {
    let mut prose = String::new();
    for item in node.items() {
        match &item.value {
            Value::Text(text) if matches!(node.value, Value::Text(_)) => {
                text.lines().try_for_each(|line| element(list, line, &item.place).map(|html| prose.push_str(&html)))?;
            }
            Value::Text(line) => prose.push_str(&element(list, line, &item.place)?),
            _ => flatten(list, "Contents", item)?,
        }
    }
    let prose = if html::read(&prose).plain().is_empty() && !prose.contains("<img") { "" } else { &prose };
    list.put(Heading::fixed("Text", Key::Description), prose, &node.place)
}

/// What one line adds to the prose, as HTML. A line with a label goes straight to the list.
fn element(list: &mut List, line: &str, place: &Place) -> Result<String, Problem> {
    let mut parts = line.split('|').map(str::trim);
    let written = parts.next().unwrap_or_default();
    let (name, parts) = (written.to_lowercase(), parts.collect::<Vec<&str>>());
    let from = |first: usize, between: &str| {
        parts.iter().skip(first).filter(|part| !part.is_empty()).copied().collect::<Vec<&str>>().join(between)
    };
    let part = |at: usize| parts.get(at).copied().unwrap_or_default();
    let mut put = |heading: Heading, text: &str| list.put(heading, text, place).map(|()| String::new());
    let is_word = !name.contains(' ');
    let brackets =
        name.ends_with("_start") || name.ends_with("_end") || (name.starts_with("p2e_") && name.ends_with("_section"));
    match name.as_str() {
        _ if LAYOUT.contains(&name.as_str()) || (is_word && brackets) => Ok(String::new()),
        "" | "text" | "center" | "justify" | "footer" => Ok(format!("<p>{}</p>", from(0, " | "))),
        "italic" => Ok(format!("<p><i>{}</p>", from(0, " | "))),
        "section" => Ok(format!("<h3>{}</h3>", from(0, ", "))),
        "bullet" => Ok(format!("<li>{}</li>", from(0, " | "))),
        "table_head" => Ok(format!("<h3>{}</h3>", from(0, html::BETWEEN_CELLS))),
        "table_row" => Ok(format!("<p>{}</p>", from(0, html::BETWEEN_CELLS))),
        "p2e_activity" => {
            Ok(format!("<p><b>{}</b> ({}) {}</p>", part(0), part(1), from(2, " | ")).replace(" () ", " "))
        }
        "subtitle" => put(Heading::fixed("Type", Key::Product), &from(0, ", ")),
        "pill" => put(Heading::fixed("Traits", Key::Field), part(0)),
        "p2e_trait" => put(Heading::fixed("Traits", Key::Field), part(1)),
        "picture" => put(Heading::new("Picture"), part(0)),
        "boxes" => {
            let count = part(0).parse().ok().filter(|&count| count <= BOXES);
            put(Heading::fixed("Boxes", Key::Field), &count.map_or(part(0).to_owned(), |count| "□ ".repeat(count)))
        }
        "property" | "description" => {
            let rest = from(1, " | ");
            let whole = [part(0), rest.as_str()];
            let mut prose = String::new();
            for pair in if name == "property" { parts.chunks(2) } else { whole.chunks(2) } {
                let label = html::read(pair[0]).plain();
                match (label.trim_end_matches([':', '.', ' ']), pair.get(1).copied().unwrap_or_default()) {
                    ("", value) | (_, value @ "") => prose += &format!("<p>{} {value}</p>", pair[0]),
                    (label, value) => prose += &put(Heading::new(label), value)?,
                }
            }
            Ok(prose)
        }
        _ if is_word && !from(0, "").is_empty() => put(Heading::new(&label_of(written)), &from(0, " | ")),
        _ => Ok(format!("<p>{line}</p>")),
    }
}
