//! Puts the rules' own figures into prose, in the place of `{{rules.field.essences.gold.price|money}}`.

use serde_json::Value;

use crate::model::text::{list, number, plain_markdown, signed, spelled};
use crate::model::{Money, System};
use crate::problem::{Place, Problem};
use crate::roll::World;

const FORMS: [&str; 3] = ["money", "signed", "words"];

pub(super) struct Figures<'a> {
    world: &'a World<'a>,
    rules: Value,
}

impl<'a> Figures<'a> {
    pub fn new(world: &'a World<'a>) -> Self {
        let mut rules = serde_json::json!(world.packs.rules);
        world.packs.systems.iter().for_each(|(name, own)| rules[name.word()] = serde_json::json!(own.rules));
        Self { world, rules }
    }

    /// The Markdown with its figures in. Any other pair of braces is the writer's own text.
    pub fn fill(&self, markdown: &str, place: &Place, problems: &mut Vec<Problem>) -> String {
        let mut stretches = markdown.split("{{");
        let first = stretches.next().unwrap_or_default().to_owned();
        stretches.fold(first, |text, stretch| {
            let Some((inner, rest)) = stretch.split_once("}}").filter(|(inner, _)| inner.trim().starts_with("rules."))
            else {
                return text + "{{" + stretch;
            };
            let figure = self.figure(inner.trim()).unwrap_or_else(|problem| {
                let at = place.span.start + place.source.text[place.span.clone()].find(inner).unwrap_or_default();
                problems.push(problem.at(Place::new(&place.source, at..at + inner.len())));
                String::new()
            });
            text + &plain_markdown(&figure) + rest
        })
    }

    fn figure(&self, request: &str) -> Result<String, Problem> {
        // In a Markdown table the bar is typed with a backslash before it.
        let (path, form) = request
            .split_once('|')
            .map_or((request, ""), |(path, form)| (path.trim_end_matches(['\\', ' ']), form.trim()));
        let mut value = &self.rules;
        for key in path.split('.').skip(1) {
            let keys = value.as_object().into_iter().flat_map(|map| map.keys()).map(String::as_str);
            let inner = key.parse::<usize>().ok().and_then(|index| value.get(index)).or_else(|| value.get(key));
            value = inner.ok_or_else(|| Problem::unknown("figure", key, keys))?;
        }
        let system = path.split('.').nth(1).and_then(System::from_word);
        let system = system.and_then(|system| self.world.packs.system(system).ok());
        let money = |amount: f64| match system {
            Some(system) => self.world.under(system).rules.currency().show(Money::new(amount)),
            None => number(amount),
        };
        match (value.as_f64().or_else(|| value.as_str()?.parse().ok()), form) {
            (_, "") => plain(value).ok_or_else(|| {
                Problem::new(format!("`{path}` is a group of figures")).hint("name one of them, after a further dot")
            }),
            (Some(amount), "money") => Ok(money(amount)),
            (Some(amount), "signed") => Ok(signed(amount as i64)),
            (Some(amount), "words") if amount.fract() == 0.0 && amount >= 1.0 => {
                Ok(spelled(amount as u32, ".").trim_end_matches([' ', '.']).to_owned())
            }
            (Some(amount), "words") => Ok(number(amount)),
            (None, form) if FORMS.contains(&form) => {
                Err(Problem::new(format!("`{path}` is not a number")).hint(format!("leave out `|{form}`")))
            }
            (_, form) => Err(Problem::unknown("way to write a figure", form, FORMS)),
        }
    }
}

fn plain(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(figure) => figure.as_f64().map(number),
        Value::Bool(answer) => Some(if *answer { "yes" } else { "no" }.to_owned()),
        Value::Array(items) => items.iter().map(plain).collect::<Option<Vec<String>>>().map(|items| list(items, "and")),
        Value::Null | Value::Object(_) => None,
    }
}
