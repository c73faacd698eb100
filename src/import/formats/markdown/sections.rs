//! Which headings of a document start its entries.

use super::blocks::{Block, Shape, bullet_text, named_bullet};
use crate::import::heading::Key;
use crate::import::text::{among, slug, words};
use crate::import::words::sort_named;
use crate::problem::Place;

/// Headings that name a part of a note, and not a thing.
const PARTS: &str = "overview lore history usage use uses notes note preparation harvesting harvest recipe ingredients \
                     abilities stats mechanics background sideeffects duration crafting credit source sources";
/// In a document of things, sections with no type line are things too if fewer than one in so many has one.
const TYPED_ONE_IN: usize = 3;
/// The fewest sections, and the most bullets in each on average, in which bullets describe their heading.
const DESCRIBED_SECTIONS: usize = 4;
const DESCRIBING_BULLETS: usize = 3;

/// Each heading that `starts` approves by its number, with the blocks under it.
fn sections(blocks: &[Block], starts: impl Fn(usize) -> bool) -> Vec<&[Block]> {
    let firsts: Vec<usize> = (0..blocks.len()).filter(|&at| blocks[at].level().is_some() && starts(at)).collect();
    let section = |(index, &first): (usize, &usize)| {
        let next = firsts.get(index + 1).copied().unwrap_or(blocks.len());
        let ends = |block: &Block| block.level().is_some_and(|level| Some(level) <= blocks[first].level());
        &blocks[first..(first + 1..next).find(|&at| ends(&blocks[at])).unwrap_or(next)]
    };
    firsts.iter().enumerate().map(section).collect()
}

/// The sections at the level that has the most headings that could be names, unless most there are parts of a note.
pub fn named(blocks: &[Block]) -> Vec<&[Block]> {
    let is_part = |block: &Block| among(PARTS, &slug(&block.words())) || Key::of(&block.words()).is_some();
    let count = |level: usize, parts: bool| {
        blocks.iter().filter(|block| block.level() == Some(level) && is_part(block) == parts).count()
    };
    let level = (1..=6).rev().filter(|&level| count(level, true) == 0).max_by_key(|&level| count(level, false));
    sections(blocks, |at| blocks[at].level() == level)
}

/// The sections that start with a line such as `*Potion, very rare*`.
pub fn typed(blocks: &[Block]) -> Vec<&[Block]> {
    sections(blocks, |at| blocks.get(at + 1).is_some_and(Block::is_type_line))
}

/// The words of the first heading of a higher level than the sections.
pub fn title(blocks: &[Block], sections: &[&[Block]]) -> String {
    let level = sections.first().and_then(|section| section[0].level());
    blocks.iter().find(|block| block.level().is_some() && block.level() < level).map(Block::words).unwrap_or_default()
}

/// Whether the `typed` sections are a few among the `named`, under a title that says that all are things.
pub fn are_few_of(typed: &[&[Block]], named: &[&[Block]], title: &str) -> bool {
    let names_things = sort_named(title).is_some() || words(title).iter().any(|word| word == "items");
    names_things
        && typed.len() * TYPED_ONE_IN < named.len()
        && typed.iter().all(|section| section[0].level() == named[0][0].level())
}

/// Whether the bullets under each heading say what it is, and are not a group of entries.
pub fn are_described_in_bullets(sections: &[&[Block]]) -> bool {
    let describes = |block: &Block| {
        bullets(block).first().map(bullet_text).is_some_and(|text| text.ends_with('.') && named_bullet(text).is_none())
    };
    let described = sections.iter().filter(|section| section.get(1).is_some_and(describes)).count();
    sections.len() >= DESCRIBED_SECTIONS
        && described * 2 > sections.len()
        && sections.iter().copied().flatten().flat_map(bullets).count() <= sections.len() * DESCRIBING_BULLETS
}

fn bullets(block: &Block) -> &[Place] {
    if let Shape::Bullets(items) = &block.shape { items } else { &[] }
}
