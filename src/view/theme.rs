//! A theme, with each colour as `#rrggbb`.

use indexmap::IndexMap;
use serde::Serialize;

use crate::model::{Accent, Ornament, Theme};

#[derive(Debug, Serialize)]
pub struct ThemeView<'a> {
    name: &'a str,
    body_font: &'a str,
    title_font: &'a str,
    label_font: &'a str,
    ink: String,
    faint: String,
    rule: String,
    wash: String,
    tints: bool,
    ornament: Ornament,
    accents: IndexMap<Accent, String>,
}

impl<'a> From<&'a Theme> for ThemeView<'a> {
    fn from(theme: &'a Theme) -> Self {
        let [ink, faint, rule, wash] = [theme.ink, theme.faint, theme.rule, theme.wash].map(|colour| colour.code());
        let accents = theme.accents.iter().map(|(accent, colour)| (*accent, colour.code())).collect();
        let Theme { name, body_font, title_font, label_font, .. } = theme;
        Self {
            name,
            body_font,
            title_font,
            label_font,
            ink,
            faint,
            rule,
            wash,
            tints: theme.tints,
            ornament: theme.ornament,
            accents,
        }
    }
}
