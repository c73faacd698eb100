//! What went wrong, where, and how to fix it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// The most names that a hint offers to choose from.
const LISTED_NAMES: usize = 40;

/// The result of any stage.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A text file, kept so that a problem can quote it.
#[derive(Debug)]
pub struct Source {
    /// The path as the user knows it.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }

    /// What stands before the name of a file that is embedded in the program.
    pub const BUILTIN: &str = "built-in ";

    pub fn is_builtin(&self) -> bool {
        self.name.starts_with(Self::BUILTIN)
    }
}

/// A stretch of a source file.
#[derive(Debug, Clone)]
pub struct Place {
    pub source: Arc<Source>,
    /// Byte offsets into the text.
    pub span: Range<usize>,
}

impl Place {
    pub fn new(source: &Arc<Source>, span: Range<usize>) -> Self {
        Self { source: source.clone(), span }
    }

    /// The whole of a line, counted from 1.
    pub fn line_of(source: &Arc<Source>, line: usize) -> Self {
        let mut lines = source.text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(line.saturating_sub(1)).map(str::len).sum();
        Self::new(source, start..start + lines.next().map_or(0, |text| text.trim_end().len()))
    }

    /// The line on which the place starts, counted from 1.
    pub fn line(&self) -> usize {
        let before = &self.source.text.as_bytes()[..self.span.start.min(self.source.text.len())];
        1 + before.iter().filter(|&&byte| byte == b'\n').count()
    }

    /// The first line of the place, and the part of that line to underline.
    fn excerpt(&self) -> (&str, Range<usize>) {
        let text = self.source.text.as_str();
        let from = text.floor_char_boundary(self.span.start);
        let start = line_start(text, from);
        let line = text[start..].lines().next().unwrap_or_default();
        let from = (from - start).min(line.len());
        let to = line.floor_char_boundary(self.span.end.saturating_sub(start)).max(from);
        (line, from..to)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.source.name, self.line())
    }
}

/// One thing wrong: a lowercase message, a place, and a separate hint.
#[derive(Debug, Clone)]
pub struct Problem {
    pub message: String,
    pub place: Option<Place>,
    pub hint: Option<String>,
    /// The key of the option that it concerns.
    pub field: Option<Box<str>>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, hint: None, field: None }
    }

    /// A name that is not among `known`, with the nearest one as the hint.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let problem = Self::new(format!("unknown {what} `{name}`"));
        match nearest(name, known.iter().copied()) {
            Some(near) => problem.hint(format!("did you mean `{near}`?")),
            None if known.is_empty() || known.len() > LISTED_NAMES => problem,
            None => problem.hint(format!("choose from {}", known.join(", "))),
        }
    }

    /// Input past one of the limits in `model::limits`.
    pub fn past_limit(what: &str, limit: impl fmt::Display) -> Self {
        Self::new(format!("{what}: the limit is {limit}"))
    }

    /// The same for a limit on bytes, which is given in megabytes.
    pub fn past_size(what: &str, bytes: u64) -> Self {
        Self::past_limit(what, format!("{} MB", bytes >> 20))
    }

    /// The problem as one with the option of this key.
    pub fn about(self, key: &str) -> Self {
        Self { field: Some(key.into()), ..self }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    /// The problem at this place, unless it has one of its own.
    pub fn or_at(self, place: &Place) -> Self {
        Self { place: self.place.or_else(|| Some(place.clone())), ..self }
    }

    /// Each problem once, though it was met many times.
    pub fn distinct(problems: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut seen = std::collections::HashSet::new();
        let key = |problem: &Self| {
            (problem.message.clone(), problem.place.as_ref().map(|at| (at.source.name.clone(), at.span.start)))
        };
        problems.into_iter().filter(|problem| seen.insert(key(problem))).collect()
    }

    /// This one, standing for so many others of its kind.
    pub fn and_more(self, more: usize) -> Self {
        match more {
            0 => self,
            _ => Self { message: format!("{} (and {more} more like it)", self.message), ..self },
        }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// This problem as a fault in the command line, which exits with 2.
    pub fn usage(self) -> Error {
        Error::Usage(Box::new(self))
    }

    /// The problem as a terminal shows it, under the heading `error` or `note`.
    pub fn render(&self, heading: &'static str) -> String {
        let mut group = Group::with_title(Level::ERROR.with_name(heading).primary_title(&self.message));
        if let Some(place) = &self.place {
            let (line, span) = place.excerpt();
            let snippet = Snippet::source(line).line_start(place.line()).path(&place.source.name);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(hint));
        }
        Renderer::plain().render(&[group])
    }
}

/// Why a run stopped.
#[derive(Debug, Clone)]
pub enum Error {
    /// The command line asks for something impossible. Exit 2.
    Usage(Box<Problem>),
    /// The files are at fault, or the rules forbid it. Exit 1.
    Data(Vec<Problem>),
}

impl Error {
    pub fn problems(&self) -> &[Problem] {
        match self {
            Self::Usage(problem) => std::slice::from_ref(problem),
            Self::Data(problems) => problems,
        }
    }

    pub fn into_problems(self) -> Vec<Problem> {
        match self {
            Self::Usage(problem) => vec![*problem],
            Self::Data(problems) => problems,
        }
    }

    /// Fails if there is any problem.
    pub fn unless_empty(problems: Vec<Problem>) -> Result<()> {
        if problems.is_empty() { Ok(()) } else { Err(Self::Data(problems)) }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Data(vec![problem])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rendered: Vec<String> = self.problems().iter().map(|p| p.render("error")).collect();
        f.write_str(&rendered.join("\n\n"))
    }
}

/// The offset at which the line starts that holds the byte at `at`.
pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// The known name that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let length = name.chars().count();
    let slips = (length / 3).clamp(1, 4);
    known
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= slips)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= slips)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}
