//! Cards as the sheets that Tabletop Simulator cuts into a deck.

use typst::foundations::Smart;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Size, Transform};
use typst::syntax::Span;
use typst::visualize::Geometry;
use typst_layout::Page;

/// The fewest and the most cells across and down.
const COLUMNS: std::ops::RangeInclusive<usize> = 2..=10;
const ROWS: std::ops::RangeInclusive<usize> = 2..=7;
/// The most cards on a sheet, whose last cell is what a hidden card shows.
pub const TABLETOP_CARDS: usize = *COLUMNS.end() * *ROWS.end() - 1;
/// The most pixels along a side of a sheet.
const SIDE_PIXELS: usize = 4096;

/// The cells of one sheet.
#[derive(Debug, Clone, Copy)]
pub struct TabletopGrid {
    pub columns: usize,
    pub rows: usize,
}

impl TabletopGrid {
    /// The grid that holds so many cards in the largest cells, and then in the fewest.
    pub fn new(cards: usize) -> Self {
        let grids = COLUMNS.flat_map(|columns| ROWS.map(move |rows| Self { columns, rows }));
        let share = |grid: &Self| (grid.columns * ROWS.end()).max(grid.rows * COLUMNS.end());
        let roomy = grids.filter(|grid| grid.columns * grid.rows > cards);
        roomy
            .min_by_key(|grid| (share(grid), grid.columns * grid.rows))
            .expect("a sheet has no more cards than it holds")
    }

    /// The sheet of these cards. At `dpi`, each cell is a whole number of pixels.
    pub fn sheet<'a>(self, cards: impl Iterator<Item = &'a Page>, hidden: &'a Page, dpi: u32) -> Page {
        let (card, pixel) = (hidden.frame.size(), Abs::inches(1.0 / f64::from(dpi)));
        let room = |cells: usize| pixel * (SIDE_PIXELS / cells) as f64;
        let scale = (room(self.columns) / card.x).min(room(self.rows) / card.y).min(1.0);
        let cell = card.map(|side| pixel * (side * scale / pixel).round());
        let mut frame = Frame::hard(Size::new(cell.x * self.columns as f64, cell.y * self.rows as f64));
        for (index, page) in cards.enumerate().chain([(self.columns * self.rows - 1, hidden)]) {
            let at = Point::new(cell.x * (index % self.columns) as f64, cell.y * (index / self.columns) as f64);
            if let Smart::Custom(Some(ground)) = &page.fill {
                frame.push(at, FrameItem::Shape(Geometry::Rect(cell).filled(ground.clone()), Span::detached()));
            }
            let transform =
                Transform::scale(Ratio::new(cell.x / page.frame.width()), Ratio::new(cell.y / page.frame.height()));
            frame.push(at, FrameItem::Group(GroupItem { transform, ..GroupItem::new(page.frame.clone()) }));
        }
        Page { frame, fill: Smart::Auto, ..hidden.clone() }
    }
}
