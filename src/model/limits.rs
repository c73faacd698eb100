//! The limits on input, each well above real use. `docs/limits.md` lists them.

/// Bytes in any one file that is read.
pub const FILE_BYTES: u64 = 64 << 20;
/// Levels of lists and maps in YAML or JSON, and of lists and quotes in Markdown.
pub const NESTING: usize = 32;
/// Values that the aliases of one YAML file may stand for.
pub const ALIASED_VALUES: usize = 500_000;
/// Bytes of text that the aliases of one YAML file may stand for.
pub const ALIASED_BYTES: usize = 64 << 20;
/// Patterns within patterns, tables within tables, and chapters within chapters.
pub const RECURSION: usize = 16;
/// Dice in one roll.
pub const DICE: u32 = 100;
/// Sides on one die, and the size of a modifier.
pub const SIDES: u32 = 10_000;
/// Distinct throws of the dice that a table is rolled on, as a power of ten.
pub const THROWS_POWER: u32 = 15;
/// Results of one roll on a table, counting those of the tables within it.
pub const TABLE_RESULTS: usize = 10_000;
/// Names in one run.
pub const NAMES: u32 = 1_000_000;
/// Cards in one run, counting copies.
pub const CARDS: u32 = 20_000;
/// Characters on one card.
pub const CARD_TEXT: usize = 100_000;
/// Characters in a name.
pub const NAME_LENGTH: usize = 200;
pub const ROOMS: u32 = 500;
pub const DAYS: u32 = 366;
/// Any price or budget.
pub const MONEY: f64 = 1e9;
/// Pixels in an image, read or written.
pub const IMAGE_PIXELS: u64 = 50_000_000;
/// The side of a page or card, in millimetres.
pub const PAGE_MM: f64 = 1000.0;
/// Bytes of Markdown in one zine.
pub const ZINE_BYTES: usize = 2 << 20;
/// Generated blocks in one zine.
pub const ZINE_BLOCKS: usize = 500;
