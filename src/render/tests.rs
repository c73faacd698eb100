//! What a screen gets from rendering: regions and previews.

use serde_json::json;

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
    let (theme, preview) = (
        packs.themes.find("herbal").unwrap(),
        Some(Preview { pages, resolution: Resolution { scale: 0.5, least_width: 179.0 } }),
    );
    let renderer = Renderer {
        fonts: &fonts,
        templates: &templates,
        theme,
        setup,
        language: crate::language::Language::english(),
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
            json!({"room": room, "name": "", "bar": 1, "container": "A box", "hiding_place": "", "catch": "", "worth": "", "items": items, "extras": [], "brewable": []})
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

/// The width of a PNG, and how light each of its pixels is.
fn pixels(png: Vec<u8>) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    (frame.width, bytes.chunks(frame.color_type.samples()).map(|pixel| pixel[1]).collect())
}

#[test]
fn a_preview_shows_the_page_and_a_small_one_is_enlarged() {
    let deck = Deck { cards: vec![Thing::named("Lady Fern")] };
    let picture = |layout| {
        let setup = Setup { layout, ..Setup::default() };
        pixels(preview(&setup, 0..1, |renderer, money| renderer.cards(&deck, money)).previews.remove(0).png)
    };
    let ((sheet_width, _), (card_width, card)) = (picture(None), picture(Some(Layout::Single)));
    assert_eq!([sheet_width, card_width], [298, 179]);
    let inked = card.iter().filter(|grey| **grey < 128).count();
    assert!((200..card.len() / 2).contains(&inked), "{inked}");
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
    assert!(first.area().y1 <= second.y && [first, second].iter().all(|row| (row.width * 210.0 - 182.0).abs() < 0.01));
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
