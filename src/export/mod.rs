//! Tables, ingredients and potions, as the files of other tools. `import` reads each of them back.

mod roll_table;
mod sheet;
#[cfg(test)]
mod tests;
mod yaml;

pub use roll_table::foundry;
pub use sheet::{csv, potions_csv};
pub use yaml::yaml;
