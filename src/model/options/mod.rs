//! The options of a request, declared once for flags, campaigns, zine blocks and the page.
//!
//! `request!` declares a struct and describes its fields. A front end collects `Values` in its own way, and
//! `Options::read` gives every one of them the same struct or the same refusal.

mod field;
mod member;
mod quoting;
#[cfg(test)]
mod tests;
mod values;

pub use field::*;
pub use member::*;
pub use quoting::*;
pub use values::*;

use crate::problem::{Problem, Result};

/// A set of options.
pub trait Options: Sized {
    fn fields() -> Vec<Field>;

    /// The fields that apply once some values are known.
    fn fields_for(_values: &Values) -> Vec<Field> {
        Self::fields()
    }

    /// Reads its own keys, and ignores any other.
    fn take(values: &Values) -> Result<Self, Problem>;

    /// Writes each option that is set.
    fn put(&self, values: &mut Values);

    fn values(&self) -> Values {
        let mut values = Values::default();
        self.put(&mut values);
        values
    }

    /// Refuses a number out of its range, and options that cannot go together.
    fn check(&self) -> Result<(), Problem> {
        let values = self.values();
        let fields = Self::fields_for(&values);
        fields.iter().try_for_each(|field| values.check(field))
    }

    /// The checked options of values that may hold other keys too.
    fn pick(values: &Values) -> Result<Self> {
        let checked = Self::take(values).and_then(|options| options.check().map(|()| options));
        checked.map_err(|problem| values.locate(problem).usage())
    }

    /// The checked options of values that hold no other key.
    fn read(values: &Values) -> Result<Self> {
        crate::problem::Error::unless_empty(values.unknown(&Self::fields_for(values)))?;
        Self::pick(values)
    }

    /// The checked options of a line of flags.
    #[cfg(test)]
    fn from_words<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        Self::read(&Values::from_words(&Self::fields(), words).map_err(Problem::usage)?)
    }
}
