//! The rule tables and the chart of the odds.

use indexmap::IndexSet;

use super::figures::Pairing;
use super::{Field, int_chance};
use crate::model::text::{capital, count, signed, spelled};
use crate::model::{Category, Chart, Grid, Rarity};
use crate::systems::{D20, chart_die, how_to_roll, keyed};

/// The charts that stand side by side in one table.
const CHARTS_ABREAST: usize = 4;

impl Field<'_> {
    pub(super) fn rule_tables(&self) -> Vec<(String, Grid)> {
        let (charts, optional) = Category::ALL.split_at(CHARTS_ABREAST);
        let general = [
            ("essences", self.essence_table()),
            ("categories", self.category_table()),
            ("pairs", self.pair_table()),
            ("samples", self.sample_table()),
            ("gathering", gathering_table()),
            ("prices", self.price_table()),
            ("charts", self.chart_table("The charts", charts)),
            ("optional-charts", self.chart_table("The optional charts", optional)),
        ];
        let side_effects = self
            .in_play(true)
            .map(|(category, pairing)| (format!("{category}-side-effects"), side_effect_table(category, pairing)));
        keyed(general).into_iter().chain(side_effects).collect()
    }

    fn essence_table(&self) -> Grid {
        let rows = self.rules.essences.iter().map(|(metal, essence)| {
            [capital(metal), signed(essence.save_modifier), self.rules.money.show(essence.price)]
        });
        Grid::new("Essences", ["Metal", "Saves", "A vial"], rows)
    }

    /// A category's name, starred if it is not in play.
    fn heading(&self, category: Category, pairing: &Pairing) -> String {
        capital(category.word()) + if pairing.optional && !self.rules.all_pairs { "*" } else { "" }
    }

    fn with_footnote(&self, grid: Grid) -> Grid {
        let starred = self.in_play(false).count() < self.rules.categories.len();
        grid.note(if starred { "* Optional; otherwise the pair cancels out." } else { "" })
    }

    fn category_table(&self) -> Grid {
        let rows = self.in_play(true).map(|(category, pairing)| {
            [pairing.sum(), self.heading(category, pairing), pairing.nature.clone(), pairing.side_effect_sort.clone()]
        });
        self.with_footnote(Grid::new("What the classes make", ["Classes", "Category", "It", "Side effects"], rows))
    }

    fn pair_table(&self) -> Grid {
        let rows = self.in_play(true).map(|(category, pairing)| [pairing.sum(), self.heading(category, pairing)]);
        self.with_footnote(Grid::new("Pairs", ["Classes", "Make"], rows))
    }

    /// The length of the first chart that has any entries, on which the printed odds are reckoned.
    fn usual_chart(&self) -> usize {
        self.charts.values().map(|chart| chart.len()).find(|&entries| entries > 0).unwrap_or(1)
    }

    fn sample_table(&self) -> Grid {
        let row = |samples: u32| {
            let rule = match samples {
                _ if samples == self.rules.samples_to_choose => "choose".to_owned(),
                1 => "one roll".to_owned(),
                _ => format!("{}, keep one", spelled(samples, "roll")),
            };
            [samples.to_string(), rule, self.offer_chance(self.usual_chart(), samples).exact()]
        };
        Grid::new("Samples", ["Of each", "On the chart", "Odds"], (1..=self.rules.samples_to_choose).map(row))
            .note(format!("The odds of one given entry in {}.", self.usual_chart()))
    }

    fn price_table(&self) -> Grid {
        let row = |&rarity: &Rarity| {
            let prices = [&self.rules.sample_prices, &self.rules.potion_prices];
            let [sample, potion] = prices.map(|prices| self.rules.money.show(prices.of(Some(rarity))));
            [capital(rarity.word()), sample, potion]
        };
        Grid::new("Nominal prices", ["Rarity", "Sample", "Concoction"], Rarity::ALL.iter().map(row))
            .note("For whatever has no price of its own.")
    }

    fn chart_table(&self, title: &str, categories: &[Category]) -> Grid {
        let charts: Vec<_> = categories.iter().map(|&category| self.chart_of(category)).collect();
        let faces = charts.iter().map(Vec::len).max().unwrap_or_default();
        let even = faces > 0 && charts.iter().all(|chart| chart.len() == faces);
        let headings = categories.iter().zip(&charts).map(|(category, chart)| match chart.len() {
            entries if entries > 0 && !even => format!("{} ({})", capital(category.word()), chart_die(entries)),
            _ => capital(category.word()),
        });
        let row = |index: usize| {
            let names =
                charts.iter().map(|chart| chart.get(index).map(|potion| potion.name.clone()).unwrap_or_default());
            [(index + 1).to_string()].into_iter().chain(names).collect()
        };
        let first = if even { chart_die(faces).to_string() } else { "Roll".to_owned() };
        let advice: IndexSet<String> = charts.iter().map(|chart| how_to_roll(chart.len())).collect();
        Grid {
            title: title.to_owned(),
            note: advice.into_iter().filter(|line| !line.is_empty()).collect::<Vec<String>>().join(" "),
            columns: [first].into_iter().chain(headings).collect(),
            rows: (0..faces).map(row).collect(),
            credit: None,
        }
    }

    pub(super) fn odds_chart(&self) -> Chart {
        let bar = |samples: u32| {
            let wanted = self.offer_chance(self.usual_chart(), samples);
            (samples.to_string(), vec![wanted, wanted.complement()])
        };
        Chart {
            title: "Getting what you wanted".to_owned(),
            note: format!("By samples of each class, on a chart of {}.", count(self.usual_chart() as f64, "entry")),
            axis: "samples".to_owned(),
            outcomes: vec!["the one you wanted".to_owned(), "something else".to_owned()],
            bars: (1..=self.rules.samples_to_choose).map(bar).collect(),
        }
    }
}

fn gathering_table() -> Grid {
    let row = |int: i32| {
        let miss = int_chance(int).complement();
        [int.to_string(), int_chance(int).exact(), (miss * miss).complement().exact()]
    };
    Grid::new("Finding a sample", ["INT", "In one try", "Within two"], (6..=18).step_by(2).map(row))
        .note(format!("A {D20} at or under INT."))
}

fn side_effect_table(category: Category, pairing: &Pairing) -> Grid {
    let rows = pairing.side_effects.iter().enumerate();
    let rows = rows.map(|(index, row)| [(index + 1).to_string(), row.name.clone(), row.effect.clone()]);
    let title = format!("{} side effects", capital(category.word()));
    Grid::new(title, [&chart_die(pairing.side_effects.len()).to_string(), "Name", "What happens"], rows)
        .note(how_to_roll(pairing.side_effects.len()))
}
