//! Zines on sheets.

use super::imposition::{Imposition, Side, Spot};
use super::marks::{Line, Marks, margin_marks, printable};
use crate::model::{Flip, Fold, Paper, Size};

/// The panels of a mini zine.
pub const PANELS: usize = 8;

/// The greatest page that a fold makes of this paper.
pub fn page_size(paper: Paper, fold: Fold) -> Size {
    let sheet = paper.size().turned();
    match fold {
        Fold::Mini => Size::new(sheet.width / 4.0, sheet.height / 2.0),
        // A5 is half a millimetre narrower than half of A4.
        Fold::Booklet | Fold::None if paper == Paper::A4 => Size::new(148.0, sheet.height),
        Fold::Booklet | Fold::None => Size::new(sheet.width / 2.0, sheet.height),
    }
}

/// Whether two pages of this size fit on one side of the paper.
pub fn fits_booklet(page: Size, paper: Paper) -> bool {
    let most = page_size(paper, Fold::Booklet);
    page.width <= most.width + 0.01 && page.height <= most.height + 0.01
}

/// Pages, a multiple of four, in saddle-stitch order: the sheets are stacked as printed and folded together.
pub fn booklet(pages: usize, page: Size, paper: Paper, flip: Flip) -> Imposition {
    let sheet = paper.size().turned();
    let (spine, top) = (sheet.width / 2.0, (sheet.height - page.height) / 2.0);
    let sides = (0..pages / 4).flat_map(|index| {
        let (left, right) =
            (Spot::new(pages - 1 - 2 * index, spine - page.width, top), Spot::new(2 * index, spine, top));
        let backs =
            vec![right.behind(right.page + 1, page, sheet, flip), left.behind(left.page - 1, page, sheet, flip)];
        [Side { back: false, spots: vec![left, right] }, Side { back: true, spots: backs }]
    });
    let area @ [left, _, right, bottom] = [spine - page.width, top, spine + page.width, top + page.height];
    let lines = margin_marks(area, printable(sheet), &[left, right], &[top, bottom], "crop");
    Imposition {
        sheet,
        sides: sides.collect(),
        flip: Some(flip),
        marks: Marks { lines, ..Marks::default() },
        quarter_turn: false,
    }
}

/// Eight panels on one side, with the top row turned and a slit between the middle four.
pub fn mini(paper: Paper) -> Imposition {
    let (sheet, Size { width, height }) = (paper.size().turned(), page_size(paper, Fold::Mini));
    let top = [4, 3, 2, 1]
        .into_iter()
        .zip(0..)
        .map(|(page, column)| Spot { turned: true, ..Spot::new(page, f64::from(column) * width, 0.0) });
    let bottom =
        [5, 6, 7, 0].into_iter().zip(0..).map(|(page, column)| Spot::new(page, f64::from(column) * width, height));
    let level =
        |from: f64, to: f64, kind: &'static str| Line { from: [from * width, height], to: [to * width, height], kind };
    let uprights = [1.0, 2.0, 3.0].map(|column| Line {
        from: [column * width, 0.0],
        to: [column * width, sheet.height],
        kind: "fold",
    });
    let lines = [level(0.0, 1.0, "fold"), level(1.0, 3.0, "cut"), level(3.0, 4.0, "fold")]
        .into_iter()
        .chain(uprights)
        .collect();
    Imposition {
        sheet,
        sides: vec![Side { back: false, spots: top.chain(bottom).collect() }],
        flip: None,
        marks: Marks { lines, ..Marks::default() },
        quarter_turn: false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The page seen at a point of a side, and whether its head points to the top of that side.
    fn seen(side: &Side, page: Size, x: f64, y: f64) -> (usize, bool) {
        let holds =
            |spot: &&Spot| (spot.x..spot.x + page.width).contains(&x) && (spot.y..spot.y + page.height).contains(&y);
        side.spots.iter().find(holds).map(|spot| (spot.page, !spot.turned)).unwrap()
    }

    #[test]
    fn a_folded_booklet_reads_in_order_and_upright() {
        for (pages, &paper, &flip) in (4..=64).step_by(4).flat_map(|pages| {
            Paper::ALL.iter().flat_map(move |paper| Flip::ALL.iter().map(move |flip| (pages, paper, flip)))
        }) {
            let page = page_size(paper, Fold::Booklet);
            let Imposition { sheet, sides, .. } = booklet(pages, page, paper, flip);
            // Each half of a sheet is a leaf, with a page on its outer face and one on its inner face.
            let leaf = |pair: &[Side], x: f64| {
                let inner = match flip {
                    Flip::Short => seen(&pair[1], page, sheet.width - x, 50.0),
                    Flip::Long => {
                        Some(seen(&pair[1], page, x, sheet.height - 50.0)).map(|(page, up)| (page, !up)).unwrap()
                    }
                };
                (seen(&pair[0], page, x, 50.0), inner)
            };
            let first_half =
                sides.chunks(2).map(|pair| leaf(pair, sheet.width * 0.75)).flat_map(|(outer, inner)| [outer, inner]);
            let second_half = sides
                .chunks(2)
                .rev()
                .map(|pair| leaf(pair, sheet.width * 0.25))
                .flat_map(|(outer, inner)| [inner, outer]);
            let read: Vec<(usize, bool)> = first_half.chain(second_half).collect();
            assert_eq!(read, (0..pages).map(|page| (page, true)).collect::<Vec<_>>(), "{pages} pages, {paper}, {flip}");
        }
    }

    #[test]
    fn a_folded_mini_zine_reads_in_order_and_upright() {
        for &paper in Paper::ALL {
            let (page, Imposition { sheet, sides, .. }) = (page_size(paper, Fold::Mini), mini(paper));
            // Folded along its length, the sheet is a ring of panels: along the near row, and back along the far one,
            // which hangs from the fold and so is seen upside down.
            let x = |column: usize| (column as f64 + 0.5) * page.width;
            let near = (0..4).map(|column| seen(&sides[0], page, x(column), sheet.height * 0.75));
            let far = (0..4)
                .rev()
                .map(|column| seen(&sides[0], page, x(column), sheet.height * 0.25))
                .map(|(page, up)| (page, !up));
            let mut ring: Vec<(usize, bool)> = near.chain(far).collect();
            ring.rotate_left(3);
            assert_eq!(ring, (0..PANELS).map(|page| (page, true)).collect::<Vec<_>>());
        }
    }
}
