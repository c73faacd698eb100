//! A cell's value as Excel shows it.

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Built-in formats that leave the look to the reader's country, or to the width of the column.
const UNSETTLED: [u32; 4] = [0, 14, 22, 49];
/// The most bytes in a format, as in Excel.
const LONGEST: usize = 255;
/// The size past which Excel has no digits left to format.
const LARGEST: f64 = 1e15;
/// The days that Excel can show as dates.
const DAYS: std::ops::Range<f64> = 0.0..2_958_466.0;
const MINUTES_A_DAY: f64 = 1440.0;

/// The format with this number, which the workbook spells out unless it is built in. None for `General`.
pub fn format(id: u32, code: Option<&str>) -> Option<NumberFormat> {
    let code = code.filter(|code| !code.is_empty()).or(ssfmt::format_code_from_id(id))?;
    let is_settled = !UNSETTLED.contains(&id) && !code.eq_ignore_ascii_case("general") && code.len() <= LONGEST;
    NumberFormat::parse(Some(code).filter(|_| is_settled)?).ok()
}

pub fn shown(value: &Data, format: Option<&NumberFormat>, from_1904: bool) -> String {
    let number = match value {
        Data::Float(number) => *number,
        Data::Int(number) => *number as f64,
        Data::DateTime(time) => time.as_f64(),
        Data::Bool(yes) => return if *yes { "TRUE" } else { "FALSE" }.to_owned(),
        Data::Error(_) => return String::new(),
        other => return other.to_string(),
    };
    let date_system = if from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let suits = |format: &&NumberFormat| number.abs() < LARGEST && (DAYS.contains(&number) || !format.is_date_format());
    match (format.filter(suits), value) {
        (Some(format), _) => format.format(number, &FormatOptions { date_system, ..FormatOptions::default() }),
        (None, Data::DateTime(time)) if time.is_datetime() && number >= 1.0 && DAYS.contains(&number) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}").replace(" 00:00", "")
        }
        (None, Data::DateTime(_)) => {
            let minutes = (number * MINUTES_A_DAY).round() as u64;
            format!("{}:{:02}", minutes / 60, minutes % 60)
        }
        // Fifteen digits, so that 0.1 + 0.2 is 0.3.
        (None, _) => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn fuzz_any_format_shows_a_number_in_few_letters(
            code in r#"([0#?/.,%;@ _*dmyhsE+\\"é-]|\[h\]|\[>1\]|\[\$€-407\]|AM/PM){0,12}"#,
            number in prop_oneof![any::<f64>(), -9.0..99999.0],
        ) {
            prop_assert!(shown(&Data::Float(number), format(164, Some(&code)).as_ref(), false).len() < 1000);
        }
    }
}
