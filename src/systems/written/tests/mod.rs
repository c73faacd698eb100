//! What holds for any written system.

mod fifth;
mod recipes;

use std::sync::OnceLock;

use serde_json::json;

use super::Request;
use crate::load::{self, with_yaml};
use crate::model::{Fraction, Lot, Money, Packs, SeededRng, System};
use crate::problem::Result;
use crate::roll::{DEFAULT_WORLD, World};
use crate::systems::testing::Trial;
use crate::systems::{Report, Request as AnyRequest};

const HOUSES: &str = "
systems:
  - name: saltmarch
    extends: 5e
    coins: {crown: 1, bit: 0.05}
    unit: sprig
    check: {dice: d20, succeeds: over}
    rarities:
      common: {ingredient_price: 1, potion_price: 20, difficulty: 10, hours: 2, cost: 5}
  - name: low
    check: {dice: 3d6, succeeds: under, mishap_by: 4}
    rarities: {common: {difficulty: 2}}
    foraging: {difficulty: 1, another_every: 3}
ingredients:
  - {name: Gullwort, biomes: coast, properties: air, value: 3 bit}
potions:
  - name: Gull Tonic
    effect: You float for an hour.
    recipe: {needs: [{name: Gullwort, amount: 2}, {property: air}], difficulty: 12, hours: 4}
";

fn houses() -> &'static Packs {
    static PACKS: OnceLock<Packs> = OnceLock::new();
    PACKS.get_or_init(|| with_yaml(HOUSES).unwrap_or_else(|error| panic!("{error}")))
}

fn world<'a>(packs: &'a Packs, system: &str) -> World<'a> {
    World::new(packs, DEFAULT_WORLD, system.parse().unwrap())
}

/// A line of flags starts with the system's name.
impl Trial for AnyRequest {
    fn packs() -> &'static Packs {
        houses()
    }

    fn parse(flags: &str) -> Result<Self> {
        let (system, flags) = flags.split_once(' ').unwrap_or((flags, ""));
        let words: Vec<String> = flags.split_whitespace().map(|word| word.replace('_', " ")).collect();
        let request = <Request as crate::model::options::Options>::from_words(words.iter().map(String::as_str))?;
        Ok(Self::Written(system.parse().unwrap(), request))
    }

    fn roll(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        thread_local! {
            static WORLD: World<'static> = World::new(houses(), DEFAULT_WORLD, System::Field);
        }
        self.resolve(packs, WORLD.with(World::game_world), pantry, rng)
    }
}

fn chance(flags: &str, outcome: &str) -> Fraction {
    AnyRequest::report(flags).odds.into_iter().find(|(own, _)| own == outcome).unwrap().1
}

#[test]
fn a_written_recipe_gives_its_figures_and_exact_odds() {
    let line = "saltmarch --potion Gull_Tonic --bonus 3";
    let figures = AnyRequest::report(line).figures;
    assert_eq!(["difficulty", "hours", "cost"].map(|key| figures[key].clone()), [json!(12), json!(4), json!(5)]);
    assert_eq!((&figures["needs"][0]["name"], &figures["needs"][1]["property"]), (&json!("Gullwort"), &json!("air")));
    let odds = ["", " --advantage", " --disadvantage", " --advantage --disadvantage"]
        .map(|edge| chance(&format!("{line}{edge}"), "success").to_string());
    assert_eq!(odds, ["3/5", "21/25", "9/25", "3/5"]);
}

#[test]
fn a_check_under_takes_the_difficulty_from_the_skill() {
    assert_eq!(chance("low --skill 12", "success"), Fraction::new(108, 216));
    assert_eq!(chance("low --skill 12", "mishap"), Fraction::new(35, 216));
    assert_eq!(chance("low --skill 12 --advantage", "success"), Fraction::new(3, 4));
    assert_eq!([chance("low --skill 4", "success"), chance("low --skill 20", "failure")], [Fraction::NEVER; 2]);
    AnyRequest::assert_bad_usage(["saltmarch --skill 12", "nowhere"]);
}

#[test]
fn odds_agree_with_simulation() {
    for check in ["saltmarch --bonus 1", "low --skill 12", "low --forage cave --skill 13", "5e --harvest --bonus 7"] {
        ["", " --advantage", " --disadvantage"]
            .iter()
            .for_each(|edge| AnyRequest::simulate(&format!("{check}{edge}"), None));
    }
    AnyRequest::simulate("5e --mix", None);
}

#[test]
fn a_system_takes_over_what_it_does_not_change() {
    let world = world(houses(), "saltmarch");
    let price = |name: &str| world.rules.currency().show(world.thing(name).unwrap().price());
    assert_eq!(
        ["Gullwort", "Gull Tonic", "Potion of Growth", "Oil"].map(price),
        ["3 bit", "20 crown", "200 crown", "2 bit"]
    );
    assert_eq!(AnyRequest::figure("saltmarch --potion Potion_of_Climbing", "hours"), json!(2));
    assert_eq!(AnyRequest::figure("saltmarch --potion Potion_of_Growth", "hours"), json!(40));
    let packs = with_yaml("systems: [{name: bare, extends: 5e, potions: none, mixing: none}]").unwrap();
    let bare = &packs.systems[&"bare".parse::<System>().unwrap()];
    assert!(bare.potions.is_empty() && bare.rules.mixing.is_none() && !bare.gear.is_empty());
}

#[test]
fn a_system_at_fault_is_refused_at_its_line() {
    let cases = [
        ("{name: a, extends: 5d}", "did you mean `5e`?"),
        ("{name: a, extends: b}\n  - {name: b, extends: a}", "extend itself"),
        ("{name: a, extends: runic}", "cannot be extended"),
        ("{name: field}", "rules: field:"),
        ("{unit: sprig}", "has no `name`"),
        ("{name: a, coins: {bit: 0.05}}", "no coin is worth 1"),
        ("{name: a, coins: {bit: 0}}", "a coin is worth from"),
        ("{name: a, coins: {crown: 1}, rarities: {common: {cost: 2 groat}}}", "not among the `coins`"),
        ("{name: a, check: {dice: 100d100}}", "too many throws"),
        ("{name: a, check: {dice: d20, mishap_by: 0}}", "at least 1"),
        ("{name: a, mixing: {dice: d4, rows: [{roll: 1-3, result: a, text: b}]}}", "no row covers 4"),
        ("{name: a, rarities: {common: {hours: -1}}}", "hours are 0 or more"),
        ("{name: a, borrows: 5e}", "cannot be borrowed"),
    ];
    for (system, words) in cases {
        let error =
            with_yaml(&format!("systems:\n  - {system}")).err().unwrap_or_else(|| panic!("{system}")).to_string();
        assert!(error.contains(words) && error.contains("pack.yaml:"), "{system}: {error}");
    }
}

#[test]
fn plain_has_no_prices_notes_or_brews() {
    let world = world(load::builtin(), "plain");
    let swamp = world.biome(Some("swamp"), "").unwrap();
    let things: Vec<_> = world.roster().iter().map(|entry| world.ingredient_found(entry, None)).collect();
    assert!(things.iter().all(|thing| thing.value.is_none() && thing.tags.is_empty()));
    let gathering = world.rules.gathering(&swamp);
    assert!(gathering.rule.is_empty() && gathering.notes.is_empty());
    assert!(world.rules.supplies(Some(&swamp)).is_empty() && world.rules.tables().is_empty());
    assert_eq!((world.loot_potions().len(), world.rules.cache_budget()), (0, Money::ZERO));
}

#[test]
fn every_table_that_a_generated_booklet_asks_for_is_there() {
    let packs =
        with_yaml(&HOUSES.replace("ingredients:", "  - {name: idle, check: {dice: d6}}\ningredients:")).unwrap();
    for (&name, system) in &packs.systems {
        let tables = World::new(&packs, DEFAULT_WORLD, name).rules.tables();
        let text = super::booklet(name, system, crate::model::Edition::Full);
        for key in text.lines().filter_map(|line| line.strip_prefix("table: ")) {
            assert!(tables.iter().any(|(own, _)| own == key), "{name} lacks {key}");
        }
    }
}
