//! The worked rules, both sides of each boundary, and the odds against the dice.

use super::roll::Check;
use super::*;
use crate::load::{self, builtin};
use crate::model::{Biome, Fraction, Ingredient, Lot, Money, SeededRng};
use crate::problem::Result;
use crate::systems::testing::Trial;
use crate::systems::{Outcome, Report, Ruleset};

/// The first report with this result.
fn until(result: &str, flags: &str) -> Report {
    Request::many(flags, None).find(|report| report.result == result).unwrap()
}

/// Flasks of a written gas, or of a made-up one that is named for its properties.
fn flasks(name: &str, quantity: u32) -> Lot {
    let properties = name.split(' ').map(PropertyId::new).collect();
    let other = Ingredient { name: name.to_owned(), kind: Some(Kind::Gas), properties, ..Default::default() };
    Lot::new(Nebula::new(builtin()).ingredient(builtin().ingredients.get(name).unwrap_or(&other), None), quantity)
}

fn stock(biome: &Biome) -> Vec<Thing> {
    let nebula = Nebula::new(builtin());
    let gases = builtin().ingredients.iter().filter(|gas| nebula.uses(gas.kind) && gas.biomes.contains(&biome.id()));
    gases.map(|gas| nebula.ingredient(gas, Some(biome))).chain(nebula.supplies(Some(biome))).collect()
}

impl Trial for Request {
    fn roll(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        self.resolve(packs, pantry, rng)
    }
}

#[test]
fn a_total_that_meets_the_dc_succeeds_and_naturals_overrule_it() {
    use Outcome::*;
    for (dc, face, outcome) in
        [(14, 11, Success), (14, 10, Failure), (2, 1, CriticalFailure), (40, 20, CriticalSuccess)]
    {
        assert_eq!(Check { bonus: 3, dc, advantage: false }.outcome(face), outcome);
    }
}

#[test]
fn a_helper_gives_advantage_on_complex_work_alone() {
    let odds = |flags: &str| Request::report(flags).odds.into_iter().map(|(_, chance)| chance).collect::<Vec<_>>();
    let of_400 = |ways: [u64; 4]| ways.map(|ways| Fraction::new(ways, 400));
    assert_eq!(odds("--work complex --dc 14 --bonus 3 --assisted"), of_400([39, 261, 99, 1]));
    assert_eq!(odds("--work simple --dc 14 --bonus 3 --assisted"), of_400([20, 180, 180, 20]));
    assert!(
        Request::report("--work simple --dc 14 --assisted")
            .working
            .iter()
            .any(|(_, step)| step.starts_with("no effect"))
    );
}

#[test]
fn each_modifier_moves_the_dc() {
    let cases = [
        ("--work simple --dc 14 --mentor --lab", 14),
        ("--work research --dc 14 --mentor", 12),
        ("--work research --dc 14 --mentor --invented", 10),
        ("--work invention --dc 14", 18),
        ("--work invention --potion fire_acid", 16),
        ("--work invention --novel --dc 15", 15),
        ("--novel", 15),
        ("--potion fire_acid --stand-ins 2 --bonus -2", 16),
    ];
    for (flags, dc) in cases {
        assert_eq!(Request::report(flags).figures["dc"], dc, "{flags}");
    }
    assert_eq!(
        ["", "--lab"].map(|lab| Request::report(&format!("--work research --dc 9 {lab}")).figures["days"].clone()),
        [7, 5]
    );
}

#[test]
fn forbidden_work_is_refused_with_its_rule() {
    let cases = [
        ("--work invention --novel --dc 14", "needs DC 15 or more"),
        ("--work simple --potion black_powder", "give --work complex"),
        ("--potion black_powder --stand-ins 3", "two stand-ins at most"),
        ("--potion fire_acd", "did you mean `Fire Acid`?"),
    ];
    for (flags, reason) in cases {
        assert!(Request::refusal(flags, None).contains(reason), "{flags}");
    }
}

#[test]
fn missing_and_clashing_flags_are_faults_of_usage() {
    Request::assert_bad_usage([
        "",
        "--dc 12",
        "--work research",
        "--accident --dc 3",
        "--gather --accident",
        "--novel --potion fire_acid",
        "--dc 0",
        "--bonus 101",
    ]);
}

#[test]
fn each_outcome_has_its_consequence() {
    assert!(until("critical_failure", "--potion fire_acid").text.contains("explodes for 2d6"));
    assert!(until("critical_success", "--potion fire_acid --vial").text.contains("three rounds more"));
    assert!(until("critical_failure", "--work simple --dc 9").figures["damage"].as_i64() > Some(0));
    assert!(until("failure", "--work research --dc 15").text.contains("a month"));
    assert_eq!(until("failure", "--accident").dice[1].dice.to_string(), "d4");
    assert_eq!(until("success", "--accident").figures["damage"], 0);
    assert_eq!([9, 10, 14, 15].map(|total| Nebula::new(builtin()).flasks(total)), [0, 1, 1, 2]);
}

#[test]
fn the_dice_agree_with_the_odds() {
    for flags in ["--potion sleep_powder --bonus 1 --assisted", "--accident --bonus 3", "--gather --bonus 4"] {
        Request::simulate(flags, None);
    }
}

#[test]
fn a_gas_of_the_right_property_stands_in() {
    let pantry = [flasks("heat acid", 1), flasks("heat", 1)];
    assert_eq!(pantry[0].thing.facts["Replaces"], "Sourdamp, Forge Breath");
    assert_eq!(Request::run("--potion fire_acid", Some(&pantry)).unwrap().figures["dc"], 16);
    assert_eq!(Request::run("", Some(&pantry)).unwrap().figures["brewable"][0], "Fire Acid (makeshift, DC 16)");
    assert!(Request::refusal("--potion fire_acid", Some(&pantry[..1])).contains("Sourdamp (or any acid gas)"));
    let strict = load::with_yaml("rules: {nebula: {stand_ins: {most: 1}}}").unwrap();
    assert_eq!(Nebula::new(&strict).brewable(&pantry, &[]), []);
}

#[test]
fn no_flask_counts_twice_and_none_that_could_be_used_is_left() {
    let (nebula, mut rng) = (Nebula::new(builtin()), SeededRng::new(&["holds"]));
    for round in 0..60 {
        let most = if round % 10 == 0 { 1_000_000_000 } else { 2 };
        let mut lots: Vec<Lot> = nebula.gases.keys().map(|name| flasks(name, rng.between(0, most))).collect();
        for (index, amount) in nebula.brewable(&lots, &[]).into_iter().flat_map(|brew| brew.uses) {
            lots[index].quantity -= amount;
        }
        assert!(lots.iter().all(|lot| lot.quantity >= 0.0));
        assert_eq!(nebula.brewable(&lots, &[]), []);
    }
}

#[test]
fn every_nebula_has_three_gases_and_a_whole_recipe() {
    let nebula = Nebula::new(builtin());
    assert!(nebula.gases.values().all(|(need, _)| need.property.is_some()));
    for biome in builtin().biomes.iter() {
        let stock = stock(biome);
        assert!(stock.iter().filter(|thing| thing.kind == Some(Kind::Gas)).count() >= 3, "{}", biome.name);
        assert!(stock.iter().any(|thing| thing.name.starts_with("Notes on")), "{}", biome.name);
        let recipe = nebula.recipe(&stock, &mut SeededRng::new(&[&biome.name])).unwrap();
        assert_eq!(nebula.brewable(&recipe, &[]).len(), 1);
        assert!(recipe.iter().map(Lot::value).sum::<Money>() < nebula.cache_budget() * 2.0);
    }
}

#[test]
fn a_barred_recipe_loses_its_gases_and_its_notes() {
    let nebula = Nebula::new(builtin());
    for biome in builtin().biomes.iter() {
        for potion in nebula.potions() {
            let left = nebula.without_makings(stock(biome), &[potion]);
            assert!(left.iter().all(|thing| !thing.name.ends_with(&potion.name)));
            let lots: Vec<Lot> = left.into_iter().map(|thing| Lot::new(thing, 9)).collect();
            let recipe = Recipe::of(potion, builtin()).unwrap();
            assert!(nebula.draw_from(&lots, &recipe, &mut Report::new("", Form::Flask)).is_err());
        }
    }
}

#[test]
fn a_recipe_needs_only_its_dc() {
    let packs = load::with_yaml("potions: [{name: Bare, systems: {nebula: {work: complex, dc: 13}}}]").unwrap();
    let card = Nebula::new(&packs).potion(packs.potions.get("bare").unwrap());
    assert_eq!((card.subtitle.as_deref(), card.facts.len()), (Some("DC 13"), 0));
    let report = Request::run_in(&packs, "--potion bare", Some(&[])).unwrap();
    assert_eq!(report.figures["dc"], 13);
    assert!(load::with_yaml("potions: [{name: Odd, systems: {nebula: {work: research, dc: 1}}}]").is_err());
}
