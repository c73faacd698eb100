//! A folder to run the program in.

mod json;
mod pdf;
mod png;

use std::path::{Path, PathBuf};
use std::process::Command;

pub use json::*;
pub use pdf::*;
pub use png::Png;

pub const THEMES: [&str; 3] = ["herbal", "ink", "astral"];

/// An empty folder, removed when the test ends.
pub struct Desk(tempfile::TempDir);

/// What a run said.
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn pdf(&self, name: &str) -> Pdf {
        Pdf::new(self.bytes(name))
    }

    pub fn png(&self, name: &str) -> Png {
        Png::new(self.bytes(name))
    }

    /// The names in a folder that end so, in order.
    pub fn names(&self, folder: &str, ending: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name.ends_with(ending));
        names.sort();
        names
    }

    /// The program with this command line, in which double quotes hold a phrase together.
    pub fn command(&self, line: &str) -> Command {
        let stretches = line.split('"').enumerate();
        let words =
            stretches.flat_map(|(at, text)| if at % 2 == 1 { vec![text] } else { text.split_whitespace().collect() });
        let mut command = Command::new(env!("CARGO_BIN_EXE_philtre"));
        command.args(words).current_dir(self.0.path());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap_or(-1), out, err }
    }

    /// A run that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> Ran {
        let ran = self.run(line);
        assert_eq!(ran.code, 0, "philtre {line}\n{}", ran.err);
        ran
    }

    /// The message of a run that must exit with this code.
    #[track_caller]
    pub fn fails(&self, code: i32, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.code, code, "philtre {line}\n{}", ran.err);
        ran.err
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.ok(&format!("{line} --format json")).out).unwrap()
    }

    /// The PDF that a command line makes.
    #[track_caller]
    pub fn print(&self, line: &str) -> Pdf {
        self.ok(&format!("{line} -o printed.pdf"));
        self.pdf("printed.pdf")
    }
}

/// A file of the repository.
pub fn project(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "`{phrase}` is not in:\n{text}");
    }
}
