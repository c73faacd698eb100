//! One part of a roll, changed as its handout allows.

use crate::engine::Run;
use crate::handouts::{Context, Edit, Edited, Part, Roll};
use crate::problem::{Error, Result};

impl Run<'_> {
    /// Changes the part at this address, under the roll's own system and options.
    pub fn edit(&self, roll: &mut Roll, at: &[usize], edit: Edit) -> Result<Edited> {
        let root = roll.contents.parts(&roll.money);
        if !root.as_ref().and_then(|root| root.at(at)).is_some_and(|part| allows(part, &edit)) {
            return Err(edit.refused(at));
        }
        roll.rerolled |= !matches!(edit, Edit::Act(_));
        let world = self.world.under(roll.system);
        let context = Context { world, files: self.files, seed: self.seed.clone(), print: roll.print.clone() };
        let request = roll.request();
        let mut edited = roll.contents.edit(at, edit, &request, &context)?;
        Error::unless_empty(roll.contents.faults(None))?;
        edited.notices.extend(roll.contents.repair());
        roll.contents.check_limits(&roll.print)?;
        Ok(edited)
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
