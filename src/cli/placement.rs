//! Where each of an answer's results goes.

use std::path::{Path, PathBuf};

use super::companions;
use super::delivery::Delivery;
use super::overwrite::Guard;
use super::write::NewFile;
use crate::engine::{Answer, Output};
use crate::files::is_yaml;
use crate::files::seal::resealed;
use crate::model::{Format, ROLL_ENDING, digest};
use crate::problem::Problem;

pub struct Placement<'a> {
    /// What `-o` names: a path without an extension is a folder.
    pub output: Option<&'a Path>,
    /// The folder that is used without it.
    pub home: PathBuf,
    pub guard: Guard<'a>,
    /// What the seal of a YAML file calls this command.
    pub maker: String,
}

/// The path with this added to its name.
pub fn with_ending(stem: &Path, ending: &str) -> PathBuf {
    let mut path = stem.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

impl Placement<'_> {
    /// The place of one of several results.
    pub fn in_folder(&self, name: &str, format: Format) -> PathBuf {
        self.output.unwrap_or(&self.home).join(format!("{name}.{}", format.extension()))
    }

    /// The file of a result; none if it goes to standard output.
    fn path(&self, output: &Output, several: bool) -> Option<PathBuf> {
        let usual = self.in_folder(&output.name, output.format);
        match (self.output, &output.source) {
            (Some(path), _) if several || path.is_dir() || (path.extension().is_none() && !path.exists()) => {
                Some(usual)
            }
            (Some(path), _) => Some(path.to_owned()),
            (None, _) if !output.format.is_paged() => several.then_some(usual),
            // A handout that is beside its roll is brought up to date there.
            (None, Some(roll)) if output.roll.is_some() || companions::has_handout(roll, output.format) => {
                Some(roll.with_file_name(usual.file_name()?))
            }
            (None, _) => Some(usual),
        }
    }

    pub fn deliver(&self, answer: Answer, several: bool) -> Delivery {
        let Answer { outputs, notices, seed, advice, revision } = answer;
        let mut delivery = Delivery { notices, advice, revision, seeds: Vec::from_iter(seed), ..Delivery::default() };
        let mut handouts = Vec::new();
        for output in outputs {
            match self.path(&output, several) {
                None => delivery.text.extend(output.files.concat()),
                Some(path) => {
                    handouts.extend(output.format.is_paged().then(|| (path.clone(), output.source.clone())));
                    self.place(output, path, &mut delivery);
                }
            }
        }
        delivery.notices.extend(companions::stale(&handouts, &delivery.files));
        delivery
    }

    fn place(&self, output: Output, path: PathBuf, delivery: &mut Delivery) {
        let Output { format, mut files, extent, roll, source, .. } = output;
        let extent = if extent.is_empty() { String::new() } else { format!(" ({extent})") };
        let stem = path.with_extension("");
        // Nothing is saved beside a device or a pipe.
        let roll = roll.filter(|_| path.metadata().map_or(true, |about| about.is_file()));
        let roll = roll.map(|text| self.roll_file(&stem, &text, source.as_deref(), &mut delivery.notices));
        let saved = roll.as_ref().map(|roll| format!(" and {}", roll.path.display())).unwrap_or_default();
        delivery.files.extend(roll);
        if let [file] = files.as_mut_slice() {
            if format.is_paged() && path.extension().is_some_and(|own| !own.eq_ignore_ascii_case(format.extension())) {
                let message =
                    format!("{} holds {}, whatever its name says", path.display(), format.word().to_uppercase());
                delivery
                    .notices
                    .push(Problem::new(message).hint("philtre writes pdf, png, svg, typ, json, yaml, md and text"));
            }
            let mut file = NewFile::new(path.clone(), std::mem::take(file));
            if is_yaml(&path) && !format.is_paged() && !path.to_string_lossy().ends_with(ROLL_ENDING) {
                file.bytes = resealed(&String::from_utf8_lossy(&file.bytes), &self.maker).into_bytes();
            }
            delivery.lines.push(format!("wrote {}{extent}{saved}", path.display()));
            return delivery.files.push(file);
        }
        let digits = files.len().to_string().len();
        let page = |number: usize| with_ending(&stem, &format!("-{number:0digits$}.{}", format.extension()));
        delivery.lines.push(format!("wrote {} to {}{extent}{saved}", page(1).display(), page(files.len()).display()));
        delivery.files.extend((1..).map(page).zip(files).map(|(path, bytes)| NewFile::new(path, bytes)));
    }

    /// A roll at `stem.roll.yaml`, unless that may not be replaced, and then under the next number. A reroll of `source`
    /// is sealed as one, since no command would make it again.
    fn roll_file(&self, stem: &Path, text: &str, source: Option<&Path>, notices: &mut Vec<Problem>) -> NewFile {
        let real = |path: &Path| path.canonicalize().ok();
        let name = |source: &Path| digest(&[&source.file_name().unwrap_or_default().to_string_lossy()]) as u32;
        let text =
            source.map_or_else(|| text.to_owned(), |source| resealed(text, &format!("reroll-{:08x}", name(source))));
        let mut file = NewFile::new(with_ending(stem, ROLL_ENDING), text);
        let mut refusal = None;
        for number in 2.. {
            file.updates_roll = source.is_some_and(|source| real(source) == real(&file.path));
            match self.guard.permit(&file) {
                Ok(()) if file.path.symlink_metadata().is_err() || file.path.is_file() => break,
                Ok(()) => {}
                Err(error) => drop(refusal.get_or_insert(error)),
            }
            file.path = with_ending(stem, &format!("-{number}{ROLL_ENDING}"));
        }
        let kept = refusal.into_iter().flat_map(|error| error.into_problems());
        notices.extend(
            kept.map(|problem| Problem::new(format!("{}, and this roll is {}", problem.message, file.path.display()))),
        );
        file
    }
}
