//! Things that never lived: minerals, vapours, vessels and gear.

pub mod boxes;
pub mod clouds;
pub mod gear;
pub mod glass;
mod liquid;
pub mod materials;
pub mod minerals;
pub mod parcel;
pub mod vapours;
pub mod vessels;
pub mod wonders;
