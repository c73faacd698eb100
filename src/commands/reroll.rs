//! Some parts of a saved roll, rolled afresh.

use std::path::PathBuf;

use super::print::reopen;
use crate::engine::{About, Answer, Command, Run};
use crate::handouts::{Context, Roll, Selection};
use crate::model::options::Values;
use crate::model::{Format, Money, Setup};
use crate::problem::{Problem, Result};

request! {
    pub struct Reroll {
        /// The roll that was saved beside a loot sheet, a forage table or some cards
        #[field(positional(), value("ROLL.yaml"))]
        pub file: PathBuf,
        pub parts: Selection,
        /// Where the new parts come from [default: where the roll did]
        #[field(list("biomes"))]
        pub biome: Option<String>,
        /// What all the loot should be worth [default: the roll's own budget]
        #[field(value("MONEY"))]
        pub budget: Option<Money>,
    }
}

impl Command for Reroll {
    const ABOUT: About = About {
        printing: &[Setup::AUDIENCE, Setup::CARDS],
        format: Format::Pdf,
        ..About::new(
            "reroll",
            "Roll some caches, rows or cards of a saved roll afresh, and keep the rest with your edits",
            "\
Examples:
  philtre reroll output/loot.roll.yaml --only 2,4
  philtre reroll output/loot.roll.yaml --only 3.2       one item of the third cache
  philtre reroll output/forage.roll.yaml --keep 1,5",
        )
    };

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        let (mut roll, name, mut notices) = reopen(run, &self.file)?;
        let mut changes = Values::default();
        changes.set("biome", self.biome.clone());
        changes.set("budget", self.budget.map(|budget| budget.get().to_string()));
        notices.extend(run.reroll(&mut roll, changes, &self.parts)?);
        let mut answer = run.hand_out(&roll, &name)?.noting(notices);
        answer.outputs[0].source = Some(self.file.clone());
        Ok(answer)
    }
}

impl Run<'_> {
    /// Rolls some parts afresh: under the roll's own system, world and options, but for these `changes`.
    pub fn reroll(&self, roll: &mut Roll, changes: Values, parts: &Selection) -> Result<Vec<Problem>> {
        let mut first = roll.request();
        let world = self.choices.world.as_deref().or(first.text("world")).unwrap_or(&self.world.name).to_owned();
        // Caches that the GM has added or taken away stay so.
        first.set("rooms", None::<&str>);
        let request = changes.or(first);
        let world = self.world.named_as(&world).under(self.world.packs.system(roll.system)?);
        let context =
            Context { world, files: self.files, home: self.home, seed: self.seed.clone(), print: roll.print.clone() };
        let notices = roll.contents.reroll(&request, parts, &context)?;
        roll.rerolled_as(&request);
        Ok(notices)
    }
}
