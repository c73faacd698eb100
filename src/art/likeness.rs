//! Things that share a form must be told apart at arm's length, since players hold them unnamed.

use kurbo::{Point, Shape as _};

use super::{Drawing, Paint, draw};
use crate::model::System;
use crate::roll::{DEFAULT_WORLD, World};

/// What the eye resolves of a card's drawing at that distance: this many patches each way.
const PATCHES: usize = 20;
/// The least difference between two colours that it notices, as a sum over the channels.
const NOTICED: u32 = 60;
/// The least share of two drawings' patches that must differ.
const APART: f64 = 0.3;

/// The colour of each patch in rows, or none where the drawing leaves bare paper.
fn patches(drawing: &Drawing) -> Vec<Option<[u8; 3]>> {
    let fills: Vec<_> =
        drawing.shapes.iter().rev().filter_map(|shape| Some((shape.path.bounding_box(), shape, shape.fill?))).collect();
    let along = |index: usize| ((index as f64 + 0.5) / PATCHES as f64 - 0.5) * drawing.size.max_side();
    let patch = |index: usize| {
        let at = Point::new(along(index % PATCHES), along(index / PATCHES)) + drawing.size.to_vec2() / 2.0;
        let (.., paint) = fills.iter().find(|(bounds, shape, _)| bounds.contains(at) && shape.path.contains(at))?;
        Some(match paint {
            Paint::Ink => [0; 3],
            Paint::Paper => [255; 3],
            Paint::Tint(colour) => colour.rgb(),
        })
    };
    (0..PATCHES * PATCHES).map(patch).collect()
}

/// The share of the patches that differ. A mirror image is no different.
fn difference(a: &[Option<[u8; 3]>], b: &[Option<[u8; 3]>]) -> f64 {
    let differ = |pair: &(&Option<[u8; 3]>, &Option<[u8; 3]>)| match pair {
        (Some(a), Some(b)) => a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>() > NOTICED,
        _ => true,
    };
    let mirrored: Vec<_> = b.chunks(PATCHES).flat_map(|row| row.iter().rev().copied()).collect();
    let share = |b: &[Option<[u8; 3]>]| {
        let drawn = || a.iter().zip(b).filter(|(a, b)| a.is_some() || b.is_some());
        drawn().filter(differ).count() as f64 / drawn().count() as f64
    };
    share(b).min(share(&mirrored))
}

#[test]
fn no_two_things_of_the_default_world_are_twins() {
    let packs = crate::load::builtin();
    let world = World::new(packs, DEFAULT_WORLD, System::Field);
    let ingredients = world.roster().iter().map(|entry| (&entry.name, &entry.drawing));
    let things = ingredients.chain(packs.potions.iter().map(|entry| (&entry.name, &entry.drawing)));
    let drawn = things.filter_map(|(name, look)| Some((name, look.form?, patches(&draw(name, look)))));
    let drawn: Vec<_> = drawn.collect();
    let mut twins = Vec::new();
    for (index, (name, form, own)) in drawn.iter().enumerate() {
        let kin = drawn[..index].iter().filter(|(_, other, _)| other == form);
        twins
            .extend(kin.map(|(other, _, theirs)| (name, other, difference(own, theirs))).filter(|pair| pair.2 < APART));
    }
    assert!(drawn.len() > 300 && twins.is_empty(), "{twins:?}");
}
