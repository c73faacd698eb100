//! Times whole runs of philtre side by side with the tools that it is measured against: `cargo bench`.
//!
//! It needs `chromium`, `typst` 0.15, `node` with `npm`, and GNU `time` on the PATH. `docs/speed.md` has the method.

#![allow(clippy::print_stdout, reason = "the table is what a benchmark is for")]

#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/philtre/harness/mod.rs"]
mod harness;
mod loaded;
mod rivals;
mod timing;

use std::collections::HashSet;
use std::process::Command;
use std::time::Instant;

use harness::{Desk, squeezed};
use loaded::Loaded;
use serde_json::Value;
use timing::{Timed, finish, median, megabytes, race};

/// Markdown that fills about 750 pages.
const LONG_ZINE_BYTES: usize = 1_900_000;

/// A word for some rows, and what measures them.
type Part = (&'static str, fn(&Desk));

fn main() {
    let desk = Desk::new();
    println!("| Work | philtre | Memory | Against | Ratio |\n|---|---|---|---|---|");
    // Words after `--` choose among the parts.
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [Part; 6] = [
        ("cards", decks),
        ("names", names),
        ("packs", packs),
        ("rerolls", rerolls),
        ("memory", long_handouts),
        ("earlier", earlier),
    ];
    parts
        .iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|word| word == name))
        .for_each(|(_, part)| part(&desk));
}

fn decks(desk: &Desk) {
    deck(desk, 54);
    deck(desk, 540);
    great_deck(desk);
}

fn row(work: &str, ours: &Timed, against: &str, theirs: &Timed, ratio: &str) {
    println!(
        "| {work} | {:.3} s | {:.0} MB | {against}: {:.3} s | {ratio} |",
        ours.seconds, ours.megabytes, theirs.seconds
    );
}

fn faster(ours: &Timed, theirs: &Timed) -> String {
    format!("{:.1}× as fast", theirs.seconds / ours.seconds)
}

fn longer(great: &Timed, small: &Timed) -> String {
    format!("{:.1}× the time", great.seconds / small.seconds)
}

fn cards(count: usize) -> String {
    format!("cards -n {count} --seed bench")
}

/// Fails unless the PDF holds the name, the code and the description of every card, in order.
fn assert_printed(desk: &Desk, file: &str, deck: &Value) {
    let text = desk.pdf(file).text();
    let mut rest = text.as_str();
    for words in deck["cards"].as_array().unwrap().iter().flat_map(|card| ["name", "description"].map(|key| &card[key]))
    {
        let at = rest.find(&squeezed(words.as_str().unwrap())).unwrap_or_else(|| panic!("{file} lacks {words}"));
        rest = &rest[at..];
    }
    assert!(deck["cards"].as_array().unwrap().iter().all(|card| text.contains(card["code"].as_str().unwrap())));
}

fn deck(desk: &Desk, count: usize) {
    let (line, work) = (cards(count), format!("{count} cards"));
    let deck = desk.json(&line);
    desk.ok(&format!("{line} -o deck.typ"));
    let [ours, browser, typst] =
        race(11, [desk.command(&format!("{line} -o ours.pdf")), rivals::browser(desk, &deck), rivals::typst(desk)]);
    ["ours.pdf", "browser.pdf", "typst.pdf"].into_iter().for_each(|file| assert_printed(desk, file, &deck));
    row(&work, &ours, "Chromium", &browser, &faster(&ours, &browser));
    row(&work, &ours, "stock Typst", &typst, &faster(&ours, &typst));
}

fn great_deck(desk: &Desk) {
    let [great, middling] = race(5, [5400, 540].map(|count| desk.command(&format!("{} -o {count}.pdf", cards(count)))));
    assert_printed(desk, "5400.pdf", &desk.json(&cards(5400)));
    row("5,400 cards", &great, "540 cards", &middling, &longer(&great, &middling));
}

fn names(desk: &Desk) {
    const COUNT: usize = 200_000;
    let [ours, tracery] =
        race(7, [desk.command(&format!("names -n {COUNT} --seed bench -o ours.txt")), rivals::tracery(desk, COUNT)]);
    assert_eq!(desk.text("ours.txt").lines().collect::<HashSet<&str>>().len(), COUNT);
    assert_eq!(
        desk.text("tracery.txt").lines().filter(|name| name.len() > 3 && !name.contains(['(', '#'])).count(),
        COUNT
    );
    row("200,000 names", &ours, "tracery-grammar", &tracery, &faster(&ours, &tracery));
}

fn packs(desk: &Desk) {
    let kit = |count: usize| {
        desk.ok(&format!("names -n {count} --seed bench -o {count}.yaml"));
        assert!(desk.json(&format!("list ingredients --data {count}.yaml")).as_array().unwrap().len() > count);
        desk.command(&format!("loot --biome forest --seed bench --data {count}.yaml -o {count}-loot.pdf"))
    };
    let [great, small] = race(5, [50_000, 5_000].map(kit));
    desk.pdf("50000-loot.pdf").assert_has(&["Six caches"]);
    row("loot from a pack of 50,000", &great, "a pack of 5,000", &small, &longer(&great, &small));
}

fn rerolls(desk: &Desk) {
    let (mut engine, mut whole) = (Loaded::start(desk, 2), desk.command("loot --biome crypt --seed bench"));
    let mut whole_run = || {
        let start = Instant::now();
        finish(&mut whole);
        start.elapsed().as_secs_f64()
    };
    let (rerolls, runs): (Vec<f64>, Vec<f64>) = (0..21).map(|_| (engine.reroll(), whole_run())).unzip();
    let ours = Timed { seconds: median(rerolls), megabytes: engine.megabytes_after(0) };
    let whole = Timed { seconds: median(runs), megabytes: 0.0 };
    let ratio = format!("{:.2}× the time", ours.seconds / whole.seconds);
    row("rerolling one cache to a new page", &ours, "a whole `philtre loot`", &whole, &ratio);
    for (threads, name) in [(1, "one thread"), (2, "two")] {
        let mut engine = Loaded::start(desk, threads);
        let [early, late] = [20, 500].map(|rerolls| engine.megabytes_after(rerolls));
        println!(
            "| 500 such rerolls, on {name} | | {late:.0} MB | after 20: {early:.0} MB | {:.2}× the memory |",
            late / early
        );
    }
}

/// The same command line for the program that `PHILTRE_EARLIER` names, if it names one.
fn earlier_command(desk: &Desk, line: &str) -> Option<Command> {
    let mut command = Command::new(std::env::var_os("PHILTRE_EARLIER")?);
    command.args(desk.command(line).get_args()).arg("--output=earlier").current_dir(desk.path(""));
    Some(command)
}

fn long_handouts(desk: &Desk) {
    let prose: Vec<&str> = include_str!("prose.txt").lines().collect();
    let paragraph = |chapter: usize, number: usize| format!("{chapter}.{number} {}\n\n", prose.join(" "));
    let chapter = |chapter: usize| {
        format!("# Chapter {chapter}\n\n") + &(0..12).map(|number| paragraph(chapter, number)).collect::<String>()
    };
    let (mut zine, mut chapters) = (String::new(), (1..).map(chapter));
    while zine.len() < LONG_ZINE_BYTES {
        zine.extend(chapters.next());
    }
    desk.write("long.md", zine);
    for (line, file) in [("loot --rooms 500 --seed bench", "loot"), ("zine long.md --fold none", "zine")] {
        let ours = megabytes(&desk.command(line));
        let pages = desk.pdf(&format!("output/{file}.pdf")).pages.len();
        let work =
            if file == "loot" { format!("500 caches, on {pages} pages") } else { format!("a zine of {pages} pages") };
        let earlier = earlier_command(desk, line).map(|command| megabytes(&command));
        let against =
            earlier.map(|earlier| format!("the earlier release: {earlier:.0} MB | {:.2}× the memory", ours / earlier));
        println!("| {work} | | {ours:.0} MB | {} |", against.as_deref().unwrap_or("|"));
    }
}

fn earlier(desk: &Desk) {
    let names = "names -n 200000 --seed bench".to_owned();
    for (work, line) in [
        ("54 cards", cards(54)),
        ("540 cards", cards(540)),
        ("200,000 names", names),
        ("a kit", "kit --seed bench".to_owned()),
    ] {
        let Some(earlier) = earlier_command(desk, &line) else { return };
        let [ours, earlier] = race(11, [desk.command(&format!("{line} -o ours")), earlier]);
        row(work, &ours, "the earlier release", &earlier, &faster(&ours, &earlier));
    }
}
