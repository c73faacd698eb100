//! The cards that the party lacks.

use std::collections::HashSet;

use super::{Deck, Request};
use crate::handouts::party::{Bag, PartyFile};
use crate::handouts::{Context, Rolled};
use crate::model::text::list;
use crate::model::{Code, Thing};
use crate::problem::{Problem, Result};

/// The cards of these of a bag's things. A look-alike that is not yet found out needs the real thing's card too.
pub(super) fn of_bag(file: &PartyFile, only_lacking: bool, context: &Context<'_>) -> Result<Rolled<Deck>> {
    let world = file.world(&context.world)?;
    let (bag, notices) = Bag::of(file, &world)?;
    let wanted = bag.items.iter().filter(|item| item.lacks_card || !only_lacking);
    let has_card = |guise: &&Thing| file.lines.iter().any(|line| line.answers_to(&guise.name) && !line.lacks_card());
    let things = wanted
        .flat_map(|item| item.sold_as.iter().filter(|guise| !(only_lacking && has_card(guise))).chain([&item.thing]));
    let chosen = context.world.under(world.system());
    let cards = Deck::of(things).cards.iter().map(|thing| chosen.card_of(thing)).collect();
    let terms = Some((world.system(), world.rules.currency().clone()));
    Ok(Rolled { seeded: false, terms, notices, ..Rolled::unrepeatable(Deck { cards }) })
}

/// The cards that the bag's lines lack, and the bag with those marked as printed.
pub(super) fn lacking(request: &Request, context: &Context<'_>) -> Result<Rolled<Deck>> {
    let mut file = PartyFile::chosen(request.bag.party.as_deref(), context)?.existing()?;
    let rolled = of_bag(&file, true, context)?;
    if rolled.contents.cards.is_empty() {
        return Err(Problem::new("the party has a card for everything in its bag")
            .hint("`--from ROLL.yaml --new` gives the new cards of a roll, and `philtre print` repeats the last ones")
            .into());
    }
    let printed = file.lines.iter_mut().filter(|line| line.lacks_card() && line.amount() > 0.0);
    printed.for_each(|line| line.marks.card = Some(true));
    Ok(Rolled { revision: file.revision()?, ..rolled })
}

/// A deck less all that the party holds or has held.
pub(super) fn without_held(mut rolled: Rolled<Deck>, request: &Request, context: &Context<'_>) -> Result<Rolled<Deck>> {
    let file = PartyFile::chosen(request.bag.party.as_deref(), context)?.existing()?;
    let held: HashSet<Code> = file.lines.iter().map(|line| Code::of(line.name())).collect();
    rolled.contents.cards.retain(|card| !held.contains(&card.code()));
    let lacking = file.lines.iter().filter(|line| line.lacks_card() && line.amount() > 0.0);
    let lacking = list(lacking.map(|line| line.name()).collect::<indexmap::IndexSet<_>>(), "and");
    let hint = "`philtre cards --new`, with nothing else, prints those that the bag lacks";
    if rolled.contents.cards.is_empty() {
        return Err(Problem::new("the party has held all of these, so none is new").hint(hint).into());
    }
    Ok(rolled
        .noting((!lacking.is_empty()).then(|| Problem::new(format!("the party has no card for {lacking}")).hint(hint))))
}
