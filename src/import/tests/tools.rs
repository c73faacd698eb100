//! The files of Foundry, 5etools, web services and rpg-cards.

use serde_json::json;

use super::*;

#[test]
fn a_foundry_item_is_one_clean_entry() {
    let pack = fixture("items.db").pack;
    let (cordial, hook) = (&pack.potions[0], &pack.items[0]);
    assert_eq!(cordial.effect.as_deref(), Some("Regain 2d4 vigour, as by Float, or take 1d6 cold damage."));
    assert_eq!(
        (cordial.secret.as_deref(), cordial.appearance.as_deref()),
        (Some("The ferryman knows."), Some("A green syrup."))
    );
    assert_eq!(
        (cordial.rarity, &cordial.price, cordial.value),
        (Some(Rarity::VeryRare), &Some(Price::new("5 sp")), None)
    );
    assert_eq!(rows(&cordial.fields), "Weight: 0.5 lb");
    assert_eq!(hook.description.as_deref(), Some("DC 18 basic Reflex or 1d8 piercing."));
    assert_eq!((hook.label.as_deref(), &hook.price), (Some("weapon"), &Some(Price::new("2 gp 5 sp"))));
    assert_eq!((rows(&hook.fields), pack.ingredients.len()), ("Level: 2, Traits: trip".to_owned(), 0));
}

#[test]
fn foundrys_inline_markup_reads_as_words() {
    for (written, read) in [
        ("[[1d6*10]] gp, [[2d4]]{2d4 sloes}, [[1d4]]{Sloes}", "1d6 × 10 gp, [[2d4]] sloes, Sloes ([[1d4]])"),
        ("[[/r 2d6[fire]]], [[/damage 2d6 type=cold]], @Damage[(2d6+1)[poison]]", "2d6 fire, 2d6 cold, 2d6+1 poison"),
        ("a [[/save con 15]]", "a DC 15 Constitution saving throw"),
        ("[[/save ability=con dc=15 format=long]] saving throw", "DC 15 Constitution saving throw"),
        ("[[/check wis prc 12]], @Check[fortitude|dc:20]", "DC 12 Wisdom (Perception) check, DC 20 Fortitude"),
        ("&amp;Reference[poisoned] by @UUID[Compendium.a.b.Item.Eel Oil]", "poisoned by Eel Oil"),
        ("[a] [[b]] me@home[c] &amp; [d]", "[a] [[b]] me@home[c] & [d]"),
    ] {
        let table = json!({"formula": "1d1", "results": [{"description": written, "range": [1, 1]}]});
        assert_eq!(import("a.json", table.to_string()).pack.tables[0].rows[0].name, read);
    }
    let table =
        json!({"formula": "1d1", "results": [{"text": "@Embed[Item.abcdefghijklmnop inline]", "range": [1, 1]}]});
    holds(&said(&import("a.json", table.to_string())), &["is not in the file"]);
}

#[test]
fn a_5etools_file_gives_its_items_and_tables() {
    let imported = fixture("brew.json");
    let (syrup, hook) = (&imported.pack.potions[0], &imported.pack.items[0]);
    let effect = "Heals 1d4 and ends **a cough** on a DC 13 save.\n\n**Dregs.** You smoke.\n\n- Soot\n- Sparks\n\n\
                  | d2 | Smoke |\n|---|---|\n| 1 | Grey |\n| 2 | Blue |";
    assert_eq!((syrup.effect.as_deref(), syrup.value), (Some(effect), Some(Money::new(50))));
    assert_eq!(
        (&hook.price, hook.rarity, rows(&hook.fields)),
        (&Some(Price::new("25 sp")), None, "Damage: 1d8 piercing".to_owned())
    );
    assert_eq!(outline(&imported), "d6: 1–5 A button, 6 A song");
    holds(&said(&imported), &["passed over: `monster` (1)"]);
    assert_eq!(cards("a.json", fixture_bytes("brew.json")), ["Chimney Syrup", "Toll Hook"]);
}

#[test]
fn a_services_keys_stay_in_the_pack_and_off_the_card() {
    let row = json!([{"model": "api.item", "pk": "rue", "fields": {"name": "Rue", "desc": "***Bitter.*** Grey.", "weight": "0.0"}}]);
    let page = json!({"results": [{"index": "rue", "name": "Rue", "desc": ["***Bitter.*** Grey."], "image": "/rue.png", "rare": false}]});
    for (file, kept) in
        [(row, "Model: api.item, Pk: rue, Weight: 0.0"), (page, "Index: rue, Image: /rue.png, Rare: false")]
    {
        let imported = import("a.json", file.to_string());
        let rue = &imported.pack.ingredients[0];
        assert_eq!((rue.description.as_deref(), rue.markdown), (Some("***Bitter.*** Grey."), true));
        assert_eq!(
            (rows(&rue.fields), rows(&rue.unprinted), imported.notes.len()),
            (String::new(), kept.to_owned(), 1)
        );
    }
}

#[test]
fn a_deck_keeps_its_printed_title_and_its_labels() {
    let contents = [
        "p2e_trait | Sticky",
        "html | <p>Hushes.</p>",
        "divider | Dregs",
        "rawhtml | Squeaks.",
        "icon | flask | 60",
        "boxes | 2 | 2 | Doses left",
        "dndstats | 10 | 12",
        "property | Effect | Float",
        "property | Effect | Speak, read",
    ];
    let deck = json!([{"title": "Tonic 3", "title_display": "Quiet Tonic", "contents": contents}]);
    let tonic = import("a.json", deck.to_string()).pack.potions.remove(0);
    assert_eq!(
        (tonic.name.as_str(), tonic.effect.as_deref()),
        ("Quiet Tonic", Some("Hushes.\n\n**Dregs**\n\nSqueaks."))
    );
    let kept = "Traits: Sticky, Doses left: □ □, Abilities: STR\u{a0}10, DEX\u{a0}12, Effect: Float\nSpeak, read";
    assert_eq!(rows(&tonic.fields), kept);
}

#[test]
fn a_5etools_item_is_read_by_itself_or_as_a_variant() {
    let hook = r#"{"name":"Hook","source":"X","rarity":"rare","value":500,"entries":["Deals {@dice 1d4}."]}"#;
    let clean = pack("a.json", format!(r#"{{"item":[{hook}]}}"#));
    holds(&clean, &["Deals 1d4.", "5 gp"]);
    assert_eq!([pack("a.json", hook), pack("a.json", format!("[{hook}]"))], [clean.clone(), clean]);
    let variant = r#"{"_meta":{"sources":[{}]},"magicvariant":[{"name":"Wet Blade","type":"GV|DMG",
        "inherits":{"rarity":"rare","bonusWeapon":"+1","entries":["This {=baseName/l} gives {=bonusWeapon}."]}}]}"#;
    let blade = import("a.json", variant).pack.items.remove(0);
    assert_eq!((blade.rarity, blade.label), (Some(Rarity::Rare), None));
    assert_eq!(blade.description.as_deref(), Some("This item gives +1."));
}

#[test]
fn a_gms_own_items_with_a_source_are_not_5etools() {
    let lists = r#"{"Item":[{"Nom":"Seau","Source":"Base"}],"Armes":[{"Nom":"Zorble","Source":"Base"}]}"#;
    assert_eq!(cards("a.json", lists), ["Seau", "Zorble"]);
    holds(&pack("a.json", lists), &["items:\n  - name: Seau"]);
    holds(&pack("a.json", r#"{"item":[{"name":"Pail","source":"Mill","description":"Leaks."}]}"#), &["Leaks."]);
}

#[test]
fn pf2es_signs_for_actions_become_words_and_its_consumables_items() {
    let stone = r#"{"name":"Flash Stone","type":"consumable","system":{"traits":{"value":["consumable"]},
        "description":{"value":"<p>Activate <span class=\"action-glyph\">D</span> Rub <span class=\"x\">A</span></p>"}}}"#;
    assert_eq!(import("a.json", stone).pack.items[0].description.as_deref(), Some("Activate (two actions) Rub A"));
}

#[test]
fn a_decks_spells_are_no_ingredients() {
    let deck = r#"[{"title":"Bless Toad","tags":["spell"],"contents":["text | Hop."]},
        {"title":"Moss Bed","contents":["property | Casting time | 1 action"]}]"#;
    let labels: Vec<_> = import("a.json", deck).pack.items.into_iter().map(|spell| spell.label).collect();
    assert_eq!(labels, [Some("Spell".to_owned()), None]);
}

#[test]
fn a_dnd5e_price_with_no_coin_is_in_gold() {
    let gold = Some(Price::new("7 gp"));
    for (game, price, read) in
        [("dnd5e", json!(7), gold.clone()), ("dnd5e", json!({"value": 7}), gold), ("other", json!(7), None)]
    {
        let pail = json!({"name": "Pail", "type": "tool", "system": {"price": price}, "_stats": {"systemId": game}});
        let pail = import("a.json", pail.to_string()).pack.items.remove(0);
        assert_eq!((pail.price, pail.value), (read, Some(Money::new(7))));
    }
}

#[test]
fn a_services_attunement_is_not_said_twice() {
    for (written, read) in [("requires attunement", "required"), ("Requires attunement by a miller", "by a miller")] {
        let page =
            json!([{"slug": "a", "name": "Hook", "type": "Weapon", "desc": "Bent.", "requires_attunement": written}]);
        assert_eq!(rows(&import("a.json", page.to_string()).pack.items[0].fields), format!("Attunement: {read}"));
    }
}
