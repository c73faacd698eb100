//! What a screen gets from rendering: regions and previews.

use serde_json::json;
use typst::foundations::Bytes;
use typst::layout::{self, Abs, Frame, FrameItem, Point};
use typst::syntax::Span;
use typst::visualize::{Image, SvgImage};

use super::*;
use crate::files::{Memory, SharedFiles};
use crate::handouts::cards::Deck;
use crate::load;
use crate::model::{Currency, Layout, Thing};
use crate::view::Viewer;

/// Renders a preview of these pages with the built-in templates.
fn preview(
    setup: &Setup,
    pages: Range<usize>,
    render: impl Fn(&Renderer<'_>, &Currency) -> Result<Rendered>,
) -> Rendered {
    let files: SharedFiles = std::sync::Arc::new(Memory::default());
    let (packs, fonts) = (load::packs(&files, &[], true).unwrap(), Fonts::new(&files, &[], false).unwrap());
    let templates = Templates::new(load::templates(&files, None).unwrap()).unwrap();
    let (theme, preview) = (packs.themes.find("herbal").unwrap(), Some(Preview { pages }));
    let renderer = Renderer {
        fonts: &fonts,
        templates: &templates,
        theme,
        setup,
        format: Format::Pdf,
        dpi: 72,
        preview,
        progress: &|_| {},
    };
    render(&renderer, &serde_json::from_value(json!("# gp")).unwrap()).unwrap()
}

fn at<'a>(rendered: &'a Rendered, address: &[usize]) -> Vec<&'a Region> {
    rendered.regions.iter().filter(|region| region.address == address).collect()
}

#[test]
fn each_item_is_a_region_inside_its_cache_and_only_the_pages_asked_for_are_pictured() {
    let rendered = preview(&Setup::default(), 1..9, |renderer, money| {
        let mut viewer = Viewer::new(money, false);
        let mut cache = |room: usize, items: usize| {
            let items: Vec<_> = (0..items).map(|item| viewer.thing(&Thing::named(&format!("Jar {item}")))).collect();
            json!({"room": room, "container": "A box", "hiding_place": "", "catch": "", "worth": "", "items": items, "extras": [], "brewable": []})
        };
        let caches = [cache(1, 2), cache(2, 30)];
        let view = json!({"title": "A", "region": "", "summary": "", "for_players": false, "caches": caches});
        renderer.sheet("loot", &view, "", &viewer.pictures, &[])
    });
    assert_eq!(at(&rendered, &[1]).iter().map(|region| region.page).collect::<Vec<_>>(), [0, 1]);
    assert!(at(&rendered, &[0])[0].area().x1 < 0.5 && at(&rendered, &[1])[0].x > 0.5);
    for address in [[0, 0], [0, 1]].into_iter().chain((0..30).map(|item| [1, item])) {
        let [item] = at(&rendered, &address)[..] else { panic!("{address:?} is not one region") };
        let holds =
            |cache: &&Region| cache.page == item.page && cache.area().inflate(1e-6, 1e-6).contains_rect(item.area());
        assert!(at(&rendered, &address[..1]).iter().any(holds) && item.height > 0.02, "{address:?}");
    }
    let [picture] = &rendered.previews[..] else { panic!("one page of the range exists") };
    assert_eq!((rendered.page_count, rendered.files.len(), picture.page, picture.width.round()), (2, 0, 1, 595.0));
}

/// How light each pixel of an SVG is.
fn pixels(svg: Vec<u8>) -> Vec<u8> {
    let image = SvgImage::new(Bytes::new(svg)).unwrap();
    let size = layout::Size::new(Abs::pt(image.width()), Abs::pt(image.height()));
    let mut frame = Frame::hard(size);
    frame.push(Point::zero(), FrameItem::Image(Image::plain(image), size, Span::detached()));
    let (bleed, fill, supplement) = Default::default();
    let page = typst_layout::Page { frame, bleed, fill, numbering: None, supplement, number: 1 };
    let options = typst_render::RenderOptions { pixel_per_pt: 2.0.into(), render_bleed: false };
    typst_render::render(&page, &options).pixels().iter().map(|pixel| pixel.green()).collect()
}

#[test]
fn a_preview_looks_like_the_page_in_far_fewer_elements() {
    let setup = Setup { layout: Some(Layout::Single), ..Setup::default() };
    let description = Some("Quick brown foxes jump over it, 12 times a day.".to_owned());
    let deck = Deck { cards: vec![Thing { description, ..Thing::named("Lady Fern") }] };
    let small = preview(&setup, 0..1, |renderer, money| renderer.cards(&deck, money)).previews.remove(0).bytes;
    let as_file = |renderer: &Renderer<'_>, money: &Currency| {
        Renderer { preview: None, format: Format::Svg, ..*renderer }.cards(&deck, money)
    };
    let whole = preview(&setup, 0..0, as_file).files.remove(0);
    let [few, all] = [&small, &whole].map(|svg| svg.iter().filter(|byte| **byte == b'<').count());
    assert!(few < all && !String::from_utf8_lossy(&small).contains("<use"), "{few} of {all}");
    let (small, whole) = (pixels(small), pixels(whole));
    assert!(whole.iter().filter(|grey| **grey < 128).count() > 3000);
    assert_eq!(small.iter().zip(&whole).filter(|(one, other)| one.abs_diff(**other) > 100).count(), 0);
}

#[test]
fn each_forage_row_is_a_region_across_the_table() {
    let rendered = preview(&Setup::default(), 0..0, |renderer, money| {
        let mut viewer = Viewer::new(money, false);
        let row = |find| json!({"roll": "1", "chance": "", "percent": "", "bar": 1, "find": find, "trouble": "Wasps."});
        let rows = [row(Some(viewer.thing(&Thing::named("Fern")))), row(None)];
        let view = json!({"title": "A", "season": "", "scene": "", "rule": "", "die": "d2", "rows": rows, "notes": [], "tables": [], "days": []});
        renderer.sheet("forage", &view, "", &viewer.pictures, &[])
    });
    let [first, second] = &rendered.regions[..] else { panic!("{:?}", rendered.regions) };
    assert_eq!([&first.address, &second.address], [&[0], &[1]]);
    assert!(first.area().y1 <= second.y && [first, second].iter().all(|row| (row.width * 210.0 - 178.0).abs() < 0.01));
}

#[test]
fn each_copy_and_back_of_a_card_is_a_region_of_its_sheet() {
    let setup = Setup { layout: Some(Layout::Duplex), copies: Some(2), ..Setup::default() };
    let deck = Deck { cards: vec![Thing::named("Fern"), Thing::named("Moss")] };
    let rendered = preview(&setup, 0..0, |renderer, money| renderer.cards(&deck, money));
    let mm = |region: &Region| {
        (region.page, [region.x * 210.0, region.y * 297.0, region.width * 210.0].map(|mm| (mm * 2.0).round() / 2.0))
    };
    assert_eq!(
        at(&rendered, &[1]).into_iter().map(mm).collect::<Vec<_>>(),
        [(0, [136.5, 16.5, 63.0]), (0, [10.5, 104.5, 63.0]), (1, [10.5, 16.5, 63.0]), (1, [136.5, 104.5, 63.0])]
    );
}
