//! A forage table, and a journey rolled on it.

use super::{Day, Forage, ForageRow, Landscape, Outing, Request};
use crate::model::{Biome, Code, Dice, Ingredient, Rarity, Season, SeededRng, Span, Spread, Thing};
use crate::problem::{Problem, Result};
use crate::roll::{Excluded, World, abundance};
use crate::systems::Setting;

/// The most finds that one page holds.
const MOST_FINDS: usize = 14;
const SEARCHES_A_DAY: usize = 2;

pub fn forage(world: &World<'_>, biome: &Biome, request: &Request, seed: &str) -> Result<Forage> {
    let die = request.die.unwrap_or(Dice::new(1, 20));
    let spread = die.spread().map_err(|fault| Problem::new(fault).about("die").usage())?;
    let any_season = || SeededRng::new(&["season", seed]).pick(Season::ALL).copied();
    let season = request.season.or_else(any_season).filter(|_| world.rules.setting() == Setting::Land);
    let mut rng = SeededRng::new(&["forage", seed, biome.id().as_str()]);
    let mut growing = growing(world, biome, season, &request.exclude)?;
    let troubles = world.scenery(world.packs.troubles.iter(), biome, season, &mut rng);
    let totals = spread.totals().count();
    let trouble = troubles.first().filter(|_| totals >= 4);
    let room = totals - usize::from(trouble.is_some());
    let wanted = if die.count() > 1 || room <= 3 { room } else { (3 + totals * 3 / 10).min(room - 1) };
    // On a small die every row is likely, which nothing legendary should be.
    let is_not_legendary = |entry: &&Ingredient| entry.rarity != Some(Rarity::Legendary);
    if totals < 10 && growing.iter().any(is_not_legendary) {
        growing.retain(is_not_legendary);
    }
    let finds = choose(growing, wanted.min(MOST_FINDS), &mut rng);
    let (spans, troubled) = match die.count() {
        1 => share_faces(die, &finds, trouble.is_some()),
        _ => share_totals(die.span(), &spread, finds.len(), trouble.is_some()),
    };
    let find = |(roll, entry): (Span, &Ingredient)| ForageRow {
        roll,
        find: Some(world.ingredient_found(entry, Some(biome))),
        trouble: None,
    };
    let mut rows: Vec<ForageRow> = spans.into_iter().zip(finds).map(find).collect();
    rows.extend(troubled.map(|roll| ForageRow { roll, find: None, trouble: trouble.map(|&text| text.to_owned()) }));
    rows.sort_by_key(|row| row.roll);
    let gathering = world.rules.gathering(biome);
    let mut forage = Forage {
        title: world.rules.region(biome).title,
        season,
        scene: world.rules.region(biome).description.map(str::to_owned),
        landscape: Some(Landscape {
            biome: biome.name.clone(),
            traits: biome.traits.clone(),
            space: world.rules.setting() == Setting::Space,
        }),
        rule: gathering.rule,
        die,
        rows,
        notes: gathering.notes,
        tables: gathering.tables,
        days: Vec::new(),
    };
    forage.days = journey(world, biome, &forage, request, &troubles, seed);
    Ok(forage)
}

/// What can be gathered in this place and season, and is not excluded.
pub(super) fn growing<'w>(
    world: &'w World<'_>,
    biome: &Biome,
    season: Option<Season>,
    exclude: &[String],
) -> Result<Vec<&'w Ingredient>> {
    let mut growing = world.residents(biome);
    growing.retain(|entry| entry.seasons.is_empty() || season.is_none_or(|season| entry.seasons.contains(&season)));
    if !exclude.is_empty() {
        let stock = growing.iter().map(|entry| world.ingredient_found(entry, Some(biome))).collect();
        let allowed: Vec<Code> = Excluded::new(world, exclude)?.filter(stock, world).iter().map(Thing::code).collect();
        growing.retain(|entry| allowed.contains(&Code::of(&entry.name)));
    }
    if growing.is_empty() {
        let when = season.map_or_else(String::new, |season| format!(" in {season}"));
        return Err(Problem::new(format!("nothing can be gathered in `{}`{when}", biome.name))
            .hint("give some ingredients this biome, or choose another biome or season")
            .into());
    }
    Ok(growing)
}

/// So many finds, the commonest first, with one of each class and something rare where there is room.
fn choose<'a>(growing: Vec<&'a Ingredient>, count: usize, rng: &mut SeededRng) -> Vec<&'a Ingredient> {
    let mut rest = rng.shuffle_weighted(growing, |entry| abundance(entry.rarity).sqrt());
    let mut finds: Vec<&Ingredient> = Vec::new();
    while finds.len() < count && !rest.is_empty() {
        let class = |entry: &Ingredient| entry.kind.map(|kind| kind.class());
        let precious = |entry: &Ingredient| entry.rarity >= Some(Rarity::Rare);
        let rare = rest.iter().position(|entry| {
            finds.len() + 1 == count && count > 2 && precious(entry) && !finds.iter().any(|find| precious(find))
        });
        let novel = rest.iter().position(|entry| finds.iter().all(|find| class(find) != class(entry)));
        finds.push(rest.remove(rare.or(novel).unwrap_or(0)));
    }
    finds.sort_by_key(|entry| entry.rarity.unwrap_or(Rarity::Common));
    finds
}

/// One die's faces, shared out by abundance so that no find has more than an earlier one; the last are trouble.
fn share_faces(die: Dice, finds: &[&Ingredient], trouble: bool) -> (Vec<Span>, Option<Span>) {
    let all = die.ranks();
    let faces = all.to - all.from + 1;
    let troubled = if trouble { (faces / 16).max(1) } else { 0 };
    let mut shares = vec![1; finds.len()];
    for _ in 0..faces - troubled - finds.len() as i32 {
        let weight = |index: usize| abundance(finds[index].rarity) * abundance(finds[index].rarity).sqrt();
        let claim = |index: usize| weight(index) / (f64::from(shares[index]) + 0.5);
        let next = (0..finds.len()).reduce(|best, index| if claim(index) > claim(best) { index } else { best });
        shares[next.unwrap_or(0)] += 1;
    }
    let mut next = all.from;
    let span = |share: i32| {
        next += share;
        die.totals_at(Span { from: next - share, to: next - 1 })
    };
    (
        shares.into_iter().map(span).collect(),
        trouble.then(|| die.totals_at(Span { from: all.to - troubled + 1, to: all.to })),
    )
}

/// The totals of several dice in runs, the likeliest first; the lowest run is trouble.
fn share_totals(all: Span, spread: &Spread, finds: usize, trouble: bool) -> (Vec<Span>, Option<Span>) {
    let (totals, rows) = (all.to - all.from + 1, (finds + usize::from(trouble)) as i32);
    // The ends are rounded so that the wider runs lie towards the outside, where totals are unlikely.
    let narrow = totals / rows;
    let wide = |row: i32| i32::from(row < totals % rows / 2 || rows - row <= (totals % rows + 1) / 2);
    let mut next = all.from;
    let run = |row: i32| {
        let from = next;
        next += narrow + wide(row);
        Span { from, to: next - 1 }
    };
    let mut spans: Vec<Span> = (0..rows).map(run).collect();
    let troubled = trouble.then(|| spans.remove(0));
    spans.sort_by(|a, b| spread.chance(*b).value().total_cmp(&spread.chance(*a).value()));
    (spans, troubled)
}

fn journey(
    world: &World<'_>,
    biome: &Biome,
    table: &Forage,
    request: &Request,
    troubles: &[&str],
    seed: &str,
) -> Vec<Day> {
    let mut rng = SeededRng::new(&["journey", seed, biome.id().as_str()]);
    let skies = world.scenery(world.packs.weather.iter(), biome, table.season, &mut rng);
    let (mut skies, mut troubles) = (skies.into_iter().cycle(), troubles.iter().cycle().skip(1));
    let mut search = || {
        let search = world.rules.search(biome, request.skill.map(u32::cast_signed), &mut rng);
        let against = || say!(world.language(), "check-against", roll = search.roll, target = search.skill.as_str());
        let check = (!search.skill.is_empty()).then(against);
        let mut outing = Outing { check: check.unwrap_or_default(), ..Outing::default() };
        let total = table.die.roll(&mut rng);
        match table.rows.iter().find(|row| row.roll.contains(total)).and_then(|row| row.find.as_ref()) {
            None => outing.trouble = troubles.next().map(|&text| text.to_owned()),
            Some(find) if search.quantity > 0 => {
                (outing.total, outing.find, outing.quantity) = (Some(total), Some(find.name.clone()), search.quantity)
            }
            Some(_) => {}
        }
        outing
    };
    let day = |_| Day {
        weather: skies.next().unwrap_or_default().to_owned(),
        searches: (0..SEARCHES_A_DAY).map(|_| search()).collect(),
    };
    (0..request.days.unwrap_or(0)).map(day).collect()
}
