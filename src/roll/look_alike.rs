//! The worthless twin of an ingredient, which is sold in its name.

use super::world::World;
use crate::model::text::{capital, normalise};
use crate::model::word::Role;
use crate::model::{Code, Ingredient, Rarity, Roster};

impl World<'_> {
    /// The words that warn of a misleading name, such as "fool's".
    fn warnings(&self) -> impl Iterator<Item = &str> {
        self.packs.words.iter().filter(|word| word.role == Role::Fool).map(|word| word.name.as_str())
    }

    /// The name that a look-alike's name imitates; none for an honest name.
    pub fn imitated<'n>(&self, name: &'n str) -> Option<&'n str> {
        let (first, rest) = name.trim().split_once(' ')?;
        self.warnings().any(|warning| normalise(warning) == normalise(first)).then_some(rest)
    }

    /// What passes for this ingredient. A closed roster has none.
    pub fn look_alike(&self, genuine: &Ingredient) -> Option<Ingredient> {
        if self.packs.roster == Roster::Closed || self.imitated(&genuine.name).is_some() {
            return None;
        }
        // Two owners read badly: False Widow's Thorn, and not Fool's Widow's Thorn.
        let is_owned = |name: &str| normalise(name).contains('\'');
        let warning = self.warnings().find(|warning| !(is_owned(warning) && is_owned(&genuine.name)))?;
        let name = format!("{} {}", capital(warning), genuine.name);
        self.listed_ingredient(&name).or_else(|| {
            let promise = genuine.properties.first().and_then(|chief| self.packs.properties.get(chief.as_str()));
            Some(Ingredient {
                name,
                kind: genuine.kind,
                biomes: genuine.biomes.clone(),
                rarity: Some(Rarity::Common),
                properties: promise.iter().filter_map(|promise| promise.opposes.first()).cloned().collect(),
                product: genuine.product.clone(),
                seasons: genuine.seasons.clone(),
                unit: genuine.unit.clone(),
                appearance: genuine.appearance.clone(),
                description: Some(format!("It passes for {} until it is brewed.", genuine.name)),
                drawing: genuine.drawing.clone(),
                image: genuine.image.clone(),
                ..Ingredient::default()
            })
        })
    }

    /// The look-alike of this name.
    pub(super) fn look_alike_named(&self, name: &str) -> Option<Ingredient> {
        let genuine = self.listed_ingredient(self.imitated(name)?)?;
        self.look_alike(&genuine).filter(|twin| normalise(&twin.name) == normalise(name))
    }

    /// The look-alike of one of the world's ingredients that has this code.
    pub(super) fn look_alike_with_code(&self, code: Code) -> Option<Ingredient> {
        let mut names =
            self.roster().iter().flat_map(|entry| self.warnings().map(move |word| format!("{word} {}", entry.name)));
        self.look_alike_named(&names.find(|name| Code::of(name) == code)?)
    }
}
