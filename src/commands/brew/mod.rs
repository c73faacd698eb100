//! A roll of the rules.

mod spend;

use std::path::{Path, PathBuf};

use serde_json::json;

pub use self::spend::Spending;
use crate::engine::{About, Answer, Command, Run};
use crate::files::SourceFile;
use crate::handouts::party::{self, PartyFile};
use crate::handouts::{AnyContents, Roll};
use crate::load::{self, yaml};
use crate::model::options::{Field, Options, Values};
use crate::model::text::{capital, list};
use crate::model::{Format, Layout, Lot, Setup, Thing};
use crate::plain::json;
use crate::problem::{Problem, Result};
use crate::roll::{self, World};
use crate::systems::{self, Report};
use crate::view::Viewer;

#[derive(Debug, Clone)]
pub struct Brew {
    /// What is asked of one system.
    pub rules: systems::Request,
    pub held: PantryArgs,
}

request! {
    /// The options that every system's rolls take.
    #[derive(Default)]
    pub struct PantryArgs {
        /// What the party holds: its bag, a list of `name` and `amount`, or a saved loot roll; may be repeated
        #[field(value("FILE"), title("What the party holds"))]
        pub pantry: Vec<PathBuf>,
        /// Brew from the party's bag: take the makings out, and put the result in
        #[field(title("From the party’s bag"))]
        pub spend: bool,
        #[field(conflicts(&["pantry"]))]
        pub bag: party::Request,
    }
}

impl Options for Brew {
    fn fields() -> Vec<Field> {
        Self::fields_for(&Values::default())
    }

    fn fields_for(values: &Values) -> Vec<Field> {
        [systems::Request::fields_for(values), PantryArgs::fields()].concat()
    }

    fn take(values: &Values) -> Result<Self, Problem> {
        Ok(Self { rules: systems::Request::take(values)?, held: PantryArgs::take(values)? })
    }

    fn put(&self, values: &mut Values) {
        self.rules.put(values);
        self.held.put(values);
    }
}

impl Command for Brew {
    const ABOUT: About = About {
        printing: &[&["size"]],
        ..About::new(
            "brew",
            "Resolve a brew, or any other roll of the rules, with its working and exact odds",
            "\
Examples:
  philtre brew field --with animal,mystic --essence gold --samples 2
  philtre brew runic --skill 80 --rank 3 --format pdf      as a card, of tarot size unless --size says
  philtre brew pantry --pantry output/loot.roll.yaml      what can we make from this?",
        )
    };

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        let (report, notices, spending) = self.report(run)?;
        let mut answer = self.shown(&report, run)?.noting(notices);
        if let Some(Spending { revision, done }) = spending {
            answer.revision = revision;
            answer.advice.insert(0, done);
        }
        Ok(answer)
    }
}

impl Brew {
    fn shown(&self, report: &Report, run: &Run<'_>) -> Result<Answer> {
        let world = run.world.under(self.rules.system());
        if run.format.is_typeset() {
            return run.hand_out(&self.card(run, report), "brew");
        }
        let json = || json::merged(json::report(report), json!({"system": world.system(), "seed": run.seed}));
        let viewer = Viewer::new(world.rules.currency(), false);
        let answer = Answer::plain(("brew", "a brew"), run.format, |outline| outline.report(report, &viewer), json)?;
        Ok(if report.dice.is_empty() { answer } else { answer.seeded(&run.seed) })
    }

    /// The roll, resolved, and what it does to the party's bag if it spends from it.
    pub fn report(&self, run: &Run<'_>) -> Result<(Report, Vec<Problem>, Option<Spending>)> {
        if self.held.spend {
            return self.spend(run).map(|(report, notices, spending)| (report, notices, Some(spending)));
        }
        let files: Vec<&PathBuf> = self.held.pantry.iter().chain(&self.held.bag.party).collect();
        let world = run.world.under(self.rules.system());
        let (mut lots, mut notices) = (Vec::new(), Vec::new());
        for path in &files {
            let (more, told) = pantry(run, &world, path)?;
            lots.extend(more);
            notices.extend(told);
        }
        let lots = if files.len() > 1 { roll::merged_lots(lots) } else { lots };
        let lots = (!files.is_empty()).then_some(lots.as_slice());
        Ok((roll::brew(&world, &self.rules, lots, &run.seed)?, notices, None))
    }

    /// The result as a card: what happened, and then the working and the odds as its rows.
    pub fn card(&self, run: &Run<'_>, report: &Report) -> Roll {
        let mut card = Thing {
            name: report.title.clone(),
            label: format!("{} brew", self.rules.system()),
            subtitle: Some(report.subtitle.clone()),
            description: Some(report.text.clone()),
            value: None,
            written_price: None,
            markdown: false,
            hazard: None,
            makings: Vec::new(),
            facts: Default::default(),
            ..report.subject.clone()
        };
        let rows = report.tables.iter().flat_map(|grid| &grid.rows).filter_map(|row| row.split_first());
        let rows = rows.map(|(first, rest)| {
            (first.clone(), rest.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<String>>().join("; "))
        });
        let odds = report.odds.iter().filter(|_| report.odds.len() > 1);
        let odds = odds.map(|(outcome, chance)| format!("{} {}", outcome.replace('_', " "), chance.exact()));
        let odds = ("Odds".to_owned(), capital(&list(odds, "and")));
        for (label, value) in report.working.iter().cloned().chain(rows).chain([odds]) {
            match card.facts.get_mut(&label) {
                Some(_) if value.is_empty() => {}
                Some(earlier) => *earlier += &format!("; {value}"),
                None => card = card.fact(&label, value),
            }
        }
        let tarot = "tarot".parse().expect("it is a named size");
        let layout = (run.format != Format::Pdf).then_some(Layout::Single);
        let mut roll =
            run.deck(vec![card], Setup { size: run.print.size.or(Some(tarot)), layout, ..run.print.clone() });
        (roll.system, roll.money) =
            (self.rules.system(), run.world.under(self.rules.system()).rules.currency().clone());
        roll
    }
}

/// What one `--pantry` file holds.
fn pantry(run: &Run<'_>, world: &World<'_>, path: &Path) -> Result<(Vec<Lot>, Vec<Problem>)> {
    let file = SourceFile::named(run.files, path)?;
    let documents = yaml::parse(&file.text()?)?;
    if documents.iter().any(load::is_bag) {
        let (lots, notices) = PartyFile::open(run.files, path)?.lots(world)?;
        return Ok((lots.into_iter().map(|(_, lot)| lot).collect(), notices));
    }
    let Some(document) = documents.iter().find(|document| load::is_roll(document)) else {
        return roll::lots(world, load::holdings(&file, &documents)?);
    };
    match Roll::read(&file, document, world)? {
        (Roll { contents: AnyContents::Loot(loot), .. }, notices) => {
            Ok((roll::merged_lots(loot.items().map(|item| Lot::new(item.clone(), item.quantity())).collect()), notices))
        }
        (Roll { contents: AnyContents::Shop(shop), .. }, notices) => {
            let genuine = shop.on_show().filter(|item| shop.look_alike(item).is_none());
            Ok((genuine.map(|item| Lot::new(item.clone(), item.quantity())).collect(), notices))
        }
        _ => Err(Problem::new(format!("{} is not a roll of loot", path.display()))
            .hint(
                "a pantry is the party's bag, a saved roll of loot or of a shop, or a YAML list of `name` and `amount`",
            )
            .into()),
    }
}
