//! What the party takes from a roll: caches, the days of a journey, or a shop's stock.

use super::changes::{Arrival, so_much};
use super::file::{PartyFile, Taken};
use crate::handouts::forage::Forage;
use crate::handouts::loot::Loot;
use crate::handouts::shop::Shop;
use crate::handouts::{Address, AnyContents, Context, Edited, Selection};
use crate::model::text::{list, normalise, spelled};
use crate::model::{Code, Money, Thing};
use crate::problem::{Error, Problem, Result};
use crate::roll::World;

/// The key of the action that puts a part in the bag.
pub const TAKE: &str = "take";
/// The most things that are named when a change is reported.
const NAMED: usize = 4;

/// The actions of a part that can be put in the bag.
pub fn taking() -> Vec<(&'static str, String)> {
    vec![(TAKE, "Put in the party’s bag".to_owned())]
}

/// All that a roll offers.
pub struct Offer<'a> {
    /// What each of its parts is: "cache".
    noun: &'static str,
    parts: Vec<OfferPart>,
    shop: Option<&'a Shop>,
}

/// A cache, a day or a shelf.
struct OfferPart {
    title: String,
    /// It is the same after any edit of the things, and differs after a reroll.
    id: String,
    things: Vec<Thing>,
    coin: Money,
}

fn source(title: String, marks: &[&str], things: Vec<Thing>) -> OfferPart {
    OfferPart { id: Code::of(&format!("{title} {}", marks.join(" "))).to_string(), title, things, coin: Money::ZERO }
}

/// Which of an offer is taken.
#[derive(Default)]
pub struct TakeRequest<'a> {
    /// Its parts and their items; all if empty.
    pub only: &'a [Address],
    /// How many of each item that is named by itself: else one from a shop, and all from anywhere else.
    pub amount: Option<u32>,
    /// Whether what was taken before is taken again.
    pub again: bool,
}

impl<'a> Offer<'a> {
    pub fn of(contents: &'a AnyContents) -> Result<Self, Problem> {
        match contents {
            AnyContents::Loot(loot) => Ok(Self::loot(loot)),
            AnyContents::Shop(shop) => Ok(Self::shop(shop)),
            AnyContents::Forage(forage) if !forage.days.is_empty() => Ok(Self::journey(forage)),
            AnyContents::Forage(_) => {
                Err(Problem::new("this forage table has no journey, so nothing has been found on it")
                    .hint("roll one with `philtre forage --days 3`, or add a find by its name"))
            }
            _ => Err(Problem::new("only loot, a journey or a shop can go in the party's bag")
                .hint("add a thing by its name")),
        }
    }

    fn loot(loot: &Loot) -> Self {
        let parts = loot.caches.iter().map(|cache| OfferPart {
            coin: cache.coin,
            ..source(
                format!("{}, cache {}", loot.title, cache.room),
                &[&cache.container, &cache.hiding_place],
                cache.items.clone(),
            )
        });
        Self { noun: "cache", parts: parts.collect(), shop: None }
    }

    fn journey(forage: &Forage) -> Self {
        // One day's weather and dice may well come up again, but not a whole journey's.
        let days = forage.days.iter();
        let marks: Vec<&str> = days
            .flat_map(|day| day.searches.iter().map(|outing| outing.check.as_str()).chain([day.weather.as_str()]))
            .collect();
        let parts = forage.days.iter().zip(1..).map(|(day, number)| {
            let finds = day.searches.iter().filter_map(|outing| forage.haul(outing)).collect();
            source(format!("{}, day {number}", forage.title), &marks, finds)
        });
        Self { noun: "day", parts: parts.collect(), shop: None }
    }

    fn shop(shop: &'a Shop) -> Self {
        let parts = shop.shelves.iter().map(|shelf| {
            source(format!("{}, {}", shop.name, shelf.title), &[&shop.keeper, &shelf.note], shelf.items.clone())
        });
        Self { noun: "shelf", parts: parts.collect(), shop: Some(shop) }
    }

    /// Puts the part at this address in the usual bag, for the page. An empty address is the whole offer.
    pub fn act(&self, at: &[usize], context: &Context<'_>) -> Result<Edited> {
        let mut file = PartyFile::chosen(None, context)?;
        file.keep_under(context.world.system())?;
        let choice = TakeRequest { only: &[Address(at.to_vec())], ..TakeRequest::default() };
        let reworded = |problem: Problem| match problem.field.as_deref() {
            Some("again") => Problem::new(problem.message).hint("for more of it, change its amount in the bag"),
            _ => problem,
        };
        let taken = file.take(self, &choice, &file.world(&context.world)?);
        let (done, notices) =
            taken.map_err(|error| Error::Data(error.into_problems().into_iter().map(reworded).collect()))?;
        let mut notices: Vec<Problem> = notices.into_iter().map(reworded).collect();
        notices.insert(0, Problem::new(done));
        Ok(Edited::of(file.revision()?, notices))
    }
}

impl PartyFile {
    /// How many of a thing are still where they were.
    fn left(&self, source: &OfferPart, thing: &Thing) -> u32 {
        let covers = |record: &&Taken| {
            record.id == source.id && record.only.as_ref().is_none_or(|only| normalise(only) == normalise(&thing.name))
        };
        let gone = self.taken.iter().filter(covers).map(|record| record.amount.unwrap_or(u32::MAX));
        gone.fold(thing.quantity(), u32::saturating_sub)
    }

    /// Takes the chosen things. Returns what was done, and a notice of each part that had been taken before.
    pub fn take(
        &mut self,
        offer: &Offer<'_>,
        choice: &TakeRequest<'_>,
        world: &World<'_>,
    ) -> Result<(String, Vec<Problem>)> {
        let selection = Selection { only: choice.only.to_vec(), keep: Vec::new() };
        selection.check_against(offer.noun, &offer.parts.iter().map(|part| part.things.len()).collect::<Vec<_>>())?;
        let (mut hauls, mut repeats, mut records) = (Vec::new(), Vec::<String>::new(), Vec::new());
        let mut coin = Money::ZERO;
        for (at, source) in offer.parts.iter().enumerate() {
            let is_whole = selection.rolls(&[at]);
            let record = Taken { from: source.title.clone(), id: source.id.clone(), ..Taken::default() };
            let (before, mut spent) = (hauls.len(), Vec::new());
            for (_, thing) in source.things.iter().enumerate().filter(|(item, _)| selection.rolls(&[at, *item])) {
                let left = if choice.again { thing.quantity() } else { self.left(source, thing) };
                let amount = if is_whole { left } else { choice.amount.or(offer.shop.map(|_| 1)).unwrap_or(left) };
                if left == 0 {
                    spent.push(&thing.name);
                } else if amount > left {
                    let problem = Problem::new(format!("{} has only {}", source.title, so_much(left.into(), thing)));
                    return Err(problem.hint("lower --amount, or add the rest by name").about("amount").into());
                } else {
                    hauls.push((thing, amount));
                    let own = Taken { only: Some(thing.name.clone()), amount: Some(amount), ..record.clone() };
                    records.extend((!is_whole).then_some(own));
                }
            }
            let was_emptied = !choice.again && self.taken.iter().any(|old| old.id == source.id && old.only.is_none());
            let loose = if is_whole && !was_emptied { source.coin } else { Money::ZERO };
            coin = coin + loose;
            records.extend((is_whole && (hauls.len() > before || loose > Money::ZERO)).then_some(record));
            let what = if is_whole && hauls.len() == before {
                source.title.clone()
            } else {
                format!("{} ({})", list(&spent, "and"), source.title)
            };
            repeats.extend((!spent.is_empty()).then_some(what));
        }
        let repeated = |what: String| {
            Problem::new(format!("already in the party's bag: {what}"))
                .hint("add --again to put it in twice")
                .about("again")
        };
        if hauls.is_empty() && coin == Money::ZERO {
            let nothing = || Problem::new("there is nothing there to take");
            return Err(if repeats.is_empty() { nothing() } else { repeated(repeats.join("; ")) }.into());
        }
        self.taken.append(&mut records);
        for &(thing, amount) in &hauls {
            match (offer.shop, offer.shop.and_then(|shop| shop.look_alike(thing))) {
                (_, Some(twin)) => self.put(&twin.really, amount.into(), Arrival::SoldAs(&thing.name), world),
                (Some(_), None) => self.put(thing, amount.into(), Arrival::Known, world),
                (None, None) => self.put(thing, amount.into(), Arrival::Found, world),
            }
        }
        let mut added = match hauls.len() {
            ..=NAMED => hauls.iter().map(|(thing, amount)| so_much((*amount).into(), thing)).collect(),
            many => vec![spelled(many as u32, "thing")],
        };
        if coin > Money::ZERO {
            self.coin = Some(self.coin.unwrap_or_default() + coin);
            added.push(format!("{} in coin", world.rules.currency().show(coin)));
        }
        let cost =
            hauls.iter().filter(|_| offer.shop.is_some()).map(|(thing, amount)| thing.price() * f64::from(*amount));
        let paid = self.pay(cost.sum(), world);
        Ok((format!("added {}{paid}", list(added, "and")), repeats.into_iter().map(repeated).collect()))
    }
}
