//! Which of the `nebula` system's actions a request asks for.

use super::{Nebula, Request};
use crate::model::{Lot, Packs, SeededRng};
use crate::problem::Result;
use crate::systems::Report;

impl Request {
    pub fn resolve(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        let nebula = Nebula::new(packs);
        let named = self.work.is_some() || self.dc.is_some() || self.potion.is_some() || self.novel;
        match pantry {
            _ if self.accident => Ok(nebula.accident(self.bonus, rng)),
            _ if self.gather => Ok(nebula.gather(self.bonus, rng)),
            Some(lots) if !named => Ok(nebula.works_in_stock(lots, self.bonus, self.assisted)),
            _ => nebula.work(self, pantry, rng),
        }
    }
}
