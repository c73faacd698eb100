//! The short code that ties a card to its line on a sheet.

use std::fmt;
use std::str::FromStr;

use super::{digest, text::normalise};

/// Digits and capitals, less I, L, O and U, which are misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Six characters, such as `K7M-42Q`, that follow from a name and give nothing of it away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u32);

impl Code {
    pub fn of(name: &str) -> Self {
        // The top 30 of 128 bits: five for each character.
        Self((digest(&["code", &normalise(name)]) >> 98) as u32)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d, e, g] = [25, 20, 15, 10, 5, 0].map(|shift| ALPHABET[(self.0 >> shift) as usize & 31] as char);
        write!(f, "{a}{b}{c}-{d}{e}{g}")
    }
}

impl FromStr for Code {
    type Err = String;

    /// Reads a code as it is copied from paper: any letter case, O for 0, I or L for 1, hyphen or none.
    fn from_str(text: &str) -> Result<Self, String> {
        let digits: Option<Vec<usize>> = text
            .bytes()
            .filter(|byte| !matches!(byte, b'-' | b' '))
            .map(|byte| match byte.to_ascii_uppercase() {
                b'O' => Some(0),
                b'I' | b'L' => Some(1),
                byte => ALPHABET.iter().position(|&letter| letter == byte),
            })
            .collect();
        match digits {
            Some(digits) if digits.len() == 6 => Ok(Self(digits.iter().fold(0, |code, &d| code << 5 | d as u32))),
            _ => Err(format!("`{text}` is not a code")),
        }
    }
}

stored_as_text!(Code, "A code, such as K7M-42Q");
