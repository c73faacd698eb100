//! The rule tables and the chart of the odds.

use super::figures::Work;
use super::roll::Check;
use super::{Nebula, Recipe};
use crate::model::text::{capital, commas, count, signed};
use crate::model::{Chart, Grid, Rarity, Span};
use crate::systems::{Outcome, bonus_words, keyed};

/// The DCs on which the printed odds are reckoned.
const DCS: [i32; 7] = [8, 10, 12, 14, 16, 18, 20];

impl Nebula<'_> {
    pub(super) fn rule_tables(&self) -> Vec<(String, Grid)> {
        let tables = [
            ("works", self.work_table()),
            ("recipes", self.recipe_table()),
            ("simple-recipes", self.short_table(Work::Simple)),
            ("complex-recipes", self.short_table(Work::Complex)),
            ("gases", self.gas_table()),
            ("gathering", self.gathering_table()),
            ("prices", self.price_table()),
            ("odds", odds_table()),
        ];
        keyed(tables)
    }

    fn work_table(&self) -> Grid {
        let (research, invention) = (&self.rules.research, &self.rules.invention);
        let row = |&work: &Work| {
            let (time, dc) = match work {
                Work::Simple => (self.rules.simple_time.clone(), "the recipe's".to_owned()),
                Work::Complex => ("the recipe's".to_owned(), "the recipe's".to_owned()),
                Work::Research => (count(research.days, "day"), "the new recipe's".to_owned()),
                Work::Invention => {
                    ("on the spot".to_owned(), format!("a like recipe's, {}", bonus_words(invention.dc.into())))
                }
            };
            [self.skill(work).to_owned(), time, dc]
        };
        Grid::new("The four skills", ["Skill", "Time", "DC"], Work::ALL.iter().map(row))
    }

    fn recipe_table(&self) -> Grid {
        let row = |Recipe { potion, figures, .. }: &Recipe<'_>| {
            let time = self.time(figures).unwrap_or_default().to_owned();
            [potion.name.clone(), figures.work.to_string(), figures.dc.to_string(), time, commas(&figures.gases)]
        };
        Grid::new("The recipes", ["Recipe", "Work", "DC", "Time", "Gases"], self.recipes.iter().map(row))
    }

    fn short_table(&self, work: Work) -> Grid {
        let recipes = self.recipes.iter().filter(|recipe| recipe.figures.work == work);
        let row = |Recipe { potion, figures, .. }: &Recipe<'_>| {
            [potion.name.clone(), figures.dc.to_string(), commas(&figures.gases)]
        };
        Grid::new(format!("{} recipes", capital(work.word())), ["Recipe", "DC", "Gases"], recipes.map(row))
    }

    fn gas_table(&self) -> Grid {
        let rows = self.gases.values().map(|(need, users)| {
            [need.name.to_owned(), need.property.map(ToString::to_string).unwrap_or_default(), commas(users)]
        });
        Grid::new("The named gases", ["Gas", "Stand-in", "Used in"], rows)
            .note(format!("A stand-in needs the property shown, and is at DC {}.", signed(self.rules.stand_ins.dc)))
    }

    fn gathering_table(&self) -> Grid {
        let (dc, step) = (i32::from(self.rules.gathering.dc), i32::from(self.rules.gathering.points_per_flask));
        let band = |band: i32| {
            let from = dc + band * step;
            [Span { from, to: from + step - 1 }.to_string(), self.flasks(from).to_string()]
        };
        let rows = [[format!("under {dc}"), "0".to_owned()]].into_iter().chain((0..4).map(band));
        Grid::new("What the net holds", ["Total", "Flasks"], rows)
    }

    fn price_table(&self) -> Grid {
        let row =
            |&rarity: &Rarity| [capital(rarity.word()), self.rules.money.show(self.rules.gas_prices.of(Some(rarity)))];
        Grid::new("Gas on the quay", ["Rarity", "A flask"], Rarity::ALL.iter().map(row))
    }

    pub(super) fn odds_chart(&self) -> Chart {
        let bonus = self.rules.gathering.ordinary_bonus.into();
        let bar = |dc: i32| {
            let odds = Check { bonus, dc, advantage: false }.odds();
            (dc.to_string(), odds.into_iter().map(|(_, chance)| chance).collect())
        };
        Chart {
            title: "The odds of a working".to_owned(),
            note: format!("For an ordinary hand, at {} and alone.", bonus_words(bonus)),
            axis: "DC".to_owned(),
            outcomes: Outcome::legend(),
            bars: DCS.map(bar).into(),
        }
    }
}

fn odds_table() -> Grid {
    let row = |dc: i32| {
        let chance = |bonus: i32, advantage: bool| Check { bonus, dc, advantage }.percent();
        [dc.to_string(), chance(2, false), chance(2, true), chance(5, false), chance(5, true)]
    };
    Grid::new("What a helper is worth", ["DC", "+2", "+2, helped", "+5", "+5, helped"], DCS.map(row))
        .note("The chance of success, by bonus.")
}
