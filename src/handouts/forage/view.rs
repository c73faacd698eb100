//! A forage table, and a journey.

use indexmap::IndexMap;
use serde::Serialize;

use super::{Forage, Landscape, Outing};
use crate::art::Decor;
use crate::model::text::{capital, normalise, sentence};
use crate::model::{Fraction, Money, Thing};
use crate::view::{Fact, Picture, TableView, ThingView, Viewer};

#[derive(Debug, Clone, Serialize)]
pub struct ForageView {
    pub title: String,
    pub season: String,
    pub scene: String,
    /// The name of the biome's picture, if it has one.
    pub landscape: Option<String>,
    pub rule: String,
    pub die: String,
    pub rows: Vec<ForageRowView>,
    pub notes: Vec<Fact>,
    pub tables: Vec<TableView>,
    /// A line that sums up the journey.
    pub summary: String,
    pub days: Vec<DayView>,
    /// All that the journey finds, added up.
    pub bag: Vec<ThingView>,
}

#[derive(Debug, Clone, Serialize)]
pub struct ForageRowView {
    pub roll: String,
    /// The exact chance: a percentage where that is exact, else a fraction.
    pub chance: String,
    pub percent: String,
    /// The chance against the likeliest row's, from 0 to 1.
    pub bar: f64,
    pub find: Option<ThingView>,
    pub trouble: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct DayView {
    pub number: usize,
    pub weather: String,
    pub searches: Vec<SearchView>,
}

#[derive(Debug, Clone, Serialize)]
pub struct SearchView {
    pub check: String,
    pub find: Option<ThingView>,
    pub trouble: String,
}

/// Each row's chance.
pub fn forage_chances(forage: &Forage) -> Vec<Fraction> {
    let spread = forage.die.spread().ok();
    forage.rows.iter().map(|row| spread.as_ref().map_or(Fraction::NEVER, |spread| spread.chance(row.roll))).collect()
}

/// A roll that was saved without a landscape is taken at its title, unless it has no season and so may be in space.
fn landscape(forage: &Forage) -> Option<Decor> {
    match forage.landscape.clone() {
        Some(Landscape { biome, traits, space: true }) => Some(Decor::Sky(biome, traits)),
        Some(Landscape { biome, traits, space: false }) => Some(Decor::Landscape(biome, traits)),
        None => forage.season.map(|_| Decor::Landscape(forage.title.clone(), Vec::new())),
    }
}

impl Viewer {
    pub fn forage(&mut self, forage: &Forage) -> ForageView {
        let chances = forage_chances(forage);
        let likeliest = chances.iter().map(|chance| chance.value()).fold(f64::MIN_POSITIVE, f64::max);
        let rows = forage.rows.iter().zip(chances).map(|(row, chance)| ForageRowView {
            roll: row.roll.to_string(),
            chance: self.language.chance(&chance.exact()),
            percent: self.language.chance(&chance.percent()),
            bar: chance.value() / likeliest,
            find: row.find.as_ref().map(|find| self.thing(find)),
            trouble: row.trouble.clone().unwrap_or_default(),
        });
        let rows = rows.collect();
        let mut bag: IndexMap<String, Thing> = IndexMap::new();
        let mut search = |outing: &Outing| {
            let find = forage.haul(outing).map(|find| {
                let more = |held: &mut Thing| held.quantity = Some(held.quantity().saturating_add(find.quantity()));
                bag.entry(normalise(&find.name)).and_modify(more).or_insert_with(|| find.clone());
                self.thing(&find)
            });
            SearchView { check: outing.check.clone(), find, trouble: outing.trouble.clone().unwrap_or_default() }
        };
        let days = forage.days.iter().zip(1..);
        let days = days
            .map(|(day, number)| DayView {
                number,
                weather: sentence(&day.weather),
                searches: day.searches.iter().map(&mut search).collect(),
            })
            .collect();
        let length = capital(&say!(self.language, "journey-days", count = forage.days.len()));
        let summary = match self.total(bag.values(), Money::ZERO) {
            Some(worth) => say!(self.language, "journey-summary-worth", days = length, worth = worth),
            None => say!(self.language, "journey-summary", days = length),
        };
        ForageView {
            title: self.language.word(&forage.title),
            season: forage.season.map(|season| self.language.word(season.word())).unwrap_or_default(),
            scene: forage.scene.clone().unwrap_or_default(),
            landscape: landscape(forage).map(|decor| self.pictures.add(Picture::Decor(decor))),
            rule: forage.rule.clone(),
            die: self.language.dice(forage.die),
            rows,
            notes: forage.notes.iter().map(|(label, value)| Fact::new(label, value)).collect(),
            tables: forage.tables.iter().map(|grid| self.table(grid)).collect(),
            summary,
            days,
            bag: bag.values().map(|thing| self.thing(thing)).collect(),
        }
    }
}
