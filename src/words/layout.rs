//! Works out from a word list's first rows where its words are: under a title, in which column.

use super::letters;
use super::rows::{Row, rows};

const WORD_HEADINGS: [&str; 7] = ["word", "words", "term", "answer", "phrase", "entry", "solution"];
const CLUE_HEADINGS: [&str; 7] =
    ["clue", "clues", "hint", "definition", "meaning", "description", "category"];
const TITLE_WORDS: [&str; 6] = ["words", "list", "wordlist", "spelling", "spellings", "vocabulary"];
/// How many rows are looked at to find a title and a header.
const SAMPLE: usize = 20;

/// What the first rows say about the rest.
pub struct Layout {
    /// How many rows come before the words and their header.
    pub titles: usize,
    header: Option<Header>,
    /// Whether every cell is a word, as in `apple, pear, plum, fig`.
    run_on: bool,
}

struct Header {
    line: u32,
    cells: Vec<String>,
    word: usize,
    clue: Option<usize>,
}

impl Header {
    fn of(row: &Row) -> Option<Self> {
        let cells: Vec<String> = row.cells.iter().map(|c| letters::tidy(c).into_owned()).collect();
        let headings = || cells.iter().map(|cell| cell.trim_end_matches([':', '*']).trim());
        let column =
            |names: &[&str]| names.iter().find_map(|&name| headings().position(|h| h == name));
        let word = column(&WORD_HEADINGS)?;
        let clue = column(&CLUE_HEADINGS);
        Some(Self { line: row.line, cells, word, clue })
    }

    fn repeats_in(&self, row: &Row) -> bool {
        let cells = row.cells.iter().map(|cell| letters::tidy(cell));
        row.line == self.line
            || self.cells.len() > 1 && cells.eq(self.cells.iter().map(String::as_str))
    }
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let sample: Vec<Row> = rows(text).take(SAMPLE).collect();
        let titles = usize::from(opens_with_title(&sample));
        // Further down, "word" or "answer" is only a heading if a clue heading stands beside it.
        let header = sample.iter().take(6).enumerate().find_map(|(index, row)| {
            let header = Header::of(row)?;
            let alone = header.cells.len() == 1 && !header.cells[0].starts_with("word");
            (header.clue.is_some() || index <= titles && !alone).then_some((index, header))
        });
        if let Some((titles, header)) = header {
            return Self { titles, header: Some(header), run_on: false };
        }
        let body = &sample[titles..];
        let widest = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let cells = || body.iter().flat_map(|row| &row.cells);
        let bare_words = cells().filter(|c| !c.is_empty() && c.chars().all(char::is_alphabetic));
        let wide = widest > 3 || widest == 3 && body.len() == 1;
        Self { titles, header: None, run_on: wide && bare_words.count() * 5 > cells().count() * 4 }
    }

    pub fn is_header(&self, row: &Row) -> bool {
        self.header.as_ref().is_some_and(|header| header.repeats_in(row))
    }

    /// The words of a row, each with its clue.
    pub fn entries<'a>(&self, row: &'a Row) -> Vec<(&'a str, &'a str)> {
        let cell = |column: usize| row.cells.get(column).map_or("", String::as_str);
        if self.run_on {
            return row.cells.iter().filter(|c| !c.is_empty()).map(|c| (c.as_str(), "")).collect();
        }
        // Without a header, the word comes after any empty column or row number.
        let is_text = |cell: &String| row.cells.len() == 1 || cell.contains(char::is_alphabetic);
        let first_text = row.cells.iter().position(is_text).unwrap_or(0);
        let word = self.header.as_ref().map_or(first_text, |header| header.word);
        let clue = self.header.as_ref().and_then(|header| header.clue).unwrap_or(word + 1);
        vec![(cell(word), cell(clue))]
    }
}

/// Whether the first row stands apart from the rest as a title does. A phrase among words does not.
fn opens_with_title(sample: &[Row]) -> bool {
    let [first, second, others @ ..] = sample else { return false };
    let [title] = first.cells.as_slice() else { return false };
    let rest = || sample[1..].iter();
    let capital = |text: &str| text.starts_with(char::is_uppercase);
    let words = title.split_whitespace().count();
    let set_apart = second.after_gap && !others.is_empty() && !others.iter().any(|r| r.after_gap);
    let says_so =
        title.split_whitespace().any(|w| TITLE_WORDS.contains(&w.to_lowercase().as_str()));
    let only_capital = capital(title) && !rest().any(|row| capital(&row.cells[0]));
    let only_phrase = !rest().any(|row| row.cells[0].contains(' '));
    title.ends_with(':')
        || set_apart && (words > 1 || only_capital)
        || words > 1
            && (says_so || only_capital && only_phrase || rest().all(|r| r.cells.len() > 1))
}
