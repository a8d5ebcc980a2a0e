//! Reading files as people save them, and writing them so that a crash loses nothing.

mod read;
mod write;

pub use read::{Limit, Text, read_text};
pub use write::{create_new, create_numbered, replace};
