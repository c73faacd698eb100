//! A written system's figures as tables. One that would have no rows is left out.

use indexmap::IndexMap;

use super::Written;
use super::attempt::Attempt;
use super::figures::Succeeds;
use crate::model::text::{capital, commas, number, sentence};
use crate::model::{Chart, Cost, Fraction, Grid, Money, Potion, Rarity, Span};
use crate::systems::{chart_die, how_to_roll};

/// The scores in the table of odds, on each side of an ordinary one, and into how many steps the dice's range is cut.
const ODDS_SCORES: [i32; 5] = [-2, -1, 0, 1, 2];
const ODDS_STEPS: i32 = 10;

/// The table without the columns that are empty, and without the rows that are but for their first cell.
fn trimmed(mut grid: Grid) -> Grid {
    grid.rows.retain(|row| row.iter().skip(1).any(|cell| !cell.is_empty()));
    for column in (0..grid.columns.len()).rev() {
        if grid.rows.iter().all(|row| row[column].is_empty()) {
            grid.columns.remove(column);
            grid.rows.iter_mut().for_each(|row| drop(row.remove(column)));
        }
    }
    grid
}

impl Written<'_> {
    pub(super) fn rule_tables(&self) -> Vec<(String, Grid)> {
        let tables = [
            ("coins", self.coins()),
            ("prices", self.prices()),
            ("crafting", self.crafting()),
            ("brewing", self.brewing()),
            ("odds", self.odds()),
            ("mishaps", self.mishaps()),
            ("terrain", self.terrain()),
            ("mixing", self.mixing()),
            ("levels", self.levels()),
        ];
        let credit = self.rules.credit.clone();
        let tables = tables.into_iter().map(|(key, grid)| (key.to_owned(), grid)).chain(self.gear_tables());
        let tables = tables.map(|(key, grid)| (key, Grid { credit: credit.clone(), ..trimmed(grid) }));
        tables.filter(|(_, grid)| !grid.rows.is_empty()).collect()
    }

    fn shown(&self, amount: Option<Money>) -> String {
        amount.map(|amount| self.system.currency.show(amount)).unwrap_or_default()
    }

    fn shown_cost(&self, cost: Option<&Cost>) -> String {
        self.shown(self.system.money(cost))
    }

    /// A potion of each rarity that has figures.
    fn samples(&self) -> impl Iterator<Item = (String, Potion)> {
        let listed = Rarity::ALL.iter().filter(|rarity| self.rules.rarities.contains_key(*rarity));
        listed.map(|&rarity| (capital(rarity.word()), Potion { rarity: Some(rarity), ..Potion::default() }))
    }

    fn coins(&self) -> Grid {
        let coins = &self.rules.coins;
        let least = coins.iter().min_by(|a, b| a.1.get().total_cmp(&b.1.get()));
        let rows = least.into_iter().flat_map(|(unit, least)| {
            let others = coins.iter().filter(move |(name, _)| *name != unit);
            others.map(move |(name, worth)| {
                [format!("1 {name}"), format!("{} {unit}", number(worth.get() / least.get()))]
            })
        });
        Grid::new("Coins", ["Coin", "Worth"], rows)
    }

    fn prices(&self) -> Grid {
        let rows = self.samples().map(|(name, Potion { rarity, .. })| {
            let ingredient = self.shown_cost(self.system.figure(rarity, |grade| grade.ingredient_price.as_ref()));
            let potion = self.shown_cost(self.system.figure(rarity, |grade| grade.potion_price.as_ref()));
            [name, ingredient, potion, commas(self.system.figure(rarity, |grade| grade.sold_in))]
        });
        Grid::new("Prices", ["Rarity", "Ingredient", "Potion", "Sold in"], rows)
    }

    fn crafting(&self) -> Grid {
        let rows = self.samples().filter_map(|(name, potion)| {
            let terms = self.book_terms(&potion)?;
            Some([name, terms.hours.map(|hours| self.duration(hours)).unwrap_or_default(), self.shown(terms.cost)])
        });
        let note = self.materials().map(|materials| format!("Materials are {materials}."));
        Grid::new("By the book", ["Rarity", "Time", "Cost"], rows).note(note.unwrap_or_default())
    }

    fn brewing(&self) -> Grid {
        let term = self.rules.check.as_ref().and_then(|check| check.term.as_deref()).unwrap_or("Difficulty");
        let rows = self.samples().map(|(name, potion)| {
            let terms = self.terms(&potion);
            let base = self.system.figure(potion.rarity, |grade| grade.base.clone());
            let base = base.filter(|base| self.gear_named(base).is_some()).unwrap_or_default();
            [name, commas(terms.difficulty), commas(terms.hours.map(number)), self.shown(terms.cost), base]
        });
        Grid::new("From a recipe", ["Rarity", term, "Hours", "Cost", "Base"], rows)
    }

    /// An ordinary brewer's attempt at each rarity.
    fn attempts(&self) -> Vec<(String, Attempt<'_>)> {
        let attempt = |(name, potion): (String, Potion)| {
            Some((name, self.rules.check.as_ref()?.against(self.terms(&potion).difficulty?)))
        };
        self.samples().filter_map(attempt).collect()
    }

    fn odds(&self) -> Grid {
        let Some(check) = &self.rules.check else { return Grid::default() };
        let Span { from, to } = check.dice.span();
        let scores = ODDS_SCORES.map(|steps| check.ordinary_score() + steps * ((to - from + 1) / ODDS_STEPS).max(1));
        let row = |(name, attempt): (String, Attempt<'_>)| {
            [name].into_iter().chain(scores.map(|score| Attempt { score, ..attempt }.odds(&[0])[0].percent())).collect()
        };
        Grid {
            title: "Chance of success".to_owned(),
            note: format!("By the brewer's {}.", check.score_name()),
            columns: ["Rarity".to_owned()].into_iter().chain(scores.map(|score| check.score_words(score))).collect(),
            rows: self.attempts().into_iter().map(row).collect(),
            ..Grid::default()
        }
    }

    pub(super) fn odds_chart(&self) -> Chart {
        let check = self.rules.check.as_ref();
        let floors: Vec<i32> =
            [0].into_iter().chain(check.and_then(|check| check.mishap_by).map(|by| 1 - i32::from(by))).collect();
        let mut bars: Vec<_> =
            self.attempts().into_iter().map(|(name, attempt)| (name, attempt.odds(&floors))).collect();
        let mut outcomes = ["success", "failure", "mishap"][..=floors.len()].to_vec();
        let note = match check.filter(|_| !bars.is_empty()) {
            Some(check) => {
                let verb = if check.succeeds == Succeeds::Over { "adds" } else { "has a skill of" };
                format!("For a brewer who {verb} {}.", check.score_words(check.ordinary_score()))
            }
            None => {
                bars.push(("Any".to_owned(), vec![Fraction::ALWAYS]));
                outcomes.truncate(1);
                "No check is rolled.".to_owned()
            }
        };
        let outcomes = outcomes.into_iter().map(str::to_owned).collect();
        Chart { title: "How a recipe turns out".to_owned(), note, axis: "rarity".to_owned(), outcomes, bars }
    }

    fn mishaps(&self) -> Grid {
        let mishaps = &self.rules.brewing.mishaps;
        let rows = mishaps.iter().zip(1..).map(|(mishap, face): (_, u32)| [face.to_string(), sentence(mishap)]);
        Grid::new("Mishaps", [&chart_die(mishaps.len()).to_string(), "What goes wrong"], rows)
            .note(how_to_roll(mishaps.len()))
    }

    fn terrain(&self) -> Grid {
        let (Some(check), Some(foraging)) = (&self.rules.check, &self.rules.foraging) else { return Grid::default() };
        let mut places: IndexMap<i16, Vec<&str>> = IndexMap::new();
        foraging.terrain.iter().for_each(|(name, difficulty)| places.entry(*difficulty).or_default().push(name));
        places.entry(foraging.difficulty).or_default().push(if foraging.terrain.is_empty() {
            "anywhere"
        } else {
            "anywhere else"
        });
        places.sort_keys();
        let rows = places
            .into_iter()
            .map(|(difficulty, names)| [capital(&check.target(difficulty.into())), capital(&commas(names))]);
        Grid::new("Foraging", ["Check", "Terrain"], rows)
    }

    fn mixing(&self) -> Grid {
        let Some(mixing) = &self.rules.mixing else { return Grid::default() };
        let rows = mixing.rows.iter().map(|row| [row.roll.to_string(), sentence(&row.text)]);
        Grid::new("Mixing potions", [&mixing.dice.to_string(), "Outcome"], rows)
    }

    fn levels(&self) -> Grid {
        let mut from = 1;
        let rows = self.rules.loot.levels.iter().map(|tier| {
            let first = std::mem::replace(&mut from, tier.up_to.saturating_add(1));
            let levels = if first >= tier.up_to { first.to_string() } else { format!("{first}–{}", tier.up_to) };
            [levels, self.shown_cost(Some(&tier.cache)), commas(tier.rarest)]
        });
        Grid::new("Loot by level", ["Levels", "One cache", "Rarest"], rows)
    }

    /// A table for each label that the gear has, keyed by its plural, with the rows of their cards.
    fn gear_tables(&self) -> Vec<(String, Grid)> {
        let mut sorts: IndexMap<String, Vec<[String; 3]>> = IndexMap::new();
        for gear in self.gear() {
            let key = gear.label.as_deref().map_or_else(|| "gear".to_owned(), crate::model::text::plural);
            let figures = gear.fields.iter().map(|(label, value)| sentence(&format!("{label}: {value}")));
            let price = gear.price.as_ref().map_or_else(|| self.shown(gear.value), |price| price.as_str().to_owned());
            sorts.entry(key).or_default().push([gear.name.clone(), price, figures.collect::<Vec<String>>().join(" ")]);
        }
        let table =
            |(key, rows): (String, _)| (key.clone(), Grid::new(capital(&key), ["Name", "Price", "Rules"], rows));
        sorts.into_iter().map(table).collect()
    }
}
