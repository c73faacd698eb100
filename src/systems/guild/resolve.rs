//! Which of the `guild` system's actions a request asks for.

use super::figures::GuildRecipe;
use super::{Guild, Request};
use crate::model::{Lot, Packs, Potion, SeededRng};
use crate::problem::{Problem, Result};
use crate::systems::Report;

impl Request {
    pub fn resolve(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        let guild = Guild::new(packs);
        let potion = self.potion.as_ref().map(|name| packs.potions.find(name)).transpose()?;
        let skill = || self.skill.ok_or_else(|| Problem::new("the skill is missing").hint("give `--skill 13`").usage());
        if self.mishap {
            Ok(guild.lone_mishap(rng))
        } else if self.gather {
            Ok(guild.gather(skill()?, self.modifier, rng))
        } else if let Some(lots) = pantry.filter(|_| potion.is_none() && self.weeks.is_none()) {
            Ok(guild.elixirs_in_stock(lots))
        } else {
            let (skill, recipe) = (skill()?, self.recipe(potion)?);
            guild.check(self, potion, &recipe, pantry)?;
            Ok(guild.brew(self, skill, potion, &recipe, pantry, rng))
        }
    }

    /// The potion's figures, with the flags laid over them.
    fn recipe(&self, potion: Option<&Potion>) -> Result<GuildRecipe> {
        let listed = potion.and_then(|potion| potion.systems.guild.clone());
        let weeks = self.weeks.or(listed.as_ref().map(|recipe| recipe.weeks)).ok_or_else(|| match potion {
            Some(potion) => Problem::new(format!("{} has no guild figures", potion.name))
                .hint("give `--weeks`, or add `systems: {guild: {weeks: 2, penalty: 1}}` to its entry")
                .into(),
            None => Problem::new("no elixir is named").hint("give `--potion NAME`, or `--weeks 2 --penalty 1`").usage(),
        })?;
        let listed = listed.unwrap_or_default();
        Ok(GuildRecipe {
            weeks,
            penalty: self.penalty.map_or(listed.penalty, i8::unsigned_abs),
            secret: self.secret.or(listed.secret),
            outlawed: self.outlawed || listed.outlawed,
            rare: self.rare || listed.rare,
            cap: self.cap.or(listed.cap),
        })
    }
}
