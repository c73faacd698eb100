//! A forage table's rows, as the GM changes them. Each total of the die always has exactly one row.

use super::{Forage, ForageRow, Request};
use crate::handouts::party::taking;
use crate::handouts::{Adding, Context, Edit, Form, Handout, Part, Selection, edit_thing, optional};
use crate::model::options::Values;
use crate::model::{Currency, Span};
use crate::problem::{Problem, Result};

request! {
    struct ForageForm {
        title: String,
        #[field(prose())]
        scene: Option<String>,
        /// What to roll, and what it yields
        #[field(prose())]
        rule: Option<String>,
    }
}

request! {
    struct TroubleForm {
        #[field(prose())]
        trouble: String,
    }
}

fn forage_form(forage: &Forage) -> ForageForm {
    ForageForm { title: forage.title.clone(), scene: forage.scene.clone(), rule: optional(&forage.rule) }
}

fn trouble_form(row: &ForageRow) -> TroubleForm {
    TroubleForm { trouble: row.trouble.clone().unwrap_or_default() }
}

pub(super) fn parts<'a>(forage: &'a Forage, money: &Currency) -> Part<'a> {
    let row = |row: &'a ForageRow| {
        let trouble = || Part {
            title: "Trouble".to_owned(),
            noun: "row",
            detail: row.trouble.clone().unwrap_or_default(),
            can_reroll: true,
            form: Form::of(&trouble_form(row)),
            ..Part::default()
        };
        let mut part = row.find.as_ref().map_or_else(trouble, |find| Part::of_thing(find, "row", money));
        // The rule says how much a search yields.
        part.form.iter_mut().for_each(|form| form.fields.retain(|field| field.key != "quantity"));
        Part { mark: row.roll.to_string(), can_remove: forage.rows.len() > 1, ..part }
    };
    Part {
        title: forage.title.clone(),
        noun: "table",
        detail: forage.die.to_string(),
        form: Form::of(&forage_form(forage)),
        adding: Some(Adding { label: "Add a find", list: Some("ingredients") }),
        actions: if forage.days.is_empty() { Vec::new() } else { taking() },
        parts: forage.rows.iter().map(row).collect(),
        ..Part::default()
    }
}

pub(super) fn edit(forage: &mut Forage, at: &[usize], edit: Edit, Context { world, .. }: &Context<'_>) -> Result<()> {
    match (at, edit) {
        ([], Edit::Set(changes)) => {
            let ForageForm { title, scene, rule } = Form::revised(&forage_form(forage), &changes)?;
            (forage.title, forage.scene, forage.rule) = (title, scene, rule.unwrap_or_default());
        }
        ([], Edit::Add(Some(thing))) => {
            let find = world.ingredient(&thing.name).map_or(*thing, |entry| world.ingredient_found(&entry, None));
            let mut shares = shares(forage)?;
            let widest = shares.iter_mut().max().filter(|share| **share > 1).ok_or_else(|| {
                Problem::new(format!("each total of the {} has a row already", forage.die))
                    .hint("remove a row first, or choose a larger die")
            })?;
            *widest -= 1;
            shares.push(1);
            forage.rows.push(ForageRow { roll: forage.die.span(), find: Some(find), trouble: None });
            deal_totals(forage, &shares)?;
        }
        (&[row], Edit::Set(changes)) => edit_row(forage, row, &changes, world.rules.currency())?,
        (&[row], Edit::Remove) => {
            let mut shares = shares(forage)?;
            let freed = shares.remove(row);
            shares[row.saturating_sub(1)] += freed;
            forage.rows.remove(row);
            deal_totals(forage, &shares)?;
        }
        (_, edit) => return Err(edit.refused(at)),
    }
    Ok(())
}

/// Rolls a new table, and puts each kept row in the place of one of its sort: the same find, or else the nearest.
pub(super) fn roll_around(
    forage: &mut Forage,
    request: &Request,
    parts: &Selection,
    context: &Context<'_>,
) -> Result<Vec<Problem>> {
    let mut fresh = Forage::roll(request, context)?.contents;
    let mut free: Vec<usize> = (0..fresh.rows.len()).collect();
    for (at, kept) in forage.rows.iter().enumerate().filter(|(at, _)| !parts.rolls(&[*at])) {
        let unlikeness = |&(_, &place): &(usize, &usize)| {
            let row = &fresh.rows[place];
            let is_same = kept.find.as_ref().is_some_and(|find| row.finds(&find.name));
            (!is_same, row.find.is_some() != kept.find.is_some(), place.abs_diff(at))
        };
        let (index, _) = free.iter().enumerate().min_by_key(unlikeness).ok_or_else(|| {
            let problem = Problem::new(format!("a {} has fewer rows than are kept", fresh.die));
            problem.hint("keep fewer, or choose a larger die").about("die")
        })?;
        let row = &mut fresh.rows[free.remove(index)];
        let old = std::mem::replace(row, ForageRow { roll: row.roll, ..kept.clone() });
        let outings = fresh.days.iter_mut().flat_map(|day| &mut day.searches);
        for outing in outings.filter(|outing| outing.total.is_some_and(|total| old.roll.contains(total))) {
            outing.find = kept.find.as_ref().map(|find| find.name.clone());
            outing.trouble = kept.trouble.clone();
            outing.quantity = if kept.find.is_some() { outing.quantity.max(1) } else { 0 };
        }
    }
    *forage = fresh;
    Ok(Vec::new())
}

fn edit_row(forage: &mut Forage, at: usize, changes: &Values, money: &Currency) -> Result<()> {
    let row = &mut forage.rows[at];
    let outings = forage.days.iter_mut().flat_map(|day| &mut day.searches);
    if let Some(find) = &mut row.find {
        let old = Some(find.name.clone());
        edit_thing(find, changes, money)?;
        outings.filter(|outing| outing.find == old).for_each(|outing| outing.find = Some(find.name.clone()));
    } else {
        let new = Some(Form::revised(&trouble_form(row), changes)?.trouble);
        let old = std::mem::replace(&mut row.trouble, new.clone());
        outings.filter(|outing| outing.trouble == old).for_each(|outing| outing.trouble = new.clone());
    }
    Ok(())
}

/// The totals that the die can show, from the lowest.
fn totals(forage: &Forage) -> Result<Vec<i32>, Problem> {
    Ok(forage.die.spread().map_err(Problem::new)?.totals().map(|(total, _)| total).collect())
}

/// How many totals each row has.
fn shares(forage: &Forage) -> Result<Vec<usize>, Problem> {
    let totals = totals(forage)?;
    Ok(forage.rows.iter().map(|row| totals.iter().filter(|total| row.roll.contains(**total)).count()).collect())
}

/// Gives the rows so many totals each, in order.
fn deal_totals(forage: &mut Forage, shares: &[usize]) -> Result<(), Problem> {
    let mut totals = totals(forage)?.into_iter();
    for (row, &share) in forage.rows.iter_mut().zip(shares) {
        let own: Vec<i32> = totals.by_ref().take(share).collect();
        row.roll = own.first().zip(own.last()).map_or(row.roll, |(&from, &to)| Span { from, to });
    }
    Ok(())
}
