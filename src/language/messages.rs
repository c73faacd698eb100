//! One file of messages, parsed.

use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::load;
use crate::model::Lang;

const FOLDER: &str = "languages";

/// Some messages in one language.
#[derive(Debug, Clone)]
pub struct Messages {
    pub lang: Lang,
    pub(super) resource: Arc<FluentResource>,
}

/// What the text of one message calls on.
#[derive(Debug, Default)]
pub(super) struct Uses<'a> {
    pub variables: Vec<&'a str>,
    /// Other messages, and terms.
    pub messages: Vec<&'a str>,
    pub functions: Vec<&'a str>,
    /// Whether it has variants.
    pub chooses: bool,
}

impl Messages {
    /// The languages that have a folder in `data/languages`, with English first.
    pub fn builtin_languages() -> Vec<Lang> {
        let folders = load::builtin_folder(FOLDER).into_iter().flat_map(|folder| folder.dirs());
        let mut all: Vec<Lang> =
            folders.filter_map(|folder| folder.path().file_name()?.to_str()?.parse().ok()).collect();
        all.sort_by_key(|lang| (!lang.is_english(), lang.to_string()));
        all
    }

    /// Every file in the folder of a language, and then in that of its region.
    pub(super) fn builtin(lang: &Lang) -> Vec<Self> {
        let mut all = Vec::new();
        for own in Self::builtin_languages().into_iter().filter(|own| own.covers(lang)) {
            let files = load::builtin_folder(&format!("{FOLDER}/{own}")).into_iter().flat_map(|folder| folder.files());
            for text in files.filter_map(|file| file.contents_utf8()) {
                let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(readable, _)| readable);
                all.push(Self { lang: own.clone(), resource: Arc::new(resource) });
            }
        }
        all
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.resource.entries().filter_map(|entry| if let Entry::Message(it) = entry { Some(it.id.name) } else { None })
    }

    /// Each message's name, and what it calls on.
    pub(super) fn uses(&self) -> impl Iterator<Item = (&str, Uses<'_>)> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, Uses::of(message.value.as_ref()?))),
            _ => None,
        })
    }
}

impl<'a> Uses<'a> {
    pub fn of(pattern: &Pattern<&'a str>) -> Self {
        let mut uses = Self::default();
        uses.pattern(pattern);
        uses
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.chooses = true;
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => self.variables.push(id.name),
            InlineExpression::MessageReference { id, .. } | InlineExpression::TermReference { id, .. } => {
                self.messages.push(id.name)
            }
            InlineExpression::FunctionReference { id, .. } => self.functions.push(id.name),
            InlineExpression::Placeable { expression } => self.expression(expression),
        }
    }
}
