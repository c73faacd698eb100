//! What a hold full of flasks can make.

use indexmap::IndexMap;

use super::figures::Work;
use super::roll::Check;
use super::{Nebula, Need, Recipe};
use crate::model::text::{commas, count, list, normalise};
use crate::model::{Batch, Form, Grid, Kind, Lot, Potion, SeededRng, Sort, Thing};
use crate::problem::Problem;
use crate::systems::{Brewable, Report, bonus_words};

/// How much each stand-in adds to the divisor of the chance that a mix is hidden as loot.
const STAND_IN_PENALTY: usize = 3;

/// Whole flasks, in the order of the lots or stock that they came from.
struct Rack<'t>(Vec<Shelf<'t>>);

struct Shelf<'t> {
    thing: &'t Thing,
    folded: String,
    flasks: u32,
}

/// One way to fill a recipe.
#[derive(Clone, Default)]
struct Mix {
    /// A shelf for each need, in order.
    shelves: Vec<usize>,
    stand_ins: usize,
}

impl Mix {
    fn draws_on(&self, shelf: usize) -> u32 {
        self.shelves.iter().filter(|&&drawn| drawn == shelf).count() as u32
    }
}

impl Shelf<'_> {
    fn serves(&self, need: &Need<'_>) -> bool {
        self.flasks > 0 && (self.folded == need.folded || need.allows(self.thing))
    }
}

impl<'t> Rack<'t> {
    fn new(things: impl Iterator<Item = (&'t Thing, u32)>) -> Self {
        let shelf = |(thing, flasks): (&'t Thing, u32)| Shelf {
            thing,
            folded: normalise(&thing.name),
            flasks: if thing.sort == Sort::Ingredient { flasks } else { 0 },
        };
        Self(things.map(shelf).collect())
    }

    fn of_lots(lots: &'t [Lot]) -> Self {
        Self::new(lots.iter().map(|lot| (&lot.thing, lot.quantity as u32)))
    }

    /// As much as anyone could want of each thing.
    fn of_stock(stock: impl IntoIterator<Item = &'t Thing>) -> Self {
        Self::new(stock.into_iter().map(|thing| (thing, u32::MAX)))
    }

    /// The way to fill a recipe with the fewest stand-ins, if it takes no more than `most`.
    fn mix(&self, recipe: &Recipe<'_>, most: u8) -> Option<Mix> {
        let mut mixes = vec![Mix::default()];
        for need in &recipe.needs {
            let mut choices: Vec<(bool, usize)> = (self.0.iter().enumerate())
                .filter(|(_, shelf)| shelf.serves(need))
                .map(|(index, shelf)| (shelf.folded != need.folded, index))
                .collect();
            // The other needs can empty only so many shelves, so one of the best few is always free.
            choices.sort_unstable();
            choices.truncate(recipe.needs.len());
            let extend = |mix: &Mix, &(stand_in, shelf): &(bool, usize)| {
                let stand_ins = mix.stand_ins + usize::from(stand_in);
                let fits = stand_ins <= most.into() && mix.draws_on(shelf) < self.0[shelf].flasks;
                fits.then(|| Mix { shelves: [&mix.shelves[..], &[shelf]].concat(), stand_ins })
            };
            mixes = mixes.iter().flat_map(|mix| choices.iter().filter_map(|choice| extend(mix, choice))).collect();
        }
        mixes.into_iter().filter(|mix| !mix.shelves.is_empty()).min_by_key(|mix| mix.stand_ins)
    }

    /// How many times over the shelves can fill this mix.
    fn batches(&self, mix: &Mix) -> u32 {
        mix.shelves.iter().map(|&shelf| self.0[shelf].flasks / mix.draws_on(shelf)).min().unwrap_or(0)
    }

    /// "Forge Breath, Bog Reek for Sourdamp".
    fn describe(&self, mix: &Mix, recipe: &Recipe<'_>) -> String {
        commas(mix.shelves.iter().zip(&recipe.needs).map(|(&shelf, need)| match &self.0[shelf] {
            shelf if shelf.folded == need.folded => shelf.thing.name.clone(),
            shelf => format!("{} for {}", shelf.thing.name, need.name),
        }))
    }
}

impl Nebula<'_> {
    /// Each recipe that the rack can fill, taken alone.
    fn possible<'s>(&'s self, rack: &'s Rack<'_>) -> impl Iterator<Item = (&'s Recipe<'s>, Mix)> {
        self.recipes.iter().filter_map(|recipe| Some((recipe, rack.mix(recipe, self.rules.stand_ins.most)?)))
    }

    fn dc(&self, recipe: &Recipe<'_>, stand_ins: usize) -> i32 {
        i32::from(recipe.figures.dc) + self.stand_in_dc(stand_ins)
    }

    /// The gases of one recipe: more often a cheap one, and one with no stand-ins.
    pub(super) fn makings(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        let mixes: Vec<Mix> = self.possible(&Rack::of_stock(stock)).map(|(_, mix)| mix).collect();
        let cost = |mix: &Mix| mix.shelves.iter().map(|&shelf| stock[shelf].price().get()).sum::<f64>();
        let mix =
            rng.weighted(&mixes, |mix| 1.0 / (1.0 + cost(mix)) / (1 + STAND_IN_PENALTY * mix.stand_ins) as f64)?;
        let drawn = stock.iter().enumerate().filter(|(shelf, _)| mix.shelves.contains(shelf));
        Some(drawn.map(|(shelf, thing)| Lot::new(thing.clone(), mix.draws_on(shelf))).collect())
    }

    /// The recipes take turns at the flasks, first with the named gases alone and then with stand-ins.
    pub(super) fn share_out(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        let mut rack = Rack::of_lots(lots);
        let mut made: IndexMap<(usize, usize), (u32, IndexMap<usize, f64>)> = IndexMap::new();
        for most in [0, self.rules.stand_ins.most] {
            let mut open: Vec<_> =
                self.recipes.iter().enumerate().filter(|(_, recipe)| !recipe.is_among(barred)).collect();
            while !open.is_empty() {
                open.retain(|&(index, recipe)| {
                    let Some(mix) = rack.mix(recipe, most) else { return false };
                    // Large stores go down by quarters, so that any quantity ends soon.
                    let batches = (rack.batches(&mix) / 4).max(1);
                    let (works, uses) = made.entry((index, mix.stand_ins)).or_default();
                    *works = batches.saturating_add(*works);
                    for shelf in mix.shelves {
                        rack.0[shelf].flasks -= batches;
                        *uses.entry(shelf).or_default() += f64::from(batches);
                    }
                    true
                });
            }
        }
        let brewable = |((index, stand_ins), (works, uses)): ((usize, usize), (u32, IndexMap<usize, f64>))| {
            Brewable::new(self.batch(&self.recipes[index], works, stand_ins), uses.into_iter().collect())
        };
        made.into_iter().map(brewable).collect()
    }

    fn batch(&self, recipe: &Recipe<'_>, works: u32, stand_ins: usize) -> Batch {
        let note = (stand_ins > 0).then(|| format!("makeshift, DC {}", self.dc(recipe, stand_ins)));
        Batch { unit: Some(Thing::from(recipe.potion).unit), note, ..Batch::doses(&recipe.potion.name, works) }
    }

    /// `stock` less the notes on a recipe, and less all that serves one of its needs: the fewest things that will do,
    /// sparing some recipe that is not `barred` if that can be done.
    pub(super) fn without_recipe(&self, mut stock: Vec<Thing>, recipe: &Recipe<'_>, barred: &[&Potion]) -> Vec<Thing> {
        let notes = recipe.notes_name();
        stock.retain(|thing| thing.name != notes);
        let rack = Rack::of_stock(&stock);
        if rack.mix(recipe, self.rules.stand_ins.most).is_none() {
            return stock;
        }
        let without = |need: &Need<'_>| -> Vec<Thing> {
            rack.0.iter().filter(|shelf| !shelf.serves(need)).map(|shelf| shelf.thing.clone()).collect()
        };
        let worth = |left: &Vec<Thing>| {
            (self.possible(&Rack::of_stock(left)).any(|(other, _)| !other.is_among(barred)), left.len())
        };
        recipe.needs.iter().map(without).max_by_key(worth).unwrap_or_default()
    }

    /// Checks that the pantry holds a recipe, shows what is drawn, and counts the stand-ins.
    pub(super) fn draw_from(&self, lots: &[Lot], recipe: &Recipe<'_>, report: &mut Report) -> Result<usize, Problem> {
        let (rack, most) = (Rack::of_lots(lots), self.rules.stand_ins.most);
        if recipe.needs.is_empty() {
            report.uses(Vec::new());
            return Ok(0);
        }
        let Some(mix) = rack.mix(recipe, most) else {
            let needs = recipe.needs.iter().map(|need| match need.property {
                Some(property) => format!("{} (or any {property} gas)", need.name),
                None => need.name.to_owned(),
            });
            return Err(Problem::new(format!("the pantry lacks the gases for {}", recipe.potion.name)).hint(format!(
                "it takes a flask each of {}, with {} at most",
                list(needs, "and"),
                count(most, "stand-in")
            )));
        };
        report.uses(mix.shelves.iter().map(|&shelf| (shelf, 1.0)).collect());
        report.step("Gases", rack.describe(&mix, recipe));
        Ok(mix.stand_ins)
    }

    /// What can be made from a pantry.
    pub(super) fn works_in_stock(&self, lots: &[Lot], bonus: i32, assisted: bool) -> Report {
        let mut report = Report::new("What the pantry makes", Form::Kit);
        let rack = Rack::of_lots(lots);
        let gases = rack.0.iter().filter(|shelf| shelf.thing.kind == Some(Kind::Gas));
        report.subtitle = count(gases.map(|shelf| f64::from(shelf.flasks)).sum::<f64>(), "flask") + " of gas";
        let names: Vec<String> = self.share_out(lots, &[]).into_iter().map(|brew| brew.makes.to_string()).collect();
        let row = |(recipe, mix): (&Recipe<'_>, Mix)| {
            let advantage = assisted && recipe.figures.work == Work::Complex;
            let check = Check { bonus, dc: self.dc(recipe, mix.stand_ins), advantage };
            [recipe.potion.name.clone(), rack.describe(&mix, recipe), check.dc.to_string(), check.percent()]
        };
        if names.is_empty() {
            report.text = "Nothing yet: no recipe has all its gases here.".to_owned();
        } else {
            report.text = format!("All at once: {}.", list(&names, "and"));
            let grid = Grid::new("By recipe", ["Recipe", "From", "DC", "Success"], self.possible(&rack).map(row));
            report.tables.push(grid.note(format!("Each taken alone, at {}.", bonus_words(bonus))));
        }
        report.figure("brewable", names);
        report
    }
}
