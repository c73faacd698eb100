//! `pictures`: small drawings for lists and the gallery.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;
use serde_json::{Value, json};

use super::media_type;
use super::message::{Reply, picture_json};
use crate::art::{self, Manner, Paint};
use crate::model::{Image, Look, Thing, limits};
use crate::problem::{Problem, Result};
use crate::view::Picture;

const INK: &str = "#2b2118";
const PAPER: &str = "#ffffff";

/// A drawing's key says all that is needed to draw it. The GM's own pictures are remembered here, by theirs.
#[derive(Default)]
pub struct Thumbnails(Mutex<HashMap<String, Image>>);

impl Thumbnails {
    fn given(&self) -> MutexGuard<'_, HashMap<String, Image>> {
        self.0.lock().expect("nothing panics while it is held")
    }

    pub fn key(&self, thing: &Thing) -> String {
        match Picture::of(thing) {
            Picture::Drawn(name, look) => json!([name, look]).to_string(),
            Picture::Decor(_) => unreachable!("a thing's picture is drawn or given"),
            Picture::Given(image) => {
                let mut hasher = DefaultHasher::new();
                image.hash(&mut hasher);
                let (key, mut given) = (format!("{:016x}", hasher.finish()), self.given());
                if given.values().map(|image| image.bytes().len() as u64).sum::<u64>() > limits::FILE_BYTES {
                    given.clear();
                }
                given.insert(key.clone(), image);
                key
            }
        }
    }

    pub(super) fn answer(&self, keys: &[String]) -> Result<Reply> {
        if keys.len() > limits::PAGE_ENTRIES {
            return Err(Problem::past_limit("too many pictures are asked for at once", limits::PAGE_ENTRIES).into());
        }
        let pictures: Vec<Value> = keys.par_iter().map(|key| self.picture(key)).collect();
        Ok(Reply::new(json!({"pictures": pictures})))
    }

    fn picture(&self, key: &str) -> Value {
        if let Some(image) = self.given().get(key) {
            return picture_json(media_type(&format!("picture.{}", image.extension())), image.bytes());
        }
        // A picture that was forgotten in a restart is shown as a plain parcel.
        let (name, look): (String, Look) = serde_json::from_str(key).unwrap_or_default();
        let svg = art::draw_in(Manner::Engraved, &name, &look).svg(|paint| match paint {
            Paint::Ink => INK.to_owned(),
            Paint::Paper => PAPER.to_owned(),
            Paint::Tint(colour) => colour.code(),
        });
        picture_json(media_type("picture.svg"), svg.as_bytes())
    }
}
