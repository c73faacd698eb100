//! Markdown as calls to Typst and to the functions of `base.typ`.

use std::collections::HashMap;

use pulldown_cmark::{Alignment, Event, HeadingLevel, Parser, Tag, TagEnd};

use super::columns::{Column, columns};
use super::cost;
use super::escape::{Markup, escape, escape_after, escape_exactly, short_name};
use super::tags::{self, Html};
use crate::model::text::normalise;
use crate::model::{MARKDOWN, limits};

/// Quotes and lists deeper than this are not indented further: the page has no room, and Typst's own depth runs out.
const INDENTED: usize = 5;
/// The most styles that are set inside one another. No more can be told apart.
const STYLED: usize = 5;
/// The longest address that becomes a link; a PDF viewer refuses more.
const LINK_BYTES: usize = 2000;

/// The width of a line of text in Obsidian, against which it measures pictures.
const OBSIDIAN_LINE_PIXELS: f64 = 700.0;

/// What Markdown is being set in.
pub struct Setting<'a> {
    /// The width of the text, in characters.
    pub measure: f64,
    /// The picture kept under an address. Where there is none, its description stands in.
    pub picture: &'a mut dyn FnMut(&str) -> Option<String>,
    /// On a card there are no chapters, links or footnotes, so each is set as plain words.
    pub on_card: bool,
}

pub fn markdown(text: &str, setting: Setting<'_>) -> Markup {
    let mut events = Vec::new();
    let mut notes: HashMap<String, Vec<Event<'_>>> = HashMap::new();
    let mut parser = whole_html(Parser::new_ext(text, MARKDOWN)).into_iter();
    while let Some(event) = parser.next() {
        match event {
            Event::Start(Tag::FootnoteDefinition(name)) if !setting.on_card => {
                let body =
                    parser.by_ref().take_while(|event| *event != Event::End(TagEnd::FootnoteDefinition)).collect();
                notes.entry(normalise(&name)).or_insert(body);
            }
            event => events.push(event),
        }
    }
    let mut writer = Writer {
        setting,
        notes,
        before: None,
        open: Vec::new(),
        in_note: false,
        styles: Vec::new(),
        chapters: 0,
        cost: 0,
    };
    let markup = writer.until_end(&mut events.into_iter()).0.trim_end().to_owned();
    Markup { markup, chapters: writer.chapters, cost: writer.cost }
}

/// The events, with each block of HTML as one, since a comment or a tag may run over several lines.
fn whole_html(parser: Parser<'_>) -> Vec<Event<'_>> {
    let events: Vec<Event<'_>> = parser.collect();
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
    setting: Setting<'a>,
    notes: HashMap<String, Vec<Event<'b>>>,
    /// The last character written, which decides the way a quote curls.
    before: Option<char>,
    /// The elements that we are inside, the outermost first.
    open: Vec<Open>,
    in_note: bool,
    /// The Typst functions that open HTML tags stand for.
    styles: Vec<&'static str>,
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
    Other,
}

impl From<&Tag<'_>> for Open {
    fn from(tag: &Tag<'_>) -> Self {
        match tag {
            Tag::BlockQuote(_) => Self::Quote,
            Tag::List(start) => Self::List(*start),
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough => Self::Style,
            _ => Self::Other,
        }
    }
}

type Events<'b> = std::vec::IntoIter<Event<'b>>;

impl<'b> Writer<'_, 'b> {
    /// The markup and the bare words, up to the end of the element that we are in.
    fn until_end(&mut self, events: &mut Events<'b>) -> (String, String) {
        let (mut markup, mut words) = (String::new(), String::new());
        let mut too_deep = 0;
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
                    let (inner, inner_words) = self.element(tag, events);
                    self.open.pop();
                    markup += &inner;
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
                Event::Rule => markup += "#divider()\n\n",
                Event::TaskListMarker(done) => markup += &format!("#tick(done: {done})#h(0.5em)"),
                Event::FootnoteReference(name) => markup += &self.footnote(&name),
            }
        }
        (markup, words)
    }

    /// Words, in whatever styles the HTML around them has opened.
    fn text(&mut self, text: &str) -> String {
        let markup = format!("#\"{}\"", escape_after(self.before, text));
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
        let markup = match tag {
            Tag::Paragraph => format!("{inner}\n\n"),
            Tag::Heading { .. } if self.setting.on_card => format!("#strong[{inner}]\n\n"),
            Tag::Heading { level, .. } => {
                self.chapters += usize::from(level == HeadingLevel::H1);
                format!("#heading(level: {})[{inner}]<{}>\n\n", level as usize, anchor(&words))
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
            Tag::Link { dest_url, .. } if self.setting.on_card && *dest_url != *words => {
                format!("{inner}#\" ({})\"", escape(&dest_url))
            }
            Tag::Link { dest_url, .. }
                if !self.setting.on_card
                    && dest_url.len() < LINK_BYTES
                    && ["http://", "https://", "mailto:"].iter().any(|start| dest_url.starts_with(start)) =>
            {
                format!("#link(\"{}\")[{inner}]", escape_exactly(&dest_url))
            }
            Tag::Link { dest_url, .. } if dest_url.starts_with('#') => {
                format!("#jump(<{}>)[{inner}]", anchor(&dest_url))
            }
            Tag::Image { dest_url, title, .. } => {
                // Obsidian gives a width in pixels after the description: `a map|200`.
                let sized = words.rsplit_once('|').and_then(|(alt, width)| Some((alt, width.parse::<u16>().ok()?)));
                let alt = sized.map_or(words.as_str(), |(alt, _)| alt);
                let share = |(_, pixels): (&str, u16)| f64::from(pixels.max(1)) / OBSIDIAN_LINE_PIXELS;
                let width = sized.map(share).map_or(String::new(), |share| format!(", share: {share:.3}"));
                match (self.setting.picture)(&dest_url) {
                    Some(picture) => format!(
                        "#illustration(\"{picture}\", alt: \"{}\", caption: \"{}\"{width})",
                        escape(alt),
                        escape(&title),
                    ),
                    None if sized.is_some() => format!("#\"{}\"", escape(alt)),
                    None => inner,
                }
            }
            _ => inner,
        };
        (markup, words)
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
        let columns: String = columns(&words, self.setting.measure).into_iter().zip(alignments).map(column).collect();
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

/// The label of a heading, which a link gives as `#its-words`.
fn anchor(words: &str) -> String {
    let letters: String = words.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect();
    format!("h-{}", short_name(crate::model::digest(&[&letters]) as u64))
}
