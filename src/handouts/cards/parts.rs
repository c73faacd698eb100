//! A deck's cards, as the GM changes them.

use super::Deck;
use crate::handouts::{Adding, Context, Edit, Part, add_thing, edit_thing};
use crate::model::Currency;
use crate::model::text::count;
use crate::problem::Result;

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
