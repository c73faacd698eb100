//! A roll in any format.

use std::borrow::Cow;

use serde_json::json;

use super::{Answer, Output, Run, no_such_format};
use crate::export;
use crate::handouts::{AnyContents, Document, Roll};
use crate::model::{Back, Format, Setup, Sides, Thing, limits};
use crate::plain::json::merged;
use crate::problem::{Problem, Result};
use crate::render::{self, Preview, Rendered};
use crate::view::Viewer;

impl Roll {
    /// What its file is called: a players' copy, or one side of the sheets, has a name of its own.
    pub fn file_name(&self) -> String {
        let ending = if self.print.for_players() { "-player" } else { "" };
        let sides = self.print.sides.filter(|sides| *sides != Sides::Both).map(|sides| format!("-{sides}"));
        format!("{}{ending}{}", self.roll, sides.unwrap_or_default())
    }
}

impl Run<'_> {
    /// The handout, with its roll to save if it is made of pages.
    pub fn hand_out(&self, roll: &Roll, name: &str) -> Result<Answer> {
        let saved = || (self.format.is_paged() && roll.contents.is_saved()).then(|| roll.saved()).transpose();
        let (answer, saved) = rayon::join(|| self.output(roll, name), saved);
        let (mut answer, saved) = (answer?.seeded(&self.seed), saved?);
        if saved.as_ref().is_some_and(|text| text.len() as u64 > limits::FILE_BYTES) {
            let what = format!("the roll of {name} is too big for `philtre print`");
            let problem = Problem::past_size(&what, limits::FILE_BYTES);
            answer.notices.push(problem.hint("a roll holds its pictures; save them at a smaller size"));
        }
        answer.outputs[0].roll = saved;
        Ok(answer)
    }

    /// The handout alone.
    pub fn output(&self, roll: &Roll, name: &str) -> Result<Answer> {
        if self.format == Format::Tts && !matches!(roll.contents, AnyContents::Cards(_)) {
            return Err(no_such_format(roll.roll, self.format));
        } else if self.format.is_typeset() {
            return Ok(self.answer_of(self.render(roll, None)?, name));
        }
        let (roll, setup) = self.prepare(roll)?;
        let mut viewer = Viewer::new(&roll.money, setup.for_players());
        let text = match self.format {
            Format::Yaml if !setup.for_players() => roll.saved()?,
            Format::Foundry => export::foundry(
                &roll.contents.table(&roll.money).ok_or_else(|| no_such_format(roll.roll, self.format))?,
            )?,
            format => {
                let origin = json!({"system": roll.system, "command": roll.repeating_command()});
                let json = || merged(roll.contents.json(&setup), if setup.for_players() { json!({}) } else { origin });
                // A zine has its credits in its colophon.
                let credits =
                    if matches!(roll.contents, AnyContents::Zine(_)) { Vec::new() } else { roll.contents.credits() };
                let json = || if credits.is_empty() { json() } else { merged(json(), json!({"credits": credits})) };
                return Answer::plain(
                    (name, roll.roll),
                    format,
                    |outline| {
                        roll.contents.outline(outline, &mut viewer);
                        credits.iter().for_each(|credit| outline.paragraph(credit));
                    },
                    json,
                );
            }
        };
        Ok(Answer::text(name, self.format, text))
    }

    /// The handout's pages: as files, or as a preview of some of them.
    pub fn render(&self, roll: &Roll, preview: Option<Preview>) -> Result<Rendered> {
        let language = self.language_of(roll);
        let (roll, setup) = self.prepare(roll)?;
        let mut viewer = Viewer::speaking(&language, &roll.money, setup.for_players());
        let things = roll.contents.things();
        let bytes = || serde_json::to_string(&roll.contents).expect("a roll's keys are text").len();
        let document = roll.contents.document(&mut viewer);
        let rendered = self.rendering(&setup, &language, preview, bytes, |renderer| match &document {
            Document::Sheet(template, view) => {
                let view = merged(view.clone(), json!({"credits": roll.contents.credits()}));
                renderer.sheet(template, &view, roll.repeating_command(), &viewer.pictures, &things)
            }
            Document::Cards(deck) => renderer.cards(deck, &roll.money),
            Document::Zine(zine) => renderer.zine(zine, &roll.money, &things),
        });
        let rendered = rendered.map(|mut rendered| {
            rendered.notices.extend(language.notice());
            rendered
        });
        rendered.map_err(|error| {
            let in_prose = if let Document::Zine(zine) = document { Some(&zine.images) } else { None };
            let in_prose = in_prose.into_iter().flatten().map(|(address, image)| (address.as_str(), image));
            let back = setup.back.as_ref().and_then(Back::picture).map(|image| ("--back", image));
            let pictured = things.iter().copied().filter_map(Thing::pictured);
            render::name_corrupt_images(error, pictured.chain(in_prose).chain(back))
        })
    }

    pub fn answer_of(
        &self,
        Rendered { files, format, listing, extent, notices, advice, .. }: Rendered,
        name: &str,
    ) -> Answer {
        let (extent, advice) = if self.format.is_paged() { (extent, advice) } else { Default::default() };
        let format = format.unwrap_or(self.format);
        let output = Output { name: name.to_owned(), format, files, listing, extent, roll: None, source: None };
        Answer { outputs: vec![output], notices, advice, ..Answer::default() }
    }

    /// The roll as its audience may see it, and how it is printed. Every format starts here.
    fn prepare<'r>(&self, roll: &'r Roll) -> Result<(Cow<'r, Roll>, Setup)> {
        let setup = match roll.contents {
            AnyContents::Cards(_) => self.card_setup(&roll.print)?,
            _ => self.setup(&roll.print, false),
        };
        self.theme(&setup)?;
        roll.contents.check_limits(&setup)?;
        Ok((if setup.for_players() { Cow::Owned(roll.for_players()?) } else { Cow::Borrowed(roll) }, setup))
    }
}
