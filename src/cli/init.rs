//! `philtre init`.

use std::path::PathBuf;

use super::delivery::Delivery;
use super::invocation::Invocation;
use super::schema::Schema;
use crate::engine::Run;
use crate::export;
use crate::load::{self, CAMPAIGN_FILE};
use crate::model::options::{quoted, with_slashes};
use crate::model::{Campaign, FORMAT_VERSION, Listed, Pack, Potion, Roster};
use crate::problem::{Problem, Result};
use crate::systems::pantry::figures::PantryRecipe;

const SETTINGS: &str = include_str!("starter/philtre.yaml");
const SAMPLE: &str = include_str!("starter/sample.yaml");
const ROSTER: &str = "\
# yaml-language-server: $schema=schema/pack.json
# Everything that lives in this world and can be brewed in it, written out so that no upgrade changes it.
# Edit or delete as you like. With `roster: open`, the built-in entries join these again.
";

/// Start a campaign folder: settings, a sample pack, and the world's roster
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  philtre init\n  philtre init saltmarch --world saltmarch --system pantry --paper letter"
)]
pub struct Args {
    /// The folder [default: this one]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

pub fn run(args: &Args, mut invocation: Invocation<'_>) -> Result<Delivery> {
    let folder = args.folder.clone().unwrap_or_default();
    let existing = load::campaign(&invocation.files(), &folder).ok();
    invocation.campaign = existing.map(|campaign| Campaign { data: Vec::new(), ..campaign });
    invocation.with_world(|run| {
        let files = [
            (CAMPAIGN_FILE, settings(run)?),
            ("roster.yaml", ROSTER.to_owned() + &export::yaml(&roster(run))?),
            ("packs/sample.yaml", SAMPLE.to_owned()),
            ("schema/pack.json", Schema::Pack.text()),
            ("schema/campaign.json", Schema::Campaign.text()),
        ];
        let mut delivery = Delivery::default();
        for (name, text) in files {
            let path = folder.join(name);
            match path.symlink_metadata() {
                Ok(_) => delivery
                    .notices
                    .push(Problem::new(format!("{} is there already, and is left as it is", path.display()))),
                Err(_) => delivery.file_to_edit(path, text),
            }
        }
        let place = args.folder.as_ref().map(|folder| format!(" {}", quoted(&with_slashes(folder))));
        delivery.advice.push(format!(
            "Next: edit {CAMPAIGN_FILE} and packs/sample.yaml, then run `philtre build{}`.",
            place.unwrap_or_default()
        ));
        Ok(delivery)
    })
}

fn settings(run: &Run<'_>) -> Result<String> {
    let setup = run.print.clone();
    let word = |text: &str| {
        if text.chars().all(char::is_alphanumeric) { text.to_owned() } else { serde_json::json!(text).to_string() }
    };
    let choices = [
        ("world", word(&run.world.name)),
        ("system", run.world.system().to_string()),
        ("paper", setup.paper().to_string()),
        ("lang", word(&setup.lang.clone().unwrap_or_default().to_string())),
        ("theme", word(&run.theme(&setup)?.name)),
        ("builtin", run.engine.uses_builtin().to_string()),
    ];
    let line = |line: &str| match choices.iter().find(|(key, _)| line.split(':').next() == Some(key)) {
        Some((key, value)) => format!("{key}: {value}\n"),
        None if line.trim() == "biome: crypt" && run.world.packs.biomes.get("crypt").is_none() => String::new(),
        None => format!("{line}\n"),
    };
    Ok(SETTINGS.lines().map(line).collect())
}

fn roster(run: &Run<'_>) -> Pack {
    // The pantry system takes in any potion of the GM's own, which these are about to become.
    let potion = |listed: &Listed<Potion>| {
        let mut potion = listed.entry.clone();
        if listed.builtin {
            potion.systems.pantry.get_or_insert(PantryRecipe { left_out: true, ..PantryRecipe::default() });
        }
        potion
    };
    let (ingredients, potions) =
        (run.world.roster().to_vec(), run.world.packs.potions.listings().map(potion).collect());
    Pack { version: Some(FORMAT_VERSION), roster: Some(Roster::Closed), ingredients, potions, ..Pack::default() }
}
