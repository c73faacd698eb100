//! Notes, folders of them, and documents of items.

use super::*;
use crate::import::read_folder;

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
    let files = files.map(|(name, text)| (name.to_owned(), text.as_bytes().to_vec()));
    let imported = read_folder("vault", files.into_iter().map(Ok), &Options::default(), load::builtin()).unwrap();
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
