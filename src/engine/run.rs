//! What a command has to work with.

use super::{Choices, Engine, Host, RenderAssets};
use crate::handouts::cards::Deck;
use crate::handouts::{Context, Handout, Origin, Roll, Rolled};
use crate::language::Language;
use crate::model::options::with_slashes;
use crate::model::{Format, Printer, Setup, Theme, Thing};
use crate::problem::{Problem, Result};
use crate::render::{Preview, Renderer};

const USUAL_THEME: &str = "herbal";
const USUAL_DPI: u32 = 200;

/// One request's world, with the means to print it. It dereferences to what handouts are rolled with.
pub struct Run<'a> {
    pub context: Context<'a>,
    pub engine: &'a Engine,
    pub choices: &'a Choices,
    pub format: Format,
    pub host: &'a dyn Host,
    pub(super) assets: Option<&'a RenderAssets>,
}

impl<'a> std::ops::Deref for Run<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        &self.context
    }
}

impl Run<'_> {
    /// Rolls a handout, to be printed so.
    pub fn roll<H: Handout>(&self, request: &H::Request, print: Setup) -> Result<(Roll, Vec<Problem>)> {
        Ok(self.roll_of(H::roll(request, self)?, print))
    }

    pub fn roll_of<H: Handout>(&self, rolled: Rolled<H>, print: Setup) -> (Roll, Vec<Problem>) {
        let sources = &self.engine.sources;
        let data = sources.data.iter().map(with_slashes).collect();
        let origin =
            Origin { data, no_builtin: sources.no_builtin, seed: Some(self.seed.clone()), ..Origin::default() };
        Roll::new(rolled, &self.world, origin, print)
    }

    /// A roll of cards that no one command would make again.
    pub fn deck(&self, cards: Vec<Thing>, print: Setup) -> Roll {
        self.roll_of(Rolled::unrepeatable(Deck { cards }), print).0
    }

    /// A roll's own choices, over the campaign's. Its choices for cards are for cards alone.
    pub fn setup(&self, own: &Setup, for_cards: bool) -> Setup {
        let settings = self.engine.settings();
        let cards = settings.filter(|_| for_cards).map(|settings| settings.card_setup()).unwrap_or_default();
        own.clone().or(cards).or(settings.map(|settings| settings.setup()).unwrap_or_default())
    }

    pub fn theme(&self, setup: &Setup) -> Result<&Theme> {
        let theme = self.world.packs.themes.find(setup.theme.as_deref().unwrap_or(USUAL_THEME));
        theme.map_err(|problem| problem.about("theme").usage())
    }

    /// The language that a roll is printed in: the one chosen for it, else its own, else the campaign's.
    pub fn language_of(&self, roll: &Roll) -> Language {
        let (usual, packs) = (self.world.language(), self.world.packs);
        let other = roll.print.lang.clone().or_else(|| roll.contents.lang()).filter(|lang| *lang != usual.lang);
        let language = other.map_or_else(|| usual.clone(), |lang| Language::new(&lang, &packs.messages));
        language.for_text(roll.contents.own_words())
    }

    /// Does some work with a renderer, for a roll of about so many bytes.
    pub fn rendering<T>(
        &self,
        setup: &Setup,
        language: &Language,
        preview: Option<Preview>,
        bytes: impl FnOnce() -> usize,
        work: impl FnOnce(&Renderer<'_>) -> Result<T>,
    ) -> Result<T> {
        let RenderAssets { fonts, templates } = self.assets.map_or_else(|| self.engine.assets(), Ok)?;
        if self.engine.templates().is_some() {
            self.host.running_templates(bytes());
        }
        let usual_dpi = if setup.printer.is_some() || self.format == Format::Tts { Printer::DPI } else { USUAL_DPI };
        let (theme, dpi) = (self.theme(setup)?, self.choices.dpi.unwrap_or(usual_dpi));
        let progress = &|stage: &str| self.host.progress(stage);
        work(&Renderer {
            fonts,
            templates,
            theme,
            setup,
            language,
            format: self.format_for(setup),
            dpi,
            progress,
            preview,
        })
    }
}
