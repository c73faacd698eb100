//! Reads HTML as people write it among their own words, closed or not, for Markdown and for imports.

use html5gum::Tokenizer;

/// A piece of HTML. Comments are left out, and entities are decoded.
#[derive(Debug, PartialEq)]
pub enum Token {
    Text(String),
    /// A start tag, by its name in lowercase.
    Open {
        name: String,
        has_href: bool,
        /// Whether it has the class `secret`.
        is_secret: bool,
    },
    Close(String),
}

/// The pieces of a text, or none if it has no tag, comment or entity.
/// A tag whose lowercase name is not `known`, such as `<name>`, is the writer's own text.
pub fn tokens(text: &str, known: impl Fn(&str) -> bool) -> Option<Vec<Token>> {
    let html = escape_strays(text, known)?;
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let token = |token| match token {
        html5gum::Token::StartTag(tag) => {
            let attribute = |name: &[u8]| tag.attributes.get(name).map(|value| string(value));
            let is_secret = attribute(b"class").is_some_and(|classes| classes.split(' ').any(|own| own == "secret"));
            Some(Token::Open { name: string(&tag.name), has_href: attribute(b"href").is_some(), is_secret })
        }
        html5gum::Token::EndTag(tag) => Some(Token::Close(string(&tag.name))),
        html5gum::Token::String(text) => Some(Token::Text(string(&text.value))),
        _ => None,
    };
    Some(Tokenizer::new(&html).flatten().filter_map(token).collect())
}

/// The text with every `<` and `&` escaped that is not markup, so that `a<b` and `<your name>` are not lost;
/// none if there is no markup at all.
fn escape_strays(text: &str, known: impl Fn(&str) -> bool) -> Option<String> {
    let (mut html, mut marked) = (String::with_capacity(text.len()), false);
    let last_comment = text.rfind("-->");
    for (at, letter) in text.char_indices() {
        let after = &text[at + letter.len_utf8()..];
        let is_comment = || after.starts_with("!--") && last_comment > Some(at);
        match letter {
            '<' if !(tag_name(after).is_some_and(|name| known(&name)) || is_comment()) => html.push_str("&lt;"),
            '&' if !is_entity(after) => html.push_str("&amp;"),
            _ => {
                marked |= matches!(letter, '<' | '&');
                html.push(letter);
            }
        }
    }
    marked.then_some(html)
}

/// The name of the tag, if `text`, which follows a `<`, starts with a whole one.
fn tag_name(text: &str) -> Option<String> {
    let end = text.find(['<', '>']).filter(|&end| text[end..].starts_with('>'))?;
    let tag = text[..end].strip_prefix('/').unwrap_or(&text[..end]).trim_end_matches(['/', ' ']);
    let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
    let closed = |quote: char, text: &str| text.matches(quote).count().is_multiple_of(2);
    let unquoted: String = attributes.split('"').step_by(2).collect();
    let well_formed = attributes.is_empty()
        || (name, attributes) == ("details", "open")
        || (attributes.contains('=') && closed('"', attributes) && closed('\'', &unquoted));
    well_formed.then(|| name.to_ascii_lowercase())
}

/// Whether `text`, which follows a `&`, is an entity.
fn is_entity(text: &str) -> bool {
    let length = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'#').count();
    length > 1 && text[length..].starts_with(';')
}
