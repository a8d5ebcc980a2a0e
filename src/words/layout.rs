//! Where a list's words are: under a title, in which column. It goes by the list's own lines, or
//! else by its first rows.

use super::directives::Directives;
use super::language::LANGUAGES;
use super::letters;
use super::rows::Row;

const WORD_HEADINGS: [&str; 7] = ["word", "words", "term", "answer", "phrase", "entry", "solution"];
const CLUE_HEADINGS: [&str; 8] =
    ["clue", "clues", "hint", "definition", "meaning", "description", "translation", "category"];
const TITLE_WORDS: [&str; 6] = ["words", "list", "wordlist", "spelling", "spellings", "vocabulary"];
/// How many rows are looked at to find a title and a header.
const SAMPLE: usize = 20;

#[derive(Debug)]
pub struct Layout {
    /// How many rows come before the words and their header.
    pub titles: usize,
    /// Whether the title was only taken for one by its looks.
    pub is_title_guessed: bool,
    /// Its line, and its cells.
    header: Option<(u32, Vec<String>)>,
    pub columns: Columns,
}

#[derive(Debug)]
pub enum Columns {
    /// Of `count`, counted from 0.
    Named { words: Vec<usize>, clue: Option<usize>, count: usize },
    /// The word comes after any empty column or row number, and its clue after it.
    Unnamed { ignored: Vec<usize> },
    /// As in `apple, pear, plum, fig`.
    AllWords,
}

/// The words of a row, the clue that they share, and whether any other text was left out.
pub struct Entries<'a> {
    pub words: Vec<&'a str>,
    pub clue: &'a str,
    pub has_surplus: bool,
}

impl Columns {
    /// `None` unless one of the names is that of a word column.
    fn named(names: &[String]) -> Option<(Self, bool)> {
        let names: Vec<&str> =
            names.iter().map(|name| name.trim_end_matches([':', '*']).trim()).collect();
        let find =
            |wanted: &[&'static str]| wanted.iter().copied().find(|name| names.contains(name));
        let mut foreign = LANGUAGES.iter().map(|language| language.headings);
        let (word, clue) = match foreign.find(|pair| pair.iter().all(|name| names.contains(name))) {
            Some([word, clue]) => (word, Some(clue)),
            None => (find(&WORD_HEADINGS)?, find(&CLUE_HEADINGS)),
        };
        let words: Vec<usize> = (0..names.len()).filter(|&at| names[at] == word).collect();
        let named = names.iter().position(|&name| Some(name) == clue);
        let next = words.last().map(|last| last + 1);
        Some((Self::Named { clue: named.or(next), words, count: names.len() }, named.is_some()))
    }
}

fn tidy_cells(row: &Row) -> Vec<String> {
    row.cells.iter().map(|cell| letters::tidy(cell).into_owned()).collect()
}

impl Layout {
    pub fn of(rows: &[Row], directives: &Directives) -> Self {
        let sample = &rows[..rows.len().min(SAMPLE)];
        let title = opens_with_title(sample).filter(|_| !directives.is_table());
        let titles = usize::from(title.is_some());
        let is_title_guessed = title == Some(Title::Guessed);
        // Further down, "word" or "answer" is only a heading if a clue heading stands beside it.
        let header = sample.iter().take(6).enumerate().find_map(|(index, row)| {
            let cells = tidy_cells(row);
            let (columns, names_clue) = Columns::named(&cells)?;
            let is_alone = cells.len() == 1 && !cells[0].starts_with("word");
            let is_header = match directives.is_table() {
                true => names_clue && index == 0,
                false => names_clue || index <= titles && !is_alone,
            };
            is_header.then_some((index, (row.line, cells), columns))
        });
        let declared =
            directives.columns.as_deref().and_then(Columns::named).map(|(columns, _)| columns);
        if let Some((titles, header, columns)) = header {
            let columns = declared.unwrap_or(columns);
            return Self { titles, is_title_guessed: false, header: Some(header), columns };
        }
        let columns = declared.unwrap_or_else(|| match is_all_words(&sample[titles..]) {
            true if !directives.is_table() => Columns::AllWords,
            _ => Columns::Unnamed { ignored: directives.ignored.clone() },
        });
        Self { titles, is_title_guessed, header: None, columns }
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// The line of a header that may be an entry: it leaves rows of several cells above it, or names
    /// no clue and leaves a column of text before its words. `rows` are the list's first.
    pub fn doubtful_header(&self, rows: &[Row]) -> Option<u32> {
        let (line, cells) = self.header.as_ref()?;
        let is_text = |row: &Row| row.cells[0].contains(char::is_alphabetic);
        let Columns::Named { words, clue, .. } = &self.columns else { return None };
        let is_last = words[0] > 0 && *clue >= Some(cells.len());
        let is_as_wide = |row: &Row| row.cells.len() == cells.len() && cells.len() > 1;
        let has_rows_above = rows[..self.titles].iter().any(is_as_wide);
        let has_text_before = is_last && rows.get(self.titles + 1).is_some_and(is_text);
        (has_rows_above || has_text_before).then_some(*line)
    }

    pub fn is_header(&self, row: &Row) -> bool {
        let is_it = |(line, cells): &(u32, Vec<String>)| {
            let own = row.cells.iter().map(|cell| letters::tidy(cell));
            row.line == *line || cells.len() > 1 && own.eq(cells.iter().map(String::as_str))
        };
        self.header.as_ref().is_some_and(is_it)
    }

    pub fn entries<'a>(&self, row: &'a Row) -> Entries<'a> {
        let cell = |column: usize| row.cells.get(column).map_or("", String::as_str);
        let is_text = |&column: &usize| cell(column).contains(char::is_alphabetic);
        let all = 0..row.cells.len();
        match &self.columns {
            Columns::AllWords => {
                let words = all.map(cell).filter(|word| !word.is_empty()).collect();
                Entries { words, clue: "", has_surplus: false }
            }
            Columns::Named { words, clue, count } => {
                let is_there = |word: &&str| words.len() == 1 || !word.is_empty();
                Entries {
                    words: words.iter().map(|&at| cell(at)).filter(is_there).collect(),
                    clue: clue.map_or("", cell),
                    has_surplus: all.skip(*count).any(|at| Some(at) != *clue && is_text(&at)),
                }
            }
            Columns::Unnamed { ignored } => {
                let own = all.filter(|column| !ignored.contains(column));
                let word = own.clone().find(is_text).or(own.clone().next());
                let mut rest = own.filter(|&column| Some(column) > word);
                let clue = rest.next().map_or("", cell);
                let has_surplus = rest.any(|at| is_text(&at));
                Entries { words: vec![word.map_or("", cell)], clue, has_surplus }
            }
        }
    }
}

fn is_all_words(rows: &[Row]) -> bool {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let bare_words = cells().filter(|c| !c.is_empty() && c.chars().all(char::is_alphabetic));
    (widest > 3 || widest == 3 && rows.len() == 1) && bare_words.count() * 5 > cells().count() * 4
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Title {
    /// It says that it is one, or stands apart.
    Clear,
    Guessed,
}

/// Whether the first row differs from the rest as a title does. A phrase among words does not.
fn opens_with_title(sample: &[Row]) -> Option<Title> {
    let [first, second, others @ ..] = sample else { return None };
    let [title] = first.cells.as_slice() else { return None };
    let rest = || sample[1..].iter();
    let capital = |text: &str| text.starts_with(char::is_uppercase);
    let is_phrase = title.split_whitespace().count() > 1;
    let set_apart = second.after_gap && !others.is_empty() && !others.iter().any(|r| r.after_gap);
    let says_so =
        title.split_whitespace().any(|w| TITLE_WORDS.contains(&w.to_lowercase().as_str()));
    let only_capital = capital(title) && !rest().any(|row| capital(&row.cells[0]));
    let only_phrase = !rest().any(|row| row.cells[0].contains(' '));
    if title.ends_with(':') || set_apart && (is_phrase || only_capital) || is_phrase && says_so {
        return Some(Title::Clear);
    }
    let looks_so = only_capital && only_phrase || rest().all(|row| row.cells.len() > 1);
    (is_phrase && looks_so).then_some(Title::Guessed)
}
