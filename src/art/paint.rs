//! The named paints, and their paler and darker tints.

use super::Paint;
use crate::model::Colour;

/// A tint from `0xrrggbb`.
pub const fn tint(rgb: u32) -> Paint {
    Paint::Tint(Colour::hex(rgb))
}

pub const INK: Paint = Paint::Ink;
pub const PAPER: Paint = Paint::Paper;
pub const LEAF: Paint = tint(0x93ad6c);
pub const IVORY: Paint = tint(0xf3ead2);
pub const TAN: Paint = tint(0xcdb088);
pub const BARK: Paint = tint(0xa07c56);
pub const STONE: Paint = tint(0xcfc8b8);
pub const BRASS: Paint = tint(0xdcb858);
pub const WAX: Paint = tint(0xb8443c);
pub const ICE: Paint = tint(0xe2eff4);
pub const STEEL: Paint = tint(0xc8ced4);

impl Paint {
    /// The tint thinned with water: 0 leaves it alone and 1 is white.
    pub fn pale(self, share: f64) -> Self {
        self.mixed([255.0, 253.0, 245.0], share)
    }

    /// The tint deepened: 0 leaves it alone and 1 is nearly black.
    pub fn dark(self, share: f64) -> Self {
        self.mixed([52.0, 30.0, 34.0], share)
    }

    fn mixed(self, with: [f64; 3], share: f64) -> Self {
        let Self::Tint(colour) = self else { return self };
        let channels =
            colour.rgb().into_iter().zip(with).map(|(own, with)| f64::from(own) * (1.0 - share) + with * share);
        tint(channels.fold(0, |rgb, channel| rgb << 8 | u32::from(channel as u8)))
    }
}
