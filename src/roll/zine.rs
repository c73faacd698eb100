//! A manuscript with each of its blocks rolled.

use clap::Parser;

use super::figures::Figures;
use super::world::World;
use super::{ForageOrder, LootOrder, brew, family, forage, loot, used_kinds};
use crate::model::text::{command_words, fold};
use crate::model::{
    Block, Form, Grid, Ingredient, Look, Manuscript, Part, Piece, Priced, SeededRng, System, Thing, Zine, limits,
};
use crate::problem::{Error, Place, Problem, Result};
use crate::systems::Request;

/// The drawings on a plate, and around the chief picture of a cover.
const PLATE: usize = 12;
const COVER: usize = 4;

/// The GM's own zine, which gets no matter that it did not ask for.
pub fn zine(world: &World<'_>, manuscript: Manuscript, seed: &str) -> Result<(Zine, Vec<String>)> {
    let mut rolling = Rolling {
        figures: Figures::new(world.packs),
        seed,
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
    rolling.zine.front = manuscript.front.clone();
    rolling.add(world, manuscript, false);
    Error::unless_empty(rolling.problems).map(|()| (rolling.zine, rolling.notices))
}

/// A system's booklet, with drawings from this world around its cover and on its spare pages.
pub fn booklet(world: &World<'_>, manuscript: Manuscript, seed: &str) -> Result<(Zine, Vec<String>)> {
    let (mut zine, notices) = zine(world, manuscript, seed)?;
    let shown: Vec<String> =
        crate::model::Contents::things_mut(&mut zine).iter().map(|thing| thing.name.clone()).collect();
    let mut others = varied(
        world,
        world.gathered(false).filter(|entry| !shown.contains(&entry.name)).collect(),
        COVER + PLATE,
        "plate",
    );
    zine.cover.extend(others.drain(..COVER.min(others.len())));
    zine.spare_pages.extend((!others.is_empty()).then_some(Part::Plate(others)));
    zine.spare_pages.push(record(world));
    Ok((zine, notices))
}

struct Rolling<'a> {
    figures: Figures<'a>,
    seed: &'a str,
    zine: Zine,
    at_back: bool,
    /// How many things the blocks have shown so far.
    entries: usize,
    problems: Vec<Problem>,
    notices: Vec<String>,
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
                Piece::PageBreak => vec![Part::PageBreak],
                Piece::Prose(markdown) => {
                    vec![Part::Markdown(self.figures.fill(&markdown, &place, &mut self.problems))]
                }
                Piece::Block(_) if self.entries > limits::ZINE_ENTRIES => return,
                Piece::Block(block) => self.placed(world, &block, &place),
            };
            if self.at_back { &mut self.zine.back_cover } else { &mut self.zine.parts }.extend(parts);
        }
    }

    /// A block's parts. The GM cannot mend a built-in block that their packs leave with nothing to show, so it goes.
    fn placed(&mut self, world: &World<'_>, block: &Block, place: &Place) -> Vec<Part> {
        let parts = self.block(world, block).unwrap_or_else(|error| {
            for problem in error.into_problems() {
                if place.source.is_builtin() {
                    self.notices.push(format!("the booklet leaves out a passage, since {}", problem.message));
                } else {
                    self.problems.push(problem.or_at(place));
                }
            }
            Vec::new()
        });
        let things = |part: &Part| match part {
            Part::Entries(entries) => entries.contents.len(),
            Part::Forage(forage) => forage.contents.rows.len(),
            Part::Loot(loot) => loot.contents.items().count(),
            _ => 0,
        };
        self.entries += parts.iter().map(things).sum::<usize>();
        if self.entries > limits::ZINE_ENTRIES {
            let problem = Problem::past_limit("the zine has too many entries", limits::ZINE_ENTRIES);
            self.problems.push(problem.at(place.clone()));
        }
        parts
    }

    fn block(&mut self, world: &World<'_>, block: &Block) -> Result<Vec<Part>> {
        let system = block.chart.or(block.recipes).or(block.record).or(block.system);
        let world = &world.under(system.unwrap_or(world.system()));
        let position = (self.zine.parts.len() + self.zine.back_cover.len()).to_string();
        let seed = block.seed.clone().unwrap_or_else(|| format!("{} {position}", self.seed));
        let money = world.rules.currency().clone();
        let entries = |contents: Vec<Thing>| Part::Entries(Priced { money: money.clone(), contents });
        let mut parts = Vec::new();
        if let Some(biome) = &block.forage {
            let order = ForageOrder { season: block.season, die: block.die, ..ForageOrder::default() };
            let contents = Box::new(forage(world, &world.biome(Some(biome), &seed)?, &order, &seed)?);
            parts.push(Part::Forage(Priced { money: money.clone(), contents }));
        }
        if let Some(biome) = &block.loot {
            let rooms = block.rooms.unwrap_or(1);
            if !(1..=limits::ROOMS).contains(&rooms) {
                return Err(Problem::past_limit("`rooms` starts from 1", limits::ROOMS).into());
            }
            let order = LootOrder {
                rooms: Some(rooms),
                budget: block.budget,
                exclude: block.exclude.clone(),
                tables: Vec::from_iter(block.table.clone()),
            };
            let (contents, notices) = loot(world, &world.biome(Some(biome), &seed)?, &order, &seed)?;
            self.notices.extend(notices);
            parts.push(Part::Loot(Priced { money: money.clone(), contents }));
        } else if let Some(name) = &block.table {
            parts.extend(grids(world, name)?.into_iter().map(Part::Table));
        }
        if !block.entries.is_empty() {
            parts.push(entries(block.entries.iter().map(|name| world.thing(name)).collect::<Result<_, _>>()?));
        }
        if let Some(count) = block.guide {
            let biome = block.biome.as_deref().map(|name| world.biome(Some(name), &seed)).transpose()?;
            let living = biome.map_or_else(|| world.gathered(false).collect(), |biome| world.residents(&biome));
            let mut guide = varied(world, living, count as usize, "guide");
            guide.sort_by_cached_key(|thing| fold(&thing.name));
            parts.push(entries(guide));
        }
        parts.extend(
            block
                .recipes
                .map(|_| entries(world.rules.potions().into_iter().map(|potion| world.potion(potion)).collect())),
        );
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

/// A table of the GM's with those that it leads to, or one of the rules.
pub fn grids(world: &World<'_>, name: &str) -> Result<Vec<Grid>, Problem> {
    let own = world.rules.tables().into_iter().find(|(key, _)| fold(key) == fold(name));
    if let (Some(table), None) = (world.packs.tables.get(name), &own) {
        return Ok(family(world.packs, table).iter().map(|table| table.grid()).collect());
    }
    let all: Vec<(String, Grid)> =
        own.into_iter().chain(System::ALL.iter().flat_map(|system| world.under(*system).rules.tables())).collect();
    let known =
        world.packs.tables.iter().map(|table| table.name.as_str()).chain(all.iter().map(|(key, _)| key.as_str()));
    let found = all.iter().find(|(key, _)| fold(key) == fold(name)).map(|(_, grid)| vec![grid.clone()]);
    found.ok_or_else(|| {
        let mut problem = Problem::unknown("table", name, known);
        problem.hint.get_or_insert_with(|| "`philtre list tables` gives their names".to_owned());
        problem
    })
}

/// A drawing of a known thing, of a body plan, or of whatever the words suggest.
fn picture(world: &World<'_>, name: &str) -> Thing {
    let form = Form::from_word(name).map(|form| Thing { drawing: Look::of(form), ..Thing::named(name) });
    let guess = || Thing::from(&world.completed(&Ingredient { name: name.to_owned(), ..Ingredient::default() }));
    form.or_else(|| world.named(name)).unwrap_or_else(guess)
}

/// So many of these ingredients, chosen by the world, with no body plan twice until all have been seen.
fn varied(world: &World<'_>, mut entries: Vec<&Ingredient>, count: usize, purpose: &str) -> Vec<Thing> {
    SeededRng::new(&[purpose, &fold(&world.name), world.system().word()]).shuffle(&mut entries);
    let mut seen = std::collections::HashMap::new();
    let mut turn = |entry: &Ingredient| *seen.entry(entry.drawing.form).and_modify(|times| *times += 1).or_insert(0);
    let mut turns: Vec<(usize, &Ingredient)> = entries.into_iter().map(|entry| (turn(entry), entry)).collect();
    turns.sort_by_key(|(turn, _)| *turn);
    turns.into_iter().take(count).map(|(_, entry)| world.rules.ingredient(entry, None)).collect()
}

fn record(world: &World<'_>) -> Part {
    let columns = world.rules.record_columns().iter().map(|&column| column.to_owned()).collect();
    Part::Record(Grid { title: "Record of brews".to_owned(), columns, ..Grid::default() })
}

/// The words of an `example:` block, which are those of `philtre brew`.
#[derive(Parser)]
#[command(name = "example:", no_binary_name = true, disable_help_flag = true)]
struct Example {
    #[command(subcommand)]
    request: Request,
    #[arg(long, global = true, default_value = "example")]
    seed: String,
}

fn example(world: &World<'_>, line: &str) -> Result<Part> {
    let Example { request, seed } =
        Example::try_parse_from(command_words(line)).map_err(|error| Problem::from_flags(&error))?;
    let report = brew(world, &request, None, &seed)?;
    let rows = report.working.into_iter().map(<[String; 2]>::from);
    Ok(Part::Example(Grid::new(report.title, ["", ""], rows).note(report.text)))
}
