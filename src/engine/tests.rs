//! The engine with no disk and no command line.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::commands::{self, Kit, Make};
use crate::files::{Files, Memory, Stat};
use crate::handouts::loot::{self, Loot};
use crate::model::options::Values;

struct Seeded;

impl Host for Seeded {
    fn fresh_seed(&self) -> String {
        "7".to_owned()
    }
}

/// Files in memory, and how often one has been read.
struct Counted(Memory, Arc<AtomicUsize>);

impl Files for Counted {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0.read(path)
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        self.0.stat(path)
    }

    fn real(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.real(path)
    }

    fn walk(&self, folder: &Path) -> Vec<io::Result<PathBuf>> {
        self.0.walk(folder)
    }
}

fn engine() -> (Engine, Arc<AtomicUsize>) {
    let memory = Memory::from_iter([
        ("philtre.yaml", "system: runic\ndata: packs"),
        ("packs/mine.yaml", "ingredients: [{name: Quillwort of Oss, value: 4, image: art/quill.svg}]"),
        ("packs/art/quill.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"),
    ]);
    let reads = Arc::new(AtomicUsize::new(0));
    let files: SharedFiles = Arc::new(Counted(memory, reads.clone()));
    let campaign = load::campaign(&files, Path::new("")).unwrap();
    (Engine::new(files, Sources::default(), Some(campaign)), reads)
}

#[test]
fn a_kit_is_made_from_files_in_memory_and_they_are_read_once() {
    let (engine, reads) = engine();
    let loot = loot::Request { rooms: Some(2), include: vec!["Quillwort of Oss".into()], ..Default::default() };
    let kit = Request::new(Kit { loot: loot.clone(), ..Kit::default() }, Choices::default()).unwrap();
    let answer = engine.answer(&kit, &Seeded).unwrap();
    let names: Vec<&str> = answer.outputs.iter().map(|output| output.name.as_str()).collect();
    assert_eq!(names, ["loot", "forage", "cards", "cards-player", "zine"]);
    assert!(answer.outputs.iter().all(|output| output.files[0].starts_with(b"%PDF")));
    let roll = answer.outputs[0].roll.as_ref().unwrap();
    assert!(["system: runic", "Quillwort of Oss", "data:image/svg+xml"].iter().all(|part| roll.contains(part)));
    assert_eq!((answer.seed.as_deref(), reads.load(Ordering::Relaxed)), (Some("7"), 3));

    let alone = engine.answer(&Request::new(Make::<Loot>(loot), Choices::default()).unwrap(), &Seeded).unwrap();
    assert!(alone.outputs[0].files == answer.outputs[0].files);
    assert_eq!(reads.load(Ordering::Relaxed), 3);
}

#[test]
fn a_typed_request_and_one_from_values_meet_the_same_refusal() {
    let typed = Make::<Loot>(loot::Request { rooms: Some(501), ..Default::default() });
    let values = Values::default().with("rooms", "501");
    for refusal in [Request::new(typed, Choices::default()), commands::find("loot").unwrap().request(&values, &[])] {
        let problem = refusal.err().unwrap().into_problems().remove(0);
        assert_eq!(problem.message, "invalid value `501` for --rooms: the limit is 500");
    }
}
