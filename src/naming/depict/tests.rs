//! What is drawn of other people's entries, for the GM and for players.

use super::vocabulary::VOCABULARY;
use super::*;
use crate::model::{Liquid, Mark};

fn scheme() -> &'static Scheme {
    static SCHEME: std::sync::LazyLock<Scheme> = std::sync::LazyLock::new(|| Scheme::new(crate::load::builtin()));
    &SCHEME
}

fn text(text: &str) -> Option<String> {
    Some(text.to_owned()).filter(|text| !text.is_empty())
}

fn potion(name: &str, appearance: &str) -> Thing {
    let potion = Thing { sort: Sort::Potion, appearance: text(appearance), ..Thing::named(name) };
    Thing { drawing: scheme().potion_look(&potion), ..potion }
}

fn completed(entry: Ingredient) -> Thing {
    Thing::from(&scheme().complete(&entry))
}

fn entry(name: &str) -> Ingredient {
    Ingredient { name: name.to_owned(), ..Ingredient::default() }
}

fn ingredient(name: &str, appearance: &str) -> Thing {
    completed(Ingredient { appearance: text(appearance), ..entry(name) })
}

fn colour(name: &str) -> Option<Colour> {
    Some(name.parse().unwrap())
}

const TELLING_NAMES: [&str; 7] =
    ["Fire Breath", "Frost", "Smoking Crimson Oil", "Glowing Pill", "Rimefern", "Dragon's Heart", "Hairy Blue Wasp"];

#[test]
fn every_noun_is_spelled_as_it_is_looked_up() {
    for (word, nouns) in VOCABULARY.all_nouns() {
        let read = words::clauses(word).concat();
        assert!(matches!(&read[..], [only] if only.nouns == nouns), "`{word}`");
    }
}

#[test]
fn players_see_the_same_of_any_two_things_with_one_appearance() {
    for appearance in ["A clear liquid.", "A grey fern.", "Smells of tar.", "Red dust, in a jar.", "Eine Flüssigkeit."]
    {
        for make in [potion, ingredient] {
            let blank = look_for_players(&make("Zzyzx", appearance));
            assert!(blank.variant.is_some() && blank.marks.is_empty(), "{appearance}");
            for name in TELLING_NAMES {
                assert_eq!(look_for_players(&make(name, appearance)), blank, "{name}: {appearance}");
            }
        }
    }
}

#[test]
fn the_gm_sees_what_players_do_where_that_hides_nothing() {
    for thing in
        [potion("Fire Breath", "A clear liquid."), ingredient("Firefern", "A grey fern."), ingredient("Carrot", "")]
    {
        assert_eq!(look_of(&thing), look_for_players(&thing), "{}", thing.name);
    }
    let heart = ingredient("Dragon's Heart", "A black lump with a band round it, still warm.");
    let (known, shown) = (look_of(&heart), look_for_players(&heart));
    assert_eq!((known.form, shown.form), (Some(Form::Heart), None));
    assert_eq!((known.colour, shown.colour), (colour("black"), colour("black")));
}

#[test]
fn with_no_appearance_only_the_gm_sees_what_the_name_suggests() {
    for thing in [potion("Smoking Crimson Draught of the Oak", ""), ingredient("Smoking Crimson Fern", "")] {
        let (known, shown) = (look_of(&thing), look_for_players(&thing));
        assert_eq!((known.colour, known.marks), (colour("crimson"), vec![Mark::Smoking]));
        assert_eq!((shown.form, shown.colour, shown.marks), (known.form, None, vec![]));
    }
}

#[test]
fn only_the_gm_sees_the_colour_of_what_a_thing_comes_from() {
    let dust = ingredient("Cinnabar Dust", "");
    assert_eq!((look_of(&dust).colour, look_for_players(&dust).colour), (colour("red"), None));
}

#[test]
fn players_see_no_effect_that_the_appearance_leaves_out() {
    let drawing = Look { colour: colour("red"), marks: vec![Mark::Burning, Mark::Glowing], ..Look::of(Form::Vial) };
    let thing = Thing { drawing, appearance: text("It glows, but has no flame."), ..Thing::named("Zzyzx") };
    assert_eq!(look_for_players(&thing).marks, [Mark::Glowing]);
}

#[test]
fn an_appearance_decides_colour_and_vessel() {
    for (appearance, form, tint) in [
        ("A bright blue liquid in a jar.", Form::Jar, "blue"),
        ("A vial of clear liquid that smells of red wine.", Form::Vial, "clear"),
        ("A green glass bottle, with a silver stopper, full of pale blue oil.", Form::Bottle, "sky"),
        ("A CLEAR, RED syrup in a flask", Form::Flask, "red"),
        ("A pouch of grey ash.", Form::Pouch, "grey"),
        ("Eine blaue Flüssigkeit in einer Flasche.", Form::Bottle, "blue"),
    ] {
        for thing in [potion("Crimson Fire Oil", appearance), ingredient("Crimson Firefern", appearance)] {
            assert_eq!((thing.drawing.form, thing.drawing.colour), (Some(form), colour(tint)), "{appearance}");
        }
    }
}

#[test]
fn an_appearance_says_what_shows_in_the_liquid() {
    use Liquid::*;
    for (appearance, tint, liquid, accents) in [
        ("Brown, silver and grey layers.", "brown", Layered, &["silver", "grey"][..]),
        ("A red bead in clear liquid.", "clear", Bead, &["red"]),
        ("Red, shrinking to a bead.", "red", Bead, &[]),
        ("Yellow, with black streaks.", "yellow", Streaked, &["black"]),
        ("Clear, with silver shards.", "clear", Shards, &["silver"]),
        ("Clear, with a sliver.", "clear", Sliver, &[]),
        ("Rose, fizzing.", "rose", Fizzing, &[]),
        ("Like liquid iron.", "grey", Metallic, &[]),
        ("Muddy.", "brown", Cloudy, &[]),
    ] {
        let look = potion("Zzyzx", appearance).drawing;
        let accents: Vec<Colour> = accents.iter().flat_map(|name| colour(name)).collect();
        assert_eq!((look.colour, look.liquid, look.accents), (colour(tint), vec![liquid], accents), "{appearance}");
    }
    assert_eq!(potion("Zzyzx", "The bottle looks empty.").drawing.liquid, [Empty]);
}

#[test]
fn an_appearance_is_about_its_first_noun_and_not_its_details() {
    for (appearance, form) in [
        ("A small, fat, pale larva, with one antler.", Some(Form::Grub)),
        ("A sprig of thyme and some dirt.", Some(Form::Herb)),
        ("Something sticky, with a gnat inside.", None),
        ("Bitter. Keep it from the eyes.", None),
        ("Puckered like a purse.", None),
    ] {
        assert_eq!(look_for_players(&ingredient("Zzyzx", appearance)).form, form, "{appearance}");
    }
}

#[test]
fn a_written_drawing_is_kept() {
    let drawing = Look { colour: colour("teal"), ..Look::default() };
    let thing = completed(Ingredient { drawing, appearance: text("A red fern."), ..entry("Zzyzx") });
    assert_eq!((thing.drawing.form, look_for_players(&thing).colour), (Some(Form::Fern), colour("teal")));
}

#[test]
fn a_name_that_says_nothing_is_drawn_by_its_text_or_its_kind() {
    let described = completed(Ingredient { description: text("A small toadstool of cellars."), ..entry("Zzyzx") });
    let plant = completed(Ingredient { kind: Some(Kind::Plant), ..entry("Dragon's Ear") });
    let forms = [described, plant, ingredient("Zzyzx", "A grey fern."), ingredient("Zzyzx", "")]
        .map(|thing| thing.drawing.form);
    assert_eq!(forms, [Some(Form::Cap), Some(Form::Herb), Some(Form::Fern), None]);
}

#[test]
fn a_row_is_sorted_by_its_type_and_then_its_name() {
    let rows = [
        ("Quiet Boots", "Potion"),
        ("Horn of Naps", "Wondrous Item"),
        ("Gullwort", ""),
        ("Elixir of Fern", ""),
        ("Zzyzx", ""),
    ];
    let expected = [Some(Sort::Potion), Some(Sort::Item), Some(Sort::Ingredient), Some(Sort::Potion), None];
    assert_eq!(rows.map(|(name, type_text)| sort_of(name, type_text)), expected);
}

#[test]
fn a_name_is_drawn_by_its_head_noun() {
    use Form::*;
    for (name, form, kind) in [
        ("Goose of the Woods Mushroom", Cap, Kind::Mushroom),
        ("Fen Blackberries", Berry, Kind::Plant),
        ("GRUMBLE SALMON", Fish, Kind::Fish),
        ("Ditch Carrot (dried)", Root, Kind::Plant),
        ("Dusk Butterfly Wing", Wing, Kind::Insect),
        ("Boghound Ear", Ear, Kind::Monster),
        ("Cave Crab", Crab, Kind::Fish),
        ("Eye of Newt", Eye, Kind::Vermin),
        ("Pinch of Ruby Dust", Powder, Kind::Mineral),
        ("Morel Mushroom", Morel, Kind::Mushroom),
        ("Pumpkin Seeds", Seed, Kind::Plant),
        ("Wolf’s Bane", Bell, Kind::Plant),
        ("Frostpear", Fruit, Kind::Plant),
        ("Troll Toes", Claw, Kind::Monster),
        ("Iron", Ingot, Kind::Mineral),
    ] {
        let thing = ingredient(name, "");
        assert_eq!((thing.drawing.form, thing.kind), (Some(form), Some(kind)), "{name}");
    }
}

#[test]
fn an_item_is_drawn_with_no_packs_by_its_name_and_then_its_type() {
    use Form::*;
    for (name, label, form) in [
        ("Tollman's Sabre", "Weapon", Some(Sword)),
        ("Necklace of Naps", "Wondrous Item", Some(Amulet)),
        ("Cap of Water Breathing", "", Some(Hat)),
        ("Flame Tongue", "Weapon", Some(Sword)),
        ("Oathbow", "Weapon", Some(Bow)),
        ("Alchemist's Fire (flask)", "", Some(Flask)),
        ("Compendium of Tolls", "", Some(Book)),
        ("Cestus", "Wondrous Item", Some(Glove)),
        ("Portable Hole", "Wondrous Item", None),
    ] {
        let item = Thing { sort: Sort::Item, label: label.to_owned(), ..Thing::named(name) };
        assert_eq!(look_of(&item).form, form, "{name}");
    }
}

fn listed(name: &str, label: &str, description: &str) -> Thing {
    completed(Ingredient { label: text(label), description: text(description), ..entry(name) })
}

#[test]
fn a_type_or_a_description_corrects_a_name_that_misleads() {
    use Form::*;
    for (name, label, description, form) in [
        ("Miller's Thumb", "fish", "", Some(Fish)),
        ("Pike Eye", "fish", "", Some(Eye)),
        ("Ferry Weed", "Seaweed", "", Some(Kelp)),
        ("Ferry Weed", "Plant", "", Some(Herb)),
        ("Agave Tuber", "", "", Some(Tuber)),
        ("Cellar Creeper", "", "A grey slime mold that eats corks.", Some(Moss)),
        ("Cellar Rose", "", "A moss-loving shrub.", Some(Flower)),
        ("Zzyzx", "", "A 2-foot tall plant.", Some(Herb)),
        ("Zzyzx", "", "A 3 foot fern.", Some(Fern)),
        ("Zzyzx", "", "Wer es übers Herz bringt, kocht es.", None),
        ("Lump of Tin", "", "", Some(Ore)),
        ("Raw Tin Ingot", "", "", Some(Ingot)),
        ("BarleyTuft", "", "", Some(Grain)),
        ("Moorbeeren", "", "", Some(Berry)),
    ] {
        assert_eq!(listed(name, label, description).drawing.form, form, "{name}: {description}");
    }
}

#[test]
fn only_the_gm_sees_the_colour_that_a_description_gives() {
    for (name, description, tint) in [
        ("Mortar Dust", "This fine purple powder lies on green moss.", "purple"),
        ("Toll Carrot", "Dug at dusk. A white carrot of the ditches.", "white"),
        ("Toll Carrot", "It stains the hands blue.", "orange"),
        ("Red Carrot", "A white carrot, until it is boiled.", "red"),
    ] {
        let thing = listed(name, "", description);
        assert_eq!(look_of(&thing).colour, colour(tint), "{description}");
        assert_eq!(look_for_players(&thing), look_for_players(&ingredient(name, "")), "{description}");
    }
}
