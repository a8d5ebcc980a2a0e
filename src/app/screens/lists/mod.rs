//! The screens of the player's own word lists: choosing one, typing one, and importing a file.

mod browser;
mod choose;
mod editor;
mod import;
pub mod preview;

pub use browser::Browser;
pub use choose::Lists;
pub use editor::Editor;
pub use import::Import;
