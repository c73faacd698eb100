//! What the page sends. `web/protocol.js` describes each call.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use serde_json::{Value, json};

use super::message::{malformed, too_big, without_nulls};
use super::{download, entry, make, open, save, search};
use crate::model::limits;
use crate::model::options::Values;
use crate::problem::Problem;

/// A call, with what every call carries.
pub struct Message {
    pub call: Call,
    pub settings: Values,
    /// The id of each of the page's files, by name. None hides a file of the served folder.
    pub files: BTreeMap<String, Option<String>>,
    /// By id, the base64 of those that the page has not sent before.
    pub contents: HashMap<String, String>,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Call {
    Describe {},
    Make(make::Request),
    Download(download::Request),
    Pictures { keys: Vec<String> },
    Search(search::Request),
    Entry(entry::Request),
    Open(open::Request),
    Save(save::Request),
}

impl Message {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > limits::MESSAGE_BYTES {
            return Err(too_big());
        }
        let mut object: serde_json::Map<String, Value> = serde_json::from_slice(bytes).map_err(malformed)?;
        let mut take = |key: &str| object.remove(key).filter(|value| !value.is_null()).unwrap_or_else(|| json!({}));
        let (settings, files, contents) = (take("settings"), take("files"), take("contents"));
        Ok(Self {
            settings: serde_json::from_value(settings).map_err(malformed)?,
            files: serde_json::from_value(files).map_err(malformed)?,
            contents: serde_json::from_value(contents).map_err(malformed)?,
            call: serde_json::from_value(without_nulls(Value::Object(object))).map_err(malformed)?,
        })
    }
}
