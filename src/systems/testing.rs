//! What the tests of every system need.

use serde_json::Value;

use super::{Brewable, Report, Ruleset};
use crate::load::builtin;
use crate::model::options::Options;
use crate::model::{Fraction, Ingredient, Lot, Money, Packs, PropertyId, Rarity, SeededRng, Thing};
use crate::problem::{Error, Result};

/// How many times a request is resolved to see all that it can do.
const RUNS: usize = 2000;

/// A system's request, tried from a line of flags in which `_` stands for a space.
pub trait Trial: Options {
    fn roll(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report>;

    fn packs() -> &'static Packs {
        builtin()
    }

    fn parse(flags: &str) -> Result<Self> {
        let words: Vec<String> = flags.split_whitespace().map(|word| word.replace('_', " ")).collect();
        Self::from_words(words.iter().map(String::as_str))
    }

    fn run_in(packs: &Packs, flags: &str, pantry: Option<&[Lot]>) -> Result<Report> {
        Self::parse(flags)?.roll(packs, pantry, &mut SeededRng::new(&["test"]))
    }

    fn run(flags: &str, pantry: Option<&[Lot]>) -> Result<Report> {
        Self::run_in(Self::packs(), flags, pantry)
    }

    fn report(flags: &str) -> Report {
        Self::run(flags, None).unwrap()
    }

    fn figure(flags: &str, key: &str) -> Value {
        Self::report(flags).figures[key].clone()
    }

    /// The words in which the rules refuse it.
    fn refusal(flags: &str, pantry: Option<&[Lot]>) -> String {
        match Self::run(flags, pantry) {
            Err(error @ Error::Data(_)) => error.to_string(),
            other => panic!("`{flags}` is not refused: {other:?}"),
        }
    }

    fn assert_bad_usage<const N: usize>(lines: [&str; N]) {
        for flags in lines {
            assert!(matches!(Self::run(flags, None), Err(Error::Usage(_))), "{flags}");
        }
    }

    /// The reports of many runs.
    fn many(flags: &str, pantry: Option<&[Lot]>) -> impl Iterator<Item = Report> {
        let (request, mut rng) = (Self::parse(flags).unwrap(), SeededRng::new(&["many", flags]));
        (0..RUNS).map(move |_| request.roll(Self::packs(), pantry, &mut rng).unwrap())
    }

    /// Those of many runs that came out so, of which there must be some.
    fn with_result(flags: &str, result: &str) -> Vec<Report> {
        let reports: Vec<Report> = Self::many(flags, None).filter(|report| report.result == result).collect();
        assert!(!reports.is_empty(), "no {result} from `{flags}`");
        reports
    }

    /// Checks that the odds sum to 1, and that many runs agree with them to within four standard errors.
    fn simulate(flags: &str, pantry: Option<&[Lot]>) {
        let odds = Self::run(flags, pantry).unwrap().odds;
        assert_eq!(odds.iter().map(|(_, chance)| *chance).sum::<Fraction>(), Fraction::ALWAYS);
        let results: Vec<String> = Self::many(flags, pantry).map(|report| report.result).collect();
        for (outcome, chance) in odds {
            let share = results.iter().filter(|result| **result == outcome).count() as f64 / RUNS as f64;
            let error = (chance.value() * chance.complement().value() / RUNS as f64).sqrt();
            assert!((share - chance.value()).abs() <= 4.0 * error, "{flags}: {outcome} came up {share}, not {chance}");
        }
    }
}

pub fn herb(property: &str, rarity: Rarity) -> Ingredient {
    let (name, properties) = (format!("{rarity} {property} herb"), vec![PropertyId::new(property)]);
    Ingredient { name, properties, rarity: Some(rarity), ..Ingredient::default() }
}

/// Checks, for many biomes' worth of stock, that a recipe is cheap and brews, and that no unit counts twice.
pub fn loot_holds_together(system: &dyn Ruleset, packs: &Packs) {
    let properties: Vec<&str> = packs.properties.iter().map(|property| property.name.as_str()).collect();
    let mut rng = SeededRng::new(&["stock"]);
    for _ in 0..60 {
        let mut stock = system.supplies(None);
        for index in 0..20 {
            let rarity = Rarity::ALL[[0, 0, 0, 0, 0, 1, 1, 1, 2, 4][index % 10]];
            stock.push(system.ingredient(&herb(rng.pick(&properties).unwrap(), rarity), None));
        }
        let recipe = system.recipe(&stock, &mut rng).unwrap();
        assert!(recipe.iter().map(Lot::value).sum::<Money>() <= system.cache_budget());
        assert!(recipe.iter().all(|lot| lot.quantity.fract() == 0.0));
        assert!(!system.brewable(&recipe, &[]).is_empty());

        let hoard = |stock: &[Thing]| stock.iter().map(|thing| Lot::new(thing.clone(), 3)).collect::<Vec<Lot>>();
        let mut left = vec![3.0; stock.len()];
        for (at, units) in system.brewable(&hoard(&stock), &[]).into_iter().flat_map(|brew| brew.uses) {
            left[at] -= units;
        }
        assert!(left.iter().all(|&units| units >= 0.0));

        let potion = *rng.pick(&system.potions()).unwrap();
        let names = |brews: Vec<Brewable>| brews.iter().any(|brew| brew.makes.potion.as_ref() == Some(&potion.name));
        assert!(!names(system.brewable(&hoard(&stock), &[potion])));
        assert!(!names(system.brewable(&hoard(&system.without_makings(stock, &[potion])), &[])));
    }
}
