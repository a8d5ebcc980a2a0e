//! The file that is being imported, the player's corrections, and the reading that they give.

use std::path::{Path, PathBuf};

use super::fields::{self, Part, fields};
use crate::app::context::Context;
use crate::app::screens::form::Form;
use crate::error::{Error, Result};
use crate::files::{Limit, read_bytes};
use crate::play::GameKind;
use crate::prose::capitalised;
use crate::stop::Stop;
use crate::ui::prelude::*;
use crate::words::reading::{Corrections, Directives, Mending, Reading, Separator, Shape, read};
use crate::words::{LanguageChoice, ListFile, Unplayable, WordList};

/// The entries that cannot be played are this group, for [`Input::ClickIn`].
pub const PROBLEM_ROWS: usize = 0;

pub struct Import {
    pub kind: &'static GameKind,
    /// Text that was pasted has no file.
    pub file: Option<PathBuf>,
    bytes: Vec<u8>,
    pub name: String,
    pub corrections: Corrections,
    /// The last reading. It is empty until there has been one, and after one has failed.
    pub reading: Reading,
    /// Why the file cannot be read as the corrections say, if it cannot.
    pub failure: Option<String>,
    /// Whether the corrections have changed since the last reading.
    pub is_stale: bool,
    pub form: Form<Part>,
    /// The entry that cannot be played, and has the focus when the form does not.
    pub selection: Selection,
    /// That entry's word, as the player is mending it.
    pub draft: Option<TextField>,
    /// Whether the back key has been pressed once, so that a second press drops what has been mended.
    pub is_leaving_pending: bool,
}

impl Import {
    pub fn of_file(kind: &'static GameKind, file: &Path, context: &Context) -> Result<Self> {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let name =
            context.session.library().free_name(&Directives::of_file(file).name.unwrap_or(stem));
        let bytes = read_bytes(file, Limit::WORD_LIST)?;
        Ok(Self { file: Some(file.to_owned()), ..Self::new(kind, bytes, name) })
    }

    /// The text gets the name and the language of the list that it was pasted into.
    pub fn of_pasted(kind: &'static GameKind, text: &str, list: &ListFile) -> Self {
        let mut import = Self::new(kind, text.into(), list.name.clone());
        if !list.language.is_none() {
            import.corrections.language = Some(list.language);
        }
        import
    }

    fn new(kind: &'static GameKind, bytes: Vec<u8>, name: String) -> Self {
        Self {
            kind,
            file: None,
            bytes,
            corrections: Corrections::default(),
            reading: without_words(Shape::default(), LanguageChoice::default()),
            failure: None,
            is_stale: true,
            form: Form::new(fields(&Shape::default(), 0, LanguageChoice::default(), &name)),
            name,
            selection: Selection::default(),
            draft: None,
            is_leaving_pending: false,
        }
    }

    /// The entries that the player would miss.
    pub fn problems(&self) -> Vec<&Unplayable> {
        self.reading.list.unplayable.iter().filter(|entry| entry.why.reason.is_a_loss()).collect()
    }

    pub fn read_again(&mut self, stop: &Stop) {
        match read(&self.bytes, LanguageChoice::default(), &self.corrections, stop) {
            Ok(reading) => {
                self.reading = reading;
                self.failure = None;
            }
            Err(Error::Stopped(_)) => return,
            Err(problem) => {
                self.reading = without_words(
                    self.shape_asked_for(),
                    self.corrections.language.unwrap_or_default(),
                );
                self.failure = Some(format!("{}.", capitalised(&problem.to_string())));
            }
        }
        self.is_stale = false;
        self.update_fields();

        let problem_count = self.problems().len();
        self.selection.index = self.selection.index.min(problem_count.saturating_sub(1));
        if problem_count == 0 && !self.form.has_focus {
            self.form.focus_first();
        }
    }

    /// What the form shows when a reading has failed, so that the arrows go on from there.
    fn shape_asked_for(&self) -> Shape {
        let last = self.reading.shape.clone();
        let Corrections { encoding, separator, header_rows, words, clue, .. } =
            self.corrections.clone();
        Shape {
            encoding: encoding.unwrap_or(last.encoding),
            separator: separator.unwrap_or(last.separator),
            header_rows: header_rows.unwrap_or(last.header_rows),
            words: words.unwrap_or(last.words),
            clue: clue.unwrap_or(last.clue),
        }
    }

    pub fn update_fields(&mut self) {
        let Reading { shape, list, .. } = &self.reading;
        self.form.set_fields(fields(shape, self.reading.column_count(), list.language, &self.name));
    }

    /// Follows an arrow on one of the fields.
    pub fn step(&mut self, part: Part, step: isize) {
        let shape = &self.reading.shape;
        let column_count = self.reading.column_count();
        let corrections = &mut self.corrections;
        match part {
            Part::Words => {
                corrections.words = Some(fields::next_words(&shape.words, step, column_count));
                corrections.clue = None;
            }
            Part::Clue => {
                corrections.words = Some(shape.words.clone());
                corrections.clue = Some(fields::next_clue(shape, step, column_count));
            }
            Part::HeaderRows => {
                let rows = shape.header_rows.saturating_add_signed(step);
                corrections.header_rows = Some(rows.min(self.reading.first_rows.len()));
            }
            Part::Separator => self.set_separator(fields::next_separator(&shape.separator, step)),
            Part::Encoding => {
                corrections.encoding = Some(fields::next_encoding(shape.encoding, step))
            }
            Part::Language => corrections.language = Some(self.reading.list.language.stepped(step)),
            Part::Keep | Part::Name => return,
        }
        self.is_stale = true;
    }

    /// Another separator makes other columns, so those are guessed again.
    pub fn set_separator(&mut self, separator: Separator) {
        self.corrections.separator = Some(separator);
        self.corrections.words = None;
        self.corrections.clue = None;
        self.is_stale = true;
    }

    /// The word of the entry that has the focus.
    pub fn focused_word(&self) -> String {
        let problem = self.problems().get(self.selection.index).copied();
        problem.map(|problem| problem.entry.word.clone()).unwrap_or_default()
    }

    /// Has `text` read in place of the entry that has the focus. Empty text leaves the entry out.
    pub fn mend(&mut self, text: &str) {
        let Some(&Unplayable { entry, why }) = self.problems().get(self.selection.index) else {
            return;
        };
        let mending =
            Mending { line: why.line, cell: entry.word.clone(), text: text.trim().to_owned() };
        self.corrections.mendings.push(mending);
        self.is_stale = true;
    }
}

fn without_words(shape: Shape, language: LanguageChoice) -> Reading {
    Reading { list: WordList::new(language), shape, first_rows: Vec::new() }
}
