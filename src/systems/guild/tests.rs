//! The `guild` rules, through their flags.

use serde_json::{Value, json};

use super::*;
use crate::load::{builtin, with_yaml};
use crate::model::{Batch, Form, Fraction, Lot, Rarity, SeededRng};
use crate::problem::{Error, Result};
use crate::systems::testing::{Trial, herb, loot_holds_together};
use crate::systems::value_brewing::ValueBrewing;
use crate::systems::{Brewable, Report, Ruleset};

fn figure(flags: &str, key: &str) -> Value {
    Request::figure(&format!("--skill 13 {flags}"), key)
}

impl Trial for Request {
    fn roll(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        self.resolve(packs, pantry, rng)
    }
}

#[test]
fn a_standard_method_costs_a_point_a_level_up_to_five() {
    for (points, level) in [(0.0, 13), (0.5, 13), (1.0, 14), (4.0, 17), (5.0, 18), (6.0, 18)] {
        assert_eq!(figure(&format!("--weeks 1 --points {points}"), "method_level"), level, "{points}");
    }
}

#[test]
fn an_easy_method_starts_at_half_a_point() {
    for (points, level) in [(0.4, 13), (0.5, 14), (1.0, 15), (1.5, 15), (2.0, 16), (3.0, 17), (4.0, 18), (9.0, 18)] {
        assert_eq!(figure(&format!("--weeks 1 --easy --points {points}"), "method_level"), level, "{points}");
    }
}

#[test]
fn the_penalty_comes_off_the_method_with_or_without_its_sign() {
    for (flags, skill) in [("--penalty 1", 16), ("--penalty -1", 16), ("--penalty 1 --modifier -2", 14)] {
        assert_eq!(figure(&format!("--weeks 2 --points 4 {flags}"), "effective_skill"), skill);
    }
}

#[test]
fn expertise_costs_the_sum_of_its_parts() {
    let cases = [
        ("--weeks 2 --penalty 1", 2),
        ("--weeks 20 --penalty 4 --secret guildmaster", 9),
        ("--potion Elixir_of_Restitution", 9),
        ("--potion Elixir_of_Restitution --qualified", 8),
        ("--potion Elixir_of_Restitution --secret grandmaster", 11),
        ("--weeks 1", 1),
        ("--weeks 1 --secret grandmaster --qualified", 1),
        ("--weeks 1 --rare", 2),
        ("--weeks 1 --outlawed --rare", 2),
    ];
    for (flags, cost) in cases {
        assert_eq!(figure(flags, "expertise_cost"), cost, "{flags}");
    }
}

#[test]
fn each_boundary_of_time_holds() {
    for (weeks, points) in [(1.0, 0), (1.5, 1), (2.0, 1), (3.0, 2), (4.0, 2), (5.0, 3), (6.0, 3), (7.0, 4)] {
        assert_eq!(figure(&format!("--weeks {weeks} --penalty 1"), "expertise_cost"), points + 1, "{weeks}");
    }
}

#[test]
fn expertise_is_owed_only_past_the_free_places() {
    for (flags, owed) in [("--mastered 12", 0), ("--mastered 13", 2), ("--mastered 13 --points 1", 0), ("--expert", 0)]
    {
        let flags = format!("--weeks 2 --penalty 1 {flags}");
        assert_eq!([figure(&flags, "expertise_owed"), figure(&flags, "expertise_cost")], [owed, 2], "{flags}");
    }
}

#[test]
fn only_an_expert_brews_from_memory() {
    let brew = |flags: &str| Request::run(&format!("--skill 13 --weeks 1 --from-memory {flags}"), None);
    assert!(matches!(brew(""), Err(Error::Data(_))));
    assert!(brew("--expert").is_ok() && brew("--points 1").is_ok());
}

#[test]
fn of_216_mishaps_124_strike_now() {
    let odds = [("now".to_owned(), Fraction::new(124, 216)), ("later".to_owned(), Fraction::new(92, 216))];
    assert_eq!(Request::run("--mishap", None).unwrap().odds, odds);
}

#[test]
fn a_critical_failure_and_nothing_else_rolls_a_mishap() {
    for report in Request::many("--skill 4 --weeks 1", None) {
        assert_eq!(report.figures.contains_key("mishap"), report.result == "critical_failure");
        let Some(mishap) = report.figures.get("mishap") else { continue };
        let roll = mishap["roll"].as_i64().unwrap();
        assert_eq!([!mishap["reversed"].is_null(), !mishap["damage"].is_null()], [roll <= 8, roll >= 14]);
        assert_eq!(mishap["when"] == "later", matches!(roll, 6 | 9 | 10 | 13 | 16 | 17));
    }
}

#[test]
fn simulations_agree_with_the_odds() {
    for flags in
        ["--skill 13 --points 4 --weeks 2 --penalty 1", "--skill 6 --weeks 1", "--skill 12 --gather", "--mishap"]
    {
        Request::simulate(flags, None);
    }
}

#[test]
fn each_of_24_elixirs_has_a_formula_that_does_not_show_its_name() {
    let guild = Guild::new(builtin());
    let formulae: Vec<Thing> = guild.supplies(None).into_iter().filter(|thing| !guild.is_reagent(thing)).collect();
    assert_eq!([guild.potions().len(), formulae.len()], [24, 24]);
    let looks: std::collections::BTreeSet<_> = formulae.iter().map(|formula| &formula.appearance).collect();
    assert_eq!(looks.len(), 24);
    for (potion, formula) in guild.potions().into_iter().zip(formulae) {
        assert!(!formula.appearance.unwrap().contains(&potion.name));
        assert_eq!(formula.description, potion.effect);
        assert!(formula.facts["Materials"].contains(potion.properties[0].as_str()));
        assert_eq!(formula.drawing.form, Some(Form::Scroll));
        assert!(guild.potion(potion).price() > guild.dose_cost(potion));
    }
}

#[test]
fn a_pantry_needs_materials_that_suit_the_elixir() {
    let guild = Guild::new(builtin());
    let pantry = |measures| [Lot::new(guild.ingredient(&herb("light", Rarity::Common), None), measures)];
    assert_eq!(Request::run("", Some(&pantry(5))).unwrap().figures["brewable"], json!(["Lamplighters' Tincture"]));
    let brew = |measures| Request::run("--skill 12 --potion Lamplighters'_Tincture", Some(&pantry(measures)));
    assert!(brew(5).is_ok() && brew(4).is_err());
}

#[test]
fn loot_goes_first_to_an_elixir_whose_formula_is_there() {
    let guild = Guild::new(builtin());
    let formula = guild.supplies(None).into_iter().find(|thing| thing.name.ends_with("Stokers' Indemnity")).unwrap();
    let lots = [Lot::new(guild.ingredient(&herb("heat", Rarity::Common), None), 10), Lot::new(formula, 1)];
    let brew = Brewable::new(Batch::doses("Stokers' Indemnity", 1), vec![(0, 10.0)]);
    assert_eq!(guild.brewable(&lots, &[]), [brew]);
}

#[test]
fn loot_always_holds_a_recipe() {
    loot_holds_together(&Guild::new(builtin()), builtin());
}

#[test]
fn missing_and_clashing_flags_are_bad_usage() {
    Request::assert_bad_usage([
        "",
        "--skill 13",
        "--weeks 2",
        "--gather",
        "--mishap --weeks 2",
        "--mishap --gather",
        "--weeks 0",
        "--weeks NaN",
        "--points inf",
    ]);
}

#[test]
fn a_mishap_table_with_a_gap_is_refused() {
    let error = with_yaml("rules: {guild: {mishaps: [{roll: 3-17, when: now, text: Smoke.}]}}").unwrap_err();
    assert!(error.to_string().contains("no row covers 18"));
}

#[test]
fn an_elixir_is_never_an_easy_method() {
    let refusal = Request::run("--skill 13 --points 1 --easy --potion Porters'_Stipend", None).unwrap_err();
    assert!(matches!(refusal, Error::Data(_)) && refusal.to_string().contains("every elixir is a standard method"));
}

#[test]
fn a_pack_can_cap_a_method() {
    let packs = with_yaml("potions: [{name: Mine, systems: {guild: {weeks: 1, cap: 2}}}]").unwrap();
    let report = Request::run_in(&packs, "--skill 13 --points 4 --potion Mine", None).unwrap();
    assert_eq!(figure("--points 4 --weeks 1 --cap 1", "method_level"), 14);
    assert_eq!(report.figures["method_level"], 15);
    assert_eq!(report.subject.facts["Method"], "+2 at most");
}

#[test]
fn a_brew_says_when_a_point_in_the_method_is_the_cheaper_expertise() {
    let told = |flags: &str| Request::run(flags, None).unwrap().working.iter().any(|(label, _)| label == "Cheaper");
    assert_eq!(
        ["--weeks 4", "--weeks 4 --points 1", "--weeks 1"].map(|flags| told(&format!("--skill 13 {flags}"))),
        [true, false, false]
    );
}

#[test]
fn a_week_of_brewing_earns_several_times_what_a_search_does() {
    let (guild, mut rng) = (Guild::new(builtin()), SeededRng::new(&["searches"]));
    let measures: u32 = (0..1000).map(|_| guild.search(&Default::default(), None, &mut rng).quantity).sum();
    let search = f64::from(measures) / 1000.0 * guild.rules.prices[&Rarity::Uncommon].get();
    for (potion, recipe) in &guild.elixirs {
        let week = (guild.potion(potion).price().get() - guild.dose_cost(potion).get()) / recipe.weeks;
        assert!(week > 3.0 * search, "{}: {week} against {search}", potion.name);
    }
}
