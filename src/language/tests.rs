use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::load;
use crate::model::{Category, Class, Kind, Rarity, Row, Season, Sort, System};
use crate::roll::{DEFAULT_WORLD, World};

fn language(code: &str) -> Language {
    Language::new(&code.parse().unwrap(), &[])
}

fn from_pack(code: &str, yaml: &str) -> Language {
    Language::new(&code.parse().unwrap(), &load::with_yaml(yaml).unwrap().messages)
}

/// Each message of a built-in language, with its variables. Those that come with a count are taken as one.
fn variables(lang: &Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    for messages in Messages::builtin(lang) {
        for (id, uses) in messages.uses() {
            let name = |name: &&str| if ["number", "spelled"].contains(name) { "count" } else { *name }.to_owned();
            assert!(all.insert(id.to_owned(), uses.variables.iter().map(name).collect()).is_none(), "{id} twice");
        }
    }
    all
}

#[test]
fn every_language_has_every_label() {
    let (languages, english) = (Messages::builtin_languages(), variables(&Lang::default()));
    assert_eq!(text::commas(&languages), "en, de, es, fr");
    for lang in &languages {
        for messages in Messages::builtin(lang) {
            let errors = FluentResource::try_new(messages.resource.source().to_owned()).err().map(|(_, errors)| errors);
            assert_eq!(errors, None, "{lang}");
        }
        let own = variables(lang);
        let differs = |id: &&String| english.get(*id) != own.get(*id);
        assert_eq!(Vec::from_iter(english.keys().chain(own.keys()).filter(differs)), [""; 0], "{lang}");
    }
}

#[test]
fn every_word_that_a_roll_can_hold_has_a_message() {
    let packs = load::builtin();
    let mut words: BTreeSet<String> = BTreeSet::new();
    words.extend(Kind::ALL.iter().map(Kind::to_string).chain(Class::ALL.iter().map(Class::to_string)));
    words.extend(Rarity::ALL.iter().map(Rarity::to_string).chain(Season::ALL.iter().map(Season::to_string)));
    words.extend(Category::ALL.iter().map(Category::to_string).chain(Sort::ALL.iter().map(Sort::to_string)));
    words
        .extend(packs.properties.iter().map(|it| it.name.clone()).chain(packs.biomes.iter().map(|it| it.name.clone())));
    let (mut units, field) = (BTreeSet::new(), World::new(packs, DEFAULT_WORLD, System::Field));
    for world in packs.all_systems().map(|system| field.under(system)) {
        let ingredients = world.gathered(true).map(|entry| world.ingredient_found(entry, None));
        let potions = world.rules.potions().into_iter().map(|entry| world.potion(entry));
        words.extend(world.rules.record_columns().iter().map(|column| (*column).to_owned()));
        for thing in ingredients.chain(potions).chain(world.rules.supplies(None)) {
            words.extend(thing.label.split(" · ").map(str::to_owned).chain(thing.blanks));
            // A recipe's rows are named for its makings.
            words
                .extend(thing.facts.into_keys().filter(|label| thing.teaches.is_none() && !label.starts_with("Rank ")));
            units.insert(thing.unit);
        }
    }
    let words = words.iter().map(|word| format!("word-{}", words::key(word)));
    let ids = words.chain(units.iter().filter(|unit| !unit.is_empty()).map(|unit| format!("unit-{unit}")));
    assert_eq!(Vec::from_iter(ids.filter(|id| Language::english().find(id, None).is_none())), [""; 0]);
}

#[test]
fn only_a_unit_that_the_language_lists_is_inflected() {
    let amounts = |code: &str, units: [&str; 4]| units.map(|unit| language(code).amount(6, unit));
    assert_eq!(amounts("en", ["Stück", "Bund", "feuille", "שקית"]), ["6 Stück", "6 Bund", "6 feuille", "6 שקית"]);
    assert_eq!(amounts("en", ["leaf", "Vial", "small jar", "oz"]), ["6 leaves", "6 Vials", "6 small jars", "6 oz"]);
    assert_eq!(amounts("de", ["Stück", "Glas", "Dose", "vial"]), ["6 Stück", "6 Gläser", "6 Dosen", "6 Phiolen"]);
    assert_eq!(amounts("it", ["fiala", "vial", "", "pizzico"]), ["6 fiala", "6 vials", "6", "6 pizzico"]);
    assert_eq!([1.0, 1.5, 2.0].map(|count| language("fr").amount(count, "vial")), ["1 fiole", "1,5 fiole", "2 fioles"]);
    assert_eq!(language("en").amount(1e15, "vial"), "1,000,000,000,000,000 vials");
}

#[test]
fn a_pack_adds_a_language_with_plurals_of_its_own() {
    let polish = from_pack(
        "pl",
        "languages:\n  Polish:\n    plural-form: |\n      { $count ->\n        [one] 1\n        [few] 2\n       *[many] 3\n      }\n    \
         unit-vial: fiolka/fiolki/fiolek\n    plurals: liść/liście/liści\n    Word found: Siedlisko\n",
    );
    assert_eq!([1, 3, 5].map(|count| polish.amount(count, "vial")), ["1 fiolka", "3 fiolki", "5 fiolek"]);
    assert_eq!(
        [polish.amount(22, "liść"), polish.word("Found"), polish.word("Looks")],
        ["22 liście", "Siedlisko", "Looks"]
    );
    assert_eq!(say!(polish, "loot-count", count = 2), "two caches");
    assert!(polish.notice().is_none() && language("pl").notice().is_some());
}

#[test]
fn a_region_has_its_languages_messages_and_any_of_its_own() {
    let yaml = "languages: {de-CH: {thousands-mark: ’, decimal-mark: '{ \".\" }'}}";
    assert_eq!(
        ["de", "de-AT", "de-CH"].map(|code| from_pack(code, yaml).number(1234.5)),
        ["1.234,5", "1.234,5", "1’234.5"]
    );
    assert_eq!(language("de-AT").phrase("forest, Moor; not winter"), "Wald, Moor; nicht im Winter");
}

#[test]
fn german_nouns_have_capitals_and_english_words_keep_their_case() {
    let german = language("de");
    assert_eq!([german.word("winter"), german.word("rare"), german.property("wärme")], ["Winter", "selten", "Wärme"]);
    assert_eq!(["EFFECT", "side-effect"].map(|word| language("en").word(word)), ["EFFECT", "side-effect"]);
}

#[test]
fn a_secret_is_removed_whichever_language_marked_it() {
    let row = Row { secret: Some("It is [very] cursed.".to_owned()), ..Row::default() };
    for lang in Messages::builtin_languages() {
        let aside = row.secret_aside(&Language::new(&lang, &[])).unwrap();
        assert_eq!(row.without_secret(&format!("A ring [gold]{aside}; a cup{aside}")), "A ring [gold]; a cup");
    }
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn any_messages_are_refused_or_can_be_said(text in r#"(doses|-t|beware) = (\{|\}|\$count|doses|beware|-t|->|\n \*?\[one\]|\(|\)|"|é| |\nbeware =){0,12}"#) {
        let written = FluentSource { lang: Lang::default(), source: crate::problem::Source::new("own.ftl", text), place: None };
        let mut problems = Vec::new();
        let messages = checked(&[written], &mut problems, &mut Vec::new());
        if problems.is_empty() {
            let language = Language::new(&Lang::default(), &messages);
            say!(language, "doses", count = 2);
            prop_assert!(language.labels().contains_key("beware"));
        }
        prop_assert!(problems.iter().all(|problem| problem.render("error").contains("own.ftl:")));
    }
}
