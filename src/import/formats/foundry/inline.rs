//! The rolls and links that Foundry's text holds, as the words that a reader should see.

use crate::import::notes::{Notes, quote};
use crate::import::text::{among, look_up, one_line};
use crate::model::Dice;
use crate::model::text::{bracketed, capital};
use crate::problem::Place;

/// The most bytes of one piece of markup. Looking only so far keeps a long text from being searched at every bracket.
const LONGEST: usize = 600;
/// The length of the key by which Foundry knows a document.
const ID_LENGTH: usize = 16;
/// What stands for a link that has no words of its own.
const UNNAMED: &str = "(a link with no name)";

/// The codes of abilities and skills, in words.
const CODES: &str = "str:Strength,dex:Dexterity,con:Constitution,int:Intelligence,wis:Wisdom,cha:Charisma,\
    acr:Acrobatics,ani:Animal Handling,arc:Arcana,ath:Athletics,dec:Deception,his:History,ins:Insight,\
    itm:Intimidation,inv:Investigation,med:Medicine,nat:Nature,prc:Perception,prf:Performance,per:Persuasion,\
    rel:Religion,slt:Sleight of Hand,ste:Stealth,sur:Survival";
/// The letters that pf2e's own font draws as numbers of actions.
const ACTIONS: [(&str, &str); 5] =
    [("A 1", "one action"), ("D 2", "two actions"), ("T 3", "three actions"), ("F", "free action"), ("R", "reaction")];
/// Words of a command that only say how Foundry shows it.
const DISPLAY: &str = "average extended long short passive inline cite caption";

/// What a document says elsewhere, for rolls that give no figures of their own.
#[derive(Default)]
pub struct Context {
    pub name: String,
    pub damage: String,
    pub healing: String,
    pub ability: String,
    pub dc: String,
}

/// Rewrites the text of one document.
pub struct Inline<'a> {
    pub context: &'a Context,
    /// Whether plain dice stay in double brackets, for a table to roll.
    pub keeps_dice: bool,
    pub notes: &'a mut Notes,
    pub place: &'a Place,
}

/// The words of a command: those by themselves, and those written `key=value` or `key:value`.
struct Arguments<'a> {
    bare: Vec<&'a str>,
    named: Vec<(&'a str, &'a str)>,
}

impl<'a> Arguments<'a> {
    fn new(words: impl Iterator<Item = &'a str>, mark: char) -> Self {
        let words = words.map(str::trim).filter(|word| !word.is_empty() && !among(DISPLAY, word));
        let (named, bare): (Vec<&str>, Vec<&str>) = words.partition(|word| word.contains(mark));
        Self { bare, named: named.iter().filter_map(|word| word.split_once(mark)).collect() }
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.named.iter().find(|(own, _)| *own == key).map(|(_, value)| value.trim_matches('"'))
    }

    /// "DC 15 ", or nothing.
    fn dc(&self, otherwise: &str) -> String {
        let numbers = self.get("dc").into_iter().chain(self.bare.iter().copied()).chain([otherwise]);
        numbers.into_iter().find(|own| own.parse::<u32>().is_ok()).map(|dc| format!("DC {dc} ")).unwrap_or_default()
    }

    /// "Wisdom (Perception)".
    fn tested(&self, otherwise: &str) -> String {
        let named = ["ability", "skill", "tool", "type"].iter().filter_map(|key| self.get(key));
        let bare = self.bare.iter().copied().filter(|word| word.parse::<u32>().is_err());
        let word = |code: &str| look_up(CODES, code).map_or_else(|| capital(code), str::to_owned);
        match &named.chain(bare).map(word).collect::<Vec<String>>()[..] {
            [] => word(otherwise),
            [ability, skill, ..] => format!("{ability} ({skill})"),
            [only] => only.clone(),
        }
    }
}

/// HTML with each of pf2e's signs for actions in words.
fn actions_in_words(html: &str) -> String {
    let parts = html.split_inclusive("</span>");
    let in_words = |part: &str| {
        let (before, sign) = part.strip_suffix("</span>")?.rsplit_once("\">")?;
        let is_sign = before.ends_with("pf2-icon") || before.ends_with("action-glyph");
        let (_, words) = ACTIONS.iter().find(|(signs, _)| is_sign && among(signs, &sign.trim().to_uppercase()))?;
        Some(format!("{before}\">({words})</span>"))
    };
    parts.map(|part| in_words(part).unwrap_or_else(|| part.to_owned())).collect()
}

impl Inline<'_> {
    /// The text, plain or HTML, with its markup in words.
    pub fn words(&mut self, text: &str) -> String {
        let text = actions_in_words(text);
        let (mut words, mut rest) = (String::new(), text.as_str());
        while let Some(at) = rest.find(['[', '@', '&']) {
            words += &rest[..at];
            rest = &rest[at..];
            let near = &rest[..rest.floor_char_boundary(LONGEST)];
            let (shown, length) = self.markup(near).unwrap_or_else(|| (rest[..1].to_owned(), 1));
            rest = &rest[length..];
            // Authors write "saving throw" after a save, which Foundry's short form leaves out.
            let doubled = [" saving throw", " check", " damage"].into_iter().find(|ending| rest.starts_with(ending));
            words += doubled.and_then(|ending| shown.strip_suffix(ending.trim())).map_or(&*shown, str::trim_end);
        }
        words + rest
    }

    /// The words for the markup at the start of `text`, and its length.
    fn markup(&mut self, text: &str) -> Option<(String, usize)> {
        let opening = text.find('[')?;
        let kind = text[..opening].trim_start_matches("&amp;").trim_start_matches(['@', '&']);
        let inside = bracketed(&text[opening..]).filter(|_| kind.bytes().all(|byte| byte.is_ascii_alphabetic()))?;
        let after = &text[opening + inside.len() + 2..];
        let label = after.strip_prefix('{').and_then(|rest| Some(rest.split_once('}')?.0));
        let length = text.len() - after.len() + label.map_or(0, |label| label.len() + 2);
        let shown = match (kind, label) {
            ("", _) if opening == 0 => {
                self.roll(bracketed(inside).filter(|own| own.len() + 2 == inside.len())?, label)?
            }
            ("", _) => return None,
            _ if text.starts_with('&') && !kind.eq_ignore_ascii_case("reference") => return None,
            (_, Some(label)) => label.to_owned(),
            (_, None) => self.link(kind, inside)?,
        };
        Some((shown, length))
    }

    /// The words for what stands in double brackets.
    fn roll(&mut self, command: &str, label: Option<&str>) -> Option<String> {
        let (verb, rest) = match command.split_once(' ').unwrap_or((command, "")) {
            (verb, rest) if verb.starts_with('/') || verb == "lookup" => (verb.trim_start_matches('/'), rest),
            _ if command.contains(|letter: char| letter.is_ascii_digit()) => ("r", command),
            _ => return None,
        };
        let (arguments, context) = (Arguments::new(rest.split(' '), '='), self.context);
        let shown = match verb {
            "save" | "concentration" => {
                format!("{}{} saving throw", arguments.dc(&context.dc), arguments.tested(&context.ability))
            }
            "check" | "skill" | "tool" => format!("{}{} check", arguments.dc(""), arguments.tested("ability")),
            "damage" | "heal" | "healing" => {
                let own = arguments.get("formula").into_iter().chain(arguments.bare.iter().copied());
                let own = own.chain(arguments.get("type")).filter(|word| !among("healing temp temphp", word));
                let otherwise = if verb == "damage" { &context.damage } else { &context.healing };
                let found = [formula(&own.collect::<Vec<&str>>().join(" ")), otherwise.clone(), verb.to_owned()];
                found.into_iter().find(|words| !words.is_empty())?
            }
            "lookup" if rest.starts_with("@name") => context.name.clone(),
            "lookup" if label.is_none() => self.unnamed(command),
            "item" | "attack" | "award" | "lookup" => arguments.bare.join(" "),
            _ => return Some(self.dice(rest.split('#').next().unwrap_or_default().trim(), label)),
        };
        Some(label.map_or_else(|| one_line(&shown), str::to_owned))
    }

    /// A plain roll. A label that does not give the dice has them after it.
    fn dice(&self, written: &str, label: Option<&str>) -> String {
        let is_rolled = self.keeps_dice && written.contains(['d', 'D']) && written.parse::<Dice>().is_ok();
        let shown = if is_rolled { format!("[[{written}]]") } else { formula(written) };
        match label {
            Some(label) if label.contains(written) => label.replacen(written, &shown, 1),
            Some(label) if label.contains(|letter: char| letter.is_ascii_digit()) => label.to_owned(),
            Some(label) => format!("{label} ({shown})"),
            None => shown,
        }
    }

    /// The words for a link that has no label.
    fn link(&mut self, kind: &str, target: &str) -> Option<String> {
        let options = Arguments::new(target.split('|'), ':');
        Some(match kind.to_lowercase().as_str() {
            "damage" => formula(target.split('|').next()?),
            "check" => {
                let basic = if target.contains("basic") { "basic " } else { "" };
                let options =
                    Arguments { bare: options.bare.iter().copied().filter(|own| *own != "basic").collect(), ..options };
                format!("{}{basic}{}", options.dc(""), options.tested(""))
            }
            "template" => {
                let shape = options.get("type").or(options.bare.first().copied())?;
                format!("{}-foot {shape}", options.get("distance")?)
            }
            "reference" => {
                let arguments = Arguments::new(target.split(' '), '=');
                let named = arguments.named.iter().filter(|(key, _)| *key != "apply").map(|(_, value)| *value);
                named.chain(arguments.bare.iter().copied()).collect::<Vec<&str>>().join(" ").replace('"', "")
            }
            "uuid" | "embed" | "compendium" | "item" | "actor" | "journalentry" | "rolltable" | "scene" | "macro"
            | "localize" => {
                let address = if kind.eq_ignore_ascii_case("embed") { target.split(' ').next()? } else { target };
                let last = address.split('#').next()?.rsplit('.').next()?;
                if is_id(last) { self.unnamed(target) } else { last.to_owned() }
            }
            _ => return None,
        })
    }

    fn unnamed(&mut self, target: &str) -> String {
        let message = format!("the name of what {} links to is not in the file", quote(target));
        self.notes.say(self.place, message, format!("write it in the pack, in the place of “{UNNAMED}”"));
        UNNAMED.to_owned()
    }
}

fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A formula as a book would print it: `2d6 fire` for `2d6[fire]`, and `1d4 × 10` for `1d4*10`.
fn formula(written: &str) -> String {
    let term = |term: &str| {
        let (dice, flavour) = term.split_once('[').unwrap_or((term, ""));
        let dice = dice.trim().trim_matches(['{', '}']);
        let inner = dice.strip_prefix('(').and_then(|own| own.strip_suffix(')')).filter(|own| !own.contains('('));
        format!("{} {}", inner.unwrap_or(dice), flavour.replace([',', '[', ']'], " "))
    };
    let terms: Vec<String> = written.split("],").map(term).collect();
    one_line(&terms.join(" and ").replace('*', " × "))
}
