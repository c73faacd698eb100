//! Creatures and their parts. Those seen from the side are drawn facing left, and half of them are then turned about.

mod amphibians;
mod anatomy;
mod beasts;
mod bones;
mod castoffs;
mod crawlers;
mod creepers;
mod fan;
mod fish;
mod fliers;
mod organs;
mod plot;
mod tube;
mod walkers;
mod weapons;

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
        Form::Bee => walkers::bee,
        Form::Ant => walkers::ant,
        Form::Cricket => walkers::cricket,
        Form::Fish => fish::fish,
        Form::Pike => fish::pike,
        Form::Eel => fish::eel,
        Form::Catfish => fish::catfish,
        Form::Rat => beasts::rat,
        Form::Bat => beasts::bat,
        Form::Newt => amphibians::newt,
        Form::Toad => amphibians::toad,
        Form::Snake => creepers::snake,
        Form::Snail => creepers::snail,
        Form::Horn => weapons::horn,
        Form::Claw => weapons::claw,
        Form::Tooth => bones::tooth,
        Form::Bone => bones::bone,
        Form::Eye => organs::eye,
        Form::Feather => castoffs::feather,
        Form::Scale => castoffs::scale,
        Form::Heart => organs::heart,
        _ => castoffs::egg,
    };
    // A heart is the one thing here that has a right way round.
    let facing = if form == Form::Heart { 1.0 } else { pen.pick([1.0, -1.0]) };
    let build = pen.jitter(0.06);
    pen.at(stretch(facing * (1.0 + build), 1.0 - build), animal);
}

#[cfg(test)]
mod tests {
    use crate::art::draw;
    use crate::model::{Form, Kind, Look, Mark};

    fn animals() -> impl Iterator<Item = Form> {
        [Kind::Insect, Kind::Fish, Kind::Vermin].into_iter().flat_map(Form::of).copied()
    }

    #[test]
    fn takes_the_eyes_from_a_blind_animal() {
        for form in animals().chain([Form::Eye]) {
            let blind = Look { marks: vec![Mark::Blind], ..Look::of(form) };
            assert!(draw("specimen", &blind) != draw("specimen", &Look::of(form)), "{form}");
        }
    }

    #[test]
    fn keeps_every_variety_light_and_fit_for_a_card() {
        for form in animals().chain(Form::of(Kind::Monster).iter().copied()) {
            for n in 0..16 {
                let drawing = draw(&format!("specimen {n}"), &Look::of(form));
                let segments = drawing.shapes.iter().flat_map(|shape| shape.path.segments()).count();
                assert!(segments < 650 && drawing.shapes.len() < 50, "{form} {n}: {segments}");
                assert!((0.55..4.5).contains(&(drawing.size.width / drawing.size.height)), "{form} {n}");
            }
        }
    }
}
