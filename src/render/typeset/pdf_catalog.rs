//! Asks a PDF's viewer to print at full size and on the right sides, for which Typst has no setting.

use memchr::memmem;

use super::pages::Duplex;
use crate::model::Flip;

const PREFERENCES: &str = "/ViewerPreferences<<";
/// A line in the table of cross-references, and the offset that starts it.
const ENTRY_BYTES: usize = 20;
const OFFSET_BYTES: usize = 10;

/// Adds the preferences to the catalog. Typst writes that last, so only the table of cross-references moves.
pub(super) fn add_print_preferences(pdf: &mut Vec<u8>, duplex: Option<Duplex>) {
    let duplex = match duplex {
        None => "",
        Some(Duplex::OneSided) => "/Duplex/Simplex",
        Some(Duplex::Flip(Flip::Long)) => "/Duplex/DuplexFlipLongEdge",
        Some(Duplex::Flip(Flip::Short)) => "/Duplex/DuplexFlipShortEdge",
    };
    insert(pdf, &format!("/PrintScaling/None{duplex}"))
        .expect("a PDF ends with its catalog, its table and its trailer");
}

fn insert(pdf: &mut Vec<u8>, entries: &str) -> Option<()> {
    let number = |digits: &[u8]| str::from_utf8(digits).ok()?.split_whitespace().next()?.parse::<usize>().ok();
    let ending = memmem::rfind(pdf, b"startxref\n")? + "startxref\n".len();
    let table = number(&pdf[ending..])?;
    let last_entry = memmem::rfind(pdf, b"trailer\n")? - ENTRY_BYTES;
    let catalog = number(&pdf[last_entry..][..OFFSET_BYTES])?;
    let after = |text: &str| Some(catalog + memmem::find(&pdf[catalog..table], text.as_bytes())? + text.len());
    let (at, added) = match after(PREFERENCES) {
        Some(at) => (at, entries.to_owned()),
        None => (after("/Type/Catalog")?, format!("{PREFERENCES}{entries}>>")),
    };
    pdf.splice(ending..ending + table.to_string().len(), (table + added.len()).to_string().into_bytes());
    pdf.splice(at..at, added.into_bytes());
    Some(())
}
