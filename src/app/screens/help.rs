//! The rules of whatever is on the screen, and every key that works there.

use ratatui::widgets::{Row, Table};

use crate::app::context::Context;
use crate::app::screen::{Screen, Topic, Transition};
use crate::play::Catalog;
use crate::prose::joined;
use crate::ui::prelude::*;
use crate::ui::{CAN_SUSPEND, Keymap};

const KEYS_OF_EVERY_SCREEN: [KeyHint; 3] = [
    KeyHint::Does(Action::Quit, "save and quit"),
    KeyHint::Does(Action::Suspend, "suspend"),
    KeyHint::Does(Action::Repaint, "repaint"),
];

const WIDEST_PANEL: u16 = 100;
const NARROWEST_PICTURE: u16 = 13;

pub struct Help {
    topic: Topic,
    keys: Vec<KeyHint>,
    /// The mode of the screen underneath, in which its keys are spelled.
    mode: Mode,
    scroll: ScrollState,
}

impl Help {
    pub fn new(topic: Topic, mut keys: Vec<KeyHint>, mode: Mode) -> Self {
        keys.retain(|hint| !matches!(hint, KeyHint::Does(Action::Quit, _)));
        keys.extend(KEYS_OF_EVERY_SCREEN);
        if !CAN_SUSPEND {
            keys.retain(|hint| !matches!(hint, KeyHint::Does(Action::Suspend, _)));
        }
        Self { topic, keys, mode, scroll: ScrollState::default() }
    }

    /// The table of keys, in two columns. Unlike the key bar, it gives every key of an action.
    fn key_rows(&self, keymap: &Keymap) -> Vec<Row<'static>> {
        let mut entries = Vec::new();
        for &hint in &self.keys {
            let keys = match hint {
                KeyHint::Does(action, _) => joined(keymap.keys(action, self.mode), ", "),
                _ => keymap.spell(hint, self.mode).unwrap_or_default(),
            };
            if !keys.is_empty() {
                entries.push([Span::styled(keys, ACCENT.bold()), Span::raw(hint.label())]);
            }
        }

        let (left, right) = entries.split_at(entries.len().div_ceil(2));
        let mut rows = Vec::new();
        for (index, left_entry) in left.iter().enumerate() {
            let mut cells = left_entry.to_vec();
            if let Some(right_entry) = right.get(index) {
                cells.extend_from_slice(right_entry);
            }
            rows.push(Row::new(cells));
        }
        rows
    }

    /// Draws the picture of the topic's game, or those of all the games.
    fn draw_pictures(&self, catalog: Catalog, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let games = match self.topic.game {
            Some(kind) => std::slice::from_ref(kind),
            None => catalog.0,
        };
        let width = (area.width / games.len() as u16).min(2 * area.height + 6);
        if width < NARROWEST_PICTURE {
            return;
        }
        let cell = Size::new(width, area.height.min(width / 2));
        for (index, place) in Grid::row(area, games.len(), cell, 0).cells() {
            (games[index].picture)(padded(place, 1, 0), buf, ui);
        }
    }

    fn draw_text(&mut self, lines: Vec<Line>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        self.scroll.fit(lines.len(), area.height);
        let text = padded(area, 1, 0);
        Paragraph::new(lines).scroll((self.scroll.first as u16, 0)).render(text, buf);
        self.scroll.render(area, buf);
        ui.focus(text);
    }
}

impl Screen for Help {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        if let Some(kind) = self.topic.game {
            ui.accent = kind.color;
        }
        let page = page(self.topic.title, "help", area, buf, ui);
        let margin = if page.height >= 44 { 1 } else { 0 };
        let lines = wrapped(&self.topic.text, TEXT, page.width.min(WIDEST_PANEL) - 4);
        let rows = self.key_rows(&context.session.config.keymap);

        // The keys always show, the text scrolls if it must, and pictures take any room that is left.
        let keys_height = rows.len() as u16 * (1 + margin) + 2 + margin;
        let text_height = (lines.len() as u16 + 2 + 2 * margin).min(page.height - keys_height);
        let spare = page.height - keys_height - text_height;
        let pictures_height = if spare >= 7 { spare.min(24) } else { 0 };
        let layout = Layout::vertical([pictures_height, text_height, keys_height]);
        let [pictures, text, keys] = page.layout(&layout.flex(Flex::Center));

        self.draw_pictures(context.session.catalog, padded(pictures, 0, 1), buf, ui);
        let text = panel("How it works", text.centered_horizontally(Length(WIDEST_PANEL)), buf);
        self.draw_text(lines, padded(text, 0, margin), buf, ui);

        let keys = panel("Keys", keys.centered_horizontally(Length(WIDEST_PANEL)), buf);
        let rows = rows.into_iter().map(|row| row.bottom_margin(margin));
        let table = Table::new(rows, [Length(13), Fill(1), Length(13), Fill(1)]);
        Widget::render(table, padded(keys, 1, margin), buf);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        match *input {
            Input::BACK | Input::CHOOSE => return Transition::Close,
            Input::Action(Action::Up) => self.scroll.scroll(Scroll::Lines(-1)),
            Input::Action(Action::Down) => self.scroll.scroll(Scroll::Lines(1)),
            Input::Scroll(scroll) => self.scroll.scroll(scroll),
            _ => {}
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        if self.scroll.can_scroll() {
            vec![KeyHint::up_down("scroll"), KeyHint::BACK]
        } else {
            vec![KeyHint::BACK]
        }
    }

    fn help(&self) -> Option<Topic> {
        None
    }

    fn mode(&self) -> Mode {
        self.mode
    }
}
