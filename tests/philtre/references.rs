//! Small pictures of what is printed, which a change must match or renew:
//! `PHILTRE_RENEW=1 cargo test references`.

use crate::harness::*;

/// How far a sample of colour may differ, and the share of samples that may differ by more, as between processors.
const TOLERANCE: (u8, f64) = (24, 0.0005);

fn pixels(bytes: &[u8]) -> (u32, Vec<u8>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut samples).unwrap().width, samples)
}

/// Compares one page of what a command line prints with its reference.
#[track_caller]
fn matches(desk: &Desk, name: &str, line: &str, page: usize) {
    desk.ok(&format!("{line} --seed 1 -o {name}/page.png"));
    let mut pages: Vec<_> = desk.path(name).read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension().unwrap() == "png");
    pages.sort();
    let (made, path) = (std::fs::read(&pages[page]).unwrap(), project(&format!("tests/references/{name}.png")));
    if std::env::var_os("PHILTRE_RENEW").is_some() {
        std::fs::write(&path, &made).unwrap();
    }
    let ((width, now), (kept_width, kept)) = (pixels(&made), pixels(&std::fs::read(&path).unwrap()));
    let differing = now.iter().zip(&kept).filter(|(now, kept)| now.abs_diff(**kept) > TOLERANCE.0).count();
    if (width, now.len()) != (kept_width, kept.len()) || differing as f64 > kept.len() as f64 * TOLERANCE.1 {
        let shown = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        std::fs::write(&shown, made).unwrap();
        panic!("{} differs from {}; if it should, run again with PHILTRE_RENEW=1", shown.display(), path.display());
    }
}

#[test]
fn cards_look_as_they_did() {
    let desk = Desk::new();
    matches(&desk, "cards", "cards --dpi 45", 0);
    matches(&desk, "cards-player", "cards -n 4 --audience player --layout fold --theme ink --dpi 40", 0);
}

#[test]
fn sheets_look_as_they_did() {
    let desk = Desk::new();
    matches(&desk, "loot", "loot --biome crypt --dpi 45", 0);
    matches(&desk, "forage", "forage --biome swamp --system runic --theme astral --paper letter --dpi 45", 0);
    matches(&desk, "table", "table \"What Is on the Bench\" --dpi 40", 0);
}

#[test]
fn a_zine_page_looks_as_it_did_in_each_theme() {
    let line = format!("zine \"{}\" --fold none --dpi 50", project("docs/sample-zine/fen.md").display());
    for (name, theme) in [("zine", "herbal"), ("zine-ink", "ink"), ("zine-astral", "astral")] {
        matches(&Desk::new(), name, &format!("{line} --theme {theme}"), 2);
    }
}

#[test]
fn every_form_is_drawn_as_it_was() {
    let desk = Desk::new();
    let schema: serde_json::Value = serde_json::from_str(&desk.ok("schema").out).unwrap();
    let forms = each(&schema["definitions"]["Form"]["enum"])
        .map(|form| format!("{{name: {form}, unit: a, drawing: {{form: {form}}}}}"));
    let sheet = "#import \"base.typ\": *\n#set page(width: 320mm, height: auto, margin: 0mm)\n\
                 #grid(columns: 16 * (20mm,), {% for item in caches[0].items %}picture(\"{{ item.picture }}\", height: 20mm),{% endfor %})";
    desk.write("forms.yaml", format!("contents: {{caches: [{{items: [{}]}}]}}", forms.collect::<Vec<_>>().join(", ")));
    matches(desk.write("own/loot.typ.tera", sheet), "forms", "print forms.yaml --templates own --dpi 55", 0);
}
