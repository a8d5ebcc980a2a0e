//! The row of keys at the bottom of every screen.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::ui::style::{QUIET, STRONG};
use crate::ui::{Action, Input, KeyHint, Keymap, Mode, Ui};

const HELP: KeyHint = KeyHint::Bound(&[Action::Help], "help");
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
            let keys = Span::styled(self.keymap.spell(hint, self.mode)?, STRONG);
            Some((hint, keys + Span::raw(" ") + Span::styled(hint.label(), QUIET)))
        };
        let mut shown: Vec<(KeyHint, Line)> =
            self.hints.iter().chain([&HELP]).filter_map(spelled).collect();
        let width = |(_, line): &(KeyHint, Line)| line.width() as u16;
        while shown.iter().map(|entry| width(entry) + GAP).sum::<u16>() > area.width + GAP
            && let Some(least) =
                shown.iter().rposition(|(hint, _)| ![KeyHint::BACK, HELP].contains(hint))
        {
            shown.remove(least);
        }
        let layout =
            Layout::horizontal(shown.iter().map(width).map(Length)).spacing(GAP).flex(Flex::Center);
        for ((hint, line), place) in shown.into_iter().zip(area.layout_vec(&layout)) {
            line.render(place, buf);
            if let KeyHint::Bound(&[action], _) = hint {
                ui.on_click(place, Input::Action(action));
            }
        }
    }
}
