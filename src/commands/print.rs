//! A saved roll, printed again.

use std::path::{Path, PathBuf};

use crate::engine::{About, Answer, Command, Run};
use crate::handouts::{Roll, roll_stem};
use crate::model::{Format, Setup, Sides};
use crate::problem::{Problem, Result};

request! {
    pub struct Print {
        /// The roll that was saved beside a handout
        #[field(positional(), value("ROLL.yaml"))]
        pub file: PathBuf,
    }
}

impl Command for Print {
    const ABOUT: About = About {
        printing: &[Setup::AUDIENCE, Setup::CARDS, Setup::ZINE],
        format: Format::Pdf,
        in_campaigns: true,
        ..About::new(
            "print",
            "Print a saved roll again, with any changes that you have made to it",
            "\
Examples:
  philtre print output/loot.roll.yaml
  philtre print output/loot.roll.yaml --audience player
  philtre print output/cards.roll.yaml --layout duplex --theme ink",
        )
    };

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        let (roll, name, mut notices) = reopen(run, &self.file)?;
        let choices = run.choices;
        if choices.seed.is_some()
            || choices.world.is_some()
            || choices.system.is_some_and(|system| system != roll.system)
        {
            notices
                .push(Problem::new("a saved roll is already rolled, so --seed, --world and --system do not change it"));
        }
        let mut answer = run.output(&roll, &name)?.noting(notices);
        answer.outputs[0].source = Some(self.file.clone());
        Ok(answer)
    }
}

/// A saved roll under this run's choices of printing, what its handout is called, and its notices.
pub(super) fn reopen(run: &Run<'_>, file: &Path) -> Result<(Roll, String, Vec<Problem>)> {
    let (mut roll, mut notices) = Roll::open(run.files, file, &run.world)?;
    let lost =
        roll.print.theme.take_if(|theme| run.print.theme.is_none() && run.world.packs.themes.get(theme).is_none());
    notices.extend(
        lost.map(|theme| Problem::new(format!("no pack has the theme `{theme}` now, so the usual one is used"))),
    );
    let was_for_players = roll.print.for_players();
    roll.print = run.print.clone().or(roll.print);
    let stem = roll_stem(file);
    let name = Sides::ALL.iter().find_map(|sides| stem.strip_suffix(&format!("-{sides}"))).unwrap_or(&stem);
    // A copy for another audience never takes the name of the first.
    let (name, audience) = match (was_for_players, roll.print.for_players()) {
        (false, true) => (name, Some("player")),
        (true, false) => (name.trim_end_matches("-player"), Some("gm")),
        _ => (name, None),
    };
    let endings = [audience, roll.print.sides.map(Sides::word)];
    let name = endings.into_iter().flatten().fold(name.to_owned(), |name, ending| format!("{name}-{ending}"));
    Ok((roll, name, notices))
}
