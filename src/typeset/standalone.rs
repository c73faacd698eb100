//! One file that stock Typst compiles: the source, with its libraries and pictures inside it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::{Typesetter, drawings};
use crate::art;
use crate::model::{Image, Theme};
use crate::view::{Picture, Pictures};

/// The line of `setup.typ` that the pictures take the place of.
const NO_PICTURES: &str = "#let pictures = none";

pub fn standalone(typesetter: &Typesetter<'_>, main: &str, pictures: &Pictures, theme: &Theme) -> String {
    let entry = |(name, picture): (&String, &Picture)| {
        let svg = match picture {
            Picture::Drawn(name, look) => art::draw(name, look).svg(|paint| drawings::colour(paint, theme).code()),
            Picture::Given(image) => as_svg(image),
        };
        format!("  \"{name}\": \"{}\",\n", svg.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let entries: String = pictures.0.iter().map(entry).collect();
    let mut whole = String::new();
    inline(typesetter, main, &mut Vec::new(), &mut whole);
    whole.replacen(NO_PICTURES, &format!("#let pictures = (\n{entries}  \"\": \"\",\n)"), 1)
}

/// Copies a source, with each library in the place of the first line that imports it whole.
fn inline<'a>(typesetter: &'a Typesetter<'_>, source: &'a str, done: &mut Vec<&'a str>, whole: &mut String) {
    for line in source.lines() {
        let name = line
            .trim()
            .strip_prefix("#import \"")
            .and_then(|rest| rest.strip_suffix("\": *"))
            .map(|name| name.trim_start_matches('/'));
        match name.and_then(|name| Some((name, typesetter.text(name)?))) {
            Some((name, _)) if done.contains(&name) => {}
            Some((name, library)) => {
                done.push(name);
                inline(typesetter, library, done, whole);
            }
            None => whole.extend([line, "\n"]),
        }
    }
}

fn as_svg(image: &Image) -> String {
    let Ok(size) = imagesize::blob_size(image.bytes()) else {
        return String::from_utf8_lossy(image.bytes()).into_owned();
    };
    let (size, data) =
        (format!("width='{}' height='{}'", size.width, size.height), BASE64_STANDARD.encode(image.bytes()));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' {size}><image {size} href='data:image/{};base64,{data}'/></svg>",
        image.extension()
    )
}
