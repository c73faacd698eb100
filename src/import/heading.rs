//! What a GM's own headings mean.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::text::{among, clean, label_of, slug, words};
use crate::model::{Coin, Dice};

/// What a column can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Name,
    Description,
    /// The description of a potion, and of an ingredient that has no other.
    Effect,
    Appearance,
    Secret,
    /// An ingredient's kind, a potion's category, or any other word for what the entry is.
    Kind,
    /// The same, to be printed and not looked up.
    Label,
    /// Whether it is an ingredient, a potion or an item.
    Sort,
    Rarity,
    Value,
    /// A price to be printed and not looked up.
    Price,
    Unit,
    Biomes,
    Seasons,
    Properties,
    Product,
    Hazard,
    Copies,
    Image,
    Markdown,
    Infer,
    Form,
    Colour,
    Marks,
    Like,
    /// The rest of a drawing, as JSON.
    DrawingDetails,
    /// A potion's figures for the rule systems, as JSON.
    Systems,
    /// The notice that a potion's licence asks for.
    Credit,
    /// The totals of a table's row.
    Roll,
    /// A row of `fields`, whatever its heading seems to say.
    Field,
    /// Kept in the pack, but off the card.
    Unprinted,
    /// Left out.
    Drop,
}

/// The headings of each key as slugs, the surest first. English comes before German, French, Spanish, Italian,
/// Portuguese, Dutch, Polish and the Nordic languages.
const HEADINGS: &[(Key, &str)] = &[
    (Key::Name, "name itemname ingredientname potionname herbname plantname commonname"),
    (Key::Name, "bezeichnung nom nombre nome naam nazwa namn navn nimi"),
    (Key::Name, "item title ingredient potion herb plant reagent elixir names result magicitem"),
    (Key::Name, "gegenstand titel zutat kraut pflanze trank ergebnis objet titre plante resultat objeto titulo"),
    (Key::Name, "ingrediente planta hierba pocion resultado oggetto titolo pianta pozione risultato pocao erva"),
    (Key::Name, "voorwerp kruid przedmiot"),
    (Key::Description, "description desc descr descriptions details text summary"),
    (Key::Description, "beschreibung descripcion descrizione descricao beschrijving omschrijving opis beskrivning"),
    (Key::Description, "beskrivelse kuvaus information informations"),
    (Key::Effect, "effect effects wirkung effekt effet effets efecto efectos effetto effetti efeito efeitos werking"),
    (Key::Effect, "efekt działanie vaikutus"),
    (Key::Appearance, "appearance look looks lookslike aussehen apparence aspect apariencia aspecto aspetto aparencia"),
    (Key::Appearance, "uiterlijk wyglad utseende"),
    (Key::Secret, "secret secrets gmonly dmonly gmnote gmnotes dmnote dmnotes geheimnis secreto segreto segredo"),
    (
        Key::Kind,
        "kind category type itemtype equipmentcategory kategorie typ art categorie categoria tipo soort rodzaj",
    ),
    (Key::Label, "label"),
    (Key::Sort, "sort"),
    (Key::Rarity, "rarity availability seltenheit haufigkeit rarete rareza rarita raridade zeldzaamheid rzadkosc"),
    (Key::Value, "value price cost worth unitprice baseprice marketvalue marketprice prices"),
    (Key::Value, "wert preis kosten valeur prix cout valor precio coste costo valore prezzo preco custo waarde prijs"),
    (Key::Value, "wartosc cena koszt varde pris hinta gp gold"),
    (Key::Price, "priceaswritten"),
    (Key::Unit, "unit units einheit unite unidad unita unidade eenheid jednostka"),
    (Key::Biomes, "biomes biome terrain terrains foundin habitat habitats environment environments wherefound"),
    (Key::Biomes, "growsin location locations fundort vorkommen gelande milieu lieu terreno bioma ambiente vindplaats"),
    (Key::Seasons, "seasons season inseason jahreszeit saison estacion temporada stagione estacao seizoen"),
    (Key::Properties, "properties property goodfor eigenschaften proprietes propiedades proprieta propriedades"),
    (Key::Product, "product partused partsused part"),
    (Key::Hazard, "hazard hazards danger gefahr peligro pericolo perigo gevaar"),
    (Key::Copies, "copies"),
    (Key::Image, "image picture img bild imagen immagine imagem afbeelding"),
    (Key::Markdown, "markdown"),
    (Key::Infer, "infer"),
    (Key::Form, "drawingform"),
    (Key::Colour, "drawingcolour drawingcolor"),
    (Key::Marks, "drawingmarks"),
    (Key::Like, "drawinglike"),
    (Key::DrawingDetails, "drawingdetails"),
    (Key::Systems, "systems"),
    (Key::Credit, "creditline"),
    (Key::Roll, "roll rolls dieroll diceroll die dice wurf wurfel jet tirada tiro rolagem worp rzut"),
];

/// Headings that are meant for programs, as slugs.
const FOR_PROGRAMS: &str = "key pk model route href folder document documenttitle documentname createdat updatedat \
                            lastmodified schema icon thumbnail obsidianuimode cssclass cssclasses aliases permalink \
                            layout publish dgpublish draft navorder usemarkdown";
/// The last words of such headings.
const FOR_PROGRAMS_LAST: &str = "id ids uuid guid index slug url uri";

/// What stands before a sheet's heading to keep its column as a field.
const FIELD: &str = "Field:";
/// What stands before it to keep its column off the card.
const UNPRINTED: &str = "Unprinted:";
/// The most bytes of a heading that is looked up.
const LONGEST: usize = 80;

/// Each known heading's key, and its place in `HEADINGS`.
static RANKED: LazyLock<HashMap<&str, (Key, usize)>> =
    LazyLock::new(|| known_headings().enumerate().map(|(rank, (key, word))| (word, (key, rank))).collect());

impl Key {
    /// Whether several columns may have it.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Field | Self::Unprinted | Self::Drop) || self.is_list()
    }

    /// Whether it is a list of words.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Biomes | Self::Seasons | Self::Properties | Self::Marks)
    }

    /// The key that a heading speaks of.
    pub fn of(heading: &str) -> Option<Self> {
        Self::ranked(heading).map(|(key, _)| key)
    }

    /// The same, and how surely: the lower, the surer.
    pub fn ranked(heading: &str) -> Option<(Self, usize)> {
        let slug = slug(Some(heading).filter(|heading| heading.len() <= LONGEST)?);
        let find = |slug: &str| RANKED.get(slug).copied();
        let numbered = || find(slug.trim_end_matches(|letter: char| letter.is_ascii_digit()));
        find(&slug)
            .or_else(|| PriceHeading::of(heading).map(|price| (Self::Value, price.rank)))
            .or_else(|| numbered().filter(|(key, _)| key.is_list()))
            .or_else(|| dice_of(heading).map(|_| (Self::Roll, 0)))
    }
}

pub fn known_headings() -> impl Iterator<Item = (Key, &'static str)> {
    HEADINGS.iter().flat_map(|&(key, words)| words.split(' ').map(move |word| (key, word)))
}

/// Whether a heading is for a program's own use, such as `url` or `_id`.
pub fn is_for_programs(heading: &str) -> bool {
    let camel = ["Id", "ID", "Url", "URL"].iter().filter_map(|ending| heading.strip_suffix(ending));
    heading.starts_with(['_', '$'])
        || among(FOR_PROGRAMS, &slug(heading))
        || words(heading).last().is_some_and(|last| among(FOR_PROGRAMS_LAST, last))
        || camel.into_iter().any(|start| start.ends_with(char::is_lowercase))
}

/// The dice that a heading names, as `d20`, `Dice: 1d100`, `Roll (2d6)` and the German `W20` do.
pub fn dice_of(heading: &str) -> Option<Dice> {
    let lower = heading.to_lowercase();
    let parts = lower.split([' ', ':', '(', ')', '`', '[', ']']);
    let is_filler = |part: &&str| matches!(RANKED.get(*part), Some((Key::Roll, _))) || *part == "result";
    let formula = parts.filter(|part| !is_filler(part)).collect::<String>().replace('w', "d");
    formula.parse().ok().filter(|_| formula.contains('d'))
}

/// What a heading for prices says of the numbers under it.
#[derive(Debug, Clone, Default)]
pub struct PriceHeading {
    /// The `sp` of `Cost (sp)`.
    pub coin: Option<String>,
    /// The `dose` of `Price per dose`.
    pub unit: Option<String>,
    rank: usize,
}

impl PriceHeading {
    pub fn of(heading: &str) -> Option<Self> {
        let mut words = words(heading);
        // `costGP` and `priceInGold` are one word each.
        if let [only] = &words[..] {
            let split = |coin: &str| Some((only.strip_suffix(coin)?.trim_end_matches("in"), coin.to_owned()));
            if let Some((start, coin)) = ["gp", "sp", "cp", "gold"].into_iter().find_map(split) {
                words = [start.to_owned(), coin].into_iter().filter(|word| !word.is_empty()).collect();
            }
        }
        let unit = words.iter().position(|word| among("per pro", word)).map(|at| words.split_off(at)[1..].join(" "));
        words.retain(|word| !among("in en each pieces", word));
        let coin = words.iter().position(|word| Coin::named(word).is_some()).map(|at| words.remove(at));
        let known = if words.is_empty() { coin.clone()? } else { words.concat() };
        let (_, rank) = RANKED.get(known.as_str()).copied().filter(|(key, _)| *key == Key::Value)?;
        Some(Self { coin, unit: unit.filter(|unit| !unit.is_empty()), rank })
    }
}

/// The heading under which a sheet's column comes back as the field `label`.
pub fn heading_of_field(label: &str) -> String {
    let plain = Key::of(label).is_none() && !is_for_programs(label) && Heading::new(label).key.is_none();
    if plain { label.to_owned() } else { Heading::field(label) }
}

/// The heading under which it comes back as the unprinted `label`.
pub fn heading_of_unprinted(label: &str) -> String {
    format!("{UNPRINTED} {label}")
}

/// What a file calls a column, and its key if the format settles that.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Heading {
    pub label: String,
    pub key: Option<Key>,
}

impl Heading {
    pub fn new(label: &str) -> Self {
        match (label.strip_prefix(FIELD), label.strip_prefix(UNPRINTED)) {
            (Some(field), _) => Self::fixed(field, Key::Field),
            (_, Some(unprinted)) => Self::fixed(unprinted, Key::Unprinted),
            _ => Self { label: clean(label), key: None },
        }
    }

    /// The label of its row on a card. A program's `BrewTime` or `brew_time` is spelled in words.
    pub fn printed(&self) -> String {
        let words = (!self.label.contains(' ')).then(|| label_of(&self.label));
        words.filter(|words| words.contains(' ')).unwrap_or_else(|| self.label.clone())
    }

    /// What to call a column that must stay the field `label`.
    pub fn field(label: &str) -> String {
        format!("{FIELD} {label}")
    }

    pub fn fixed(label: &str, key: Key) -> Self {
        Self { label: clean(label), key: Some(key) }
    }

    /// The heading of a column that has none, counted from 0.
    pub fn numbered(column: usize, key: Key) -> Self {
        Self::fixed(&format!("Column {}", column + 1), key)
    }
}
