//! A manuscript with each of its blocks rolled.

use super::figures::Figures;
use super::{Composition, Habitat, Part, Priced, Zine, links, scenery};
use crate::handouts::forage::{self, Forage};
use crate::handouts::loot::{self, Loot};
use crate::handouts::shop::{self, Shop};
use crate::handouts::{Contents, Context, Handout, conceal};
use crate::model::options::{Options, Values};
use crate::model::text::{command_words, normalise, plain_markdown};
use crate::model::{
    Audience, Biome, Block, Form, Grid, Ingredient, Look, Manuscript, Piece, SeededRng, System, Thing, limits,
};
use crate::problem::{Error, Place, Problem, Result};
use crate::roll::{World, brew, grids, used_kinds};
use crate::systems;

/// The drawings on a plate, and around the chief picture of a cover.
const PLATE: usize = 12;
const COVER: usize = 4;
/// The most recipes that a block shows. `cards --recipes` prints them all.
const RECIPES: usize = 40;
/// A longer list of potions of one sort is put in order of rarity, so that each rarity has a die.
const ONE_DIE: usize = 30;

/// The GM's own zine, which gets no matter that it did not ask for.
pub fn zine(context: &Context<'_>, mut manuscript: Manuscript) -> Result<(Zine, Vec<Problem>)> {
    let own = manuscript.front.lang.as_ref().filter(|_| context.print.lang.is_none());
    let own = own.map(|lang| context.world.speaking(lang));
    let world = own.as_ref().unwrap_or(&context.world);
    let mut rolling = Rolling {
        figures: Figures::new(world),
        context,
        zine: Zine::default(),
        at_back: false,
        entries: 0,
        problems: Vec::new(),
        notices: Vec::new(),
    };
    if let Some(cover) = &manuscript.front.cover {
        let image = manuscript.images.get(cover).map(|image| Thing { image: Some(image.clone()), ..Thing::default() });
        rolling.zine.cover.push(image.unwrap_or_else(|| picture(world, cover)));
    }
    rolling.zine.composition = Composition::of(world.system(), manuscript.front.cover.is_some());
    rolling.zine.front = manuscript.front.clone();
    let inner_links = std::mem::take(&mut manuscript.links);
    rolling.add(world, manuscript, false);
    Error::unless_empty(rolling.problems)?;
    let (problems, notes) = links::resolve(&mut rolling.zine, &inner_links);
    rolling.notices.extend(notes);
    Error::unless_empty(problems).map(|()| (rolling.zine, rolling.notices))
}

/// A system's booklet, with drawings from this world around its cover and on its spare pages.
pub fn booklet(context: &Context<'_>, manuscript: Manuscript) -> Result<(Zine, Vec<Problem>)> {
    let world = &context.world;
    let (mut zine, notices) = zine(context, manuscript)?;
    let shown: Vec<String> = zine.things().iter().map(|thing| thing.name.clone()).collect();
    let mut others = varied(
        world,
        world.gathered(false).filter(|entry| !shown.contains(&entry.name)).collect(),
        COVER + PLATE,
        "plate",
    );
    zine.composition = Composition::of(world.system(), false);
    zine.subjects = scenery::subjects(world, &zine);
    zine.cover.extend(others.drain(..COVER.min(others.len())));
    zine.spare_pages.extend((!others.is_empty()).then_some(Part::Plate(others)));
    zine.spare_pages.push(record(world));
    Ok((zine, notices))
}

struct Rolling<'a> {
    figures: Figures<'a>,
    context: &'a Context<'a>,
    zine: Zine,
    at_back: bool,
    /// How many things the blocks have shown so far.
    entries: usize,
    problems: Vec<Problem>,
    notices: Vec<Problem>,
}

impl Rolling<'_> {
    /// Adds a manuscript. One that is `borrowed` brings its credit, and leaves its back cover behind.
    fn add(&mut self, world: &World<'_>, manuscript: Manuscript, borrowed: bool) {
        self.zine.images.extend(manuscript.images);
        let credit = manuscript.front.credit.filter(|credit| borrowed && !self.zine.credits.contains(credit));
        self.zine.credits.extend(credit);
        for (piece, place) in manuscript.pieces {
            let parts = match piece {
                Piece::BackCover if borrowed => return,
                Piece::BackCover => {
                    self.at_back = true;
                    continue;
                }
                Piece::Chapter(system, chapter) => {
                    self.add(&world.under(system), *chapter, true);
                    continue;
                }
                Piece::Bleed(picture) if self.at_back && !picture.band && self.zine.back_picture.is_none() => {
                    self.zine.back_picture = Some(picture);
                    continue;
                }
                Piece::Bleed(_) | Piece::Columns(_) | Piece::Index if self.at_back => {
                    let problem = Problem::new("this cannot stand on the back cover").at(place);
                    self.problems
                        .push(problem.hint("move it above `\\backcover`; the back takes one `{.bleed}` picture"));
                    continue;
                }
                Piece::Bleed(picture) => vec![Part::Bleed(picture)],
                Piece::Columns(columns) => vec![Part::Columns(columns)],
                Piece::Index => vec![Part::Index],
                Piece::PageBreak => vec![Part::PageBreak],
                Piece::Prose(markdown) => {
                    let markdown = self.figures.fill(&markdown, &place, &mut self.problems);
                    if !self.at_back {
                        self.zine.habitats.extend(Habitat::in_titles(world, &markdown, self.zine.parts.len()));
                    }
                    vec![Part::Markdown(markdown)]
                }
                Piece::Block(_) if self.entries > limits::ZINE_ENTRIES => return,
                Piece::Block(block) => self.placed(world, &block, &place),
            };
            if self.at_back { &mut self.zine.back_cover } else { &mut self.zine.parts }.extend(parts);
        }
    }

    /// A block's parts. The GM cannot repair a built-in block that their packs leave with nothing to show, so it goes.
    fn placed(&mut self, world: &World<'_>, block: &Block, place: &Place) -> Vec<Part> {
        let parts = self.block(world, block).unwrap_or_else(|error| {
            for problem in error.into_problems() {
                if place.source.is_builtin() {
                    self.notices
                        .push(Problem::new(format!("the booklet leaves out a passage, since {}", problem.message)));
                } else {
                    self.problems.push(problem.or_at(place));
                }
            }
            Vec::new()
        });
        self.entries += parts.iter().map(|part| part.things().len()).sum::<usize>();
        if self.entries > limits::ZINE_ENTRIES {
            let problem = Problem::past_limit("the zine has too many entries", limits::ZINE_ENTRIES);
            self.problems.push(problem.at(place.clone()));
        }
        parts
    }

    /// A block that is a handout, rolled from the same request as its command.
    fn handout<H: Handout>(&mut self, request: &H::Request, world: &World<'_>, seed: &str) -> Result<H> {
        request.check()?;
        let (world, seed) = (world.under(world.system()), seed.to_owned());
        let rolled = H::roll(request, &Context { world, seed, print: Default::default(), ..*self.context })?;
        self.notices.extend(rolled.notices);
        Ok(rolled.contents)
    }

    fn shop(&mut self, world: &World<'_>, block: &Block, seed: &str) -> Result<Part> {
        let Block { shop: size, biome, rarity, include, exclude, .. } = block.clone();
        let request = shop::Request { size, biome, rarity, include, exclude, makings: Vec::new() };
        let mut shop = Priced {
            money: world.rules.currency().clone(),
            contents: Box::new(self.handout::<Shop>(&request, world, seed)?),
        };
        let for_players = block.audience == Some(Audience::Player) && conceal(&mut *shop.contents);
        Ok(if for_players { Part::PriceList(shop) } else { Part::Shop(shop) })
    }

    /// Notes that the part which a block is about to add to its `parts` is about a biome.
    fn note_habitat(&mut self, world: &World<'_>, biome: Option<&Biome>, parts: &[Part]) {
        let habitat = biome.map(|biome| Habitat::new(world, biome, self.zine.parts.len() + parts.len()));
        self.zine.habitats.extend(habitat.filter(|_| !self.at_back));
    }

    fn block(&mut self, world: &World<'_>, block: &Block) -> Result<Vec<Part>> {
        let mut world = world.under(block.named_system().unwrap_or(world.system()));
        world.own_only = block.own;
        let world = &world;
        check_own(world, block)?;
        let position = (self.zine.parts.len() + self.zine.back_cover.len()).to_string();
        let seed = block.seed.clone().unwrap_or_else(|| format!("{} {position}", self.context.seed));
        let money = world.rules.currency().clone();
        let entries = |contents: Vec<Thing>| Part::Entries(Priced { money: money.clone(), contents });
        let mut parts = Vec::new();
        let Block { season, die, rooms, budget, level, rarity, .. } = *block;
        let exclude = block.exclude.clone();
        if block.forage.is_some() {
            let request = forage::Request {
                biome: block.forage.clone(),
                season,
                die,
                exclude: exclude.clone(),
                ..Default::default()
            };
            let mut contents = Box::new(self.handout::<Forage>(&request, world, &seed)?);
            contents.title = block.heading.clone().unwrap_or(contents.title);
            if block.notes == Some(false) {
                (contents.rule, contents.notes, contents.tables) = Default::default();
                contents.things_mut().into_iter().for_each(|find| *find = world.card_of(find));
            }
            self.note_habitat(world, world.biome(block.forage.as_deref(), &seed).ok().as_ref(), &parts);
            parts.push(Part::Forage(Priced { money: money.clone(), contents }));
        }
        if block.loot.is_some() {
            let (biome, table) = (block.loot.clone(), Vec::from_iter(block.table.clone()));
            let (include, room) = (block.include.clone(), block.room.clone());
            let rooms = rooms.or(room.is_empty().then_some(1));
            let request = loot::Request {
                biome,
                site: block.site.clone(),
                rooms,
                budget,
                level,
                exclude,
                include,
                rarity,
                room,
                table,
            };
            let earlier = self.notices.len();
            let mut contents = self.handout::<Loot>(&request, world, &seed)?;
            contents.title = block.heading.clone().unwrap_or(contents.title);
            if block.notes == Some(false) {
                contents.caches.iter_mut().for_each(|cache| cache.brewable.clear());
                contents.things_mut().into_iter().for_each(|item| *item = world.card_of(item));
                // Without a budget of the author's, the notices are of what the rules would have liked.
                self.notices.truncate(if budget.is_none() { earlier } else { usize::MAX });
            }
            self.note_habitat(world, world.biome(block.loot.as_deref(), &seed).ok().as_ref(), &parts);
            parts.push(Part::Loot(Priced { money: money.clone(), contents }));
        } else if let Some(name) = &block.table {
            parts.extend(grids(world, name)?.into_iter().map(Part::Table));
        }
        if block.shop.is_some() {
            parts.push(self.shop(world, block, &seed)?);
        }
        if !block.entries.is_empty() {
            parts.push(entries(
                block
                    .entries
                    .iter()
                    .map(|name| world.thing(name).map(|thing| world.card_of(&thing)))
                    .collect::<Result<_, _>>()?,
            ));
        }
        if let Some(count) = block.guide {
            let biome = block.biome.as_deref().map(|name| world.biome(Some(name), &seed)).transpose()?;
            for (biome, mut guide) in guides(world, biome, count as usize, block.habitats.unwrap_or(0) as usize) {
                guide.sort_by_cached_key(|thing| normalise(&thing.name));
                self.note_habitat(world, biome.as_ref(), &parts);
                parts.push(entries(guide));
            }
        }
        parts.extend(block.recipes.map(|_| entries(potions(world))));
        if block.recipe_cards.is_some() {
            let shown = own_recipes(world);
            let heading = block.heading.iter().map(|title| Part::Markdown(format!("# {}", plain_markdown(title))));
            return Ok(if shown.is_empty() {
                parts
            } else {
                parts.into_iter().chain(heading).chain([entries(shown)]).collect()
            });
        }
        parts.extend(block.chart.map(|_| Part::Chart(world.rules.chart())));
        parts.extend(block.naming.iter().flat_map(|_| world.scheme().tables(&used_kinds(world))).map(Part::Table));
        parts.extend(block.record.map(|_| record(world)));
        parts.extend(block.drawing.iter().map(|name| Part::Drawing(Box::new(picture(world, name)))));
        parts.extend(block.example.as_deref().map(|line| example(world, line)).transpose()?);
        if parts.is_empty() && block.naming.is_none() {
            return Err(Problem::new("this block asks for nothing")
                .hint("write a line in it such as `forage: swamp`, `loot: crypt`, `table: NAME` or `entries: [NAME]`")
                .into());
        }
        Ok(parts)
    }
}

/// Refuses `own` and `notes` in a block that has no use for them, and `own` where the author has written nothing.
fn check_own(world: &World<'_>, block: &Block) -> Result<(), Problem> {
    let is_rolled = block.forage.is_some() || block.loot.is_some();
    if block.notes.is_some() && !is_rolled {
        Err(Problem::new("`notes` is only for a `forage` or `loot` block"))
    } else if block.own && (block.shop.is_some() || !is_rolled && block.guide.is_none()) {
        Err(Problem::new("`own` is only for a `forage`, `loot` or `guide` block"))
    } else if block.own && block.loot.is_none() && world.gathered(true).next().is_none() {
        Err(Problem::new("this block asks for ingredients of your own, and there are none")
            .hint("add some, or name their pack in the front matter, as in `pack: entries.yaml`"))
    } else {
        Ok(())
    }
}

/// A drawing of a known thing, of a body plan, or of whatever the words suggest.
fn picture(world: &World<'_>, name: &str) -> Thing {
    let form = Form::from_word(name).map(|form| Thing { drawing: Look::of(form), ..Thing::named(name) });
    let guess = || Thing::from(&world.completed(&Ingredient { name: name.to_owned(), ..Ingredient::default() }));
    form.or_else(|| world.named(name)).unwrap_or_else(guess)
}

fn potions(world: &World<'_>) -> Vec<Thing> {
    let mut potions: Vec<Thing> = world.rules.potions().into_iter().map(|potion| world.potion(potion)).collect();
    // Only a system that a pack describes has no table that numbers its potions in their own order.
    if matches!(world.system(), System::Written(_)) && potions.len() > ONE_DIE {
        potions.sort_by_key(|potion| potion.rarity);
    }
    potions
}

/// A guide to one biome, or shared out among so many that the world picks, or else to the whole world.
fn guides(world: &World<'_>, biome: Option<Biome>, count: usize, habitats: usize) -> Vec<(Option<Biome>, Vec<Thing>)> {
    if let Some(biome) = biome {
        let guide = varied(world, world.residents(&biome), count, "guide");
        return vec![(Some(biome), guide)];
    }
    let mut biomes: Vec<&Biome> = world.packs.biomes.iter().collect();
    SeededRng::new(&["habitats", &normalise(&world.name), world.system().word()]).shuffle(&mut biomes);
    let (mut guides, mut shown) = (Vec::new(), Vec::<String>::new());
    let habitats = habitats.min(biomes.len()).min(count);
    for biome in biomes {
        if guides.len() == habitats {
            break;
        }
        let share = (count - shown.len()).div_ceil(habitats - guides.len());
        let unseen = world.residents(biome).into_iter().filter(|entry| !shown.contains(&entry.name)).collect();
        let guide = varied(world, unseen, share, "guide");
        if guide.len() == share {
            shown.extend(guide.iter().map(|thing| thing.name.clone()));
            guides.push((Some(biome.clone()), guide));
        }
    }
    if habitats > 0 && guides.len() == habitats {
        return guides;
    }
    vec![(None, varied(world, world.gathered(false).collect(), count, "guide"))]
}

/// So many of these ingredients, chosen by the world, with no body plan twice until all have been seen.
fn varied(world: &World<'_>, mut entries: Vec<&Ingredient>, count: usize, purpose: &str) -> Vec<Thing> {
    SeededRng::new(&[purpose, &normalise(&world.name), world.system().word()]).shuffle(&mut entries);
    let mut seen = std::collections::HashMap::new();
    let mut turn = |entry: &Ingredient| *seen.entry(entry.drawing.form).and_modify(|times| *times += 1).or_insert(0);
    let mut turns: Vec<(usize, &Ingredient)> = entries.into_iter().map(|entry| (turn(entry), entry)).collect();
    turns.sort_by_key(|(turn, _)| *turn);
    turns.into_iter().take(count).map(|(_, entry)| world.ingredient_card(entry, None)).collect()
}

/// The recipes of the GM's own potions, each after its potion.
fn own_recipes(world: &World<'_>) -> Vec<Thing> {
    let is_own = |name: &str| world.is_own(name);
    let own = world.recipe_cards().into_iter().filter(|card| card.teaches.as_deref().is_some_and(is_own));
    own.take(RECIPES).flat_map(|card| world.taught_by(&card).into_iter().chain([card])).collect()
}

fn record(world: &World<'_>) -> Part {
    let columns = world.rules.record_columns().iter().map(|column| world.language().word(column)).collect();
    Part::Record(Grid { title: world.language().say("record-title"), columns, ..Grid::default() })
}

request! {
    /// What an `example:` block adds to the options of `philtre brew`.
    struct Example {
        #[field(unless_given("example"))]
        seed: String,
    }
}

fn example(world: &World<'_>, line: &str) -> Result<Part> {
    let named = || command_words(line).filter_map(System::from_word);
    let system = named().find(|system| world.packs.system(*system).is_ok()).or_else(|| named().next());
    let system = system.map(|system| Values::default().with("system", system.word()));
    let fields = [systems::Request::fields_for(&system.unwrap_or_default()), Example::fields()].concat();
    let values = Values::from_words(&fields, command_words(line))?;
    let (request, Example { seed }) = (systems::Request::pick(&values)?, Example::pick(&values)?);
    let report = brew(world, &request, None, &seed)?;
    let rows = report.working.into_iter().map(<[String; 2]>::from);
    Ok(Part::Example(Grid::new(report.title, ["", ""], rows).note(report.text)))
}
