//! All that one evening needs.

use rayon::prelude::*;

use crate::engine::{About, Answer, Command, Run};
use crate::handouts::Roll;
use crate::handouts::cards::Deck;
use crate::handouts::forage::{self, Forage};
use crate::handouts::loot::{self, Loot};
use crate::handouts::zine::Zine;
use crate::model::{Audience, Fold, Format, Setup, Thing};
use crate::problem::Result;

request! {
    /// An option that both have, such as the biome, serves both.
    #[derive(Default)]
    pub struct Kit {
        pub loot: loot::Request,
        pub forage: forage::Request,
    }
}

impl Command for Kit {
    const ABOUT: About = About {
        printing: &[Setup::AUDIENCE, Setup::CARDS, Setup::ZINE],
        format: Format::Pdf,
        makes_several: true,
        in_campaigns: true,
        ..About::new(
            "kit",
            "Make all that one evening needs: loot, a forage table, their cards and the rules",
            "\
Examples:
  philtre kit
  philtre kit --biome crypt --rooms 9 --budget 600 -o friday
  philtre kit --system nebula --theme astral --paper letter
  philtre kit --audience player             adds loot-player.pdf",
        )
    };

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        let (loot, notices) = run.roll::<Loot>(&self.loot, run.print.only(&[]))?;
        let (forage, more) = run.roll::<Forage>(&self.forage, run.print.only(&[]))?;
        Ok(Self::around(run, &loot, &forage)?.noting(notices.into_iter().chain(more)))
    }
}

impl Kit {
    /// These two sheets, with their cards and the rules.
    pub fn around(run: &Run<'_>, loot: &Roll, forage: &Roll) -> Result<Answer> {
        let deck = Deck::of(loot.contents.things().into_iter().chain(forage.contents.things()));
        // A recipe brings the card of what it makes.
        let brewed: Vec<Thing> = deck.cards.iter().filter_map(|card| run.world.taught_by(card)).collect();
        let deck = Deck::of(deck.cards.iter().chain(&brewed));
        let cards = deck.cards.iter().map(|thing| run.world.card_of(thing)).collect();
        let cards = run.deck(cards, run.print.only(&[Setup::CARDS]));
        // A bleed is for the cards, unless the zine goes to a print shop too.
        let bleed = run.print.bleed.filter(|_| run.print.fold == Some(Fold::None));
        let (zine, notices) =
            run.roll::<Zine>(&Default::default(), Setup { bleed, ..run.print.only(&[Setup::ZINE]) })?;
        let for_players = |roll: &Roll, name: &str| {
            let mut roll = roll.clone();
            roll.print.audience = Some(Audience::Player);
            run.output(&roll, name)
        };
        let parts: [(&str, &(dyn Fn() -> Result<Answer> + Sync)); 6] = [
            ("Loot", &|| run.hand_out(loot, "loot")),
            ("Loot", &|| {
                if run.print.for_players() { for_players(loot, "loot-player") } else { Ok(Answer::default()) }
            }),
            ("Forage", &|| run.hand_out(forage, "forage")),
            ("Cards", &|| run.hand_out(&cards, "cards")),
            ("Cards", &|| for_players(&cards, "cards-player")),
            ("Zine", &|| run.hand_out(&zine, "zine")),
        ];
        let mut kit = Answer::default().noting(notices);
        for ((title, _), part) in parts.iter().zip(parts.par_iter().map(|(_, part)| part()).collect::<Vec<_>>()) {
            kit.add(part?.titled(title));
        }
        Ok(kit)
    }
}
