//! `make`: a sheet, rolled or changed, with its parts and some of its pages.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::fields::{field_json, values_json};
use super::message::{Reply, picture_json};
use super::pictures::Thumbnails;
use super::sheet::{self, View};
use super::{Context, save, workspace};
use crate::commands::Spending;
use crate::commands::tabs::Sheet;
use crate::engine::Run;
use crate::handouts::{Address, AnyContents, Edit, Edited, Part, Roll, Selection};
use crate::model::options::Values;
use crate::model::text::capital;
use crate::model::{Bleed, Code, Fold, Format, limits};
use crate::problem::{Problem, Result};
use crate::render::{PagePicture, Preview, Region, Rendered, Resolution};
use crate::roll::World;
use crate::systems::Report;

const UNFOLDED: &str = "The download has these pages arranged for folding. “As printed” shows them, and says how.";
/// The action of a brew from the party's bag.
const SPEND: &str = "spend";

#[derive(Deserialize)]
pub struct Request {
    #[serde(flatten)]
    sheet: sheet::Request,
    change: Option<Change>,
    view: Option<String>,
    /// The first page that is wanted, from 0, and how many.
    pages: (usize, usize),
    #[serde(default)]
    resolution: Resolution,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Change {
    Reroll {
        seed: String,
        #[serde(default)]
        only: Vec<Vec<usize>>,
        #[serde(default)]
        keep: Vec<Vec<usize>>,
    },
    Edit {
        at: Vec<usize>,
        values: Values,
    },
    Remove {
        at: Vec<usize>,
    },
    Add {
        at: Vec<usize>,
        name: Option<String>,
        seed: String,
    },
    Action {
        at: Vec<usize>,
        action: String,
    },
}

pub(super) fn answer(
    Request { sheet: mut request, change, view, pages, resolution }: Request,
    context: &Context<'_>,
) -> Result<Reply> {
    let (first, count) = pages;
    if count > limits::PREVIEW_PAGES {
        return Err(Problem::past_limit("too many pages are asked for at once", limits::PREVIEW_PAGES).into());
    }
    if let (Some(Change::Reroll { seed, .. } | Change::Add { seed, .. }), Some(_)) = (&change, &request.roll) {
        request.values.set("seed", [seed]);
    }
    let print = request.choices(context)?.print;
    request.with(Format::Svg, context, |mut sheet, run| {
        let edited = change.map(|change| apply(change, &mut sheet, &request.values, run)).transpose()?.unwrap_or_default();
        let Sheet { roll, notices, report, spending } = &sheet;
        let views = request.views(&sheet)?;
        let view = View::among(&views, view.as_deref());
        let mut shown = view.roll(roll, &print, run);
        if view.unfolded {
            // With a bleed, even of nothing, it keeps the pages that make up its last sheet.
            (shown.print.fold, shown.print.sides, shown.print.bleed) = (Some(Fold::None), None, Some(Bleed::ZERO));
        }
        let preview = Preview { pages: first..first.saturating_add(count), resolution };
        let (rendered, saved) = rayon::join(
            || if count == 0 { Ok(Rendered::default()) } else { run.render(&shown, Some(preview)) },
            || (request.roll.is_some() || sheet::is_kept(&sheet)).then(|| roll.saved()).transpose(),
        );
        let (rendered, saved) = (rendered?, saved?);
        let title = report.as_ref().map(|report| report.title.clone()).or_else(|| title(roll)).unwrap_or_else(|| capital(roll.roll));
        let actions = Vec::from_iter(spending.as_ref().map(|_| (SPEND, "Take the makings out, and put the result in".to_owned())));
        let root = roll.contents.parts(&roll.money).filter(|_| report.is_none()).unwrap_or(Part { title, actions, ..Part::default() });
        let regions = if report.is_some() { Vec::new() } else { regions_of_parts(rendered.regions, view, &shown, &root) };
        let changed: Vec<(String, Vec<u8>)> = edited.files.into_iter().map(|(path, text)| (workspace::slashed(&path), text.into_bytes())).collect();
        let from_folder = changed.iter().map(|(name, _)| name).filter(|name| !context.workspace.layer().contains_key(*name));
        let originals: Value = from_folder.filter_map(|name| Some((name.clone(), save::version(context.folder?, name)?))).collect();
        let body = json!({
            "roll": saved,
            "originals": originals,
            "root": part_json(&root, &run.world.under(roll.system), context.thumbnails),
            "views": views.iter().map(View::to_json).collect::<Value>(),
            "view": view.key(),
            "pageCount": rendered.page_count,
            "pages": rendered.previews.iter().map(|page| page_json(page, &regions)).collect::<Value>(),
            "formats": sheet::formats(&shown).iter().map(|(format, label)| json!({"value": format, "label": label})).collect::<Value>(),
            "advice": if view.unfolded { vec![UNFOLDED.to_owned()] } else { sheet::advice(rendered.advice, &shown, run) },
            "outcome": report.as_ref().map(outcome_json),
        });
        Ok(Reply { body, notices: [notices.clone(), edited.notices, rendered.notices].concat(), changed })
    })
}

/// The title of a handout that has no parts.
fn title(roll: &Roll) -> Option<String> {
    match &roll.contents {
        AnyContents::Zine(zine) => zine.front.title.clone(),
        other => other.table(&roll.money).map(|table| table.name),
    }
}

fn apply(change: Change, sheet: &mut Sheet, values: &Values, run: &Run<'_>) -> Result<Edited> {
    if let (Change::Action { action, .. }, Some(Spending { revision, done })) = (&change, sheet.spending.take())
        && action == SPEND
    {
        return Ok(Edited::of(revision, vec![Problem::new(done)]));
    }
    let roll = &mut sheet.roll;
    let (at, edit) = match change {
        Change::Reroll { only, keep, .. } => {
            let addresses = |list: Vec<Vec<usize>>| list.into_iter().map(Address).collect();
            let parts = Selection { only: addresses(only), keep: addresses(keep) };
            return Ok(Edited { notices: run.roll_again(roll, values, &parts)?, ..Edited::default() });
        }
        Change::Edit { at, values } => (at, Edit::Set(values)),
        Change::Remove { at } => (at, Edit::Remove),
        Change::Add { at, name, .. } => {
            let thing = name.map(|name| run.world.under(roll.system).thing(&name)).transpose()?;
            (at, Edit::Add(thing.map(Box::new)))
        }
        Change::Action { at, action } => (at, Edit::Act(action)),
    };
    run.edit(roll, &at, edit)
}

/// The regions by the addresses of the sheet's parts. Each of its cards stands for the first part with that thing.
fn regions_of_parts(mut regions: Vec<Region>, view: &View, shown: &Roll, root: &Part<'_>) -> Vec<Region> {
    fn gather(part: &Part<'_>, at: Vec<usize>, found: &mut HashMap<Code, Vec<usize>>) {
        if let Some(thing) = part.thing {
            found.entry(thing.code()).or_insert_with(|| at.clone());
        }
        part.parts.iter().enumerate().for_each(|(index, inner)| gather(inner, [&at[..], &[index]].concat(), found));
    }
    if view.of_cards {
        let (mut addresses, cards) = (HashMap::new(), shown.contents.things());
        gather(root, Vec::new(), &mut addresses);
        for region in &mut regions {
            let card = region.address.first().and_then(|index| cards.get(*index));
            region.address = card.and_then(|card| addresses.get(&card.code())).cloned().unwrap_or_default();
        }
    }
    regions.retain(|region| !region.address.is_empty() && root.at(&region.address).is_some());
    regions
}

fn page_json(page: &PagePicture, regions: &[Region]) -> Value {
    let area =
        |region: &Region| json!({"at": region.address, "box": [region.x, region.y, region.width, region.height]});
    json!({
        "index": page.page,
        "width": page.width,
        "height": page.height,
        "picture": picture_json("image/png", &page.png),
        "areas": regions.iter().filter(|region| region.page == page.page).map(area).collect::<Value>(),
    })
}

fn part_json(part: &Part<'_>, world: &World<'_>, thumbnails: &Thumbnails) -> Value {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let form = part.form.as_ref();
    let actions = part.actions.iter().map(|(key, label)| json!({"value": key, "label": label}));
    json!({
        "title": part.title,
        "noun": given(part.noun),
        "detail": given(&part.detail),
        "mark": given(&part.mark),
        "picture": part.thing.map(|thing| thumbnails.key(thing)),
        "reroll": part.can_reroll,
        "remove": part.can_remove,
        "fields": form.map(|form| form.fields.iter().map(|field| field_json(field, world)).collect::<Value>()),
        "values": form.map(|form| values_json(&form.values, &form.fields)),
        "add": part.adding.map(|adding| json!({"label": adding.label, "list": adding.list})),
        "actions": actions.collect::<Value>(),
        "parts": part.parts.iter().map(|inner| part_json(inner, world, thumbnails)).collect::<Value>(),
    })
}

fn outcome_json(report: &Report) -> Value {
    let label = |outcome: &str| capital(&outcome.replace('_', " "));
    let odds = report.odds.iter().map(|(outcome, chance)| {
        let happened = *outcome == report.result;
        json!({"label": label(outcome), "chance": chance.value(), "fraction": chance.exact(), "happened": happened})
    });
    json!({
        "result": label(&report.result),
        "text": report.text,
        "working": report.working.iter().map(|(step, value)| format!("{step}: {value}")).collect::<Value>(),
        "odds": odds.collect::<Value>(),
    })
}
