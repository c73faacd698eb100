//! The command of any handout.

use std::path::PathBuf;

use crate::engine::{About, Answer, Command, Run, no_such_format};
use crate::files::SharedFiles;
use crate::handouts::Handout;
use crate::model::Format;
use crate::model::options::{Field, Options, Values};
use crate::problem::{Problem, Result};

/// Rolls a handout, and prints it.
pub struct Make<H: Handout>(pub H::Request);

impl<H: Handout> Options for Make<H> {
    fn fields() -> Vec<Field> {
        H::Request::fields()
    }

    fn take(values: &Values) -> Result<Self, Problem> {
        H::Request::take(values).map(Self)
    }

    fn put(&self, values: &mut Values) {
        self.0.put(values);
    }
}

impl<H: Handout> Command for Make<H> {
    const ABOUT: About = About {
        printing: H::PRINTING,
        format: H::FORMAT,
        in_campaigns: true,
        ..About::new(H::NAME, H::ABOUT, H::EXAMPLES)
    };

    fn packs(&self, files: &SharedFiles) -> Vec<PathBuf> {
        H::packs(&self.0, files)
    }

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        if run.print.calibrate {
            return calibration(run, self.values().to_words(&Self::fields()).first());
        }
        let rolled = H::roll(&self.0, run)?;
        let (seeded, revision) = (rolled.seeded, rolled.revision.clone().filter(|_| run.format.is_paged()));
        let (roll, notices) = run.roll_of(rolled, run.print.clone());
        let answer = run.hand_out(&roll, &roll.file_name())?.noting(notices);
        Ok(Answer { seed: answer.seed.clone().filter(|_| seeded), revision, ..answer })
    }
}

/// The sheet from which an offset is read, which takes the place of any cards.
fn calibration(run: &Run<'_>, other_option: Option<&String>) -> Result<Answer> {
    if let Some(option) = other_option {
        return Err(Problem::new(format!("--calibrate cannot be used with {option}")).about("calibrate").usage());
    } else if !run.format.is_typeset() || run.format == Format::Tts {
        return Err(no_such_format("the calibration sheet", run.format));
    }
    let rendered = run.rendering(
        &run.setup(&run.print, true),
        run.world.language(),
        None,
        || 0,
        |renderer| renderer.calibration(),
    )?;
    Ok(run.answer_of(rendered, "calibration"))
}
