//! What the known words say of a name that somebody else made up.

use super::Scheme;
use super::lexicon::{Lexicon, Term};
use super::meaning::Meaning;
use crate::model::text::fold;
use crate::model::word::Role;
use crate::model::{Form, Ingredient, Kind, Look, SeededRng};

/// The fewest bytes in the known half of a compound whose other half is unknown. Fewer, and ratafia has a rat in it.
const HALF: usize = 4;

/// Everyday endings that the scheme makes no names of, by the body plan that they call for.
const EVERYDAY: [(Form, &str); 14] = [
    (Form::Herb, "herb rosemary thyme basil parsley catnip marjoram oregano dill fennel chervil tarragon rue myrtle"),
    (Form::Flower, "goldenrod lavender jasmine tulip iris blossom bloom petal violet chamomile dandelion foxglove"),
    (Form::Berry, "nightshade belladonna fruit currant"),
    (Form::Root, "ginger ginseng turmeric tuber"),
    (Form::Branch, "bark twig resin tree"),
    (Form::Cap, "toadstool mushroom shroom agaric"),
    (Form::Bat, "batwing"),
    (Form::Claw, "claw talon"),
    (Form::Tooth, "tooth fang tusk"),
    (Form::Feather, "feather plume"),
    (Form::Scale, "scale hide"),
    (Form::Horn, "horn antler"),
    (Form::Crystal, "crystal gem diamond ruby emerald sapphire amethyst"),
    (Form::Ore, "ore nugget ingot"),
];

/// The kind and body plan of a name's last everyday word.
fn everyday(name: &str) -> Option<(Kind, Form)> {
    let form = fold(name).rsplit(|letter: char| !letter.is_alphabetic()).find_map(|word| {
        let word = word.strip_suffix('s').filter(|_| word != "iris").unwrap_or(word);
        let ends = |ending: &str| word == ending || (ending.len() >= HALF && word.ends_with(ending));
        EVERYDAY.iter().find(|(_, endings)| endings.split(' ').any(ends)).map(|(form, _)| *form)
    })?;
    Some((Kind::ALL.iter().copied().find(|kind| Form::of(*kind).contains(&form))?, form))
}

impl Scheme {
    /// A GM's entry, with what it leaves out inferred from its name.
    pub fn complete(&self, entry: &Ingredient) -> Ingredient {
        let mut entry = entry.clone();
        let drawn = |kind: &Kind| entry.drawing.form.is_some_and(|form| Form::of(*kind).contains(&form));
        let words = known_words(&self.lexicon, &entry.name, entry.kind.or(Kind::ALL.iter().copied().find(drawn)));
        let meaning = Meaning::new(&self.lexicon, &words);
        entry.kind = entry.kind.or_else(|| meaning.head()?.word.kinds.first().copied());
        let plain =
            entry.kind.is_none().then(|| everyday(&entry.name)).flatten().filter(|_| entry.drawing.form.is_none());
        entry.kind = entry.kind.or(plain.map(|(kind, _)| kind));
        // Where the name is silent, the appearance may still say "a grey nettle", and failing that the kind decides.
        let silent = entry.appearance.as_deref().filter(|_| entry.drawing.form.is_none());
        let seen = silent.map(|text| known_words(&self.lexicon, text, entry.kind)).unwrap_or_default();
        let coloured = seen.iter().copied().filter(|word| word.role() == Role::Colour).take(1).collect::<Vec<&Term>>();
        let (look, drawing) = (meaning.look(), &mut entry.drawing);
        let usual = |kind: Kind| SeededRng::new(&["form", &fold(&entry.name)]).pick(Form::of(kind)).copied();
        let shown = entry.kind.and_then(|_| Meaning::new(&self.lexicon, &seen).look().form);
        drawing.form =
            drawing.form.or(look.form).or(plain.map(|(_, form)| form)).or(shown).or_else(|| usual(entry.kind?));
        let named_colour = words.iter().any(|word| word.role() == Role::Colour);
        let seen_colour = Meaning::new(&self.lexicon, &coloured).look().colour.filter(|_| !named_colour);
        drawing.colour = drawing.colour.or(seen_colour).or(look.colour);
        if drawing.marks.is_empty() {
            drawing.marks = look.marks;
        }
        if entry.biomes.is_empty() && words.iter().any(|word| word.needs != 0) {
            entry.biomes = self.habitats.suiting(entry.kind, &words).map(|habitat| habitat.id.clone()).collect();
        }
        if entry.infer {
            if entry.properties.is_empty() {
                entry.properties = meaning.properties();
            }
            self.phrasebook.describe(&mut entry, &meaning);
        }
        entry
    }

    /// The colour and marks that the known words of any name suggest.
    pub fn look(&self, name: &str) -> Look {
        Look { form: None, ..Meaning::new(&self.lexicon, &known_words(&self.lexicon, name, None)).look() }
    }
}

/// The modifiers in a name, and at most one type word, which is of `kind` if that is known.
fn known_words<'a>(lexicon: &'a Lexicon, name: &str, kind: Option<Kind>) -> Vec<&'a Term> {
    let (found, ends_known) = readings(lexicon, &fold(name));
    let modifier = |readings: &[&'a Term]| {
        let modifiers = readings.iter().copied().filter(|term| !term.role().is_head());
        modifiers.min_by_key(|term| term.role() == Role::Monster)
    };
    // In Stone Zorble, stone is a place; in Toad Stone it is what the thing is.
    let head = found.iter().enumerate().rev().find_map(|(at, readings)| {
        let head = readings.iter().find(|term| term.role().is_head() && kind.is_none_or(|kind| term.suits(kind)))?;
        (kind.is_some() || modifier(readings).is_none() || ends_known && at + 1 == found.len()).then_some((at, *head))
    });
    let word = |(at, readings): (usize, &Vec<&'a Term>)| match head {
        Some((head_at, head)) if head_at == at => Some(head),
        _ => modifier(readings),
    };
    found.iter().enumerate().filter_map(word).collect()
}

/// Each known word of a folded name with all that it might be, and whether the name ends on one.
fn readings<'a>(lexicon: &'a Lexicon, name: &str) -> (Vec<Vec<&'a Term>>, bool) {
    let mut found = Vec::new();
    let (mut rest, mut ends_known) = (name, false);
    while let Some(start) = rest.find(char::is_alphabetic) {
        let text = &rest[start..];
        let (token, after) = text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
        if let Some((terms, after)) = whole_word(lexicon, text) {
            found.push(terms);
            (rest, ends_known) = (after, true);
        } else {
            let (prefix, suffix) = halves(lexicon, token);
            found.extend(prefix.into_iter().chain(suffix).map(|term| vec![term]));
            (rest, ends_known) = (after, suffix.is_some());
        }
    }
    (found, ends_known)
}

/// What follows a word and any plural or possessive ending; none if the word runs on.
fn past_ending(rest: &str) -> Option<&str> {
    let mut endings = ["'s", "s", "es", ""].into_iter().filter_map(|ending| rest.strip_prefix(ending));
    endings.find(|after| !after.starts_with(char::is_alphabetic))
}

/// The longest known word that `text` starts with, in each of its roles, and the text after it.
fn whole_word<'a, 't>(lexicon: &'a Lexicon, text: &'t str) -> Option<(Vec<&'a Term>, &'t str)> {
    let mut whole = lexicon.starting(text).filter_map(|(term, rest)| Some((term, past_ending(rest)?)));
    let (longest, after) = whole.next()?;
    let twins = whole.map(|(term, _)| term).filter(|term| term.stem == longest.stem);
    Some((std::iter::once(longest).chain(twins).collect(), after))
}

/// The known halves of a closed compound.
fn halves<'a>(lexicon: &'a Lexicon, token: &str) -> (Option<&'a Term>, Option<&'a Term>) {
    let suffix = |text: &str| {
        let mut endings = lexicon.starting(text).filter(|(term, rest)| term.is_suffix() && past_ending(rest).is_some());
        endings.next().map(|(term, _)| term)
    };
    let prefixes = || lexicon.starting(token).filter(|(term, _)| term.is_prefix());
    if let Some((prefix, suffix)) = prefixes().find_map(|(prefix, rest)| Some((prefix, suffix(rest)?))) {
        return (Some(prefix), Some(suffix));
    }
    let prefix = prefixes().find(|(term, rest)| term.stem.len() >= HALF && rest.len() >= HALF);
    let mut suffixes = token.char_indices().skip(HALF - 1).filter_map(|(at, _)| suffix(&token[at..]));
    (prefix.map(|(term, _)| term), suffixes.find(|term| term.stem.len() >= HALF))
}
