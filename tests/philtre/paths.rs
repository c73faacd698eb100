//! Paths as each system's users write them, and the command at the foot of a sheet.

use std::path::MAIN_SEPARATOR_STR;

use crate::harness::*;

const PICTURE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";

#[test]
fn a_campaign_from_windows_builds_anywhere() {
    let desk = Desk::new();
    let settings = "data: mes herbes\\sèches\r\nhandouts:\r\n  - {make: cards, from: mes herbes\\sèches\\é.yaml, \
        output: à lire\\cartes.pdf}\r\n";
    desk.write("le marais/philtre.yaml", settings).write("le marais/mes herbes/sèches/l'art/ü.svg", PICTURE);
    desk.write("le marais/mes herbes/sèches/é.yaml", "ingredients:\r\n  - name: Rue\r\n    image: l'art\\ü.svg\r\n");
    desk.ok("build \"le marais\"");
    desk.pdf("le marais/à lire/cartes.pdf").assert_has(&["Rue"]);
}

#[test]
fn a_command_names_its_files_alike_on_every_system() {
    let desk = Desk::new();
    desk.write("mes herbes/é.yaml", "ingredients: Rue");
    let line = "cards --from \"mes herbes/é.yaml\" --data \"mes herbes/é.yaml\"";
    assert_says(word(&desk.json(&line.replace('/', MAIN_SEPARATOR_STR)), "command"), &[line]);
}

/// `PHILTRE_SHELL=pwsh` tries the same in PowerShell.
#[cfg(unix)]
#[test]
fn the_command_at_the_foot_of_a_sheet_rolls_it_again_in_a_shell() {
    let desk = Desk::new();
    let words = ["a,b", "@a", "$5 (or so)", "Fool's $5", "„Aal“ ‘Eel’", "a\\", "\"Eel\" & `Pike`!", "-a.b", "007", "~"];
    let rolled = desk.command("loot --seed 1 --format json").args(words.map(|word| format!("--room={word}"))).output();
    let rolled: serde_json::Value = serde_json::from_slice(&rolled.unwrap().stdout).unwrap();
    assert!(each(&rolled["caches"]).zip(words).all(|(cache, room)| cache["name"] == room), "{rolled}");
    desk.write("again.ps1", format!("{} --format json\n", word(&rolled, "command")));
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_philtre")).parent().unwrap();
    let mut shell = std::process::Command::new(std::env::var("PHILTRE_SHELL").unwrap_or("sh".into()));
    shell.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
    let again = shell.arg("again.ps1").current_dir(desk.path("")).output().unwrap();
    let said = String::from_utf8_lossy(&again.stderr);
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&again.stdout).ok(), Some(rolled), "{said}");
}
