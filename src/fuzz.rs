//! Feeds our own parsers with fragments of their syntax. `PROPTEST_CASES` asks for a longer run.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::handouts::{Context, Roll, zine};
use crate::load::{self, Amount};
use crate::markup::{MarkdownOptions, markdown};
use crate::model::word::Pattern;
use crate::model::{
    Bleed, Cost, Currency, Dice, Fraction, Length, Listed, Money, Offset, Price, SeededRng, Size, Span, Worth, limits,
};
use crate::naming::{self, Filter, Scheme};
use crate::plain::Outline;
use crate::problem::{Place, Source};
use crate::roll::World;
use crate::view::Viewer;

/// Up to `most` of these fragments, which are separated by `¦`, with an odd character among them now and then.
pub fn text(fragments: &'static str, most: usize) -> impl Strategy<Value = String> {
    let fragment = select(fragments.split('¦').collect::<Vec<&str>>()).prop_map(str::to_owned);
    let piece = prop_oneof![15 => fragment, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..=most).prop_map(|pieces| pieces.concat())
}

const DICE: &str = "d¦d¦D¦%¦+¦-¦−¦ ¦0¦1¦2¦6¦20¦100¦10000¦4294967296";
const SPANS: &str = "-¦–¦..¦to¦ ¦+¦0¦00¦1¦7¦20¦2147483647¦2147483648";
const LENGTHS: &str = "mm¦cm¦in¦pt¦\"¦x¦X¦×¦,¦;¦.¦-¦−¦ ¦e¦0¦1¦3¦38¦63¦999¦1e308¦nan¦inf¦poker¦İ";
const AMOUNTS: &str = "oz¦lb¦lbs¦pounds¦.¦,¦-¦ ¦e¦0¦2¦16¦1e9¦9999999999¦nan¦inf¦½";
const MONEY: &str = "gp¦sp¦Gold¦crown¦crowns¦bit¦and¦ ¦ ¦,¦.¦'¦/¦-¦$¦e¦0¦1¦5¦240¦000¦999999999¦1e308¦nan¦inf¦½¦٣¦İ";
const PATTERNS: &str = "{¦}¦|¦ ¦-¦'s¦a ¦. ¦é¦{type}¦{type}¦{place}¦{colour|texture}¦{owner}¦{fool}¦{deed}¦{monster}¦\
    {use}¦{lore}¦{name}¦{product}¦{description}¦{appearance}¦{mine}";
const MARKDOWN: &str = "\n¦\n¦\n\n¦\r\n¦ ¦    ¦\t¦a¦é¦# ¦> ¦- ¦1. ¦- [x] ¦*¦**¦~~¦`¦```¦```philtre\n¦\n```\n¦---\n¦title: a\n¦\
    table: essences¦drawing: fern¦[¦]¦(¦)¦![¦[^a]¦[^a]: ¦[a]: b¦|¦|a|b|\n|-|-|\n¦<b>¦</b>¦<br>¦<!--¦-->¦&amp;¦\\¦\"¦#¦$¦\
    \\pagebreak\n¦\\backcover\n¦{{¦}}¦{{rules.¦field¦](a)¦](#a)¦{.left}¦{.bleed}¦{.index}¦{.page}¦{#a}¦{width=¦40%}¦\\index{¦\\pageref{¦\\columnbreak";
const ATTRIBUTES: &str = "width=¦width=¦height=¦align=¦index=¦.left¦.bleed¦.top¦.page¦#¦.¦:¦=¦ ¦ ¦,¦\"¦'¦\\¦]¦é¦a¦\
    0¦40¦-1¦1e308¦nan¦%¦mm¦px¦right";

/// What a slip may leave as a number in YAML, and as any other word.
const NUMBERS: &str = "0¦0¦1¦2¦7¦99¦100¦255¦1000¦32767¦0.0001¦0.5¦1000000¦1000000000¦-1¦-32768";
const WORDS: &str = "¦~¦[]¦{}¦é¦a b¦true¦0¦d1¦100d100¦d6-9¦over¦5e¦eelmarsh¦penny¦legendary¦Dry Socks¦Eel Broth¦{name}";

/// A YAML file in which a few numbers and words have slipped, or lines have been lost.
fn slipped(yaml: &'static str) -> impl Strategy<Value = String> {
    let pieces: Vec<&str> = yaml.split_inclusive([' ', ',', '{', '}', '[', ']', '\n']).collect();
    let is_number = |piece: &str| piece.starts_with(|letter: char| letter.is_ascii_digit());
    let numbers: Vec<usize> = (0..pieces.len()).filter(|&at| is_number(pieces[at])).collect();
    let one_of = |choices: &'static str| select(choices.split('¦').collect::<Vec<&str>>());
    let slip = prop_oneof![4 => (select(numbers), one_of(NUMBERS)), 1 => (0..pieces.len(), one_of(WORDS))];
    (prop::collection::vec(slip, 1..4), prop::option::weighted(0.3, any::<Index>())).prop_map(move |(slips, lost)| {
        let piece = |(at, piece): (usize, &&str)| match slips.iter().find(|(own, _)| *own == at) {
            Some((_, slip)) => format!("{slip}{}", &piece[piece.len() - 1..]),
            None => piece.to_string(),
        };
        let text: String = pieces.iter().enumerate().map(piece).collect();
        let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
        lost.iter().for_each(|line| *line.get_mut(&mut lines) = "");
        lines.concat()
    })
}

#[cfg(feature = "render")]
fn assert_sound_typst(text: &str, on_card: bool) {
    let picture = &mut |_: &str| Some("p".to_owned());
    let made = markdown(text, MarkdownOptions { measure: 60.0, picture, on_card, page_references: false }).markup;
    assert!(!format!("{:?}", typst::syntax::parse(&made)).contains("Error"), "{made}");
}

/// What was read from `text`, once it is known to be written in a way that reads back the same.
fn read<T: FromStr<Err = String> + Display + Debug>(text: &str) -> Option<T> {
    let value: T = text.parse().ok()?;
    assert_eq!(value.to_string().parse::<T>().map(|again| again.to_string()), Ok(value.to_string()));
    Some(value)
}

#[test]
fn awkward_sums_read_back() {
    for (worth, amount) in [(".9995", 4000.0), ("10", 5.241)] {
        let coins = [("crown".to_owned(), Worth::ONE), ("bit".to_owned(), read(worth).unwrap())];
        let currency = Currency::of(coins.into_iter().collect(), |_, _| true);
        let shown = currency.show(Money::new(amount));
        assert!((currency.value_of(&Price::new(&shown)).unwrap().get() - amount).abs() <= 0.01, "{shown}");
    }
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
    fn money_is_read_within_its_limit_and_shown_so_that_it_reads_back(text in text(MONEY, 7), worth in text(MONEY, 3)) {
        let coins = [("crown", Some(Worth::ONE)), ("bit", read::<Worth>(&worth))];
        let coins = coins.into_iter().filter_map(|(name, worth)| Some((name.to_owned(), worth?)));
        let currency = Currency::of(coins.collect(), |_, _| true);
        prop_assert!(Price::new(&text).times(3).len() < 10_000);
        if let Some(amount) = read::<Cost>(&text).and_then(|cost| cost.in_currency(&currency)) {
            let shown = currency.show(amount);
            let again = currency.value_of(&Price::new(&shown)).map(Money::get);
            prop_assert!(amount.get() <= limits::MONEY);
            // Less than a hundredth of the least coin is not shown.
            prop_assert!(again.map_or(amount.get() > limits::MONEY - 1.0, |again| (again - amount.get()).abs() <= 0.01), "{shown}");
        }
    }

    #[test]
    #[cfg(feature = "render")]
    fn any_markdown_makes_sound_typst(text in text(MARKDOWN, 24), on_card: bool) {
        assert_sound_typst(&text, on_card);
    }

    #[test]
    #[cfg(feature = "render")]
    fn any_attributes_make_sound_typst(
        bearer in select(["![a](b)", "![a](b)", "[a](#b)", "# a ", "[a]"].as_slice()),
        inside in text(ATTRIBUTES, 8),
    ) {
        assert_sound_typst(&format!("{bearer}{{{inside}}}\n\nWords."), false);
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
    fn a_shop_with_slips_opens_and_is_saved_again_or_gets_a_placed_message(
        text in slipped(include_str!("../tests/fixtures/v2/shop.roll.yaml")),
    ) {
        let world = World::new(load::builtin(), "fuzz", crate::model::System::Field);
        let open = |text: &str| Roll::open(&load::in_memory([("a.yaml", text)]), "a.yaml".as_ref(), &world);
        match open(&text) {
            Ok((roll, _)) => {
                for copy in [roll.for_players().unwrap(), roll.clone()] {
                    copy.contents.document(&mut Viewer::new(&copy.money, false));
                    copy.contents.outline(&mut Outline::default(), &mut Viewer::new(&copy.money, false));
                }
                let saved = roll.saved().unwrap();
                prop_assert_eq!(open(&saved).unwrap().0.contents.json(&roll.print), roll.contents.json(&roll.print));
            }
            Err(error) => prop_assert!(error.to_string().contains("a.yaml"), "{error}"),
        }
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

#[cfg(feature = "render")]
proptest! {
    #![proptest_config(crate::seeded(6))]

    #[test]
    fn a_system_with_slips_makes_its_handouts_or_gets_a_message(
        text in slipped(include_str!("../tests/fixtures/systems/eelmarsh.yaml")),
        seed in 0..100u8,
    ) {
        use serde_json::json;

        use crate::engine::{Engine, Host, Sources};

        struct Seeded(u8);

        impl Host for Seeded {
            fn fresh_seed(&self) -> String {
                self.0.to_string()
            }
        }

        // Most slips are caught without the built-in packs, which take far longer to read.
        let (_, problems) = load::lists_of(&text);
        prop_assert!(problems.iter().all(|problem| problem.place.is_some()));
        let sources = Sources { data: vec!["a.yaml".into()], ..Sources::default() };
        let engine = Engine::new(load::in_memory([("a.yaml", text)]), sources, None);
        let requests = [
            ("brew", json!({"potion": "Dry Socks", "skill": 70, "helper": true})),
            ("loot", json!({"level": 2, "rooms": 2})),
            ("forage", json!({"days": 2})),
            ("shop", json!({"size": "village"})),
            ("zine", json!({})),
        ];
        for (command, values) in requests.into_iter().filter(|_| problems.is_empty()) {
            let values: crate::model::options::Values = serde_json::from_value(values).unwrap();
            let values = values.with("system", "eelmarsh").with("format", "text");
            let request = crate::commands::find(command).unwrap().request(&values, &[]).unwrap();
            match engine.answer(&request, &Seeded(seed)) {
                Ok(answer) => {
                    let text = String::from_utf8_lossy(&answer.outputs[0].files[0]);
                    prop_assert!(!text.split_whitespace().any(|word| ["NaN", "inf"].contains(&word)), "{text}");
                }
                Err(error) => prop_assert!(error.to_string().starts_with("error")),
            }
        }
    }
}
