//! Markdown files: their front matter, pictures, blocks and page breaks.

use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use serde::de::DeserializeOwned;

use super::controls::controls;
use super::front_matter;
use super::typed::Reader;
use super::yaml::{self, Node};
use crate::dialect;
use crate::files::{SharedFiles, SourceFile};
use crate::markup::COLUMN_BREAK;
use crate::model::text::normalise;
use crate::model::{Block, Columns, Edition, Front, Image, MARKDOWN, Manuscript, Packs, Piece, System, limits};
use crate::problem::{Error, Place, Problem, Result, Source};

/// The lines that break the page, as other tools write them too.
const PAGE_BREAKS: [&str; 5] = ["\\pagebreak", "\\newpage", "\\page", "<!-- pagebreak -->", "<!--pagebreak-->"];

/// The GM's files as one manuscript. The first to give a key of the front matter sets it.
pub fn manuscript(files: &SharedFiles, paths: &[PathBuf], packs: &Packs) -> Result<Manuscript> {
    let mut reading = Reading::new(packs, 0);
    for path in paths {
        let read = SourceFile::named(files, path).and_then(|file| reading.file(&file, None));
        reading.problems.extend(read.err());
    }
    reading.finish()
}

/// A system's own booklet.
pub fn booklet(system: System, edition: Edition, packs: &Packs) -> Result<Manuscript> {
    Reading::new(packs, 0).booklet(system, edition, None)
}

struct Reading<'a> {
    packs: &'a Packs,
    /// How many chapters deep this is.
    depth: usize,
    bytes: usize,
    picture_bytes: std::cell::Cell<usize>,
    /// How many chapters have been asked for.
    borrowed: usize,
    /// How many links and marks for the index have been read.
    references: usize,
    manuscript: Manuscript,
    problems: Vec<Problem>,
}

/// What one pass over a file finds.
#[derive(Default)]
struct Scan {
    front: Option<Range<usize>>,
    /// Stretches that are no part of the prose, with what stands there.
    cuts: Vec<(Range<usize>, Option<Piece>)>,
    /// Footnotes and link addresses, which any stretch of prose may refer to.
    definitions: Vec<Range<usize>>,
    code: Vec<Range<usize>>,
    images: Vec<(String, Range<usize>)>,
    /// Each chapter's start and title.
    chapters: Vec<(usize, String)>,
}

impl<'a> Reading<'a> {
    fn new(packs: &'a Packs, depth: usize) -> Self {
        let (picture_bytes, manuscript, problems) = Default::default();
        Self { packs, depth, bytes: 0, picture_bytes, borrowed: 0, references: 0, manuscript, problems }
    }

    fn finish(self) -> Result<Manuscript> {
        Error::unless_empty(self.problems).map(|()| self.manuscript)
    }

    fn booklet(mut self, system: System, edition: Edition, heading: Option<&str>) -> Result<Manuscript> {
        let file = self.packs.booklets.get(&(system, edition));
        self.file(file.ok_or_else(|| Problem::new(format!("no pack has a {edition} booklet for {system}")))?, heading)?;
        self.finish()
    }

    /// Adds a file, or just the chapter under `heading`.
    fn file(&mut self, file: &SourceFile, heading: Option<&str>) -> Result<(), Problem> {
        let mut source = file.text()?;
        self.count(source.text.len())?;
        let (mut cover, mut embedded) = Default::default();
        if !file.builtin {
            let converted = dialect::commonmark_for_print(&source);
            self.manuscript.notes.extend(converted.notes);
            (source, cover, embedded) = (converted.source, converted.cover, converted.embedded);
        }
        let mut scan = self.scan(&source, file)?;
        self.count(repeated(&source.text, &scan))?;
        let mut wanted = 0..source.text.len();
        if let Some(heading) = heading {
            let titles = || scan.chapters.iter().map(|(_, title)| title.as_str());
            let at = titles().position(|title| normalise(title) == normalise(heading));
            let at = at.ok_or_else(|| Problem::unknown("chapter", heading, titles()))?;
            wanted = scan.chapters[at].0..scan.chapters.get(at + 1).map_or(wanted.end, |next| next.0);
        }
        if let Some(span) = scan.front.clone() {
            self.front(&Place::new(&source, span), file);
        }
        let ([title, subtitle], front) = (cover, &mut self.manuscript.front);
        (front.title, front.subtitle) = (front.title.take().or(title), front.subtitle.take().or(subtitle));
        // A picture's address is made unique, since two files may each have an `art/map.png`.
        let mut renamed = Vec::new();
        for (address, span) in &scan.images {
            let key = self.image(address, file, &Place::new(&source, span.clone()), embedded.contains(address));
            renamed.extend(key.filter(|key| key != address).map(|key| (address.clone(), key)));
        }
        let body = scan.front.as_ref().map_or(0, |front| front.end);
        let found = controls(&source, body);
        self.references += found.links.len() + found.marks;
        if self.references > limits::ZINE_REFERENCES {
            let problem = Problem::past_limit("too many links and marks for the index", limits::ZINE_REFERENCES);
            return Err(problem.at(Place::new(&source, body..body)));
        }
        for (span, mut picture) in found.bleeds {
            if scan.cuts.len() >= limits::ZINE_BLOCKS {
                let problem = Problem::past_limit("too many blocks and pictures to the edge", limits::ZINE_BLOCKS);
                return Err(problem.at(Place::new(&source, span)));
            }
            let key = renamed.iter().find(|(address, _)| *address == picture.address);
            picture.address = key.map_or(picture.address, |(_, key)| key.clone());
            let is_read = self.manuscript.images.contains_key(&picture.address);
            scan.cuts.push((span, is_read.then_some(Piece::Bleed(picture))));
        }
        self.problems.extend(found.mistakes);
        self.manuscript.notes.extend(found.notes);
        self.manuscript.links.extend(found.links.into_iter().filter(|_| !file.builtin));
        let definitions: String =
            scan.definitions.iter().map(|span| format!("\n\n{}", &source.text[span.clone()])).collect();
        scan.cuts.sort_by_key(|(span, _)| span.start);
        scan.cuts.retain(|(span, _)| wanted.contains(&span.start));
        let mut next = wanted.start;
        for (span, piece) in scan.cuts.into_iter().chain([(wanted.end..wanted.end, None)]) {
            let prose = source.text.get(next..span.start).unwrap_or_default();
            if !prose.trim().is_empty() {
                let text = prose.to_owned() + if prose.contains('[') { &definitions } else { "" };
                let text = renamed.iter().fold(text, |text, (address, key)| readdressed(text, address, key));
                self.manuscript.pieces.push((Piece::Prose(text), Place::new(&source, next..span.start)));
            }
            next = next.max(span.end);
            self.manuscript.pieces.extend(piece.map(|piece| (piece, Place::new(&source, span))));
        }
        Ok(())
    }

    fn count(&mut self, bytes: usize) -> Result<(), Problem> {
        self.bytes = self.bytes.saturating_add(bytes);
        let limit = || format!("{} MB of Markdown", limits::ZINE_BYTES >> 20);
        if self.bytes > limits::ZINE_BYTES { Err(Problem::past_limit("the zine is too long", limit())) } else { Ok(()) }
    }

    fn scan(&mut self, source: &Arc<Source>, file: &SourceFile) -> Result<Scan, Problem> {
        let text = source.text.as_str();
        let fronted = if text.trim_start().starts_with("---") {
            Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        } else {
            Options::empty()
        };
        let parser = Parser::new_ext(text, MARKDOWN | fronted);
        let definitions = parser.reference_definitions().iter().map(|(_, link)| link.span.clone()).collect();
        let mut scan = Scan { definitions, ..Scan::default() };
        let (mut depth, mut cells_end) = (0, 0);
        let (mut notes, mut cited) = (Vec::new(), HashSet::new());
        for (event, span) in parser.into_offset_iter() {
            let place = || Place::new(source, span.clone());
            let Event::Start(tag) = event else {
                depth -= usize::from(matches!(event, Event::End(_)));
                match event {
                    Event::FootnoteReference(name) => drop(cited.insert(normalise(&name))),
                    Event::End(TagEnd::TableCell) => cells_end = span.end,
                    Event::End(TagEnd::TableRow) => self.problems.extend(spare_cells(source, cells_end..span.end)),
                    _ => {}
                }
                continue;
            };
            depth += 1;
            match tag {
                _ if depth > limits::NESTING => {
                    return Err(Problem::past_limit("this is nested too deep", limits::NESTING).at(place()));
                }
                Tag::MetadataBlock(_) if text[..span.start].trim().is_empty() => {
                    scan.front = Some(inside(text, &span));
                    scan.cuts.push((span, None));
                }
                Tag::CodeBlock(CodeBlockKind::Fenced(language)) if language.trim().eq_ignore_ascii_case("philtre") => {
                    if depth > 1 {
                        return Err(Problem::new("a philtre block cannot stand in a list, quote or footnote")
                            .at(place())
                            .hint("start it at the margin"));
                    } else if scan.cuts.len() >= limits::ZINE_BLOCKS {
                        return Err(Problem::past_limit("too many blocks", limits::ZINE_BLOCKS).at(place()));
                    }
                    let piece = self.block(&Place::new(source, inside(text, &span)), file);
                    scan.code.push(span.clone());
                    scan.cuts.push((span, piece));
                }
                Tag::CodeBlock(_) => scan.code.push(span),
                Tag::FootnoteDefinition(name) => notes.push((normalise(&name), span)),
                Tag::Image { dest_url, .. } => scan.images.push((dest_url.into_string(), span)),
                Tag::Heading { level: HeadingLevel::H1, .. } => {
                    scan.chapters.push((
                        span.start,
                        text[span].lines().next().unwrap_or_default().trim_matches(['#', ' ']).to_owned(),
                    ));
                }
                _ => {}
            }
        }
        for (name, span) in notes {
            // A note that nothing refers to loses its label, and so is printed where it stands.
            match text[span.clone()].find("]:").filter(|_| !cited.remove(&name)) {
                Some(label) => scan.cuts.push((span.start..span.start + label + 2, None)),
                None => scan.definitions.push(span),
            }
        }
        scan.definitions.sort_by_key(|span| span.start);
        let mut start = 0;
        for line in text.split_inclusive('\n') {
            let piece = match line.trim().to_lowercase().as_str() {
                "\\backcover" => Some(Piece::BackCover),
                COLUMN_BREAK => Some(Piece::Prose(COLUMN_BREAK.to_owned())),
                "\\printindex" => Some(Piece::Index),
                "\\onecolumn" => Some(Piece::Columns(Columns::One)),
                "\\twocolumn" => Some(Piece::Columns(Columns::Two)),
                word => PAGE_BREAKS.contains(&word).then_some(Piece::PageBreak),
            };
            if piece.is_some() && !scan.code.iter().any(|span| span.contains(&start)) {
                if scan.cuts.len() >= limits::ZINE_BLOCKS {
                    let problem = Problem::past_limit("too many blocks and page breaks", limits::ZINE_BLOCKS);
                    return Err(problem.at(Place::new(source, start..start + line.len())));
                }
                scan.cuts.push((start..start + line.len(), piece));
            }
            start += line.len();
        }
        Ok(scan)
    }

    /// The YAML in a stretch of the file.
    fn yaml<T: DeserializeOwned + Default>(
        &mut self,
        part: &Place,
        file: &SourceFile,
        tidy: impl FnOnce(&mut Node),
    ) -> Option<T> {
        let read = || match yaml::parse_part(part)?.first_mut() {
            Some(node) => {
                tidy(node);
                Reader::new(file).whole(node)
            }
            None => Ok(T::default()),
        };
        read().map_err(|error: Error| self.problems.extend(error.into_problems())).ok()
    }

    fn front(&mut self, part: &Place, file: &SourceFile) {
        let (mut packs, mut slips) = (Vec::new(), Vec::new());
        let read = self.yaml(part, file, |front| {
            packs = front_matter::packs(front, file);
            slips = front_matter::keep_ours(front);
        });
        self.problems.extend(packs.into_iter().filter_map(Result::err));
        self.manuscript.notes.extend(slips);
        let Some(mut later): Option<Front> = read else { return };
        let place = |words: &str| {
            let at = part.span.start + part.source.text[part.span.clone()].find(words).unwrap_or_default();
            Place::new(&part.source, at..at + words.len())
        };
        let is_picture = |cover: &String| crate::files::has_extension(cover.as_ref(), &Image::EXTENSIONS);
        if let Some(address) = later.cover.clone().filter(is_picture) {
            later.cover = self.image(&address, file, &place(&address), false);
        } else if let Some(cover) = later.cover.as_ref().filter(|cover| cover.ends_with('}')) {
            let problem = Problem::new("a cover takes no attributes").at(place(cover));
            self.problems.push(problem.hint("give the file's name alone, and add the line `cover_bleed: true`"));
        } else if later.has_bleed_cover() && !self.manuscript.front.cover.as_ref().is_some_and(is_picture) {
            let problem = Problem::new("a cover to the edge of the paper needs a picture of your own");
            self.problems.push(problem.at(place("cover_")).hint("name its file, as in `cover: cover.png`"));
        }
        let first = std::mem::take(&mut self.manuscript.front);
        self.manuscript.front = Front {
            title: first.title.or(later.title),
            subtitle: first.subtitle.or(later.subtitle),
            author: first.author.or(later.author),
            date: first.date.or(later.date),
            lang: first.lang.or(later.lang),
            cover: first.cover.or(later.cover),
            cover_bleed: first.cover_bleed.or(later.cover_bleed),
            cover_title: first.cover_title.or(later.cover_title),
            licence: first.licence.or(later.licence),
            credit: first.credit.or(later.credit),
            size: first.size.or(later.size),
            contents: first.contents.or(later.contents),
            columns: first.columns.or(later.columns),
            index: first.index.or(later.index),
            page_references: first.page_references.or(later.page_references),
        };
    }

    /// Reads a picture, and returns the address under which it is kept. One on the web is passed over with a note, and
    /// so is one that Obsidian would have looked for in parts of its vault that we may not read.
    fn image(&mut self, address: &str, file: &SourceFile, place: &Place, embedded: bool) -> Option<String> {
        let path = address.replace("%20", " ");
        // A web site gives a path from its own top, which may be this folder or one below.
        let is_sought = embedded || path.starts_with('/');
        let path = is_sought.then(|| file.find_by_name(path.trim_start_matches('/'))).flatten().unwrap_or(path);
        let image = file.picture(&path, &self.picture_bytes).and_then(|bytes| Image::new(&bytes).map_err(Problem::new));
        let passed_over = embedded || address.contains("://");
        let told = if passed_over { &mut self.manuscript.notes } else { &mut self.problems };
        let hinted = |problem: Problem| match embedded {
            true => {
                problem.hint("it is left out; copy it, or the vault's folder of attachments, into this file's folder")
            }
            false => problem,
        };
        let image = image.map_err(|problem| told.push(hinted(problem).at(place.clone()))).ok()?;
        let mut key = address.to_owned();
        while self.manuscript.images.get(&key).is_some_and(|other| *other != image) {
            key.insert_str(0, "./");
        }
        self.manuscript.images.insert(key.clone(), image);
        Some(key)
    }

    fn block(&mut self, part: &Place, file: &SourceFile) -> Option<Piece> {
        let block: Block = self.yaml(part, file, |_| {})?;
        if let Some(Err(unknown)) = block.named_system().map(|system| self.packs.system(system)) {
            self.problems.push(unknown.at(part.clone()));
            return None;
        }
        let Some(system) = block.chapter else { return Some(Piece::Block(Box::new(block))) };
        self.borrowed += 1;
        if self.borrowed > limits::ZINE_CHAPTERS {
            let problem = Problem::past_limit("too many chapters", limits::ZINE_CHAPTERS).at(part.clone());
            self.problems.extend((self.borrowed == limits::ZINE_CHAPTERS + 1).then_some(problem));
            return None;
        }
        // One level is all that a zine needs, and it ends any loop of booklets at once.
        let chapter = match self.depth {
            0 => Reading::new(self.packs, 1).booklet(system, Edition::Full, block.heading.as_deref()),
            _ => Err(Problem::past_limit("a chapter that is pulled in cannot pull in another", "one level").into()),
        };
        let placed = |problem: Problem| problem.or_at(part);
        let chapter =
            chapter.map_err(|error| self.problems.extend(error.into_problems().into_iter().map(placed))).ok()?;
        Some(Piece::Chapter(system, Box::new(chapter)))
    }
}

/// The prose with a picture's address changed where it is an address, and not where it is only mentioned.
fn readdressed(prose: String, old: &str, new: &str) -> String {
    let leads = ["](", "]( ", "](<", "]:", "]: ", "]: <"];
    leads.iter().fold(prose, |prose, lead| prose.replace(&format!("{lead}{old}"), &format!("{lead}{new}")))
}

/// A problem if there are words after a row's last cell, since Markdown would drop them.
fn spare_cells(source: &Arc<Source>, rest: Range<usize>) -> Option<Problem> {
    source.text.get(rest.clone())?.contains(|letter: char| letter != '|' && !letter.is_whitespace()).then(|| {
        Problem::new("this row has more cells than its table has headings")
            .at(Place::new(source, rest))
            .hint("add a heading, or write `\\|` for a bar that is part of the text")
    })
}

/// The lines of a fenced stretch, less its fences.
fn inside(text: &str, span: &Range<usize>) -> Range<usize> {
    let whole = text[span.clone()].trim_end();
    let start = whole.find('\n').map_or(whole.len(), |at| at + 1);
    let closed = whole.rfind('\n').filter(|&at| whole[at..].trim().chars().all(|mark| "`~-.".contains(mark)));
    span.start + start..span.start + closed.map_or(whole.len(), |at| at + 1).max(start)
}

/// The bytes that definitions add by being used again: a footnote at each further mention, and all of them, at a
/// thirty-second of the weight since they are only read, after each stretch of prose.
fn repeated(text: &str, scan: &Scan) -> usize {
    let label = |after: &str| after.split_once(']').map(|(label, _)| normalise(label));
    let note = |span: &Range<usize>| Some((label(text[span.clone()].strip_prefix("[^")?)?, span.len()));
    let notes: std::collections::HashMap<String, usize> = scan.definitions.iter().rev().filter_map(note).collect();
    let mentions: usize = text.split("[^").skip(1).filter_map(|after| notes.get(&label(after)?)).sum();
    let carried = scan.definitions.iter().map(Range::len).sum::<usize>().saturating_mul(scan.cuts.len()) / 32;
    // The definition itself and the first mention are in the text already.
    mentions.saturating_sub(2 * notes.values().sum::<usize>()) + carried
}
