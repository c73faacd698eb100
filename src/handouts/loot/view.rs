//! A loot sheet.

use serde::Serialize;

use super::{Brew, Cache, Loot, Use};
use crate::language::Language;
use crate::model::text::{capital, sentence};
use crate::model::{Batch, Money};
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
        let language = &self.language;
        let mut caches = capital(&say!(language, "loot-count", count = loot.caches.len()));
        if let Some(worth) = self.total(loot.items(), loot.caches.iter().map(|cache| cache.coin).sum()) {
            caches = say!(language, "things-worth", things = caches, worth = worth);
        }
        let summary = match yield_of(loot, language) {
            _ if self.for_players => language.say("loot-summary-players"),
            Some(brews) => say!(language, "loot-summary-brews", caches = caches, brews = brews),
            None => say!(language, "loot-summary", caches = caches),
        };
        let richest = loot.caches.iter().map(|cache| cache.value().get()).fold(f64::MIN_POSITIVE, f64::max);
        let caches = loot.caches.iter().map(|cache| self.cache(cache, richest)).collect();
        LootView {
            title: self.language.word(&loot.title),
            region: self.language.word(&loot.region),
            summary,
            for_players: self.for_players,
            caches,
        }
    }

    fn cache(&mut self, cache: &Cache, richest: f64) -> CacheView {
        let worth = self.total(&cache.items, cache.coin).filter(|_| !self.for_players);
        let coin = (cache.coin > Money::ZERO).then(|| say!(self.language, "loot-coin", worth = self.price(cache.coin)));
        CacheView {
            room: cache.room,
            name: cache.name.clone(),
            container: capital(&self.language.word(&cache.container)),
            items: cache.items.iter().map(|item| self.thing(item)).collect(),
            hiding_place: sentence(&cache.hiding_place),
            catch: sentence(cache.catch.as_deref().unwrap_or_default()),
            bar: if worth.is_some() { cache.value().get() / richest } else { 0.0 },
            worth: worth.unwrap_or_default(),
            extras: coin.into_iter().chain(cache.extras.iter().map(|extra| sentence(extra))).collect(),
            brewable: cache.brewable.iter().map(|brew| brew_phrase(brew, cache.room, &self.language)).collect(),
        }
    }
}

/// What the brews of all the caches add up to: "at least nine doses". None unless each of them can be counted.
fn yield_of(loot: &Loot, language: &Language) -> Option<String> {
    let batches: Vec<&Batch> =
        loot.caches.iter().flat_map(|cache| &cache.brewable).map(Brew::batch).collect::<Option<_>>()?;
    let total = batches.iter().map(|batch| batch.count).reduce(u32::saturating_add)?;
    let noun = if batches.iter().any(|batch| batch.potion.is_some()) { "doses" } else { "brews" };
    let amount = say!(language, noun, count = total);
    Some(if batches.iter().any(|batch| batch.at_least) { say!(language, "at-least", amount = amount) } else { amount })
}

/// "a booster from Bog Myrtle, Rimespar and Tin Essence (cache 1)".
pub fn brew_phrase(brew: &Brew, room: u32, language: &Language) -> String {
    let mut uses: Vec<&Use> = brew.uses.iter().collect();
    uses.sort_by_key(|used| (used.room != room, used.room));
    let name = |used: &Use| match language.name(&used.name) {
        name if used.room == room => name,
        name => say!(language, "in-cache", name = name, room = used.room),
    };
    let makings = Vec::from_iter(uses.into_iter().map(name).collect::<indexmap::IndexSet<String>>());
    let what = brew.batch().map_or_else(|| brew.name.clone(), |batch| language.batch(batch));
    if makings.is_empty() { what } else { say!(language, "brew-from", brew = what, makings = language.list(&makings)) }
}
