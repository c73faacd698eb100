//! Changes to the party's bag, which is then shown as it stands.

use std::path::Path;

use super::Make;
use crate::engine::{About, Answer, Command, Run};
use crate::files::is_yaml;
use crate::handouts::party::{self, Bag, Offer, PartyFile, TakeRequest};
use crate::handouts::{Address, Roll};
use crate::model::limits;
use crate::problem::{Problem, Result};

keywords! {
    /// A change to the bag.
    Action {
        /// Put in what a saved roll holds, or a thing by its name
        Add = "add",
        /// Take a thing out
        Remove = "remove",
        /// Let the players' copy name a thing
        Identify = "identify",
    }
}

request! {
    pub struct Party {
        /// What to do [default: show the bag]
        #[field(positional(), value("ACTION"))]
        pub action: Option<Action>,
        /// Names or codes; or, to add, a saved roll of loot, a journey or a shop
        #[field(positional(), value("NAME|ROLL.yaml"))]
        pub what: Vec<String>,
        /// Only these caches, days or shelves of the roll, counted from 1; 2.3 is the third thing of the second
        #[field(value("N,N"), commas())]
        pub only: Vec<Address>,
        /// How much of each thing that is named [default: 1]
        #[field(value("N"), range(limits::LEAST_AMOUNT..=limits::MONEY))]
        pub amount: Option<f64>,
        /// Put in a cache even if it has been put in before
        pub again: bool,
        pub bag: party::Request,
    }
}

impl Command for Party {
    const ABOUT: About = Make::<Bag>::ABOUT;

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        self.check_usage()?;
        let mut file = PartyFile::chosen(self.bag.party.as_deref(), run)?;
        // A misspelt --party must not pass for an empty bag.
        if self.action != Some(Action::Add) && (self.action.is_some() || self.bag.party.is_some()) {
            file = file.existing()?;
        }
        let (mut done, mut notices) = (Vec::new(), Vec::new());
        for what in &self.what {
            done.push(match self.action {
                Some(Action::Add) if is_yaml(what.as_ref()) => {
                    self.add_roll(&mut file, what.as_ref(), run, &mut notices)?
                }
                Some(Action::Add) => {
                    if run.world.system_chosen {
                        file.system.get_or_insert(run.world.system());
                    }
                    file.add(what, self.amount.unwrap_or(1.0), &file.world(&run.world)?)?
                }
                Some(Action::Remove) => file.remove(what, self.amount, &file.world(&run.world)?)?,
                Some(Action::Identify) | None => file.identify(what)?,
            });
        }
        let (roll, told) = run.roll_of(Bag::rolled(&file, &self.bag, run)?, run.print.clone());
        let mut answer = run.output(&roll, &roll.file_name())?.noting(notices.into_iter().chain(told));
        answer.revision = file.revision()?;
        answer.advice.splice(0..0, done);
        Ok(answer)
    }
}

impl Party {
    /// Refuses an action with nothing to act on, and a flag that would do nothing.
    fn check_usage(&self) -> Result<()> {
        let has_roll = self.action == Some(Action::Add) && self.what.iter().any(|what| is_yaml(what.as_ref()));
        let names_items = !self.only.is_empty() && self.only.iter().all(|address| address.0.len() > 1);
        let (message, hint) = match self.action {
            Some(action) if self.what.is_empty() => (format!("say what to {action}"), "give a name or a code"),
            _ if !has_roll && (self.again || !self.only.is_empty()) => (
                "--only and --again are for adding a saved roll".to_owned(),
                "as in `philtre party add output/loot.roll.yaml --only 1,3`",
            ),
            None | Some(Action::Identify) if self.amount.is_some() => {
                ("--amount is for `add` and `remove`".to_owned(), "leave it out")
            }
            _ if has_roll && self.amount.is_some_and(|amount| !names_items || amount.fract() != 0.0) => (
                "with a roll, --amount is a whole number of each thing that --only names".to_owned(),
                "as in `--only 2.3 --amount 4`",
            ),
            _ => return Ok(()),
        };
        Err(Problem::new(message).hint(hint).usage())
    }

    fn add_roll(&self, file: &mut PartyFile, path: &Path, run: &Run<'_>, notices: &mut Vec<Problem>) -> Result<String> {
        let (roll, told) = Roll::open(run.files, path, &run.world)?;
        let offer = Offer::of(&roll.contents)?;
        file.keep_under(roll.system)?;
        let choice =
            TakeRequest { only: &self.only, amount: self.amount.map(|amount| amount as u32), again: self.again };
        let (done, repeats) = file.take(&offer, &choice, &file.world(&run.world)?)?;
        notices.extend(told.into_iter().chain(repeats));
        Ok(done)
    }
}
