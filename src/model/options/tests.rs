//! Every way of giving options meets the same reading and the same refusals.

use serde_json::json;

use super::*;
use crate::model::{Kind, Season};

request! {
    #[derive(Default, PartialEq)]
    struct Trip {
        /// How long
        #[field(range(1..=30), short('n'))]
        days: Option<u32>,
        /// How well
        #[field(range(-5..=5), requires("days"))]
        bonus: Option<i32>,
        /// What for
        #[field(commas())]
        kind: Vec<Kind>,
        /// When
        season: Option<Season>,
        /// Whether
        #[field(conflicts(&["days"]))]
        stay_home: bool,
    }
}

fn from_json(values: serde_json::Value) -> Result<Trip> {
    Trip::read(&serde_json::from_value(values).unwrap())
}

#[test]
fn flags_and_json_give_the_same_request_and_it_writes_its_flags_back() {
    let kind = vec![Kind::Fish, Kind::Tree];
    let trip = Trip { days: Some(3), bonus: Some(-2), kind, season: Some(Season::Autumn), stay_home: false };
    let flags = "-n 3 --bonus -2 --kind=FISH,tree --season fall";
    assert_eq!(Trip::from_words(flags.split(' ')).unwrap(), trip);
    let values = json!({"days": 3, "bonus": "-2", "kind": ["fish", "tree"], "Season": "autumn", "stay_home": false});
    assert_eq!(from_json(values).unwrap(), trip);
    let words = trip.values().to_words(&Trip::fields());
    assert_eq!(words.join(" "), "-n 3 --bonus -2 --kind fish --kind tree --season autumn");
}

#[test]
fn a_request_refuses_the_same_however_it_was_made() {
    let cases = [
        (Trip { days: Some(31), ..Trip::default() }, "invalid value `31` for --days: the limit is 30", "days"),
        (Trip { bonus: Some(1), ..Trip::default() }, "--bonus needs --days", "bonus"),
        (
            Trip { days: Some(1), stay_home: true, ..Trip::default() },
            "--stay-home cannot be used with --days",
            "stay-home",
        ),
    ];
    for (trip, message, field) in cases {
        let read = from_json(json!(trip.values())).unwrap_err().into_problems().remove(0);
        for problem in [trip.check().unwrap_err(), read] {
            assert_eq!((problem.message.as_str(), problem.field.as_deref()), (message, Some(field)));
        }
    }
    let hint = |values| from_json(values).unwrap_err().into_problems().remove(0).hint.unwrap();
    assert_eq!(
        [hint(json!({"dyas": 1})), hint(json!({"kind": "fsh"}))],
        ["did you mean `days`?", "did you mean `fish`?"]
    );
}
