//! Markdown of other tools in, CommonMark out.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;

fn printed(text: &str) -> String {
    commonmark_for_print(&Source::new("a.md", text)).source.text.clone()
}

#[test]
fn obsidians_markup_becomes_words() {
    for (written, read) in [
        ("[[Rue]], [[Folk/Gall|the witch]], [[Ills#Cough]]", "Rue, the witch, Ills: Cough"),
        ("| [[Rue\\|grace]] |", "| grace |"),
        ("![[fen map.svg|200]]", "![\\|200](<fen map.svg>)"),
        ("![[map.svg|Right|200]], [[#The Weir|here]]", "![\\|Right\\|200](<map.svg>), [here](<#The Weir>)"),
        ("so ==very== deep, if a == b == c", "so **very** deep, if a == b == c"),
        ("Five.^[Or a [[goat]].] ^toll", "Five.[^inline-1]\n\n[^inline-1]: Or a goat."),
        ("> [!warning]- Deep\n> Sink.", "> **Deep**  \n> Sink."),
        ("> [!TIP]\n> Swim.", "> **Tip**  \n> Swim."),
        ("| dice: 1d4 | Sky |", "| 1d4 | Sky |"),
        ("- [Cost:: 5 sp]", "- **Cost:** 5 sp  "),
    ] {
        assert_eq!(printed(written), read);
    }
}

#[test]
fn markup_for_pandoc_and_for_the_web_is_set_or_dropped() {
    for (written, read) in [
        ("::: {.box title=\"Eels\"}\nWet.\n:::", "> **Eels**  \n> Wet.\n"),
        ("::: columns\nWet.\n:::\n::: never closed", "\nWet.\n\n::: never closed"),
        ("# Eels\n{: .no_toc }\n1. TOC\n{:toc}", "# Eels\n\n\n"),
        ("<p align='center'>\n  <img src='a b.png' alt='Map' width=200></p>", "\n![Map](<a b.png>){width=200} "),
    ] {
        assert_eq!(printed(written), read);
    }
}

#[test]
fn a_comment_never_prints_and_code_always_does() {
    assert_eq!(printed("a %%b%% c\n%%\nd\n```\n%% e"), "a c\n\n\n\ne");
    for code in ["`%%a%% [[b]]`", "```\n%%a%% [[b]]\n```", "50%% off", "std::fmt", "{{rules.field.die}}"] {
        assert_eq!(printed(code), code);
    }
    let unclosed = commonmark_for_print(&Source::new("a.md", "a\n%% b\nc"));
    assert_eq!((unclosed.source.text.trim(), unclosed.notes[0].place.as_ref().unwrap().line()), ("a", 2));
}

#[test]
fn the_homebrewerys_blocks_and_furniture_are_set_or_dropped() {
    let brew = "```metadata\ntitle: T\n```\n```css\np {}\n```\n{{frontCover}}\n# Eels\n\\page\n{{note\nA {{pen,font:\"b c\" red}} eel\n}}\n\
                :\n{{toc\n- [Eels](#p1)\n}}\n*Wet* {color:red} {so they say} {{pageNumber 1}}\n{{rules.field.die}}";
    let converted = commonmark_for_print(&Source::new("a.md", brew));
    let lines: Vec<&str> = converted.source.text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    assert_eq!(
        lines,
        ["---", "title: T", "---", "\\page", "> A red eel", "*Wet*  {so they say}", "{{rules.field.die}}"]
    );
    assert_eq!(converted.cover, [Some("Eels".to_owned()), None]);
}

#[test]
fn the_first_homebrewerys_running_feet_are_dropped() {
    let brew = "<style>\n</style>\n<div class='footnote'>EELS</div>\nWet.\n<div class=\"pageNumber auto\">1</div>";
    assert_eq!(printed(brew).trim(), "Wet.");
}

#[test]
fn a_query_for_a_notes_own_values_is_answered() {
    let front = "---\nuse: {raw: \"Cures [[Cough]].\"}\nhaunts: [fen, moor]\n---\n";
    let body = "# `=this.file.name`\n`=this.use.raw`\nIn `= this.Haunts` `=this.none`; `=SUM(A1)`";
    assert_eq!(printed(&format!("{front}{body}")), format!("{front}# a\nCures Cough.\nIn fen, moor ; `=SUM(A1)`"));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn every_line_stays_where_it_was(pieces in prop::collection::vec(select(PIECES.split('¦').collect::<Vec<&str>>()), 0..24)) {
        let text = pieces.concat();
        let converted = printed(&text);
        let body = converted.rsplit_once("\n\n[^inline-1]:").map_or(converted.as_str(), |(body, _)| body);
        prop_assert_eq!(body.matches('\n').count(), text.matches('\n').count());
    }
}

const PIECES: &str = "\n¦\n¦\n}}\n¦{{¦}}¦{¦}¦note¦toc¦ ¦é¦%%¦[[¦]]¦![[¦|¦\\¦`¦```¦==¦^[¦]¦^a¦> ¦[!a]¦::¦:¦---\n¦<!--¦-->¦<style¦\"¦|-|\n¦dice:¦\n::: a\n¦\n:::\n¦<img src=a¦>¦{:";

#[test]
fn toml_front_matter_becomes_yaml_on_the_same_lines() {
    for (written, read) in [
        ("title = \"Rue: a Life\" # draft\nweight = 2", "\"title\": \"Rue: a Life\"\n\"weight\": 2"),
        ("\n[extra]\ntags = [\"dry\"]\nsmell = 'Sharp'", "#\n#\n\"tags\": [\"dry\"]\n\"smell\": \"Sharp\""),
        ("found = [\n'fen',\n'moor',\n]\nextra.rare = true", "\"found\": [\"fen\",\"moor\"]\n#\n#\n#\n\"rare\": true"),
        ("[[uses]]\nas = 'Tea'\n[[uses]]\nas = 'Salve'", "\"uses\": [{\"as\":\"Tea\"},{\"as\":\"Salve\"}]\n#\n#\n#"),
        ("about = \"\"\"\na = 1\n\"\"\"\ndate = 2021-03-04", "\"about\": \"a = 1\\n\"\n#\n#\n\"date\": \"2021-03-04\""),
    ] {
        assert_eq!(printed(&format!("+++\n{written}\n+++\nGrey.")), format!("---\n{read}\n---\nGrey."));
    }
    assert_eq!(printed("+++\nNever closed."), "+++\nNever closed.");
    assert_eq!(printed("+++\n+++\nGrey."), "---\n---\nGrey.");
}

#[test]
fn toml_that_is_left_out_is_noted_at_its_line() {
    for (written, line, message) in [
        ("title = 'Rue'\n[seo]\ntitle = 'Buy rue'", 4, "`title` is given above, so this is passed over"),
        ("title = 'Rue'\nsmell = very sharp", 3, "this front matter cannot be read as TOML, and is passed over"),
        ("found = [\n'fen',", 3, "this front matter cannot be read as TOML, and is passed over"),
    ] {
        let notes = commonmark(&Source::new("a.md", format!("+++\n{written}\n+++\nGrey."))).notes;
        let said = Vec::from_iter(notes.iter().map(|note| (note.place.as_ref().unwrap().line(), &*note.message)));
        assert_eq!(said, [(line, message)]);
    }
}

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn any_toml_keeps_the_lines_below_it(pieces in prop::collection::vec(select(TOML.split('¦').collect::<Vec<&str>>()), 0..8)) {
        let text = format!("+++\n{}\n+++\nGrey.", pieces.concat());
        prop_assert_eq!(printed(&text).lines().position(|line| line == "Grey."), Some(text.lines().count() - 1));
    }
}

const TOML: &str =
    "\n¦a = 1\n¦\"é\" = 1\n¦b.c = 'é'\n¦[b]\n¦[[d]]\n¦[d.e]\n¦f = [\n¦]\n¦g = '''\n¦'''\n¦h = {a = nan}\n¦#";
