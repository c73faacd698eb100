//! Paragraphs, lists, bold and italic, written out as plain text or as Markdown.

use std::ops::Range;

use super::list::clean;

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

/// A paragraph, or an item of a list.
#[derive(Debug, Default)]
struct Block {
    /// For an item, its number if the list has them.
    item: Option<Option<usize>>,
    letters: Vec<(char, Style)>,
}

#[derive(Debug, Default)]
pub struct Prose {
    done: Vec<Block>,
    open: Block,
}

fn trim(letters: &Letters) -> &Letters {
    let start = letters.iter().position(|(letter, _)| !letter.is_whitespace()).unwrap_or(letters.len());
    let end = letters.iter().rposition(|(letter, _)| !letter.is_whitespace()).map_or(start, |last| last + 1);
    &letters[start..end]
}

impl Block {
    fn lines(&self) -> impl Iterator<Item = &Letters> {
        trim(&self.letters).split(|(letter, _)| *letter == '\n').map(trim)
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

    pub fn at_line_start(&self) -> bool {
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
        let line = |line: &Letters| line.iter().map(|(letter, _)| letter).collect::<String>();
        self.join(|block| block.marker("•") + &block.lines().map(line).collect::<Vec<String>>().join("\n"))
    }

    /// The words as Markdown, if plain text would lose something.
    pub fn markdown(&self) -> Option<String> {
        let styled = |&(letter, style): &(char, Style)| !letter.is_whitespace() && style != Style::default();
        let write = |block: &Block| {
            let marker = block.marker("-");
            let indent = " ".repeat(marker.len());
            let lines: Vec<String> = block.lines().map(markdown_line).collect();
            let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
            let paragraphs: Vec<String> = paragraphs.map(|lines| lines.join(&format!("\\\n{indent}"))).collect();
            marker + &paragraphs.join(&format!("\n\n{indent}"))
        };
        self.blocks().any(|block| block.item.is_some() || block.letters.iter().any(styled)).then(|| self.join(write))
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
