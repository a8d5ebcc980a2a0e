//! The terminal, its keys and our widgets. Nothing here knows a game or the AI.

mod bindings;
mod burst;
mod depth;
mod direction;
mod event;
mod geometry;
mod glyphs;
mod input;
mod key;
mod keyboard;
mod keymap;
pub mod prelude;
mod reader;
mod state;
pub mod style;
mod terminal;
mod theme;
pub mod widgets;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

pub use burst::Burst;
pub use depth::Depth;
pub use direction::TextOrder;
pub use event::{Event, Events};
pub use geometry::*;
pub use glyphs::Glyphs;
pub use input::{Action, Input, KeyHint, Mode, Scroll};
pub use key::Key;
pub use keymap::{Clash, Keymap};
pub use reader::Translator;
pub use state::Ui;
pub use system::{CAN_SUSPEND, die_of, on_suspend, survive_file_limits};
pub use terminal::TerminalGuard;
pub use theme::{Palette, Theme};
