//! Notes, folders of them, and documents of items.

use super::*;
use crate::import::read_folder;

fn import_folder(name: &str, files: &[(&str, &str)]) -> Imported {
    let files = files.iter().map(|(name, text)| Ok((name.to_string(), text.as_bytes().to_vec())));
    read_folder(name, files, &Options::default(), load::builtin()).unwrap()
}

#[test]
fn a_note_is_one_entry() {
    let nettle = fixture("note.md").pack.ingredients.remove(0);
    assert_eq!((nettle.name.as_str(), nettle.rarity), ("Toll Nettle", Some(Rarity::Rare)));
    assert_eq!(nettle.description.as_deref(), Some("Grows by the Old Gate. It is **very** stiff."));
    assert_eq!((nettle.appearance.as_deref(), nettle.price), (Some("A tall nettle."), Some(Price::new("5 sp"))));
    assert_eq!(nettle.secret.as_deref(), Some("Who knows\n\nOnly the miller."));
    assert_eq!(
        (rows(&nettle.fields), rows(&nettle.unprinted)),
        ("Sold at: the mill".to_owned(), "Tags: herb".to_owned())
    );
}

#[test]
fn a_folder_has_an_entry_for_each_note() {
    let infobox =
        "> [!infobox]\n> # Nip\n> | Type | Stat |\n> |---|---|\n> | Potion | Rare |\n> | Price | 5 gp |\n\nWarms.";
    let files =
        [("vault/Gate Moss.md", "Quiets a hinge."), ("vault/a.md", infobox), ("vault/site.yaml", "theme: dark")];
    let imported = import_folder("vault", &files);
    let nip = &imported.pack.potions[0];
    assert_eq!(
        (names(&imported), nip.name.as_str(), nip.effect.as_deref()),
        (vec!["Gate Moss"], "Nip", Some("Warms."))
    );
    assert_eq!((nip.rarity, nip.value), (Some(Rarity::Rare), Some(Money::new(5))));
    holds(&said(&imported), &["holds no entry", "site.yaml"]);
}

#[test]
fn the_homebrewerys_items_are_entries() {
    let imported = fixture("brew.md");
    let (syrup, hook) = (&imported.pack.potions[0], &imported.pack.items[0]);
    assert_eq!((syrup.effect.as_deref(), syrup.rarity), (Some("Cures a cough."), Some(Rarity::VeryRare)));
    assert_eq!((rows(&syrup.fields), &syrup.price), ("Keeps: a year".to_owned(), &Some(Price::new("2 gp 5 sp"))));
    assert_eq!((hook.label.as_deref(), hook.description.as_deref()), (Some("Weapon"), Some("It finds the purse.")));
    holds(&said(&imported), &["belongs to no entry", "brew.md:13"]);
}

#[test]
fn a_table_a_list_or_a_run_of_headings_has_an_entry_for_each() {
    let clean = pack("a.csv", "Name,Effect\nRue,Wakes you.\nWoad,Dyes you.\n");
    for text in [
        "# Dyes\n\n| Name | Effect |\n|:-:|:--|\n| [[Rue]] | Wakes you. |\n| **Woad** | Dyes you. |\n\nAt dusk.",
        "- **Rue**: Wakes you.\n- **Woad.** Dyes you.",
        "# Dyes\n## Rue\nWakes you.\n## Woad\nDyes you.",
    ] {
        assert_eq!(pack("a.md", text), clean, "{text}");
    }
}

#[test]
fn a_first_line_with_a_type_and_a_rarity_needs_no_italics() {
    let wand = import("Eel Wand.md", "Wand, Rare\n\nIt wriggles.").pack.items.remove(0);
    assert_eq!((wand.rarity, wand.description.as_deref()), (Some(Rarity::Rare), Some("It wriggles.")));
}

#[test]
fn a_vault_that_keeps_its_facts_in_front_matter_prints_each_once() {
    let note = "---\nprice: 5 sp\nuse:\n  raw: Cures [[Ills|a cough]].\n---\n# `=this.file.name`\nBitter.\n\n\
                **Price:** `=this.price`\n\n## Raw\n`=this.use.raw`";
    let files = [("v/Toll Rue.md", note), ("v/Herbs.md", "# Herbs\n```dataview\nLIST\n```")];
    let imported = import_folder("v", &files);
    let rue = &imported.pack.ingredients[0];
    assert_eq!((names(&imported), rue.description.as_deref()), (vec!["Toll Rue"], Some("Bitter.")));
    assert_eq!((rows(&rue.fields), &rue.price), ("Use raw: Cures a cough.".to_owned(), &Some(Price::new("5 sp"))));
}

#[test]
fn a_type_and_a_rarity_are_read_from_an_infobox_or_from_italics_that_run_on() {
    for opening in [
        "> [!infobox]\n> | Type | Stat |\n> |---|---|\n> | Potion | Rare |",
        "| | |\n|---|---|\n| Potion | Rare |",
        "*Potion, Rare\nhalf a pint*",
    ] {
        let nip = import("Nip.md", format!("{opening}\n\nWarms.")).pack.potions.remove(0);
        assert_eq!((nip.name.as_str(), nip.rarity, nip.label, nip.markdown), ("Nip", Some(Rarity::Rare), None, false));
    }
    assert_eq!(cards("a.md", "| Name | Rarity |\n|---|---|\n| Eel Potion | Rare |"), ["Eel Potion"]);
}

#[test]
fn a_labelled_line_stays_with_the_text_that_it_belongs_to() {
    let herbal = "## Ortie.\n**Description**\nElle pique.\n\nPour la trouver :\n**Hiver** : DD 20\nOu pas.\n**Prix** : 3\n\n\
                  ### Sortes\n**Rouge :** Elle mord.\n\n## Rue\nAmère.";
    let nettle = import("a.md", herbal).pack.ingredients.remove(0);
    assert_eq!((nettle.name.as_str(), nettle.value, nettle.fields.len()), ("Ortie", Some(Money::new(3)), 0));
    let text = nettle.description.unwrap();
    assert!(text.starts_with("Elle pique."), "{text}");
    holds(&text, &["DD 20", "Elle mord."]);
}

#[test]
fn a_space_before_a_colon_is_no_part_of_the_name() {
    let imported = import(
        "a.md",
        "- Sauge des marais : Calme la toux des bateliers, pourvu que la tisane soit bue avant le jour.\n- Rue des murs : Chasse les puces des paillasses, et fait de même pour les invités.\n",
    );
    assert_eq!(names(&imported), ["Sauge des marais", "Rue des murs"]);
}

#[test]
fn bullets_beside_a_table_with_dice_are_no_table() {
    let rules =
        "# Rules\n- Go slowly\n- Look down\n\n# Finds\n| d4 | Find |\n|---|---|\n| 1 or 2 | Mud |\n| 3-4 | Eels |";
    let imported = attempt("a.md", rules, &Options { purpose: Purpose::Tables, ..Options::default() }).unwrap();
    assert_eq!((imported.pack.tables.len(), outline(&imported).as_str()), (1, "d4: 1–2 Mud, 3–4 Eels"));
}

#[test]
fn a_sites_page_is_named_by_its_toml_and_does_not_repeat_its_title() {
    let page =
        "+++\ntitle = \"Toll Bell\"\n[extra]\nmaker = \"Gall\"\n+++\n*Wondrous item, rare*\n\n## Toll Bell\n\nRings.";
    let bell = import("toll-bell.md", page).pack.items.remove(0);
    assert_eq!((bell.name.as_str(), bell.description.as_deref()), ("Toll Bell", Some("Rings.")));
    assert_eq!((bell.rarity, rows(&bell.fields)), (Some(Rarity::Rare), "Maker: Gall".to_owned()));
}

#[test]
fn toml_values_of_several_lines_are_kept() {
    let page =
        "+++\ntitle = 'Rue'\ndescription = '''\nGrey and bitter.\n'''\nsmell = [\n  'sharp',\n  'dry',\n]\n+++\n";
    let rue = import("rue.md", page).pack.ingredients.remove(0);
    assert_eq!(rue.description.as_deref(), Some("Grey and bitter."));
    assert_eq!(rows(&rue.fields), "Smell: sharp, dry");
}

#[test]
fn a_few_type_lines_do_not_hide_the_other_things_of_a_catalogue() {
    let sections =
        "## Toll Ring\n*Wondrous item, rare*\n\nHums.\n## Eel Hook\nSnags.\n## Mud Boots\nSink.\n## Wick\nBurns.";
    for title in ["Trinkets", "Magic Items"] {
        assert_eq!(cards("a.md", format!("# {title}\n{sections}")), ["Toll Ring", "Eel Hook", "Mud Boots", "Wick"]);
    }
    assert_eq!(cards("a.md", format!("# The Drowned Mill\n{sections}")), ["Toll Ring"]);
}

#[test]
fn bullets_describe_their_heading_unless_they_are_named() {
    let headings = ["Toll Ring", "Eel Hook", "Mud Boots", "Wick"];
    let document = |bullets: &str| headings.map(|name| format!("## {name}\n{bullets}\n")).concat();
    let relics = import("relics.md", document("- It hums at dusk.\n- **Recharge**: Leave it out.")).pack.items;
    assert_eq!(Vec::from_iter(relics.iter().map(|relic| relic.name.as_str())), headings);
    assert_eq!(rows(&relics[0].fields), "Recharge: Leave it out.");
    for bullets in
        ["- Rue\n- Woad", "- **Rue** wakes you.\n- **Woad** dyes you.", "- Rue: Wakes you.\n- Woad: Dyes you."]
    {
        assert_eq!(cards("a.md", document(bullets))[..2], ["Rue", "Woad"], "{bullets}");
    }
}

#[test]
fn a_sites_folder_gives_no_card_for_its_index_and_each_fact_once() {
    let ring = "+++\ntitle = 'Toll Ring'\ncost = '5 gp'\n+++\n| Name | Cost | Effect | Tier |\n|-|-|-|-|\n| Toll Ring | 5 gp | Hums. | 2 |";
    let files = [("relics/_index.md", "+++\ntitle = 'Relics'\n+++\n"), ("relics/ring.md", ring)];
    let imported = import_folder("relics", &files);
    let ring = &imported.pack.items[0];
    assert_eq!((imported.entries().len(), ring.description.as_deref()), (1, Some("Hums.")));
    assert_eq!((rows(&ring.fields), &ring.price), ("Tier: 2".to_owned(), &Some(Price::new("5 gp"))));
}

#[test]
fn a_heading_that_runs_on_into_its_text_is_cut_at_the_name() {
    let text = "it hums. ".repeat(30);
    let ring = import("a.md", format!("# Relics\n## Toll Ring - {text}\n## Wick\nBurns.")).pack.items.remove(0);
    assert_eq!((ring.name.as_str(), ring.description.as_deref()), ("Toll Ring", Some(text.trim())));
}
