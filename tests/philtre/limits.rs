//! Input past a limit is refused, with the limit's name.

use crate::harness::*;
use crate::templates::{refusal, with_facts};

/// Each file, given to `line`, is refused with these words.
#[track_caller]
fn refused<const N: usize>(name: &str, line: &str, cases: [(String, &str); N]) {
    let desk = Desk::new();
    for (text, words) in cases {
        assert_says(&desk.write(name, text).fails(1, line), &[words]);
        assert!(!desk.path("output").exists());
    }
}

#[test]
fn each_limit_is_in_the_docs() {
    let [code, docs] = ["src/model/limits.rs", "docs/limits.md"].map(|name| std::fs::read_to_string(project(name)));
    let docs = docs.unwrap();
    for line in code.unwrap().lines().filter_map(|line| line.strip_prefix("pub const ")) {
        assert_says(&docs, &[&format!("`{}`", line.split(':').next().unwrap())]);
    }
}

#[test]
fn flags_have_limits() {
    let cases = [
        ("names -n 1000001", "1,000,000"),
        ("cards -n 20001", "20,000"),
        ("loot --rooms 501", "500"),
        ("loot --budget 1000000001", "1,000,000,000"),
        ("forage --days 367", "366"),
        ("forage --days 1 --skill 501", "500"),
        ("forage --die 101d6", "100"),
        ("forage --die d10001", "10000"),
        ("table essences -n 10001", "10,000"),
        ("cards --size 1001x90", "1000 mm"),
        ("cards --size 37x90", "38 mm"),
        ("cards --offset 11,0", "10 mm"),
        ("cards --bleed 21mm", "20 mm"),
        ("cards --dpi 2401", "2,400"),
    ];
    let desk = Desk::new();
    for (line, limit) in cases {
        assert_says(&desk.fails(2, line), &[&format!("the limit is {limit}")]);
    }
    assert_says(&desk.fails(1, "cards -n 2 --copies 10001"), &["too many cards: the limit is 20,000"]);
    assert_says(&desk.fails(1, "table essences --dpi 2400 -o a.png"), &["the limit is 50 megapixels"]);
}

#[test]
fn packs_have_limits() {
    let laughs: String = (1..9).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))).collect();
    let echoes = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(700));
    let herb = |keys: String| format!("ingredients: [{{{keys}}}]");
    refused(
        "a.yaml",
        "cards --from a.yaml",
        [
            ("[".repeat(100_000), "the limit is 32 levels"),
            (format!("a0: &a0 ha\n{laughs}"), "the limit is 500000 values"),
            (echoes, "values and 64 MB"),
            (herb(format!("name: {}", "x".repeat(201))), "the limit is 200 characters"),
            (herb(format!("name: A, description: {}", "x ".repeat(50_001))), "the limit is 100,000"),
            ("tables: [{name: A, die: 20d20, rows: [{roll: 20-400}]}]".to_owned(), "the limit is 10^15"),
        ],
    );
    let fanned = "tables: [{name: A, rows: [{table: B, quantity: 200}]}, {name: B, rows: [{table: C, quantity: 200}]}";
    refused(
        "a.yaml",
        "table a -n 700 --data a.yaml",
        [
            (format!("{fanned}, {{name: C, rows: x}}]"), "too many results: the limit is 10000"),
            (format!("tables: [{{name: A, rows: {}}}]", "x".repeat(100_000)), "too long: the limit is 64 MB"),
        ],
    );
}

#[test]
fn files_and_pictures_have_limits() {
    let desk = Desk::new();
    let sized = |name: &str, bytes: u64| {
        std::fs::File::options().create(true).append(true).open(desk.path(name)).unwrap().set_len(bytes).unwrap();
    };
    sized("big.yaml", 65 << 20);
    assert_says(&desk.fails(1, "cards --from big.yaml"), &["the limit is 64 MB"]);
    desk.write("wide.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xff\xff\0\0\xff\xff\x08\x02\0\0\0");
    desk.write("a.yaml", "ingredients: [{name: A, image: wide.png}]");
    assert_says(&desk.fails(1, "cards --from a.yaml"), &["the limit is 50 megapixels"]);
    sized("wide.png", 65 << 20);
    desk.write("a.md", "![](wide.png)\n".repeat(9));
    assert_says(&desk.fails(1, "zine a.md"), &["the limit is 512 MB in all"]);
}

#[test]
fn zines_have_limits() {
    let blocks = |keys: &str, count| format!("```philtre\n{keys}\n```\n").repeat(count);
    refused(
        "a.md",
        "zine a.md",
        [
            ("word ".repeat(500_000), "the limit is 2 MB"),
            (format!("{}\n\n[^a]: {}", "b[^a] ".repeat(999), "word ".repeat(999)), "the limit is 2 MB"),
            (format!("|a|b|c|\n|-|-|-|\n{}", "|1|2|3|\n".repeat(10_000)), "to typeset: the limit is 1300 MB"),
            ("# a\n".repeat(2_000), "to typeset: the limit is 1300 MB"),
            (">".repeat(10_000), "the limit is 32"),
            (blocks("drawing: fern", 501), "too many blocks: the limit is 500"),
            ("a\n\n\\pagebreak\n".repeat(501), "page breaks: the limit is 500"),
            (blocks("chapter: field", 400), "too many chapters: the limit is 50"),
            (blocks("guide: 4000000000", 400), "too many entries: the limit is 3000"),
            (blocks("loot: crypt\nrooms: 501", 1), "the limit is 500"),
        ],
    );
}

#[test]
fn an_edited_roll_has_limits() {
    let roll = |of: &str, contents: &str| format!("roll: {of}\nsystem: field\nmoney: '# gp'\ncontents: {contents}");
    let forage = format!("{{title: A, die: d1, rows: [{{roll: 1, trouble: a}}], days: [{}]}}", "{}, ".repeat(367));
    refused(
        "a.yaml",
        "print a.yaml",
        [
            (roll("cards", "{cards: [{name: A, quantity: 4000000000}]}"), "the limit is 20,000"),
            (roll("cards", "{cards: [{name: A, value: 1e300}]}"), "the limit is 1,000,000,000"),
            (roll("loot", &format!("{{caches: [{}]}}", "{room: 1}, ".repeat(501))), "the limit is 500"),
            (roll("forage", &forage), "the limit is 366"),
            (roll("loot", &format!("{{caches: [{{room: 1, catch: {}}}]}}", "a".repeat(2 << 20))), "limit is 1300 MB"),
        ],
    );
    let hoard = roll("loot", "{caches: [{room: 4000000000, items: [{name: A, quantity: 4000000000, value: 1}]}]}");
    Desk::new().write("a.yaml", hoard).print("print a.yaml").assert_has(&["4,000,000,000"]);
}

#[test]
fn imports_have_limits() {
    refused(
        "a.csv",
        "import a.csv",
        [
            (format!("Name,Kind\nA{}x", ",".repeat(1000)), "the limit is 1000 columns"),
            (format!("Name\n{}", "A\n".repeat(200_000)), "the limit is 200000 rows"),
            (format!("{}\n", "A,".repeat(999)).repeat(2003), "too many cells: the limit is 2000000"),
        ],
    );
    let results = vec![serde_json::json!({"text": "a", "range": [1, 2]}); 22];
    let table = serde_json::json!({"name": "A", "formula": "1d2", "results": results});
    refused("a.json", "import a.json", [(table.to_string(), "the limit is 20")]);
}

#[test]
fn a_template_that_runs_away_is_stopped() {
    let flood = format!("{{% for a in range(end=99999) %}}{}{{% endfor %}}", "x".repeat(9999));
    assert_says(&refusal(&flood), &["writes too much: the limit is 64 MB"]);
    for endless in ["#while true {}", "#let f(x) = f(x); #f(1)", "{% include \"card.typ.tera\" %}"] {
        assert_says(&refusal(endless), &["card.typ.tera:"]);
    }
    let desk = with_facts("");
    desk.write("templates/table.typ.tera", "#set page(width: 900cm)\nwide");
    assert_says(&desk.fails(1, "table essences --templates templates -o a.pdf"), &["the limit is 1000 mm"]);
}
