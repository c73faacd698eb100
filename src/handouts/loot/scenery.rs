//! The titles, containers, hiding places and catches that suit a dungeon.

use crate::model::text::capital;
use crate::model::{Biome, Catalog, Detail, SeededRng, Site, SiteId};
use crate::problem::Result;
use crate::roll::World;

/// Where a dungeon is, and what kind of place.
pub(super) struct Scenery<'a> {
    pub world: &'a World<'a>,
    pub biome: &'a Biome,
    pub site: Option<&'a Site>,
}

impl<'a> Scenery<'a> {
    pub fn new(world: &'a World<'a>, biome: &'a Biome, site: Option<&str>) -> Result<Self> {
        let site = site.map(|word| world.packs.sites.called(word)).transpose();
        Ok(Self { world, biome, site: site.map_err(|problem| problem.about("site").usage())? })
    }

    /// The containers, the hiding places and the catches, each in the order in which they are to be used.
    pub fn lines(&self, rng: &mut SeededRng) -> [Vec<&'a str>; 3] {
        let packs = self.world.packs;
        [
            self.ordered(&packs.containers, |site| &site.containers, rng),
            self.ordered(&packs.hiding_places, |site| &site.hiding_places, rng),
            self.ordered(&packs.catches, |site| &site.catches, rng),
        ]
    }

    pub fn title(&self, rng: &mut SeededRng) -> String {
        let Some(site) = self.site else {
            let region = self.world.rules.region(self.biome);
            return rng.pick(region.sites).cloned().unwrap_or_else(|| capital(&region.title));
        };
        let titles = self.at_site(site.titles.iter().collect(), rng);
        titles.first().map_or_else(
            || say!(self.world.language(), "loot-site", site = capital(&site.name)),
            |title| (*title).to_owned(),
        )
    }

    /// At a site: its own lines, then those of the site that it is like, then those that suit any.
    fn ordered(&self, general: &'a Catalog<Detail>, own: fn(&Site) -> &[Detail], rng: &mut SeededRng) -> Vec<&'a str> {
        let Self { world, biome, site } = *self;
        let Some(site) = site else { return world.scenery(general.iter(), biome, None, rng) };
        let like = site.like.as_ref().and_then(|like| world.packs.sites.get(like.as_str()));
        let mut lines = indexmap::IndexSet::new();
        for site in [site].into_iter().chain(like) {
            let id = SiteId::new(&site.name);
            let shared = general.iter().filter(|line| line.sites.contains(&id));
            lines.extend(self.at_site(own(site).iter().chain(shared).collect(), rng));
        }
        lines.extend(world.scenery(general.iter().filter(|line| line.any_site), biome, None, rng));
        lines.into_iter().collect()
    }

    /// Those of a site's lines that suit the biome and the system. The GM asked for this site, so if it has none for
    /// where the game is played, its unrestricted lines serve.
    fn at_site(&self, lines: Vec<&'a Detail>, rng: &mut SeededRng) -> Vec<&'a str> {
        let mut suited = self.world.scenery(lines.iter().copied(), self.biome, None, rng);
        if suited.is_empty() {
            let unrestricted = lines.iter().filter(|line| line.biomes.is_empty() && line.systems.is_empty());
            suited.extend(unrestricted.map(|line| line.name.as_str()));
            rng.shuffle(&mut suited);
        }
        suited
    }
}
