//! The companies that print decks, and the pictures that each asks for.

use super::Size;

keywords! {
    /// A company that prints cards.
    Printer {
        #[strum(serialize = "game-crafter", serialize = "thegamecrafter", serialize = "tgc")]
        GameCrafter = "gamecrafter",
        #[strum(serialize = "makeplayingcards")]
        Mpc = "mpc",
        Mpc63x88 = "mpc-63x88",
    }
}

impl Printer {
    /// The resolution at which their sizes are given.
    pub const DPI: u32 = 300;
    const PIXEL_MM: f64 = 25.4 / Self::DPI as f64;

    pub fn title(self) -> &'static str {
        match self {
            Self::GameCrafter => "The Game Crafter, as a Poker Deck",
            Self::Mpc => "MakePlayingCards, as poker cards of 2.5 × 3.5 in",
            Self::Mpc63x88 => "MakePlayingCards, as cards of 63 × 88 mm",
        }
    }

    /// The width and height of a picture, and the bleed within them, in pixels.
    fn pixels(self) -> (f64, f64, f64) {
        match self {
            Self::GameCrafter => (825.0, 1125.0, 37.5),
            Self::Mpc => (822.0, 1122.0, 36.0),
            Self::Mpc63x88 => (816.0, 1110.0, 36.0),
        }
    }

    /// The card as it is cut.
    pub fn card(self) -> Size {
        let (width, height, _) = self.pixels();
        Size::new(width * Self::PIXEL_MM, height * Self::PIXEL_MM).inset(self.margin_mm())
    }

    /// The bleed outside the cut, which is also the safe margin inside it.
    pub fn margin_mm(self) -> f64 {
        self.pixels().2 * Self::PIXEL_MM
    }
}
