//! The words that philtre itself prints, in the language that was asked for.
//!
//! Messages are Fluent: those of `data/languages`, with any that a pack has laid over them.

/// A message with its variables: `say!(language, "day-number", count = 3)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)+ $(,)?) => {
        $language.message($id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),+])
    };
}

mod check;
mod messages;
mod script;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use indexmap::IndexMap;

pub use check::{FluentSource, checked};
pub use messages::Messages;
pub use script::has_right_to_left;
pub use words::RECIPE_PREFIX;

use crate::model::{Lang, text};
use crate::problem::Problem;

/// Stands on either side of a variable's name, in a message that a template fills in.
const SLOT: char = '\u{1}';

/// All the messages of one language. It is cheap to clone.
#[derive(Clone)]
pub struct Language {
    pub lang: Lang,
    /// What the pages are set in, which is the same unless their text is in another script.
    pub text_lang: Lang,
    /// Its own messages if it has any, and then the English ones.
    layers: Arc<Vec<Layer>>,
}

/// The messages that share one language's rules for plurals.
struct Layer {
    bundle: FluentBundle<Arc<FluentResource>>,
    messages: Vec<Messages>,
    plurals: OnceLock<HashMap<String, String>>,
}

/// A count as it is printed, and small enough for the rules of plurals.
fn countable(count: f64) -> f64 {
    (count.abs().min(1e12) * 1e4).round() / 1e4
}

/// Whether a message is one that is looked up by a word of a roll, of which a pack may add any.
fn is_vocabulary(id: &str) -> bool {
    ["word-", "unit-", "plurals"].iter().any(|prefix| id.starts_with(prefix))
}

impl Layer {
    fn new(lang: &Lang, added: &[Messages]) -> Self {
        let mut messages = Messages::builtin(lang);
        messages.extend(added.iter().cloned());
        messages.retain(|messages| messages.lang.covers(lang));
        let mut bundle = FluentBundle::new_concurrent(vec![lang.identifier()]);
        // The templates keep the directions of text apart.
        bundle.set_use_isolating(false);
        messages.iter().for_each(|messages| bundle.add_resource_overriding(messages.resource.clone()));
        Self { bundle, messages, plurals: OnceLock::new() }
    }

    fn format(&self, id: &str, variables: Option<&FluentArgs<'_>>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, variables, &mut Vec::new()).into_owned())
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::english().clone()
    }
}

impl Language {
    /// A language with the packs' messages laid over the built-in ones. What it lacks is said in English.
    pub fn new(lang: &Lang, added: &[Messages]) -> Self {
        if *lang == Lang::default() && added.is_empty() { Self::english().clone() } else { Self::read(lang, added) }
    }

    fn read(lang: &Lang, added: &[Messages]) -> Self {
        let english = (!lang.is_english()).then(|| Layer::new(&Lang::default(), added));
        let layers = Arc::new([Layer::new(lang, added)].into_iter().chain(english).collect());
        Self { lang: lang.clone(), text_lang: lang.clone(), layers }
    }

    /// English, as it is built in.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::read(&Lang::default(), &[]));
        &ENGLISH
    }

    /// A notice, if there are no messages at all in this language.
    pub fn notice(&self) -> Option<Problem> {
        self.layers[0].messages.is_empty().then(|| {
            let builtin = text::list(Messages::builtin_languages(), "and");
            Problem::new(format!("there are no labels in `{}`, so they are in English", self.lang))
                .hint(format!("{builtin} are built in, and `docs/languages.md` says how a pack adds another"))
        })
    }

    fn find(&self, id: &str, variables: Option<&FluentArgs<'_>>) -> Option<String> {
        self.layers.iter().find_map(|layer| layer.format(id, variables))
    }

    /// A message that has no variables.
    pub fn say(&self, id: &str) -> String {
        self.find(id, None).unwrap_or_else(|| panic!("English has no message `{id}`"))
    }

    /// What `say!` calls. A `count` comes to the message in figures too, as `number`, and in words, as `spelled`.
    pub fn message<'a>(&self, id: &str, variables: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let mut variables = FluentArgs::from_iter(variables);
        let layer = self.layers.iter().find(|layer| layer.bundle.has_message(id));
        let layer = layer.unwrap_or_else(|| panic!("English has no message `{id}`"));
        if let Some(FluentValue::Number(count)) = variables.get("count") {
            let (number, count) = (self.number(count.value), countable(count.value));
            variables.set("count", count);
            variables.set("number", number.clone());
            let spelled = layer.format("spelled", Some(&variables));
            variables.set("spelled", spelled.unwrap_or(number));
        }
        layer.format(id, Some(&variables)).expect("loading refuses a message without text")
    }

    /// A number with this language's marks for decimals and thousands.
    pub fn number(&self, value: f64) -> String {
        self.figures(&text::number(value))
    }

    /// Text of philtre's own making, such as a price, with its numbers written as this language writes them.
    pub fn figures(&self, text: &str) -> String {
        let is_digit = |letter: Option<char>| letter.is_some_and(|letter| letter.is_ascii_digit());
        let mut written = String::with_capacity(text.len());
        for (at, letter) in text.char_indices() {
            let in_number = || is_digit(text[..at].chars().next_back()) && is_digit(text[at + 1..].chars().next());
            match letter {
                '.' if in_number() => written += &self.say("decimal-mark"),
                ',' if in_number() => written += &self.say("thousands-mark"),
                _ => written.push(letter),
            }
        }
        written
    }

    /// The messages that a template can say, each as its text with the name of a variable in every second place.
    /// Those that choose their words by a variable are left to the views.
    pub fn labels(&self) -> IndexMap<&str, Vec<String>> {
        let mut labels: IndexMap<&str, Vec<(&str, String)>> = IndexMap::new();
        for (id, uses) in self.layers.iter().flat_map(|layer| &layer.messages).flat_map(Messages::uses) {
            if !uses.chooses && !is_vocabulary(id) {
                let slots = uses.variables.iter().map(|name| (*name, format!("{SLOT}{name}{SLOT}")));
                labels.entry(id).or_default().extend(slots);
            }
        }
        let parts = |(id, slots): (_, Vec<(&str, String)>)| {
            let text = self.find(id, Some(&FluentArgs::from_iter(slots))).unwrap_or_default();
            (id, text.split(SLOT).map(str::to_owned).collect())
        };
        labels.into_iter().map(parts).collect()
    }
}
