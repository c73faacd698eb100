//! Plants, trees, fungi and lichens.

pub mod crops;
pub mod flowers;
pub mod fruits;
pub mod fungi;
pub mod greens;
pub mod herbs;
pub mod leaf;
pub mod lichens;
pub mod seeds;
pub mod timber;
pub mod toadstools;
pub mod trees;
