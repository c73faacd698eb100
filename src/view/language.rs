//! The language, as templates know it.

use indexmap::IndexMap;
use serde::Serialize;

use crate::language::Language;

/// The variables of `language.typ.tera`.
#[derive(Debug, Serialize)]
pub struct LanguageView<'a> {
    language: Locale<'a>,
    messages: IndexMap<&'a str, Vec<String>>,
}

#[derive(Debug, Serialize)]
struct Locale<'a> {
    lang: &'a str,
    region: Option<&'a str>,
    rtl: bool,
}

impl<'a> From<&'a Language> for LanguageView<'a> {
    fn from(language: &'a Language) -> Self {
        let lang = &language.text_lang;
        let locale = Locale { lang: lang.code(), region: lang.region(), rtl: lang.is_right_to_left() };
        Self { language: locale, messages: language.labels() }
    }
}
