//! The rules of whatever is on the screen, and every key that works there.

use super::Context;
use super::screen::{Screen, Topic, Transition};
use crate::prose::{joined, wrap};
use crate::ui::widgets::{panel, sheet};
use crate::ui::{Action, Area, Canvas, Ink, Input, KeyHint, Keymap, Mode};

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

    /// Each hint's keys and label. Unlike the key bar, it gives every key of an action.
    fn spelled(&self, keymap: &Keymap) -> Vec<(String, &'static str)> {
        let spell = |&hint: &KeyHint| {
            let keys = match hint {
                KeyHint::Bound(&[action], _) => joined(keymap.keys(action, self.mode), ", "),
                _ => keymap.spell(hint, self.mode)?,
            };
            (!keys.is_empty()).then_some((keys, hint.label()))
        };
        self.keys.iter().filter_map(spell).collect()
    }

    /// The picture of the topic's game, or of every game.
    fn draw_pictures(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let games = self.topic.game.map_or(context.session.catalog.0.to_vec(), |game| vec![game]);
        let width = (area.w / games.len() as i32).min(2 * area.h + 6);
        if width < 13 {
            return;
        }
        let mut row = area.centre(width * games.len() as i32, area.h.min(width / 2));
        for cabinet in games {
            cabinet.picture(canvas, row.cut_left(width).inset(1, 0));
        }
    }
}

impl Screen for Help {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        if let Some(cabinet) = self.topic.game {
            canvas.accent = cabinet.hue();
        }
        let mut page = sheet(canvas, area, self.topic.title, "help");
        let width = page.w.min(100);
        let spacing = if page.h >= 44 { 2 } else { 1 };
        let mut lines = wrap(&self.topic.text, width as usize - 4);
        let keys = self.spelled(&context.session.config.keymap);
        let key_rows = keys.len().div_ceil(2) as i32;
        let keys_height = key_rows * spacing + 1 + spacing;
        let others = 2 * spacing + keys_height;
        if lines.len() as i32 + others > page.h {
            lines.retain(|line| !line.is_empty());
        }
        let height = lines.len() as i32 + others;

        if page.h - height >= 7 {
            let band = page.cut_top((page.h - height).min(24));
            self.draw_pictures(canvas, band.inset(0, 1), context);
        }
        let mut page = page.at_most(width, height);
        let table = panel(canvas, page.cut_bottom(keys_height), "Keys").inset(0, spacing - 1);
        let text = panel(canvas, page, "How it works").inset(0, spacing - 1);
        for (row, line) in (0..text.h).zip(&lines) {
            canvas.left(text.row(row), line, Ink::TEXT);
        }
        for (index, (keys, label)) in (0..).zip(&keys) {
            let (column, row) = (index / key_rows, index % key_rows);
            let mut cell = Area {
                x: table.x + column * (table.w / 2),
                w: table.w / 2,
                ..table.row(row * spacing)
            };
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
