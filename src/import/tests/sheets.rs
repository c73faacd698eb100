//! CSV and TSV.

use super::*;
use crate::import::Target;
use crate::problem::Error;

fn flags(pairs: &[(&str, &str)]) -> Options {
    Options { columns: pairs.iter().map(|&(a, b)| (a.to_owned(), b.to_owned())).collect(), ..Options::default() }
}

#[test]
fn a_sheet_becomes_a_tidy_pack() {
    let tidy = "ingredients:
  - name: Scree Button
    kind: mushroom
    label: Fungus
    biomes: [mountain, cave]
    rarity: uncommon
    properties: [stone]
    seasons: [autumn]
    value: 0.75
";
    let imported = fixture("herbs.csv");
    holds(
        &yaml(&imported.pack),
        &[tidy, "    fields:\n      Harvest: With a spoon\n", "kind: plant\n    label: Flower"],
    );
    assert_eq!(names(&imported), ["Scree Button", "Königskerze", "Ditch Parsley"]);
    assert_eq!(said(&imported), "");
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let clean = "Name,Price,Description\nRue,2.5,\"Bitter, grey\"\nWoad,1200,Blue é\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(pack("a.csv", utf16), pack("a.csv", clean));
    for text in [
        "\u{feff}NAME;price;DESC\r\nRue;2,5;Bitter, grey\r\nWoad;1.200;Blue é\r\n",
        "Item\tCost each\tEffect\rRue\t2.50\tBitter, grey\rWoad\t1,200\tBlue e\u{301}",
        "sep=~\nName~Price~Description\nRue~2.5~Bitter, grey\nWoad~1 200~Blue é\n",
        "Herbs, dyes, and so on\n\n;;\n;Name;Price;Description;\n;Rue;2,5;Bitter, grey;\n;;;;\n;Woad;1200;Blue é;\n",
        "Name, Price, Description\nRue , 2.5, \"Bitter, grey\"\n\"Woad\" , 1200, Blue é\n",
        "```\n| Name | Price | Description |\n|---|---:|:---|\n| Rue | 2.5 | Bitter, grey |\n| Woad | 1200 | Blue é |\n```\n",
        "Name,Price,Description\n,gp,\nRue,２．５,\"Bitter, grey\"\nWoad,1200,Blue é\n",
        "Name|Price|Description\nRue|2.5|Bitter, grey\nName|Price|Description\nWoad|1200|Blue é\nTotal|1202.5|\n",
    ] {
        assert_eq!(pack("a.csv", text), pack("a.csv", clean), "{text}");
    }
}

#[test]
fn what_is_unknown_is_kept_as_a_field_with_a_note() {
    let imported =
        import("a.csv", "Name,Biome,Rarity,Price,Descripton,\nRue,\"swamp, forrest\",Mythic,two goats,Grey,x\n");
    let rue = &imported.pack.ingredients[0];
    assert_eq!((rue.biomes.len(), rue.rarity, rue.value), (1, None, None));
    assert_eq!(Vec::from_iter(rue.fields.values()), ["swamp, forrest", "Mythic", "Grey", "x"]);
    holds(&said(&imported), &["a.csv:2:5", "did you mean `forest`?", "unknown rarity", "did you mean `description`?"]);
}

#[test]
fn with_no_biomes_in_the_packs_any_is_taken() {
    let mut packs = load::builtin().clone();
    packs.lists.biomes = Default::default();
    let imported = read("a.csv", b"Name,Biome\nRue,Moor and Fell\n", &Options::default(), &packs).unwrap();
    holds(&yaml(&imported.pack), &["biomes: [moor, fell]"]);
}

#[test]
fn a_doubtful_price_is_never_read_in_silence() {
    holds(&said(&import("a.csv", "Name;Price\nRue;1,200\n")), &["is read as 1200, though it could be 1.2", "a.csv:2"]);
}

#[test]
fn of_two_columns_for_one_key_the_less_sure_is_a_field() {
    let text = "Title,Name,Effect,Description,Property,Property\nSir,Rue,Wakes,Grey,heat,cold\n,Woad,Dyes,,,\n";
    holds(&pack("a.csv", text), &["Title: Sir", "description: Grey", "Effect: Dyes", "[heat, cold]"]);
    let potions = attempt("a.csv", text, &Options { target: Some(Target::Potions), ..Options::default() }).unwrap();
    holds(&yaml(&potions.pack), &["effect: Wakes", "Description: Grey"]);
}

#[test]
fn a_column_flag_overrules_in_either_order() {
    let text = "Kraut;Name;Preis;Value\nRaute;Ruta;2,5;great\n";
    for pairs in [[("name", "kraut"), ("value", "Preis")], [("Kraut", "name"), ("Preis", "value")]] {
        let text = yaml(&attempt("a.csv", text, &flags(&pairs)).unwrap().pack);
        holds(&text, &["name: Raute", "value: 2.5", "Name: Ruta", "Value: great"]);
    }
    holds(&yaml(&attempt("a.csv", "Name,Cost\nRue,5\n", &flags(&[("fields", "Cost")])).unwrap().pack), &["Cost:"]);
    for (pair, hint) in [(("name", "Krout"), "did you mean `Kraut`?"), (("nmae", "Kraut"), "did you mean `name`?")] {
        let error = attempt("a.csv", text, &flags(&[pair])).unwrap_err();
        assert!(matches!(error, Error::Usage(_)) && error.to_string().contains(hint), "{error}");
    }
}

#[test]
fn names_that_clash_are_all_kept() {
    let imported = import("a.csv", "Name,Price\nRue,1\nRUE,2\nrue (2),3\n,4\nRue,5\n");
    assert_eq!(names(&imported), ["Rue", "RUE (3)", "rue (2)", "Unnamed", "Rue (4)"]);
    holds(&said(&imported), &["`RUE` differs from `Rue` only by letter case", "no name", "(and 1 more like it)"]);
}

#[test]
fn a_bare_column_is_a_list_of_names() {
    assert_eq!(names(&import("a.txt", "Rue\nWoad\n")), ["Rue", "Woad"]);
}

#[test]
fn a_second_row_of_headings_starts_another_list() {
    let imported = import("a.csv", "Herb,Rarity,Price\nRue,rare,1\n\nPotion,Effect,Price\nNip,Warms,2\n");
    assert_eq!((names(&imported), imported.pack.potions[0].effect.as_deref()), (vec!["Rue"], Some("Warms")));
}

#[test]
fn quotes_within_a_cell_are_kept() {
    let imported = import("a.tsv", "Name\tDescription\n\"Old\" Rue\tGrows to 6\" tall\nWoad\t\"Blue\" or \"grey\"\n");
    let texts: Vec<&str> = imported.pack.ingredients.iter().filter_map(|own| own.description.as_deref()).collect();
    assert_eq!((names(&imported)[0], texts), ("\"Old\" Rue", vec!["Grows to 6\" tall", "\"Blue\" or \"grey\""]));
}

#[test]
fn a_broken_sheet_is_told_where_and_why() {
    holds(&refusal("a.csv", "Name,Desc\nRue,\"Grey\nWoad,Blue\n"), &["does not close", "a.csv:2:5"]);
    holds(&refusal("a.csv", "Name,Desc\nRue,\"Grey\nWoad,\"Blue\"\n"), &["does not close", "a.csv:2:5"]);
    holds(&refusal("a.csv", "Name,Price,Desc\nRue,2,5,Grey\n"), &["more cells than there are headings", "a.csv:2:9"]);
    holds(&refusal("a.csv", b"Name\nK\xf6nig\n"), &["not UTF-8", "a.csv:2"]);
    holds(&refusal("a.csv", "Taso,Yrtti\n2,Ruuta\n"), &["a.csv:1", "--no-headings", "--column \"name=Yrtti\""]);
}

#[test]
fn a_long_description_is_kept_whole() {
    let long = "It goes on. ".repeat(600) + "It ends.";
    assert_eq!(import("a.csv", format!("Name,Desc\nRue,{long}\n")).pack.ingredients[0].description, Some(long));
}

#[test]
fn text_past_a_limit_is_refused() {
    holds(&refusal("a.md", "|a|b|\n".repeat(700_000)), &["too long for Markdown", "4 MB"]);
    holds(&refusal("a.jsonl", "0\n".repeat(200_001)), &["too many documents", "a.jsonl:200001"]);
    let numbered: String = (1..200_003).map(|row| format!("{row}. a\n")).collect();
    holds(&refusal("a.txt", numbered), &["too many rows"]);
}

#[test]
fn a_sheet_past_a_limit_is_refused() {
    for text in [
        format!("Name\n{}\n", "a".repeat(201)),
        format!("Name,Desc\nRue,{}\n", "a".repeat(100_001)),
        format!("Name{}x\n", ",".repeat(1000)),
        "Name,Copies\nRue,99999999999\n".to_owned(),
        "Name,Price\nRue,1e30\n".to_owned(),
    ] {
        holds(&refusal("a.csv", text), &["the limit is"]);
    }
}

#[test]
fn notes_of_one_kind_are_one_note_with_a_count() {
    let rows: String = (0..300).map(|number| format!("Rue {number},moor {number},odd {number}\n")).collect();
    let imported = import("a.csv", format!("Name,Biome,Rarity\n{rows}"));
    assert_eq!(imported.notes.len(), 2);
    holds(&said(&imported), &["`moor 0`", "(and 299 more like it)", "a.csv:2"]);
}

#[test]
fn a_price_with_a_coin_is_kept_as_written() {
    for (heading, cell, value, price) in [
        ("Price", "9", Some(9), None),
        ("Price", "12 gp", Some(12), Some("12 gp")),
        ("Cost (gp)", "12", Some(12), Some("12 gp")),
        ("Cost (sp)", "5", None, Some("5 sp")),
        ("Preis", "2 GM 5 SM", None, Some("2 GM 5 SM")),
        ("Value", "two goats", None, Some("two goats")),
    ] {
        let rue = import("a.csv", format!("Name,{heading}\nRue,{cell}")).pack.ingredients.remove(0);
        assert_eq!(
            (rue.value, rue.price, rue.fields.len()),
            (value.map(Money::new), price.map(Price::new), 0),
            "{cell}"
        );
    }
}

#[test]
fn each_row_is_of_its_own_sort_and_keeps_its_place() {
    let text =
        "Name,Type\nToll Hook,Weapon\nNip,Potion\nLady's Slipper,Herb\nElixir of Eels,\nOdd Thing,Wondrous Item\n";
    let imported = import("a.csv", text);
    assert_eq!(
        (names(&imported), imported.pack.potions.len(), imported.pack.items.len()),
        (vec!["Lady's Slipper"], 2, 2)
    );
    assert_eq!(cards("a.csv", text), ["Toll Hook", "Nip", "Lady's Slipper", "Elixir of Eels", "Odd Thing"]);
    assert_eq!(names(&import("a.csv", "Name\nRue\nMint\nSage\nThyme\nShepherd's Purse\n")).len(), 5);
    assert_eq!(names(&import("herbs.csv", "Name,Type\nRue,Potion\nMint,Poison\n")).len(), 2);
}

#[test]
fn headings_are_known_in_other_languages() {
    let clean = pack("a.csv", "Name,Effect,Price,Rarity\nRue,Wakes,2,Very Rare\n");
    for text in [
        "Bezeichnung,Wirkung,Preis,Seltenheit\nRue,Wakes,2,sehr selten",
        "Nom;Effet;Prix;Rareté\nRue;Wakes;2;très rare",
        "Nombre,Efecto,Precio,Rareza\nRue,Wakes,2,muy raro",
        "Nome,Effetto,Prezzo,Rarità\nRue,Wakes,2,very_rare",
    ] {
        assert_eq!(pack("a.csv", text), clean, "{text}");
    }
}

#[test]
fn a_sheet_with_no_headings_loses_no_row() {
    let imported = import("a.tsv", "Rue\tWakes you\t3\nWoad\tDyes you\t5\n");
    assert_eq!(
        (names(&imported), imported.pack.ingredients[0].description.as_deref()),
        (vec!["Rue", "Woad"], Some("Wakes you"))
    );
    let options = Options { no_headings: true, ..flags(&[("appearance", "2")]) };
    let told = attempt("a.csv", "Rue,Grey\nWoad,Blue\n", &options).unwrap();
    assert_eq!((names(&told), told.pack.ingredients[1].appearance.as_deref()), (vec!["Rue", "Woad"], Some("Blue")));
}

#[test]
fn lists_side_by_side_do_not_merge() {
    assert_eq!(
        pack("a.csv", "Name,Price,,Name,Price\nRue,3,,Sage,4\nWoad,1\n"),
        pack("a.csv", "Name,Price\nRue,3\nWoad,1\nSage,4")
    );
}

#[test]
fn each_column_says_what_it_was_taken_for() {
    let options = Options { drop: vec!["shelf".to_owned()], ..Options::default() };
    let imported = attempt("a.csv", "ID,Called,Cost,Smell,Shelf\n7,Rue,,Sharp,B\n8,Woad,2,,C\n", &options).unwrap();
    let uses = imported.columns.iter().map(|own| format!("{} {} {}", own.heading, own.sample, own.key));
    assert_eq!(commas(uses), "ID 7 unprinted, Called Rue name, Cost 2 value, Smell Sharp fields, Shelf B drop");
    assert!(!yaml(&imported.pack).contains("Shelf"));
    for key in crate::import::column_keys().into_iter().filter(|key| *key != "effect") {
        let chosen = attempt("a.csv", "Name,Other\nRue,1\n", &flags(&[(key, "Other")])).unwrap();
        assert_eq!(chosen.columns[1].key, key);
    }
}

#[test]
fn what_only_looks_like_a_heading_or_a_description_is_neither() {
    assert_eq!(cards("a.csv", "Potion,5,health\nNip,10,warmth\n"), ["Potion", "Nip"]);
    let rue = import("a.csv", ",Name,Effect\n0,Rue,10\n").pack.ingredients.remove(0);
    assert_eq!((rows(&rue.fields), rows(&rue.unprinted)), ("Effect: 10".to_owned(), "Column 1: 0".to_owned()));
}

#[test]
fn what_a_program_wrote_into_a_sheet_prints_as_words_or_not_at_all() {
    let sheet = "Name,BrewTime,sold_at,pH,calc\nRue,1 day,\"['mill', 'inn']\",4,{'sum': 3}\n";
    let rue = import("a.csv", sheet).pack.ingredients.remove(0);
    assert_eq!(rows(&rue.fields), "Brew time: 1 day, Sold at: mill, inn, pH: 4");
    assert_eq!(rows(&rue.unprinted), "calc: {'sum': 3}");
}

#[test]
fn a_price_that_a_spreadsheet_could_not_work_out_is_no_price() {
    for error in ["#DIV/0!", "#N/A", "NaN"] {
        assert_eq!(pack("a.csv", format!("Name,Price\nRue,{error}\n")), pack("a.csv", "Name,Price\nRue,\n"));
    }
}

#[test]
fn a_lone_item_among_potions_is_known_by_what_its_description_calls_it() {
    let potions: String = (1..=8).map(|number| format!("Potion {number},Warms.\n")).collect();
    let list =
        format!("Name,Text\n{potions}Toll Mirror,This mirror shows debts.\nMiller's Shield,Flour becomes a shield.");
    let pack = import("a.csv", list).pack;
    assert_eq!((pack.items.len(), pack.items[0].name.as_str(), pack.potions.len()), (1, "Toll Mirror", 9));
}

#[test]
fn a_column_of_information_is_the_description() {
    let rue = import("a.csv", "Nom;Informations\nRue;Feuilles grises.").pack.ingredients.remove(0);
    assert_eq!(rue.description.as_deref(), Some("Feuilles grises."));
}
