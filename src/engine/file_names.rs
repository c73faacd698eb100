//! What the files of a result are called: by number, by side, or by a pattern such as `{name}.png`.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::Output;
use crate::model::text::one_line;
use crate::problem::Problem;
use crate::render::Subject;

/// What ends the name of the file that holds a licence's notice.
pub const CREDIT_ENDING: &str = "-credit.txt";
const PLACEHOLDERS: [(&str, Piece); 3] = [("name", Piece::Name), ("code", Piece::Code), ("n", Piece::Number)];
/// The most bytes of a thing's name in a file's. Windows allows 260 characters in the whole path.
const NAME_BYTES: usize = 100;

/// A file's name, less its extension, with placeholders in it.
#[derive(Debug, Clone, PartialEq)]
pub struct Pattern(Vec<Piece>);

#[derive(Debug, Clone, PartialEq)]
enum Piece {
    Text(String),
    Name,
    Code,
    Number,
    /// A word in braces that is none of those.
    Unknown(String),
}

impl Pattern {
    /// The pattern in a name; none if it has no word in braces.
    pub fn new(mut name: &str) -> Option<Self> {
        let mut pieces = Vec::new();
        while let Some((text, (word, rest))) =
            name.split_once('{').and_then(|(text, rest)| Some((text, rest.split_once('}')?)))
        {
            let known = PLACEHOLDERS.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(word.trim()));
            pieces.extend([Piece::Text(text.to_owned()), known.map_or(Piece::Unknown(word.to_owned()), |it| it.1)]);
            name = rest;
        }
        (!pieces.is_empty()).then(|| Self([pieces, vec![Piece::Text(name.to_owned())]].concat()))
    }

    /// Whether any of its words in braces is a placeholder.
    pub fn has_placeholder(&self) -> bool {
        self.names_things() || self.0.contains(&Piece::Number)
    }

    /// Whether it needs each file to show one thing.
    pub fn names_things(&self) -> bool {
        self.0.contains(&Piece::Name) || self.0.contains(&Piece::Code)
    }

    /// Refuses a word in braces that is no placeholder.
    pub fn check(&self) -> Result<(), Problem> {
        let unknown = |piece: &Piece| match piece {
            Piece::Unknown(word) => Err(Problem::new(format!("unknown placeholder `{{{word}}}` in a file's name"))
                .hint("choose from {name}, {code} and {n}")),
            _ => Ok(()),
        };
        self.0.iter().try_for_each(unknown)
    }

    /// Whether it could have given this name.
    pub fn fits(&self, name: &str) -> bool {
        let [Piece::Text(first), .., Piece::Text(last)] = self.0.as_slice() else { return false };
        name.strip_prefix(first.as_str()).is_some_and(|rest| rest.contains(last.as_str()))
    }

    fn filled(&self, subject: &Subject, number: &str) -> String {
        let piece = |piece: &Piece| match piece {
            Piece::Text(text) | Piece::Unknown(text) => text.clone(),
            Piece::Name => {
                Some(portable(&subject.name)).filter(|name| !name.is_empty()).unwrap_or(subject.code.clone())
            }
            Piece::Code => subject.code.clone(),
            Piece::Number => number.to_owned(),
        };
        self.0.iter().map(piece).collect()
    }
}

/// A name that Windows, macOS and Linux all take for an ordinary file that is not hidden.
fn portable(name: &str) -> String {
    // Marks of direction could make a name look as if it had another extension.
    let is_mark =
        |letter| matches!(letter, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_barred = |letter: char| letter.is_control() || is_mark(letter) || "<>:\"/\\|?*".contains(letter);
    let spaced: String = name.nfc().map(|letter| if is_barred(letter) { ' ' } else { letter }).collect();
    let words = one_line(&spaced);
    let words = words.trim_start_matches(['.', ' ', '-']);
    let mut name = words[..words.floor_char_boundary(NAME_BYTES)].trim_end_matches(['.', ' ']).to_owned();
    let first = name.split('.').next().expect("a split has a first part").trim_end();
    let capitals = first.to_ascii_uppercase();
    let port = capitals.strip_prefix("COM").or(capitals.strip_prefix("LPT"));
    let is_port = port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric));
    if is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&capitals.as_str()) {
        name.insert(capitals.len(), '_');
    }
    name
}

impl Output {
    /// What each file shows. A page that is no card is known only by its number.
    fn subjects(&self) -> Vec<Subject> {
        match self.listing.subjects.is_empty() {
            true => {
                (1..=self.files.len()).map(|number| Subject { number: Some(number), ..Subject::default() }).collect()
            }
            false => self.listing.subjects.clone(),
        }
    }

    /// What follows the result's name in that of each file: nothing, `-07`, `-face-07`, `-back` or `-tts-face-1`.
    pub fn endings(&self) -> Vec<String> {
        if !self.listing.by_side {
            let count = self.files.len();
            return (1..=count)
                .map(|at| if count == 1 { String::new() } else { format!("-{}", padded(at, count)) })
                .collect();
        }
        let subjects = self.subjects();
        let last = last_number(&subjects);
        // Sheets for Tabletop Simulator never take the place of a printer's pictures of the same deck.
        let sheets = if self.has_a_file_each() { "" } else { "-tts" };
        let ending = |subject: &Subject| {
            let number = subject.number.map(|number| format!("-{}", padded(number, last))).unwrap_or_default();
            format!("{sheets}-{}{number}", if subject.back { "back" } else { "face" })
        };
        subjects.iter().map(ending).collect()
    }

    /// Whether each file shows one thing.
    pub fn has_a_file_each(&self) -> bool {
        self.listing.subjects.iter().any(|subject| !subject.code.is_empty())
    }

    /// The name of each file by a pattern, less its extension. A back is named after its face. Names that a file
    /// system might take for the same are numbered from the second on.
    pub fn names_by(&self, pattern: &Pattern) -> Vec<String> {
        let subjects = self.subjects();
        let (last, shared) = (last_number(&subjects), format!("{}-back", self.name));
        let folded = |name: &str| name.to_uppercase().to_lowercase();
        let mut taken = HashSet::from([folded(&shared)]);
        let (mut of_card, mut tried) = (HashMap::new(), HashMap::new());
        let name = |subject: &Subject| {
            let Some(number) = subject.number else { return shared.clone() };
            let face: &String = of_card.entry(number).or_insert_with(|| {
                let plain = pattern.filled(subject, &padded(number, last));
                let tried: &mut usize = tried.entry(folded(&plain)).or_default();
                loop {
                    *tried += 1;
                    let name = if *tried == 1 { plain.clone() } else { format!("{plain}-{tried}") };
                    let sides = [folded(&name), folded(&format!("{name}-back"))];
                    if !sides.iter().any(|side| taken.contains(side)) {
                        taken.extend(sides);
                        break name;
                    }
                }
            });
            if subject.back { format!("{face}-back") } else { face.clone() }
        };
        subjects.iter().map(name).collect()
    }
}

fn last_number(subjects: &[Subject]) -> usize {
    subjects.iter().filter_map(|subject| subject.number).max().unwrap_or(1)
}

/// A number with as many digits as the last has.
fn padded(number: usize, last: usize) -> String {
    format!("{number:0digits$}", digits = last.to_string().len())
}
