//! Creatures and their parts. Those seen from the side are drawn facing left, and half of them are then turned about.

mod amphibians;
mod anatomy;
mod beasts;
mod birds;
mod bones;
mod castoffs;
mod crawlers;
mod creepers;
mod fan;
mod fish;
mod flesh;
mod fliers;
mod mammals;
mod nests;
mod organs;
mod plot;
mod shellfish;
mod soft;
mod tube;
mod walkers;
mod weapons;

pub use flesh::open_hand;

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
        Form::Crab => shellfish::crab,
        Form::Shell => shellfish::seashell,
        Form::Squid => soft::squid,
        Form::Coral => soft::coral,
        Form::Worm => soft::worm,
        Form::Tentacle => soft::tentacle,
        Form::Slime => soft::slime,
        Form::Bird => birds::bird,
        Form::Wing => birds::wing,
        Form::Beak => birds::beak,
        Form::Beast => mammals::beast,
        Form::Ear => flesh::ear,
        Form::Tail => flesh::tail,
        Form::Tongue => flesh::tongue,
        Form::Hair => flesh::hair,
        Form::Hoof => flesh::hoof,
        Form::Hand => flesh::hand,
        Form::Meat => flesh::meat,
        Form::Organ => flesh::organ,
        Form::Web => nests::web,
        Form::Honeycomb => nests::honeycomb,
        Form::Hide => castoffs::skin,
        _ => castoffs::egg,
    };
    // A heart is the one thing here that has a right way round.
    if form == Form::Heart {
        let build = pen.jitter(0.06);
        return pen.at(stretch(1.0 + build, 1.0 - build), animal);
    }
    pen.posed(animal);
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
