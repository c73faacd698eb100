//! A pack that the page wrote, and may write again for as long as its seal is whole.

use serde::{Deserialize, Serialize};

use crate::export;
use crate::files::seal::{Seal, seal_of, sealed};
use crate::files::{SharedFiles, SourceFile};
use crate::load::{Reader, yaml};
use crate::model::text::normalise;
use crate::model::{Entry, FORMAT_VERSION, Ingredient, Item, Named, Pack, Potion, Table};
use crate::problem::Result;
use crate::serve::material::MAKER;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PagePack {
    version: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ingredients: Vec<Ingredient>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    potions: Vec<Potion>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    items: Vec<Item>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tables: Vec<Table>,
}

pub fn is_by_page(text: &str) -> bool {
    seal_of(text) == Seal::Whole(Some(MAKER))
}

impl From<Pack> for PagePack {
    fn from(Pack { ingredients, potions, items, tables, .. }: Pack) -> Self {
        Self { version: FORMAT_VERSION, ingredients, potions, items, tables }
    }
}

impl PagePack {
    /// The pack of this name, which is empty if there is no such file; none if the file is not the page's to write.
    pub fn read(files: &SharedFiles, name: &str) -> Result<Option<Self>> {
        let Ok(file) = SourceFile::named(files, name.as_ref()) else { return Ok(Some(Pack::default().into())) };
        let source = file.text()?;
        let documents = if is_by_page(&source.text) { yaml::parse(&source)? } else { Vec::new() };
        documents.first().map(|document| Reader::new(&file).whole(document)).transpose()
    }

    pub fn text(&self) -> Result<String> {
        Ok(sealed(&export::yaml(self)?, Some(MAKER)))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.ingredients
            .iter()
            .map(Named::name)
            .chain(self.potions.iter().map(Named::name))
            .chain(self.items.iter().map(Named::name))
    }

    pub fn remove(&mut self, name: &str) {
        self.ingredients.retain(|entry| normalise(&entry.name) != normalise(name));
        self.potions.retain(|entry| normalise(&entry.name) != normalise(name));
        self.items.retain(|entry| normalise(&entry.name) != normalise(name));
    }

    /// Puts an entry in the place of the one that was named `old`, or else at the end.
    pub fn put(&mut self, entry: Entry, old: &str) {
        fn put<T: Named>(list: &mut Vec<T>, entry: T, old: &str) {
            match list.iter_mut().find(|own| normalise(own.name()) == normalise(old)) {
                Some(place) => *place = entry,
                None => list.push(entry),
            }
        }
        match entry {
            Entry::Ingredient(entry) => put(&mut self.ingredients, *entry, old),
            Entry::Potion(entry) => put(&mut self.potions, *entry, old),
            Entry::Item(entry) => put(&mut self.items, *entry, old),
        }
    }
}
