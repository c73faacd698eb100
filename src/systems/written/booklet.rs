//! A booklet made of a system's figures alone. It has a passage for each rule that the system has, and no other.

use super::WrittenSystem;
use super::figures::{Check, Succeeds, WrittenRules};
use crate::model::text::{a, capital, count, plain_markdown as text};
use crate::model::{Edition, System};

/// The ingredients in the field guide of each edition.
const FULL_GUIDE: u32 = 12;
const POCKET_GUIDE: u32 = 4;

/// Markdown, paragraph by paragraph.
#[derive(Default)]
struct Markdown(String);

impl Markdown {
    fn add(&mut self, paragraph: impl AsRef<str>) {
        self.0 += paragraph.as_ref();
        self.0 += "\n\n";
    }

    fn block(&mut self, key: &str, value: &str) {
        self.add(format!("```philtre\n{key}: {value}\n```"));
    }

    fn table_if(&mut self, wanted: bool, key: &str) {
        if wanted {
            self.block("table", key);
        }
    }
}

/// The Markdown of a booklet.
pub fn booklet(name: System, system: &WrittenSystem, edition: Edition) -> String {
    let (rules, is_full) = (&system.rules, edition == Edition::Full);
    let quoted = |words: &str| serde_json::json!(words).to_string();
    let own = quoted(name.word());
    let title = rules.title.clone().unwrap_or_else(|| capital(name.word()));
    let mut prose = Markdown::default();
    let credit = rules.credit.as_ref().map(|credit| format!("credit: {}\n", quoted(credit))).unwrap_or_default();
    let subtitle = if rules.check.is_some() {
        "What to gather, and how to brew it"
    } else {
        "What grows, and what it is good for"
    };
    prose.add(format!(
        "---\ntitle: {}\nsubtitle: {subtitle}\ncover: flask\ncontents: false\n{credit}---",
        quoted(&title)
    ));
    let heading = |words: &str| format!("{} {words}", if is_full { "#" } else { "##" });
    let passages = [
        ("Gathering", gathering(rules)),
        ("Brewing", brewing(system, is_full.then_some(&own))),
        ("Venoms and mixtures", venoms(rules, is_full)),
        ("Buying and selling", trade(rules, is_full)),
    ];
    for (title, passage) in passages.iter().filter(|(_, passage)| !passage.0.is_empty()) {
        prose.add(heading(title));
        prose.add(&passage.0);
    }
    if is_full {
        prose.add(format!("```philtre\nrecipe_cards: {own}\nheading: Recipes\n```"));
    }
    prose.add(heading("A field guide"));
    prose.add("A few of the things that grow, crawl or settle in this world. A name is a clue: its words say where a thing lives and what it is good for.");
    prose.block("guide", &if is_full { FULL_GUIDE } else { POCKET_GUIDE }.to_string());
    prose.0
}

/// "Roll a d20 and add your bonus. A total that meets or beats the difficulty succeeds."
fn how_to_check(check: &Check) -> String {
    let dice = if check.dice.count() == 1 { a(&check.dice.to_string()) } else { check.dice.to_string() };
    let term = text(check.term.as_deref().unwrap_or("difficulty"));
    match check.succeeds {
        Succeeds::Over => {
            format!("For a **check**, roll {dice} and add your bonus. A total that meets or beats the {term} succeeds.")
        }
        Succeeds::Under => format!(
            "For a **check**, take the {term} from your skill, and roll {dice}. At or under what is left, you succeed."
        ),
    }
}

fn with_skill(skill: Option<&String>) -> String {
    skill.map(|skill| format!(" of {}", text(skill))).unwrap_or_default()
}

fn gathering(rules: &WrittenRules) -> Markdown {
    let mut prose = Markdown::default();
    let Some(check) = &rules.check else { return prose };
    prose.add(
        how_to_check(check) + " With **advantage**, roll twice and keep the better; with **disadvantage**, the worse.",
    );
    let unit = text(rules.unit.as_deref().unwrap_or(super::things::USUAL_UNIT));
    match &rules.foraging {
        None => {
            prose.add(format!("To **forage**, roll on the table for the place, and take one {unit} of what it shows."))
        }
        Some(foraging) => {
            let time =
                foraging.hours.map(|hours| format!("spend {} and ", count(hours.get(), "hour"))).unwrap_or_default();
            let more = foraging.another_every.map(|every| format!(", and another for each {every} to spare"));
            prose.add(format!(
                "To **forage**, {time}make a check{}. On a success, roll on the table for the place, and take one {unit} of what it shows{}.",
                with_skill(foraging.skill.as_ref()),
                more.unwrap_or_default(),
            ));
            prose.block("table", "terrain");
        }
    }
    for (sort, task) in &rules.identifying {
        let target = text(&check.target(task.difficulty.into()));
        prose.add(format!(
            "To **identify** {}, make a check{} against {target}.",
            text(&a(sort)),
            with_skill(task.skill.as_ref())
        ));
    }
    prose
}

/// With the system's name as a block spells it, the passage has its chart and its longer tables.
fn brewing(system: &WrittenSystem, in_full: Option<&String>) -> Markdown {
    let (rules, mut prose) = (&system.rules, Markdown::default());
    let has = |figure: fn(&super::figures::Grade) -> bool| rules.rarities.values().any(figure);
    let is_rolled = rules.check.is_some() && has(|grade| grade.difficulty.is_some());
    let has_terms = has(|grade| grade.difficulty.is_some() || grade.hours.is_some() || grade.cost.is_some());
    if has_terms || rules.check.is_some() {
        prose.add(
            "A **recipe** lists its makings. Some are named. Others are a property, such as *any healing*, and any \
             ingredient whose card shows that property will serve, so long as it is as rare as the recipe asks. \
             No unit counts twice.",
        );
        let tool = rules.brewing.tool.as_ref().map(|tool| format!(" You need {}.", text(tool))).unwrap_or_default();
        let roll = if rules.check.is_some() { " Then make a check: if it fails, the makings are lost." } else { "" };
        let mishap = rules.check.as_ref().and_then(|check| check.mishap_by);
        let mishap =
            mishap.map(|by| format!(" If it fails by {by} or more, there is a **mishap** too.")).unwrap_or_default();
        prose.add(format!("Put the makings in the pot, pay the cost and spend the time.{tool}{roll}{mishap}"));
        prose.table_if(has_terms, "brewing");
        prose.table_if(is_rolled, "odds");
        in_full.filter(|_| is_rolled && !mishap.is_empty()).inspect(|name| prose.block("chart", name));
        prose.table_if(in_full.is_some() && !rules.brewing.mishaps.is_empty(), "mishaps");
    }
    if has(|grade| grade.book.as_ref().is_some_and(|book| book.hours.is_some() || book.cost.is_some())) {
        prose.add("Crafting **by the book** needs no recipe, no makings and no check: only the time and the money.");
        prose.block("table", "crafting");
    }
    if let Some(share) = rules.brewing.helper.filter(|_| !prose.0.is_empty()) {
        prose.add(format!("With a trained helper, the work takes {} of the time.", share.percent()));
    }
    prose
}

fn venoms(rules: &WrittenRules, is_full: bool) -> Markdown {
    let mut prose = Markdown::default();
    if let (Some(check), Some(harvesting)) = (&rules.check, &rules.harvesting) {
        let time = harvesting.minutes.map(|dice| format!("spend {dice} minutes and ")).unwrap_or_default();
        let exposed =
            harvesting.exposed_by.map(|by| format!(" Fail by {by} or more, and you take the venom yourself."));
        prose.add(format!(
            "To **harvest** a dose of venom from a dead or helpless creature, {time}make a check{} against {}.{}",
            with_skill(harvesting.skill.as_ref()),
            text(&check.target(harvesting.difficulty.into())),
            exposed.unwrap_or_default(),
        ));
    }
    if is_full && rules.mixing.is_some() {
        prose.add(
            "When two potions are **mixed**, or one is drunk while another is at work, roll for what comes of it.",
        );
        prose.block("table", "mixing");
    }
    prose
}

fn trade(rules: &WrittenRules, is_full: bool) -> Markdown {
    let mut prose = Markdown::default();
    let is_priced =
        rules.rarities.values().any(|grade| grade.ingredient_price.is_some() || grade.potion_price.is_some());
    if is_priced {
        let resale = rules.resale.map(|share| format!(" A buyer gives {} of the price.", share.percent()));
        prose.add(format!(
            "A thing costs what its rarity does, unless its card says otherwise.{}",
            resale.unwrap_or_default()
        ));
    }
    prose.table_if(is_priced, "prices");
    prose.table_if(rules.coins.len() > 1, "coins");
    prose.table_if(is_full && !rules.loot.levels.is_empty(), "levels");
    prose
}
