//! A roll, changed part by part as its handout allows.

use crate::engine::Run;
use crate::handouts::party::{Offer, TAKE};
use crate::handouts::{AnyContents, Context, Edit, Edited, Part, Roll, Selection};
use crate::model::options::Values;
use crate::problem::{Error, Problem, Result};

impl Run<'_> {
    /// Changes the part at this address, under the roll's own system and options.
    pub fn edit(&self, roll: &mut Roll, at: &[usize], edit: Edit) -> Result<Edited> {
        let root = roll.contents.parts(&roll.money);
        if !root.as_ref().and_then(|root| root.at(at)).is_some_and(|part| allows(part, &edit)) {
            return Err(edit.refused(at));
        }
        roll.rerolled |= !matches!(edit, Edit::Act(_));
        let (request, context) = (roll.request(), self.context_of(roll));
        if matches!(&edit, Edit::Act(action) if action == TAKE) {
            return Offer::of(&roll.contents)?.act(at, &context);
        }
        let mut edited = roll.contents.edit(at, edit, &request, &context)?;
        Error::unless_empty(roll.contents.faults(None))?;
        edited.notices.extend(roll.contents.repair());
        roll.contents.check_limits(&roll.print)?;
        Ok(edited)
    }

    /// Rolls some parts afresh, or all but those kept. `values` are the whole request, but that the place stays.
    pub fn roll_again(&self, roll: &mut Roll, values: &Values, parts: &Selection) -> Result<Vec<Problem>> {
        let (first, context) = (roll.request(), self.context_of(roll));
        let mut lasting = Values::default();
        // Any other handout has a place even if none was asked for. To cards it is only a filter.
        let place = if matches!(roll.contents, AnyContents::Cards(_)) { &[][..] } else { &["biome", "season"] };
        place.iter().chain(&["system", "world"]).for_each(|key| lasting.set(key, first.text(key)));
        let request = values.clone().or(lasting);
        let notices = match parts.only.is_empty() {
            true => roll.contents.roll_around(&request, parts, &context)?,
            false => roll.contents.reroll(&request, parts, &context)?,
        };
        roll.rerolled_as(&request);
        Ok(notices)
    }

    fn context_of(&self, roll: &Roll) -> Context<'_> {
        let world = self.world.under(roll.system);
        Context { world, files: self.files, home: self.home, seed: self.seed.clone(), print: roll.print.clone() }
    }
}

fn allows(part: &Part<'_>, edit: &Edit) -> bool {
    match edit {
        Edit::Set(_) => part.form.is_some(),
        Edit::Remove => part.can_remove,
        Edit::Add(thing) => part.adding.is_some_and(|adding| adding.list.is_some() == thing.is_some()),
        Edit::Act(action) => part.actions.iter().any(|(key, _)| key == action),
    }
}
