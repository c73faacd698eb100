//! Which of the `field` system's actions a request asks for.

use super::figures::Essence;
use super::{Field, Request};
use crate::model::text::list;
use crate::model::{Lot, Packs, SeededRng};
use crate::problem::{Problem, Result};
use crate::systems::Report;

impl Request {
    pub fn resolve(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        let field = Field::new(packs);
        let potion = || self.potion.as_deref().map(|name| packs.potions.find(name)).transpose();
        if self.identify {
            Ok(field.identify(potion()?, self.int(&field), rng))
        } else if let Some(tries) = self.gather {
            Ok(field.gather(tries, self.int(&field), rng))
        } else if let Some(vials) = self.refine {
            Ok(field.refine(vials, self.essence(&field)?))
        } else if self.boil_down {
            Ok(field.boil_down(potion()?, self.essence(&field)?))
        } else if let Some(samples) = self.slots {
            Ok(field.carry(samples))
        } else if let Some(lots) = pantry.filter(|_| self.with.is_empty() && self.potion.is_none()) {
            Ok(field.brews_in_stock(lots, self.all_pairs))
        } else {
            field.brew(self, pantry, rng)
        }
    }

    pub(super) fn int(&self, field: &Field<'_>) -> i32 {
        self.int.unwrap_or(field.rules.ordinary_int)
    }

    pub(super) fn essence<'a>(&self, field: &Field<'a>) -> Result<(&'a str, &'a Essence)> {
        let metals = field.rules.essences.keys().map(String::as_str);
        let Some(name) = &self.essence else {
            let hint = format!("add --essence with one of {}", list(metals, "or"));
            return Err(Problem::new("no essence is named").hint(hint).usage());
        };
        field.essence(name).ok_or_else(|| Problem::unknown("essence", name, metals).into())
    }
}
