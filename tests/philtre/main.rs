//! The one integration-test binary: each module drives the real program as a GM would.

mod docs;
mod harness;
mod kit;
