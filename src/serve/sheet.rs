//! What one tab of the page holds, and the copies of it that can be printed.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Context;
use crate::commands::tabs::{self, Sheet, Tab};
use crate::engine::{Choices, Run};
use crate::files::{Memory, SharedFiles};
use crate::handouts::cards::Deck;
use crate::handouts::party::Bag;
use crate::handouts::{AnyContents, Handout, Roll};
use crate::model::options::{Field, Options, Values, distinct_fields};
use crate::model::text::count;
use crate::model::{Audience, Fold, Format, Layout, Setup, System};
use crate::problem::{Error, Problem, Result};

/// The options that the page sets in its own way, or has no use for.
const LEFT_OUT: [&str; 4] = ["format", "audience", "calibrate", "dpi"];

/// A tab, as the page sends it.
#[derive(Clone, Deserialize)]
pub struct Request {
    pub command: String,
    #[serde(default)]
    pub values: Values,
    /// The text of a saved roll. Without one, it is rolled from the values.
    pub roll: Option<String>,
}

/// What all tabs share.
pub fn settings_fields() -> Vec<Field> {
    let mut fields = Choices::fields_with(&[]);
    fields.retain(|field| !LEFT_OUT.contains(&field.key.as_str()) && field.key != "seed");
    fields
}

/// Whether a tab's sheet names things that have no cards of their own.
fn offers_cards(tab: &Tab) -> bool {
    tab.about.printing == [Setup::AUDIENCE] || (tab.about.format.is_paged() && tab.about.printing.is_empty())
}

/// A tab's own options, its seed, and its choices of printing.
pub fn fields(tab: &Tab, system: System) -> Vec<Field> {
    let mut fields = (tab.fields)(&Values::default().with("system", system.word()));
    let is_deck = tab.about.printing.contains(&Setup::CARDS);
    let folded_away = |field: Field| Field { primary: field.primary && (is_deck || field.key != "size"), ..field };
    fields.extend(Choices::fields_with(tab.about.printing).into_iter().map(folded_away));
    if offers_cards(tab) {
        let for_cards = Setup::fields().into_iter().filter(|field| Setup::CARDS.contains(&field.key.as_str()));
        fields.extend(for_cards.map(|field| Field { primary: false, ..field.fold("Its cards") }));
    }
    // The bag is only what its file says, so it has nothing to roll again.
    fields.retain(|field| field.key != "seed" || tab.about.name != Bag::NAME);
    let shared = settings_fields();
    fields.retain(|field| !LEFT_OUT.contains(&field.key.as_str()) && shared.iter().all(|other| other.key != field.key));
    distinct_fields(fields)
}

impl Request {
    /// Its choices, over the page's settings.
    pub(super) fn choices(&self, context: &Context<'_>) -> Result<Choices> {
        let own = (tabs::find(&self.command)?.fields)(&self.values);
        Choices::beside(&own, &self.values.clone().or(context.settings.clone()))
    }

    /// Does some work with the sheet, in the world that it asks for.
    pub(super) fn with<T>(
        &self,
        format: Format,
        context: &Context<'_>,
        work: impl FnOnce(Sheet, &Run<'_>) -> Result<T>,
    ) -> Result<T> {
        let tab = tabs::find(&self.command)?;
        let packs = if self.roll.is_some() { Vec::new() } else { (tab.packs)(&self.values, context.files()) };
        let mut choices = self.choices(context)?;
        (choices.print, choices.format) = (choices.print.only(tab.about.printing), Some(format));
        context.with(&packs, format, &choices, |run| {
            let known = [fields(&tab, run.world.system()), Choices::fields()].concat();
            Error::unless_empty(self.values.unknown(&known))?;
            let sheet = match &self.roll {
                Some(text) => read(text, run)?,
                None => (tab.roll)(&self.values, run)?,
            };
            work(sheet, run)
        })
    }

    /// The copies that can be printed of a sheet, with the usual one first.
    pub(super) fn views(&self, sheet: &Sheet) -> Result<Vec<View>> {
        let tab = tabs::find(&self.command)?;
        let view = |label: &str| View { label: label.to_owned(), ..View::default() };
        let has_secrets = tab.about.printing.contains(&Setup::AUDIENCE);
        let is_folded = tab.about.printing.contains(&Setup::ZINE) && sheet.roll.print.fold != Some(Fold::None);
        let mut views = match is_folded {
            true => vec![View { unfolded: true, ..view("To read") }, view("As printed")],
            false => vec![view(if has_secrets || offers_cards(&tab) { "GM’s copy" } else { "Pages" })],
        };
        views.extend(has_secrets.then(|| View { for_players: true, ..view("Players’ copy") }));
        let cards = Deck::of(sheet.roll.contents.things()).cards.len();
        if offers_cards(&tab) && cards > 0 {
            views.push(View { of_cards: true, ..view(&format!("Its {}", count(cards as f64, "card"))) });
            views.push(View { of_cards: true, for_players: true, ..view("Players’ cards") });
        }
        Ok(views)
    }
}

/// A roll that the page has kept, to be printed as the run chooses. It may be a stranger's, and can name no file.
fn read(text: &str, run: &Run<'_>) -> Result<Sheet> {
    let files: SharedFiles = Arc::new(Memory::from_iter([("the roll", text)]));
    let placeless = |error: Error| {
        Error::Data(error.into_problems().into_iter().map(|problem| Problem { place: None, ..problem }).collect())
    };
    let (roll, notices) = Roll::open(&files, "the roll".as_ref(), &run.world).map_err(placeless)?;
    Ok(Sheet { roll: Roll { print: run.print.clone(), ..roll }, notices, report: None, spending: None })
}

/// Whether the page keeps a roll. One that cannot be changed part by part follows its values and files instead.
pub fn is_kept(sheet: &Sheet) -> bool {
    sheet.report.is_none() && sheet.roll.contents.is_saved() && sheet.roll.contents.parts(&sheet.roll.money).is_some()
}

/// One copy of a sheet.
#[derive(Clone, Default)]
pub struct View {
    pub of_cards: bool,
    pub for_players: bool,
    /// Its pages in the order of reading, which is only for the screen.
    pub unfolded: bool,
    label: String,
}

impl View {
    pub fn key(&self) -> &'static str {
        match (self.of_cards, self.for_players) {
            _ if self.unfolded => "read",
            (false, false) => "gm",
            (false, true) => "player",
            (true, false) => "cards",
            (true, true) => "cards-player",
        }
    }

    pub fn to_json(&self) -> Value {
        json!({"value": self.key(), "label": self.label})
    }

    /// The one of this key, or else the first.
    pub fn among<'a>(views: &'a [Self], key: Option<&str>) -> &'a Self {
        views.iter().find(|view| Some(view.key()) == key).unwrap_or(&views[0])
    }

    /// The roll that prints it. `print` holds the tab's choices, those for its cards included.
    pub fn roll(&self, roll: &Roll, print: &Setup, run: &Run<'_>) -> Roll {
        let mut shown = roll.clone();
        if self.of_cards {
            let world = run.world.under(roll.system);
            let cards = Deck::of(roll.contents.things()).cards.iter().map(|thing| world.card_of(thing)).collect();
            shown = run.deck(cards, print.only(&[Setup::CARDS]));
            (shown.system, shown.money) = (roll.system, roll.money.clone());
        }
        shown.print.audience = self.for_players.then_some(Audience::Player);
        shown
    }
}

/// The formats that a roll can be downloaded in, each with its label. The first is the usual one.
pub fn formats(roll: &Roll) -> Vec<(Format, &'static str)> {
    let mut formats = vec![
        (Format::Pdf, "PDF"),
        (Format::Png, "Pictures (PNG)"),
        (Format::Svg, "Pictures (SVG)"),
        (Format::Md, "Text (Markdown)"),
    ];
    if roll.print.is_for_pictures() {
        formats.swap(0, 1);
    } else if matches!(roll.contents, AnyContents::Cards(_)) {
        formats.push((Format::Tts, "Tabletop Simulator sheets"));
    }
    formats.extend(roll.contents.table(&roll.money).map(|_| (Format::Foundry, "A Foundry roll table")));
    formats
}

/// How to print some pages. The renderer speaks only of what is two-sided or folded.
pub fn advice(own: Vec<String>, roll: &Roll, run: &Run<'_>) -> Vec<String> {
    let is_deck = matches!(roll.contents, AnyContents::Cards(_));
    let setup = run.setup(&roll.print, is_deck);
    let paper = setup.paper().title();
    let usual = match setup.layout.filter(|_| is_deck) {
        Some(Layout::Single) => "Each page is one card, at its true size.".to_owned(),
        Some(Layout::Art) => "Each picture is one drawing on nothing, to use as a token.".to_owned(),
        _ if is_deck => format!("Print on {paper} at 100%, not “fit to page”, and cut along the marks."),
        _ => format!("Print on {paper} at 100%."),
    };
    if own.is_empty() { vec![usual] } else { own }
}
