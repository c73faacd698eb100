//! Paragraphs, lists, tables, bold and italic, written out as plain text or as Markdown.

use std::ops::Range;

use super::text::clean;

/// What stands between the cells of a table's row, in plain text.
pub const BETWEEN_CELLS: &str = " · ";
/// What stands there until the table is written out. No text can hold it.
const CELL: char = '\u{1f}';

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
}

impl Style {
    fn stars(self) -> &'static str {
        ["", "*", "**", "***"][usize::from(self.italic) + 2 * usize::from(self.bold)]
    }
}

type Letters = [(char, Style)];

/// A paragraph, an item of a list, or a table with a line for each row.
#[derive(Debug, Default)]
struct Block {
    /// For an item, its number if the list has them.
    item: Option<Option<usize>>,
    /// For a table, whether its first row is headings.
    headed: bool,
    letters: Vec<(char, Style)>,
}

#[derive(Debug, Default)]
pub struct Prose {
    done: Vec<Block>,
    open: Block,
    /// What is for the GM alone.
    secret: String,
}

fn trim(letters: &Letters) -> &Letters {
    let start = letters.iter().position(|(letter, _)| !letter.is_whitespace()).unwrap_or(letters.len());
    let end = letters.iter().rposition(|(letter, _)| !letter.is_whitespace()).map_or(start, |last| last + 1);
    &letters[start..end]
}

fn cells(line: &Letters) -> impl Iterator<Item = &Letters> {
    line.split(|(letter, _)| *letter == CELL).map(trim)
}

/// A line with each of its cells as `write` has it.
fn line_with(line: &Letters, write: impl Fn(&Letters) -> String) -> String {
    cells(line).filter(|cell| !cell.is_empty()).map(write).collect::<Vec<String>>().join(BETWEEN_CELLS)
}

impl Block {
    fn lines(&self) -> impl Iterator<Item = &Letters> {
        trim(&self.letters).split(|(letter, _)| *letter == '\n').map(trim)
    }

    /// The block as a Markdown table, if it has headings and rows under them.
    fn table(&self) -> Option<String> {
        let rows: Vec<Vec<String>> = self.lines().map(|line| cells(line).map(markdown_line).collect()).collect();
        let width = rows.iter().map(Vec::len).max().filter(|_| self.headed && rows.len() > 1)?;
        let row = |cells: &Vec<String>| {
            (0..width).fold("|".to_owned(), |row, at| format!("{row} {} |", cells.get(at).map_or("", String::as_str)))
        };
        let mut lines: Vec<String> = rows.iter().map(row).collect();
        lines.insert(1, "|---".repeat(width) + "|");
        Some(lines.join("\n"))
    }

    fn marker(&self, bullet: &str) -> String {
        self.item.map_or_else(String::new, |number| number.map_or(format!("{bullet} "), |number| format!("{number}. ")))
    }
}

impl Prose {
    pub fn literal(text: &str) -> Self {
        let mut prose = Self::default();
        prose.write(text, Style::default());
        prose
    }

    pub fn write(&mut self, text: &str, style: Style) {
        let letters = text.chars().filter(|letter| !letter.is_control() || matches!(letter, '\n' | '\t'));
        self.open.letters.extend(letters.map(|letter| (letter, style)));
    }

    /// A space, unless there is one already.
    pub fn space(&mut self) {
        if self.open.letters.last().is_some_and(|(letter, _)| !letter.is_whitespace()) {
            self.write(" ", Style::default());
        }
    }

    fn at_line_start(&self) -> bool {
        let last = self.open.letters.iter().rev().take(8).find(|(letter, _)| !matches!(letter, ' ' | '\t'));
        last.is_none_or(|(letter, _)| *letter == '\n')
    }

    pub fn end_line(&mut self) {
        if !self.at_line_start() {
            self.write("\n", Style::default());
        }
    }

    pub fn end_paragraph(&mut self) {
        self.done.push(std::mem::take(&mut self.open));
    }

    /// Starts a further cell of a table's row.
    pub fn next_cell(&mut self) {
        self.open.letters.push((CELL, Style::default()));
    }

    /// Marks the table's first row as headings, if no row has been written yet.
    pub fn head_table(&mut self) {
        self.open.headed = self.open.headed || self.open.letters.iter().all(|(letter, _)| letter.is_whitespace());
    }

    pub fn with_secret(self, secret: String) -> Self {
        Self { secret, ..self }
    }

    /// What is for the GM alone, as plain text.
    pub fn secret(&self) -> Option<String> {
        Some(self.secret.clone()).filter(|text| !text.is_empty())
    }

    pub fn start_item(&mut self, number: Option<usize>) {
        self.open.item = Some(number);
    }

    fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.done.iter().chain([&self.open]).filter(|block| !trim(&block.letters).is_empty())
    }

    /// Each block as `write` has it: items on the next line, and paragraphs after an empty one.
    fn join(&self, write: impl Fn(&Block) -> String) -> String {
        let (mut text, mut after_item) = (String::new(), false);
        for block in self.blocks() {
            text += if after_item && block.item.is_some() { "\n" } else { "\n\n" };
            text += &write(block);
            after_item = block.item.is_some();
        }
        clean(&text)
    }

    /// The words, without bold or italic.
    pub fn plain(&self) -> String {
        let line = |line: &Letters| line_with(line, |cell| cell.iter().map(|(letter, _)| letter).collect());
        self.join(|block| block.marker("•") + &block.lines().map(line).collect::<Vec<String>>().join("\n"))
    }

    /// The words as Markdown, if plain text would lose something.
    pub fn markdown(&self) -> Option<String> {
        let styled = |&(letter, style): &(char, Style)| !letter.is_whitespace() && style != Style::default();
        let write = |block: &Block| {
            if let Some(table) = block.table() {
                return table;
            }
            let marker = block.marker("-");
            let indent = " ".repeat(marker.len());
            let lines: Vec<String> = block.lines().map(|line| line_with(line, markdown_line)).collect();
            let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
            let paragraphs: Vec<String> = paragraphs.map(|lines| lines.join(&format!("\\\n{indent}"))).collect();
            marker + &paragraphs.join(&format!("\n\n{indent}"))
        };
        let needs_markdown = |block: &Block| block.item.is_some() || block.headed || block.letters.iter().any(styled);
        self.blocks().any(needs_markdown).then(|| self.join(write))
    }
}

fn markdown_line(line: &Letters) -> String {
    let mut text = String::new();
    let mut runs = emphases(line).into_iter().peekable();
    let digits = line.iter().take_while(|(letter, _)| letter.is_ascii_digit()).count();
    for (at, &(letter, style)) in line.iter().enumerate() {
        if runs.peek().is_some_and(|run| run.start == at) {
            text += style.stars();
        }
        let starts_block = (at == 0 && "-+=:".contains(letter)) || (at > 0 && at == digits && ".)".contains(letter));
        if starts_block || "\\`*_[]<>#&~|$^{}".contains(letter) {
            text.push('\\');
        }
        text.push(letter);
        if runs.next_if(|run| run.end == at + 1).is_some() {
            text += style.stars();
        }
    }
    text
}

/// The stretches to put in stars. Each is drawn in as far as Markdown needs to see the stars as emphasis:
/// they may not face a space, stand between a letter and punctuation, or touch other stars.
fn emphases(line: &Letters) -> Vec<Range<usize>> {
    let letter = |at: Option<usize>| at.and_then(|at| line.get(at)).map_or(' ', |(letter, _)| *letter);
    let is_space = |letter: char| matches!(letter, ' ' | '\t');
    let fits = |inner: usize, outer: Option<usize>| {
        let (inner, outer) = (letter(Some(inner)), letter(outer));
        inner.is_alphanumeric() || (!inner.is_whitespace() && (is_space(outer) || outer.is_ascii_punctuation()))
    };
    let (mut runs, mut next) = (Vec::<Range<usize>>::new(), 0);
    for run in line.chunk_by(|a, b| a.1 == b.1) {
        let all = next..next + run.len();
        next = all.end;
        let after = runs.last().map(|run| run.end);
        let start = all.clone().find(|&at| Some(at) != after && fits(at, at.checked_sub(1)));
        let last = all.rev().find(|&at| fits(at, Some(at + 1)));
        if let (Some(start), Some(last)) = (start, last)
            && start <= last
            && run[0].1 != Style::default()
        {
            runs.push(start..last + 1);
        }
    }
    runs
}
