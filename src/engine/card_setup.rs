//! What the choices for a deck imply for each other.

use std::path::Path;

use super::Run;
use crate::files::{SharedFiles, SourceFile};
use crate::model::{Back, Format, Layout, Setup};
use crate::problem::{Problem, Result};

/// The choices, with the picture that they name for the backs.
pub(super) fn with_back_read(setup: Setup, files: &SharedFiles) -> Result<Setup> {
    let read = |path: &Path| SourceFile::named(files, path)?.bytes();
    Ok(Setup { back: setup.back.map(|back| back.read(read)).transpose()?, ..setup })
}

impl Run<'_> {
    /// How a deck with these choices of its own is printed.
    pub(super) fn card_setup(&self, own: &Setup) -> Result<Setup> {
        let mut setup = self.setup(own, true);
        if self.format == Format::Tts {
            if self.print.is_for_pictures() {
                let other = if self.print.printer.is_some() { "--printer" } else { "--layout art" };
                return Err(Problem::new(format!("--format tts cannot be used with {other}")).about("format").usage());
            }
            (setup.layout, setup.backs, setup.printer, setup.bleed) = (Some(Layout::Single), Some(true), None, None);
            setup.back.get_or_insert(Back::Plain);
        } else if setup.printer.is_some() {
            (setup.layout, setup.backs) = (Some(Layout::Single), Some(true));
        } else if self.host.names_files_by_thing() && self.print.layout.is_none() && setup.layout != Some(Layout::Art) {
            setup.layout = Some(Layout::Single);
        }
        // To choose a back is to ask for backs, unless it is only the campaign that does.
        if own.back.is_some() || own.backs_first == Some(true) {
            setup.backs = Some(true);
            if own.layout.is_none() && setup.layout.unwrap_or_default() == Layout::Fronts {
                setup.layout = Some(Layout::Duplex);
            }
        }
        with_back_read(setup, self.files)
    }

    /// The format of a handout that is printed so. Tokens and a printer's cards are pictures unless a PDF is asked for.
    pub(super) fn format_for(&self, setup: &Setup) -> Format {
        let is_left_open = self.format == Format::Pdf && self.choices.format.is_none();
        if is_left_open && setup.is_for_pictures() { Format::Png } else { self.format }
    }
}
