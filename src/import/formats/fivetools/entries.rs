//! The `entries` of 5etools, and the tags in their text, as HTML.

use crate::import::formats::flatten::{items_at, text_at};
use crate::import::html;
use crate::import::text::{among, escape_html};
use crate::load::yaml::{Node, Value};
use crate::model::limits;

/// Tags that show their second part if they have one. Most show their third.
const SHOW_SECOND: &str = "dice damage d20 hit chance autodice";
/// Tags that always show their first part.
const SHOW_FIRST: &str = "filter link 5etools book adventure footnote color highlight help tip note code u s";

/// One entry, which is a text or an object with further entries in it.
pub fn html(entry: &Node) -> String {
    let inner = |key: &str| items_at(entry, &[key]).iter().map(html).collect::<String>();
    let name = tagged(text_at(entry, &["name"]));
    match (&entry.value, text_at(entry, &["type"])) {
        (Value::Text(text), _) => format!("<p>{}</p>", tagged(text)),
        (Value::List(entries), _) => entries.iter().map(html).collect(),
        (_, "list") => {
            let item = |item: &Node| format!("<li>{}</li>", html(item));
            format!("<ul>{}</ul>", items_at(entry, &["items"]).iter().map(item).collect::<String>())
        }
        (_, "table") => table(entry),
        (_, "quote") => match tagged(text_at(entry, &["by"])) {
            by if by.is_empty() => inner("entries"),
            by => format!("{}<p>— {by}</p>", inner("entries")),
        },
        _ => {
            let body = inner("entry") + &inner("entries") + &inner("tables");
            let stop = if name.ends_with(['.', ':', '!', '?']) { "" } else { "." };
            match body.strip_prefix("<p>") {
                _ if name.is_empty() => body,
                Some(rest) => format!("<p><b>{name}{stop}</b> {rest}"),
                None => format!("<h3>{name}</h3>{body}"),
            }
        }
    }
}

fn table(table: &Node) -> String {
    let row = |cells: &[Node], tag: &str| {
        format!("<tr>{}</tr>", cells.iter().map(|own| format!("<{tag}>{}</{tag}>", cell(own))).collect::<String>())
    };
    let rows: String = items_at(table, &["rows"]).iter().map(|own| row(cells(own), "td")).collect();
    let footnotes: String = items_at(table, &["footnotes"]).iter().map(html).collect();
    let (caption, labels) = (tagged(text_at(table, &["caption"])), row(items_at(table, &["colLabels"]), "th"));
    format!("<h3>{caption}</h3><table>{labels}{rows}</table>{footnotes}")
}

/// The cells of a table's row.
pub fn cells(row: &Node) -> &[Node] {
    row.get("row").unwrap_or(row).items()
}

/// A cell, which may give its totals as an object.
pub fn cell(cell: &Node) -> String {
    match ["exact", "min", "max"].map(|key| text_at(cell, &["roll", key]).trim_end_matches(".0")) {
        ["", "", ""] => html(cell),
        ["", from, to] => escape_html(&format!("{from}–{to}")),
        [exact, ..] => escape_html(exact),
    }
}

/// The words of a text with tags.
pub fn plain(text: &str) -> String {
    html::read(&tagged(text)).plain()
}

/// A text with each `{@tag …}` as the HTML that it shows. One that is never closed stays as it is written.
fn tagged(text: &str) -> String {
    let (mut shown, mut open) = (String::new(), Vec::new());
    for letter in escape_html(text).chars() {
        if letter == '@' && shown.ends_with('{') && open.len() < limits::NESTING {
            open.push(shown.len() - 1);
        }
        match open.pop_if(|_| letter == '}') {
            Some(start) => {
                let tag = shown.split_off(start);
                shown += &display(&tag["{@".len()..]);
            }
            None => shown.push(letter),
        }
    }
    shown
}

/// What one tag shows, given all that stands between its `{@` and its `}`.
fn display(tag: &str) -> String {
    let (name, rest) = tag.split_once(' ').unwrap_or((tag, ""));
    let parts: Vec<&str> = rest.split('|').collect();
    let part = |at: usize| parts.get(at).copied().filter(|part| !part.is_empty());
    match name {
        "b" | "bold" => format!("<b>{rest}</b>"),
        "i" | "italic" => format!("<i>{rest}</i>"),
        "h" => "<i>Hit:</i> ".to_owned(),
        "dc" => format!("DC {}", part(1).unwrap_or(parts[0])),
        "hit" | "d20" if part(1).is_none() && rest.starts_with(|letter: char| letter.is_ascii_digit()) => {
            format!("+{}", parts[0])
        }
        "chance" if part(1).is_none() => format!("{} percent", parts[0]),
        "recharge" => format!("(Recharge {})", part(0).map_or("6".to_owned(), |from| format!("{from}–6"))),
        "quickref" => part(4).unwrap_or(parts[0]).to_owned(),
        _ if among(SHOW_SECOND, name) => part(1).unwrap_or(parts[0]).to_owned(),
        _ if among(SHOW_FIRST, name) => parts[0].to_owned(),
        _ => part(2).unwrap_or(parts[0]).to_owned(),
    }
}
