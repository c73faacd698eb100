//! Repairs a table until each total has exactly one row, keeping the odds that Foundry gives it where it can.

use std::collections::BTreeSet;

use super::notes::{Notes, quote};
use crate::model::{Dice, Row, Span, Table, limits, text};
use crate::problem::{Place, Problem};

/// The dice that a GM owns.
const REAL_DICE: [i32; 7] = [4, 6, 8, 10, 12, 20, 100];

/// The most dice that a table is taken to be rolled on when it names none.
const MOST_DICE: i32 = 4;

const REPAIR_HINT: &str = "if that is not what was meant, change the table in the pack";

/// Tells the GM of each thing that was done to one table.
struct Repairer<'a> {
    name: String,
    place: &'a Place,
    notes: &'a mut Notes,
}

pub fn repaired(mut table: Table, place: &Place, notes: &mut Notes) -> Result<Table, Problem> {
    let mut repairer = Repairer { name: quote(&table.name), place, notes };
    let spans = || table.rows.iter().filter_map(|row| row.roll);
    if let Some(rows) = spans().reduce(|all, own| Span { from: all.from.min(own.from), to: all.to.max(own.to) }) {
        let stranded = |die: Dice| spans().find(|own| own.to < die.span().from || own.from > die.span().to);
        let written = table.die.map(|die| die.covering([rows]));
        let die = match written.filter(|&die| !is_d66(spans(), Some(die))) {
            None if is_d66(spans(), written) => Dice::D66,
            written => repairer.die(written, rows, written.and_then(stranded))?,
        };
        table.die = Some(die);
        table.rows.iter_mut().filter_map(|row| row.roll.as_mut()).for_each(|span| repairer.clip(span, die));
        if !Span::faults(table.rows.iter().filter_map(|row| row.roll), die).is_empty() {
            table.rows = repairer.cover(&table.rows, die)?;
        }
    } else if !table.rows.is_empty() {
        repairer.say("no result has a range, so the weights decide the odds");
        table.die = table.die.filter(|_| table.ranges().is_ok());
    }
    let hint = "fix its formula or its results, and import it again";
    table.ranges().map_err(|faults| repairer.problem(&faults.join("; ")).hint(hint))?;
    Ok(table)
}

/// A d10 and a d100 show their highest total as 0, so rows from 0 to 9 or to 99 are for those dice.
/// It is no part of `repaired`, because Foundry never rolls a 0 on them.
pub fn read_zero_as_highest(table: &mut Table, place: &Place, notes: &mut Notes) {
    let Some(first) = table.rows.first().and_then(|row| row.roll).filter(|span| span.from == 0) else { return };
    let sides = table.rows.iter().filter_map(|row| Some(row.roll?.to + 1)).max().unwrap_or_default();
    if !matches!(sides, 10 | 100) || table.die.is_some_and(|die| die != Dice::new(1, sides.unsigned_abs())) {
        return;
    }
    table.rows.push(Row { roll: Some(Span { from: sides, to: sides }), ..table.rows[0].clone() });
    if first.to == 0 {
        table.rows.remove(0);
    } else {
        table.rows[0].roll = Some(Span { from: 1, ..first });
    }
    let message = format!("the rows cover 0–{}, so 0 is read as the {sides} of a d{sides}", sides - 1);
    notes.say(place, message, REPAIR_HINT);
}

/// Whether rows from 11 to 66 are for two d6, though they name no die or one of 66 sides.
fn is_d66(mut rows: impl Iterator<Item = Span> + Clone, die: Option<Dice>) -> bool {
    let ends = rows.clone().map(|row| row.from).min().zip(rows.clone().map(|row| row.to).max());
    let can_fall = |total: i32| Dice::D66.ranks_of(Span { from: total, to: total }).is_some();
    die.is_none_or(|die| die == Dice::new(1, 66))
        && ends == Some((11, 66))
        && rows.all(|row| can_fall(row.from) && can_fall(row.to))
}

impl Repairer<'_> {
    fn problem(&self, message: &str) -> Problem {
        Problem::new(format!("in the table {}, {message}", self.name)).at(self.place.clone())
    }

    #[track_caller]
    fn say(&mut self, message: &str) {
        self.notes.add(self.problem(message).hint(REPAIR_HINT));
    }

    /// The dice to roll: those of the formula, unless one die with more or fewer sides fits the `rows` better.
    fn die(&mut self, formula: Option<Dice>, rows: Span, stranded: Option<Span>) -> Result<Dice, Problem> {
        let Some(die) = formula else { return self.unnamed_die(rows) };
        let all = die.span();
        let is_real = |span: Span| span.from == 1 && REAL_DICE.contains(&span.to);
        let (fitted, why) = match stranded {
            Some(row) if die.count() > 1 || die == Dice::D66 => {
                let problem = self.problem(&format!("{die} gives {all}, so the row for {row} never comes up"));
                return Err(problem.hint("change the formula or the range, and import it again"));
            }
            Some(row) => (rows, format!("{die} never reaches the row for {row}")),
            None if die == Dice::D66 => return Ok(die),
            None if die.count() == 1 && rows.to < all.to && (!is_real(all) || is_real(Span { to: rows.to, ..all })) => {
                (Span { to: rows.to, ..all }, format!("no row covers {} on {die}", Span { from: rows.to + 1, ..all }))
            }
            None => return Ok(die),
        };
        let fitted = self.one_die(fitted)?;
        self.say(&format!("{why}, so the die is now {fitted}"));
        Ok(fitted)
    }

    /// The dice for a table that names none: 2d6 for rows from 2 to 12, and the like, or else one die.
    fn unnamed_die(&mut self, rows: Span) -> Result<Dice, Problem> {
        let sides =
            REAL_DICE.into_iter().find(|sides| (2..=MOST_DICE).contains(&rows.from) && sides * rows.from == rows.to);
        let Some(sides) = sides else { return self.one_die(rows) };
        let dice = Dice::new(rows.from.unsigned_abs(), sides.unsigned_abs());
        self.say(&format!("no dice are named and the rows cover {rows}, so it is rolled on {dice}"));
        Ok(dice)
    }

    /// The die that gives each of these totals.
    fn one_die(&self, totals: Span) -> Result<Dice, Problem> {
        let (from, to) = (i64::from(totals.from), i64::from(totals.to));
        format!("d{}{:+}", to - from + 1, from - 1).parse().map_err(|_| {
            self.problem(&format!(
                "the rows cover {totals}, which takes too big a die: the limit is {} sides",
                limits::SIDES
            ))
        })
    }

    fn clip(&mut self, span: &mut Span, die: Dice) {
        let clipped = Span { from: span.from.max(die.span().from), to: span.to.min(die.span().to) };
        if clipped != *span {
            self.say(&format!("the row for {span} runs past the ends of {die}, so it now covers {clipped}"));
            *span = clipped;
        }
    }

    /// A row for each stretch of totals. Foundry rolls again where there is none, and gives all where there are several.
    fn cover(&mut self, rows: &[Row], die: Dice) -> Result<Vec<Row>, Problem> {
        let ends = rows.iter().filter_map(|row| row.roll).chain([die.span()]).flat_map(|span| [span.from, span.to + 1]);
        let ends: Vec<i32> = ends.collect::<BTreeSet<i32>>().into_iter().collect();
        let spans: Vec<Span> = ends.windows(2).map(|pair| Span { from: pair[0], to: pair[1] - 1 }).collect();
        let mut sharers: Vec<Vec<&Row>> = vec![Vec::new(); spans.len()];
        let mut bytes = 0;
        for (row, own) in rows.iter().filter_map(|row| Some((row, row.roll?))) {
            for at in ends.partition_point(|&end| end < own.from)..ends.partition_point(|&end| end <= own.to) {
                sharers[at].push(row);
                bytes += (row.name.len() + row.description.as_ref().map_or(0, String::len)) as u64;
                if sharers[at].len() > limits::OVERLAP || bytes > limits::FILE_BYTES {
                    let problem =
                        self.problem(&format!("too many rows cover {}: the limit is {}", spans[at], limits::OVERLAP));
                    return Err(problem.hint("give each total one row; in Foundry, let the weights set the ranges"));
                }
            }
        }
        Ok(spans
            .into_iter()
            .zip(sharers)
            .filter_map(|(span, rows)| Some((die.totals_at(die.ranks_of(span)?), rows)))
            .map(|(span, rows)| Row { roll: Some(span), ..self.merged(span, &rows) })
            .collect())
    }

    fn merged(&mut self, span: Span, rows: &[&Row]) -> Row {
        match rows {
            [] => {
                self.say(&format!("no row covers {span}, so that now says to roll again"));
                Row { name: "Roll again".to_owned(), ..Row::default() }
            }
            [row] => (*row).clone(),
            _ => {
                self.say(&format!("more than one row covers {span}, so that now has one row that gives them all"));
                let details: Vec<&str> = rows.iter().filter_map(|row| row.description.as_deref()).collect();
                let description = Some(details.join("\n\n")).filter(|text| !text.is_empty());
                let secret = rows.iter().filter_map(|row| row.secret.clone()).reduce(|all, more| all + "\n" + &more);
                let name = text::list(rows.iter().map(|row| in_words(row)), "and");
                Row { name, description, secret, ..Row::default() }
            }
        }
    }
}

/// A row's result, quantity and table as one phrase.
fn in_words(row: &Row) -> String {
    let quantity = row.quantity.map(|dice| format!("[[{dice}]] ×"));
    let table = row.table.as_ref().map(|table| format!("(roll on {table})"));
    [quantity, Some(row.name.clone()), table].into_iter().flatten().collect::<Vec<String>>().join(" ").trim().to_owned()
}
