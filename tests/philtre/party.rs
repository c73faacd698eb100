//! The party's bag, from one evening to the next.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::harness::*;

/// The amount of each thing, by name.
fn totals<'a>(things: impl Iterator<Item = &'a Value>, key: &str) -> BTreeMap<String, f64> {
    let mut totals = BTreeMap::new();
    things.for_each(|thing| *totals.entry(word(thing, "name").to_owned()).or_default() += figure(thing, key));
    totals
}

fn bag(desk: &Desk) -> BTreeMap<String, f64> {
    totals(each(&desk.json("party")["items"]), "amount")
}

fn card_names(desk: &Desk, line: &str) -> Vec<String> {
    each(&desk.json(line)["cards"]).map(|card| word(card, "name").to_owned()).collect()
}

fn frozen() -> Desk {
    let desk = Desk::new();
    desk.write("party.yaml", std::fs::read(project("tests/fixtures/v2/party.yaml")).unwrap());
    desk
}

#[test]
fn a_cache_goes_in_once_and_the_comments_stay() {
    let desk = Desk::new();
    desk.ok("loot --rooms 4 --seed 1 -o loot.roll.yaml");
    let loot = desk.json("print loot.roll.yaml");
    desk.ok("party add loot.roll.yaml --only 1,3");
    assert_eq!(bag(&desk), totals([0, 2].into_iter().flat_map(|at| each(&loot["caches"][at]["items"])), "quantity"));
    let edited =
        desk.text("party.yaml").replacen("    amount:", "    # Wen has these\n    amount:", 1) + "gold: 12 # owed\n";
    desk.write("party.yaml", &edited).write("moved.yaml", desk.text("loot.roll.yaml"));
    assert_says(&desk.fails(1, "party add moved.yaml --only 3"), &["already in the party's bag", "cache 3", "--again"]);
    assert_eq!(desk.text("party.yaml"), edited);
    assert_says(&desk.ok("party add loot.roll.yaml").err, &["cache 1", "cache 3"]);
    assert_eq!(bag(&desk), totals(finds(&loot), "quantity"));
    assert_says(&desk.text("party.yaml"), &["    # Wen has these\n", "gold: 12 # owed\n"]);
    desk.ok("party add loot.roll.yaml --again");
    assert_eq!(bag(&desk), totals(finds(&loot).chain(finds(&loot)), "quantity"));
}

#[test]
fn a_refused_change_leaves_the_file_as_it_was() {
    let desk = frozen();
    let before = desk.text("party.yaml");
    desk.ok("loot --system guild --rooms 1 -o guild.roll.yaml");
    let refusals = [
        (1, "party remove \"Bog Myrtle\" --amount 4", "only 3 samples"),
        (1, "party remove \"Bog Myrtle\" \"Bog Mrytle\"", "did you mean `Bog Myrtle`"),
        (1, "party add Firefern Nonesuch", "unknown name"),
        (1, "party add guild.roll.yaml", "kept under the field system"),
        (1, "party add Firefern --party guild.roll.yaml", "not a party's bag"),
        (1, "party --party nobody.yaml", "no nobody.yaml"),
        (1, "brew field --with animal,mystic --spend", "the pantry holds no"),
        (2, "brew field --gather --spend", "--spend"),
        (2, "party identify", "say what to identify"),
        (2, "party -o party.yaml", "is read by this run"),
        (2, "party add Firefern -o party.yaml --force", "party.yaml"),
    ];
    for (code, line, phrase) in refusals {
        assert_says(&desk.fails(code, line), &[phrase]);
        assert_eq!(desk.text("party.yaml"), before, "{line}");
    }
}

#[test]
fn the_players_copy_names_only_what_they_know_or_believe() {
    let desk = frozen();
    desk.print("party").assert_has(&["Night Shift", "lead essence", "Fool's Firefern", "The cork is loose.", "Wen"]);
    assert!(!desk.path("printed.roll.yaml").exists());
    desk.ok("party add Firefern");
    let sheet = desk.print("party --audience player");
    sheet.assert_has(&["Bog Myrtle", "Firefern"]);
    let texts = ["json", "yaml", "text", "typ"]
        .map(|format| desk.ok(&format!("party --audience player --format {format}")).out);
    for text in texts.into_iter().chain([sheet.text()]) {
        let fools_code = "R5B";
        assert!(
            ["Night", "lead essence", "Fool", "cork is", "Wen", fools_code].iter().all(|secret| !text.contains(secret)),
            "{text}"
        );
    }
    desk.ok("party identify firefern \"night shift\"");
    let known = desk.ok("party --audience player").out;
    assert_says(&known, &["Fool's Firefern", "Night Shift"]);
    assert!(!known.contains("cork is"));
}

#[test]
fn a_journey_and_a_purchase_go_in() {
    let desk = Desk::new();
    desk.ok("forage --days 5 --skill 18 --seed 1 -o trip.roll.yaml");
    desk.ok("party add trip.roll.yaml");
    let trip = desk.ok("print trip.roll.yaml --format text").out;
    assert!(!bag(&desk).is_empty() && bag(&desk).keys().all(|name| trip.contains(name)));
    desk.fails(1, "party add trip.roll.yaml --only 2");
    desk.ok("shop --seed 1 -o shop.roll.yaml");
    let shop = desk.json("print shop.roll.yaml");
    let line = each(&shop["stock"]).find(|line| !line["really"].is_null()).unwrap();
    let buy = |amount: f64| {
        format!("party add shop.roll.yaml --party b.yaml --only {} --amount {amount}", word(line, "number"))
    };
    assert_says(&desk.fails(1, &buy(figure(line, "quantity") + 1.0)), &["has only"]);
    assert!(!desk.path("b.yaml").exists());
    assert_says(&desk.ok(&buy(1.0)).err, &["it costs"]);
    assert_eq!(desk.json("party --party b.yaml")["items"][0]["name"], line["really"]["name"]);
    assert_eq!(desk.json("party --party b.yaml --audience player")["items"][0]["code"], line["code"]);
}

#[test]
fn new_cards_are_those_that_the_party_lacks() {
    let desk = frozen();
    let line = "cards --name \"Bog Myrtle\" --name \"Tin Essence\" --name \"Knitbone Salve\" --new";
    assert_eq!(card_names(&desk, line), ["Knitbone Salve"]);
    assert_eq!(
        card_names(&desk, "cards --from party.yaml"),
        ["Bog Myrtle", "Night Shift", "Firefern", "Fool's Firefern"]
    );
    desk.ok("party add \"Knitbone Salve\"");
    assert_eq!(card_names(&desk, "cards --new"), ["Firefern", "Fool's Firefern", "Knitbone Salve"]);
    desk.print("cards --new").assert_has(&["Knitbone Salve"]);
    assert_says(&desk.fails(1, "cards --new"), &["has a card for everything"]);
}

#[test]
fn a_brew_of_any_system_takes_its_makings_out_and_puts_its_result_in() {
    let brews = [
        ("field", "--samples 3"),
        ("pantry", "--skill 30 --doses 1"),
        ("runic", "--skill 190"),
        ("nebula", "--bonus 30"),
        ("guild", "--skill 30"),
    ];
    for (system, flags) in brews {
        let desk = Desk::new();
        let loot = desk.json(&format!("loot --system {system} --seed 3"));
        let made = each(&loot["caches"])
            .flat_map(|cache| each(&cache["brews"]))
            .find_map(|brew| brew["makes"]["potion"].as_str());
        let potion = made.unwrap_or("Knitbone Salve");
        desk.ok(&format!("shop --system {system} --makings \"{potion}\" --seed 1 -o shop.roll.yaml"));
        desk.ok("party add shop.roll.yaml");
        let (before, line) =
            (bag(&desk), format!("brew {system} --potion \"{potion}\" {flags} --pantry party.yaml --seed 1"));
        desk.ok(&line);
        assert_eq!(bag(&desk), before);
        assert_says(&desk.ok(&format!("{line} --spend")).err, &["took out", potion]);
        let after = bag(&desk);
        let change = |name: &str| after.get(name).unwrap_or(&0.0) - before.get(name).unwrap_or(&0.0);
        assert!(change(potion) >= 1.0 && before.keys().any(|name| change(name) < 0.0), "{system}: {after:?}");
        assert!(after.keys().all(|name| name == potion || change(name) <= 0.0), "{system}: {after:?}");
    }
}

#[test]
fn a_campaign_keeps_one_bag_which_its_build_prints_and_never_changes() {
    let desk = frozen();
    let before = desk.text("party.yaml");
    desk.write("philtre.yaml", "handouts:\n  - {make: party, format: pdf}\n  - {make: cards, new: true}\n")
        .write("notes/a.txt", "");
    desk.ok("build");
    desk.pdf("output/party.pdf").assert_has(&["Bog Myrtle"]);
    assert_eq!(desk.text("party.yaml"), before);
    assert!(
        desk.command("party remove \"Bog Myrtle\"").current_dir(desk.path("notes")).output().unwrap().status.success()
    );
    assert_eq!(desk.text("party.yaml"), before.replacen("amount: 3", "amount: 2", 1));
}

#[test]
fn a_party_loots_a_laboratory_buys_what_its_recipe_lacks_and_brews_it_on_the_second_evening() {
    let desk = Desk::new();
    desk.write("philtre.yaml", "system: 5e\n");
    desk.ok("loot --site lab --biome swamp --rooms 9 --level 5 --seed 1 -o lab.roll.yaml");
    let loot = desk.json("print lab.roll.yaml");
    let recipes = each(&loot["caches"]).zip(1..).flat_map(|(cache, number)| {
        let recipes = each(&cache["items"])
            .zip(1..)
            .filter_map(|(item, place)| Some((word(item, "name").strip_prefix("Recipe: ")?, place)));
        recipes.map(move |(potion, place)| (potion, format!("{number}.{place}")))
    });
    let (potion, place) = recipes.into_iter().next().unwrap();
    let with_coin = each(&loot["caches"]).position(|cache| figure(cache, "coin") > 0.0).unwrap() + 1;
    desk.ok(&format!("party add lab.roll.yaml --only {place},{with_coin}"));
    desk.ok(&format!("party identify \"Recipe: {potion}\""));
    let brew = format!("brew 5e --potion \"{potion}\" --recipe --bonus 30 --spend --seed 1");
    assert_says(&desk.fails(1, &brew), &["it is short of"]);

    desk.ok(&format!("shop --size town --biome swamp --makings \"{potion}\" --seed 2 -o town.roll.yaml"));
    let shop = desk.json("print town.roll.yaml");
    let uses = desk.json(&format!("brew 5e --potion \"{potion}\" --recipe --pantry town.roll.yaml --seed 1"));
    let coin = figure(&desk.json("party"), "coin");
    for used in each(&uses["uses"]) {
        let line = each(&shop["stock"]).find(|line| line["name"] == used["name"]).unwrap();
        desk.ok(&format!("party add town.roll.yaml --only {} --amount {}", word(line, "number"), used["amount"]));
    }
    assert!(figure(&desk.json("party"), "coin") < coin);
    assert_says(&desk.ok(&brew).err, &["took out", "put in"]);
    assert!(bag(&desk).contains_key(potion) && bag(&desk).contains_key(&format!("Recipe: {potion}")));
    assert!(card_names(&desk, "cards --new").iter().any(|name| name == potion));
    desk.print("party --audience player").assert_has(&[potion, "Coin"]);
}
