//! What holds for every drawing.

use std::collections::BTreeSet;

use kurbo::Shape as _;

use super::*;
use crate::model::{Colour, Liquid, Mark};

fn marked(form: Form, marks: &[Mark]) -> Look {
    Look { marks: marks.to_vec(), ..Look::of(form) }
}

fn css(paint: Paint) -> String {
    match paint {
        Paint::Ink => "#000".into(),
        Paint::Paper => "#fff".into(),
        Paint::Tint(colour) => colour.code(),
    }
}

#[test]
fn keeps_every_form_with_any_marks_inside_its_box() {
    for &form in Form::ALL {
        for marks in Mark::ALL.chunks(1).chain([Mark::ALL, &[]]) {
            let drawing = draw(&format!("{form} {marks:?}"), &marked(form, marks));
            assert!((98.0..106.0).contains(&drawing.size.max_side()), "{form} {marks:?}: {}", drawing.size);
            for shape in &drawing.shapes {
                let half = shape.stroke.map_or(0.0, |(_, width)| width / 2.0);
                let inside = drawing.size.to_rect().contains_rect(shape.path.bounding_box().inflate(half, half));
                assert!(shape.path.is_finite() && inside, "{form} {marks:?}");
            }
        }
    }
}

#[test]
fn draws_a_name_the_same_way_in_any_letter_case() {
    for &form in Form::ALL {
        assert_eq!(draw("Bog Myrtle", &Look::of(form)), draw("bog myrtle", &Look::of(form)), "{form}");
    }
}

#[test]
fn gives_each_name_its_own_lines() {
    for &form in Form::ALL {
        let inked = |n: u8| draw(&format!("specimen {n}"), &Look::of(form)).svg(|_| "#000".into());
        assert_eq!((0..4).map(inked).collect::<BTreeSet<_>>().len(), 4, "{form}");
    }
}

#[test]
fn lets_the_name_or_the_look_choose_the_variety() {
    let cued = [("wasp hornet", 1), ("stag", 2), ("weevil", 3)];
    let variety = |name: &str, like: Option<&str>| {
        Pen::new(name, &Look { like: like.map(str::to_owned), ..Look::default() }).variety(&cued, [0])
    };
    let named = ["Tomb-Wasp", "Firehornets", "Stag Weevil", "Waspish Bee"].map(|name| variety(name, None));
    assert_eq!((named, variety("Stag Weevil", Some("Wasp"))), ([1, 1, 3, 0], 1));
}

#[test]
fn keeps_the_named_varieties_light_and_shows_their_marks() {
    use Form::*;
    let varieties = [
        (Wisp, "sigh"),
        (Orb, "halo knot ember echo pearl"),
        (Star, "dust"),
        (Cricket, "mantis"),
        (Spider, "tick"),
        (Rat, "mole vole shrew"),
        (Scale, "hide"),
        (Cactus, "aloe"),
        (Puffball, "truffle"),
        (Morel, "stinkhorn"),
        (Pebble, "flint"),
    ];
    for (form, name) in varieties.into_iter().flat_map(|(form, names)| names.split(' ').map(move |name| (form, name))) {
        let bare = draw(name, &Look::of(form));
        assert!(bare.shapes.iter().flat_map(|shape| shape.path.segments()).count() < 650, "{name}");
        assert!(draw(name, &marked(form, &[Mark::Spotted])) != bare, "{name}");
    }
}

#[test]
fn shows_the_colour_on_every_form() {
    for &form in Form::ALL {
        let tinted = |rgb| draw("specimen", &Look { colour: Some(Colour::hex(rgb)), ..Look::of(form) });
        assert_ne!(tinted(0xc8533c), tinted(0x6690c0), "{form}");
    }
}

#[test]
fn shows_every_mark_on_every_form() {
    for &form in Form::ALL {
        let bare = draw("specimen", &Look::of(form));
        // What glows already, or has no eyes, may stay as it is.
        for &mark in Mark::ALL.iter().filter(|mark| !matches!(mark, Mark::Blind | Mark::Glowing)) {
            assert!(draw("specimen", &marked(form, &[mark])) != bare, "{mark} {form}");
        }
    }
}

#[test]
fn draws_something_for_an_empty_name_and_look() {
    assert!(draw("", &Look::default()).shapes.len() > 5);
}

#[test]
fn stays_light_enough_to_print_by_the_hundred() {
    let drawings: Vec<Drawing> = Form::ALL.iter().map(|&form| draw(form.word(), &Look::of(form))).collect();
    let shapes = || drawings.iter().flat_map(|drawing| &drawing.shapes);
    assert!(shapes().count() < 45 * drawings.len());
    assert!(shapes().flat_map(|shape| shape.path.segments()).count() < 450 * drawings.len());
}

#[test]
fn writes_svg_in_the_colours_given() {
    let path = curve::path("M0 0L1 .5Q2 2 0 2Z");
    let shape = Shape { path, fill: Some(paint::tint(0x123456)), stroke: Some((Paint::Ink, 0.5)) };
    let svg = Drawing { size: (2.0, 3.0).into(), shapes: vec![shape] }.svg(css);
    assert!(svg.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 60""#), "{svg}");
    let expected = r##"<path d="M0 0L20 10Q40 40 0 40Z" fill="#123456" stroke="#000" stroke-width="10"/></svg>"##;
    assert!(svg.ends_with(expected), "{svg}");
}

/// A slip in path data would otherwise draw nothing, and say nothing.
#[test]
#[should_panic(expected = "bad path data")]
fn catches_bad_path_data() {
    curve::path("M0 0Q1");
}

#[test]
fn shows_all_that_a_liquid_holds_in_every_glass_vessel() {
    for form in [Form::Flask, Form::Bottle, Form::Vial, Form::Jar] {
        let holding = |&liquid| draw("specimen", &Look { liquid: vec![liquid], ..Look::of(form) }).svg(css);
        assert_eq!(Liquid::ALL.iter().map(holding).collect::<BTreeSet<_>>().len(), Liquid::ALL.len(), "{form}");
    }
}
