//! `philtre copy`.

use super::delivery::Delivery;
use super::invocation::Invocation;
use crate::export::yaml;
use crate::load;
use crate::model::{Pack, Theme};
use crate::problem::{Problem, Result};

/// Copy a built-in template or theme out, to make it your own
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre copy card                         the whole template, to templates/card.typ.tera
  philtre copy card --block facts           an override that changes one block
  philtre copy ink                          the theme, as a pack")]
pub struct Args {
    /// A name from `philtre list templates` or `philtre list themes`
    name: String,
    /// Copy only this block, and leave the rest to the built-in template
    #[arg(long)]
    block: Option<String>,
}

pub fn run(args: &Args, invocation: &Invocation<'_>) -> Result<Delivery> {
    invocation.with_world(|run| {
        let engine = run.engine;
        let wanted = args.name.to_lowercase();
        let named = |ending: &str| load::builtin_templates().find(|(name, _)| *name == wanted.clone() + ending);
        let (folder, name, text, advice) = if let Some((name, text)) = named("").or_else(|| named(".typ.tera")) {
            let text = args.block.as_ref().map_or_else(|| Ok(text.to_owned()), |block| one_block(name, text, block))?;
            let folder = engine.templates().map_or_else(|| engine.home("templates"), Into::into);
            (
                folder,
                name.to_owned(),
                text,
                engine.campaign.is_none().then(|| "Use it with --templates and its folder.".to_owned()),
            )
        } else if let Some(theme) = run.world.packs.themes.get(&wanted) {
            let name = format!("my-{wanted}");
            let text = yaml(&Pack {
                themes: vec![Theme { name: name.clone(), extends: None, ..theme.clone() }],
                ..Pack::default()
            })?;
            let data = if engine.campaign.is_none() { ", and --data with its path" } else { "" };
            let advice = Some(format!("Use it with --theme {name}{data}."));
            (
                engine.home("packs"),
                format!("{}.yaml", name.replace(|letter: char| !letter.is_alphanumeric(), "-")),
                text,
                advice,
            )
        } else {
            let templates = load::builtin_templates().map(|(name, _)| name.trim_end_matches(".typ.tera"));
            return Err(Problem::unknown(
                "template or theme",
                &args.name,
                templates.chain(run.world.packs.themes.iter().map(|theme| theme.name.as_str())),
            )
            .usage());
        };
        let path = match &invocation.destination.output {
            Some(path) if path.extension().is_some() && !path.is_dir() => path.clone(),
            given => given.as_ref().unwrap_or(&folder).join(name),
        };
        let mut delivery = Delivery { advice: Vec::from_iter(advice), ..Delivery::default() };
        delivery.file_to_edit(path, text);
        // Unless a flag chose the place, a link in the campaign must not choose it either.
        invocation.guard().permit_all(
            &delivery.files,
            invocation.destination.output.is_none() && invocation.sources.templates.is_none(),
        )?;
        Ok(delivery)
    })
}

fn one_block(name: &str, template: &str, block: &str) -> Result<String> {
    let blocks: Vec<(&str, &str)> =
        template.split("{% block ").skip(1).filter_map(|stretch| stretch.split_once(" %}")).collect();
    let found = blocks.iter().find(|(own, _)| own.eq_ignore_ascii_case(block));
    let (block, rest) =
        found.ok_or_else(|| Problem::unknown("block", block, blocks.iter().map(|(own, _)| *own)).usage())?;
    let body = rest.split("{% endblock").next().unwrap_or_default();
    Ok(format!("{{% extends \"builtin/{name}\" %}}\n\n{{% block {block} %}}{body}{{% endblock %}}\n"))
}
