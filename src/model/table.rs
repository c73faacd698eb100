//! A GM's own random tables.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::{capital, sentence};
use super::{Dice, Grid, Span, TableId, Weight, is_default, limits};
use crate::language::Language;

/// A random table, by weights or by ranges.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Table {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: Option<String>,
    /// What to roll; else one die with a face for each share or total.
    #[serde(default, alias = "dice", skip_serializing_if = "is_default")]
    pub die: Option<Dice>,
    #[serde(default)]
    pub rows: Vec<Row>,
}

/// One result of a table. A bare line of text is a row too.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Row {
    /// The totals that give this row, such as `1-8`.
    #[serde(alias = "range", skip_serializing_if = "is_default")]
    pub roll: Option<Span>,
    /// Its share of the chances, in a table without ranges.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<Weight>,
    /// The result. Dice in double brackets, `[[1d6]]`, are rolled.
    #[serde(alias = "text", skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: Option<String>,
    /// What only the GM may read.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: Option<String>,
    /// How many are found, or how many rolls are made on `table`.
    #[serde(skip_serializing_if = "is_default")]
    pub quantity: Option<Dice>,
    /// Another table to roll on.
    #[serde(skip_serializing_if = "is_default")]
    pub table: Option<TableId>,
}

impl Table {
    /// The dice to roll and each row's totals, or every reason why some total has no single row.
    pub fn ranges(&self) -> Result<(Dice, Vec<Span>), Vec<String>> {
        let fault = |message: String| Err(vec![message]);
        let mut spans: Vec<Span> = self.rows.iter().filter_map(|row| row.roll).collect();
        if self.rows.is_empty() {
            return fault("there are no rows".to_owned());
        } else if spans.is_empty() {
            spans = self.ranges_by_weight().map_err(|message| vec![message])?;
        } else if spans.len() < self.rows.len() {
            return fault("some rows have a `roll` and some do not".to_owned());
        }
        let highest = spans.iter().map(|span| span.to).max().unwrap_or(1).max(1).unsigned_abs();
        if self.die.is_none() && highest > limits::SIDES {
            return fault(format!("its die would have {highest} sides: the limit is {}", limits::SIDES));
        }
        let dice = self.die.map_or(Dice::new(1, highest), |die| die.covering(spans.iter().copied()));
        let mut faults = Span::faults(spans.iter().copied(), dice);
        faults.extend(dice.spread().err());
        if faults.is_empty() { Ok((dice, spans)) } else { Err(faults) }
    }

    fn ranges_by_weight(&self) -> Result<Vec<Span>, String> {
        let shares = || self.rows.iter().map(|row| i64::from(row.weight.unwrap_or_default().get()));
        let total: i64 = shares().sum();
        // Shares that divide only 66 are those of a table for one die with so many sides.
        let fits = |die: Dice| i64::from(die.sides()) % total == 0;
        let one_die = Dice::new(1, 66);
        let die = self.die.map(|die| if die == Dice::D66 && !fits(die) && fits(one_die) { one_die } else { die });
        let all = die.map_or(Span { from: 1, to: total.min(i32::MAX.into()) as i32 }, Dice::ranks);
        let faces = i64::from(all.to - all.from) + 1;
        if let Some(die) = die {
            let weighted = self.rows.iter().any(|row| row.weight.is_some());
            if faces % total != 0 || (die.count() > 1 && (weighted || faces != total)) {
                return Err(format!(
                    "{total} shares do not divide evenly over {die}; leave `die` out, or give each row a `roll`"
                ));
            }
        }
        let mut next = all.from;
        let span = |share: i64| {
            let from = next;
            next = next.saturating_add((share * (faces / total)) as i32);
            let ranks = Span { from, to: next - 1 };
            die.map_or(ranks, |die| die.totals_at(ranks))
        };
        Ok(shares().map(span).collect())
    }
}

/// The text with each roll in double brackets, `[[1d6]]`, put as `shown` words it.
pub fn with_dice(text: &str, mut shown: impl FnMut(Dice) -> String) -> String {
    let mut stretches = text.split("[[");
    let first = stretches.next().unwrap_or_default().to_owned();
    stretches.fold(first, |text, stretch| {
        match stretch.split_once("]]").and_then(|(dice, rest)| Some((dice.parse().ok()?, rest))) {
            Some((dice, rest)) => text + &shown(dice) + rest,
            None => text + "[[" + stretch,
        }
    })
}

impl Table {
    /// The table as it is printed, with each row's exact chance.
    pub fn grid(&self, language: &Language) -> Grid {
        let Ok((dice, spans)) = self.ranges() else { return Grid::default() };
        let spread = dice.spread().expect("`ranges` refuses dice that cannot be counted");
        let mut rows: Vec<(Span, &Row)> = spans.into_iter().zip(&self.rows).collect();
        rows.sort_by_key(|(span, _)| *span);
        let chance = |span: Span| language.chance(&spread.chance(span).exact());
        let rows = rows.into_iter().map(|(span, row)| [span.to_string(), row.words(language), chance(span)]);
        let columns = [language.dice(dice), language.word("Result"), language.say("table-chance")];
        Grid::new(capital(&self.name), columns.each_ref().map(String::as_str), rows)
            .note(self.description.clone().unwrap_or_default())
    }
}

impl Row {
    /// Its secret, marked as one, to follow its other words.
    pub fn secret_aside(&self, language: &Language) -> Option<String> {
        self.secret.as_ref().map(|secret| format!(" [{} {secret}]", language.say("table-secret")))
    }

    /// A result without this row's secret, in whichever language that was marked.
    pub fn without_secret(&self, result: &str) -> String {
        let Some(secret) = &self.secret else { return result.to_owned() };
        let ending = format!(" {secret}]");
        let unmarked = |stretch| match str::strip_suffix(stretch, ending.as_str()) {
            Some(before) => before.rsplit_once(" [").map_or(before, |(words, _)| words),
            None => stretch,
        };
        result.split_inclusive(ending.as_str()).map(unmarked).collect()
    }

    /// All that the row says, with its dice unrolled.
    fn words(&self, language: &Language) -> String {
        let head = match (&self.table, self.quantity) {
            (None, Some(quantity)) => format!("{quantity} × {}", self.name),
            _ => self.name.clone(),
        };
        let onward = self.table.as_ref().map(|table| match self.quantity {
            Some(times) => say!(language, "table-onward-times", table = table.as_str(), times = language.dice(times)),
            None => say!(language, "table-onward", table = table.as_str()),
        });
        let parts: Vec<String> = [Some(head), self.description.clone(), onward]
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .collect();
        let words = if parts.len() > 1 { parts.iter().map(|part| sentence(part)).collect() } else { parts };
        with_dice(&(words.join(" ") + &self.secret_aside(language).unwrap_or_default()), |dice| language.dice(dice))
    }
}
