//! The page's calls, answered from memory.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::call::Message;
use super::message::{Line, decoded, encoded};
use super::{Session, USUAL_SEED, archive};
use crate::engine::Host;

struct Silent;

impl Host for Silent {
    fn fresh_seed(&self) -> String {
        USUAL_SEED.to_owned()
    }
}

/// A page, as far as the engine can tell.
struct Page {
    session: Session,
    /// In base64, by name.
    files: serde_json::Map<String, Value>,
}

impl Page {
    fn new() -> Self {
        Self { session: Session::new(None), files: Default::default() }
    }

    /// The reply, whose changed files are kept; or the problems of a refusal.
    fn send(&mut self, mut request: Value) -> Result<Value, Value> {
        let id = |data: &Value| crate::model::digest(&[data.as_str().unwrap()]).to_string();
        request["files"] = self.files.iter().map(|(name, data)| (name.clone(), id(data))).collect();
        request["contents"] = self.files.values().map(|data| (id(data), data.clone())).collect();
        match self.session.answer(request.to_string().as_bytes(), &Silent) {
            Line::Reply(reply) => {
                self.files.extend(reply["changed"].as_object().unwrap().clone());
                Ok(reply)
            }
            Line::Refused(problems) => Err(problems),
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    fn call(&mut self, request: Value) -> Value {
        self.send(request).unwrap()
    }

    #[track_caller]
    fn drop_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> Value {
        self.call(json!({"op": "open", "path": name, "data": encoded(bytes.as_ref())}))
    }

    /// A sheet that is rolled, and not typeset.
    fn roll(&mut self, command: &str, values: Value) -> Value {
        let mut made = self.call(json!({"op": "make", "command": command, "values": values, "pages": [0, 0]}));
        made["request"] = json!({"op": "make", "command": command, "values": values, "pages": [0, 0]});
        made
    }

    fn change(&mut self, made: &Value, change: Value) -> Result<Value, Value> {
        let mut request = made["request"].clone();
        (request["roll"], request["change"]) = (made["roll"].clone(), change);
        let mut changed = self.send(request)?;
        changed["request"] = made["request"].clone();
        Ok(changed)
    }

    fn search(&mut self, text: &str) -> Value {
        self.call(json!({"op": "search", "text": text, "offset": 0, "limit": 3}))["entries"].clone()
    }
}

fn each(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_tab_makes_something_of_its_starting_values_under_every_system() {
    let mut page = Page::new();
    for system in crate::load::builtin().all_systems() {
        let settings = json!({"system": system});
        let catalogue = page.call(json!({"op": "describe", "settings": settings}));
        assert_eq!(each(&catalogue["commands"], "name")[..3], ["loot", "forage", "cards"]);
        for command in catalogue["commands"].as_array().unwrap() {
            let (name, values) = (&command["name"], &command["start"]);
            let made = page
                .send(json!({"op": "make", "settings": settings, "command": name, "values": values, "pages": [0, 0]}));
            let made = made.unwrap_or_else(|problems| panic!("{system} {name}: {problems}"));
            if let Some(odds) = made["outcome"]["odds"].as_array() {
                let total: f64 = odds.iter().map(|outcome| outcome["chance"].as_f64().unwrap()).sum();
                assert!((total - 1.0).abs() < 1e-9, "{system}: {total}");
            }
        }
    }
}

#[test]
fn a_cache_and_its_items_are_changed_and_the_rest_stays() {
    let mut page = Page::new();
    let first = page.roll("loot", json!({"seed": "1", "biome": "crypt", "rooms": "3"}));
    let values = json!({"name": "Mum's Tonic", "quantity": "3", "price": "2.5", "description": ""});
    let edited = page.change(&first, json!({"kind": "edit", "at": [0, 0], "values": values})).unwrap();
    let item = &edited["root"]["parts"][0]["parts"][0];
    assert_eq!([&item["title"], &item["detail"]], ["Mum's Tonic", "3 × 2.5 gp"]);
    assert_eq!(
        (&item["values"]["description"], &edited["root"]["parts"][1]["title"]),
        (&Value::Null, &first["root"]["parts"][1]["title"])
    );

    let rerolled = page.change(&edited, json!({"kind": "reroll", "seed": "2", "keep": [[0, 0], [2]]})).unwrap();
    let caches = |made: &Value| {
        made["root"]["parts"].as_array().unwrap().iter().map(|cache| each(&cache["parts"], "title")).collect::<Vec<_>>()
    };
    assert!(caches(&rerolled)[0].contains(&"Mum's Tonic".to_owned()));
    assert_ne!(caches(&rerolled)[1], caches(&first)[1]);
    assert_eq!(caches(&rerolled)[2], caches(&first)[2]);

    let added = page.change(&first, json!({"kind": "add", "at": [], "seed": "3"})).unwrap();
    assert!(caches(&added)[..3] == caches(&first) && !caches(&added)[3].is_empty());
    let added = page.change(&first, json!({"kind": "add", "at": [1], "name": "knitbone salve", "seed": "3"})).unwrap();
    assert!(caches(&added)[1].contains(&"Knitbone Salve".to_owned()));
    assert_eq!(caches(&page.change(&first, json!({"kind": "remove", "at": [0]})).unwrap()), caches(&first)[1..]);

    let refusal =
        page.change(&first, json!({"kind": "edit", "at": [0, 0], "values": {"quantity": "many"}})).unwrap_err();
    assert_eq!(refusal[0]["field"], "quantity");
    assert_eq!(
        page.change(&first, json!({"kind": "remove", "at": [0, 99]})).unwrap_err()[0]["message"],
        "part 1.100 cannot be removed"
    );
}

#[test]
fn each_total_of_a_forage_die_keeps_one_row() {
    let mut page = Page::new();
    let table = page.roll("forage", json!({"seed": "1", "biome": "swamp", "die": "d4", "days": "2"}));
    let add = json!({"kind": "add", "at": [], "name": "Bog Myrtle", "seed": "1"});
    assert_eq!(each(&table["root"]["parts"], "mark"), ["1", "2", "3", "4"]);
    assert_eq!(page.change(&table, add.clone()).unwrap_err()[0]["message"], "each total of the d4 has a row already");
    let fewer = page.change(&table, json!({"kind": "remove", "at": [0]})).unwrap();
    assert_eq!(each(&fewer["root"]["parts"], "mark"), ["1–2", "3", "4"]);
    let rows = &page.change(&fewer, add).unwrap()["root"]["parts"];
    assert_eq!((each(rows, "mark"), &rows[3]["title"]), (each(&table["root"]["parts"], "mark"), &json!("Bog Myrtle")));
}

#[test]
fn a_kept_part_outlasts_a_change_of_size_or_of_die() {
    let mut page = Page::new();
    let mut titles_after = |command, before: Value, after: Value| {
        let mut made = page.roll(command, before);
        made["request"]["values"] = after;
        let again = page.change(&made, json!({"kind": "reroll", "seed": "2", "keep": [[2]]})).unwrap();
        let titles = each(&again["root"]["parts"], "title");
        assert_eq!(titles.iter().filter(|title| made["root"]["parts"][2]["title"] == **title).count(), 1, "{titles:?}");
        titles
    };
    assert_eq!(titles_after("forage", json!({"die": "d20"}), json!({"die": "d4"})).len(), 4);
    assert_eq!(titles_after("cards", json!({"count": 9}), json!({"count": 2})).len(), 2);
    assert_eq!(titles_after("cards", json!({}), json!({"name": ["Bog Myrtle"]}))[0], "Bog Myrtle");
}

#[test]
fn an_entry_is_written_found_by_its_code_changed_and_removed() {
    let mut page = Page::new();
    let values =
        json!({"name": "Toll Nettle", "price": "3", "biomes": ["swamp"], "rows": "Weight: 2 oz", "drawing": "fern"});
    let form = page.call(json!({"op": "entry", "sort": "ingredient", "values": values}));
    assert_eq!(form["card"]["type"], "image/png");
    let code = page.search("toll nett")[0]["code"].as_str().unwrap().to_lowercase();
    assert_eq!(each(&page.search(&code), "name"), ["Toll Nettle"]);
    let read = page.call(json!({"op": "entry", "name": "Toll Nettle"}));
    assert_eq!(
        (&read["values"], &read["own"]),
        (
            &json!({"name": "Toll Nettle", "price": "3", "drawing": "fern", "biomes": ["swamp"], "rows": "Weight: 2 oz"}),
            &json!(true)
        )
    );

    let again = page.send(json!({"op": "entry", "sort": "potion", "values": {"name": "toll nettle"}})).unwrap_err();
    assert_eq!(again[0]["field"], "name");
    page.call(json!({"op": "entry", "name": "Toll Nettle", "values": {"name": "Gate Nettle"}}));
    assert_eq!(
        (page.search("toll nett"), each(&page.search("gate nett"), "name")),
        (json!([]), vec!["Gate Nettle".to_owned()])
    );
    page.call(json!({"op": "entry", "name": "Gate Nettle", "remove": true}));
    assert_eq!(page.search("gate nett"), json!([]));
}

#[test]
fn a_column_is_taken_for_something_else_and_a_known_name_keeps_its_entry() {
    let mut page = Page::new();
    let opened = page.drop_file("herbs.csv", "Name,Description\nToll Nettle,Tall.\nBog Myrtle,\n");
    assert_eq!(each(&opened["columns"], "key"), ["name", "description"]);
    let again = page.call(json!({"op": "open", "path": opened["path"], "columns": {"Description": "secret"}}));
    assert_eq!(each(&again["columns"], "key"), ["name", "secret"]);
    let cards = page.roll("cards", again["sheets"][0]["values"].clone())["root"]["parts"].clone();
    assert_eq!(cards[0]["values"]["secret"], "Tall.");
    assert!(cards[1]["values"]["description"].is_string());
    assert_eq!([&page.search("toll nettle")[0]["own"], &page.search("bog myrtle")[0]["own"]], [true, false]);
}

#[test]
fn a_saved_campaign_opens_as_the_sheets_that_it_was_saved_from() {
    let mut page = Page::new();
    let opened = page.drop_file("herbs.csv", "Name,Price\nToll Nettle,3\nWidow Cap,12\n");
    let cards = page.roll("cards", opened["sheets"][0]["values"].clone());
    assert_eq!(each(&cards["root"]["parts"], "title"), ["Toll Nettle", "Widow Cap"]);
    let cards = page.change(&cards, json!({"kind": "remove", "at": [0]})).unwrap();
    let zine = page.drop_file("notes.md", "# Notes\n\nWet feet.\n")["sheets"][0].clone();
    let brew = json!({"command": "brew", "values": {"skill": "80", "rank": "3", "seed": "4", "size": "index"}});
    let sheets = json!([{"command": "cards", "values": {"size": "tarot"}, "roll": cards["roll"]}, zine, brew]);
    let saved = page.call(json!({"op": "save", "to": "zip", "sheets": sheets, "settings": {"system": "runic"}}));
    assert_eq!(saved["notices"], json!([]));

    let mut other = Page::new();
    let sheets = &other.drop_file("saved.zip", decoded(saved["file"]["data"].as_str().unwrap()).unwrap())["sheets"];
    assert_eq!(
        (&sheets[0]["values"]["size"], &sheets[1]["values"]["files"], &sheets[2]),
        (&json!("tarot"), &zine["values"]["files"], &brew)
    );
    assert_eq!(sheets[1]["roll"], Value::Null);
    let again = other.call(json!({"op": "make", "command": "cards", "roll": sheets[0]["roll"], "pages": [0, 0]}));
    assert_eq!(each(&again["root"]["parts"], "title"), ["Widow Cap"]);
    assert_eq!(other.search("toll nettle")[0]["own"], true);
}

#[test]
fn a_broken_pack_is_named_by_its_line_and_the_rest_is_still_described() {
    let mut page = Page::new();
    page.files
        .insert("packs/mine.yaml".into(), encoded(b"biomes:\n  - name: moon\n  - name: x\n    colour: 3\n").into());
    let catalogue = page.call(json!({"op": "describe"}));
    let problem = &catalogue["problems"][0];
    assert_eq!(
        [&problem["file"], &problem["line"], &problem["column"]],
        [&json!("packs/mine.yaml"), &json!(4), &json!(5)]
    );
    assert!(each(&catalogue["commands"][0]["fields"][0]["choices"], "value").contains(&"moon".to_owned()));
    assert_eq!(
        page.send(json!({"op": "make", "command": "loot", "pages": [0, 0]})).unwrap_err(),
        catalogue["problems"]
    );
}

#[test]
fn the_engine_loads_again_only_when_a_file_that_it_read_has_changed() {
    let mut page = Page::new();
    let mut packs_after = |name: &str, text: &str| {
        page.files.insert(name.into(), encoded(text.as_bytes()).into());
        page.call(json!({"op": "describe"}));
        page.session.material.as_ref().unwrap().engine.loaded(&[]).unwrap()
    };
    packs_after("packs/a.yaml", "ingredients: [{name: A}]");
    let first = packs_after("zine.md", "One");
    assert!(std::sync::Arc::ptr_eq(&first, &packs_after("zine.md", "Two")));
    assert!(packs_after("packs/a.yaml", "ingredients: [{name: B}]").packs.ingredients.get("B").is_some());
}

#[test]
fn a_file_that_the_engine_does_not_hold_is_asked_for() {
    let line = Session::new(None).answer(br#"{"op": "describe", "files": {"a.md": "7"}}"#, &Silent);
    assert!(Line::is_last(&line.to_bytes()) && matches!(line, Line::Lacks(true)), "{line:?}");
    assert!(!Line::is_last(&Line::Progress("reply".into()).to_bytes()));
}

#[test]
fn no_file_of_the_page_has_a_name_outside_its_campaign() {
    for name in ["../a.yaml", "/a.yaml", "a/../../b", ".git/config", "c:\\a", "a//b", ""] {
        let mut page = Page::new();
        page.files.insert(name.into(), "".into());
        let refusal = page.send(json!({"op": "describe"})).unwrap_err();
        assert!(refusal[0]["message"].as_str().unwrap().ends_with("cannot be the name of a file here"), "{name}");
    }
    let zip = archive::pack(&[("philtre.yaml".into(), b"data: [../../etc]".to_vec())]).unwrap();
    let refusal = Page::new().send(json!({"op": "open", "path": "a.zip", "data": encoded(&zip)})).unwrap_err();
    assert!(refusal[0]["message"].as_str().unwrap().contains("etc"), "{refusal}");
}

/// The JSON pointer of everything in a value.
fn pointers(value: &Value, at: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(object) => object.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, value)| (index.to_string(), value)).collect(),
        _ => Vec::new(),
    };
    inner.into_iter().flat_map(|(key, value)| pointers(value, format!("{at}/{key}"))).chain([at.clone()]).collect()
}

#[test]
fn fuzz_messages() {
    let page = std::cell::RefCell::new(Page::new());
    let roll = |command| page.borrow_mut().roll(command, json!({"seed": "1", "biome": "swamp"}))["roll"].clone();
    let make = |command, change| json!({"op": "make", "command": command, "values": {"seed": "1"}, "roll": roll(command), "change": change, "pages": [0, 0]});
    let sound = [
        make(
            "loot",
            json!({"kind": "edit", "at": [0, 0], "values": {"name": "A", "quantity": 2, "price": "3", "rows": "A: b"}}),
        ),
        make("loot", json!({"kind": "reroll", "seed": "2", "only": [[0, 0], [1]], "keep": [[1, 0]]})),
        make("forage", json!({"kind": "remove", "at": [1]})),
        make("cards", json!({"kind": "add", "at": [], "name": "Bog Myrtle", "seed": "2"})),
        json!({"op": "search", "text": "bog", "list": "things", "filters": {"kind": ["plant"]}, "offset": 0, "limit": 2}),
        json!({"op": "pictures", "keys": [r#"["A", {"form": "fern"}]"#], "settings": {"system": "field"}}),
        json!({"op": "entry", "sort": "ingredient", "values": {"name": "Toll Nettle", "value": "3", "biomes": ["swamp"]}}),
        json!({"op": "open", "path": "a.csv", "data": encoded(b"Name,Cost\nRue,2"), "columns": {"Cost": "value"}}),
        json!({"op": "save", "to": "zip", "sheets": [{"command": "loot", "values": {"seed": "1"}, "roll": roll("loot")}]}),
        json!({"op": "download", "command": "table", "values": {"name": ["essences"]}, "format": "md"}),
    ];
    let odd = [
        json!(null),
        json!(-1),
        json!(0),
        json!(7),
        json!(u64::MAX),
        json!(1e300),
        json!(""),
        json!("../é\0"),
        json!([]),
        json!([[0, 1, 2]]),
        json!({}),
        json!(true),
    ];
    let index = any::<prop::sample::Index>;
    proptest!(crate::seeded(150), |(which in index(), at in index(), value in index(), cut in index())| {
        let mut message = which.get(&sound).clone();
        let pointer = at.get(&pointers(&message, String::new())).clone();
        *message.pointer_mut(&pointer).unwrap() = value.get(&odd).clone();
        let bytes = message.to_string().into_bytes();
        prop_assert!(Message::read(&bytes[..cut.index(bytes.len())]).is_err());
        match page.borrow_mut().session.answer(&bytes, &Silent) {
            Line::Refused(problems) => prop_assert!(problems[0]["message"].is_string()),
            line => prop_assert!(matches!(line, Line::Reply(_))),
        }
    });
    assert!(Message::read("[".repeat(100_000).as_bytes()).is_err());
}
