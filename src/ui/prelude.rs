//! What nearly every screen and board draws with: ratatui's prelude, and our styles and widgets.

pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::Flex;
pub use ratatui::prelude::*;
pub use ratatui::widgets::{Block, BorderType, Clear, Paragraph};

pub use super::direction::hold_in_place;
pub use super::geometry::*;
pub use super::input::*;
pub use super::state::Ui;
pub use super::style::*;
pub use super::widgets::*;
