//! Watching a textbook engine think, for both front ends. `walk.rs` is the place to begin.

mod course;
mod picture;
mod playout_walk;
mod root;
mod settings;
mod training;
mod tree_sentences;
mod tree_walk;
mod verdict;
mod walk;

pub use course::{CourseLesson, course};
pub use picture::picture;
pub use root::Root;
pub use settings::SearchSettings;
pub use training::Training;
pub use verdict::{Checked, Verdict};
pub use walk::{Question, Walk};
