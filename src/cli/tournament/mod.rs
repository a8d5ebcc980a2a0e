//! `parlour tournament`: on the full screen for a room, or printed for a script.

mod report;
mod run;

pub use run::run;
