//! Where the parts of a handout lie on its pages, so that a screen can put a button beside each.

use indexmap::IndexMap;
use kurbo::{Affine, Rect};
use serde::Serialize;
use typst::layout::FrameItem;
use typst_layout::Page;

use super::geometry::{bounds, walk};
use super::labels::{self, Mark};

/// One part of a handout on one page. Its lengths are fractions of the page, from the top left corner.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Region {
    /// Indices from 0: of a cache, of a cache and its item, of a forage row, or of a card.
    pub address: Vec<usize>,
    /// Counted from 0.
    pub page: usize,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Region {
    pub fn new(address: Vec<usize>, page: usize, area: Rect) -> Self {
        Self { address, page, x: area.x0, y: area.y0, width: area.width(), height: area.height() }
    }

    pub fn whole_page(address: Vec<usize>, page: usize) -> Self {
        Self::new(address, page, Rect::new(0.0, 0.0, 1.0, 1.0))
    }

    pub fn area(&self) -> Rect {
        Rect::from_origin_size((self.x, self.y), (self.width, self.height))
    }
}

/// The regions that the library marked on a page. Pieces with one address make one region.
pub(super) fn on_page(page: &Page, index: usize) -> Vec<Region> {
    let mut areas: IndexMap<Vec<usize>, Rect> = IndexMap::new();
    let mut tables: Vec<Rect> = Vec::new();
    let to_fractions = Affine::scale_non_uniform(1.0 / page.frame.width().to_pt(), 1.0 / page.frame.height().to_pt());
    walk(&page.frame, to_fractions, &mut |item, origin| {
        let FrameItem::Group(group) = item else { return false };
        let area = bounds(group.frame.size(), origin);
        match labels::read(group) {
            Some(Mark::RegionRows) => tables.push(area),
            Some(Mark::Region(address)) if !group.frame.is_empty() && area.height() > 0.0 => {
                let table = tables.last().filter(|table| table.contains(area.center()));
                let area = table.map_or(area, |table| Rect { x0: table.x0, x1: table.x1, ..area });
                areas.entry(address).and_modify(|so_far| *so_far = so_far.union(area)).or_insert(area);
            }
            _ => {}
        }
        true
    });
    areas.into_iter().map(|(address, area)| Region::new(address, index, area)).collect()
}
