//! The manual tells the truth.

use std::path::PathBuf;

use crate::harness::*;

fn read(name: &str) -> String {
    std::fs::read_to_string(project(name)).unwrap().replace('\r', "")
}

/// Each page under `docs/`, with its text.
fn manual() -> Vec<(PathBuf, String)> {
    let paths = walkdir::WalkDir::new(project("docs")).into_iter().map(|entry| entry.unwrap().into_path());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let pages = pages.filter(|path| !path.starts_with(project("docs/sample-zine")));
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn long_flags(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
    words.filter(|word| word.starts_with("--")).collect()
}

/// The help of a command, and of every command under it.
fn helps(desk: &Desk, command: &str) -> Vec<String> {
    let help = desk.ok(&format!("{command} --help")).out;
    let listed = help.lines().skip_while(|line| !["Commands:", "Systems:"].contains(line)).skip(1);
    // A description that wraps is indented further than the names are.
    let rows = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = rows.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help");
    let mut all: Vec<String> = names.flat_map(|name| helps(desk, &format!("{command} {name}"))).collect();
    all.push(help);
    all
}

/// Does what a page says, and returns what each of its commands printed.
fn follow(desk: &Desk, page: &str) -> Vec<String> {
    let (page, mut printed) = (read(page), Vec::new());
    let stretches: Vec<&str> = page.split("```").collect();
    for pair in stretches.chunks(2).filter(|pair| pair.len() == 2) {
        let (language, body) = pair[1].split_once('\n').unwrap();
        if language == "sh" {
            printed.extend(body.lines().map(|line| desk.ok(line.strip_prefix("philtre ").unwrap()).out));
        } else {
            // Any other block is a file, under the last name that the prose before it gives.
            desk.write(pair[0].rsplit('`').nth(1).unwrap(), body);
        }
    }
    printed
}

#[test]
fn a_house_system_is_built_from_nothing() {
    let desk = Desk::new();
    let printed = follow(&desk, "docs/house-systems.md");
    assert_says(&printed[1], &["2 sprigs (coast)", "4 hours", "1 crown", "7/12"]);
    assert_says(&printed[4], &["DC 10", "15/16"]);
    desk.pdf("recipes.pdf").assert_has(&["Recipe: Gull Tonic", "Recipe: Limpet Gin", "difficulty 9", "3 crown"]);
    desk.pdf("output/loot.pdf").assert_has(&["Recipe:", "crown", "bit"]);
    desk.pdf("output/forage.pdf").assert_has(&["Wits against difficulty 6"]);
    desk.pdf("output/zine.pdf").assert_has(&["Saltmarch Simples", "roll 2d6", "Recipe: Gull Tonic"]);
    assert!(
        ["loot", "forage", "cards", "zine"].iter().all(|name| !desk.pdf(&format!("output/{name}.pdf")).has(" SRD"))
    );
}

#[test]
fn the_tutorial_leads_from_a_spreadsheet_to_cards_in_a_changed_template() {
    let desk = Desk::new();
    follow(&desk, "docs/tutorial.md");
    let (before, after) = (desk.pdf("output/cards.pdf"), desk.pdf("output/herbs.pdf"));
    before.assert_has(&["Toll Nettle", "Lantern Cap", "Drowsy Eel", "the lock-keeper"]);
    assert!(!before.has("Saltmarch"));
    after.assert_has(&["Toll Nettle, from the Saltmarch herbal", "the lock-keeper"]);
    assert_eq!((after.pages.len(), after.text().matches("Saltmarch").count()), (1, 9));
    let unknown = desk.pdf("output/unknown.pdf");
    assert!(unknown.has("A tall nettle") && !unknown.has("Toll Nettle") && !unknown.has("Saltmarch"));
}

#[test]
fn a_pack_rewords_a_message_and_adds_a_language() {
    let desk = Desk::new();
    follow(&desk, "docs/languages.md");
    desk.pdf("hoards.pdf").assert_has(&["Three hoards worth"]);
    desk.pdf("italian.pdf").assert_has(&["3 nascondigli del valore di", "campion"]);
}

#[test]
fn the_sample_zine_is_sixteen_pages_of_its_own_matter_in_each_look() {
    let desk = Desk::new();
    for (theme, paper) in THEMES.into_iter().zip(["a4", "letter", "a4"]) {
        let sample = project("docs/sample-zine/fen.md");
        let said =
            desk.ok(&format!("publish \"{}\" --theme {theme} --paper {paper} --dpi 30 -o {theme}", sample.display()));
        assert!(!said.err.contains("note:"), "{}", said.err);
        let zine = desk.pdf(&format!("{theme}/fen-print.pdf"));
        assert_eq!((zine.pages.len(), desk.pdf(&format!("{theme}/fen-booklet.pdf")).pages.len()), (16, 8), "{theme}");
        zine.assert_has(&["Stilts are hired by the leg", "The landlord hires out both", "It is a pike", "Lodger Eel"]);
        let map = 1 + zine.pages.iter().position(|page| page.text().contains("asitlayonTuesday")).unwrap();
        zine.assert_has(&[&format!("the map on page {map}."), "Crake, Tabitha 3,"]);
        assert!(zine.pages[15].text().contains(&squeezed("A second pair of dry socks")));
        assert_eq!(["philtre", "{", "Bog Myrtle"].into_iter().find(|words| zine.has(words)), None);
    }
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_its_heading() {
    let anchor = |line: &str| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    let mut broken = Vec::new();
    for (path, text) in manual().into_iter().chain([(project("README.md"), read("README.md"))]) {
        let prose: String = text.split('`').step_by(2).collect();
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split([')', ' ']).next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            let has_heading = |page: String| page.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            if !target.exists() || !(heading.is_empty() || std::fs::read_to_string(&target).is_ok_and(has_heading)) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_flag_is_named_in_the_manual() {
    let manual: String = manual().into_iter().map(|(_, text)| text).collect();
    let named = long_flags(&manual);
    let help = helps(&Desk::new(), "").concat();
    let mut flags = long_flags(&help);
    assert!(flags.contains(&"--watch") && flags.contains(&"--boil-down"), "the commands were not found");
    flags.retain(|flag| !named.contains(flag));
    assert!(flags.is_empty(), "{flags:?}");
}
