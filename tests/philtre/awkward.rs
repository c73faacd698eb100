//! Text that means something to Typst, Tera, Markdown or YAML reaches the page as written.

use pulldown_cmark::{Event, Options, Parser};
use serde_json::json;

use crate::harness::*;

/// Names, each with its description.
const TEXTS: [[&str; 2]; 4] = [
    ["#2 *Fine _Dust", "Costs $3 or <2% of a_mule, ask @aunt // or not /* ever"],
    ["= Hag's [Braid", "Shout \"halt\" ] } {{ world }} {% if %} {# and #panic(\"so\") \\ thrice"],
    ["+ Œuf d'Åland", "Gęś, крапива, ἀκόνιτον -- 1~2 `x` &amp; a|b ... ffi"],
    ["Off", "2.50"],
];

/// A desk with a pack in which those texts are all that there is.
fn desk() -> Desk {
    let entry =
        |[name, text]: [&str; 2]| json!({"name": name, "description": text, "appearance": text, "kind": "plant"});
    let rows = TEXTS.map(|[name, text]| json!({"name": name, "description": text}));
    let pack = json!({"ingredients": TEXTS.map(entry), "tables": [{"name": "odd", "rows": rows}], "containers": [TEXTS[1][1]], "troubles": [TEXTS[0][1]], "weather": [TEXTS[2][1]]});
    let desk = Desk::new();
    desk.write("pack.yaml", pack.to_string().replace("\"Off\"", "Off").replace("\"2.50\"", "2.50"));
    desk
}

const OWN: &str = "--no-builtin --data pack.yaml --seed 1";

/// Command lines, with the texts that each must show.
fn handouts() -> [(String, Vec<&'static str>); 7] {
    let (all, names, texts) = (TEXTS.concat(), TEXTS.map(|[name, _]| name), TEXTS.map(|[_, text]| text));
    [
        ("cards --from pack.yaml --layout duplex".to_owned(), all.clone()),
        ("cards --from pack.yaml --audience player".to_owned(), texts.to_vec()),
        (format!("loot {OWN} --rooms 2 --budget 90"), [&names[..], &texts[1..2]].concat()),
        (format!("loot {OWN} --rooms 2 --budget 90 --audience player"), texts.to_vec()),
        (format!("forage {OWN} --days 9"), all.clone()),
        (format!("table odd {OWN}"), all.clone()),
        (format!("table odd {OWN} -n 30"), all),
    ]
}

#[test]
fn every_template_prints_it_as_written() {
    let desk = desk();
    for (line, texts) in handouts() {
        desk.print(&line).assert_has(&texts);
        desk.print("print printed.roll.yaml").assert_has(&texts);
        let said = desk.ok(&format!("{line} -o page.svg")).err;
        assert!(!said.contains("no font"), "{said}");
    }
}

#[test]
fn text_markdown_and_json_keep_it_as_written() {
    let desk = desk();
    for (line, texts) in handouts() {
        let [text, markdown] = ["text", "md"].map(|format| desk.ok(&format!("{line} --format {format}")).out);
        let words = |event| if let Event::Text(words) = event { Some(words.into_string()) } else { None };
        let read: String =
            Parser::new_ext(&markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION).filter_map(words).collect();
        let json = desk.json(&line).to_string();
        for written in texts {
            assert_says(&text, &[written]);
            assert_says(&read, &[written]);
            assert_says(&json, &[json!(written).to_string().trim_start_matches('"').strip_suffix('"').unwrap()]);
        }
    }
}

#[test]
fn a_zine_prints_it_as_written_in_entries_tables_prose_and_front_matter() {
    let desk = desk();
    let escaped = |text: &str| -> String {
        text.chars().flat_map(|mark| mark.is_ascii_punctuation().then_some('\\').into_iter().chain([mark])).collect()
    };
    let prose: String = TEXTS.map(|[name, text]| format!("## {}\n\n{}\n\n", escaped(name), escaped(text))).concat();
    let block = |yaml: String| format!("```philtre\n{yaml}\n```\n");
    let entries = block(format!("entries: {}", json!(TEXTS.map(|[name, _]| name))));
    for markdown in [prose, entries, block("table: odd".to_owned()), block("forage: anywhere".to_owned())] {
        desk.write("zine.md", markdown).print(&format!("zine zine.md {OWN} --fold none")).assert_has(&TEXTS.concat());
    }
    let [title, subtitle] = TEXTS[1];
    desk.write("zine.md", format!("---\n{}\n---\nWords.", json!({"title": title, "subtitle": subtitle})));
    desk.print("zine zine.md").assert_has(&TEXTS[1]);
}
