//! Where each of an answer's results goes.

use std::path::{Path, PathBuf};

use super::companions::{self, NewHandout};
use super::delivery::Delivery;
use super::overwrite::Guard;
use super::write::NewFile;
use crate::engine::{Answer, CREDIT_ENDING, Output, Pattern};
use crate::files::is_yaml;
use crate::files::seal::resealed;
use crate::model::{Format, ROLL_ENDING, digest, is_roll_name};
use crate::problem::{Problem, Result};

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
fn with_ending(stem: &Path, ending: &str) -> PathBuf {
    let mut path = stem.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// The pattern by which a path names several pictures, if it does.
pub fn pattern_of(path: &Path) -> Result<Option<Pattern>> {
    let refusal = |problem: Problem| problem.about("output").usage();
    let folder = path.parent().filter(|folder| !folder.is_dir()).unwrap_or(Path::new(""));
    if Pattern::new(&folder.to_string_lossy()).is_some_and(|pattern| pattern.has_placeholder()) {
        let problem = Problem::new("a folder's name cannot hold {name}, {code} or {n}");
        return Err(refusal(problem.hint("put it in the file's name, as in 'deck/{name}.png'")));
    }
    let format = Format::of_path(path);
    let name = if format.is_some() { path.file_stem() } else { path.file_name() };
    let is_meant = |pattern: &Pattern| pattern.has_placeholder() || matches!(format, Some(Format::Png | Format::Svg));
    let pattern = name.and_then(|name| Pattern::new(&name.to_string_lossy())).filter(is_meant);
    pattern.as_ref().map_or(Ok(()), Pattern::check).map_err(refusal)?;
    let is_word = |ending: &&str| ending.chars().all(char::is_alphabetic);
    match path.extension().and_then(|ending| ending.to_str()).filter(is_word) {
        Some(ending) if pattern.is_some() && format.is_none() => {
            Err(refusal(Problem::new(format!("pictures cannot be written as {ending}")).hint("end it in .png or .svg")))
        }
        _ => Ok(pattern),
    }
}

/// Refuses a result whose files a pattern cannot name.
fn check_pattern(pattern: &Pattern, output: &Output) -> Result<()> {
    let problem = if !matches!(output.format, Format::Png | Format::Svg) {
        Problem::new(format!("a pattern names pictures, and {} is one file", output.format))
            .hint("end it in .png or .svg")
    } else if pattern.names_things() && !output.has_a_file_each() {
        Problem::new("{name} and {code} need a picture for each card, and these are sheets")
            .hint("number them with {n}, or use `philtre cards` with `--layout single` or `--layout art`")
    } else {
        return Ok(());
    };
    Err(problem.about("output").usage())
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

    pub fn deliver(&self, answer: Answer, several: bool) -> Result<Delivery> {
        let pattern = self.output.map(pattern_of).transpose()?.flatten();
        let Answer { outputs, notices, seed, advice, revision } = answer;
        let mut delivery = Delivery { notices, advice, revision, seeds: Vec::from_iter(seed), ..Delivery::default() };
        let mut handouts = Vec::new();
        for output in outputs {
            let path = match (&pattern, self.output) {
                // Whatever the pattern does not name goes in its folder, under the usual name.
                (Some(pattern), Some(path)) => {
                    check_pattern(pattern, &output)?;
                    Some(path.with_file_name(format!("{}.{}", output.name, output.format.extension())))
                }
                _ => self.path(&output, several),
            };
            match path {
                None => delivery.text.extend(output.files.concat()),
                Some(path) => {
                    let handout = || NewHandout { path: path.clone(), source: output.source.clone() };
                    handouts.extend(output.format.is_paged().then(handout));
                    self.place(output, path, pattern.as_ref(), &mut delivery);
                }
            }
        }
        delivery.notices.extend(companions::stale(&handouts, pattern.as_ref(), &delivery.files));
        Ok(delivery)
    }

    fn place(&self, output: Output, path: PathBuf, pattern: Option<&Pattern>, delivery: &mut Delivery) {
        let (stem, extension) = (path.with_extension(""), output.format.extension());
        let paths: Vec<PathBuf> = match (pattern, output.endings()) {
            (Some(pattern), _) => {
                output.names_by(pattern).iter().map(|name| path.with_file_name(format!("{name}.{extension}"))).collect()
            }
            (None, endings) if endings == [""] => vec![path.clone()],
            (None, endings) => endings.iter().map(|end| with_ending(&stem, &format!("{end}.{extension}"))).collect(),
        };
        let Output { format, mut files, listing, extent, roll, source, .. } = output;
        let extent = if extent.is_empty() { String::new() } else { format!(" ({extent})") };
        // Nothing is saved beside a device or a pipe.
        let is_file = path.metadata().map_or(true, |about| about.is_file());
        let roll =
            roll.filter(|_| is_file).map(|text| self.roll_file(&stem, &text, source.as_deref(), &mut delivery.notices));
        let credit =
            listing.credit.filter(|_| is_file).map(|text| NewFile::new(with_ending(&stem, CREDIT_ENDING), text + "\n"));
        let keep =
            |credit: &NewFile| format!("If you share these pictures, pass on {} with them.", credit.path.display());
        delivery.advice.extend(credit.as_ref().map(keep));
        let saved = roll.as_ref().map(|roll| format!(" and {}", roll.path.display())).unwrap_or_default();
        delivery.files.extend(roll.into_iter().chain(credit));
        if let ([file], [path]) = (files.as_mut_slice(), paths.as_slice()) {
            if format.is_paged() && path.extension().is_some_and(|own| !own.eq_ignore_ascii_case(format.extension())) {
                let message =
                    format!("{} holds {}, whatever its name says", path.display(), format.word().to_uppercase());
                delivery
                    .notices
                    .push(Problem::new(message).hint("philtre writes pdf, png, svg, typ, json, yaml, md and text"));
            }
            let mut file = NewFile::new(path.clone(), std::mem::take(file));
            if is_yaml(path) && !format.is_paged() && !is_roll_name(path) {
                file.bytes = resealed(&String::from_utf8_lossy(&file.bytes), &self.maker).into_bytes();
            }
            delivery.lines.push(format!("wrote {}{extent}{saved}", path.display()));
            return delivery.files.push(file);
        }
        let (first, last) = (paths[0].display(), paths[paths.len() - 1].display());
        delivery.lines.push(format!("wrote {first} to {last}{extent}{saved}"));
        delivery.files.extend(paths.into_iter().zip(files).map(|(path, bytes)| NewFile::new(path, bytes)));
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
