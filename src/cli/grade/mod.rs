//! `parlour grade`: a report on each bot, for a person, a program or a spreadsheet.

mod advice;
mod as_data;
mod class_table;
mod feedback;
mod in_words;
mod output;
mod run;

pub use run::run;
