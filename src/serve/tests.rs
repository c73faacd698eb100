//! The calls of the page, answered from memory.
