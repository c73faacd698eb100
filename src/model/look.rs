//! What a drawing shows: a body plan, colours and marks.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Kind;

/// What to draw. Whatever is left out follows from the appearance, or else from the name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Look {
    /// The body plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub form: Option<Form>,
    /// The variety within the body plan, such as `wasp` or `molar`, where the name does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub like: Option<String>,
    /// The tint of the part that the eye goes to: petals, cap, wings, liquid.
    #[serde(alias = "color", skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    /// Textures and effects.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// What shows in the liquid of a glass vessel.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub liquid: Vec<Liquid>,
    /// The further colours of layers, streaks, shards or a bead.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub accents: Vec<Colour>,
    /// Any number, to decide what is left to chance. With one, the name has no say in the drawing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<u32>,
    /// What players are shown instead, where this drawing would tell them too much.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unidentified: Option<Box<Look>>,
}

impl Look {
    pub fn of(form: Form) -> Self {
        Self { form: Some(form), ..Self::default() }
    }
}

keywords! {
    /// A body plan.
    Form {
        Fern = "fern", Flower = "flower", Daisy = "daisy", Bell = "bell", Root = "root", Bulb = "bulb",
        Herb = "herb", Reed = "reed", Vine = "vine", Thistle = "thistle", Berry = "berry", Cactus = "cactus",
        Kelp = "kelp",
        Branch = "branch", Conifer = "conifer", Oak = "oak", Willow = "willow",
        Cap = "cap", Bolete = "bolete", Bonnet = "bonnet", Funnel = "funnel", Bracket = "bracket",
        Puffball = "puffball", Cup = "cup", Morel = "morel",
        Moss = "moss", Lichen = "lichen", Beard = "beard",
        Beetle = "beetle", Moth = "moth", Fly = "fly", Bee = "bee", Ant = "ant", Cricket = "cricket",
        Dragonfly = "dragonfly", Grub = "grub", Spider = "spider",
        Fish = "fish", Pike = "pike", Eel = "eel", Catfish = "catfish",
        Rat = "rat", Bat = "bat", Newt = "newt", Toad = "toad", Snake = "snake", Snail = "snail",
        Horn = "horn", Claw = "claw", Eye = "eye", Tooth = "tooth", Feather = "feather", Scale = "scale",
        Heart = "heart", Egg = "egg", Bone = "bone",
        Crystal = "crystal", Ore = "ore", Geode = "geode", Salt = "salt", Pebble = "pebble",
        Wisp = "wisp", Orb = "orb", Dew = "dew", Star = "star",
        Tube = "tube", Globe = "globe", Cloud = "cloud",
        Flask = "flask", Bottle = "bottle", Vial = "vial", Jar = "jar", Pillbox = "pillbox",
        PowderHorn = "powder-horn", Pouch = "pouch", Bomb = "bomb", Scroll = "scroll", Kit = "kit",
        Parcel = "parcel",
        Fruit = "fruit", Gourd = "gourd", Nut = "nut", Pod = "pod", Seed = "seed", Grain = "grain",
        Tuber = "tuber", Cabbage = "cabbage", Leaf = "leaf", Thorn = "thorn", Cone = "cone", Bark = "bark",
        Log = "log", Resin = "resin",
        Crab = "crab", Shell = "shell", Squid = "squid", Coral = "coral", Worm = "worm", Bird = "bird",
        Beast = "beast",
        Wing = "wing", Beak = "beak", Ear = "ear", Tail = "tail", Tongue = "tongue", Tentacle = "tentacle",
        Hide = "hide", Hair = "hair", Hoof = "hoof", Hand = "hand", Meat = "meat", Organ = "organ",
        Slime = "slime", Web = "web", Honeycomb = "honeycomb",
        Ingot = "ingot", Gem = "gem", Powder = "powder", Loaf = "loaf", Cheese = "cheese", Tankard = "tankard",
        Sword = "sword", Axe = "axe", Hammer = "hammer", Spear = "spear", Bow = "bow", Arrow = "arrow",
        Shield = "shield", Helmet = "helmet",
        #[serde(alias = "armor")]
        Armour = "armour", Cloak = "cloak", Boots = "boots", Glove = "glove",
        Hat = "hat", Belt = "belt", Mask = "mask", Spectacles = "spectacles",
        Ring = "ring", Amulet = "amulet", Crown = "crown", Coins = "coins", Goblet = "goblet", Wand = "wand",
        Staff = "staff", Book = "book", Figurine = "figurine", Mirror = "mirror",
        Key = "key", Lock = "lock", Chest = "chest", Lute = "lute", Dice = "dice", Hourglass = "hourglass",
        Lantern = "lantern", Candle = "candle", Rope = "rope", Cloth = "cloth", Cauldron = "cauldron", Barrel = "barrel",
        Basket = "basket", Handbell = "handbell", Spyglass = "spyglass",
    }
}

impl Form {
    /// What a potion comes in, unless it says.
    pub const VESSELS: &'static [Self] = &[Self::Flask, Self::Bottle, Self::Vial];

    /// Whether it holds something else, as a bottle or a box does.
    pub fn is_vessel(self) -> bool {
        use Form::*;
        matches!(self, Flask | Bottle | Vial | Jar | Pillbox | PowderHorn | Pouch | Bomb)
    }

    /// The first kind that the naming scheme gives this body plan to.
    pub fn kind(self) -> Option<Kind> {
        Kind::ALL.iter().copied().find(|&kind| Self::of(kind).contains(&self))
    }

    /// The body plans that the naming scheme gives to a kind. Generated names depend on these lists, so they are fixed.
    pub fn of(kind: Kind) -> &'static [Self] {
        use Form::*;
        match kind {
            Kind::Plant => &[Herb, Fern, Flower, Daisy, Bell, Root, Bulb, Reed, Vine, Thistle, Berry, Cactus, Kelp],
            Kind::Tree => &[Branch, Conifer, Oak, Willow],
            Kind::Mushroom => &[Cap, Bolete, Bonnet, Funnel, Bracket, Puffball, Cup, Morel],
            Kind::Lichen => &[Moss, Lichen, Beard],
            Kind::Insect => &[Beetle, Moth, Fly, Bee, Ant, Cricket, Dragonfly, Grub, Spider],
            Kind::Fish => &[Fish, Pike, Eel, Catfish],
            Kind::Vermin => &[Rat, Bat, Newt, Toad, Snake, Snail],
            Kind::Monster => &[Horn, Claw, Eye, Tooth, Feather, Scale, Heart, Egg, Bone],
            Kind::Mineral => &[Crystal, Ore, Geode, Salt, Pebble],
            Kind::Mystic => &[Wisp, Orb, Dew, Star],
            Kind::Gas => &[Tube, Globe, Cloud],
        }
    }
}

keywords! {
    /// A texture or an effect that shows in a drawing.
    Mark {
        Spotted = "spotted", Striped = "striped", Thorny = "thorny", Hairy = "hairy", Woolly = "woolly",
        Bearded = "bearded", Slimy = "slimy", Shiny = "shiny", Bony = "bony", Woody = "woody", Horned = "horned",
        Glowing = "glowing", Frosted = "frosted", Burning = "burning", Smoking = "smoking", Blind = "blind",
    }
}

impl Mark {
    /// Whether it shows what a thing does, more than what it is made of.
    pub fn is_effect(self) -> bool {
        matches!(self, Self::Glowing | Self::Frosted | Self::Burning | Self::Smoking)
    }
}

keywords! {
    /// Something that shows in a potion.
    Liquid {
        Layered = "layered", Streaked = "streaked", Cloudy = "cloudy", Metallic = "metallic", Sticky = "sticky",
        Fizzing = "fizzing", Boiling = "boiling", Glimmering = "glimmering", Bead = "bead", Sliver = "sliver",
        Shards = "shards", Fog = "fog", Empty = "empty",
    }
}

/// The tints of the herbal, by name.
const PALETTE: &[(&str, u32)] = &[
    ("red", 0xc8533c),
    ("crimson", 0xa8323e),
    ("rust", 0xb0623a),
    ("orange", 0xe08a3c),
    ("amber", 0xdba23f),
    ("gold", 0xd9b040),
    ("yellow", 0xead062),
    ("olive", 0x9a9a52),
    ("green", 0x86a862),
    ("jade", 0x5fa383),
    ("teal", 0x58a0a0),
    ("sky", 0xa9cbe0),
    ("blue", 0x6690c0),
    ("indigo", 0x5a64a4),
    ("violet", 0x9478b8),
    ("purple", 0x8a5490),
    ("pink", 0xe3a0b0),
    ("rose", 0xc25a78),
    ("brown", 0x9a7048),
    ("tan", 0xcdb088),
    ("copper", 0xc47e50),
    ("ivory", 0xefe4c8),
    ("white", 0xf7f5ee),
    ("silver", 0xc8ced4),
    ("grey", 0x9c9c98),
    ("black", 0x55525a),
    ("clear", Colour::CLEAR.0),
];

/// A colour: a tint of the herbal by name, or `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Colour(u32);

impl Colour {
    /// The faint tint of water in a glass.
    pub const CLEAR: Self = Self(0xe9f2f3);

    pub const fn hex(rgb: u32) -> Self {
        Self(rgb & 0xff_ffff)
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour as `#rrggbb`.
    pub fn code(self) -> String {
        format!("#{:06x}", self.0)
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.trim().to_lowercase().replace("gray", "grey");
        let digits = plain.trim_start_matches('#');
        let hex = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        let named = PALETTE.iter().find(|(name, _)| *name == plain).map(|&(_, rgb)| rgb);
        named.or(u32::from_str_radix(digits, 16).ok().filter(|_| hex)).map(Self).ok_or_else(|| {
            let names = super::text::commas(PALETTE.iter().map(|(name, _)| name));
            format!("unknown colour `{text}`; write \"#rrggbb\", in quotes, or one of {names}")
        })
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match PALETTE.iter().find(|(_, rgb)| *rgb == self.0) {
            Some((name, _)) => f.write_str(name),
            None => f.write_str(&self.code()),
        }
    }
}

stored_as_text!(Colour, "A colour by name, such as rust, or \"#rrggbb\"");
