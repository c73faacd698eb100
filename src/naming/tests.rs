//! The scheme as a whole, on the built-in words and on a GM's.

use std::collections::HashSet;

use proptest::prelude::*;
use rayon::prelude::*;

use super::prose::{APPEARANCE, DESCRIPTION};
use super::*;
use crate::load::{builtin, with_yaml};
use crate::model::{BiomeId, Class, Code, Form, Listed, Mark, Rarity, SeededRng, digest, limits};

fn scheme() -> Scheme {
    Scheme::new(builtin())
}

fn names(scheme: &Scheme, filter: &Filter, count: usize) -> Vec<String> {
    scheme.names(filter, count, &mut SeededRng::new(&["test"])).unwrap()
}

fn sample(scheme: &Scheme, filter: &Filter, count: usize) -> Vec<Ingredient> {
    names(scheme, filter, count).iter().map(|name| scheme.ingredient(name).expect(name)).collect()
}

fn entry(name: &str) -> Ingredient {
    Ingredient { name: name.to_owned(), ..Ingredient::default() }
}

fn has(entry: &Ingredient, property: &str) -> bool {
    entry.properties.contains(&PropertyId::new(property))
}

fn messages(yaml: &str) -> Vec<String> {
    let packs = with_yaml(yaml).unwrap();
    assert_eq!(sample(&Scheme::new(&packs), &Filter::default(), 20).len(), 20);
    let problems = check(&packs);
    assert!(problems.iter().all(|problem| problem.place.as_ref().is_some_and(|place| !place.source.is_builtin())));
    problems.into_iter().map(|problem| problem.message).collect()
}

#[test]
fn the_built_in_words_and_patterns_are_many_and_sound() {
    let mut packs = builtin().clone();
    for listed in builtin().words.listings() {
        packs.lists.words.insert(Listed { builtin: false, ..listed.clone() });
    }
    assert!(packs.words.iter().count() >= 650);
    assert_eq!(check(&packs).into_iter().map(|problem| problem.message).collect::<Vec<String>>(), [""; 0]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes minutes without optimisation")]
fn a_million_names_can_be_drawn() {
    let all = names(&scheme(), &Filter::default(), limits::NAMES as usize);
    assert_eq!(all.iter().collect::<HashSet<&String>>().len(), 1_000_000);
}

/// `Scheme::names` relies on this, and checks for itself only where a GM has added words.
#[test]
#[cfg_attr(debug_assertions, ignore = "takes minutes without optimisation")]
fn no_built_in_name_has_two_readings() {
    let scheme = scheme();
    let (shapes, hash) = (scheme.all_pools(), |name: &Name| digest(&[&name.spell()]) as u64);
    let hashes = |pools: &draw::Pools| {
        let mut found = Vec::new();
        pools.search::<()>(&mut |name| {
            found.extend(scheme.allows(name).then(|| hash(name)));
            None
        });
        found
    };
    let mut all: Vec<u64> = shapes.par_iter().flat_map_iter(hashes).collect();
    all.par_sort_unstable();
    let spelling = |twin: u64| {
        shapes.iter().find_map(|pools| pools.search(&mut |name| (hash(name) == twin).then(|| name.spell())))
    };
    assert_eq!(all.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| spelling(pair[0])), None);
}

#[test]
fn names_are_spelled_as_a_herbal_would() {
    let scheme = scheme();
    let known =
        ["Trollroot", "Firefern", "Icefish", "Woolly Stone-Cracker Fly", "Saint Odile's Fern", "Gilded Tomb-Borer"];
    for name in known.into_iter().chain(["Weeping Rimespar", "Heir's Delight", "Wyvern Claw"]) {
        assert_eq!(scheme.ingredient(&name.to_uppercase().replace('\'', "’")).expect(name).name, name);
    }
}

#[test]
fn words_that_contradict_each_other_make_no_name() {
    let scheme = scheme();
    for name in
        ["Sandfish", "Burning Icefish", "Ratrat", "Woolly Fish", "Troll Feather", "Fern", "Angel", "", "Icefish Pie"]
    {
        assert_eq!(scheme.ingredient(name), None, "{name}");
    }
}

#[test]
fn the_words_decide_the_ingredient() {
    let found = scheme().ingredient("woolly rimefern").unwrap();
    assert_eq!((found.kind, found.drawing.form), (Some(Kind::Plant), Some(Form::Fern)));
    assert_eq!(found.properties[0], PropertyId::new("cold"));
    assert_eq!(found.drawing.marks, [Mark::Woolly, Mark::Frosted]);
    assert!(found.biomes.contains(&BiomeId::new("tundra")) && !found.biomes.contains(&BiomeId::new("desert")));
    assert_eq!(scheme().ingredient("Woolly Rimefern"), Some(found));
}

#[test]
fn a_fools_name_misleads_and_an_ominous_one_is_deadly() {
    let scheme = scheme();
    let [real, fake, deadly] =
        ["Firefern", "Fool's Firefern", "Smiling Bonnet"].map(|name| scheme.ingredient(name).unwrap());
    assert!(has(&real, "heat") && !has(&fake, "heat") && has(&fake, "cold"));
    assert_eq!(real.drawing, fake.drawing);
    assert!(has(&deadly, "poison") && deadly.hazard.unwrap().contains("deadly"));
}

#[test]
fn every_generated_ingredient_is_whole_and_fits_a_card() {
    let all = sample(&scheme(), &Filter::default(), 3000);
    assert_eq!(all.iter().map(|found| &found.name).collect::<HashSet<_>>().len(), all.len());
    for found in &all {
        let [appearance, description] =
            [&found.appearance, &found.description].map(|text| text.as_ref().expect(&found.name));
        assert!(APPEARANCE.contains(&appearance.chars().count()), "{found:?}");
        assert!(DESCRIPTION.contains(&description.chars().count()), "{found:?}");
        assert!(appearance.starts_with('A') && appearance.find(',').is_some_and(|at| at < 44), "{found:?}");
        assert!(!normalise(appearance).contains(&normalise(&found.name)), "{found:?}");
        assert!((1..=3).contains(&found.properties.len()) && !found.biomes.is_empty(), "{found:?}");
        assert!(Form::of(found.kind.unwrap()).contains(&found.drawing.form.unwrap()), "{found:?}");
        assert!(found.product.as_ref().is_some_and(|product| product.len() <= 24), "{found:?}");
    }
    assert!(all.iter().filter(|found| found.name.split(' ').count() > 3).count() < all.len() / 20);
    let rarities = [Rarity::Common, Rarity::Uncommon, Rarity::Rare, Rarity::Legendary];
    let counts = rarities.iter().map(|&rarity| all.iter().filter(|found| found.rarity == Some(rarity)).count());
    assert!(counts.clone().rev().is_sorted() && counts.min() > Some(0));
}

#[test]
fn no_word_gives_itself_away_to_players() {
    let scheme = scheme();
    for term in &scheme.lexicon.terms {
        let seen = term.word.looks.iter().chain(&term.word.phrase);
        let leak = seen.into_iter().find(|line| Meaning::new(&scheme.lexicon, &[term]).leaks(line) > 0);
        assert_eq!(leak, None, "{}", term.title);
    }
}

#[test]
fn an_assortment_does_not_repeat_itself() {
    let scheme = scheme();
    let filter = Filter { biome: builtin().biomes.get("crypt"), ..Filter::default() };
    let mut assortment = Assortment::new(&scheme);
    for names in names(&scheme, &filter, 120).chunks(6) {
        assortment.choose(names, 1);
    }
    let chosen = assortment.into_ingredients();
    let sentences: Vec<&str> =
        chosen.iter().flat_map(|found| found.description.as_ref().unwrap().split(". ")).collect();
    assert_eq!((chosen.len(), sentences.iter().collect::<HashSet<_>>().len()), (20, sentences.len()));
}

#[test]
fn a_sentence_is_a_repeat_whatever_fills_the_slot_at_its_end() {
    let scheme = scheme();
    let offer = ["Lady's Knot", "Lilac Salt", "Bark Spider"].map(str::to_owned);
    let cursed = |name: &String| scheme.ingredient(name).unwrap().description.unwrap().contains("Curses slide off");
    assert_eq!(offer.each_ref().map(cursed), [true, true, false]);
    let mut assortment = Assortment::new(&scheme);
    assortment.choose(&offer, 2);
    let chosen: Vec<String> = assortment.into_ingredients().into_iter().map(|found| found.name).collect();
    assert_eq!(chosen, ["Lady's Knot", "Bark Spider"]);
}

#[test]
fn every_biome_yields_every_class_and_gases_on_request() {
    let scheme = scheme();
    let classes =
        Class::ALL.iter().map(|&class| Kind::ALL.iter().copied().filter(|kind| kind.class() == class).collect());
    for kinds in classes.chain([vec![Kind::Gas]]) {
        for biome in builtin().biomes.iter() {
            let filter = Filter { biome: Some(biome), kinds: Vec::clone(&kinds), property: None };
            let fits = |found: &Ingredient| found.biomes.contains(&biome.id()) && kinds.contains(&found.kind.unwrap());
            assert!(sample(&scheme, &filter, 24).iter().all(fits));
        }
    }
}

#[test]
fn every_property_can_be_asked_for() {
    let scheme = scheme();
    for property in builtin().properties.iter() {
        let filter = Filter { property: Some(PropertyId::new(&property.name)), ..Filter::default() };
        assert!(sample(&scheme, &filter, 10).iter().all(|found| has(found, &property.name)));
    }
}

#[test]
fn asking_for_too_many_says_how_many_there_are() {
    let scheme = scheme();
    let filter = Filter { biome: builtin().biomes.get("crypt"), kinds: vec![Kind::Monster], property: None };
    let message = scheme.names(&filter, 100_000, &mut SeededRng::new(&[])).unwrap_err().message;
    let most: usize = message.split(' ').nth(4).unwrap().replace(',', "").parse().unwrap();
    assert_eq!(names(&scheme, &filter, most).into_iter().collect::<HashSet<String>>().len(), most);
    let filter = Filter { biome: builtin().biomes.get("desert"), kinds: vec![Kind::Fish], property: None };
    let message = scheme.names(&filter, 1, &mut SeededRng::new(&[])).unwrap_err().message;
    assert_eq!(message, "the words make no names of the kind fish in the biome desert");
}

#[test]
fn a_written_name_is_never_generated() {
    let first = names(&scheme(), &Filter::default(), 1).remove(0);
    let packs = with_yaml(&format!("ingredients: [\"{}\"]", first.to_uppercase())).unwrap();
    assert!(!names(&Scheme::new(&packs), &Filter::default(), 50).contains(&first));
}

#[test]
fn a_code_leads_back_to_its_ingredient() {
    let scheme = scheme();
    assert_eq!(scheme.find(Code::of("trollroot")), scheme.ingredient("Trollroot"));
}

#[test]
fn a_new_biome_and_a_new_word_get_fitting_names() {
    let yaml = "biomes: [{name: floe, traits: [cold, salt], kinds: {fish: 1}}]\n\
                words: [{name: berg-, role: place, traits: [cold, salt], properties: stone}]";
    let packs = with_yaml(yaml).unwrap();
    let scheme = Scheme::new(&packs);
    let mut filter = Filter { biome: packs.biomes.get("floe"), ..Filter::default() };
    assert!(sample(&scheme, &filter, 50).iter().all(|found| found.kind == Some(Kind::Fish)));
    assert_eq!(scheme.ingredient("bergfish").unwrap().biomes, [BiomeId::new("floe")]);
    filter.kinds = vec![Kind::Mineral];
    assert_eq!(names(&scheme, &filter, 12).len(), 12);
}

#[test]
fn a_gms_entry_gains_only_kind_drawing_and_habitat() {
    let scheme = scheme();
    let found = scheme.complete(&entry("Old Tom's Scarlet Bog Ferns"));
    assert_eq!((found.kind, found.drawing.colour), (Some(Kind::Plant), "red".parse().ok()));
    assert!(found.biomes.contains(&BiomeId::new("swamp")));
    assert_eq!((found.properties.len(), found.product, found.description), (0, None, None));
    let kinds = ["Eye of Newt", "Zorblewort", "Stone Zorble", "Tenant"].map(|name| scheme.complete(&entry(name)).kind);
    assert_eq!(kinds, [Some(Kind::Vermin), Some(Kind::Plant), None, None]);
}

#[test]
fn inference_fills_gaps_and_never_overrules() {
    let written =
        Ingredient { infer: true, kind: Some(Kind::Mineral), product: Some("chips".to_owned()), ..entry("Rime Fern") };
    let found = scheme().complete(&written);
    assert_eq!((found.kind, &found.product), (written.kind, &written.product));
    assert!(Form::of(Kind::Mineral).contains(&found.drawing.form.unwrap()));
    assert!(has(&found, "cold") && found.appearance.is_some() && found.description.is_some());
}

#[test]
fn the_tables_have_a_row_for_each_face() {
    let scheme = scheme();
    for kinds in Kind::ALL.chunks(1).chain([&[][..]]) {
        let tables = scheme.tables(kinds);
        assert_eq!(tables.len(), 3);
        for table in tables {
            assert_eq!(table.columns[0], format!("d{}", table.rows.len()));
            assert!(table.columns.len() <= 5 && table.rows.iter().all(|row| row.len() == table.columns.len()));
        }
    }
}

#[test]
fn bad_patterns_are_reported_and_do_no_harm() {
    let pattern = |slot: &str, line: &str| {
        messages(&format!("patterns: [{{name: mine, fills: {slot}, lines: '{line}'}}]")).concat()
    };
    assert_eq!(pattern("name", "{color} {type}"), "unknown slot `color`");
    assert_eq!(pattern("use", "{salv}"), "unknown slot `salv`");
    assert!(pattern("name", "{place}").contains("exactly one slot"));
    assert!(pattern("name", "{place|token} {owner|habit} {place|colour} {type}").contains("too many names"));
    assert!(pattern("description", "{lore").contains("never closed"));
    assert!(pattern("use", "{use}{use}{use}").contains("loops"));
    assert!(pattern("nmae", "text").contains("no line uses"));
}

#[test]
fn patterns_may_not_nest_past_the_limit() {
    let chain = (0..limits::RECURSION).map(|level| format!("  - {{name: p{level}, lines: '{{p{}}}'}}\n", level + 1));
    let ends = format!("  - {{name: p{}, lines: end}}\n", limits::RECURSION);
    let problems = messages(&format!("patterns:\n{}{ends}", chain.collect::<String>()));
    assert!(problems.iter().any(|message| message.contains("nested too deeply")));
}

#[test]
fn a_word_that_can_never_be_used_is_reported() {
    let yaml = "words: [{name: odd, role: place, traits: [cold, hot]}, {name: even, role: habit, never: fren}]";
    assert_eq!(messages(yaml), ["the word `odd` can never be used", "unknown word `fren`"]);
}

#[test]
fn any_text_can_be_read_as_a_name() {
    let scheme = scheme();
    let config = crate::seeded(256);
    proptest!(config, |(name in "(\\PC{0,4}|fool's|rime|fern|wort|[ -]){0,6}")| {
        prop_assert!(scheme.ingredient(&name).is_none_or(|found| normalise(&found.name) == normalise(&name)));
        prop_assert_eq!(scheme.complete(&Ingredient { infer: true, ..entry(&name) }).name, name);
    });
}

#[test]
fn everyday_names_have_a_kind_too() {
    for (name, kind) in [("Toadstool", Kind::Mushroom), ("Sprig of Rosemary", Kind::Plant), ("Batwings", Kind::Vermin)]
    {
        assert_eq!(scheme().complete(&entry(name)).kind, Some(kind), "{name}");
    }
}

#[test]
fn a_word_that_is_not_rolled_is_understood_but_never_drawn() {
    let scheme = scheme();
    for (name, kind) in [("Waterweed", Kind::Plant), ("Water Beetle", Kind::Insect)] {
        let found = scheme.ingredient(name).expect(name);
        assert!(found.name == name && found.kind == Some(kind) && has(&found, "water"), "{found:?}");
    }
    let mut without = builtin().clone();
    without.lists.words = Default::default();
    for listed in builtin().words.listings().filter(|listed| listed.entry.rolled.is_none()) {
        without.lists.words.insert(listed.clone());
    }
    let filter = Filter { biome: builtin().biomes.get("river"), ..Filter::default() };
    assert_eq!(names(&scheme, &filter, 300), names(&Scheme::new(&without), &filter, 300));
}
