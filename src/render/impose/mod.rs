//! Pages onto sheets. `cards` and `folds` are plain geometry, in millimetres; `compose` moves the pages.

mod cards;
mod compose;
mod folds;
mod imposition;
mod marks;
mod tabletop;

pub use cards::*;
pub use compose::{compose, widen_trim};
pub use folds::*;
pub use imposition::Imposition;
pub use tabletop::*;
