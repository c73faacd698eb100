//! `philtre schema`.

use serde_json::{Value, json};

use super::delivery::Delivery;
use super::invocation::Invocation;
use crate::engine::Answer;
use crate::model::{Format, Pack, Settings};
use crate::problem::Result;

keywords! {
    /// The files that have a schema.
    Schema { Pack = "pack", Campaign = "campaign" }
}

/// Print the JSON Schema of a pack or of philtre.yaml, for completion in editors
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  philtre schema -o schema/pack.json\n  philtre schema campaign")]
pub struct Args {
    /// pack or campaign
    #[arg(default_value = "pack")]
    of: Schema,
}

pub fn run(args: &Args, invocation: &Invocation<'_>) -> Result<Delivery> {
    let delivery = invocation
        .placement("schema".to_owned())
        .deliver(Answer::text(args.of.word(), Format::Json, args.of.text()), false)?;
    invocation.guard().permit_all(&delivery.files, false).map(|()| delivery)
}

impl Schema {
    pub fn text(self) -> String {
        let generator = schemars::generate::SchemaSettings::draft07().into_generator();
        let mut schema = match self {
            Self::Pack => generator.into_root_schema_for::<Pack>(),
            Self::Campaign => generator.into_root_schema_for::<Settings>(),
        }
        .to_value();
        as_typed(&mut schema);
        format!("{schema:#}\n")
    }
}

/// Makes the schema say what the loader does: unknown keys are mistakes, one value serves for a list or an entry, and since a
/// pack may change a single figure of the rules, only a name is ever required.
fn as_typed(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(as_typed),
        Value::Object(keys) => {
            keys.values_mut().for_each(as_typed);
            if keys.get("type") == Some(&json!("object")) && keys.contains_key("properties") {
                keys.entry("additionalProperties").or_insert(false.into());
                let required = keys.shift_remove("required");
                if required.is_some_and(|keys| keys.as_array().is_some_and(|keys| keys.contains(&json!("name")))) {
                    keys.insert("required".to_owned(), json!(["name"]));
                }
                if keys["properties"].get("name").is_some() {
                    keys.insert("type".to_owned(), json!(["object", "string"]));
                }
            } else if keys.get("type") == Some(&json!("array")) && keys.contains_key("items") {
                keys.insert("type".to_owned(), json!(["array", "string"]));
            }
        }
        _ => {}
    }
}
