//! The rule tables, and the rules on a forage sheet.

use super::Pantry;
use super::arithmetic::{OUNCE, POUND, times};
use super::brew::verdict;
use super::figures::{Monster, Nature, Part};
use super::pot::Pot;
use super::things::{area_of, plain_part};
use crate::model::text::{capital, commas, count, signed};
use crate::model::{Area, Biome, Grid, Lot, Money, Potion, Relevance, Thing};
use crate::systems::{Gathering, Outcome, keyed};

/// How many doublings of value the printed table runs to.
const BANDS: i32 = 6;

impl Pantry<'_> {
    pub(super) fn rule_tables(&self) -> Vec<(String, Grid)> {
        let tables = [
            ("skills", self.skills()),
            ("areas", self.areas()),
            ("harvest", self.bestiary()),
            ("keeping", self.keeping()),
            ("relevance", self.relevance()),
            ("makings", self.makings()),
            ("penalties", self.penalties()),
            ("results", results()),
            ("sample", self.sample()),
        ];
        keyed(tables)
    }

    pub(super) fn forage_sheet(&self, biome: &Biome) -> Gathering {
        let (foraging, skills, keeping) = (&self.rules.foraging, &self.rules.skills, &self.rules.keeping);
        let area = area_of(Some(biome));
        let [safe, hazardous] = [false, true].map(|hazardous| self.money(self.rules.forage_price(area, hazardous)));
        let loss = format!("{} an hour, parts {}", count(keeping.forage_loss, OUNCE), count(keeping.parts_loss, POUND));
        let notes = [
            (
                "Skills",
                format!(
                    "{} identifies and {} gathers; for plants, {} does both.",
                    skills.know_forage, skills.take_forage, skills.herbal
                ),
            ),
            (
                "Price",
                format!(
                    "{} country: {safe} an ounce, or {hazardous} if the harvest is hazardous; {} if found dried.",
                    capital(area.word()),
                    times(self.rules.dried_rate())
                ),
            ),
            ("Seeking", format!("One chosen thing is at {}, unless its site is known.", signed(foraging.seeking))),
            ("Spoilage", format!("Forage loses {loss}, without a daily {} roll.", skills.keep)),
        ];
        let harvest = self.local_harvest(biome);
        let rule = format!(
            "{} minutes and a roll against {}. Each point of margin gathers an ounce.",
            foraging.minutes, skills.take_forage
        );
        Gathering {
            tables: Vec::from_iter((!harvest.rows.is_empty()).then_some(harvest)),
            ..Gathering::new(rule, notes)
        }
    }

    fn local_harvest(&self, biome: &Biome) -> Grid {
        let rows = self.monsters(Some(biome)).flat_map(|monster| {
            parts(monster).into_iter().map(move |part| {
                let (know, take) = self.rules.part_skills(monster, &part);
                let (name, price) = (self.part_card(monster, &part).name, self.rules.part_price(monster, &part));
                [name, commas(&part.properties), format!("{know}; {take}"), self.yield_of(monster), self.money(price)]
            })
        });
        let minutes = self.rules.harvesting.minutes;
        Grid::new("Monsters to harvest", ["Part", "Good for", "Identify; harvest", "Yield", "Per lb"], rows)
            .note(format!("{minutes} minutes a part, at a penalty for wounds. The yield is for each point of margin."))
    }

    fn bestiary(&self) -> Grid {
        let row = |monster: &Monster| {
            let priced = |part: &Part| {
                let marks = format!("{}{}", if part.inner { "*" } else { "" }, if part.toxin { "†" } else { "" });
                let price = self.money(self.rules.part_price(monster, part));
                let uses =
                    if part.properties.is_empty() { String::new() } else { format!(" ({})", commas(&part.properties)) };
                format!("{}{marks} {price}{uses}", part.name)
            };
            let figures = format!("{}+{}+{}", monster.attack, monster.dr, monster.advantages);
            let parts = parts(monster).iter().map(priced).collect::<Vec<String>>().join("; ");
            [monster.name.clone(), monster.nature.to_string(), figures, self.yield_of(monster), parts]
        };
        let mundane = times(self.rules.harvesting.mundane);
        Grid::new(
            "Monsters to harvest",
            ["Monster", "Nature", "Figures", "Yield", "Parts, per lb (good for)"],
            self.monsters(None).map(row),
        )
        .note(format!(
            "Figures are attack dice, DR and advantages, {mundane} unless {}. The yield is for each point of margin. \
                 An inner part is marked *, a toxin †.",
            Nature::Magical
        ))
    }

    fn skills(&self) -> Grid {
        let skills = &self.rules.skills;
        let or_herbal = |skill: &str| format!("{skill} or {}", skills.herbal);
        let parts = format!("{} outside, {} inside", skills.take_outer_part, skills.take_inner_part);
        let rows = [
            ["Plants", &or_herbal(&skills.know_forage), &or_herbal(&skills.take_forage)],
            ["Other forage", &skills.know_forage, &skills.take_forage],
            ["Mundane parts", &skills.know_mundane_part, &parts],
            ["Magical parts", &skills.know_magical_part, &parts],
            ["Mundane toxins", &skills.know_mundane_part, &skills.take_mundane_toxin],
            ["Magical toxins", &skills.know_magical_part, &skills.take_magical_toxin],
        ];
        Grid::new("Who gathers what", ["Quarry", "To identify", "To take"], rows.map(|row| row.map(str::to_owned)))
    }

    fn areas(&self) -> Grid {
        let row = |&area: &Area| {
            let biomes = self.packs.biomes.iter().filter(|biome| area_of(Some(biome)) == area).map(|biome| &biome.name);
            let [safe, hazardous] = [false, true].map(|hazardous| self.money(self.rules.forage_price(area, hazardous)));
            [capital(area.word()), commas(biomes), safe, hazardous]
        };
        Grid::new("The price of an ounce", ["Area", "Such as", "Safe", "Hazardous"], Area::ALL.iter().map(row))
    }

    fn keeping(&self) -> Grid {
        let keeping = &self.rules.keeping;
        let row =
            |state: &str, loss: String, weight: f64, value: f64| [state.to_owned(), loss, times(weight), times(value)];
        let rows = [
            row("Fresh parts", count(keeping.parts_loss, POUND), 1.0, 1.0),
            row("Fresh forage", count(keeping.forage_loss, OUNCE), 1.0, 1.0),
            row("Dried", "nothing".to_owned(), keeping.dried_weight, keeping.dried_value),
        ];
        Grid::new("Keeping", ["Lot", "Loses an hour", "Weight", "Value"], rows)
            .note(format!("Nothing is lost on a day when {} succeeds.", self.rules.skills.keep))
    }

    fn relevance(&self) -> Grid {
        let row = |&relevance: &Relevance| {
            let test = match relevance {
                Relevance::Ideal => "the potion's first property",
                Relevance::Close => "another of its properties",
                Relevance::Related => "near kin of the first",
                Relevance::Unrelated => "none of these",
            };
            [capital(relevance.word()), test.to_owned(), times(self.rules.relevance.of(relevance))]
        };
        Grid::new("Relevance", ["Degree", "It has", "Value"], Relevance::ALL.iter().rev().map(row))
    }

    fn makings(&self) -> Grid {
        let row = |potion: &&Potion| {
            let (chief, others) = potion.properties.split_first()?;
            let kin = self.kin(potion).iter().filter(|kin| !others.contains(kin));
            let materials = self.money(self.rules.materials(potion)?);
            Some([potion.name.clone(), chief.to_string(), commas(others), commas(kin), materials])
        };
        Grid::new(
            "What each recipe wants",
            ["Potion", "Ideal", "Close", "Related", "A dose"],
            self.potions.iter().filter_map(row),
        )
    }

    fn sample(&self) -> Grid {
        let lots = sample_lots();
        let shares = self.shares(&lots, |lot| lot.relevance.unwrap_or(Relevance::Unrelated));
        let value = Pot::of(shares.iter().copied()).value();
        let penalty = signed(self.rules.penalty(value));
        self.pot_table(&shares)
            .note(format!("It comes to {}, which is brewed at {penalty} for value.", self.money(value)))
    }

    fn penalties(&self) -> Grid {
        let row = |doublings: i32| {
            let top = self.rules.brewing.easy_value * 2f64.powi(doublings);
            let penalty = self.rules.penalty(top);
            [self.money(top), signed(penalty), signed(penalty + i32::from(self.rules.brewing.kit))]
        };
        Grid::new("The penalty for value", ["Pot up to", "Penalty", "With a kit"], (0..BANDS).map(row))
    }
}

/// The pantry of the worked example, rated for a healing potion.
pub fn sample_lots() -> [Lot; 4] {
    let lots = [
        ("Lizard hide", 3, POUND, 5.5, Relevance::Unrelated),
        ("Saint's fern", 8, OUNCE, 1.0, Relevance::Ideal),
        ("Bog moss", 6, OUNCE, 2.0, Relevance::Related),
        ("Ogre marrow", 4, POUND, 12.0, Relevance::Related),
    ];
    lots.map(|(name, quantity, unit, price, relevance)| {
        let thing = Thing { name: name.into(), unit: unit.into(), value: Some(Money::new(price)), ..Thing::default() };
        Lot { relevance: Some(relevance), ..Lot::new(thing, quantity) }
    })
}

fn results() -> Grid {
    let rows = Outcome::ALL
        .iter()
        .zip(Outcome::legend())
        .map(|(&outcome, name)| [capital(&name), verdict(outcome).to_owned()]);
    Grid::new("What comes out", ["Roll", "The brew"], rows)
}

/// A monster's listed parts, or else its outside and inside.
fn parts(monster: &Monster) -> Vec<Part> {
    if monster.parts.is_empty() {
        vec![plain_part(false, false), plain_part(true, false)]
    } else {
        monster.parts.clone()
    }
}
