//! The last line of the YAML that philtre writes, by which any later edit shows.

use crate::model::digest;

/// What stands before the digest of all that is above it.
const SEAL: &str = "# seal: ";
/// What stands between the digest and the name of the command that wrote the file.
const BY: &str = " by ";

/// What a file's seal says of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seal<'a> {
    /// philtre did not write it, or the seal was taken off.
    Missing,
    /// It has been edited.
    Broken,
    /// It is as it was written, by this command if the seal names one.
    Whole(Option<&'a str>),
}

/// The text with its seal.
pub fn sealed(text: &str, maker: Option<&str>) -> String {
    let maker = maker.map(|maker| format!("{BY}{maker}")).unwrap_or_default();
    format!("{text}{SEAL}{:016x}{maker}\n", digest(&[text]) as u64)
}

/// The text with this command's seal, in the place of any that it has.
pub fn resealed(text: &str, maker: &str) -> String {
    let whole = text.rfind(SEAL).filter(|_| matches!(seal_of(text), Seal::Whole(_)));
    sealed(&text[..whole.unwrap_or(text.len())], Some(maker))
}

pub fn seal_of(text: &str) -> Seal<'_> {
    let Some(at) = text.rfind(SEAL) else { return Seal::Missing };
    let maker = text[at..].lines().next().and_then(|line| line.split_once(BY)).map(|(_, maker)| maker);
    if sealed(&text[..at], maker) == text { Seal::Whole(maker) } else { Seal::Broken }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_edit_breaks_a_seal() {
        let text = sealed("a: 1\n", Some("names"));
        assert_eq!([seal_of(&text), seal_of(&sealed("", None))], [Seal::Whole(Some("names")), Seal::Whole(None)]);
        for edited in [text.replace("a: 1", "a: 2"), text.clone() + "b: 2\n", "# mine\n".to_owned() + &text] {
            assert_eq!(seal_of(&edited), Seal::Broken);
        }
        assert_eq!(seal_of("a: 1\n"), Seal::Missing);
    }
}
