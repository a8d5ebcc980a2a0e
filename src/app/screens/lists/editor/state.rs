//! The list that is being edited, the changes that can be made to it, and saving it.

use std::path::Path;

use crate::app::context::Context;
use crate::app::screens::form::{Field, Form};
use crate::error::Result;
use crate::files::{Limit, read_bytes};
use crate::play::GameKind;
use crate::prose::quoted;
use crate::stop::Stop;
use crate::ui::prelude::*;
use crate::words::reading::{Corrections, Reading, read, read_typed};
use crate::words::{Entry, KeptList, LIST_NAME, LONGEST_CLUE, LanguageChoice, ListFile, SPELLING};

/// A row that is being typed may hold many words, with commas between them.
const LONGEST_ROW: usize = 1000;

/// The rows of the list are this group, for [`Input::ClickIn`].
pub const WORD_ROWS: usize = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Property {
    Name,
    Language,
    Spelling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Word,
    Clue,
}

/// A row that has been removed, and the index that it had.
struct Removed {
    index: usize,
    entry: Entry,
}

/// A list's file, as this screen last saw it.
pub struct Stored {
    pub kept: KeptList,
    bytes: Vec<u8>,
    /// A file that was written by hand may hold comments or columns that saving would drop.
    is_hand_written: bool,
}

pub struct Editor {
    pub kind: &'static GameKind,
    pub list: ListFile,
    /// A new list has no file until it has a word.
    pub stored: Option<Stored>,
    pub form: Form<Property>,
    /// There is a row for each entry, and then one for the entry that is being added.
    pub selection: Selection,
    pub column: Column,
    pub new_entry: Entry,
    removed: Vec<Removed>,
    pub has_unsaved_changes: bool,
    /// Whether a change is complete, so that it is time to save.
    pub is_save_due: bool,
    /// Why the last save failed, if it did.
    pub save_failure: Option<String>,
    pub has_been_warned_of_loss: bool,
}

impl Editor {
    pub fn of_new_list(kind: &'static GameKind, context: &Context) -> Self {
        let date = context.session.storage.today().strftime("%-d %B");
        let name = context.session.library().free_name(&format!("Words of {date}"));
        let choice = kind.game.fill_in(&context.given(kind)).list.unwrap_or_default();
        Self::new(kind, ListFile::new(name, choice.language), None)
    }

    pub fn open(kind: &'static GameKind, kept: &KeptList) -> Result<Self> {
        let bytes = read_bytes(&kept.path, Limit::WORD_LIST)?;
        let words =
            read(&bytes, LanguageChoice::default(), &Corrections::default(), &Stop::never())?.list;
        let list =
            ListFile { entries: words.all_entries(), ..ListFile::of(kept.name.clone(), &words) };
        let is_hand_written = list.text().as_bytes() != bytes;
        Ok(Self::new(kind, list, Some(Stored { kept: kept.clone(), bytes, is_hand_written })))
    }

    fn new(kind: &'static GameKind, list: ListFile, stored: Option<Stored>) -> Self {
        let mut form = Form::new(fields(&list));
        // A new list begins with its first word, and a kept one with its name.
        form.has_focus = stored.is_some();
        Self {
            kind,
            list,
            stored,
            form,
            selection: Selection::default(),
            column: Column::Word,
            new_entry: Entry::default(),
            removed: Vec::new(),
            has_unsaved_changes: false,
            is_save_due: false,
            save_failure: None,
            has_been_warned_of_loss: false,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.stored.as_ref().map(|stored| stored.kept.path.as_path())
    }

    pub fn row_count(&self) -> usize {
        self.list.entries.len() + 1
    }

    pub fn is_on_new_row(&self) -> bool {
        self.selection.index == self.list.entries.len()
    }

    pub fn is_on_empty_new_row(&self) -> bool {
        self.is_on_new_row() && self.new_entry == Entry::default()
    }

    pub fn entry(&self, index: usize) -> &Entry {
        self.list.entries.get(index).unwrap_or(&self.new_entry)
    }

    pub fn can_undo(&self) -> bool {
        !self.removed.is_empty()
    }

    /// Notes a change that is to be saved at once.
    pub fn note_change(&mut self) {
        self.has_unsaved_changes = true;
        self.is_save_due = true;
        self.form.set_fields(fields(&self.list));
    }

    /// Types, pastes or erases in the cell that has the focus.
    pub fn edit_cell(&mut self, input: &Input) {
        let entry = self.list.entries.get_mut(self.selection.index).unwrap_or(&mut self.new_entry);
        let (text, limit) = match self.column {
            Column::Word => (&mut entry.word, LONGEST_ROW),
            Column::Clue => (&mut entry.clue, LONGEST_CLUE),
        };
        let mut field = TextField::new(text.as_str());
        field.edit(input, limit);
        field.text().clone_into(text);
        if !self.is_on_new_row() {
            self.has_unsaved_changes = true;
        }
    }

    /// Adds what has been typed in the last row to the list. A row with no clue of its own is read as a
    /// line of a file would be, so that `gato, cat` is a word and its clue.
    pub fn finish_new_row(&mut self) {
        let entry = std::mem::take(&mut self.new_entry);
        if entry.word.trim().is_empty() && entry.clue.trim().is_empty() {
            return;
        }
        let reading = read_typed(&entry.word, self.list.language);
        let parts = reading.map(|reading| reading.list.all_entries()).unwrap_or_default();
        let has_been_split = parts.len() > 1 || parts.iter().any(|part| !part.clue.is_empty());
        self.add(if entry.clue.trim().is_empty() && has_been_split { parts } else { vec![entry] });
    }

    /// Whether pasted text may have a header, or columns other than a word and its clue.
    pub fn is_in_doubt(&self, text: &str) -> bool {
        let reading =
            read(text.as_bytes(), self.list.language, &Corrections::default(), &Stop::never());
        reading.is_ok_and(|Reading { shape, list, .. }| {
            shape.header_rows > 0 || list.doubts.iter().any(|doubt| doubt.is_about_shape)
        })
    }

    /// Adds lines that were pasted. Returns what may have been read wrongly.
    pub fn add_pasted(&mut self, text: &str) -> Result<Vec<String>> {
        let pasted = read_typed(text, self.list.language)?.list;
        if self.list.language.is_none() {
            self.list.language = pasted.language;
        }
        self.add(pasted.all_entries());
        let doubts = pasted.doubts.iter().filter(|doubt| doubt.is_about_shape);
        Ok(doubts.map(|doubt| format!("{}. Check the words.", doubt.cause)).collect())
    }

    fn add(&mut self, entries: Vec<Entry>) {
        self.list.entries.extend(entries);
        self.selection.index = self.list.entries.len();
        self.column = Column::Word;
        self.note_change();
    }

    pub fn remove_row(&mut self) {
        if self.is_on_new_row() {
            self.new_entry = Entry::default();
            return;
        }
        let index = self.selection.index;
        self.removed.push(Removed { index, entry: self.list.entries.remove(index) });
        self.note_change();
    }

    /// Puts back the row that was removed last.
    pub fn undo_removal(&mut self) {
        if let Some(Removed { index, entry }) = self.removed.pop() {
            self.selection.index = index.min(self.list.entries.len());
            self.list.entries.insert(self.selection.index, entry);
            self.note_change();
        }
    }

    pub fn save(&mut self, context: &mut Context) {
        self.is_save_due = false;
        let is_nothing_yet = self.stored.is_none() && self.list.entries.is_empty();
        if !self.has_unsaved_changes || is_nothing_yet {
            return;
        }
        self.save_failure = self.write(context).err().map(|error| error.to_string());
        self.has_unsaved_changes = self.save_failure.is_some();
    }

    /// A file that has changed since it was read is never written over. This list is then kept beside it.
    fn write(&mut self, context: &mut Context) -> Result<()> {
        let library = context.session.library();
        let is_as_seen = |stored: &&Stored| {
            read_bytes(&stored.kept.path, Limit::WORD_LIST).is_ok_and(|bytes| bytes == stored.bytes)
        };
        let kept = if let Some(stored) = self.stored.as_ref().filter(is_as_seen) {
            if stored.is_hand_written {
                library.copy_aside(&stored.kept.path)?;
            }
            library.replace(&stored.kept.path, &self.list)?;
            stored.kept.clone()
        } else {
            if library.find(&self.list.name).is_some() {
                self.list.name = library.free_name(&self.list.name);
                self.form.set_fields(fields(&self.list));
                let name = quoted(&self.list.name);
                context.notices.push(format!(
                    "Another window has saved a list of this name, so yours is kept as {name}."
                ));
            }
            library.add(&self.list)?
        };
        self.stored =
            Some(Stored { kept, bytes: self.list.text().into_bytes(), is_hand_written: false });
        Ok(())
    }
}

fn fields(list: &ListFile) -> Vec<Field<Property>> {
    let name = Field::other(Property::Name, LIST_NAME.label, list.name.clone(), LIST_NAME.help);
    let language_help =
        "The language decides the alphabet, such as whether Ñ is a letter of its own";
    vec![
        Field { setting: Some(&LIST_NAME), ..name },
        Field::other(
            Property::Language,
            "Language",
            list.language.name().to_owned(),
            language_help,
        ),
        Field::other(
            Property::Spelling,
            "Spelling",
            list.strictness.name().to_owned(),
            SPELLING.help,
        ),
    ]
}
