//! Drawings in the manner of a hand-tinted herbal, made from a name and a look.
//!
//! Sines and powers come from `libm` and not from the system, so that a drawing is the same on every one.

mod aura;
mod compose;
mod curve;
mod decor;
mod drawing;
mod fauna;
mod finish;
mod flora;
mod items;
#[cfg(test)]
mod likeness;
mod marks;
mod paint;
mod pen;
mod region;
mod svg;
#[cfg(test)]
mod tests;
mod wares;
mod woodcut;

pub use decor::{Decor, Foliage, Specimen};
pub use drawing::{Drawing, Manner, Paint, Shape};

use crate::model::{Form, Look};
use flora::{crops, flowers, fruits, fungi, greens, herbs, lichens, seeds, timber, toadstools, trees};
use items::{arms, attire, belongings, camp, finery};
use pen::Pen;
use wares::{boxes, clouds, gear, materials, minerals, parcel, vapours, vessels, wonders};

/// The engraving of a thing.
#[cfg(test)]
fn draw(name: &str, look: &Look) -> Drawing {
    draw_in(Manner::Engraved, name, look)
}

/// The drawing of a thing. The same name and look always give the same figure, in either manner.
pub fn draw_in(manner: Manner, name: &str, look: &Look) -> Drawing {
    finish::finish(figure(manner, name, look).into_shapes())
}

/// A pen that has drawn a thing.
fn figure(manner: Manner, name: &str, look: &Look) -> Pen {
    let mut pen = Pen::new(name, look);
    pen.manner = manner;
    sketch(&mut pen, look.form.unwrap_or(Form::Parcel));
    pen.aura();
    pen
}

fn sketch(pen: &mut Pen, form: Form) {
    match form {
        Form::Fern => greens::fern(pen),
        Form::Reed => greens::reed(pen),
        Form::Vine => greens::vine(pen),
        Form::Cactus => greens::cactus(pen),
        Form::Kelp => greens::kelp(pen),
        Form::Flower => flowers::flower(pen),
        Form::Daisy => flowers::daisy(pen),
        Form::Bell => flowers::bell(pen),
        Form::Thistle => flowers::thistle(pen),
        Form::Herb => herbs::herb(pen),
        Form::Root => herbs::root(pen),
        Form::Bulb => herbs::bulb(pen),
        Form::Berry => trees::berry(pen),
        Form::Branch => trees::branch(pen),
        Form::Conifer => trees::conifer(pen),
        Form::Oak => trees::oak(pen),
        Form::Willow => trees::willow(pen),
        Form::Cap => toadstools::cap(pen),
        Form::Bolete => toadstools::bolete(pen),
        Form::Bonnet => toadstools::bonnet(pen),
        Form::Funnel => toadstools::funnel(pen),
        Form::Bracket => fungi::bracket(pen),
        Form::Puffball => fungi::puffball(pen),
        Form::Cup => fungi::cup(pen),
        Form::Morel => fungi::morel(pen),
        Form::Moss => lichens::moss(pen),
        Form::Lichen => lichens::lichen(pen),
        Form::Beard => lichens::beard(pen),
        Form::Crystal => minerals::crystal(pen),
        Form::Ore => minerals::ore(pen),
        Form::Geode => minerals::geode(pen),
        Form::Salt => minerals::salt(pen),
        Form::Pebble => minerals::pebble(pen),
        Form::Wisp => pen.variety(wonders::WISPS, [vapours::wisp])(pen),
        Form::Orb => pen.variety(wonders::ORBS, [vapours::orb])(pen),
        Form::Dew => vapours::dew(pen),
        Form::Star => pen.variety(wonders::STARS, [vapours::star])(pen),
        Form::Tube => vapours::tube(pen),
        Form::Globe => vapours::globe(pen),
        Form::Cloud => clouds::cloud(pen),
        Form::Flask => vessels::flask(pen),
        Form::Bottle => vessels::bottle(pen),
        Form::Vial => vessels::vial(pen),
        Form::Jar => vessels::jar(pen),
        Form::Pillbox => boxes::pillbox(pen),
        Form::PowderHorn => gear::powder_horn(pen),
        Form::Pouch => boxes::pouch(pen),
        Form::Bomb => gear::bomb(pen),
        Form::Scroll => gear::scroll(pen),
        Form::Kit => gear::kit(pen),
        Form::Parcel => parcel::parcel(pen),
        _ => match everyday(form) {
            Some(thing) => pen.posed(thing),
            None => fauna::draw(pen, form),
        },
    }
}

/// The drawing of a crop, a material or an item.
fn everyday(form: Form) -> Option<fn(&mut Pen)> {
    Some(match form {
        Form::Fruit => fruits::whole_fruit,
        Form::Gourd => fruits::gourd,
        Form::Nut => seeds::nut,
        Form::Pod => seeds::pod,
        Form::Seed => seeds::seed,
        Form::Grain => seeds::grain,
        Form::Cone => seeds::pine_cone,
        Form::Tuber => crops::tuber,
        Form::Cabbage => crops::cabbage,
        Form::Leaf => crops::loose_leaves,
        Form::Thorn => crops::thorn,
        Form::Bark => timber::bark,
        Form::Log => timber::log,
        Form::Resin => timber::resin,
        Form::Ingot => materials::ingot,
        Form::Gem => materials::gem,
        Form::Powder => materials::powder,
        Form::Loaf => materials::loaf,
        Form::Cheese => materials::cheese,
        Form::Tankard => materials::tankard,
        Form::Sword => arms::sword,
        Form::Axe => arms::axe,
        Form::Hammer => arms::hammer,
        Form::Spear => arms::spear,
        Form::Bow => arms::longbow,
        Form::Arrow => arms::arrow,
        Form::Shield => arms::shield,
        Form::Helmet => attire::helmet,
        Form::Armour => attire::armour,
        Form::Cloak => attire::cloak,
        Form::Boots => attire::boots,
        Form::Glove => attire::glove,
        Form::Hat => attire::hat,
        Form::Belt => attire::belt,
        Form::Mask => attire::mask,
        Form::Spectacles => attire::spectacles,
        Form::Ring => finery::ring,
        Form::Amulet => finery::amulet,
        Form::Crown => finery::crown,
        Form::Coins => finery::coins,
        Form::Goblet => finery::goblet,
        Form::Wand => finery::wand,
        Form::Staff => finery::staff,
        Form::Book => finery::book,
        Form::Figurine => finery::figurine,
        Form::Mirror => finery::mirror,
        Form::Key => belongings::key,
        Form::Lock => belongings::lock,
        Form::Chest => belongings::chest,
        Form::Lute => belongings::lute,
        Form::Dice => belongings::dice,
        Form::Hourglass => belongings::hourglass,
        Form::Lantern => camp::lantern,
        Form::Candle => camp::candle,
        Form::Rope => camp::rope,
        Form::Cloth => camp::cloth,
        Form::Cauldron => camp::cauldron,
        Form::Barrel => camp::barrel,
        Form::Basket => camp::basket,
        Form::Handbell => belongings::handbell,
        Form::Spyglass => belongings::spyglass,
        _ => return None,
    })
}
