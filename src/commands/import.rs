//! A pack, made of another tool's file.

use std::path::PathBuf;

use crate::engine::{About, Answer, Command, Run, no_such_format};
use crate::export;
use crate::handouts::ImportArgs;
use crate::import::Purpose;
use crate::model::Format;
use crate::problem::Result;

request! {
    pub struct Import {
        /// The other tool's file, or a folder of notes
        #[field(positional())]
        pub file: PathBuf,
        pub reading: ImportArgs,
    }
}

impl Command for Import {
    const ABOUT: About = About {
        format: Format::Yaml,
        ..About::new(
            "import",
            "Make a pack of another tool's file: a spreadsheet, a list, notes, a deck, or a file of Foundry or 5etools",
            "\
Examples:
  philtre import herbs.csv -o packs/herbs.yaml
  philtre import shop.xlsx --as potions --column name=Item --column value=Asking
  philtre import vault/Herbs --drop Credit
  philtre import rumours.json",
        )
    };

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        let imported = self.reading.read(&self.file, Purpose::Pack, run)?;
        let text = match run.format {
            Format::Yaml | Format::Text => export::yaml(&imported.pack)?,
            Format::Json => format!("{:#}\n", serde_json::json!(imported.pack)),
            format => return Err(no_such_format("a pack", format)),
        };
        Ok(Answer::text(&self.file.file_stem().unwrap_or_default().to_string_lossy(), run.format, text)
            .noting(imported.notes))
    }
}
