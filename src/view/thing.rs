//! One thing, as the GM sees it or as a player does.

use pulldown_cmark::{Event, Parser, TagEnd};
use serde::Serialize;

use super::{CARD_MEASURE, Viewer};
use crate::language::Language;
use crate::markup::{self, MarkdownOptions, Markup};
use crate::model::text::{number, one_line, sentence};
use crate::model::{Accent, Class, MARKDOWN, Money, Price, Sort, Thing};

#[derive(Debug, Clone, Default, Serialize)]
pub struct ThingView {
    pub name: String,
    pub code: String,
    pub identified: bool,
    /// The key of its colour in the theme.
    pub accent: &'static str,
    pub label: String,
    pub subtitle: String,
    pub rarity: String,
    /// The rarity from 1 to 4, or 0. Very rare is 3.5.
    #[serde(serialize_with = "crate::model::plain_number")]
    pub rank: f64,
    pub properties: Vec<String>,
    pub appearance: String,
    /// The description or effect as typed.
    pub description: String,
    /// The same, ready to set.
    pub text: Markup,
    pub hazard: String,
    pub facts: Vec<Fact>,
    /// Short marks that its rules need on any sheet, such as its class or its runes.
    pub tags: Vec<String>,
    /// What the GM's sheet says of it under its line: what a potion does, and any side effect.
    pub brief: Vec<Fact>,
    /// The labels of the lines on which a player writes what they learn of it.
    pub blanks: Vec<String>,
    /// "2 gp / sample".
    pub price: String,
    /// The price without its unit: "2 gp".
    pub cost: String,
    /// The unit that the price is for, if it has one.
    pub per: String,
    pub quantity: u32,
    /// "3 samples".
    pub amount: String,
    /// The price of the whole amount.
    pub worth: String,
    pub picture: String,
    /// On a recipe, the drawings of its makings.
    pub makings: Vec<MakingView>,
    /// The labels that its hazard and its price have, if a card makes rows of them.
    #[serde(skip)]
    pub row_labels: (String, String),
}

/// Something that a recipe takes.
#[derive(Debug, Clone, Serialize)]
pub struct MakingView {
    pub name: String,
    pub quantity: u32,
    pub picture: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct Fact {
    pub label: String,
    pub value: String,
}

impl Fact {
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into() }
    }
}

impl Viewer {
    pub fn thing(&mut self, thing: &Thing) -> ThingView {
        let appearance = thing.appearance.clone().unwrap_or_default();
        let language = &self.language.clone();
        let seen = ThingView {
            code: thing.code().to_string(),
            quantity: thing.quantity(),
            amount: language.amount(thing.quantity(), &thing.unit),
            blanks: thing.blanks.iter().map(|label| language.word(label)).collect(),
            picture: self.pictures.of(thing),
            ..ThingView::default()
        };
        if thing.concealed.is_some() {
            let (name, label) = (language.word(&thing.name), language.word(&thing.label));
            let (subtitle, accent) = (thing.subtitle.clone().unwrap_or_default(), Accent::Plain.word());
            return ThingView { name, subtitle, label, appearance, accent, ..seen };
        }
        let description = thing.description.clone().unwrap_or_else(|| appearance.clone());
        let text = match thing.markdown {
            true => markup::markdown(
                &description,
                MarkdownOptions {
                    measure: CARD_MEASURE,
                    picture: &mut |_| None,
                    on_card: true,
                    page_references: false,
                },
            ),
            false => Markup::plain(&description),
        };
        let show = |amount: Money| thing.value.map(|_| self.price(amount)).unwrap_or_default();
        let written = thing.written_price.as_ref();
        // A bare `value` is written out by philtre, and any other price by the GM.
        let is_value = |price: &Price| thing.value.is_some_and(|value| number(value.get()) == price.as_str());
        let as_written = |price: &Price, text: String| if is_value(price) { language.figures(&text) } else { text };
        let price = written.map_or_else(|| show(thing.price()), |price| as_written(price, price.as_str().to_owned()));
        let counted = written.and_then(|price| self.money.count(price));
        let is_amount = counted.is_some() || written.is_none_or(Price::is_amount);
        let by_unit = is_amount && !price.is_empty() && thing.sort != Sort::Potion;
        let per = if by_unit { language.unit(1.0, &thing.unit) } else { String::new() };
        let secret = thing.secret.iter().map(|secret| Fact::new(language.say("gm-only"), secret));
        ThingView {
            name: language.name(&thing.name),
            identified: true,
            accent: accent(thing).word(),
            label: language.phrase(&thing.label),
            subtitle: thing.subtitle.clone().unwrap_or_default(),
            rarity: thing.rarity.map(|rarity| language.word(rarity.word())).unwrap_or_default(),
            rank: thing.rarity.map_or(0.0, |rarity| rarity.rank()),
            properties: thing.properties.iter().map(|property| language.property(property.as_str())).collect(),
            appearance,
            description,
            text,
            hazard: sentence(thing.hazard.as_deref().unwrap_or_default()),
            facts: thing.facts.iter().map(|(label, value)| row(language, label, value)).chain(secret).collect(),
            tags: thing.tags.iter().map(|text| tag(language, text)).collect(),
            brief: brief(thing, language),
            row_labels: (language.say("beware"), language.word("Price")),
            price: if per.is_empty() { price.clone() } else { format!("{price} / {per}") },
            cost: price,
            per,
            worth: match (counted.filter(|_| thing.quantity() != 1), written) {
                (Some(each), _) => self.price(each * thing.quantity().into()),
                (None, Some(price)) => as_written(price, price.times(thing.quantity())),
                (None, None) => show(thing.worth()),
            },
            makings: thing.makings.iter().map(|making| self.making(making)).collect(),
            ..seen
        }
    }

    fn making(&mut self, thing: &Thing) -> MakingView {
        MakingView { name: thing.name.clone(), quantity: thing.quantity(), picture: self.pictures.of(thing) }
    }

    /// An amount of money, in the system's coins and the language's figures.
    pub fn price(&self, amount: Money) -> String {
        self.language.figures(&self.money.show(amount))
    }

    /// What these things and this coin are worth in all; none if they have no prices that can be added up.
    pub fn total<'t>(&self, things: impl IntoIterator<Item = &'t Thing>, coin: Money) -> Option<String> {
        let things: Vec<&Thing> = things.into_iter().collect();
        let adds_up = match self.money.is_bare() {
            true => {
                !things.is_empty() && things.iter().all(|thing| thing.value.is_some() && thing.written_price.is_none())
            }
            false => things.is_empty() || things.iter().any(|thing| thing.value.is_some()),
        };
        adds_up.then(|| self.price(things.into_iter().map(Thing::worth).sum::<Money>() + coin))
    }
}

/// One row of a card. The values of a few are made of philtre's own words.
fn row(language: &Language, label: &str, value: &str) -> Fact {
    let is_worded = ["Found", "Source"].contains(&label);
    let label = match label.strip_prefix("Rank ") {
        Some(change) if change.starts_with(['+', '±']) => format!("{} {change}", language.word("Rank")),
        _ => language.word(label),
    };
    Fact::new(label, if is_worded { language.phrase(value) } else { value.to_owned() })
}

fn tag(language: &Language, tag: &str) -> String {
    let saves = |modifier: &str| say!(language, "saves-modifier", modifier = modifier);
    tag.strip_prefix("saves ").map_or_else(|| language.word(tag), saves)
}

/// What a potion does, and the rows that its system wants on the GM's sheets.
fn brief(thing: &Thing, language: &Language) -> Vec<Fact> {
    let effect = thing.description.as_ref().filter(|_| thing.sort == Sort::Potion);
    let effect = effect.map(|text| if thing.markdown { words_of(text) } else { text.clone() });
    let rows = thing.brief.iter().filter_map(|label| Some(row(language, label, thing.facts.get(label)?)));
    // A recipe has too many rows for a line each.
    if thing.teaches.is_some() {
        let rows: Vec<String> = rows.map(|row| sentence(&language.labelled(&row.label, &row.value))).collect();
        return Vec::from_iter((!rows.is_empty()).then(|| Fact::new(language.word("Needs"), rows.join(" "))));
    }
    effect.map(|text| Fact::new(language.word("Effect"), text)).into_iter().chain(rows).collect()
}

/// The words of some Markdown without its styles, run together as one paragraph.
fn words_of(markdown: &str) -> String {
    let mut text = String::new();
    for event in Parser::new_ext(markdown, MARKDOWN) {
        match event {
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link) => {}
            Event::End(_) | Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    one_line(&text)
}

fn accent(thing: &Thing) -> Accent {
    match (thing.sort, thing.kind.map(|kind| kind.class())) {
        (Sort::Potion, _) => Accent::Potion,
        (_, Some(Class::Vegetable)) => Accent::Vegetable,
        (_, Some(Class::Animal)) => Accent::Animal,
        (_, Some(Class::Mineral)) => Accent::Mineral,
        (_, Some(Class::Mystic)) => Accent::Mystic,
        (Sort::Supply | Sort::Item, None) => Accent::Supply,
        (Sort::Ingredient, None) => Accent::Plain,
    }
}
