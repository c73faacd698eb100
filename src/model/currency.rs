//! How a system writes its money: by a pattern, or in coins.

use std::fmt;
use std::str::FromStr;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::{normalise, number, plural};
use super::{Coin, Money, Price, limits};

/// The least that a coin is worth. Money has four decimals, in which a lesser one could not be counted exactly.
const LEAST_COIN: f64 = 0.001;
/// An amount this near to a whole number of the least coin is that number, and the rest is rounding.
const ROUNDING: f64 = 0.2;

/// What a coin is worth in the coin of prices: `0.05`, or `1/240`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Worth(f64);

impl FromStr for Worth {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (part, whole) = text.split_once('/').unwrap_or((text, "1"));
        match part.trim().parse::<f64>().and_then(|part| Ok(part / whole.trim().parse::<f64>()?)) {
            Ok(worth) if (LEAST_COIN..=limits::MONEY).contains(&worth) => Ok(Self(worth)),
            Ok(_) => Err(format!(
                "a coin is worth from {LEAST_COIN} to {}; for a lesser one, give another coin the worth of 1",
                number(limits::MONEY)
            )),
            Err(_) => Err(format!("`{text}` is not what a coin is worth; write it like `10`, `0.05` or `1/240`")),
        }
    }
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

stored_as_text!(Worth, "What a coin is worth in the coin of prices, such as 0.05 or 1/240");

impl Worth {
    pub const ONE: Self = Self(1.0);

    pub fn get(self) -> f64 {
        self.0
    }
}

/// Coins by name.
pub type Coins = IndexMap<String, Worth>;

/// How money is written.
#[derive(Debug, Clone, PartialEq)]
pub enum Currency {
    /// `# gp` or `$#`, where `#` stands for the amount.
    Pattern(String),
    Coins {
        /// All that can be read.
        all: Coins,
        /// Those in which amounts are written, the greatest first. A saved roll keeps only these.
        change: Coins,
    },
}

impl Default for Currency {
    /// Bare numbers, for rules that have no money.
    fn default() -> Self {
        Self::Pattern("#".to_owned())
    }
}

impl Currency {
    /// These coins. Amounts are written in those that `gives` accepts, and as bare numbers if there are none.
    pub fn of(all: Coins, gives: impl Fn(&str, Worth) -> bool) -> Self {
        let mut change = all.clone();
        change.retain(|name, worth| gives(name, *worth));
        change.sort_by(|_, first, _, second| second.0.total_cmp(&first.0));
        if change.is_empty() { Self::default() } else { Self::Coins { all, change } }
    }

    pub fn is_bare(&self) -> bool {
        *self == Self::default()
    }

    /// "12 gp", "$5.50", "2 gp 5 sp".
    pub fn show(&self, amount: Money) -> String {
        match self {
            Self::Coins { change, .. } => in_coins(amount, change),
            Self::Pattern(pattern) => {
                let mut digits = number(amount.get());
                let is_short = digits.split_once('.').is_some_and(|(_, cents)| cents.len() == 1);
                if is_short && pattern.ends_with('#') && !self.is_bare() {
                    digits.push('0');
                }
                pattern.replacen('#', &digits, 1)
            }
        }
    }

    /// What a price's coins come to in this money. Money that is not one of the usual coins counts as gold.
    pub fn value_of(&self, price: &Price) -> Option<Money> {
        if let Some(counted) = self.count(price) {
            return Some(counted);
        }
        let one = Price::new(self.show(Money::new(1))).coins();
        let main = one.and_then(|coins| Some(coins.first()?.1)).unwrap_or(Coin::Gold);
        let coppers: f64 = price.coins()?.iter().map(|(amount, coin)| amount * coin.coppers()).sum();
        Money::try_from(coppers / main.coppers()).ok()
    }

    /// What a price comes to, if it names only these coins.
    pub fn count(&self, price: &Price) -> Option<Money> {
        let Self::Coins { all, .. } = self else { return None };
        let worth = |word: &str| {
            let usual = Coin::named(word);
            let is_it = |name: &str| [normalise(name), plural(&normalise(name))].iter().any(|name| name == word);
            let own = all.iter().find(|(name, _)| is_it(name));
            own.or_else(|| all.iter().find(|(name, _)| usual.is_some() && Coin::named(name) == usual))
        };
        let parts = price.amounts()?.into_iter().map(|(amount, word)| Some(amount * worth(&word)?.1.0));
        Money::try_from(parts.sum::<Option<f64>>()?).ok()
    }
}

fn in_coins(amount: Money, change: &Coins) -> String {
    let (least_name, least) = change.last().expect("a currency of coins has at least one");
    let exact = amount.get() / least.0;
    let is_whole = (exact - exact.round()).abs() < ROUNDING.min(LEAST_COIN / least.0);
    // What is left to give, in the least coin.
    let mut left = if is_whole { exact.round() } else { exact };
    let mut parts = Vec::new();
    for (name, worth) in change.iter().take(change.len() - 1) {
        let each = worth.0 / least.0;
        let rounding_error = (each - each.round()).abs() * (left / each).max(1.0);
        let each = if rounding_error < LEAST_COIN { each.round() } else { each };
        let coins = (left / each).floor();
        left -= coins * each;
        parts.extend((coins > 0.0).then(|| format!("{} {name}", number(coins))));
    }
    let mut digits = number(left);
    // As a price, 5.241 is read as thousands.
    if left >= 1.0 && digits.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) {
        digits.push('0');
    }
    parts.extend((left >= LEAST_COIN).then(|| format!("{digits} {least_name}")));
    if parts.is_empty() {
        let main = change.iter().find(|(_, worth)| **worth == Worth::ONE).map_or(least_name, |(name, _)| name);
        return format!("0 {main}");
    }
    parts.join(" ")
}

impl TryFrom<String> for Currency {
    type Error = &'static str;

    fn try_from(pattern: String) -> Result<Self, Self::Error> {
        match pattern.contains('#') {
            true => Ok(Self::Pattern(pattern)),
            false => Err("money needs a `#` for the amount, as in \"# gp\""),
        }
    }
}

impl Serialize for Currency {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Pattern(pattern) => serializer.serialize_str(pattern),
            Self::Coins { change, .. } => change.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Currency {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = Currency;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a pattern such as \"# gp\", or coins such as {gp: 1, sp: 0.1}")
            }

            fn visit_str<E: de::Error>(self, pattern: &str) -> Result<Currency, E> {
                pattern.trim().to_owned().try_into().map_err(E::custom)
            }

            fn visit_map<M: MapAccess<'de>>(self, coins: M) -> Result<Currency, M::Error> {
                Ok(Currency::of(Coins::deserialize(de::value::MapAccessDeserializer::new(coins))?, |_, _| true))
            }
        }

        deserializer.deserialize_any(Either)
    }
}

impl JsonSchema for Currency {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Currency".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "type": ["string", "object"],
            "description": "How money is written: `# gp` or `$#`, where `#` is the amount, or coins and their worth",
        })
    }
}

/// An amount of money as a system's figures give it: a bare number, or coins such as `2 crown 3 bit`.
#[derive(Debug, Clone, PartialEq)]
pub enum Cost {
    Bare(Money),
    Coins(Price),
}

impl Cost {
    /// What it comes to, unless it names a coin that is neither the currency's nor one of the usual ones.
    pub fn in_currency(&self, currency: &Currency) -> Option<Money> {
        match self {
            Self::Bare(amount) => Some(*amount),
            Self::Coins(price) => currency.value_of(price),
        }
    }
}

impl FromStr for Cost {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let price = Price::new(text.trim());
        match text.trim().parse::<f64>() {
            Ok(amount) => Money::try_from(amount).map(Self::Bare),
            Err(_) if price.amounts().is_some() => Ok(Self::Coins(price)),
            Err(_) => Err(format!("`{text}` is not an amount of money; write it like `12.5` or `12 gp 5 sp`")),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bare(amount) => amount.get().fmt(f),
            Self::Coins(price) => f.write_str(price.as_str()),
        }
    }
}

stored_as_text!(Cost, "An amount of money, such as 12.5 or 12 gp 5 sp");

#[cfg(test)]
mod tests {
    use super::*;

    fn mint(coins: &[(&str, &str)]) -> Currency {
        let coins = coins.iter().map(|(name, worth)| ((*name).to_owned(), worth.parse().unwrap()));
        Currency::of(coins.collect(), |name, worth| worth.0 <= 1.0 && name != "ep")
    }

    #[test]
    fn coins_are_counted_in_the_money_of_the_system() {
        let worth = |money: &str| Currency::try_from(money.to_owned()).unwrap().value_of(&Price::new("2 gp 5 sp"));
        assert_eq!(["# gp", "# silver", "$#"].map(worth), [2.5, 25.0, 2.5].map(|amount| Some(Money::new(amount))));
    }

    #[test]
    fn mixed_coins_are_read_and_written_exactly() {
        let usual = mint(&[("pp", "10"), ("gp", "1"), ("ep", "0.5"), ("sp", "0.1"), ("cp", "0.01")]);
        let again = |text: &str| usual.show(usual.count(&Price::new(text)).unwrap());
        assert_eq!(
            ["2 cp", "1 pp 3 ep", "29 cp", "2,000 gold pieces", "0 sp", "0.5 cp"].map(again),
            ["2 cp", "11 gp 5 sp", "2 sp 9 cp", "2,000 gp", "0 gp", "0.5 cp"]
        );
        assert_eq!(usual.count(&Price::new("3 bit")), None);
    }

    #[test]
    fn every_sum_of_an_undecimal_coinage_comes_back_whole() {
        let old = mint(&[("pound", "1"), ("shilling", "1/20"), ("penny", "1/240")]);
        for pence in 1..=500 {
            let parts = [(pence / 240, "pound"), (pence % 240 / 12, "shilling"), (pence % 12, "penny")];
            let parts = parts.iter().filter(|(count, _)| *count > 0).map(|(count, coin)| format!("{count} {coin}"));
            let amount = old.count(&Price::new(format!("{pence} pennies"))).unwrap();
            assert_eq!(old.show(amount), parts.collect::<Vec<_>>().join(" "));
        }
    }
}
