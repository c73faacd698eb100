//! What is wrong with the words and patterns, taken together.

use indexmap::IndexMap;

use super::draw::Pools;
use super::lexicon::Term;
use super::prose::{GIVEN, ROOTS};
use super::shape::{NAME, Shape};
use super::{Scheme, line};
use crate::model::text::normalise;
use crate::model::word::{Pattern, Role, Word};
use crate::model::{Packs, limits};
use crate::problem::Problem;

/// For each slot that patterns of prose fill, the slots that their lines use.
type Uses = IndexMap<String, Vec<String>>;

/// Every problem in the words and patterns, each at its entry. Built-in words are not blamed for a GM's biomes.
pub fn check(packs: &Packs) -> Vec<Problem> {
    let scheme = Scheme::new(packs);
    let mut uses = Uses::new();
    for pattern in packs.patterns.iter().filter(|pattern| pattern.slot() != NAME) {
        uses.entry(pattern.slot()).or_default().extend(slots_in(&pattern.lines));
    }
    let nesting = Nesting::new(&uses);
    let from_words: Vec<String> = packs.words.iter().flat_map(|word| slots_in(lines_of(word))).collect();
    let is_used = |slot: &String| {
        ROOTS.iter().chain(&GIVEN).any(|root| root == slot)
            || uses.values().flatten().chain(&from_words).any(|used| used == slot)
    };
    let mut problems = Vec::new();
    for listed in packs.patterns.listings() {
        let (pattern, slot) = (&listed.entry, listed.entry.slot());
        let mut found = line_problems(pattern, &scheme, &uses);
        if slot != NAME {
            found.extend(nesting.problem(pattern, &uses));
            found.extend((!listed.builtin && !is_used(&slot)).then(|| {
                Problem::new(format!("no line uses the slot `{slot}`, which this pattern fills"))
                    .hint("say which slot it is for, as in `fills: name` or `fills: description`")
            }));
        }
        problems.extend(found.into_iter().map(|problem| problem.at(listed.place.clone())));
    }
    let shapes = scheme.all_pools();
    for term in &scheme.lexicon.terms {
        let Some(listed) = packs.words.listing(&term.word.name).filter(|listed| !listed.builtin) else { continue };
        problems.extend(word_problems(term, &scheme, &shapes, &uses).map(|problem| problem.at(listed.place.clone())));
    }
    problems
}

fn lines_of(word: &Word) -> impl Iterator<Item = &String> {
    word.phrase.iter().chain(&word.looks).chain(&word.lore)
}

fn slots_in<'a>(lines: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    lines.into_iter().flat_map(|line| line::slots(line)).flatten().collect()
}

fn line_problems(pattern: &Pattern, scheme: &Scheme, uses: &Uses) -> Vec<Problem> {
    let is_name = pattern.slot() == NAME;
    let problem = |line: &String| match is_name {
        true => Shape::new(line, pattern, &scheme.lexicon).err(),
        false => prose_problem(line, uses),
    };
    pattern.lines.iter().filter_map(problem).collect()
}

fn prose_problem(line: &str, uses: &Uses) -> Option<Problem> {
    let known = || GIVEN.into_iter().chain(uses.keys().map(String::as_str));
    line::slots(line).map_or_else(Some, |slots| {
        let unknown = slots.iter().find(|slot| !known().any(|known| known == *slot))?;
        Some(Problem::unknown("slot", unknown, known()))
    })
}

/// How many patterns deep each slot can go, counted no further than just past the limit.
fn depths(uses: &Uses) -> Vec<usize> {
    let deeper = |depths: Vec<usize>, _| {
        let depth = |slot: &String| uses.get_index_of(slot).map_or(1, |index| depths[index]);
        uses.values().map(|used| 1 + used.iter().map(depth).max().unwrap_or(0)).collect()
    };
    (0..=limits::RECURSION).fold(vec![0; uses.len()], deeper)
}

/// For each slot, whether filling those in `from` can lead to it.
fn reach(from: &[String], uses: &Uses) -> Vec<bool> {
    let (mut reached, mut waiting) = (vec![false; uses.len()], Vec::from_iter(from));
    while let Some(slot) = waiting.pop() {
        if let Some((index, _, used)) = uses.get_full(slot)
            && !std::mem::replace(&mut reached[index], true)
        {
            waiting.extend(used);
        }
    }
    reached
}

/// For each slot, how deep it goes and whether it leads back to itself.
struct Nesting {
    depths: Vec<usize>,
    loops: Vec<bool>,
}

impl Nesting {
    fn new(uses: &Uses) -> Self {
        let depths = depths(uses);
        let loops =
            |(index, used): (usize, &Vec<String>)| depths[index] > limits::RECURSION && reach(used, uses)[index];
        Self { loops: uses.values().enumerate().map(loops).collect(), depths }
    }

    fn problem(&self, pattern: &Pattern, uses: &Uses) -> Option<Problem> {
        let (slot, used) = (pattern.slot(), slots_in(&pattern.lines));
        let depth = used.iter().filter_map(|slot| self.depths.get(uses.get_index_of(slot)?)).max()?;
        let reached = (*depth >= limits::RECURSION).then(|| reach(&used, uses))?;
        if reached[uses.get_index_of(&slot)?] {
            let problem =
                Problem::new(format!("this pattern loops: it fills `{slot}`, and leads back to `{{{slot}}}`"));
            return Some(problem.hint("take that slot out of its lines, or out of the patterns that they use"));
        }
        // What merely leads into a loop is not at fault.
        let meets_loop = reached.iter().zip(&self.loops).any(|(reached, loops)| *reached && *loops);
        (!meets_loop).then(|| Problem::past_limit("patterns are nested too deeply here", limits::RECURSION))
    }
}

fn word_problems(term: &Term, scheme: &Scheme, shapes: &[Pools], uses: &Uses) -> impl Iterator<Item = Problem> {
    let word = &term.word;
    let stems = || scheme.lexicon.terms.iter().map(|term| term.stem.as_str());
    let partners = word.only.iter().chain(&word.never).filter(|name| Role::from_word(name).is_none());
    let strangers = partners.filter(|name| !stems().any(|stem| stem == normalise(name).trim_matches('-')));
    let mut problems: Vec<Problem> = strangers.map(|name| Problem::unknown("word", name, stems())).collect();
    if problems.is_empty() && !is_usable(term, scheme, shapes) {
        let problem = Problem::new(format!("the word `{}` can never be used", word.name));
        problems.push(problem.hint(
            "it needs a biome with all its `traits` and none that it `shuns`, words that it may go with, \
             and a pattern of names with a slot for its role",
        ));
    }
    problems.extend(lines_of(word).filter_map(|line| prose_problem(line, uses)));
    problems.into_iter()
}

/// Whether any name holds the word.
fn is_usable<'a>(term: &'a Term, scheme: &Scheme, shapes: &[Pools<'a>]) -> bool {
    let serves = |pools: &Pools<'a>, slot: usize| {
        let mut pools = pools.clone();
        pools.slots[slot] = vec![term];
        pools.search(&mut |name| scheme.allows(name).then_some(())).is_some()
    };
    let holds = |pool: &[&Term]| pool.iter().any(|other| std::ptr::eq(*other, term));
    shapes.iter().any(|pools| pools.slots.iter().enumerate().any(|(slot, pool)| holds(pool) && serves(pools, slot)))
}
