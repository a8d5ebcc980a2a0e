//! A textbook search, step by step: the board beside the tree, and a sentence about each step.

mod screen;
mod view;
mod viewer;

pub use screen::{HELP, Search};
pub use view::render_viewer;
pub use viewer::Viewer;
