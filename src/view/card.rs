//! A card's face, and how its text is fitted.

use serde::Serialize;

use super::{Fact, ThingView};
use crate::model::Size;

/// Text is never set smaller than this, in points.
const LEAST_TEXT: f64 = 7.0;
/// The text on a poker card, and the largest on any card, in points.
const POKER_TEXT: f64 = 8.3;
const LARGEST_TEXT: f64 = 14.0;
/// Each try at fitting makes the text this much smaller.
const SHRINK: f64 = 0.94;
/// A card narrower than this many millimetres has thinner margins, here and in `cards.typ`.
const NARROW_MM: f64 = 55.0;
/// The longest price that has room in a card's foot.
const FOOT: usize = 22;
/// The width of a character in the foot.
const FOOT_LETTER_PT: f64 = 3.5;
/// The characters that the code beside the price takes.
const CODE_LETTERS: usize = 8;
/// The longest price that stays in the foot once something on the card has had no room.
const CRAMPED_FOOT: usize = 8;
/// The widest column of labels, in ems.
const WIDEST_LABELS: f64 = 6.6;
/// The share of its least height that a drawing may shrink to, if that saves a second card.
const SQUEEZED: f64 = 0.6;
/// The height of the drawing on a card that runs over anyway, against its least.
const SPREAD: f64 = 1.8;
/// The numbers of cards over which text is worth spreading.
const SPREAD_PARTS: std::ops::RangeInclusive<usize> = 2..=3;
/// No built-in card needs this many tries, but a template can make its pages depend on the fit.
const MOST_TRIES: usize = 40;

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
    /// Whether any word or row may be broken, since something had no room otherwise.
    #[serde(skip)]
    pub break_anywhere: bool,
    #[serde(skip)]
    stage: Stage,
    #[serde(skip)]
    tries: usize,
}

/// How far the search for a fit has come.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Stage {
    /// Trying to keep to one card.
    Shrinking,
    /// Finding how many cards the smallest text takes.
    Counting,
    /// Trying to fill those cards, with larger text and drawing, or else with a larger drawing alone.
    Spreading {
        text: bool,
    },
    Settled,
}

/// What came of typesetting a card with one fit.
#[derive(Debug, Clone, Copy)]
pub struct Trial {
    pub parts: usize,
    /// The height that the drawing got, in millimetres, if it has one.
    pub picture: Option<f64>,
}

/// The width of a card's text, in points.
fn text_width(size: Size) -> f64 {
    let margins_mm = if size.width < NARROW_MM { 8.0 } else { 11.0 };
    (size.width - margins_mm) * 72.0 / 25.4
}

/// The largest text that suits a card of this size. It grows a little more slowly than the card's sides.
fn usual_text(size: Size) -> f64 {
    let area = size.width * size.height / (Size::POKER.width * Size::POKER.height);
    (POKER_TEXT * libm::pow(area, 0.4)).clamp(LEAST_TEXT, LARGEST_TEXT)
}

/// The height below which the drawing gives no more room.
fn least_picture(size: Size) -> f64 {
    (size.height * if size.width < NARROW_MM { 0.12 } else { 0.17 }).round()
}

impl Fit {
    /// The first try. A price that is too long for this card's foot moves to its rows.
    pub fn first(card: &mut ThingView, size: Size) -> Self {
        move_price(card, ((text_width(size) / FOOT_LETTER_PT) as usize).saturating_sub(CODE_LETTERS));
        let ems = |letter: char| match letter.to_ascii_lowercase() {
            ' ' | 'i' | 'j' => 0.32,
            'm' | 'w' => 0.8,
            // The Latin, Greek, Cyrillic, Hebrew and Arabic alphabets.
            ..'\u{800}' => 0.56,
            _ => 1.0,
        };
        let longest = card.facts.iter().map(|fact| fact.label.chars().map(ems).sum()).fold(0.0, f64::max);
        // Rounded, so that cards share their layout work.
        let labels =
            if size.width < NARROW_MM || longest > WIDEST_LABELS { 0.0 } else { ((longest + 0.6) * 5.0).ceil() / 5.0 };
        let (text, title, stage) = (0.0, 0.0, Stage::Shrinking);
        let fit = Self { text, title, picture: None, labels, parts: 1, break_anywhere: false, stage, tries: 1 };
        fit.sized(usual_text(size), card, size)
    }

    fn sized(self, text: f64, card: &ThingView, size: Size) -> Self {
        let fitting = |letters: usize, ems: f64| text_width(size) / (letters.max(1) as f64 * ems);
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

    /// The first try for a card on which something has had no room.
    pub fn cramped(card: &mut ThingView, size: Size) -> Self {
        move_price(card, CRAMPED_FOOT);
        Self { break_anywhere: true, labels: 0.0, ..Self::first(card, size) }
    }

    /// The next fit to try, or none if this one stands.
    pub fn after(self, trial: Trial, card: &ThingView, size: Size) -> Option<Self> {
        let next = if self.stage == Stage::Shrinking {
            self.shrunk(trial, card, size)
        } else {
            self.spread(trial, card, size)
        };
        next.filter(|_| self.tries < MOST_TRIES).map(|next| Self { tries: self.tries + 1, ..next })
    }

    /// Smaller text, then labels that run into their values, then a smaller drawing, and at last further cards.
    fn shrunk(self, trial: Trial, card: &ThingView, size: Size) -> Option<Self> {
        let least = least_picture(size);
        let fits = |least: f64| trial.parts == 1 && trial.picture.is_none_or(|height| height >= least);
        let counting = Self { picture: Some(least), parts: trial.parts.max(2), stage: Stage::Counting, ..self };
        // Text takes room by the square of its size.
        let full_cards_at_least = (trial.parts - 1) as f64 * (LEAST_TEXT / self.text).powi(2);
        if fits(least) {
            None
        } else if full_cards_at_least > 1.0 {
            Some(Self { labels: 0.0, ..counting.sized(LEAST_TEXT, card, size) })
        } else if self.text > LEAST_TEXT {
            Some(self.sized((self.text * SHRINK).max(LEAST_TEXT), card, size))
        } else if self.labels > 0.0 {
            Some(Self { labels: 0.0, ..self })
        } else if fits(least * SQUEEZED) {
            None
        } else {
            Some(counting)
        }
    }

    /// Uses the room on the last of several cards, so that it is not left almost empty.
    fn spread(self, trial: Trial, card: &ThingView, size: Size) -> Option<Self> {
        let set = |stage, text, picture: f64| {
            Some(Self { stage, picture: Some((least_picture(size) * picture).round()), ..self.sized(text, card, size) })
        };
        match (self.stage, trial.parts == self.parts) {
            (Stage::Counting, false) => Some(self.over(trial.parts)),
            (Stage::Counting, true) if SPREAD_PARTS.contains(&self.parts) => {
                set(Stage::Spreading { text: true }, usual_text(size), SPREAD)
            }
            (Stage::Spreading { text: true }, false) => set(Stage::Spreading { text: false }, LEAST_TEXT, SPREAD),
            (Stage::Spreading { text: false }, false) => set(Stage::Settled, LEAST_TEXT, 1.0),
            _ => None,
        }
    }

    /// The same, once it is known to run over so many cards.
    pub fn over(self, parts: usize) -> Self {
        Self { parts, ..self }
    }
}

/// The variables of `card.typ.tera` and `back.typ.tera`.
#[derive(Debug, Serialize)]
pub struct CardView<'a> {
    pub card: &'a ThingView,
    pub fit: Fit,
}

/// A thing with its hazard among its rows, and its price there too if the foot is too short for it.
pub fn for_card(mut thing: ThingView) -> ThingView {
    let hazard = thing.hazard.trim_end_matches('.').to_lowercase();
    if !hazard.is_empty() && !thing.facts.iter().any(|fact| fact.value.to_lowercase().contains(&hazard)) {
        thing.facts.push(Fact::new(&thing.row_labels.0, &thing.hazard));
    }
    move_price(&mut thing, FOOT);
    thing
}

/// Makes the price a row, if it has more characters than `room`.
fn move_price(thing: &mut ThingView, room: usize) {
    if thing.price.chars().count() > room {
        thing.facts.push(Fact::new(&thing.row_labels.1, std::mem::take(&mut thing.price)));
    }
}
