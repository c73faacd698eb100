//! A roll as files: the handout in any format, and the roll saved beside it.

use serde_json::{Value, json};

use super::delivery::{Delivery, Target, no_such_format, plain};
use super::run::Run;
use crate::model::{
    Contents, Deck, Forage, Format, Handout, Loot, ROLL_ENDING, Roll, Row, Setup, Sides, Table, Tables, Thing, Zine,
    limits,
};
use crate::plain::{Outline, json as to_json};
use crate::problem::{Problem, Result};
use crate::render;
use crate::render::{Rendered, Renderer};
use crate::view::Viewer;
use crate::{export, write};

const PREAMBLE: &str = "\
# A saved roll, for the GM's eyes. Change what you like, then: philtre print THIS-FILE
# Once you have changed it, no later roll will overwrite it.
";

/// How one sort of handout comes out in each format.
pub trait Printable: Contents + Clone + Sync {
    fn print(roll: &Roll<Self>, press: &Renderer<'_>, viewer: Viewer) -> Result<Rendered>;
    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer);
    fn json(&self, setup: &Setup, viewer: &mut Viewer) -> Value;

    /// The handout as a table to roll on, if it is one.
    fn table(&self) -> Option<Table> {
        None
    }

    /// A refusal, if it is past a limit.
    fn admit(&self, _setup: &Setup) -> Result<()> {
        Ok(())
    }
}

fn things<T: Printable>(roll: &Roll<T>) -> Vec<Thing> {
    roll.contents.clone().things_mut().into_iter().map(|thing| thing.clone()).collect()
}

impl Printable for Loot {
    fn print(roll: &Roll<Self>, press: &Renderer<'_>, mut viewer: Viewer) -> Result<Rendered> {
        press.sheet("loot", &viewer.loot(&roll.contents), &roll.command, &viewer.pictures, &things(roll))
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        outline.loot(&viewer.loot(self));
    }

    fn json(&self, _: &Setup, viewer: &mut Viewer) -> Value {
        to_json::loot(self, viewer)
    }
}

impl Printable for Forage {
    fn print(roll: &Roll<Self>, press: &Renderer<'_>, mut viewer: Viewer) -> Result<Rendered> {
        press.sheet("forage", &viewer.forage(&roll.contents), &roll.command, &viewer.pictures, &things(roll))
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        outline.forage(&viewer.forage(self));
    }

    fn json(&self, _: &Setup, viewer: &mut Viewer) -> Value {
        to_json::forage(self, viewer)
    }

    fn table(&self) -> Option<Table> {
        let rows = self.rows.iter().map(|row| {
            let (name, description) =
                row.find.as_ref().map_or(("Trouble", &row.trouble), |find| (&find.name, &find.description));
            Row { roll: Some(row.roll), name: name.to_owned(), description: description.clone(), ..Row::default() }
        });
        let name = self.season.map_or_else(|| self.title.clone(), |season| format!("{}, {season}", self.title));
        Some(Table { name, description: Some(self.rule.clone()), die: Some(self.die), rows: rows.collect() })
    }
}

impl Printable for Deck {
    fn print(roll: &Roll<Self>, press: &Renderer<'_>, _: Viewer) -> Result<Rendered> {
        press.cards(&roll.contents, &roll.money)
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        self.cards.iter().for_each(|card| outline.thing(2, &viewer.thing(card)));
    }

    fn json(&self, setup: &Setup, viewer: &mut Viewer) -> Value {
        to_json::deck(self, setup.copies.unwrap_or(1), viewer)
    }

    fn admit(&self, setup: &Setup) -> Result<()> {
        Ok(self.admit(setup.copies.unwrap_or(1))?)
    }
}

impl Printable for Tables {
    fn print(roll: &Roll<Self>, press: &Renderer<'_>, viewer: Viewer) -> Result<Rendered> {
        press.sheet("table", &viewer.tables(&roll.contents), &roll.command, &viewer.pictures, &[])
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        outline.tables(&viewer.tables(self));
    }

    fn json(&self, _: &Setup, _: &mut Viewer) -> Value {
        to_json::tables(self)
    }

    fn table(&self) -> Option<Table> {
        self.tables.first().cloned()
    }
}

impl Printable for Zine {
    fn print(roll: &Roll<Self>, press: &Renderer<'_>, _: Viewer) -> Result<Rendered> {
        let pictures = roll.contents.images.iter().map(|(address, image)| (address.as_str(), image));
        press
            .zine(&roll.contents, &roll.money, &things(roll))
            .map_err(|error| render::name_corrupt_images(error, pictures))
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        outline.zine(self, viewer);
    }

    fn json(&self, _: &Setup, _: &mut Viewer) -> Value {
        json!(self)
    }
}

impl Run<'_> {
    /// Where `-o` sends this handout; a player's copy, or one side of the sheets, has a name of its own.
    pub fn target<T>(&self, roll: &Roll<T>) -> Target {
        let ending = if roll.print.for_players() { "-player" } else { "" };
        let sides = roll.print.sides.filter(|sides| *sides != Sides::Both).map(|sides| format!("-{sides}"));
        self.context.target(&format!("{}{ending}{}", roll.roll, sides.unwrap_or_default()), self.format)
    }

    /// The roll's own choices, over the campaign's.
    pub fn setup(&self, handout: Handout, chosen: &Setup) -> Setup {
        let settings = self.context.campaign.map(|campaign| &campaign.settings);
        let cards = settings.filter(|_| handout == Handout::Cards).map(|settings| settings.card_setup());
        chosen.clone().or(cards.unwrap_or_default()).or(settings.map(|settings| settings.setup()).unwrap_or_default())
    }

    /// The handout, with its roll saved beside it if it is made of pages.
    pub fn hand_out<T: Printable>(&self, roll: &Roll<T>, target: Target) -> Result<Delivery> {
        let stem = target.path.with_extension("");
        let saves = self.format.is_paged() && std::fs::metadata(&target.path).map_or(true, |about| about.is_file());
        let (delivery, text) = rayon::join(|| self.reprint(roll, target), || saves.then(|| saved(roll)));
        let mut delivery = delivery?.seeded(&self.seed);
        if let Some(text) = text {
            let (path, usual) = (write::roll_path(&stem), write::with_ending(&stem, ROLL_ENDING));
            let kept = || {
                Problem::new(format!(
                    "{} has been edited, so it is kept and this roll is {}",
                    usual.display(),
                    path.display()
                ))
            };
            delivery.notices.extend((path != usual).then(kept));
            delivery.notices.extend((text.len() as u64 > limits::FILE_BYTES).then(|| {
                let what = format!("{} is too big for `philtre print`", path.display());
                Problem::past_limit(&what, format!("{} MB", limits::FILE_BYTES >> 20))
                    .hint("a roll holds its pictures; save them at a smaller size")
            }));
            delivery.lines.last_mut().into_iter().for_each(|line| *line += &format!(" and {}", path.display()));
            delivery.files.push((path, text.into_bytes()));
        }
        Ok(delivery)
    }

    /// The handout alone.
    pub fn reprint<T: Printable>(&self, roll: &Roll<T>, target: Target) -> Result<Delivery> {
        let setup = self.setup(roll.roll, &roll.print);
        roll.contents.admit(&setup)?;
        let viewer = || Viewer::new(&roll.money, setup.for_players());
        if let Some(press) = self.press(&setup)? {
            let blame = |error| render::name_corrupt_images(error, things(roll).iter().filter_map(Thing::pictured));
            return Ok(self.deliver(T::print(roll, &press, viewer()).map_err(blame)?, target));
        }
        let what = roll.roll.word();
        let command = (!setup.for_players()).then(|| json!({"system": roll.system, "command": roll.command}));
        let json = || to_json::merged(roll.contents.json(&setup, &mut viewer()), command.unwrap_or_default());
        Ok(target.text(match self.format {
            Format::Yaml if !setup.for_players() => saved(roll),
            Format::Foundry => {
                export::foundry(&roll.contents.table().ok_or_else(|| no_such_format(what, self.format))?)?
            }
            format => plain(what, format, |outline| roll.contents.outline(outline, &mut viewer()), json)?,
        }))
    }

    /// Typeset files at their places: several pages of PNG or SVG are numbered.
    pub fn deliver(&self, printed: Rendered, target: Target) -> Delivery {
        let Rendered { mut files, extent, notices, advice, .. } = printed;
        let mut delivery = Delivery { notices, ..Delivery::default() };
        if self.format == Format::Typ {
            delivery.add(target.text(String::from_utf8_lossy(&files.concat()).into_owned()));
            return delivery;
        }
        delivery.advice = advice;
        if target.path.extension().is_some_and(|own| !own.eq_ignore_ascii_case(self.format.extension()))
            && files.len() == 1
        {
            let problem = Problem::new(format!(
                "{} holds {}, whatever its name says",
                target.path.display(),
                self.format.word().to_uppercase()
            ));
            delivery.notices.push(problem.hint("philtre writes pdf, png, svg, typ, json, yaml, md and text"));
        }
        if let [file] = files.as_mut_slice() {
            delivery.file(target.path, std::mem::take(file), &extent);
            return delivery;
        }
        let (stem, digits) = (target.path.with_extension(""), files.len().to_string().len());
        let path =
            |number: usize| write::with_ending(&stem, &format!("-{number:0digits$}.{}", self.format.extension()));
        delivery.lines.push(format!("wrote {} to {} ({extent})", path(1).display(), path(files.len()).display()));
        let stale = Some(path(files.len() + 1)).filter(|next| next.exists());
        delivery.notices.extend(
            stale.map(|next| Problem::new(format!("{} and any after it are left from an earlier run", next.display()))),
        );
        delivery.files.extend((1..).map(path).zip(files));
        delivery
    }
}

/// A roll's file. Which sides to print is a matter of one pass through the printer, and is not kept.
fn saved<T: Printable>(roll: &Roll<T>) -> String {
    let roll = Roll { print: Setup { sides: None, ..roll.print.clone() }, ..roll.clone() };
    write::sealed(&(PREAMBLE.to_owned() + &export::yaml(&roll)))
}
