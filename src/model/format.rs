//! The formats in which a result is written.

keywords! {
    /// What a result is written as.
    Format {
        Pdf = "pdf", Png = "png", Svg = "svg", Typ = "typ", Json = "json", Yaml = "yaml", Md = "md", Text = "text",
        Foundry = "foundry", Csv = "csv", Tts = "tts",
    }
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Foundry => "json",
            Self::Tts => "png",
            other => other.word(),
        }
    }

    /// The format that a path's extension implies.
    pub fn of_path(path: &std::path::Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "yml" => Some(Self::Yaml),
            other => Self::from_word(other).filter(|format| *format != Self::Tts),
        }
    }

    /// Whether it is made from the templates: pages, or their Typst source.
    pub fn is_typeset(self) -> bool {
        self.is_paged() || self == Self::Typ
    }

    /// Whether it is made of typeset pages.
    pub fn is_paged(self) -> bool {
        matches!(self, Self::Pdf | Self::Png | Self::Svg | Self::Tts)
    }
}
