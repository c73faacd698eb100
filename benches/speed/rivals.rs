//! The baselines, each set to do the same work as philtre, or less.

use std::collections::BTreeMap;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Desk, project};
use crate::timing::finish;

const STYLE: &str =
    "@page { size: A4; margin: 16mm 10mm } body { margin: 0; font: 8pt serif; font-variant-ligatures: none }
section { display: grid; grid-template-columns: repeat(3, 63mm); break-after: page }
div { height: 88mm; box-sizing: border-box; padding: 4mm; border: 1px solid }";

fn at(desk: &Desk, program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(desk.path(""));
    command
}

/// Headless Chromium printing the same cards' words, with no drawings and no fitting.
pub fn browser(desk: &Desk, deck: &Value) -> Command {
    let text = |value: &Value| value.as_str().unwrap_or_default().replace('&', "&amp;").replace('<', "&lt;");
    let card = |card: &Value| {
        let [name, subtitle, description, code] =
            ["name", "subtitle", "description", "code"].map(|key| text(&card[key]));
        let properties: Vec<String> = card["properties"].as_array().unwrap().iter().map(text).collect();
        let rows: String = card["fields"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(label, value)| format!("<b>{label}</b> {}<br>", text(value)))
            .collect();
        format!(
            "<div><h3>{name}</h3><i>{subtitle}</i><p>{}<p>{description}<p>{rows}<p>{} {code}</div>",
            properties.join(" "),
            card["price"]
        )
    };
    let sheets = deck["cards"]
        .as_array()
        .unwrap()
        .chunks(9)
        .map(|sheet| format!("<section>{}</section>", sheet.iter().map(card).collect::<String>()));
    desk.write(
        "deck.html",
        format!("<!doctype html><meta charset=utf-8><style>{STYLE}</style>{}", sheets.collect::<String>()),
    );
    let mut command = at(desk, "chromium");
    command.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--no-pdf-header-footer",
        "--user-data-dir=profile",
    ]);
    command.args(["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]);
    // Chromium refuses to start as root with its sandbox on.
    if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0") {
        command.arg("--no-sandbox");
    }
    command.args(["--print-to-pdf=browser.pdf", "deck.html"]);
    command
}

/// Stock Typst compiling `deck.typ`, spared the search for system fonts and the tags that philtre leaves out too.
pub fn typst(desk: &Desk) -> Command {
    let mut command = at(desk, "typst");
    command.args(["compile", "--ignore-system-fonts", "--no-pdf-tags", "deck.typ", "typst.pdf"]);
    command
}

/// tracery-grammar making names of philtre's own words. It checks neither sense nor repeats.
pub fn tracery(desk: &Desk, count: usize) -> Command {
    let mut grammar: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for file in std::fs::read_dir(project("data/words")).unwrap() {
        let pack: Value = serde_saphyr::from_str(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        for word in pack["words"].as_array().into_iter().flatten() {
            let [role, name] = ["role", "name"].map(|key| word[key].as_str().unwrap().trim_matches('-').to_owned());
            grammar.entry(role).or_default().push(name);
        }
    }
    let modifiers = grammar.keys().filter(|role| *role != "type").map(|role| format!("#{role}.capitalize#")).collect();
    let shapes = ["#modifier# #type.capitalize#", "#modifier# #modifier# #type.capitalize#"].map(str::to_owned);
    grammar.extend([("modifier".to_owned(), modifiers), ("origin".to_owned(), shapes.into())]);
    let script = format!(
        "const tracery = require('tracery-grammar'), grammar = tracery.createGrammar({});
        grammar.addModifiers(tracery.baseEngModifiers);
        const names = Array.from({{length: {count}}}, () => grammar.flatten('#origin#'));
        require('fs').writeFileSync('tracery.txt', names.join('\\n'));",
        json!(grammar)
    );
    desk.write("names.js", script).write("package.json", "{}");
    finish(at(desk, "npm").args(["install", "--silent", "--ignore-scripts", "tracery-grammar@2"]));
    let mut command = at(desk, "node");
    command.arg("names.js");
    command
}
