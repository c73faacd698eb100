//! `philtre show`.

use serde_json::json;

use super::delivery::{Delivery, plain};
use super::flags::{CardFlags, Reader};
use super::run::Context;
use crate::model::{Deck, Format, Layout, Setup, Sort};
use crate::plain::json;
use crate::problem::Result;
use crate::view::Viewer;

/// Look up one thing by its name or its code
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre show Bog Myrtle
  philtre show K7M-42Q                      the code on a player's card
  philtre show \"Knitbone Salve\" -o salve.png")]
pub struct Args {
    /// A written name, any name that the scheme can make, or a code
    #[arg(required = true)]
    name: Vec<String>,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    cards: CardFlags,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    context.with(Format::Text, |run| {
        let thing = run.world.thing(&args.name.join(" "))?;
        let setup =
            args.reader.setup().or(args.cards.setup()).or(Setup { layout: Some(Layout::Single), ..Setup::default() });
        let target = context.target("card", run.format);
        if setup.for_players() || run.press(&run.chosen(Setup::default()))?.is_some() {
            return run.reprint(&run.roll(Deck { cards: vec![thing] }, &[], setup), target);
        }
        let entry = run.world.ingredient(&thing.name).filter(|_| thing.sort == Sort::Ingredient);
        let potion = run.world.packs.potions.get(&thing.name).filter(|_| thing.sort == Sort::Potion);
        let more = potion
            .map(|potion| json!({"category": potion.category, "effect": potion.effect, "systems": potion.systems}));
        let view = Viewer::new(run.world.rules.currency(), false).thing(&thing);
        let json = || json::merged(json::thing(&thing, entry.as_ref()), more.unwrap_or_default());
        Ok(target.text(plain("one entry", run.format, |outline| outline.thing(1, &view), json)?))
    })
}
