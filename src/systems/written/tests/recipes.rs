//! Recipes: derived, matched, and checked.

use super::super::matching::Match;
use super::*;
use crate::model::{Need, PropertyId, Rarity, Thing};
use crate::roll::check_recipes;

fn lot(name: &str, properties: &[&str], quantity: u32) -> Lot {
    Lot::new(
        Thing { properties: properties.iter().map(|id| PropertyId::new(id)).collect(), ..Thing::named(name) },
        quantity,
    )
}

#[test]
fn no_unit_counts_twice_and_a_need_gives_way_to_another() {
    let any = |property: &str| Need { property: Some(PropertyId::new(property)), ..Need::default() };
    let (air, cold) = (any("air"), any("cold"));
    let both = [lot("Rimewind", &["air", "cold"], 1), lot("Windflax", &["air"], 1)];
    assert_eq!(Match::new(&[&air, &cold], &both).uses, [(1, 1.0), (0, 1.0)]);
    assert_eq!(Match::new(&[&air, &cold], &both[..1]).short, [0, 1]);
    assert_eq!(Match::new(&[&Need { rarity: Some(Rarity::Rare), ..air }], &both).short, [1]);
}

#[test]
fn a_brew_says_what_it_uses_up_and_yields() {
    let line = "saltmarch --potion Gull_Tonic --bonus 20";
    let pantry = [lot("Pebble", &[], 1), lot("gullwort", &["air"], 3)];
    let exchange = AnyRequest::run(line, Some(&pantry)).unwrap().exchange.unwrap();
    assert_eq!((exchange.used, exchange.made[0].thing.name.as_str()), (vec![(1, 3.0)], "Gull Tonic"));
    let failed = AnyRequest::run(&line.replace("20", "-20"), Some(&pantry)).unwrap().exchange.unwrap();
    assert_eq!((failed.used.len(), failed.made.len()), (1, 0));
    assert!(AnyRequest::refusal(line, Some(&[lot("Gullwort", &["air"], 2)])).contains("short of 1 × any air"));
}

#[test]
fn a_recipe_in_the_pantry_is_followed_in_the_place_of_the_book() {
    let world = world(houses(), "5e");
    let copy = world.named("Recipe: Cork Leg").unwrap();
    let making = |making: &Thing| Lot::new(world.named(&making.name).unwrap(), making.quantity());
    let pantry: Vec<Lot> = copy.makings.iter().map(making).chain([Lot::new(copy.clone(), 1)]).collect();
    let method = |flags: &str, lots: &[Lot]| {
        AnyRequest::run(&format!("5e --potion Cork_Leg {flags}"), Some(lots)).unwrap().figures["method"].clone()
    };
    assert_eq!([method("", &pantry), method("--book", &pantry), method("", &pantry[..3])], ["recipe", "book", "book"]);
}

#[test]
fn every_derived_recipe_can_be_followed_differs_from_the_rest_and_makes_no_money() {
    for name in [DEFAULT_WORLD, "saltmarch", "7"] {
        let world = World::new(load::builtin(), name, "5e".parse().unwrap());
        let rules = super::super::Written::new(world.system(), world.packs, world.game_world());
        let mut market: Vec<Thing> = world.gathered(false).map(|entry| world.ingredient_found(entry, None)).collect();
        market.extend(world.rules.supplies(None));
        let mut seen = std::collections::HashSet::new();
        assert_eq!(rules.formulae().len(), world.rules.potions().len());
        for formula in rules.formulae().values() {
            let potion = world.potion(formula.potion);
            let least = |need: &Need| {
                let prices = market.iter().filter(|thing| need.is_met_by(thing)).map(Thing::price);
                prices.min().unwrap_or_else(|| panic!("nothing meets {need:?}")) * need.amount().into()
            };
            let makings: Money = formula.needs().into_iter().map(least).sum();
            assert!(makings + formula.terms.cost.unwrap() >= potion.price() * 0.5, "{} pays", potion.name);
            assert!((0.25..0.4).contains(&(makings.get() / potion.price().get())), "{}: {makings:?}", potion.name);
            assert!(seen.insert(formula.signature()), "{} has another's makings", potion.name);
        }
    }
}

#[test]
fn a_dear_potion_of_the_gms_makes_no_money_either() {
    let packs = with_yaml("potions: [{name: Dear, value: 900, properties: [healing]}]").unwrap();
    let world = world(&packs, "5e");
    let rules = super::super::Written::new(world.system(), &packs, world.game_world());
    let formula = &rules.formulae()["dear"];
    let makings =
        formula.makings.iter().map(|making| making.example.as_ref().unwrap().price() * making.need.amount().into());
    assert_eq!(makings.sum::<Money>() + formula.terms.cost.unwrap(), Money::new(450));
}

#[test]
fn only_unambiguous_and_possible_recipes_pass() {
    let faults = |needs: &str, more: &str| match with_yaml(&format!(
        "potions:\n  - {{name: A, recipe: {{needs: [{needs}]}}}}\n{more}"
    )) {
        Ok(packs) => check_recipes(&world(&packs, "field")).iter().map(|problem| problem.render("error")).collect(),
        Err(error) => error.to_string(),
    };
    assert_eq!(faults("Bog Myrtle, {property: air}, Holy Water", ""), "");
    let cases = [
        ("{name: Bog Myrtle, property: air}", "", "make two of it"),
        ("{amount: 2}", "", "neither a `name` nor a `property`"),
        ("{name: Bog Myrtle, amount: 0}", "", "at least 1"),
        ("Bog Myrtle, bog myrtle", "", "twice"),
        ("Bog Myrtel", "", "did you mean `Bog Myrtle`?"),
        ("air", "", "write `property: air`"),
        ("{property: ari}", "", "did you mean `air`?"),
        ("{property: gloom}", "properties: [gloom]", "no ingredient of this world has the property `gloom`"),
        ("B", "  - {name: B, recipe: A}", "among its own makings"),
        ("Bog Myrtle", "  - {name: B, recipe: bog myrtle}", "the same makings"),
        ("Bog Myrtle", "  - {name: Bog Myrtle}", "could mean either"),
    ];
    for (needs, more, words) in cases {
        let said: String = faults(needs, more);
        assert!(said.contains(words) && said.contains("pack.yaml:"), "{needs}: {said}");
    }
}
