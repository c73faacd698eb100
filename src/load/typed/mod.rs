//! Turns nodes into typed values, and carries on past each mistake so that one run reports them all.

mod deserializer;

use serde::de::DeserializeOwned;

pub use deserializer::Reference;
use deserializer::{State, Typed};

use super::yaml::Node;
use crate::files::SourceFile;
use crate::problem::{Error, Problem, Result};

/// How many mistakes are reported for one entry before it is given up.
const MOST_MISTAKES: usize = 40;

/// Reads the values of one file.
#[derive(Default)]
pub struct Reader<'a> {
    pub problems: Vec<Problem>,
    state: State<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a SourceFile) -> Self {
        Self { problems: Vec::new(), state: State { file: Some(file), ..State::default() } }
    }

    /// The uses of other entries' names in all that was read.
    pub fn take_references(&mut self) -> Vec<Reference> {
        self.state.references.take()
    }

    /// The value, less whatever is wrong in it; none if too little is left.
    pub fn read<T: DeserializeOwned>(&mut self, node: &Node) -> Option<T> {
        self.state.skipped.clear();
        let references = self.state.references.get_mut().len();
        for _ in 0..MOST_MISTAKES {
            self.state.references.get_mut().truncate(references);
            let fault = match Typed::new(node, &self.state).read() {
                Ok(value) => return Some(value),
                Err(fault) => fault,
            };
            self.problems.extend(fault.problem.map(|problem| *problem));
            match fault.node {
                Some(wrong) if !std::ptr::eq(wrong, node) => self.state.skipped.insert(wrong),
                _ => break,
            };
        }
        None
    }

    /// The value, or everything that is wrong in it.
    pub fn whole<T: DeserializeOwned>(mut self, node: &Node) -> Result<T> {
        match self.read(node) {
            Some(value) if self.problems.is_empty() => Ok(value),
            _ => Err(Error::Data(self.problems)),
        }
    }
}
