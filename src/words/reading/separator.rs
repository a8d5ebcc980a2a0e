//! What parts the cells of a list, and the guess at it.

use std::cmp::Reverse;
use std::fmt;

use super::rows::is_comment;
use crate::prose::quoted;

/// How many lines the guess is made from.
const SAMPLE_LINES: usize = 200;
/// No more of a line than this many characters is looked at.
const SAMPLE_CHARACTERS: usize = 1000;

/// The separators that spreadsheets write.
const USUAL: [&str; 4] = ["\t", ",", ";", "|"];

const NAMED: [(&str, &str); 7] = [
    ("comma", ","),
    ("semicolon", ";"),
    ("tab", "\t"),
    ("pipe", "|"),
    ("space", " "),
    ("colon", ":"),
    ("dash", " - "),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Each line is one cell.
    None,
    Text(String),
    /// The rows are those of the tables in a Markdown page.
    Markdown,
    Json,
}

impl Separator {
    /// Every separator that has a name.
    pub fn all_named() -> Vec<Self> {
        let mut all: Vec<Self> =
            NAMED.iter().map(|&(_, text)| Self::Text(text.to_owned())).collect();
        all.extend([Self::None, Self::Markdown, Self::Json]);
        all
    }

    /// Reads a separator that is given by its name, in quotes, or as it is. An error is the remedy.
    pub fn read(text: &str) -> Result<Self, String> {
        let name = text.replace("\\t", "tab");
        let is_named = |known: &Self| known.to_string().eq_ignore_ascii_case(&name);
        if let Some(named) = Self::all_named().into_iter().find(is_named) {
            return Ok(named);
        }

        let unquoted = text.trim_matches(['"', '“', '”', '\'']);
        if !unquoted.is_empty() && (unquoted != text || !text.chars().all(char::is_alphabetic)) {
            return Ok(Self::Text(unquoted.to_owned()));
        }
        let names = "comma, semicolon, tab, pipe, space, colon, dash, none, markdown or json";
        Err(format!("Use {names}; or the separator itself, in quotes"))
    }

    pub fn is(&self, text: &str) -> bool {
        matches!(self, Self::Text(own) if own == text)
    }

    /// The separator that the most lines have.
    pub fn guess(text: &str) -> Self {
        if looks_like_json(text) {
            return Self::Json;
        }
        if has_markdown_table(text) {
            return Self::Markdown;
        }

        let lines = text.lines().filter(|line| !line.trim().is_empty() && !is_comment(line));
        let sample: Vec<String> = lines.take(SAMPLE_LINES).map(outside_quotes_and_notes).collect();
        let mut candidates = USUAL.to_vec();
        candidates.extend(sample.iter().filter_map(|line| home_made_separator(line)));

        let best = candidates.into_iter().filter_map(|text| Candidate::of(text, &sample)).min();
        if let Some(candidate) = best {
            return Self::Text(candidate.text.to_owned());
        }
        // Any comma so far is in quotes or before an ending. If there is none, one may turn up further down.
        let has_comma =
            text.lines().take(SAMPLE_LINES).any(|line| line.contains(',') && !is_comment(line));
        if has_comma { Self::None } else { Self::Text(",".to_owned()) }
    }
}

/// Shows the name that [`Separator::read`] takes.
impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Markdown => f.write_str("Markdown"),
            Self::Json => f.write_str("JSON"),
            Self::Text(text) => match NAMED.iter().find(|(_, named)| named == text) {
                Some((name, _)) => f.write_str(name),
                None => f.write_str(&quoted(text)),
            },
        }
    }
}

/// The fields are compared from the top, and the least candidate is the likeliest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate<'a> {
    lines_with_it: Reverse<usize>,
    is_not_a_tab: bool,
    /// Whether a space follows it, as in a sentence.
    is_prose: bool,
    first_offset: usize,
    text: &'a str,
}

impl<'a> Candidate<'a> {
    /// One line is enough to suggest a usual separator. Any other must be on most of them.
    fn of(text: &'a str, sample: &[String]) -> Option<Self> {
        let lines: Vec<&String> = sample.iter().filter(|line| line.contains(text)).collect();
        if !USUAL.contains(&text) && lines.len() * 2 <= sample.len() {
            return None;
        }
        let has_phrase = || sample.iter().any(|line| line.split_whitespace().count() > 2);
        if text == " " && has_phrase() {
            return None;
        }
        let (before, after) = lines.first()?.split_once(text)?;
        Some(Self {
            lines_with_it: Reverse(lines.len()),
            is_not_a_tab: text != "\t",
            is_prose: text.ends_with(' ') || after.starts_with(' '),
            first_offset: before.len(),
            text,
        })
    }
}

fn looks_like_json(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    ["[{", "[[\"", "[[[", "[\"", "{\""].iter().any(|sign| start.starts_with(sign))
        || (start.starts_with("[[") && start.ends_with(|c: char| c.is_ascii_digit()))
}

/// Markdown has a rule such as `|---|:-:|` under a table's first row, with as many cells as that has.
fn has_markdown_table(text: &str) -> bool {
    let cell_count = |line: &str| line.trim().trim_matches('|').split('|').count();
    let lines: Vec<&str> = std::iter::once("").chain(text.lines().take(SAMPLE_LINES)).collect();
    lines.windows(3).any(|lines| {
        let [before, header, rule] = lines else { return false };
        let is_rule =
            rule.contains('|') && rule.contains('-') && rule.chars().all(|c| "|-: \t".contains(c));
        is_rule
            && !before.contains('|')
            && header.contains('|')
            && cell_count(header) == cell_count(rule)
    })
}

/// The line without what is in quotes or brackets, and without the comma of an ending such as `, -n`.
fn outside_quotes_and_notes(line: &str) -> String {
    let mut outside = String::new();
    let mut closing = None;
    for c in line.trim_start_matches(' ').chars().take(SAMPLE_CHARACTERS) {
        match (closing, c) {
            (None, '"') => closing = Some('"'),
            (None, '(') => closing = Some(')'),
            (None, '[') => closing = Some(']'),
            (Some(wanted), _) if c == wanted => closing = None,
            (None, _) | (_, '\t') => outside.push(c),
            (Some(_), _) => {}
        }
    }
    outside.replace(", -", "")
}

/// What stands between the first word of a line and the rest, if no word could have it: ` - `, `=` or
/// `///`. A space is a separator only beside a number, as in `river 912`.
fn home_made_separator(line: &str) -> Option<&str> {
    let from_first_letter = line.trim_start_matches(|c: char| !c.is_alphabetic());
    let is_a_sign = |c: char| c.is_ascii_punctuation() || "–—→：，、；".contains(c);
    let gaps = from_first_letter.split(|c: char| c != ' ' && !is_a_sign(c));
    for gap in gaps {
        let signs = gap.trim();
        let is_dash_between_spaces =
            ["-", "–", "—"].contains(&signs) && gap.len() >= signs.len() + 2;
        let may_be_in_a_word = signs == "/" || signs.chars().all(|c| "-–—'.,;|?!*#".contains(c));
        if is_dash_between_spaces {
            return Some(gap);
        }
        if !may_be_in_a_word && !line.trim_end().ends_with(signs) {
            return Some(signs);
        }
    }

    let (first, second) = line.trim().split_once(' ')?;
    let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit());
    let has_one_space = !second.contains(' ');
    if has_one_space && (is_number(first) || is_number(second)) { Some(" ") } else { None }
}
