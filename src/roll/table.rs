//! Rolls on the GM's own tables.

use super::world::World;
use crate::language::Language;
use crate::model::text::normalise;
use crate::model::{Dice, Grid, Packs, Row, SeededRng, Table, limits};
use crate::problem::Problem;

/// So many results, with their dice and their inner tables rolled.
pub fn roll_table(world: &World<'_>, table: &Table, count: usize, rng: &mut SeededRng) -> Result<Vec<String>, Problem> {
    let mut roller = Roller::new(world, count, rng);
    (0..count).map(|_| roller.roll(table, 0).map_err(|problem| placed(world.packs, table, problem))).collect()
}

/// So many results, in which no row comes twice, nor one that gave an `earlier` result, while others remain.
pub fn roll_unrepeated(
    world: &World<'_>,
    table: &Table,
    count: usize,
    earlier: &[&str],
    rng: &mut SeededRng,
) -> Result<Vec<String>, Problem> {
    let (dice, spans) = table.ranges().map_err(|faults| Problem::new(faults.join("; ")))?;
    let spread = dice.spread().map_err(Problem::new)?;
    let rows: Vec<(&Row, f64)> =
        table.rows.iter().zip(spans).map(|(row, span)| (row, spread.chance(span).value())).collect();
    let mut left: Vec<_> =
        rows.iter().copied().filter(|(row, _)| !earlier.iter().any(|result| gave(row, result))).collect();
    let mut roller = Roller::new(world, count, rng);
    let mut next = |_| {
        if left.is_empty() {
            left.clone_from(&rows);
        }
        let (row, _) = *roller.rng.weighted(&left, |(_, chance)| *chance).expect("every row has a chance");
        left.retain(|(other, _)| !std::ptr::eq(*other, row));
        roller.row(row, 0).map_err(|problem| placed(world.packs, table, problem))
    };
    (0..count).map(&mut next).collect()
}

/// Whether a result holds all of a row's words that are not dice. A saved roll keeps its results, and not their rows.
fn gave(row: &Row, result: &str) -> bool {
    let words = crate::model::with_dice(&row.name, |_| "\0".to_owned());
    !row.name.is_empty() && words.split('\0').all(|stretch| result.contains(stretch))
}

fn placed(packs: &Packs, table: &Table, problem: Problem) -> Problem {
    Problem { place: packs.tables.listing(&table.name).map(|listed| listed.place.clone()), ..problem }
}

struct Roller<'a> {
    packs: &'a Packs,
    language: &'a Language,
    rng: &'a mut SeededRng,
    /// How many more rolls may be made.
    left: usize,
    /// How much text they have given.
    bytes: u64,
}

impl<'a> Roller<'a> {
    /// A roller with enough rolls for so many results and the tables inside them.
    fn new(world: &'a World<'_>, count: usize, rng: &'a mut SeededRng) -> Self {
        let left = limits::TABLE_RESULTS + count * limits::RECURSION;
        Self { packs: world.packs, language: world.language(), rng, left, bytes: 0 }
    }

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
        self.row(row, depth)
    }

    fn row(&mut self, row: &Row, depth: usize) -> Result<String, Problem> {
        self.bytes +=
            (row.name.len() + row.description.iter().chain(&row.secret).map(String::len).sum::<usize>()) as u64;
        if self.bytes > limits::FILE_BYTES {
            return Err(Problem::past_size("the results are too long", limits::FILE_BYTES));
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
        Ok(joined(words, ": ", description) + &row.secret_aside(self.language).unwrap_or_default())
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
            if tables.iter().all(|known| normalise(&known.name) != normalise(&table.name)) {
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
        let names: std::collections::HashSet<String> = endless.iter().map(|table| normalise(&table.name)).collect();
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

/// A table of the GM's with those that it leads to, or one of the rules.
pub fn grids(world: &World<'_>, name: &str) -> Result<Vec<Grid>, Problem> {
    let own = world.rules.tables().into_iter().find(|(key, _)| normalise(key) == normalise(name));
    if let (Some(table), None) = (world.packs.tables.get(name), &own) {
        return Ok(family(world.packs, table).iter().map(|table| table.grid(world.language())).collect());
    }
    let all: Vec<(String, Grid)> = own
        .into_iter()
        .chain(world.packs.all_systems().flat_map(|system| world.under(system).rules.tables()))
        .collect();
    let known =
        world.packs.tables.iter().map(|table| table.name.as_str()).chain(all.iter().map(|(key, _)| key.as_str()));
    let found = all.iter().find(|(key, _)| normalise(key) == normalise(name)).map(|(_, grid)| vec![grid.clone()]);
    found.ok_or_else(|| {
        let mut problem = Problem::unknown("table", name, known);
        problem.hint.get_or_insert_with(|| "`philtre list tables` gives their names".to_owned());
        problem
    })
}
