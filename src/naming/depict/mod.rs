//! Chooses the kind and the drawing of a thing that somebody else wrote, and how much of it players are shown.
//!
//! What a thing is comes from the head noun of its name, then from its type, then from its appearance or description.
//! How it looks comes from its appearance, and from its name and description only where it has none.

mod name;
mod prose;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

use name::ParsedName;
use prose::Prose;
use vocabulary::{Group, Noun, Quality};
use words::{TaggedWord, distinct};

use super::Scheme;
use super::infer::known_words;
use super::meaning::Meaning;
use crate::model::text::normalise;
use crate::model::{Class, Colour, Facts, Form, Ingredient, Kind, Look, SeededRng, Sort, Thing, digest};

/// The colour of a potion whose appearance gives none: too faint to be taken for a fact.
const UNSTATED: Colour = Colour::hex(0xe6dcc3);
/// How many of a text's nouns may be what it describes. Later ones are its uses and its habitat.
const SUBJECTS: usize = 2;

/// All that is written of a thing, as far as it bears on the drawing.
struct Clues<'a> {
    name: &'a str,
    kind: Option<Kind>,
    /// Whether it is equipment or treasure, so that a cap is a hat.
    is_item: bool,
    label: &'a str,
    facts: &'a Facts,
    appearance: Option<&'a str>,
    description: Option<&'a str>,
    drawing: &'a Look,
    /// The naming scheme, whose words fill gaps in the everyday ones.
    scheme: Option<&'a Scheme>,
}

impl Scheme {
    /// Gives an entry the kind and the drawing that it leaves out.
    pub(super) fn depict(&self, entry: &mut Ingredient) {
        let mut kind = entry.kind.or(entry.drawing.form.and_then(Form::kind));
        if entry.infer && kind.is_none() {
            let words = known_words(&self.lexicon, &entry.name, None);
            kind = Meaning::new(&self.lexicon, &words).head().and_then(|head| head.word.kinds.first().copied());
        }
        let clues = Clues {
            name: &entry.name,
            kind,
            is_item: false,
            label: entry.label.as_deref().unwrap_or_default(),
            facts: &entry.fields,
            appearance: entry.appearance.as_deref(),
            description: entry.description.as_deref(),
            drawing: &entry.drawing,
            scheme: Some(self),
        };
        let (found, mut look) = clues.depict();
        if entry.infer && entry.appearance.is_none() {
            // The appearance is yet to be written, from the same words as the drawing.
            look.unidentified.clone_from(&entry.drawing.unidentified);
        }
        (entry.kind, entry.drawing) = (kind.or(found), look);
    }

    /// A potion's drawing, with what it leaves out filled in.
    pub fn potion_look(&self, potion: &Thing) -> Look {
        Clues { scheme: Some(self), ..Clues::of(potion) }.depict_potion()
    }

    /// What the scheme's own words take one word of a name for.
    fn noun(&self, word: &str, kind: Option<Kind>) -> Option<Noun> {
        let head = Meaning::new(&self.lexicon, &known_words(&self.lexicon, word, kind)).head()?;
        let look = Look { like: Some(head.stem.clone()), ..Meaning::new(&self.lexicon, &[head]).look() };
        Some(Noun::new(Group::Kind(kind.or(head.word.kinds.first().copied())?), look))
    }

    /// The colour and marks that the scheme's words lend to a name.
    fn hints(&self, name: &str) -> Look {
        let mut words = known_words(&self.lexicon, name, None);
        words.retain(|word| !word.role().is_head());
        Meaning::new(&self.lexicon, &words).look()
    }
}

/// A thing's drawing. One that has no form yet, such as a plain item, is given what its words call for.
/// The form is still none if they say nothing, and the drawing is then a plain parcel.
pub fn look_of(thing: &Thing) -> Look {
    match (thing.drawing.form, thing.sort) {
        (Some(_), _) => thing.drawing.clone(),
        (None, Sort::Potion) => Clues::of(thing).depict_potion(),
        (None, _) => Clues::of(thing).depict().1,
    }
}

/// The drawing that players are shown of a thing that they have not identified.
pub fn look_for_players(thing: &Thing) -> Look {
    let mut look = look_of(thing);
    if let Some(unidentified) = look.unidentified {
        return *unidentified;
    }
    if let Some(appearance) = &thing.appearance {
        let told = Prose::new(appearance).marks();
        look.marks.retain(|mark| !mark.is_effect() || told.contains(mark));
    }
    look
}

/// Whether a row of a list is a potion, an ingredient or a plain item, if its type or its name says.
pub fn sort_of(name: &str, type_text: &str) -> Option<Sort> {
    let sort = |name: ParsedName| match name.noun(|_| true).or_else(|| name.ending(|_| true))?.group {
        Group::Potion => Some(Sort::Potion),
        Group::Item => Some(Sort::Item),
        // Fire, light and shadow name as many spells and swords.
        Group::Goods | Group::Kind(Kind::Mystic) => None,
        Group::Kind(_) | Group::Part => Some(Sort::Ingredient),
    };
    sort(ParsedName::new(type_text)).or_else(|| sort(ParsedName::new(name)))
}

impl<'a> Clues<'a> {
    fn of(thing: &'a Thing) -> Self {
        Self {
            name: &thing.name,
            kind: thing.kind,
            is_item: matches!(thing.sort, Sort::Item | Sort::Supply),
            label: &thing.label,
            facts: &thing.facts,
            appearance: thing.appearance.as_deref(),
            description: thing.description.as_deref(),
            drawing: &thing.drawing,
            scheme: None,
        }
    }

    fn appearance(&self) -> Option<&str> {
        self.appearance.filter(|text| !text.trim().is_empty())
    }

    /// The colour and marks that the name gives outright, and those that it only suggests.
    fn named(&self, name: &ParsedName) -> (Look, Look) {
        (name.look(), self.scheme.map(|scheme| scheme.hints(self.name)).unwrap_or_default())
    }

    /// Whether the writer has chosen all that the appearance would.
    fn is_drawn(&self) -> bool {
        self.drawing.form.is_some() && (self.drawing.colour.is_some() || self.drawing.variant.is_some())
    }

    /// Whether a noun of its appearance can be what it is. The ring or the band of an ingredient is no jewellery.
    fn may_be(&self, noun: &Noun) -> bool {
        (self.is_item || noun.group != Group::Item) && self.kind.is_none_or(|kind| suits(noun, kind))
    }

    /// What the thing's type says that it is.
    fn typed(&self) -> Option<Noun> {
        let types = self.facts.iter().filter(|(label, _)| TaggedWord::new(normalise(label)).is(Quality::TypeLabel));
        types.map(|(_, text)| text.as_str()).chain([self.label]).find_map(|text| ParsedName::new(text).noun(|_| true))
    }

    /// What the thing is, by its name, then its type, then its text.
    fn noun(&self, name: &ParsedName, seen: Option<&Noun>) -> Option<Noun> {
        let typed = self.typed();
        let kind = self.kind.or(typed.as_ref().and_then(Noun::kind));
        let is_item = self.is_item || typed.as_ref().is_some_and(|noun| noun.group == Group::Item);
        let fits = |noun: &Noun| kind.is_none_or(|kind| suits(noun, kind));
        let likely = |noun: &Noun| fits(noun) && is_item == (noun.group == Group::Item);
        // A description speaks of spirits and potions whatever it describes.
        let solid = |noun: &Noun| likely(noun) && !matches!(noun.group, Group::Potion | Group::Kind(Kind::Mystic));
        let described = |reach| Prose::new(self.description?).subject(reach, solid).cloned();
        let told = |reach| seen.filter(|noun| fits(noun)).cloned().or_else(|| described(reach));
        let invented = || self.scheme.filter(|_| !is_item)?.noun(name.head_word(), kind);
        // A Flame Tongue of type Weapon is no tongue.
        let equipment = || typed.clone().filter(|noun| noun.group == Group::Item && noun.look.form.is_some());
        let named = name.noun(likely).or_else(|| name.ending(likely).filter(|_| is_item)).or_else(equipment);
        let named = named.or_else(|| name.noun(fits)).or_else(|| name.ending(likely)).or_else(invented);
        // Herbs are named after anything: "Dragon's Tongue" is a plant if its text says so.
        let figurative = !is_item && named.as_ref().is_some_and(|noun| !noun.grows() && !noun.is_vessel());
        let named = figurative.then(|| told(1)).flatten().filter(Noun::grows).or(named);
        // So are fungi and moulds after plants.
        let is_plant = kind.is_none() && named.as_ref().and_then(Noun::kind) == Some(Kind::Plant);
        let is_fungus = |noun: &Noun| matches!(noun.kind(), Some(Kind::Mushroom | Kind::Lichen));
        let named = is_plant.then(|| told(1)).flatten().filter(is_fungus).or(named);
        // A word for a class gives way to a closer type: Azure Weed, of type Seaweed, is no herb.
        let is_closer = |own: &Noun| named.as_ref().is_some_and(|named| named.general && named.group == own.group);
        let named = typed.clone().filter(|own| !own.general && own.look.form.is_some() && is_closer(own)).or(named);
        // What has no shape of its own takes that of its container, as in "Bottled Lightning".
        let shapeless = named.as_ref().and_then(Noun::kind).is_none_or(|kind| kind.class() == Class::Mystic);
        let named = name
            .container()
            .filter(|_| shapeless && !named.as_ref().is_some_and(|noun| noun.group == Group::Item))
            .or(named);
        let drawable = |noun: &Noun| noun.look.form.is_some();
        let found =
            named.clone().filter(drawable).or_else(|| typed.clone().filter(|noun| drawable(noun) && !noun.general));
        let found = found.or_else(|| told(SUBJECTS)).or_else(|| name.genus(likely)).or(typed.filter(drawable));
        found.or(named).or_else(|| Some(Noun::new(Group::Kind(kind?), Look { form: usual(kind?), ..Look::default() })))
    }

    /// The kind and the drawing of anything but a potion.
    fn depict(&self) -> (Option<Kind>, Look) {
        if self.is_drawn() && self.kind.is_some() && self.appearance().is_some() {
            return (self.kind, self.drawing.clone());
        }
        let (name, prose) = (ParsedName::new(self.name), self.appearance().map(Prose::new));
        let seen = prose.as_ref().and_then(|prose| prose.subject(SUBJECTS, |noun| self.may_be(noun)));
        let noun = self.noun(&name, seen);
        let kind = noun.as_ref().and_then(Noun::kind);
        let source_colour = noun.as_ref().and_then(|noun| noun.source_colour);
        // What is natural to a noun is no guide to a form that the writer chose.
        let natural =
            noun.map(|noun| noun.look).filter(|look| self.drawing.form.is_none_or(|form| look.form == Some(form)));
        let natural = natural.unwrap_or_default();
        let Some(prose) = prose else {
            let (stated, hinted) = self.named(&name);
            let marks = distinct([&natural, &stated, &hinted].into_iter().flat_map(|look| look.marks.iter().copied()));
            let described = || Prose::colour_of(self.description?, natural.form?);
            let known = Look {
                colour: stated.colour.or_else(described).or(natural.colour).or(source_colour).or(hinted.colour),
                marks,
                ..natural.clone()
            };
            return (kind, self.written_over(known, natural));
        };
        let shape = prose.vessel().or(seen).map(|noun| noun.look.clone()).unwrap_or_default();
        let contained = shape.form.is_some_and(Form::is_vessel) && self.drawing.form.is_none();
        let told = Look { variant: self.variant(), ..prose.look(contained) };
        let shown = over(told.clone(), shape);
        let known = if contained || natural.form.is_none() { shown.clone() } else { over(told, natural) };
        (kind, self.written_over(known, shown))
    }

    /// The drawing of a potion.
    fn depict_potion(&self) -> Look {
        if self.is_drawn() {
            return self.drawing.clone();
        }
        let any_vessel = |key: &str| SeededRng::new(&["vessel", &normalise(key)]).pick(Form::VESSELS).copied();
        let vessel = |noun: &Noun| Look { colour: None, ..noun.look.clone() };
        if let Some(appearance) = self.appearance() {
            let prose = Prose::new(appearance);
            let usual = Look { form: any_vessel(&bare(appearance)), colour: Some(UNSTATED), ..Look::default() };
            let held = over(prose.vessel().map(vessel).unwrap_or_default(), usual);
            let shown = over(Look { variant: self.variant(), ..prose.look(true) }, held);
            return self.written_over(shown.clone(), shown);
        }
        let name = ParsedName::new(self.name);
        let held = name.noun(|noun| noun.is_vessel() && !noun.general).as_ref().map(vessel).unwrap_or_default();
        let plain = over(held, Look { form: any_vessel(self.name), ..Look::default() });
        let (mut stated, hinted) = self.named(&name);
        stated.marks.retain(|mark| mark.is_effect());
        let described = self.description.map(Prose::about_liquid).unwrap_or_default().look(true);
        let known = [stated, Look { form: None, ..hinted }, plain.clone()].into_iter().fold(described, over);
        self.written_over(known, plain)
    }

    /// The same for two things that are described in the same words, so that nothing tells them apart.
    fn variant(&self) -> Option<u32> {
        /// Few enough digits to type.
        const VARIANTS: u128 = 100_000;
        let appearance = self.appearance().filter(|_| !self.is_drawn())?;
        Some((digest(&["variant", &bare(appearance)]) % VARIANTS) as u32)
    }

    /// The writer's own choices over what the GM is shown, and over what players are.
    fn written_over(&self, known: Look, shown: Look) -> Look {
        let own = |guess: Look| {
            // A variety belongs to its form.
            let like = guess.like.clone().filter(|_| self.drawing.form.is_none_or(|form| guess.form == Some(form)));
            over(Look { unidentified: None, ..self.drawing.clone() }, Look { like, ..guess })
        };
        let (known, shown) = (own(known), own(shown));
        let unidentified = self.drawing.unidentified.clone().or((shown != known).then(|| Box::new(shown)));
        Look { unidentified, ..known }
    }
}

/// The words of a text without its capitals and punctuation.
fn bare(text: &str) -> String {
    normalise(&text.replace(|letter: char| !letter.is_alphanumeric(), " "))
}

/// One look, with its gaps filled from another.
fn over(look: Look, under: Look) -> Look {
    fn either<T>(first: Vec<T>, second: Vec<T>) -> Vec<T> {
        if first.is_empty() { second } else { first }
    }
    Look {
        form: look.form.or(under.form),
        like: look.like.or(under.like),
        colour: look.colour.or(under.colour),
        marks: either(look.marks, under.marks),
        liquid: either(look.liquid, under.liquid),
        accents: either(look.accents, under.accents),
        variant: look.variant.or(under.variant),
        unidentified: look.unidentified.or(under.unidentified),
    }
}

/// Whether a thing of this kind can be what the noun names. Lists say "plant" of fungi, and "monster" of any animal.
fn suits(noun: &Noun, kind: Kind) -> bool {
    let Some(own) = noun.kind() else { return noun.group == Group::Goods };
    let loose = matches!(kind, Kind::Plant | Kind::Monster | Kind::Vermin | Kind::Mystic);
    let is_part = noun.group == Group::Part && noun.look.form.is_none_or(|part| !lacks(kind, part));
    own == kind || own.class() == kind.class() && (loose || is_part || (own, kind) == (Kind::Plant, Kind::Tree))
}

/// Whether no animal of this kind has such a part, so that a Miller's Thumb of type Fish is a fish.
fn lacks(kind: Kind, part: Form) -> bool {
    use Form::*;
    match kind {
        Kind::Fish => matches!(part, Hand | Hoof | Ear | Hair | Feather | Tongue | Wing),
        Kind::Insect => matches!(part, Hand | Hoof | Ear | Feather | Tongue | Beak | Bone),
        _ => false,
    }
}

/// The plainest form of a kind. Vermin and monsters are too various to have one.
fn usual(kind: Kind) -> Option<Form> {
    match kind {
        Kind::Vermin | Kind::Monster => None,
        Kind::Mineral => Some(Form::Ore),
        _ => Form::of(kind).first().copied(),
    }
}
