//! The row of keys at the bottom of every screen.

use ratatui::prelude::*;

use super::side_by_side;
use crate::ui::style::{ACCENT, QUIET};
use crate::ui::{Action, Input, KeyHint, Keymap, Mode, Ui};

const HELP: KeyHint = KeyHint::Does(Action::Help, "help");

/// The columns between one entry and the next.
const GAP: u16 = 2;

/// The last hints are dropped if there is no room, but never back or help.
pub struct KeyBar<'a> {
    pub hints: &'a [KeyHint],
    pub keymap: &'a Keymap,
    pub mode: Mode,
}

/// A hint, and its keys and label as they are drawn.
struct Entry {
    hint: KeyHint,
    line: Line<'static>,
}

impl Entry {
    fn can_be_dropped(&self) -> bool {
        self.hint != KeyHint::BACK && self.hint != HELP
    }
}

impl KeyBar<'_> {
    /// An entry for each hint that has keys in this mode, and then one for help.
    fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for &hint in self.hints.iter().chain([&HELP]) {
            let Some(keys) = self.keymap.spell(hint, self.mode) else { continue };
            let line = Line::from(vec![
                Span::styled(keys, ACCENT.bold()),
                Span::raw(" "),
                Span::styled(hint.label(), QUIET),
            ]);
            entries.push(Entry { hint, line });
        }
        entries
    }
}

fn total_width(entries: &[Entry]) -> u16 {
    let with_gaps: u16 = entries.iter().map(|entry| entry.line.width() as u16 + GAP).sum();
    with_gaps.saturating_sub(GAP)
}

impl StatefulWidget for KeyBar<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let mut entries = self.entries();
        while total_width(&entries) > area.width {
            let Some(last) = entries.iter().rposition(Entry::can_be_dropped) else { break };
            entries.remove(last);
        }

        let lines: Vec<Line> = entries.iter().map(|entry| entry.line.clone()).collect();
        let places = side_by_side(lines, GAP, area, buf);
        for (entry, place) in entries.iter().zip(places) {
            if let KeyHint::Does(action, _) = entry.hint {
                ui.on_click(place, Input::Action(action));
            }
        }
    }
}
