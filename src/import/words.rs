//! The words that people use for rarities and for sorts of entry.

use super::heading::Key;
use super::options::Target;
use super::text::{among, slug, words};
use crate::model::Rarity;

/// Each rarity as slugs, in the languages of the headings.
const RARITIES: [(Rarity, &str); 5] = [
    (Rarity::Common, "common gewohnlich haufig commun commune comun comune comum gewoon pospolity vanlig"),
    (Rarity::Uncommon, "uncommon ungewohnlich peucommun peucommune pococomun infrecuente noncomune incomum ongewoon"),
    (Rarity::Rare, "rare selten raro rara zeldzaam rzadki sallsynt"),
    (Rarity::VeryRare, "veryrare vrare sehrselten tresrare muyraro muyrara moltoraro moltorara muitoraro zeerzeldzaam"),
    (Rarity::Legendary, "legendary legendar legendaire legendario legendaria leggendario lendario legendarisch"),
];

/// The words for each sort of entry, as slugs in the singular.
const SORTS: [(Target, &str); 3] = [
    (
        Target::Ingredients,
        "ingredient herb plant reagent component material flora fungus fungi mushroom zutat zutaten kraut krauter \
         pflanze pflanzen plante herbe ingrediente planta hierba pianta piante erba erbe erva kruid kruiden \
         composant componente komponente komponenten",
    ),
    (
        Target::Potions,
        "potion elixir philtre philter draught tincture tonic salve brew concoction trank tranke elixier pocion \
         pociones pozione pozioni pocao pocoe drankje mikstura",
    ),
    (
        Target::Items,
        "weapon armor armour shield wondrous gear tool ring rod staff stave wand scroll ammunition equipment trinket \
         treasure relic artifact artefact clothing vehicle container spell cantrip waffe waffen rustung arme armure arma armadura outil werkzeug herramienta",
    ),
];

/// The most bytes in a line that gives an item's type and rarity.
const TYPE_LINE: usize = 160;

pub fn rarity_of(text: &str) -> Option<Rarity> {
    let slug = slug(text);
    RARITIES.iter().find(|(_, words)| among(words, &slug)).map(|(rarity, _)| *rarity)
}

/// The sort that a title or a type names outright. "Potion ingredients" are ingredients, and "herb elixirs" are potions.
pub fn sort_named(text: &str) -> Option<Target> {
    let words = words(text);
    let sort = |word: &str| SORTS.iter().position(|(_, list)| among(list, word));
    let named = |at: usize| words.get(at).and_then(|word| sort(word).or_else(|| sort(word.strip_suffix('s')?)));
    let qualifies_next = |&at: &usize| sort(&words[at]).is_some() && named(at + 1).is_some();
    (0..words.len()).filter(|at| !qualifies_next(at)).filter_map(named).min().map(|at| SORTS[at].0)
}

/// The values in a line such as `Potion, very rare (requires attunement)` or `Rare herb`, with their labels.
/// None unless it gives a rarity or starts with a sort of entry.
pub fn type_line(line: &str) -> Option<Vec<(&'static str, Key, String)>> {
    let line = Some(line.trim()).filter(|line| line.len() <= TYPE_LINE && !line.ends_with(['.', '!', '?']))?;
    let attunement = line.to_ascii_lowercase().find("(requires attunement");
    let (line, attunement) = line.split_at(attunement.unwrap_or(line.len()));
    let (mut kinds, mut rarity) = (Vec::new(), None);
    for piece in line.split(',').map(str::trim) {
        let cuts = piece.match_indices(' ').map(|(at, _)| at).take(2).chain([piece.len()]);
        match cuts.filter(|&at| rarity.is_none() && rarity_of(&piece[..at]).is_some()).last() {
            Some(at) => {
                rarity = Some(&piece[..at]);
                kinds.push(piece[at..].trim());
            }
            None => kinds.push(piece),
        }
    }
    kinds.retain(|kind| !kind.is_empty());
    let opening = kinds.first().and_then(|kind| kind.split('(').next()).unwrap_or_default();
    let is_short = opening.split_whitespace().count() <= 3;
    (is_short && (rarity.is_some() || sort_named(opening).is_some())).then(|| {
        vec![
            ("Type", Key::Kind, kinds.join(", ")),
            ("Rarity", Key::Rarity, rarity.unwrap_or_default().to_owned()),
            ("Attunement", Key::Field, attunement.trim_matches(['(', ')']).to_owned()),
        ]
    })
}
