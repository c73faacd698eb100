//! The pictures that a page asks for, by names that give nothing away.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use crate::art::{self, Decor, Drawing, Foliage, Manner, Specimen};
use crate::model::{Biome, Image, Look, Thing};
use crate::naming;

/// Something to show in a blank on a page.
#[derive(Debug, Clone, Hash)]
pub enum Picture {
    /// A thing's name and look.
    Drawn(String, Look),
    /// A user's own image.
    Given(Image),
    /// A landscape, an ornament or a cover.
    Decor(Decor),
}

impl Picture {
    /// A biome's landscape, or in `space` its nebula.
    pub fn of_biome(biome: &Biome, space: bool) -> Self {
        Self::Decor(if space { Decor::Sky } else { Decor::Landscape }(biome.name.clone(), biome.traits.clone()))
    }

    /// Things together in one of the covers of `Decor`. Those with an image of their own are left out.
    pub fn of_several<'a>(cover: fn(Vec<Specimen>) -> Decor, things: impl IntoIterator<Item = &'a Thing>) -> Self {
        let drawn = |picture| if let Self::Drawn(name, look) = picture { Some((name, look)) } else { None };
        Self::Decor(cover(things.into_iter().map(Self::of).filter_map(drawn).collect()))
    }

    /// Its shapes. An image has none.
    pub fn drawing(&self, manner: Manner) -> Drawing {
        match self {
            Self::Drawn(name, look) => art::draw_in(manner, name, look),
            Self::Decor(decor) => decor.draw(manner),
            Self::Given(_) => Drawing::default(),
        }
    }

    /// A thing's picture. The look of an unidentified one is settled already.
    pub fn of(thing: &Thing) -> Self {
        if let Some(image) = &thing.image {
            return Self::Given(image.clone());
        }
        let look = if thing.concealed.is_some() { thing.drawing.clone() } else { naming::look_of(thing) };
        let look = Look { unidentified: None, ..look };
        Self::Drawn(if look.variant.is_some() { String::new() } else { thing.drawn_as().to_owned() }, look)
    }
}

/// The pictures of one document, by name.
#[derive(Debug, Clone, Default)]
pub struct Pictures(pub BTreeMap<String, Picture>);

impl Pictures {
    /// The name of a thing's picture, for the library's `picture` function.
    pub fn of(&mut self, thing: &Thing) -> String {
        self.add(Picture::of(thing))
    }

    /// These and a sheet's `headpiece`, `initial` and `tailpiece`, whose foliage goes by its title.
    pub fn with_ornaments(&self, title: &str) -> Self {
        let plant = || Foliage { seed: title.to_owned() };
        let ornaments = [
            ("headpiece", Decor::Headpiece(plant())),
            ("initial", Decor::Initial(plant())),
            ("tailpiece", Decor::Tailpiece(plant())),
        ];
        let mut all = self.clone();
        all.0.extend(ornaments.map(|(name, decor)| (name.to_owned(), Picture::Decor(decor))));
        all
    }

    /// The name of a given image ends in its extension; a drawing's has none.
    pub fn add(&mut self, picture: Picture) -> String {
        let mut hasher = siphasher::sip::SipHasher13::new();
        picture.hash(&mut hasher);
        let stem = crate::markup::short_name(hasher.finish());
        let name = match &picture {
            Picture::Given(image) => format!("{stem}.{}", image.extension()),
            _ => stem,
        };
        self.0.entry(name.clone()).or_insert(picture);
        name
    }
}
