//! The GM's own look.

use crate::harness::*;

const CARD: &str = "cards --from a.yaml --templates templates";

/// A desk with one herb, and a card whose facts are this, on the template's third line.
pub fn with_facts(facts: &str) -> Desk {
    let desk = Desk::new();
    let template =
        format!("{{% extends \"builtin/card.typ.tera\" %}}\n{{% block facts %}}\n{facts}\n{{% endblock %}}\n");
    desk.write("a.yaml", "ingredients: [{name: Moon Moss, description: Damp., fields: {Harvest: by night}}]");
    desk.write("templates/card.typ.tera", template);
    desk
}

/// Why such a card cannot be printed.
#[track_caller]
pub fn refusal(facts: &str) -> String {
    with_facts(facts).fails(1, CARD)
}

#[test]
fn an_override_replaces_one_block_and_keeps_the_rest() {
    let card = with_facts("Property of {{ card.name }} Ltd").print(CARD);
    card.assert_has(&["Damp.", "Property of Moon Moss Ltd"]);
    assert!(!card.has("by night"));
}

#[test]
fn a_copied_template_prints_the_same_until_it_is_changed_and_is_never_overwritten() {
    for copy in ["copy card", "copy card --block facts"] {
        let desk = Desk::new();
        desk.write("a.yaml", "ingredients: [{name: Moon Moss, fields: {Harvest: by night}}]").ok(copy);
        assert_eq!(desk.print(CARD).text(), desk.print("cards --from a.yaml").text());
        assert_says(&desk.fails(1, copy), &["is there already"]);
    }
    assert_says(&Desk::new().fails(2, "copy card --block fcts"), &["did you mean `facts`?"]);
}

#[test]
fn a_copied_theme_can_be_changed_and_used() {
    let desk = Desk::new();
    desk.ok("copy ink");
    desk.write("packs/my-ink.yaml", desk.text("packs/my-ink.yaml").replace("#000000", "#123456"));
    desk.ok("table essences --theme my-ink --data packs -o a.svg");
    assert_says(&desk.text("a.svg"), &["#123456"]);
}

#[test]
fn an_error_of_tera_or_typst_names_the_line_of_the_template() {
    for line in ["{% if %}", "{{ card.nmae }}", "{{ 1 | nosuch }}", "#nosuch(\"{{ card.name }}\")", "#(1 + \"a\")"] {
        assert_says(&refusal(line), &["card.typ.tera:3:", line]);
    }
    assert_says(&with_facts("#nosuch()").fails(1, "check --templates templates"), &["card.typ.tera:3:"]);
}
