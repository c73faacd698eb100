//! What the pictures of a deck show, from which their files are named.

use crate::model::Thing;

/// What a result's files hold, where that is more than pages in order.
#[derive(Debug, Default)]
pub struct Listing {
    /// One for each file, or none at all.
    pub subjects: Vec<Subject>,
    /// Whether faces and backs are numbered apart, as they are uploaded apart.
    pub by_side: bool,
    /// A licence's notice that no picture shows, to be kept beside them.
    pub credit: Option<String>,
}

/// What one picture shows.
#[derive(Debug, Clone, Default)]
pub struct Subject {
    /// Its card or sheet, counted from 1; none for the back that all share.
    pub number: Option<usize>,
    pub back: bool,
    /// Both are empty for a sheet of several things, and the name is for a thing that is not identified.
    pub name: String,
    pub code: String,
}

impl Subject {
    /// The face of the card of this number. With no thing, it is the card that carries a licence's notice.
    pub(super) fn face(number: usize, thing: Option<&Thing>) -> Self {
        let name = thing.filter(|thing| thing.concealed.is_none()).map(|thing| thing.name.clone());
        let code = thing.map_or_else(|| "credit".to_owned(), |thing| thing.code().to_string());
        Self { number: Some(number), back: false, name: name.unwrap_or_default(), code }
    }

    pub(super) fn shared_back() -> Self {
        Self { back: true, ..Self::default() }
    }
}
