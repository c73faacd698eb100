//! Saved rolls and campaigns, as the page's sheets again.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::fields::values_json;
use super::message::Reply;
use super::{Context, sheet};
use crate::commands::tabs::{self, Sheet};
use crate::commands::{self, Kit};
use crate::engine::{Command, Run};
use crate::handouts::Roll;
use crate::load::BUILD_SEED;
use crate::model::options::{Options, Values};
use crate::model::text::count;
use crate::model::{Format, ListedHandout, System};
use crate::problem::{Problem, Result};

/// A roll as a sheet, and the settings that it was made under. With `has_sources`, the files that it was made of are at
/// hand, so a roll that nobody can change part by part is left to follow them.
pub fn sheet_of(roll: &Roll, has_sources: bool) -> Result<(Value, Value)> {
    let words = shlex::split(&roll.command).unwrap_or_default();
    // The card of a brew bears the command that brewed it.
    let maker = words.get(1).and_then(|name| tabs::find(name).ok()).filter(|_| has_sources && !roll.rerolled);
    let tab = maker.unwrap_or_else(|| tabs::find(roll.roll).expect("every handout has a tab"));
    let fields = sheet::fields(&tab, roll.system);
    let request = if tab.about.name == roll.roll {
        roll.request()
    } else {
        let flags = words.iter().map(String::as_str).skip_while(|word| !word.starts_with('-'));
        Values::from_words(&[fields.clone(), sheet::settings_fields()].concat(), flags).unwrap_or_default()
    };
    let values = request.or(roll.print.values()).with("system", roll.system.word());
    let has_parts = sheet::is_kept(&Sheet { roll: roll.clone(), notices: Vec::new(), report: None, spending: None });
    let follows = has_sources && !roll.command.is_empty() && (!has_parts || tab.about.name != roll.roll);
    let sheet = json!({"command": tab.about.name, "values": values_json(&values, &fields), "roll": (!follows).then(|| roll.saved()).transpose()?});
    Ok((sheet, values_json(&values, &sheet::settings_fields())))
}

/// A campaign's handouts, the last of each sort. Those that the page saved come last.
pub(super) fn campaign(context: &Context<'_>) -> Result<Reply> {
    context.with(&[], Format::Text, &crate::engine::Choices::default(), |run| {
        let handouts = &context.material.campaign().handouts;
        let (mut sheets, mut notices) = (IndexMap::new(), Vec::new());
        for handout in handouts {
            match listed(handout, run) {
                Ok(found) => sheets.extend(found.into_iter().map(|sheet| (sheet["command"].to_string(), sheet))),
                Err(error) => {
                    notices.extend(error.into_problems().into_iter().map(|problem| problem.or_at(&handout.place)))
                }
            }
        }
        let summary = format!("a campaign of {}", count(handouts.len() as f64, "handout"));
        let sheets: Vec<Value> = sheets.into_values().collect();
        Ok(Reply { notices, ..Reply::new(json!({"summary": summary, "sheets": sheets})) })
    })
}

fn listed(handout: &ListedHandout, run: &Run<'_>) -> Result<Vec<Value>> {
    if let Some(file) = handout.values.text("file").filter(|_| handout.make == commands::Print::ABOUT.name) {
        let (roll, _) = Roll::open(run.files, file.replace('\\', "/").as_ref(), &run.world)?;
        let text = run.files.read(file.replace('\\', "/").as_ref()).unwrap_or_default();
        let is_untouched = super::entry::is_by_page(&String::from_utf8_lossy(&text));
        return Ok(vec![sheet_of(&roll, is_untouched)?.0]);
    }
    let values = handout.values.clone().or(Values::default().with("seed", BUILD_SEED));
    let system = values.text("system").and_then(System::from_word).unwrap_or(run.world.system());
    if system != run.world.system() {
        return Err(
            Problem::new(format!("this handout is for the {system} rules, so it is left to `philtre build`")).into()
        );
    }
    let is_shown = |tab: &tabs::Tab| match handout.make == Kit::ABOUT.name {
        true => tabs::IN_KIT.contains(&tab.about.name),
        false => tab.about.name == handout.make,
    };
    let sheet = |tab: tabs::Tab| json!({"command": tab.about.name, "values": values_json(&values, &sheet::fields(&tab, system))});
    Ok(tabs::all().into_iter().filter(is_shown).map(sheet).collect())
}
