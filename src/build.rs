//! Has cargo embed the packs, templates and page afresh when they change, and lays out the static site's fonts.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=templates");
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let (web, out) = (folder("CARGO_MANIFEST_DIR").join("web"), folder("OUT_DIR"));
    if env::var_os("CARGO_FEATURE_CLI").is_some() {
        fs::write(out.join("page.rs"), format!("&[{}]", page_files(&web, "")?))?;
    }
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32") {
        for (index, font) in typst_assets::fonts().enumerate() {
            fs::write(out.join(format!("{index:02}.font")), font)?;
        }
    }
    Ok(())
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
