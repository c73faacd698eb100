//! Plants, trees, fungi and lichens.

pub mod flowers;
pub mod fungi;
pub mod greens;
pub mod herbs;
pub mod leaf;
pub mod lichens;
pub mod toadstools;
pub mod trees;
