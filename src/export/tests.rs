//! What is exported comes back the same.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::{collection, option};

use super::{csv, foundry, potions_csv};
use crate::import::{self, Options};
use crate::load;
use crate::model::*;

/// Pieces of text that mean something to a spreadsheet, HTML, Markdown, YAML or a template, separated by `¦`.
const AWKWARD: &str = "Rue¦No¦1.10¦007¦=SUM(A1)¦+1¦-¦@home¦'¦'=¦\"¦\"go\"¦,¦;¦|¦#2 *Ash¦[Knot¦a_b¦\\¦{{ x }}¦{% y %}¦// z¦$5¦\
    <1%¦<b>¦</p>¦<br>¦&¦&amp;¦<!--¦-->¦[[1d6]]¦Œil d'Æ¦Żółw¦мята¦μέλι¦🌿¦Name¦Price¦Field:¦Total¦none¦sep=;¦potion";

fn text_with(gaps: &'static [&'static str]) -> impl Strategy<Value = String> {
    let piece = (select(AWKWARD.split('¦').collect::<Vec<&str>>()), select(gaps));
    collection::vec(piece, 1..5)
        .prop_map(|pieces| pieces.iter().flat_map(|&(word, gap)| [word, gap]).collect::<String>().trim().to_owned())
}

fn line() -> impl Strategy<Value = String> {
    text_with(&["", " "])
}

fn prose() -> impl Strategy<Value = Option<String>> {
    option::of(text_with(&["", " ", "  ", "\t", "\n", "\n\n", "\n\n\n"]))
}

fn some<T: Clone + std::fmt::Debug + 'static>(all: impl IntoIterator<Item = T>) -> impl Strategy<Value = Vec<T>> {
    subsequence(all.into_iter().collect::<Vec<T>>(), 0..3).prop_shuffle()
}

prop_compose! {
    fn ingredient()(
        (name, [product, hazard, unit, appearance, description]) in (line(), [prose(), prose(), prose(), prose(), prose()]),
        (kind, rarity) in (option::of(select(Kind::ALL)), option::of(select(Rarity::ALL))),
        biomes in some(load::builtin().biomes.iter().map(Biome::id)),
        properties in some(load::builtin().properties.iter().map(|own| PropertyId::new(&own.name))),
        (seasons, marks) in (some(Season::ALL.to_vec()), some(Mark::ALL.to_vec())),
        (form, colour) in (option::of(select(Form::ALL)), option::of(any::<u32>().prop_map(Colour::hex))),
        value in option::of((0..2_000_000u32, 0..5).prop_map(|(digits, places)| Money::new(f64::from(digits) / 10f64.powi(places)))),
        fields in collection::vec((line(), line()), 0..3),
        (markdown, infer, copies) in (any::<bool>(), any::<bool>(), option::of(0..20u32)),
        image in option::weighted(0.1, Just(Image::new(b"<svg/>").unwrap())),
    ) -> Ingredient {
        let (fields, drawing) = (fields.into_iter().collect(), Look { form, colour, marks, ..Look::default() });
        Ingredient {
            name, kind, biomes, rarity, properties, product, seasons, hazard, value, unit, appearance, description,
            fields, drawing, image, markdown, infer, copies, ..Ingredient::default()
        }
    }
}

prop_compose! {
    fn row()(
        (name, description, secret) in (line(), prose(), option::of(line())),
        quantity in option::of(select(&["3", "d4", "2d6+1"][..])),
        table in option::of(Just(TableId::new("Stile Finds"))),
        weight in option::of(1..9u32),
    ) -> Row {
        let (quantity, weight) = (quantity.map(|dice| dice.parse().unwrap()), weight.map(|own| own.try_into().unwrap()));
        Row { roll: None, weight, name, description, secret, quantity, table }
    }
}

prop_compose! {
    /// A table by weights, or by ranges on some dice.
    fn table()(
        (name, description) in (line(), prose()),
        mut rows in collection::vec(row(), 1..7),
        die in option::of(select(&["d6", "d100", "2d6", "3d6+2", "d10-3", "d7", "d66"][..])),
    ) -> Table {
        let die: Option<Dice> = die.map(|die| die.parse().unwrap());
        if let Some((die, Span { from, to })) = die.map(|die| (die, die.ranks())) {
            let count = rows.len() as i32;
            let start = |at: i32| from + (to - from + 1) * at / count;
            for (row, at) in rows.iter_mut().rev().zip(0..) {
                row.roll = Some(die.totals_at(Span { from: start(at), to: start(at + 1) - 1 }));
            }
        }
        Table { name, description, die, rows }
    }
}

/// Each row with its exact chance, however that was written.
fn odds(table: &Table) -> Vec<(Row, Fraction)> {
    let (dice, spans) = table.ranges().unwrap();
    let row = |(row, span): (&Row, Span)| {
        (Row { roll: None, weight: None, ..row.clone() }, dice.spread().unwrap().chance(span))
    };
    table.rows.iter().zip(spans).map(row).collect()
}

fn back(name: &str, text: &str) -> import::Imported {
    static PACKS: std::sync::OnceLock<Packs> = std::sync::OnceLock::new();
    let packs = PACKS.get_or_init(|| load::with_yaml("tables: [{name: Stile Finds, rows: [Snails]}]").unwrap());
    import::read(name, text.as_bytes(), &Options::default(), packs).unwrap_or_else(|error| panic!("{error}"))
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn ingredients_come_back_the_same(mut ingredients in collection::vec(ingredient(), 1..4)) {
        let mut seen = std::collections::HashSet::new();
        ingredients.retain(|own| seen.insert(text::normalise(&own.name)));
        prop_assert_eq!(back("potions.csv", &csv(&ingredients)).pack.ingredients, ingredients);
    }

    #[test]
    fn a_table_comes_back_with_the_same_rows_and_odds(table in table()) {
        let imported = back("a.json", &foundry(&table).unwrap());
        let own = &imported.pack.tables[0];
        prop_assert_eq!((&own.name, &own.description, odds(own)), (&table.name, &table.description, odds(&table)));
        prop_assert!(imported.notes.is_empty());
    }
}

#[test]
fn the_built_in_ingredients_come_back_the_same() {
    let mut ingredients: Vec<Ingredient> = load::builtin().ingredients.iter().cloned().collect();
    ingredients.push(Ingredient { name: "A Name Alone".to_owned(), ..Ingredient::default() });
    assert_eq!(back("a.csv", &csv(&ingredients)).pack.ingredients, ingredients);
}

#[test]
fn the_built_in_potions_come_back_the_same() {
    let mut potions: Vec<Potion> = load::builtin().potions.iter().cloned().collect();
    let (label, secret, price) = (Some("Poison".to_owned()), Some("Stale.".to_owned()), Some(Price::new("5 sp")));
    let unprinted = Facts::from([("Page".to_owned(), "3".to_owned())]);
    let credit = Some("After a book, under its licence.".to_owned());
    potions.push(Potion { name: "Rue".to_owned(), label, secret, price, unprinted, credit, ..Potion::default() });
    assert_eq!(back("herbs.csv", &potions_csv(&Vec::from_iter(&potions))).pack.potions, potions);
}

#[test]
fn what_yaml_cannot_hold_is_reported() {
    let keyed_by_lists = std::collections::BTreeMap::from([([1, 2], 3)]);
    assert!(super::yaml(&keyed_by_lists).unwrap_err().message.starts_with("cannot write this as YAML"));
}

#[test]
fn a_cell_that_starts_like_a_formula_stays_text() {
    let fields = Facts::from([("@a".to_owned(), "+1".to_owned())]);
    let text =
        csv(&[Ingredient { name: "=1+1".to_owned(), unit: Some("\t-2".to_owned()), fields, ..Ingredient::default() }]);
    assert!(["\"'=1+1\"", "\"'-2\"", "\"'@a\"", "\"'+1\""].iter().all(|cell| text.contains(cell)), "{text}");
}

#[test]
fn a_roll_table_is_in_the_current_form() {
    let row = Row { name: "Ash".to_owned(), description: Some("<b> & co".to_owned()), ..Row::default() };
    let table = Table { name: "T".to_owned(), die: "d6".parse().ok(), rows: vec![row], ..Table::default() };
    let json: serde_json::Value = serde_json::from_str(&foundry(&table).unwrap()).unwrap();
    let result = serde_json::json!({
        "type": "text", "name": "Ash", "description": "<p>&lt;b&gt; &amp; co</p>", "weight": 6, "range": [1, 6], "drawn": false,
        "_stats": {"coreVersion": "13.341"},
    });
    assert_eq!((json["formula"].as_str(), &json["results"][0]), (Some("1d6"), &result));
    assert!(foundry(&Table::default()).unwrap_err().to_string().contains("there are no rows"));
}
