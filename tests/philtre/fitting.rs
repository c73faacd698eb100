//! No text is lost: whatever is typeset lies on its page, clear of the frame and of other text.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::harness::*;
use crate::templates::with_facts;

/// Writes awkward text, and remembers each word that must then be printed.
struct Author {
    rng: ChaCha8Rng,
    words: Vec<String>,
}

impl Author {
    fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), words: Vec::new() }
    }

    /// One word, some words or very many; now and then wide, unbreakable or a word to a line.
    fn text(&mut self, most: usize) -> String {
        let length = *[1, 6, most].choose(&mut self.rng).unwrap();
        let gap = if self.rng.random_ratio(1, 5) { "\n" } else { " " };
        let words: Vec<String> = (0..length.min(most)).map(|_| self.word()).collect();
        words.join(gap)
    }

    fn word(&mut self) -> String {
        let word = format!("q{}z", self.words.len());
        self.words.push(word.clone());
        match self.rng.random_range(0..40) {
            0 => word + "WWWWWWWWWWWWWW",
            1 => word + "-7c96-384d-816b-528466dce8b6-7c96-384d-816b",
            _ => word,
        }
    }

    fn name(&mut self) -> String {
        self.text(3).replace('\n', " ")
    }

    fn thing(&mut self) -> Value {
        json!({"name": self.name(), "description": self.text(90), "value": 999_999_999})
    }

    fn several(&mut self, most: usize, mut one: impl FnMut(&mut Self) -> Value) -> Value {
        (0..self.rng.random_range(1..=most)).map(|_| one(self)).collect()
    }

    /// A header and two rows, of up to fourteen columns.
    fn rows(&mut self) -> [Vec<String>; 3] {
        let columns = *[2, 5, 14].choose(&mut self.rng).unwrap();
        [1, 2, 6].map(|most| (0..columns).map(|_| self.text(most).replace('\n', " ")).collect())
    }

    fn markdown_table(&mut self) -> String {
        let [header, first, second] = self.rows();
        let rule = vec!["-".to_owned(); header.len()];
        [header, rule, first, second].map(|row| format!("|{}|\n", row.join("|"))).concat()
    }
}

fn roll(of: &str, contents: Value) -> String {
    json!({"roll": of, "system": "field", "money": "# gp", "contents": contents}).to_string()
}

/// Prints, and holds that philtre finds no fault, that the PDF has every word, and that its letters are on its pages.
#[track_caller]
fn assert_whole(desk: &Desk, line: &str, words: &[String]) -> Pdf {
    let said = desk.ok(&format!("{line} -o whole.pdf")).err;
    assert!(!said.contains("note: on "), "{line}\n{said}");
    let pdf = desk.pdf("whole.pdf");
    let text = pdf.text().to_lowercase();
    let lost: Vec<&String> = words.iter().filter(|word| !text.contains(&word.to_lowercase())).collect();
    assert!(lost.is_empty(), "{line} loses {lost:?}");
    for page in &pdf.pages {
        let inside = |at: f64, length: f64| (3.0..length - 3.0).contains(&at);
        assert!(page.letters.iter().all(|it| inside(it.x, page.width) && inside(it.y, page.height)), "{line}");
    }
    pdf
}

#[test]
fn any_card_is_whole_at_any_size() {
    let sizes = ["38x38mm", "mini", "poker", "tarot", "index", "120x40mm", "148x210mm", "500x700mm"];
    for (seed, size) in sizes.into_iter().enumerate() {
        let (desk, mut author) = (Desk::new(), Author::new(seed as u64));
        let mut cards = vec![json!({"name": "Table", "markdown": true, "description": author.markdown_table()})];
        for _ in 0..3 {
            let mut card = author.thing();
            card["facts"] = json!({author.word(): author.text(60), "Where": author.text(6)});
            cards.push(card);
        }
        desk.write("a.yaml", roll("cards", json!({"cards": cards})));
        let line = format!("print a.yaml --layout single --size {size} --theme {}", THEMES[seed % THEMES.len()]);
        assert_whole(&desk, &line, &author.words);
    }
}

#[test]
fn any_sheet_is_whole_on_either_paper() {
    for (seed, paper) in ["a4", "letter", "letter"].into_iter().enumerate() {
        let loot = |author: &mut Author| {
            let item = |author: &mut Author| json!({"name": author.name(), "value": 1});
            let caches = (1..4).map(|room| {
                let items = author.several(20, item);
                json!({"room": room, "container": author.text(30), "catch": author.text(500), "items": items})
            });
            let caches: Value = caches.collect();
            roll("loot", json!({"title": author.text(20), "caches": caches}))
        };
        let forage = |author: &mut Author| {
            let rows = json!([{"roll": 1, "find": author.thing()}, {"roll": 2, "trouble": author.text(300)}]);
            let days = author.several(6, |author| json!({"weather": author.text(80)}));
            let notes = json!({"Note": author.text(100)});
            roll("forage", json!({"title": author.name(), "die": "d2", "rows": rows, "days": days, "notes": notes}))
        };
        let table = |author: &mut Author| {
            let [columns, rows @ ..] = author.rows();
            roll("table", json!({"figures": [{"title": author.name(), "columns": columns, "rows": rows}]}))
        };
        for write in [loot, forage, table] as [fn(&mut Author) -> String; 3] {
            let (desk, mut author) = (Desk::new(), Author::new(seed as u64));
            desk.write("a.yaml", write(&mut author));
            assert_whole(&desk, &format!("print a.yaml --paper {paper} --theme {}", THEMES[seed]), &author.words);
        }
    }
}

#[test]
fn any_zine_is_whole_at_any_size() {
    for (seed, size) in ["74x105mm", "a6", "half-letter", "a4"].into_iter().enumerate() {
        let (desk, mut author) = (Desk::new(), Author::new(seed as u64));
        let (title, heading, table) = (author.name(), author.name(), author.markdown_table());
        let [prose, quote, code, note] = [150, 150, 40, 40].map(|most| author.text(most));
        let body = format!("# {heading}\n\n{prose}[^a]\n\n> {quote}\n\n{table}\n```\n{code}\n```\n\n[^a]: {note}\n");
        desk.write("a.md", format!("---\ntitle: {title}\nsize: {size}\n---\n{body}"));
        assert_whole(&desk, &format!("zine a.md --fold none --theme {}", THEMES[seed % THEMES.len()]), &author.words);
    }
}

#[test]
fn text_that_a_template_misplaces_gets_a_note() {
    for (facts, fault) in [
        ("#place(dx: 70mm)[Astray]", "`Astray` runs off the edge"),
        ("#place(dx: -4mm)[Astray]", "`Astray` runs into the frame"),
        ("#place[Astray]#place[Astray]", "`Astray` is printed over other text"),
    ] {
        let said = with_facts(facts).ok("cards --from a.yaml --templates templates").err;
        assert_says(&said, &["on the card of `Moon Moss`", fault]);
    }
    // A fault that breaking anywhere cannot mend leaves the card as its template made it, with the price in its foot.
    let desk = with_facts("#place[Astray]#place[Astray]");
    desk.write("a.yaml", "ingredients: [{name: Moon Moss, value: 12345678}]");
    assert!(desk.print("cards --from a.yaml --templates templates").text().starts_with("12,345,678"));
    desk.write("templates/table.typ.tera", "One#pagebreak()#place(dy: 900mm)[Astray]");
    assert_says(&desk.ok("table essences --templates templates -o a.pdf").err, &["on page 2, `Astray` runs off"]);
}

#[test]
fn a_long_cache_beside_a_short_one_carries_on_overleaf() {
    let names: Vec<String> = (10..50).map(|number| format!("Jar{number}")).collect();
    let items: Vec<Value> = names.iter().map(|name| json!({"name": name, "value": 1})).collect();
    let caches = json!([{"room": 1, "items": [{"name": "Cork"}]}, {"room": 2, "items": items}]);
    let desk = Desk::new();
    desk.write("a.yaml", roll("loot", json!({"caches": caches})));
    assert_eq!(assert_whole(&desk, "print a.yaml", &names).pages.len(), 2);
}

/// The text of each line of a PDF, as it is stored.
fn lines(pdf: &Pdf) -> Vec<String> {
    let lines = pdf.pages.iter().flat_map(|page| page.letters.chunk_by(|one, next| (one.y - next.y).abs() < 0.01));
    lines.map(|line| line.iter().map(|letter| letter.text.as_str()).collect()).collect()
}

#[test]
fn long_words_copy_as_typed_and_are_broken_only_if_no_line_holds_them() {
    let (fits, wide) = ("https://example.com/herbs/a-z", "0123456789abcdef".repeat(5));
    let text = format!("Some words come first, {fits} and {wide}");
    let desk = Desk::new();
    desk.write("a.yaml", json!({"ingredients": [{"name": "A", "description": text}]}).to_string()).write("a.md", &text);
    for line in ["cards --from a.yaml", "zine a.md --fold mini"] {
        let lines = lines(&desk.print(line));
        assert!(lines.iter().any(|line| line.contains(fits)) && lines.concat().contains(&wide), "{lines:?}");
    }
}

#[test]
fn a_range_of_rolls_stays_on_one_line() {
    let rows = json!([{"roll": "1-1500", "name": "mud ".repeat(60)}, {"roll": "1501-10000", "name": "Reeds"}]);
    let desk = Desk::new();
    desk.write("a.yaml", json!({"tables": [{"name": "fen", "die": "d10000", "rows": rows}]}).to_string());
    let lines = lines(&desk.print("table fen --data a.yaml"));
    assert!(lines.iter().any(|line| line.contains("1501–10000")), "{lines:?}");
}

#[test]
fn a_long_row_takes_the_width_of_its_card_and_each_further_card_has_the_name() {
    let card = |sentences: usize| {
        let usage = "Steep it in rain and drink it cold. ".repeat(sentences);
        let herb = json!({"name": "Lesser Saltmarsh Bittercress", "fields": {"Preparation": usage}});
        let desk = Desk::new();
        desk.write("a.yaml", json!({"ingredients": [herb]}).to_string());
        desk.print("cards --from a.yaml --layout single").pages
    };
    assert_eq!(card(20).len(), 1);
    let pages = card(30);
    assert_eq!(pages.len(), 2);
    assert!(pages[1].text().contains("LesserSaltmarshBittercress"));
    assert!(pages[1].text().matches("Steep").count() >= 6, "{}", pages[1].text());
}

#[test]
fn quotes_lists_and_styles_print_at_the_deepest_nesting_allowed() {
    let list: String = (0..15).map(|depth| format!("{}1. Level{depth}x\n", "   ".repeat(depth))).collect();
    let styles = format!("{}Styled{}", "<b><i>".repeat(40), "</i></b>".repeat(40));
    let text = format!("{} Quoted\n\n{list}\n{}Mixed\n\n{styles}", ">".repeat(31), "> - ".repeat(10));
    let words = (0..15).map(|depth| format!("Level{depth}x")).chain(["Quoted", "Mixed", "Styled"].map(String::from));
    let words: Vec<String> = words.collect();
    let desk = Desk::new();
    desk.write("a.yaml", json!({"ingredients": [{"name": "A", "markdown": true, "description": text}]}).to_string());
    assert_whole(desk.write("a.md", &text), "zine a.md --fold none", &words);
    assert_whole(&desk, "cards --from a.yaml --size mini --layout single", &words);
}
