//! A random table with the tables that it leads to, and any results rolled on it; or a table of the rules.

mod request;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use request::Request;

use super::{Contents, Context, Document, Handout, Rolled, at_node};
use crate::import::Purpose;
use crate::load::yaml::Node;
use crate::model::options::Values;
use crate::model::{Currency, Format, Grid, SeededRng, Setup, Table, is_default};
use crate::plain::Outline;
use crate::plain::json::merged;
use crate::problem::{Problem, Result};
use crate::roll::{World, family, grids, roll_table};
use crate::view::Viewer;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tables {
    #[serde(skip_serializing_if = "is_default")]
    pub tables: Vec<Table>,
    /// Tables of the rules, which are read and not rolled.
    #[serde(skip_serializing_if = "is_default")]
    pub figures: Vec<Grid>,
    #[serde(skip_serializing_if = "is_default")]
    pub results: Vec<String>,
}

impl Handout for Tables {
    const NAME: &'static str = "table";
    const KEY: &'static str = "tables";
    const ABOUT: &'static str = "Show, roll, print or export a random table, or show a table of the rules";
    const EXAMPLES: &'static str = "\
Examples:
  philtre table \"What Is on the Bench\" -n 3       three results
  philtre table \"What the Label Says\" --format pdf
  philtre table --from rumours.json -o rumours.pdf    a Foundry table, straight to paper
  philtre table essences";
    const PRINTING: &'static [&'static [&'static str]] = &[Setup::AUDIENCE];
    const FORMAT: Format = Format::Text;

    type Request = Request;

    fn start(world: &World<'_>) -> Values {
        let first = world.packs.tables.iter().map(|table| table.name.clone());
        let mut values = Values::default();
        values.set("name", first.chain(world.rules.tables().into_iter().map(|(key, _)| key)).take(1));
        values
    }

    fn roll(request: &Request, context: &Context<'_>) -> Result<Rolled<Self>> {
        let (packs, name) = (context.world.packs, request.name.join(" "));
        let (mut contents, mut notices) = (Self::default(), Vec::new());
        // The first table of each file, or the one that is named. These are the ones that are rolled on.
        let mut chief: Vec<Table> = Vec::from_iter(packs.tables.get(&name).cloned());
        let mut further = Vec::new();
        for path in &request.from {
            let imported = request.reading.read(path, Purpose::Tables, context)?;
            notices.extend(imported.notes);
            let mut tables = imported.pack.tables.into_iter();
            chief.push(tables.next().ok_or_else(|| {
                Problem::new(format!("{} holds no table", path.display()))
                    .hint("name a pack's table, with --data for the pack; `philtre cards --from` prints lists")
            })?);
            further.extend(tables);
        }
        contents.tables = chief.iter().chain(&further).flat_map(|table| family(packs, table)).collect();
        if chief.is_empty() {
            let unnamed = Problem::new("no table is named").hint("give its name, or --from and a file");
            let figures = if name.is_empty() { Err(unnamed) } else { grids(&context.world, &name) };
            contents.figures = figures.map_err(|problem| problem.about("name").usage())?;
        }
        if let Some(count) = request.count {
            if chief.is_empty() {
                let problem = Problem::new(format!("`{name}` is a table of the rules"));
                return Err(problem.hint("`philtre brew` rolls on those").usage());
            }
            let mut rng = SeededRng::new(&["table", &context.seed]);
            for table in &chief {
                contents.results.extend(roll_table(&context.world, table, count as usize, &mut rng)?);
            }
        }
        let request = Request { name: Vec::from_iter((!name.is_empty()).then_some(name)), ..request.clone() };
        Ok(Rolled { seeded: request.count.is_some(), notices, ..Rolled::new(contents, &request) })
    }
}

impl Contents for Tables {
    fn own_words(&self) -> Vec<&str> {
        self.tables.iter().flat_map(|table| &table.rows).map(|row| row.name.as_str()).collect()
    }

    fn credits(&self) -> Vec<String> {
        Vec::from_iter(self.figures.iter().find_map(|grid| grid.credit.clone()))
    }

    fn faults(&self, node: Option<&Node>) -> Vec<Problem> {
        let none = (self.tables.is_empty() && self.figures.is_empty()).then(|| "there is no table".to_owned());
        let faults = self.tables.iter().filter_map(|table| table.ranges().err()).flatten().chain(none);
        faults
            .map(|fault| at_node(Problem::new(fault).hint("each total of the die needs exactly one row"), node))
            .collect()
    }

    fn remove_secrets(&mut self) -> bool {
        for row in self.tables.iter_mut().flat_map(|table| &mut table.rows) {
            if row.secret.is_some() {
                self.results.iter_mut().for_each(|result| *result = row.without_secret(result));
            }
            row.secret = None;
        }
        true
    }

    fn document(&self, viewer: &mut Viewer) -> Document<'_> {
        Document::sheet("table", &viewer.tables(self))
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        let view = viewer.tables(self);
        outline.heading(1, &view.title);
        outline.paragraph(&view.subtitle);
        outline.list(view.results.clone());
        view.tables.iter().filter(|_| view.results.is_empty()).for_each(|table| outline.grid(table));
    }

    fn json(&self, _: &Setup) -> Value {
        let table = |table: &Table| {
            let (die, spans) = table.ranges().ok()?;
            let spread = die.spread().ok()?;
            let rows = table.rows.iter().zip(spans).map(|(row, span)| {
                let chance = spread.chance(span).value();
                merged(json!({"from": span.from, "to": span.to, "chance": chance, "name": row.name}), json!(row))
            });
            Some(json!({"name": table.name, "die": die, "rows": rows.collect::<Vec<Value>>()}))
        };
        let mut tables = self.tables.iter().filter_map(table);
        let first = tables.next().unwrap_or_else(|| json!(self.figures.first()));
        merged(first, json!({"results": self.results, "tables": tables.collect::<Vec<Value>>()}))
    }

    fn table(&self, _: &Currency) -> Option<Table> {
        self.tables.first().cloned()
    }
}
