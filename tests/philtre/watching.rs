//! `build --watch`, and templates that run away.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStderr, Stdio};

use crate::harness::*;

const ONE_HERB: &str = "ingredients:\n  - name: Moon Moss\n";

struct Watch(Child, Lines<BufReader<ChildStderr>>);

impl Watch {
    fn start(desk: &Desk, line: &str) -> Self {
        let mut child = desk.command(line).stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        Self(child, lines)
    }

    /// What the next build says.
    fn build(&mut self) -> String {
        self.1.by_ref().map(Result::unwrap).take_while(|line| !line.starts_with("watching")).collect()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// Saves as most editors do: a new file takes the place of the old one.
fn save(desk: &Desk, name: &str, text: &str) {
    std::fs::rename(desk.write(".draft", text).path(".draft"), desk.path(name)).unwrap();
}

#[test]
fn a_watch_survives_an_error_and_builds_only_when_a_source_is_saved() {
    let desk = Desk::new();
    desk.write("philtre.yaml", "handouts: [{make: cards, from: herbs.yaml, format: json}]")
        .write("herbs.yaml", ONE_HERB);
    let mut watch = Watch::start(&desk, "build --watch");
    let save = |text: &str| {
        // Long enough for a build that the output or a log had started to show itself.
        desk.write("build.log", text);
        std::thread::sleep(std::time::Duration::from_millis(500));
        save(&desk, "herbs.yaml", text);
    };
    assert_says(&watch.build(), &["wrote"]);
    save("ingredients: [{name: Sun Moss, rarity: rar}]");
    assert_says(&watch.build(), &["did you mean `rare`?"]);
    assert_says(&desk.text("output/cards.json"), &["Moon Moss"]);
    save("ingredients: Sun Moss");
    assert_says(&watch.build(), &["wrote"]);
    assert_says(&desk.text("output/cards.json"), &["Sun Moss"]);
}

#[test]
fn a_watch_hears_every_save_of_a_single_file_and_a_folder_that_is_moved_in() {
    let desk = Desk::new();
    desk.write("game/philtre.yaml", "builtin: false\ndata: packs\nhandouts: [{make: cards, format: json}]");
    desk.write("game/packs/.keep", "").write("single.yaml", ONE_HERB).write("more/a.yaml", "ingredients: Moved Moss");
    let mut watch = Watch::start(&desk, "build game --watch --data single.yaml");
    watch.build();
    for name in ["First Moss", "Second Moss", "The Third Moss"] {
        save(&desk, "single.yaml", &format!("ingredients: {name}"));
        watch.build();
        assert_says(&desk.text("game/output/cards.json"), &[name]);
    }
    std::fs::rename(desk.path("more"), desk.path("game/packs/more")).unwrap();
    watch.build();
    assert_says(&desk.text("game/output/cards.json"), &["Moved Moss"]);
}

#[test]
fn a_template_that_runs_away_ends_its_build_and_not_the_watch() {
    let desk = Desk::new();
    desk.write("philtre.yaml", "handouts: [{make: table, name: essences, format: pdf}]");
    desk.write("templates/table.typ.tera", "#for a in range(100000) { for b in range(100000) { let c = a + b } }");
    let mut watch = Watch::start(&desk, "build --watch");
    assert_says(&watch.build(), &["the templates take too long", "a loop that does not end"]);
    save(&desk, "templates/table.typ.tera", "#let all = \"a\" * 4000000000000000");
    assert_says(&watch.build(), &["error: the templates", "memory"]);
    assert_says(&desk.fails(1, "build"), &["error: the templates", "memory"]);
    save(&desk, "templates/table.typ.tera", "Only {{ title }}");
    assert_says(&watch.build(), &["wrote"]);
}
