//! Rolls some rows afresh, and keeps the journey in step with the table.

use super::roll::growing;
use super::{Forage, Request};
use crate::handouts::{Context, Selection, rerolled_biome};
use crate::model::text::normalise;
use crate::model::{Rarity, SeededRng};
use crate::problem::{Problem, Result};

pub(super) fn reroll(
    forage: &mut Forage,
    request: &Request,
    parts: &Selection,
    context: &Context<'_>,
) -> Result<Vec<Problem>> {
    let Context { world, seed, .. } = context;
    parts.check_against("row", &vec![0; forage.rows.len()])?;
    let biome = rerolled_biome(world, request.biome.as_deref(), &forage.title, seed)?;
    let mut rng = SeededRng::new(&["reroll forage", seed, biome.id().as_str()]);
    let before = forage.rows.clone();
    let is_on = |rows: &[super::ForageRow], name: &str| rows.iter().any(|row| row.finds(name));
    let mut finds = growing(world, &biome, forage.season, &request.exclude)?;
    rng.shuffle(&mut finds);
    let mut troubles = world.scenery(world.packs.troubles.iter(), &biome, forage.season, &mut rng);
    troubles.retain(|line| before.iter().all(|row| row.trouble.as_deref() != Some(line)));
    let open: Vec<usize> = (0..before.len()).filter(|&at| parts.rolls(&[at])).collect();
    open.iter().for_each(|&at| forage.rows[at].find = None);
    let mut notices = Vec::new();
    for at in open {
        let Some(old) = &before[at].find else {
            forage.rows[at].trouble = troubles.pop().map(str::to_owned).or(before[at].trouble.clone());
            continue;
        };
        // The row keeps its chance, so its find should be about as rare as the last.
        let rank = |rarity: Option<Rarity>| rarity.unwrap_or(Rarity::Common) as usize;
        let free = finds.iter().filter(|entry| !is_on(&forage.rows, &entry.name));
        let best = free.min_by_key(|entry| {
            let same = normalise(&entry.name) == normalise(&old.name);
            (same, is_on(&before, &entry.name), rank(entry.rarity).abs_diff(rank(old.rarity)))
        });
        let find = best.map_or_else(|| old.clone(), |entry| world.ingredient_found(entry, Some(&biome)));
        notices.extend((find.name == old.name).then(|| {
            Problem::new(format!("{} stays, since all else that can be gathered here is on the table", old.name))
        }));
        forage.rows[at].find = Some(find);
    }
    for outing in forage.days.iter_mut().flat_map(|day| &mut day.searches) {
        let row = outing.find.as_ref().and_then(|name| before.iter().position(|row| row.finds(name)));
        if let Some(find) = row.and_then(|at| forage.rows[at].find.as_ref()) {
            outing.find = Some(find.name.clone());
        }
    }
    Ok(notices)
}

/// Gives each search whose find has left the table what its total brings now.
pub(super) fn follow_edits(Forage { rows, days, .. }: &mut Forage) -> Vec<Problem> {
    let mut notices = Vec::new();
    for outing in days.iter_mut().flat_map(|day| &mut day.searches) {
        let Some(gone) = outing.find.clone().filter(|name| !rows.iter().any(|row| row.finds(name))) else { continue };
        match outing.total.and_then(|total| rows.iter().find(|row| row.roll.contains(total))) {
            Some(row) => {
                (outing.find, outing.trouble) = (row.find.as_ref().map(|find| find.name.clone()), row.trouble.clone());
                let now = outing.find.as_deref().unwrap_or("trouble");
                notices.push(Problem::new(format!("{gone} is off the table, so the journey finds {now} in its place")));
            }
            None => notices.push(
                Problem::new(format!("the journey finds {gone}, which is not on the table"))
                    .hint("change its name under `days:` too"),
            ),
        }
    }
    Problem::distinct(notices)
}
