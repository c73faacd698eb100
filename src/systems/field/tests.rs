//! The worked rules, both sides of each boundary, and the odds against the dice.

use std::sync::LazyLock;

use serde_json::json;

use super::*;
use crate::load;
use crate::model::{Ingredient, Lot, SeededRng};
use crate::problem::Result;
use crate::systems::Report;
use crate::systems::testing::Trial;

/// The built-in rules, with charts of our own: four boosters, two seeds, no hazards and one of the rest.
static PACKS: LazyLock<Packs> = LazyLock::new(|| {
    let mut packs = load::with_yaml(
        "potions:
          - {name: B1, category: booster, effect: The first.}
          - {name: B2, category: booster}
          - {name: B3, category: booster}
          - {name: B4, category: booster}
          - {name: Cure, category: medicine}
          - {name: Wings, category: mutagen}
          - {name: S1, category: seed}
          - {name: S2, category: seed}
          - {name: Stray}",
    )
    .unwrap();
    for listed in std::mem::take(&mut packs.lists.potions).listings().filter(|listed| !listed.builtin) {
        packs.lists.potions.insert(listed.clone());
    }
    packs
});

/// So many vegetable, animal, mineral and mystic samples, and vials of tin.
fn lots(amounts: [f64; 5]) -> Vec<Lot> {
    let field = Field::new(&PACKS);
    let sample = |kind: Kind| {
        field.ingredient(&Ingredient { name: kind.to_string(), kind: Some(kind), ..Default::default() }, None)
    };
    let samples = [Kind::Plant, Kind::Fish, Kind::Mineral, Kind::Mystic].map(sample);
    let things = samples.into_iter().chain([field.supplies(None).remove(1)]);
    things.zip(amounts).map(|(thing, amount)| Lot::new(thing, amount)).collect()
}

fn potion(name: &str) -> &'static Potion {
    PACKS.potions.get(name).unwrap()
}

impl Trial for Request {
    fn roll(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        self.resolve(packs, pantry, rng)
    }

    fn packs() -> &'static Packs {
        &PACKS
    }
}

#[test]
fn two_classes_and_an_essence_make_a_concoction() {
    let report = Request::report("--with animal,mystic --essence gold --samples 2 --form Clay");
    let figures = ["category", "save_modifier", "cost", "options", "form"].map(|key| report.figures[key].clone());
    assert_eq!(figures, [json!("mutagen"), json!(-3), json!(100), json!(["Wings", "Wings"]), json!("clay")]);
    assert!(report.text.contains(report.figures["side_effect"].as_str().unwrap()));
    assert_eq!(report.odds, [("success".to_owned(), Fraction::ALWAYS)]);
}

#[test]
fn each_essence_has_its_modifier_and_price() {
    let essences = [("lead", 2, 3), ("tin", 1, 5), ("IRON", 0, 15), ("copper", -1, 30), ("silver", -2, 50)];
    for (metal, modifier, cost) in essences {
        let figures = Request::report(&format!("--with mineral,vegetable --essence {metal}")).figures;
        assert_eq!([&figures["save_modifier"], &figures["cost"]], [modifier, cost]);
    }
}

#[test]
fn more_samples_buy_more_choice() {
    for (samples, options, wanted) in [(1, 1, (1, 4)), (2, 2, (7, 16)), (3, 4, (1, 1))] {
        let report = Request::report(&format!("--potion b2 --essence tin --samples {samples}"));
        assert_eq!(report.figures["options"].as_array().unwrap().len(), options);
        assert_eq!(report.odds[0], ("wanted".to_owned(), Fraction::new(wanted.0, wanted.1)));
    }
    assert!(Request::refusal("--potion b2 --essence tin --samples 4", None).contains("at most three samples"));
}

#[test]
fn the_optional_pairs_cancel_out_until_they_are_allowed() {
    assert!(
        Request::refusal("--with vegetable,mystic --essence tin", None).contains("with --all-pairs they make a seed")
    );
    assert_eq!(Request::report("--with vegetable,mystic --essence tin --all-pairs").figures["category"], "seed");
}

#[test]
fn a_forbidden_brew_is_refused_with_its_rule() {
    let cases = [
        ("--with animal,animal --essence tin", "two different classes"),
        ("--with animal,mystic,mineral --essence tin", "two different classes"),
        ("--with mineral,mystic --essence tin", "the hazard chart is empty"),
        ("--with animal,mystic --essence golf", "did you mean `gold`?"),
        ("--with animal,mystic --essence tin --potion cure", "it takes animal and vegetable"),
        ("--with animal,mystic --essence tin --form soup", "unknown form"),
        ("--potion stray --essence tin", "on no chart"),
    ];
    for (flags, reason) in cases {
        assert!(Request::refusal(flags, None).contains(reason), "{flags}");
    }
}

#[test]
fn missing_and_clashing_flags_are_faults_of_usage() {
    Request::assert_bad_usage([
        "",
        "--with animal,mystic",
        "--refine",
        "--boil-down",
        "--gather --refine",
        "--gather --with animal,mystic",
        "--slots 3 --int 9",
        "--gather 25",
        "--samples 0",
    ]);
}

#[test]
fn the_other_actions_have_their_figures() {
    assert_eq!(
        [0, 3, 4].map(|samples| Request::report(&format!("--slots {samples}")).figures["slots"].clone()),
        [0, 1, 2]
    );
    let refined = Request::report("--refine 2 --essence copper").figures;
    assert_eq!([&refined["days"], &refined["cost"]], [2, 60]);
    assert_eq!(Request::report("--boil-down --essence silver --potion cure").subject.name, "Silver Essence");
    assert_eq!(Request::report("--gather --int 12").odds[1], ("1_sample".to_owned(), Fraction::new(12, 20)));
    assert_eq!(Request::report("--gather 24 --int 20").figures["samples"], 24);
    assert_eq!(
        Request::report("--gather 24 --int 13").odds.iter().map(|(_, chance)| *chance).sum::<Fraction>(),
        Fraction::ALWAYS
    );
}

#[test]
fn the_dice_agree_with_the_odds() {
    for flags in
        ["--potion b3 --essence tin --samples 2 --extraordinary --int 13", "--gather 3 --int 8", "--identify --int 13"]
    {
        Request::simulate(flags, None);
    }
}

#[test]
fn a_heap_brews_all_it_can_and_uses_nothing_twice() {
    let (field, mut rng) = (Field::new(&PACKS), SeededRng::new(&["heaps"]));
    for round in 0..400 {
        let amounts = [(); 5].map(|()| rng.below(if round % 4 == 0 { 1_000_000_000 } else { 7 }) as f64);
        let [vegetable, animal, mineral, mystic, vials] = amounts;
        let mut used = [0.0; 5];
        for (index, amount) in field.brewable(&lots(amounts), &[]).into_iter().flat_map(|brew| brew.uses) {
            used[index] += amount;
        }
        assert!(used.iter().zip(amounts).all(|(used, held)| *used <= held), "{amounts:?}");
        assert_eq!(used[4], (vegetable + mystic).min(animal + mineral).min(vials), "{amounts:?}");
        assert_eq!(used[..4].iter().sum::<f64>(), 2.0 * used[4]);
    }
}

#[test]
fn a_barred_potion_leaves_another_recipe_standing() {
    let field = Field::new(&PACKS);
    let barred = [potion("b1"), potion("cure")];
    let stock = field.without_makings(lots([1.0; 5]).into_iter().map(|lot| lot.thing).collect(), &barred);
    assert!(stock.iter().all(|thing| thing.kind != Some(Kind::Plant)) && stock.len() == 4);
    let recipe = field.recipe(&stock, &mut SeededRng::new(&["recipe"])).unwrap();
    assert_eq!(field.brewable(&recipe, &barred).len(), 1);
    assert_eq!(field.brewable(&lots([2.0, 0.0, 2.0, 0.0, 2.0]), &[])[0].makes.to_string(), "two boosters");
    assert_eq!(field.brewable(&lots([2.0, 0.0, 2.0, 0.0, 2.0]), &barred), []);
}

#[test]
fn a_pantry_is_surveyed_and_drawn_on() {
    let pantry = lots([3.0, 1.5, 0.0, 0.0, 1.0]);
    let survey = Request::run("", Some(&pantry)).unwrap().figures;
    assert_eq!([&survey["brewable"], &survey["slots"]], [&json!(["a medicine"]), &json!(2)]);
    assert_eq!(Request::run("--potion cure", Some(&pantry)).unwrap().figures["essence"], "tin");
    assert!(Request::refusal("--potion cure --samples 2", Some(&pantry)).contains("holds one animal sample"));
    assert!(Request::refusal("--potion cure --essence gold", Some(&pantry)).contains("holds no gold essence"));
}

#[test]
fn cards_say_only_what_their_entries_allow() {
    let field = Field::new(&PACKS);
    assert_eq!(field.potion(potion("b3")).facts["Brewed of"], "vegetable + mineral");
    assert_eq!(Thing { blanks: Vec::new(), ..field.potion(potion("stray")) }, potion("stray").into());
    assert!(field.ingredient(&Ingredient { name: "Odd".to_owned(), ..Default::default() }, None).facts.is_empty());
}

#[test]
fn a_pack_changes_the_figures_within_reason() {
    let packs = load::with_yaml("rules: {field: {all_pairs: true, essences: {gold: {price: 777}}}}").unwrap();
    let field = Field::new(&packs);
    assert_eq!(field.tables()[0].1.rows[5], ["Gold", "−3", "777 gp"]);
    assert_eq!(field.brewable(&lots([1.0, 0.0, 0.0, 1.0, 1.0]), &[])[0].makes.to_string(), "a seed");
    let faulty = "rules: {field: {samples_per_slot: 0, categories: {seed: {classes: [mineral, vegetable]}}}}";
    assert_eq!(load::with_yaml(faulty).unwrap_err().into_problems().len(), 2);
}

#[test]
fn a_sample_is_tagged_with_its_class_and_a_found_concoction_shows_its_side_effect() {
    let packs = load::with_yaml("rules: {field: {tainted_one_in: 1}}").unwrap();
    let field = Field::new(&packs);
    let sample = |rarity| Ingredient { kind: Some(Kind::Fish), rarity: Some(rarity), ..Default::default() };
    assert_eq!(field.ingredient(&sample(Rarity::Rare), None).tags, ["animal"]);
    assert_eq!(field.ingredient(&sample(Rarity::Legendary), None).tags, ["animal", "extraordinary"]);
    assert_eq!(field.supplies(None)[1].tags, ["saves +1"]);
    let found = field.potion_found(packs.potions.get("Knitbone Salve").unwrap(), &mut SeededRng::new(&["found"]));
    assert_eq!((found.tags, found.brief), (vec!["medicine".to_owned()], vec![SIDE_EFFECT.to_owned()]));
}

#[test]
fn the_sixth_side_effect_of_a_mutagen_is_poison() {
    assert!(PACKS.rules.field.categories[&Category::Mutagen].side_effects[5].effect.starts_with("It is poison."));
}

#[test]
fn a_chart_of_thirteen_says_which_die_to_roll() {
    let chart = |packs: &Packs| Field::new(packs).tables().into_iter().find(|(key, _)| key == "charts").unwrap().1;
    assert_eq!(chart(load::builtin()).note, "");
    let longer = chart(&load::with_yaml("potions: [{name: Mine, category: booster}]").unwrap());
    assert_eq!([&longer.columns[1], &longer.note], ["Booster (d13)", "For a d13, roll a d20; over 13, start again."]);
}

#[test]
fn a_failure_to_identify_gives_only_the_category() {
    assert!(Request::with_result("--identify --potion cure", "success")[0].text.starts_with("It is Cure."));
    assert!(Request::with_result("--identify --potion cure", "failure")[0].text.starts_with("It is a medicine,"));
}
