//! The rules of whatever is on the screen, and every key that works there.

use super::Context;
use super::screen::{Screen, Topic, Transition};
use crate::prose::wrap;
use crate::tui::widgets::{panel, sheet};
use crate::tui::{Action, Area, Canvas, Ink, Input, KeyHint, Mode};

const EVERYWHERE: [KeyHint; 3] = [
    KeyHint::Bound(&[Action::Quit], "save and quit"),
    KeyHint::Bound(&[Action::Suspend], "suspend"),
    KeyHint::Bound(&[Action::Repaint], "repaint"),
];

pub struct Help {
    topic: Topic,
    keys: Vec<KeyHint>,
    /// The mode of the screen underneath, in which its keys are spelled.
    mode: Mode,
}

impl Help {
    pub fn new(topic: Topic, mut keys: Vec<KeyHint>, mode: Mode) -> Self {
        keys.retain(|hint| !matches!(hint, KeyHint::Bound([Action::Quit], _)));
        keys.extend(EVERYWHERE);
        Self { topic, keys, mode }
    }
}

impl Screen for Help {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        canvas.accent = self.topic.hue;
        let keymap = &context.sitting.config.keymap;
        let spell = |&hint: &KeyHint| match hint {
            KeyHint::Bound(&[action], label) => {
                Some((crate::prose::joined(keymap.keys(action, self.mode), ", "), label))
            }
            _ => keymap.spell(hint, self.mode).map(|keys| (keys, hint.label())),
        };
        let keys: Vec<(String, &str)> =
            self.keys.iter().filter_map(spell).filter(|(keys, _)| !keys.is_empty()).collect();

        let width = area.w.min(78);
        let (lines, key_rows) =
            (wrap(&self.topic.text, width as usize - 4), (keys.len() as i32 + 1) / 2);
        let mut page = sheet(
            canvas,
            area,
            [self.topic.title, "help"],
            (width, lines.len() as i32 + key_rows + 4),
        );
        let table = panel(canvas, page.cut_bottom(key_rows + 2), "Keys");
        let text = panel(canvas, page, "How it works");
        (0..text.h)
            .zip(&lines)
            .for_each(|(row, line)| _ = canvas.left(text.row(row), line, Ink::TEXT));
        for (index, (keys, label)) in (0..).zip(&keys) {
            let mut cell = Area::new(
                table.x + index / key_rows * (table.w / 2),
                table.y + index % key_rows,
                table.w / 2,
                1,
            );
            canvas.left(cell.cut_left(14), keys, Ink::ACCENT.bold());
            canvas.left(cell, label, Ink::TEXT);
        }
        canvas.focus(text.x, text.y);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        if matches!(input, Input::Action(Action::Back | Action::Choose)) {
            Transition::Close
        } else {
            Transition::Stay
        }
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::BACK]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        None
    }

    fn mode(&self) -> Mode {
        self.mode
    }
}
