//! Reading files as people save them, and writing them so that a crash loses nothing.

mod disk;
mod names;
mod read;
mod versioned;
mod write;

pub use disk::{flush, flush_folder_of, is_in_use, remove, rename};
pub use names::plain_file_name;
pub use read::{Limit, NotText, Text, USUAL_COUNTRY, read_bytes, read_text};
pub use versioned::{Unreadable, has_end_mark, read_versioned, with_end_mark};
pub use write::{Flush, create_folder_of, create_new, create_numbered, is_draft, replace};
