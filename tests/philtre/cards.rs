//! Cards that survive a home printer, read back from the PDF.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::harness::*;

/// Where the middle of a code is on a page, and whether it is upright.
fn place(page: &Page, code: &str) -> (f64, f64, bool) {
    let spells = |run: &&[Letter]| run.iter().map(|letter| letter.text.as_str()).collect::<String>() == code;
    let middle = &page.letters.windows(code.len()).find(spells).unwrap_or_else(|| panic!("no {code}"))[3];
    (middle.x, middle.y, middle.upright)
}

fn codes(desk: &Desk, line: &str) -> Vec<String> {
    each(&desk.json(line)["cards"]).map(|card| word(card, "code").to_owned()).collect()
}

#[test]
fn a_file_named_without_its_flag_gets_a_tip() {
    let desk = Desk::new();
    desk.write("herbs.csv", "Name\nRue\n");
    assert_says(&desk.fails(2, "cards herbs.csv"), &["put --from before it"]);
    assert!(!desk.fails(2, "cards nine").contains("--from"));
    assert!(!desk.fails(2, "loot herbs.csv").contains("--from"));
}

#[test]
fn cards_that_run_over_share_one_note_and_check_names_each() {
    let (desk, text) = (Desk::new(), "and on ".repeat(400));
    let entries = ["Rue", "Sage", "Thyme"].map(|name| format!("- {{name: {name}, description: {text}}}\n"));
    desk.write("a.yaml", format!("ingredients:\n{}", entries.concat()));
    let said = desk.ok("cards --from a.yaml").err;
    assert_says(&said, &["`Rue` runs to", "(and 2 more like it)"]);
    assert_eq!(said.matches("runs to").count(), 1);
    assert_says(&desk.ok("check a.yaml").err, &["`Rue` runs to", "`Sage` runs to", "`Thyme` runs to"]);
}

#[test]
fn a_very_long_name_and_description_print_whole_at_every_size() {
    let name: Vec<String> = (0..20).map(|index| format!("Nam{index:02}")).collect();
    let words: Vec<String> = (0..1000).map(|index| format!("wo{index:03}d")).collect();
    let (desk, name) = (Desk::new(), name.join(" ") + "e");
    desk.write("pack.yaml", format!("ingredients: [{{name: {name}, description: {}}}]", words.join(" ")));
    let sizes = ["poker", "mini", "tarot", "index", "50x50mm"].map(|size| (size, "single"));
    for (size, layout) in sizes.into_iter().chain(["fronts", "duplex", "fold"].map(|layout| ("poker", layout))) {
        let said = desk.ok(&format!("cards --from pack.yaml --size {size} --layout {layout} -o long.pdf")).err;
        assert_says(&said, &["Nam00", "runs to"]);
        let pdf = desk.pdf("long.pdf");
        pdf.assert_has(&words.iter().chain([&name]).map(String::as_str).collect::<Vec<_>>());
        for (page, number) in pdf.pages.iter().zip(1..) {
            let inside = |at: f64, length: f64| (2.0..length - 2.0).contains(&at);
            for letter in &page.letters {
                assert!(
                    letter.size > 6.99 && inside(letter.x, page.width) && inside(letter.y, page.height),
                    "{size} {layout}"
                );
            }
            assert!(layout != "single" || page.text().contains(&format!("{number}/{}", pdf.pages.len())), "{size}");
        }
    }
}

#[test]
fn nine_cards_fill_a_sheet_of_either_paper() {
    let desk = Desk::new();
    for (paper, width) in [("a4", 210.0), ("letter", 215.9)] {
        let pdf = desk.print(&format!("cards -n 9 --seed 1 --paper {paper}"));
        assert!(pdf.pages.len() == 1 && (pdf.pages[0].width - width).abs() < 0.1);
        let places: Vec<_> =
            codes(&desk, "cards -n 9 --seed 1").iter().map(|code| place(&pdf.pages[0], code)).collect();
        assert!((places[1].0 - places[0].0 - 63.0).abs() < 2.0 && (places[3].1 - places[0].1 - 88.0).abs() < 0.1);
        pdf.assert_has(&["50 mm"]);
    }
    assert_says(&desk.fails(2, "cards --size 300x300mm"), &["too big"]);
}

#[test]
fn each_back_lands_behind_its_own_front() {
    let desk = Desk::new();
    let codes = codes(&desk, "cards -n 11 --seed 1");
    for flip in ["long", "short"] {
        let pdf = desk.print(&format!("cards -n 11 --seed 1 --layout duplex --flip {flip}"));
        assert_eq!(pdf.pages.len(), 4);
        for (sheet, codes) in pdf.pages.chunks(2).zip(codes.chunks(9)) {
            let (width, height) = (sheet[0].width, sheet[0].height);
            let cell =
                |x: f64, y: f64| [(x - width / 2.0) / 63.0, (y - height / 2.0) / 88.0].map(|at| at.round() as i32);
            for code in codes {
                let ((x, y, _), (back_x, back_y, upright)) = (place(&sheet[0], code), place(&sheet[1], code));
                let behind = if flip == "long" { cell(width - back_x, back_y) } else { cell(back_x, height - back_y) };
                assert_eq!((behind, upright), (cell(x, y), flip == "long"), "{code} {flip}");
            }
        }
    }
}

#[test]
fn an_offset_moves_the_backs_alone_and_a_sheet_measures_it() {
    let (desk, line) = (Desk::new(), "cards -n 1 --seed 1 --layout duplex");
    let code = &codes(&desk, line)[0];
    let [plain, moved] = ["", "--offset 1.5mm,-1mm"].map(|offset| desk.print(&format!("{line} {offset}")));
    for (side, (right, down)) in [(0.0, 0.0), (1.5, -1.0)].into_iter().enumerate() {
        let (from, to) = (place(&plain.pages[side], code), place(&moved.pages[side], code));
        assert!((to.0 - from.0 - right).abs() < 0.01 && (to.1 - from.1 - down).abs() < 0.01);
    }
    let sheet = desk.print("cards --calibrate");
    assert!(sheet.pages.len() == 2 && sheet.has("--offset"));
}

#[test]
fn an_offset_follows_the_paper_when_the_cards_lie_sideways() {
    let (desk, line) = (Desk::new(), "cards -n 1 --seed 1 --layout duplex --bleed 3mm");
    let code = &codes(&desk, line)[0];
    let upright = |pdf: &Pdf| pdf.pages.iter().all(|page| page.height > page.width);
    assert!(!upright(&desk.print(line)) && upright(&desk.print("cards --calibrate --bleed 3mm")));
    for flip in ["long", "short"] {
        let [near, far] = ["1,1", "2.5,0"].map(|offset| desk.print(&format!("{line} --flip {flip} --offset {offset}")));
        let (front, from, to) = (place(&near.pages[0], code), place(&near.pages[1], code), place(&far.pages[1], code));
        assert!(upright(&near) && (to.0 - from.0 - 1.5).abs() < 0.01 && (to.1 - from.1 + 1.0).abs() < 0.01);
        // The card is in one quarter of the sheet, and its back must be in the quarter behind that.
        let quarter = |(x, y, _): (f64, f64, bool)| (x < 105.0, y < 148.5);
        let (left, top) = quarter(front);
        assert_eq!(quarter(from), if flip == "long" { (!left, top) } else { (left, !top) });
    }
}

#[test]
fn single_cards_take_copies_and_bleed_and_come_as_a_png_each() {
    let (desk, line) = (Desk::new(), "cards -n 2 --seed 1 --layout single");
    let pdf = desk.print(&format!("{line} --copies 3 --bleed 3mm"));
    assert_eq!(pdf.pages.len(), 6);
    assert!(pdf.pages.iter().all(|page| (page.width - 69.0).abs() < 0.1 && (page.height - 94.0).abs() < 0.1));
    assert!(pdf.pages[0].text() == pdf.pages[2].text() && pdf.pages[0].text() != pdf.pages[3].text());
    desk.ok(&format!("{line} --dpi 254 -o card.png"));
    for name in ["card-1.png", "card-2.png"] {
        let size = imagesize::blob_size(&desk.bytes(name)).unwrap();
        assert_eq!((size.width, size.height), (630, 880));
    }
}

#[test]
fn a_file_prints_just_what_it_holds_in_order() {
    let desk = Desk::new();
    desk.write("pack.yaml", "potions: [Zed Tea]\ningredients: [{name: Yew Gum, copies: 2}, Ash Key]");
    let deck = desk.json("cards --from pack.yaml");
    assert!(each(&deck["cards"]).map(|card| word(card, "name")).eq(["Zed Tea", "Yew Gum", "Yew Gum", "Ash Key"]));
}

#[test]
fn markdown_is_read_only_on_request() {
    let desk = Desk::new();
    let card = |markdown: bool| {
        let pack = format!(
            "ingredients: [{{name: X, markdown: {markdown}, description: \"**Hot** and _dry_\\n\\n- one\\n- two\"}}]"
        );
        desk.write("pack.yaml", pack).print("cards --from pack.yaml")
    };
    card(false).assert_has(&["**Hot** and _dry_ - one - two"]);
    card(true).assert_has(&["Hot and dry", "one", "two"]);
}

#[test]
fn a_character_that_no_font_has_is_reported_with_its_entry() {
    let desk = Desk::new();
    desk.write("pack.yaml", "ingredients: [{name: Plain Weed}, {name: Far Tea, description: Marked 茶.}]");
    for line in ["cards --from pack.yaml", "forage --no-builtin --data pack.yaml"] {
        let said = desk.ok(line).err;
        assert_says(&said, &["Far Tea", "茶", "--font-path"]);
        assert!(!said.contains("Plain Weed"));
    }
}

#[test]
fn the_gms_own_picture_takes_the_place_of_the_drawing() {
    const PNG: &str = "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAAAAABX3VL4AAAADklEQVR4nGOMYmBiYAAAAdQAXtQYtZQAAAAASUVORK5C\
        YII=";
    const JPEG: &str = "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAP//////////////////////////////////////////////////////////\
        ////////////////////////////wAALCAACAAIBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAAf/EABQQAQAAAAAAAAAA\
        AAAAAAAAAAD/2gAIAQEAAD8AH//Z";
    const SVG: &str =
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle cx='4' cy='4' r='4'/></svg>";
    let desk = Desk::new();
    let paths = desk.write("art/pack.yaml", "ingredients: [Fern]").print("cards --from art/pack.yaml").pages[0].paths;
    let [png, jpeg] = [PNG, JPEG].map(|text| BASE64_STANDARD.decode(text).unwrap());
    for (name, bytes, images) in [("a.png", png, 1), ("a.jpg", jpeg, 1), ("a.svg", SVG.into(), 0)] {
        desk.write(&format!("art/{name}"), bytes)
            .write("art/pack.yaml", format!("ingredients: [{{name: Fern, image: {name}}}]"));
        let card = &desk.print("cards --from art/pack.yaml").pages[0];
        assert!(card.pictures.len() == images && card.paths < paths, "{name}");
        desk.write(&format!("art/{name}"), "").ok("print printed.roll.yaml -o again.pdf");
        assert!(desk.bytes("again.pdf") == desk.bytes("printed.pdf"), "{name}");
    }
}
