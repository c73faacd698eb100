//! A price in the GM's own words, and the coins that it names.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::{normalise, number};

keywords! {
    /// A coin of the usual fantasy mint, from the least to the greatest.
    Coin { Copper = "cp", Silver = "sp", Electrum = "ep", Gold = "gp", Platinum = "pp" }
}

/// What each coin is called besides its abbreviation, in English, German, French, Spanish and Italian.
const COIN_NAMES: [(Coin, &str); 5] = [
    (Coin::Copper, "copper coppers km kupfer pc cuivre cobre mr rame"),
    (Coin::Silver, "silver silvers sm silber pa argent plata ma argento"),
    (Coin::Electrum, "electrum em pe"),
    (Coin::Gold, "gold golds g gm po or oro mo"),
    (Coin::Platinum, "platinum pm platin platine platino"),
];
/// Words that add nothing to a sum of coins.
const FILLERS: [&str; 6] = ["piece", "pieces", "coin", "coins", "and", "in"];
/// The labels of a row that holds a price.
const PRICE_LABELS: [&str; 4] = ["price", "cost", "value", "worth"];

impl Coin {
    /// The coin that a word names, such as `SP` or `silver`.
    pub fn named(word: &str) -> Option<Self> {
        let word = normalise(word);
        let named = COIN_NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == word));
        Self::from_word(&word).or(named.map(|(coin, _)| *coin))
    }

    /// Its worth in copper, at the rates that most games use.
    pub fn coppers(self) -> f64 {
        match self {
            Self::Copper => 1.0,
            Self::Silver => 10.0,
            Self::Electrum => 50.0,
            Self::Gold => 100.0,
            Self::Platinum => 1000.0,
        }
    }
}

/// A price that is printed exactly as it is written, such as `2 gp 5 sp` or `two goats`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Price(String);

impl Price {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The price that a row of a card holds, if it holds one: `Cost (sp)` and `5` make `5 sp`.
    pub fn from_row(label: &str, text: &str) -> Option<Self> {
        let label = normalise(label);
        let words: Vec<&str> = words(&label).collect();
        match words[..] {
            [first] if PRICE_LABELS.contains(&first) => Some(Self::new(text)),
            [first, coin] if PRICE_LABELS.contains(&first) && Coin::named(coin).is_some() => {
                Some(Self::new(if amount(text).is_some() { format!("{text} {coin}") } else { text.to_owned() }))
            }
            _ => None,
        }
    }

    /// Each amount and the folded name that follows it, in the order written; none if the price says anything else.
    pub fn amounts(&self) -> Option<Vec<(f64, String)>> {
        let text = normalise(&self.0);
        let (mut amounts, mut rest) = (Vec::new(), text.as_str());
        while !rest.is_empty() {
            let (digits, after) = rest.split_at(rest.find(char::is_alphabetic)?);
            let (name, after) =
                after.split_at(after.find(|letter: char| letter.is_ascii_digit()).unwrap_or(after.len()));
            amounts.push((amount(digits)?, words(name).collect::<Vec<&str>>().join(" ")));
            rest = after;
        }
        Some(amounts).filter(|amounts| !amounts.is_empty())
    }

    /// The same, if each is one of the usual coins.
    pub fn coins(&self) -> Option<Vec<(f64, Coin)>> {
        self.amounts()?.into_iter().map(|(amount, name)| Some((amount, Coin::named(&name)?))).collect()
    }

    /// Whether it is only a number, or only coins, so that a unit can follow it.
    pub fn is_amount(&self) -> bool {
        amount(self.0.trim_matches(['$', '€', '£', ' '])).is_some() || self.coins().is_some()
    }

    /// The price of so many, in the same coins.
    pub fn times(&self, quantity: u32) -> String {
        let times = |amount: f64| number(amount * f64::from(quantity));
        match (self.coins(), amount(&self.0)) {
            _ if quantity == 1 => self.0.clone(),
            (Some(coins), _) => {
                coins.iter().map(|(amount, coin)| format!("{} {coin}", times(*amount))).collect::<Vec<_>>().join(" ")
            }
            (None, Some(amount)) => times(amount),
            (None, None) => format!("{quantity} × {}", self.0),
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || "(),.+_".contains(letter))
        .filter(|word| !word.is_empty() && !FILLERS.contains(word))
}

/// A number in which a mark before exactly three digits separates thousands, unless it follows a lone zero.
fn amount(text: &str) -> Option<f64> {
    let text = text.trim();
    let groups: Vec<&str> = text.split([',', '.', ' ', '\'']).collect();
    let (last, before) = groups.split_last()?;
    let digits = groups.iter().all(|group| group.bytes().all(|byte| byte.is_ascii_digit()));
    let thousands = before.iter().skip(1).all(|group| group.len() == 3);
    let whole = before.is_empty() || (last.len() == 3 && !matches!(before, ["0" | ""]));
    let plain = if whole { groups.concat() } else { format!("{}.{last}", before.concat()) };
    plain.parse().ok().filter(|_| digits && thousands && (whole || !text.contains(' ')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coins_are_read_as_they_are_written() {
        let coins = |text: &str| Price::new(text).coins();
        assert_eq!(coins("2 gp 5 sp"), Some(vec![(2.0, Coin::Gold), (5.0, Coin::Silver)]));
        assert_eq!(coins("1,200 Gold pieces, and 2.5cp."), Some(vec![(1200.0, Coin::Gold), (2.5, Coin::Copper)]));
        for text in ["", "5", "gp", "two goats", "5 goats", "2d6 gp", "5-10 gp", "5 gp a pound", "1 2 gp", "5 gp 3"] {
            assert_eq!(coins(text), None, "{text}");
        }
    }

    #[test]
    fn several_cost_more_of_the_same_coins() {
        let three = |text: &str| Price::new(text).times(3);
        assert_eq!(["2 gp 5 sp", "9", "two goats"].map(three), ["6 gp 15 sp", "27", "3 × two goats"]);
    }

    #[test]
    fn a_row_is_a_price_only_if_its_label_says_nothing_more() {
        assert_eq!(Price::from_row("Cost (sp)", "5"), Some(Price::new("5 sp")));
        assert_eq!(Price::from_row("Cost to brew", "5"), None);
    }
}
