//! The one place where secrets are removed. Every format of a players' copy is made from what comes out of it.

use super::{Contents, Knowledge, Roll};
use crate::model::text::capital;
use crate::model::{Concealed, Thing};
use crate::naming;
use crate::problem::{Problem, Result};

/// The longest opening of an appearance that serves as a title.
const TITLE: usize = 44;
/// Words that are still waiting for their noun at a comma: "a vial of thin, pale liquid".
const QUALITIES: [&str; 16] = [
    "thin", "thick", "pale", "dark", "fine", "coarse", "small", "large", "long", "soft", "hard", "dull", "bright",
    "clear", "heavy", "sticky",
];

impl Roll {
    /// The roll as players may see it.
    pub fn for_players(&self) -> Result<Self> {
        let mut roll = Self { command: String::new(), ..self.clone() };
        if !conceal(&mut *roll.contents) {
            return Err(Problem::new(format!("there is no players' copy of a {} roll", roll.roll))
                .hint("`philtre cards --from` makes their cards of it")
                .usage());
        }
        Ok(roll)
    }
}

/// Removes all that players may not see; false if there is no players' copy.
pub fn conceal(contents: &mut dyn Contents) -> bool {
    if !contents.remove_secrets() {
        return false;
    }
    let known: Vec<Knowledge> = (0..contents.things_mut().len()).map(|index| contents.knowledge(index)).collect();
    for (thing, knowledge) in contents.things_mut().into_iter().zip(known) {
        match knowledge {
            Knowledge::Looks => *thing = unidentified(thing),
            Knowledge::Label => *thing = labelled(thing),
            Knowledge::Identified => thing.secret = None,
        }
    }
    true
}

/// All that a player sees of a thing in a shop.
fn labelled(thing: &Thing) -> Thing {
    let Thing { name, subtitle, sort, value, written_price, .. } = thing.clone();
    Thing {
        name,
        subtitle,
        sort,
        value,
        written_price,
        label: sort.to_string(),
        concealed: None,
        ..unidentified(thing)
    }
}

/// All that a player sees of a thing.
fn unidentified(thing: &Thing) -> Thing {
    let (name, subtitle) = opening(thing.appearance.as_deref().unwrap_or_default());
    Thing {
        name,
        subtitle: Some(subtitle),
        label: "unidentified".to_owned(),
        appearance: thing.appearance.clone(),
        quantity: thing.quantity,
        unit: thing.unit.clone(),
        drawing: naming::look_for_players(thing),
        blanks: thing.blanks.clone(),
        image: thing.image.clone(),
        credit: thing.credit.clone(),
        concealed: Some(Concealed { code: thing.code(), drawn_as: thing.name.clone() }),
        ..Thing::default()
    }
}

/// An appearance as a title and the words that carry on from it: "A low grey shrub," and "sticky to the touch."
fn opening(appearance: &str) -> (String, String) {
    let ends = appearance.match_indices([',', '.', ';', ':']).map(|(at, _)| at + 1).chain([appearance.len()]);
    let whole_phrase = |&end: &usize| {
        let words: Vec<&str> = appearance[..end].split_whitespace().collect();
        let article = words.first().is_some_and(|word| ["a", "an", "the"].contains(&word.to_lowercase().as_str()));
        let unfinished =
            words.last().and_then(|word| word.strip_suffix(',')).is_some_and(|word| QUALITIES.contains(&word));
        let abbreviated = words
            .last()
            .and_then(|word| word.strip_suffix('.'))
            .is_some_and(|word| word.len() < 3 || !word.starts_with(char::is_lowercase));
        end == appearance.len()
            || (appearance[end..].starts_with(char::is_whitespace)
                && words.len() > usize::from(article) + 1
                && !unfinished
                && !abbreviated)
    };
    let fits = |&end: &usize| end > 0 && appearance[..end].chars().count() <= TITLE;
    let clause = || [" that ", " which ", " with "].iter().filter_map(|word| appearance.find(word)).min().filter(fits);
    match ends.into_iter().find(whole_phrase).filter(fits).or_else(clause) {
        Some(end) => (capital(&appearance[..end]), appearance[end..].trim().to_owned()),
        None => ("An unknown find".to_owned(), appearance.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_appearance_opens_with_its_own_title() {
        let pair = |title: &str, rest: &str| (title.to_owned(), rest.to_owned());
        assert_eq!(opening("A red, spotted cap, warm to hold."), pair("A red, spotted cap,", "warm to hold."));
        assert_eq!(opening("A low grey shrub."), pair("A low grey shrub.", ""));
        assert_eq!(
            opening("A vial of thin, pale liquid that creaks when tilted."),
            pair("A vial of thin, pale liquid", "that creaks when tilted.")
        );
        assert_eq!(opening("Dr. Mott's No. 5, in a bottle"), pair("Dr. Mott's No. 5,", "in a bottle"));
        assert_eq!(opening(""), pair("An unknown find", ""));
    }
}
