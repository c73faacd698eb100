//! The numbers in prices, as people write them: `2,5`, `1 200`, `1,234.50`, `12 gp`.

use super::text::bare;

/// The signs and words that stand for a system's main coin. Lesser coins have no set worth, so are not read here.
const COINS: [&str; 6] = ["gold pieces", "gold", "gp", "$", "€", "£"];

/// A number, before it is known which mark starts the decimals.
#[derive(Debug)]
pub struct Amount {
    /// Digits, points and commas.
    digits: String,
    pub coin: Option<&'static str>,
}

impl Amount {
    pub fn new(text: &str) -> Option<Self> {
        // Ordinary letters would make 52 of 5².
        let lower = Some(bare(text)).filter(|_| !text.contains(['¹', '²', '³']))?;
        let without =
            |coin: &'static str| Some((lower.strip_suffix(coin).or(lower.strip_prefix(coin))?.trim(), Some(coin)));
        let (number, coin) = COINS.into_iter().find_map(without).unwrap_or((&lower, None));
        let number = number.strip_prefix('+').unwrap_or(number);
        // A spreadsheet may write a large or small number with an exponent.
        if let Some(number) =
            number.replace(',', ".").parse::<f64>().ok().filter(|own| number.contains('e') && *own >= 0.0)
        {
            return Some(Self { digits: format!("{number:.4}"), coin });
        }
        let mut groups = number.split([' ', '\'']);
        let thousands = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let digits: String = groups.clone().collect();
        let sound = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.' || byte == b',');
        (sound && groups.next().is_some() && groups.all(thousands)).then_some(Self { digits, coin })
    }

    /// The amount, if `decimal` starts the decimals and the other mark separates the thousands.
    pub fn with(&self, decimal: char) -> Option<f64> {
        let (whole, part) = self.digits.split_once(decimal).unwrap_or((&self.digits, ""));
        let groups: Vec<&str> = whole.split(['.', ',']).collect();
        let (first, rest) = groups.split_first()?;
        let lakhs = |group: &&str| matches!(group.len(), 2 | 3);
        let grouped = (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.iter().all(lakhs);
        let sound = rest.last().is_none_or(|last| grouped && last.len() == 3);
        format!("{}.{part}", groups.concat()).parse().ok().filter(|_| sound)
    }

    /// The mark that must start the decimals, if only one can.
    pub fn decimal(&self) -> Option<char> {
        match (self.with('.'), self.with(',')) {
            (Some(_), None) => Some('.'),
            (None, Some(_)) => Some(','),
            _ => None,
        }
    }

    /// The amount, and what else it could be if neither it nor the `usual` mark of its column settles that.
    pub fn amount(&self, usual: Option<char>) -> Option<(f64, Option<f64>)> {
        if let Some(decimal) = self.decimal().or(usual) {
            return Some((self.with(decimal)?, None));
        }
        let (point, comma) = (self.with('.')?, self.with(',')?);
        // Nobody writes 1.200 for 1.2.
        let (likely, other) =
            if self.digits.contains('.') && self.digits.ends_with('0') { (comma, point) } else { (point, comma) };
        Some((likely, (likely != other).then_some(other)))
    }
}

/// The decimal mark of a column, if its prices agree on one.
pub fn usual_decimal<'a>(prices: impl Iterator<Item = &'a str>) -> Option<char> {
    let mut marks = prices.filter_map(|text| Amount::new(text)?.decimal());
    let first = marks.next()?;
    marks.all(|mark| mark == first).then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn amount(text: &str, usual: Option<char>) -> Option<(f64, Option<f64>)> {
        Amount::new(text)?.amount(usual)
    }

    #[test]
    fn a_price_is_read_in_any_country() {
        let written = [
            "1234.5",
            "１２３４．５",
            "1\u{202f}234,5",
            "1234,5",
            "1,234.50",
            "1.234,50",
            "1 234,5",
            "1'234.5",
            "$1,234.50",
            "1234,5 €",
            "1.2345E+03",
        ];
        for text in written {
            assert_eq!(amount(text, None), Some((1234.5, None)), "{text}");
        }
        assert_eq!([amount("0,125", None), amount(".5 GP", None)], [Some((0.125, None)), Some((0.5, None))]);
    }

    #[test]
    fn what_is_not_one_number_is_no_price() {
        for text in
            ["", ".", "gp", "priceless", "5 sp", "2-3", "-4", "1 2", "1,2,3", "1.2.3", "2d6", "1½", "5²", "inf", "NaN"]
        {
            assert_eq!(amount(text, None), None, "{text}");
        }
    }

    #[test]
    fn the_column_settles_a_doubtful_mark() {
        assert_eq!(amount("1,200", None), Some((1200.0, Some(1.2))));
        assert_eq!(amount("1,200", usual_decimal(["3", "2,5"].into_iter())), Some((1.2, None)));
        assert_eq!(usual_decimal(["2.5", "2,5"].into_iter()), None);
    }
}
