//! Things that never lived: minerals, vapours, vessels and gear.

pub mod gear;
mod glass;
pub mod minerals;
pub mod vapours;
pub mod vessels;
pub mod wonders;
