//! Small pieces of English, and the one test of what may be sent to a terminal.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

use textwrap::WordSplitter;

/// The most characters of a user's text that a message quotes.
const LONGEST_QUOTATION: usize = 60;

/// The most characters of a typo that are compared with names, which bounds the time that it takes.
const LONGEST_TYPO: usize = 40;

/// A name is close to a typo if it takes one edit, or fewer, for this many of its letters.
const LETTERS_PER_EDIT: usize = 3;

/// Whether a terminal would obey this character rather than show it.
pub fn is_control(c: char) -> bool {
    let breaks_line = matches!(c, '\u{2028}' | '\u{2029}');
    let turns_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || breaks_line || turns_direction
}

/// Whether a character belongs to a script that runs from right to left, as Hebrew and Arabic do.
pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// The text with each control character turned into a question mark.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_control) { text.replace(is_control, "?").into() } else { text.into() }
}

/// A user's text as a message shows it: in quotes, printable, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTATION) {
        Some((cut, _)) => format!("\"{}...\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// A number with its noun: `1 stick`, `2 sticks`, `2 misses`.
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    if number == N::from(1) { format!("1 {noun}") } else { format!("{number} {}", plural(noun)) }
}

/// A number as `549,946`.
pub fn with_commas(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", with_commas(number / 1000), number % 1000)
}

/// A finite number of at least 1, to two figures: `550,000`, `4.5 billion` or `10^21`.
pub fn roughly(number: f64) -> String {
    let digits = number.log10().floor() as i32;
    let unit = 10_f64.powi((digits - 1).max(0));
    let rounded = (number / unit).round() * unit;
    match digits {
        ..6 => with_commas(rounded as u64),
        6..9 => format!("{} million", rounded / 1e6),
        9..12 => format!("{} billion", rounded / 1e9),
        12..15 => format!("{} trillion", rounded / 1e12),
        _ => format!("10^{}", number.log10().round()),
    }
}

pub fn plural(noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{noun}{ending}")
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// The items as in `a, b and c`, with `conjunction` before the last item.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// The text with a capital first letter. A name such as `d5` stays as it is on the board.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    let Some(first) = chars.next() else { return String::new() };
    let rest = chars.as_str();
    let is_cell_name = rest.starts_with(|c: char| c.is_ascii_digit());
    if is_cell_name { text.to_owned() } else { format!("{}{rest}", first.to_uppercase()) }
}

pub fn uncapitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()
}

/// A time as `m:ss`.
pub fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// The known name that `typo` most resembles, if any is close. Of names that are equally close,
/// it is the first in alphabetical order.
pub fn nearest<'a>(typo: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typo: String = typo.chars().take(LONGEST_TYPO).collect();
    let mut close_names = Vec::new();
    for name in names {
        let edits = strsim::damerau_levenshtein(&typo, name);
        if edits <= name.len().div_ceil(LETTERS_PER_EDIT) {
            close_names.push((edits, name));
        }
    }
    let (_, closest) = close_names.into_iter().min()?;
    Some(closest)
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
    fn a_large_estimate_is_given_to_two_figures() {
        let expected = ["7", "550,000", "4.5 billion", "10^21"];
        assert_eq!([7.2, 549_946.0, 4.53e9, 2e21].map(roughly), expected);
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        assert_eq!(nearest("stiks", ["sticks", "first"]), Some("sticks"));
        assert_eq!(nearest("banana", ["sticks", "first"]), None);
    }
}
