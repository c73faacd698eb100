//! What the entries of a pack have in common.

/// Something that a pack lists by name.
pub trait Named {
    /// What it is called in messages.
    const WHAT: &'static str;
    /// Whether it has a `value` and a `price`.
    const IS_PRICED: bool = false;

    fn name(&self) -> &str;

    /// What is wrong with the entry taken alone. Loading reports each fault at the entry's line.
    fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}
