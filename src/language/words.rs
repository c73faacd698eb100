//! philtre's own words within a roll, which are kept in English, and the units that things are counted in.

use std::collections::HashMap;

use fluent_bundle::FluentArgs;

use super::{Language, Layer, countable};
use crate::model::text::capital;
use crate::model::{Batch, Dice};

/// No word of philtre's is longer than this, in bytes.
const LONGEST_WORD: usize = 40;
/// What separates the words of a phrase such as "forest, swamp; not winter".
const SEPARATORS: [&str; 3] = [" · ", "; ", ", "];
/// What the name of a recipe starts with. Its code is made of that name, so it is the same in every language.
pub const RECIPE_PREFIX: &str = "Recipe: ";

/// A word as it ends the name of its message: `side-effect`.
pub(super) fn key(word: &str) -> String {
    let word = word.to_lowercase();
    word.split([' ', '-', '\'', '’']).collect::<Vec<&str>>().join("-")
}

/// `word` with a capital, if `model` has one.
fn cased_like(model: &str, word: &str) -> String {
    if model.starts_with(char::is_uppercase) { capital(word) } else { word.to_owned() }
}

impl Layer {
    /// Of the forms in "vial/vials", the one that goes with a count.
    fn form<'f>(&self, forms: &'f str, count: f64) -> &'f str {
        let place = self.format("plural-form", Some(&FluentArgs::from_iter([("count", countable(count))])));
        let place = place.and_then(|place| place.trim().parse().ok()).unwrap_or(if count == 1.0 { 1 } else { 2 });
        forms.split('/').take(place).last().unwrap_or(forms).trim()
    }

    /// The forms of the GM's own units, by their first form in lower case.
    fn plurals(&self) -> &HashMap<String, String> {
        self.plurals.get_or_init(|| {
            let ids = self.messages.iter().flat_map(|messages| messages.ids()).filter(|id| id.starts_with("plurals"));
            let lists: Vec<String> = ids.filter_map(|id| self.format(id, None)).collect();
            let all = lists.iter().flat_map(|list| list.split([',', '\n']));
            all.filter_map(|forms| Some((forms.split_once('/')?.0.trim().to_lowercase(), forms.to_owned()))).collect()
        })
    }
}

impl Language {
    /// A word or a label in this language if it is one of philtre's, and otherwise as it was written.
    pub fn word(&self, word: &str) -> String {
        let id = (word.len() <= LONGEST_WORD).then(|| format!("word-{}", key(word)));
        let is_reworded = |id: &str, found: &String| Self::english().find(id, None).as_ref() != Some(found);
        let found = id.and_then(|id| self.find(&id, None).filter(|found| is_reworded(&id, found)));
        found.map_or_else(|| word.to_owned(), |found| cased_like(word, &found))
    }

    /// The same for a property, whose name has lost its letter case.
    pub fn property(&self, name: &str) -> String {
        if self.say("noun-case") == "capital" { capital(&self.word(name)) } else { self.word(name) }
    }

    /// The same for each word of a phrase such as "vegetable · mushroom".
    pub fn phrase(&self, phrase: &str) -> String {
        match SEPARATORS.into_iter().find(|separator| phrase.contains(separator)) {
            Some(separator) => {
                phrase.split(separator).map(|part| self.phrase(part)).collect::<Vec<_>>().join(separator)
            }
            None => self.word(phrase),
        }
    }

    /// A thing's name, which is never translated but for the word that leads a recipe's.
    pub fn name(&self, name: &str) -> String {
        name.strip_prefix(RECIPE_PREFIX).map_or_else(|| name.to_owned(), |name| say!(self, "recipe-name", name = name))
    }

    /// A unit as it follows a count. One that this language does not list is left as it was written.
    pub fn unit(&self, count: f64, unit: &str) -> String {
        let (own, id) = (&self.layers[0], format!("unit-{unit}"));
        let variables = FluentArgs::from_iter([("count", countable(count))]);
        let philtres = |layer: &Layer| Some(layer.form(&layer.format(&id, Some(&variables))?, count).to_owned());
        let listed = || Some(cased_like(unit, own.form(own.plurals().get(&unit.to_lowercase())?, count)));
        // An English unit may have a capital, or words before its noun: "Vial", "small jar".
        let english = || match unit.rsplit_once(' ') {
            _ if !self.lang.is_english() => None,
            Some((words, noun)) => Some(format!("{words} {}", self.unit(count, noun))),
            None => (unit != unit.to_lowercase())
                .then(|| self.unit(count, &unit.to_lowercase()))
                .filter(|found| *found != unit.to_lowercase())
                .map(|found| cased_like(unit, &found)),
        };
        let found = philtres(own).or_else(listed).or_else(|| self.layers[1..].iter().find_map(philtres));
        found.or_else(english).unwrap_or_else(|| unit.to_owned())
    }

    /// "3 vials", "6 Stück".
    pub fn amount(&self, count: impl Into<f64>, unit: &str) -> String {
        let count = count.into();
        format!("{} {}", self.number(count), self.unit(count, unit)).trim_end().to_owned()
    }

    /// "a, b and c".
    pub fn list(&self, items: &[String]) -> String {
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => {
                say!(self, "list-and", items = rest.join(", "), last = last.as_str())
            }
            _ => items.concat(),
        }
    }

    /// "Time: 4 hours".
    pub fn labelled(&self, label: &str, value: &str) -> String {
        say!(self, "labelled", label = label, value = value)
    }

    /// A chance or a share that is written in English: "12.5%", "1/6".
    pub fn chance(&self, chance: &str) -> String {
        self.figures(chance).replace('%', &self.say("percent-sign"))
    }

    /// "2d6", "2W6".
    pub fn dice(&self, dice: Dice) -> String {
        dice.to_string().replace('d', &self.say("die-letter"))
    }

    /// A phrase to follow "can brew": "a booster", "at least three doses of Knitbone Salve".
    pub fn batch(&self, batch: &Batch) -> String {
        let of = |amount: String, name: &str| say!(self, "amount-of", amount = amount, name = name);
        let what = match (&batch.potion, &batch.unit) {
            (None, _) => {
                let chart = batch.category.map_or("potion", |category| category.word());
                say!(self, &format!("brews-{chart}"), count = batch.count)
            }
            (Some(potion), None) => of(say!(self, "doses", count = batch.count), potion),
            (Some(potion), Some(_)) if batch.count == 1 => potion.clone(),
            (Some(potion), Some(unit)) => of(self.amount(batch.count, unit), potion),
        };
        let note = batch.note.as_ref().map(|note| format!(" ({note})")).unwrap_or_default();
        (if batch.at_least { say!(self, "at-least", amount = what) } else { what }) + &note
    }
}
