//! The bag's lines, as the GM changes them on the page. Each change is made to the file.

use super::{Bag, Item, PartyFile};
use crate::handouts::{Adding, Context, Edit, Edited, Form, Part, optional};
use crate::language::Language;
use crate::model::{Money, limits};
use crate::plain::joined;
use crate::problem::{Problem, Result};

const IDENTIFY: &str = "identify";
const USE: &str = "use";

request! {
    struct ItemForm {
        #[field(title("How much"), range(limits::LEAST_AMOUNT..=limits::MONEY))]
        amount: f64,
        /// Whether the players' copy names it
        identified: bool,
        #[field(title("They have its card"))]
        card: bool,
        /// What only you may read
        #[field(prose())]
        note: Option<String>,
    }
}

request! {
    struct BagForm {
        #[field(value("MONEY"))]
        coin: Option<Money>,
    }
}

fn form(item: &Item) -> ItemForm {
    ItemForm { amount: item.amount, identified: item.identified, card: !item.lacks_card, note: optional(&item.note) }
}

pub(super) fn parts(bag: &Bag) -> Part<'_> {
    let items = bag.items.iter().map(|item| {
        let identify = (!item.identified).then(|| (IDENTIFY, "Identify".to_owned()));
        Part {
            title: item.thing.name.clone(),
            noun: "item",
            detail: joined(
                [
                    &Language::english().amount(item.amount, &item.thing.unit),
                    if item.identified { "" } else { "unidentified" },
                ],
                ", ",
            ),
            thing: Some(&item.thing),
            can_remove: true,
            form: Form::of(&form(item)),
            actions: identify.into_iter().chain([(USE, "Use one".to_owned())]).collect(),
            ..Part::default()
        }
    });
    Part {
        title: "The party’s bag".to_owned(),
        noun: "bag",
        form: Form::of(&BagForm { coin: bag.coin }),
        adding: Some(Adding { label: "Add a thing", list: Some("things") }),
        parts: items.collect(),
        ..Part::default()
    }
}

pub(super) fn edit(
    bag: &mut Bag,
    at: &[usize],
    edit: Edit,
    mut file: PartyFile,
    context: &Context<'_>,
) -> Result<Edited> {
    let world = file.world(&context.world)?;
    // The addresses are those of the file as it is now, whatever roll the page may have sent.
    let (now, _) = Bag::of(&file, &world)?;
    let mut done = None;
    match (at.first().and_then(|index| now.items.get(*index)), edit) {
        (None, Edit::Set(changes)) => {
            file.coin = Some(Form::revised(&BagForm { coin: file.coin }, &changes)?.coin.unwrap_or_default())
        }
        (None, Edit::Add(Some(thing))) => drop(file.add(&thing.name, 1.0, &world)?),
        (Some(item), Edit::Set(changes)) => {
            let ItemForm { amount, identified, card, note } = Form::revised(&form(item), &changes)?;
            let line = &mut file.lines[item.line];
            line.set_amount(amount);
            line.marks.card = if card == item.lacks_card { Some(card) } else { line.marks.card };
            (line.marks.identified, line.marks.note) = (identified, note.unwrap_or_default());
        }
        (Some(item), Edit::Remove) => file.lines[item.line].set_amount(0.0),
        (Some(item), Edit::Act(action)) if action == USE => file.lines[item.line].set_amount(item.amount - 1.0),
        (Some(item), Edit::Act(action)) if action == IDENTIFY => done = Some(file.identify(&item.thing.name)?),
        (_, edit) => return Err(edit.refused(at)),
    }
    file.system.get_or_insert(world.system());
    *bag = Bag::of(&file, &world)?.0;
    Ok(Edited::of(file.revision()?, done.into_iter().map(Problem::new).collect()))
}
