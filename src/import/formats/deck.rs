//! Decks made with rpg-cards.

use indexmap::IndexMap;

use super::flatten::{flatten, text_at};
use crate::import::heading::{Heading, Key};
use crate::import::html;
use crate::import::list::List;
use crate::import::notes::Notes;
use crate::import::text::{bare, label_of, slug};
use crate::import::words::type_line;
use crate::load::yaml::{Node, Value};
use crate::model::Colour;
use crate::model::text::commas;
use crate::problem::{Place, Problem};

/// Elements that only arrange a card.
const LAYOUT: [&str; 7] = ["rule", "ruler", "p2e_rule", "p2e_ruler", "fill", "disabled", "icon"];
/// The order of the numbers of `dndstats`.
const ABILITIES: [&str; 6] = ["STR", "DEX", "CON", "INT", "WIS", "CHA"];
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
    let mut styled = None;
    for card in cards_in(documents) {
        let displayed = text_at(card, &["title_display"]);
        list.open(&card.place);
        if let Value::Text(title) = &card.value {
            list.put(Heading::fixed("Title", Key::Name), title, &card.place)?;
        }
        for (key, value) in card.entries() {
            let simple = !matches!(value.value, Value::List(_) | Value::Map(_));
            match (slug(key.text()).as_str(), colour(value.text())) {
                ("title", _) if !displayed.is_empty() => {
                    list.set("Listed as", Key::Unprinted, value.text(), &value.place)?
                }
                ("tags", _) => {
                    if value.items().iter().any(|tag| slug(tag.text()) == "spell") {
                        list.set("Kind", Key::Kind, "Spell", &value.place)?;
                    }
                    value.items().iter().try_for_each(|tag| list.set("Tags", Key::Unprinted, tag.text(), &tag.place))?
                }
                ("title" | "titledisplay", _) if simple => {
                    list.put(Heading::fixed("Title", Key::Name), value.text(), &value.place)?
                }
                ("count", _) if value.text().trim() == "1" => {}
                ("count", _) if simple => list.put(Heading::fixed("Count", Key::Copies), value.text(), &value.place)?,
                ("contents", _) => contents(&mut list, value)?,
                ("color", _) if card.get("color_front").is_some() => {}
                ("color" | "colorfront", Some(colour)) => {
                    list.put(Heading::fixed("Colour", Key::Colour), &colour.to_string(), &value.place)?;
                }
                (own, _) if STYLING.iter().any(|start| own.starts_with(start)) => styled = styled.or(Some(&key.place)),
                _ => flatten(&mut list, &label_of(key.text()), value)?,
            }
        }
    }
    if let Some(place) = styled {
        let hint = "philtre draws each card; set `drawing` or `image` in the pack to choose what it shows";
        notes.say(place, "the deck's icons and styling are left out", hint);
    }
    Ok(list)
}

/// The tint nearest to a CSS colour. Black and grey are what a card has when nobody chose.
fn colour(css: &str) -> Option<Colour> {
    const NEAREST_TINTS: [(&str, &str); 10] = [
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
    let tint = |name: &str| {
        NEAREST_TINTS.iter().find(|(own, _)| *own == name).map_or(name, |(_, nearest)| nearest).parse().ok()
    };
    endings.find_map(tint).filter(|tint: &Colour| !matches!(tint.to_string().as_str(), "black" | "grey"))
}

/// Adds a card's lines: its prose as one description, and the rest under their own labels.
fn contents(list: &mut List, node: &Node) -> Result<(), Problem> {
    let (mut prose, mut rows) = (String::new(), Rows::new());
    for item in node.items() {
        match &item.value {
            Value::Text(text) if matches!(node.value, Value::Text(_)) => {
                prose.extend(text.lines().map(|line| element(&mut rows, line, &item.place)));
            }
            Value::Text(line) => prose += &element(&mut rows, line, &item.place),
            _ => flatten(list, "Contents", item)?,
        }
    }
    for (heading, (values, place)) in rows {
        match (&values[..], heading.key) {
            // A label that the card repeats heads a line for each of its values.
            ([_, _, ..], None) => list.set(&heading.label, Key::Field, &values.join("\n"), place)?,
            _ => values.iter().try_for_each(|value| list.put(heading.clone(), value, place))?,
        }
    }
    let prose = if html::read(&prose).plain().is_empty() && !prose.contains("<img") { "" } else { &prose };
    list.put(Heading::fixed("Text", Key::Description), prose, &node.place)
}

/// The values under each label of one card, and where the first is.
type Rows<'a> = IndexMap<Heading, (Vec<String>, &'a Place)>;

/// What one line adds to the prose, as HTML. A line with a label goes to the rows.
fn element<'a>(rows: &mut Rows<'a>, line: &str, place: &'a Place) -> String {
    let mut parts = line.split('|').map(str::trim);
    let written = parts.next().unwrap_or_default();
    let (name, parts) = (written.to_lowercase(), parts.collect::<Vec<&str>>());
    let from = |first: usize, between: &str| {
        parts.iter().skip(first).filter(|part| !part.is_empty()).copied().collect::<Vec<&str>>().join(between)
    };
    let part = |at: usize| parts.get(at).copied().unwrap_or_default();
    let mut put = |heading: Heading, text: &str| {
        rows.entry(heading).or_insert((Vec::new(), place)).0.push(text.to_owned());
        String::new()
    };
    let is_word = !name.contains(' ');
    let brackets =
        name.ends_with("_start") || name.ends_with("_end") || (name.starts_with("p2e_") && name.ends_with("_section"));
    match name.as_str() {
        _ if LAYOUT.contains(&name.as_str()) || (is_word && brackets) => String::new(),
        "" | "text" | "center" | "justify" | "footer" => format!("<p>{}</p>", from(0, " | ")),
        "html" | "rawhtml" => format!("<div>{}</div>", from(0, " | ")),
        "italic" => format!("<p><i>{}</p>", from(0, " | ")),
        "section" | "divider" => format!("<h3>{}</h3>", from(0, ", ")),
        "bullet" => format!("<li>{}</li>", from(0, " | ")),
        "table_head" => format!("<h3>{}</h3>", from(0, html::BETWEEN_CELLS)),
        "table_row" => format!("<p>{}</p>", from(0, html::BETWEEN_CELLS)),
        "p2e_activity" => format!("<p><b>{}</b> ({}) {}</p>", part(0), part(1), from(2, " | ")).replace(" () ", " "),
        "subtitle" => match type_line(&html::read(&from(0, ", ")).plain()) {
            Some(values) => values.iter().map(|(label, key, text)| put(Heading::fixed(label, *key), text)).collect(),
            None => put(Heading::fixed("Type", Key::Product), &from(0, ", ")),
        },
        "pill" => put(Heading::fixed("Traits", Key::Field), part(0)),
        "p2e_trait" => put(Heading::fixed("Traits", Key::Field), parts.get(1).copied().unwrap_or(part(0))),
        "picture" | "bgpicture" => put(Heading::fixed("Picture", Key::Image), part(0)),
        "dndstats" => {
            let scores = ABILITIES.iter().zip(&parts).map(|(ability, score)| format!("{ability}\u{a0}{score}"));
            put(Heading::fixed("Abilities", Key::Field), &commas(scores))
        }
        "boxes" => {
            let count = part(0).parse().ok().filter(|&count| count <= BOXES);
            let label = Some(html::read(part(2)).plain()).filter(|label| !label.is_empty());
            let boxes = count.map_or(part(0).to_owned(), |count| "□ ".repeat(count));
            put(Heading::fixed(label.as_deref().unwrap_or("Boxes"), Key::Field), &boxes)
        }
        "property" | "description" => {
            let rest = from(1, " | ");
            let whole = [part(0), rest.as_str()];
            let pair = |pair: &[&str]| {
                let label = html::read(pair[0]).plain();
                match (label.trim_end_matches([':', '.', ' ']), pair.get(1).copied().unwrap_or_default()) {
                    ("", value) | (_, value @ "") => format!("<p>{} {value}</p>", pair[0]),
                    (label, value) => put(Heading::new(label), value),
                }
            };
            if name == "property" { parts.chunks(2) } else { whole.chunks(2) }.map(pair).collect()
        }
        _ if is_word && !from(0, "").is_empty() => put(Heading::new(&label_of(written)), &from(0, " | ")),
        _ => format!("<p>{line}</p>"),
    }
}
