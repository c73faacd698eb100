//! The pictures that a page asks for, by names that give nothing away.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use crate::model::{Image, Look, Thing};

#[derive(Debug, Clone, Hash)]
pub enum Picture {
    Drawn(String, Look),
    Given(Image),
}

#[derive(Debug, Default)]
pub struct Pictures(pub BTreeMap<String, Picture>);

impl Pictures {
    /// The name of a thing's picture, for the library's `picture` function.
    pub fn of(&mut self, thing: &Thing) -> String {
        self.add(
            thing
                .image
                .clone()
                .map_or_else(|| Picture::Drawn(thing.name.clone(), thing.drawing.clone()), Picture::Given),
        )
    }

    /// The name of a given image ends in its extension; a drawing's has none.
    pub fn add(&mut self, picture: Picture) -> String {
        let mut hasher = siphasher::sip::SipHasher13::new();
        picture.hash(&mut hasher);
        let stem = crate::markup::short_name(hasher.finish());
        let name = match &picture {
            Picture::Drawn(..) => stem,
            Picture::Given(image) => format!("{stem}.{}", image.extension()),
        };
        self.0.entry(name.clone()).or_insert(picture);
        name
    }
}
