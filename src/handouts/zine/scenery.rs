//! What a zine's pictures are of: its cover, the biomes that it visits, and the things that its prose mentions.

use std::collections::HashSet;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use serde::{Deserialize, Serialize};

use super::{Part, Zine};
use crate::handouts::Contents;
use crate::model::{Biome, Form, Look, MARKDOWN, System, Thing, Trait, is_default};
use crate::roll::World;
use crate::systems::Setting;

/// The body plans whose words mean nothing else in a rule booklet, even as the start of a longer word.
const PLAINLY_NAMED: [Form; 22] = {
    use Form::*;
    [
        Fern, Thistle, Moss, Lichen, Oak, Herb, Beetle, Cricket, Spider, Newt, Fish, Feather, Claw, Bone, Crystal,
        Tube, Flask, Bottle, Vial, Jar, Pouch, Scroll,
    ]
};

/// How a cover arranges the zine's things.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Composition {
    #[default]
    Wreath,
    Shelves,
    Tray,
    Circle,
    Orrery,
    Workbench,
}

impl Composition {
    /// A system's own. A `chosen` cover picture must stand out, which on shelves or in a tray it would not.
    pub fn of(system: System, chosen: bool) -> Self {
        match system {
            System::Pantry if !chosen => Self::Shelves,
            System::Guild if !chosen => Self::Tray,
            System::Field | System::Pantry | System::Guild => Self::Wreath,
            System::Runic => Self::Circle,
            System::Nebula => Self::Orrery,
            System::Written(_) => Self::Workbench,
        }
    }
}

/// A biome that one of a zine's parts is about.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habitat {
    /// The index of the part.
    pub part: usize,
    /// In prose, the index among the part's chapters of the one whose title names the biome.
    #[serde(skip_serializing_if = "is_default")]
    pub chapter: Option<usize>,
    pub name: String,
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub traits: Vec<Trait>,
    /// Whether it is drawn as a nebula.
    #[serde(skip_serializing_if = "is_default")]
    pub space: bool,
}

impl Habitat {
    pub fn new(world: &World<'_>, biome: &Biome, part: usize) -> Self {
        let region = world.rules.region(biome);
        Self {
            part,
            chapter: None,
            name: biome.name.clone(),
            title: region.title,
            description: region.description.map(str::to_owned),
            traits: biome.traits.clone(),
            space: world.rules.setting() == Setting::Space,
        }
    }

    /// The biomes that the titles of some prose's chapters name, in the singular or the plural.
    pub fn in_titles(world: &World<'_>, markdown: &str, part: usize) -> Vec<Self> {
        let named = |(chapter, title): (usize, String)| {
            let title = spaced(&title);
            let has = |name: &str| title.contains(&spaced(name)) || title.contains(&spaced(&format!("{name}s")));
            let biome =
                world.packs.biomes.iter().find(|biome| has(&biome.name) || has(&world.rules.region(biome).title));
            Some(Self { chapter: Some(chapter), ..Self::new(world, biome?, part) })
        };
        chapter_titles(markdown).into_iter().enumerate().filter_map(named).collect()
    }
}

/// The words in lowercase, with one space before and after each.
fn spaced(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".to_owned(), |all, word| all + &word.to_lowercase() + " ")
}

fn chapter_titles(markdown: &str) -> Vec<String> {
    let (mut events, mut titles) = (Parser::new_ext(markdown, MARKDOWN), Vec::new());
    while events.any(|event| matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))) {
        let inside = events.by_ref().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
        let words = inside.filter_map(|event| if let Event::Text(words) = event { Some(words) } else { None });
        titles.push(words.map(|words| words.into_string()).collect());
    }
    titles
}

/// The things that a booklet's prose and tables mention, those with a name of their own first.
pub fn subjects(world: &World<'_>, zine: &Zine) -> Vec<Thing> {
    let words = |part: &Part| match part {
        Part::Markdown(markdown) => markdown.clone(),
        Part::Table(grid) | Part::Example(grid) => format!(" {} {}", grid.title, grid.rows.concat().join(" ")),
        _ => String::new(),
    };
    let text = zine.parts.iter().map(words).collect::<String>().to_lowercase();
    let named = zine.things().into_iter().cloned().chain(world.rules.supplies(None));
    let forms = PLAINLY_NAMED.map(|form| Thing { drawing: Look::of(form), ..Thing::named(form.word()) });
    let mut seen = HashSet::new();
    // A name of one word, such as Healing, is as often the ordinary word.
    let all = named.filter(|thing| thing.name.contains(' ')).chain(forms);
    all.filter(|thing| text.contains(&format!(" {}", thing.name.to_lowercase())) && seen.insert(thing.name.clone()))
        .collect()
}
