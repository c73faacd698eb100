//! `download`: a sheet, the whole kit or a zine's files for a store, as the command line would write it.

use serde::Deserialize;
use serde_json::json;

use super::message::{Reply, file_json};
use super::sheet::{self, View};
use super::{Context, archive};
use crate::commands::{Kit, Publish, tabs};
use crate::engine::{Answer, CREDIT_ENDING, Command, Output, Pattern};
use crate::model::options::{Options, Values};
use crate::model::{Format, ROLL_ENDING, Setup};
use crate::problem::Result;

#[derive(Deserialize)]
pub struct Request {
    #[serde(flatten)]
    sheet: sheet::Request,
    view: Option<String>,
    format: Format,
    /// Whether the sheet, a zine, is wanted as the files for a store.
    #[serde(default)]
    publish: bool,
    /// What a kit is made of.
    #[serde(default)]
    sheets: Vec<sheet::Request>,
}

pub(super) fn answer(request: Request, context: &Context<'_>) -> Result<Reply> {
    let is_kit = request.sheet.command == Kit::ABOUT.name;
    let Answer { outputs, notices, advice, .. } = match is_kit {
        true => kit(&request, context)?,
        false if request.publish => for_store(&request.sheet, context)?,
        false => single(&request, context)?,
    };
    let name = if is_kit || request.publish { request.sheet.command.clone() } else { outputs[0].name.clone() };
    let files: Vec<_> = outputs.into_iter().flat_map(named_files).collect();
    let file = match files.as_slice() {
        [(name, bytes)] => file_json(name, bytes),
        several => file_json(&format!("{name}.zip"), &archive::pack(several)?),
    };
    let advice: indexmap::IndexSet<String> = advice.into_iter().collect();
    Ok(Reply { notices, ..Reply::new(json!({"file": file, "advice": advice})) })
}

fn single(Request { sheet: request, view, format, .. }: &Request, context: &Context<'_>) -> Result<Answer> {
    let print = request.choices(context)?.print;
    request.with(*format, context, |sheet, run| {
        let views = request.views(&sheet)?;
        let view = View::among(&views, view.as_deref());
        let roll = view.roll(&sheet.roll, &print, run);
        let name = if sheet.report.is_some() { request.command.clone() } else { roll.file_name() };
        let name = if view.of_cards { format!("{}-{name}", request.command) } else { name };
        let mut answer = run.output(&roll, &name)?.noting(sheet.notices);
        if *format == Format::Pdf {
            answer.advice = sheet::advice(answer.advice, &roll, run);
        }
        Ok(answer)
    })
}

fn for_store(request: &sheet::Request, context: &Context<'_>) -> Result<Answer> {
    request.with(Format::Pdf, context, |sheet, run| {
        Ok(Publish::store_files(run, &sheet.roll, &request.command)?.noting(sheet.notices))
    })
}

fn kit(Request { sheet: request, format, sheets, .. }: &Request, context: &Context<'_>) -> Result<Answer> {
    let (mut rolls, mut values) = (Vec::new(), request.values.clone().with("audience", "player"));
    for sheet in sheets {
        rolls.push((sheet.command.as_str(), sheet.with(*format, context, |sheet, _| Ok(sheet.roll))?));
        // The kit's cards are printed as the first tab with a choice says, and its zine is folded so too.
        let tab = tabs::find(&sheet.command)?;
        if tab.about.in_campaigns {
            let print = sheet.choices(context)?.print;
            let mut chosen: Values = print.only(&[Setup::CARDS, Setup::ZINE]).values();
            if tab.about.printing.contains(&Setup::ZINE) {
                Setup::CARDS.iter().for_each(|key| chosen.set(key, None::<&str>));
            }
            values = values.or(chosen);
        }
    }
    context.with(&[], *format, &context.choices(&values)?, |run| tabs::kit(run, &rolls))
}

/// Its files, which are named for their things where each shows one, and whatever is saved beside them.
fn named_files(output: Output) -> Vec<(String, Vec<u8>)> {
    let by_name = Pattern::new("{name}").filter(|_| output.has_a_file_each() && !output.listing.by_side);
    let stems = match by_name {
        Some(pattern) => output.names_by(&pattern),
        None => output.endings().iter().map(|ending| format!("{}{ending}", output.name)).collect(),
    };
    let Output { name, format, files, listing, roll, .. } = output;
    let beside = [(ROLL_ENDING, roll), (CREDIT_ENDING, listing.credit.map(|text| text + "\n"))];
    let beside = beside.into_iter().filter_map(|(ending, text)| Some((format!("{name}{ending}"), text?.into_bytes())));
    stems.iter().map(|stem| format!("{stem}.{}", format.extension())).zip(files).chain(beside).collect()
}
