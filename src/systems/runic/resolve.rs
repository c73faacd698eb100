//! Which of the `runic` system's actions a request asks for.

use super::plan::Plan;
use super::{Request, Runic};
use crate::model::{Lot, Packs, SeededRng};
use crate::problem::{Problem, Result};
use crate::systems::Report;

impl Request {
    pub fn resolve(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        let runic = Runic::new(packs);
        let potion = self.potion.as_ref().map(|name| packs.potions.find(name)).transpose()?;
        let beginner = self.int.zip(self.pow).map(|(int, pow)| u32::from(int) + u32::from(pow));
        let skill = self.skill.map(u32::from).or(beginner);
        let needed = || {
            let problem = Problem::new("the alchemist's skill is missing");
            skill.ok_or_else(|| problem.hint("give `--skill 80`, or `--int` and `--pow` for a beginner").usage())
        };
        if self.find {
            Ok(runic.find(rng)?)
        } else if self.gather {
            Ok(runic.gather(needed()?, self.modifier, rng))
        } else if let Some(familiarity) = self.identify {
            Ok(runic.identify(self, needed()?, familiarity, potion, rng)?)
        } else if potion.is_some() || self.rank.is_some() {
            Ok(Plan::new(&runic, self, needed()?, potion, pantry)?.brew(rng))
        } else if self.extend.is_some() || self.safeguard || self.required.is_some() || self.first_attempt {
            Err(Problem::new("no brew is named").hint("give `--rank 3` or `--potion NAME`").usage())
        } else {
            let skill = if pantry.is_some() { skill } else { Some(needed()?) };
            Ok(runic.recipes_in_reach(self, skill, pantry)?)
        }
    }
}
