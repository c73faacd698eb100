//! Creatures and their parts. Those seen from the side are drawn facing left, and half of them are then turned about.

mod anatomy;
mod beasts;
mod crawlers;
mod fan;
mod fish;
mod fliers;
mod hoppers;
mod organs;
mod plot;
mod pond;
mod trophies;
mod tube;

use super::curve::stretch;
use super::pen::Pen;
use crate::model::Form;

pub fn draw(pen: &mut Pen, form: Form) {
    let animal: fn(&mut Pen) = match form {
        Form::Beetle => crawlers::beetle,
        Form::Grub => crawlers::grub,
        Form::Spider => crawlers::spider,
        Form::Moth => fliers::moth,
        Form::Fly => fliers::fly,
        Form::Dragonfly => fliers::dragonfly,
        Form::Bee => hoppers::bee,
        Form::Ant => hoppers::ant,
        Form::Cricket => hoppers::cricket,
        Form::Fish => fish::fish,
        Form::Pike => fish::pike,
        Form::Eel => fish::eel,
        Form::Catfish => fish::catfish,
        Form::Rat => beasts::rat,
        Form::Bat => beasts::bat,
        Form::Newt => pond::newt,
        Form::Toad => pond::toad,
        Form::Snake => pond::snake,
        Form::Snail => pond::snail,
        Form::Horn => trophies::horn,
        Form::Claw => trophies::claw,
        Form::Tooth => trophies::tooth,
        Form::Bone => trophies::bone,
        Form::Eye => organs::eye,
        Form::Feather => organs::feather,
        Form::Scale => organs::scale,
        Form::Heart => organs::heart,
        _ => organs::egg,
    };
    // A heart is the one thing here that has a right way round.
    let facing = if form == Form::Heart { 1.0 } else { pen.pick([1.0, -1.0]) };
    let build = pen.jitter(0.06);
    pen.at(stretch(facing * (1.0 + build), 1.0 - build), animal);
}
