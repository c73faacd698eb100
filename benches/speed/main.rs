//! Times whole runs of philtre side by side with the tools that it is measured against: `cargo bench`.
//!
//! It needs `chromium`, `typst` 0.15, `node` with `npm`, and GNU `time` on the PATH. `docs/speed.md` has the method.

#![allow(clippy::print_stdout, reason = "the table is what a benchmark is for")]

#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/philtre/harness/mod.rs"]
mod harness;
mod rivals;
mod timing;

use std::collections::HashSet;

use harness::{Desk, squeezed};
use serde_json::Value;
use timing::{Timed, race};

fn main() {
    let desk = Desk::new();
    println!("| Work | philtre | Memory | Against | Ratio |\n|---|---|---|---|---|");
    deck(&desk, 54);
    let middling = deck(&desk, 540);
    great_deck(&desk);
    names(&desk);
    packs(&desk);
    println!("\nThe PDF of 540 cards is {:.1} MB.", middling as f64 / 1e6);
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

/// Returns the size of our PDF.
fn deck(desk: &Desk, count: usize) -> usize {
    let (line, work) = (cards(count), format!("{count} cards"));
    let deck = desk.json(&line);
    desk.ok(&format!("{line} -o deck.typ"));
    let [ours, browser, typst] =
        race(11, [desk.command(&format!("{line} -o ours.pdf")), rivals::browser(desk, &deck), rivals::typst(desk)]);
    ["ours.pdf", "browser.pdf", "typst.pdf"].into_iter().for_each(|file| assert_printed(desk, file, &deck));
    row(&work, &ours, "Chromium", &browser, &faster(&ours, &browser));
    row(&work, &ours, "stock Typst", &typst, &faster(&ours, &typst));
    desk.bytes("ours.pdf").len()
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
