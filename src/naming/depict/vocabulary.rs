//! The everyday words in `data/drawings`, which are known whatever packs are loaded.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::model::{Class, Colour, Form, Kind, Liquid, Look, Mark};

const NOUNS: [&str; 4] = [
    include_str!("../../../data/drawings/plants.txt"),
    include_str!("../../../data/drawings/animals.txt"),
    include_str!("../../../data/drawings/materials.txt"),
    include_str!("../../../data/drawings/items.txt"),
];
const QUALITIES: &str = include_str!("../../../data/drawings/qualities.txt");

/// The shortest noun that may end a compound without being marked to. Shorter, and a string is a ring.
const ENDING: usize = 5;

/// What sort of thing a noun names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    /// An ingredient of one kind.
    Kind(Kind),
    /// A part of an animal, whose kind is its owner's.
    Part,
    /// A container, or something prepared from anything, such as powder.
    Goods,
    Potion,
    Item,
}

/// A word for a thing, and how to draw the thing.
#[derive(Debug, Clone, PartialEq)]
pub struct Noun {
    pub group: Group,
    pub look: Look,
    /// It names a whole class, as `mushroom` and `liquid` do, and gives way to a closer word.
    pub general: bool,
    /// The colour of what a name says that it comes from, such as the ruby of "Ruby Dust". It is for the GM alone.
    pub source_colour: Option<Colour>,
    /// It may end a closed compound.
    ends: bool,
}

impl Noun {
    pub fn new(group: Group, look: Look) -> Self {
        Self { group, look, general: false, source_colour: None, ends: false }
    }

    pub fn kind(&self) -> Option<Kind> {
        match self.group {
            Group::Kind(kind) => Some(kind),
            Group::Part => Some(Kind::Monster),
            Group::Goods | Group::Potion | Group::Item => None,
        }
    }

    /// Whether it names a plant or a fungus.
    pub fn grows(&self) -> bool {
        self.kind().is_some_and(|kind| kind.class() == Class::Vegetable)
    }

    pub fn is_vessel(&self) -> bool {
        self.look.form.is_some_and(Form::is_vessel)
    }

    /// Whether it names the vessel itself, as `jar` does and `honey` does not.
    pub fn is_container(&self) -> bool {
        self.group == Group::Goods && self.is_vessel() && !self.general && self.look.like.is_none()
    }
}

/// What a word other than a noun does in a description.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quality {
    Colour(Colour),
    Mark(Mark),
    Liquid(Liquid),
    /// An amount, such as `pinch`: the thing is what it is an amount of.
    Measure,
    /// It makes an ore of a metal: `raw`, `lump`.
    Rough,
    /// Part of the packaging, such as `stopper`, whose colour is not the thing's.
    Trimming,
    /// The rest of the clause is not about what can be seen: `smells`, `never`.
    Unseen,
    /// It ends a noun phrase: `of`, `with`.
    Link,
    /// A link after which a text may still be naming its subject: `of`, `and`, but not `with`.
    Joiner,
    /// It describes the noun after it, though it may be a noun elsewhere: `fat`.
    Adjective,
    /// A label under which a list gives the type of each thing.
    TypeLabel,
}

/// Words and phrases, in lower case and with single spaces.
#[derive(Debug, Default)]
pub struct Vocabulary {
    nouns: HashMap<&'static str, Vec<Noun>>,
    qualities: HashMap<&'static str, Vec<Quality>>,
}

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut vocabulary = Vocabulary::default();
    for (section, drawing, words) in NOUNS.into_iter().flat_map(lines) {
        let (group, look) = group(section).zip(look(drawing)).expect("a test reads every line of the vocabulary");
        for word in words {
            let (word, colour) = word.split_once('=').map_or((word, None), |(word, colour)| (word, Some(colour)));
            let colour = colour.map(|name| name.parse().expect("a test reads every colour of the vocabulary"));
            let bare = word.trim_start_matches('-').trim_end_matches('*');
            let look = Look { colour: colour.or(look.colour), ..look.clone() };
            let (general, ends) = (word.ends_with('*'), word.starts_with('-') || bare.len() >= ENDING);
            vocabulary.nouns.entry(bare).or_default().push(Noun { general, ends, ..Noun::new(group, look) });
        }
    }
    for (section, value, words) in lines(QUALITIES) {
        let quality = quality(section, value).expect("a test reads every line of the vocabulary");
        words.for_each(|word| vocabulary.qualities.entry(word).or_default().push(quality));
    }
    vocabulary
});

/// Each line of a file as its section, what stands before its colon, and the words after it.
fn lines(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str, impl Iterator<Item = &'static str>)> {
    let mut section = "";
    file.lines().filter(|line| !line.starts_with("# ")).filter_map(move |line| {
        section = line.strip_prefix('[').map_or(section, |name| name.trim_end_matches(']'));
        let (value, words) = line.split_once(':')?;
        Some((section, value, words.split(',').map(str::trim)))
    })
}

fn group(section: &str) -> Option<Group> {
    match section {
        "part" => Some(Group::Part),
        "goods" => Some(Group::Goods),
        "potion" => Some(Group::Potion),
        "item" => Some(Group::Item),
        kind => Kind::from_word(kind).map(Group::Kind),
    }
}

/// A form, with any variety after a slash, and then any colour, marks and liquids: `berry/bramble black thorny`.
fn look(text: &str) -> Option<Look> {
    let mut words = text.split(' ');
    let mut plan = words.next()?.split('/');
    let form = match plan.next()? {
        "none" => None,
        form => Some(Form::from_word(form)?),
    };
    let mut look = Look { form, like: plan.next().map(str::to_owned), ..Look::default() };
    for word in words {
        match (Mark::from_word(word), Liquid::from_word(word)) {
            (Some(mark), _) => look.marks.push(mark),
            (_, Some(liquid)) => look.liquid.push(liquid),
            _ => look.colour = Some(word.parse().ok()?),
        }
    }
    Some(look)
}

fn quality(section: &str, value: &str) -> Option<Quality> {
    match (section, value) {
        ("colour", _) => value.parse().ok().map(Quality::Colour),
        ("mark", _) => Mark::from_word(value).map(Quality::Mark),
        ("liquid", _) => Liquid::from_word(value).map(Quality::Liquid),
        ("grammar", "measure") => Some(Quality::Measure),
        ("grammar", "rough") => Some(Quality::Rough),
        ("grammar", "trimming") => Some(Quality::Trimming),
        ("grammar", "unseen") => Some(Quality::Unseen),
        ("grammar", "link") => Some(Quality::Link),
        ("grammar", "joiner") => Some(Quality::Joiner),
        ("grammar", "adjective") => Some(Quality::Adjective),
        ("grammar", "type") => Some(Quality::TypeLabel),
        _ => None,
    }
}

/// A word, and then each singular that it might be the plural of.
fn singulars(word: &str) -> impl Iterator<Item = String> {
    let endings = [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")];
    let stems = endings
        .into_iter()
        .filter_map(move |(plural, singular)| Some(format!("{}{singular}", word.strip_suffix(plural)?)));
    // "Toes" and "ores" are not the plurals of "to" and "or".
    stems.filter(move |stem| stem.len() > 2 || stem == word)
}

fn find<'a, T>(table: &'a HashMap<&'static str, Vec<T>>, word: &str) -> &'a [T] {
    singulars(word).find_map(|word| table.get(word.as_str())).map_or(&[], Vec::as_slice)
}

impl Vocabulary {
    /// Everything that a word or phrase can name.
    pub fn nouns(&self, word: &str) -> &[Noun] {
        find(&self.nouns, word)
    }

    pub fn qualities(&self, word: &str) -> &[Quality] {
        find(&self.qualities, word)
    }

    /// What a closed compound can name by its ending, the longest first, each with the start of the word.
    pub fn endings<'w>(&self, word: &'w str) -> impl Iterator<Item = (&'w str, &Noun)> {
        const SHORTEST_START: usize = 3;
        let splits = word.char_indices().skip(SHORTEST_START).map(|(at, _)| word.split_at(at));
        splits.flat_map(|(start, end)| self.nouns(end).iter().filter(|noun| noun.ends).map(move |noun| (start, noun)))
    }

    #[cfg(test)]
    pub fn all_nouns(&self) -> impl Iterator<Item = (&str, &[Noun])> {
        self.nouns.iter().map(|(word, nouns)| (*word, nouns.as_slice()))
    }
}
