//! A loot sheet.

use serde::Serialize;

use super::{Brew, Cache, Loot, Use};
use crate::model::text::{capital, list, sentence, spelled};
use crate::model::{Batch, Money, Thing};
use crate::view::{ThingView, Viewer};

#[derive(Debug, Clone, Serialize)]
pub struct LootView {
    pub title: String,
    pub region: String,
    pub summary: String,
    pub for_players: bool,
    pub caches: Vec<CacheView>,
}

#[derive(Debug, Clone, Serialize)]
pub struct CacheView {
    pub room: u32,
    /// The GM's own name for the room.
    pub name: String,
    pub container: String,
    pub hiding_place: String,
    pub catch: String,
    pub worth: String,
    /// Its worth against the richest cache's, from 0 to 1; 0 where no worth is shown.
    pub bar: f64,
    pub items: Vec<ThingView>,
    pub extras: Vec<String>,
    pub brewable: Vec<String>,
}

impl Viewer {
    pub fn loot(&mut self, loot: &Loot) -> LootView {
        let caches = capital(&spelled(loot.caches.len() as u32, "cache"));
        let worth = self.total(loot.items(), loot.caches.iter().map(|cache| cache.coin).sum());
        let worth = worth.map(|worth| format!(" worth {worth}")).unwrap_or_default();
        let summary = match yield_of(loot) {
            _ if self.for_players => "What we found, and what we made of it.".to_owned(),
            Some(total) => format!("{caches}{worth}, with the makings of {total}."),
            None => format!("{caches}{worth}."),
        };
        let richest = loot.caches.iter().map(worth_of).fold(f64::MIN_POSITIVE, f64::max);
        let caches = loot.caches.iter().map(|cache| self.cache(cache, richest)).collect();
        LootView {
            title: loot.title.clone(),
            region: loot.region.clone(),
            summary,
            for_players: self.for_players,
            caches,
        }
    }

    fn cache(&mut self, cache: &Cache, richest: f64) -> CacheView {
        let worth = self.total(&cache.items, cache.coin).filter(|_| !self.for_players);
        let coin = (cache.coin > Money::ZERO).then(|| format!("{} in coin.", self.money.show(cache.coin)));
        CacheView {
            room: cache.room,
            name: cache.name.clone(),
            container: capital(&cache.container),
            items: cache.items.iter().map(|item| self.thing(item)).collect(),
            hiding_place: sentence(&cache.hiding_place),
            catch: sentence(cache.catch.as_deref().unwrap_or_default()),
            bar: if worth.is_some() { worth_of(cache) / richest } else { 0.0 },
            worth: worth.unwrap_or_default(),
            extras: coin.into_iter().chain(cache.extras.iter().map(|extra| sentence(extra))).collect(),
            brewable: cache.brewable.iter().map(|brew| brew_phrase(brew, cache.room)).collect(),
        }
    }
}

fn worth_of(cache: &Cache) -> f64 {
    (cache.items.iter().map(Thing::worth).sum::<Money>() + cache.coin).get()
}

/// What the brews of all the caches add up to: "at least nine doses". None unless each of them can be counted.
fn yield_of(loot: &Loot) -> Option<String> {
    let batches: Vec<&Batch> =
        loot.caches.iter().flat_map(|cache| &cache.brewable).map(Brew::batch).collect::<Option<_>>()?;
    let total = batches.iter().map(|batch| batch.count).reduce(u32::saturating_add)?;
    let least = if batches.iter().any(|batch| batch.at_least) { "at least " } else { "" };
    let noun = if batches.iter().any(|batch| batch.potion.is_some()) { "dose" } else { "brew" };
    Some(format!("{least}{}", spelled(total, noun)))
}

/// "a booster from Bog Myrtle, Rimespar and Tin Essence (cache 1)".
pub fn brew_phrase(brew: &Brew, room: u32) -> String {
    let mut uses: Vec<&Use> = brew.uses.iter().collect();
    uses.sort_by_key(|used| (used.room != room, used.room));
    let name =
        |used: &Use| if used.room == room { used.name.clone() } else { format!("{} (cache {})", used.name, used.room) };
    match list(uses.into_iter().map(name).collect::<indexmap::IndexSet<String>>(), "and") {
        makings if makings.is_empty() => brew.words(),
        makings => format!("{} from {makings}", brew.words()),
    }
}
