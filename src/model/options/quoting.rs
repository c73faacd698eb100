//! Words of a command line, written so that Unix shells and PowerShell read them alike.

use std::path::{MAIN_SEPARATOR, Path};

/// What one shell or the other acts on between double quotes. PowerShell takes typographic quotes for plain ones.
const ACTIVE_IN_DOUBLE: [char; 8] = ['"', '“', '”', '„', '$', '`', '!', '\\'];
const ACTIVE_IN_SINGLE: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric() || "-_./+:".contains(letter)
}

/// The word in quotes. Where neither sort can hold it all, each stretch has the sort that can.
fn stretches(mut word: &str) -> Vec<String> {
    let mut stretches = Vec::new();
    while !word.is_empty() || stretches.is_empty() {
        let reach = |active: &[char]| word.find(active).unwrap_or(word.len());
        let (double, single) = (reach(&ACTIVE_IN_DOUBLE), reach(&ACTIVE_IN_SINGLE));
        let (quote, (held, rest)) = (if double >= single { '"' } else { '\'' }, word.split_at(double.max(single)));
        stretches.push(format!("{quote}{held}{quote}"));
        word = rest;
    }
    stretches
}

/// A word that stands by itself.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    match stretches(word).as_slice() {
        [whole] => whole.clone(),
        // PowerShell joins stretches only in a word that starts outside quotes.
        _ => {
            let (start, rest) = word.split_at(word.find(|letter| !is_plain(letter)).expect("it needs quotes"));
            start.to_owned() + &stretches(rest).concat()
        }
    }
}

/// A flag and its value. `=` joins them where the value alone would be lost, split, or taken for a flag.
pub fn with_value(long: &str, short: Option<char>, value: &str) -> String {
    let stretches = stretches(value);
    match short {
        _ if value.is_empty() => format!("{long}="),
        _ if stretches.len() > 1 || (value.starts_with('-') && value.parse::<i64>().is_err()) => {
            format!("{long}={}", stretches.concat())
        }
        Some(short) => format!("-{short} {}", quoted(value)),
        None => format!("{long} {}", quoted(value)),
    }
}

/// A path with `/` between its parts, which every system and shell takes.
pub fn with_slashes(path: impl AsRef<Path>) -> String {
    path.as_ref().to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn each_word_has_the_quotes_that_both_sorts_of_shell_respect() {
        let written = [
            ("Fool's Cap", r#"--seed "Fool's Cap""#),
            ("a,b", r#"--seed "a,b""#),
            ("@a", r#"--seed "@a""#),
            ("$5", "--seed '$5'"),
            ("„Aal“", "--seed '„Aal“'"),
            ("packs\\", r"--seed 'packs\'"),
            ("Fool’s $5", r#"--seed="Fool’s "'$5'"#),
            ("-2", "--seed -2"),
            ("-a.b", r#"--seed="-a.b""#),
            ("", "--seed="),
        ];
        for (value, flag) in written {
            assert_eq!(with_value("--seed", None, value), flag);
        }
        assert_eq!(quoted("Fool's $5"), r#"Fool"'s "'$5'"#);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_word_reads_back_as_itself(word in r#"[a1é ,@$!`\\'"‘’“”„#*=-]{0,8}"#) {
            prop_assert_eq!(shlex::split(&quoted(&word)).unwrap(), [word.as_str()]);
            let flag = shlex::split(&with_value("--seed", None, &word)).unwrap();
            prop_assert_eq!(flag.join("="), format!("--seed={word}"));
        }
    }
}
