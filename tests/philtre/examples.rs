//! The examples of the README and the manual work as they are printed.

use std::path::{Path, PathBuf};

use crate::harness::*;

/// Pages that give their own files. `docs.rs` follows them, and reads what they print.
const WALKTHROUGHS: [&str; 3] = ["tutorial.md", "house-systems.md", "languages.md"];
/// The commands that roll, and are given a seed here.
const ROLLING: [&str; 9] = ["brew", "cards", "forage", "kit", "loot", "names", "reroll", "shop", "table"];

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file())
}

/// The fenced blocks in one language of each page that has any.
fn blocks(language: &str) -> Vec<(PathBuf, Vec<String>)> {
    let is_reference = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "md")
            && !WALKTHROUGHS.iter().any(|page| path.ends_with(page))
    };
    let of_page = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        let after_fences = text.split(&format!("\n```{language}\n")).skip(1).map(str::to_owned).collect::<Vec<_>>();
        let bodies: Vec<String> = after_fences.iter().map(|rest| rest.split("```").next().unwrap().into()).collect();
        (!bodies.is_empty()).then_some((path, bodies))
    };
    files(&project("docs")).filter(is_reference).chain([project("README.md")]).filter_map(of_page).collect()
}

/// A folder with the files that the examples take for granted.
fn readers_folder() -> Desk {
    let desk = Desk::new();
    for (from, to) in [("tests/fixtures/manual", ""), ("docs/sample-zine", "docs/sample-zine/")] {
        for path in files(&project(from)) {
            let name = path.strip_prefix(project(from)).unwrap().display();
            desk.write(&format!("{to}{name}"), std::fs::read(&path).unwrap());
        }
    }
    desk
}

/// Runs one line, without its comment or redirection, after making any roll that it reads.
fn run(desk: &Desk, line: &str) -> Ran {
    let line = line.split(" #").next().unwrap().split(" >").next().unwrap().replace('\'', "\"");
    let words: Vec<&str> = line.split_whitespace().collect();
    for roll in words.iter().filter(|word| !desk.path(word).exists()) {
        if let Some(handout) = roll.strip_prefix("output/").and_then(|name| name.strip_suffix(".roll.yaml")) {
            let system = if words.contains(&"pantry") { "pantry" } else { "field" };
            desk.ok(&format!("{handout} --system {system} --seed manual"));
        }
    }
    // What runs until it is stopped is only parsed.
    let more = match words[0] {
        command if command == "serve" || words.contains(&"--watch") => "--help",
        command if ROLLING.contains(&command) && !words.contains(&"--seed") => "--seed manual",
        _ => "",
    };
    desk.run(&format!("{line} {more}"))
}

#[test]
fn every_command_line_succeeds() {
    let (mut count, mut failures) = (0, Vec::new());
    for (page, blocks) in blocks("sh") {
        let desk = readers_folder();
        for line in blocks.iter().flat_map(|block| block.lines()).filter_map(|line| line.strip_prefix("philtre ")) {
            let ran = run(&desk, line);
            count += 1;
            failures.extend((ran.code != 0).then(|| format!("{}: philtre {line}\n{}", page.display(), ran.err)));
        }
    }
    assert!(count > 50 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_pack_passes_the_check() {
    let schema: serde_json::Value = serde_json::from_str(&Desk::new().ok("schema pack").out).unwrap();
    let is_pack = |block: &&String| schema["properties"].get(block.split(':').next().unwrap()).is_some();
    let (mut count, mut failures) = (0, Vec::new());
    for (page, blocks) in blocks("yaml") {
        for pack in blocks.iter().filter(is_pack) {
            let ran = readers_folder().write("example.yaml", pack).run("check --data example.yaml");
            count += 1;
            failures.extend((ran.code != 0).then(|| format!("{}:\n{}", page.display(), ran.err)));
        }
    }
    assert!(count > 10 && failures.is_empty(), "{}", failures.join("\n"));
}
