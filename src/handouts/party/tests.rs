//! The file's editor, tried on files as people write them.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::PartyFile;
use super::file::Taken;
use super::line::{Line, Marks};
use crate::load::in_memory;
use crate::model::{Money, System, Thing};
use crate::problem::Result;

fn open(text: &str) -> Result<PartyFile> {
    PartyFile::open(&in_memory([("party.yaml", text)]), "party.yaml".as_ref())
}

/// Ways to write one line, in which `@` is its name, `%` a comment and `>` its indentation.
const LINES: [&str; 13] = [
    "- @",
    "- @  %",
    "- {name: @}",
    "- { name: @ , Amount: 3, identified: no }  %",
    "- {name: @, %\n>   amount: 2 lb,\n>  }",
    "- name: @\n>  amount: 4 %\n>  %",
    "- quantity: '8 oz'\n>  name: @\n>  carried by: Ülf",
    "-   name: @ %\n\n>    amount:\n>    identified: ~ %",
    "- name: @\n>  note: |\n>    a [sic] line\n>    # not a comment",
    "-\n>  name: @\n>  details:\n>    subtitle: weak %",
    "- <<: *usual\n>  name: @",
    "%\n>- name: @\n>  card: false\n",
    "- name: @\n>  note: two\n>    lines",
];
const NAMES: [&str; 6] = ["Bog Myrtle", "\"Fool's Cap\"", "'No. 5: #1'", "Mädesüß", "\"a, b]\"", "No"];
const NEW_NAMES: [&str; 8] = ["Eel", "null", "a: b # c", "- x", "\"q\" 'r'", "1.10", "{[*&", "two\nlines"];
const HEADS: [&str; 3] = ["", "%\n\n", "---\n%\n"];
const TAILS: [&str; 7] = [
    "",
    "\n%\n",
    "%\ncoin: 40 %\n",
    "taken: [] %\n",
    "taken:\n%\nsystem: field\n",
    "taken: [{id: A, from: \"x]\"}, %\n  ]\n",
    "taken:\n- id: A %\n",
];

/// A file, in which each comment is different.
fn files() -> impl Strategy<Value = String> {
    let lines = prop::collection::vec((select(&LINES[..]), select(&NAMES[..])), 0..5);
    let shape = (
        select(&HEADS[..]),
        select(&["bag:", "Bag: %", "pantry:"][..]),
        select(&["", "  ", "    "][..]),
        select(&TAILS[..]),
    );
    (lines, shape, any::<[bool; 3]>()).prop_map(|(lines, (head, key, indent, tail), [crlf, marked, cut])| {
        let line = |(line, name): &(&str, &str)| format!(">{line}\n").replace('>', indent).replace('@', name);
        let text =
            format!("{head}usual: &usual {{amount: 6}}\n{key}\n{}{tail}", lines.iter().map(line).collect::<String>());
        let mut stretches = text.split('%');
        let first = stretches.next().unwrap().to_owned();
        let text =
            stretches.enumerate().fold(first, |text, (number, rest)| format!("{text}# remark {number}: [é] {rest}"));
        let text = if cut && !text.ends_with("comment\n") { text.trim_end().to_owned() } else { text };
        format!("{}{}", if marked { "\u{feff}" } else { "" }, if crlf { text.replace('\n', "\r\n") } else { text })
    })
}

/// A change of each sort, to some line.
fn change(file: &mut PartyFile, (sort, which, name): &(u8, Index, &str)) {
    let (end, at) = (file.end(), which.index(file.lines.len().max(1)));
    match (sort, file.lines.get_mut(at)) {
        (0, Some(line)) => line.set_amount(line.amount() + 1.5),
        (1, Some(line)) => line.marks.identified = true,
        (2, Some(line)) => line.marks.card = Some(true),
        (3, _) => file.taken.push(Taken { from: (*name).to_owned(), id: "1E5-000".to_owned(), ..Taken::default() }),
        (4, _) => (file.system, file.coin) = (Some(System::Field), Some(Money::new(2.5))),
        _ => {
            let details = [("subtitle".to_owned(), (*name).into())].into_iter().collect();
            file.lines.push(Line::new(&Thing::named(&name.replace('\n', " ")), details, Marks::default(), end));
        }
    }
}

fn changes() -> impl Strategy<Value = Vec<(u8, Index, &'static str)>> {
    prop::collection::vec((0..6u8, any::<Index>(), select(&NEW_NAMES[..])), 1..6)
}

fn state(file: &PartyFile) -> String {
    format!(
        "{:?} {:?}",
        file.lines.iter().map(|line| (line.written(), &line.remarks)).collect::<Vec<_>>(),
        (&file.taken, file.coin)
    )
}

fn comments(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| Some(line[line.find("# remark")?..].trim_end())).collect()
}

proptest! {
    #![proptest_config(crate::seeded(600))]

    #[test]
    fn a_change_is_made_and_all_else_survives(text in files(), changes in changes()) {
        let mut file = open(&text).unwrap();
        changes.iter().for_each(|each| change(&mut file, each));
        let Some(revision) = file.revision().map_err(|error| TestCaseError::fail(error.to_string()))? else { return Ok(()) };
        prop_assert_eq!(state(&open(&revision.text).unwrap()), state(&file), "{}", revision.text);
        prop_assert_eq!(comments(&revision.text), comments(&text));
        prop_assert_eq!(revision.text.starts_with('\u{feff}'), text.starts_with('\u{feff}'));
        prop_assert_eq!(revision.text.matches("\r\n").count(), if text.contains('\r') { revision.text.matches('\n').count() } else { 0 });
    }

    #[test]
    fn a_damaged_file_is_refused_or_changed_rightly(
        text in files(), changes in changes(),
        slips in prop::collection::vec((any::<Index>(), select(&["", " ", "\n", "- ", ":", "#", "[", "]", "}", ",", "&a ", "*a", "? ", "|", "\"", "...\n", "é"][..])), 1..4),
    ) {
        let mut letters: Vec<String> = text.chars().map(String::from).collect();
        for (at, slip) in slips {
            *at.get_mut(&mut letters) = slip.to_owned();
        }
        let Ok(mut file) = open(&letters.concat()) else { return Ok(()) };
        changes.iter().for_each(|each| change(&mut file, each));
        if let Ok(Some(revision)) = file.revision() {
            prop_assert_eq!(state(&open(&revision.text).unwrap()), state(&file), "{}", revision.text);
        }
    }
}

fn with_one_more(text: &str) -> Result<String> {
    let mut file = open(text)?;
    let line = file.lines.last_mut().unwrap();
    line.set_amount(line.amount() + 1.0);
    Ok(file.revision()?.unwrap().text)
}

#[test]
fn only_the_amount_is_touched() {
    let text = "bag:\n  - name:   Eel   # from Ülf\n    amount: 2   # or so\n\n# The end\n";
    assert_eq!(with_one_more(text).unwrap(), text.replace('2', "3"));
    assert_eq!(
        with_one_more("# Ours\n- {name: Eel, amount: 2}\n").unwrap(),
        "# Ours\nbag:\n- {name: Eel, amount: 3}\n"
    );
}

#[test]
fn a_line_that_others_share_is_refused() {
    let refusal = with_one_more("bag:\n  - &eel {name: Eel, amount: 2}\n  - *eel\n").unwrap_err().to_string();
    assert!(refusal.contains("left as it was") && refusal.contains("party.yaml:2"), "{refusal}");
}
