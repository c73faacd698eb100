//! What can be done to the party's bag. Each change says in words what it did.

use super::PartyFile;
use super::line::{Line, Marks, details_of};
use crate::language::Language;
use crate::model::text::{list, normalise, number};
use crate::model::{Code, Lot, Money, Sort, Thing};
use crate::problem::{Problem, Result, nearest};
use crate::roll::World;

/// Allows for the rounding of weights.
const SLACK: f64 = 1e-6;

/// The name by which money is added and removed.
const COIN: &str = "coin";

/// How a thing comes to the party.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival<'a> {
    /// It is unidentified, and its card came with its sheet.
    Found,
    /// It was bought or brewed, so they know what it is and have no card for it.
    Known,
    /// It is a look-alike, bought under this name.
    SoldAs(&'a str),
}

/// "3 samples of Bog Myrtle".
pub fn so_much(amount: f64, thing: &Thing) -> String {
    match thing.unit.as_str() {
        "" if amount == 1.0 => thing.name.clone(),
        "" => format!("{} × {}", number(amount), thing.name),
        unit => format!("{} of {}", Language::english().amount(amount, unit), thing.name),
    }
}

impl PartyFile {
    /// Adds to the line of this very thing, or else starts one.
    pub fn put(&mut self, thing: &Thing, amount: f64, arrival: Arrival<'_>, world: &World<'_>) {
        let details = details_of(thing, world);
        let guise = if let Arrival::SoldAs(name) = arrival { Some(name) } else { None };
        let named = |line: &&Line| normalise(line.name()) == normalise(&thing.name);
        // A tool or a purse of coin with no appearance of its own is plain to anyone.
        let is_plain = thing.appearance.is_none() && matches!(thing.sort, Sort::Supply | Sort::Item);
        let is_known =
            arrival == Arrival::Known || is_plain || self.lines.iter().filter(named).any(|line| line.marks.identified);
        let is_same = |line: &Line| {
            let same_unit = line.unit().is_none_or(|unit| !["oz", "lb"].contains(&unit) || unit == thing.unit);
            named(&line)
                && line.details == details
                && !line.holding.dried
                && same_unit
                && (is_known || line.guise() == guise)
        };
        let at = self.lines.iter().position(is_same).unwrap_or_else(|| {
            let has_card = arrival == Arrival::Found || self.lines.iter().filter(named).any(|line| !line.lacks_card());
            let marks =
                Marks { card: (!has_card).then_some(false), sold_as: guise.map(str::to_owned), ..Marks::default() };
            self.lines.push(Line::new(thing, details.clone(), marks, self.end()));
            self.lines.len() - 1
        });
        let line = &mut self.lines[at];
        line.set_amount(line.amount() + amount);
        self.lines.iter_mut().filter(|line| named(&&**line)).for_each(|line| line.marks.identified |= is_known);
    }

    /// Adds so much of the thing of this name or code.
    pub fn add(&mut self, name: &str, amount: f64, world: &World<'_>) -> Result<String> {
        if normalise(name) == COIN {
            self.coin = Some(self.coin.unwrap_or_default() + Money::new(amount));
            return Ok(format!("added {} in coin", world.rules.currency().show(Money::new(amount))));
        }
        let honest = |line: &Line| line.answers_to(name) && line.guise().is_none();
        let thing = match self.lines.iter_mut().find(|line| honest(line)) {
            Some(line) => {
                line.set_amount(line.amount() + amount);
                line.lot(world)?.0.thing
            }
            None => {
                let thing = world.thing(name)?;
                self.put(&thing, amount, Arrival::Found, world);
                let lacks_card = |line: &&mut Line| line.answers_to(&thing.name) && line.guise().is_none();
                self.lines.iter_mut().rfind(lacks_card).into_iter().for_each(|line| line.marks.card = Some(false));
                thing
            }
        };
        Ok(format!("added {}", so_much(amount, &thing)))
    }

    /// Pays from the bag's coin if there is enough. The party may well have other money, so too little is no refusal.
    pub fn pay(&mut self, cost: Money, world: &World<'_>) -> String {
        let show = |amount| world.rules.currency().show(amount);
        match self.coin {
            _ if cost == Money::ZERO => String::new(),
            None => format!("; it costs {}", show(cost)),
            Some(coin) if coin < cost => {
                format!("; it costs {}, which is not paid, since the bag has only {}", show(cost), show(coin))
            }
            Some(coin) => {
                self.coin = Some(coin - cost);
                format!("; paid {}, which leaves {}", show(cost), show(coin - cost))
            }
        }
    }

    /// The indices of the lines of this name or code, and then of those that pass for it.
    fn lines_of(&self, name: &str) -> Result<Vec<usize>, Problem> {
        let such = |test: fn(&Line, &str) -> bool| (0..self.lines.len()).filter(move |&at| test(&self.lines[at], name));
        let found: Vec<usize> = such(Line::answers_to).chain(such(Line::passes_for)).collect();
        if !found.is_empty() {
            return Ok(found);
        }
        let hint = match nearest(name, self.lines.iter().map(Line::name)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "`philtre party` lists what is, with the codes".to_owned(),
        };
        Err(Problem::new(format!("`{name}` is not in the party's bag")).hint(hint))
    }

    /// Takes so much out, or one. Lines that are counted in another unit than the first are left alone.
    pub fn remove(&mut self, name: &str, amount: Option<f64>, world: &World<'_>) -> Result<String> {
        if normalise(name) == COIN {
            let (sum, held) = (Money::new(amount.unwrap_or(1.0)), self.coin.unwrap_or_default());
            let money = world.rules.currency();
            if sum > held {
                return Err(Problem::new(format!("the party has only {} in coin", money.show(held)))
                    .about("amount")
                    .into());
            }
            self.coin = Some(held - sum);
            return Ok(format!("took out {} in coin", money.show(sum)));
        }
        let mut lots = Vec::new();
        for at in self.lines_of(name)? {
            lots.push((at, self.lines[at].lot(world)?.0));
        }
        let first = lots.iter().find(|(_, lot)| lot.quantity > 0.0).unwrap_or(&lots[0]).1.thing.clone();
        lots.retain(|(_, lot)| lot.quantity > 0.0 && lot.thing.unit == first.unit);
        let held: f64 = lots.iter().map(|(_, lot)| lot.quantity).sum();
        let mut owed = amount.unwrap_or(held.min(1.0));
        if held == 0.0 {
            return Err(Problem::new(format!("the party has no {} left", first.name)).into());
        } else if owed > held + SLACK {
            let problem = Problem::new(format!("the party has only {}, not {}", so_much(held, &first), number(owed)));
            return Err(problem.about("amount").into());
        }
        let mut uses = Vec::new();
        for (at, (_, lot)) in lots.iter().enumerate() {
            uses.push((at, owed.min(lot.quantity)));
            owed -= owed.min(lot.quantity);
        }
        Ok(self.take_out(&lots, &uses))
    }

    /// Takes these amounts out of these of the bag's lots, by index.
    pub fn take_out(&mut self, lots: &[(usize, Lot)], uses: &[(usize, f64)]) -> String {
        let mut take = |&(index, amount): &(usize, f64)| {
            let (at, lot) = &lots[index];
            let line = &mut self.lines[*at];
            line.set_amount(line.amount() - amount);
            so_much(amount, &lot.thing)
        };
        let taken = list(uses.iter().filter(|(_, amount)| *amount > SLACK).map(&mut take), "and");
        format!("took out {}", if taken.is_empty() { "nothing" } else { &taken })
    }

    /// Marks a thing as known, which also unmasks whatever was sold in its name.
    pub fn identify(&mut self, name: &str) -> Result<String> {
        let found = self.lines_of(name)?;
        let told = |line: &Line| match line.guise() {
            Some(guise) => format!("what was sold as {guise} is {}", line.name()),
            None if line.marks.identified => format!("{} was identified already", line.name()),
            None => format!("{} is {}", Code::of(line.name()), line.name()),
        };
        let words: indexmap::IndexSet<String> = found.iter().map(|&at| told(&self.lines[at])).collect();
        found.into_iter().for_each(|at| self.lines[at].marks.identified = true);
        Ok(Vec::from_iter(words).join("; "))
    }
}
