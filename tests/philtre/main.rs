//! The one integration-test binary: each module drives the real program as a GM would.

mod campaign;
mod check;
mod frozen;
mod harness;
mod imports;
mod kit;
mod limits;
mod safety;
mod tables;
mod templates;
mod yaml;
