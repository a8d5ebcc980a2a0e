//! The row of keys at the bottom of every screen.

use ratatui::prelude::*;

use super::side_by_side;
use crate::ui::style::{ACCENT, QUIET};
use crate::ui::{Action, Input, KeyHint, Keymap, Mode, Ui};

const HELP: KeyHint = KeyHint::Does(Action::Help, "help");
const GAP: u16 = 2;

/// The last hints are dropped if there is no room, but never back or help.
pub struct KeyBar<'a> {
    pub hints: &'a [KeyHint],
    pub keymap: &'a Keymap,
    pub mode: Mode,
}

impl StatefulWidget for KeyBar<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let spelled = |&hint: &KeyHint| {
            let keys = Span::styled(self.keymap.spell(hint, self.mode)?, ACCENT.bold());
            Some((hint, keys + Span::raw(" ") + Span::styled(hint.label(), QUIET)))
        };
        let mut shown: Vec<_> = self.hints.iter().chain([&HELP]).filter_map(spelled).collect();
        let is_optional = |(hint, _): &(KeyHint, Line)| ![KeyHint::BACK, HELP].contains(hint);
        let columns = |(_, line): &(KeyHint, Line)| line.width() as u16 + GAP;
        while shown.iter().map(columns).sum::<u16>() > area.width + GAP
            && let Some(least) = shown.iter().rposition(is_optional)
        {
            shown.remove(least);
        }
        let (hints, lines): (Vec<_>, Vec<_>) = shown.into_iter().unzip();
        for (hint, place) in hints.into_iter().zip(side_by_side(lines, GAP, area, buf)) {
            if let KeyHint::Does(action, _) = hint {
                ui.on_click(place, Input::Action(action));
            }
        }
    }
}
