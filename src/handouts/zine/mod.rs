//! A zine: a system's booklet, or the GM's own Markdown.

mod contents;
mod decoration;
mod figures;
mod links;
mod publishing;
mod roll;
mod scenery;
mod view;

use std::path::PathBuf;

use serde_json::{Value, json};

pub use contents::*;
pub use roll::zine as from_manuscript;
pub use scenery::{Composition, Habitat};
pub use view::*;

use super::{Contents, Context, Document, Handout, Rolled};
use crate::files::SharedFiles;
use crate::load::{self, yaml::Node};
use crate::model::{Edition, Fold, Lang, Setup, Thing};
use crate::plain::{Outline, joined};
use crate::problem::{Problem, Result};
use crate::roll::World;
use crate::view::Viewer;

request! {
    #[derive(Default)]
    pub struct Request {
        /// Your own Markdown, in order [default: the system's booklet]
        #[field(positional(), value("FILE.md"), title("Your Markdown"))]
        pub files: Vec<PathBuf>,
    }
}

impl Handout for Zine {
    const NAME: &'static str = "zine";
    const KEY: &'static str = "parts";
    const ABOUT: &'static str = "Make a system's rule booklet, or a zine of your own Markdown, ready to fold";
    const EXAMPLES: &'static str = "\
Examples:
  philtre zine --system pantry
  philtre zine --fold mini                  the pocket edition, on one side of one sheet
  philtre zine rules.md more.md --paper letter
  philtre zine rules.md --fold none --bleed 3mm
  philtre zine --sides fronts               for a one-sided printer; then --sides backs";
    const PRINTING: &'static [&'static [&'static str]] = &[Setup::ZINE];

    type Request = Request;

    fn packs(request: &Request, files: &SharedFiles) -> Vec<PathBuf> {
        load::zine_packs(files, &request.files)
    }

    fn snippets(world: &World<'_>) -> Vec<(&'static str, String)> {
        let biome = world.biome(None, "").map(|biome| json!(biome.name)).unwrap_or_default();
        let block = |keys: String| format!("```philtre\n{keys}\n```\n");
        vec![
            ("Forage table", block(format!("forage: {biome}\ndie: d6"))),
            ("Caches", block(format!("loot: {biome}\nrooms: 2"))),
            ("Forage table, mine only", block(format!("forage: {biome}\ndie: d6\nown: true\nnotes: false"))),
            ("Caches, mine only", block(format!("loot: {biome}\nrooms: 2\nown: true\nnotes: false"))),
            ("Field guide", block("guide: 4".to_owned())),
        ]
    }

    fn roll(request: &Request, context: &Context<'_>) -> Result<Rolled<Self>> {
        let world = &context.world;
        let edition = if context.print.fold == Some(Fold::Mini) { Edition::Pocket } else { Edition::Full };
        let (zine, notices) = match request.files.as_slice() {
            [] => roll::booklet(context, load::booklet(world.system(), edition, world.packs)?)?,
            files => {
                let mut manuscript = load::manuscript(context.files, files, world.packs)?;
                let notes = std::mem::take(&mut manuscript.notes);
                let (zine, notices) = from_manuscript(context, manuscript)?;
                (zine, [notes, notices].concat())
            }
        };
        if zine.parts.is_empty()
            && zine.back_cover.is_empty()
            && zine.front.title.is_none()
            && !zine.front.has_bleed_cover()
        {
            return Err(Problem::new("there is nothing in the zine")
                .hint("write some Markdown in the file, or name none for the system's booklet")
                .into());
        }
        Ok(Rolled::new(zine, request).noting(notices))
    }
}

impl Contents for Zine {
    fn things(&self) -> Vec<&Thing> {
        self.parts.iter().chain(&self.back_cover).flat_map(Part::things).collect()
    }

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        self.parts.iter_mut().chain(&mut self.back_cover).flat_map(Part::things_mut).collect()
    }

    fn lang(&self) -> Option<Lang> {
        self.front.lang.clone()
    }

    fn own_words(&self) -> Vec<&str> {
        let prose =
            self.parts.iter().filter_map(|part| if let Part::Markdown(text) = part { Some(&**text) } else { None });
        prose.chain(self.front.title.as_deref()).chain(self.things().into_iter().flat_map(Thing::own_words)).collect()
    }

    fn credits(&self) -> Vec<String> {
        let grids = self.parts.iter().chain(&self.back_cover).filter_map(|part| match part {
            Part::Table(grid) => grid.credit.clone(),
            _ => None,
        });
        Vec::from_iter(grids.chain(crate::model::credits(self.things())).collect::<indexmap::IndexSet<String>>())
    }

    fn faults(&self, node: Option<&Node>) -> Vec<Problem> {
        let parts = self.parts.iter().chain(&self.back_cover).chain(&self.spare_pages);
        let faults = parts.filter_map(Part::handout).flat_map(|handout| handout.faults(None));
        faults.map(|problem| super::at_node(problem, node)).collect()
    }

    fn repair(&mut self) -> Vec<Problem> {
        let parts = self.parts.iter_mut().chain(&mut self.back_cover);
        parts.filter_map(Part::handout_mut).flat_map(|handout| handout.repair()).collect()
    }

    fn document(&self, _: &mut Viewer) -> Document<'_> {
        Document::Zine(self)
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        let view = viewer.zine(self, 0);
        outline.heading(1, view.title);
        outline.paragraph(joined([&view.subtitle, &view.author, &view.date], " · "));
        for (part, shown) in self.parts.iter().chain(&self.back_cover).zip(view.parts.iter().chain(&view.back_cover)) {
            match (part, &shown.matter) {
                (Part::Markdown(markdown), _) => outline.prose(markdown),
                (Part::Bleed(picture), _) => outline.paragraph(joined([&picture.description, &picture.caption], ": ")),
                (_, PartView::Table(table) | PartView::Example(table)) => outline.grid(table),
                (_, PartView::Chart(chart)) => outline.chart(chart),
                (_, PartView::Entries(things)) => things.iter().for_each(|thing| outline.thing(3, thing)),
                (_, PartView::Forage(forage)) => outline.forage(forage),
                (_, PartView::Loot(loot)) => outline.loot(loot),
                (_, PartView::Shop(shop)) => outline.shop(shop),
                _ => {}
            }
        }
        view.colophon.into_iter().for_each(|paragraph| outline.paragraph(paragraph));
    }

    fn json(&self, _: &Setup) -> Value {
        json!(self)
    }
}
