//! The figures of the built-in fifth edition.

use super::*;
use crate::model::{Price, Rarity, Thing};

fn fifth() -> World<'static> {
    world(load::builtin(), "5e")
}

/// All that a card says of its rules.
fn words(thing: &Thing) -> String {
    let rows = thing.facts.iter().map(|(label, value)| format!("{label}: {value}."));
    thing.description.iter().chain(&thing.appearance).cloned().chain(rows).collect::<Vec<String>>().join(" ")
}

/// Checks lines of a name, a rarity or a price, and the phrases that its card must hold.
fn assert_entries(lines: &str) {
    let world = fifth();
    for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let cells: Vec<&str> = line.split(" | ").collect();
        let thing = world.named(cells[0]).unwrap_or_else(|| panic!("no {}", cells[0]));
        match Rarity::from_word(cells[1]) {
            Some(rarity) => assert_eq!(thing.rarity, Some(rarity), "{line}"),
            None => assert_eq!(world.rules.currency().show(thing.price()), cells[1], "{line}"),
        }
        cells[2..].iter().for_each(|phrase| assert!(words(&thing).contains(phrase), "{} lacks {phrase}", thing.name));
        assert!(thing.credit.is_some_and(|credit| credit.contains("SRD 5.2.1")), "{line}");
    }
}

#[test]
fn coins() {
    let world = fifth();
    let worth = |text: &str| world.rules.currency().value_of(&Price::new(text)).unwrap().get();
    assert_eq!(["1 pp", "2 ep", "10 sp", "100 cp", "2 cp"].map(worth), [10.0, 1.0, 1.0, 1.0, 0.02]);
    assert_eq!(world.rules.resale(), Some(0.5));
}

#[test]
fn values_costs_and_hours_by_rarity() {
    let table = [
        ("common", 50, 25, 20, 10, "town"),
        ("uncommon", 200, 100, 40, 13, "city"),
        ("rare", 2_000, 1_000, 200, 16, "city"),
        ("very_rare", 20_000, 10_000, 500, 19, "nowhere"),
        ("legendary", 100_000, 50_000, 1_000, 22, "nowhere"),
    ];
    let world = fifth();
    for ((rarity, value, cost, hours, difficulty, market), &rank) in table.into_iter().zip(Rarity::ALL) {
        let figures = |flags: &str| {
            let figures = AnyRequest::report(&format!("5e --rarity {rarity} {flags}")).figures;
            ["value", "cost", "hours", "difficulty"].map(|key| figures[key].as_f64())
        };
        let [value, cost, hours, difficulty] = [value, cost, hours, difficulty].map(f64::from);
        assert_eq!(figures(""), [Some(value), Some(cost), Some(hours), None]);
        assert_eq!(figures("--helper")[2], Some(hours / 2.0));
        assert_eq!(figures("--recipe"), [value, cost / 2.0, hours / 8.0, difficulty].map(Some));
        let potion = Thing { sort: crate::model::Sort::Potion, rarity: Some(rank), ..Thing::default() };
        assert_eq!(world.rules.sold_in(&potion), Some(market));
    }
}

#[test]
fn healing_and_mundane_things_by_the_book() {
    let craft = |name: &str| {
        let report = AnyRequest::report(&format!("5e --potion {name}"));
        assert!(report.dice.is_empty());
        json!([report.figures["hours"], report.figures["cost"], report.figures["tool"]])
    };
    assert_eq!(craft("Potion_of_Healing"), json!([8, 25, "a herbalism kit"]));
    assert_eq!(craft("potion_of_healing_(greater)"), json!([40, 100, "alchemist's supplies or a herbalism kit"]));
    assert_eq!(craft("Acid"), json!([24, 12, "alchemist's supplies"]));
    assert_eq!(craft("Basic_Poison"), json!([80, 50, "a poisoner's kit"]));
    let working = AnyRequest::report("5e").working;
    let materials = "on sale 75% in a city and 25% elsewhere; ask again after 7 days";
    assert!(working.contains(&("Materials".into(), materials.into())) && working[0].1 == "Arcana");
}

#[test]
fn potions() {
    assert_entries(
        "Potion of Healing | common | 2d4 + 2 | glimmering red
         Potion of Greater Healing | uncommon | 4d4 + 4
         Potion of Superior Healing | rare | 8d4 + 8
         Potion of Supreme Healing | very rare | 10d4 + 20
         Potion of Climbing | common | 1 hour | walking speed | Athletics | brown, silver and grey layers
         Oil of Slipperiness | uncommon | 8 hours | 10 minutes | Freedom of Movement | 10-foot square | Grease | sticky black
         Philter of Love | uncommon | 1 hour | charmed | 10 minutes | fizzing rose
         Potion of Animal Friendship | uncommon | 24 hours | level 3 | DC 13 | muddy
         Potion of Growth | uncommon | 10 minutes | one size | advantage on Strength | 1d4 more | red bead
         Potion of Poison | uncommon | 1 hour | 4d6 poison | DC 13 Constitution | glimmering red
         Potion of Resistance | uncommon | 1 hour | 1 acid, 2 cold, 3 fire, 4 force, 5 lightning | 6 necrotic, 7 poison, 8 psychic, 9 radiant, 10 thunder
         Potion of Water Breathing | uncommon | 24 hours | cloudy green
         Potion of Giant Strength (hill) | uncommon | 1 hour | Strength is 21 | sliver
         Potion of Frost Giant Strength | rare | 1 hour | Strength is 23
         Potion of Stone Giant Strength | rare | 1 hour | Strength is 23
         Potion of Fire Giant Strength | rare | 1 hour | Strength is 25
         Potion of Cloud Giant Strength | very rare | 1 hour | Strength is 27
         Potion of Storm Giant Strength | legendary | 1 hour | Strength is 29
         Elixir of Health | rare | magical contagion | blinded, deafened, paralyzed or poisoned | red
         Oil of Etherealness | rare | 1 hour | 10 minutes | Etherealness | cloudy grey
         Potion of Clairvoyance | rare | 10 minutes | Clairvoyance | yellowish
         Potion of Diminution | rare | 1d4 hours | one size | disadvantage on Strength | 1d4 less | bead
         Potion of Gaseous Form | rare | 1 hour | Gaseous Form | bonus action | fog
         Potion of Heroism | rare | 1 hour | 10 temporary hit points | Bless | boiling blue
         Potion of Invisibility | rare | 1 hour | attack roll, deal damage or cast a spell | empty
         Potion of Invulnerability | rare | 1 minute | resistance to all damage | liquid iron
         Potion of Mind Reading | rare | 10 minutes | Detect Thoughts | DC 13 | purple
         Oil of Sharpness | very rare | 1 minute | slashing or piercing | 20 | +3 | silver shards
         Potion of Flying | very rare | 1 hour | walking speed | hover | fall | clear
         Potion of Longevity | very rare | 1d6 + 6 | 13 | 10% | amber
         Potion of Speed | very rare | 1 minute | Haste | no lethargy | yellow liquid with black streaks
         Potion of Vitality | very rare | 24 hours | exhaustion | poisoned | hit die | crimson",
    );
    let world = fifth();
    let own: Vec<_> = world.rules.potions().into_iter().filter(|potion| potion.credit.is_none()).collect();
    assert_eq!(own.len(), 24);
    assert!(own.iter().filter(|potion| potion.rarity == Some(Rarity::Common)).count() >= 12);
}

#[test]
fn poisons_and_gear() {
    assert_entries(
        "Assassin's Blood | 150 gp | Ingested: Con DC 10 | 1d12 | 24 hours | half
         Burnt Othur Fumes | 500 gp | Inhaled: Con DC 13 | 3d6 | 1d6 | three successes
         Crawler Mucus | 200 gp | Contact: Con DC 13 | paralyzed for 1 minute | each turn
         Essence of Ether | 300 gp | Inhaled: Con DC 15 | unconscious for 8 hours | shaking
         Malice | 250 gp | Inhaled: Con DC 15 | blinded for 1 hour
         Midnight Tears | 1,500 gp | Ingested: Con DC 17 | 9d6 | half | midnight
         Oil of Taggit | 400 gp | Contact: Con DC 13 | unconscious for 24 hours | damage wakes
         Pale Tincture | 250 gp | Ingested: Con DC 16 | 1d6 | daily | seven successes | cannot be healed
         Purple Worm Poison | 2,000 gp | Injury: Con DC 21 | 10d6 | half
         Serpent Venom | 200 gp | Injury: Con DC 11 | 3d6 | half
         Spider's Sting | 200 gp | Injury: Con DC 13 | 1 hour | by 5 or more, unconscious
         Torpor | 600 gp | Ingested: Con DC 15 | 4d6 hours | speed halved
         Truth Serum | 150 gp | Ingested: Con DC 11 | 1 hour | knowingly lie
         Wyvern Poison | 1,200 gp | Injury: Con DC 14 | 7d6 | half
         Acid | 25 gp | 20 feet | 8 + your Dex modifier + proficiency | 2d6
         Alchemist's Fire | 50 gp | 20 feet | 1d4 | burning
         Holy Water | 25 gp | 20 feet | 2d8 | fiend or undead
         Antitoxin | 50 gp | advantage on saves against being poisoned for 1 hour
         Basic Poison | 100 gp | 1d4 | 1 minute or one hit
         Perfume | 5 gp
         Oil | 1 sp
         Healer's Kit | 5 gp
         Vial | 1 gp
         Alchemist's Supplies | 50 gp | substance, DC 15
         Herbalism Kit | 5 gp | plant, DC 10
         Poisoner's Kit | 50 gp",
    );
}

#[test]
fn checks_and_mixing() {
    let difficulty = |flags: &str| AnyRequest::figure(&format!("5e {flags}"), "difficulty");
    assert_eq!(["--harvest", "--identify plant", "--identify substance"].map(difficulty), [20, 10, 15]);
    let terrains =
        [(10, "coast forest swamp"), (15, "grassland hill water"), (20, "arctic desert mountain underground town")];
    for (wanted, names) in terrains {
        names.split(' ').for_each(|name| assert_eq!(difficulty(&format!("--forage {name}")), wanted, "{name}"));
    }
    let twentieths = |flags: &str| {
        AnyRequest::report(flags).odds.iter().map(|(_, chance)| (chance.value() * 20.0).round()).collect::<Vec<_>>()
    };
    assert_eq!(twentieths("5e --harvest --bonus 5"), [6.0, 4.0, 10.0]);
    assert_eq!(twentieths("5e --forage forest"), [1.0, 5.0, 5.0, 9.0]);
    assert_eq!(AnyRequest::report("5e --harvest").dice[0].dice.to_string(), "d6");
    let mixing: Vec<Fraction> = AnyRequest::report("5e --mix").odds.into_iter().map(|(_, chance)| chance).collect();
    assert_eq!(mixing, [1, 7, 7, 10, 10, 55, 9, 1].map(|ways| Fraction::new(ways, 100)));
}

#[test]
fn loot_by_level() {
    let tiers = [
        (1..=4, 300, Rarity::Uncommon),
        (5..=10, 1_500, Rarity::Rare),
        (11..=16, 12_000, Rarity::VeryRare),
        (17..=20, 60_000, Rarity::Legendary),
    ];
    let world = fifth();
    for (levels, worth, rarest) in tiers {
        for level in levels.map(|level| world.rules.level(level).unwrap()) {
            assert_eq!((level.cache_budget * 6.0, level.rarest), (Money::new(worth), Some(rarest)));
        }
    }
    assert!(world.rules.level(21).is_err());
}

#[test]
fn its_entries_stay_out_of_every_other_system() {
    let fifth = fifth();
    let own: Vec<String> = fifth.rules.potions().iter().map(|potion| potion.name.clone()).collect();
    for system in fifth.packs.all_systems().filter(|system| *system != fifth.system()) {
        let world = fifth.under(system);
        assert!(world.loot_potions().iter().all(|potion| !own.contains(&potion.name)), "{system}");
        assert!(world.rules.supplies(None).iter().all(|thing| thing.credit.is_none() && thing.teaches.is_none()));
    }
}

#[test]
fn none_of_its_names_is_taken_by_another_entry() {
    let fifth = fifth();
    let potions = fifth.rules.potions().into_iter().map(|potion| potion.name.clone());
    let names: Vec<String> = potions.chain(fifth.rules.supplies(None).into_iter().map(|thing| thing.name)).collect();
    for world in System::CODED.iter().map(|&system| fifth.under(system)) {
        assert_eq!(names.iter().find(|name| world.named(name).is_some()), None, "{}", world.system());
    }
}
