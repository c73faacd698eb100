//! The name of a language.

use std::fmt;
use std::str::FromStr;

use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::text::normalise;

/// Languages by their codes: the name that each has for itself, and then others that people type.
const NAMES: [(&str, &[&str]); 24] = [
    ("en", &["English", "eng", "Englisch", "anglais", "inglés", "ingles"]),
    ("de", &["Deutsch", "German", "deu", "ger", "allemand", "alemán", "aleman"]),
    ("fr", &["Français", "French", "francais", "fra", "fre", "Französisch", "francés", "frances"]),
    ("es", &["Español", "Spanish", "espanol", "castellano", "spa", "Spanisch", "espagnol"]),
    ("ar", &["العربية", "Arabic", "ara"]),
    ("ca", &["Català", "Catalan"]),
    ("cs", &["Čeština", "Czech"]),
    ("da", &["Dansk", "Danish"]),
    ("el", &["Ελληνικά", "Greek"]),
    ("fa", &["فارسی", "Persian", "Farsi"]),
    ("fi", &["Suomi", "Finnish"]),
    ("he", &["עברית", "Hebrew", "heb", "iw"]),
    ("hu", &["Magyar", "Hungarian"]),
    ("it", &["Italiano", "Italian", "ita"]),
    ("ja", &["日本語", "Japanese"]),
    ("ko", &["한국어", "Korean"]),
    ("nb", &["Norsk", "Norwegian"]),
    ("nl", &["Nederlands", "Dutch"]),
    ("pl", &["Polski", "Polish"]),
    ("pt", &["Português", "Portuguese", "portugues"]),
    ("ru", &["Русский", "Russian"]),
    ("sv", &["Svenska", "Swedish"]),
    ("uk", &["Українська", "Ukrainian"]),
    ("zh", &["中文", "Chinese"]),
];

/// A language and perhaps its region, such as `de` or `de-AT`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Lang(LanguageIdentifier);

impl Default for Lang {
    fn default() -> Self {
        "en".parse().expect("it is a code")
    }
}

impl Lang {
    /// The language alone: `de`.
    pub fn code(&self) -> &str {
        self.0.language.as_str()
    }

    /// The country, if it names one: `AT`.
    pub fn region(&self) -> Option<&str> {
        self.0.region.as_ref().map(|region| region.as_str()).filter(|region| region.len() == 2)
    }

    pub fn is_english(&self) -> bool {
        self.code() == "en"
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.character_direction() == CharacterDirection::RTL
    }

    /// Whether messages in this language suit a reader of `other`, as those in `de` suit one of `de-AT`.
    pub fn covers(&self, other: &Self) -> bool {
        self.0.matches(&other.0, true, false)
    }

    /// What it calls itself, or else its code.
    pub fn title(&self) -> String {
        let code = self.to_string();
        NAMES.iter().find(|(own, _)| *own == code).map_or(code.clone(), |(_, names)| names[0].to_owned())
    }

    pub fn identifier(&self) -> LanguageIdentifier {
        self.0.clone()
    }
}

impl FromStr for Lang {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A locale's name may end in its encoding: `de_DE.UTF-8`.
        let typed = normalise(text.split(['.', '@']).next().unwrap_or_default());
        let named = NAMES.iter().find(|(_, names)| names.iter().any(|name| normalise(name) == typed));
        let parsed =
            named.map_or(typed.replace(' ', "-"), |(code, _)| (*code).to_owned()).parse::<LanguageIdentifier>();
        let is_code = |id: &LanguageIdentifier| !id.language.is_empty() && id.language.as_str().len() <= 3;
        let unknown = || format!("unknown language `{text}`; write its code, such as en, de, fr, es or pt-BR");
        parsed.ok().filter(is_code).map(Self).ok_or_else(unknown)
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

stored_as_text!(Lang, "A language by its code, such as de or pt-BR");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_read_as_people_type_it() {
        let read = |text: &str| text.parse::<Lang>().map(|lang| lang.to_string());
        for text in ["de", "DE", " German ", "deutsch", "deu"] {
            assert_eq!(read(text).unwrap(), "de", "{text}");
        }
        for text in ["de-AT", "DE_at", "de_AT.UTF-8", "de at"] {
            assert_eq!(read(text).unwrap(), "de-AT", "{text}");
        }
        for text in ["", "Klingon", "und", "d", "de-", "../de"] {
            assert!(read(text).unwrap_err().contains("write its code"), "{text}");
        }
    }
}
