//! A zine as the set of files that a store's page offers.

use std::path::PathBuf;

use crate::engine::{About, Answer, Command, Run};
use crate::files::{SharedFiles, is_yaml};
use crate::handouts::zine::{self, Zine};
use crate::handouts::{AnyContents, Handout, Roll};
use crate::model::{Bleed, Fold, Format, Paper, Setup};
use crate::problem::{Problem, Result};
use crate::render::{Renderer, impose};

request! {
    pub struct Publish {
        /// Your own Markdown, in order, or the saved roll of a zine [default: the system's booklet]
        #[field(positional(), value("FILE.md"))]
        pub files: Vec<PathBuf>,
    }
}

impl Command for Publish {
    const ABOUT: About = About {
        printing: &[&["flip", "bleed"]],
        format: Format::Pdf,
        makes_several: true,
        in_campaigns: true,
        ..About::new(
            "publish",
            "Make a zine's files for a store: screen PDF, print PDF with bleed, home booklet and cover picture",
            "\
Examples:
  philtre publish fen.md                    fen-screen.pdf, fen-print.pdf, fen-booklet.pdf and fen-cover.png
  philtre publish fen.md --theme ink --paper letter -o store
  philtre publish output/zine.roll.yaml --bleed 5mm",
        )
    };

    fn packs(&self, files: &SharedFiles) -> Vec<PathBuf> {
        Zine::packs(&self.request(), files)
    }

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        let (roll, name, notices) = match self.files.as_slice() {
            [file] if is_yaml(file) => super::print::reopen(run, file)?,
            files => {
                let (roll, notices) = run.roll::<Zine>(&self.request(), run.print.clone())?;
                (roll, Self::name(files), notices)
            }
        };
        Ok(Self::store_files(run, &roll, name.trim_end_matches("-screen"))?.noting(notices))
    }
}

impl Publish {
    fn request(&self) -> zine::Request {
        zine::Request { files: self.files.clone() }
    }

    /// What the files of a zine made from this Markdown are called, less their endings.
    fn name(files: &[PathBuf]) -> String {
        files.first().and_then(|file| file.file_stem()).map_or(Zine::NAME.into(), |stem| stem.to_string_lossy().into())
    }

    /// The four files, all from one roll, which is saved beside the first.
    pub fn store_files(run: &Run<'_>, roll: &Roll, name: &str) -> Result<Answer> {
        let AnyContents::Zine(zine) = &roll.contents else {
            let problem = Problem::new(format!("only a zine can be published, and this is a roll of `{}`", roll.roll));
            return Err(problem.hint("`philtre print` prints any saved roll").into());
        };
        if run.format != Format::Pdf {
            let problem = Problem::new(format!("the files for a store cannot be written as {}", run.format));
            return Err(problem.hint("`philtre zine` takes --format").about("format").usage());
        }
        let setup = run.setup(&roll.print, false);
        let edition = |fold, bleed| Roll {
            print: Setup { fold: Some(fold), bleed, sides: None, ..roll.print.clone() },
            ..roll.clone()
        };
        let named = |ending: &str| format!("{name}-{ending}");
        let screen = edition(Fold::None, None);
        let mut set = run.hand_out(&screen, &named("screen"))?;
        set.advice.clear();

        let bytes = || serde_json::to_string(zine).expect("a roll's keys are text").len();
        let cover =
            run.rendering(&run.setup(&screen.print, false), &run.language_of(&screen), None, bytes, |renderer| {
                Renderer { format: Format::Png, preview: None, ..*renderer }.zine_cover(zine, &roll.money)
            })?;
        let cover = run.answer_of(cover, &named("cover"));

        let bleed = setup.bleed.unwrap_or_else(|| usual_bleed(setup.paper()));
        set.add(run.output(&edition(Fold::None, Some(bleed)), &named("print"))?.titled("Print"));
        match zine.front.size.filter(|size| !impose::fits_booklet(*size, setup.paper())) {
            None => set.add(run.output(&edition(Fold::Booklet, None), &named("booklet"))?.titled("Booklet")),
            Some(size) => {
                let (size, paper) = (size.measures(), setup.paper().title());
                let note =
                    Problem::new(format!("there is no booklet, since two pages of {size} do not fit on {paper}"));
                set.notices.push(note.hint("leave `size` out of the front matter, or choose another --paper"));
            }
        }
        set.add(cover);
        set.notices = Problem::distinct(set.notices);
        Ok(set)
    }
}

/// What the print shops that use this paper ask for.
fn usual_bleed(paper: Paper) -> Bleed {
    if paper == Paper::Letter { "0.125in" } else { "3mm" }.parse().expect("both are within the limit")
}
