//! A forage table as text, Markdown and JSON.

use serde_json::{Value, json};

use super::view::forage_chances;
use super::{Forage, ForageView};
use crate::plain::json::{item, merged};
use crate::plain::{Outline, joined, tagged};
use crate::view::ThingView;

impl Outline {
    pub fn forage(&mut self, forage: &ForageView) {
        self.heading(1, joined([&forage.title, &forage.season], ", "));
        self.paragraph(joined([&forage.scene, &forage.rule], " "));
        let rows = forage.rows.iter().map(|row| {
            let trouble =
                || ThingView { name: "Trouble".to_owned(), description: row.trouble.clone(), ..ThingView::default() };
            let find = row.find.clone().unwrap_or_else(trouble);
            [
                row.roll.clone(),
                row.chance.clone(),
                tagged(find.name.clone(), &find),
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
}

pub(super) fn json(forage: &Forage) -> Value {
    let rows = forage.rows.iter().zip(forage_chances(forage)).map(|(row, chance)| {
        let about = row.find.as_ref().map_or_else(|| json!({"name": "Trouble", "trouble": row.trouble}), item);
        merged(json!({"from": row.roll.from, "to": row.roll.to, "chance": chance.value()}), about)
    });
    json!({"title": forage.title, "season": forage.season, "die": forage.die, "rows": rows.collect::<Vec<Value>>(), "days": forage.days})
}
