//! Rolls on the GM's own tables.

use crate::model::text::fold;
use crate::model::{Dice, Packs, SeededRng, Table, limits};
use crate::problem::Problem;

/// So many results, with their dice and their inner tables rolled.
pub fn roll_table(packs: &Packs, table: &Table, count: usize, rng: &mut SeededRng) -> Result<Vec<String>, Problem> {
    let mut roller = Roller { packs, rng, left: limits::TABLE_RESULTS + count * limits::RECURSION, bytes: 0 };
    (0..count).map(|_| roller.roll(table, 0).map_err(|problem| placed(packs, table, problem))).collect()
}

fn placed(packs: &Packs, table: &Table, problem: Problem) -> Problem {
    Problem { place: packs.tables.listing(&table.name).map(|listed| listed.place.clone()), ..problem }
}

struct Roller<'a> {
    packs: &'a Packs,
    rng: &'a mut SeededRng,
    /// How many more rolls may be made.
    left: usize,
    /// How much text they have given.
    bytes: u64,
}

impl Roller<'_> {
    fn roll(&mut self, table: &Table, depth: usize) -> Result<String, Problem> {
        if depth > limits::RECURSION {
            return Err(Problem::past_limit(
                &format!("the table `{}` lies too deep within other tables", table.name),
                limits::RECURSION,
            )
            .hint("look for a table that leads back to itself"));
        } else if self.left == 0 {
            return Err(Problem::past_limit("one roll gives too many results", limits::TABLE_RESULTS));
        }
        self.left -= 1;
        let (dice, spans) = table.ranges().map_err(|faults| Problem::new(faults.join("; ")))?;
        let total = dice.roll(self.rng);
        let Some((row, _)) = table.rows.iter().zip(spans).find(|(_, span)| span.contains(total)) else {
            return Ok(String::new());
        };
        self.bytes += (row.name.len() + row.description.as_ref().map_or(0, String::len)) as u64;
        if self.bytes > limits::FILE_BYTES {
            return Err(Problem::past_limit("the results are too long", format!("{} MB", limits::FILE_BYTES >> 20)));
        }
        let quantity = row.quantity.map(|dice| dice.roll(self.rng).max(0));
        let mut words = self.inline(&row.name);
        if let Some(inner) = &row.table {
            let inner = self.packs.tables.find(inner.as_str())?;
            let results: Vec<String> =
                (0..quantity.unwrap_or(1)).map(|_| self.roll(inner, depth + 1)).collect::<Result<_, _>>()?;
            words = joined(words, ": ", results.join("; "));
        } else if let Some(quantity) = quantity {
            words = format!("{quantity} × {words}");
        }
        let description = self.inline(row.description.as_deref().unwrap_or_default());
        Ok(joined(words, ": ", description))
    }

    /// The text with each `[[1d6]]` rolled.
    fn inline(&mut self, text: &str) -> String {
        crate::model::with_dice(text, |dice: Dice| dice.roll(self.rng).to_string())
    }
}

fn joined(first: String, mark: &str, second: String) -> String {
    match (first.is_empty() || second.is_empty(), first.ends_with(['.', ':', '!', '?', ','])) {
        (true, _) => first + &second,
        (false, true) => format!("{first} {second}"),
        (false, false) => first + mark + &second,
    }
}

/// The table and every table that it leads to, each once.
pub fn family(packs: &Packs, table: &Table) -> Vec<Table> {
    let mut tables = vec![table.clone()];
    let mut next = 0;
    while let Some(table) = tables.get(next) {
        let inner: Vec<&Table> =
            table.rows.iter().filter_map(|row| packs.tables.get(row.table.as_ref()?.as_str())).collect();
        for table in inner {
            if tables.iter().all(|known| fold(&known.name) != fold(&table.name)) {
                tables.push(table.clone());
            }
        }
        next += 1;
    }
    tables
}

/// A problem for each table whose every row leads, sooner or later, back round.
pub fn endless_tables(packs: &Packs) -> Vec<Problem> {
    let mut endless: Vec<&Table> = packs.tables.iter().filter(|table| !table.rows.is_empty()).collect();
    loop {
        let names: std::collections::HashSet<String> = endless.iter().map(|table| fold(&table.name)).collect();
        endless.retain(|table| {
            table.rows.iter().all(|row| row.table.as_ref().is_some_and(|inner| names.contains(inner.as_str())))
        });
        if endless.len() == names.len() {
            let problem = |table: &Table| {
                Problem::new(format!("the table `{}` loops: no roll on it can end", table.name))
                    .hint("give it a row that names no table")
            };
            return endless.into_iter().map(|table| placed(packs, table, problem(table))).collect();
        }
    }
}
