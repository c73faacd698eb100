//! One line of the party's file, and the thing that it stands for.

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use crate::load::yaml::{Node, Value, same_key};
use crate::load::{Amount, Holding, Reader};
use crate::model::text::{normalise, number};
use crate::model::{Code, Lot, Thing};
use crate::problem::{Place, Problem, Result, nearest};
use crate::roll::{self, World};

/// The keys that any pantry's line may have, and those that only the party's has.
const HOLDING_KEYS: [&str; 9] =
    ["name", "amount", "quantity", "price", "value", "dried", "relevance", "kind", "properties"];
const MARK_KEYS: [&str; 4] = ["identified", "card", "sold_as", "note"];
const DETAILS: &str = "details";
/// Amounts are kept to so many parts of a unit.
const PRECISION: f64 = 1e4;

/// What the party knows of a line, and has for it.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub identified: bool,
    /// Whether the party has its card; yes if left out.
    pub card: Option<bool>,
    /// The name under which a look-alike was bought.
    pub sold_as: Option<String>,
    /// For the GM alone.
    pub note: String,
}

#[derive(Debug, Clone)]
pub struct Line {
    pub holding: Holding,
    pub marks: Marks,
    /// The keys in which this thing differs from the world's thing of its name, such as a potion's strength.
    pub details: Map<String, Json>,
    /// The GM's own keys, as "label: value".
    pub remarks: Vec<String>,
    pub place: Place,
}

fn keys_of(thing: &Thing) -> Map<String, Json> {
    let Json::Object(mut keys) = json!(thing) else { unreachable!("a thing is written as a map") };
    keys.retain(|key, _| key != "name" && key != "quantity");
    keys
}

/// The keys in which a thing differs from the world's. One that the world lacks has them all.
pub fn details_of(thing: &Thing, world: &World<'_>) -> Map<String, Json> {
    let (mut keys, usual) = (keys_of(thing), world.named(&thing.name).as_ref().map(keys_of).unwrap_or_default());
    keys.retain(|key, value| usual.get(key) != Some(value));
    keys
}

impl Line {
    /// A line that is yet to be written, for none of a thing.
    pub fn new(thing: &Thing, details: Map<String, Json>, marks: Marks, place: Place) -> Self {
        let unit = Some(thing.unit.clone()).filter(|unit| ["oz", "lb"].contains(&unit.as_str()));
        let holding =
            Holding { name: thing.name.clone(), amount: Some(Amount { number: 0.0, unit }), ..Holding::default() };
        Self { holding, marks, details, remarks: Vec::new(), place }
    }

    /// The line that a node writes. Its faults go to the reader.
    pub fn read(node: &Node, reader: &mut Reader<'_>) -> Option<Self> {
        let among = |keys: &[&str], key: &Node| keys.iter().any(|known| same_key(known, key.text()));
        let with = |entries: Vec<(Node, Node)>| Node { value: Value::Map(entries), ..node.clone() };
        let only =
            |keys: &[&str]| node.entries().iter().filter(|(key, _)| among(keys, key)).cloned().collect::<Vec<_>>();
        let is_map = matches!(node.value, Value::Map(_));
        let holding = reader.read(&if is_map { with(only(&HOLDING_KEYS)) } else { node.clone() })?;
        let marks = reader.read(&with(only(&MARK_KEYS)))?;
        let details = match node.get(DETAILS) {
            Some(details) => keys_of(&reader.read(&with([only(&["name"]), details.entries().to_vec()].concat()))?),
            None => Map::new(),
        };
        let known = [&HOLDING_KEYS[..], &MARK_KEYS, &[DETAILS]].concat();
        let mut remarks = Vec::new();
        for (key, value) in node.entries().iter().filter(|(key, _)| !among(&known, key)) {
            if nearest(key.text(), known.iter().copied()).is_some() {
                reader.problems.push(Problem::unknown("key", key.text(), known.iter().copied()).at(key.place.clone()));
            }
            let words: Vec<&str> = value.items().iter().map(Node::text).collect();
            remarks.push(format!("{}: {}", key.text().replace('_', " "), words.join(", ")));
        }
        Some(Self { holding, marks, details, remarks, place: node.get("name").unwrap_or(node).place.clone() })
    }

    pub fn name(&self) -> &str {
        &self.holding.name
    }

    /// Whether this is its name or its code.
    pub fn answers_to(&self, name: &str) -> bool {
        normalise(self.name()) == normalise(name) || name.parse() == Ok(Code::of(self.name()))
    }

    /// Whether it is a look-alike that the party takes for the thing of this name or code.
    pub fn passes_for(&self, name: &str) -> bool {
        self.guise().is_some_and(|guise| normalise(guise) == normalise(name) || name.parse() == Ok(Code::of(guise)))
    }

    /// What the party takes it for, until they identify it.
    pub fn guise(&self) -> Option<&str> {
        self.marks.sold_as.as_deref().filter(|_| !self.marks.identified)
    }

    pub fn lacks_card(&self) -> bool {
        self.marks.card == Some(false)
    }

    pub fn amount(&self) -> f64 {
        self.holding.amount.as_ref().map_or(1.0, |amount| amount.number)
    }

    pub fn unit(&self) -> Option<&str> {
        self.holding.amount.as_ref()?.unit.as_deref()
    }

    pub fn set_amount(&mut self, amount: f64) {
        let number = (amount.max(0.0) * PRECISION).round() / PRECISION;
        self.holding.amount = Some(Amount { number, unit: self.unit().map(str::to_owned) });
    }

    /// What it holds, and a notice if that had to be guessed.
    pub fn lot(&self, world: &World<'_>) -> Result<(Lot, Vec<Problem>)> {
        if self.details.is_empty() {
            let (mut lots, notices) = roll::lots(world, vec![(self.holding.clone(), self.place.clone())])?;
            return Ok((lots.remove(0), notices));
        }
        let mut keys = json!(world.named(self.name()).unwrap_or_else(|| Thing::named(self.name())));
        self.details.iter().for_each(|(key, value)| keys[key] = value.clone());
        let mut thing: Thing = serde_json::from_value(keys).expect("a thing reads back as it is written");
        thing.kind = self.holding.kind.or(thing.kind);
        if !self.holding.properties.is_empty() {
            thing.properties.clone_from(&self.holding.properties);
        }
        Ok((roll::lot(thing, self.holding.clone()).map_err(|problem| problem.at(self.place.clone()))?, Vec::new()))
    }

    /// The keys that philtre changes, as they are written.
    pub fn changeable(&self) -> Map<String, Json> {
        let digits = number(self.amount()).replace(',', "");
        let amount = match self.unit() {
            Some(unit) => format!("{digits} {unit}").into(),
            None => serde_json::from_str(&digits).expect("digits are a number"),
        };
        let Marks { identified, card, note, .. } = &self.marks;
        let keys =
            [("amount", amount), ("identified", json!(identified)), ("card", json!(card)), ("note", json!(note))];
        keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }

    /// A new line, as it is written.
    pub fn written(&self) -> Json {
        let mut keys = Map::from_iter([("name".to_owned(), json!(self.name()))]);
        keys.extend(self.changeable());
        keys.insert("sold_as".to_owned(), json!(self.marks.sold_as));
        keys.insert(DETAILS.to_owned(), json!(self.details));
        keys.retain(|_, value| ![json!(null), json!(""), json!({})].contains(value));
        keys.into()
    }
}
