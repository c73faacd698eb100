//! How a handout is put on paper.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::options::Options;
use super::{Audience, Back, Lang, Length, Printer, Size, is_default, length_pair, limits};

keywords! {
    /// The paper in the printer.
    #[derive(Default)]
    Paper { #[default] A4 = "a4", Letter = "letter" }
}

impl Paper {
    pub fn size(self) -> Size {
        match self {
            Self::A4 => Size::A4,
            Self::Letter => Size::LETTER,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }
}

keywords! {
    /// How cards lie on the sheet.
    #[derive(Default)]
    Layout { #[default] Fronts = "fronts", Duplex = "duplex", Fold = "fold", Single = "single", Art = "art" }
}

keywords! {
    /// The edge about which the printer turns the sheet.
    Flip { Long = "long", Short = "short" }
}

keywords! {
    /// How a zine's sheets are folded.
    #[derive(Default)]
    Fold { #[default] Booklet = "booklet", Mini = "mini", None = "none" }
}

keywords! {
    /// Which sides of two-sided sheets to print.
    #[derive(Default)]
    Sides { #[default] Both = "both", Fronts = "fronts", Backs = "backs", BacksReversed = "backs-reversed" }
}

/// How far the backs are moved, to the right and down, to land behind the fronts.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Offset {
    pub right: Length,
    pub down: Length,
}

impl FromStr for Offset {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let pair = length_pair(text, &[',', ';']);
        let (right, down) = pair.ok_or("an offset is two lengths, right and down, such as `1.5mm,-0.5mm`")??;
        if right.mm().abs().max(down.mm().abs()) > limits::OFFSET_MM {
            return Err(format!("the offset is too great: the limit is {} mm each way", limits::OFFSET_MM));
        }
        Ok(Self { right, down })
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.right, self.down)
    }
}

stored_as_text!(Offset, "Two lengths, right and down, such as 1.5mm,-0.5mm");

/// The margin beyond the trim that a print shop cuts away.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bleed(Length);

impl Bleed {
    pub const ZERO: Self = Self(Length::from_mm(0.0));
}

impl FromStr for Bleed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let length: Length = text.parse()?;
        let fault = || format!("a bleed is 0 or more, and the limit is {} mm", limits::BLEED_MM);
        (0.0..=limits::BLEED_MM).contains(&length.mm()).then_some(Self(length)).ok_or_else(fault)
    }
}

impl fmt::Display for Bleed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

stored_as_text!(Bleed, "A length, such as 3mm or 0.125in");

const LAYOUTS: &[(&str, &str)] = &[
    ("fronts", "Faces only"),
    ("duplex", "Faces and backs"),
    ("fold", "Fold and glue"),
    ("single", "One to a page"),
    ("art", "Drawings alone, as tokens"),
];
const PRINTERS: &[(&str, &str)] = &[
    ("gamecrafter", "The Game Crafter"),
    ("mpc", "MakePlayingCards, poker"),
    ("mpc-63x88", "MakePlayingCards, 63 × 88 mm"),
];
const FOLDS: &[(&str, &str)] =
    &[("booklet", "Stapled booklet"), ("mini", "Pocket, from one sheet"), ("none", "Single pages")];
const SIDES: &[(&str, &str)] = &[("backs-reversed", "Backs, last first")];

request! {
    /// The choices that have been made about printing: by flags, by `philtre.yaml`, or when a roll was saved.
    #[derive(Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    pub struct Setup {
        /// The paper in the printer [default: a4]
        #[field(fold("Paper and printer"))]
        #[serde(skip_serializing_if = "is_default")]
        pub paper: Option<Paper>,
        /// herbal, ink, astral or one of your own [default: herbal]
        #[field(list("themes"), title("Style"), fold("Look"))]
        #[serde(skip_serializing_if = "is_default")]
        pub theme: Option<String>,
        /// The language of philtre's own labels: en, de, fr, es or one that a pack adds [default: en]
        #[field(value("CODE"), alias("language"), list("languages"), title("Language"), fold("Look"))]
        #[serde(skip_serializing_if = "is_default")]
        pub lang: Option<Lang>,
        /// Whom it is for; a player's copy holds no secrets [default: gm]
        #[serde(skip_serializing_if = "is_default")]
        pub audience: Option<Audience>,
        /// poker, mini, tarot, index, or WxH such as 57x89mm [default: poker]
        #[field(list("sizes"), title("Card size"), primary())]
        #[serde(skip_serializing_if = "is_default")]
        pub size: Option<Size>,
        /// How cards lie on the sheet [default: fronts]
        #[field(primary(), names(LAYOUTS))]
        #[serde(skip_serializing_if = "is_default")]
        pub layout: Option<Layout>,
        /// With --layout single, follow each card with its back
        #[field(fold("Paper and printer"))]
        #[serde(skip_serializing_if = "is_default")]
        pub backs: Option<bool>,
        /// coded, plain for an unmarked deck, or a picture [default: coded]
        #[field(value("PICTURE"), names(Back::WORDS), title("Card backs"), fold("Paper and printer"))]
        #[serde(skip_serializing_if = "is_default")]
        pub back: Option<Back>,
        /// Put each back before its face
        #[field(fold("Paper and printer"))]
        #[serde(skip_serializing_if = "is_default")]
        pub backs_first: Option<bool>,
        /// Write the pictures that this company prints a deck from
        #[field(conflicts(&["size", "layout", "bleed"]), names(PRINTERS), title("Card printer"), fold("Paper and printer"))]
        #[serde(skip_serializing_if = "is_default")]
        pub printer: Option<Printer>,
        /// How many of each card
        #[field(value("N"), range(1..=limits::CARDS), title("Copies of each"), fold("Paper and printer"))]
        #[serde(skip_serializing_if = "is_default")]
        pub copies: Option<u32>,
        /// How the zine is folded [default: booklet]
        #[field(primary(), names(FOLDS))]
        #[serde(skip_serializing_if = "is_default")]
        pub fold: Option<Fold>,
        /// The edge about which the printer turns the sheet [default: long for cards, short for booklets]
        #[field(title("Turning edge"), fold("Paper and printer"))]
        #[serde(skip_serializing_if = "is_default")]
        pub flip: Option<Flip>,
        /// Print one side of each sheet, for a printer that cannot turn them [default: both]
        #[field(fold("Paper and printer"), names(SIDES))]
        #[serde(skip_serializing_if = "is_default")]
        pub sides: Option<Sides>,
        /// The margin beyond the trim, such as 3mm
        #[field(value("LENGTH"), fold("Paper and printer"))]
        #[serde(skip_serializing_if = "is_default")]
        pub bleed: Option<Bleed>,
        /// Move the backs right and down, such as 1.5mm,-0.5mm; `cards --calibrate` measures it
        #[field(value("X,Y"), signed(), title("Offset of backs"), fold("Paper and printer"))]
        #[serde(skip_serializing_if = "is_default")]
        pub offset: Option<Offset>,
        /// Print the sheet from which --offset is read
        #[serde(skip)]
        pub calibrate: bool,
    }
}

impl Setup {
    /// The keys of the choices that concern whom a handout is for, the size and layout of cards, and a zine.
    pub const AUDIENCE: &[&str] = &["audience"];
    pub const CARDS: &[&str] =
        &["size", "layout", "backs", "back", "backs-first", "printer", "copies", "offset", "flip", "sides", "bleed"];
    pub const CALIBRATION: &[&str] = &["calibrate"];
    pub const ZINE: &[&str] = &["fold", "flip", "sides", "bleed"];

    /// These choices, and `other`'s where these make none. To choose what a card printer fixes is to leave the printer.
    pub fn or(self, mut other: Self) -> Self {
        if self.printer.is_some() {
            (other.size, other.layout, other.bleed) = (None, None, None);
        }
        other.printer.take_if(|_| self.size.is_some() || self.layout.is_some() || self.bleed.is_some());
        // A switch that is off has no value, so `other`'s would show through.
        other.backs.take_if(|_| self.backs.is_some());
        other.backs_first.take_if(|_| self.backs_first.is_some());
        Self::take(&self.values().or(other.values())).expect("choices read back as they are written")
    }

    /// The choices that any handout takes, and those under these keys.
    pub fn only(&self, groups: &[&[&str]]) -> Self {
        let mut values = self.values();
        for field in Self::fields().iter().filter(|field| !Self::takes(groups, &field.key)) {
            values.set(&field.key, None::<&str>);
        }
        Self::take(&values).expect("choices read back as they are written")
    }

    /// Whether a handout with these groups of choices takes the one of this key.
    pub fn takes(groups: &[&[&str]], key: &str) -> bool {
        let among = |groups: &[&[&str]]| groups.iter().any(|group| group.contains(&key));
        among(groups) || !among(&[Self::AUDIENCE, Self::CARDS, Self::CALIBRATION, Self::ZINE])
    }

    pub fn paper(&self) -> Paper {
        self.paper.unwrap_or_default()
    }

    pub fn for_players(&self) -> bool {
        self.audience == Some(Audience::Player)
    }

    /// Whether the cards are wanted as a picture each, and not on paper.
    pub fn is_for_pictures(&self) -> bool {
        self.printer.is_some() || self.layout == Some(Layout::Art)
    }

    pub fn bleed_mm(&self) -> f64 {
        self.bleed.map_or(0.0, |bleed| bleed.0.mm())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_switch_that_is_off_overrides_one_that_is_on() {
        let both = |on| Setup { backs: on, backs_first: on, ..Setup::default() };
        let switches = |setup: Setup| (setup.backs.unwrap_or(false), setup.backs_first.unwrap_or(false));
        assert_eq!(switches(both(Some(false)).or(both(Some(true)))), (false, false));
        assert_eq!(switches(both(None).or(both(Some(true)))), (true, true));
        assert_eq!(switches(both(Some(true)).or(both(Some(false)))), (true, true));
    }
}
