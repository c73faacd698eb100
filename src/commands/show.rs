//! One thing, looked up by its name or its code.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::engine::{About, Answer, Command, Run};
use crate::files::{SharedFiles, SourceFile};
use crate::handouts::cards::{self, Deck};
use crate::handouts::{Handout, ImportArgs, Roll};
use crate::model::text::{list, normalise, spelled};
use crate::model::{Code, Currency, Layout, SeededRng, Setup, Sort, Thing, credits, is_roll_name};
use crate::plain::{Outline, json};
use crate::problem::{Problem, Result};
use crate::roll::World;
use crate::view::Viewer;

/// How often a potion is drawn as loot, to see whether it always comes the same.
const FINDS_COMPARED: usize = 12;

request! {
    #[derive(Default)]
    pub struct Show {
        /// A written name, any name that the scheme can make, or a code
        #[field(positional(), required(), list("things"))]
        pub name: Vec<String>,
        /// Look in this file: a saved roll, a pack, or anything that `import` reads; may be repeated
        #[field(value("FILE"))]
        pub from: Vec<PathBuf>,
        pub reading: ImportArgs,
    }
}

/// One answer to a name or a code.
struct Found {
    thing: Thing,
    money: Currency,
    /// The file that holds it; none if it is the world's.
    source: Option<PathBuf>,
}

impl Command for Show {
    const ABOUT: About = About {
        printing: &[Setup::AUDIENCE, &["size", "layout", "backs", "copies", "offset"]],
        ..About::new(
            "show",
            "Look up one thing by its name or its code",
            "\
Examples:
  philtre show Bog Myrtle
  philtre show K7M-42Q                      the code on a player's card
  philtre show K7M-42Q --from herbs.csv
  philtre show \"Knitbone Salve\" -o salve.png",
        )
    };

    fn packs(&self, files: &SharedFiles) -> Vec<PathBuf> {
        Deck::packs(&self.cards_from(&self.from), files)
    }

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        let found = self.find(run)?;
        let notices = variations(&found, &run.world);
        let first = &found[0];
        if run.print.for_players() || run.format.is_typeset() {
            let print = run.print.clone().or(Setup { layout: Some(Layout::Single), ..Setup::default() });
            let mut roll = run.deck(vec![first.thing.clone()], print);
            roll.money = first.money.clone();
            return Ok(run.output(&roll, "card")?.noting(notices));
        }
        let outline = |outline: &mut Outline| {
            for Found { thing, money, source } in &found {
                outline.thing(1, &Viewer::new(money, false).thing(thing));
                outline.paragraph(source.as_ref().map(|path| format!("From {}.", path.display())).unwrap_or_default());
            }
            credits(found.iter().map(|found| &found.thing)).iter().for_each(|credit| outline.paragraph(credit));
        };
        let json = || {
            let others: Vec<Value> = found[1..].iter().map(|other| object(other, &run.world)).collect();
            json::merged(object(first, &run.world), json!({"others": others}))
        };
        Ok(Answer::plain(("card", "one entry"), run.format, outline, json)?.noting(notices))
    }
}

impl Show {
    /// Each different thing of this name or code, and at least one: those of the files named, or else those of the rolls
    /// in the output folder and then the world's. The world comes first for a name that a pack lists.
    fn find(&self, run: &Run<'_>) -> Result<Vec<Found>> {
        let (wanted, world) = (self.name.join(" "), &run.world);
        let code = wanted.parse::<Code>().ok();
        let is_it = |thing: &&Thing| normalise(&thing.name) == normalise(&wanted) || Some(thing.code()) == code;
        let mut found: Vec<Found> = Vec::new();
        let mut add = |thing: &Thing, money: &Currency, source: Option<&PathBuf>| {
            let thing = Thing { quantity: None, ..thing.clone() };
            if found.iter().all(|earlier| !reads_the_same(&earlier.thing, &thing)) {
                found.push(Found { thing, money: money.clone(), source: source.cloned() });
            }
        };
        for path in &self.from {
            let (roll, _) = match Roll::open(run.files, path, world) {
                Ok(opened) => opened,
                Err(_) => run.roll::<Deck>(&self.cards_from(std::slice::from_ref(path)), Setup::default())?,
            };
            roll.contents.things().into_iter().filter(is_it).for_each(|thing| add(thing, &roll.money, Some(path)));
        }
        let is_listed = world.packs.ingredients.get(&wanted).is_some() || world.packs.potions.get(&wanted).is_some();
        for (path, roll) in if self.from.is_empty() && !is_listed { earlier_rolls(run) } else { Vec::new() } {
            roll.contents.things().into_iter().filter(is_it).for_each(|thing| add(thing, &roll.money, Some(&path)));
        }
        if found.is_empty() {
            let thing = world.thing(&wanted).map_err(|problem| match code {
                Some(_) => problem.hint("if the card was printed from a file of yours, name that with --from"),
                None => problem,
            })?;
            found.push(Found { thing: world.card_of(&thing), money: world.rules.currency().clone(), source: None });
        }
        Ok(found)
    }

    fn cards_from(&self, files: &[PathBuf]) -> cards::Request {
        cards::Request { from: files.to_vec(), reading: self.reading.clone(), ..Default::default() }
    }
}

/// The rolls in the output folder. One that cannot be read has no answer to give, and `print` says what is wrong with it.
fn earlier_rolls(run: &Run<'_>) -> Vec<(PathBuf, Roll)> {
    let files = SourceFile::under(run.files, &run.engine.home("output"), &["yaml"], &mut Vec::new());
    let rolls = files.into_iter().map(|file| file.path).filter(|path| is_roll_name(path));
    rolls.filter_map(|path| Roll::open(run.files, &path, &run.world).ok().map(|(roll, _)| (path, roll))).collect()
}

fn reads_the_same(a: &Thing, b: &Thing) -> bool {
    let words =
        |thing: &Thing| (thing.name.clone(), thing.subtitle.clone(), thing.description.clone(), thing.facts.clone());
    words(a) == words(b) && a.value == b.value
}

/// A thing's JSON, with what its entry adds if it is the world's own.
fn object(Found { thing, source, .. }: &Found, world: &World<'_>) -> Value {
    let is_same = |description: &Option<String>| source.is_none() || *description == thing.description;
    let entry =
        world.ingredient(&thing.name).filter(|entry| thing.sort == Sort::Ingredient && is_same(&entry.description));
    let potion =
        world.packs.potions.get(&thing.name).filter(|potion| thing.sort == Sort::Potion && is_same(&potion.effect));
    let more =
        potion.map(|potion| json!({"category": potion.category, "effect": potion.effect, "systems": potion.systems}));
    let object = json::merged(json::thing(thing, entry.as_ref().map(|entry| entry.stated())), more.unwrap_or_default());
    json::credited(json::merged(object, json!({"subtitle": thing.subtitle, "source": source})), thing)
}

/// Notices of the ways in which one code stands for more than is shown first.
fn variations(found: &[Found], world: &World<'_>) -> Vec<Problem> {
    let Found { thing, source, .. } = &found[0];
    let mut notices = Vec::new();
    if found.len() > 1 {
        let describe = |found: &Found| {
            let place = found.source.as_ref().map(|path| format!("in {}", path.display())).unwrap_or_default();
            format!("{} {place}", found.thing.subtitle.as_ref().unwrap_or(&found.thing.name))
        };
        let (answers, which) = (spelled(found.len() as u32, "answer"), list(found.iter().map(describe), "and"));
        notices.push(
            Problem::new(format!("{} has {answers}: {which}", thing.code())).hint("the GM's sheet says which is where"),
        );
    }
    if let Some(entry) = world.packs.potions.get(&thing.name).filter(|_| source.is_none()) {
        let mut rng = SeededRng::new(&["finds"]);
        let finds: Vec<Thing> = (0..FINDS_COMPARED).map(|_| world.rules.potion_found(entry, &mut rng)).collect();
        if finds.iter().any(|find| !reads_the_same(find, &finds[0])) {
            let problem = Problem::new(format!("{} is found in several strengths, all under this code", thing.name));
            notices.push(problem.hint("the GM's sheet says which is where; --from and its roll shows them"));
        }
    }
    if let Some(entry) = world.ingredient(&thing.name).filter(|_| source.is_none() && thing.value.is_some()) {
        let homes = entry.biomes.iter().filter_map(|id| world.packs.biomes.get(id.as_str()));
        let prices: Vec<_> = homes.map(|biome| (biome, world.ingredient_card(&entry, Some(biome)).price())).collect();
        if prices.iter().any(|(_, price)| *price != thing.price()) {
            let each = prices.iter().map(|(biome, price)| format!("{} in {}", found[0].money.show(*price), biome.name));
            notices.push(Problem::new(format!("the price of {} varies by area: {}", thing.name, list(each, "and"))));
        }
    }
    notices
}
