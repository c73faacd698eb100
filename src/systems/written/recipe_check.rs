//! Recipes that are ambiguous, or that nobody in this world could follow.

use std::collections::{HashMap, HashSet};

use super::Written;
use super::formula::{Formula, Making};
use crate::model::text::normalise;
use crate::model::{Need, Packs, Rarity, System};
use crate::problem::Problem;
use crate::systems::GameWorld;

impl Written<'_> {
    /// The problems of each written recipe, by the folded name of what it makes.
    fn recipe_faults(&self) -> HashMap<&str, Vec<Problem>> {
        let written: Vec<_> = self.formulae().iter().filter(|(_, formula)| !formula.derived).collect();
        let growing = if written.is_empty() { Vec::new() } else { self.world.growing() };
        let growing: HashSet<String> = growing.into_iter().map(|entry| normalise(&entry.name)).collect();
        let mut first_with: HashMap<Vec<Need>, &str> = HashMap::new();
        let mut faults = HashMap::new();
        for (key, formula) in written {
            let name = formula.potion.name.as_str();
            let mut problems: Vec<Problem> =
                formula.makings.iter().filter_map(|making| self.need_fault(making, &growing)).collect();
            let twin = *first_with.entry(formula.signature()).or_insert(name);
            problems.extend((twin != name).then(|| {
                Problem::new(format!("{name} and {twin} have the same makings, so a pot of them could be either"))
                    .hint("change an amount, or add a need to one of them")
            }));
            problems.extend(self.needs_itself(formula).then(|| {
                Problem::new(format!("{name} is among its own makings, so the first dose can never be brewed"))
            }));
            let cost = formula.potion.recipe.as_ref().and_then(|recipe| recipe.cost.as_ref());
            problems.extend(cost.filter(|cost| self.system.money(Some(cost)).is_none()).map(|cost| {
                Problem::new(format!("the cost `{cost}` names a coin that the system `{}` does not have", self.name))
            }));
            faults.insert(key.as_str(), problems);
        }
        faults
    }

    fn need_fault(&self, Making { need, example, .. }: &Making, growing: &HashSet<String>) -> Option<Problem> {
        let Some(name) = &need.name else {
            let rarity = Some(need.least_rarity()).filter(|rarity| *rarity > Rarity::Common);
            let rarity = rarity.map(|rarity| format!(" that is {rarity} or rarer")).unwrap_or_default();
            let property = need.property.as_ref().filter(|_| example.is_none())?;
            let problem = Problem::new(format!("no ingredient of this world{rarity} has the property `{property}`"));
            return Some(problem.hint("give it to one of your ingredients, or ask for another"));
        };
        match (growing.contains(&normalise(name)), self.product(name).is_some()) {
            (true, true) => Some(
                Problem::new(format!(
                    "`{name}` is both an ingredient and something that is made, so the recipe could mean either"
                ))
                .hint("rename one of them"),
            ),
            (false, false) if example.is_some() => Some(
                Problem::new(format!("`{name}` is found nowhere in this world"))
                    .hint("list it under `ingredients:`, where `infer: true` fills in what its name implies"),
            ),
            (false, false) => {
                let wares = self.catalogue().values().copied().chain(self.gear()).map(|entry| entry.name.as_str());
                let known = self.world.growing().into_iter().map(|entry| entry.name.as_str()).chain(wares);
                let mut problem = Problem::unknown("ingredient", name, known);
                if self.packs.properties.get(name).is_some() {
                    problem =
                        problem.hint(format!("for anything with that property, write `property: {}`", normalise(name)));
                }
                problem.hint.get_or_insert_with(|| "list it under `ingredients:`".to_owned());
                Some(problem)
            }
            _ => None,
        }
    }

    /// Whether following the named makings of a recipe leads back to it.
    fn needs_itself(&self, start: &Formula<'_>) -> bool {
        let named = |formula: &Formula<'_>| -> Vec<String> {
            formula.makings.iter().filter_map(|making| making.need.name.as_deref()).map(normalise).collect()
        };
        let (mut waiting, mut seen) = (named(start), HashSet::new());
        while let Some(name) = waiting.pop() {
            if !seen.contains(&name) {
                waiting.extend(self.formulae().get(&name).map(named).unwrap_or_default());
                seen.insert(name);
            }
        }
        seen.contains(&normalise(&start.potion.name))
    }
}

/// What is wrong with the GM's recipes. One that is listed outside any system must work under the `chosen` one if a
/// pack writes that, and else under some written system.
pub fn recipe_problems<'a>(
    packs: &'a Packs,
    chosen: System,
    world: &dyn Fn() -> Box<dyn GameWorld + 'a>,
) -> Vec<Problem> {
    let systems: Vec<Written<'a>> = packs.systems.keys().map(|&system| Written::new(system, packs, world())).collect();
    let faults: Vec<_> = systems.iter().map(|rules| (rules, rules.recipe_faults())).collect();
    let mut problems = Vec::new();
    let mut report = |listed: &crate::model::Listed<crate::model::Potion>, found: Option<&Vec<Problem>>| {
        problems.extend(found.into_iter().flatten().map(|problem| problem.clone().at(listed.place.clone())));
    };
    for (rules, found) in &faults {
        let own = rules.system.potions.listings().chain(rules.system.gear.listings());
        own.filter(|listed| !listed.builtin)
            .for_each(|listed| report(listed, found.get(normalise(&listed.entry.name).as_str())));
    }
    let judges =
        || faults.iter().rev().filter(|(rules, _)| rules.name == chosen || !packs.systems.contains_key(&chosen));
    for listed in packs.potions.listings() {
        let name = normalise(&listed.entry.name);
        report(listed, judges().filter_map(|(_, found)| found.get(name.as_str())).min_by_key(|found| found.len()));
    }
    Problem::distinct(problems)
}
