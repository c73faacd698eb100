//! Has cargo embed the packs, templates and page afresh when they change, and picks the built-in fonts.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use ttf_parser::{Face, name_id};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=templates");
    // Windows gives the main thread 1 or 2 MB of stack, and other systems 8.
    match ["CARGO_CFG_TARGET_OS", "CARGO_CFG_TARGET_ENV"].map(|name| env::var(name).expect("cargo sets it")) {
        [_, linker] if linker == "msvc" => println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20),
        [system, _] if system == "windows" => println!("cargo::rustc-link-arg-bins=-Wl,--stack,{}", 8 << 20),
        _ => {}
    }
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let (web, out) = (folder("CARGO_MANIFEST_DIR").join("web"), folder("OUT_DIR"));
    if env::var_os("CARGO_FEATURE_CLI").is_some() {
        fs::write(out.join("page.rs"), format!("&[{}]", page_files(&web, "")?))?;
    }
    // The program embeds these files, and `scripts/site.mjs` copies them into the static site.
    let mut list = String::new();
    for (index, font) in fonts().enumerate() {
        let path = out.join(format!("{index:02}.font"));
        fs::write(&path, font)?;
        list += &format!("include_bytes!({path:?}),\n");
    }
    fs::write(out.join("fonts.rs"), format!("&[{list}]"))
}

/// Typst's own fonts, less those for mathematics, and then Inter Black and a face for Arabic.
/// The page knows some by their places, so new ones go last.
fn fonts() -> impl Iterator<Item = &'static [u8]> {
    // New Computer Modern's text faces have a MATH table too, so only the name tells.
    let is_for_mathematics = |font| {
        let names = Face::parse(font, 0).expect("Typst's fonts are sound").names().into_iter();
        let mut own =
            names.filter(|name| name.name_id == name_id::POST_SCRIPT_NAME).filter_map(|name| name.to_string());
        own.any(|name| name.contains("Math"))
    };
    // `ttf_inter` calls whichever face its feature picks `REGULAR`.
    let further = [ttf_inter::REGULAR, rwml_fonts::noto_sans_arabic_subset()];
    typst_assets::fonts().filter(move |font| !is_for_mathematics(font)).chain(further)
}

/// Rust for the name and bytes of each file below a folder that a browser loads. `scripts/site.mjs` picks the same.
fn page_files(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    let mut list = String::new();
    for path in paths {
        let name = path.file_name().expect("an entry has a name").to_string_lossy();
        let is_tool = ["node_modules", "tests", "eslint.config.js"].contains(&&*name) || name.ends_with(".json");
        if is_tool || name.starts_with('.') {
            continue;
        }
        println!("cargo::rerun-if-changed={}", path.display());
        list += &match path.is_dir() {
            true => page_files(&path, &format!("{prefix}{name}/"))?,
            false => format!("({:?}, include_bytes!({path:?})),\n", format!("{prefix}{name}")),
        };
    }
    Ok(list)
}
