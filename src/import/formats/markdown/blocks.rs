//! The blocks at the top level of a Markdown document.

use std::sync::Arc;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::import::heading::Key;
use crate::import::html;
use crate::import::list::{Cell, List, Record};
use crate::import::words::type_line;
use crate::problem::{Place, Problem, Source};

const SYNTAX: Options = Options::ENABLE_TABLES.union(Options::ENABLE_FOOTNOTES).union(Options::ENABLE_STRIKETHROUGH);
/// The most characters of a name before a colon.
const NAME_BEFORE_COLON: usize = 40;

pub struct Block {
    pub shape: Shape,
    pub place: Place,
}

pub enum Shape {
    Heading(usize),
    Paragraph,
    Quote,
    /// The rows that hold something, in plain words, with the headings first.
    Table(Vec<Record>),
    Numbered,
    Bullets(Vec<Place>),
    Other,
}

/// Markdown as HTML. A line that ends a sentence keeps its break, as it does in Obsidian.
pub fn to_html(markdown: &str) -> String {
    let (mut html, mut closed) = (String::new(), false);
    let events = Parser::new_ext(markdown, SYNTAX).map(|event| {
        let was_closed = closed;
        closed = match &event {
            Event::Text(text) => text.ends_with(['.', ':', '!', '?']),
            event => matches!(event, Event::End(TagEnd::Emphasis | TagEnd::Strong)),
        };
        match event {
            Event::SoftBreak if was_closed => Event::HardBreak,
            // A note is printed under the text, so its mark need not be a link.
            Event::FootnoteReference(_) => Event::Text("*".into()),
            Event::Start(Tag::FootnoteDefinition(_)) => Event::Html("<p>*".into()),
            Event::End(TagEnd::FootnoteDefinition) => Event::Html("</p>".into()),
            event => event,
        }
    });
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// The words of a line of Markdown, which starts no list or heading whatever its first letters.
pub fn words(line: &str) -> String {
    if !line.contains(['*', '_', '`', '[', '<', '&', '\\', '~']) {
        return line.trim().to_owned();
    }
    // A space of no width keeps the line a paragraph, and is dropped with the markup.
    html::read(&to_html(&format!("&#x200b; {}", line.trim()))).plain()
}

fn text_of(place: &Place) -> &str {
    &place.source.text[place.span.clone()]
}

impl Block {
    pub fn text(&self) -> &str {
        text_of(&self.place)
    }

    pub fn words(&self) -> String {
        html::read(&to_html(self.text())).plain()
    }

    pub fn level(&self) -> Option<usize> {
        if let Shape::Heading(level) = self.shape { Some(level) } else { None }
    }

    /// Whether it starts with an item's type and rarity, in italics.
    pub fn is_type_line(&self) -> bool {
        matches!(self.shape, Shape::Paragraph) && self.text().lines().next().and_then(italic_type_line).is_some()
    }
}

/// The values of a line such as `*Potion, very rare*`.
pub fn italic_type_line(line: &str) -> Option<Vec<(&'static str, Key, String)>> {
    let line = line.trim().trim_end_matches('\\');
    let is_italic = line.starts_with(['*', '_']) && line.ends_with(['*', '_', ')']) && !line.starts_with("* ");
    is_italic.then(|| type_line(&words(line)))?
}

pub fn blocks(source: &Arc<Source>) -> Vec<Block> {
    let start = crate::dialect::body_start(&source.text);
    let (mut blocks, mut depth, mut column) = (Vec::<Block>::new(), 0, 0);
    for (event, span) in Parser::new_ext(&source.text[start..], SYNTAX).into_offset_iter() {
        let place = Place::new(source, start + span.start..start + span.end);
        let Event::Start(tag) = event else {
            depth -= usize::from(matches!(event, Event::End(_)));
            continue;
        };
        depth += 1;
        match (tag, blocks.last_mut().map(|block| &mut block.shape)) {
            (tag, _) if depth == 1 => blocks.push(Block { shape: shape(&tag), place }),
            (Tag::Item, Some(Shape::Bullets(items))) if depth == 2 => items.push(place),
            (Tag::TableHead | Tag::TableRow, Some(Shape::Table(rows))) => {
                rows.push(Record { place, cells: Vec::new() });
                column = 0;
            }
            (Tag::TableCell, Some(Shape::Table(rows))) => {
                let cell = Cell::new(column, &words(&text_of(&place).replace("\\|", "|")), &place);
                rows.last_mut().into_iter().for_each(|row| row.cells.extend(cell.clone()));
                column += 1;
            }
            _ => {}
        }
    }
    for block in &mut blocks {
        if let Shape::Table(rows) = &mut block.shape {
            rows.retain(|row| !row.cells.is_empty());
        }
    }
    blocks
}

fn shape(tag: &Tag<'_>) -> Shape {
    match tag {
        Tag::Heading { level, .. } => Shape::Heading(*level as usize),
        Tag::Paragraph => Shape::Paragraph,
        Tag::BlockQuote(_) => Shape::Quote,
        Tag::Table(_) => Shape::Table(Vec::new()),
        Tag::List(Some(_)) => Shape::Numbered,
        Tag::List(None) => Shape::Bullets(Vec::new()),
        _ => Shape::Other,
    }
}

/// A bullet without its mark.
pub fn bullet_text(place: &Place) -> &str {
    text_of(place).trim().trim_start_matches(['-', '*', '+']).trim_start()
}

/// The name that a bullet starts with, and the rest: `**Name** text`, or `Name: A sentence.`
pub fn named_bullet(text: &str) -> Option<(&str, &str)> {
    let bold = text.strip_prefix("**").and_then(|rest| rest.split_once("**"));
    let is_name = |name: &str| name.chars().count() <= NAME_BEFORE_COLON && !name.contains(['\n', '*', '_', '[', '(']);
    bold.or_else(|| text.split_once(": ").filter(|(name, rest)| is_name(name) && rest.ends_with('.')))
}

/// A list with an entry for each bullet: a name and its text, or a line by itself.
pub fn bullets(title: &str, items: &[Place]) -> Result<List, Problem> {
    let mut list = List { prose_names: true, ..List::titled(title) };
    for place in items {
        let text = bullet_text(place);
        let (name, rest) = named_bullet(text).unwrap_or_else(|| text.split_once('\n').unwrap_or((text, "")));
        list.open(place);
        list.set("Name", Key::Name, words(name).trim_end_matches([':', '.']), place)?;
        let rest: Vec<&str> =
            rest.trim_start_matches([':', '.', ',', ' ', '-', '–', '—']).lines().map(str::trim).collect();
        list.set("Text", Key::Description, &to_html(&rest.join("\n")), place)?;
    }
    Ok(list)
}

/// A list under this title, with the Markdown in its cells as plain words.
pub fn plain(mut list: List, title: &str) -> List {
    list.records.iter_mut().flat_map(|record| &mut record.cells).for_each(|cell| cell.text = words(&cell.text));
    list.records.iter_mut().for_each(|record| record.cells.retain(|cell| !cell.text.is_empty()));
    List { title: title.to_owned(), ..list }
}
