//! What handouts share, as parts of an outline: things, tables, charts and reports.

use super::Outline;
use crate::model::text::{commas, sentence};
use crate::systems::Report;
use crate::view::{ChartView, TableView, ThingView, Viewer, for_card};

/// The parts that are not empty, with this between them.
pub fn joined<const N: usize>(parts: [&str; N], between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join(between)
}

/// A thing's words on a sheet, and its tags in brackets.
pub fn tagged(words: String, thing: &ThingView) -> String {
    if thing.tags.is_empty() { words } else { format!("{words} ({})", commas(&thing.tags)) }
}

/// What a list calls a thing: its name, subtitle and tags, or its looks if it is not identified.
pub fn listed_as(thing: &ThingView) -> String {
    if thing.identified { tagged(joined([&thing.name, &thing.subtitle], ", "), thing) } else { looks(thing) }
}

/// All that a player knows of an unidentified thing.
fn looks(thing: &ThingView) -> String {
    if thing.appearance.is_empty() { &thing.name } else { &thing.appearance }.clone()
}

impl Outline {
    pub fn thing(&mut self, level: usize, thing: &ThingView) {
        if !thing.identified {
            self.heading(level, format!("Unidentified, {}", thing.code));
            return self.paragraph(looks(thing));
        }
        let thing = for_card(thing.clone());
        self.heading(level, &thing.name);
        self.paragraph(joined([&thing.subtitle, &thing.label, &thing.rarity, &thing.price, &thing.code], " · "));
        let repeated =
            thing.description == thing.appearance || thing.facts.iter().any(|fact| fact.value == thing.appearance);
        self.paragraph(joined([if repeated { "" } else { &thing.appearance }, &thing.description], " "));
        let properties = (!thing.properties.is_empty()).then(|| format!("Properties: {}", commas(&thing.properties)));
        self.list(
            properties.into_iter().chain(thing.facts.iter().map(|fact| format!("{}: {}", fact.label, fact.value))),
        );
    }

    pub fn grid(&mut self, table: &TableView) {
        self.heading(2, &table.title);
        self.paragraph(&table.note);
        self.table(&table.header, table.rows.clone());
    }

    pub fn report(&mut self, report: &Report, viewer: &Viewer) {
        self.heading(1, &report.title);
        self.paragraph(sentence(&report.subtitle));
        self.table(&["", ""], report.working.iter().cloned().map(<[String; 2]>::from));
        self.paragraph(&report.text);
        report.tables.iter().for_each(|grid| self.grid(&viewer.table(grid)));
        let odds = report.odds.iter().filter(|_| report.odds.len() > 1).map(|(outcome, chance)| {
            let rolled = if *outcome == report.result { "← rolled" } else { "" };
            [outcome.replace('_', " "), chance.percent(), chance.to_string(), rolled.to_owned()]
        });
        self.table(&["Outcome", "Chance", "Exactly", ""], odds);
    }

    pub fn chart(&mut self, chart: &ChartView) {
        self.heading(2, &chart.title);
        let header: Vec<&String> = [&chart.axis].into_iter().chain(&chart.outcomes).collect();
        self.table(&header, chart.bars.iter().map(|bar| [bar.label.clone()].into_iter().chain(bar.percents.clone())));
    }
}
