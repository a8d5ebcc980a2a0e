//! The terminal: taking it over and giving it back, reading keys, and drawing.

mod area;
mod board;
mod canvas;
mod decode;
mod event;
mod frame;
mod glyphs;
mod input;
mod keymap;
mod painter;
mod pen;
mod sprite;
mod terminal;
mod theme;
pub mod widgets;

// The portable half is always compiled, so that a Unix build checks it too.
#[cfg_attr(unix, expect(dead_code))]
mod portable;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
use portable as system;
#[cfg(unix)]
use unix as system;

pub use area::Area;
pub use board::{Board, Scene};
pub use canvas::{Canvas, Look};
pub use decode::Decoder;
pub use event::{Event, Key};
pub use frame::Frame;
pub use input::{Action, Input, KeyHint, Mode};
pub use keymap::{Clash, Keymap};
pub use painter::Painter;
pub use pen::Pen;
pub use sprite::{big_height, big_text, big_width, sprite};
pub use system::survive_file_limits;
pub use terminal::Terminal;
pub use theme::{Depth, Hue, Ink, THEMES, Theme};
