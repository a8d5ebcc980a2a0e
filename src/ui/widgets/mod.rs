//! Pieces that several screens and boards draw, so that they look the same everywhere.

mod fanfare;
mod key_bar;
mod letters;
mod list;
mod results;
mod sheet;

pub use fanfare::{banner, confetti};
pub use key_bar::key_bar;
pub use letters::{LetterTiles, clue};
pub use list::{grid_step, list_entry, list_row, more_below, page, pointers, stepped};
pub use results::{chart, share_bar, value_mark};
pub use sheet::{header, panel, sheet};
