//! A card's face, and how its text is fitted.

use serde::Serialize;

use super::{Fact, ThingView};
use crate::model::Size;

/// Text is never set smaller than this, in points.
pub const LEAST_TEXT: f64 = 7.0;
/// The longest price that has room in a card's foot.
const FOOT: usize = 22;

/// How one card's text is set. Sizes of type are in points, and other lengths in millimetres.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Fit {
    pub text: f64,
    pub title: f64,
    /// The height of the drawing; with none, it takes whatever room is left.
    pub picture: Option<f64>,
    /// The width of the column of labels, in ems; 0 where each label runs into its value.
    pub labels: f64,
    /// How many cards the text runs over.
    pub parts: usize,

    #[serde(skip)]
    narrow: bool,
}

impl Fit {
    /// The first try: the largest text that suits a card of this size.
    pub fn first(card: &ThingView, size: Size) -> Self {
        let scale = (size.width * size.height / (Size::POKER.width * Size::POKER.height)).powf(0.4);
        let narrow = size.width < 55.0;
        let ems = |letter: char| match letter.to_ascii_lowercase() {
            ' ' | 'i' | 'j' => 0.32,
            'm' | 'w' => 0.8,
            _ if letter.is_ascii() => 0.56,
            _ => 1.0,
        };
        let longest = card.facts.iter().map(|fact| fact.label.chars().map(ems).sum()).fold(0.0, f64::max);
        // Rounded, so that cards share their layout work.
        let labels = if narrow || longest > 6.6 { 0.0 } else { ((longest + 0.6) * 5.0).ceil() / 5.0 };
        Self { text: 0.0, title: 0.0, picture: None, labels, parts: 1, narrow }.sized(
            (8.3 * scale).clamp(LEAST_TEXT, 14.0),
            card,
            size,
        )
    }

    fn sized(self, text: f64, card: &ThingView, size: Size) -> Self {
        let width = (size.width - if self.narrow { 8.0 } else { 11.0 }) * 72.0 / 25.4;
        let fitting = |letters: usize, breadth: f64| width / (letters.max(1) as f64 * breadth);
        let letters = card.name.chars().count();
        let longest = card.name.split([' ', '-']).map(|word| word.chars().count().min(20)).max().unwrap_or(0);
        // A title is kept to one line while that leaves it clearly larger than the text.
        let title = match fitting(letters, 0.52) {
            one_line if one_line >= text * 1.2 => one_line.min(text * 1.5),
            _ => fitting(letters, 0.3).clamp(text * 1.05, text * 1.3),
        };
        let tenths = |points: f64| (points * 10.0).round() / 10.0;
        Self { text: tenths(text), title: tenths(title.min(fitting(longest, 0.62)).max(LEAST_TEXT)), ..self }
    }

    /// The next try for text that does not fit: smaller, and at last over further cards.
    pub fn next(self, card: &ThingView, size: Size) -> Self {
        match self.text > LEAST_TEXT {
            true => self.sized((self.text * 0.94).max(LEAST_TEXT), card, size),
            false => Self { picture: Some(Self::least_picture(size)), ..self },
        }
    }

    /// The same, once it is known to run over so many cards.
    pub fn over(self, parts: usize) -> Self {
        Self { parts, ..self }
    }

    /// The height below which the drawing gives no more room.
    pub fn least_picture(size: Size) -> f64 {
        (size.height * if size.width < 55.0 { 0.12 } else { 0.17 }).round()
    }
}

/// The variables of `card.typ.tera` and `back.typ.tera`.
#[derive(Debug, Serialize)]
pub struct CardView<'a> {
    pub card: &'a ThingView,
    pub fit: Fit,
}

/// A thing with its hazard among its rows, and its price there too if the foot is too short for it.
pub fn carded(mut thing: ThingView) -> ThingView {
    let hazard = thing.hazard.trim_end_matches('.').to_lowercase();
    if !hazard.is_empty() && !thing.facts.iter().any(|fact| fact.value.to_lowercase().contains(&hazard)) {
        thing.facts.push(Fact::new("Beware", &thing.hazard));
    }
    if thing.price.chars().count() > FOOT {
        thing.facts.push(Fact::new("Price", std::mem::take(&mut thing.price)));
    }
    thing
}
