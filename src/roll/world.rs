//! One world: what lives where, and what each thing is under one system.

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use rayon::prelude::*;

use crate::language::Language;
use crate::model::text::{normalise, plural};
use crate::model::{
    Biome, Class, Code, Detail, Ingredient, Kind, Lang, Packs, Potion, Rarity, Roster, Season, SeededRng, System, Thing,
};
use crate::naming::{Assortment, Filter, Scheme};
use crate::problem::Problem;
use crate::systems::{self, GameWorld, Ruleset, Setting};

/// The world unless `--world` names another.
pub const DEFAULT_WORLD: &str = "hearth";

/// How many ingredients the naming scheme adds to each biome.
const NAMED_OF_ANY_KIND: usize = 3;
const NAMED_OF_EACH_CLASS: usize = 1;
const NAMED_GASES: usize = 2;
/// Names drawn for each one kept, so that those which repeat a neighbour can be passed over.
const CHOICE: usize = 6;
/// The weight of a line of scenery that names the biome, against one that suits any.
const LOCAL_WEIGHT: f64 = 3.0;

pub struct World<'a> {
    pub packs: &'a Packs,
    pub rules: Box<dyn Ruleset + 'a>,
    pub name: String,
    /// Whether the GM chose the system, by flag or campaign. If not, it adds nothing to the cards of their own entries.
    pub system_chosen: bool,
    /// Whether all that is found in it, and its scenery, must be of the GM's own writing.
    pub own_only: bool,
    cache: Arc<WorldCache>,
}

/// What is the same under every system, worked out when first needed.
#[derive(Default)]
pub struct WorldCache {
    scheme: OnceLock<Scheme>,
    roster: OnceLock<Vec<Ingredient>>,
    language: Language,
}

impl WorldCache {
    pub fn speaking(language: Language) -> Self {
        Self { language, ..Self::default() }
    }
}

impl<'a> World<'a> {
    #[cfg(test)]
    pub fn new(packs: &'a Packs, name: &str, system: System) -> Self {
        Self::with_cache(packs, name, system, Arc::default())
    }

    /// The world with what earlier requests have worked out of it.
    pub fn with_cache(packs: &'a Packs, name: &str, system: System, cache: Arc<WorldCache>) -> Self {
        let rules = systems::ruleset(system, packs, || {
            Self::with_cache(packs, name, System::Field, cache.clone()).game_world()
        });
        Self { packs, rules, name: name.to_owned(), system_chosen: true, own_only: false, cache }
    }

    /// What lives here, as the rules ask for it.
    pub fn game_world(&self) -> Box<dyn GameWorld + 'a> {
        Box::new(self.under(System::Field))
    }

    /// The world of this name, from the same packs.
    pub fn named_as(&self, name: &str) -> Self {
        if name == self.name {
            return self.under(self.system());
        }
        let cache = Arc::new(WorldCache::speaking(self.language().clone()));
        Self { system_chosen: self.system_chosen, ..Self::with_cache(self.packs, name, self.system(), cache) }
    }

    /// The language of the sentences that are made as things are rolled.
    pub fn language(&self) -> &Language {
        &self.cache.language
    }

    /// The same world in another language.
    pub fn speaking(&self, lang: &Lang) -> Self {
        let cache = Arc::new(WorldCache::speaking(Language::new(lang, &self.packs.messages)));
        Self { system_chosen: self.system_chosen, ..Self::with_cache(self.packs, &self.name, self.system(), cache) }
    }

    /// The same world under another system.
    pub fn under(&self, system: System) -> Self {
        Self {
            system_chosen: self.system_chosen || system != self.system(),
            own_only: self.own_only,
            ..Self::with_cache(self.packs, &self.name, system, self.cache.clone())
        }
    }

    pub fn system(&self) -> System {
        self.rules.system()
    }

    pub fn scheme(&self) -> &Scheme {
        self.cache.scheme.get_or_init(|| Scheme::new(self.packs))
    }

    /// Every ingredient of the world: the written ones, then those that its name gives.
    pub fn roster(&self) -> &[Ingredient] {
        if let Some(roster) = self.cache.roster.get() {
            return roster;
        }
        // The work is done outside the lock, which a waiting thread of the pool must never hold.
        let scheme = self.scheme();
        let written: Vec<&Ingredient> = self.packs.ingredients.iter().collect();
        let mut roster: Vec<Ingredient> = written.par_iter().map(|entry| self.completed(entry)).collect();
        if self.packs.roster == Roster::Open {
            let biomes: Vec<&Biome> = self.packs.biomes.iter().collect();
            let offers: Vec<_> = biomes.par_iter().flat_map_iter(|biome| self.names_for(biome)).collect();
            let mut assortment = Assortment::new(scheme);
            offers.iter().for_each(|(names, count)| assortment.choose(names, *count));
            roster.extend(assortment.into_ingredients());
        }
        self.cache.roster.get_or_init(|| roster)
    }

    /// Lists of names for a biome, each with how many of it to keep.
    fn names_for(&self, biome: &Biome) -> Vec<(Vec<String>, usize)> {
        let mut rng = SeededRng::new(&["world", &normalise(&self.name), biome.id().as_str()]);
        let lives = |kind: &Kind| *kind != Kind::Gas && (biome.kinds.is_empty() || biome.kinds.contains_key(kind));
        let kinds =
            |class: &Class| Kind::ALL.iter().copied().filter(lives).filter(|kind| kind.class() == *class).collect();
        let classes = Class::ALL.iter().map(kinds).filter(|kinds: &Vec<Kind>| !kinds.is_empty());
        let orders = classes
            .map(|kinds| (kinds, NAMED_OF_EACH_CLASS))
            .chain([(Vec::new(), NAMED_OF_ANY_KIND), (vec![Kind::Gas], NAMED_GASES)]);
        orders
            .filter_map(|(kinds, count)| {
                let filter = Filter { biome: Some(biome), kinds, property: None };
                let mut draw = |count| self.scheme().names(&filter, count, &mut rng).ok();
                Some((draw(count * CHOICE).or_else(|| draw(count))?, count))
            })
            .collect()
    }

    /// A written entry with what its name implies. One without a drawing of its own keeps its looks as a row.
    /// The GM's own remembers what they wrote, which takes in the guesses only if it says `infer`.
    pub fn completed(&self, entry: &Ingredient) -> Ingredient {
        let mut whole = self.scheme().complete(entry);
        let listed = self.packs.ingredients.listing(&entry.name);
        if !listed.is_some_and(|listed| listed.builtin && listed.entry == *entry) {
            whole.written = Some(Box::new(if entry.infer { whole.clone() } else { entry.clone() }));
        }
        let undrawn = entry.drawing.form.is_none() || entry.label.is_some();
        if let (true, Some(looks), Some(_)) = (undrawn, &entry.appearance, &whole.description) {
            whole.fields.entry("Looks".to_owned()).or_insert_with(|| looks.clone());
        }
        whole
    }

    /// The named biome, or else one by the seed.
    pub fn biome(&self, name: Option<&str>, seed: &str) -> Result<Biome, Problem> {
        let Some(name) = name else {
            let all: Vec<&Biome> = self.packs.biomes.iter().collect();
            let wilds = Biome { name: "wilds".to_owned(), ..Biome::default() };
            return Ok(SeededRng::new(&["biome", seed]).pick(&all).map_or(wilds, |biome| (*biome).clone()));
        };
        match self.packs.biomes.is_empty() {
            true => Ok(Biome { name: name.to_owned(), ..Biome::default() }),
            false => self.packs.biomes.find(name).cloned(),
        }
    }

    /// The biome to which this system gives this title.
    pub fn biome_titled(&self, title: &str) -> Option<&Biome> {
        self.packs.biomes.iter().find(|biome| self.rules.region(biome).title == title)
    }

    /// What can be found in a biome under this system. An entry without biomes is found anywhere.
    pub fn residents(&self, biome: &Biome) -> Vec<&Ingredient> {
        let id = biome.id();
        let lives = |entry: &&Ingredient| entry.biomes.is_empty() || entry.biomes.contains(&id);
        self.gathered(biome.kinds.contains_key(&Kind::Gas)).filter(lives).collect()
    }

    /// The ingredients that this system uses. The gases of space list the biomes that their skies stand
    /// for, but on land they are left out unless `gases` are wanted; a GM's own, with no drawing, never are.
    pub fn gathered(&self, gases: bool) -> impl Iterator<Item = &Ingredient> {
        let aloft = |entry: &Ingredient| {
            entry.kind == Some(Kind::Gas)
                && self.packs.ingredients.get(&entry.name).is_none_or(|written| written.drawing.form.is_some())
        };
        let gases = gases || self.rules.setting() == Setting::Space;
        let is_wanted = |entry: &&Ingredient| !self.own_only || self.is_own(&entry.name);
        self.roster()
            .iter()
            .filter(is_wanted)
            .filter(move |entry| self.rules.uses(entry.kind) && (gases || !aloft(entry)))
    }

    /// The ingredients of this system that pass a filter.
    pub fn living(&self, filter: &Filter<'_>) -> Vec<&Ingredient> {
        let mut entries = match filter.biome {
            Some(biome) => self.residents(biome),
            None => self.gathered(filter.kinds.contains(&Kind::Gas)).collect(),
        };
        entries.retain(|entry| filter.property.as_ref().is_none_or(|property| entry.properties.contains(property)));
        entries.retain(|entry| filter.kinds.is_empty() || entry.kind.is_some_and(|kind| filter.kinds.contains(&kind)));
        entries
    }

    /// The lines of scenery that suit this place, time and system, in a random order that favours the local ones.
    pub fn scenery<'d>(
        &self,
        lines: impl Iterator<Item = &'d Detail>,
        biome: &Biome,
        season: Option<Season>,
        rng: &mut SeededRng,
    ) -> Vec<&'d str> {
        let (id, system) = (biome.id(), self.system());
        let suits = |line: &&Detail| {
            (line.biomes.is_empty() || line.biomes.contains(&id))
                && (line.seasons.is_empty() || season.is_none_or(|season| line.seasons.contains(&season)))
                && if line.systems.is_empty() {
                    self.rules.setting() == Setting::Land
                } else {
                    line.systems.contains(&system)
                }
        };
        let local = |line: &&Detail| if line.biomes.is_empty() { 1.0 } else { LOCAL_WEIGHT };
        let lines = lines.filter(|line| !self.own_only || !self.is_builtin_scenery(line));
        rng.shuffle_weighted(lines.filter(suits).collect(), local).into_iter().map(|line| line.name.as_str()).collect()
    }

    /// A written ingredient, one that the scheme can make, or the look-alike of either.
    pub fn ingredient(&self, name: &str) -> Option<Ingredient> {
        self.listed_ingredient(name).or_else(|| self.look_alike_named(name))
    }

    pub(super) fn listed_ingredient(&self, name: &str) -> Option<Ingredient> {
        self.packs.ingredients.get(name).map(|entry| self.completed(entry)).or_else(|| self.scheme().ingredient(name))
    }

    /// A potion under this system, drawn as its appearance describes it.
    pub fn potion(&self, entry: &Potion) -> Thing {
        let card = self.potion_card(entry);
        if self.system_chosen { self.bottled(entry, card) } else { self.in_vessel(entry, card) }
    }

    /// A potion as the system has it, in a vessel and with the GM's own price.
    pub fn bottled(&self, entry: &Potion, thing: Thing) -> Thing {
        self.in_vessel(entry, self.with_own_terms(entry, thing))
    }

    fn in_vessel(&self, entry: &Potion, mut thing: Thing) -> Thing {
        thing.drawing = self.scheme().potion_look(&thing);
        match (entry.drawing.form, &entry.appearance, &entry.effect) {
            (None, Some(looks), Some(_)) => thing.fact("Looks", looks),
            _ => thing,
        }
    }

    /// All that only this system has: its supplies, and its own potions if a pack writes it.
    fn wares(&self) -> Vec<Thing> {
        let potions = self.packs.systems.get(&self.system()).into_iter().flat_map(|own| own.potions.iter());
        potions.map(|entry| self.potion(entry)).chain(self.rules.supplies(None)).collect()
    }

    /// Everything that has a name in this world, by its normalised name.
    fn everything(&self) -> IndexMap<String, Thing> {
        let ingredients = self.roster().iter().map(|entry| self.ingredient_found(entry, None));
        let potions = self.packs.potions.iter().map(|entry| self.potion(entry));
        // What only another system has gives way to all that this one knows.
        let others = self.packs.systems.keys().chain(System::CODED).copied().filter(|system| *system != self.system());
        let supplies = others.chain([self.system()]).flat_map(|system| self.under(system).wares());
        let items = self.packs.items.iter().map(|entry| self.item(entry));
        supplies.chain(items).chain(potions).chain(ingredients).map(|thing| (normalise(&thing.name), thing)).collect()
    }

    /// The thing of this name, if there is one.
    pub fn named(&self, name: &str) -> Option<Thing> {
        let written = self.packs.ingredients.get(name).is_some();
        let potion = self.packs.potion_under(self.system(), name).filter(|_| !written).map(|entry| self.potion(entry));
        let supply = || {
            self.rules.supplies(None).into_iter().find(|thing| !written && normalise(&thing.name) == normalise(name))
        };
        let item = || self.packs.items.get(name).filter(|_| !written).map(|entry| self.item(entry));
        potion.or_else(item).or_else(supply).or_else(|| Some(self.ingredient_found(&self.ingredient(name)?, None)))
    }

    /// The ingredient of a find's phrase: "Trollroot, root milk", "oil of firefern" or "icefish roe".
    fn harvested(&self, phrase: &str) -> Option<Thing> {
        let after =
            phrase.rmatch_indices(' ').take(4).map(|(at, _)| (phrase[..at].trim_end_matches(','), &phrase[at + 1..]));
        let before = phrase.split_once(" of ").map(|(product, name)| (name, product));
        after.chain(before).find_map(|(name, product)| {
            let (entry, wanted) = (self.ingredient(name)?, plural(&normalise(product)));
            let of_its_kind =
                self.packs.words.iter().filter(|word| entry.kind.is_some_and(|kind| word.kinds.contains(&kind)));
            let mut products = entry.product.iter().chain(of_its_kind.flat_map(|word| &word.products));
            let known = products.any(|own| {
                [own.as_str(), own.rsplit(' ').next().unwrap_or_default()]
                    .iter()
                    .any(|own| plural(&normalise(own)) == wanted)
            });
            known.then(|| Thing { subtitle: Some(product.to_owned()), ..self.ingredient_found(&entry, None) })
        })
    }

    /// The thing with this code, if the text is written as one.
    pub fn with_code(&self, text: &str) -> Option<Thing> {
        let code = text.parse::<Code>().ok().filter(|code| code.to_string().eq_ignore_ascii_case(text.trim()))?;
        self.thing(text).ok().filter(|thing| thing.code() == code)
    }

    /// The known name that `name` is most likely meant for.
    pub fn nearest_name(&self, name: &str) -> Option<String> {
        let everything = self.everything();
        let slip = crate::problem::nearest(name, everything.values().map(|thing| thing.name.as_str()));
        let longer = || everything.iter().find(|(known, _)| name.len() > 3 && known.contains(&normalise(name)));
        slip.or_else(|| Some(longer()?.1.name.as_str())).map(str::to_owned)
    }

    /// The thing of this name, phrase or code.
    pub fn thing(&self, name: &str) -> Result<Thing, Problem> {
        if let Some(thing) = self.named(name).or_else(|| self.harvested(name)) {
            return Ok(thing);
        }
        let (everything, code) = (self.everything(), name.parse::<Code>().ok());
        let known =
            everything.get(&normalise(name)).or_else(|| everything.values().find(|thing| Some(thing.code()) == code));
        // Any six letters read as a code, so the whole scheme is searched only for what looks like one.
        let searched = || {
            let code = code.filter(|_| name.contains(|letter: char| letter.is_ascii_digit() || letter == '-'))?;
            let entry = self.scheme().find(code).or_else(|| self.look_alike_with_code(code))?;
            Some(self.ingredient_found(&entry, None))
        };
        known.cloned().or_else(searched).ok_or_else(|| {
            Problem::new(format!("unknown name or code `{name}`")).hint(match self.nearest_name(name) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "`philtre list ingredients` and `philtre list potions` give the names".to_owned(),
            })
        })
    }
}

impl GameWorld for World<'_> {
    fn growing(&self) -> Vec<&Ingredient> {
        self.gathered(false).collect()
    }

    fn ingredient(&self, name: &str) -> Option<Ingredient> {
        World::ingredient(self, name)
    }

    fn language(&self) -> &Language {
        World::language(self)
    }
}

/// How often a thing of this rarity turns up, against the others.
pub fn abundance(rarity: Option<Rarity>) -> f64 {
    match rarity {
        None | Some(Rarity::Common) => 4.0,
        Some(Rarity::Uncommon) => 2.5,
        Some(Rarity::Rare) => 1.3,
        Some(Rarity::VeryRare) => 0.8,
        Some(Rarity::Legendary) => 0.5,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_world_does_not_choose_a_system() {
        let world = World { system_chosen: false, ..World::new(crate::load::builtin(), "fen", System::Field) };
        assert!(!world.named_as("moor").system_chosen);
    }
}
