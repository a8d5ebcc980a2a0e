//! Small pieces of English, and the one test of what may be sent to a terminal.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

use textwrap::WordSplitter;

/// Whether a terminal would obey this character rather than show it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with each control character turned into a question mark.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_control) { text.replace(is_control, "?").into() } else { text.into() }
}

/// A user's text as a message shows it: in quotes, printable, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("\"{}...\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// `1 stick`, `2 sticks`, `2 misses`.
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    if number == N::from(1) { format!("1 {noun}") } else { format!("{number} {}", plural(noun)) }
}

pub fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with('s') { "es" } else { "s" })
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a, b and c`, with `conjunction` before the last item.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// A name such as `d5` stays as it is on the board.
pub fn capitalised(text: &str) -> String {
    if text.chars().nth(1).is_some_and(|second| second.is_ascii_digit()) {
        return text.to_owned();
    }
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// `m:ss`.
pub fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// The known name that `typo` most resembles, if any is close.
pub fn nearest<'a>(typo: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typo: String = typo.chars().take(40).collect();
    names
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(&typo, name), name))
        .filter(|&(distance, name)| distance <= name.len().div_ceil(3))
        .min()
        .map(|(_, name)| name)
}

/// Breaks text into lines of at most `width` columns, at spaces where it can.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Cow::into_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_overrides_are_not_printable() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é"), "a?[2J??é");
    }

    #[test]
    fn a_word_longer_than_the_line_is_broken_and_nothing_is_dropped() {
        assert_eq!(wrap("see /a/long/path now", 8), ["see", "/a/long/", "path now"]);
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        assert_eq!(nearest("stiks", ["sticks", "first"]), Some("sticks"));
        assert_eq!(nearest("banana", ["sticks", "first"]), None);
    }
}
