//! Markdown as calls to Typst and to the functions of `base.typ`.

use std::collections::HashMap;

use pulldown_cmark::{Alignment, Event, HeadingLevel, Parser, Tag, TagEnd};

use super::attributes::{Attributes, Side};
use super::columns::{Column, columns};
use super::cost;
use super::escape::{Markup, escape, escape_after, escape_exactly, with_dashes};
use super::events::{attributed, attributes};
use super::figures::{self, Flow};
use super::references::{anchor, index_mark, inner_link, linked_name};
use super::tags::{self, Html};
use crate::model::text::normalise;
use crate::model::{MARKDOWN, limits};

/// Quotes and lists deeper than this are not indented further: the page has no room, and Typst's own depth runs out.
const INDENTED: usize = 5;
/// The most styles that are set inside one another. No more can be told apart.
const STYLED: usize = 5;
/// The longest address that becomes a link; a PDF viewer refuses more.
const LINK_BYTES: usize = 2000;

/// The paragraph that starts the next column.
pub const COLUMN_BREAK: &str = "\\columnbreak";

/// What Markdown is being set in.
pub struct MarkdownOptions<'a> {
    /// The width of the text, in characters.
    pub measure: f64,
    /// The picture kept under an address. Where there is none, its description stands in.
    pub picture: &'a mut dyn FnMut(&str) -> Option<String>,
    /// On a card there are no chapters, links or footnotes, so each is set as plain words.
    pub on_card: bool,
    /// Whether each link within the zine gives the number of its page.
    pub page_references: bool,
}

pub fn markdown(text: &str, options: MarkdownOptions<'_>) -> Markup {
    let mut events = Vec::new();
    let mut notes: HashMap<String, Vec<Event<'_>>> = HashMap::new();
    let parsed = match options.on_card {
        true => Parser::new_ext(text, MARKDOWN).collect(),
        false => attributed(text).into_iter().map(|(event, _)| event).collect(),
    };
    let mut parser = whole_html(parsed).into_iter();
    while let Some(event) = parser.next() {
        match event {
            Event::Start(Tag::FootnoteDefinition(name)) if !options.on_card => {
                let body =
                    parser.by_ref().take_while(|event| *event != Event::End(TagEnd::FootnoteDefinition)).collect();
                notes.entry(normalise(&name)).or_insert(body);
            }
            event => events.push(event),
        }
    }
    let mut writer = Writer {
        options,
        notes,
        before: None,
        open: Vec::new(),
        in_note: false,
        styles: Vec::new(),
        at_side: None,
        held_marks: String::new(),
        chapters: 0,
        cost: 0,
    };
    let markup = writer.until_end(&mut events.into_iter()).0.trim_end().to_owned();
    Markup { markup, chapters: writer.chapters, cost: writer.cost }
}

/// The events, with each block of HTML as one, since a comment or a tag may run over several lines.
fn whole_html(events: Vec<Event<'_>>) -> Vec<Event<'_>> {
    fn line<'a>(event: &'a Event<'_>) -> Option<&'a str> {
        if let Event::Html(line) = event { Some(line) } else { None }
    }
    let runs = events.chunk_by(|one, next| line(one).and(line(next)).is_some());
    runs.map(|run| match run {
        [event] => event.clone(),
        lines => Event::Html(lines.iter().filter_map(line).collect::<String>().into()),
    })
    .collect()
}

struct Writer<'a, 'b> {
    options: MarkdownOptions<'a>,
    notes: HashMap<String, Vec<Event<'b>>>,
    /// The last character written, which decides the way a quote curls.
    before: Option<char>,
    /// The elements that we are inside, the outermost first.
    open: Vec<Open>,
    in_note: bool,
    /// The Typst functions that open HTML tags stand for.
    styles: Vec<&'static str>,
    /// The arguments of the picture that the present paragraph is to run beside.
    at_side: Option<String>,
    /// The marks among a heading's words, which go after it since the contents repeat those words.
    held_marks: String,
    chapters: usize,
    cost: u64,
}

/// An element that has started and not yet ended.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Quote,
    /// A list, with the number of its next item if it is numbered.
    List(Option<u64>),
    Style,
    Paragraph,
    Heading,
    Link,
    Other,
}

impl From<&Tag<'_>> for Open {
    fn from(tag: &Tag<'_>) -> Self {
        match tag {
            Tag::BlockQuote(_) => Self::Quote,
            Tag::List(start) => Self::List(*start),
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough => Self::Style,
            Tag::Paragraph => Self::Paragraph,
            Tag::Heading { .. } => Self::Heading,
            Tag::Link { .. } => Self::Link,
            _ => Self::Other,
        }
    }
}

type Events<'b> = std::vec::IntoIter<Event<'b>>;

impl<'b> Writer<'_, 'b> {
    /// The markup and the bare words, up to the end of the element that we are in.
    fn until_end(&mut self, events: &mut Events<'b>) -> (String, String) {
        let (mut markup, mut words) = (String::new(), String::new());
        let (mut too_deep, mut flow) = (0, Flow::default());
        while let Some(event) = events.next() {
            self.cost += match &event {
                Event::Start(tag) => cost::of_element(tag),
                Event::Code(code) => cost::of_text(code) + cost::of_styles(1),
                Event::HardBreak => cost::LINE,
                Event::Rule => 3 * cost::CELL,
                Event::TaskListMarker(_) | Event::FootnoteReference(_) => cost::CELL,
                _ => 0,
            };
            match event {
                Event::Start(_) if self.open.len() >= limits::NESTING => too_deep += 1,
                Event::End(_) if too_deep > 0 => too_deep -= 1,
                Event::End(_) => break,
                Event::Start(tag) => {
                    self.open.push(Open::from(&tag));
                    let is_paragraph = tag == Tag::Paragraph;
                    let is_section = matches!(tag, Tag::Heading { level, .. } if level != HeadingLevel::H1);
                    let narrow = is_paragraph || is_section || matches!(tag, Tag::List(_));
                    let (inner, inner_words) = self.element(tag, events);
                    self.open.pop();
                    let picture = self.at_side.take_if(|_| is_paragraph && !self.in_note);
                    flow.add(&mut markup, &inner, picture, narrow && inner_words != COLUMN_BREAK);
                    words += &inner_words;
                }
                Event::InlineHtml(html) | Event::Html(html) => {
                    for piece in tags::pieces(&html) {
                        match piece {
                            Html::Text(text) => {
                                markup += &self.text(&text.replace('\n', " "));
                                words += &text;
                            }
                            Html::Break => {
                                self.cost += cost::LINE;
                                markup += "#linebreak()";
                            }
                            Html::Open(style) if self.styles.contains(&style) => {}
                            Html::Open(style) => self.styles.push(style),
                            Html::Close(style) => self.styles.retain(|open| *open != style),
                        }
                    }
                }
                Event::Text(text) | Event::InlineMath(text) | Event::DisplayMath(text) => {
                    markup += &self.text(&text);
                    words += &text;
                }
                Event::Code(code) => {
                    markup += &format!("#raw(\"{}\")", escape_exactly(&code));
                    self.before = Some('x');
                    words += &code;
                }
                Event::SoftBreak | Event::HardBreak => {
                    markup += if event == Event::SoftBreak { " " } else { "#linebreak()" };
                    self.before = None;
                    words.push(' ');
                }
                Event::Rule => flow.add(&mut markup, "#divider()\n\n", None, false),
                Event::TaskListMarker(done) => markup += &format!("#tick(done: {done})#h(0.5em)"),
                Event::FootnoteReference(name) => markup += &self.footnote(&name),
            }
        }
        flow.end(&mut markup);
        (markup, words)
    }

    /// Words, in whatever styles the HTML around them has opened.
    fn text(&mut self, text: &str) -> String {
        let dashed = if self.options.on_card { text.into() } else { with_dashes(text) };
        let markup = format!("#\"{}\"", escape_after(self.before, &dashed));
        self.before = text.chars().last();
        self.cost += cost::of_text(text) + cost::of_styles(self.styles.len());
        self.styles.iter().fold(markup, |markup, style| format!("#{style}[{markup}]"))
    }

    /// A note is taken out while it is set, and one within a note is set only once, so that no loop of them can grow.
    fn footnote(&mut self, name: &str) -> String {
        let Some(body) = self.notes.remove(&normalise(name)).filter(|_| self.open.len() + 2 < limits::NESTING) else {
            return format!("#super(\"{}\")", escape(name));
        };
        let (before, nested) = (self.before.take(), std::mem::replace(&mut self.in_note, true));
        let (note, _) = self.until_end(&mut body.clone().into_iter());
        (self.before, self.in_note) = (before, nested);
        if nested {
            return format!("#\" (\"#[{}]#\")\"", note.trim_end());
        }
        self.notes.insert(normalise(name), body);
        format!("#footnote[{}]", note.trim_end())
    }

    fn element(&mut self, tag: Tag<'b>, events: &mut Events<'b>) -> (String, String) {
        if !matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. }) {
            self.before = None;
        }
        if let Tag::Table(alignments) = &tag {
            return (self.table(alignments, events), String::new());
        }
        let ticked = matches!(events.as_slice(), [Event::Start(Tag::Item), Event::TaskListMarker(_), ..]);
        let indents = self.open.iter().filter(|open| matches!(open, Open::Quote | Open::List(_))).count();
        let styles = self.open.iter().filter(|open| **open == Open::Style).count();
        let (inner, words) = self.until_end(events);
        if matches!(tag, Tag::Paragraph | Tag::HtmlBlock | Tag::Heading { .. } | Tag::Item) {
            self.styles.clear();
        }
        let given = attributes(&tag).filter(|_| !self.options.on_card).unwrap_or_default();
        self.cost += cost::of_attributes(&given);
        let markup = match tag {
            Tag::Paragraph
                if words == COLUMN_BREAK && self.open.len() == 1 && !self.in_note && !self.options.on_card =>
            {
                "#colbreak(weak: true)\n\n".to_owned()
            }
            Tag::Paragraph => format!("{inner}\n\n"),
            Tag::Heading { .. } if self.options.on_card => format!("#strong[{inner}]\n\n"),
            Tag::Heading { level, .. } => {
                self.chapters += usize::from(level == HeadingLevel::H1);
                let (label, mark) = (anchor(given.id.as_ref().unwrap_or(&words)), index_mark(&given, &words, false));
                let held = std::mem::take(&mut self.held_marks);
                format!("#heading(level: {})[{inner}]<{label}>{mark}{held}\n\n", level as usize)
            }
            Tag::BlockQuote(_) | Tag::List(_) if indents > INDENTED => format!("\n\n{inner}\n\n"),
            Tag::Item if indents > INDENTED => format!("#\"{} \"{inner}\n\n", self.next_marker()),
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough if styles > STYLED => inner,
            Tag::BlockQuote(_) if self.open.iter().filter(|open| **open == Open::Quote).count() > 1 => {
                format!("#inner-aside[{}]\n\n", inner.trim_end())
            }
            Tag::BlockQuote(_) => format!("#aside[{}]\n\n", inner.trim_end()),
            Tag::CodeBlock(_) => format!("#raw(block: true, \"{}\")\n\n", escape_exactly(words.trim_end())),
            Tag::HtmlBlock if words.trim().is_empty() => String::new(),
            Tag::HtmlBlock => format!("{inner}\n\n"),
            Tag::List(None) if ticked => {
                format!("#list(marker: [], body-indent: 0pt, {inner})\n\n")
            }
            Tag::List(None) => format!("#list({inner})\n\n"),
            Tag::List(Some(start)) => format!("#enum(start: {start}, {inner})\n\n"),
            Tag::Item => format!("[{}], ", inner.trim_end()),
            Tag::Emphasis => format!("#emph[{inner}]"),
            Tag::Strong => format!("#strong[{inner}]"),
            Tag::Strikethrough => format!("#strike[{inner}]"),
            Tag::FootnoteDefinition(name) => format!("#super(\"{}\") {inner}", escape(&name)),
            Tag::Link { dest_url, .. } if self.options.on_card && *dest_url != *words => {
                format!("{inner}#\" ({})\"", escape(&dest_url))
            }
            Tag::Link { dest_url, .. } if !self.options.on_card => self.link(&dest_url, &given, inner, &words),
            Tag::Image { dest_url, title, .. } => self.picture(&dest_url, &title, given, inner, &words),
            _ => inner,
        };
        (markup, words)
    }

    /// A link to the web or within the zine, or just some words with attributes.
    fn link(&mut self, address: &str, given: &Attributes, inner: String, words: &str) -> String {
        let is_outer = ["http://", "https://", "mailto:"].iter().any(|start| address.starts_with(start));
        let link = match linked_name(address) {
            Some(name) => {
                self.cost += cost::CELL;
                inner_link(&name, &inner, given.page || self.options.page_references || inner.is_empty())
            }
            None if is_outer && address.len() < LINK_BYTES => {
                format!("#link(\"{}\")[{inner}]", escape_exactly(address))
            }
            None => inner,
        };
        let target = given.id.as_ref().map(|id| format!("#metadata(none)<{}>", anchor(id)));
        let marks = target.unwrap_or_default() + &index_mark(given, words, true);
        if self.open.contains(&Open::Heading) {
            self.held_marks += &marks;
            return link;
        }
        marks + &link
    }

    /// A picture, or its description if there is none. One at the side of a paragraph is kept for when that ends.
    fn picture(&mut self, address: &str, caption: &str, mut given: Attributes, inner: String, words: &str) -> String {
        let description = given.after_bars(words);
        let Some(picture) = (self.options.picture)(address) else {
            return if description == words { inner } else { format!("#\"{}\"", escape(description)) };
        };
        let arguments = figures::arguments(&picture, description, caption, &given);
        let mut around = self.open.iter().rev().skip(1).skip_while(|open| matches!(open, Open::Style | Open::Link));
        let can_wrap = around.next() == Some(&Open::Paragraph) && !self.in_note && self.at_side.is_none();
        if can_wrap && matches!(given.side, Some(Side::Left | Side::Right)) {
            self.cost += cost::BESIDE;
            self.at_side = Some(arguments);
            return String::new();
        }
        format!("#illustration({arguments})")
    }

    /// The number or dash for an item that is too deep to be set in a list.
    fn next_marker(&mut self) -> String {
        match self.open.as_mut_slice() {
            [.., Open::List(Some(number)), _] => format!("{}.", std::mem::replace(number, *number + 1)),
            _ => "–".to_owned(),
        }
    }

    fn table(&mut self, alignments: &[Alignment], events: &mut Events<'b>) -> String {
        let mut rows: Vec<Vec<(String, String)>> = Vec::new();
        while let Some(Event::Start(_)) = events.next() {
            let mut row = Vec::new();
            while let Some(Event::Start(_)) = events.next() {
                self.before = None;
                self.cost += cost::CELL;
                row.push(self.until_end(events));
            }
            rows.push(row);
        }
        let words: Vec<Vec<&str>> =
            rows.iter().map(|row| row.iter().map(|(_, words)| words.as_str()).collect()).collect();
        let column = |(column, asked): (Column, &Alignment)| {
            let align = match asked {
                Alignment::None => column.align,
                Alignment::Left => "left",
                Alignment::Center => "center",
                Alignment::Right => "right",
            };
            format!("(share: {}, least: {}, align: \"{align}\"), ", column.share, column.least)
        };
        let columns: String = columns(&words, self.options.measure).into_iter().zip(alignments).map(column).collect();
        let mut rows = rows
            .iter()
            .map(|row| format!("({}), ", row.iter().map(|(cell, _)| format!("[{cell}], ")).collect::<String>()));
        let header = rows.next().unwrap_or_default();
        format!(
            "#ruled-table((title: \"\", note: \"\", columns: ({columns}), header: {header}rows: ({})))\n\n",
            rows.collect::<String>()
        )
    }
}
