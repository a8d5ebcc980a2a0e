//! The rules of whatever is on the screen, and every key that works there.

use ratatui::widgets::{Row, Table};

use crate::app::context::Context;
use crate::app::screen::{Screen, Topic, Transition};
use crate::play::Catalog;
use crate::prose::joined;
use crate::ui::Keymap;
use crate::ui::prelude::*;

const EVERYWHERE: [KeyHint; 3] = [
    KeyHint::Does(Action::Quit, "save and quit"),
    KeyHint::Does(Action::Suspend, "suspend"),
    KeyHint::Does(Action::Repaint, "repaint"),
];

pub struct Help {
    topic: Topic,
    keys: Vec<KeyHint>,
    /// The mode of the screen underneath, in which its keys are spelled.
    mode: Mode,
    rows: ScrollState,
}

impl Help {
    pub fn new(topic: Topic, mut keys: Vec<KeyHint>, mode: Mode) -> Self {
        keys.retain(|hint| !matches!(hint, KeyHint::Does(Action::Quit, _)));
        keys.extend(EVERYWHERE);
        Self { topic, keys, mode, rows: ScrollState::default() }
    }

    /// Two hints to a row. Unlike the key bar, it gives every key of an action.
    fn key_rows(&self, keymap: &Keymap) -> Vec<Row<'static>> {
        let spell = |&hint: &KeyHint| {
            let keys = match hint {
                KeyHint::Does(action, _) => joined(keymap.keys(action, self.mode), ", "),
                _ => keymap.spell(hint, self.mode)?,
            };
            (!keys.is_empty()).then(|| [Span::styled(keys, ACCENT.bold()), Span::raw(hint.label())])
        };
        let entries: Vec<_> = self.keys.iter().filter_map(spell).collect();
        let rows = entries.len().div_ceil(2);
        let row = |row| Row::new(entries.iter().skip(row).step_by(rows).flatten().cloned());
        (0..rows).map(row).collect()
    }

    /// The picture of the topic's game, or of every game.
    fn draw_pictures(&self, catalog: Catalog, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let games = self.topic.game.map_or(catalog.0, std::slice::from_ref);
        let width = (area.width / games.len() as u16).min(2 * area.height + 6);
        let cell = Size::new(width, area.height.min(width / 2));
        let grid = Grid::row(area, games.len(), cell, 0);
        for (index, place) in grid.cells().filter(|_| width >= 13) {
            (games[index].picture)(padded(place, 1, 0), buf, ui);
        }
    }
}

impl Screen for Help {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        ui.accent = self.topic.game.map_or(ui.accent, |kind| kind.color);
        let page = page(self.topic.title, "help", area, buf, ui);
        let margin = u16::from(page.height >= 44);
        let lines = wrapped(&self.topic.text, TEXT, page.width.min(100) - 4);
        let rows = self.key_rows(&context.session.config.keymap);
        let keys_height = rows.len() as u16 * (1 + margin) + 2 + margin;
        let text_height = (lines.len() as u16 + 2 + 2 * margin).min(page.height - keys_height);
        let spare = page.height - keys_height - text_height;
        let heights = [if spare >= 7 { spare.min(24) } else { 0 }, text_height, keys_height];
        let [pictures, text, keys] = page.layout(&Layout::vertical(heights).flex(Flex::Center));

        self.draw_pictures(context.session.catalog, padded(pictures, 0, 1), buf, ui);
        let text = panel("How it works", text.centered_horizontally(Length(100)), buf);
        let text = padded(text, 0, margin);
        self.rows.fit(lines.len(), text.height);
        Paragraph::new(lines).scroll((self.rows.first as u16, 0)).render(padded(text, 1, 0), buf);
        self.rows.render(text, buf);
        ui.focus(padded(text, 1, 0));

        let keys = padded(panel("Keys", keys.centered_horizontally(Length(100)), buf), 1, margin);
        let rows = rows.into_iter().map(|row| row.bottom_margin(margin));
        Widget::render(Table::new(rows, [Length(13), Fill(1), Length(13), Fill(1)]), keys, buf);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        let scroll = match (input, input.direction()) {
            (&(Input::BACK | Input::CHOOSE), _) => return Transition::Close,
            (&Input::Scroll(scroll), _) => scroll,
            (_, step) => Scroll::Lines(step.map_or(0, |(_, down)| down)),
        };
        self.rows.scroll(scroll);
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let scroll = self.rows.can_scroll().then_some(KeyHint::up_down("scroll"));
        scroll.into_iter().chain([KeyHint::BACK]).collect()
    }

    fn help(&self) -> Option<Topic> {
        None
    }

    fn mode(&self) -> Mode {
        self.mode
    }
}
