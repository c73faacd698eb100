//! `entry`: one entry in a form beside its card, and the pack that would keep it.
//!
//! A pack that the page wrote is changed in place. Any other entry is overlaid by a copy in the GM's own entries.

mod form;
mod pack;

use serde::Deserialize;
use serde_json::{Value, json};

pub use self::pack::{PagePack, is_by_page};
use super::Context;
use super::fields::{field_json, values_json};
use super::material::{FileKind, OWN_ENTRIES, PACK_ENDING, numbered};
use super::message::{Reply, picture_json};
use super::workspace::slashed;
use crate::engine::Run;
use crate::files::SourceFile;
use crate::model::options::{Field, Values};
use crate::model::text::{capital, normalise};
use crate::model::{Entry, Form, Format, Image, Layout, Listed, Look, Named, Setup, Sort, Thing};
use crate::problem::{Error, Place, Problem, Result};
use crate::render::{Preview, Resolution};
use crate::roll::World;

const ROSTER_FILE: &str = "roster.yaml";
const SORTS: [Sort; 3] = [Sort::Ingredient, Sort::Potion, Sort::Item];
/// What the form calls a picture that an entry holds, when no file of the material is the same.
const HELD_PICTURE: &str = "its present picture";

/// Enough for the card beside the form, on a fine screen.
const CARD_RESOLUTION: Resolution = Resolution { scale: 0.0, least_width: 600.0 };

#[derive(Deserialize)]
pub struct Request {
    name: Option<String>,
    sort: Option<Sort>,
    values: Option<Values>,
    #[serde(default)]
    remove: bool,
}

pub fn sorts() -> Value {
    SORTS.iter().map(|sort| json!({"value": sort, "label": capital(sort.word())})).collect()
}

/// Where a pack lists an entry.
pub struct EntryPlace<'a> {
    pub place: &'a Place,
    /// Whether the GM wrote it: it is neither built in nor in the roster that `init` writes out.
    pub is_own: bool,
}

pub fn listing<'a>(world: &World<'a>, name: &str) -> Option<EntryPlace<'a>> {
    fn of<T>(listed: &Listed<T>) -> EntryPlace<'_> {
        EntryPlace { place: &listed.place, is_own: !listed.builtin && listed.place.source.name != ROSTER_FILE }
    }
    let packs = world.packs;
    (packs.ingredients.listing(name).map(of))
        .or_else(|| packs.potions.listing(name).map(of))
        .or_else(|| packs.items.listing(name).map(of))
}

/// The entry of this name as it is written, or as it would be.
fn existing(world: &World<'_>, name: &str) -> Result<(Sort, Value), Problem> {
    let packs = world.packs;
    let written = (packs.ingredients.get(name).map(|entry| (Sort::Ingredient, json!(entry))))
        .or_else(|| packs.potions.get(name).map(|entry| (Sort::Potion, json!(entry))))
        .or_else(|| packs.items.get(name).map(|entry| (Sort::Item, json!(entry))))
        .or_else(|| world.ingredient(name).map(|entry| (Sort::Ingredient, json!(entry))));
    written.map(Ok).unwrap_or_else(|| {
        let Thing { name, label, value, unit, appearance, description, facts, drawing, .. } = world.thing(name)?;
        let entry = json!({
            "name": name, "label": label, "value": value, "unit": unit, "appearance": appearance,
            "description": description, "fields": facts, "drawing": drawing,
        });
        Ok((Sort::Item, super::message::without_nulls(entry)))
    })
}

pub(super) fn answer(request: &Request, context: &Context<'_>) -> Result<Reply> {
    context.with(&[], Format::Svg, &context.choices(&Values::default())?, |run| {
        let (sort, mut entry) = match (&request.name, request.sort) {
            (Some(name), _) => existing(&run.world, name)?,
            (None, sort) => (sort.unwrap_or_default(), json!({})),
        };
        let old_name = entry["name"].as_str().unwrap_or_default().to_owned();
        let source = listing(&run.world, &old_name).map(|listing| &listing.place.source);
        let home = source.filter(|source| is_by_page(&source.text)).map(|source| slashed(source.name.as_ref()));
        let before = form::values(&entry, sort, picture_name(&entry, context).as_deref());
        let mut reply = Reply::default();
        if let Some(values) = &request.values {
            form::apply(&mut entry, sort, (&before, values), |name| picture(name, context))?;
        }
        let is_stored = request.values.is_some() && !request.remove;
        if !is_stored && request.name.is_none() {
            entry["name"] = json!(format!("A New {}", capital(sort.word())));
        }
        let (entry, card) = typed(entry, sort, &run.world)?;
        if request.remove {
            let name = home.clone().ok_or_else(|| Problem::new(format!("{old_name} was not written on this page")))?;
            let mut pack = PagePack::read(context.files(), &name)?.expect("its seal is whole");
            pack.remove(&old_name);
            reply.changed.push((name, pack.text()?.into_bytes()));
        } else if is_stored {
            let (name, mut pack) = writable_pack(home.as_deref(), context)?;
            if normalise(&card.name) != normalise(&old_name) {
                if pack.names().any(|name| normalise(name) == normalise(&card.name)) {
                    return Err(Problem::new(format!("you have a {} already", card.name)).about("name").usage());
                }
                let replaces =
                    run.world.named(&card.name).map(|other| format!("this takes the place of {}", other.name));
                reply.notices.extend(replaces.map(|message| Problem::new(message).about("name")));
            }
            pack.put(entry, if home.is_some() { &old_name } else { &card.name });
            reply.changed.push((name, pack.text()?.into_bytes()));
        }
        let fields = form::fields(sort);
        let print = Setup { layout: Some(Layout::Single), ..run.print.clone() };
        let rendered =
            run.render(&run.deck(vec![card], print), Some(Preview { pages: 0..1, resolution: CARD_RESOLUTION }))?;
        reply.body = json!({
            "sort": sort,
            "own": home.is_some(),
            "fields": fields.iter().map(|field| described(field, run, context)).collect::<Value>(),
            "values": values_json(request.values.as_ref().unwrap_or(&before), &fields),
            "card": rendered.previews.first().map(|page| picture_json("image/png", &page.png)),
        });
        reply.notices.extend(rendered.notices);
        Ok(reply)
    })
}

/// The entry's own pack, or else the first of the GM's own entries that has not been edited by hand.
fn writable_pack(home: Option<&str>, context: &Context<'_>) -> Result<(String, PagePack)> {
    let own = format!("{OWN_ENTRIES}{PACK_ENDING}");
    let read = |name: String| PagePack::read(context.files(), &name).map(|pack| Some((name, pack?))).transpose();
    home.map(str::to_owned).into_iter().chain(numbered(&own)).find_map(read).expect("some name is free")
}

/// The entry, checked as a pack's would be, and its card.
fn typed(entry: Value, sort: Sort, world: &World<'_>) -> Result<(Entry, Thing)> {
    fn checked<T: Named + serde::de::DeserializeOwned>(entry: Value) -> Result<T> {
        let entry: T = serde_json::from_value(entry).map_err(|error| Problem::new(error.to_string()))?;
        let blank = entry.name().is_empty().then(|| Problem::new("it needs a name").about("name"));
        Error::unless_empty(entry.faults().into_iter().map(Problem::new).chain(blank).collect()).map(|()| entry)
    }
    let names = |key: &str| entry[key].as_array().cloned().unwrap_or_default().into_iter();
    for name in names("biomes").filter(|_| !world.packs.biomes.is_empty()) {
        world.packs.biomes.find(name.as_str().unwrap_or_default()).map_err(|problem| problem.about("biomes"))?;
    }
    for name in names("properties").filter(|_| !world.packs.properties.is_empty()) {
        world
            .packs
            .properties
            .find(name.as_str().unwrap_or_default())
            .map_err(|problem| problem.about("properties"))?;
    }
    let entry = match sort {
        Sort::Ingredient => Entry::Ingredient(Box::new(checked(entry)?)),
        Sort::Potion => Entry::Potion(Box::new(checked(entry)?)),
        _ => Entry::Item(Box::new(checked(entry)?)),
    };
    let card = match &entry {
        Entry::Ingredient(entry) => world.ingredient_card(&world.completed(entry), None),
        Entry::Potion(entry) => world.potion(entry),
        Entry::Item(entry) => world.item(entry),
    };
    Ok((entry, card))
}

/// A picture of the material, as an entry holds it.
fn picture(name: &str, context: &Context<'_>) -> Result<Value, Problem> {
    let bytes = SourceFile::named(context.files(), name.as_ref())?.bytes()?;
    Ok(json!(Image::new(&bytes).map_err(Problem::new)?))
}

/// The name in the material of an entry's picture.
fn picture_name(entry: &Value, context: &Context<'_>) -> Option<String> {
    let image: Image = serde_json::from_value(entry.get("image")?.clone()).ok()?;
    let (files, length) = (context.files(), image.bytes().len() as u64);
    let is_it = |name: &String| {
        context.material.kind_of(name) == FileKind::Picture
            && files.stat(name.as_ref()).is_ok_and(|stat| stat == crate::files::Stat::File { bytes: length })
            && files.read(name.as_ref()).is_ok_and(|bytes| *bytes == **image.bytes())
    };
    Some(context.workspace.names().into_iter().find(is_it).unwrap_or_else(|| HELD_PICTURE.to_owned()))
}

/// A field, where the drawings are chosen by sight.
fn described(field: &Field, run: &Run<'_>, context: &Context<'_>) -> Value {
    let mut object = field_json(field, &run.world);
    match field.key.as_str() {
        "image" => object["kind"] = json!("picture"),
        "drawing" => {
            for (choice, &form) in object["choices"].as_array_mut().into_iter().flatten().zip(Form::ALL) {
                choice["picture"] =
                    json!(context.thumbnails.key(&Thing { drawing: Look::of(form), ..Thing::named(form.word()) }));
            }
        }
        _ => {}
    }
    object
}
