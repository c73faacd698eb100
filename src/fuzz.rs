//! Feeds our own parsers with fragments of their syntax. `PROPTEST_CASES` asks for a longer run.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use proptest::sample::select;

use crate::handouts::{Context, zine};
use crate::load::{self, Amount};
use crate::markup::{Setting, markdown};
use crate::model::word::Pattern;
use crate::model::{Bleed, Dice, Fraction, Length, Listed, Offset, SeededRng, Size, Span, limits};
use crate::naming::{self, Filter, Scheme};
use crate::problem::{Place, Source};
use crate::roll::World;

/// Up to `most` of these fragments, which are separated by `¦`, with an odd character among them now and then.
fn text(fragments: &'static str, most: usize) -> impl Strategy<Value = String> {
    let fragment = select(fragments.split('¦').collect::<Vec<&str>>()).prop_map(str::to_owned);
    let piece = prop_oneof![15 => fragment, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..=most).prop_map(|pieces| pieces.concat())
}

const DICE: &str = "d¦d¦D¦%¦+¦-¦−¦ ¦0¦1¦2¦6¦20¦100¦10000¦4294967296";
const SPANS: &str = "-¦–¦..¦to¦ ¦+¦0¦00¦1¦7¦20¦2147483647¦2147483648";
const LENGTHS: &str = "mm¦cm¦in¦pt¦\"¦x¦X¦×¦,¦;¦.¦-¦−¦ ¦e¦0¦1¦3¦38¦63¦999¦1e308¦nan¦inf¦poker¦İ";
const AMOUNTS: &str = "oz¦lb¦lbs¦pounds¦.¦,¦-¦ ¦e¦0¦2¦16¦1e9¦9999999999¦nan¦inf¦½";
const PATTERNS: &str = "{¦}¦|¦ ¦-¦'s¦a ¦. ¦é¦{type}¦{type}¦{place}¦{colour|texture}¦{owner}¦{fool}¦{deed}¦{monster}¦\
    {use}¦{lore}¦{name}¦{product}¦{description}¦{appearance}¦{mine}";
const MARKDOWN: &str = "\n¦\n¦\n\n¦\r\n¦ ¦    ¦\t¦a¦é¦# ¦> ¦- ¦1. ¦- [x] ¦*¦**¦~~¦`¦```¦```philtre\n¦\n```\n¦---\n¦title: a\n¦\
    table: essences¦drawing: fern¦[¦]¦(¦)¦![¦[^a]¦[^a]: ¦[a]: b¦|¦|a|b|\n|-|-|\n¦<b>¦</b>¦<br>¦<!--¦-->¦&amp;¦\\¦\"¦#¦$¦\
    \\pagebreak\n¦\\backcover\n¦{{¦}}¦{{rules.¦field¦](a)¦](#a)¦{.left}¦{.bleed}¦{.index}¦{.page}¦{#a}¦{width=¦40%}¦\\index{¦\\pageref{¦\\columnbreak";

/// What was read from `text`, once it is known to be written in a way that reads back the same.
fn read<T: FromStr<Err = String> + Display + Debug>(text: &str) -> Option<T> {
    let value: T = text.parse().ok()?;
    assert_eq!(value.to_string().parse::<T>().map(|again| again.to_string()), Ok(value.to_string()));
    Some(value)
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn dice_roll_within_their_span_and_their_odds_sum_to_one(text in text(DICE, 6)) {
        if let Some(dice) = read::<Dice>(&text) {
            prop_assert!(dice.span().contains(dice.roll(&mut SeededRng::new(&[&text]))));
            prop_assert!(dice.spread().ok().is_none_or(|spread| spread.chance(dice.span()) == Fraction::ALWAYS));
        }
    }

    #[test]
    fn only_the_whole_span_covers_a_die(text in text(SPANS, 5)) {
        if let Some(span) = read::<Span>(&text) {
            prop_assert_eq!(Span::faults([span], Dice::new(1, 20)).is_empty(), span == Span { from: 1, to: 20 });
        }
    }

    #[test]
    fn lengths_and_sizes_stay_within_the_limits(text in text(LENGTHS, 7)) {
        let fits = |mm: f64| (limits::SMALLEST_MM..=limits::PAGE_MM).contains(&mm);
        prop_assert!(read::<Length>(&text).is_none_or(|length| length.mm().abs() <= limits::PAGE_MM));
        prop_assert!(read::<Size>(&text).is_none_or(|size| fits(size.width) && fits(size.height)));
        prop_assert!(read::<Offset>(&text).is_none_or(|offset| offset.down.mm().abs() <= limits::OFFSET_MM));
        prop_assert!(read::<Bleed>(&text).is_none() || read::<Length>(&text).is_some());
    }

    #[test]
    fn an_amount_is_a_sane_number(text in text(AMOUNTS, 5)) {
        prop_assert!(Amount::try_from(text).ok().is_none_or(|amount| (0.0..=limits::MONEY).contains(&amount.number)));
    }

    #[test]
    #[cfg(feature = "render")]
    fn any_markdown_makes_sound_typst(text in text(MARKDOWN, 24), on_card: bool) {
        let made = markdown(&text, Setting { measure: 60.0, picture: &mut |_| Some("p".to_owned()), on_card, page_references: false }).markup;
        prop_assert!(!format!("{:?}", typst::syntax::parse(&made)).contains("Error"), "{made}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn any_markdown_file_gives_a_zine_or_a_placed_message(text in text(MARKDOWN, 24)) {
        let files = &load::in_memory([("zine.md", text)]);
        let world = World::new(load::builtin(), "fuzz", crate::model::System::Field);
        let context = Context { world, files, home: "".as_ref(), seed: "1".to_owned(), print: Default::default() };
        let made = load::manuscript(files, &["zine.md".into()], load::builtin());
        let made = made.and_then(|read| zine::from_manuscript(&context, read));
        prop_assert!(made.err().is_none_or(|error| error.to_string().contains("-->")));
    }

    #[test]
    fn any_pattern_makes_names_that_read_back(
        line in text(PATTERNS, 5),
        slot in select(["name", "name", "description", "appearance", "use", "mine"].as_slice()),
    ) {
        let mut packs = load::builtin().clone();
        let (name, fills) = ("mine".to_owned(), Some(slot.to_owned()));
        let entry = Pattern { name, fills, kinds: Vec::new(), property: None, weight: Some(100_000), lines: vec![line] };
        packs.lists.patterns.insert(Listed { entry, place: Place::new(&Source::new("a", ""), 0..0), builtin: false });
        prop_assert!(naming::check(&packs).iter().all(|problem| problem.place.is_some()));
        let scheme = Scheme::new(&packs);
        for name in scheme.names(&Filter::default(), 5, &mut SeededRng::new(&["fuzz"])).unwrap() {
            prop_assert!(scheme.ingredient(&name).is_some(), "{name}");
        }
    }
}
