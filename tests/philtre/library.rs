//! The library's public interface: `run`, with a `Console` of the caller's own.

use std::sync::Mutex;

use crate::harness::*;

/// Implements only what a console must.
#[derive(Default)]
struct Recorder {
    out: Mutex<Vec<u8>>,
    said: Mutex<Vec<String>>,
}

impl philtre::Console for Recorder {
    fn out(&self, bytes: &[u8]) -> std::io::Result<()> {
        self.out.lock().unwrap().extend(bytes);
        Ok(())
    }

    fn say(&self, message: &str) {
        self.said.lock().unwrap().push(message.to_owned());
    }
}

fn run(line: &[&str]) -> (u8, Vec<u8>, String) {
    let console = Recorder::default();
    let code = philtre::run(["philtre"].iter().chain(line), &console);
    (code, console.out.into_inner().unwrap(), console.said.into_inner().unwrap().join("\n"))
}

#[test]
fn a_program_gets_results_messages_and_exit_codes_through_its_own_console() {
    let desk = Desk::new();
    let expected = desk.ok("names -n 3 --seed 5").out.into_bytes();
    assert_eq!(run(&["names", "-n", "3", "--seed", "5"]), (0, expected, "seed 5".to_owned()));
    let (code, out, said) = run(&["show", "Bog Myrtel"]);
    assert_eq!((code, out), (1, Vec::new()));
    assert_says(&said, &["did you mean `Bog Myrtle`?"]);
    assert_eq!(run(&["loot", "--rooms", "0"]).0, 2);

    let [own, path] = ["own", "a.pdf"].map(|name| desk.path(name).display().to_string());
    desk.write("own/table.typ.tera", "Only {{ title }}");
    assert_eq!(run(&["table", "essences", "--templates", &own, "-o", &path]).0, 0);
    assert!(desk.pdf("a.pdf").text().starts_with("Only"));
}
