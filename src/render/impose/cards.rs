//! Cards on sheets.

use super::imposition::{Imposition, Side, Spot};
use super::marks::{Credit, MARGIN, Marks, ScaleBar, margin_marks, printable};
use crate::model::{Flip, Layout, Offset, Paper, Size};
use crate::problem::Problem;

/// The wider margin, on two sides, that holds the scale bar.
const BAR_MARGIN: f64 = 9.0;
/// A foot this deep holds the scale bar, however wide the side margins are.
const ROOMY_FOOT: f64 = 14.0;
/// How far the scale bar's ticks and caption reach to each side of it.
const BAR_REACH: f64 = 1.5;
/// The most room between the cards and the scale bar.
const MOST_BAR_GAP: f64 = 7.5;
/// The least room between a mark and the scale bar's ticks.
const TICK_GAP: f64 = 0.3;
/// The width of a letter of the small print, the height of a line, and the least room between it and the cards.
const SMALL_PRINT: (f64, f64, f64) = (1.12, 2.5, 1.5);
/// How far a back may drift, and still show no bare paper.
const DRIFT: f64 = 2.0;

/// The rows and columns of a sheet, centred so that they are the same from behind.
#[derive(Debug, Clone, Copy)]
pub struct CardGrid {
    sheet: Size,
    card: Size,
    layout: Layout,
    bleed: f64,
    /// One card with its bleed; with its back beside it, if it folds.
    cell: Size,
    columns: usize,
    rows: usize,
}

impl CardGrid {
    /// The grid that holds the most cards.
    pub fn new(paper: Paper, card: Size, layout: Layout, bleed: f64) -> Result<Self, Problem> {
        let across = if layout == Layout::Fold { 2.0 } else { 1.0 };
        let cell = Size::new(card.width * across + 2.0 * bleed, card.height + 2.0 * bleed);
        let fit = |room: f64, margin: f64, each: f64| ((room - 2.0 * margin) / each + 1e-9).floor() as usize;
        let grids = [paper.size(), paper.size().turned()].into_iter().flat_map(|sheet| {
            [(MARGIN, BAR_MARGIN), (BAR_MARGIN, MARGIN)].map(|(side, foot)| {
                let (columns, rows) = (fit(sheet.width, side, cell.width), fit(sheet.height, foot, cell.height));
                Self { sheet, card, layout, bleed, cell, columns, rows }
            })
        });
        grids.min_by_key(|grid| std::cmp::Reverse(grid.capacity())).filter(|grid| grid.capacity() > 0).ok_or_else(
            || {
                Problem::new(format!(
                    "a card of {} needs {}, which is too big for {} paper inside a printer's margins",
                    card.measures(),
                    cell.measures(),
                    paper.title()
                ))
                .hint("choose a smaller --size or --bleed, or `--layout single` for a page of the card's own size")
            },
        )
    }

    pub fn capacity(self) -> usize {
        self.columns * self.rows
    }

    /// The left, top, right and bottom of the cards with their bleed.
    fn area(self) -> [f64; 4] {
        let left = (self.sheet.width - self.cell.width * self.columns as f64) / 2.0;
        let top = (self.sheet.height - self.cell.height * self.rows as f64) / 2.0;
        [left, top, self.sheet.width - left, self.sheet.height - top]
    }

    fn spot(self, index: usize, page: usize) -> Spot {
        let [left, top, ..] = self.area();
        let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
        let spot =
            Spot::new(page, left + column * self.cell.width + self.bleed, top + row * self.cell.height + self.bleed);
        Spot { overhang: (self.bleed, self.bleed), ..spot }
    }

    /// Lays out cards, each given as the page of its front and of its back.
    pub fn impose(self, cards: &[(usize, usize)], flip: Flip, offset: Offset) -> Imposition {
        // The offset is measured on an upright sheet. Printers differ in the way that they turn a landscape page,
        // so a sheet that is to be offset is turned here.
        let quarter_turn =
            self.layout == Layout::Duplex && self.sheet.width > self.sheet.height && offset != Offset::default();
        let (right, down) = (offset.right.mm(), offset.down.mm());
        let (right, down) = if quarter_turn { (-down, right) } else { (right, down) };
        let mut sides = Vec::new();
        for sheet in cards.chunks(self.capacity()) {
            let mut spots: Vec<Spot> =
                sheet.iter().enumerate().map(|(index, &(front, _))| self.spot(index, front)).collect();
            let back = |(front, &(_, page)): (&Spot, &(usize, usize))| match self.layout {
                Layout::Fold => Spot { page, x: front.x + self.card.width, overhang: (0.0, self.bleed), ..*front },
                _ => {
                    let (spot, overhang) = (front.behind(page, self.card, self.sheet, flip), self.bleed.max(DRIFT));
                    Spot { x: spot.x + right, y: spot.y + down, overhang: (overhang, overhang), ..spot }
                }
            };
            let backs: Vec<Spot> = spots.iter().zip(sheet).map(back).collect();
            spots.extend(backs.iter().filter(|_| self.layout == Layout::Fold));
            sides.push(Side { back: false, spots });
            sides.extend((self.layout == Layout::Duplex).then_some(Side { back: true, spots: backs }));
        }
        let flip = (self.layout == Layout::Duplex).then_some(flip);
        Imposition { sheet: self.sheet, sides, flip, marks: self.marks(None), quarter_turn }
    }

    /// What is printed around the cards. A credit takes the margin across from the scale bar.
    pub fn marks(self, credit: Option<String>) -> Marks {
        let area @ [left, top, ..] = self.area();
        let trims = |start: f64, each: f64, count: usize| -> Vec<f64> {
            let mut trims: Vec<f64> = (0..count)
                .flat_map(|index| [self.bleed, each - self.bleed].map(|at| start + index as f64 * each + at))
                .collect();
            trims.dedup_by(|a, b| (*a - *b).abs() < 1e-6);
            trims
        };
        let (scale_bar, mut room) = self.scale_bar();
        let credit = credit.map(|text| {
            let ((letter, line, gap), upright) = (SMALL_PRINT, scale_bar.upright);
            let (edge, side) = if upright { (0, self.sheet.height) } else { (1, self.sheet.width) };
            let length = side - 2.0 * MARGIN;
            let lines = (text.chars().count() as f64 * letter / length).ceil();
            let base = (MARGIN + lines * line).min(area[edge] - gap);
            room[edge] = base + gap / 2.0;
            let (x, y) = if upright { (base, side - MARGIN) } else { (MARGIN, base) };
            Credit { text, x, y, length, upright }
        });
        let (uprights, levels) = (trims(left, self.cell.width, self.columns), trims(top, self.cell.height, self.rows));
        let mut lines = margin_marks(area, room, &uprights, &levels, "crop");
        if self.layout == Layout::Fold {
            let folds: Vec<f64> =
                (0..self.columns).map(|column| left + (column as f64 + 0.5) * self.cell.width).collect();
            lines.extend(margin_marks(area, room, &folds, &[], "fold"));
        }
        Marks { lines, scale_bar: Some(scale_bar), credit }
    }

    /// The scale bar, at the foot unless the side has more room, and the room that it leaves for marks.
    fn scale_bar(self) -> (ScaleBar, [f64; 4]) {
        let ([left, top, right, bottom], mut room) = (self.area(), printable(self.sheet));
        let gap = |margin: f64| (margin - MARGIN - BAR_REACH).min(MOST_BAR_GAP);
        // It starts a little after the first cut, but early enough for its caption to end on the sheet.
        let start = |margin: f64| margin.min(40.0) + self.bleed + 4.0;
        if top + 1e-6 >= left.min(ROOMY_FOOT) {
            let y = bottom + gap(top);
            room[3] = (y - BAR_REACH - TICK_GAP).max(bottom);
            (ScaleBar { x: start(left), y, upright: false }, room)
        } else {
            let x = right + gap(left);
            room[2] = (x - BAR_REACH - TICK_GAP).max(right);
            (ScaleBar { x, y: start(top), upright: true }, room)
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    #[test]
    fn nine_poker_cards_fit_either_paper() {
        for &paper in Paper::ALL {
            assert_eq!(CardGrid::new(paper, Size::POKER, Layout::Fronts, 0.0).unwrap().capacity(), 9);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn cards_stay_inside_the_margins_and_each_back_is_behind_its_front(
            count in 1..60usize, width in 38.0..200.0, height in 38.0..280.0, bleed in 0.0..5.0,
            paper in select(Paper::ALL), flip in select(Flip::ALL), layout in select(&Layout::ALL[..3]),
        ) {
            let Ok(grid) = CardGrid::new(paper, Size::new(width, height), layout, bleed) else { return Ok(()) };
            let cards: Vec<(usize, usize)> = (0..count).map(|card| (card, 100 + card)).collect();
            let Imposition { sheet, sides, marks, .. } = grid.impose(&cards, flip, Offset::default());
            let spots = || sides.iter().flat_map(|side| &side.spots);
            prop_assert_eq!(spots().filter(|spot| spot.page < 100).map(|spot| spot.page).collect::<Vec<_>>(), (0..count).collect::<Vec<_>>());
            for spot in spots() {
                let edges = [spot.x, spot.y, sheet.width - spot.x - width, sheet.height - spot.y - height];
                prop_assert!(edges.iter().all(|edge| edge - bleed > MARGIN - 1e-6), "{edges:?}");
            }
            for [x, y] in marks.lines.iter().flat_map(|line| [line.from, line.to]) {
                let clear = |at: f64, from: f64, length: f64| at < from + 1e-6 || at > from + length - 1e-6;
                prop_assert!(sides[0].spots.iter().all(|spot| clear(x, spot.x, width) || clear(y, spot.y, height)));
                prop_assert!([x, y, sheet.width - x, sheet.height - y].iter().all(|edge| *edge > MARGIN - 1e-6));
                let bar = marks.scale_bar.unwrap();
                let (mark, bar, side) = if bar.upright { (x, bar.x, sheet.width) } else { (y, bar.y, sheet.height) };
                prop_assert!(mark < bar - BAR_REACH + 1e-6 && bar + BAR_REACH < side - MARGIN + 1e-6);
            }
            // Every cut is marked at both ends.
            for spot in &sides[0].spots {
                let marked = |axis: usize, at: f64| marks.lines.iter().filter(|line| (line.from[axis] - at).abs() + (line.to[axis] - at).abs() < 1e-6).count();
                prop_assert_eq!([marked(0, spot.x), marked(0, spot.x + width), marked(1, spot.y), marked(1, spot.y + height)], [2; 4]);
            }
            for pair in sides.chunks(2).filter(|_| layout == Layout::Duplex) {
                for (front, back) in pair[0].spots.iter().zip(&pair[1].spots) {
                    // A pin through the front's top left corner must come out at the back's top right.
                    let about_upright = (flip == Flip::Long) == (sheet.height > sheet.width);
                    let pin = if about_upright { (sheet.width - front.x, front.y) } else { (front.x, sheet.height - front.y) };
                    let corner = if back.turned { (back.x, back.y + height) } else { (back.x + width, back.y) };
                    prop_assert_eq!(back.page, front.page + 100);
                    prop_assert!((pin.0 - corner.0).abs() + (pin.1 - corner.1).abs() < 1e-6);
                }
            }
        }
    }
}
