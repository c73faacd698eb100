//! Ways of showing several things at once, for a cover.

use kurbo::{Affine, BezPath, Point, Rect, Shape as _};

use super::Specimen;
use super::apparatus::roundel;
use super::ornaments::Plant;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::flora::leaf::{Edge, LANCE, Leaf};
use crate::art::paint::*;
use crate::art::pen::*;
use crate::art::wares::glass::script;

pub const WOOD: Paint = tint(0xc9a578);
/// Where `Pen::inset` puts a thing that is shorter than its room.
pub const STANDING: f64 = 1.0;
pub const CENTRED: f64 = 0.5;

pub fn outline(rect: Rect) -> BezPath {
    rect.to_path(0.1)
}

/// A plank, with its grain along its length.
pub fn board(pen: &mut Pen, rect: Rect) {
    pen.part(&outline(rect), WOOD, BOLD);
    let along = toward(if rect.width() > rect.height() { 90.0 } else { 0.0 });
    let places = pen.scatter(
        &outline(rect.inflate(-along.x.abs() * 9.0, -along.y.abs() * 9.0)),
        (rect.area() / 110.0) as usize,
        1.0,
    );
    let grain = join(places.into_iter().map(|at| bow(at - along * pen.range(3.0, 9.0), at + along * 7.0, 0.015)));
    pen.line(&grain, FINE);
}

/// The things in as even rows as they make, the longer rows last.
fn rows(things: &[Specimen], most_rows: usize, most_across: usize) -> Vec<&[Specimen]> {
    let mut left = &things[..things.len().min(most_rows * most_across)];
    let count = left.len().div_ceil(2).clamp(1, most_rows).min(left.len().isqrt() + 1);
    let row = |rows_left: usize| left.split_off(..left.len() / rows_left).expect("a share of a slice is inside it");
    (1..=count).rev().map(row).collect()
}

pub fn shelves(pen: &mut Pen, things: &[Specimen]) {
    const HALF: f64 = 124.0;
    const PITCH: f64 = 88.0;
    let (rows, plant) = (rows(things, 3, 3), Plant::new(pen));
    let foot = PITCH * rows.len() as f64;
    pen.part(&outline(Rect::new(-HALF, 0.0, HALF, foot)), WOOD.pale(0.78), LINE);
    pen.line(&join(spread(9, -HALF, HALF).map(|x| lines([(x, 0.0), (x, foot)]))), FINE);
    for (index, row) in rows.iter().enumerate() {
        let (top, width) = (PITCH * index as f64, HALF * 2.0 / row.len().max(1) as f64);
        let shadow = polygon([
            (-HALF, top),
            (HALF, top),
            (HALF, top + 7.0),
            (7.0 - HALF, top + 7.0),
            (7.0 - HALF, top + PITCH),
            (-HALF, top + PITCH),
        ]);
        pen.hatch(&shadow, 48.0, 1.8);
        board(pen, Rect::new(-HALF, top + PITCH - 8.0, HALF, top + PITCH));
        for (column, (name, look)) in row.iter().enumerate() {
            let x = width * (column as f64 + 0.5) - HALF;
            pen.inset(name, look, Rect::new(x - 38.0, top + 10.0, x + 38.0, top + PITCH - 7.0), STANDING);
            pen.part(&outline(Rect::new(x - 12.0, top + PITCH - 6.5, x + 12.0, top + PITCH - 1.0)), IVORY, FINE);
            script(pen, (x - 9.5, top + PITCH - 3.0), 19.0);
        }
    }
    pen.repeated(&[Affine::FLIP_X], |pen| {
        board(pen, Rect::new(HALF, 0.0, HALF + 10.0, foot));
        pen.part(
            &(place((HALF, foot), 0.0, 1.0) * path("M10 0V8Q2 10 4 20Q-6 20-8 10Q-20 10-24 0Z")),
            WOOD.dark(0.12),
            BOLD,
        );
    });
    pen.part(&turned(&path("M0-40C30-40 34-22 66-20S112-22 128-8H0")), WOOD.pale(0.25), BOLD);
    pen.repeated(&[Affine::FLIP_X], |pen| {
        let spray = Spine::new([(0.0, -22.0), (24.0, -18.0), (52.0, -14.0)]);
        pen.line(&spray.path, LINE);
        for (t, turn) in [(0.2, -30.0), (0.35, 18.0), (0.6, -14.0), (1.0, -6.0)] {
            plant.leaf.draw(pen, &Spine::grow(spray.at(t), spray.heading(t) + turn, 16.0, 0.0));
        }
    });
    plant.flower(pen, (0.0, -24.0), 10.5);
    board(pen, Rect::new(-HALF - 16.0, -9.0, HALF + 16.0, 0.0));
}

pub fn tray(pen: &mut Pen, things: &[Specimen]) {
    const HALF: f64 = 124.0;
    const PITCH: f64 = 76.0;
    const WALL: f64 = 2.5;
    let rows = rows(things, 4, 3);
    let inside = Rect::new(-HALF, 0.0, HALF, PITCH * rows.len() as f64);
    pen.part(&outline(inside.inflate(9.0, 9.0)), WOOD, 1.0);
    let corners = |rect: Rect| [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)];
    let mitres = corners(inside).into_iter().zip(corners(inside.inflate(9.0, 9.0))).map(|(from, to)| lines([from, to]));
    pen.line(&join(mitres.chain([outline(inside.inflate(2.0, 2.0)), outline(inside.inflate(6.5, 6.5))])), FINE);
    for (index, row) in rows.iter().enumerate() {
        let shares: Vec<f64> = row.iter().map(|_| pen.range(0.8, 1.25)).collect();
        let (mut left, top) = (-HALF, PITCH * index as f64);
        for ((name, look), share) in row.iter().zip(&shares) {
            let right = left + HALF * 2.0 * share / shares.iter().sum::<f64>();
            let cell = Rect::new(left, top, right, top + PITCH).inflate(-WALL, -WALL);
            pen.part(&outline(cell), IVORY.pale(0.5), 0.8);
            let floor = Rect::new(cell.x0 + 4.0, cell.y0 + 4.0, cell.x1, cell.y1);
            let walls = polygon([
                (cell.x0, cell.y0),
                (cell.x1, cell.y0),
                (floor.x1, floor.y0),
                (floor.x0, floor.y0),
                (floor.x0, floor.y1),
                (cell.x0, cell.y1),
            ]);
            pen.part(&walls, WOOD.dark(0.2), FINE);
            pen.hatch(&walls, 48.0, 1.6);
            pen.inset(name, look, Rect::new(floor.x0 + 4.0, floor.y0 + 3.0, floor.x1 - 4.0, floor.y1 - 12.0), CENTRED);
            let x = floor.center().x;
            pen.part(&outline(Rect::new(x - 15.0, floor.y1 - 9.5, x + 15.0, floor.y1 - 2.5)), PAPER, FINE);
            script(pen, (x - 12.0, floor.y1 - 5.0), 24.0);
            left = right;
        }
    }
    pen.at(place((0.0, inside.y1 + 9.0), 0.0, 1.0), |pen| {
        pen.cord(&path("M-20 1C-22 16 22 16 20 1"), BRASS, 3.0);
        pen.part(&mirrored(&path("M14 0H26Q25 5 20 5T14 0Z")), BRASS, LINE);
    });
}

pub fn wreath(pen: &mut Pen, things: &[Specimen]) {
    const RADIUS: f64 = 112.0;
    /// The bearing of the two tips, between which the wreath is open.
    const TIP: f64 = 5.0;
    let (chief, things) = things[..things.len().min(7)].split_at(things.len().min(1));
    let plant = Plant::new(pen);
    for (name, look) in chief {
        pen.inset(name, look, Rect::from_center_size((0.0, -2.0), (116.0, 126.0)), CENTRED);
    }
    let laurel = Leaf { profile: LANCE, breadth: 0.17, edge: Edge::Plain, paint: plant.leaf.paint.dark(0.1) };
    pen.repeated(&[Affine::FLIP_X], |pen| {
        let bough = Spine::new(spread(9, 188.0, TIP + 10.0).map(|turn| (toward(turn) * RADIUS).to_point()));
        pen.part(&bough.limb(&[2.2, 1.6, 0.8]), BARK, LINE);
        laurel.draw(pen, &Spine::grow(bough.at(1.0), bough.heading(1.0), 20.0, 0.0));
        for (index, t) in spread(19, 0.97, 0.07).enumerate() {
            let leaf = if index % 2 == 0 { laurel } else { plant.leaf };
            for side in [-1.0, 1.0] {
                let (degrees, length) =
                    (bough.heading(t) + side * pen.range(26.0, 44.0) - 8.0, pen.range(28.0, 35.0) - t * 7.0);
                leaf.draw(pen, &Spine::grow(bough.at(t), degrees, length, side * 12.0));
            }
            match index % 4 {
                1 => plant.berries(pen, bough.at(t + 0.03), 2.6),
                3 => plant.flower(pen, bough.at(t + 0.03), 7.5),
                _ => {}
            }
        }
    });
    pen.at(place((0.0, RADIUS), 0.0, 1.0), |pen| ribbon(pen, plant.bloom));
    // The things keep clear of the ribbon at the foot.
    let step = 320.0 / things.len().max(1) as f64;
    for (index, thing) in things.iter().enumerate() {
        let at = (toward(-160.0 + step * (index as f64 + 0.5)) * RADIUS).to_point();
        roundel(pen, thing, at, 30.0, BRASS.pale(0.3));
    }
}

fn ribbon(pen: &mut Pen, paint: Paint) {
    pen.repeated(&[Affine::FLIP_X], |pen| {
        pen.part(&path("M0 0C10 6 12 24 34 22L29 28 35 33C8 34 4 14-2 4Z"), paint.dark(0.1), LINE);
        pen.solid(&path("M0-2C10-18 32-16 28-2C32 12 10 12 0 2Z"), paint);
        pen.line(&path("M4-1Q12-6 19-5M4 1Q12 4 18 3"), 0.45);
    });
    pen.solid(&oval(Point::ZERO, 5.0, 6.0), paint);
}
