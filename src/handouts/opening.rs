//! The title of a player's card, which is the opening of what the thing looks like.

use crate::model::text::capital;

/// The longest opening of an appearance that serves as a title.
const TITLE: usize = 44;
/// Words that are still waiting for their noun at a comma: "a vial of thin, pale liquid".
const QUALITIES: [&str; 16] = [
    "thin", "thick", "pale", "dark", "fine", "coarse", "small", "large", "long", "soft", "hard", "dull", "bright",
    "clear", "heavy", "sticky",
];
const ENGLISH_ARTICLES: [&str; 3] = ["a", "an", "the"];
/// Those of German, French and Spanish.
const OTHER_ARTICLES: [&str; 17] = [
    "ein", "eine", "der", "die", "das", "un", "une", "des", "le", "la", "les", "una", "unos", "unas", "el", "los",
    "las",
];
/// Words that show some text to be English.
const ENGLISH_WORDS: [&str; 12] = ["the", "of", "and", "with", "that", "which", "as", "to", "from", "like", "is", "at"];
/// Words that open a clause, before which a title can end.
const CLAUSES: [&str; 10] =
    [" that ", " which ", " with ", " mit ", " voller ", " aus ", " avec ", " qui ", " con ", " que "];

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|own| own.eq_ignore_ascii_case(word))
}

/// An appearance as a title and the words that carry on from it: "A low grey shrub," and "sticky to the touch."
pub(super) fn opening(appearance: &str) -> (String, String) {
    let ends = appearance.match_indices([',', '.', ';', ':']).map(|(at, _)| at + 1).chain([appearance.len()]);
    let first = appearance.split_whitespace().next().unwrap_or_default();
    let is_english =
        is_among(&ENGLISH_ARTICLES, first) || appearance.split_whitespace().any(|word| ENGLISH_WORDS.contains(&word));
    let article = is_among(&ENGLISH_ARTICLES, first) || (!is_english && is_among(&OTHER_ARTICLES, first));
    // German has its adjectives first and gives its nouns a capital: "ein kleiner, brauner, schleimiger Aal".
    let is_noun = |word: &str| word.starts_with(char::is_uppercase);
    let fits = |&end: &usize| end > 0 && appearance[..end].chars().count() <= TITLE;
    let whole_phrase = |&end: &usize| {
        let (words, rest): (Vec<&str>, &str) = (appearance[..end].split_whitespace().collect(), &appearance[end..]);
        let noun_follows = || rest.split('.').next().is_some_and(|sentence| sentence.split_whitespace().any(is_noun));
        let last_clause =
            || words[1..].iter().copied().rev().take_while(|word| !CLAUSES.contains(&&*format!(" {word} ")));
        let awaits_noun = || !is_english && !last_clause().any(is_noun) && noun_follows();
        let before = |mark: char| words.last().and_then(|word| word.strip_suffix(mark));
        let unfinished = before(',').is_some_and(|word| QUALITIES.contains(&word) || awaits_noun());
        let abbreviated =
            before('.').is_some_and(|word| word.len() < 3 || (is_english && !word.starts_with(char::is_lowercase)));
        rest.is_empty()
            || (rest.starts_with(char::is_whitespace)
                && words.len() > usize::from(article) + 1
                && !unfinished
                && !abbreviated)
    };
    let clause = || CLAUSES.iter().filter_map(|word| appearance.find(word)).min().filter(fits);
    match ends.into_iter().take_while(fits).find(whole_phrase).or_else(clause) {
        Some(end) => (capital(&appearance[..end]), appearance[end..].trim().to_owned()),
        None => ("An unknown find".to_owned(), appearance.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_appearance_opens_with_its_own_title() {
        for (title, rest) in [
            ("A red, spotted cap,", "warm to hold."),
            ("A low grey shrub.", ""),
            ("A vial of thin, pale liquid", "that creaks when tilted."),
            ("Dr. Mott's No. 5,", "in a bottle"),
            ("Ein brauner, schleimiger Aal.", ""),
            ("Ein kleiner, brauner, schleimiger Aal,", "der nach Torf riecht."),
            ("Ein roter Pilz.", "Er riecht nach Regen und altem Brot."),
            ("Eine gelbe Blume", "mit glänzenden, herzförmigen Blättern."),
            ("Une anguille brune,", "visqueuse au toucher."),
            ("Una seta roja", "con grandes manchas blancas en el sombrero."),
        ] {
            assert_eq!(opening(format!("{title} {rest}").trim()), (title.to_owned(), rest.to_owned()));
        }
        assert_eq!(opening(""), ("An unknown find".to_owned(), String::new()));
    }
}
