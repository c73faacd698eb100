//! The rules as tables.

use super::Guild;
use super::figures::{Mishap, Timing};
use super::mishap::chance_of;
use crate::model::Grid;
use crate::model::text::{capital, count, number, sentence, signed};
use crate::systems::keyed;

impl Guild<'_> {
    pub(super) fn rule_tables(&self) -> Vec<(String, Grid)> {
        let tables = [
            ("elixirs", self.elixir_list()),
            ("methods", self.methods()),
            ("expertise", self.expertise_parts()),
            ("mishaps", self.mishaps()),
            ("mishaps-now", self.mishaps_when(Timing::Now)),
            ("mishaps-later", self.mishaps_when(Timing::Later)),
            ("materials", self.finds()),
        ];
        keyed(tables)
    }

    fn elixir_list(&self) -> Grid {
        let rows = self.elixirs.iter().map(|(potion, recipe)| {
            let cap = recipe.cap.map(|cap| format!("method to {}", signed(cap)));
            let bars = [
                recipe.secret.map(|rank| rank.holders()),
                recipe.outlawed.then_some("outlawed"),
                recipe.rare.then_some("very rare"),
                cap.as_deref(),
            ];
            let bars = bars.into_iter().flatten().collect::<Vec<&str>>().join(", ");
            let expertise = self.rules.expertise.cost(recipe, false).to_string();
            [potion.name.clone(), number(recipe.weeks), signed(recipe.modifier()), bars, expertise]
        });
        Grid::new("The register of elixirs", ["Elixir", "Weeks", "Roll", "Restricted", "Points"], rows)
            .note("Points are the price of expertise to one who holds no rank.")
    }

    fn methods(&self) -> Grid {
        let methods = &self.rules.methods;
        let row = |levels| [signed(levels), number(methods.cost(levels, false)), number(methods.cost(levels, true))];
        Grid::new("Methods", ["Level", "Standard", "Easy"], (1..=methods.most).map(row))
            .note("The whole cost, in points.")
    }

    fn expertise_parts(&self) -> Grid {
        let rules = &self.rules.expertise;
        let secrecy =
            rules.secrecy.iter().map(|(rank, &points)| (format!("Secret of the {}", rank.holders()), points.into()));
        let scarce = [("Outlawed or very rare".to_owned(), rules.scarce.into())];
        let time =
            rules.weeks.iter().zip(0..).map(|(&weeks, points)| (format!("Up to {}", count(weeks, "week")), points));
        let longer = rules.weeks.last().map(|&weeks| (format!("Over {}", count(weeks, "week")), rules.weeks.len()));
        let penalty = [("Each point of penalty".to_owned(), rules.per_penalty.into())];
        let rows = secrecy.chain(scarce).chain(time).chain(longer).chain(penalty);
        Grid::new(
            "Expertise",
            ["The elixir", "Points"],
            rows.map(|(part, points): (_, usize)| [part, points.to_string()]),
        )
        .note(format!("Add all that apply, taking one row for time. The least is {}.", rules.least))
    }

    fn mishaps_in_order(&self) -> impl Iterator<Item = &Mishap> {
        let mut mishaps: Vec<&Mishap> = self.rules.mishaps.iter().collect();
        mishaps.sort_by_key(|mishap| mishap.roll);
        mishaps.into_iter()
    }

    /// Half of the table, narrow enough for a pocket edition.
    fn mishaps_when(&self, when: Timing) -> Grid {
        let mishaps = self.mishaps_in_order().filter(|mishap| mishap.when == when);
        let rows = mishaps.map(|mishap| [mishap.roll.to_string(), sentence(&mishap.text)]);
        Grid::new(format!("Mishaps that strike {when}"), ["3d6", "What happens"], rows)
    }

    fn mishaps(&self) -> Grid {
        let rows = self.mishaps_in_order().map(|Mishap { roll, when, text, .. }| {
            [roll.to_string(), when.to_string(), sentence(text), chance_of(*roll).percent()]
        });
        let [now, later] = [Timing::Now, Timing::Later].map(|when| self.timing_odds(when).exact());
        Grid::new("Mishaps", ["3d6", "When", "What happens", "Chance"], rows)
            .note(format!("Chances are rounded. Of all mishaps, exactly {now} strike now and {later} later."))
    }

    fn finds(&self) -> Grid {
        let rows = self.rules.prices.iter().map(|(rarity, &price)| [capital(rarity.word()), self.money(price)]);
        Grid::new("What a find is worth", ["Find", "A measure"], rows)
    }
}
