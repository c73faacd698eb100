//! A document of headings, lines and tables, which reads well as plain text and as Markdown.

use crate::model::text::plain_markdown;

/// The width of a line of plain text.
const WIDTH: usize = 100;

#[derive(Debug, Default)]
pub struct Outline(Vec<Block>);

#[derive(Debug)]
enum Block {
    Heading(usize, String),
    Paragraph(String),
    Markdown(String),
    List(Vec<String>),
    /// The first row is the header.
    Table(Vec<Vec<String>>),
}

impl Outline {
    pub fn heading(&mut self, level: usize, text: impl Into<String>) {
        self.0.extend(Some(text.into()).filter(|text| !text.is_empty()).map(|text| Block::Heading(level, text)));
    }

    pub fn paragraph(&mut self, text: impl Into<String>) {
        self.0.extend(Some(text.into()).filter(|text| !text.trim().is_empty()).map(Block::Paragraph));
    }

    /// Prose that is Markdown already.
    pub fn prose(&mut self, markdown: &str) {
        self.0.push(Block::Markdown(markdown.trim().to_owned()));
    }

    pub fn list(&mut self, items: impl IntoIterator<Item = String>) {
        self.0.extend(Some(Vec::from_iter(items)).filter(|items| !items.is_empty()).map(Block::List));
    }

    pub fn table(
        &mut self,
        header: &[impl ToString],
        rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
    ) {
        let rows = rows.into_iter().map(Vec::from_iter);
        let rows: Vec<Vec<String>> =
            [header.iter().map(ToString::to_string).collect()].into_iter().chain(rows).collect();
        self.0.extend((rows.len() > 1).then_some(Block::Table(rows)));
    }

    pub fn markdown(&self) -> String {
        let inline = |text: &String| plain_markdown(&text.replace('\n', " "));
        self.joined(|block| match block {
            Block::Heading(level, text) => format!("{} {}", "#".repeat(*level), inline(text)),
            Block::Paragraph(text) => plain_markdown(text),
            Block::Markdown(markdown) => markdown.clone(),
            Block::List(items) => {
                items.iter().map(|item| format!("- {}", inline(item))).collect::<Vec<String>>().join("\n")
            }
            Block::Table(rows) => {
                let mut lines: Vec<String> = rows
                    .iter()
                    .map(|row| format!("| {} |", row.iter().map(inline).collect::<Vec<String>>().join(" | ")))
                    .collect();
                lines.insert(1, "|---".repeat(rows[0].len()) + "|");
                lines.join("\n")
            }
        })
    }

    pub fn text(&self) -> String {
        let text = self.joined(|block| match block {
            Block::Heading(1, text) => format!("{text}\n{}", "=".repeat(text.chars().count().min(WIDTH))),
            Block::Heading(_, text) => format!("{text}\n{}", "-".repeat(text.chars().count().min(WIDTH))),
            Block::Paragraph(text) | Block::Markdown(text) => text.clone(),
            Block::List(items) => items.iter().map(|item| format!("- {item}")).collect::<Vec<String>>().join("\n"),
            Block::Table(rows) => aligned(rows),
        });
        // A pack's text must not be able to command the terminal.
        text.replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', "\u{fffd}")
    }

    fn joined(&self, each: impl Fn(&Block) -> String) -> String {
        self.0.iter().map(each).collect::<Vec<String>>().join("\n\n") + "\n"
    }
}

/// Rows in columns. A cell too wide for its column pushes the rest of its own row along.
fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
            .min(WIDTH * 3 / 5)
    };
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(widths.iter().chain(std::iter::repeat(&0)))
            .filter(|(cell, width)| **width > 0 || !cell.is_empty());
        cells
            .map(|(cell, &width)| format!("{:width$}  ", cell.replace('\n', " ")))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    rows.iter().map(line).filter(|line| !line.is_empty()).collect::<Vec<String>>().join("\n")
}
