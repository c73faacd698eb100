//! A deck's cards, as the GM changes them.

use super::{Deck, Request};
use crate::handouts::{Adding, Context, Edit, Handout, Part, Selection, add_thing, edit_thing};
use crate::model::Currency;
use crate::model::text::count;
use crate::problem::{Problem, Result};

pub(super) fn parts<'a>(deck: &'a Deck, money: &Currency) -> Part<'a> {
    let card = |thing| Part { can_remove: deck.cards.len() > 1, ..Part::of_thing(thing, "card", money) };
    Part {
        title: count(deck.cards.iter().map(|card| f64::from(card.quantity())).sum::<f64>(), "card"),
        noun: "deck",
        adding: Some(Adding { label: "Add a card", list: Some("things") }),
        parts: deck.cards.iter().map(card).collect(),
        ..Part::default()
    }
}

pub(super) fn edit(deck: &mut Deck, at: &[usize], edit: Edit, Context { world, .. }: &Context<'_>) -> Result<()> {
    match (at, edit) {
        ([], Edit::Add(Some(thing))) => add_thing(&mut deck.cards, world.card_of(&thing)),
        (&[card], Edit::Set(changes)) => edit_thing(&mut deck.cards[card], &changes, world.rules.currency())?,
        (&[card], Edit::Remove) => drop(deck.cards.remove(card)),
        (_, edit) => return Err(edit.refused(at)),
    }
    Ok(())
}

/// A kept card takes the place of its own likeness, or else of one that chance chose. It never ousts one that was named.
pub(super) fn roll_around(
    deck: &mut Deck,
    request: &Request,
    parts: &Selection,
    context: &Context<'_>,
) -> Result<Vec<Problem>> {
    let fresh = Deck::roll(request, context)?;
    let (mut cards, is_random) = (fresh.contents.cards, request.name.is_empty() && request.from.is_empty());
    let kept: Vec<_> =
        std::mem::take(&mut deck.cards).into_iter().enumerate().filter(|(at, _)| !parts.rolls(&[*at])).collect();
    let size = cards.len();
    if is_random {
        cards.retain(|card| kept.iter().all(|(_, kept)| kept.code() != card.code()));
        cards.truncate(size.saturating_sub(kept.len()));
    }
    for (at, card) in kept {
        match cards.iter_mut().find(|other| !is_random && other.code() == card.code()) {
            Some(likeness) => *likeness = card,
            None => cards.insert(at.min(cards.len()), card),
        }
    }
    deck.cards = cards;
    Ok(fresh.notices)
}
