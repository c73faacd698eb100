//! One file that stock Typst compiles: the source, with its libraries and pictures inside it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::typesetter::Typesetter;
use crate::model::Image;
use crate::view::{Picture, Pictures};

/// The line of `setup.typ` that the pictures take the place of.
const NO_PICTURES: &str = "#let pictures = none";

pub fn standalone(typesetter: &Typesetter<'_>, main: &str, pictures: &Pictures) -> String {
    let main = typesetter.localised(main.to_owned());
    let entry = |(name, picture): (&String, &Picture)| {
        let svg = match picture {
            Picture::Given(image) => as_svg(image),
            drawn => drawn.drawing(typesetter.palette.manner).svg(|paint| typesetter.palette.colour(paint).code()),
        };
        format!("  \"{name}\": \"{}\",\n", svg.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let entries: String = pictures.0.iter().map(entry).collect();
    // The libraries go first, since one that was first imported inside a card would end with that card.
    let (imports, body): (Vec<&str>, Vec<&str>) = main.lines().partition(|line| library(typesetter, line).is_some());
    let (mut whole, mut done) = (String::new(), Vec::new());
    imports.into_iter().chain(body).for_each(|line| inline(typesetter, line, &mut done, &mut whole));
    whole.replacen(NO_PICTURES, &format!("#let pictures = (\n{entries}  \"\": \"\",\n)"), 1)
}

/// The name and text of the library that a line imports whole. A look's file is named after the theme's ornament.
fn library<'a>(typesetter: &'a Typesetter<'_>, line: &str) -> Option<(String, &'a str)> {
    let path = line.trim().strip_prefix("#import ")?.strip_suffix("\": *")?;
    let name = match path.split_once('"')? {
        ("", name) => name.trim_start_matches('/').to_owned(),
        ("theme.ornament + ", ending) => format!("{}{ending}", typesetter.ornament),
        _ => return None,
    };
    let text = typesetter.libraries.text(&name)?;
    Some((name, text))
}

/// Copies a line, or the library that it is the first to import.
fn inline(typesetter: &Typesetter<'_>, line: &str, done: &mut Vec<String>, whole: &mut String) {
    match library(typesetter, line) {
        Some((name, _)) if done.contains(&name) => {}
        Some((name, library)) => {
            done.push(name);
            library.lines().for_each(|line| inline(typesetter, line, done, whole));
        }
        None => whole.extend([line, "\n"]),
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
