//! Reads the cells that hold a word of ours or a number.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::amount::Amount;
use super::draft::Draft;
use super::heading::{Key, PriceHeading};
use super::notes::{Notes, quote};
use super::options::Target;
use super::sorting::stated;
use super::text::{bare, one_line};
use super::words::rarity_of;
use crate::model::text::{normalise, plural};
use crate::model::{
    BiomeId, Catalog, Category, Coin, Form, Image, Ingredient, Kind, Look, Mark, Money, Named, Packs, Price,
    PropertyId, Rarity, Season, limits,
};
use crate::problem::{Place, Problem};

/// What people write in a cell that they mean to leave empty.
const BLANKS: &str = "- – — ⏤ n/a na none null";
/// What a program writes in a cell that it could not work out.
const ERRORS: &str = "nan #n/a #div/0! #ref! #value! #name? #num!";
/// The most bytes that are searched for words. More than that is prose.
const SEARCHED_BYTES: usize = 2_000;
/// The most characters of a type that heads a card. A longer one gets a row.
const LABEL_LENGTH: usize = 22;
/// The most characters of a price. More than that is prose, and gets a row.
const PRICE_LENGTH: usize = 60;
/// Other words for ours.
const SYNONYMS: [(&str, &str); 6] = [
    ("herb", "plant"),
    ("fungus", "mushroom"),
    ("fungi", "mushroom"),
    ("bug", "insect"),
    ("fall", "autumn"),
    ("vigor", "vigour"),
];

/// A switch as a spreadsheet may hold it, in a word or a digit.
pub fn yes_or_no(text: &str) -> Option<bool> {
    match text {
        "1" => Some(true),
        "0" => Some(false),
        word => crate::model::text::yes_or_no(word),
    }
}

/// The words that something can be, with the value of each.
struct KnownWords<T> {
    what: &'static str,
    known: Vec<(String, T)>,
}

impl<T: Clone + ToString> KnownWords<T> {
    fn of(what: &'static str, all: &[T]) -> Self {
        Self { what, known: all.iter().map(|own| (own.to_string(), own.clone())).collect() }
    }

    /// The names of a list in the packs. If no pack has that list, it is whatever the entries use.
    fn named<N: Named>(catalog: &Catalog<N>, id: fn(&str) -> T, text: &str) -> Self {
        let listed = catalog.iter().map(N::name).chain(pieces(text).filter(|_| catalog.is_empty()));
        Self::of(N::WHAT, &listed.map(id).collect::<Vec<T>>())
    }

    /// The value that `text` spells, in any letter case, in the singular or the plural.
    fn get(&self, text: &str) -> Option<T> {
        let word = bare(text);
        let synonym = SYNONYMS.iter().find(|(other, _)| *other == word).map(|(_, ours)| *ours);
        let akin = |own: &str| Some(own) == synonym || plural(own) == word || plural(&word) == own;
        let written = normalise(text);
        let exact = self.known.iter().find(|(own, _)| *own == written || *own == word);
        exact.or_else(|| self.known.iter().find(|(own, _)| akin(own))).map(|(_, value)| value.clone())
    }
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split([',', ';', '/', '|', '&', '•', '\n']).flat_map(|piece| piece.split(" and "));
    let is_edge = |letter: char| letter.is_whitespace() || "[]'\".".contains(letter);
    pieces
        .flat_map(|piece| piece.split(" or "))
        .map(move |piece| piece.trim_matches(is_edge))
        .filter(|piece| !piece.is_empty())
}

pub struct ValueReader<'a> {
    pub packs: &'a Packs,
    /// The decimal mark of the list's prices.
    pub decimal: Option<char>,
    pub notes: &'a mut Notes,
}

fn is_blank(text: &str) -> bool {
    BLANKS.split(' ').chain(ERRORS.split(' ')).any(|blank| blank.eq_ignore_ascii_case(text))
}

impl ValueReader<'_> {
    /// Sets what it can of `key`. False if the text says more than that, and must be kept as a field.
    pub fn set(&mut self, draft: &mut Draft, key: Key, text: &str, place: &Place) -> bool {
        if !matches!(key, Key::Field | Key::Price) && is_blank(text) {
            return true;
        }
        if !matches!(key, Key::Image | Key::Systems) && text.len() > SEARCHED_BYTES {
            return false;
        }
        let own = &mut draft.entry;
        let read = match key {
            Key::Kind => return kind(draft, text),
            Key::Sort => return stated(text).is_some(),
            Key::Rarity => match rarity_of(text) {
                Some(rarity) => {
                    own.rarity = Some(rarity);
                    Ok(())
                }
                None => Err(unknown(&KnownWords::of("rarity", Rarity::ALL), text)),
            },
            Key::Form => one(&mut own.drawing.form, &KnownWords::of("form", Form::ALL), text),
            Key::Like => {
                own.drawing.like = Some(text.to_owned());
                Ok(())
            }
            Key::Price => {
                own.price = Some(Price::new(text));
                Ok(())
            }
            Key::Marks => several(&mut own.drawing.marks, &KnownWords::of("mark", Mark::ALL), text),
            Key::Seasons
                if matches!(normalise(text).as_str(), "all" | "any" | "all year" | "year-round" | "year round") =>
            {
                Ok(())
            }
            Key::Seasons => several(&mut own.seasons, &KnownWords::of("season", Season::ALL), text),
            Key::Biomes => several(&mut own.biomes, &KnownWords::named(&self.packs.biomes, BiomeId::new, text), text),
            Key::Properties => {
                several(&mut own.properties, &KnownWords::named(&self.packs.properties, PropertyId::new, text), text)
            }
            Key::Copies => copies(text).map(|copies| own.copies = Some(copies)),
            // A picture that the file only names is never opened or fetched.
            Key::Image => {
                return Image::deserialize(StrDeserializer::<Error>::new(text)).map(|it| own.image = Some(it)).is_ok();
            }
            Key::DrawingDetails => {
                let Ok(details) = serde_json::from_str::<Look>(text) else { return false };
                let Look { form, like, colour, marks, .. } = std::mem::take(&mut own.drawing);
                own.drawing = Look { form, like, colour, marks, ..details };
                Ok(())
            }
            Key::Systems => return serde_json::from_str(text).map(|systems| draft.systems = systems).is_ok(),
            Key::Colour => return text.parse().map(|colour| own.drawing.colour = Some(colour)).is_ok(),
            Key::Markdown => return yes_or_no(text).map(|yes| own.markdown = yes).is_some(),
            Key::Infer => return yes_or_no(text).map(|yes| own.infer = yes).is_some(),
            _ => return false,
        };
        let Err(problem) = read else { return true };
        let note = Problem { message: format!("{}; the text is kept as a field", problem.message), ..problem };
        self.notes.add_about(&format!("{key:?}"), note.at(place.clone()));
        false
    }

    /// Sets the price. One with a coin, its own or its heading's, is kept as written. False if the text is prose.
    pub fn price(&mut self, entry: &mut Ingredient, text: &str, heading: &PriceHeading, place: &Place) -> bool {
        if is_blank(text) || text.chars().count() > PRICE_LENGTH {
            return is_blank(text);
        }
        let amount = Amount::new(text).and_then(|amount| Some((amount.amount(self.decimal)?, amount.coin)));
        let coin = heading.coin.as_ref().filter(|_| matches!(amount, Some((_, None))));
        let written = Price::new(coin.map_or_else(|| one_line(text), |coin| format!("{text} {coin}")));
        let in_main_coin = coin.is_none_or(|coin| Coin::named(coin) == Some(Coin::Gold));
        entry.unit = entry.unit.take().or(heading.unit.clone());
        match amount {
            Some(((amount, other), own_coin)) if in_main_coin => {
                if let Some(other) = other.filter(|_| own_coin.or(coin.map(String::as_str)).is_none()) {
                    let message = format!("the price {} is read as {amount}, though it could be {other}", quote(text));
                    self.notes.say(
                        place,
                        message,
                        "write thousands with no mark, and decimals with two digits or four",
                    );
                }
                entry.value = Money::try_from(amount)
                    .map_err(|fault| self.notes.fault(Problem::new(fault).at(place.clone())))
                    .ok();
                if own_coin.is_some() || coin.is_some() {
                    entry.price = Some(written);
                }
            }
            _ => {
                if written.coins().is_none() {
                    let message = format!("the price {} is printed as written, but loot cannot count it", quote(text));
                    self.notes.say(place, message, "for loot to count it, give the entry a `value` in the pack");
                }
                entry.price = Some(written);
            }
        }
        true
    }
}

fn unknown<T>(words: &KnownWords<T>, text: &str) -> Problem {
    let problem = Problem::unknown(words.what, text, words.known.iter().map(|(word, _)| word.as_str()));
    Problem { message: format!("unknown {} {}", words.what, quote(text)), ..problem }
}

fn one<T: Clone + ToString>(slot: &mut Option<T>, words: &KnownWords<T>, text: &str) -> Result<(), Problem> {
    *slot = Some(words.get(text).ok_or_else(|| unknown(words, text))?);
    Ok(())
}

/// Adds each word that is known, and tells of the first that is not.
fn several<T: Clone + ToString + PartialEq>(
    list: &mut Vec<T>,
    words: &KnownWords<T>,
    text: &str,
) -> Result<(), Problem> {
    let mut first_unknown = pieces(text).next().is_none().then_some(text);
    // A name of the GM's own may hold what otherwise separates two words.
    let split = |part| if words.get(part).is_some() { vec![part] } else { pieces(part).collect() };
    for piece in text.split(',').flat_map(split) {
        match words.get(piece) {
            Some(value) if list.contains(&value) => {}
            Some(value) => list.push(value),
            None => first_unknown = first_unknown.or(Some(piece)),
        }
    }
    first_unknown.map_or(Ok(()), |piece| Err(unknown(words, piece)))
}

/// Sets the kind or category that a type implies, and keeps any other word for it as the label.
/// False if it is too long for that.
fn kind(draft: &mut Draft, text: &str) -> bool {
    let implied = || KnownWords::of("form", Form::ALL).get(text)?.kind();
    let ours = match draft.target {
        Target::Ingredients => {
            draft.entry.kind = KnownWords::of("kind", Kind::ALL).get(text).or_else(implied);
            draft.entry.kind.map(Kind::word)
        }
        Target::Potions => {
            draft.category = KnownWords::of("category", Category::ALL).get(text);
            draft.category.map(Category::word)
        }
        Target::Items => None,
    };
    let is_said = ours == Some(&bare(text)) || stated(&bare(text)) == Some(draft.target);
    let fits = text.chars().count() <= LABEL_LENGTH && !text.contains('\n');
    if fits && !is_said {
        // A program writes `wondrous-item`.
        let is_slug = text.bytes().all(|byte| byte.is_ascii_lowercase() || b"-_".contains(&byte));
        draft.entry.label =
            Some(if is_slug { text.replace(['-', '_'], " ").trim().to_owned() } else { text.to_owned() })
                .filter(|label| !label.is_empty());
    }
    fits
}

/// A count past the limit is passed on, for the entry to be refused.
fn copies(text: &str) -> Result<u32, Problem> {
    let count = text.replace(',', ".").parse::<f64>().ok().filter(|count| *count >= 0.0 && count.fract() == 0.0);
    let count = count.filter(|_| !text.ends_with(",000")).map(|count| count.min(f64::from(limits::CARDS + 1)) as u32);
    count.ok_or_else(|| {
        Problem::new(format!("the count {} is not a whole number", quote(text))).hint("one card is printed")
    })
}
