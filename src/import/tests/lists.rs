//! JSON and YAML lists, decks, and the HTML in them.

use serde_json::json;

use super::*;

/// What some HTML becomes, and whether that is Markdown.
fn description(html: &str) -> (String, bool) {
    let own = import("a.json", json!([{"name": "Rue", "desc": html}]).to_string()).pack.ingredients.remove(0);
    (own.description.unwrap_or_default(), own.markdown)
}

#[test]
fn nested_objects_are_flattened() {
    let text = yaml(&fixture("list.json").pack);
    holds(
        &text,
        &["rarity: rare", "value: 12", "[ruins, forest]", "fungus.\n", "Harvest time: Dusk", "Tools knife: bone"],
    );
    holds(&text, &["name: Gate Moss", "description: Quiets a hinge."]);
}

#[test]
fn a_yaml_list_keeps_its_spelling() {
    let imported = fixture("list.yaml");
    assert_eq!(names(&imported), ["Tinker's Thumb", "No", "Gate Moss", "Ditch Parsley"]);
    assert_eq!(imported.pack.ingredients[1].description.as_deref(), Some("1.10"));
}

#[test]
fn a_list_may_have_any_common_shape() {
    let clean = pack("a.csv", "Name,Desc\nRue,Grey 🌿\nWoad,Blue\n");
    for (name, text) in [
        (
            "a.json",
            "[\n\t{\"name\":\"Rue\",\"desc\":\"Grey \\ud83c\\udf3f\"},\n\t{\"name\":\"Woad\",\"desc\":\"Blue\"}\n]",
        ),
        ("a.json", r#"[{name: 'Rue', desc: "Grey 🌿",}, {"name": "Woad", "desc": "Blue"},]"#),
        ("a.json", "{\"name\": \"Rue\", \"desc\": \"Grey 🌿\"}\n{\"name\": \"Woad\", \"desc\": \"Blue\"}\n"),
        ("a.json", r#"[["Name", "Desc"], ["Rue", "Grey 🌿"], ["Woad", "Blue"]]"#),
        ("a.yaml", "name: Mine\ndata: {items: [{name: Rue, system: {description: {value: Grey 🌿}}}, Woad: Blue]}"),
        ("a.yaml", "Rue: {desc: Grey 🌿}\nWoad: {desc: Blue}"),
        ("a.yaml", "Rue: Grey 🌿\nWoad: Blue"),
        ("a.yaml", "name: Rue\ndesc: Grey 🌿\n---\nname: Woad\ndesc: Blue"),
    ] {
        assert_eq!(pack(name, text), clean, "{text}");
    }
}

#[test]
fn a_name_with_a_colon_stays_whole() {
    assert_eq!(cards("a.yaml", "- Rue\n- Tonic: Quiet Boots\n- Woad: It dyes."), ["Rue", "Tonic: Quiet Boots", "Woad"]);
}

#[test]
fn the_keys_above_a_list_are_not_lost() {
    holds(&pack("a.yaml", "Moor: [Rue]\nFell: [Woad]"), &["Group: Moor", "Group: Fell"]);
    let imported = import("a.yaml", "potions: [Nip]\ningredients: [Rue]\nbiomes: [moor]");
    assert_eq!((names(&imported), imported.pack.potions.len()), (vec!["Rue"], 1));
    holds(&said(&imported), &["`biomes` is not one of the entries"]);
}

#[test]
fn a_pack_of_ours_comes_through_unchanged() {
    let ours = "ingredients:\n  - {name: Rue, description: <b>*a*</b>, markdown: true, fields: {Price: high}, drawing: {form: fern}}";
    holds(&pack("a.yaml", ours), &["<b>*a*</b>", "markdown: true", "Price: high", "form: fern"]);
    holds(&refusal("a.yaml", "tables: [{name: T, rows: [a, b]}]"), &["a pack already", "--data"]);
}

#[test]
fn broken_json_is_called_json() {
    holds(&refusal("a.json", "[\n{\"name\": \"Rue\"}\n{\"name\": \"Woad\"}]"), &["not valid JSON", "a.json:3"]);
    holds(&refusal("a.json", "[\n// mine\n\"Rue\"]"), &["JSON has no comments", "a.json:2"]);
    holds(&refusal("a.json", "```json\n[]\n```"), &["Markdown fence"]);
    holds(&refusal("a.json", "[".repeat(5000) + &"]".repeat(5000)), &["nested too deeply"]);
}

#[test]
fn a_deck_keeps_all_its_words() {
    let imported = fixture("deck.json");
    let [cordial, syrup] = &imported.pack.potions[..] else { panic!("{:?}", imported.pack) };
    let effect = "You float, **face up**.\\\nCosts 2\\*3 fares \\& *a button*\n\n**Afterwards**\n\n- Damp boots\n- Ducks follow you";
    assert_eq!((cordial.effect.as_deref(), cordial.markdown, cordial.copies), (Some(effect), true, Some(2)));
    assert_eq!(Vec::from_iter(cordial.fields.keys()), ["Lasts", "Boxes", "Shimmer"]);
    assert_eq!((syrup.effect.as_deref(), syrup.markdown, syrup.copies), (Some("Cures a cough."), false, None));
    holds(&yaml(&imported.pack), &["rarity: uncommon", "colour: green", "#335577", "Use: One spoonful."]);
    holds(&said(&imported), &["styling"]);
}

#[test]
fn every_element_of_a_deck_is_kept_or_is_only_layout() {
    let contents = [
        "subtitle | dried leaves",
        "p2e_start_trait_section",
        "p2e_trait | common | Bitter",
        "pill | Grey | #999",
        "p2e_activity | Chew | 2 | It stings.",
        "table_head | Dose | Result",
        "table_row | One | Sleep",
        "picture | https://example.com/rue.png | 40",
        "A line with no element",
    ];
    let imported = import("a.json", json!([{"contents": contents}]).to_string());
    let kept = [
        "Unnamed",
        "product: dried leaves",
        "Bitter, Grey",
        "**Chew** (2) It stings.",
        "One · Sleep",
        "rue.png",
        "A line",
    ];
    holds(&yaml(&imported.pack), &kept);
    holds(&said(&imported), &["off the cards: `Picture`"]);
}

#[test]
fn html_is_plain_text_where_it_can_be() {
    for (html, text) in [
        ("<p>One\n  *two*</p>\n<p>&nbsp;</p><P>Three<BR/>four &#233;&hellip;</P>", "One *two*\n\nThree\nfour é…"),
        ("<span class=\"a\">If a<b, say <your name> &not more</span>", "If a<b, say <your name> &not more"),
        ("<style>p {}</style>Rue<!-- soon --><script>go()</script>", "Rue"),
        ("<table><tr><td>1</td><td>Ash</td></tr><tr><td>2</td><td>Elm</td></tr></table>", "1 · Ash\n2 · Elm"),
        ("x <b and y> z", "x <b and y> z"),
    ] {
        assert_eq!(description(html), (text.to_owned(), false));
    }
}

#[test]
fn markdown_escapes_all_that_was_literal() {
    for (html, text) in [
        ("<b>#1 </b>[a_b]<br>2. c<br>- `d`", "**\\#1** \\[a\\_b\\]\\\n2\\. c\\\n\\- \\`d\\`"),
        ("<b>Use:</b>chew <i>(once)</i>, <b><i>no</i>t</b>", "**Use**:chew *(once)*, ***no***t"),
        ("<ol><li><p>Wash</p></li><li>Dry<br>well</ol>Done", "1. Wash\n2. Dry\\\n   well\n\nDone"),
    ] {
        assert_eq!(description(html), (text.to_owned(), true));
    }
}

#[test]
fn the_key_of_a_group_is_spelled_in_words_and_may_be_a_rarity() {
    let pack = import("a.json", r#"{"plain_weapons": ["Club"], "very_rare_items": ["Sun Blade"]}"#).pack;
    assert_eq!((rows(&pack.items[0].fields), pack.items[0].rarity), ("Group: Plain weapons".to_owned(), None));
    assert_eq!((pack.items[1].fields.len(), pack.items[1].rarity), (0, Some(Rarity::VeryRare)));
}

#[test]
fn a_title_of_two_sorts_goes_by_its_last_word() {
    for (title, potions) in [("Herb Elixirs", 1), ("Potion Ingredients", 0), ("Ingredients for Potions", 0)] {
        let table = format!("# {title}\n| Name | Effect |\n|-|-|\n| Shroud | Hides you. |");
        let pack = import("a.md", table).pack;
        assert_eq!((pack.potions.len(), pack.ingredients.len()), (potions, 1 - potions), "{title}");
    }
}

#[test]
fn a_list_of_relics_has_no_ingredients_by_name_but_one_of_loot_may() {
    let counts = |name: &str| {
        let pack = import(name, "Name\nGolden Apple\nSword of Ash\nPotion of Sleep").pack;
        [pack.ingredients.len(), pack.potions.len(), pack.items.len()]
    };
    assert_eq!((counts("relics.csv"), counts("loot.csv")), ([0, 1, 2], [1, 1, 1]));
}
