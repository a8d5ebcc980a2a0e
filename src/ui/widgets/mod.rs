//! Pieces that several screens and boards draw, so that they look the same everywhere.

mod big_text;
mod chart;
mod confetti;
mod grid;
mod key_bar;
mod letter_tile;
mod list;
mod page;
mod shapes;
mod text;
mod text_field;
mod tree;

pub use big_text::{BigText, Sprite};
pub use chart::{ShareBar, SwingChart};
pub use confetti::Confetti;
pub use grid::{Grid, grid_step, pointers};
pub use key_bar::KeyBar;
pub use letter_tile::{LetterTile, letter_row};
pub use list::{ScrollList, ScrollState, Selection, entry_title, stepped};
pub use page::{framed, header, page, panel, titled};
pub use shapes::{Ring, Stroke, sketch};
pub use text::{
    centered, clipped, end_of, fill, label, notice, paragraph, side_by_side, spread, wrapped,
};
pub use text_field::TextField;
pub use tree::{Branch, Place, TreePicture};
