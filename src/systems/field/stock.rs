//! What a heap of finds can brew.

use indexmap::IndexMap;

use super::Field;
use super::figures::{Essence, Pairing};
use crate::model::text::{capital, count, list, spelled};
use crate::model::{Batch, Category, Class, Form, Grid, Lot, Potion, SeededRng, Thing};
use crate::problem::Problem;
use crate::systems::{Brewable, Report};

/// Whole units of like things, by the index of their lot.
struct Heap(Vec<(usize, u32)>);

impl Heap {
    fn of(lots: &[Lot], belongs: impl Fn(&Thing) -> bool) -> Self {
        let units = lots.iter().enumerate().filter(|(_, lot)| belongs(&lot.thing));
        Self(units.map(|(index, lot)| (index, lot.quantity as u32)).filter(|(_, units)| *units > 0).collect())
    }

    fn size(&self) -> u32 {
        self.0.iter().fold(0, |sum, (_, units)| sum.saturating_add(*units))
    }

    /// Takes so many units, from the first lots first.
    fn take(&mut self, mut wanted: u32) -> Vec<(usize, f64)> {
        let take = |(index, units): &mut (usize, u32)| {
            let taken = wanted.min(*units);
            (wanted, *units) = (wanted - taken, *units - taken);
            (taken > 0).then_some((*index, taken.into()))
        };
        self.0.iter_mut().filter_map(take).collect()
    }
}

impl<'a> Field<'a> {
    fn samples(&self, lots: &[Lot], class: Class) -> Heap {
        Heap::of(lots, |thing| self.class_of(thing) == Some(class))
    }

    fn vials(&self, lots: &[Lot]) -> Heap {
        Heap::of(lots, |thing| self.essence_in(thing).is_some())
    }

    /// A sample of each of two classes and a vial of essence, the cheaper ones more often.
    pub(super) fn makings(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        let of_class = |class: Class| stock.iter().filter(|thing| self.class_of(thing) == Some(class)).collect();
        let pairs = self.in_play(false).map(|(_, pairing)| pairing.classes.map(of_class));
        let pairs: Vec<[Vec<&Thing>; 2]> = pairs.filter(|pair| !pair.iter().any(Vec::is_empty)).collect();
        let [first, second] = rng.pick(&pairs)?;
        let essences: Vec<&Thing> = stock.iter().filter(|thing| self.essence_in(thing).is_some()).collect();
        let pick = |things: &Vec<&Thing>| {
            let thing = rng.weighted(things, |thing| 1.0 / (1.0 + thing.price().get()))?;
            Some(Lot::new((*thing).clone(), 1))
        };
        [first, second, &essences].into_iter().map(pick).collect()
    }

    /// As many concoctions as the lots make at one sample of each class. A chart with a barred potion is not rolled on.
    pub(super) fn share_out(&self, lots: &[Lot], barred: &[&Potion], all_pairs: bool) -> Vec<Brewable> {
        let allowed = |category: Category| barred.iter().all(|potion| potion.category != Some(category));
        let pairings: Vec<_> = self.in_play(all_pairs).filter(|(category, _)| allowed(*category)).collect();
        let mut heaps: Vec<Heap> = Class::ALL.iter().map(|&class| self.samples(lots, class)).collect();
        let mut vials = self.vials(lots);
        let brewable = |((category, classes), brews): ((Category, [Class; 2]), u32)| {
            Brewable::new(
                Batch::rolls(category, brews),
                [classes.map(|class| heaps[class as usize].take(brews)).concat(), vials.take(brews)].concat(),
            )
        };
        let sizes = Class::ALL.iter().map(|&class| self.samples(lots, class).size()).collect();
        plan(&pairings, sizes, self.vials(lots).size()).into_iter().map(brewable).collect()
    }

    /// The classes to leave out so that none of these potions' charts can be reached: the fewest things that will do,
    /// sparing some other recipe if that can be done.
    pub(super) fn classes_to_drop(&self, stock: &[Thing], potions: &[&Potion]) -> Vec<Class> {
        let held: Vec<Class> = stock.iter().filter_map(|thing| self.class_of(thing)).collect();
        let whole = |pairing: &Pairing, dropped: &[Class]| {
            pairing.classes.iter().all(|class| held.contains(class) && !dropped.contains(class))
        };
        let barred = || potions.iter().filter_map(|potion| self.rules.categories.get(&potion.category?));
        let subset = |bits: u32| Class::ALL.iter().copied().filter(|&class| bits >> class as u32 & 1 == 1).collect();
        (0..1 << Class::ALL.len())
            .map(subset)
            .filter(|dropped: &Vec<Class>| !barred().any(|pairing| whole(pairing, dropped)))
            .min_by_key(|dropped| {
                let spares_a_recipe = self.in_play(false).any(|(_, pairing)| whole(pairing, dropped));
                (!spares_a_recipe, held.iter().filter(|class| dropped.contains(class)).count())
            })
            .unwrap_or_default()
    }

    /// Checks that the pantry holds a brew, and returns its essence: the one named, or else the cheapest.
    pub(super) fn draw_from(
        &self,
        lots: &[Lot],
        pairing: &Pairing,
        samples: u32,
        metal: Option<&str>,
    ) -> Result<(&'a str, &'a Essence), Problem> {
        for class in pairing.classes {
            let held = self.samples(lots, class).size();
            if held < samples {
                let noun = format!("{class} sample");
                return Err(Problem::new(format!("the pantry holds {}", spelled(held, &noun)))
                    .hint(format!("this brew takes {}", spelled(samples, &noun))));
            }
        }
        let held = lots.iter().filter(|lot| lot.quantity >= 1.0).filter_map(|lot| self.essence_in(&lot.thing));
        held.filter(|(held, _)| metal.is_none_or(|metal| metal == *held))
            .min_by_key(|(_, essence)| essence.price)
            .ok_or_else(|| {
                let essence = metal.map_or_else(|| "essence".to_owned(), |metal| format!("{metal} essence"));
                Problem::new(format!("the pantry holds no {essence}"))
                    .hint("a concoction takes one vial, listed by a name such as `Tin Essence`")
            })
    }

    /// The cheapest samples of each class, and a vial of this essence.
    pub(super) fn used(&self, lots: &[Lot], pairing: &Pairing, samples: u32, metal: &str) -> Vec<(usize, f64)> {
        let cheapest = pairing.classes.map(|class| {
            let mut heap = self.samples(lots, class);
            heap.0.sort_by_key(|(index, _)| lots[*index].thing.price());
            heap.take(samples)
        });
        let mut vials = Heap::of(lots, |thing| self.essence_in(thing).is_some_and(|(held, _)| held == metal));
        [cheapest.concat(), vials.take(1)].concat()
    }

    /// What can be made from a pantry.
    pub(super) fn brews_in_stock(&self, lots: &[Lot], all_pairs: bool) -> Report {
        let mut report = Report::new("What the pantry makes", Form::Kit);
        let held = |class: Class| self.samples(lots, class).size();
        for &class in Class::ALL {
            report.step(&capital(class.word()), count(held(class), "sample"));
        }
        let vials = self.vials(lots).size();
        let slots = self.slots(Class::ALL.iter().map(|&class| u64::from(held(class))).sum());
        report.step("Essence", count(vials, "vial"));
        report.subtitle = format!("it fills {}", count(slots as f64, "slot"));
        let names: Vec<String> =
            self.share_out(lots, &[], all_pairs).into_iter().map(|brew| brew.makes.to_string()).collect();
        report.text = match (names.is_empty(), vials) {
            (false, _) => format!("All at once, at one sample of each class: {}.", list(&names, "and")),
            (true, 0) => "Nothing yet: every concoction takes a vial of essence.".to_owned(),
            (true, _) => "Nothing yet: no two of these classes go together.".to_owned(),
        };
        let row = |(category, pairing): (Category, &Pairing)| {
            let pairs = held(pairing.classes[0]).min(held(pairing.classes[1]));
            let chosen = pairs / self.rules.samples_to_choose.max(1);
            [category.to_string(), pairing.sum(), pairs.min(vials).to_string(), chosen.min(vials).to_string()]
        };
        let grid =
            Grid::new("By category", ["Category", "Classes", "Rolled", "Chosen"], self.in_play(all_pairs).map(row));
        report.tables.push(grid.note(
            "The most of each, if you brew nothing else: rolled on the chart, or chosen at the cost of more samples.",
        ));
        report.figure("brewable", names);
        report.figure("slots", slots);
        report
    }
}

/// How many of each category to brew. Drawing on the fullest classes first strands the fewest samples.
fn plan(
    pairings: &[(Category, &Pairing)],
    mut left: Vec<u32>,
    mut vials: u32,
) -> IndexMap<(Category, [Class; 2]), u32> {
    let mut plan = IndexMap::new();
    loop {
        let sizes = |pairing: &Pairing| {
            let [first, second] = pairing.classes.map(|class| left[class as usize]);
            (first.min(second), first.max(second))
        };
        let fullest = pairings.iter().rev().max_by_key(|(_, pairing)| sizes(pairing));
        let Some(&(category, pairing)) = fullest.filter(|(_, pairing)| vials > 0 && sizes(pairing).0 > 0) else {
            return plan;
        };
        // Large heaps go down by eighths, so that any quantity ends soon.
        let brews = (sizes(pairing).0 / 8).clamp(1, vials);
        for class in pairing.classes {
            left[class as usize] = left[class as usize].saturating_sub(brews);
        }
        vials -= brews;
        *plan.entry((category, pairing.classes)).or_default() += brews;
    }
}
