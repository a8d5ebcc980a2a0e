//! A line that is being typed: a name, a path or a word.

use ratatui::prelude::*;
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;

use crate::prose::is_control;
use crate::ui::style::STRONG;
use crate::ui::{Input, Ui};

#[derive(Clone, Debug, Default)]
pub struct TextField {
    text: String,
}

impl TextField {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Types, pastes or erases, up to `limit` characters. Other inputs are ignored.
    pub fn edit(&mut self, input: &Input, limit: usize) {
        let room = limit.saturating_sub(self.text.chars().count());
        match input {
            Input::Char(c) if room > 0 => self.text.push(*c),
            Input::Paste(text) => {
                self.text.extend(text.chars().filter(|&c| !is_control(c)).take(room))
            }
            Input::Erase => self.erase_last(),
            _ => {}
        }
    }

    /// Erases the last character, together with any accents that sit on it.
    fn erase_last(&mut self) {
        if let Some((start, _)) = self.text.grapheme_indices(true).next_back() {
            self.text.truncate(start);
        }
    }
}

/// The end of the text stays in view, since that is where the typing is.
impl StatefulWidget for &TextField {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        // The last column is kept for the cursor.
        let room = usize::from(area.width.saturating_sub(1));
        let (visible, visible_width) = self.text.unicode_truncate_start(room);
        Span::styled(visible, STRONG.underlined()).render(area, buf);
        ui.focus(Rect { x: area.x + visible_width as u16, ..area });
    }
}
