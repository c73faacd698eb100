//! Turns nodes into typed values, and carries on past each mistake so that one run reports them all.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use serde::de::DeserializeOwned;

use super::typed::Typed;
use super::yaml::Node;
use crate::model::PackFile;
use crate::problem::{Place, Problem};

/// How many mistakes are reported for one entry before it is given up.
const PATIENCE: usize = 40;

/// A use of another entry's name, to check once every pack is in.
#[derive(Debug)]
pub struct Reference {
    /// The name of the referring type, such as `BiomeId`.
    pub to: &'static str,
    pub name: String,
    pub place: Place,
}

/// Reads the values of one file.
#[derive(Default)]
pub struct Reader<'a> {
    /// The file, for the pictures that it names.
    pub file: Option<&'a PackFile>,
    pub problems: Vec<Problem>,
    pub references: RefCell<Vec<Reference>>,
    /// The size of all the pictures read so far.
    pub(super) picture_bytes: Cell<usize>,
    /// The values already found wrong, which the next try passes over.
    skipped: HashSet<*const Node>,
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a PackFile) -> Self {
        Self { file: Some(file), ..Self::default() }
    }

    pub(super) fn skips(&self, node: &Node) -> bool {
        !self.skipped.is_empty() && self.skipped.contains(&std::ptr::from_ref(node))
    }

    /// The value, less whatever is wrong in it; none if too little is left.
    pub fn read<T: DeserializeOwned>(&mut self, node: &Node) -> Option<T> {
        self.skipped.clear();
        let references = self.references.get_mut().len();
        for _ in 0..PATIENCE {
            self.references.get_mut().truncate(references);
            let fault = match Typed::new(node, self).read() {
                Ok(value) => return Some(value),
                Err(fault) => fault,
            };
            self.problems.extend(fault.problem.map(|problem| *problem));
            match fault.node {
                Some(wrong) if !std::ptr::eq(wrong, node) => self.skipped.insert(wrong),
                _ => break,
            };
        }
        None
    }

    /// The value, or everything that is wrong in it.
    pub fn whole<T: DeserializeOwned>(mut self, node: &Node) -> crate::problem::Result<T> {
        match self.read(node) {
            Some(value) if self.problems.is_empty() => Ok(value),
            _ => Err(crate::problem::Error::Data(self.problems)),
        }
    }
}
