//! `describe`: all that the page offers, so that it need know no handout, system or biome by name.

use serde_json::{Value, json};

use super::fields::{field_json, values_json};
use super::material::FileKind;
use super::message::{Reply, problems_json};
use super::{Context, entry, sheet};
use crate::commands::tabs::{self, Tab};
use crate::engine::Run;
use crate::handouts::FilterArgs;
use crate::model::Setup;
use crate::model::options::{Field, FieldKind, Options, Values};
use crate::model::text::capital;
use crate::problem::Result;

pub(super) fn answer(context: &Context<'_>) -> Result<Reply> {
    context.with_readable(|run| {
        let material = context.material;
        let file = |name: String| {
            let kind = material.kind_of(&name);
            (kind != FileKind::Other).then(|| json!({"path": name, "kind": kind}))
        };
        let folder = context.folder.map(|folder| folder.identity());
        let body = json!({
            "version": env!("CARGO_PKG_VERSION"),
            "folder": folder.map(|(name, id)| json!({"name": name, "id": id, "revision": material.revision})),
            "settings": described(&sheet::settings_fields(), &campaign_settings(context), run),
            "commands": tabs::all().iter().map(|tab| command(tab, run)).collect::<Value>(),
            "filters": described(&FilterArgs::fields(), &Values::default(), run),
            "sorts": entry::sorts(),
            "material": context.workspace.names().into_iter().filter_map(file).collect::<Value>(),
            "problems": problems_json(material.problems.clone()),
        });
        Ok(Reply { notices: run.world.packs.notices.clone(), ..Reply::new(body) })
    })
}

/// The settings that apply where the page chooses none.
fn campaign_settings(context: &Context<'_>) -> Values {
    let settings = &context.material.campaign().settings;
    let mut values = settings.setup().values();
    values.set("world", [settings.world.as_deref().unwrap_or(crate::roll::DEFAULT_WORLD)]);
    values.set("system", settings.system.map(|system| system.to_string()));
    values
}

/// These fields, with any `defaults` in the place of their own.
fn described(fields: &[Field], defaults: &Values, run: &Run<'_>) -> Value {
    let printing = Setup::fields();
    let describe = |field: &Field| {
        let mut object = field_json(field, &run.world);
        defaults.text(&field.key).inspect(|default| object["default"] = json!(default));
        object["print"] = json!(printing.iter().any(|own| own.key == field.key && own.help == field.help));
        object
    };
    fields.iter().map(describe).collect()
}

fn command(tab: &Tab, run: &Run<'_>) -> Value {
    let fields = sheet::fields(tab, run.world.system());
    let for_cards = fields.iter().any(|field| field.key == "layout");
    let snippets = (tab.snippets)(&run.world);
    let markdown = fields.iter().find(|field| field.kind == FieldKind::File && !snippets.is_empty());
    json!({
        "name": tab.about.name,
        "title": capital(tab.about.name),
        "help": tab.about.summary,
        "fields": described(&fields, &run.setup(&Setup::default(), for_cards).values(), run),
        "start": values_json(&(tab.start)(&run.world), &fields),
        "markdown": markdown.map(|field| &field.key),
        "snippets": snippets.iter().map(|(label, text)| json!({"label": label, "value": text})).collect::<Value>(),
    })
}
