//! The pictures that a page asks for, by names that give nothing away.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use crate::model::{Image, Look, Thing};
use crate::naming;

/// Something to show in a blank on a page.
#[derive(Debug, Clone, Hash)]
pub enum Picture {
    /// A thing's name and look.
    Drawn(String, Look),
    /// A user's own image.
    Given(Image),
}

impl Picture {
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
#[derive(Debug, Default)]
pub struct Pictures(pub BTreeMap<String, Picture>);

impl Pictures {
    /// The name of a thing's picture, for the library's `picture` function.
    pub fn of(&mut self, thing: &Thing) -> String {
        self.add(Picture::of(thing))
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
