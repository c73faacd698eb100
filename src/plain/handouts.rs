//! Each handout as an outline. They are made of views, so a player's copy holds no more than its page does.

use super::Outline;
use crate::model::text::{commas, sentence};
use crate::model::{Part, Zine};
use crate::systems::Report;
use crate::view::{ChartView, ForageView, LootView, PartView, TableView, TablesView, ThingView, Viewer, carded};

/// The parts that are not empty, with this between them.
fn joined<const N: usize>(parts: [&str; N], between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join(between)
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
        let thing = carded(thing.clone());
        self.heading(level, &thing.name);
        self.paragraph(joined([&thing.subtitle, &thing.label, thing.rarity, &thing.price, &thing.code], " · "));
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

    pub fn tables(&mut self, view: &TablesView) {
        self.heading(1, &view.title);
        self.paragraph(&view.subtitle);
        self.list(view.results.clone());
        view.tables.iter().filter(|_| view.results.is_empty()).for_each(|table| self.grid(table));
    }

    pub fn loot(&mut self, loot: &LootView) {
        self.heading(1, &loot.title);
        self.paragraph(&loot.summary);
        for cache in &loot.caches {
            self.heading(2, format!("{}. {}", cache.room, cache.container));
            self.paragraph(joined([&cache.hiding_place, &cache.catch], " "));
            let what = |item: &ThingView| {
                if item.identified { joined([&item.name, &item.subtitle], ", ") } else { looks(item) }
            };
            let header = ["Amount", "Find", if loot.for_players { "" } else { "Value" }, "Code"];
            self.table(
                &header,
                cache.items.iter().map(|item| [item.amount.clone(), what(item), item.worth.clone(), item.code.clone()]),
            );
            self.list(
                cache.extras.iter().cloned().chain(cache.brewable.iter().map(|brew| format!("Can brew {brew}."))),
            );
        }
    }

    pub fn forage(&mut self, forage: &ForageView) {
        self.heading(1, joined([&forage.title, forage.season], ", "));
        self.paragraph(joined([&forage.scene, &forage.rule], " "));
        let rows = forage.rows.iter().map(|row| {
            let trouble =
                || ThingView { name: "Trouble".to_owned(), description: row.trouble.clone(), ..ThingView::default() };
            let find = row.find.clone().unwrap_or_else(trouble);
            [
                row.roll.clone(),
                row.chance.clone(),
                find.name,
                find.price,
                find.code,
                joined([&find.description, &find.hazard], " "),
            ]
        });
        self.table(&[&forage.die, "Chance", "Find", "Price", "Code", "Notes"], rows);
        self.list(forage.notes.iter().map(|note| format!("{}: {}", note.label, note.value)));
        forage.tables.iter().for_each(|table| self.grid(table));
        for day in &forage.days {
            self.heading(2, joined([&format!("Day {}", day.number), &day.weather], ": "));
            self.list(day.searches.iter().map(|search| match &search.find {
                Some(find) => format!("{} of {}, {} ({})", find.amount, find.name, find.code, search.check),
                None if search.trouble.is_empty() => format!("Nothing ({})", search.check),
                None => format!("Trouble: {}", search.trouble),
            }));
        }
        self.paragraph(if forage.days.is_empty() { "" } else { &forage.summary });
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

    fn chart(&mut self, chart: &ChartView) {
        self.heading(2, &chart.title);
        let header: Vec<&String> = [&chart.axis].into_iter().chain(&chart.outcomes).collect();
        self.table(&header, chart.bars.iter().map(|bar| [bar.label.clone()].into_iter().chain(bar.percents.clone())));
    }

    pub fn zine(&mut self, zine: &Zine, viewer: &mut Viewer) {
        let view = viewer.zine(zine, 0);
        self.heading(1, view.title);
        self.paragraph(joined([&view.subtitle, &view.author, &view.date], " · "));
        for (part, shown) in zine.parts.iter().chain(&zine.back_cover).zip(view.parts.iter().chain(&view.back_cover)) {
            match (part, shown) {
                (Part::Markdown(markdown), _) => self.prose(markdown),
                (_, PartView::Table(table) | PartView::Example(table)) => self.grid(table),
                (_, PartView::Chart(chart)) => self.chart(chart),
                (_, PartView::Entries(things)) => things.iter().for_each(|thing| self.thing(3, thing)),
                (_, PartView::Forage(forage)) => self.forage(forage),
                (_, PartView::Loot(loot)) => self.loot(loot),
                _ => {}
            }
        }
        view.colophon.into_iter().for_each(|paragraph| self.paragraph(paragraph));
    }
}
