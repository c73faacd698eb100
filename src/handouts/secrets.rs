//! The one place where secrets are removed. Every format of a players' copy is made from what comes out of it.

use super::opening::opening;
use super::{Contents, Knowledge, Roll};
use crate::model::{Concealed, Thing};
use crate::naming;
use crate::problem::{Problem, Result};

impl Roll {
    /// The roll as players may see it.
    pub fn for_players(&self) -> Result<Self> {
        let mut roll = Self { command: String::new(), ..self.clone() };
        if !conceal(&mut *roll.contents) {
            return Err(Problem::new(format!("there is no players' copy of a {} roll", roll.roll))
                .hint("`philtre cards --from` makes their cards of it")
                .usage());
        }
        Ok(roll)
    }
}

/// Removes all that players may not see; false if there is no players' copy.
pub fn conceal(contents: &mut dyn Contents) -> bool {
    if !contents.remove_secrets() {
        return false;
    }
    let known: Vec<Knowledge> = (0..contents.things_mut().len()).map(|index| contents.knowledge(index)).collect();
    for (thing, knowledge) in contents.things_mut().into_iter().zip(known) {
        match knowledge {
            Knowledge::Looks => *thing = unidentified(thing),
            Knowledge::Label => *thing = labelled(thing),
            Knowledge::Identified => thing.secret = None,
        }
    }
    true
}

/// All that a player sees of a thing in a shop.
fn labelled(thing: &Thing) -> Thing {
    let Thing { name, subtitle, sort, value, written_price, .. } = thing.clone();
    Thing {
        name,
        subtitle,
        sort,
        value,
        written_price,
        label: sort.to_string(),
        concealed: None,
        ..unidentified(thing)
    }
}

/// All that a player sees of a thing.
fn unidentified(thing: &Thing) -> Thing {
    let (name, subtitle) = opening(thing.appearance.as_deref().unwrap_or_default());
    Thing {
        name,
        subtitle: Some(subtitle),
        label: "unidentified".to_owned(),
        appearance: thing.appearance.clone(),
        quantity: thing.quantity,
        unit: thing.unit.clone(),
        drawing: naming::look_for_players(thing),
        blanks: thing.blanks.clone(),
        image: thing.image.clone(),
        credit: thing.credit.clone(),
        concealed: Some(Concealed { code: thing.code(), drawn_as: thing.name.clone() }),
        ..Thing::default()
    }
}
