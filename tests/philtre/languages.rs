//! Handouts in the GM's language.

use std::collections::BTreeSet;

use crate::harness::*;

const HEIDE: &str = "--data heide.yaml --system plain --no-builtin --seed 1";
const HEBREW: &str = "ingredients: [{name: לענה מרה, description: מרפאת 2d6 נקודות פגיעה.}]";

fn with_german_pack() -> Desk {
    let desk = Desk::new();
    desk.write("heide.yaml", std::fs::read(project("tests/fixtures/languages/heide.yaml")).unwrap());
    desk
}

/// The words of a text, in capitals.
fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.chars().count() > 1).map(str::to_uppercase)
}

/// The letters of a text, in capitals, from the first place at which they stop spelling known words. Codes are skipped.
fn unknown_from(text: &str, known: &BTreeSet<String>) -> String {
    // Once a word is hyphenated, the hyphen's glyph reads back as a soft one everywhere.
    let mut letters: Vec<char> = text.replace('\u{ad}', "-").chars().filter(|letter| !letter.is_whitespace()).collect();
    for at in 0..letters.len().saturating_sub(6) {
        let run = &mut letters[at..at + 7];
        if run[3] == '-' && run.iter().filter(|it| it.is_ascii_uppercase() || it.is_ascii_digit()).count() == 6 {
            run.fill('-');
        }
    }
    let letters = letters.into_iter().filter(|letter| letter.is_alphabetic()).collect::<String>().to_uppercase();
    let (mut starts, mut rest) = (BTreeSet::from([0]), letters.as_str());
    while let Some(start) = starts.pop_first() {
        rest = &letters[start..];
        starts.extend(known.iter().filter(|word| rest.starts_with(word.as_str())).map(|word| start + word.len()));
    }
    rest.to_owned()
}

/// What the German messages say, without their names, variables and comments.
fn german_messages() -> String {
    let files = std::fs::read_dir(project("data/languages/de")).unwrap();
    let all: String = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let texts = all.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.rsplit(['=', ']']).next());
    texts.flat_map(str::split_whitespace).filter(|word| !word.starts_with('$')).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_german_pack_prints_with_no_english_word() {
    let desk = with_german_pack();
    let pack = desk.text("heide.yaml");
    // The pack's own keys and keywords are English, and must not be printed.
    let english = "roster closed biomes title description sites properties ingredients kind plant rarity common value unit \
                   seasons spring summer autumn appearance mushroom very rare hazard secret vermin uncommon potions \
                   effect recipe needs property amount hours difficulty doses containers hiding places catches troubles weather";
    let english: BTreeSet<String> = words(english).collect();
    let mut known: BTreeSet<String> = words(&pack).filter(|word| !english.contains(word)).collect();
    known.extend(words(&german_messages()));
    // The letter of dice.
    known.insert("W".to_owned());
    assert_eq!(unknown_from("Ein Widder K7M-2QX can brew", &known), "CANBREW");
    for (theme, command) in [
        ("herbal", "cards --from heide.yaml"),
        ("ink", "cards --from heide.yaml --audience player"),
        ("astral", "cards --recipes"),
        ("herbal", "loot --include \"Recipe: Wintertrunk\""),
        ("ink", "loot"),
        ("astral", "loot --audience player"),
        ("herbal", "forage --season autumn"),
        ("astral", "forage --season autumn --days 2"),
        ("ink", "shop"),
        ("herbal", "shop --audience player"),
    ] {
        // The command in the foot of the GM's sheets is the same in any language, and a roll prints without it.
        desk.print(&format!("{command} {HEIDE} --lang de --theme {theme}"));
        desk.write("edited.yaml", desk.text("printed.roll.yaml") + "rerolled: true\n");
        desk.ok("print edited.yaml -o edited.pdf");
        let text = desk.pdf("edited.pdf").text();
        assert!(text.len() > 100, "{command}: {text}");
        assert_eq!(unknown_from(&text, &known), "", "{command}");
    }
}

#[test]
fn a_language_brings_its_numbers_quotation_marks_and_hyphens() {
    let desk = with_german_pack();
    let cards = desk.print(&format!("cards --from heide.yaml {HEIDE} --lang de-at"));
    cards.assert_has(&["1,5 / Bund", "1.200 / Stück", "nicht im Winter", "„Trink“"]);
    assert_says(&cards.metadata, &["de-AT"]);
    let long = cards.text().split_once("senktesdie").unwrap().1.split_once("Trink").unwrap().0.to_owned();
    assert!(long.contains(['-', '\u{ad}']), "{long}");
    desk.print(&format!("cards --from heide.yaml {HEIDE} --lang French")).assert_has(&["« Trink »", "sauf en hiver"]);
    desk.print(&format!("cards --from heide.yaml {HEIDE}")).assert_has(&["1.5 / Bund", "not winter", "“Trink”"]);
}

#[test]
fn the_gms_own_words_are_left_alone_in_english_too() {
    let desk = with_german_pack();
    let loot = desk.ok(&format!("loot {HEIDE} --rooms 8 --format text")).out;
    assert!(loot.contains(" Bund") && !["Bunds", "Stücks"].iter().any(|wrong| loot.contains(wrong)), "{loot}");
}

#[test]
fn a_flag_overrules_a_zine_which_overrules_the_campaign() {
    let desk = Desk::new();
    desk.write("philtre.yaml", "lang: ES")
        .write("own.md", "---\nlang: fr\n---\n\"Oui\"\n\n```philtre\nloot: cave\nrooms: 2\n```\n");
    desk.print("loot --rooms 2 --seed 1").assert_has(&["Dos alijos"]);
    desk.print("zine own.md --fold none").assert_has(&["« Oui »", "Deux caches d’une valeur"]);
    desk.print("zine own.md --fold none --lang de").assert_has(&["„Oui“", "Zwei Verstecke"]);
}

#[test]
fn a_saved_roll_prints_in_any_language_and_its_codes_stay() {
    let desk = with_german_pack();
    let english = desk.json(&format!("cards --recipes {HEIDE}"));
    let code = english["cards"][0]["code"].as_str().unwrap();
    desk.print(&format!("cards --recipes {HEIDE} --lang de")).assert_has(&["Rezept: Wintertrunk", code]);
    desk.ok("loot --rooms 2 --seed 1 --lang de -o loot.pdf");
    desk.print("print loot.roll.yaml").assert_has(&["Zwei Verstecke"]);
    desk.print("print loot.roll.yaml --lang en").assert_has(&["Two caches"]);
}

#[test]
fn a_language_without_labels_says_so_and_a_word_that_is_none_is_refused() {
    let desk = Desk::new();
    assert_says(&desk.ok("loot --rooms 1 --lang Italian -o a.pdf").err, &["no labels in `it`", "docs/languages.md"]);
    assert_says(&desk.fails(2, "loot --lang Elvish"), &["unknown language `Elvish`"]);
    assert_says(&desk.write("philtre.yaml", "paper: a4\nlang: Elvish").fails(1, "loot"), &["philtre.yaml:2:"]);
}

#[test]
fn a_mistake_in_a_packs_messages_is_shown_at_its_line() {
    let desk = Desk::new();
    desk.write("pack.yaml", "languages: {it: it.ftl}");
    let deep = format!("beware = {}", "{".repeat(3000));
    for (line, said) in [
        ("beware Attenzione", "cannot be read"),
        ("loot-coin = { $wroth } in monete", "did you mean `worth`?"),
        ("loot-coin = { worth } in monete", "{ $worth }"),
        ("doses = { NUMBER($count) } dosi", "no function"),
        ("beware =\n    .title = Attenzione", "has no text"),
        (&deep, "the limit is"),
    ] {
        desk.write("it.ftl", format!("gm-only = Solo GM\n\n{line}\n"));
        assert_says(&desk.fails(1, "loot --data pack.yaml --format text"), &["it.ftl:3:", said]);
    }
    desk.write("it.ftl", "# a\n".repeat(70_000));
    assert_says(&desk.fails(1, "check pack.yaml"), &["the limit is 256 kB"]);
    desk.write("it.ftl", "quote-open =\n    .a = b\nthings-worth =\n    .a = b\n");
    desk.write("pack.yaml", "languages: {en: it.ftl}\ningredients: [{name: Toll Nettle}]");
    assert_says(&desk.fails(1, "check pack.yaml"), &["it.ftl:1:", "it.ftl:3:", "has no text"]);
    desk.write("pack.yaml", "languages:\n  en:\n    gm-onyl: DM only\n");
    assert_says(&desk.ok("loot --data pack.yaml --format text").err, &["pack.yaml:3:", "did you mean `gm-only`?"]);
}

#[test]
fn a_message_stays_text_and_outlasts_an_override_of_the_setup() {
    let desk = Desk::new();
    desk.write(
        "a.yaml",
        "ingredients: [{name: Moss, secret: Damp.}]\nlanguages: {en: {gm-only: '#x *dm*', shelf: 'Shelf #{ $n }'}}",
    );
    desk.write(
        "t/setup.typ.tera",
        "#let theme = {{ theme | typst }}\n#let sheet = {{ page | typst }}\n#let pictures = none",
    );
    desk.write(
        "t/card.typ.tera",
        "{% extends \"builtin/card.typ.tera\" %}{% block text %}#say(\"shelf\", n: 4){% endblock %}",
    );
    desk.print("cards --from a.yaml --templates t").assert_has(&["#x *dm*", "Shelf #4"]);
}

#[test]
fn hebrew_runs_from_right_to_left_and_its_dice_stay_whole() {
    let desk = Desk::new();
    let english = "\n  - {name: Bitter Wormwood, description: It grows by every road in the south of the country.}";
    desk.write("alone.yaml", HEBREW);
    desk.write("mixed.yaml", HEBREW.replace('[', "\n  - ").replace(']', english));
    for pack in ["alone.yaml", "mixed.yaml"] {
        let cards = desk.print(&format!("cards --from {pack} --layout single"));
        let letters = &cards.pages[0].letters;
        let dice = letters.windows(3).find(|run| run.iter().map(|it| it.text.as_str()).eq(["2", "d", "6"]));
        let dice = dice.unwrap_or_else(|| panic!("{}", cards.text()));
        let on_its_line = |text: &str| letters.iter().find(|it| it.text == text && it.y == dice[0].y).unwrap().x;
        assert!(on_its_line(".") < on_its_line("ק") && on_its_line("ק") < dice[0].x && dice[2].x < on_its_line("מ"));
    }
}

#[test]
fn a_booklet_in_hebrew_or_arabic_is_bound_on_the_right() {
    let desk = Desk::new();
    for (prose, on_the_right) in
        [("Some words on herbs.", true), ("כמה מילים על עשבים.", false), ("كلمات عن الأعشاب.", false)]
    {
        desk.write("own.md", format!("---\ntitle: Q\n---\n{prose}\n"));
        for fold in ["booklet", "mini"] {
            let ran = desk.ok(&format!("zine own.md --fold {fold} -o zine.pdf"));
            assert!(!ran.err.contains("note:"), "{}", ran.err);
            let sheet = &desk.pdf("zine.pdf").pages[0];
            let title = sheet.letters.iter().filter(|it| it.text == "Q").max_by(|a, b| a.size.total_cmp(&b.size));
            assert_eq!(title.unwrap().x > sheet.width / 2.0, on_the_right, "{prose} {fold}");
        }
    }
}
