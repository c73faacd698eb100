//! The limits on input, each well above real use. `docs/limits.md` lists them.

/// Bytes in any one file that is read.
pub const FILE_BYTES: u64 = 64 << 20;
/// Levels of lists and maps in YAML or JSON, and of lists and quotes in Markdown.
pub const NESTING: usize = 32;
/// Keys, values, lists and maps in one YAML or JSON file.
pub const VALUES: usize = 8_000_000;
/// Values that the aliases of one YAML file may stand for.
pub const ALIASED_VALUES: usize = 500_000;
/// Bytes of text that the aliases of one YAML file may stand for.
pub const ALIASED_BYTES: usize = 64 << 20;
/// Patterns within patterns, and tables within tables.
pub const RECURSION: usize = 16;
/// Dice in one roll.
pub const DICE: u32 = 100;
/// Sides on one die, and the size of a modifier.
pub const SIDES: u32 = 10_000;
/// Distinct throws of the dice that a table is rolled on, as a power of ten.
pub const THROWS_POWER: u32 = 15;
/// Results of one roll on a table, counting those of the tables within it.
pub const TABLE_RESULTS: usize = 10_000;
/// Bytes in one file of a language's messages.
pub const FLUENT_FILE_BYTES: usize = 256 << 10;
/// Bytes in one of those messages.
pub const FLUENT_MESSAGE_BYTES: usize = 4_000;
/// Opening braces and parentheses in one of them.
pub const FLUENT_BRACKETS: usize = 64;
/// Names in one run.
pub const NAMES: u32 = 1_000_000;
/// Cards in one run, counting copies.
pub const CARDS: u32 = 20_000;
/// Characters on one card.
pub const CARD_TEXT: usize = 100_000;
/// Characters in a name.
pub const NAME_LENGTH: usize = 200;
/// Systems in all the packs.
pub const SYSTEMS: usize = 100;
/// Bytes in the name of a system.
pub const SYSTEM_NAME: usize = 32;
/// Needs of one recipe.
pub const NEEDS: usize = 12;
/// Units of one need.
pub const NEED_AMOUNT: u32 = 1_000;
/// Hours of one brew.
pub const HOURS: f64 = 1e6;
/// A party's level.
pub const LEVEL: u32 = 1_000;
/// Caches in one dungeon.
pub const ROOMS: u32 = 500;
/// Shelves in one shop.
pub const SHELVES: u32 = 100;
/// Things that one shop sells or wants.
pub const SHOP_LINES: u32 = 1_000;
/// Bytes in one line of a shop's words, with its slots filled.
pub const SHOP_LINE_BYTES: usize = 10_000;
/// Lines in the party's bag.
pub const BAG_LINES: usize = 2_000;
/// The least amount that can be put in the party's bag, or taken out.
pub const LEAST_AMOUNT: f64 = 0.0001;
/// Days of one journey.
pub const DAYS: u32 = 366;
/// Any price or budget.
pub const MONEY: f64 = 1e9;
/// Pixels in an image, read or written.
pub const IMAGE_PIXELS: u64 = 50_000_000;
/// The side of a page or card, in millimetres.
pub const PAGE_MM: f64 = 1000.0;
/// Bytes of Markdown in one zine, with its chapters, and with a footnote counted each time that it is used.
pub const ZINE_BYTES: usize = 2 << 20;
/// Generated blocks and page breaks in one Markdown file.
pub const ZINE_BLOCKS: usize = 500;
/// Bytes in one pair of braces that holds attributes, a word for the index or a page reference.
pub const ATTRIBUTE_BYTES: usize = 300;
/// Links within one zine, and marks for its index.
pub const ZINE_REFERENCES: usize = 3_000;
/// Chapters of the booklets that one zine pulls in.
pub const ZINE_CHAPTERS: usize = 50;
/// Ingredients and potions that the blocks of one zine show.
pub const ZINE_ENTRIES: usize = 3_000;
/// Bytes in all the pictures that one YAML file or one zine names.
pub const PICTURE_BYTES: usize = 512 << 20;
/// Dots to the inch of a PNG.
pub const DPI: u32 = 2400;
/// The least side of a card, in millimetres: that on which a frame, a price and a line of 7 pt text all fit.
pub const SMALLEST_MM: f64 = 38.0;
/// How far the backs of cards are moved, in millimetres.
pub const OFFSET_MM: f64 = 10.0;
/// The bleed, in millimetres.
pub const BLEED_MM: f64 = 20.0;
/// A forager's skill.
pub const SKILL: u32 = 500;
/// Ways to fill one shape of name for one kind. Looking up a code tries them all.
pub const COMBINATIONS: f64 = 2e7;
/// Sheets in an imported workbook.
pub const SHEETS: usize = 100;
/// Bytes of one imported Markdown file.
pub const MARKDOWN_BYTES: usize = 4 << 20;
/// Files in an imported folder.
pub const FOLDER_FILES: usize = 20_000;
/// Rows of an imported sheet or numbered list, and documents in an imported JSON file.
pub const ROWS: usize = 200_000;
/// Columns of an imported sheet, and values of an imported entry.
pub const COLUMNS: usize = 1_000;
/// Filled cells in an imported file.
pub const CELLS: usize = 2_000_000;
/// Rows of an imported table that share a total.
pub const OVERLAP: usize = 20;
/// Bytes of memory that one handout is expected to take while it is typeset.
pub const TYPESET_MEMORY: u64 = 1300 << 20;
/// Bytes in all the PNG or SVG files of one handout.
pub const PAGE_FILES_BYTES: usize = 256 << 20;
/// Bytes of Typst that one template writes at a time.
pub const TEMPLATE_BYTES: usize = 64 << 20;
/// Seconds of processor time that a command may take with templates that are not built in.
pub const TEMPLATE_SECONDS: u64 = 5;
/// Bytes of the rolls that it prints, for each of which it may take one second more.
pub const TEMPLATE_BYTES_A_SECOND: usize = 5_000;
/// Bytes of memory that it may hold meanwhile.
pub const TEMPLATE_MEMORY: usize = 1500 << 20;
/// Bytes in one message from the page: its files in base64, and a roll.
pub const MESSAGE_BYTES: usize = 128 << 20;
/// Bytes in the headers of one request to `serve`.
pub const REQUEST_HEAD_BYTES: usize = 32 << 10;
/// Connections that `serve` holds at once.
pub const CONNECTIONS: usize = 128;
/// Files and folders in the folder that is served.
pub const SERVED_FILES: usize = 20_000;
/// Files of the page's own, or in a zip that it opens.
pub const PAGE_FILES: usize = 5_000;
/// Bytes in the name of one of those.
pub const PATH_BYTES: usize = 1_000;
/// Pages in one preview.
pub const PREVIEW_PAGES: usize = 64;
/// Entries or small pictures in one reply to the page.
pub const PAGE_ENTRIES: usize = 2_000;
/// Problems or notices in one reply to the page.
pub const PAGE_PROBLEMS: usize = 100;
