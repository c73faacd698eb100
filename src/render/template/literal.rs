//! The `typst` filter: any variable as a Typst value.

use tera::Value;

use crate::markup::escape;

pub(super) fn literal(value: &Value) -> String {
    let mut source = String::new();
    write(value, &mut source);
    source
}

fn write(value: &Value, source: &mut String) {
    if let Some(text) = value.as_str() {
        source.extend(["\"", &escape(text), "\""]);
    } else if let Some(markup) = value.get_from_path("markup").filter(|_| value.is_map()).and_then(Value::as_str) {
        source.extend(["[", markup, "]"]);
    } else if let Some(map) = value.as_map() {
        source.push_str(if map.is_empty() { "(:" } else { "(" });
        for (key, inner) in map {
            source.extend(["\"", &crate::markup::escape_exactly(&key.to_string()), "\": "]);
            write(inner, source);
            source.push_str(", ");
        }
        source.push(')');
    } else if let Some(items) = value.as_array() {
        source.push('(');
        for item in items {
            write(item, source);
            source.push_str(", ");
        }
        source.push(')');
    } else if let Some(number) = value.as_f64() {
        source.push_str(&number.to_string());
    } else if let Some(answer) = value.as_bool() {
        source.push_str(if answer { "true" } else { "false" });
    } else {
        source.push_str("none");
    }
}
