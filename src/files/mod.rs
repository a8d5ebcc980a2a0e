//! Reading files as people save them, and writing them so that a crash loses nothing.

mod read;
mod write;

pub use read::{Limit, NotText, Text, read_bytes, read_text};
pub use write::{Flush, create_new, create_numbered, flush, is_draft, replace};
