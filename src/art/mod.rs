//! Drawings in the manner of a hand-tinted herbal, made from a name and a look.

mod aura;
mod curve;
mod drawing;
mod fauna;
mod finish;
mod flora;
mod marks;
mod paint;
mod pen;
mod region;
mod svg;
#[cfg(test)]
mod tests;
mod wares;

pub use drawing::{Drawing, Paint, Shape};

use crate::model::{Form, Look};
use flora::{flowers, fungi, greens, herbs, lichens, toadstools, trees};
use pen::Pen;
use wares::{gear, minerals, parcel, vapours, vessels, wonders};

/// The drawing of a thing. The same name and look always give the same drawing.
pub fn draw(name: &str, look: &Look) -> Drawing {
    let mut pen = Pen::new(name, look);
    sketch(&mut pen, look.form.unwrap_or(Form::Parcel));
    pen.aura();
    finish::finish(pen.shapes)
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
        Form::Cloud => vapours::cloud(pen),
        Form::Flask => vessels::flask(pen),
        Form::Bottle => vessels::bottle(pen),
        Form::Vial => vessels::vial(pen),
        Form::Jar => vessels::jar(pen),
        Form::Pillbox => gear::pillbox(pen),
        Form::PowderHorn => gear::powder_horn(pen),
        Form::Pouch => gear::pouch(pen),
        Form::Bomb => gear::bomb(pen),
        Form::Scroll => gear::scroll(pen),
        Form::Kit => gear::kit(pen),
        Form::Parcel => parcel::parcel(pen),
        _ => fauna::draw(pen, form),
    }
}
