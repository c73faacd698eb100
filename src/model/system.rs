//! The name of a set of alchemy rules.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::options::Scalar;
use super::text::normalise;
use super::{NameVisitor, Referent, limits};

/// A set of alchemy rules. Whether a pack has one of this name is for `Packs::system` to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum System {
    Field,
    Pantry,
    Runic,
    Nebula,
    Guild,
    /// One that a pack lists under `systems:`, by its folded name.
    Written(ArrayString<{ limits::SYSTEM_NAME }>),
}

impl System {
    /// The systems that have rules of their own in Rust.
    pub const CODED: &'static [Self] = &[Self::Field, Self::Pantry, Self::Runic, Self::Nebula, Self::Guild];

    pub fn word(&self) -> &str {
        match self {
            Self::Field => "field",
            Self::Pantry => "pantry",
            Self::Runic => "runic",
            Self::Nebula => "nebula",
            Self::Guild => "guild",
            Self::Written(name) => name,
        }
    }

    /// The system that `word` names in any letter case, if a system could have that name.
    pub fn from_word(word: &str) -> Option<Self> {
        word.parse().ok()
    }
}

impl FromStr for System {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = normalise(text);
        if let Some(coded) = Self::CODED.iter().find(|coded| coded.word() == name) {
            return Ok(*coded);
        }
        let is_word = name.starts_with(char::is_alphanumeric)
            && name.chars().all(|letter| letter.is_alphanumeric() || " -_&'".contains(letter));
        if !is_word {
            return Err(format!("`{text}` cannot be the name of a system; use letters, digits and hyphens"));
        }
        let too_long = |_| format!("the name of the system is too long: the limit is {} bytes", limits::SYSTEM_NAME);
        ArrayString::from(&name).map(Self::Written).map_err(too_long)
    }
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl Serialize for System {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

impl<'de> Deserialize<'de> for System {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = deserializer.deserialize_newtype_struct(Referent::System.word(), NameVisitor)?;
        name.parse().map_err(serde::de::Error::custom)
    }
}

impl JsonSchema for System {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "System".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "string", "description": "A set of alchemy rules, from `philtre list systems`"})
    }
}

impl Scalar for System {
    fn from_text(text: &OsStr) -> Result<Self, String> {
        text.to_string_lossy().parse()
    }

    fn to_text(&self) -> OsString {
        self.word().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_in_any_letter_case() {
        assert_eq!(System::from_word(" Runic "), Some(System::Runic));
        assert_eq!(System::from_word("Salt  March").unwrap().word(), "salt march");
        for wrong in ["", "--seed", "a.b", "../x", &"x".repeat(33)] {
            assert_eq!(System::from_word(wrong), None, "{wrong}");
        }
    }
}
