//! Zip files: a download of several files, and a campaign that is opened again.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::workspace::plain_name;
use crate::files::has_extension;
use crate::model::limits;
use crate::model::text::number;
use crate::problem::Problem;

/// Files with their names, whose folders are separated by `/`.
pub type NamedFiles = Vec<(String, Vec<u8>)>;

/// The same files give the same bytes.
pub fn pack(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Problem> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            let is_compressed = has_extension(name.as_ref(), &["png", "jpg", "jpeg", "webp", "gif", "pdf", "xlsx"]);
            let method = if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            let options = SimpleFileOptions::DEFAULT.compression_method(method).last_modified_time(DateTime::DEFAULT);
            archive.start_file(name, options)?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().map_err(|error| Problem::new(format!("the zip cannot be made: {error}")))
}

/// The files of a zip, less hidden ones and links, and less any folder that holds them all.
pub fn unpack(bytes: &[u8]) -> Result<NamedFiles, Problem> {
    let damaged = |error: &dyn std::fmt::Display| Problem::new(format!("the zip cannot be read: {error}"));
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    if archive.len() > limits::PAGE_FILES {
        return Err(Problem::past_limit("the zip holds too many files", number(limits::PAGE_FILES as f64)));
    }
    let (mut files, mut room) = (NamedFiles::new(), limits::FILE_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        let name = entry.name().map_err(|error| damaged(&error))?.replace('\\', "/");
        // macOS adds a folder of its own to every zip.
        let is_hidden = |part: &str| part == "__MACOSX" || (part.starts_with('.') && part != "." && part != "..");
        if !entry.is_file() || name.ends_with('/') || name.split('/').any(is_hidden) {
            continue;
        }
        let mut contents = Vec::new();
        // The sizes that a zip states may be false, so only what comes out is counted.
        entry.take(room + 1).read_to_end(&mut contents).map_err(|error| damaged(&error))?;
        room = room.checked_sub(contents.len() as u64).ok_or_else(|| {
            Problem::past_limit("the zip holds too much", format!("{} MB, unpacked", limits::FILE_BYTES >> 20))
        })?;
        files.push((plain_name(&name)?, contents));
    }
    while let Some(top) = files.first().and_then(|(name, _)| name.find('/').map(|at| name[..=at].to_owned()))
        && files.iter().all(|(name, _)| name.starts_with(&top))
    {
        files.iter_mut().for_each(|(name, _)| name.replace_range(..top.len(), ""));
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn zip_of(names: &[&str]) -> Vec<u8> {
        pack(&names.iter().map(|name| (name.to_string(), name.repeat(9).into_bytes())).collect::<Vec<_>>()).unwrap()
    }

    fn names_in(names: &[&str]) -> Result<Vec<String>, String> {
        let files = unpack(&zip_of(names)).map_err(|problem| problem.message)?;
        Ok(files.into_iter().map(|(name, _)| name).collect())
    }

    #[test]
    fn a_zip_opens_alike_from_any_system() {
        let wanted = Ok(vec!["philtre.yaml".to_owned(), "packs/é.yaml".to_owned()]);
        assert_eq!(names_in(&["philtre.yaml", "packs/é.yaml"]), wanted);
        assert_eq!(names_in(&["a\\philtre.yaml", "a\\packs\\é.yaml"]), wanted);
        assert_eq!(names_in(&["./a/b/philtre.yaml", "__MACOSX/a/x", "a/.DS_Store", "a/b/packs/é.yaml"]), wanted);
    }

    #[test]
    fn a_name_that_leaves_the_zip_is_refused() {
        for name in ["../x.yaml", "a/../../x.yaml", "/etc/x.yaml", "..\\x.yaml", "C:\\x.yaml"] {
            assert!(names_in(&["philtre.yaml", name]).unwrap_err().contains("cannot be the name of a file"), "{name}");
        }
    }

    #[test]
    fn a_zip_past_a_limit_is_refused() {
        let half = vec![0; limits::FILE_BYTES as usize / 2 + 1];
        let large = pack(&[("a.png".into(), half.clone()), ("b.png".into(), half)]).unwrap();
        assert_eq!(unpack(&large).unwrap_err().message, "the zip holds too much: the limit is 64 MB, unpacked");
        let many: NamedFiles = (0..=limits::PAGE_FILES).map(|n| (format!("{n}.png"), Vec::new())).collect();
        let refusal = unpack(&pack(&many).unwrap()).unwrap_err();
        assert_eq!(refusal.message, "the zip holds too many files: the limit is 5,000");
    }

    proptest! {
        #![proptest_config(crate::seeded(1000))]

        #[test]
        fn fuzz_zip(edits: Vec<(prop::sample::Index, u8)>, count in 0..6usize, cut: Option<prop::sample::Index>) {
            let mut bytes = zip_of(&["c/philtre.yaml", "c/packs/a.yaml", "c/b.png"]);
            edits.iter().take(count).for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
            bytes.truncate(cut.filter(|_| count == 0).map_or(bytes.len(), |at| at.index(bytes.len())));
            for (name, contents) in unpack(&bytes).unwrap_or_default() {
                prop_assert_eq!(plain_name(&name).ok(), Some(name.clone()));
                prop_assert!(contents.len() as u64 <= limits::FILE_BYTES);
            }
        }
    }
}
