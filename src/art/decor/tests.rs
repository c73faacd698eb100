//! What holds for every decoration.

use super::*;
use crate::art::{Paint, draw_in};
use crate::model::Form;

const COVERS: [fn(Vec<Specimen>) -> Decor; 6] =
    [Decor::Shelves, Decor::Tray, Decor::Wreath, Decor::Circle, Decor::Orrery, Decor::Workbench];

fn specimens(count: usize) -> Vec<Specimen> {
    Form::ALL.iter().take(count).map(|&form| (form.to_string(), Look::of(form))).collect()
}

fn ornament(seed: &str) -> Foliage {
    Foliage { seed: seed.to_owned() }
}

fn proportion(decor: &Decor) -> f64 {
    let drawing = decor.draw(Manner::Engraved);
    assert!(drawing.shapes.iter().all(|shape| shape.path.is_finite()), "{decor:?}");
    drawing.size.width / drawing.size.height
}

#[test]
fn every_trait_shows_in_a_landscape_of_the_promised_shape() {
    let land = |traits: &[Trait]| Decor::Landscape("land".to_owned(), traits.to_vec());
    let drawings: Vec<Drawing> = Trait::ALL.chunks(1).map(|own| land(own).draw(Manner::Engraved)).collect();
    assert!(drawings.iter().enumerate().all(|(index, drawing)| !drawings[..index].contains(drawing)));
    for traits in Trait::ALL.windows(3).chain([Trait::ALL, &[]]) {
        for decor in [land(traits), Decor::Sky("sky".to_owned(), traits.to_vec())] {
            assert!((2.9..3.8).contains(&proportion(&decor)), "{decor:?}");
        }
    }
}

#[test]
fn a_biome_without_traits_is_taken_at_its_name() {
    assert!(Terrain::new("Arctic Wastes", &[]).is(Trait::Cold));
    assert!(!Terrain::new("Arctic Wastes", &[Trait::Hot]).is(Trait::Cold));
}

#[test]
fn ornaments_and_covers_have_the_promised_shapes() {
    for seed in ["", "Herbs", "Of Poisons"] {
        assert!((0.99..1.01).contains(&proportion(&Decor::Initial(ornament(seed)))));
        assert!((5.5..8.0).contains(&proportion(&Decor::Headpiece(ornament(seed)))));
        assert!((1.6..2.4).contains(&proportion(&Decor::Tailpiece(ornament(seed)))));
    }
    for cover in COVERS {
        assert!((0.75..1.1).contains(&proportion(&cover(specimens(20)))));
        assert!([0, 1, 2, 5].iter().all(|&count| (0.55..3.0).contains(&proportion(&cover(specimens(count))))));
    }
}

#[test]
fn every_cover_shows_its_first_thing_and_its_fourth() {
    for cover in COVERS {
        for changed in [0, 3] {
            let mut others = specimens(12);
            others[changed].1 = Look::of(Form::Sword);
            assert!(cover(others).draw(Manner::Engraved) != cover(specimens(12)).draw(Manner::Engraved));
        }
    }
}

#[test]
fn a_woodcut_is_the_same_figure_in_bolder_lines() {
    for &form in Form::ALL {
        let [engraved, cut] =
            [Manner::Engraved, Manner::Woodcut].map(|manner| draw_in(manner, "specimen", &Look::of(form)));
        let boldest = |drawing: &Drawing| {
            let strokes = drawing.shapes.iter().filter_map(|shape| shape.stroke);
            strokes.filter(|(paint, _)| *paint == Paint::Ink).map(|(_, width)| width).fold(0.0, f64::max)
        };
        assert!(boldest(&cut) > boldest(&engraved), "{form}");
        assert!((engraved.size - cut.size).to_vec2().hypot() < 4.0, "{form}");
    }
}
