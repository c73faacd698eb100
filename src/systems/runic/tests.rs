//! The `runic` rules, through their flags.

use serde_json::json;

use super::*;
use crate::load::{builtin, with_yaml};
use crate::model::{Fraction, Rarity, SeededRng};
use crate::problem::{Error, Result};
use crate::systems::testing::{Trial, herb, loot_holds_together};
use crate::systems::{Report, Ruleset};

fn number(report: &Report, key: &str) -> f64 {
    report.figures[key].as_f64().unwrap()
}

fn thrown(report: &Report, purpose: &str) -> f64 {
    report.dice.iter().find(|throw| throw.purpose == purpose).unwrap().total.into()
}

impl Trial for Request {
    fn roll(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        self.resolve(packs, pantry, rng)
    }
}

/// The rule that a refusal cites, without its hint.
fn refusal(flags: &str) -> String {
    let Err(Error::Data(problems)) = Request::run(flags, None) else { panic!("`{flags}` is not refused") };
    problems[0].message.clone()
}

#[test]
fn each_full_twenty_gives_a_rune_and_a_rank() {
    for (skill, steps) in [(40, 2), (59, 2), (60, 3), (79, 3), (80, 4)] {
        let flags = format!("--skill {skill} --rank 1");
        assert_eq!([Request::figure(&flags, "max_rank"), Request::figure(&flags, "runes_known")], [steps, steps]);
    }
    assert_eq!(refusal("--skill 59 --rank 3"), "rank 3 needs 60%");
    assert_eq!(refusal("--skill 39 --rank 1 --rare 3"), "every brew needs Stasis and Movement, and so 40%");
    assert_eq!(Request::figure("--int 22 --pow 18", "runes_known"), 2);
}

#[test]
fn three_doses_of_rank_three_cost_ninety() {
    for report in Request::with_result("--skill 60 --rank 3", "special") {
        assert_eq!(["doses", "cost_per_dose", "cost"].map(|key| number(&report, key)), [3.0, 30.0, 90.0]);
    }
}

#[test]
fn burning_oil_needs_more_skill_to_last_longer() {
    for (extend, skill, duration) in [(0, 60, "6 minutes"), (1, 80, "1 hour"), (2, 100, "6 hours")] {
        let flags = |skill: i32| format!("--potion Firebrand_Oil --extend {extend} --skill {skill}");
        assert_eq!(Request::figure(&flags(skill), "duration"), duration);
        assert_eq!(Request::figure(&flags(skill), "cost_per_dose"), 30 + 10 * extend);
        assert!(refusal(&flags(skill - 1)).ends_with(&format!("needs {skill}%")));
    }
}

#[test]
fn duration_has_limits() {
    for other in ["", "--safeguard", "--required"] {
        let refused = refusal(&format!("--skill 80 --rank 1 --extend 3 {other}"));
        assert_eq!(refused, "lasting 6 days needs a rare ingredient spent on skill");
    }
    assert_eq!(Request::figure("--skill 80 --rank 1 --extend 3 --rare 1", "duration"), "6 days");
    assert_eq!(refusal("--skill 200 --rank 1 --extend 4 --rare 1"), "at most three ranks can go to duration");
    assert_eq!(refusal("--skill 200 --potion Bronzebane --extend 1"), "Bronzebane cannot be extended");
}

#[test]
fn a_rare_ingredient_adds_skill_and_rank_but_no_rune() {
    let figures =
        ["effective_skill", "max_rank", "runes_known"].map(|key| Request::figure("--skill 45 --rank 5 --rare 3", key));
    assert_eq!(figures, [105, 5, 2]);
    assert!(refusal("--skill 45 --rank 1 --rare 4").starts_with("at most three"));
    assert!(refusal("--skill 59 --rare 1 --potion Firebrand_Oil").ends_with("and so 60%"));
}

#[test]
fn a_recipe_needs_its_runes() {
    assert!(Request::run("--skill 80 --potion Clinging_Sun --runes fire,water", None).is_ok());
    assert_eq!(
        refusal("--skill 80 --potion Clinging_Sun --runes fire,luck"),
        "this recipe needs Fire, with Air or Water"
    );
    assert!(refusal("--skill 79 --rank 1 --runes fire,water").ends_with("needs 80%"));
}

#[test]
fn a_required_ingredient_gives_no_bonus_and_may_limit_the_doses() {
    assert!(refusal("--skill 80 --potion Wyrmblood_Lacquer").contains("Wyrm's Blood"));
    for report in Request::with_result("--skill 80 --potion Wyrmblood_Lacquer --required 2", "special") {
        assert_eq!(["doses", "rare_used", "effective_skill"].map(|key| number(&report, key)), [2.0, 2.0, 80.0]);
    }
}

#[test]
fn a_safeguard_cancels_the_other_losses() {
    for report in ["failure", "fumble"]
        .into_iter()
        .flat_map(|result| Request::with_result("--skill 40 --rank 2 --safeguard", result))
    {
        assert_eq!(["stock_left", "hours", "rare_used"].map(|key| number(&report, key)), [500.0, 0.0, 1.0]);
    }
}

#[test]
fn short_stock_means_fewer_doses() {
    assert!(
        Request::with_result("--skill 60 --rank 3 --stock 89", "special")
            .iter()
            .all(|report| report.figures["doses"] == 2)
    );
    assert_eq!(refusal("--skill 60 --rank 3 --stock 29"), "one dose needs 30 silver of stock");
    assert_eq!(refusal("--skill 60 --rank 3 --stock 501"), "a kit holds 500 silver of stock");
    assert_eq!(Request::figure("--skill 60 --rank 3 --lab", "stock"), 2000);
}

#[test]
fn good_rolls_give_the_boon_that_was_chosen() {
    let halved = |report: &Report| number(report, "hours") == thrown(report, "Hours a rank") * 1.5;
    assert!(Request::with_result("--skill 60 --rank 3 --special time", "special").iter().all(halved));
    assert!(
        Request::with_result("--skill 60 --rank 3", "critical")
            .iter()
            .all(|report| halved(report) && report.figures["doses"] == 3)
    );
    for report in Request::with_result("--skill 60 --rank 3 --critical ranks", "critical") {
        assert!(!halved(&report) && number(&report, "rank") == 3.0 + thrown(&report, "Further ranks"));
    }
}

#[test]
fn a_fumble_destroys_stock_and_then_the_surroundings() {
    for report in Request::with_result("--skill 60 --potion Firebrand_Oil --stock 200 --shield 1", "fumble") {
        let damage = (thrown(&report, "Accident") + 1.0) * 100.0;
        let to_stock = 200.0 - number(&report, "cost") - number(&report, "stock_left");
        assert_eq!(number(&report, "damage"), damage);
        assert_eq!(to_stock + number(&report, "damage_to_surroundings"), damage - 100.0);
        assert!(number(&report, "stock_left") == 0.0 || number(&report, "damage_to_surroundings") == 0.0);
    }
}

#[test]
fn a_failed_first_attempt_may_work_after_all() {
    for report in Request::with_result("--skill 40 --rank 1 --first-attempt --pow 12", "failure") {
        assert_eq!(report.figures["salvaged"], thrown(&report, "POW roll") <= 60.0);
        assert!(report.text.ends_with(report.figures["side_effect"].as_str().unwrap()));
    }
}

#[test]
fn each_boundary_of_the_d100_holds() {
    let bands =
        |skill| Grade::ALL.iter().map(|&grade| builtin().rules.runic.roll.band(skill, grade)).collect::<Vec<_>>();
    assert_eq!(bands(80), ["1–4", "5–16", "17–80", "81–99", "100"]);
    assert_eq!(bands(50), ["1–3", "4–10", "11–50", "51–97", "98–100"]);
    assert_eq!(bands(49), ["1–2", "3–10", "11–49", "50–97", "98–100"]);
    assert_eq!(bands(120), ["1–6", "7–24", "25–95", "96–99", "100"]);
    assert_eq!(bands(-10), ["none", "none", "1–5", "6–95", "96–100"]);
    for skill in (-50..300).chain([i32::MIN, i32::MAX]) {
        let odds = builtin().rules.runic.roll.odds(skill);
        assert_eq!(odds.into_iter().map(|(_, chance)| chance).sum::<Fraction>(), Fraction::ALWAYS);
    }
}

#[test]
fn simulations_agree_with_the_odds() {
    for flags in ["--skill 45 --rank 3 --rare 1", "--skill 70 --identify unknown", "--skill 50 --gather", "--find"] {
        Request::simulate(flags, None);
    }
}

#[test]
fn identifying_is_harder_for_the_unfamiliar() {
    let skill = |case: &str| Request::figure(&format!("--skill 70 --identify {case}"), "effective_skill");
    assert_eq!(["familiar", "unfamiliar", "unknown", "unknown --modifier -10"].map(skill), [70, 50, 30, 20]);
}

#[test]
fn an_alchemical_is_familiar_to_one_who_knows_its_rune() {
    let packs =
        with_yaml("potions: [{name: Mine, systems: {runic: {rank: 1, runes: [fire], any_of: [air]}}}]").unwrap();
    let skill = |flags: &str| {
        Request::run_in(&packs, &format!("--skill 70 --potion Mine --identify {flags}"), None).unwrap().figures["effective_skill"].clone()
    };
    assert_eq!(["", "--runes earth", "--runes fire", "unknown --runes air"].map(skill), [50, 50, 70, 70]);
}

#[test]
fn the_table_has_one_alchemical_to_each_face_of_a_d20() {
    let table = |packs: &Packs| Runic::new(packs).tables().remove(0).1;
    let prices: Vec<String> = table(builtin()).rows.iter().map(|row| row[4].clone()).collect();
    assert_eq!(table(builtin()).columns[0], "d20");
    assert_eq!(prices.join(" "), "40 60 60 200 60 60 100 100 30 60 300 60 120 60 80 100 60 60 320 60");
    let longer = table(&with_yaml("potions: [{name: Mine, systems: {runic: {rank: 1}}}]").unwrap());
    assert!(longer.columns[0] == "d21" && longer.note.ends_with("add a d10; over 21, start again."));
}

#[test]
fn price_follows_rank_and_duration() {
    assert_eq!(Request::figure("--skill 140 --potion Cupbearer's_Afterthought --extend 2", "price"), 400);
    assert_eq!(Request::figure("--skill 60 --potion Bronzebane --rank 1", "price"), 50);
    assert_eq!(refusal("--skill 60 --potion Firebrand_Oil --rank 2"), "Firebrand Oil does not work below rank 3");
}

#[test]
fn a_pantry_supplies_only_recipes_of_its_runes() {
    let runic = Runic::new(builtin());
    let lot = |rarity, quantity| Lot::new(runic.ingredient(&herb("heat", rarity), None), quantity);
    let pantry = [lot(Rarity::Common, 6), lot(Rarity::Rare, 1)];
    let draw = |flags| Request::run(flags, Some(&pantry));
    assert_eq!(draw("--skill 60").unwrap().figures["brewable"], json!(["Firebrand Oil", "Noon in a Nutshell"]));
    assert_eq!(draw("--skill 60 --potion Firebrand_Oil --rare 1").unwrap().figures["stock"], 30);
    assert!(draw("--skill 60 --potion Firebrand_Oil --rare 1 --safeguard").is_err());
    assert!(draw("--skill 60 --potion Orchard_Libation").is_err());
}

#[test]
fn loot_always_holds_a_recipe() {
    loot_holds_together(&Runic::new(builtin()), builtin());
}

#[test]
fn missing_and_clashing_flags_are_bad_usage() {
    Request::assert_bad_usage([
        "",
        "--rank 2",
        "--skill 60 --extend 1",
        "--gather",
        "--find --rank 2",
        "--find --gather",
        "--identify unknown --rare 1",
        "--first-attempt",
        "--rank 0",
    ]);
}

#[test]
fn a_pack_can_change_a_figure_but_not_to_nonsense() {
    let packs = with_yaml("rules: {runic: {rank_cost: 15}}").unwrap();
    let report = Request::run_in(&packs, "--skill 60 --rank 3", None);
    assert_eq!(report.unwrap().figures["cost_per_dose"], 45);
    assert!(with_yaml("rules: {runic: {skill_per_rank: 0}}").is_err());
}

#[test]
fn the_listed_recipes_have_the_figures_of_the_rules() {
    let card = |name: &str| Runic::new(builtin()).potion(builtin().potions.get(name).unwrap());
    assert_eq!(card("Sponge-Diver's Obol").subtitle.unwrap(), "rank 2; lasts 6 minutes");
    assert!(card("Firebrand Oil").description.unwrap().contains("Fireblade"));
    assert!(card("Bronzebane").description.unwrap().contains("permanent"));
    assert_eq!(card("Tortoise Unction").facts["Runes"], "Stasis");
    for name in ["Tortoise_Unction", "Spearman's_Whet"] {
        assert!(Request::run(&format!("--skill 60 --potion {name} --runes luck"), None).is_ok(), "{name}");
    }
}

#[test]
fn each_card_says_whether_its_rank_can_be_lowered() {
    let runic = Runic::new(builtin());
    for (potion, recipe) in runic.alchemicals() {
        let facts = runic.potion(potion).facts;
        assert_eq!([facts.contains_key("Rank ±1"), facts.contains_key("Rank +1")], [recipe.scales, !recipe.scales]);
    }
}

#[test]
fn stock_that_bears_stasis_or_movement_suits_every_recipe() {
    let runic = Runic::new(builtin());
    for (property, rune) in [("binding", "Stasis"), ("speed", "Movement")] {
        let pantry = [Lot::new(runic.ingredient(&herb(property, Rarity::Common), None), 6)];
        assert_eq!(Request::run("--skill 60 --potion Firebrand_Oil", Some(&pantry)).unwrap().figures["stock"], 30);
        assert_eq!(pantry[0].thing.tags, [rune, "any recipe"]);
    }
    assert_eq!(runic.ingredient(&herb("heat", Rarity::Rare), None).tags, ["Fire", "rare"]);
}

#[test]
fn a_batch_is_a_least_number_only_when_its_makings_would_stretch() {
    let runic = Runic::new(builtin());
    let batch = |measures: u32| {
        let lots = [Lot::new(runic.ingredient(&herb("growth", Rarity::Common), None), measures)];
        runic.brewable(&lots, &[])[0].makes.to_string()
    };
    assert_eq!([batch(23), batch(24)], ["three doses of Orchard Libation", "at least three doses of Orchard Libation"]);
}
