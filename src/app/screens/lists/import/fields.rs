//! The parts of a file's shape as the fields of a form, and what an arrow does to each.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, ISO_8859_2, KOI8_R, MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE,
    UTF_16LE, WINDOWS_874, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
    WINDOWS_1255, WINDOWS_1256, WINDOWS_1257,
};

use crate::app::screens::form::Field;
use crate::game::{Setting, SettingKind};
use crate::prose::joined;
use crate::ui::prelude::stepped;
use crate::words::reading::{ClueColumn, Separator, Shape, WordColumns};
use crate::words::{LIST_NAME, LanguageChoice};

const SEPARATOR: Setting = Setting {
    key: "separator",
    label: "Separator",
    help: "What parts the columns. Any other can be typed",
    kind: SettingKind::Text { longest: 20 },
};

/// The encodings that the arrows go through, each with what it is used for.
static ENCODINGS: [(&Encoding, &str); 19] = [
    (UTF_8, "any language"),
    (WINDOWS_1252, "Western Europe"),
    (WINDOWS_1250, "Central Europe"),
    (WINDOWS_1254, "Turkish"),
    (WINDOWS_1251, "Russian and Ukrainian"),
    (WINDOWS_1253, "Greek"),
    (WINDOWS_1255, "Hebrew"),
    (WINDOWS_1256, "Arabic"),
    (WINDOWS_1257, "the Baltic languages"),
    (WINDOWS_874, "Thai"),
    (ISO_8859_2, "Central Europe"),
    (KOI8_R, "Russian"),
    (SHIFT_JIS, "Japanese"),
    (GBK, "simplified Chinese"),
    (BIG5, "traditional Chinese"),
    (EUC_KR, "Korean"),
    (MACINTOSH, "Western Europe, on a Mac"),
    (UTF_16BE, "any language"),
    (UTF_16LE, "any language"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Keep,
    Words,
    Clue,
    HeaderRows,
    Separator,
    Encoding,
    Language,
    Name,
}

pub fn fields(
    shape: &Shape,
    column_count: usize,
    language: LanguageChoice,
    name: &str,
) -> Vec<Field<Part>> {
    let words = match &shape.words {
        WordColumns::These(columns) => joined(columns.iter().map(|column| column + 1), ", "),
        WordColumns::All => "every cell".to_owned(),
    };
    let clue = match shape.clue {
        ClueColumn::At(column) if column < column_count => (column + 1).to_string(),
        _ => "none".to_owned(),
    };
    let header =
        if shape.header_rows == 0 { "none".to_owned() } else { shape.header_rows.to_string() };
    let mut encoding_help = "If letters look wrong, try another".to_owned();
    if let Some((_, purpose)) = ENCODINGS.iter().find(|(known, _)| *known == shape.encoding) {
        encoding_help += &format!(". This one is for {purpose}");
    }
    let typed = |part, setting: &'static Setting, value| Field {
        setting: Some(setting),
        ..Field::other(part, setting.label, value, setting.help)
    };
    vec![
        Field::other(
            Part::Keep,
            "Keep these words",
            String::new(),
            "If the words look wrong, change the rows below",
        ),
        Field::other(Part::Words, "Word column", words, "The column of the words to be spelled"),
        Field::other(Part::Clue, "Clue column", clue, "The column of their clues or meanings"),
        Field::other(
            Part::HeaderRows,
            "Header rows",
            header,
            "How many rows at the top are not words",
        ),
        typed(Part::Separator, &SEPARATOR, shape.separator.to_string()),
        Field::other(Part::Encoding, "Encoding", shape.encoding.name().to_owned(), &encoding_help),
        Field::other(
            Part::Language,
            "Language",
            language.name().to_owned(),
            "The language of the words",
        ),
        typed(Part::Name, &LIST_NAME, name.to_owned()),
    ]
}

pub fn next_words(words: &WordColumns, step: isize, column_count: usize) -> WordColumns {
    let mut all: Vec<_> =
        (0..column_count).map(|column| WordColumns::These(vec![column])).collect();
    all.push(WordColumns::All);
    next_of(all, words, step)
}

/// The words' own columns are passed over.
pub fn next_clue(shape: &Shape, step: isize, column_count: usize) -> ClueColumn {
    let mut all = vec![ClueColumn::None];
    all.extend((0..column_count).filter(|&column| !shape.words.has(column)).map(ClueColumn::At));
    next_of(all, &shape.clue, step)
}

pub fn next_separator(separator: &Separator, step: isize) -> Separator {
    next_of(Separator::all_named(), separator, step)
}

pub fn next_encoding(encoding: &'static Encoding, step: isize) -> &'static Encoding {
    next_of(ENCODINGS.iter().map(|&(known, _)| known).collect(), &encoding, step)
}

/// A value that is not among them counts as the first.
fn next_of<T: PartialEq>(mut all: Vec<T>, value: &T, step: isize) -> T {
    let index = all.iter().position(|other| other == value).unwrap_or(0);
    all.swap_remove(stepped(index, step, all.len()))
}
