//! Reads the cells that hold a word of ours or a number.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::Target;
use super::entry::Entry;
use super::heading::Key;
use super::list::bare;
use super::notes::{Notes, quote};
use super::price::Price;
use crate::model::text::{fold, plural};
use crate::model::{
    BiomeId, Catalog, Category, Form, Image, Ingredient, Kind, Mark, Money, Named, Packs, PropertyId, Rarity, Season,
    limits,
};
use crate::problem::{Place, Problem};

/// What people write in a cell that they mean to leave empty.
const BLANKS: [&str; 7] = ["-", "–", "—", "n/a", "na", "none", "null"];
/// The most bytes that are searched for words. More than that is prose.
const WORDS: usize = 2_000;
/// Other words for ours.
const SYNONYMS: [(&str, &str); 6] = [
    ("herb", "plant"),
    ("fungus", "mushroom"),
    ("fungi", "mushroom"),
    ("bug", "insect"),
    ("fall", "autumn"),
    ("vigor", "vigour"),
];

pub fn yes_or_no(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "yes" | "y" | "true" | "on" | "1" => Some(true),
        "no" | "n" | "false" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// The words that something can be, with the value of each.
struct Words<T> {
    what: &'static str,
    known: Vec<(String, T)>,
}

impl<T: Clone + ToString> Words<T> {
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
        let written = fold(text);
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

pub struct Values<'a> {
    pub packs: &'a Packs,
    /// The decimal mark of the list's prices.
    pub decimal: Option<char>,
    pub notes: &'a mut Notes,
}

impl Values<'_> {
    /// Sets what it can of `key`. False if the text says more than that, and must be kept as a field.
    pub fn set(&mut self, entry: &mut Entry, key: Key, text: &str, place: &Place) -> bool {
        if key != Key::Field && BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text)) {
            return true;
        }
        if key != Key::Image && text.len() > WORDS {
            return false;
        }
        let Entry { ingredient: own, category, target, .. } = entry;
        let read = match key {
            Key::Kind if *target == Target::Potions && fold(text) == "potion" => Ok(()),
            Key::Kind if *target == Target::Potions => one(category, &Words::of("category", Category::ALL), text),
            Key::Kind => kind(own, text),
            Key::Rarity => one(&mut own.rarity, &Words::of("rarity", Rarity::ALL), text),
            Key::Form => one(&mut own.drawing.form, &Words::of("form", Form::ALL), text),
            Key::Like => {
                own.drawing.like = Some(text.to_owned());
                Ok(())
            }
            Key::Marks => several(&mut own.drawing.marks, &Words::of("mark", Mark::ALL), text),
            Key::Seasons if matches!(fold(text).as_str(), "all" | "any" | "all year" | "year-round" | "year round") => {
                Ok(())
            }
            Key::Seasons => several(&mut own.seasons, &Words::of("season", Season::ALL), text),
            Key::Biomes => several(&mut own.biomes, &Words::named(&self.packs.biomes, BiomeId::new, text), text),
            Key::Properties => {
                several(&mut own.properties, &Words::named(&self.packs.properties, PropertyId::new, text), text)
            }
            Key::Value => self.money(text, place).map(|money| own.value = Some(money)),
            Key::Copies => copies(text).map(|copies| own.copies = Some(copies)),
            Key::Image => image(text).map(|image| own.image = Some(image)),
            Key::Colour => return text.parse().map(|colour| own.drawing.colour = Some(colour)).is_ok(),
            Key::Markdown => return yes_or_no(text).map(|yes| own.markdown = yes).is_some(),
            Key::Infer => return yes_or_no(text).map(|yes| own.infer = yes).is_some(),
            _ => return false,
        };
        let Err(problem) = read else { return true };
        self.notes.add(
            Problem { message: format!("{}; the text is kept as a field", problem.message), ..problem }
                .at(place.clone()),
        );
        false
    }

    fn money(&mut self, text: &str, place: &Place) -> Result<Money, Problem> {
        let read = Price::new(text).and_then(|price| Some((price.amount(self.decimal)?, price.coin)));
        let Some(((amount, other), coin)) = read else {
            let hint = "for loot to count it, write the amount alone, in the system's money";
            return Err(Problem::new(format!("the price {} is not a plain number", quote(text))).hint(hint));
        };
        if let Some(other) = other {
            let message = format!("the price {} is read as {amount}, though it could be {other}", quote(text));
            self.notes.say(place, message, "write thousands with no mark, and decimals with two digits or four");
        }
        if let Some(coin) = coin {
            let hint =
                "if the system has another coin, convert the prices, or keep them as text with --column fields=HEADING";
            self.notes.say(place, format!("prices in `{coin}` are read as the system's own money"), hint);
        }
        Money::try_from(amount).or_else(|fault| {
            self.notes.fault(Problem::new(fault).at(place.clone()));
            Ok(Money::ZERO)
        })
    }
}

fn unknown<T>(words: &Words<T>, text: &str) -> Problem {
    let problem = Problem::unknown(words.what, text, words.known.iter().map(|(word, _)| word.as_str()));
    Problem { message: format!("unknown {} {}", words.what, quote(text)), ..problem }
}

fn one<T: Clone + ToString>(slot: &mut Option<T>, words: &Words<T>, text: &str) -> Result<(), Problem> {
    *slot = Some(words.get(text).ok_or_else(|| unknown(words, text))?);
    Ok(())
}

/// Adds each word that is known, and tells of the first that is not.
fn several<T: Clone + ToString + PartialEq>(list: &mut Vec<T>, words: &Words<T>, text: &str) -> Result<(), Problem> {
    let mut stranger = pieces(text).next().is_none().then_some(text);
    // A name of the GM's own may hold what otherwise parts two words.
    let split = |part| if words.get(part).is_some() { vec![part] } else { pieces(part).collect() };
    for piece in text.split(',').flat_map(split) {
        match words.get(piece) {
            Some(value) if list.contains(&value) => {}
            Some(value) => list.push(value),
            None => stranger = stranger.or(Some(piece)),
        }
    }
    stranger.map_or(Ok(()), |piece| Err(unknown(words, piece)))
}

/// A kind, or a body plan such as `root` that implies one.
fn kind(entry: &mut Ingredient, text: &str) -> Result<(), Problem> {
    one(&mut entry.kind, &Words::of("kind", Kind::ALL), text).or_else(|unknown| {
        let form = Words::of("form", Form::ALL).get(text);
        let kind = Kind::ALL.iter().find(|&&kind| form.is_some_and(|form| Form::of(kind).contains(&form)));
        (entry.kind, entry.drawing.form) = (Some(*kind.ok_or(unknown)?), entry.drawing.form.or(form));
        Ok(())
    })
}

/// A count past the limit is passed on, for the entry to be refused.
fn copies(text: &str) -> Result<u32, Problem> {
    let count = text.replace(',', ".").parse::<f64>().ok().filter(|count| *count >= 0.0 && count.fract() == 0.0);
    let count = count.filter(|_| !text.ends_with(",000")).map(|count| count.min(f64::from(limits::CARDS + 1)) as u32);
    count.ok_or_else(|| {
        Problem::new(format!("the count {} is not a whole number", quote(text))).hint("one card is printed")
    })
}

/// A picture that the file holds. One that it only names is never opened or fetched.
fn image(text: &str) -> Result<Image, Problem> {
    Image::deserialize(StrDeserializer::<Error>::new(text)).map_err(|_| {
        Problem::new("pictures are not fetched")
            .hint("save the picture beside the pack, and give its name as the entry's `image`")
    })
}
