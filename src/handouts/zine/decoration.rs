//! What a look decorates a zine with: its cover, each chapter's ornaments, and the groups of each catalogue.

use std::collections::HashMap;

use serde::Serialize;

use super::{Composition, Habitat, Part, PartView, Zine};
use crate::art::{Decor, Foliage};
use crate::handouts::Contents;
use crate::model::text::capital;
use crate::model::{Biome, Sort, Thing};
use crate::systems::covering_die;
use crate::view::{Picture, ThingView, Viewer};

/// The plants of a zine's ornaments repeat after so many chapters, so that a long one has few to store.
const PLANTS: usize = 9;
/// The fewest things that make a cover, and the most that any cover shows.
const FEWEST_COVER_THINGS: usize = 4;
const MOST_COVER_THINGS: usize = 12;
/// The fewest entries that make a group, and are worth rolling for.
const GROUP: usize = 4;

/// A part with what goes around it.
#[derive(Debug, Clone, Serialize)]
pub struct DecoratedPart {
    #[serde(flatten)]
    pub matter: PartView,
    /// The chapters that its prose starts.
    pub chapters: Vec<ChapterView>,
    /// The groups into which its entries fall.
    pub groups: Vec<GroupView>,
    pub habitat: Option<HabitatView>,
    /// The name of what a drawing shows.
    pub caption: String,
    /// Whether it is on the back cover.
    pub back: bool,
}

#[derive(Debug, Clone, Serialize)]
pub struct ChapterView {
    pub number: usize,
    #[serde(flatten)]
    pub ornaments: OrnamentsView,
    /// The picture of its biome, if it is about just one.
    pub landscape: Option<String>,
}

/// Three pictures of one plant.
#[derive(Debug, Clone, Serialize)]
pub struct OrnamentsView {
    pub headpiece: String,
    pub initial: String,
    pub tailpiece: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct HabitatView {
    pub title: String,
    pub scene: String,
    /// None if its chapter shows it.
    pub landscape: Option<String>,
}

/// A run of entries.
#[derive(Debug, Clone, Serialize)]
pub struct GroupView {
    /// Empty if it is the only one.
    pub title: String,
    pub first: usize,
    pub count: usize,
    /// The sides of the die that picks one; none if they are too few or too many.
    pub die: Option<usize>,
    /// Whether they are all ingredients.
    pub gathered: bool,
    /// The price of each as a number, or 0.
    pub values: Vec<f64>,
}

/// The picture of a zine's things together.
#[derive(Debug, Clone, Serialize)]
pub struct CompositionView {
    pub drawing: String,
    /// Whether it fits inside a circle as wide as itself.
    pub round: bool,
}

/// Something that the prose mentions.
#[derive(Debug, Clone, Serialize)]
pub struct SubjectView {
    pub name: String,
    pub drawing: String,
}

impl Viewer {
    /// The ornaments of a chapter, or with 0 of the zine itself.
    pub(super) fn ornaments(&mut self, zine: &Zine, chapter: usize) -> OrnamentsView {
        let seed = format!("{} {}", zine.front.title.as_deref().unwrap_or_default(), chapter % PLANTS);
        let [headpiece, initial, tailpiece] = [Decor::Headpiece, Decor::Initial, Decor::Tailpiece]
            .map(|piece| self.pictures.add(Picture::Decor(piece(Foliage { seed: seed.clone() }))));
        OrnamentsView { headpiece, initial, tailpiece }
    }

    /// The cover's picture of the zine's things; none if it has an image of its own, or too few.
    pub(super) fn composition(&mut self, zine: &Zine) -> Option<CompositionView> {
        if zine.cover.first().is_some_and(|chief| chief.image.is_some()) {
            return None;
        }
        let drawings =
            zine.parts.iter().filter_map(|part| if let Part::Drawing(it) = part { Some(&**it) } else { None });
        let others = zine.things().into_iter().chain(zine.cover.iter().skip(1)).chain(drawings);
        let mut names = std::collections::HashSet::from([zine.cover.first().map_or("", |chief| chief.name.as_str())]);
        let others = others.filter(|thing| thing.image.is_none() && names.insert(thing.name.as_str()));
        // No body plan comes twice until all have been seen, and the sort of thing that suits the cover comes first.
        let mut seen = HashMap::new();
        let mut rank = |thing: &Thing| {
            let turn: usize = *seen.entry(thing.drawing.form).and_modify(|times| *times += 1).or_insert(0);
            let unsuited = match zine.composition {
                Composition::Wreath | Composition::Tray => thing.sort == Sort::Potion,
                Composition::Shelves => thing.sort != Sort::Potion,
                Composition::Circle | Composition::Orrery | Composition::Workbench => false,
            };
            turn + usize::from(unsuited)
        };
        let mut ranked: Vec<(usize, &Thing)> = others.map(|thing| (rank(thing), thing)).collect();
        ranked.sort_by_key(|(rank, _)| *rank);
        let chief = zine.cover.first().into_iter();
        let things: Vec<&Thing> = chief.chain(ranked.into_iter().map(|(_, it)| it)).take(MOST_COVER_THINGS).collect();
        let cover = match zine.composition {
            Composition::Wreath => Decor::Wreath,
            Composition::Shelves => Decor::Shelves,
            Composition::Tray => Decor::Tray,
            Composition::Circle => Decor::Circle,
            Composition::Orrery => Decor::Orrery,
            Composition::Workbench => Decor::Workbench,
        };
        let round = matches!(zine.composition, Composition::Wreath | Composition::Circle);
        (things.len() >= FEWEST_COVER_THINGS)
            .then(|| CompositionView { drawing: self.pictures.add(Picture::of_several(cover, things)), round })
    }

    pub(super) fn subject(&mut self, thing: &Thing) -> SubjectView {
        SubjectView { name: capital(&thing.name), drawing: self.pictures.of(thing) }
    }

    /// The views of a zine's parts, decorated for its inside or its `back` cover.
    pub(super) fn decorated(&mut self, zine: &Zine, views: Vec<PartView>, back: bool) -> Vec<DecoratedPart> {
        let (parts, habitats) = if back { (&zine.back_cover, &[][..]) } else { (&zine.parts, &zine.habitats[..]) };
        // How many chapters have started before each part, and after the last.
        let mut before = vec![0];
        for view in &views {
            let started = if let PartView::Prose(prose) = view { prose.chapters } else { 0 };
            before.push(before[before.len() - 1] + started);
        }
        let chapter_of = |it: &Habitat| Some(before.get(it.part)? + it.chapter.map_or(0, |index| index + 1));
        let mut sole: HashMap<usize, Option<&Habitat>> = HashMap::new();
        for (chapter, habitat) in habitats.iter().filter_map(|it| Some((chapter_of(it).filter(|&at| at > 0)?, it))) {
            let known = sole.entry(chapter).or_insert(Some(habitat));
            // A title that names a biome settles it.
            known.take_if(|known| known.chapter.is_none() && known.name != habitat.name);
        }
        let of_chapter = |number: usize| sole.get(&number).copied().flatten();
        let blocks: HashMap<usize, &Habitat> =
            habitats.iter().filter(|it| it.chapter.is_none()).map(|it| (it.part, it)).collect();
        let decorate = |(index, (part, matter)): (usize, (&Part, PartView))| {
            let chapters = (before[index] + 1..=before[index + 1]).map(|number| ChapterView {
                number,
                ornaments: self.ornaments(zine, number),
                landscape: of_chapter(number).map(|habitat| self.landscape_of(habitat)),
            });
            let chapters = chapters.collect();
            let habitat = blocks.get(&index).map(|habitat| HabitatView {
                title: habitat.title.clone(),
                scene: habitat.description.clone().unwrap_or_default(),
                landscape: of_chapter(before[index])
                    .is_none_or(|shown| shown.name != habitat.name)
                    .then(|| self.landscape_of(habitat)),
            });
            let groups = match (part, &matter) {
                (Part::Entries(entries), PartView::Entries(views)) => groups(&entries.contents, views),
                _ => Vec::new(),
            };
            let caption = if let Part::Drawing(thing) = part { capital(&thing.name) } else { String::new() };
            DecoratedPart { matter, chapters, groups, habitat, caption, back }
        };
        parts.iter().zip(views).enumerate().map(decorate).collect()
    }

    fn landscape_of(&mut self, habitat: &Habitat) -> String {
        let biome = Biome { name: habitat.name.clone(), traits: habitat.traits.clone(), ..Biome::default() };
        self.pictures.add(Picture::of_biome(&biome, habitat.space))
    }
}

/// The runs of one sort, or else of one rarity, if a list falls into long ones; otherwise the whole list.
fn groups(things: &[Thing], views: &[ThingView]) -> Vec<GroupView> {
    let runs = |title: fn(&ThingView) -> String| {
        let runs = views.chunk_by(|one, next| title(one) == title(next));
        let runs: Vec<(String, usize)> = runs.map(|run| (title(&run[0]), run.len())).collect();
        let short = runs.iter().filter(|(title, count)| *count < GROUP || title.is_empty()).count();
        (runs.len() > 1 && short * GROUP < runs.len()).then_some(runs)
    };
    // A label is a class and then a kind, as in `vegetable · mushroom`.
    let by_class = || runs(|view| capital(view.label.split(" · ").next().unwrap_or_default()));
    let runs = by_class().or_else(|| runs(|view| capital(&view.rarity)));
    let mut next = 0;
    let group = |(title, count): (String, usize)| {
        let first = next;
        next += count;
        let run = &things[first..next];
        GroupView {
            title,
            first,
            count,
            die: covering_die(count).filter(|_| count >= GROUP),
            gathered: run.iter().all(|thing| thing.sort == Sort::Ingredient),
            values: run.iter().map(|thing| thing.price().get()).collect(),
        }
    };
    let whole = || Vec::from_iter((!views.is_empty()).then(|| (String::new(), views.len())));
    runs.unwrap_or_else(whole).into_iter().map(group).collect()
}
