//! The worked examples and boundaries, through the flags.

use serde_json::json;

use super::tables::sample_lots;
use super::*;
use crate::load::{builtin, with_yaml};
use crate::model::{Area, Biome, Ingredient, Kind, Lot, PropertyId, Relevance, SeededRng, Thing};
use crate::problem::{Error, Result};
use crate::systems::testing::Trial;
use crate::systems::{Report, Ruleset};

fn figure(flags: &str, lots: Option<&[Lot]>, key: &str) -> f64 {
    Request::run(flags, lots).unwrap().figures[key].as_f64().unwrap()
}

fn herb(name: &str, property: &str) -> Ingredient {
    let properties = vec![PropertyId::new(property)];
    Ingredient { name: name.into(), kind: Some(Kind::Plant), properties, ..Ingredient::default() }
}

const BROTH: &str = "--skill 13 --potion mending_broth";

impl Trial for Request {
    fn roll(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        self.resolve(packs, &|name| packs.ingredients.get(name).cloned(), pantry, rng)
    }
}

#[test]
fn the_worked_pantry_is_worth_92_dollars() {
    let lots = sample_lots();
    let figures = Request::run(BROTH, Some(&lots)).unwrap().figures;
    assert_eq!(
        ["value", "doses", "penalty", "effective_skill"].map(|key| figures[key].clone()),
        [92, 3, -2, 9].map(|n| json!(n))
    );
    assert_eq!([0, 1, 2, 3].map(|at| figures["ingredients"][at]["value"].clone()), [0, 32, 12, 48].map(|n| json!(n)));
    assert_eq!(figure("--skill 13 --potion twice-boiled_broth", Some(&lots), "doses"), 1.0);
}

#[test]
fn each_doubling_of_value_costs_a_point() {
    for (value, penalty) in
        [(0.0, 0), (25.0, 0), (25.01, -1), (26.0, -1), (50.0, -1), (51.0, -2), (100.0, -2), (101.0, -3)]
    {
        assert_eq!(figure(&format!("--skill 13 --value {value}"), None, "penalty"), f64::from(penalty), "{value}");
    }
}

#[test]
fn training_buys_off_the_kit_and_no_more() {
    let cases =
        [("", 11), ("--training 1", 12), ("--training 2", 13), ("--training 3", 13), ("--lab --training 2", 13)];
    for (flags, skill) in cases.into_iter().chain([("--herbal", 13), ("--modifier -3", 8)]) {
        assert_eq!(
            figure(&format!("--skill 13 --value 20 {flags}"), None, "effective_skill"),
            f64::from(skill),
            "{flags}"
        );
    }
}

#[test]
fn a_dose_needs_a_quarter_of_its_price() {
    assert_eq!(figure(BROTH, None, "value"), 30.0);
    assert_eq!(figure("--skill 13 --potion ratcatcher's_relish", None, "value"), 5.0);
    assert_eq!([30, 59, 60].map(|value| figure(&format!("{BROTH} --value {value}"), None, "doses")), [1.0, 1.0, 2.0]);
    assert!(Request::refusal(&format!("{BROTH} --value 29"), None).contains("add $1 more"));
}

#[test]
fn asking_for_fewer_doses_lightens_the_pot() {
    let lots = sample_lots();
    assert!((30.0..31.0).contains(&figure(&format!("{BROTH} --doses 1"), Some(&lots), "value")));
    assert!(Request::refusal(&format!("{BROTH} --doses 4"), Some(&lots)).contains("$120"));
}

#[test]
fn one_ingredient_alone_makes_nothing() {
    let [hide, fern, ..] = sample_lots();
    assert!(Request::refusal(BROTH, Some(&[hide, fern.clone(), fern])).contains("only Saint's fern suits"));
}

#[test]
fn herb_lore_brews_only_from_plants() {
    let lots = sample_lots();
    assert_eq!(figure(&format!("{BROTH} --herbal"), Some(&lots), "value"), 44.0);
    assert!(Request::refusal(&format!("{BROTH} --herbal --doses 2"), Some(&lots)).contains("only from plants"));
}

#[test]
fn relevance_is_suggested_and_can_be_overruled() {
    let rules = Pantry::new(builtin());
    let mut lots =
        ["healing", "vigour", "antidote", "metal"].map(|name| Lot::new(rules.ingredient(&herb(name, name), None), 10));
    assert_eq!(figure(BROTH, Some(&lots), "value"), 40.0 + 20.0 + 10.0);
    lots[3].relevance = Some(Relevance::Close);
    lots[0].dried = true;
    assert_eq!(figure(BROTH, Some(&lots), "value"), 10.0 + 20.0 + 10.0 + 20.0);
    assert_eq!(lots[0].thing.facts["Ideal for"], "Mending Broth");
    let survey = Request::run("--skill 13", Some(&lots)).unwrap();
    assert_eq!(survey.figures["options"][0]["name"], "Mending Broth");
}

#[test]
fn a_manticore_is_priced_from_its_figures() {
    let price = |flags: &str| figure(&format!("--skill 12 --harvest {flags}"), None, "price");
    assert_eq!([price("manticore --part teeth"), price("manticore --part heart")], [8.0, 16.0]);
    assert_eq!(price("--attack 2 --dr 1 --advantages 5 --nature animal"), 4.0);
    assert_eq!(price("--attack 2 --dr 1 --advantages 5 --nature construct --inner"), 8.0);
    assert!(Request::refusal("--skill 12 --harvest manticore --part hart", None).contains("heart"));
}

#[test]
fn yield_is_the_margin_scaled_by_size() {
    let roll = Request::run("--skill 12 --forage", None).unwrap().dice[0].total;
    let amount = |margin: i32, task: &str| figure(&format!("--skill {} {task}", roll + margin), None, "amount");
    assert_eq!([-1, 0, 1, 3].map(|margin| amount(margin, "--forage")), [0.0, 1.0, 1.0, 3.0]);
    assert_eq!([-1, 0, 2].map(|sm| amount(3, &format!("--harvest troll --sm {sm}"))), [1.5, 3.0, 12.0]);
}

#[test]
fn ten_pounds_of_the_best_forage_is_worth_640_dollars() {
    let rules = Pantry::new(builtin());
    let entry = Ingredient { hazard: Some("it bites".into()), ..herb("snapwort", "beast") };
    let biome = Biome { area: Some(Area::Magical), ..Biome::default() };
    let load = |ounces: u32| {
        Request::run("--carry", Some(&[Lot::new(rules.ingredient(&entry, Some(&biome)), ounces)])).unwrap()
    };
    assert_eq!(load(160).figures["value"], 640);
    assert_eq!([load(160).result, load(161).result], ["carried", "overloaded"]);
    assert_eq!(figure("--carry --mules 1", Some(&[]), "limit"), 60.0);
    assert_eq!(figure("--skill 12 --forage --area mundane", None, "price"), 0.5);
}

#[test]
fn seeking_is_harder_and_needs_the_right_place() {
    let skill = |flags: &str| figure(&format!("--skill 12 --seek {flags}"), None, "effective_skill");
    assert_eq!([skill(""), skill("--known-site"), skill("--known-site 2")], [7.0, 12.0, 14.0]);
    let packs = with_yaml("ingredients: [{name: Testwort, biomes: [swamp]}]").unwrap();
    let seek = |biome: &str| Request::run_in(&packs, &format!("--skill 12 --seek testwort --biome {biome}"), None);
    assert!(seek("swamp").is_ok());
    assert!(seek("desert").unwrap_err().to_string().contains("seek it in swamp"));
}

#[test]
fn fresh_lots_spoil_and_dried_ones_shrink() {
    let mut lots = sample_lots();
    assert_eq!(figure("--spoil 2", Some(&lots), "value"), 5.5 + 6.0 + 8.0 + 24.0);
    assert_eq!(figure("--spoil 336 --skill 1", Some(&lots), "value"), 0.0);
    assert_eq!(["weight", "value"].map(|key| figure("--dry", Some(&lots), key)), [7.875 / 2.0, 84.5 / 4.0]);
    lots[3].dried = true;
    assert_eq!(figure("--spoil 48", Some(&lots), "value"), 12.0);
}

#[test]
fn missing_and_clashing_flags_are_usage_errors() {
    let lines =
        ["", "--value 9", "--skill 9 --value 9 --forage", "--skill 9 --forage --lab", "--dry", "--skill 9 --harvest"];
    Request::assert_bad_usage(lines);
    assert!(matches!(Request::run("--skill 9 --value 9", Some(&[])), Err(Error::Usage(_))));
}

#[test]
fn the_odds_sum_to_one_and_the_dice_agree() {
    Request::simulate("--skill 14 --value 92", None);
    Request::simulate("--skill 12 --forage --identify 11", None);
    Request::simulate("--skill 13 --spoil 60", Some(&sample_lots()));
}

#[test]
fn every_biome_hides_a_cheap_recipe_and_nothing_counts_twice() {
    let (packs, mut rng) = (builtin(), SeededRng::new(&["loot"]));
    let rules = Pantry::new(packs);
    let properties: Vec<&str> = packs.properties.iter().map(|property| &*property.name).collect();
    for biome in packs.biomes.iter().cycle().take(130) {
        let mut stock = rules.supplies(Some(biome));
        let herbs = (0..20).map(|at| herb(&format!("herb {at}"), rng.pick(&properties).unwrap()));
        stock.extend(herbs.map(|entry| rules.ingredient(&entry, Some(biome))));
        let recipe = rules.recipe(&stock, &mut rng).unwrap();
        assert!(recipe.iter().map(Lot::value).sum::<Money>() < rules.cache_budget());
        assert!(recipe.iter().all(|lot| lot.quantity.fract() == 0.0) && !rules.brewable(&recipe, &[]).is_empty());
        let lots: Vec<Lot> = stock.iter().map(|thing| Lot::new(thing.clone(), rng.die(rules.handful(thing)))).collect();
        let mut left: Vec<f64> = lots.iter().map(|lot| lot.quantity).collect();
        rules.brewable(&lots, &[]).iter().flat_map(|brew| &brew.uses).for_each(|(at, used)| left[*at] -= used);
        assert!(left.iter().all(|&left| left >= 0.0));
    }
}

#[test]
fn a_barred_potion_and_its_makings_are_kept_out() {
    let rules = Pantry::new(builtin());
    let broth = builtin().potions.get("Mending Broth").unwrap();
    let lots = |stock: Vec<Thing>| stock.into_iter().map(|thing| Lot::new(thing, 4)).collect::<Vec<Lot>>();
    let offers = |lots: &[Lot], barred| {
        rules.brewable(lots, barred).iter().any(|brew| brew.makes.potion.as_ref() == Some(&broth.name))
    };
    let (all, barred) = (lots(rules.supplies(None)), [broth]);
    assert!(offers(&all, &[]) && !offers(&all, &barred));
    assert!(!offers(&lots(rules.without_makings(rules.supplies(None), &barred)), &[]));
}

#[test]
fn the_content_is_complete() {
    let rules = Pantry::new(builtin());
    assert_eq!((rules.potions().len(), builtin().monsters.iter().count()), (20, 24));
    for thing in rules.supplies(None).into_iter().chain(rules.potions().into_iter().map(|potion| rules.potion(potion)))
    {
        assert!(thing.appearance.is_some() && thing.drawing.form.is_some() && thing.facts.len() <= 3, "{}", thing.name);
        assert!((60..=260).contains(&thing.description.unwrap().chars().count()), "{}", thing.name);
    }
}

#[test]
fn a_pack_changes_figures_but_not_to_nonsense() {
    let packs = with_yaml("rules: {pantry: {brewing: {easy_value: 100}}}").unwrap();
    assert_eq!(packs.rules.pantry.penalty(Money::new(92)), 0);
    for yaml in [
        "rules: {pantry: {brewing: {easy_value: 0}}}",
        "rules: {pantry: {relevance: {ideal: -1}}}",
        "monsters: [{name: Leviathan, sm: 99}]",
    ] {
        assert!(with_yaml(yaml).unwrap_err().to_string().contains("must be"), "{yaml}");
    }
}

#[test]
fn every_table_fits_a_booklet_page() {
    for (key, grid) in Pantry::new(builtin()).tables() {
        assert!(grid.columns.len() <= 5 && !grid.rows.is_empty(), "{key}");
        assert!(key != "sample" || grid.note.contains("$92"), "{}", grid.note);
    }
}

#[test]
fn what_is_found_dried_is_priced_so_and_neither_rots_nor_dries_again() {
    let rules = Pantry::new(builtin());
    let found =
        |product: &str| rules.ingredient(&Ingredient { product: Some(product.into()), ..herb("wort", "heat") }, None);
    assert_eq!([found("leaves").price(), found("Dried leaves").price()], [Money::new(1), Money::new(0.5)]);
    assert_eq!(found("dried leaves").tags, ["plant", "dried"]);
    let lots = [Lot::new(found("dried leaves"), 8)];
    for task in ["--spoil 48", "--dry"] {
        assert_eq!(["weight", "value"].map(|key| figure(task, Some(&lots), key)), [0.5, 4.0], "{task}");
    }
}

#[test]
fn the_monster_table_says_what_each_part_is_good_for() {
    let (_, table) = Pantry::new(builtin()).tables().into_iter().find(|(key, _)| key == "harvest").unwrap();
    assert!(
        table.rows[0][4].starts_with("teeth $8 (strength, fear); heart* $16 (vigour, beast)"),
        "{:?}",
        table.rows[0]
    );
}
